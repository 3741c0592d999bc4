#include "inspect/trace.h"

static void set_place(VertexTrace *trace, Space space, bool reaches, Vec4 place)
{
    trace->reaches[space] = reaches;
    if (reaches)
        memcpy(trace->places[space], &place, sizeof(float) * (size_t)trace_component_count(space));
}

VertexTrace trace_vertex(FramePath path, uint32_t draw_index, uint32_t vertex)
{
    const Draw *draw = &path.frame->draws[draw_index];
    const VertexSource source = path_vertex_source(path);
    VertexTrace trace = {.light_count = draw->lighting->enabled ? draw->lighting->light_count : 0};
    source.trace(source.context, path.frame, draw_index, vertex, 1, &trace.vertex);
    if (trace.light_count)
        path_trace_lights(path, draw_index, vertex, trace.lights);

    const TracedVertex *traced = &trace.vertex;
    const Vec4 clip = traced->clip;
    const bool transformed = !draw->layout->pretransformed, divided = traced->raster.w > 0;
    set_place(&trace, SPACE_OBJECT, transformed, traced->object);
    set_place(&trace, SPACE_WORLD, transformed, traced->world);
    set_place(&trace, SPACE_VIEW, transformed, traced->view);
    set_place(&trace, SPACE_CLIP, true, clip);
    set_place(&trace, SPACE_NDC, divided, vec4_divided(clip));
    set_place(&trace, SPACE_SCREEN, divided, cpu_screen_position(path_viewport(path, draw), traced->raster));
    trace.outside = (ClipPlane)__builtin_ctz(cpu_planes_outside(draw, traced) | 1u << PLANE_COUNT);
    return trace;
}

const char *trace_why_no_specular(const Draw *draw)
{
    return draw->lighting->specular ? NULL : "Specular is off";
}

const char *trace_why_no_fog(const Draw *draw)
{
    const FogSource source = draw->fog->source;
    return source == FOG_OFF       ? "Fog is off"
           : source >= FOG_PIXEL_Z ? "Table fog is per pixel: see a pixel's history"
                                   : NULL;
}

const char *trace_lighting_remark(const Draw *draw)
{
    return draw->lighting->per_pixel ? "Lit per pixel: this is a pixel on the vertex" : NULL;
}

const char *trace_highlight_name(const Draw *draw)
{
    return draw->lighting->highlight == HIGHLIGHT_PHONG ? "R·E" : "N·H";
}

const char *trace_space_name(Space space)
{
    static const char *const names[SPACE_COUNT] = {"object", "world", "view", "clip", "NDC", "screen"};
    return names[space];
}

const char *trace_plane_name(ClipPlane plane)
{
    static const char *const names[] = {"near", "far", "left", "right", "top", "bottom", "user clip"};
    return names[LESSER(plane, PLANE_USER)];
}
