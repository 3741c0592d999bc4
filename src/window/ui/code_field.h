/* code_field.h: the bare field under code_editor.h. It types, selects and scrolls, and draws only the selection. */
#pragma once
#include "base/text.h"
#include "ui/ui.h"

/* In bytes. What lies between the two is selected. */
typedef struct UiCaret {
    size_t at, anchor;
} UiCaret;

typedef struct UiCodeField {
    UiRect rect;
    UiFont font;
    bool read_only;
    bool leave;        /* give up the keyboard */
    bool holds_mouse;  /* the present press selects nothing */
    bool follow_caret; /* scroll until it shows */
    int revealed_line; /* the same for a line, counted from 1; 0 for none */
    float *swiped;     /* how far a finger has scrolled it sideways, which the field keeps up to date */
} UiCodeField;

typedef struct UiCodeView {
    UiPoint origin; /* of the text's top left corner, as scrolled */
    float line_height;
    bool typing;           /* it has the keyboard */
    bool hovered, pressed; /* over the text; by a single click of the left button ... */
    bool held;             /* ... which is still down */
    unsigned modifiers;
} UiCodeView;

/* `text` and `caret` are the truth, and may be changed between frames. The field keeps no undo. */
UiCodeView ui_code_field(const char *id, Text *text, UiCaret *caret, UiCodeField field);

/* While the last field has the keyboard, Tab, Enter and Escape only reach ui_key_pressed; so do Up and Down if
 * `takes_arrows`. `drags` is for ui_is_dragging. */
void ui_code_field_claim(bool takes_arrows, bool drags);
