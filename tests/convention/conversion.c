/* The conversion, against worked numbers, against cglm's OpenGL builders, and under every switch. */
#include <cglm/cam.h>
#include <string.h>

#include "convention/longhand.h"

/* D3DXMatrixPerspectiveFovLH(90 degrees, 1, near 1, far 5). */
static const D3dMatrix square_lens = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1.25f, 1}, {0, 0, -1.25f, 0}}};
static const D3dMatrix counting = {{{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, {13, 14, 15, 16}}};

static GlFloats floats_of(Convention convention, MatrixRole role, const D3dMatrix *matrix)
{
    Conversion conversion = conversion_create(convention, 0);
    return conversion_floats(&conversion, role, matrix);
}

static void assert_floats(GlFloats actual, const float *expected)
{
    for (int i = 0; i < 16; i++)
        assert_near(actual.f[i], expected[i], 1e-5);
}

TEST(direct3d_perspective_becomes_glu_perspective)
{
    GlFloats floats = floats_of((Convention){0}, MATRIX_PROJECTION, &square_lens);
    assert_floats(floats, (float[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.5f, -1, 0, 0, -2.5f, 0});

    mat4 glu;
    glm_perspective(GLM_PI_2f, 1, 1, 5, glu);
    assert_floats(floats, glu[0]);
}

TEST(direct3d_orthographic_becomes_gl_ortho)
{
    /* D3DXMatrixOrthoOffCenterLH(left 1, right 5, bottom -2, top 6, near 2, far 12). */
    const D3dMatrix box = {{{0.5f, 0, 0, 0}, {0, 0.25f, 0, 0}, {0, 0, 0.1f, 0}, {-1.5f, -0.5f, -0.2f, 1}}};
    mat4 gl_ortho;
    glm_ortho(1, 5, -2, 6, 2, 12, gl_ortho);
    assert_floats(floats_of((Convention){0}, MATRIX_PROJECTION, &box), gl_ortho[0]);
}

TEST(look_at_lh_becomes_glu_look_at_of_the_flipped_points)
{
    mat4 left_handed, glu;
    glm_lookat_lh((vec3){2, 3, -8}, (vec3){1, 0, 2}, (vec3){0, 1, 0.5f}, left_handed);
    glm_lookat((vec3){2, 3, 8}, (vec3){1, 0, -2}, (vec3){0, 1, -0.5f}, glu);
    D3dMatrix view;
    memcpy(&view, left_handed, sizeof view);
    assert_floats(floats_of((Convention){0}, MATRIX_VIEW, &view), glu[0]);
}

TEST(the_flip_negates_six_floats_and_moves_none)
{
    assert_floats(floats_of((Convention){0}, MATRIX_WORLD, &counting),
                  (float[]){1, 2, -3, 4, 5, 6, -7, 8, -9, -10, 11, -12, 13, 14, -15, 16});
}

TEST(translation_moves_when_only_one_of_side_and_storage_changes)
{
    for (int row_major = 0; row_major < 2; row_major++) {
        for (int row_vectors = 0; row_vectors < 2; row_vectors++) {
            Convention convention = {.left_handed = true, .row_major = row_major, .row_vectors = row_vectors};
            GlFloats floats = floats_of(convention, MATRIX_WORLD, &counting);
            const int *places = row_major == row_vectors ? (const int[]){12, 13, 14} : (const int[]){3, 7, 11};
            for (int axis = 0; axis < 3; axis++)
                assert_near(floats.f[places[axis]], 13 + axis, 0);
        }
    }
}

TEST(each_step_does_one_thing)
{
    Conversion conversion = conversion_create((Convention){0}, 0);
    Paper P = on_paper(counting.m);
    const Paper expected[CONVERSION_STEP_COUNT] = {P, transposed(P), times(transposed(P), F),
                                                   times3(R, transposed(P), F), times3(R, transposed(P), F)};
    for (ConversionStep step = 0; step < CONVERSION_STEP_COUNT; step++) {
        const GlMatrix written = conversion_step(&conversion, MATRIX_PROJECTION, &counting, step);
        assert_same_matrix(on_paper(written.m), expected[step]);
    }
}

TEST(the_written_matrix_is_the_one_in_memory)
{
    for (int number = 0; number < CONVENTION_COUNT; number++) {
        Conversion conversion = conversion_create(convention_at(number), mistakes_forgetting(SWITCH_MAJORNESS));
        for (MatrixRole role = 0; role < MATRIX_ROLE_COUNT; role++) {
            GlMatrix written = conversion_step(&conversion, role, &counting, STEP_OPENGL);
            GlFloats floats = conversion_floats(&conversion, role, &counting);
            for (int i = 0; i < 16; i++)
                assert_near(floats.f[convention_float_index(conversion.convention, i / 4, i % 4)],
                            written.m[i / 4][i % 4], 0);
        }
    }
}

TEST(every_setting_of_the_switches_gives_direct3d_clip_space_remapped)
{
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        const D3dMatrix matrices[] = {random_matrix(&random), random_matrix(&random), random_matrix(&random)};
        Paper direct3d = times3(on_paper(matrices[0].m), on_paper(matrices[1].m), on_paper(matrices[2].m));
        for (int number = 0; number < CONVENTION_COUNT; number++) {
            Conversion conversion = conversion_create(convention_at(number), 0);
            assert_same_matrix(whole_transform(&conversion, matrices), times(R, transposed(direct3d)));
        }
    }
}

TEST(every_switch_changes_the_projection_floats)
{
    for (int number = 0; number < CONVENTION_COUNT; number++) {
        for (Switch which = 0; which < SWITCH_COUNT; which++) {
            Convention before = convention_at(number), after = before;
            switch_set(&after, which, !switch_get(before, which));
            GlFloats a = floats_of(before, MATRIX_PROJECTION, &square_lens);
            GlFloats b = floats_of(after, MATRIX_PROJECTION, &square_lens);
            assert_memory_not_equal(&a, &b, sizeof a);
        }
    }
}

TEST(the_inverse_takes_glu_perspective_back_and_undoes_any_conversion)
{
    const GlFloats glu = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.5f, -1, 0, 0, -2.5f, 0}};
    const D3dMatrix lens = conversion_inverse(MATRIX_PROJECTION, &glu);
    assert_memory_equal(&lens, &square_lens, sizeof lens);

    Random random = {3};
    for (int trial = 0; trial < 30; trial++) {
        const MatrixRole role = (MatrixRole)(trial % MATRIX_ROLE_COUNT);
        const D3dMatrix matrix = random_matrix(&random);
        const GlFloats floats = floats_of((Convention){0}, role, &matrix);
        const D3dMatrix back = conversion_inverse(role, &floats);
        assert_same_matrix(on_paper(back.m), on_paper(matrix.m));
    }
}

TEST(no_zero_gains_a_minus_sign)
{
    GlFloats floats = floats_of((Convention){0}, MATRIX_PROJECTION, &square_lens);
    for (int i = 0; i < 16; i++)
        assert_false(floats.f[i] == 0 && signbit(floats.f[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direct3d_perspective_becomes_glu_perspective),
        cmocka_unit_test(direct3d_orthographic_becomes_gl_ortho),
        cmocka_unit_test(look_at_lh_becomes_glu_look_at_of_the_flipped_points),
        cmocka_unit_test(the_flip_negates_six_floats_and_moves_none),
        cmocka_unit_test(translation_moves_when_only_one_of_side_and_storage_changes),
        cmocka_unit_test(each_step_does_one_thing),
        cmocka_unit_test(the_written_matrix_is_the_one_in_memory),
        cmocka_unit_test(every_setting_of_the_switches_gives_direct3d_clip_space_remapped),
        cmocka_unit_test(every_switch_changes_the_projection_floats),
        cmocka_unit_test(the_inverse_takes_glu_perspective_back_and_undoes_any_conversion),
        cmocka_unit_test(no_zero_gains_a_minus_sign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
