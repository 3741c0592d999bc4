/* setup.h: turns triangles into the edge functions that say which pixels they cover, and the planes that say what is
 * there. The fill rule is here. x and y count pixels from the tile's top left. Read coverage.h next. */
#pragma once
#include "cpu/bins.h"
#include "cpu/primitive/facing.h"

/* E(x, y) = a x + b y + c is 0 on the edge and grows inwards. A pixel is covered when no edge's E is negative. */
typedef struct WideEdge {
    WideInt a, b, c;
    Wide exact_c; /* before the fill rule, the rounding and the limit, for interpolation */
} WideEdge;

/* The top-left rule: a pixel centre exactly on an edge belongs to the triangle only if that is a left edge, or a level
 * top one. So of two triangles that share an edge, exactly one draws it. The inside is to the right of a left edge, so
 * there E grows with x; and below a top edge, where it grows with y alone. */
INLINE Mask is_top_or_left(WideInt a, WideInt b)
{
    return (a > 0) | ((a == 0) & (b > 0));
}

/* The edge function from one corner of a clockwise triangle to the next. c is its value at the tile's first pixel. */
INLINE WideEdge set_up_edge(WidePoint from, WidePoint to, PixelBox tile)
{
    WideInt a = from.y - to.y, b = to.x - from.x;
    WideInt dx = tile.left * SUBPIXELS - from.x, dy = tile.top * SUBPIXELS - from.y;
    WideInt tie_breaker = minus_one_unless(is_top_or_left(a, b)); /* which makes E = 0 negative, and so outside */
    WholePixels c = products_in_pixels(a, dx, b, dy, tie_breaker);
    return (WideEdge){a, b, c.rounded_down, c.unrounded};
}

/* A value that is linear on screen. `base` is added last, so that small changes in depth are not rounded away. */
typedef struct Plane {
    float per_x, per_y, at_origin, base;
} Plane;

/* The values that are linear on screen. b_i is corner i's barycentric weight there; interpolate.h puts them to use. */
typedef enum Linear { B1_OVER_W1, B2_OVER_W2, ONE_OVER_W, SCALED_DEPTH /* by the DepthScale */, LINEAR_COUNT } Linear;

/* What shading needs of a triangle. */
typedef struct Triangle {
    Plane planes[LINEAR_COUNT];
    const Slot *corners[3];
    uint16_t pipeline;
    bool counterclockwise;
} Triangle;

typedef struct Outlines {
    WideEdge edges[3];
    WideBox box;
    Wide4 depth; /* the SCALED_DEPTH planes again */
} Outlines;

/* Barycentric coordinates: the function of the edge opposite a corner is 0 along that edge, and twice the triangle's
 * area at the corner. So divided by twice the area, it is that corner's weight. */
INLINE Wide4 edge_times(WideEdge edge, Wide scale)
{
    return (Wide4){wide_from_int(edge.a) * scale, wide_from_int(edge.b) * scale, edge.exact_c * scale, wide_splat(0)};
}

/* Fills in LANES triangles' planes, from the corners that they hold already. */
INLINE void set_up_triangles(Triangle triangles[LANES], PixelBox tile, DepthScale depth_scale, Outlines *outlines)
{
    WidePoint p[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        Addresses records;
        FOR_EACH_LANE(lane)
            records.lanes[lane] = triangles[lane].corners[k];
        p[k] = gather_points(&records);
    }
    WideEdge *opposite = outlines->edges;
    opposite[0] = set_up_edge(p[1], p[2], tile);
    opposite[1] = set_up_edge(p[2], p[0], tile);
    opposite[2] = set_up_edge(p[0], p[1], tile);
    WideBox box = sample_box(p, tile);
    outlines->box = (WideBox){box.left - tile.left, box.top - tile.top, box.right - tile.left, box.bottom - tile.top};

    Wide per_area = (float)SUBPIXELS / doubled_area(p);
    Wide4 weight_1 = edge_times(opposite[1], p[1].rhw * per_area),
          weight_2 = edge_times(opposite[2], p[2].rhw * per_area);
    Wide4 rhw = wide4_add(edge_times(opposite[0], p[0].rhw * per_area), wide4_add(weight_1, weight_2));
    wide4_scatter(&triangles->planes[B1_OVER_W1], sizeof *triangles, weight_1);
    wide4_scatter(&triangles->planes[B2_OVER_W2], sizeof *triangles, weight_2);
    wide4_scatter(&triangles->planes[ONE_OVER_W], sizeof *triangles, rhw);

    /* z / w is linear on screen as it is, so depth needs no correction:  z0 + b1 (z1 - z0) + b2 (z2 - z0). */
    Wide scale = per_area * depth_scale.largest;
    Wide4 depth = wide4_add(edge_times(opposite[1], (p[1].z - p[0].z) * scale),
                            edge_times(opposite[2], (p[2].z - p[0].z) * scale));
    depth.w = p[0].z * depth_scale.largest;
    outlines->depth = depth;
    wide4_scatter(&triangles->planes[SCALED_DEPTH], sizeof *triangles, depth);
}
