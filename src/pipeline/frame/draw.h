/* draw.h: one recorded draw call, and which vertices make each of its primitives. */
#pragma once
#include <string.h>

#include "frame/pass.h"
#include "frame/raster_state.h"
#include "frame/texture_state.h"
#include "frame/vertex_state.h"

typedef enum Topology {
    TOPOLOGY_POINTS = 1,
    TOPOLOGY_LINES,
    TOPOLOGY_LINE_STRIP,
    TOPOLOGY_TRIANGLES,
    TOPOLOGY_TRIANGLE_STRIP,
    TOPOLOGY_TRIANGLE_FAN,
} Topology;

/* Exactly the vertices from the lowest that the draw uses to the highest. They are numbered from 0. */
typedef struct VertexRange {
    Block *block;
    size_t offset; /* of vertex 0, in bytes */
    uint32_t stride, count;
} VertexRange;

typedef struct IndexRange {
    Block *block;    /* NULL if the draw takes its vertices in order */
    size_t offset;   /* of the first index, in bytes */
    uint32_t size;   /* of each: 2 or 4 */
    uint32_t lowest; /* the index that means vertex 0 */
} IndexRange;

/* Already checked: every index and byte is in range. A group of state is shared with other draws until it changes, so
 * equal pointers mean equal state. */
typedef struct Draw {
    Topology topology;
    uint32_t primitive_count; /* at least 1 */
    VertexRange vertices;
    IndexRange indices;
    D3dMatrix world;
    bool is_copy;    /* no draw of the program's: it stands for StretchRect, or for pixels written to a target */
    bool is_counted; /* a query wants to know how many of its fragments pass every test */

    const Pass *pass; /* NULL for the back buffer */
    const VertexLayout *layout;
    const Camera *camera;
    const Skin *skin; /* NULL without vertex blending; the groups below are never NULL */
    const Lighting *lighting;
    const Material *material;
    const Fog *fog;
    const Raster *raster;
    const Texturing *texturing;
    const Output *output;
} Draw;

/* 1, 2 or 3. */
static inline int topology_corner_count(Topology topology)
{
    return topology == TOPOLOGY_POINTS ? 1 : topology < TOPOLOGY_TRIANGLES ? 2 : 3;
}

/* The same kind of primitive, with no corners shared. */
static inline Topology topology_as_list(Topology topology)
{
    return topology == TOPOLOGY_POINTS ? topology : topology < TOPOLOGY_TRIANGLES ? TOPOLOGY_LINES : TOPOLOGY_TRIANGLES;
}

/* How many vertices or indices that many primitives read. */
static inline uint64_t topology_element_count(Topology topology, uint32_t primitive_count)
{
    uint64_t corners = (uint64_t)topology_corner_count(topology);
    bool list = topology == TOPOLOGY_POINTS || topology == TOPOLOGY_LINES || topology == TOPOLOGY_TRIANGLES;
    return list ? corners * primitive_count : primitive_count + corners - 1;
}

/* Which of those is a primitive's corner. Corner 0 gives flat shading its colour, and a strip keeps one winding. */
static inline uint32_t topology_element(Topology topology, uint32_t primitive, uint32_t corner)
{
    switch (topology) {
    case TOPOLOGY_TRIANGLES:
        return 3 * primitive + corner;
    case TOPOLOGY_LINES:
        return 2 * primitive + corner;
    case TOPOLOGY_TRIANGLE_STRIP:
        return primitive + (primitive % 2 && corner ? 3 - corner : corner);
    case TOPOLOGY_TRIANGLE_FAN:
        return corner == 2 ? 0 : primitive + corner + 1;
    default:
        return primitive + corner;
    }
}

/* The number of the vertex that an element names. */
static inline uint32_t indices_vertex(const IndexRange *indices, uint32_t element)
{
    if (!indices->block)
        return element;
    const uint8_t *bytes = indices->block->bytes + indices->offset + (size_t)element * indices->size;
    if (indices->size == 2) {
        uint16_t index;
        memcpy(&index, bytes, sizeof index);
        return index - indices->lowest;
    }
    uint32_t index;
    memcpy(&index, bytes, sizeof index);
    return index - indices->lowest;
}

static inline uint32_t draw_corner_vertex(const Draw *draw, uint32_t primitive, int corner)
{
    return indices_vertex(&draw->indices, topology_element(draw->topology, primitive, (uint32_t)corner));
}

/* Then depths outside 0..1 matter. In any other draw that ignores near and far they are clamped. */
static inline bool draw_fogs_unclipped_depth(const Draw *draw)
{
    return !draw->raster->clips_depth && draw->fog->source == FOG_PIXEL_Z;
}

static inline const uint8_t *draw_vertex_bytes(const Draw *draw, uint32_t vertex)
{
    return draw->vertices.block->bytes + draw->vertices.offset + (size_t)vertex * draw->vertices.stride;
}
