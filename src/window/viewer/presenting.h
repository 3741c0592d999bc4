/* presenting.h: the window as a class sees it: a slide's title, note and picture, and only what it is about. */
#pragma once
#include "viewer/side_panel.h"

/* All zero is not presenting. */
typedef struct Presenting {
    bool is_on;
    bool shows_all, shows_cue; /* until the next slide */
    FocusSet turned;           /* the switches that have been off their usual setting on this slide */
    bool has_shown_slide;
    bool was_full_screen;
} Presenting;

static inline bool presenting_hides_the_rest(const Presenting *presenting)
{
    return presenting->is_on && !presenting->shows_all;
}

void presenting_set(Presenting *presenting, bool on);
void presenting_start_afresh(Presenting *presenting); /* another slide has arrived */

/* What the class is to see of `live`. A switch that has been turned is among it, since the numbers depend on it. */
Focus presenting_focus(Presenting *presenting, const Slide *live);
/* Takes from `notes` the plots and numbers that are out of focus. */
void presenting_filter(Focus focus, LessonOutput *notes);

/* ---- presenting_panels.c. A height is 0 where there is nothing to show. ---- */

void presenting_bar(const Presenting *presenting, Focus focus, const Shown *shown, const SideTabs *tabs, UiRect rect);

float presenting_note_height(const Presenting *presenting, const Slide *live, TrackKind track, float width);
void presenting_note(const Presenting *presenting, Slide *live, TrackKind track, UiRect rect);

float presenting_controls_height(Focus focus, const Lesson *lesson, float width);
void presenting_controls(Focus focus, CodePanel *code, const Shown *shown, Slide *live, UiRect rect);

/* In the place of the side panel: the controls, the figures and the code; or the quiz. */
void presenting_column(Focus focus, SidePanel *side, const Shown *shown, const SideTabs *tabs,
                       const LessonOutput *notes);
