/* geometry.h: points and rectangles of the interface, in the framebuffer's pixels from the top left. */
#pragma once
#include <math.h>
#include <stdbool.h>

typedef struct UiPoint {
    float x, y;
} UiPoint;

typedef struct UiRect {
    float x, y, width, height;
} UiRect;

static inline UiPoint ui_point(float x, float y)
{
    const UiPoint point = {x, y};
    return point;
}

static inline UiRect ui_rect(float x, float y, float width, float height)
{
    const UiRect rect = {x, y, fmaxf(width, 0), fmaxf(height, 0)};
    return rect;
}

/* The point at fractions of the width and height: (0.5, 0.5) is the centre. */
static inline UiPoint ui_rect_at(UiRect rect, float across, float down)
{
    return ui_point(rect.x + across * rect.width, rect.y + down * rect.height);
}

static inline bool ui_rect_is_empty(UiRect rect)
{
    return rect.width < 1 || rect.height < 1;
}

static inline bool ui_rect_contains(UiRect rect, UiPoint point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y && point.y < rect.y + rect.height;
}

static inline bool ui_rects_overlap(UiRect a, UiRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline UiRect ui_rect_inset(UiRect rect, float x, float y)
{
    return ui_rect(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y);
}

/* Layout by cutting: each takes a strip of whole pixels off one side of `rect` and returns it. */
static inline float ui_strip_size(float wanted, float available)
{
    return fminf(fmaxf(roundf(wanted), 0), available);
}

static inline UiRect ui_cut_left(UiRect *rect, float width)
{
    const UiRect strip = {rect->x, rect->y, ui_strip_size(width, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

static inline UiRect ui_cut_right(UiRect *rect, float width)
{
    width = ui_strip_size(width, rect->width);
    rect->width -= width;
    return ui_rect(rect->x + rect->width, rect->y, width, rect->height);
}

static inline UiRect ui_cut_top(UiRect *rect, float height)
{
    const UiRect strip = {rect->x, rect->y, rect->width, ui_strip_size(height, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

static inline UiRect ui_cut_bottom(UiRect *rect, float height)
{
    height = ui_strip_size(height, rect->height);
    rect->height -= height;
    return ui_rect(rect->x, rect->y + rect->height, rect->width, height);
}
