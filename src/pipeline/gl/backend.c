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
    gl_canvas_destroy(&gl->canvas);
    geometry_destroy(&gl->geometry);
    textures_destroy(&gl->textures);
    substitutes_free_reader(&gl->depth_reader);
    glDeleteBuffers(1, &gl->skin_buffer);
    glDeleteBuffers(1, &gl->feedback_buffer);
    glDeleteVertexArrays(1, &gl->bare_vertex_array);
    elements_free(&gl->elements);
    arrfree(gl->shaded);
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
    render_state_clear(clear, gl->canvas.target);
    gl->last_draw = (Draw){0};
}

static bool prepare_canvas(GlBackend *gl, Target target, Problem *problem)
{
    if (!gl->canvas.framebuffer || !target_equals(gl->canvas.target, target)) {
        gl_canvas_destroy(&gl->canvas);
        if (!gl_canvas_create(&gl->canvas, target, problem))
            return false;
        gl->canvas_is_new = true;
    }
    if (gl->canvas_is_new)
        run_clear(gl, &(Clear){.box = target_box(target),
                               .clears_color = true,
                               .clears_depth = true,
                               .clears_stencil = true,
                               .depth = 1});
    gl->canvas_is_new = false;
    return true;
}

static bool run_commands(GlBackend *gl, const Frame *frame, CommandRange range, Problem *problem)
{
    bool all_drawn = true;
    for (size_t i = range.first; i < range.end; i++) {
        Command command = frame->commands[i];
        if (command.kind == COMMAND_CLEAR)
            run_clear(gl, &frame->clears[command.index]);
        else if (!visit_draw(gl, &frame->draws[command.index], problem))
            all_drawn = false;
    }
    return all_drawn;
}

bool gl_run(GlBackend *gl, const Frame *frame, CommandRange range, Problem *problem)
{
    if (range.first == 0 && range.end > 0) {
        copies_next_frame(&gl->copies);
        gl->unflushed_primitives = 0;
        gl->picture_visit = gl->visit + 1;
    }
    visit_begin(gl);
    gl->nudge = (Nudge){gl->tie_nudge - frame->jitter_x, gl->tie_nudge - frame->jitter_y};
    bool ran = prepare_canvas(gl, frame->target, problem) && run_commands(gl, frame, range, problem);
    visit_end(gl);
    return ran;
}

void gl_finish(GlBackend *gl)
{
    (void)gl;
    glFinish();
}

void gl_read_color(GlBackend *gl, Image *picture)
{
    visit_begin(gl);
    gl_pixels_read(picture);
    visit_end(gl);
}

void gl_read_depth(GlBackend *gl, float *depths)
{
    Target target = gl->canvas.target;
    if (target.depth_format == DEPTH_NONE) {
        for (size_t i = 0; i < (size_t)target.width * (size_t)target.height; i++)
            depths[i] = 1;
        return;
    }
    visit_begin(gl);
    glBindVertexArray(gl->bare_vertex_array);
    substitutes_read_depth(&gl->depth_reader, &gl->canvas, depths);
    visit_end(gl);
}

unsigned gl_color_texture(const GlBackend *gl)
{
    return gl->canvas.color;
}
