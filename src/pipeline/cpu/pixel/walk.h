/* walk.h: finds the blocks that a triangle may cover, and hands each to coverage.h. This is tuning: to try every block
 * of the bounding box would give the same picture. */
#pragma once
#include "cpu/pixel/coverage.h"

/* LANES triangles that were set up together. */
typedef struct Batch {
    Outlines outlines;
    const Triangle *triangles;
    int32_t first_owner;
} Batch;

INLINE int32_t lane_owner(const Batch *batch, int lane)
{
    return batch->first_owner + lane * (int32_t)sizeof(Triangle);
}

INLINE WideInt edge_at(const WideEdge *edge, int lane, WideInt x, WideInt y)
{
    return edge->a[lane] * x + edge->b[lane] * y + edge->c[lane];
}

/* For each row of blocks: the blocks between which the triangle must lie, and the edge functions at the first of them.
 */
typedef struct Spans {
    int32_t first[TILE_SIZE / BLOCK_HEIGHT], end[TILE_SIZE / BLOCK_HEIGHT], edges[3][TILE_SIZE / BLOCK_HEIGHT];
    float x[TILE_SIZE / BLOCK_HEIGHT], y[TILE_SIZE / BLOCK_HEIGHT];
    uint32_t rows; /* a bit for each that is not empty */
} Spans;

typedef struct Span {
    WideInt left, right;
} Span;

/* For the first argument of wide_min and wide_max. A float with all its bits set is NaN, which they pass over. */
INLINE Wide ignored_where(Mask mask, Wide x)
{
    return (Wide)((WideInt)x | mask);
}

/* In each of several rows of pixels, an edge with a > 0 wants x >= -E(0, y) / a, and one with a < 0 wants x to be no
 * more. A little is added for rounding, because the exact test still decides. An empty span is turned inside out. */
INLINE Span solve_edges(const WideEdge edges[3], int lane, const WideInt at_x_0[3], PixelBox box)
{
    Wide left = wide_splat((float)box.left), right = wide_splat((float)(box.right - 1));
    UNROLLED
    for (int k = 0; k < 3; k++) {
        Wide x = wide_from_int(at_x_0[k]) * (-1 / (float)edges[k].a[lane]);
        WideInt a = int_splat(edges[k].a[lane]);
        left = wide_max(ignored_where(a <= 0, x), left);
        right = wide_min(ignored_where(a >= 0, x), right);
    }
    Span span = {wide_round(wide_min(left, wide_splat(TILE_SIZE)) + 0.499f),
                 wide_round(wide_max(right, wide_splat(-1)) + 0.501f)};
    Mask empty = span.left >= span.right;
    return (Span){span.left | (empty & TILE_SIZE), span.right & ~empty};
}

INLINE void find_spans(const WideEdge edges[3], int lane, PixelBox box, Spans *spans)
{
    spans->rows = 0;
    for (int row = 0; box.top + row * BLOCK_HEIGHT < box.bottom; row += LANES) {
        WideInt y = box.top + (row + lane_numbers()) * BLOCK_HEIGHT, upper_edges[3], lower_edges[3];
        UNROLLED
        for (int k = 0; k < 3; k++) {
            upper_edges[k] = edges[k].b[lane] * y + edges[k].c[lane];
            lower_edges[k] = upper_edges[k] + edges[k].b[lane];
        }
        Span upper = solve_edges(edges, lane, upper_edges, box);
        Span lower = solve_edges(edges, lane, lower_edges, box);
        WideInt left = int_min(upper.left, lower.left) & -BLOCK_WIDTH, right = int_max(upper.right, lower.right);

        spans->rows |= mask_bits((left < right) & (y < box.bottom)) << row;
        int_store(&spans->first[row], BLOCK_AT(left, y));
        int_store(&spans->end[row], BLOCK_AT(right, y));
        int_store(&spans->x[row], (WideInt)wide_from_int(left));
        int_store(&spans->y[row], (WideInt)wide_from_int(y));
        UNROLLED
        for (int k = 0; k < 3; k++)
            int_store(&spans->edges[k][row], upper_edges[k] + edges[k].a[lane] * left);
    }
}

