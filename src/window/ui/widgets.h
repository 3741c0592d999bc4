/* widgets.h: text and controls, built on ui.h. A control returns true in the frame in which it is used. */
#pragma once
#include "ui/stops.h"
#include "ui/touch.h"

/* ---- Text, wrapped at the container's edge ---- */

void ui_text(UiFont font, UiRole role, const char *text);
void ui_textf(UiFont font, UiRole role, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* The quiet title of a section, with air above it. */
void ui_heading(const char *text);
/* One line as tall as a button, to stand beside one. */
void ui_label(UiFont font, UiRole role, const char *text);
/* Wrapped text that hangs beside a marker such as "1." or a tick. */
void ui_list_item(const char *marker, UiRole marker_role, UiFont font, const char *text);
/* Monospaced text on a card. */
void ui_code(const char *text);
void ui_separator(void);
/* Explains the last item while the mouse rests on it. */
void ui_tooltip(const char *text);
void ui_tooltip_for(UiRect rect, const char *text);

/* ---- Controls. A label is also the control's id. ---- */

typedef enum UiButtonStyle {
    UI_BUTTON_PLAIN,
    UI_BUTTON_PRIMARY,
    UI_BUTTON_QUIET, /* no background until hovered */
    UI_BUTTON_WARNING,
    UI_BUTTON_DISABLED,
} UiButtonStyle;

bool ui_button(const char *label, UiButtonStyle style);
float ui_button_width(const char *label);
/* A button that stays lit. */
bool ui_toggle(const char *label, bool *on);
bool ui_checkbox(const char *label, bool *on);
float ui_checkbox_width(const char *label);
/* Copies `text` to the clipboard and says so for a moment. */
bool ui_copy_button(const char *label, const char *text);

/* Joined buttons of which one is lit; none if *chosen is out of range. They close ranks to fit the room. */
bool ui_segmented(const char *id, const char *const *labels, int count, int *chosen);
float ui_segmented_width(const char *const *labels, int count);
/* A button that drops a list. A width of 0 takes all the room, here and below. */
bool ui_dropdown(const char *id, const char *const *labels, int count, int *chosen, float width);
/* A whole row of a list or menu. `detail` (may be NULL) goes below the label in small type. */
bool ui_selectable(const char *label, const char *detail, bool chosen);

bool ui_slider(const char *id, float *value, float min, float max, float width);
/* A negative fraction shows work of unknown length. */
void ui_progress(float fraction, float width);

/* ---- The same, placed by hand ---- */

bool ui_button_at(const char *id, UiRect rect, const char *label, UiButtonStyle style);
bool ui_segmented_at(const char *id, UiRect rect, const char *const *labels, int count, int *chosen);
/* A button that opens a popup. While this returns true, fill the popup and call ui_end_popup. */
bool ui_menu_button(const char *id, UiRect rect, const char *label, UiButtonStyle style, float menu_width);
float ui_menu_button_width(const char *label);
/* Returns the colour of its text. */
UiColor ui_draw_button(UiRect rect, const char *label, UiButtonStyle style, bool hovered);
void ui_draw_check(UiPoint centre, float size, bool on, bool hovered);

/* A button counts a click even if the hand slipped, so long as it ends on the button. */
static inline bool ui_was_chosen(UiMouse mouse)
{
    return mouse.released && mouse.hovered && mouse.button == MOUSE_LEFT;
}
