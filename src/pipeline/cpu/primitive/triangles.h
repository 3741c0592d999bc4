/* triangles.h: the facts about several triangles on screen that both culling and setup need. */
#pragma once
#include "cpu/record.h"
#include "cpu/wide_math.h"

typedef struct WidePoint {
    WideInt x, y;
    Wide z, rhw;
} WidePoint;

INLINE WidePoint gather_points(const Addresses *records)
{
    Wide4 slot = wide4_gather(records, 0);
    return (WidePoint){(WideInt)slot.x, (WideInt)slot.y, slot.z, slot.w};
}

/* a b + c d, of which only the low 32 bits are right. */
INLINE WideInt wrapping_products(WideInt a, WideInt b, WideInt c, WideInt d)
{
    return (WideInt)((WideBits)a * (WideBits)b + (WideBits)c * (WideBits)d);
}

/* Floats are right about large sums and wrapping integers about small ones, so between them the sign is always exact.
 */
INLINE Mask fits_in_30_bits(Wide estimate)
{
    return wide_abs(estimate) < 0x1p30f;
}

/* Twice the area, in square subpixels:  (x1 - x0)(y2 - y0) - (x2 - x0)(y1 - y0). With y down, positive is clockwise. */
INLINE Wide doubled_area(const WidePoint p[3])
{
    WideInt x1 = p[1].x - p[0].x, y2 = p[2].y - p[0].y, x2 = p[2].x - p[0].x, minus_y1 = p[0].y - p[1].y;
    Wide estimate = wide_from_int(x1) * wide_from_int(y2) + wide_from_int(x2) * wide_from_int(minus_y1);
    return wide_select(fits_in_30_bits(estimate), wide_from_int(wrapping_products(x1, y2, x2, minus_y1)), estimate);
}

typedef struct WideBox {
    WideInt left, top, right, bottom;
} WideBox;

INLINE PixelBox lane_box(const WideBox *boxes, int lane)
{
    return (PixelBox){boxes->left[lane], boxes->top[lane], boxes->right[lane], boxes->bottom[lane]};
}

INLINE WideBox boxes_within(WideBox boxes, PixelBox bounds)
{
    return (WideBox){int_max(boxes.left, int_splat(bounds.left)), int_max(boxes.top, int_splat(bounds.top)),
                     int_min(boxes.right, int_splat(bounds.right)), int_min(boxes.bottom, int_splat(bounds.bottom))};
}

/* The pixels whose centres the triangle could hold. Those centres are at whole coordinates. */
INLINE WideBox sample_box(const WidePoint p[3], PixelBox bounds)
{
    WideInt left = (int_min(p[0].x, int_min(p[1].x, p[2].x)) + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
    WideInt top = (int_min(p[0].y, int_min(p[1].y, p[2].y)) + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
    WideInt right = (int_max(p[0].x, int_max(p[1].x, p[2].x)) + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
    WideInt bottom = (int_max(p[0].y, int_max(p[1].y, p[2].y)) + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
    return boxes_within((WideBox){left, top, right, bottom}, bounds);
}
