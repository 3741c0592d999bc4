/* walk.h: finds the blocks that a triangle may cover, and hands each to coverage.h. This is tuning: to try every block
 * of the bounding box would give the same picture. */
#pragma once
#include "cpu/pixel/coverage.h"
#include "cpu/pixel/spans.h"

/* LANES triangles that were set up together. */
typedef struct Batch {
    Outlines outlines;
    int32_t first_owner;
} Batch;

INLINE Wide4 lane_depth_plane(const Batch *batch, size_t lane)
{
    const Wide4 *planes = &batch->outlines.depth;
    return wide4_splat((Vec4){planes->x[lane], planes->y[lane], planes->z[lane], planes->w[lane]});
}

/* A large triangle goes row by row, and an edge function just grows by a from one pixel to the next. */
INLINE void cover_large_triangle(const Coverage *coverage, const Batch *batch, const Sides *sides, int lane,
                                 PixelBox box)
{
    const WideEdge *edges = batch->outlines.edges;
    Spans spans;
    find_spans(edges, sides, lane, box, &spans);
    WideInt within_block[3], step[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        within_block[k] = edges[k].a[lane] * lane_x() + edges[k].b[lane] * lane_y();
        step[k] = int_splat(edges[k].a[lane]) * BLOCK_WIDTH;
    }
    Wide4 plane = lane_depth_plane(batch, (size_t)lane);
    int32_t owner = batch->first_owner + lane * (int32_t)sizeof(Triangle);

    for (uint32_t rows = spans.rows; rows; rows &= rows - 1) {
        int row = __builtin_ctz(rows);
        WideInt e0 = spans.edges[0][row] + within_block[0];
        WideInt e1 = spans.edges[1][row] + within_block[1];
        WideInt e2 = spans.edges[2][row] + within_block[2];
        size_t block = spans.first[row], end = spans.end[row];
        Wide x = block_x(block), y = block_y(block);
        do {
            cover_block(coverage, (Visit){owner, block, depth_at(plane, x, y), inside_all_edges(e0, e1, e2)});
            e0 += step[0];
            e1 += step[1];
            e2 += step[2];
            x += (float)BLOCK_WIDTH;
            block += LANES;
        } while (block < end);
    }
}

/* Small triangles go all together, one in each lane, each through the blocks of its own box. A loop for each triangle
 * would end at a point that the processor cannot predict. */
enum { SMALL_BOX = 16 /* blocks */, LANES_IN_WORD = 64 / SMALL_BOX };

typedef struct SmallBlocks {
    WideInt blocks[SMALL_BOX], pixels[SMALL_BOX]; /* the latter has a bit for each pixel that is covered */
    WideInt owners;
    uint64_t touched[LANES / LANES_IN_WORD]; /* SMALL_BOX bits for each lane: which of its `pixels` are not 0 */
} SmallBlocks;

/* `first` has the edge functions at each block's first pixel. */
INLINE WideInt covered_pixels(const WideEdge edges[3], const WideInt first[3])
{
    WideInt pixels = {0}, e[] = {first[0], first[1], first[2]};
    UNROLLED
    for (int x = 0; x < BLOCK_WIDTH; x++) {
        Mask upper = inside_all_edges(e[0], e[1], e[2]);
        Mask lower = inside_all_edges(e[0] + edges[0].b, e[1] + edges[1].b, e[2] + edges[2].b);
        pixels = int_select_by_sign(~upper, pixels, pixels | int_splat(1 << tile_pixel_index(x, 0)));
        pixels = int_select_by_sign(~lower, pixels, pixels | int_splat(1 << tile_pixel_index(x, 1)));
        UNROLLED
        for (int k = 0; k < 3; k++)
            e[k] += edges[k].a;
    }
    return pixels;
}

