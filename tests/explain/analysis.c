/* A matrix that cglm built, printed and explained, gives back what it was built from. */
#include <cglm/cglm.h>

#include "base/memory.h"
#include "base/random.h"
#include "explain/fixtures.h"

static const char *const FORMATS[] = {"%.9g", "%g", "%f", "%.5f", "%.4f", "%.6e"};

typedef struct Camera {
    float fov, aspect, near_plane, far_plane;
    bool left_handed, reversed;
    ClipDepth range;
} Camera;

static Camera random_camera(Random *random, mat4 projection)
{
    static void (*const BUILDERS[2][2])(float, float, float, float, mat4) = {
        {glm_perspective_rh_zo, glm_perspective_rh_no}, {glm_perspective_lh_zo, glm_perspective_lh_no}};
    Camera c = {.fov = random_between(random, 15, 130)};
    c.aspect = random_between(random, 0.4f, 2.5f);
    c.near_plane = powf(10, random_between(random, -1.5f, 1));
    c.far_plane = c.near_plane * powf(10, random_between(random, 0.5f, 4));
    c.left_handed = random_below(random, 2);
    c.reversed = random_below(random, 4) == 0;
    c.range = random_below(random, 2);
    BUILDERS[c.left_handed][c.range](glm_rad(c.fov), c.aspect, c.reversed ? c.far_plane : c.near_plane,
                                     c.reversed ? c.near_plane : c.far_plane, projection);
    return c;
}

static void random_vector(Random *random, float low, float high, vec3 v)
{
    for (int i = 0; i < 3; i++)
        v[i] = random_between(random, low, high);
}

/* The truth must lie within the stated doubt, and the doubt must be small enough to mean something. */
static void check_measure(Measure found, double truth, double most_doubt)
{
    assert_near(found.value, truth, found.error + 1e-6 * fabs(truth));
    assert_near(found.error, 0, most_doubt);
}

static const Reading *reading_for(const Analysis *analysis, VectorSide side)
{
    assert_true(analysis->reading_count > 0);
    const Reading *reading = &analysis->readings[analysis->reading_count == 2 ? side : 0];
    assert_int_equal(reading->side, side);
    return reading;
}

static void check_lens(const Lens *lens, Camera c, double slack)
{
    const DepthReading *depth = &lens->depths[c.range];
    assert_int_equal(depth->left_handed, c.left_handed);
    assert_int_equal(depth->reversed, c.reversed);
    check_measure(lens->fov_y, c.fov, 0.02 * slack);
    check_measure(lens->aspect, c.aspect, 0.002 * slack);
    check_measure(depth->near_plane.measure, c.near_plane, 0.005 * slack * c.near_plane);
    assert_true(depth->far_plane.least <= c.far_plane && c.far_plane <= depth->far_plane.most);
}

TEST(a_random_projection_gives_back_its_parameters)
{
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        mat4 projection;
        Camera camera = random_camera(&random, projection);
        VectorSide side = random_below(&random, 2);
        if (side == SIDE_COLUMN)
            glm_mat4_transpose(projection);
        Analysis analysis = analyse_printed(projection[0], FORMATS[(size_t)i % COUNT_OF(FORMATS)]);
        assert_int_equal(analysis.kind, KIND_PERSPECTIVE);
        check_lens(&reading_for(&analysis, side)->lens, camera, 1);
    }
}

TEST(a_random_view_projection_gives_back_its_eye_and_lens)
{
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        mat4 projection, view;
        vec3 eye, target;
        Camera camera = random_camera(&random, projection);
        random_vector(&random, 2, 10, eye);
        random_vector(&random, -1, 1, target);
        (camera.left_handed ? glm_lookat_lh : glm_lookat_rh)(eye, target, GLM_YUP, view);
        glm_mat4_mul(projection, view, projection);
        Analysis analysis = analyse_printed(projection[0], FORMATS[i % 3]);
        assert_int_equal(analysis.kind, KIND_VIEW_PROJECTION);
        const Reading *reading = reading_for(&analysis, SIDE_ROW);
        check_lens(&reading->lens, camera, 10);
        for (int k = 0; k < 3; k++)
            check_measure(reading->viewpoint.eye.at[k], eye[k], 0.01);
    }
}

