/* render_state.c: viewport, culling, stencil, depth and blending, in OpenGL's words. The picture is drawn upside down
 * (window_step in transform.glsl), so Direct3D's rectangles need no turning over. */
#include "gl/render_state.h"

#include "gl/substitutes.h"

static void set_enabled(GLenum capability, bool enabled)
{
    (enabled ? glEnable : glDisable)(capability);
}

static void open_write_masks(void)
{
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glStencilMask(~0u);
}

void render_state_reset(void)
{
    static const GLenum capabilities[] = {GL_SCISSOR_TEST, GL_CULL_FACE,           GL_STENCIL_TEST,      GL_DEPTH_TEST,
                                          GL_BLEND,        GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD,
                                          GL_DITHER /* the one that starts on, and that would spoil comparisons */};
    for (size_t i = 0; i < COUNT_OF(capabilities); i++)
        glDisable(capabilities[i]);
    open_write_masks();
    glFrontFace(GL_CCW);
    substitutes_set_desktop_state(NULL);
}

/* OpenGL counts rows from the bottom of what it draws. */
static int first_row(int top, int bottom, Target target, bool upside_down)
{
    return upside_down ? top : target.height - bottom;
}

/* The framebuffer of a pass may have a depth surface that reaches past its target. */
static void set_scissor(PixelBox box, const Pass *pass, Target target, bool upside_down)
{
    PixelBox whole = target_box(target);
    set_enabled(GL_SCISSOR_TEST, pass || memcmp(&box, &whole, sizeof box) != 0);
    glScissor(box.left, first_row(box.top, box.bottom, target, upside_down), box.right - box.left,
              box.bottom - box.top);
}

/* The z flip leaves winding on screen alone, so Direct3D's front faces would still be clockwise. Drawing upside down
 * does reverse it, and makes them OpenGL's default. */
static void set_culling(CullMode cull, bool swaps_front_face)
{
    glFrontFace(swaps_front_face ? GL_CW : GL_CCW);
    set_enabled(GL_CULL_FACE, cull != CULL_NONE);
    glCullFace(cull == CULL_CLOCKWISE ? GL_FRONT : GL_BACK);
}

static void set_raster(const Draw *draw, const Conversion *conversion, Target target)
{
    const Raster *raster = draw->raster;
    Viewport viewport = raster->viewport;
    int margin = substitutes_draws_points(draw) ? substitutes_point_margin(viewport) : 0;
    bool upside_down = render_state_is_upside_down(conversion, draw->pass);
    int y = first_row(viewport.y, viewport.y + viewport.height, target, upside_down);
    glViewport(viewport.x - margin, y - margin, viewport.width + 2 * margin, viewport.height + 2 * margin);
    gl_context_depth_range(viewport.min_z, viewport.max_z);
    set_scissor(raster_bounds(raster, target), draw->pass, target, upside_down);
    set_culling(raster->cull, render_state_swaps_front_face(conversion, draw->pass));

    set_enabled(GL_POLYGON_OFFSET_FILL, raster->slope_depth_bias != 0);
    glPolygonOffset(raster->slope_depth_bias, 0); /* substitutes.glsl adds the constant part */
    substitutes_set_desktop_state(draw);
}

/* The two APIs list their comparisons in the same order. */
static GLenum comparison_function(Comparison comparison)
{
    return GL_NEVER + (GLenum)(comparison - COMPARE_NEVER);
}

static void set_stencil_face(GLenum side, const Stencil *stencil, StencilFace face)
{
    static const GLenum operations[] = {
        [STENCIL_KEEP] = GL_KEEP,
        [STENCIL_ZERO] = GL_ZERO,
        [STENCIL_REPLACE] = GL_REPLACE,
        [STENCIL_INCREMENT_SATURATE] = GL_INCR, /* beware: Direct3D's INCR wraps, and OpenGL's does not */
        [STENCIL_DECREMENT_SATURATE] = GL_DECR,
        [STENCIL_INVERT] = GL_INVERT,
        [STENCIL_INCREMENT] = GL_INCR_WRAP,
        [STENCIL_DECREMENT] = GL_DECR_WRAP,
    };
    glStencilFuncSeparate(side, comparison_function(face.comparison), stencil->reference, stencil->read_mask);
    glStencilOpSeparate(side, operations[face.on_fail], operations[face.on_depth_fail], operations[face.on_pass]);
}

