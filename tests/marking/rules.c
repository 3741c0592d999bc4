/* rules.c: a slide against a slide: what passes, what fails, and what is said. */
#include "marking.h"

typedef struct Case {
    const char *lesson, *work, *answer;
    const char *fact; /* that the reason must state */
} Case;

static Mark mark_case(const Case *one, bool swapped)
{
    const Slide work = slide_with(one->lesson, one->work), answer = slide_with(one->lesson, one->answer);
    return swapped ? mark_slide(&answer, &work) : mark_slide(&work, &answer);
}

static void check_right(const Case *cases, size_t count, bool either_way)
{
    for (const Case *one = cases; one < cases + count; one++) {
        for (int swapped = 0; swapped <= either_way; swapped++) {
            const Mark mark = mark_case(one, swapped);
            if (!mark_is_right(&mark))
                fail_msg("%s with \"%s\" and \"%s\": %s", one->lesson, one->work, one->answer, mark.finding.reason);
        }
    }
}

TEST(another_route_is_right)
{
    static const Case cases[] = {
        {"world", "angle_y=180", "angle_y=-180", NULL},
        {"world", "angle_y=0 scale_x=-1 scale_z=-1", "angle_y=180", NULL},
        {"rotations", "yaw=-50 pitch=160 roll=150", "", NULL},
        {"rotations", "pitch=90 yaw=40 roll=10", "pitch=90 yaw=30 roll=0", NULL}, /* gimbal lock */
        {"pivot", "axis=any axis_x=0 axis_y=0 axis_z=0.5 z=2", "", NULL},
        {"axes", "angle=-35 negate_sines=on", "", NULL},
        {"axes", "system=Maya", "system=OpenGL", NULL},
        {"camera", "move_world=on", "", NULL},
        {"camera", "at_x=-1.5 at_y=-0.5 at_z=3.5 up_y=0.5", "", NULL},
        {"projection", "kind=off-centre left=-3 right=3 bottom=-3 top=3", "fov=90", NULL},
        {"clipping", "a=-0.15 b=-0.4 c=0.25 d=0.6", "", NULL},
        {"clipping", "d=3 b=0", "user_plane=off", NULL},
        {"lighting", "type=directional x=-4 y=4 z=-4", "type=directional x=-2 y=2 z=-2", NULL},
        {"textures", "address_v=wrap low=-1 high=1", "address_v=wrap", NULL},
        {"textures", "low=0.2 high=0.8 address_u=clamp", "low=0.2 high=0.8", NULL},
        {"targets", "angle=180", "angle=-180", NULL},
        {"flat", "way=sprite", "", NULL},
        {"flat", "way=ortho", "way=sprite", NULL},
        {"flat", "way=rays", "", NULL},
        {"flat", "x=1 y=1 shift=-1", "shift=0", NULL},
    };
    check_right(cases, COUNT_OF(cases), true);
}

TEST(the_digits_that_the_window_prints_are_right)
{
    static const Case cases[] = {
        {"world", "x=1.414 y=0.996 z=-0.005 scale_y=0.504", "x=1.41 y=1 z=0 scale_y=0.5", NULL},
        {"world", "scale_x=0.71 scale_y=0.71 scale_z=0.71", "scale_x=0.7071 scale_y=0.7071 scale_z=0.7071", NULL},
        {"orbit", "circle_rate=1.57", "circle_rate=1.5708", NULL},
        {"camera", "coordinates=spherical radius=8.6 azimuth=-66.8 elevation=27.71", "", NULL},
        {"camera", "coordinates=cylindrical radius=7.62 azimuth=-66.8 move_world=on", "", NULL},
        {"camera", "up_x=0.45 up_y=0.89", "up_x=0.5 up_y=1", NULL},
        {"projection", "near_z=1.004 far_z=17.996", "near_z=1", NULL},
        {"clipping", "a=-0.3 b=-0.81 c=0.51 d=1.21", "", NULL}, /* divided by the normal's length, 0.99 */
        {"lighting", "x=-2.004 r=0.996 range=3.5 power=300", "range=3.5 power=300", NULL},
    };
    check_right(cases, COUNT_OF(cases), false);
}

TEST(guides_ghosts_and_unused_numbers_do_not_count)
{
    static const Case cases[] = {
        {"world", "vx=-3 w=0 mend_winding=on", "", NULL},
        {"culling", "tint=off", "", NULL},
        {"majorness", "amount=0 row=1 column=2", "amount=0", NULL},
        {"fog", "density=0.3", "", NULL},
        {"fog", "kind=table range=on", "kind=table", NULL},
        {"lighting", "theta=5 range=15", "", NULL},
        {"projection", "height=2", "", NULL},
        {"picking", "follow_cursor=off", "", NULL},
    };
    check_right(cases, COUNT_OF(cases), true);
}

