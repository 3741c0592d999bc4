/* The numbers of the matrix panel, against arithmetic done by hand. */
#include "viewer/matrix_story.h"

#include <string.h>

#include "support/test.h"

/* Moved by (1, 2, 3), seen from z = -5 through a square 90 degree lens with near 1 and far 5. */
static const Camera camera = {.view = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 5, 1}}},
                              .projection = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1.25f, 1}, {0, 0, -1.25f, 0}}}};
static const Draw draw = {.world = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {1, 2, 3, 1}}}, .camera = &camera};

static MatrixStory tell(SlideMatrix which, Convention convention, MistakeSet mistakes, int step)
{
    const Conversion conversion = conversion_create(convention, mistakes);
    MatrixStory story;
    matrix_story_tell(&story, &(MatrixQuestion){&draw, which, &conversion, step, true, NOTATION_DIRECT3D});
    return story;
}

/* Bit i is cell i. */
static unsigned marked(const UiMatrix *matrix, UiMark mark)
{
    unsigned cells = 0;
    for (int i = 0; i < 16; i++)
        cells |= (unsigned)(matrix->marks[i / 4][i % 4] == mark) << i;
    return cells;
}

TEST(the_projection_becomes_glu_perspective)
{
    const MatrixStory story = tell(MATRIX_PROJECTION, (Convention){0}, 0, 0);
    assert_near(story.memory.cells[2][2], -1.5, 0);
    assert_near(story.memory.cells[2][3], -1, 0);
    assert_near(story.memory.cells[3][2], -2.5, 0);
    assert_near(story.converted.cells[3][2], -1, 0);
    assert_int_equal(marked(&story.memory, UI_MARK_CHANGED), 1 << 10 | 1 << 11 | 1 << 14);
    assert_string_equal(story.formula, "R·Pᵀ·F");
}

TEST(each_step_marks_what_it_alone_changed)
{
    const MatrixStory transposed = tell(MATRIX_WORLD, (Convention){0}, 0, 1 + STEP_TRANSPOSED);
    assert_near(transposed.converted.cells[2][3], 3, 0);
    assert_int_equal(marked(&transposed.memory, UI_MARK_CHANGED), 0); /* no float moves */
    const MatrixStory flipped = tell(MATRIX_WORLD, (Convention){0}, 0, 1 + STEP_FLIPPED);
    assert_near(flipped.converted.cells[2][3], -3, 0);
    assert_int_equal(marked(&flipped.converted, UI_MARK_CHANGED), 1 << 11);
    const MatrixStory remapped = tell(MATRIX_WORLD, (Convention){0}, 0, 1 + STEP_REMAPPED);
    assert_int_equal(marked(&remapped.converted, UI_MARK_CHANGED), 0);
    assert_false(remapped.uses_step[STEP_REMAPPED]);
}

TEST(the_floats_shown_are_the_floats_uploaded)
{
    const D3dMatrix *given[MATRIX_ROLE_COUNT] = {&draw.world, &camera.view, &camera.projection};
    for (int number = 0; number < CONVENTION_COUNT; number++) {
        for (Mistake mistake = 0; mistake <= MISTAKE_COUNT; mistake++) {
            const MistakeSet mistakes = mistake < MISTAKE_COUNT ? MISTAKE_BIT(mistake) : 0;
            const Conversion conversion = conversion_create(convention_at(number), mistakes);
            for (MatrixRole role = 0; role < MATRIX_ROLE_COUNT; role++) {
                const MatrixStory story = tell((SlideMatrix)role, convention_at(number), mistakes, 0);
                const GlFloats uploaded = conversion_floats(&conversion, role, given[role]);
                for (int i = 0; i < 16; i++)
                    assert_near(story.memory.cells[i / 4][i % 4], uploaded.f[i], 0);
            }
        }
    }
}

/* The origin goes to view z = 8, which is clip (1, 2, 8.75, 8) in Direct3D and z = 9.5 in OpenGL. */
TEST(the_product_is_multiplied_in_the_shaders_order)
{
    const MatrixStory columns = tell(SLIDE_MATRIX_ALL, (Convention){0}, 0, 0);
    const MatrixStory rows = tell(SLIDE_MATRIX_ALL, (Convention){.row_vectors = true}, 0, 0);
    const double clip[4] = {1, 2, 9.5, 8};
    for (int i = 0; i < 4; i++) {
        assert_near(columns.converted.cells[i][3], clip[i], 1e-6);
        assert_near(rows.converted.cells[3][i], clip[i], 1e-6);
    }
    assert_near(columns.direct3d.cells[3][2], 8.75, 1e-6);
    const MatrixStory unreversed =
        tell(SLIDE_MATRIX_ALL, (Convention){0}, MISTAKE_BIT(MISTAKE_PRODUCT_NOT_REVERSED), 0);
    assert_int_not_equal(marked(&unreversed.converted, UI_MARK_WRONG), 0);
}

TEST(a_mistake_marks_just_the_numbers_that_it_spoils)
{
    const MistakeSet unflipped = MISTAKE_BIT(MISTAKE_WORLD_NOT_FLIPPED);
    const MatrixStory world = tell(MATRIX_WORLD, (Convention){0}, unflipped, 0);
    assert_int_equal(marked(&world.memory, UI_MARK_WRONG), 1 << 14);
    assert_non_null(strstr(world.remark, "spoils 1 "));
    const MatrixStory view = tell(MATRIX_VIEW, (Convention){0}, unflipped, 0);
    assert_int_equal(marked(&view.memory, UI_MARK_WRONG), 0);
}

/* The scene wrote translate(1, 2, -3). */
TEST(an_opengl_matrix_stands_as_written_and_direct3ds_takes_the_steps)
{
    const Conversion conversion = conversion_create((Convention){0}, 0);
    const double translation_z[] = {3, -3, -3, 3, 3, 3};
    for (int step = 0; step <= CONVERSION_STEP_COUNT; step++) {
        MatrixStory story;
        matrix_story_tell(&story, &(MatrixQuestion){&draw, MATRIX_WORLD, &conversion, step, true, NOTATION_OPENGL});
        assert_near(story.converted.cells[2][3], -3, 0);
        assert_int_equal(marked(&story.converted, UI_MARK_CHANGED), 0);
        assert_near(step == 1 ? story.direct3d.cells[2][3] : story.direct3d.cells[3][2], translation_z[step], 0);
    }
}

TEST(forgetting_majorness_blames_the_flag_and_not_the_floats)
{
    const MatrixStory story = tell(MATRIX_WORLD, (Convention){0}, mistakes_forgetting(SWITCH_MAJORNESS), 0);
    assert_true(story.flag_is_wrong);
    assert_int_equal(marked(&story.memory, UI_MARK_WRONG), 0);
    assert_near(story.memory.cells[2][3], -3, 0); /* float 11, where row-major storage has it */
    assert_false(tell(MATRIX_WORLD, (Convention){0}, MISTAKE_BIT(MISTAKE_WORLD_TRANSPOSED), 0).flag_is_wrong);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_projection_becomes_glu_perspective),
        cmocka_unit_test(an_opengl_matrix_stands_as_written_and_direct3ds_takes_the_steps),
        cmocka_unit_test(forgetting_majorness_blames_the_flag_and_not_the_floats),
        cmocka_unit_test(each_step_marks_what_it_alone_changed),
        cmocka_unit_test(the_floats_shown_are_the_floats_uploaded),
        cmocka_unit_test(the_product_is_multiplied_in_the_shaders_order),
        cmocka_unit_test(a_mistake_marks_just_the_numbers_that_it_spoils),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
