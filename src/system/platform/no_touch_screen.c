/* no_touch_screen.c: touch_screen.h on a desktop. */
#include "platform/touch_screen.h"

bool touch_screen_is_main(void)
{
    return false;
}

void touch_screen_show_keypad(Keypad keypad)
{
    (void)keypad;
}

void touch_screen_hurry(void)
{
}
