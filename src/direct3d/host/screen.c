/* screen.c: which window is open. */
#include "host/screen.h"

static HWND open_window;
static ScreenAdopter *current_adopter;

HWND screen_window(void)
{
    return open_window;
}

void screen_set_window(HWND window)
{
    open_window = window;
}

void screen_set_adopter(ScreenAdopter *adopter)
{
    current_adopter = adopter;
}

HWND screen_adopt(HWND window, bool needs_opengl)
{
    return current_adopter ? current_adopter(window, needs_opengl) : window;
}
