/* display.h: how the window looks at this sitting: its theme and the size of its text. */
#pragma once
#include "ui/ui.h"

typedef struct Display {
    UiTheme theme;
    int text_percent;
    bool text_size_is_chosen; /* until it is, full screen and presenting enlarge the text */
} Display;

/* 0 steps go back to the natural size. */
void display_resize_text(Display *display, int steps);

/* What to give ui_begin_frame. `window` is NULL without a display. */
float display_scale(Display *display, const PlatformWindow *window, WindowSize size, bool presenting);
