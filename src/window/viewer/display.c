#include "viewer/display.h"

#include "base/number.h"
#include "viewer/viewer.h"

void display_resize_text(Display *display, int steps)
{
    static const int sizes[] = {VIEWER_LEAST_TEXT_PERCENT, 85, 100, 115, 130, 150, 175, 200, 250,
                                VIEWER_MOST_TEXT_PERCENT};
    int percent = display->text_percent;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int size = sizes[steps < 0 ? i : COUNT_OF(sizes) - 1 - i];
        if ((size - display->text_percent) * steps > 0)
            percent = size; /* the last one found is the nearest */
    }
    display->text_percent = percent;
    display->text_size_is_chosen = steps != 0;
}

/* On a projector the text keeps about the share of the screen that it has at 1280 x 720. */
static int natural_text_percent(const PlatformWindow *window)
{
    if (!window || !window_is_full_screen(window))
        return 100;
    const WindowSize size = window_size(window);
    const float room = fminf((float)size.width / 1280, (float)size.height / 720);
    return CLAMPED(10 * (int)(10 * room / window_content_scale(window)), 100, VIEWER_MOST_TEXT_PERCENT);
}

float display_scale(Display *display, const PlatformWindow *window)
{
    if (!display->text_size_is_chosen)
        display->text_percent = natural_text_percent(window);
    return (float)display->text_percent / 100 * (window ? window_content_scale(window) : 1);
}
