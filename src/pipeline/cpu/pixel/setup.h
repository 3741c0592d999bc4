/* setup.h: turns triangles into the edge functions that say which pixels they cover, and the planes that say what is
 * there. The fill rule is here. x and y count pixels from the tile's top left. Read coverage.h next. */
#pragma once
#include "cpu/bins.h"
#include "cpu/primitive/triangles.h"

/* E(x, y) = a x + b y + c is 0 on the edge and grows inwards. A pixel is covered when no edge's E is negative. */
typedef struct WideEdge {
    WideInt a, b, c;
    Wide exact_c; /* before the fill rule, the rounding and the limit, for interpolation */
} WideEdge;

/* The edge from one corner of a clockwise triangle to the next. */
INLINE WideEdge set_up_edge(WidePoint from, WidePoint to, PixelBox tile)
{
    WideInt a = from.y - to.y, b = to.x - from.x;

    /* The top-left rule: a pixel centre exactly on an edge belongs to the triangle only if that is a left edge, or a
     * level top one. So of two triangles that share an edge, exactly one draws it. Taking 1 from E makes a tie fail. */
    Mask top_or_left = (a > 0) | ((a == 0) & (b > 0));
    WideInt tie_breaker = ~top_or_left;

    /* In subpixels, E = 256 (a x + b y) + a dx + b dy. Dividing by 256 and rounding down keeps its sign. Whole pixels
     * and fractions of (dx, dy) are multiplied apart, so that nothing needs 64 bits. */
    WideInt dx = tile.left * SUBPIXELS - from.x, dy = tile.top * SUBPIXELS - from.y;
    WideInt whole = wrapping_products(a, dx >> SUBPIXEL_BITS, b, dy >> SUBPIXEL_BITS);
    WideInt fraction = wrapping_products(a, dx & (SUBPIXELS - 1), b, dy & (SUBPIXELS - 1));
    WideInt c = (WideInt)((WideBits)whole + (WideBits)((fraction + tie_breaker) >> SUBPIXEL_BITS));

    /* An edge too far away for that has the whole tile on one side, and any large c will do. */
    Wide estimate = (wide_from_int(a) * wide_from_int(dx) + wide_from_int(b) * wide_from_int(dy)) * (1.0f / SUBPIXELS);
    Mask near = fits_in_30_bits(estimate);
    WideInt far_c = int_select(estimate > 0, int_splat(1 << 30), int_splat(-(1 << 30)));
    return (WideEdge){a, b, int_select(near, c, far_c),
                      wide_select(near, wide_from_int(whole) + wide_from_int(fraction) * (1.0f / SUBPIXELS), estimate)};
}

/* A value that is linear on screen. `base` is added last, so that small changes in depth are not rounded away. */
typedef struct Plane {
    float per_x, per_y, at_origin, base;
} Plane;

/* What shading needs of a triangle. With b_i the weight of corner i on screen, each b_i / w_i is linear there, and so
 * is their sum, 1 / w. Their ratio is the corner's weight in space: that is perspective correction. */
typedef struct Triangle {
    Plane weight_1, weight_2, rhw;
    Plane depth; /* times the DepthScale */
    const Slot *corners[3];
    bool counterclockwise;
} Triangle;

typedef struct Outlines {
    WideEdge edges[3];
    WideBox box;
} Outlines;

/* The edge opposite a corner is 0 there and twice the area at the corner, so it is that corner's weight times that. */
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
    wide4_scatter(&triangles->weight_1, sizeof *triangles, weight_1);
    wide4_scatter(&triangles->weight_2, sizeof *triangles, weight_2);
    wide4_scatter(&triangles->rhw, sizeof *triangles, rhw);

    Wide scale = per_area * depth_scale.largest;
    Wide4 depth = wide4_add(edge_times(opposite[1], (p[1].z - p[0].z) * scale),
                            edge_times(opposite[2], (p[2].z - p[0].z) * scale));
    depth.w = p[0].z * depth_scale.largest;
    wide4_scatter(&triangles->depth, sizeof *triangles, depth);
}
