/* facing.h: which way a triangle faces, and back-face culling. The rasterizer and the inspector both ask here, and
 * about the same corners: those snapped to subpixels, since snapping can flatten a sliver or turn it over. */
#pragma once
#include "cpu/primitive/exact.h"
#include "cpu/primitive/triangles.h"
#include "cpu/probe.h"

/* Twice the signed area, in square subpixels:  (x1 - x0)(y2 - y0) - (x2 - x0)(y1 - y0). With y down, it is positive if
 * the corners run clockwise. */
INLINE Wide doubled_area(const WidePoint p[3])
{
    return exact_products(p[1].x - p[0].x, p[2].y - p[0].y, p[2].x - p[0].x, p[0].y - p[1].y);
}

/* Back-face culling removes one winding. A triangle with no area covers nothing, and goes too. */
INLINE Mask survives_culling(CullMode cull, Wide area)
{
    if (cull == CULL_NONE)
        return area != 0;
    return cull == CULL_CLOCKWISE ? area < 0 : area > 0;
}

/* The same for one convex polygon, as a fan of triangles. */
INLINE Facing polygon_facing(CullMode cull, const ScreenPoint corners[], int count)
{
    Wide area = {0};
    for (int i = 2; i < count; i++)
        area +=
            doubled_area((WidePoint[]){point_splat(corners[0]), point_splat(corners[i - 1]), point_splat(corners[i])});
    PrimitiveFate fate = survives_culling(cull, area)[0] ? FATE_WHOLE : area[0] == 0 ? FATE_NO_AREA : FATE_CULLED;
    return (Facing){fate, area[0] / (2 * SUBPIXELS * SUBPIXELS)};
}
