/* coordinates.h: a stage's texture coordinates at a vertex: its own, or generated in view space, then transformed. */
#pragma once
#include "cpu/vertex/input.h"

/* The ray I from the eye, mirrored in the surface:  R = I - 2 (I.N) N. */
INLINE Wide3 reflection_vector(Wide3 view_position, Wide3 N)
{
    Wide3 I = wide3_unit(view_position);
    return wide3_sub(I, wide3_scale(N, 2 * wide3_dot(I, N)));
}

/* Where a mirror ball, seen along +z, shows the direction R. */
INLINE Wide3 sphere_map(Wide3 R)
{
    Wide m = 2 * wide3_length(wide3_sub(R, wide3_splat((Vec3){0, 0, 1})));
    return (Wide3){R.x / m + 0.5f, R.y / m + 0.5f, wide_splat(0)};
}

INLINE Wide3 generated_coordinates(CoordinateSource source, Wide3 view_position, Wide3 N)
{
    if (source == COORDINATES_FROM_POSITION)
        return view_position;
    if (source == COORDINATES_FROM_NORMAL)
        return N;
    Wide3 R = reflection_vector(view_position, N);
    return source == COORDINATES_FROM_SPHERE_MAP ? sphere_map(R) : R;
}

/* (s, t, r, q). The 1 follows the last component, so (u, v) becomes (u, v, 1, 0) and row 3 of the matrix scrolls it. */
INLINE Wide4 stage_coordinates(const Draw *draw, const Coordinates *rule, const Addresses *vertices,
                               Wide3 view_position, Wide3 N)
{
    bool own = rule->source == COORDINATES_FROM_VERTEX;
    VertexField field = draw->layout->texture_sets[own ? rule->set : 0];
    Wide zero = wide_splat(0), one = wide_splat(1);
    Wide4 v =
        own ? read_floats(vertices, field) : wide4_join(generated_coordinates(rule->source, view_position, N), zero);

    if (rule->transformed) {
        int count = !own ? 3 : field.count ? field.count : 2;
        v = (Wide4){v.x, count == 1 ? one : v.y, count == 2 ? one : v.z, count == 3 ? one : v.w};
        v = wide4_transform(v, &rule->matrix);
    }
    int kept = rule->kept;
    Wide last = kept == 1 ? v.x : kept == 2 ? v.y : kept == 3 ? v.z : v.w;
    return (Wide4){v.x, kept > 1 ? v.y : zero, kept > 2 ? v.z : zero, rule->projected ? last : one};
}
