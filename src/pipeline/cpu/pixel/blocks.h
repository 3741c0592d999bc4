/* blocks.h: blocks of pixels that wait to be shaded. Each stage is a short loop over a queue of them, which lets the
 * processor work on several at once. This is bookkeeping: interpolate.h has the rules. */
#pragma once
#include "cpu/pipeline.h"
#include "cpu/pixel/setup.h"
#include "cpu/wide_color.h"

enum { BLOCK_WIDTH = LANES / BLOCK_HEIGHT, QUEUE_LENGTH = 48 };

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

#define QUAD_X(i)         2 * (i), 2 * (i) + 1, 2 * (i), 2 * (i) + 1
#define QUAD_Y(i)         2 * (i), 2 * (i), 2 * (i) + 1, 2 * (i) + 1
#define FOUR(quad, i)     quad(i), quad((i) + 1), quad((i) + 2), quad((i) + 3)
#define SIXTEEN(quad, i)  FOUR(quad, i), FOUR(quad, (i) + 4), FOUR(quad, (i) + 8), FOUR(quad, (i) + 12)
#define ACROSS_TILE(quad) SIXTEEN(quad, 0), SIXTEEN(quad, 16)

enum { BLOCK_ROW_PIXELS = TILE_SIZE * BLOCK_HEIGHT };

/* Where in the tile each of a block's pixels is. */
INLINE Wide block_x(size_t block)
{
    _Alignas(Wide) static const float columns[BLOCK_ROW_PIXELS] = {ACROSS_TILE(QUAD_X)};
    return (Wide)int_load(&columns[block % BLOCK_ROW_PIXELS]);
}

INLINE Wide block_y(size_t block)
{
    _Alignas(Wide) static const float rows[BLOCK_ROW_PIXELS] = {ACROSS_TILE(QUAD_Y)};
    return quad_everywhere(&rows[block / BLOCK_ROW_PIXELS * 4]);
}

/* A triangle is named by its offset in bytes from the tile's first, which saves a multiplication at each use. */
typedef uint32_t TriangleName;

/* Each block shows one triangle, or in a mixed queue one for each lane. Lanes whose mask is not negative are computed
 * all the same, and thrown away. */
typedef struct Queue {
    Mask masks[QUEUE_LENGTH];
    TriangleName lane_triangles[QUEUE_LENGTH][LANES]; /* in a mixed queue */
    TriangleName triangles[QUEUE_LENGTH];             /* in any other */
    uint32_t blocks[QUEUE_LENGTH];
    size_t count;
} Queue;

INLINE void queue_put(Queue *queue, size_t i, uint32_t block, Mask mask, TriangleName triangle)
{
    queue->masks[i] = mask;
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

INLINE Wide fragment_x(Fragments fragments)
{
    return block_x(fragments.queue->blocks[fragments.index]);
}

INLINE Wide fragment_y(Fragments fragments)
{
    return block_y(fragments.queue->blocks[fragments.index]);
}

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

typedef struct CornerValues {
    Wide4 at[3];
} CornerValues;

INLINE CornerValues load_corners(Fragments fragments, size_t slot)
{
    CornerValues values;
    if (!fragments.mixed) {
        UNROLLED
        for (int k = 0; k < 3; k++) {
            const int32_t *words = block_triangle(fragments)->corners[k][slot].words;
            values.at[k] = (Wide4){(Wide)int_splat(words[0]), (Wide)int_splat(words[1]), (Wide)int_splat(words[2]),
                                   (Wide)int_splat(words[3])};
        }
        return values;
    }
    Wide rows[3][4]; /* wide4_gather three times, in an order that needs few registers */
    UNROLLED
    for (int i = 0; i < 4; i++) {
        const Triangle *first = lane_triangle(fragments, i), *second = lane_triangle(fragments, LANES - 4 + i);
        UNROLLED
        for (int k = 0; k < 3; k++)
            rows[k][i] = quads_load(first->corners[k] + slot, second->corners[k] + slot);
    }
    UNROLLED
    for (int k = 0; k < 3; k++)
        values.at[k] = wide4_transpose((Wide4){rows[k][0], rows[k][1], rows[k][2], rows[k][3]});
    return values;
}

/* As in sprites, flat shading, and a flat face under a distant light. */
INLINE bool corners_have_one_color(Fragments fragments, size_t slot)
{
    if (fragments.mixed)
        return false;
    const Slot *const *corners = block_triangle(fragments)->corners;
    return memcmp(&corners[0][slot].color, &corners[1][slot].color, sizeof(FixedColor)) == 0 &&
           memcmp(&corners[0][slot].color, &corners[2][slot].color, sizeof(FixedColor)) == 0;
}

/* One of the two colours that a slot holds. */
INLINE WideColor slot_color(Wide4 words, bool highlight)
{
    return highlight ? (WideColor){(WidePairs)words.z, (WidePairs)words.w}
                     : (WideColor){(WidePairs)words.x, (WidePairs)words.y};
}