TEST(a_reason_gives_the_fault_in_the_lessons_own_numbers)
{
    static const Case cases[] = {
        {"world", "angle_y=35", "", "the letter is turned 15° too far about y"},
        {"world", "angle_y=-30", "angle_y=-45", "15° too little about y"},
        {"world", "angle_y=0 angle_x=180", "angle_y=0", "180° too far about x"},
        {"world", "angle_z=10", "", "10° too far about its own z"},
        {"world", "scale_z=2", "", "2 instead of 1 along its own z"},
        {"world", "scale_x=-1", "", "mirrored"},
        {"world", "scale_x=-1", "scale_x=-1 mend_winding=on", "culled"},
        {"world", "y=1.01", "", "(2, 1.01, 1) instead of (2, 1, 1)"},
        {"orbit", "size=0.15", "", "0.5 times"},
        {"orbit", "spin_rate=-1.001", "", "after 97.41 s, the small cube is turned 5.6°"},
        {"orbit", "circle_rate=4.283", "", "after 0.74 s"}, /* 2 pi faster, so it agrees at each whole second */
        {"targets", "size=128", "", "(texture, 128 × 128) instead of target 1 (texture, 256 × 256)"},
        {"targets", "angle=20", "angle=10", "the letter is turned 10° too far about y"},
        {"targets", "flip_v=on", "", "the screen"},
        {"targets", "naive_port=on", "", "target-upside-down is on"},
        {"pivot", "copies=7", "", "7 draws instead of 8"},
        {"camera", "x=4 move_world=on", "", "(4, 4, -7) instead of (3, 4, -7)"},
        {"projection", "fov=60", "", "60° instead of 45°"},
        {"projection", "far_z=19", "", "far plane is at 19 instead of 18"},
        {"projection", "stretch=2", "", "aspect ratio is 2 times"},
        {"depth", "gap=0.002", "gap=0.001", "a wall"},
        {"depth", "format=float", "", "floats instead of 16 bits"},
        {"lighting", "power=50", "", "50 instead of 60"},
        {"lighting", "stretch=2 normals_as_points=on", "stretch=2", "normals"},
        {"fog", "mode=exp2 density=0.11", "mode=exp2 density=0.1", "0.11 instead of 0.1"},
        {"fog", "kind=table end=21", "kind=table", "21 instead of 20"},
        {"textures", "perspective=off", "", "perspective"},
        {"textures", "address_u=clamp", "", "clamp instead of wrap in u"},
        {"flat", "shift=0", "", "0.5 pixels"},
        {"port", "step=6", "step=7", "remap-left-out"},
    };
    for (const Case *one = cases; one < cases + COUNT_OF(cases); one++)
        assert_contains(mark_case(one, false).finding.reason, one->fact);
}

TEST(how_near_falls_as_the_student_closes_in)
{
    const Slide answer = slide_with("world", "");
    float before = 1;
    for (int excess = 160; excess > 0; excess /= 2) {
        Slide work = answer;
        work.code.values[lesson_find_parameter(work.lesson, "angle_y")] += (float)excess;
        const float off = mark_slide(&work, &answer).finding.off;
        assert_true(off > 0 && off < before);
        before = off;
    }
    assert_true(before < 0.02f);
}

TEST(a_reference_stands_for_its_target_and_a_submission_does_not)
{
    Slide exercise = slide_with("world", "");
    const Slide solved = slide_with("world", "x=-2");
    exercise.exercise = true;
    exercise.target = (SlideTarget){.kind = TARGET_CODE, .code = solved.code};
    assert_near(mark_slide(&solved, &exercise).score, 1, 0);
    assert_near(mark_slide(&exercise, &exercise).score, 0, 0);
    assert_near(mark_slide(&exercise, &solved).score, 0, 0);

    Slide sly = exercise; /* its target is moved to where it stands */
    sly.target.code = sly.code;
    assert_near(mark_slide(&sly, &exercise).score, 0, 0);
    const Slide other_lesson = slide_with("majorness", "");
    assert_contains(mark_slide(&other_lesson, &exercise).finding.reason, "majorness");
}

TEST(mistakes_are_compared_as_sets_even_where_the_scene_hides_them)
{
    const Slide plain = slide_with("world", "");
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        Slide spoiled = plain;
        spoiled.mistakes = MISTAKE_BIT(mistake);
        assert_contains(mark_slide(&spoiled, &plain).finding.reason, mistake_info(mistake)->name);
        assert_contains(mark_slide(&plain, &spoiled).finding.reason, mistake_info(mistake)->name);
        assert_near(mark_slide(&spoiled, &spoiled).score, 1, 0);
    }
}

int test_rules(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_route_is_right),
        cmocka_unit_test(the_digits_that_the_window_prints_are_right),
        cmocka_unit_test(guides_ghosts_and_unused_numbers_do_not_count),
        cmocka_unit_test(a_reason_gives_the_fault_in_the_lessons_own_numbers),
        cmocka_unit_test(how_near_falls_as_the_student_closes_in),
        cmocka_unit_test(a_reference_stands_for_its_target_and_a_submission_does_not),
        cmocka_unit_test(mistakes_are_compared_as_sets_even_where_the_scene_hides_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
