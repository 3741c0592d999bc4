/* resolve_raster.c: which pixels a primitive may cover, and the tests and blending that they then meet. */
#include "d3d9/resolve.h"

static float render_float(const DeviceState *state, D3DRENDERSTATETYPE which)
{
    return float_from_bits(state->render[which]);
}

static bool tests_depth(const DeviceState *state, Target target)
{
    return state->render[D3DRS_ZENABLE] && target.depth_format != DEPTH_NONE;
}

static int viewport_length(DWORD pixels)
{
    return (int)LESSER(pixels, LARGEST_VIEWPORT);
}

/* Direct3D opens an empty or reversed depth range by a thousandth. */
Viewport resolve_viewport(const DeviceState *state)
{
    const D3DVIEWPORT9 *given = &state->viewport;
    float max_z = given->MaxZ > given->MinZ ? given->MaxZ : given->MinZ + 0.001f;
    return (Viewport){viewport_length(given->X),
                      viewport_length(given->Y),
                      viewport_length(given->Width),
                      viewport_length(given->Height),
                      CLAMPED(given->MinZ, 0.0f, 1.0f),
                      CLAMPED(max_z, 0.0f, 1.0f),
                      state->pixel_center,
                      state->pixel_center};
}

PixelBox resolve_scissor(const DeviceState *state, Target target)
{
    if (!state->render[D3DRS_SCISSORTESTENABLE])
        return target_box(target);
    RECT given = state->scissor;
    PixelBox box = box_intersect((PixelBox){given.left, given.top, given.right, given.bottom}, target_box(target));
    return box_is_empty(box) ? (PixelBox){0} : box;
}

static PointStyle resolve_points(const DeviceState *state, const VertexLayout *layout)
{
    float largest = CLAMPED(render_float(state, D3DRS_POINTSIZE_MAX), 0.0f, (float)LARGEST_POINT_SIZE);
    return (PointStyle){.size = render_float(state, D3DRS_POINTSIZE),
                        .smallest = CLAMPED(render_float(state, D3DRS_POINTSIZE_MIN), 0.0f, largest),
                        .largest = largest,
                        .scaled = state->render[D3DRS_POINTSCALEENABLE] && !layout->pretransformed,
                        .a = render_float(state, D3DRS_POINTSCALE_A),
                        .b = render_float(state, D3DRS_POINTSCALE_B),
                        .c = render_float(state, D3DRS_POINTSCALE_C),
                        .sprite = state->render[D3DRS_POINTSPRITEENABLE]};
}

Raster resolve_raster(const DeviceState *state, const VertexLayout *layout, Target target)
{
    Raster raster = {.viewport = resolve_viewport(state),
                     .scissor = resolve_scissor(state, target),
                     .cull = (CullMode)state_render(state, D3DRS_CULLMODE),
                     .fill = (FillMode)state_render(state, D3DRS_FILLMODE),
                     .flat = state->render[D3DRS_SHADEMODE] == D3DSHADE_FLAT,
                     .clips_depth = !layout->pretransformed || tests_depth(state, target),
                     .depth_bias = render_float(state, D3DRS_DEPTHBIAS),
                     .slope_depth_bias = render_float(state, D3DRS_SLOPESCALEDEPTHBIAS),
                     .points = resolve_points(state, layout)};
    for (int i = 0; i < MOST_CLIP_PLANES && !layout->pretransformed; i++)
        if (state->render[D3DRS_CLIPPLANEENABLE] >> i & 1)
            raster.clip_planes[raster.clip_plane_count++] = state->clip_planes[i];
    return raster;
}

/* Both sets of states are numbered in the order fail, depth fail, pass, comparison. */
static StencilFace resolve_stencil_face(const DeviceState *state, D3DRENDERSTATETYPE fail)
{
    return (StencilFace){.on_fail = (StencilOperation)state_render(state, fail),
                         .on_depth_fail = (StencilOperation)state_render(state, fail + 1),
                         .on_pass = (StencilOperation)state_render(state, fail + 2),
                         .comparison = (Comparison)state_render(state, fail + 3)};
}

static Stencil resolve_stencil(const DeviceState *state, Target target)
{
    bool two_sided = state->render[D3DRS_TWOSIDEDSTENCILMODE];
    return (Stencil){.enabled = state->render[D3DRS_STENCILENABLE] && target.has_stencil,
                     .reference = (uint8_t)state->render[D3DRS_STENCILREF],
                     .read_mask = (uint8_t)state->render[D3DRS_STENCILMASK],
                     .write_mask = (uint8_t)state->render[D3DRS_STENCILWRITEMASK],
                     .clockwise = resolve_stencil_face(state, D3DRS_STENCILFAIL),
                     .counterclockwise =
                         resolve_stencil_face(state, two_sided ? D3DRS_CCW_STENCILFAIL : D3DRS_STENCILFAIL)};
}

/* The two BOTH factors of the source set the target's as well. */
static BlendEquation resolve_blend(const DeviceState *state, D3DRENDERSTATETYPE operation, D3DRENDERSTATETYPE source,
                                   D3DRENDERSTATETYPE target)
{
    BlendOperation chosen = (BlendOperation)state_render(state, operation);
    if (state->render[source] == D3DBLEND_BOTHSRCALPHA)
        return (BlendEquation){chosen, BLEND_SOURCE_ALPHA, BLEND_INVERSE_SOURCE_ALPHA};
    if (state->render[source] == D3DBLEND_BOTHINVSRCALPHA)
        return (BlendEquation){chosen, BLEND_INVERSE_SOURCE_ALPHA, BLEND_SOURCE_ALPHA};
    return (BlendEquation){chosen, (BlendFactor)state_render(state, source), (BlendFactor)state_render(state, target)};
}

static Argb resolve_write_mask(DWORD channels)
{
    return (channels & D3DCOLORWRITEENABLE_ALPHA ? 0xFF000000u : 0) |
           (channels & D3DCOLORWRITEENABLE_RED ? 0xFF0000u : 0) | (channels & D3DCOLORWRITEENABLE_GREEN ? 0xFF00u : 0) |
           (channels & D3DCOLORWRITEENABLE_BLUE ? 0xFFu : 0);
}

Output resolve_output(const DeviceState *state, Target target)
{
    bool tests_alpha = state->render[D3DRS_ALPHATESTENABLE], has_depth = tests_depth(state, target);
    BlendEquation color_blend = resolve_blend(state, D3DRS_BLENDOP, D3DRS_SRCBLEND, D3DRS_DESTBLEND);
    BlendEquation alpha_blend = resolve_blend(state, D3DRS_BLENDOPALPHA, D3DRS_SRCBLENDALPHA, D3DRS_DESTBLENDALPHA);
    return (Output){
        .alpha_comparison = tests_alpha ? (Comparison)state_render(state, D3DRS_ALPHAFUNC) : COMPARE_ALWAYS,
        .alpha_reference = (uint8_t)state->render[D3DRS_ALPHAREF],
        .stencil = resolve_stencil(state, target),
        .depth_comparison = has_depth ? (Comparison)state_render(state, D3DRS_ZFUNC) : COMPARE_ALWAYS,
        .writes_depth = has_depth && state->render[D3DRS_ZWRITEENABLE],
        .blends = state->render[D3DRS_ALPHABLENDENABLE],
        .color_blend = color_blend,
        .alpha_blend = state->render[D3DRS_SEPARATEALPHABLENDENABLE] ? alpha_blend : color_blend,
        .blend_constant = color_unpack(state->render[D3DRS_BLENDFACTOR]),
        .write_mask = resolve_write_mask(state->render[D3DRS_COLORWRITEENABLE]),
    };
}
