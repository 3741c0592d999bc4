/* stops.h: the interface without a mouse.
 *
 * Every mouse area and field is a stop, in reading order. Tab moves a mark from one to the next, and F6 to the next
 * panel. The keys then stand in for the mouse: the marked stop is hovered, and Enter or Space clicks it, so a plain
 * control needs no code for them. One that is dragged says what the arrows do. With no mark, all keys but those two are
 * the viewer's. */
#pragma once
#include "ui/ui.h"

enum { UI_SLIDER_STEPS = 40 }; /* presses of an arrow from one end to the other */

typedef enum UiArrows {
    UI_ARROWS_SLIDER, /* right and up increase it, and a click would only make it jump */
    UI_ARROWS_NUMBER, /* the same, but a click types it */
    UI_ARROWS_ROW,    /* y grows downwards, here and below */
    UI_ARROWS_POINT,
} UiArrows;

/* Each of these speaks of the latest mouse area. */

/* Returns this frame's step: 1 or -1, a tenth of that with Shift, and 0 where there is none. A slider's is x. */
UiPoint ui_stop_arrows(UiArrows arrows);
/* Arrows become a drag of `mouse`, and + and - its wheel. Enter brings up cross hairs, which click where they aim. */
void ui_stop_steers(UiMouse *mouse);
/* It is no control: it only keeps clicks from what lies below, or gives a test a name to find. */
void ui_stop_skip(void);
/* What a screen reader calls it, where its id would not do. */
void ui_stop_describe(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A stop for what answers ui_is_hovered alone. The arrows go from cell to cell. */
void ui_stop_cells(const char *id, UiRect rect, int columns, int rows);
/* A screen reader adds this to the marked stop's name, if the keys are what hovers. */
void ui_stop_explain(const char *text);

/* True if the marks need this event, which is then nobody's shortcut. Ask before it is fed. */
bool ui_stops_take(const Event *event);
/* As of the last frame: the marked stop's name (names.h), and all that is said of it. Both are "" if there is none. */
const char *ui_marked_name(void);
const char *ui_marked_words(void);
