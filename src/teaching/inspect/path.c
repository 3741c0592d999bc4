#include "inspect/path.h"

VertexSource path_vertex_source(FramePath path)
{
    return path.gl ? gl_vertex_source(path.gl) : cpu_vertex_source;
}

void path_trace_lights(FramePath path, uint32_t draw, uint32_t vertex, TracedLight lights[MOST_LIGHTS])
{
    if (path.gl)
        gl_trace_lights(path.gl, &path.frame->draws[draw], vertex, lights);
    else
        cpu_trace_lights(path.frame, draw, vertex, lights);
}

Convention path_convention(FramePath path)
{
    const Convention direct3d = {
        .left_handed = true, .row_major = true, .row_vectors = true, .depth_zero_to_one = true};
    return path.gl ? gl_conversion(path.gl)->convention : direct3d;
}

D3dMatrix path_convert(FramePath path, MatrixRole role, const D3dMatrix *matrix)
{
    return path.gl ? conversion_for_rows(gl_conversion(path.gl), role, matrix) : *matrix;
}

D3dMatrix path_matrix(FramePath path, const Draw *draw, MatrixRole role)
{
    const D3dMatrix *given[MATRIX_ROLE_COUNT] = {&draw->world, &draw->camera->view, &draw->camera->projection};
    return path_convert(path, role, given[role]);
}

Vec4 path_light(FramePath path, Vec4 light)
{
    return path.gl ? conversion_light(gl_conversion(path.gl), light) : light;
}

D3dMatrix path_view_to_clip(FramePath path, const Draw *draw)
{
    const D3dMatrix *projection = &draw->camera->projection;
    return path.gl ? conversion_view_to_clip(gl_conversion(path.gl), projection) : *projection;
}
