/* visibility.h: deferred shading. Opaque triangles are not shaded as they come. Each only writes its depth, and its
 * number into the pixels that it wins. Afterwards every pixel is shaded once, however many triangles covered it, and a
 * block that shows several small triangles is shaded in one go. */
#pragma once
#include "cpu/pixel/shade.h"

/* An owner is a TriangleName, with the number of its pipeline's Waiting above it. */
enum { NO_OWNER = -1, OWNER_TRIANGLE_BITS = 20, OWNER_TRIANGLE = (1 << OWNER_TRIANGLE_BITS) - 1, MOST_WAITING = 32 };

typedef struct Waiting {
    const Pipeline *pipeline;
    WideBox touched; /* holds every pixel that it owns, in one lane or another */
} Waiting;

typedef struct Visibility {
    _Alignas(Wide) int32_t owners[TILE_PIXELS];
    Waiting waiting[MOST_WAITING];
    int waiting_count;
} Visibility;

INLINE Mask owned_by(WideInt owners, int waiting)
{
    return owners >> OWNER_TRIANGLE_BITS == waiting;
}

/* The blocks in which a pipeline has pixels, but no one triangle has them all. */
typedef struct SharedBlocks {
    uint16_t blocks[TILE_PIXELS / LANES + 1];
    size_t count;
} SharedBlocks;

INLINE PixelBox enclosing_blocks(const WideBox *boxes)
{
    PixelBox box = lane_box(boxes, 0);
    for (int lane = 1; lane < LANES; lane++)
        box = (PixelBox){LESSER(box.left, boxes->left[lane]), LESSER(box.top, boxes->top[lane]),
                         GREATER(box.right, boxes->right[lane]), GREATER(box.bottom, boxes->bottom[lane])};
    return (PixelBox){box.left & -BLOCK_WIDTH, box.top & -BLOCK_HEIGHT, box.right, box.bottom};
}

/* Shades the blocks that one of the pipeline's triangles fills, and lists its others. There is no branch to mispredict:
 * each block is put on both lists, and is overwritten where it does not belong. */
static void shade_whole_blocks(const Canvas *canvas, const Visibility *visibility, int waiting, SharedBlocks *shared)
{
    PixelBox box = enclosing_blocks(&visibility->waiting[waiting].touched);
    const Pipeline *pipeline = visibility->waiting[waiting].pipeline;
    Queue queue;
    for (size_t i = 0; i < QUEUE_LENGTH; i++)
        queue.masks[i] = int_splat(-1);
    size_t queued = 0, listed = 0;
    for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT) {
        int first = BLOCK_AT(box.left, y), end = BLOCK_AT(box.right, y);
        for (int block = first; block < end; block += LANES) {
            const int32_t *owners = &visibility->owners[block];
            Mask ours = owned_by(int_load(owners), waiting);
            size_t is_whole = mask_bits(ours & (int_load(owners) == *owners)) == ALL_LANES;
            queue.triangles[queued] = (TriangleName)*owners & OWNER_TRIANGLE;
            queue.blocks[queued] = shared->blocks[listed] = (uint16_t)block;
            queued += is_whole;
            listed += (mask_bits(ours) != 0) - is_whole;
        }
        bool no_room = queued + (size_t)(end - first + LANES - 1) / LANES > QUEUE_LENGTH;
        if (queued && (no_room || y + BLOCK_HEIGHT >= box.bottom)) {
            queue.count = queued;
            shade_queue(canvas, pipeline, &queue);
            queued = 0;
        }
    }
    shared->count = listed;
}

/* A block in which the pipeline has only one triangle needs no mixed queue. In the others, a lane that is someone
 * else's borrows a triangle that is ours, so that it has something to read. */
static void shade_shared_blocks(const Canvas *canvas, const Visibility *visibility, int waiting, const uint16_t *blocks,
                                size_t count)
{
    const Pipeline *pipeline = visibility->waiting[waiting].pipeline;
    Queue plain, mixed;
    size_t plain_count = 0, mixed_count = 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t *owners = &visibility->owners[blocks[i]];
        Mask ours = owned_by(int_load(owners), waiting);
        const int32_t *first = &owners[__builtin_ctz(mask_bits(ours))];
        WideInt triangles = int_select(ours, int_load(owners), int_splat(*first));
        size_t is_plain = mask_bits(triangles == int_splat(*first)) == ALL_LANES;
        queue_put(&plain, plain_count, blocks[i], ours, (TriangleName)*first & OWNER_TRIANGLE);
        queue_put(&mixed, mixed_count, blocks[i], ours, 0);
        int_store(mixed.lane_triangles[mixed_count], triangles & OWNER_TRIANGLE);
        plain_count += is_plain;
        mixed_count += 1 - is_plain;

        bool is_last = i + 1 == count;
        if (plain_count == QUEUE_LENGTH || (is_last && plain_count)) {
            plain.count = plain_count;
            shade_queue(canvas, pipeline, &plain);
            plain_count = 0;
        }
        if (mixed_count == QUEUE_LENGTH || (is_last && mixed_count)) {
            mixed.count = mixed_count;
            shade_mixed_queue(canvas, pipeline, &mixed);
            mixed_count = 0;
        }
    }
}

/* Shades every pixel that has an owner. */
static void visibility_resolve(const Canvas *canvas, Visibility *visibility)
{
    for (int waiting = 0; waiting < visibility->waiting_count; waiting++) {
        SharedBlocks shared;
        shade_whole_blocks(canvas, visibility, waiting, &shared);
        shade_shared_blocks(canvas, visibility, waiting, shared.blocks, shared.count);
    }
    visibility->waiting_count = 0;
}

/* Returns what to add to the names of this pipeline's triangles to make owners of them. */
static int32_t visibility_admit(const Canvas *canvas, Visibility *visibility, const Pipeline *pipeline)
{
    if (visibility->waiting_count == MOST_WAITING)
        visibility_resolve(canvas, visibility);
    if (visibility->waiting_count == 0) {
        UNROLLED
        for (int block = 0; block < TILE_PIXELS; block += LANES)
            int_store(&visibility->owners[block], int_splat(NO_OWNER));
    }
    visibility->waiting[visibility->waiting_count] =
        (Waiting){pipeline, {.left = int_splat(TILE_SIZE), .top = int_splat(TILE_SIZE)}};
    return visibility->waiting_count++ << OWNER_TRIANGLE_BITS;
}

/* Notes where the pipeline last admitted has drawn. */
INLINE void visibility_touch(Visibility *visibility, const WideBox *boxes, Mask lanes)
{
    WideBox *touched = &visibility->waiting[visibility->waiting_count - 1].touched;
    WideInt beyond = ~lanes & TILE_SIZE;
    *touched =
        (WideBox){int_min(touched->left, boxes->left | beyond), int_min(touched->top, boxes->top | beyond),
                  int_max(touched->right, boxes->right & lanes), int_max(touched->bottom, boxes->bottom & lanes)};
}
