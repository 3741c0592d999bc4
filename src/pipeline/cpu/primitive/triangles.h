/* triangles.h: the corners and bounding boxes of several triangles on screen, for both culling and setup. */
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

INLINE WidePoint point_splat(ScreenPoint point)
{
    return (WidePoint){int_splat(point.x), int_splat(point.y), wide_splat(point.z), wide_splat(point.rhw)};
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
