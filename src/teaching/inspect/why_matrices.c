/* why_matrices.c: matrices that are broken in a way that their own numbers give away. All are written for row vectors,
 * so a world or view matrix should end in the column (0, 0, 0, 1), and a perspective one in (0, 0, +-1, 0). */
#include "inspect/evidence.h"

/* What the user sees, to end a sentence about the matrix that caused it. */
static const char *effect_of(Cause symptom)
{
    if (symptom == CAUSE_NONE)
        return "the picture is distorted";
    if (symptom == CAUSE_BEHIND_EYE)
        return "every vertex lands behind the eye";
    if (symptom >= CAUSE_OUTSIDE_NEAR && symptom <= CAUSE_OUTSIDE_USER)
        return "the draw lands outside the view";
    return symptom == CAUSE_CULLED ? "all faces are culled" : "the draw cannot be seen";
}

/* Rounding seldom leaves a determinant of exactly 0, so it is measured against the lengths of the rows. */
static bool is_singular(const D3dMatrix *matrix)
{
    if (!matrix_is_affine(matrix))
        return matrix_determinant(matrix) == 0;
    const Vec3 x = vec3_unit(vec3_from(matrix->m[0])), y = vec3_unit(vec3_from(matrix->m[1])),
               z = vec3_unit(vec3_from(matrix->m[2]));
    return fabsf(vec3_dot(vec3_cross(x, y), z)) < 1e-6f;
}

static bool is_perspective(const D3dMatrix *matrix)
{
    return matrix->m[0][3] == 0 && matrix->m[1][3] == 0 && fabsf(matrix->m[2][3]) == 1 && matrix->m[3][3] == 0;
}

static bool has_usual_form(const D3dMatrix *matrix)
{
    return matrix_is_affine(matrix) || is_perspective(matrix);
}

/* It has no usual form, but its transpose has. A shadow matrix can look so too, and is told apart by being singular. */
static bool looks_transposed(const D3dMatrix *matrix)
{
    const D3dMatrix turned = matrix_transpose(matrix);
    return !has_usual_form(matrix) && has_usual_form(&turned) && !is_singular(&turned);
}

/* A flattened mesh may be a shadow. Being singular is the cause only if it left no area, or a w of 0. */
static bool has_collapsed(const Evidence *evidence, Cause symptom)
{
    if (symptom == CAUSE_BEHIND_EYE)
        return evidence->surveyed->vertices[0].raster.w == 0;
    return symptom >= CAUSE_CULLED && symptom <= CAUSE_NO_PIXEL && evidence->surveyed->largest_area < 0.5f;
}

static Diagnosis check_matrix(const Evidence *evidence, MatrixRole role, const D3dMatrix *given, Cause symptom)
{
    static const char *const singular_remedies[MATRIX_ROLE_COUNT] = {
        "look for a scale of 0, or a matrix that was never filled in",
        "check that the eye is not at its target, and that up does not point along the view",
        "check that the near plane is not at 0, and that the matrix was filled in"};
    static const char *const nan_remedies[MATRIX_ROLE_COUNT] = {
        "look for a division by 0, or a matrix that was never filled in",
        "check that the eye is not at its target, and that up does not point along the view",
        "check that near and far differ, and that the field of view and the aspect are not 0"};

    const char *name = notation_role_name(evidence->path.notation, role);
    const D3dMatrix matrix = path_convert(evidence->path, role, given);
    if (!matrix_is_finite(&matrix))
        return diagnose(CAUSE_NAN_MATRIX, nan_remedies[role], "The %s matrix holds NaN or infinity", name);
    /* Converting a projection that came in transposed scrambles it past recognition, so the given one is tried too. */
    if (looks_transposed(&matrix) || (looks_transposed(given) && !has_usual_form(&matrix)))
        return diagnose(CAUSE_TRANSPOSED_MATRIX, "transpose it back",
                        "The %s matrix is transposed: the numbers that should translate make w instead, so %s", name,
                        effect_of(symptom));
    const bool lost = symptom != CAUSE_NONE && (role != MATRIX_WORLD || has_collapsed(evidence, symptom));
    if (lost && symptom < CAUSE_SCISSORED && is_singular(&matrix))
        return diagnose(CAUSE_SINGULAR_MATRIX, singular_remedies[role],
                        "The %s matrix is singular: it squashes space flat, so %s", name, effect_of(symptom));
    return (Diagnosis){.cause = CAUSE_NONE};
}

/* Leaves z out, which the shader may remap afterwards. */
static bool lands_at(Vec4 position, const D3dMatrix *first, const D3dMatrix *second, const D3dMatrix *third, Vec4 clip)
{
    const Vec4 p = matrix_transform(matrix_transform(matrix_transform(position, first), second), third);
    const Vec3 expected = {clip.x, clip.y, clip.w};
    return vec3_length(vec3_sub((Vec3){p.x, p.y, p.w}, expected)) <= 1e-3f * vec3_length(expected);
}

/* The vertices are where the three matrices would send them in the opposite order, and not where they should. */
static bool multiplies_backwards(const Evidence *evidence)
{
    enum { SAMPLES = 8 };
    const D3dMatrix world = path_matrix(evidence->path, evidence->draw, MATRIX_WORLD);
    const D3dMatrix view = path_matrix(evidence->path, evidence->draw, MATRIX_VIEW);
    const D3dMatrix projection = path_matrix(evidence->path, evidence->draw, MATRIX_PROJECTION);
    bool all_forwards = true, all_backwards = true;
    for (uint32_t i = 0; i < LESSER(evidence->draw->vertices.count, (uint32_t)SAMPLES); i++) {
        const Vec4 *places = evidence->surveyed->vertices[i].places;
        all_forwards &= lands_at(places[SPACE_OBJECT], &world, &view, &projection, places[SPACE_CLIP]);
        all_backwards &= lands_at(places[SPACE_OBJECT], &projection, &view, &world, places[SPACE_CLIP]);
    }
    return all_backwards && !all_forwards;
}

Diagnosis why_blame_matrices(const Evidence *evidence, Diagnosis symptom)
{
    const Draw *draw = evidence->draw;
    if (draw->layout->pretransformed)
        return symptom;

    const Skin *skin = draw->skin;
    const int world_count = !skin ? 1 : skin->indexed ? skin->world_count : skin->weight_count + 1;
    Diagnosis found = {.cause = CAUSE_NONE};
    for (int i = 0; i < world_count && !found.cause; i++)
        found = check_matrix(evidence, MATRIX_WORLD, skin ? &skin->worlds[i] : &draw->world, symptom.cause);
    if (!found.cause)
        found = check_matrix(evidence, MATRIX_VIEW, &draw->camera->view, symptom.cause);
    if (!found.cause)
        found = check_matrix(evidence, MATRIX_PROJECTION, &draw->camera->projection, symptom.cause);
    if (!found.cause && multiplies_backwards(evidence))
        found = diagnose(CAUSE_PRODUCT_ORDER, "reverse the product in the shader",
                         "The matrices act in the wrong order, the projection first and the %s matrix last, so %s",
                         notation_role_name(evidence->path.notation, MATRIX_WORLD), effect_of(symptom.cause));
    return found.cause ? found : symptom;
}
