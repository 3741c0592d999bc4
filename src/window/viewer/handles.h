/* handles.h: the parameters that a lesson lets the mouse drag in the picture. */
#pragma once
#include "viewer/shown.h"

/* What was so when the button went down. The drag is measured from there, even if it moves the camera. */
typedef struct Grip {
    LessonHandle handle;
    UiPoint offset; /* from the mouse to the handle */
    float turn;     /* before rounding */
} Grip;

/* Draws a ring on each handle, and drags it. A ring passes its hover, click and wheel on to the `picture_mouse`. */
void handles_use(Grip *grip, const Shown *shown, UiRect picture, UiMouse *picture_mouse);
