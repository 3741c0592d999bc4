/* touch.h: what a panel needs to know of fingers. Mostly nothing: a tap is a click, a swipe to the side is a drag, a
 * swipe up or down scrolls, and a long press is the mouse at rest. */
#pragma once
#include "platform/touch_screen.h"
#include "ui/ui.h"

/* The layout is a phone's or a tablet's, and controls are of a size for fingers. */
bool ui_is_handheld(void);
/* The last thing to point was a finger. */
bool ui_is_touched(void);
/* Of a line of text that can be chosen, where a whole button's height would waste a desktop's room. */
float ui_row_height(void);

/* As ui_mouse_area, for what a finger drags whichever way it goes. Two fingers drag it with the right button, and
 * turn the wheel by a notch whenever they part by a ninth. */
UiMouse ui_drag_area(const char *id, UiRect rect);
/* A number within a field of code: a swipe to the side that starts near it drags it, and does not scroll. */
void ui_note_draggable(UiRect rect);

/* The keyboard that a finger has asked for, by tapping a field in a handheld's panel. A dialog minds its own. */
Keypad ui_keypad(void);
/* A key that such a keyboard lacks: a tap strikes it, and the field goes on typing. Give a key or a character. */
void ui_key_area(const char *id, UiRect rect, Key key, uint32_t character);
