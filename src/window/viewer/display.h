/* display.h: how the window looks at this sitting: its theme and the size of its text. */
#pragma once
#include "ui/ui.h"

typedef struct Display {
    UiTheme theme;
    int text_percent;
    bool text_size_is_chosen; /* until it is, full screen and presenting enlarge the text */
    bool layout_is_swapped;   /* the user prefers the other of the desktop's and the handheld's */
} Display;

/* 0 steps go back to the natural size. */
void display_resize_text(Display *display, int steps);

/* Whether to lay the window out for a phone or tablet. */
bool display_is_handheld(const Display *display, const PlatformWindow *window, WindowSize size, bool presenting);

/* What to give ui_begin_frame. `window` is NULL without a display. */
float display_scale(Display *display, const PlatformWindow *window, WindowSize size, bool presenting);
