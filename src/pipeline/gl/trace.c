/* trace.c: reads back what the vertex shader computed, by transform feedback. No number here is worked out again in C.
 * shaders/trace.glsl writes the pages that this file reads. */
#include "gl/visit.h"

enum { PAGE_VERTEX, PAGE_COORDINATES, PAGE_FIRST_LIGHT };
enum { VERTICES_AT_ONCE = 4096 };

/* Returns TRACE_LINE_COUNT lines for each vertex. They are zeros if the shader cannot be run. */
static const Vec4 *read_page(GlBackend *gl, const Draw *draw, int page, uint32_t first, uint32_t count)
{
    size_t size = (size_t)count * TRACE_LINE_COUNT * sizeof(Vec4);
    arrsetlen(gl->trace_lines, (size_t)count * TRACE_LINE_COUNT);
    gl->last_draw = (Draw){0};

    Variant variant = variant_for_tracing(&gl->conversion, draw);
    const Program *program = visit_use_program(gl, &variant);
    if (!program->name)
        return memset(gl->trace_lines, 0, size);
    visit_send_uniforms(gl, draw);
    glUniform1i(program->locations.trace_page, page);

    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, gl->feedback_buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, (GLsizeiptr)size, NULL, GL_STREAM_READ);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    bool ran = geometry_draw_vertices(&gl->geometry, &gl->copies, draw, first, count);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);

    if (ran)
        gl_context_read_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, size, gl->trace_lines);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    return ran ? gl->trace_lines : memset(gl->trace_lines, 0, size);
}

static Color as_color(Vec4 v)
{
    return (Color){v.x, v.y, v.z, v.w};
}

/* The position with which Direct3D would draw what OpenGL draws for `gl_position`: the right window step and the right
 * remap, undone. If the shader did either wrongly, the difference remains. */
static Vec4 as_direct3d_position(Vec4 gl_position, Viewport viewport)
{
    float half_x = (1 - 2 * viewport.center_x) / (float)GREATER(viewport.width, 1);
    float half_y = (1 - 2 * viewport.center_y) / (float)GREATER(viewport.height, 1);
    float w = gl_position.w;
    return (Vec4){gl_position.x - half_x * w, half_y * w - gl_position.y, conversion_undo_remap(gl_position.z, w), w};
}

static TracedVertex read_vertex(const Vec4 *line, Viewport viewport)
{
    return (TracedVertex){
        .object = line[0],
        .world = line[1],
        .view = line[2],
        .clip = line[3],
        .raster = as_direct3d_position(line[4], viewport),
        .object_normal = vec4_xyz(line[5]),
        .fog_distance = line[5].w,
        .world_normal = vec4_xyz(line[6]),
        .fog = line[6].w,
        .view_normal = vec4_xyz(line[7]),
        .point_size = line[7].w,
        .blend_weights = {line[8].x, line[8].y, line[8].z, line[8].w},
        .blend_indices = {(int)line[9].x, (int)line[9].y, (int)line[9].z, (int)line[9].w},
        .diffuse = as_color(line[10]),
        .specular = as_color(line[11]),
        .clip_distances = {line[12].x, line[12].y, line[12].z, line[13].x, line[13].y, line[13].z},
    };
}

static void trace_some(GlBackend *gl, const Draw *draw, uint32_t first, uint32_t count, TracedVertex *vertices)
{
    const Vec4 *lines = read_page(gl, draw, PAGE_VERTEX, first, count);
    for (size_t i = 0; i < count; i++)
        vertices[i] = read_vertex(lines + i * TRACE_LINE_COUNT, draw->raster->viewport);
    for (size_t i = 0; draw_fogs_unclipped_depth(draw) && i < count; i++) /* the fog reads it from before the clamp */
        vertices[i].raster.z = conversion_undo_remap(vertices[i].clip.z, vertices[i].clip.w);
    if (draw->texturing->stage_count == 0)
        return;
    lines = read_page(gl, draw, PAGE_COORDINATES, first, count);
    for (size_t i = 0; i < count; i++)
        for (int stage = 0; stage < draw->texturing->stage_count; stage++)
            if (draw->texturing->stages[stage].texels.block)
                vertices[i].coordinates[stage] = lines[i * TRACE_LINE_COUNT + (size_t)stage];
}

