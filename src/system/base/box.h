/* box.h: a rectangle of whole pixels. */
#pragma once
#include <stdbool.h>

#include "base/number.h"

/* Pixels from the top left. `right` and `bottom` are just outside. */
typedef struct PixelBox {
    int left, top, right, bottom;
} PixelBox;

static inline PixelBox box_intersect(PixelBox a, PixelBox b)
{
    return (PixelBox){GREATER(a.left, b.left), GREATER(a.top, b.top), LESSER(a.right, b.right),
                      LESSER(a.bottom, b.bottom)};
}

static inline bool box_is_empty(PixelBox box)
{
    return box.right <= box.left || box.bottom <= box.top;
}

static inline bool box_contains(PixelBox box, int x, int y)
{
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}
