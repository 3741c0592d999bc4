/* transform.h: a vertex's way from object space to clip space:  clip = v World View Projection.
 * These are row vectors, so the matrix on the left acts first. Read lighting.h next. */
#pragma once
#include "cpu/vertex/input.h"

/* The products that all of a draw's vertices share. */
typedef struct Transforms {
    D3dMatrix object_to_view;
    D3dMatrix normal_to_view; /* the inverse transpose, which keeps a normal square to a stretched surface */
} Transforms;

static inline Transforms prepare_transforms(const Draw *draw)
{
    D3dMatrix object_to_view = matrix_multiply(&draw->world, &draw->camera->view);
    return (Transforms){object_to_view,
                        draw->layout->normal.count ? matrix_for_normals(&object_to_view) : object_to_view};
}

/* The last weight is not stored: it is what the others leave of 1. */
static inline void blend_weights(const Draw *draw, const Addresses *vertices, Wide weights[MOST_BLEND_MATRICES])
{
    uint8_t count = (uint8_t)draw->skin->weight_count;
    Wide4 stored = read_floats(vertices, (VertexField){draw->layout->weights.offset, count});
    weights[0] = stored.x;
    weights[1] = stored.y;
    weights[2] = stored.z;
    weights[3] = stored.w;
    weights[count] = 1 - (stored.x + stored.y + stored.z);
}

/* Which world matrix goes with weight i. */
static inline WideInt blend_index(const Draw *draw, const Addresses *vertices, int i)
{
    if (!draw->skin->indexed)
        return int_splat(i);
    int byte = draw->layout->blend_indices_are_color && i < 3 ? 2 - i : i;
    WideInt index = read_word(vertices, draw->layout->blend_indices, 0) >> 8 * byte & 255;
    return int_min(index, int_splat(draw->skin->world_count - 1));
}

/* Vertex blending: the sum of weight_i (v World_i). With w = 0 it moves a normal. */
static inline Wide4 blend_matrices(const Draw *draw, const Addresses *vertices, Wide4 v)
{
    Wide weights[MOST_BLEND_MATRICES];
    blend_weights(draw, vertices, weights);
    Wide components[] = {v.x, v.y, v.z, v.w};

    Wide4 sum = {0};
    for (int i = 0; i <= draw->skin->weight_count; i++) {
        WideInt index = blend_index(draw, vertices, i);
        Addresses worlds;
        FOR_EACH_LANE(lane)
            worlds.lanes[lane] = &draw->skin->worlds[index[lane]];
        for (size_t row = 0; row < 4; row++)
            sum = wide4_add(sum, wide4_scale(wide4_gather(&worlds, row * sizeof(Vec4)), components[row] * weights[i]));
    }
    return sum;
}

INLINE Wide4 to_world_space(const Draw *draw, const Addresses *vertices, Wide4 v)
{
    return draw->skin ? blend_matrices(draw, vertices, v) : wide4_transform(v, &draw->world);
}

INLINE Wide4 to_view_space(const Draw *draw, const Transforms *transforms, const Addresses *vertices, Wide4 position)
{
    if (draw->skin)
        return wide4_transform(blend_matrices(draw, vertices, position), &draw->camera->view);
    return wide4_transform(position, &transforms->object_to_view);
}

INLINE Wide3 normal_to_view_space(const Draw *draw, const Transforms *transforms, const Addresses *vertices,
                                  Wide3 normal)
{
    Wide3 N = draw->skin ? wide4_xyz(to_view_space(draw, transforms, vertices, wide4_join(normal, wide_splat(0))))
                         : wide3_transform(normal, &transforms->normal_to_view);
    return draw->lighting->normalize_normals ? wide3_unit(N) : N;
}

/* An XYZRHW vertex is in pixels already. Undoing the viewport and the divide lets it be clipped like any other. */
INLINE Wide4 pixels_to_clip_space(const Draw *draw, Wide4 position)
{
    Viewport viewport = draw->raster->viewport;
    Wide w = wide_select(position.w == 0, wide_splat(1), 1 / position.w);
    Wide x = (position.x - (float)viewport.x) / (0.5f * (float)viewport.width) - 1;
    Wide y = 1 - (position.y - (float)viewport.y) / (0.5f * (float)viewport.height);
    Wide z = draw->raster->clips_depth || draw_fogs_unclipped_depth(draw) ? position.z : wide_saturate(position.z);
    return (Wide4){x * w, y * w, z * w, w};
}

INLINE Wide4 to_clip_space(const Draw *draw, Wide4 position, Wide4 view_position)
{
    if (draw->layout->pretransformed)
        return pixels_to_clip_space(draw, position);
    return wide4_transform(view_position, &draw->camera->projection);
}

/* In pixels. A scaled point shrinks with its distance d:  size * viewport height / sqrt(a + b d + c d^2). */
INLINE Wide point_size(const Draw *draw, const Addresses *vertices, Wide3 view_position)
{
    const PointStyle *style = &draw->raster->points;
    VertexField field = draw->layout->point_size;
    Wide size = field.count ? read_floats(vertices, field).x : wide_splat(style->size);
    if (style->scaled) {
        Wide d = wide3_length(view_position);
        size *= (float)draw->raster->viewport.height / wide_sqrt(style->a + style->b * d + style->c * d * d);
    }
    return wide_clamp(size, wide_splat(style->smallest), wide_splat(style->largest));
}
