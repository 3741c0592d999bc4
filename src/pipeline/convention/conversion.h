/* conversion.h: Direct3D's transforms, spelled for OpenGL. Pure arithmetic; docs/conventions.md derives it.
 *
 *     Direct3D:  clip = v W V P             F = diag(1, 1, -1, 1)   the z flip
 *     OpenGL:    clip = P' V' W' (F v)      R : z -> 2z - w         the depth remap
 *
 *     W' = F W^T F        V' = F V^T F        P' = R P^T F
 *
 * Every F meets another, so clip x, y and w are Direct3D's own. */
#pragma once
#include "base/matrix.h"
#include "convention/mistakes.h"
#include "convention/switches.h"

/* A matrix as it is written on paper, for whichever vector side the switches chose. */
typedef struct GlMatrix {
    float m[4][4]; /* [row][column] */
} GlMatrix;

/* A matrix as it lies in memory: exactly what glUniformMatrix4fv is given. */
typedef struct GlFloats {
    float f[16];
} GlFloats;

/* R, the depth remap, from Direct3D's 0 <= z <= w to OpenGL's -w <= z <= w; and back. It comes before the divide:
 * 2z - 1 would be right only where w = 1. */
static inline float conversion_remap(float z, float w)
{
    return 2 * z - w;
}

static inline float conversion_undo_remap(float z, float w)
{
    return (z + w) / 2;
}

/* What is done to one matrix, besides changing sides. */
typedef struct MatrixRecipe {
    bool flips_input, flips_output; /* F before it, and F after it */
    bool turns_round;               /* diag(-1, 1, -1, 1) after it, as a right-handed camera has */
    bool remaps_depth;              /* R after that */
    bool transposed_in_error;
} MatrixRecipe;

/* The switches and the mistakes, worked out into what is really done. */
typedef struct Conversion {
    /* The switches in force. A mistake is defined on the textbook conversion, so one that concerns the z flip selects
     * right-handed, and one that moves the projection's rows about selects -1..1 as well. */
    Convention convention;
    MatrixRecipe recipes[MATRIX_ROLE_COUNT];
    bool flips_positions, flips_normals, flips_lights, flips_clip_planes;
    bool keeps_product_order; /* wrongly, although the vector has changed sides */
    bool shader_remaps_depth;
    bool swaps_front_face;
    bool shifts_half_pixel;
    /* Direct3D stores a picture's top row first, and OpenGL its bottom row. Both read v = 0 from the first row, so what
     * OpenGL draws into a texture comes out the same only if it is drawn upside down. */
    bool draws_textures_upside_down;
} Conversion;

Conversion conversion_create(Convention convention, MistakeSet mistakes);

/* Each step includes those before it. One that the switches make needless changes nothing. */
typedef enum ConversionStep {
    STEP_DIRECT3D,   /* as given */
    STEP_TRANSPOSED, /* for column vectors */
    STEP_FLIPPED,    /* for a right-handed world */
    STEP_REMAPPED,   /* for depth in -1..1 */
    STEP_OPENGL,     /* as the shader has it: the same again, unless it is transposed in error */
    CONVERSION_STEP_COUNT
} ConversionStep;

const char *conversion_step_title(ConversionStep step); /* "z flipped" */

/* Accepts any matrix: perspective, orthographic or hand-made. */
GlMatrix conversion_step(const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix, ConversionStep step);

/* STEP_OPENGL in memory. The GL path uploads these very floats, with `convention.row_major` as the transpose flag. */
GlFloats conversion_floats(const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix);

/* STEP_OPENGL once more, but for row vectors whatever the switches say, so that base/matrix.h can work with it. */
D3dMatrix conversion_for_rows(const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix);

/* The projection for row vectors, and then R if the shader does that: all the way from view space to clip space. */
D3dMatrix conversion_view_to_clip(const Conversion *conversion, const D3dMatrix *projection);

/* Respells a matrix for the vector side and storage order in force, and changes nothing else. */
GlFloats conversion_spell(const Conversion *conversion, const D3dMatrix *matrix);

/* The way back: the Direct3D matrix whose textbook conversion is these floats. */
D3dMatrix conversion_inverse(MatrixRole role, const GlFloats *floats);

/* Which of the sixteen floats holds a written matrix's element. */
static inline int convention_float_index(Convention convention, int row, int column)
{
    return convention.row_major ? 4 * row + column : 4 * column + row;
}

/* F v, which changes a point, a direction or a plane from either hand to the other. */
Vec4 conversion_flip(Vec4 v);

/* A light's position (w = 1) or direction (w = 0) in world space, and a clip plane. */
Vec4 conversion_light(const Conversion *conversion, Vec4 light);
Vec4 conversion_clip_plane(const Conversion *conversion, Vec4 plane);