/* Even with nothing rasterized, OpenGL wants a complete framebuffer, and a context with no display has none of its own.
 */
static void begin_tracing(GlBackend *gl)
{
    Problem unheard;
    visit_begin(gl);
    if (!gl->targets.canvas.framebuffer)
        targets_prepare_back_buffer(&gl->targets, (Target){.width = 1, .height = 1}, &unheard);
}

void gl_trace_vertices(GlBackend *gl, const Draw *draw, uint32_t first, uint32_t count, TracedVertex *vertices)
{
    begin_tracing(gl);
    for (uint32_t done = 0; done < count; done += VERTICES_AT_ONCE)
        trace_some(gl, draw, first + done, LESSER(count - done, (uint32_t)VERTICES_AT_ONCE), vertices + done);
    visit_end(gl);
}

int gl_trace_lights(GlBackend *gl, const Draw *draw, uint32_t vertex, TracedLight *lights)
{
    int count = draw->lighting->enabled ? draw->lighting->light_count : 0;
    begin_tracing(gl);
    for (int i = 0; i < count; i++) {
        const Vec4 *line = read_page(gl, draw, PAGE_FIRST_LIGHT + i, vertex, 1);
        lights[i] = (TracedLight){
            .to_light = vec4_xyz(line[0]),
            .distance = line[0].w,
            .attenuation = line[1].x,
            .spot = line[1].y,
            .n_dot_l = line[1].z,
            .n_dot_h = line[1].w,
            .ambient = as_color(line[2]),
            .diffuse = as_color(line[3]),
            .specular = as_color(line[4]),
        };
    }
    visit_end(gl);
    return count;
}

void visit_trace_corners(GlBackend *gl, const Draw *draw)
{
    uint32_t total = draw->vertices.count;
    arrsetlen(gl->shaded.corners, total);
    for (uint32_t first = 0; first < total; first += VERTICES_AT_ONCE) {
        uint32_t count = LESSER(total - first, (uint32_t)VERTICES_AT_ONCE);
        const Vec4 *lines = read_page(gl, draw, PAGE_VERTEX, first, count);
        for (size_t i = 0; i < count; i++) {
            TracedVertex vertex = read_vertex(lines + i * TRACE_LINE_COUNT, draw->raster->viewport);
            gl->shaded.corners[first + i] =
                (ShadedCorner){vertex.raster, color_pack(vertex.diffuse), color_pack(vertex.specular)};
        }
    }
}

void visit_trace_coordinates(GlBackend *gl, const Draw *draw)
{
    size_t total = draw->vertices.count, stage_count = (size_t)draw->texturing->stage_count;
    arrsetlen(gl->shaded.coordinates, total * stage_count);
    for (size_t first = 0; first < total; first += VERTICES_AT_ONCE) {
        size_t count = LESSER(total - first, (size_t)VERTICES_AT_ONCE);
        const Vec4 *lines = read_page(gl, draw, PAGE_COORDINATES, (uint32_t)first, (uint32_t)count);
        for (size_t i = 0; i < count; i++)
            memcpy(&gl->shaded.coordinates[(first + i) * stage_count], &lines[i * TRACE_LINE_COUNT],
                   stage_count * sizeof *lines);
    }
}

static void trace_for_inspector(void *gl, const Frame *frame, uint32_t draw, uint32_t first, uint32_t count,
                                TracedVertex *vertices)
{
    gl_trace_vertices(gl, &frame->draws[draw], first, count, vertices);
}

VertexSource gl_vertex_source(GlBackend *gl)
{
    return (VertexSource){.trace = trace_for_inspector,
                          .context = gl,
                          .reverses_winding = gl->conversion.swaps_front_face,
                          .right_handed = !gl->conversion.convention.left_handed,
                          .mirrors_textures = !gl->conversion.draws_textures_upside_down};
}