TEST(a_random_orthographic_projection_gives_back_its_box)
{
    Random random = {3};
    for (int i = 0; i < 500; i++) {
        mat4 projection;
        vec3 low, high;
        random_vector(&random, -50, -2, low);
        random_vector(&random, 2, 50, high);
        glm_ortho_rh_no(low[0], high[0], low[1], high[1], low[2], high[2], projection);
        Analysis analysis = analyse_printed(projection[0], FORMATS[i % 3]);
        assert_int_equal(analysis.kind, KIND_ORTHOGRAPHIC);
        const Lens *lens = &reading_for(&analysis, SIDE_ROW)->lens;
        assert_false(lens->depths[1].left_handed);
        check_measure(lens->left, low[0], 0.01);
        check_measure(lens->top, high[1], 0.01);
        check_measure(lens->depths[1].near_plane.measure, low[2], 0.01);
        check_measure(lens->depths[1].far_plane.measure, high[2], 0.01);
    }
}

TEST(a_random_pose_gives_back_its_parts)
{
    Random random = {4};
    for (int i = 0; i < 1200; i++) {
        vec3 move, axis, scale = {1, 1, 1};
        random_vector(&random, -100, 100, move);
        random_vector(&random, -1, 1, axis);
        glm_vec3_normalize(axis);
        if (i % 5)
            random_vector(&random, 1.5f, 4, scale);
        scale[0] *= i % 7 ? 1.0f : -1.0f;
        float degrees = random_between(&random, 5, 179);
        mat4 m;
        glm_translate_make(m, move);
        glm_rotate(m, glm_rad(degrees), axis);
        glm_scale(m, scale);
        Analysis analysis = analyse_printed(m[0], FORMATS[(size_t)i % COUNT_OF(FORMATS)]);
        assert_int_equal(analysis.kind, i % 7 == 0 ? KIND_MIRROR : i % 5 ? KIND_TRS : KIND_RIGID);
        const Pose *pose = &reading_for(&analysis, SIDE_ROW)->pose;
        check_measure(pose->angle, degrees, 0.05);
        for (int k = 0; k < 3; k++) {
            check_measure(pose->scale.at[k], scale[k], 1e-3);
            check_measure(pose->translation.at[k], move[k], 1e-3);
            assert_near(pose->axis.at[k].value, axis[k], 5e-3);
        }
    }
}

TEST(degrees_passed_as_radians_are_noticed_even_when_they_look_plausible)
{
    check_description("1.3444 0 0 0; 0 1.7926 0 0; 0 0 -1.002 -1; 0 0 -0.2002 0", "of 45 radians", true);
    check_description("1.3444 0 0 0; 0 1.7926 0 0; 0 0 -1.002 -1; 0 0 -0.2002 0", "Field of view 58.31 ", true);
    check_description("1.8107 0 0 0; 0 2.4142 0 0; 0 0 -1.002 -1; 0 0 -0.2002 0", "as radians", false);
}

TEST(other_slips_are_pointed_out)
{
    check_description("109.43 0 0 0; 0 145.9 0 0; 0 0 -1.002 -1; 0 0 -0.2002 0", "If 45 degrees was meant", true);
    check_description("2.4142 0 0 0; 0 2.4142 0 0; 0 0 -1.002 -1; 0 0 -0.2002 0", "divided in whole numbers", true);
    check_description("3.2190 0 0 0; 0 2.4142 0 0; 0 0 -1.002 -1; 0 0 -0.2002 0", "height was divided by width", true);
    check_description("1.8107 0 0 0; 0 2.4142 0 0; 0 0 1 1; 0 0 0 0", "near plane is 0", true);
    check_description("0 0 0 0; 0 0 0 0; 0 0 0 0; 0 0 0 0", "never set", true);
    check_description("{-1.f,0.f,0.f,0.f, 0.f,1.f,0.f,0.f, 0.f,0.f,1.f,0.f, 0.f,0.f,5.f,1.f}", "cross product", true);
}

TEST(the_two_hands_look_at_matrices_differ_by_a_half_turn)
{
    const char *left = "1 0 0 0 / 0 1 0 0 / 0 0 1 0 / 0 0 35 1", *right = "[-1 0 0 0; 0 1 0 0; 0 0 -1 0; 0 0 -35 1]";
    check_description(left, "the eye is at (0, 0, -35)", true);
    check_description(right, "the eye is at (0, 0, -35)", true);
    check_description(right, "Rotation by 180 degrees about (0, 1, 0)", true);
    check_description(right, "Determinant 1.", true);
}

