/* observer_view.h: the observer as the window has it: where its glides have got to, and its last picture. */
#pragma once
#include "inspect/observer.h"
#include "lessons/lesson.h"
#include "renderer/supersampler.h"
#include "viewer/inspector/overlay.h"

/* All zero is a view that has not been shown yet. */
typedef struct ObserverView {
    Observer observer; /* its space and its framings glide towards those that are wanted */
    Framings wanted;
    uint64_t surveys_taken; /* by the inspector, when it was recorded */
    double shown_at;
    Renderer *renderer;
    UiImage image;
    Framings held; /* this and the rest are for a figure */
    Supersampler supersampler;
    UiImage smoothed;
} ObserverView;

void observer_view_free(ObserverView *view);

/* observer_overlay.c: the frustum, the axes, the lights and the labels, in lines thick enough for a projector. */
void observer_overlay(Overlay *overlay, const LessonOutput *lesson);

/* A ring; and if it is the chosen one, the line of sight to it. */
void observer_mark_vertex(const Observer *observer, UiRect picture, Pick vertex, bool chosen);

/* observer_slider.c: a track with a stop for each space. True while it is dragged, when the scene must follow at once.
 */
bool observer_slider(UiRect rect, float shown, float *space);
