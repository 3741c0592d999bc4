/* picture_panel.h: what the camera sees, on one path or both, and the mouse that turns the camera. */
#pragma once
#include "classroom/player.h"
#include "viewer/handles.h"

typedef struct PicturePanel {
    bool has_cursor;    /* the mouse is over the picture, at ... */
    float cursor[2];    /* ... these fractions of its width and height */
    double wheel_until; /* until then, the wheel's notches are one gesture */
    Grip grip;
} PicturePanel;

/* How to record a picture that is to fill `rect`. */
PlayerView picture_view(const PicturePanel *panel, const Lesson *lesson, UiRect rect);

/* A phone's, where a tag would hide the scene's own labels, and the switch bar below tells the hand. */
bool picture_is_cramped(UiRect picture);

/* Returns where the first picture lies; empty if there is none. */
UiRect picture_panel(PicturePanel *panel, const Shown *shown);
/* The same pictures with only their labels; their paths are named if there are two. */
void picture_for_figure(const Shown *shown, bool on_paper);
/* The difference has no views of its own, so it gives way to the two pictures that it was made from. */
void picture_set_view(SlideLayout *layout, View view);
void picture_bar(const Shown *shown, UiRect rect, bool with_paths, bool with_views);
/* For a frame with several render targets. On a desktop it is part of the bar. */
void picture_target_menu(const Shown *shown, UiRect rect);

/* legends.c: the hand's axes, and the key to a view's colours. */
void picture_legends(const Shown *shown, UiRect rect, bool hand_just_switched);
