/* coverage.h: which pixels of a block lie inside a triangle, and which of those pass the z-buffer. Read tests.h next.
 */
#pragma once
#include "cpu/pixel/visibility.h"

/* A pixel is covered where none of the three edge functions is negative. The answer is in each lane's sign alone: an OR
 * is negative if any of its parts is. */
INLINE Mask inside_all_edges(WideInt e0, WideInt e1, WideInt e2)
{
    return ~(e0 | e1 | e2);
}

/* What stays the same for a run of triangles with one pipeline. */
typedef struct Coverage {
    const Canvas *canvas;
    const Pipeline *pipeline;
    Tile tile;
    DepthState depth;
    bool tests_stencil, cuts_blocks, defers_shading;
    PixelBox bounds; /* within the tile */
    int32_t *owners; /* where a block goes if its shading is deferred ... */
    Queue *queue;    /* ... and if not */
} Coverage;

/* One block of one triangle. */
typedef struct Visit {
    int32_t owner;
    size_t block;
    Wide depth;
    Mask inside; /* from inside_all_edges */
} Visit;

INLINE void queue_block(const Coverage *coverage, Visit visit, Mask mask)
{
    Queue *queue = coverage->queue;
    size_t i = queue->count;
    queue_put(queue, i, (uint32_t)visit.block, mask, (TriangleName)visit.owner);
    queue->count = i += mask_bits(mask) != 0; /* no branch to mispredict: an empty block is overwritten */
    if (i == QUEUE_LENGTH)
        shade_queue(coverage->canvas, coverage->pipeline, queue);
}

/* Early z: the tests come before shading, unless the alpha test needs the colour first. */
INLINE void cover_block(const Coverage *coverage, Visit visit)
{
    Mask inside = visit.inside;
    if (coverage->cuts_blocks)
        inside &= within(coverage->bounds, wide_round(block_x(visit.block)), wide_round(block_y(visit.block)));

    const Pipeline *pipeline = coverage->pipeline;
    if (coverage->tests_stencil) {
        const Triangle *triangle = triangle_named(coverage->canvas->triangles, (TriangleName)visit.owner);
        inside = stencil_and_depth_tests(pipeline, coverage->depth, &coverage->tile, (int)visit.block,
                                         triangle->counterclockwise, visit.depth, inside < 0)
                     .of_depth;
        if (!pipeline->draw->output->write_mask)
            return;
    } else {
        inside = depth_test(coverage->depth, &coverage->tile.depth[visit.block], visit.depth, inside);
    }

    int32_t *owners = &coverage->owners[visit.block];
    if (coverage->defers_shading)
        int_store(owners, int_select_by_sign(~inside, int_load(owners), int_splat(visit.owner)));
    else
        queue_block(coverage, visit, inside);
}
