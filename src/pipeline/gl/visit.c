/* visit.c: taking the shared context over, and handing it back. */
#include "gl/visit.h"

#include "gl/render_state.h"

void visit_forget_draws(GlBackend *gl)
{
    gl->visit++;
    gl->last_draw = (Draw){0};
    textures_unbind(&gl->textures);
}

void visit_begin(GlBackend *gl)
{
    visit_forget_draws(gl);
    gl->program = NULL;
    gl->skin = NULL;
    programs_trim(&gl->programs);

    render_state_reset();
    glActiveTexture(GL_TEXTURE0);
    glBindFramebuffer(GL_FRAMEBUFFER, gl->targets.canvas.framebuffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, SKIN_BINDING, gl->skin_buffer);
    geometry_begin(&gl->geometry);
}

void visit_end(GlBackend *gl)
{
    render_state_reset();
    textures_unbind(&gl->textures);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

const Program *visit_use_program(GlBackend *gl, const Variant *variant)
{
    if (!gl->program || memcmp(variant, &gl->program->variant, sizeof *variant) != 0) {
        gl->program = programs_find(&gl->programs, variant);
        glUseProgram(gl->program->name);
    }
    return gl->program;
}

void visit_send_uniforms(GlBackend *gl, const Draw *draw)
{
    static const Draw nothing;
    Program *program = gl->program;
    const Draw *sent = program->sent_in == gl->visit ? &program->sent : &nothing;
    uniforms_send(&program->locations, &gl->conversion, draw, sent, program->variant.tracing ? (Nudge){0} : gl->nudge);
    program->sent = *draw;
    program->sent_in = gl->visit;

    if (draw->skin && draw->skin != gl->skin) {
        uniforms_send_skin(&gl->conversion, draw->skin);
        gl->skin = draw->skin;
    }
}
