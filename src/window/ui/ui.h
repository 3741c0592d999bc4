/* ui.h: the C face of Dear ImGui: panels, layout and the mouse. widgets.h has the controls, canvas.h free drawing.
 *
 * The interface is described anew in each frame. Items stack downwards unless told otherwise. All lengths are in the
 * framebuffer's pixels; write them as multiples of ui_em() so that they follow the text size. An `id` is never shown
 * and must differ from its neighbours'; tests find a control by it (names.h). Text is UTF-8 and is shown as it is: it
 * has no markup. */
#pragma once
#include "platform/window.h"
#include "ui/canvas.h"

#include <stddef.h>

/* ---- Measures ---- */

/* The size of the body font: 16 pixels at 100% on an ordinary screen. */
float ui_em(void);
/* Inside a panel's edge. */
float ui_padding(void);
float ui_card_padding(void);
/* Between neighbouring items. */
float ui_spacing(void);
float ui_rounding(void);
/* Of a button. */
float ui_control_height(void);
float ui_line_height(UiFont font);
float ui_text_width(UiFont font, const char *text);
float ui_wrapped_height(UiFont font, const char *text, float width);

UiRect ui_window_rect(void);

/* ---- Containers. Every begin needs its end. ---- */

typedef enum UiPanelStyle {
    UI_PANEL_SCROLLING, /* opaque and padded; scrolls if its content is too tall */
    UI_PANEL_BAR,       /* opaque, padded at the sides only, with one row of controls centred in height */
    UI_PANEL_BARE,      /* no background, padding or scrolling: for pictures */
} UiPanelStyle;

/* Panels are not nested and must not overlap. */
void ui_begin_panel(const char *id, UiRect rect, UiPanelStyle style);
void ui_end_panel(void);

/* A part of a panel with its own layout, which scrolls if need be. With `card` it is padded and has the card's colour.
 * The layout around it goes on below `rect`. */
void ui_begin_region(const char *id, UiRect rect, bool card);
/* A region whose scroll bar stands in the padding to its right, so that its width is the same with or without one. */
void ui_begin_page(const char *id, UiRect rect);
void ui_end_region(void);

/* A padded box as wide as the room, which grows with its content. Cards are not nested. */
void ui_begin_card(void);
void ui_end_card(UiRole fill);

/* Opens at the next ui_begin_popup or ui_begin_dialog of this id in the same panel. */
void ui_open_popup(const char *id);
/* A menu that hangs below `owner` and closes on Escape or a click elsewhere. End it only if this returns true. */
bool ui_begin_popup(const char *id, UiRect owner, float width);
/* The same in the middle of the window, holding all input until it is closed. */
bool ui_begin_dialog(const char *id, float width);
void ui_close_popup(void);
void ui_end_popup(void);

/* Columns share the width by `weights` (NULL: equally). End the table only if this returns true. */
bool ui_begin_table(const char *id, int column_count, const float *weights);
/* Moves to the next cell, and from the last of a row to a new row. Call it before the first cell too. */
void ui_next_cell(void);
void ui_end_table(void);

/* Tells apart the items of a loop. */
void ui_push_id(int index);
void ui_pop_id(void);

/* ---- Layout ---- */

/* From where the next item goes to the container's right edge and visible bottom. */
UiRect ui_room(void);
/* Claims space for the next item and returns it. A width of 0 takes all that there is. */
UiRect ui_reserve(float width, float height);
/* Puts the next item here. */
void ui_move_to(UiPoint top_left);
void ui_same_line(void);
/* Stays on the line only if `width` more pixels fit. */
void ui_same_line_if_fits(float width);
void ui_gap(float ems);
UiRect ui_last_rect(void);
/* Scrolls the container so that the last item shows. */
void ui_scroll_to_last(void);
void ui_scroll_to_top(void);

/* ---- The mouse ---- */

typedef struct UiMouse {
    bool hovered;
    bool pressed; /* a button went down on it in this frame */
    bool held;    /* and has not come up yet */
    bool dragged; /* held, and has moved away from where it went down */
    bool released;
    bool clicked; /* the left button came up without a drag */
    MouseButton button;
    unsigned modifiers;
    UiPoint position;
    UiPoint motion; /* since the last frame, while dragged */
    float wheel;    /* notches, while hovered */
} UiMouse;

/* Makes a rectangle answer the mouse, without moving the layout. Where two overlap, the later is on top. */
UiMouse ui_mouse_area(const char *id, UiRect rect);
/* For highlights and tooltips; takes no clicks. */
bool ui_is_hovered(UiRect rect);
UiPoint ui_mouse_position(void);
/* True once the mouse has been still for a moment. */
bool ui_mouse_rests(void);
/* For this frame. */
void ui_set_cursor(Cursor cursor);

/* A box beside the mouse, for this frame. */
void ui_begin_tooltip(float width);
void ui_end_tooltip(void);

/* ---- Typing. While a field has the keyboard, the viewer's keys rest. ---- */

typedef enum UiEdit {
    UI_EDIT_IDLE,
    UI_EDIT_TYPING,  /* it has the keyboard */
    UI_EDIT_CHANGED, /* and the text changed in this frame */
    UI_EDIT_DONE,    /* it has just lost the keyboard: Enter, Escape or a click elsewhere */
} UiEdit;

typedef struct UiField {
    UiFont font;
    float width;      /* 0: all the room */
    float height;     /* 0: one line. Otherwise prose, which breaks at the edge; code_editor.h is for code */
    const char *hint; /* shown while it is empty; may be NULL */
    bool take_focus;  /* start typing now, with all of the text chosen */
    bool tight;       /* a value typed in place: no taller than its text, and Escape restores it */
} UiField;

UiEdit ui_edit_text(const char *id, char *text, size_t capacity, UiField field);

/* True in the frame in which the key went down, for a dialog's Enter and the like. */
bool ui_key_pressed(Key key);
/* The bits of Modifier that were down at the last key or click. */
unsigned ui_modifiers(void);

/* For tests: `reader` is handed each text that is drawn or measured, up to `end` unless that is NULL. NULL stops it. */
typedef void (*UiReader)(const char *text, const char *end);
void ui_read_along(UiReader reader);

const char *ui_clipboard(void); /* NULL if the user declines to give it */
void ui_set_clipboard(const char *text);

/* Frames are drawn only after input. Call this in each frame of an animation, or when a change shows a frame late. */
void ui_request_frame(void);
/* The wall clock at the start of this frame. */
double ui_seconds(void);
