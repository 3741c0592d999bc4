/* vertex.h: the vertex unit, in two halves. Placing a vertex is enough to cull its triangles, so only the vertices of
 * those that remain need to be shaded. */
#pragma once
#include "cpu/fog.h"
#include "cpu/vertex/coordinates.h"
#include "cpu/vertex/lighting.h"
#include "cpu/vertex/transform.h"

typedef struct VertexUnit {
    const Draw *draw;
    Transforms transforms;
    ViewLight lights[MOST_LIGHTS];
} VertexUnit;

/* `unit` is all zero, or was last used for another draw of the same Frame. */
static inline void vertex_unit_begin(VertexUnit *unit, const Draw *draw)
{
    const Draw *last = unit->draw;
    if (!last || last->lighting != draw->lighting || last->camera != draw->camera)
        prepare_lights(draw, unit->lights);
    if (last != draw)
        unit->transforms = prepare_transforms(draw);
    unit->draw = draw;
}

typedef struct Placement {
    Wide4 object, view, clip;
} Placement;

INLINE Placement place_vertices(const VertexUnit *unit, const Addresses *vertices)
{
    Wide4 object = read_position(unit->draw->layout, vertices);
    Wide4 view = to_view_space(unit->draw, &unit->transforms, vertices, object);
    return (Placement){object, view, to_clip_space(unit->draw, object, view)};
}

/* The user's planes are in world space. A negative distance is outside. */
INLINE void measure_clip_distances(const Draw *draw, const Addresses *vertices, Wide4 object,
                                   Wide distances[MOST_CLIP_PLANES])
{
    Wide4 world = to_world_space(draw, vertices, object);
    for (int i = 0; i < draw->raster->clip_plane_count; i++)
        distances[i] = wide4_dot(world, draw->raster->clip_planes[i]);
}

typedef struct Shading {
    Wide3 view_position, N;
    VertexColors colors;
    Wide fog;
} Shading;

/* Unless `lit`, the colours are the vertices' own. */
INLINE Shading shade_vertices(const VertexUnit *unit, const Addresses *vertices, bool lit)
{
    const Draw *draw = unit->draw;
    Wide3 view_position = wide4_xyz(place_vertices(unit, vertices).view);
    Wide3 N = normal_to_view_space(draw, &unit->transforms, vertices, read_normal(draw->layout, vertices));

    VertexColors colors = {read_diffuse(draw->layout, vertices), read_specular(draw->layout, vertices)};
    if (lit)
        colors = light_vertex(draw, unit->lights, view_position, N, colors);
    return (Shading){view_position, N, colors, vertex_fog(draw->fog, view_position, colors.specular.w)};
}
