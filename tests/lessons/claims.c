/* What single lessons claim about their own pictures. */
#include "rig.h"

#include "cpu/probe.h"
#include "explain/systems.h"

#include <stdio.h>
#include <string.h>

TEST(the_four_ways_of_flat_give_one_picture)
{
    static const char *const settings[] = {"", "x=-31 y=17 alpha=140", "power_of_two=on"};
    for (int i = 0; i < 3; i++) {
        Slide slide = rig_slide("flat", settings[i]);
        float *way = &slide.code.values[lesson_find_parameter(slide.lesson, "way")];
        *way = 0;
        Image sprite = rig_picture(&slide, 641, 480);
        for (int other = 1; other < 4; other++) {
            *way = (float)other;
            const Take *take = rig_record_at(&slide, 641, 480);
            for (int kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
                const Shot shot = rig_draw((RendererKind)kind, take, TEXTBOOK);
                assert_int_equal(compare_shots((Shot){.color = &sprite}, shot).differing_pixels, 0);
            }
        }
        image_destroy(&sprite);
    }
}

TEST(port_goes_from_black_to_right_colors_to_right_depths)
{
    Slide slide = rig_slide("port", "");
    Image black = image_create(RIG_WIDTH, RIG_HEIGHT);

    for (int step = 0; step <= 7; step++) {
        slide.code.values[lesson_find_parameter(slide.lesson, "step")] = (float)step;
        const Take *take = rig_record(&slide);
        const Difference difference = rig_compare(take, TEXTBOOK);
        const Image *gl = renderer_picture(rig_renderer(RENDERER_GL));
        assert_int_equal(difference.agree, step == 7);
        assert_int_equal(rig_same_picture(gl, renderer_picture(rig_renderer(RENDERER_CPU))), step >= 6);
        assert_int_equal(rig_same_picture(gl, &black), step <= 1);
        assert_int_equal(take->output.disagreement == NULL, step == 7);
    }
    image_destroy(&black);
}

static bool settings_look_alike(const char *lesson, const char *first, const char *second)
{
    const Slide slides[] = {rig_slide(lesson, first), rig_slide(lesson, second)};
    Image a = rig_picture(&slides[0], RIG_WIDTH, RIG_HEIGHT), b = rig_picture(&slides[1], RIG_WIDTH, RIG_HEIGHT);
    const bool same = rig_same_picture(&a, &b);
    image_destroy(&a);
    image_destroy(&b);
    return same;
}

TEST(moving_the_world_gives_the_picture_that_moving_the_camera_does)
{
    assert_true(settings_look_alike("camera", "", "move_world=on"));
    assert_false(settings_look_alike("camera", "", "x=4"));
}

TEST(one_eye_can_be_given_in_any_coordinates)
{
    assert_true(settings_look_alike("camera", "x=0 y=5 z=-8", "coordinates=cylindrical radius=8 azimuth=-90 y=5"));
    assert_true(
        settings_look_alike("camera", "x=8.660254 y=5 z=0", "coordinates=spherical radius=10 azimuth=0 elevation=30"));
}

TEST(the_equations_turn_as_the_matrix_does_unless_they_reuse_a_coordinate)
{
    assert_true(settings_look_alike("pivot", "axis=x", "axis=any axis_x=1 axis_y=0 axis_z=0"));
    assert_true(settings_look_alike("pivot", "axis=y", "axis=any axis_x=0 axis_y=1 axis_z=0"));
    assert_true(settings_look_alike("pivot", "axis=z", "axis=any axis_x=0 axis_y=0 axis_z=1"));
    const Slide slip = rig_slide("pivot", "reuse=on angle=60");
    assert_string_equal(rig_readout(rig_record(&slip), "det"), " 0.25"); /* cos^2 */
}

TEST(the_near_plane_cures_z_fighting_and_the_far_plane_does_not)
{
    assert_true(settings_look_alike("depth", "near_z=4", "near_z=4 format=24_bits"));
    assert_false(settings_look_alike("depth", "far_z=100", "near_z=4 format=24_bits"));
}

TEST(reverse_z_pays_only_with_float_depth)
{
    assert_true(settings_look_alike("depth", "near_z=4", "near_z=0.001 format=float reversed=on"));
    assert_false(settings_look_alike("depth", "near_z=4", "near_z=0.001 format=float"));
    assert_false(settings_look_alike("depth", "near_z=4", "near_z=0.001 format=24_bits reversed=on"));
}

