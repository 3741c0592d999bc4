/* screen.c: which window is open. */
#include "host/screen.h"

static HWND open_window;

HWND screen_window(void)
{
    return open_window;
}

void screen_set_window(HWND window)
{
    open_window = window;
}
