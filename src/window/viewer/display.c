#include "viewer/display.h"

#include "base/number.h"
#include "platform/touch_screen.h"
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

/* The size at which the window holds as much text as one of `lines` pixels' height, at 16 : 9, does at 100%. */
static int percent_as_at(WindowSize size, float content_scale, float lines)
{
    const float room = fminf((float)size.width * 9 / 16, (float)size.height) / lines;
    return CLAMPED(10 * (int)(10 * room / content_scale), 100, VIEWER_MOST_TEXT_PERCENT);
}

/* In an ordinary screen's pixels, whatever the size of the text. A tablet that presents is a projector's, and a touch
 * screen that is larger than any tablet is a classroom's board. */
bool display_is_handheld(const Display *display, const PlatformWindow *window, WindowSize size, bool presenting)
{
    const float content_scale = window ? window_content_scale(window) : 1;
    const float width = (float)size.width / content_scale, height = (float)size.height / content_scale;
    const bool is_phone = width < 600 || (width < 1000 && height < 440);
    const bool is_tablet = (width < 900 && height > width) || (touch_screen_is_main() && fminf(width, height) < 1050);
    return presenting && !is_phone ? false : (is_phone || is_tablet) != display->layout_is_swapped;
}

float display_scale(Display *display, const PlatformWindow *window, WindowSize size, bool presenting)
{
    const float content_scale = window ? window_content_scale(window) : 1;
    if (!display->text_size_is_chosen)
        display->text_percent = presenting                                ? percent_as_at(size, content_scale, 540)
                                : window && window_is_full_screen(window) ? percent_as_at(size, content_scale, 720)
                                                                          : 100;
    return (float)display->text_percent / 100 * content_scale;
}