TEST(the_remap_destroys_what_reverse_z_gains_and_the_lesson_says_so)
{
    const Slide slide = rig_slide("depth", "near_z=0.001 format=float reversed=on");
    const Take *take = rig_record(&slide);
    assert_false(rig_compare(take, TEXTBOOK).agree);
    assert_non_null(take->output.disagreement);

    /* At 80, depth is 1.15e-5, where floats are 2^-40 apart. Near -1 they are 2^-24 apart, which is 2^-25 of depth.
     * Depth changes by 0.001 / 80^2 for each unit of distance. */
    const LessonLabel *farthest = &take->output.labels[take->output.label_count - 2];
    for (int gl = 0; gl < 2; gl++) {
        assert_true(label_is_on(&farthest[gl], gl) && !label_is_on(&farthest[gl], !gl));
        assert_string_equal(farthest[gl].text, gl ? "80: step 0.19" : "80: step 5.8e-06");
    }
}

TEST(orbit_is_the_documented_product_seen_from_the_documented_eye)
{
    Slide slide = rig_slide("orbit", "");
    slide.seconds = 0.5f; /* (-4, 0, 0) turned by -1 radian about y */
    const Take *take = rig_record(&slide);
    assert_near(take->frame->draws[0].world.m[3][0], -2.161209, 1e-5);
    assert_near(take->frame->draws[0].world.m[3][2], -3.365884, 1e-5);
    TracedVertex corner;
    cpu_vertex_source.trace(NULL, take->frame, 1, 0, 1, &corner);
    assert_near(corner.world.x, -1, 1e-6);
    assert_near(hypotf(corner.view.y, corner.view.z), hypotf(corner.world.y - 3, corner.world.z + 8), 1e-4);
}

TEST(the_axes_on_show_are_those_that_convert_uses)
{
    Slide slide = rig_slide("axes", "");
    const int index = lesson_find_parameter(slide.lesson, "system");
    for (int choice = 0; choice <= (int)slide.lesson->parameters[index].max; choice++) {
        slide.code.values[index] = (float)choice;
        const LessonOutput *output = &rig_record(&slide)->output;
        Problem problem;
        const System *system = system_named(output->system, &problem);
        assert_non_null(system);
        char expected[48];
        snprintf(expected, sizeof expected, "%s hand, %s up", axes_are_left_handed(system->world) ? "left" : "right",
                 axis_name(system->world.of[MEANING_UP]) + 1);
        assert_string_equal(output->labels[output->label_count - 1].text, expected);
    }
}

TEST(the_picked_point_lands_on_the_pixel_that_was_aimed_at)
{
    static const char *const settings[] = {"x=0.1 y=0.05", "x=-0.6 y=-0.5", "x=0.1 y=0.05 orthographic=on"};
    static const float aims[][2] = {{0.1f, 0.05f}, {-0.6f, -0.5f}, {0.1f, 0.05f}};
    for (int i = 0; i < 3; i++) {
        const Slide slide = rig_slide("picking", settings[i]);
        const Take *take = rig_record(&slide);
        assert_non_null(strstr(rig_readout(take, "on"), i == 1 ? "plane" : "teapot"));
        const D3DXVECTOR3 hit = take->output.lines[0].to;
        const Draw *teapot = &take->frame->draws[0];
        const D3dMatrix world_to_clip = matrix_multiply(&teapot->camera->view, &teapot->camera->projection);
        const Vec4 clip = matrix_transform((Vec4){hit.x, hit.y, hit.z, 1}, &world_to_clip);
        assert_near(clip.x / clip.w, aims[i][0], 1e-4);
        assert_near(clip.y / clip.w, aims[i][1], 1e-4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_ways_of_flat_give_one_picture),
        cmocka_unit_test(port_goes_from_black_to_right_colors_to_right_depths),
        cmocka_unit_test(moving_the_world_gives_the_picture_that_moving_the_camera_does),
        cmocka_unit_test(one_eye_can_be_given_in_any_coordinates),
        cmocka_unit_test(the_equations_turn_as_the_matrix_does_unless_they_reuse_a_coordinate),
        cmocka_unit_test(the_near_plane_cures_z_fighting_and_the_far_plane_does_not),
        cmocka_unit_test(reverse_z_pays_only_with_float_depth),
        cmocka_unit_test(the_remap_destroys_what_reverse_z_gains_and_the_lesson_says_so),
        cmocka_unit_test(orbit_is_the_documented_product_seen_from_the_documented_eye),
        cmocka_unit_test(the_axes_on_show_are_those_that_convert_uses),
        cmocka_unit_test(the_picked_point_lands_on_the_pixel_that_was_aimed_at),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
