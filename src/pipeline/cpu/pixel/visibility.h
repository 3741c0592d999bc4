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

/* The blocks in which one pipeline has pixels. */
typedef struct OwnedBlocks {
    uint16_t whole[TILE_PIXELS / LANES + 1]; /* one triangle fills each of these */
    uint16_t shared[TILE_PIXELS / LANES + 1];
    size_t whole_count, shared_count;
} OwnedBlocks;

INLINE PixelBox enclosing_blocks(const WideBox *boxes)
{
    PixelBox box = lane_box(boxes, 0);
    for (int lane = 1; lane < LANES; lane++)
        box = (PixelBox){LESSER(box.left, boxes->left[lane]), LESSER(box.top, boxes->top[lane]),
                         GREATER(box.right, boxes->right[lane]), GREATER(box.bottom, boxes->bottom[lane])};
    return (PixelBox){box.left & -BLOCK_WIDTH, box.top & -BLOCK_HEIGHT, box.right, box.bottom};
}

static void find_owned_blocks(const Visibility *visibility, int waiting, OwnedBlocks *owned)
{
    PixelBox box = enclosing_blocks(&visibility->waiting[waiting].touched);
    size_t whole = 0, shared = 0;
    for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT)
        for (int block = BLOCK_AT(box.left, y); block < BLOCK_AT(box.right, y); block += LANES) {
            WideInt owners = int_load(&visibility->owners[block]);
            bool any = mask_bits(owned_by(owners, waiting)) != 0;
            bool all_alike = mask_bits(owners == visibility->owners[block]) == (1 << LANES) - 1;
            owned->whole[whole] = owned->shared[shared] = (uint16_t)block;
            whole += any & all_alike;
            shared += any & !all_alike;
        }
    owned->whole_count = whole;
    owned->shared_count = shared;
}

INLINE void put_block(Queue *queue, size_t i, int block, Mask mask, int32_t owner)
{
    queue_put(queue, i, (uint32_t)block, wide_from_int(block_x(block)), wide_from_int(block_y(block)), mask,
              (TriangleName)owner & OWNER_TRIANGLE);
}

/* Takes up to a queue's worth from a list. */
static void shade_whole_blocks(const Canvas *canvas, const Visibility *visibility, int waiting, const uint16_t *blocks,
                               size_t count)
{
    Queue queue;
    queue.count = count = LESSER(count, QUEUE_LENGTH);
    for (size_t i = 0; i < count; i++)
        put_block(&queue, i, blocks[i], int_splat(-1), visibility->owners[blocks[i]]);
    shade_queue(canvas, visibility->waiting[waiting].pipeline, &queue);
}

/* Likewise. A lane that is someone else's borrows a triangle that is ours, so that it has something to read. */
static void shade_shared_blocks(const Canvas *canvas, const Visibility *visibility, int waiting, const uint16_t *blocks,
                                size_t count)
{
    Queue queue;
    queue.count = count = LESSER(count, QUEUE_LENGTH);
    const int32_t *first = &visibility->owners[blocks[0]];
    int32_t borrowed = first[__builtin_ctz(mask_bits(owned_by(int_load(first), waiting)))];
    for (size_t i = 0; i < count; i++) {
        WideInt owners = int_load(&visibility->owners[blocks[i]]);
        Mask ours = owned_by(owners, waiting);
        put_block(&queue, i, blocks[i], ours, borrowed);
        int_store(queue.lane_triangles[i], int_select(ours, owners, int_splat(borrowed)) & OWNER_TRIANGLE);
    }
    shade_mixed_queue(canvas, visibility->waiting[waiting].pipeline, &queue);
}

/* A mip level comes from one triangle's values at all four pixels of a quad, so each triangle takes the block in turn.
 */
static void shade_split_blocks(const Canvas *canvas, const Visibility *visibility, int waiting, const uint16_t *blocks,
                               size_t count)
{
    const Pipeline *pipeline = visibility->waiting[waiting].pipeline;
    Queue queue;
    size_t queued = 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t *owners = &visibility->owners[blocks[i]];
        for (unsigned lanes = mask_bits(owned_by(int_load(owners), waiting)); lanes;) {
            int32_t owner = owners[__builtin_ctz(lanes)];
            Mask mask = int_load(owners) == owner;
            lanes &= ~mask_bits(mask);
            put_block(&queue, queued++, blocks[i], mask, owner);
        }
        if (queued + LANES > QUEUE_LENGTH || i + 1 == count) {
            queue.count = queued;
            shade_queue(canvas, pipeline, &queue);
            queued = 0;
        }
    }
}

/* Shades every pixel that has an owner. */
static void visibility_resolve(const Canvas *canvas, Visibility *visibility)
{
    for (int waiting = 0; waiting < visibility->waiting_count; waiting++) {
        OwnedBlocks owned;
        find_owned_blocks(visibility, waiting, &owned);
        for (size_t i = 0; i < owned.whole_count; i += QUEUE_LENGTH)
            shade_whole_blocks(canvas, visibility, waiting, owned.whole + i, owned.whole_count - i);
        if (visibility->waiting[waiting].pipeline->needs_quads)
            shade_split_blocks(canvas, visibility, waiting, owned.shared, owned.shared_count);
        else
            for (size_t i = 0; i < owned.shared_count; i += QUEUE_LENGTH)
                shade_shared_blocks(canvas, visibility, waiting, owned.shared + i, owned.shared_count - i);
    }
    visibility->waiting_count = 0;
}

/* Returns what to add to the names of this pipeline's triangles to make owners of them. */
static int32_t visibility_admit(const Canvas *canvas, Visibility *visibility, const Pipeline *pipeline)
{
    if (visibility->waiting_count == MOST_WAITING)
        visibility_resolve(canvas, visibility);
    for (int block = 0; block < TILE_PIXELS && visibility->waiting_count == 0; block += LANES)
        int_store(&visibility->owners[block], int_splat(NO_OWNER));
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
