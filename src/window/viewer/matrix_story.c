#include "viewer/matrix_story.h"

#include <stdio.h>
#include <string.h>

#include "inspect/hand.h"

static const D3dMatrix *matrix_of(const Draw *draw, MatrixRole role)
{
    return role == MATRIX_WORLD ? &draw->world : role == MATRIX_VIEW ? &draw->camera->view : &draw->camera->projection;
}

static D3dMatrix factor(const Draw *draw, const Conversion *conversion, MatrixRole role, ConversionStep step)
{
    const GlMatrix written = conversion_step(conversion, role, matrix_of(draw, role), step);
    D3dMatrix numbers;
    memcpy(numbers.m, written.m, sizeof numbers.m);
    return numbers;
}

/* The matrix as it is written at a step. A product is written in the order that the shader has. */
static D3dMatrix written_at(const MatrixQuestion *question, const Conversion *conversion, ConversionStep step)
{
    if (question->which != SLIDE_MATRIX_ALL)
        return factor(question->draw, conversion, (MatrixRole)question->which, step);
    const bool reversed = (step >= STEP_TRANSPOSED && !conversion->convention.row_vectors) !=
                          (step == STEP_OPENGL && conversion->keeps_product_order);
    D3dMatrix product = matrix_identity();
    for (MatrixRole role = 0; role < MATRIX_ROLE_COUNT; role++) {
        const D3dMatrix next = factor(question->draw, conversion, role, step);
        product = reversed ? matrix_multiply(&next, &product) : matrix_multiply(&product, &next);
    }
    return product;
}

/* A product that is multiplied in another order rounds otherwise. */
static bool differ(double a, double b)
{
    return fabs(a - b) > 1e-5 * (1 + fabs(a)) || isnan(a) != isnan(b);
}

static int mark(UiMatrix *matrix, const D3dMatrix *other, UiMark kind)
{
    int count = 0;
    for (int i = 0; i < 16; i++) {
        if (differ(matrix->cells[i / 4][i % 4], other->m[i / 4][i % 4])) {
            matrix->marks[i / 4][i % 4] = kind;
            count++;
        }
    }
    return count;
}

static UiMatrix cells_of(const D3dMatrix *matrix)
{
    UiMatrix cells = {0};
    for (int i = 0; i < 16; i++)
        cells.cells[i / 4][i % 4] = matrix->m[i / 4][i % 4];
    return cells;
}

static UiMatrix memory_of(const UiMatrix *written, Convention storage)
{
    UiMatrix memory = {.as_memory = true};
    for (int i = 0; i < 16; i++) {
        const int index = convention_float_index(storage, i / 4, i % 4);
        memory.cells[index / 4][index % 4] = written->cells[i / 4][i % 4];
        memory.marks[index / 4][index % 4] = written->marks[i / 4][i % 4];
    }
    return memory;
}

/* ---- Words ---- */

/* What is done to the chosen matrix. In a product, the flips between the factors cancel. */
static MatrixRecipe recipe_of(const MatrixQuestion *question, const Conversion *conversion)
{
    if (question->which != SLIDE_MATRIX_ALL)
        return conversion->recipes[question->which];
    return (MatrixRecipe){.flips_input = conversion->recipes[MATRIX_WORLD].flips_input,
                          .remaps_depth = conversion->recipes[MATRIX_PROJECTION].remaps_depth};
}

static void write_formula(MatrixStory *story, const MatrixQuestion *question, MatrixRecipe recipe, ConversionStep step)
{
    static const char *const names[SLIDE_MATRIX_COUNT] = {"W", "V", "P", "(WVP)"};
    const bool flipped = step >= STEP_FLIPPED, remapped = step >= STEP_REMAPPED && recipe.remaps_depth;
    const bool input = flipped && recipe.flips_input, output = flipped && recipe.flips_output;
    if (step >= STEP_TRANSPOSED && !question->conversion->convention.row_vectors)
        snprintf(story->formula, sizeof story->formula, "%s%s%sᵀ%s", remapped ? "R·" : "", output ? "F·" : "",
                 names[question->which], input ? "·F" : "");
    else
        snprintf(story->formula, sizeof story->formula, "%s%s%s%s", input ? "F·" : "", names[question->which],
                 output ? "·F" : "", remapped ? "·Rᵀ" : "");
}

