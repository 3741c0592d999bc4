/* spans.h: between which blocks a large triangle lies, in each row of blocks. This is tuning, for walk.h. The answer
 * may be too generous, because the exact test still decides. */
#pragma once
#include "cpu/pixel/blocks.h"

enum { BLOCK_ROWS = TILE_SIZE / BLOCK_HEIGHT };

/* Where an edge crosses row y:  x = at_y_0 + per_y y. */
typedef struct Side {
    Wide at_y_0, per_y;
} Side;

/* E(x, y) = 0, solved for x, and moved outwards by more than rounding can move it. */
INLINE Side solve_edge(const WideEdge *edge)
{
    Wide per_a = -1 / wide_from_int(edge->a);
    Side side = {wide_from_int(edge->c) * per_a, wide_from_int(edge->b) * per_a};
    Wide slack = (wide_abs(side.at_y_0) + wide_abs(side.per_y) * (float)TILE_SIZE) * 0x1p-21f + 0x1p-12f;
    side.at_y_0 += wide_select(edge->a > 0, -slack, slack);
    return side;
}

INLINE Side side_select(Mask mask, Side yes, Side no)
{
    return (Side){wide_select(mask, yes.at_y_0, no.at_y_0), wide_select(mask, yes.per_y, no.per_y)};
}

/* A triangle has one or two edges on its left, where a > 0, and likewise on its right. A single one is listed twice. */
typedef struct Sides {
    Side left[2], right[2];
} Sides;

static void find_sides(const WideEdge edges[3], Sides *sides)
{
    Side solved[] = {solve_edge(&edges[0]), solve_edge(&edges[1]), solve_edge(&edges[2])};
    UNROLLED
    for (int i = 0; i < 2; i++) {
        int first = 2 * i, last = 2 - first;
        sides->left[i] =
            side_select(edges[first].a > 0, solved[first], side_select(edges[1].a > 0, solved[1], solved[last]));
        sides->right[i] =
            side_select(edges[first].a < 0, solved[first], side_select(edges[1].a < 0, solved[1], solved[last]));
    }
}

/* A slanting triangle crosses the tile in only some rows of its box: those in which each edge has the tile's nearer
 * side inside it. */
static void trim_rows(const WideEdge edges[3], WideBox *boxes)
{
    UNROLLED
    for (int k = 0; k < 3; k++) {
        WideInt at_y_0 = edges[k].c + int_max(edges[k].a, int_splat(0)) * (TILE_SIZE - 1);
        Wide crossing = wide_from_int(at_y_0) / wide_from_int(-edges[k].b);
        WideInt y = wide_round(wide_clamp(crossing, wide_splat(-1), wide_splat(TILE_SIZE)));
        boxes->top = int_max(boxes->top, y & (edges[k].b > 0) & -BLOCK_HEIGHT);
        boxes->bottom = int_select(edges[k].b < 0, int_min(boxes->bottom, y + 1), boxes->bottom);
    }
}

INLINE Wide side_at(const Side *side, int lane, Wide y)
{
    return wide_multiply_add(wide_splat(side->per_y[lane]), y, wide_splat(side->at_y_0[lane]));
}

/* Pixels left .. right - 1. An empty span is turned inside out. */
typedef struct Span {
    WideInt left, right;
} Span;

/* One triangle, in several rows of pixels. */
INLINE Span span_between(const Sides *sides, int lane, Wide y, PixelBox box)
{
    Wide left = wide_max(side_at(&sides->left[0], lane, y), side_at(&sides->left[1], lane, y));
    Wide right = wide_min(side_at(&sides->right[0], lane, y), side_at(&sides->right[1], lane, y));
    Wide low = wide_splat((float)box.left - 0.25f), high = wide_splat((float)box.right - 0.25f);
    Span span = {wide_round(wide_clamp(left, low, high) + 0.5f), wide_round(wide_clamp(right, low, high) + 0.5f)};
    Mask any = span.left < span.right;
    return (Span){span.left | (~any & TILE_SIZE), span.right & any};
}

/* For each row of blocks: the blocks to try, and the edge functions at the first of them. */
typedef struct Spans {
    uint32_t first[BLOCK_ROWS], end[BLOCK_ROWS];
    int32_t edges[3][BLOCK_ROWS];
    uint32_t rows; /* a bit for each that is not empty */
} Spans;

INLINE void find_spans(const WideEdge edges[3], const Sides *sides, int lane, PixelBox box, Spans *restrict spans)
{
    uint32_t rows = 0;
    WideInt y = box.top + lane_numbers() * BLOCK_HEIGHT;
    for (int row = 0; box.top + row * BLOCK_HEIGHT < box.bottom; row += LANES, y += LANES * BLOCK_HEIGHT) {
        Span upper = span_between(sides, lane, wide_from_int(y), box);
        Span lower = span_between(sides, lane, wide_from_int(y) + 1, box);
        WideInt left = int_min(upper.left, lower.left) & -BLOCK_WIDTH, right = int_max(upper.right, lower.right);

        rows |= mask_bits((right > 0) & (y < box.bottom)) << row;
        int_store(&spans->first[row], BLOCK_AT(left, y));
        int_store(&spans->end[row], BLOCK_AT(right, y));
        UNROLLED
        for (int k = 0; k < 3; k++)
            int_store(&spans->edges[k][row], edges[k].a[lane] * left + edges[k].b[lane] * y + edges[k].c[lane]);
    }
    spans->rows = rows;
}