static void set_stencil(const Stencil *stencil)
{
    set_enabled(GL_STENCIL_TEST, stencil->enabled);
    if (!stencil->enabled)
        return;
    glStencilMask(stencil->write_mask);
    set_stencil_face(GL_FRONT, stencil, stencil->clockwise);
    set_stencil_face(GL_BACK, stencil, stencil->counterclockwise);
}

static void set_blending(const Output *output, Target target)
{
    static const GLenum factors[] = {
        [BLEND_ZERO] = GL_ZERO,
        [BLEND_ONE] = GL_ONE,
        [BLEND_SOURCE_COLOR] = GL_SRC_COLOR,
        [BLEND_INVERSE_SOURCE_COLOR] = GL_ONE_MINUS_SRC_COLOR,
        [BLEND_SOURCE_ALPHA] = GL_SRC_ALPHA,
        [BLEND_INVERSE_SOURCE_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
        [BLEND_TARGET_ALPHA] = GL_DST_ALPHA,
        [BLEND_INVERSE_TARGET_ALPHA] = GL_ONE_MINUS_DST_ALPHA,
        [BLEND_TARGET_COLOR] = GL_DST_COLOR,
        [BLEND_INVERSE_TARGET_COLOR] = GL_ONE_MINUS_DST_COLOR,
        [BLEND_SOURCE_ALPHA_SATURATE] = GL_SRC_ALPHA_SATURATE,
        [BLEND_CONSTANT] = GL_CONSTANT_COLOR,
        [BLEND_INVERSE_CONSTANT] = GL_ONE_MINUS_CONSTANT_COLOR,
    };
    static const GLenum operations[] = {
        [BLEND_ADD] = GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
    /* A target without alpha has one here all the same. Every clear and draw leaves it at 1. */
    static const BlendEquation keep_target = {BLEND_ADD, BLEND_ZERO, BLEND_ONE};

    set_enabled(GL_BLEND, output->blends);
    if (!output->blends)
        return;
    BlendEquation color = output->color_blend, alpha = target.has_alpha ? output->alpha_blend : keep_target;
    Color constant = output->blend_constant;
    glBlendEquationSeparate(operations[color.operation], operations[alpha.operation]);
    glBlendFuncSeparate(factors[color.source], factors[color.target], factors[alpha.source], factors[alpha.target]);
    glBlendColor(constant.r, constant.g, constant.b, constant.a);
}

static void set_output(const Output *output, Target target)
{
    set_stencil(&output->stencil);
    set_enabled(GL_DEPTH_TEST, output->depth_comparison != COMPARE_ALWAYS || output->writes_depth);
    glDepthFunc(comparison_function(output->depth_comparison));
    glDepthMask(output->writes_depth);
    set_blending(output, target);

    Color mask = color_unpack(output->write_mask);
    glColorMask(mask.r > 0, mask.g > 0, mask.b > 0, mask.a > 0 || !target.has_alpha);
}

void render_state_set(const Draw *draw, const Draw *last, const Conversion *conversion, Target target)
{
    if (draw->raster != last->raster || draw->topology != last->topology)
        set_raster(draw, conversion, target);
    if (draw->output != last->output)
        set_output(draw->output, target);
}

/* OpenGL's clear obeys the write masks, and Direct3D's does not. */
void render_state_clear(const Clear *clear, Target target, bool upside_down)
{
    open_write_masks();
    set_scissor(clear->box, clear->pass, target, upside_down);

    Color color = color_unpack(clear->color);
    glClearColor(color.r, color.g, color.b, target.has_alpha ? color.a : 1);
    gl_context_clear_depth(clear->depth);
    glClearStencil(clear->stencil);

    glClear((clear->clears_color ? GL_COLOR_BUFFER_BIT : 0u) | (clear->clears_depth ? GL_DEPTH_BUFFER_BIT : 0u) |
            (clear->clears_stencil ? GL_STENCIL_BUFFER_BIT : 0u));
}
