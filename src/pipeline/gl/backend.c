/* backend.c: a back end's life, and running a Frame's commands. Read draw.c next. */
#include "gl/fill_rule.h"
#include "gl/render_state.h"
#include "gl/visit.h"
#include "platform/gl_pixels.h"

GlBackend *gl_create(Problem *problem)
{
    if (!gl_context_acquire(problem))
        return NULL;
    GlBackend *gl = memory_allocate(1, sizeof *gl);
    gl_set_conversion(gl, (Convention){0}, 0);
    gl_shaders_built_in(&gl->programs.shaders);
    targets_create(&gl->targets);
    geometry_create(&gl->geometry);
    textures_create(&gl->textures);
    glGenBuffers(1, &gl->skin_buffer);
    glGenBuffers(1, &gl->feedback_buffer);
    glGenVertexArrays(1, &gl->bare_vertex_array);

    visit_begin(gl);
    uniforms_send_skin(&gl->conversion, NULL);
    gl->tie_nudge = fill_rule_find_nudge();
    visit_end(gl);
    return gl;
}

void gl_destroy(GlBackend *gl)
{
    if (!gl)
        return;
    programs_free(&gl->programs);
    copies_free(&gl->copies);
    targets_destroy(&gl->targets);
    glDeleteQueries((GLsizei)arrlen(gl->queries), gl->queries);
    arrfree(gl->queries);
    geometry_destroy(&gl->geometry);
    textures_destroy(&gl->textures);
    substitutes_free_reader(&gl->depth_reader);
    glDeleteBuffers(1, &gl->skin_buffer);
    glDeleteBuffers(1, &gl->feedback_buffer);
    glDeleteVertexArrays(1, &gl->bare_vertex_array);
    elements_free(&gl->elements);
    arrfree(gl->shaded.corners);
    arrfree(gl->shaded.coordinates);
    arrfree(gl->trace_lines);
    free(gl);
    gl_context_release();
}

void gl_set_conversion(GlBackend *gl, Convention convention, MistakeSet mistakes)
{
    gl->conversion = conversion_create(convention, mistakes);
}

const Conversion *gl_conversion(const GlBackend *gl)
{
    return &gl->conversion;
}

static void run_clear(GlBackend *gl, const Clear *clear)
{
    render_state_clear(clear, gl->target, render_state_is_upside_down(&gl->conversion, clear->pass));
    gl->last_draw = (Draw){0};
}

static bool run_draw(GlBackend *gl, const Frame *frame, uint32_t number, Problem *problem)
{
    const Draw *draw = &frame->draws[number];
    if (!draw->is_counted)
        return visit_draw(gl, draw, problem);

    while (arrlenu(gl->queries) <= number)
        arrput(gl->queries, 0);
    /* Never reused: llvmpipe would add in what is still to be drawn of a last use whose count nobody waited for. */
    glDeleteQueries(1, &gl->queries[number]);
    glGenQueries(1, &gl->queries[number]);
    glBeginQuery(substitutes_occlusion_query(), gl->queries[number]);
    bool drawn = visit_draw(gl, draw, problem);
    glEndQuery(substitutes_occlusion_query());
    return drawn;
}

static bool run_pass(GlBackend *gl, const Frame *frame, PassRun run, Problem *problem)
{
    const float jitter = pass_is_off_screen(run.pass) ? 0 : 1;
    gl->nudge = (Nudge){gl->tie_nudge - jitter * frame->jitter_x, gl->tie_nudge - jitter * frame->jitter_y};
    gl->target = pass_target(frame, run.pass);
    gl->framebuffer = targets_begin_pass(&gl->targets, run.pass, problem);
    if (!gl->framebuffer)
        return false;

    bool all_drawn = true;
    for (size_t i = run.commands.first; i < run.commands.end; i++) {
        Command command = frame->commands[i];
        if (command.kind == COMMAND_CLEAR)
            run_clear(gl, &frame->clears[command.index]);
        else if (!run_draw(gl, frame, command.index, problem))
            all_drawn = false;
    }
    targets_end_pass(&gl->targets, run.pass);
    return all_drawn;
}

bool gl_run(GlBackend *gl, const Frame *frame, CommandRange range, Problem *problem)
{
    if (range.first == 0 && range.end > 0) {
        copies_next_frame(&gl->copies);
        targets_tidy(&gl->targets);
        gl->unflushed_primitives = 0;
        gl->picture_visit = gl->visit + 1;
    }
    visit_begin(gl);
    const bool has_room = targets_prepare_back_buffer(&gl->targets, frame->target, problem);
    bool all_drawn = has_room;
    while (has_room && range.first < range.end) {
        all_drawn &= run_pass(gl, frame, frame_take_run(frame, &range), problem);
        visit_forget_draws(gl);
    }
    visit_end(gl);
    return all_drawn;
}

bool gl_start(GlBackend *gl, const Frame *frame, Problem *problem)
{
    const Frame *earlier = frame->earlier;
    if (!earlier) {
        targets_start_anew(&gl->targets);
        return true;
    }
    bool drawn = gl_start(gl, earlier, problem);
    gl->targets.canvas_is_new = true;
    drawn &= gl_run(gl, earlier, frame_all_commands(earlier), problem);
    gl->targets.canvas_is_new = true;
    return drawn;
}

uint64_t gl_fragments_passed(GlBackend *gl, uint32_t draw)
{
    GLuint count = 0;
    if (draw < arrlenu(gl->queries) && gl->queries[draw])
        glGetQueryObjectuiv(gl->queries[draw], GL_QUERY_RESULT, &count);
    return count;
}

void gl_finish(GlBackend *gl)
{
    (void)gl;
    glFinish();
}

void gl_read_color(GlBackend *gl, const Pass *pass, Image *picture)
{
    visit_begin(gl);
    if (targets_bind_colors(&gl->targets, pass))
        gl_pixels_read(picture);
    visit_end(gl);
}

void gl_read_depth(GlBackend *gl, const Pass *pass, float *depths)
{
    Target target = pass ? pass->target : gl->targets.canvas.target;
    visit_begin(gl);
    glBindVertexArray(gl->bare_vertex_array);
    GLuint texture = targets_bind_depths(&gl->targets, pass);
    render_state_reset();
    if (texture)
        substitutes_read_depth(&gl->depth_reader, target, texture, depths);
    for (size_t i = 0; !texture && i < (size_t)target.width * (size_t)target.height; i++)
        depths[i] = 1;
    visit_end(gl);
}

unsigned gl_color_texture(const GlBackend *gl)
{
    return gl->targets.canvas.color;
}
