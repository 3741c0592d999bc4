/* rehearsal.c: compiling a variant before it is needed. Linking is not enough: llvmpipe makes its machine code at the
 * first draw, for that draw's vertex layout and state. So the draw is really made, with no pixel left open to it. */
#include "gl/visit.h"

/* To get other surfaces ready would change them. */
static bool needs_only_back_buffer(const Draw *draw)
{
    bool only = !draw->pass;
    for (int i = 0; i < draw->texturing->stage_count; i++)
        only &= draw->texturing->stages[i].texels.source == TEXELS_GIVEN;
    return only;
}

static void draw_unseen(GlBackend *gl, Target target, const Draw *draw)
{
    Draw first_primitive = *draw;
    first_primitive.primitive_count = 1;
    Problem met_again_in_earnest;
    visit_begin(gl);
    if (!gl->targets.canvas.framebuffer)
        targets_prepare_back_buffer(&gl->targets, target, &met_again_in_earnest);
    gl->target = gl->targets.canvas.target;
    gl->framebuffer = gl->targets.canvas.framebuffer;
    gl->is_rehearsing = true;
    if (gl->framebuffer)
        visit_draw(gl, &first_primitive, &met_again_in_earnest);
    gl->is_rehearsing = false;
    if (gl->program)
        gl->program->sent_in = 0; /* it has no part in the picture */
    visit_end(gl);
}

bool gl_rehearse(GlBackend *gl, Target target, const Draw *draw, const Conversion *conversion, bool traces)
{
    if (!traces && !needs_only_back_buffer(draw))
        return false;
    const Variant variant =
        traces ? variant_for_tracing(conversion, draw) : variant_for_drawing(conversion, draw, target.has_alpha);
    if (hmget(gl->programs.by_variant, variant))
        return false;

    const Conversion in_force = gl->conversion;
    gl->conversion = *conversion;
    if (traces)
        gl_trace_vertices(gl, draw, 0, 1, &(TracedVertex){0});
    else
        draw_unseen(gl, target, draw);
    gl->conversion = in_force;
    return hmget(gl->programs.by_variant, variant) != NULL;
}