static const char *step_remark(const MatrixStory *story, const MatrixQuestion *question, ConversionStep step)
{
    const bool used = story->uses_step[step];
    switch (step) {
    case STEP_DIRECT3D:
        return hand_is_right(question->draw, SPACE_WORLD)
                   ? "As the program has it: row vectors, a right-handed world and depth from 0 to 1."
                   : "As Direct3D has it: row vectors, a left-handed world and depth from 0 to 1.";
    case STEP_TRANSPOSED:
        return used ? "For column vectors, rows become columns: v·M = Mᵀ·v."
                    : "With row vectors there is nothing to transpose.";
    case STEP_FLIPPED:
        if (!used)
            return "This matrix is not flipped.";
        return question->which >= MATRIX_PROJECTION
                   ? "F = diag(1, 1, −1, 1) negates z on the way in only: clip space has no hand to change."
                   : "F = diag(1, 1, −1, 1) negates z on the way in and on the way out: the third row and column, but "
                     "not where they cross.";
    case STEP_REMAPPED:
        if (used)
            return "R makes z into 2z − w, so that depth runs from −1 to 1 after the divide.";
        return question->which >= MATRIX_PROJECTION ? "This projection keeps its depth from 0 to 1."
                                                    : "Only the projection has a depth range to remap.";
    default:
        return "What the shader is given.";
    }
}

/* The same steps the other way, for a matrix that was written for OpenGL. */
static const char *step_back_remark(const MatrixStory *story, const MatrixQuestion *question, ConversionStep step)
{
    switch (step) {
    case STEP_DIRECT3D:
        return "It starts as OpenGL has it.";
    case STEP_TRANSPOSED:
        return story->uses_step[step] ? "For row vectors, columns become rows: M·v = v·Mᵀ."
                                      : step_remark(story, question, step);
    case STEP_REMAPPED:
        return story->uses_step[step] ? "z becomes (z + w) / 2, so that depth runs from 0 to 1 after the divide."
                                      : step_remark(story, question, step);
    case STEP_FLIPPED:
        return step_remark(story, question, step);
    default:
        return "What a Direct3D program would set.";
    }
}

/* What the switches V and M have done to the textbook's floats, or if nothing, how those lie. */
static const char *floats_remark(const MatrixQuestion *question)
{
    const Convention convention = question->conversion->convention;
    if (convention.row_vectors && convention.row_major)
        return "Row vectors transpose the matrix, and row-major storage puts its floats back where they were.";
    if (convention.row_vectors)
        return "Row vectors transpose the matrix. It is still stored by columns, so its floats are transposed too.";
    if (convention.row_major)
        return "Row-major storage leaves the matrix alone, and transposes its floats.";
    if (question->notation == NOTATION_DIRECT3D)
        return "No float moved: the two transposes cancel.";
    return question->which < MATRIX_PROJECTION
               ? "OpenGL's columns are the arrows that x, y and z become, and then where the origin goes."
               : "OpenGL's last row makes w, and memory holds one column after another.";
}

/* ---- The story ---- */

/* The conversion with its switches set to Direct3D's, as far as that step. */
static Conversion stepped_back(Convention convention, ConversionStep step)
{
    convention.row_vectors |= step >= STEP_TRANSPOSED;
    convention.left_handed |= step >= STEP_FLIPPED;
    convention.depth_zero_to_one |= step >= STEP_REMAPPED;
    return conversion_create(convention, 0);
}

/* OpenGL's matrix is marked where a switch has changed the author's, and Direct3D's where the conversion has. */
static void tell_from_opengl(MatrixStory *story, const MatrixQuestion *question, ConversionStep step)
{
    const Convention convention = question->conversion->convention;
    const Conversion authors = conversion_create((Convention){.row_vectors = convention.row_vectors}, 0);
    const D3dMatrix written = written_at(question, &authors, STEP_OPENGL);
    mark(&story->converted, &written, UI_MARK_CHANGED);

    const Conversion now = stepped_back(convention, step),
                     before = stepped_back(convention,
                                           step == STEP_OPENGL ? STEP_TRANSPOSED : step - (step > STEP_DIRECT3D));
    const D3dMatrix shown = written_at(question, &now, STEP_OPENGL),
                    earlier = written_at(question, &before, STEP_OPENGL);
    story->direct3d = cells_of(&shown);
    story->direct3d_is_transposed = !now.convention.row_vectors;
    mark(&story->direct3d, &earlier, UI_MARK_CHANGED);
}

