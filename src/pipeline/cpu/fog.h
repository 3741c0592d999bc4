/* fog.h: how much of a colour survives the air. A factor of 1 is clear, and 0 is nothing but fog. */
#pragma once
#include "cpu/wide_math.h"
#include "frame/vertex_state.h"

/* Linear: (end - d) / (end - start).  Exp: e^-(density d).  Exp2: e^-(density d)^2. */
INLINE Wide fog_factor(const Fog *fog, Wide d)
{
    if (fog->curve == FOG_LINEAR)
        return wide_saturate((fog->end - d) / (fog->end - fog->start));

    const float log2_e = 1.44269504f;
    Wide thickness = fog->density * d;
    if (fog->curve == FOG_EXP2)
        thickness *= thickness;
    return wide_saturate(wide_exp2(-log2_e * thickness));
}

/* Depth is cheaper than range, but lets an object slip out of the fog when the camera turns. */
INLINE Wide fog_distance(const Fog *fog, Wide3 view_position)
{
    if (fog->source == FOG_VERTEX_RANGE)
        return wide3_length(view_position);
    return fog->source == FOG_VERTEX_DEPTH ? wide_abs(view_position.z) : wide_splat(0);
}

/* It is the factor, not the distance, that is then interpolated across the triangle. */
INLINE Wide vertex_fog(const Fog *fog, Wide3 view_position, Wide specular_alpha)
{
    if (fog->source == FOG_SPECULAR_ALPHA)
        return specular_alpha;
    if (fog->source != FOG_VERTEX_DEPTH && fog->source != FOG_VERTEX_RANGE)
        return wide_splat(1);
    if (fog->curve == FOG_LINEAR && fog->start == fog->end)
        return wide_splat(0);
    return fog_factor(fog, fog_distance(fog, view_position));
}
