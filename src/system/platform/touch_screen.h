/* touch_screen.h: what a phone or tablet has that a desktop has not. Its fingers arrive as events (input.h). Only the
 * web page has any of it; elsewhere these do nothing. */
#pragma once
#include <stdbool.h>

/* Whether fingers are the usual way to point, rather than a mouse. */
bool touch_screen_is_main(void);

typedef enum Keypad { KEYPAD_NONE, KEYPAD_TEXT, KEYPAD_NUMBERS } Keypad;

/* Brings up a keyboard on the screen, or puts it away. The window shrinks to what the keyboard leaves. */
void touch_screen_show_keypad(Keypad keypad);

/* Safari gives a keyboard, the clipboard or a file chooser only to a page that asks while it is still handling the tap.
 * So steps are taken as soon as a finger lifts, one after another for as long as each of them calls this. */
void touch_screen_hurry(void);