/* A large triangle goes row by row, and an edge function just grows by a from one pixel to the next. */
INLINE void cover_large_triangle(const Coverage *coverage, const Batch *batch, int lane, PixelBox box)
{
    const WideEdge *edges = batch->outlines.edges;

    Spans spans;
    find_spans(edges, lane, box, &spans);
    WideInt within_block[3], step[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        within_block[k] = edges[k].a[lane] * lane_x() + edges[k].b[lane] * lane_y();
        step[k] = int_splat(edges[k].a[lane] * BLOCK_WIDTH);
    }
    Wide4 plane = plane_splat(&batch->triangles[lane].planes[SCALED_DEPTH]);
    int32_t owner = lane_owner(batch, lane);

    for (uint32_t rows = spans.rows; rows; rows &= rows - 1) {
        int row = __builtin_ctz(rows);
        WideInt e0 = spans.edges[0][row] + within_block[0];
        WideInt e1 = spans.edges[1][row] + within_block[1];
        WideInt e2 = spans.edges[2][row] + within_block[2];
        Wide x = spans.x[row] + wide_from_int(lane_x()), y = spans.y[row] + wide_from_int(lane_y());
        for (int block = spans.first[row], end = spans.end[row]; block < end; block += LANES) {
            cover_block(coverage,
                        (Visit){owner, (uint32_t)block, x, y, depth_at(plane, x, y), inside_all_edges(e0, e1, e2)});
            e0 += step[0];
            e1 += step[1];
            e2 += step[2];
            x += (float)BLOCK_WIDTH;
        }
    }
}

/* Small triangles list all the blocks of their boxes, and one loop visits them. A loop for each triangle would end at
 * a point that the processor cannot predict. */
typedef struct BlockList {
    int32_t x[LANES * LANES], y[LANES * LANES], lanes[LANES * LANES];
    int count;
} BlockList;

/* The box is one or two blocks wide, and has at most LANES of them. */
INLINE void list_blocks(BlockList *list, int lane, int left, int top, bool two_wide, int count)
{
    static const WideInt columns[2] = {{0}, EACH_QUAD(0, BLOCK_WIDTH, 0, BLOCK_WIDTH, 0)};
    static const WideInt rows[2] = {EACH_QUAD(0, 2, 4, 6, 8), EACH_QUAD(0, 0, 2, 2, 4)};
    int_store(&list->x[list->count], left + columns[two_wide]);
    int_store(&list->y[list->count], top + rows[two_wide]);
    int_store(&list->lanes[list->count], int_splat(lane));
    list->count += count;
}

/* The three a's add up to 0, and so do the b's, so the edge functions have the same sum everywhere. It may wrap. */
INLINE WideInt third_edge(uint32_t sum, WideInt e0, WideInt e1)
{
    return (WideInt)(sum - (WideBits)e0 - (WideBits)e1);
}

INLINE void cover_listed_blocks(const Coverage *coverage, const Batch *batch, const BlockList *list)
{
    const WideEdge *edges = batch->outlines.edges;
    WideBits edge_sums = (WideBits)edges[0].c + (WideBits)edges[1].c + (WideBits)edges[2].c;
    for (int i = 0; i < list->count; i++) {
        int lane = list->lanes[i];
        WideInt x = lane_x() + list->x[i], y = lane_y() + list->y[i];
        Wide depth =
            depth_at(plane_splat(&batch->triangles[lane].planes[SCALED_DEPTH]), wide_from_int(x), wide_from_int(y));
        WideInt e0 = edge_at(&edges[0], lane, x, y), e1 = edge_at(&edges[1], lane, x, y);
        WideInt e2 = third_edge(edge_sums[lane], e0, e1);
        cover_block(coverage, (Visit){lane_owner(batch, lane), (uint32_t)BLOCK_AT(list->x[i], list->y[i]),
                                      wide_from_int(x), wide_from_int(y), depth, inside_all_edges(e0, e1, e2)});
    }
}

/* Lanes first .. end - 1, in order. */
INLINE void cover_triangles(const Coverage *coverage, const Batch *batch, int first, int end)
{
    WideBox boxes = boxes_within(batch->outlines.box, coverage->bounds);
    boxes.left &= -BLOCK_WIDTH;
    boxes.top &= -BLOCK_HEIGHT;
    Mask two_wide = boxes.right - boxes.left > BLOCK_WIDTH;
    WideInt rows = (boxes.bottom - boxes.top + 1) >> 1, count = rows + (rows & two_wide);
    unsigned large = mask_bits((boxes.right - boxes.left > 2 * BLOCK_WIDTH) | (count > LANES)) | ~0u << end;

    for (int lane = first; lane < end;) {
        BlockList list;
        list.count = 0;
        for (; !(large >> lane & 1); lane++)
            list_blocks(&list, lane, boxes.left[lane], boxes.top[lane], two_wide[lane], count[lane]);
        cover_listed_blocks(coverage, batch, &list);
        for (; lane < end && large >> lane & 1; lane++)
            cover_large_triangle(coverage, batch, lane, lane_box(&boxes, lane));
    }
}
