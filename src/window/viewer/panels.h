/* panels.h: the panels together: their state, their places, and what each is handed.
 *
 * A new panel is a file with a function that takes its own state and a Shown. Give it a rectangle in layout.c, a call
 * in panels_describe, and an action that opens it in actions.c. */
#pragma once
#include "viewer/arrival.h"
#include "viewer/bars.h"
#include "viewer/captions.h"
#include "viewer/handheld/handheld.h"
#include "viewer/matrix_panel.h"
#include "viewer/picture_panel.h"
#include "viewer/presenting.h"
#include "viewer/showing.h"
#include "viewer/side_panel.h"
#include "viewer/work/offer.h"

typedef struct Panels {
    Presenter *presenter;
    const Keeper *keeper;
    Layout layout;
    float figures_ems; /* the most height that the slide's plots and readouts have needed */

    Handheld handheld;
    Presenting presenting;
    Focus focus; /* of this frame, while presenting */

    SidePanel side;
    MatrixPanel matrix;
    PicturePanel picture;
    Captions captions;
    StatusBar status;
    Chooser chooser;
    Paste *paste;
    const Scene *pasted; /* as it was last written */
    bool pasted_is_coming;
    bool wants_matrices; /* in sight, wherever the next layout puts them */
    bool help_open, presenter_asks;
} Panels;

void panels_create(Panels *panels, Presenter *presenter, const Keeper *keeper);
void panels_destroy(Panels *panels); /* while the interface's context is current */
void panels_release_graphics(Panels *panels);

/* ---- What has just happened ---- */

void panels_start_afresh(Panels *panels, const Slide *live); /* another slide has arrived */
/* What was pasted takes the place of the last pasted scene if that is on show as it was written, or is a new slide. */
void panels_show_pasted(Panels *panels, Slide *live);
void panels_present(Panels *panels, bool on);
/* Full screen on a deck starts presenting, and leaving full screen stops it. */
void panels_follow_full_screen(Panels *panels, bool is_full_screen);
void panels_show_matrices(Panels *panels);
void panels_explain_switch(Panels *panels, Switch which);
void panels_explain_mistakes(Panels *panels, MistakeSet latest);

/* ---- A frame, in this order ---- */

void panels_arrange(Panels *panels, const Slide *live);
/* The pictures that they have room for. */
ShowingOrder panels_order(const Panels *panels, Source source, const Slide *slide);
/* The figures are known only once the source has run. True if they need more room: arrange again. */
bool panels_make_room_for(Panels *panels, const LessonOutput *notes);
/* `live` is for the presenter's panels, which write the slide as a whole. */
void panels_describe(Panels *panels, const Shown *shown, Slide *live, const Display *display, const Arrival *arrival);
