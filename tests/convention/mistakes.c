/* Each mistake does what docs/conventions.md says, whatever the switches are. */
#include "convention/longhand.h"

/* The whole transform, for column vectors, from Direct3D's matrices already transposed. */
static Paper defined_transform(Mistake mistake, Paper Wt, Paper Vt, Paper Pt)
{
    static const Paper turn = {{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}, {0, 0, 0, 1}}};
    Paper W = times3(F, Wt, F), V = times3(F, Vt, F), P = times3(R, Pt, F);
    switch (mistake) {
    case MISTAKE_WORLD_TRANSPOSED:
        return times(times3(P, V, transposed(W)), F);
    case MISTAKE_VIEW_TRANSPOSED:
        return times(times3(P, transposed(V), W), F);
    case MISTAKE_PROJECTION_TRANSPOSED:
        return times(times3(transposed(P), V, W), F);
    case MISTAKE_PRODUCT_NOT_REVERSED:
        return times(times3(W, V, P), F);
    case MISTAKE_POSITIONS_NOT_FLIPPED:
        return times3(P, V, W);
    case MISTAKE_WORLD_NOT_FLIPPED:
        return times(times3(P, V, Wt), F);
    case MISTAKE_VIEW_NOT_FLIPPED:
        return times(times3(P, Vt, W), F);
    case MISTAKE_PROJECTION_NOT_FLIPPED:
        return times(times3(times(R, Pt), V, W), F);
    case MISTAKE_FLIP_AFTER_PROJECTION:
        return times(times3(times(times3(R, F, Pt), F), V, W), F);
    case MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA:
        return times3(P, times(turn, Vt), Wt);
    case MISTAKE_REMAP_LEFT_OUT:
        return times3(Pt, Vt, Wt);
    case MISTAKE_REMAP_TWICE:
        return times3(R, R, times3(Pt, Vt, Wt));
    case MISTAKE_TARGET_UPSIDE_DOWN: /* it comes after clip space, in the window step */
    default:
        return times(R, times3(Pt, Vt, Wt));
    }
}

TEST(each_mistake_moves_vertices_as_defined_under_every_switch)
{
    Random random = {2};
    for (int trial = 0; trial < 20; trial++) {
        const D3dMatrix m[] = {random_matrix(&random), random_matrix(&random), random_matrix(&random)};
        for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            Paper expected = defined_transform(mistake, transposed(on_paper(m[0].m)), transposed(on_paper(m[1].m)),
                                               transposed(on_paper(m[2].m)));
            for (int number = 0; number < CONVENTION_COUNT; number++) {
                Conversion conversion = conversion_create(convention_at(number), MISTAKE_BIT(mistake));
                assert_same_matrix(whole_transform(&conversion, m), expected);
            }
        }
    }
}

TEST(the_other_mistakes_each_leave_out_one_thing)
{
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        Conversion conversion = conversion_create((Convention){0}, MISTAKE_BIT(mistake));
        bool no_data = mistake == MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA;
        Vec4 light = conversion_light(&conversion, (Vec4){1, 2, 3, 1});
        Vec4 plane = conversion_clip_plane(&conversion, (Vec4){1, 2, 3, 4});
        assert_near(light.z, no_data || mistake == MISTAKE_LIGHTS_NOT_FLIPPED ? 3 : -3, 0);
        assert_near(plane.z, no_data || mistake == MISTAKE_CLIP_PLANE_NOT_FLIPPED ? 3 : -3, 0);
        assert_near(plane.w, 4, 0);
        assert_int_equal(conversion.flips_normals, !no_data && mistake != MISTAKE_NORMALS_NOT_FLIPPED);
        assert_int_equal(conversion.swaps_front_face, mistake == MISTAKE_FRONT_FACE_WRONG);
        assert_int_equal(conversion.shifts_half_pixel, mistake != MISTAKE_HALF_PIXEL_LEFT_OUT);
        assert_int_equal(conversion.draws_textures_upside_down, mistake != MISTAKE_TARGET_UPSIDE_DOWN);
    }
}

/* The distance at which z = -w, for near 1 and far 5. */
static double near_plane_with(MistakeSet mistakes)
{
    const D3dMatrix lens = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1.25f, 1}, {0, 0, -1.25f, 0}}};
    const D3dMatrix matrices[] = {matrix_identity(), matrix_identity(), lens};
    Conversion conversion = conversion_create((Convention){0}, mistakes);
    Paper M = whole_transform(&conversion, matrices);
    return -(M.m[2][3] + M.m[3][3]) / (M.m[2][2] + M.m[3][2]);
}

TEST(the_remap_mistakes_move_the_near_plane_as_their_captions_say)
{
    const double n = 1, f = 5;
    assert_near(near_plane_with(0), n, 1e-6);
    assert_near(near_plane_with(MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT)), n * f / (2 * f - n), 1e-6);
    assert_near(near_plane_with(MISTAKE_BIT(MISTAKE_REMAP_TWICE)), 2 * n * f / (f + n), 1e-6);
}

TEST(the_remap_mistakes_exclude_each_other)
{
    MistakeSet other = MISTAKE_BIT(MISTAKE_VIEW_TRANSPOSED), twice = MISTAKE_BIT(MISTAKE_REMAP_TWICE);
    assert_int_equal(mistakes_toggle(other | MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT), twice), other | twice);
    assert_int_equal(mistakes_toggle(other | twice, twice), other);
}

TEST(forgetting_majorness_completes_a_partial_set_and_then_clears_it)
{
    MistakeSet all = mistakes_forgetting(SWITCH_MAJORNESS);
    assert_int_equal(mistakes_toggle(MISTAKE_BIT(MISTAKE_VIEW_TRANSPOSED), all), all);
    assert_int_equal(mistakes_toggle(all, all), 0);
}

TEST(every_mistake_is_found_by_its_own_name_and_has_a_caption)
{
    Mistake found = MISTAKE_COUNT;
    assert_false(mistake_find("no-such-mistake", &found));
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const MistakeInfo *info = mistake_info(mistake);
        assert_true(mistake_find(info->name, &found));
        assert_int_equal(found, mistake);
        assert_true(info->title && info->symptom && info->cause && info->fix && info->hidden_when && info->lesson);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_moves_vertices_as_defined_under_every_switch),
        cmocka_unit_test(the_other_mistakes_each_leave_out_one_thing),
        cmocka_unit_test(the_remap_mistakes_move_the_near_plane_as_their_captions_say),
        cmocka_unit_test(the_remap_mistakes_exclude_each_other),
        cmocka_unit_test(forgetting_majorness_completes_a_partial_set_and_then_clears_it),
        cmocka_unit_test(every_mistake_is_found_by_its_own_name_and_has_a_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
