#include "inspect/path.h"

static bool is_direct3d(FramePath path)
{
    return !path.gl && path.notation == NOTATION_DIRECT3D;
}

/* For a path that is not. */
static Conversion conversion_of(FramePath path)
{
    return path.gl ? *gl_conversion(path.gl) : conversion_create((Convention){0}, 0);
}

static Vec3 flipped(Vec3 direction)
{
    return vec4_xyz(conversion_flip(vec4_direction(direction)));
}

static void trace_restated(void *context, const Frame *frame, uint32_t draw, uint32_t first, uint32_t count,
                           TracedVertex *vertices)
{
    cpu_vertex_source.trace(context, frame, draw, first, count, vertices);
    for (TracedVertex *vertex = vertices; vertex < vertices + count; vertex++) {
        vertex->object = conversion_flip(vertex->object);
        vertex->world = conversion_flip(vertex->world);
        vertex->view = conversion_flip(vertex->view);
        vertex->clip.z = conversion_remap(vertex->clip.z, vertex->clip.w);
        vertex->object_normal = flipped(vertex->object_normal);
        vertex->world_normal = flipped(vertex->world_normal);
        vertex->view_normal = flipped(vertex->view_normal);
    }
}

VertexSource path_vertex_source(FramePath path)
{
    if (path.gl)
        return gl_vertex_source(path.gl);
    VertexSource source = cpu_vertex_source;
    source.trace = is_direct3d(path) ? source.trace : trace_restated;
    return source;
}

void path_trace_lights(FramePath path, uint32_t draw, uint32_t vertex, TracedLight lights[MOST_LIGHTS])
{
    if (path.gl)
        gl_trace_lights(path.gl, &path.frame->draws[draw], vertex, lights);
    else
        cpu_trace_lights(path.frame, draw, vertex, lights);
    for (int i = 0; !path.gl && !is_direct3d(path) && i < path.frame->draws[draw].lighting->light_count; i++)
        lights[i].to_light = flipped(lights[i].to_light);
}

Convention path_convention(FramePath path)
{
    const Convention direct3d = {
        .left_handed = true, .row_major = true, .row_vectors = true, .depth_zero_to_one = true};
    return is_direct3d(path) ? direct3d : conversion_of(path).convention;
}

D3dMatrix path_convert(FramePath path, MatrixRole role, const D3dMatrix *matrix)
{
    const Conversion conversion = conversion_of(path);
    return is_direct3d(path) ? *matrix : conversion_for_rows(&conversion, role, matrix);
}

D3dMatrix path_matrix(FramePath path, const Draw *draw, MatrixRole role)
{
    const D3dMatrix *given[MATRIX_ROLE_COUNT] = {&draw->world, &draw->camera->view, &draw->camera->projection};
    return path_convert(path, role, given[role]);
}

Viewport path_viewport(FramePath path, const Draw *draw)
{
    Viewport viewport = draw->raster->viewport;
    if (path_mirrors_target(path, draw))
        viewport.y = draw->pass->target.height - viewport.y - viewport.height;
    return viewport;
}

Vec4 path_light(FramePath path, Vec4 light)
{
    const Conversion conversion = conversion_of(path);
    return is_direct3d(path) ? light : conversion_light(&conversion, light);
}

D3dMatrix path_view_to_clip(FramePath path, const Draw *draw)
{
    const D3dMatrix *projection = &draw->camera->projection;
    const Conversion conversion = conversion_of(path);
    return is_direct3d(path) ? *projection : conversion_view_to_clip(&conversion, projection);
}