TEST(the_place_of_the_translation_shows_the_vector_side)
{
    check_description("[1,0,0,0, 0,1,0,0, 0,0,1,0, 50,100,0,1]", "for row vectors (v * M)\nTranslation (50, 100, 0)",
                      true);
    check_description("row0 1,0,0,7 / row1 0,1,0,8 / row2 0,0,1,9", "(M * v)\nTranslation (7, 8, 9)", true);
    check_description("0 1 0; -1 0 0; 0 0 1", "(v * M)\nRotation by 90 degrees about (0, 0, 1)", true);
    check_description("0 1 0; -1 0 0; 0 0 1", "(M * v)\nRotation by 90 degrees about (0, 0, -1)", true);
}

TEST(one_negative_scale_is_a_mirror_and_two_are_not)
{
    check_description("-1 0 0; 0 1 0; 0 0 1", "reverses winding", true);
    check_description("-1 0 0; 0 -1 0; 0 0 1", "reverses winding", false);
}

TEST(a_direct3d_projection_read_by_opengl_has_a_nearer_near_plane)
{
    check_description("[1 0 0 0; 0 1 0 0; 0 0 1.0101 1; 0 0 -1.0101 0]", "(OpenGL): near 0.5025,", true);
    check_description("[1 0 0 0; 0 1 0 0; 0 0 -1 -0.2; 0 0 -1 0]", "far infinite", true);
}

TEST(small_numbers_are_not_taken_for_zero)
{
    assert_int_equal(analyse_text("0.01 0 0 0; 0 0.01 0 0; 0 0 0.01 0; 0 0 0 1").kind, KIND_ORTHOGRAPHIC);
    assert_int_equal(analyse_text("1.0 0.0 0.0; 0.1 1.0 0.0; 0.0 0.0 1.0").kind, KIND_SHEAR);
    assert_int_equal(analyse_text("0 1e-9 0; -1e-9 0 0; 0 0 1e-9").kind, KIND_TRS);
}

/* What each slip does, in the words of the program that makes it. */
static void make_change(Change change, Camera c, mat4 m)
{
    mat4 remap = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.5f, 0}, {0, 0, 0.5f, 1}};
    glm_mat4_transpose(remap);
    if (change == CHANGE_CORNER)
        m[3][3] = 1;
    else if (change == CHANGE_REMAP)
        glm_mat4_mul(remap, m, m);
    else if (change == CHANGE_INVERSE)
        glm_mat4_inv(m, m);
    else if (change == CHANGE_PLANES) /* the textbook's frustum, and then one whose scales come from an angle */
        glm_mat4_scale(m, -1);
    for (int i = 0; i < 2 && change == CHANGE_PLANES && c.fov > 70; i++)
        m[i][i] *= -1;
}

TEST(a_slip_is_recognised_for_any_camera_side_and_printer)
{
    static const char *const PRINTED[] = {"%.9g", "%g", "%f", "%.5f", "%.4f", "%.3f", "%#.4g"};
    Random random = {5};
    for (int i = 0; i < 9000; i++) {
        mat4 m;
        Change change = (Change)(i % CHANGE_COUNT);
        Camera camera = random_camera(&random, m);
        if (change == CHANGE_REMAP && camera.range == DEPTH_ZERO_TO_ONE)
            continue;
        VectorSide side = random_below(&random, 2);
        if (random_below(&random, 4) == 0) /* off-centre */
            m[2][0] = random_between(&random, -0.4f, 0.4f);
        make_change(change, camera, m);
        if (side == SIDE_COLUMN)
            glm_mat4_transpose(m);
        size_t format = random_below(&random, COUNT_OF(PRINTED));
        Analysis analysis = analyse_printed(m[0], PRINTED[format]);
        if (change == CHANGE_INVERSE && measure_is_about(analysis.grid.numbers[15], 0))
            continue; /* the inverse of a reversed, endless projection is the transpose of another */
        assert_int_equal(analysis.change, change);
        const Reading *reading = reading_for(&analysis, side);
        if (change == CHANGE_CORNER && analysis.reading_count == 2)
            continue;
        const Lens *lens = change == CHANGE_CORNER ? &analysis.original.lens : &reading->lens;
        camera.range = change == CHANGE_REMAP ? DEPTH_ZERO_TO_ONE : camera.range;
        check_lens(lens, camera, 100);
    }
}

