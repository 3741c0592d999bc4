/* resolve_stages.c: where the cascade of texture stages ends, and what each stage before that reads. */
#include "d3d9/resolve.h"
#include "d3d9/texture.h"

/* The states of a formula: its operation, then arguments 0, 1 and 2. */
static const D3DTEXTURESTAGESTATETYPE color_states[] = {D3DTSS_COLOROP, D3DTSS_COLORARG0, D3DTSS_COLORARG1,
                                                        D3DTSS_COLORARG2};
static const D3DTEXTURESTAGESTATETYPE alpha_states[] = {D3DTSS_ALPHAOP, D3DTSS_ALPHAARG0, D3DTSS_ALPHAARG1,
                                                        D3DTSS_ALPHAARG2};

static const StageFormula pass_on = {STAGE_SELECT_1,
                                     {{.input = INPUT_CURRENT}, {.input = INPUT_CURRENT}, {.input = INPUT_CURRENT}}};

static bool reads_argument(StageOperation operation, int argument)
{
    if (argument == 0)
        return operation == STAGE_MULTIPLY_ADD || operation == STAGE_LERP;
    return operation != (argument == 1 ? STAGE_SELECT_2 : STAGE_SELECT_1);
}

static StageFormula resolve_formula(const DeviceState *state, int stage, const D3DTEXTURESTAGESTATETYPE states[4])
{
    StageFormula formula = pass_on;
    DWORD operation = state_stage(state, stage, states[0]);
    if (operation == D3DTOP_DISABLE)
        return formula;
    formula.operation = (StageOperation)operation;
    for (int i = 0; i < 3; i++) {
        DWORD argument = state_stage(state, stage, states[1 + i]);
        if (reads_argument(formula.operation, i))
            formula.arguments[i] = (StageArgument){(StageInput)(argument & D3DTA_SELECTMASK),
                                                   argument & D3DTA_COMPLEMENT, argument & D3DTA_ALPHAREPLICATE};
    }
    return formula;
}

static bool reads_texture(const StageFormula *formula)
{
    for (int i = 0; i < 3; i++)
        if (formula->arguments[i].input == INPUT_TEXTURE)
            return true;
    return formula->operation == STAGE_BLEND_TEXTURE_ALPHA ||
           formula->operation == STAGE_BLEND_TEXTURE_ALPHA_PREMULTIPLIED;
}

/* Anisotropic filtering is drawn as linear. */
static Filter resolve_filter(DWORD filter, Filter least)
{
    return filter >= D3DTEXF_LINEAR ? FILTER_LINEAR : filter == D3DTEXF_POINT ? FILTER_POINT : least;
}

static Sampler resolve_sampler(const DeviceState *state, int stage, const IDirect3DBaseTexture9 *texture)
{
    const DWORD *given = state->samplers[stage];
    bool cube = texture->shape.face_count == CUBE_FACE_COUNT;
    Filter mip = resolve_filter(state_sampler(state, stage, D3DSAMP_MIPFILTER), FILTER_NONE);
    DWORD first_level = mip == FILTER_NONE ? texture->lod : GREATER(texture->lod, given[D3DSAMP_MAXMIPLEVEL]);
    float bias = float_from_bits(given[D3DSAMP_MIPMAPLODBIAS]);
    return (Sampler){
        .address_u = cube ? ADDRESS_CLAMP : (AddressMode)state_sampler(state, stage, D3DSAMP_ADDRESSU),
        .address_v = cube ? ADDRESS_CLAMP : (AddressMode)state_sampler(state, stage, D3DSAMP_ADDRESSV),
        .border = given[D3DSAMP_BORDERCOLOR],
        .magnify = resolve_filter(state_sampler(state, stage, D3DSAMP_MAGFILTER), FILTER_POINT),
        .minify = resolve_filter(state_sampler(state, stage, D3DSAMP_MINFILTER), FILTER_POINT),
        .mip = mip,
        .level_bias = isfinite(bias) ? bias : 0,
        .first_level = (int)LESSER(first_level, (DWORD)texture->shape.level_count - 1),
    };
}

Coordinates resolve_coordinates(const DeviceState *state, int stage, const VertexLayout *layout)
{
    DWORD index = state->stages[stage][D3DTSS_TEXCOORDINDEX],
          flags = state->stages[stage][D3DTSS_TEXTURETRANSFORMFLAGS];
    DWORD source = index >> 16, count = flags & ~(DWORD)D3DTTFF_PROJECTED;
    bool generated =
        source != COORDINATES_FROM_VERTEX && source <= COORDINATES_FROM_SPHERE_MAP && !layout->pretransformed;
    int set = (int)LESSER(index & 0xFFFF, MOST_TEXTURE_SETS - 1);
    int supplied = generated ? 3 : layout->texture_sets[set].count ? layout->texture_sets[set].count : 2;
    bool transformed = count >= D3DTTFF_COUNT2 && count <= D3DTTFF_COUNT4 && !layout->pretransformed;
    return (Coordinates){.source = generated ? (CoordinateSource)source : COORDINATES_FROM_VERTEX,
                         .set = set,
                         .transformed = transformed,
                         .projected = flags & D3DTTFF_PROJECTED,
                         .wraps = state->render[D3DRS_WRAP0 + set] & (D3DWRAP_U | D3DWRAP_V | D3DWRAP_W),
                         .kept = transformed ? (int)count : supplied,
                         .matrix = state->texture_matrices[stage]};
}

/* False if the cascade ends here: at a disabled stage, or at one whose colour needs a texture that is not bound. That
 * is why the default state, with no texture, gives the plain diffuse colour and not black. */
static bool resolve_stage(const DeviceState *state, int number, const VertexLayout *layout, TextureStage *stage)
{
    if (state_stage(state, number, D3DTSS_COLOROP) == D3DTOP_DISABLE)
        return false;
    const IDirect3DBaseTexture9 *texture = state->textures[number];
    StageFormula color = resolve_formula(state, number, color_states);
    if (!texture && reads_texture(&color))
        return false;
    StageFormula alpha = color.operation == STAGE_DOT_PRODUCT ? color : resolve_formula(state, number, alpha_states);
    if (!texture && reads_texture(&alpha))
        alpha = pass_on;

    *stage = (TextureStage){.color = color,
                            .alpha = alpha,
                            .writes_temporary = state->stages[number][D3DTSS_RESULTARG] == D3DTA_TEMP,
                            .constant = color_unpack(state->stages[number][D3DTSS_CONSTANT])};
    if (texture && (reads_texture(&color) || reads_texture(&alpha))) {
        stage->texels = texture->shape;
        stage->texels.block = texture->resource.block;
        stage->sampler = resolve_sampler(state, number, texture);
        stage->coordinates = resolve_coordinates(state, number, layout);
    }
    return true;
}

int resolve_stages(const DeviceState *state, const VertexLayout *layout, TextureStage stages[MOST_STAGES])
{
    int count = 0;
    while (count < MOST_STAGES && resolve_stage(state, count, layout, &stages[count]))
        count++;
    return count;
}
