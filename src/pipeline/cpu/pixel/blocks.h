/* blocks.h: blocks of pixels that wait to be shaded, and the triangles' values at them. Each stage is a short loop over
 * a queue of blocks, which lets the processor work on several at once. */
#pragma once
#include "cpu/pipeline.h"
#include "cpu/pixel/setup.h"
#include "cpu/wide_color.h"

enum { BLOCK_WIDTH = LANES / BLOCK_HEIGHT, QUEUE_LENGTH = 32 };

INLINE WideInt lane_x(void)
{
    return (WideInt)EACH_QUAD(0, 1, 0, 1, 2);
}

INLINE WideInt lane_y(void)
{
    return (WideInt)EACH_QUAD(0, 0, 1, 1, 0);
}

/* A block is named by the tile_pixel_index of its first pixel. */
#define BLOCK_AT(x, y) ((y)*TILE_SIZE + (x)*BLOCK_HEIGHT)

INLINE WideInt block_x(int block)
{
    return lane_x() + (block >> 1 & (TILE_SIZE - 1));
}

INLINE WideInt block_y(int block)
{
    return lane_y() + (block >> TILE_BITS & ~1);
}

/* A triangle is named by its offset in bytes from the tile's first, which saves a multiplication at each use. */
typedef uint32_t TriangleName;

/* Each block shows one triangle, or in a mixed queue one for each lane. Lanes whose mask is not negative are computed
 * all the same, and thrown away. */
typedef struct Queue {
    Mask masks[QUEUE_LENGTH];
    Wide x[QUEUE_LENGTH], y[QUEUE_LENGTH];
    TriangleName lane_triangles[QUEUE_LENGTH][LANES]; /* in a mixed queue */
    TriangleName triangles[QUEUE_LENGTH];             /* in any other */
    uint32_t blocks[QUEUE_LENGTH];
    size_t count;
} Queue;

INLINE void queue_put(Queue *queue, size_t i, uint32_t block, Wide x, Wide y, Mask mask, TriangleName triangle)
{
    queue->masks[i] = mask;
    queue->x[i] = x;
    queue->y[i] = y;
    queue->blocks[i] = block;
    queue->triangles[i] = triangle;
}

/* One block of a queue. `mixed` is a constant wherever this is made, so that only one kind of load is compiled. */
typedef struct Fragments {
    const Triangle *triangles;
    const Queue *queue;
    size_t index;
    bool mixed;
} Fragments;

INLINE const Triangle *triangle_named(const Triangle *triangles, TriangleName name)
{
    return (const Triangle *)((const char *)triangles + name);
}

INLINE const Triangle *block_triangle(Fragments fragments)
{
    return triangle_named(fragments.triangles, fragments.queue->triangles[fragments.index]);
}

INLINE const Triangle *lane_triangle(Fragments fragments, int lane)
{
    return triangle_named(fragments.triangles, fragments.queue->lane_triangles[fragments.index][lane]);
}

INLINE Wide4 plane_splat(const Plane *plane)
{
    return wide4_splat((Vec4){plane->per_x, plane->per_y, plane->at_origin, plane->base});
}

INLINE Wide4 load_plane(Fragments fragments, size_t offset)
{
    if (!fragments.mixed)
        return plane_splat((const Plane *)((const char *)block_triangle(fragments) + offset));
    Addresses triangles;
    FOR_EACH_LANE(lane)
        triangles.lanes[lane] = lane_triangle(fragments, lane);
    return wide4_gather(&triangles, offset);
}

INLINE Wide plane_at(Wide4 plane, Wide x, Wide y)
{
    return wide_multiply_add(plane.x, x, wide_multiply_add(plane.y, y, plane.z));
}

/* Depth, times the DepthScale. */
INLINE Wide depth_at(Wide4 plane, Wide x, Wide y)
{
    return plane_at(plane, x, y) + plane.w;
}

INLINE Wide scaled_depth(Fragments fragments)
{
    const Queue *queue = fragments.queue;
    return depth_at(load_plane(fragments, offsetof(Triangle, depth)), queue->x[fragments.index],
                    queue->y[fragments.index]);
}

/* The weights in space of corners 1 and 2; corner 0 has the rest. */
typedef struct Weights {
    Wide b1, b2;
    Wide w; /* clip space's */
} Weights;

INLINE void perspective_weights(Fragments fragments, Weights *weights)
{
    Wide x = fragments.queue->x[fragments.index], y = fragments.queue->y[fragments.index];
    Wide w = 1 / plane_at(load_plane(fragments, offsetof(Triangle, rhw)), x, y);
    Wide b1 = plane_at(load_plane(fragments, offsetof(Triangle, weight_1)), x, y) * w;
    Wide b2 = plane_at(load_plane(fragments, offsetof(Triangle, weight_2)), x, y) * w;
    *weights = (Weights){b1, b2, w};
}

INLINE Wide4 load_corner(Fragments fragments, int corner, size_t slot)
{
    if (fragments.mixed) {
        Addresses records;
        FOR_EACH_LANE(lane)
            records.lanes[lane] = lane_triangle(fragments, lane)->corners[corner];
        return wide4_gather(&records, slot * sizeof(Slot));
    }
    const int32_t *words = block_triangle(fragments)->corners[corner][slot].words;
    return (Wide4){(Wide)int_splat(words[0]), (Wide)int_splat(words[1]), (Wide)int_splat(words[2]),
                   (Wide)int_splat(words[3])};
}

/* a0 + b1 (a1 - a0) + b2 (a2 - a0) */
INLINE Wide weigh(Wide a0, Wide a1, Wide a2, const Weights *weights)
{
    return wide_multiply_add(weights->b2, a2 - a0, wide_multiply_add(weights->b1, a1 - a0, a0));
}

INLINE Wide4 interpolate(Fragments fragments, const Weights *weights, size_t slot)
{
    Wide4 a0 = load_corner(fragments, 0, slot), a1 = load_corner(fragments, 1, slot),
          a2 = load_corner(fragments, 2, slot);
    return (Wide4){weigh(a0.x, a1.x, a2.x, weights), weigh(a0.y, a1.y, a2.y, weights), weigh(a0.z, a1.z, a2.z, weights),
                   weigh(a0.w, a1.w, a2.w, weights)};
}

INLINE WideColor load_corner_color(Fragments fragments, int corner, size_t slot, bool highlight)
{
    Wide4 words = load_corner(fragments, corner, slot);
    return highlight ? (WideColor){(WidePairs)words.z, (WidePairs)words.w}
                     : (WideColor){(WidePairs)words.x, (WidePairs)words.y};
}

/* The same formula, in fixed point. */
INLINE WideColor weigh_colors(Fragments fragments, const Weights *weights, size_t slot, bool highlight)
{
    WideColor a0 = load_corner_color(fragments, 0, slot, highlight);
    WideColor d1 = color_difference(load_corner_color(fragments, 1, slot, highlight), a0);
    WideColor d2 = color_difference(load_corner_color(fragments, 2, slot, highlight), a0);
    WideColor b1 = color_from_fraction(wide_min(weights->b1, wide_splat(1)));
    WideColor b2 = color_from_fraction(wide_min(weights->b2, wide_splat(1)));
    return color_not_negative(color_add(color_add(a0, color_mul(b1, d1)), color_mul(b2, d2)));
}

INLINE WideColor interpolate_color(Fragments fragments, const Weights *weights, size_t slot)
{
    return weigh_colors(fragments, weights, slot, false);
}

INLINE WideColor interpolate_highlight(Fragments fragments, const Weights *weights)
{
    return weigh_colors(fragments, weights, DIFFUSE_SLOT, true);
}
