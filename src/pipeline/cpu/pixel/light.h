/* light.h: Phong shading. The corners bring their positions and normals, not lit colours, and each pixel runs
 * vertex/lighting.h on its own mix of them. So a highlight can lie in the middle of a triangle. */
#pragma once
#include "cpu/pixel/interpolate.h"
#include "cpu/vertex/lighting.h"

typedef struct Surface {
    Wide3 view_position, N;
} Surface;

/* A mix of unit normals is shorter than 1, so it is normalized again. */
INLINE Surface interpolate_surface(const RecordFormat *format, Fragments fragments, const Weights *weights)
{
    return (Surface){wide4_xyz(interpolate(fragments, weights, format->view_position)),
                     wide3_unit(wide4_xyz(interpolate(fragments, weights, format->normal)))};
}

typedef struct LitPixels {
    WideColor diffuse, specular;
} LitPixels;

/* `weights` and `lit` have an element for each block of the queue. */
INLINE void light_pixels(const Pipeline *pipeline, Fragments fragments, const Weights *weights, LitPixels *lit)
{
    ViewLight lights[MOST_LIGHTS];
    prepare_lights(pipeline->draw, lights);
    for (size_t i = 0; i < fragments.queue->count; i++) {
        fragments.index = i;
        Surface surface = interpolate_surface(&pipeline->format, fragments, &weights[i]);
        VertexColors own = {color_to_floats(interpolate_color(fragments, &weights[i], DIFFUSE_SLOT)),
                            color_to_floats(interpolate_color(fragments, &weights[i], SPECULAR_SLOT))};
        VertexColors colors = light_vertex(pipeline->draw, lights, surface.view_position, surface.N, own);
        lit[i] = (LitPixels){color_from_floats(colors.diffuse), color_from_floats(colors.specular)};
    }
}
