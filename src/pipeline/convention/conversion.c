/* conversion.c: the whole conversion. First what is to be done, then the arithmetic.
 *
 * The arithmetic keeps Direct3D's row vectors and changes sides last, which comes to the same: F W^T F = (F W F)^T.
 * For row vectors a matrix's rows meet the input, and its columns make the output. */
#include "convention/conversion.h"

#include <string.h>

enum { X, Y, Z, W };

/* With no flip there would be nothing to get wrong. */
static const MistakeSet mistakes_about_the_flip =
    MISTAKE_BIT(MISTAKE_POSITIONS_NOT_FLIPPED) | MISTAKE_BIT(MISTAKE_NORMALS_NOT_FLIPPED) |
    MISTAKE_BIT(MISTAKE_LIGHTS_NOT_FLIPPED) | MISTAKE_BIT(MISTAKE_WORLD_NOT_FLIPPED) |
    MISTAKE_BIT(MISTAKE_VIEW_NOT_FLIPPED) | MISTAKE_BIT(MISTAKE_PROJECTION_NOT_FLIPPED) |
    MISTAKE_BIT(MISTAKE_FLIP_AFTER_PROJECTION) | MISTAKE_BIT(MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA) |
    MISTAKE_BIT(MISTAKE_CLIP_PLANE_NOT_FLIPPED);

/* These misplace the F and the R inside the projection, so their picture depends on both being there. */
static const MistakeSet mistakes_that_move_the_projection =
    MISTAKE_BIT(MISTAKE_PROJECTION_TRANSPOSED) | MISTAKE_BIT(MISTAKE_PRODUCT_NOT_REVERSED);

static Convention convention_in_force(Convention convention, MistakeSet mistakes)
{
    if (mistakes & (mistakes_about_the_flip | mistakes_that_move_the_projection))
        convention.left_handed = false;
    if (mistakes & mistakes_that_move_the_projection)
        convention.depth_zero_to_one = false;
    return convention;
}

/* The flip is applied to everything, or to nothing. Each mistake leaves one thing out. */
static void plan_flips(Conversion *conversion, MistakeSet mistakes)
{
    bool right_handed = !conversion->convention.left_handed;
    bool camera_alone = mistakes_have(mistakes, MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA);
    bool flips_data = right_handed && !camera_alone;

    conversion->flips_positions = flips_data && !mistakes_have(mistakes, MISTAKE_POSITIONS_NOT_FLIPPED);
    conversion->flips_normals = flips_data && !mistakes_have(mistakes, MISTAKE_NORMALS_NOT_FLIPPED);
    conversion->flips_lights = flips_data && !mistakes_have(mistakes, MISTAKE_LIGHTS_NOT_FLIPPED);
    conversion->flips_clip_planes = flips_data && !mistakes_have(mistakes, MISTAKE_CLIP_PLANE_NOT_FLIPPED);

    MatrixRecipe *world = &conversion->recipes[MATRIX_WORLD];
    world->flips_input = world->flips_output = flips_data && !mistakes_have(mistakes, MISTAKE_WORLD_NOT_FLIPPED);

    MatrixRecipe *view = &conversion->recipes[MATRIX_VIEW];
    view->flips_input = view->flips_output = flips_data && !mistakes_have(mistakes, MISTAKE_VIEW_NOT_FLIPPED);
    view->turns_round = camera_alone && !mistakes_have(mistakes, MISTAKE_VIEW_NOT_FLIPPED);

    MatrixRecipe *projection = &conversion->recipes[MATRIX_PROJECTION];
    projection->flips_input = right_handed && !mistakes_have(mistakes, MISTAKE_PROJECTION_NOT_FLIPPED);
    projection->flips_output = mistakes_have(mistakes, MISTAKE_FLIP_AFTER_PROJECTION);
}

/* The remap is applied once: by the projection or by the shader. */
static void plan_remap(Conversion *conversion, MistakeSet mistakes)
{
    bool in_shader = conversion->convention.depth_zero_to_one;
    bool twice = mistakes_have(mistakes, MISTAKE_REMAP_TWICE);
    bool at_all = !mistakes_have(mistakes, MISTAKE_REMAP_LEFT_OUT);

    conversion->recipes[MATRIX_PROJECTION].remaps_depth = at_all && (twice || !in_shader);
    conversion->shader_remaps_depth = at_all && (twice || in_shader);
}

Conversion conversion_create(Convention convention, MistakeSet mistakes)
{
    Conversion conversion = {
        .convention = convention_in_force(convention, mistakes),
        .recipes[MATRIX_WORLD].transposed_in_error = mistakes_have(mistakes, MISTAKE_WORLD_TRANSPOSED),
        .recipes[MATRIX_VIEW].transposed_in_error = mistakes_have(mistakes, MISTAKE_VIEW_TRANSPOSED),
        .recipes[MATRIX_PROJECTION].transposed_in_error = mistakes_have(mistakes, MISTAKE_PROJECTION_TRANSPOSED),
        .keeps_product_order = mistakes_have(mistakes, MISTAKE_PRODUCT_NOT_REVERSED),
        .swaps_front_face = mistakes_have(mistakes, MISTAKE_FRONT_FACE_WRONG),
        .shifts_half_pixel = !mistakes_have(mistakes, MISTAKE_HALF_PIXEL_LEFT_OUT),
        .draws_textures_upside_down = !mistakes_have(mistakes, MISTAKE_TARGET_UPSIDE_DOWN),
    };
    plan_flips(&conversion, mistakes);
    plan_remap(&conversion, mistakes);
    return conversion;
}

