/* handheld.h: the window on a phone or tablet: the picture, and one panel at a time, chosen by a row of tabs.
 *
 * A tab is the action that opens its panel. The panels are the desktop's own; layout.c has their places. */
#pragma once
#include "viewer/side_panel.h"

typedef struct Handheld {
    bool is_on;
    Action tab;          /* ACTION_COUNT while the picture has all the room */
    float picture_share; /* of the height that it shares with the panel; 0 until the user drags the divide */
    SlideTool tool;      /* as the slide had it in the last frame */
    bool was_pasting, is_quiz;
} Handheld;

bool handheld_is_tab(Action action);
/* Opens the tab; or, if it is open, goes back to the lesson, and from the lesson to the picture alone. */
void handheld_toggle(Handheld *handheld, Action tab, SlideLayout *layout);
/* Another slide has arrived. */
void handheld_start_afresh(Handheld *handheld, const SlideLayout *layout, bool is_quiz);
/* Turns to a panel that something else has opened, and narrows the wishes to that one. */
void handheld_wish(Handheld *handheld, const Slide *live, SidePanel *side, LayoutWishes *wishes);

/* ---- bars.c ---- */

void handheld_switch_bar(const Shown *shown, Slide *live, UiRect rect);
/* Whether the paths agree, and the grip that shares out the height. */
void handheld_divide(Handheld *handheld, const Shown *shown, UiRect rect);
/* The tabs; or while a field is typed in, the keys that a phone hides or lacks. */
void handheld_tab_bar(const Handheld *handheld, const Shown *shown, UiRect rect);
