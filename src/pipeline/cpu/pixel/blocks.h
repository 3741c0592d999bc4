/* blocks.h: blocks of pixels that wait to be shaded. Each stage is a short loop over a queue of them, which lets the
 * processor work on several at once. This is bookkeeping: interpolate.h has the rules. */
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

/* A plane, or a corner's values, of each lane's triangle: one load for all, or in a mixed queue one for each. */
INLINE Wide4 load_plane(Fragments fragments, Linear which)
{
    if (!fragments.mixed)
        return plane_splat(&block_triangle(fragments)->planes[which]);
    Addresses planes;
    FOR_EACH_LANE(lane)
        planes.lanes[lane] = lane_triangle(fragments, lane)->planes;
    return wide4_gather(&planes, which * sizeof(Plane));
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

INLINE WideColor load_corner_color(Fragments fragments, int corner, size_t slot, bool highlight)
{
    Wide4 words = load_corner(fragments, corner, slot);
    return highlight ? (WideColor){(WidePairs)words.z, (WidePairs)words.w}
                     : (WideColor){(WidePairs)words.x, (WidePairs)words.y};
}
