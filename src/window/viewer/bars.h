/* bars.h: the bars along the window's top and foot, and what opens from them. */
#pragma once
#include "viewer/chooser.h"
#include "viewer/deck/presenter.h"
#include "viewer/display.h"
#include "viewer/shown.h"

typedef struct StatusBar {
    Statistics statistics;
    uint64_t compared; /* the version that had last been compared when those were counted */
    bool has_been_shown;
} StatusBar;

void status_bar(StatusBar *bar, const Shown *shown, UiRect rect);
/* That the shaders are edited, if they are; and before it, if asked, whether the paths agree. */
void status_of_paths(const Shown *shown, bool with_verdict, UiRect *room);
/* The driver, each path's time, and what became of the triangles, as lines of a panel. */
void status_lines(StatusBar *bar, const Shown *shown);
/* Whether the switch is at Direct3D's habit, as its button has it. */
bool switch_as_shown(const Shown *shown, Switch which);
/* Each cuts its place from the right of `room`. `wanted` has a bit for each Switch. */
void top_bar_switches(const Shown *shown, unsigned wanted, UiRect *room);
void top_bar_mistakes(const Shown *shown, UiRect *room);
/* `presenter` may be NULL. */
void top_bar(Chooser *menu, const Shown *shown, const Display *display, Presenter *presenter, UiRect rect);
void mistake_menu(Viewer *viewer, const Answers *answers);
void help_dialog(bool *open, bool may_open);
