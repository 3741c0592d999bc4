/* variant.h: the part of a draw's state that is compiled into its shaders. Branching on a uniform for every pixel is
 * four to five times slower on a software driver, so each combination in use gets a program of its own. */
#pragma once
#include "base/text.h"
#include "convention/conversion.h"
#include "frame/frame.h"

/* Each is a constant of the same name in the shaders. constants.c says which are truths, counts and names. */
typedef enum Constant {
    /* The switches and mistakes. */
    RIGHT_HANDED,
    ROW_VECTORS,
    FLIP_POSITIONS,
    FLIP_NORMALS,
    COLUMN_PRODUCT,
    ROW_PRODUCT,
    UNREVERSED_COLUMN_PRODUCT,
    UNREVERSED_ROW_PRODUCT,
    PROJECTION_REMAPS_DEPTH,
    SHADER_REMAPS_DEPTH,
    SHIFT_HALF_PIXEL,
    UPSIDE_DOWN,

    /* Render state for the vertex shader. */
    PRETRANSFORMED,
    CLIPS_DEPTH,
    HAS_NORMAL,
    HAS_DIFFUSE,
    HAS_SPECULAR,
    HAS_POINT_SIZE,
    BLENDED,
    ROW_MAJOR_SKIN,
    WEIGHT_COUNT,
    INDEXED_BLEND,
    INDICES_ARE_COLOR,
    NORMALIZE_NORMALS,
    LIGHTING,
    LIGHT_COUNT,
    SPOT_FALLOFF,
    LOCAL_VIEWER,
    PHONG_HIGHLIGHT,
    DIFFUSE_SOURCE,
    AMBIENT_SOURCE,
    SPECULAR_SOURCE,
    EMISSIVE_SOURCE,
    SCALED_POINTS,

    /* Render state that the fragment shader needs too. */
    SPECULAR_ENABLED,
    LIGHTING_PER_PIXEL, /* with this, it needs all the rest */
    FOG_SOURCE,
    FOG_CURVE,
    FOG_HAS_NO_RAMP,
    CLIP_PLANE_COUNT,
    HARDWARE_CLIP_PLANES,
    FLAT_SHADING,
    DRAWS_POINTS,
    POINT_CELLS,
    POINT_CELL_SIDE,
    POINT_SPRITES,
    HAS_SLOPE_BIAS,
    WRITES_BIASED_DEPTH,
    SEAMLESS_CUBES,
    FOG_COLOR_AS_VARYING,
    FOG_PAST_NEAR_AND_FAR,
    HAS_STAGES,
    ALPHA_TEST,
    OPAQUE_PIXELS,
    CONSTANT_COUNT,

    FIRST_STATE_CONSTANT = PRETRANSFORMED,
    FIRST_FRAGMENT_CONSTANT = SPECULAR_ENABLED,
} Constant;

typedef enum TextureKind { NO_TEXTURE, FLAT_TEXTURE, CUBE_TEXTURE } TextureKind;
typedef enum ShaderAddress { ADDRESSED_BY_OPENGL, ADDRESSED_BORDER, ADDRESSED_MIRROR_ONCE } ShaderAddress;
enum { ARGUMENT_INPUT_BITS = 15, ARGUMENT_COMPLEMENT = 16, ARGUMENT_REPLICATE_ALPHA = 32 };

/* These mirror the structs of common.glsl. They hold only bytes, so that two variants can be compared as memory. */
typedef struct FormulaVariant {
    uint8_t operation, arguments[3];
} FormulaVariant;

typedef struct StageVariant {
    FormulaVariant color, alpha;
    uint8_t writes_temporary;
    uint8_t texture; /* a TextureKind; without a texture, the rest is not used */
    uint8_t source, supplied, transformed, kept, projected;
    uint8_t address_u, address_v, biased;
} StageVariant;

typedef struct Variant {
    uint8_t constants[CONSTANT_COUNT];
    uint8_t light_kinds[MOST_LIGHTS];
    uint8_t stage_count;
    uint8_t tracing;
    StageVariant stages[MOST_STAGES];
} Variant;

/* Only the switches and mistakes; the rest is zero. */
Variant variant_for_conversion(const Conversion *conversion);

Variant variant_for_drawing(const Conversion *conversion, const Draw *draw, bool target_has_alpha);
Variant variant_for_tracing(const Conversion *conversion, const Draw *draw);

/* False only if the two draws are sure to have the same variant. */
bool variant_may_differ(const Draw *a, const Draw *b);

/* Appends the variant as GLSL: constants `first` onward, and the stages. See constants.c. */
void variant_write(const Variant *variant, Constant first, Text *text);
const char *constant_name(Constant constant);
