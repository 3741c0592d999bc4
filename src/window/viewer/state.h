/* state.h: the inside of a Viewer, for viewer.c and actions.c alone. A panel gets shown.h instead. */
#pragma once
#include "viewer/arrival.h"
#include "viewer/history.h"
#include "viewer/panels.h"
#include "viewer/showing.h"
#include "viewer/viewer.h"

struct Viewer {
    PlatformWindow *window; /* NULL without a display */
    WindowSize size;
    ViewerStatus status;
    double now, drawn_at; /* on the wall clock */
    bool exposed, screenshot_wanted;
    char title[SLIDE_TITLE_SIZE + 16];

    Presenter *presenter; /* or else NULL, and ... */
    Take *frozen;         /* ... a program's frame */
    const char *frozen_title;
    Player *player;
    Arrival arrival;

    Slide slide; /* all that decides the picture */
    Slide opening;
    bool has_slide;   /* not until the first has arrived */
    bool has_answers; /* as the panels were last told */
    History history;
    double warned_until; /* until then, leaving may lose unsaved shaders */

    Showing showing;
    Panels panels;
    Display display;
    Message message;
};

/* Pasted matrices take the place of a program's frame, or of the slide. */
Source viewer_source(const Viewer *viewer);
