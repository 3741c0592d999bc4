/* draw.c: one Direct3D draw call, from start to finish, in OpenGL. */
#include "gl/render_state.h"
#include "gl/visit.h"

/* llvmpipe's threads sit idle until a flush. After one, they fill pixels while this thread goes on with the next
 * vertices, which is a quarter faster. A card that draws in tiles would instead store and reload the picture. */
enum { PRIMITIVES_PER_FLUSH = 5000 };

static void flush_now_and_then(GlBackend *gl, const Draw *draw)
{
    gl->unflushed_primitives += draw->primitive_count;
    if (gl->unflushed_primitives >= PRIMITIVES_PER_FLUSH && gl_context_is_llvmpipe()) {
        glFlush();
        gl->unflushed_primitives = 0;
    }
}

static void spell_out(GlBackend *gl, const Draw *draw)
{
    if (elements_need_shading(draw))
        visit_trace_corners(gl, draw);
    if (elements_wrap(draw))
        visit_trace_coordinates(gl, draw);
    elements_spell_out(&gl->elements, draw, &gl->shaded, render_state_swaps_front_face(&gl->conversion, draw->pass));
}

static const Program *choose_program(GlBackend *gl, const Draw *draw)
{
    if (!variant_may_differ(draw, &gl->last_draw))
        return gl->program;
    Variant variant = variant_for_drawing(&gl->conversion, draw, gl->target.has_alpha);
    return visit_use_program(gl, &variant);
}

/* To get a drawn texture ready may take other framebuffers and state, so this comes before the draw sets its own. */
static bool bind_textures(GlBackend *gl, const Draw *draw)
{
    GLuint drawn[MOST_STAGES] = {0};
    for (int i = 0; i < draw->texturing->stage_count; i++) {
        const Texels *texels = &draw->texturing->stages[i].texels;
        if (texels->source == TEXELS_GIVEN)
            continue;
        drawn[i] = targets_texture(&gl->targets, texels, draw->pass);
        glBindFramebuffer(GL_FRAMEBUFFER, gl->framebuffer);
        gl->last_draw = (Draw){0};
        if (!drawn[i])
            return false;
    }
    return textures_bind(&gl->textures, &gl->copies, draw->texturing, drawn);
}

static bool try_draw(GlBackend *gl, const Draw *draw, Problem *problem)
{
    if (draw->texturing != gl->last_draw.texturing && !bind_textures(gl, draw))
        return problem_refuse(problem, "no-room-for-texture",
                              "The graphics driver has no room for a texture. Use a smaller one.");
    bool spelled_out = substitutes_need_elements(draw);
    if (spelled_out)
        spell_out(gl, draw);

    const Program *program = choose_program(gl, draw);
    if (!program->name) {
        *problem = program->fault->problem;
        return false;
    }
    visit_send_uniforms(gl, draw);
    render_state_set(draw, &gl->last_draw, &gl->conversion, gl->target);
    if (gl->is_rehearsing) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 0, 0);
    }

    if (spelled_out ? geometry_draw_elements(&gl->geometry, &gl->copies, draw, &gl->elements)
                    : geometry_draw(&gl->geometry, &gl->copies, draw))
        return true;
    return problem_refuse(problem, "no-room-for-mesh",
                          "The graphics driver has no room for a mesh. Use a smaller one, or the CPU path.");
}

bool visit_draw(GlBackend *gl, const Draw *draw, Problem *problem)
{
    if (box_is_empty(raster_bounds(draw->raster, gl->target)))
        return true;
    if (!try_draw(gl, draw, problem)) {
        gl->last_draw = (Draw){0};
        return false;
    }
    gl->last_draw = *draw;
    flush_now_and_then(gl, draw);
    return true;
}
