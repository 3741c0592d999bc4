/* state_rules.c: Direct3D's defaults, as tables. state.c adds the few that depend on the stage or the target. */
#include "d3d9/state_rules.h"

#include <math.h>

#include "common/misuse.h"

#define BIT(number)       (1u << (number))
#define BITS(first, last) ((BIT(last) << 1) - BIT(first))

#define RULE(state, affected, value, ...)                                                                              \
    [state] = {.name = #state, .groups = (affected), .initial = (value), __VA_ARGS__}
#define ANY                 .kind = VALUE_ANY
#define REAL                .kind = VALUE_FLOAT
#define HINT                .kind = VALUE_HINT
#define MISSING             .kind = VALUE_MISSING
#define ARGUMENT            .kind = VALUE_ARGUMENT
#define CHOICE(first, last) .kind = VALUE_CHOICE, .choices = BITS(first, last)
#define COMPARISON          CHOICE(D3DCMP_NEVER, D3DCMP_ALWAYS)
#define COLOR_SOURCE        CHOICE(D3DMCS_MATERIAL, D3DMCS_COLOR2)
#define STENCIL_OPERATION   CHOICE(D3DSTENCILOP_KEEP, D3DSTENCILOP_DECR)
#define SOURCE_FACTOR       CHOICE(D3DBLEND_ZERO, D3DBLEND_INVBLENDFACTOR)
#define TARGET_FACTOR       .kind = VALUE_CHOICE, .choices = TARGET_FACTORS
#define FILTER                                                                                                         \
    CHOICE(D3DTEXF_NONE, D3DTEXF_ANISOTROPIC), .missing_choices = BITS(D3DTEXF_PYRAMIDALQUAD, D3DTEXF_GAUSSIANQUAD),   \
                                               .caveat = filter_caveat
#define OPERATION(excepted)                                                                                            \
    CHOICE(D3DTOP_DISABLE, D3DTOP_LERP) & ~(DWORD)(MISSING_OPERATIONS | (excepted)),                                   \
        .missing_choices = MISSING_OPERATIONS

enum {
    FLOAT_1 = 0x3F800000,
    FLOAT_256 = 0x43800000,
    TARGET_FACTORS = BITS(D3DBLEND_ZERO, D3DBLEND_SRCALPHASAT) | BITS(D3DBLEND_BLENDFACTOR, D3DBLEND_INVBLENDFACTOR),
    MISSING_OPERATIONS = BIT(D3DTOP_PREMODULATE) | BITS(D3DTOP_BUMPENVMAP, D3DTOP_BUMPENVMAPLUMINANCE),
    COLOR_ONLY_OPERATIONS = BITS(D3DTOP_MODULATEALPHA_ADDCOLOR, D3DTOP_MODULATEINVCOLOR_ADDALPHA),
};

static const char *shading_caveat(DWORD mode)
{
    return mode == D3DSHADE_PHONG ? "is drawn as D3DSHADE_GOURAUD, since fixed-function lighting is worked out at "
                                    "vertices; divide the mesh more finely, or see southpaw_set_lighting"
                                  : NULL;
}

static const char *last_pixel_caveat(DWORD on)
{
    return on ? "is not obeyed, and a line's last pixel is left out; make the line a pixel longer" : NULL;
}

static const char *clipping_caveat(DWORD on)
{
    return on ? NULL : "changes nothing, since every primitive is clipped; the call can be left out";
}

static const char *clip_plane_caveat(DWORD planes)
{
    return planes >> MOST_CLIP_PLANES
               ? "names planes that do not exist, which cut nothing; use D3DCLIPPLANE0 to D3DCLIPPLANE5"
               : NULL;
}

static const char *reference_caveat(DWORD reference)
{
    return reference > 255 ? "is cut to its lowest 8 bits; pass a whole number from 0 to 255" : NULL;
}

static const char *filter_caveat(DWORD filter)
{
    return filter == D3DTEXF_ANISOTROPIC ? "is drawn as D3DTEXF_LINEAR; pass that" : NULL;
}

static const char *coordinate_index_caveat(DWORD index)
{
    const bool valid = (index & 0xFFFF) < MOST_TEXTURE_SETS && index >> 16 <= D3DTSS_TCI_SPHEREMAP >> 16;
    return valid ? NULL
                 : "names coordinates that do not exist, so others are read; pass 0 to 7, with at most one D3DTSS_TCI_ "
                   "flag";
}

static const char *transform_flags_caveat(DWORD flags)
{
    const DWORD count = flags & ~(DWORD)D3DTTFF_PROJECTED;
    return count == D3DTTFF_COUNT1 || count > D3DTTFF_COUNT4
               ? "leaves the texture matrix unused; pass D3DTTFF_COUNT2, 3 or 4"
               : NULL;
}

const StateRule render_state_rules[RENDER_STATE_COUNT] = {
    RULE(D3DRS_VERTEXBLEND, GROUP_SKIN, D3DVBF_DISABLE, .kind = VALUE_BLEND),
    RULE(D3DRS_INDEXEDVERTEXBLENDENABLE, GROUP_SKIN, FALSE, ANY),
    RULE(D3DRS_TWEENFACTOR, 0, 0, MISSING),

    RULE(D3DRS_LIGHTING, GROUP_LIGHTING, TRUE, ANY),
    RULE(D3DRS_COLORVERTEX, GROUP_LIGHTING, TRUE, ANY),
    RULE(D3DRS_LOCALVIEWER, GROUP_LIGHTING, TRUE, ANY),
    RULE(D3DRS_SPECULARENABLE, GROUP_LIGHTING, FALSE, ANY),
    RULE(D3DRS_NORMALIZENORMALS, GROUP_LIGHTING, FALSE, ANY),
    RULE(D3DRS_AMBIENT, GROUP_LIGHTING, 0, ANY),
    RULE(D3DRS_DIFFUSEMATERIALSOURCE, GROUP_LIGHTING, D3DMCS_COLOR1, COLOR_SOURCE),
    RULE(D3DRS_SPECULARMATERIALSOURCE, GROUP_LIGHTING, D3DMCS_COLOR2, COLOR_SOURCE),
    RULE(D3DRS_AMBIENTMATERIALSOURCE, GROUP_LIGHTING, D3DMCS_MATERIAL, COLOR_SOURCE),
    RULE(D3DRS_EMISSIVEMATERIALSOURCE, GROUP_LIGHTING, D3DMCS_MATERIAL, COLOR_SOURCE),

    RULE(D3DRS_FOGENABLE, GROUP_FOG, FALSE, ANY),
    RULE(D3DRS_RANGEFOGENABLE, GROUP_FOG, FALSE, ANY),
    RULE(D3DRS_FOGCOLOR, GROUP_FOG, 0, ANY),
    RULE(D3DRS_FOGTABLEMODE, GROUP_FOG, D3DFOG_NONE, CHOICE(D3DFOG_NONE, D3DFOG_LINEAR)),
    RULE(D3DRS_FOGVERTEXMODE, GROUP_FOG, D3DFOG_NONE, CHOICE(D3DFOG_NONE, D3DFOG_LINEAR)),
    RULE(D3DRS_FOGSTART, GROUP_FOG, 0, REAL),
    RULE(D3DRS_FOGEND, GROUP_FOG, FLOAT_1, REAL),
    RULE(D3DRS_FOGDENSITY, GROUP_FOG, FLOAT_1, REAL),

    RULE(D3DRS_FILLMODE, GROUP_RASTER, D3DFILL_SOLID, CHOICE(D3DFILL_POINT, D3DFILL_SOLID)),
    RULE(D3DRS_SHADEMODE, GROUP_RASTER | GROUP_LIGHTING, D3DSHADE_GOURAUD, CHOICE(D3DSHADE_FLAT, D3DSHADE_GOURAUD),
         .caveat = shading_caveat),
    RULE(D3DRS_CULLMODE, GROUP_RASTER, D3DCULL_CCW, CHOICE(D3DCULL_NONE, D3DCULL_CCW)),
    RULE(D3DRS_CLIPPLANEENABLE, GROUP_RASTER, 0, ANY, .caveat = clip_plane_caveat),
    RULE(D3DRS_SCISSORTESTENABLE, GROUP_RASTER, FALSE, ANY),
    RULE(D3DRS_POINTSPRITEENABLE, GROUP_RASTER, FALSE, ANY),
    RULE(D3DRS_POINTSCALEENABLE, GROUP_RASTER, FALSE, ANY),
    RULE(D3DRS_POINTSIZE, GROUP_RASTER, FLOAT_1, REAL),
    RULE(D3DRS_POINTSIZE_MIN, GROUP_RASTER, FLOAT_1, REAL),
    RULE(D3DRS_POINTSCALE_A, GROUP_RASTER, FLOAT_1, REAL),
    RULE(D3DRS_POINTSIZE_MAX, GROUP_RASTER, FLOAT_256, REAL),
    RULE(D3DRS_POINTSCALE_B, GROUP_RASTER, 0, REAL),
    RULE(D3DRS_POINTSCALE_C, GROUP_RASTER, 0, REAL),
    RULE(D3DRS_DEPTHBIAS, GROUP_RASTER, 0, REAL),
    RULE(D3DRS_SLOPESCALEDEPTHBIAS, GROUP_RASTER, 0, REAL),
    RULE(D3DRS_CLIPPING, 0, TRUE, ANY, .caveat = clipping_caveat),
    RULE(D3DRS_MULTISAMPLEANTIALIAS, 0, TRUE, ANY),
    RULE(D3DRS_MULTISAMPLEMASK, 0, 0xFFFFFFFF, ANY),
    RULE(D3DRS_LASTPIXEL, 0, TRUE, ANY, .caveat = last_pixel_caveat),
    RULE(D3DRS_DITHERENABLE, 0, FALSE, HINT),
    RULE(D3DRS_ANTIALIASEDLINEENABLE, 0, FALSE, HINT),

    RULE(D3DRS_TEXTUREFACTOR, GROUP_TEXTURING, 0xFFFFFFFF, ANY),
    RULE(D3DRS_WRAP0, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP1, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP2, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP3, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP4, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP5, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP6, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP7, GROUP_TEXTURING, 0, ANY),

    RULE(D3DRS_ALPHATESTENABLE, GROUP_OUTPUT, FALSE, ANY),
    RULE(D3DRS_ALPHAREF, GROUP_OUTPUT, 0, ANY, .caveat = reference_caveat),
    RULE(D3DRS_ALPHAFUNC, GROUP_OUTPUT, D3DCMP_ALWAYS, COMPARISON),
    RULE(D3DRS_STENCILENABLE, GROUP_OUTPUT, FALSE, ANY),
    RULE(D3DRS_TWOSIDEDSTENCILMODE, GROUP_OUTPUT, FALSE, ANY),
    RULE(D3DRS_STENCILREF, GROUP_OUTPUT, 0, ANY),
    RULE(D3DRS_STENCILMASK, GROUP_OUTPUT, 0xFFFFFFFF, ANY),
    RULE(D3DRS_STENCILWRITEMASK, GROUP_OUTPUT, 0xFFFFFFFF, ANY),
    RULE(D3DRS_STENCILFUNC, GROUP_OUTPUT, D3DCMP_ALWAYS, COMPARISON),
    RULE(D3DRS_CCW_STENCILFUNC, GROUP_OUTPUT, D3DCMP_ALWAYS, COMPARISON),
    RULE(D3DRS_STENCILFAIL, GROUP_OUTPUT, D3DSTENCILOP_KEEP, STENCIL_OPERATION),
    RULE(D3DRS_STENCILZFAIL, GROUP_OUTPUT, D3DSTENCILOP_KEEP, STENCIL_OPERATION),
    RULE(D3DRS_STENCILPASS, GROUP_OUTPUT, D3DSTENCILOP_KEEP, STENCIL_OPERATION),
    RULE(D3DRS_CCW_STENCILFAIL, GROUP_OUTPUT, D3DSTENCILOP_KEEP, STENCIL_OPERATION),
    RULE(D3DRS_CCW_STENCILZFAIL, GROUP_OUTPUT, D3DSTENCILOP_KEEP, STENCIL_OPERATION),
    RULE(D3DRS_CCW_STENCILPASS, GROUP_OUTPUT, D3DSTENCILOP_KEEP, STENCIL_OPERATION),
    RULE(D3DRS_ZENABLE, GROUP_OUTPUT | GROUP_RASTER, D3DZB_TRUE, CHOICE(D3DZB_FALSE, D3DZB_TRUE),
         .missing_choices = BIT(D3DZB_USEW)),
    RULE(D3DRS_ZWRITEENABLE, GROUP_OUTPUT, TRUE, ANY),
    RULE(D3DRS_ZFUNC, GROUP_OUTPUT, D3DCMP_LESSEQUAL, COMPARISON),
    RULE(D3DRS_ALPHABLENDENABLE, GROUP_OUTPUT, FALSE, ANY),
    RULE(D3DRS_SEPARATEALPHABLENDENABLE, GROUP_OUTPUT, FALSE, ANY),
    RULE(D3DRS_SRCBLEND, GROUP_OUTPUT, D3DBLEND_ONE, SOURCE_FACTOR),
    RULE(D3DRS_SRCBLENDALPHA, GROUP_OUTPUT, D3DBLEND_ONE, SOURCE_FACTOR),
    RULE(D3DRS_DESTBLEND, GROUP_OUTPUT, D3DBLEND_ZERO, TARGET_FACTOR),
    RULE(D3DRS_DESTBLENDALPHA, GROUP_OUTPUT, D3DBLEND_ZERO, TARGET_FACTOR),
    RULE(D3DRS_BLENDOP, GROUP_OUTPUT, D3DBLENDOP_ADD, CHOICE(D3DBLENDOP_ADD, D3DBLENDOP_MAX)),
    RULE(D3DRS_BLENDOPALPHA, GROUP_OUTPUT, D3DBLENDOP_ADD, CHOICE(D3DBLENDOP_ADD, D3DBLENDOP_MAX)),
    RULE(D3DRS_BLENDFACTOR, GROUP_OUTPUT, 0xFFFFFFFF, ANY),
    RULE(D3DRS_COLORWRITEENABLE, GROUP_OUTPUT, 0xF, ANY),
    RULE(D3DRS_SRGBWRITEENABLE, 0, FALSE, HINT),

    /* These matter only to shaders, patches and further targets, so any value is harmless. */
    RULE(D3DRS_WRAP8, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP9, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP10, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP11, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP12, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP13, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP14, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_WRAP15, GROUP_TEXTURING, 0, ANY),
    RULE(D3DRS_COLORWRITEENABLE1, GROUP_OUTPUT, 0xF, ANY),
    RULE(D3DRS_COLORWRITEENABLE2, GROUP_OUTPUT, 0xF, ANY),
    RULE(D3DRS_COLORWRITEENABLE3, GROUP_OUTPUT, 0xF, ANY),
    RULE(D3DRS_PATCHEDGESTYLE, 0, D3DPATCHEDGE_DISCRETE, ANY),
    RULE(D3DRS_POSITIONDEGREE, 0, D3DDEGREE_CUBIC, ANY),
    RULE(D3DRS_NORMALDEGREE, 0, D3DDEGREE_LINEAR, ANY),
    RULE(D3DRS_MINTESSELLATIONLEVEL, 0, FLOAT_1, ANY),
    RULE(D3DRS_MAXTESSELLATIONLEVEL, 0, FLOAT_1, ANY),
    RULE(D3DRS_ADAPTIVETESS_X, 0, 0, ANY),
    RULE(D3DRS_ADAPTIVETESS_Y, 0, 0, ANY),
    RULE(D3DRS_ADAPTIVETESS_Z, 0, FLOAT_1, ANY),
    RULE(D3DRS_ADAPTIVETESS_W, 0, 0, ANY),
    RULE(D3DRS_ENABLEADAPTIVETESSELLATION, 0, FALSE, ANY),
    RULE(D3DRS_DEBUGMONITORTOKEN, 0, 0, ANY),
};

const StateRule stage_state_rules[STAGE_STATE_COUNT] = {
    RULE(D3DTSS_COLOROP, GROUP_TEXTURING, D3DTOP_DISABLE, OPERATION(0)),
    RULE(D3DTSS_ALPHAOP, GROUP_TEXTURING, D3DTOP_DISABLE, OPERATION(COLOR_ONLY_OPERATIONS)),
    RULE(D3DTSS_COLORARG1, GROUP_TEXTURING, D3DTA_TEXTURE, ARGUMENT),
    RULE(D3DTSS_ALPHAARG1, GROUP_TEXTURING, D3DTA_TEXTURE, ARGUMENT),
    RULE(D3DTSS_COLORARG2, GROUP_TEXTURING, D3DTA_CURRENT, ARGUMENT),
    RULE(D3DTSS_ALPHAARG2, GROUP_TEXTURING, D3DTA_CURRENT, ARGUMENT),
    RULE(D3DTSS_COLORARG0, GROUP_TEXTURING, D3DTA_CURRENT, ARGUMENT),
    RULE(D3DTSS_ALPHAARG0, GROUP_TEXTURING, D3DTA_CURRENT, ARGUMENT),
    RULE(D3DTSS_RESULTARG, GROUP_TEXTURING, D3DTA_CURRENT, .kind = VALUE_CHOICE,
         .choices = BIT(D3DTA_CURRENT) | BIT(D3DTA_TEMP)),
    RULE(D3DTSS_CONSTANT, GROUP_TEXTURING, 0, ANY),
    RULE(D3DTSS_TEXCOORDINDEX, GROUP_TEXTURING, 0, ANY, .caveat = coordinate_index_caveat),
    RULE(D3DTSS_TEXTURETRANSFORMFLAGS, GROUP_TEXTURING, D3DTTFF_DISABLE, ANY, .caveat = transform_flags_caveat),
    RULE(D3DTSS_BUMPENVMAT00, 0, 0, MISSING),
    RULE(D3DTSS_BUMPENVMAT01, 0, 0, MISSING),
    RULE(D3DTSS_BUMPENVMAT10, 0, 0, MISSING),
    RULE(D3DTSS_BUMPENVMAT11, 0, 0, MISSING),
    RULE(D3DTSS_BUMPENVLSCALE, 0, 0, MISSING),
    RULE(D3DTSS_BUMPENVLOFFSET, 0, 0, MISSING),
};

const StateRule sampler_state_rules[SAMPLER_STATE_COUNT] = {
    RULE(D3DSAMP_ADDRESSU, GROUP_TEXTURING, D3DTADDRESS_WRAP, CHOICE(D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE)),
    RULE(D3DSAMP_ADDRESSV, GROUP_TEXTURING, D3DTADDRESS_WRAP, CHOICE(D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE)),
    RULE(D3DSAMP_ADDRESSW, GROUP_TEXTURING, D3DTADDRESS_WRAP, CHOICE(D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE)),
    RULE(D3DSAMP_BORDERCOLOR, GROUP_TEXTURING, 0, ANY),
    RULE(D3DSAMP_MAGFILTER, GROUP_TEXTURING, D3DTEXF_POINT, FILTER),
    RULE(D3DSAMP_MINFILTER, GROUP_TEXTURING, D3DTEXF_POINT, FILTER),
    RULE(D3DSAMP_MIPFILTER, GROUP_TEXTURING, D3DTEXF_NONE, FILTER),
    RULE(D3DSAMP_MIPMAPLODBIAS, GROUP_TEXTURING, 0, REAL),
    RULE(D3DSAMP_MAXMIPLEVEL, GROUP_TEXTURING, 0, ANY),
    RULE(D3DSAMP_MAXANISOTROPY, 0, 1, HINT),
    RULE(D3DSAMP_SRGBTEXTURE, 0, FALSE, HINT),
    RULE(D3DSAMP_ELEMENTINDEX, 0, 0, ANY),
    RULE(D3DSAMP_DMAPOFFSET, 0, 0, ANY),
};

static bool is_among(DWORD choices, DWORD value)
{
    return value < 32 && choices & BIT(value);
}

bool rule_obeys(const StateRule *rule, DWORD value)
{
    switch (rule->kind) {
    case VALUE_CHOICE:
        return is_among(rule->choices, value);
    case VALUE_ARGUMENT:
        return (value & ~(D3DTA_COMPLEMENT | D3DTA_ALPHAREPLICATE)) <= D3DTA_CONSTANT;
    case VALUE_BLEND:
        return value <= D3DVBF_3WEIGHTS || value == D3DVBF_0WEIGHTS;
    case VALUE_HINT:
    case VALUE_MISSING:
        return value == rule->initial;
    default:
        return true;
    }
}

static bool asks_for_missing_feature(const StateRule *rule, DWORD value)
{
    return rule->kind == VALUE_MISSING || is_among(rule->missing_choices, value) ||
           (rule->kind == VALUE_BLEND && value == D3DVBF_TWEENING);
}

HRESULT rule_judge(const StateRule *rule, DWORD value)
{
    const char *name = rule->name;
    if (rule->kind == VALUE_FLOAT && fpclassify(float_from_bits(value)) == FP_SUBNORMAL)
        misuse_report(name, "state-needs-float-bits",
                      "%s takes a float's bits, and %u read that way is almost 0; copy a float into the DWORD with "
                      "memcpy instead of converting it.",
                      name, value);
    const char *caveat = rule->caveat ? rule->caveat(value) : NULL;
    if (caveat)
        misuse_report(name, "state-approximated", "%s = %u %s.", name, value, caveat);
    if (caveat || rule_obeys(rule, value))
        return D3D_OK;

    if (asks_for_missing_feature(rule, value)) {
        misuse_report(name, "state-unsupported",
                      "%s = %u is not supported, so draws use the default; leave the call out.", name, value);
        return D3DERR_NOTAVAILABLE;
    }
    if (rule->kind == VALUE_HINT)
        misuse_report(name, "state-ignored",
                      "%s = %u is a refinement that Southpaw draws without; the call can be left out.", name, value);
    else
        misuse_report(name, "state-value",
                      "%s cannot be %u, so draws use its default; pass one of this state's own constants.", name,
                      value);
    return D3D_OK;
}
