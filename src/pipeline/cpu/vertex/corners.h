/* corners.h: which vertices a piece of a draw uses, so that each is transformed once however many primitives share it.
 */
#pragma once
#include "cpu/wave.h"
#include "cpu/wide.h"

enum { LANE_SLACK = 8, PIECE_CORNERS = 3 * JOB_PRIMITIVES, WIDEST_SPREAD = 1 << 20 };

/* Both lists are padded, so that a Wide may run past their ends. */
typedef struct Corners {
    uint32_t corners[PIECE_CORNERS + 3 * LANE_SLACK]; /* of each primitive in turn, as places in `vertices` */
    uint32_t vertices[PIECE_CORNERS + LANE_SLACK];    /* the draw's own numbers for them */
    uint32_t vertex_count;
    uint8_t used[WIDEST_SPREAD];    /* by distance from the lowest vertex; all zero between pieces */
    uint16_t places[WIDEST_SPREAD]; /* likewise */
} Corners;

/* The corners of a list are its indices, in order. With `size` constant, the compiler makes this loop wide. */
static inline __attribute__((always_inline)) void read_list(IndexRange indices, uint32_t size, uint32_t first,
                                                            uint32_t count, uint32_t *restrict corners)
{
    indices.size = size;
    indices.offset += (size_t)first * size;
    for (uint32_t i = 0; i < count; i++)
        corners[i] = indices_vertex(&indices, indices.block ? i : first + i);
}

static inline void read_corners(const Draw *draw, const Piece *piece, uint32_t *restrict corners)
{
    uint32_t corner_count = (uint32_t)topology_corner_count(draw->topology);
    if (draw->topology == TOPOLOGY_TRIANGLES && draw->indices.block && draw->indices.size == 2)
        read_list(draw->indices, 2, 3 * piece->first_primitive, 3 * piece->primitive_count, corners);
    else if (draw->topology == TOPOLOGY_TRIANGLES)
        read_list(draw->indices, 4, 3 * piece->first_primitive, 3 * piece->primitive_count, corners);
    else
        for (uint32_t i = 0; i < piece->primitive_count; i++)
            for (uint32_t k = 0; k < corner_count; k++)
                *corners++ = draw_corner_vertex(draw, piece->first_primitive + i, (int)k);
}

/* Below, the corners count from the lowest vertex. A piece that uses most of a run of vertices takes them all. */
static inline void list_run(Corners *list, uint32_t lowest, uint32_t spread)
{
    list->vertex_count = spread;
    for (uint32_t i = 0; i < spread; i++)
        list->vertices[i] = lowest + i;
}

/* One that picks from a longer run ticks off those that it uses. */
static inline void list_used(Corners *list, size_t count, uint32_t lowest, uint32_t spread)
{
    for (size_t first = 0; first < count; first += LANES) {
        uint32_t some[LANES]; /* all read before any is written, which the processor does faster */
        FOR_EACH_LANE(lane)
            some[lane] = list->corners[first + (size_t)lane];
        FOR_EACH_LANE(lane)
            list->used[some[lane]] = UINT8_MAX;
    }

    size_t listed = 0;
    for (uint32_t first = 0; first < spread; first += sizeof(WideInt)) {
        for (uint32_t ticks = bytes_that_are_set(&list->used[first]); ticks; ticks &= ticks - 1) {
            uint32_t i = first + (uint32_t)__builtin_ctz(ticks);
            list->places[i] = (uint16_t)listed;
            list->vertices[listed++] = lowest + i;
        }
        int_store(&list->used[first], int_splat(0));
    }
    list->vertex_count = (uint32_t)listed;
    for (size_t first = 0; first < count; first += LANES) {
        uint32_t places[LANES];
        FOR_EACH_LANE(lane)
            places[lane] = list->places[list->corners[first + (size_t)lane]];
        FOR_EACH_LANE(lane)
            list->corners[first + (size_t)lane] = places[lane];
    }
}

/* And one whose vertices lie all over a huge buffer gives up sharing them. */
static inline void list_each(Corners *list, uint32_t count, uint32_t lowest)
{
    list->vertex_count = count;
    for (uint32_t i = 0; i < count; i++) {
        list->vertices[i] = lowest + list->corners[i];
        list->corners[i] = i;
    }
}

static inline void list_corners(Corners *list, const Draw *draw, const Piece *piece)
{
    uint32_t count = piece->primitive_count * (uint32_t)topology_corner_count(draw->topology);
    read_corners(draw, piece, list->corners);
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        lowest = LESSER(lowest, list->corners[i]);
        highest = GREATER(highest, list->corners[i]);
    }
    for (uint32_t i = 0; i < count; i++)
        list->corners[i] -= lowest;
    memset(list->corners + count, 0, 3 * LANE_SLACK * sizeof *list->corners);

    uint32_t spread = highest - lowest + 1;
    if (spread <= count)
        list_run(list, lowest, spread);
    else if (spread <= WIDEST_SPREAD)
        list_used(list, count, lowest, spread);
    else
        list_each(list, count, lowest);
    for (uint32_t i = 0; i < LANE_SLACK; i++)
        list->vertices[list->vertex_count + i] = lowest;
}