static void find_small_blocks(const Batch *batch, const WideBox *boxes, Mask is_small, SmallBlocks *restrict found)
{
    const WideEdge *edges = batch->outlines.edges;
    WideInt left = boxes->left & is_small, x = left, y = boxes->top & is_small, bottom = boxes->bottom & is_small,
            touched = {0};
    for (int i = 0; mask_bits(y < bottom); i++) {
        WideInt e[3];
        UNROLLED
        for (int k = 0; k < 3; k++)
            e[k] = edges[k].a * x + edges[k].b * y + edges[k].c;
        found->blocks[i] = BLOCK_AT(x, y);
        found->pixels[i] = covered_pixels(edges, e);
        touched |= (found->pixels[i] > 0) & (y < bottom) & int_splat(1 << i);

        x += BLOCK_WIDTH;
        Mask row_goes_on = x < boxes->right;
        x = int_select(row_goes_on, x, left);
        y += ~row_goes_on & BLOCK_HEIGHT;
    }
    found->owners = batch->first_owner + lane_numbers() * (int32_t)sizeof(Triangle);
    memset(found->touched, 0, sizeof found->touched);
    FOR_EACH_LANE(lane)
        found->touched[lane / LANES_IN_WORD] |= (uint64_t)(uint32_t)touched[lane] << lane % LANES_IN_WORD * SMALL_BOX;
}

/* `chosen` has some bits of the word of `touched` that starts at `first_lane`. */
INLINE void cover_small_blocks(const Coverage *coverage, const Batch *batch, const SmallBlocks *found,
                               size_t first_lane, uint64_t chosen)
{
    for (; chosen; chosen &= chosen - 1) {
        size_t bit = (size_t)__builtin_ctzll(chosen), lane = first_lane + bit / SMALL_BOX, i = bit % SMALL_BOX;
        size_t block = (uint32_t)found->blocks[i][lane];
        Wide depth = depth_at(lane_depth_plane(batch, lane), block_x(block), block_y(block));
        cover_block(coverage, (Visit){found->owners[lane], block, depth, signs_from_bits(found->pixels[i][lane])});
    }
}

/* Lanes first .. end - 1, in order: before each large triangle come the blocks of the small ones that precede it. */
INLINE void cover_triangles(const Coverage *coverage, const Batch *batch, int first, int end)
{
    WideBox boxes = boxes_within(batch->outlines.box, coverage->bounds);
    boxes.left &= -BLOCK_WIDTH;
    boxes.top &= -BLOCK_HEIGHT;
    WideInt columns = (boxes.right - boxes.left + BLOCK_WIDTH - 1) >> __builtin_ctz(BLOCK_WIDTH);
    WideInt rows = (boxes.bottom - boxes.top + 1) >> 1;
    Mask wanted = (lane_numbers() >= first) & (lane_numbers() < end) & (columns > 0) & (rows > 0);
    Mask large = wanted & (columns * rows > SMALL_BOX);

    SmallBlocks found;
    find_small_blocks(batch, &boxes, wanted & ~large, &found);
    Sides sides;
    unsigned large_lanes = mask_bits(large);
    if (large_lanes) {
        find_sides(batch->outlines.edges, &sides);
        trim_rows(batch->outlines.edges, &boxes);
    }
    for (size_t word = 0; word < LANES / LANES_IN_WORD; word++, large_lanes >>= LANES_IN_WORD) {
        size_t first_lane = word * LANES_IN_WORD;
        uint64_t waiting = found.touched[word];
        for (unsigned to_come = large_lanes % (1 << LANES_IN_WORD);; to_come &= to_come - 1) {
            int next = __builtin_ctz(to_come | 1 << LANES_IN_WORD), lane = (int)first_lane + next;
            uint64_t earlier = to_come ? waiting & ~(UINT64_MAX << SMALL_BOX * next) : waiting;
            cover_small_blocks(coverage, batch, &found, first_lane, earlier);
            waiting -= earlier;
            if (!to_come)
                break;
            cover_large_triangle(coverage, batch, &sides, lane, lane_box(&boxes, lane));
        }
    }
}