/* Unlike -x, this leaves a zero without a minus sign for the panels to print. */
static float negated(float x)
{
    return 0.0f - x;
}

static void negate_input(D3dMatrix *matrix, int axis)
{
    for (int column = 0; column < 4; column++)
        matrix->m[axis][column] = negated(matrix->m[axis][column]);
}

static void negate_output(D3dMatrix *matrix, int axis)
{
    for (int row = 0; row < 4; row++)
        matrix->m[row][axis] = negated(matrix->m[row][axis]);
}

static void flip(D3dMatrix *matrix, MatrixRecipe recipe)
{
    if (recipe.flips_input)
        negate_input(matrix, Z);
    if (recipe.flips_output)
        negate_output(matrix, Z);
    if (recipe.turns_round) {
        negate_output(matrix, X);
        negate_output(matrix, Z);
    }
}

/* z -> 2z - w in what the matrix puts out. */
static void remap_depth(D3dMatrix *matrix)
{
    for (int row = 0; row < 4; row++)
        matrix->m[row][Z] = conversion_remap(matrix->m[row][Z], matrix->m[row][W]);
}

static D3dMatrix follow_recipe(D3dMatrix matrix, MatrixRecipe recipe, ConversionStep last_step)
{
    if (last_step >= STEP_FLIPPED)
        flip(&matrix, recipe);
    if (last_step >= STEP_REMAPPED && recipe.remaps_depth)
        remap_depth(&matrix);
    if (last_step >= STEP_OPENGL && recipe.transposed_in_error)
        matrix = matrix_transpose(&matrix);
    return matrix;
}

const char *conversion_step_title(ConversionStep step)
{
    static const char *const titles[CONVERSION_STEP_COUNT] = {"Direct3D", "transposed", "z flipped", "depth remapped",
                                                              "OpenGL"};
    return titles[step];
}

/* Vector side is mathematics: v M = M^T v. */
GlMatrix conversion_step(const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix, ConversionStep step)
{
    D3dMatrix result = follow_recipe(*matrix, conversion->recipes[role], step);
    if (step >= STEP_TRANSPOSED && !conversion->convention.row_vectors)
        result = matrix_transpose(&result);

    GlMatrix written;
    memcpy(written.m, result.m, sizeof written.m);
    return written;
}

D3dMatrix conversion_for_rows(const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix)
{
    return follow_recipe(*matrix, conversion->recipes[role], STEP_OPENGL);
}

D3dMatrix conversion_view_to_clip(const Conversion *conversion, const D3dMatrix *projection)
{
    D3dMatrix view_to_clip = conversion_for_rows(conversion, MATRIX_PROJECTION, projection);
    if (conversion->shader_remaps_depth)
        remap_depth(&view_to_clip);
    return view_to_clip;
}

/* Changing the vector side transposes the floats, and so does changing the storage order. From Direct3D to textbook
 * OpenGL both change, so the transposes cancel and no float moves. */
GlFloats conversion_spell(const Conversion *conversion, const D3dMatrix *matrix)
{
    bool floats_move = conversion->convention.row_vectors != conversion->convention.row_major;
    D3dMatrix stored = floats_move ? matrix_transpose(matrix) : *matrix;

    GlFloats floats;
    memcpy(floats.f, stored.m, sizeof floats.f);
    return floats;
}

GlFloats conversion_floats(const Conversion *conversion, MatrixRole role, const D3dMatrix *matrix)
{
    D3dMatrix converted = conversion_for_rows(conversion, role, matrix);
    return conversion_spell(conversion, &converted);
}

/* The textbook moves no float. R was applied last, so it is undone first; and F undoes itself. */
D3dMatrix conversion_inverse(MatrixRole role, const GlFloats *floats)
{
    const MatrixRecipe recipe = conversion_create((Convention){0}, 0).recipes[role];
    D3dMatrix matrix;
    memcpy(matrix.m, floats->f, sizeof matrix.m);
    for (int row = 0; row < 4 && recipe.remaps_depth; row++)
        matrix.m[row][Z] = conversion_undo_remap(matrix.m[row][Z], matrix.m[row][W]);
    flip(&matrix, recipe);
    return matrix;
}

Vec4 conversion_flip(Vec4 v)
{
    return (Vec4){v.x, v.y, negated(v.z), v.w};
}

Vec4 conversion_light(const Conversion *conversion, Vec4 light)
{
    return conversion->flips_lights ? conversion_flip(light) : light;
}

/* (a, b, -c, d) . (x, y, -z, 1) is the same signed distance as before. */
Vec4 conversion_clip_plane(const Conversion *conversion, Vec4 plane)
{
    return conversion->flips_clip_planes ? conversion_flip(plane) : plane;
}
