/* texture_state.h: textures, how they are sampled, and the stages that mix them into a pixel's colour. */
#pragma once
#include "base/color.h"
#include "base/matrix.h"
#include "frame/block.h"

enum { MOST_STAGES = 8, MOST_LEVELS = 14, CUBE_FACE_COUNT = 6 };

typedef enum TexelSource {
    TEXELS_GIVEN,       /* the block holds them */
    TEXELS_DRAWN,       /* the block only names them, and each path has its own: see pass.h */
    TEXELS_BACK_BUFFER, /* likewise, but they are the picture so far. Only a pass off screen reads them. */
} TexelSource;

/* Argb texels, whatever format the program asked for (one with no alpha arrives opaque). Rows run from the top with no
 * gaps; a face's levels follow each other from the largest; faces run +x, -x, +y, -y, +z, -z. */
typedef struct Texels {
    Block *block; /* NULL when no texture is bound */
    int width, height, level_count, face_count;
    TexelSource source;
    bool has_alpha;        /* for those that are not given */
    bool generates_levels; /* the others are made from level 0; if it is drawn, by each path for itself */
} Texels;

static inline int texels_level_size(int size, int level)
{
    return GREATER(size >> level, 1);
}

/* Counted in texels. With face = face_count and level = 0, the size of the whole. */
size_t texels_level_start(const Texels *texels, int face, int level);

/* Rows of texels that lie `pitch` texels apart. */
typedef struct TexelRows {
    Argb *first;
    int width, height;
    ptrdiff_t pitch;
} TexelRows;

/* Makes a mip level from the one before: each texel is the larger level's bilinear sample at its centre. Where both
 * sides are even, that is the mean of four. */
void texels_halve(TexelRows larger, TexelRows smaller);

typedef enum AddressMode {
    ADDRESS_WRAP = 1,
    ADDRESS_MIRROR,
    ADDRESS_CLAMP,
    ADDRESS_BORDER,
    ADDRESS_MIRROR_ONCE
} AddressMode;
typedef enum Filter { FILTER_NONE, FILTER_POINT, FILTER_LINEAR } Filter;

/* The level is log2(texels per pixel) + level_bias, counted from level 0 and then raised to first_level. At 0 or below
 * the texture is magnified. With no mip filter, first_level alone is read. */
typedef struct Sampler {
    AddressMode address_u, address_v; /* CLAMP for a cube, whose filtering stays inside one face */
    Argb border;
    Filter magnify, minify; /* POINT or LINEAR */
    Filter mip;
    float level_bias;
    int first_level; /* below level_count */
} Sampler;

/* All but the first are in view space, and never used with pretransformed vertices. */
typedef enum CoordinateSource {
    COORDINATES_FROM_VERTEX,
    COORDINATES_FROM_NORMAL,
    COORDINATES_FROM_POSITION,
    COORDINATES_FROM_REFLECTION, /* of the ray from the eye, whatever local_viewer says */
    COORDINATES_FROM_SPHERE_MAP, /* (u, v, 0) */
} CoordinateSource;

/* A vertex's coordinates are (s, t, r, q), and each pixel samples at (s, t, r) / q, or at (s, t, r) if q = 0:
 *   1. take the source's n components, followed by zeros;
 *   2. if transformed, put a 1 after those n, and multiply by the matrix;
 *   3. keep the first `kept` components, and make the others 0;
 *   4. q is the last one kept if projected, and otherwise 1. */
typedef struct Coordinates {
    CoordinateSource source;
    int set; /* which of the vertex's, if from the vertex */
    bool transformed, projected;
    uint8_t wraps; /* bits 0, 1 and 2: s, t and r are interpolated the short way round */
    int kept;      /* 1..4 */
    D3dMatrix matrix;
} Coordinates;

/* Texture wrapping takes 0 and 1 for one place, as on a cylinder. So each corner moves by whole numbers to within a
 * half of the primitive's first: from 0.9, 0.1 is reached by way of 1, as 1.1. */
static inline Vec4 coordinates_wrapped(Vec4 corner, Vec4 first, unsigned wraps)
{
    return (Vec4){corner.x - (wraps & 1 ? rintf(corner.x - first.x) : 0),
                  corner.y - (wraps & 2 ? rintf(corner.y - first.y) : 0),
                  corner.z - (wraps & 4 ? rintf(corner.z - first.z) : 0), corner.w};
}

typedef enum StageOperation {
    STAGE_SELECT_1 = 2,
    STAGE_SELECT_2,
    STAGE_MODULATE,
    STAGE_MODULATE_2X,
    STAGE_MODULATE_4X,
    STAGE_ADD,
    STAGE_ADD_SIGNED,
    STAGE_ADD_SIGNED_2X,
    STAGE_SUBTRACT,
    STAGE_ADD_SMOOTH,
    STAGE_BLEND_DIFFUSE_ALPHA,
    STAGE_BLEND_TEXTURE_ALPHA,
    STAGE_BLEND_FACTOR_ALPHA,
    STAGE_BLEND_TEXTURE_ALPHA_PREMULTIPLIED,
    STAGE_BLEND_CURRENT_ALPHA,
    STAGE_MODULATE_ALPHA_ADD_COLOR = 18, /* this and the next three are for colour only */
    STAGE_MODULATE_COLOR_ADD_ALPHA,
    STAGE_MODULATE_INVERSE_ALPHA_ADD_COLOR,
    STAGE_MODULATE_INVERSE_COLOR_ADD_ALPHA,
    STAGE_DOT_PRODUCT = 24, /* when it makes the colour, the alpha formula is a copy of the colour's */
    STAGE_MULTIPLY_ADD,
    STAGE_LERP,
} StageOperation;

typedef enum StageInput {
    INPUT_DIFFUSE,
    INPUT_CURRENT,
    INPUT_TEXTURE,
    INPUT_FACTOR,
    INPUT_SPECULAR,
    INPUT_TEMPORARY,
    INPUT_CONSTANT,
    STAGE_INPUT_COUNT,
} StageInput;

typedef struct StageArgument {
    StageInput input;
    bool complement, replicate_alpha;
} StageArgument;

/* Arguments 0, 1 and 2 as Direct3D numbers them. One that the operation does not read is plain INPUT_CURRENT. */
typedef struct StageFormula {
    StageOperation operation;
    StageArgument arguments[3];
} StageFormula;

typedef struct TextureStage {
    StageFormula color, alpha;
    bool writes_temporary; /* and not the current colour */
    Color constant;
    Texels texels; /* has a block exactly when a formula reads the texture */
    Sampler sampler;
    Coordinates coordinates;
} TextureStage;

/* The stages that run. With none, a pixel has the diffuse colour. */
typedef struct Texturing {
    int stage_count;
    Color factor;
    const TextureStage *stages;
} Texturing;

static inline bool texturing_wraps(const Texturing *texturing)
{
    for (int i = 0; i < texturing->stage_count; i++)
        if (texturing->stages[i].coordinates.wraps)
            return true;
    return false;
}