static bool flag_is_wrong(const MatrixQuestion *question)
{
    bool all = question->marks_wrong && question->which != SLIDE_MATRIX_ALL;
    for (MatrixRole role = 0; role < MATRIX_ROLE_COUNT; role++)
        all &= question->conversion->recipes[role].transposed_in_error;
    return all;
}

void matrix_story_tell(MatrixStory *story, const MatrixQuestion *question)
{
    const Conversion *conversion = question->conversion;
    const Conversion faultless = conversion_create(conversion->convention, 0);
    const bool from_opengl = question->notation == NOTATION_OPENGL;
    const ConversionStep asked = question->step ? (ConversionStep)(question->step - 1) : STEP_OPENGL;
    const ConversionStep step = from_opengl ? STEP_OPENGL : asked;
    const bool whole = step == STEP_OPENGL;
    const D3dMatrix given = written_at(question, conversion, STEP_DIRECT3D),
                    shown = written_at(question, conversion, step);
    const D3dMatrix before = written_at(question, conversion, whole ? STEP_TRANSPOSED : step - (step > STEP_DIRECT3D));
    const D3dMatrix right = written_at(question, &faultless, step);

    *story =
        (MatrixStory){.direct3d = cells_of(&given), .converted = cells_of(&shown), .storage = conversion->convention};
    const int changed = from_opengl ? 0 : mark(&story->converted, &before, UI_MARK_CHANGED);
    if (from_opengl)
        tell_from_opengl(story, question, asked);
    const int wrong = question->marks_wrong ? mark(&story->converted, &right, UI_MARK_WRONG) : 0;
    story->wrong_count = wrong;
    if (step == STEP_DIRECT3D)
        story->storage.row_major = true;
    story->memory = memory_of(&story->converted, story->storage);
    story->flag_is_wrong = whole && flag_is_wrong(question);
    if (story->flag_is_wrong) { /* the same floats are the right matrix, in the other order */
        const D3dMatrix sent = matrix_transpose(&shown);
        UiMatrix meant = cells_of(&sent);
        mark(&meant, &right, UI_MARK_WRONG);
        story->memory = memory_of(&meant, (Convention){.row_major = !story->storage.row_major});
    }
    if (step == STEP_TRANSPOSED) { /* here it is places that change, and in memory they may not */
        memset(story->memory.marks, 0, sizeof story->memory.marks);
        mark(&story->memory, &given, UI_MARK_CHANGED);
    }

    /* In an exercise the words describe the conversion as it should be; only the numbers give the fault away. */
    const MatrixRecipe recipe = recipe_of(question, question->marks_wrong ? conversion : &faultless);
    story->uses_step[STEP_TRANSPOSED] = !conversion->convention.row_vectors;
    story->uses_step[STEP_FLIPPED] = recipe.flips_input || recipe.flips_output;
    story->uses_step[STEP_REMAPPED] = recipe.remaps_depth;
    if (!wrong)
        write_formula(story, question, recipe, step);
    if (from_opengl && question->step)
        snprintf(story->remark, sizeof story->remark, "%s", step_back_remark(story, question, asked));
    else if (!whole)
        snprintf(story->remark, sizeof story->remark, "%s", step_remark(story, question, step));
    else if (story->flag_is_wrong)
        snprintf(story->remark, sizeof story->remark,
                 "The flag is wrong for these floats, so the shader gets the transpose.");
    else if (wrong)
        snprintf(story->remark, sizeof story->remark, "The mistake spoils %d of the 16.", wrong);
    else
        snprintf(story->remark, sizeof story->remark, changed ? "%s The conversion changed %d of them." : "%s",
                 floats_remark(question), changed);
}
