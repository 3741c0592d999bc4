/* state.h: the inside of a Viewer, for viewer.c, actions.c and exporting.c alone. A panel gets shown.h instead. */
#pragma once
#include "viewer/arrival.h"
#include "viewer/export/export.h"
#include "viewer/panels.h"
#include "viewer/rehearsal.h"
#include "viewer/showing.h"
#include "viewer/viewer.h"
#include "viewer/work/keeper.h"

struct Viewer {
    PlatformWindow *window; /* NULL without a display */
    WindowSize size;
    ViewerStatus status, leaving; /* the second is what the user last asked for */
    double now, drawn_at;         /* on the wall clock */
    bool exposed, screenshot_wanted;
    bool lacks_graphics; /* a browser has taken them away */
    char title[SLIDE_TITLE_SIZE + 16];

    Presenter *presenter;
    Take *frozen; /* NULL, or a program's frame; then the presenter is the viewer's own */
    const char *frozen_title;
    Player *player;
    Arrival arrival;

    Slide slide;         /* all that decides the picture */
    bool has_slide;      /* not until the first has arrived */
    bool has_answers;    /* as the panels were last told */
    bool is_touched;     /* since the interface last came to rest, so the work may have changed */
    double typing_until; /* until then, what is typed is one step to undo */
    Keeper keeper;

    Export *export; /* NULL, or the figure that is being made */
    bool export_is_unwanted;
    bool export_was_cut; /* by a loss of graphics, which has yet to be told */
    int last_moved;      /* the parameter that the user last changed on this slide, or -1 */

    Showing showing;
    Rehearsal rehearsal;
    Panels panels;
    Display display;
    Message message;
};

/* Pasted matrices take the place of a program's frame, or of the slide. */
Source viewer_source(const Viewer *viewer);