TEST(a_view_projection_has_no_such_slip_and_its_inverse_is_known)
{
    Random random = {6};
    for (int i = 0; i < 2000; i++) {
        mat4 m, view;
        vec3 eye;
        Camera camera = random_camera(&random, m);
        random_vector(&random, 2, 10, eye);
        if (i % 5 < 2 && !camera.reversed) /* On the z axis, a reversed one and an inverse can be the same numbers. */
            eye[0] = eye[1] = 0;
        (camera.left_handed ? glm_lookat_lh : glm_lookat_rh)(eye, GLM_VEC3_ZERO, GLM_YUP, view);
        glm_mat4_mul(m, view, m);
        assert_int_equal(analyse_printed(m[0], FORMATS[(size_t)i % COUNT_OF(FORMATS)]).change, CHANGE_NONE);
        glm_mat4_inv(m, m);
        Analysis analysis = analyse_printed(m[0], FORMATS[i % 3]);
        assert_int_equal(analysis.kind, KIND_INVERSE);
        for (int k = 0; k < 3; k++)
            assert_near(reading_for(&analysis, SIDE_ROW)->viewpoint.eye.at[k].value, eye[k], 0.01);
    }
}

TEST(a_random_2d_transform_gives_back_its_parts)
{
    Random random = {7};
    for (int i = 0; i < 600; i++) {
        vec3 move, scale;
        random_vector(&random, 1, 500, move);
        random_vector(&random, 0.5f, 4, scale);
        float degrees = random_between(&random, -179, 179);
        mat3 m;
        glm_translate2d_make(m, move);
        glm_rotate2d(m, glm_rad(degrees));
        glm_scale2d(m, scale);
        Text text = {0};
        for (int k = 0; k < 9; k++) {
            text_printf(&text, FORMATS[(size_t)i % COUNT_OF(FORMATS)],
                        (double)(i / 6 % 2 ? m[k % 3][k / 3] : m[k / 3][k % 3]));
            text_append(&text, " ");
        }
        Analysis analysis = analyse_text(text_string(&text));
        text_free(&text);
        assert_int_equal(analysis.kind, KIND_2D);
        const Pose *pose = &reading_for(&analysis, (VectorSide)(i / 6 % 2))->pose;
        check_measure(pose->angle, degrees, 0.1);
        for (int k = 0; k < 2; k++) {
            check_measure(pose->scale.at[k], scale[k], 1e-3);
            check_measure(pose->translation.at[k], move[k], 1e-3);
        }
    }
}

TEST(a_short_scale_is_exact_among_rounded_numbers_but_a_rounded_rotation_is_still_one)
{
    check_description("0.01 0 0 1.23; 0 0.01 0 0; 0 0 0.01 0; 0 0 0 1", "near 0, far 100.", true);
    check_description("0.01 0.00 0.00 0.00; 0.00 0.01 0.00 0.00; 0.00 0.00 0.01 0.00; 0.00 0.00 0.00 1.00", "far 100.",
                      true);
    check_description("0.0025 0 0 0; 0 0.0025 0 0; 0 0 0.015 0; 0 0 0 1", "left -400, right 400", true);
    Random random = {8};
    for (int i = 0; i < 1000; i++) {
        vec3 axis;
        mat4 m;
        random_vector(&random, -1, 1, axis);
        glm_rotate_make(m, random_between(&random, 0, 3), axis);
        for (int k = 0; k < 16; k++)
            m[k / 4][k % 4] = roundf(100 * m[k / 4][k % 4]) / 100;
        assert_int_equal(analyse_printed(m[0], "%g").kind, KIND_RIGID);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_projection_gives_back_its_parameters),
        cmocka_unit_test(a_random_view_projection_gives_back_its_eye_and_lens),
        cmocka_unit_test(a_random_orthographic_projection_gives_back_its_box),
        cmocka_unit_test(a_random_pose_gives_back_its_parts),
        cmocka_unit_test(degrees_passed_as_radians_are_noticed_even_when_they_look_plausible),
        cmocka_unit_test(other_slips_are_pointed_out),
        cmocka_unit_test(the_two_hands_look_at_matrices_differ_by_a_half_turn),
        cmocka_unit_test(the_place_of_the_translation_shows_the_vector_side),
        cmocka_unit_test(one_negative_scale_is_a_mirror_and_two_are_not),
        cmocka_unit_test(a_direct3d_projection_read_by_opengl_has_a_nearer_near_plane),
        cmocka_unit_test(small_numbers_are_not_taken_for_zero),
        cmocka_unit_test(a_slip_is_recognised_for_any_camera_side_and_printer),
        cmocka_unit_test(a_view_projection_has_no_such_slip_and_its_inverse_is_known),
        cmocka_unit_test(a_random_2d_transform_gives_back_its_parts),
        cmocka_unit_test(a_short_scale_is_exact_among_rounded_numbers_but_a_rounded_rotation_is_still_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
