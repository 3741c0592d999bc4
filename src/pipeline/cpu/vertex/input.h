/* input.h: reads the fields of several vertices from a program's buffer, and stands in for those that are absent. */
#pragma once
#include "cpu/wide_math.h"
#include "frame/draw.h"

INLINE Addresses find_vertices(const Draw *draw, const uint32_t numbers[LANES])
{
    Addresses vertices;
    const uint8_t *first = draw_vertex_bytes(draw, 0);
    FOR_EACH_LANE(lane)
        vertices.lanes[lane] = first + (size_t)numbers[lane] * draw->vertices.stride;
    return vertices;
}

/* The field's floats, then zeros. */
INLINE Wide4 read_floats(const Addresses *vertices, VertexField field)
{
    if (field.count == 0)
        return (Wide4){0};
    Wide4 v = wide4_gather(vertices, field.offset);
    Wide zero = wide_splat(0);
    return (Wide4){v.x, field.count > 1 ? v.y : zero, field.count > 2 ? v.z : zero, field.count > 3 ? v.w : zero};
}

INLINE WideInt read_word(const Addresses *vertices, VertexField field, uint32_t absent)
{
    return field.count ? (WideInt)wide4_gather(vertices, field.offset).x : int_splat((int32_t)absent);
}

INLINE Wide4 read_diffuse(const VertexLayout *layout, const Addresses *vertices)
{
    return wide4_unpack(read_word(vertices, layout->diffuse, 0xFFFFFFFF));
}

INLINE Wide4 read_specular(const VertexLayout *layout, const Addresses *vertices)
{
    return wide4_unpack(read_word(vertices, layout->specular, 0));
}

INLINE Wide4 read_position(const VertexLayout *layout, const Addresses *vertices)
{
    Wide4 position = wide4_gather(vertices, 0);
    if (!layout->pretransformed)
        position.w = wide_splat(1);
    return position;
}

INLINE Wide3 read_normal(const VertexLayout *layout, const Addresses *vertices)
{
    return wide4_xyz(read_floats(vertices, layout->normal));
}
