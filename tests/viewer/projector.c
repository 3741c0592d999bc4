/* Captions, labels and typed numbers, in the room that a projector has at 200% text. */
#include <stdio.h>

#include "viewer/student.h"

static const char FLOATS[] = "Floats crowd near 0";

static void start_depth_with_a_notice(void)
{
    seat_start("depth");
    student_set("format", "float");
    student_set("reversed", "on");
    assert_true(seat_says(FLOATS));
}

TEST(a_notice_closes_on_escape_or_a_click_until_it_has_something_else_to_say)
{
    start_depth_with_a_notice();
    seat_key(KEY_ESCAPE, 0);
    student_drag("near_z", 0.01f);
    assert_false(seat_says(FLOATS));
    student_set("format", "24 bits");
    assert_true(seat_says("gains nothing"));
    seat_click_at(ui_rect_at(seat.viewer->panels.layout.camera, 0.5f, 0.93f));
    assert_false(seat_says("gains nothing"));
    assert_int_equal(seat.viewer->slide.layout.tool, TOOL_NONE); /* the click was not the picture's */

    seat_start("pivot");
    student_set("reuse", "on");
    seat_key(KEY_ESCAPE, 0);
    student_drag("angle", 60); /* another number is nothing else */
    assert_false(seat_says("no rotation"));
}

TEST(escape_folds_a_mistakes_caption_to_its_title)
{
    seat_start("pivot");
    seat_key('H', MODIFIER_SHIFT);
    assert_true(seat_says("\nCause\n") && seat_says("left for right"));
    seat_key(KEY_ESCAPE, 0);
    assert_false(seat_says("left for right"));
    assert_true(seat_says("GL camera on unflipped data"));
}

TEST(a_switch_claims_no_step_that_a_mistake_has_taken_over)
{
    static const struct {
        int key;
        const char *said;
    } cases[] = {{'H', "no number has changed"},
                 {'Z', "no number has changed"},
                 {'M', "as wrong as before"},
                 {'V', "as wrong as before"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        seat_start("pivot");
        seat_key(cases[i].key, MODIFIER_SHIFT);
        for (int presses = 0; presses < 2; presses++) {
            seat_key(cases[i].key, 0);
            assert_true(seat_says(cases[i].said));
        }
    }
    seat_start("port"); /* whose mistakes are the lesson's own */
    seat_type("hh");
    assert_true(seat_says("Held by a mistake"));
    seat_start("pivot");
    seat_type("hh");
    assert_true(seat_says("z is negated in every vertex"));
}

static UiRect label(int index)
{
    char name[24];
    snprintf(name, sizeof name, "label#%d", index + 1);
    return seat_control(name);
}

TEST(labels_keep_clear_of_the_tags_and_of_each_other)
{
    start_depth_with_a_notice();
    seat_click("path/Both");
    for (int i = 0; i < 8; i++) {
        const UiRect picture = seat_control(i < 4 ? "gl" : "cpu");
        const UiRect tag = ui_rect(picture.x, picture.y, 4 * ui_em(), 1.5f * ui_em());
        assert_false(ui_rects_overlap(label(i), tag));
        for (int j = 0; j < i; j++)
            assert_false(ui_rects_overlap(label(i), label(j)));
    }
}

TEST(tab_or_a_click_goes_on_to_the_next_number)
{
    seat_start("axes");
    seat_click("ax");
    seat_type("1.5");
    seat_post_key(KEY_TAB, 0); /* the digit follows at once, with no frame between */
    seat_type("2");
    seat_click("az");
    seat_type("3");
    seat_click("bx");
    seat_type("4");
    seat_key(KEY_ENTER, 0);
    assert_true(student_value("ax") == 1.5f && student_value("ay") == 2);
    assert_true(student_value("az") == 3 && student_value("bx") == 4);

    seat_click("ax");
    seat_post_key(KEY_TAB, MODIFIER_SHIFT); /* round to the last */
    seat_type("70");
    seat_key(KEY_ENTER, 0);
    assert_true(student_value("ax") == 1.5f && student_value("angle") == 70);
    assert_true(seat.viewer->slide.layout.tool == TOOL_NONE && !seat.viewer->slide.layout.matrix_panel);
}

TEST(tab_goes_from_a_slider_into_the_code_and_past_a_repeated_number)
{
    seat_start("orbit");
    seat_click("figure");
    for (const char *digit = "321"; *digit; digit++) {
        seat_type((char[]){*digit, 0});
        seat_post_key(KEY_TAB, 0);
    }
    seat_key(KEY_ESCAPE, 0);
    assert_true(student_value("steps") == 3 && student_value("size") == 2 && student_value("spin_rate") == 1);
    assert_true(student_value("x") == -4);
}

TEST(a_good_number_takes_the_complaint_about_a_bad_one_away)
{
    seat_start("axes");
    seat_click("ax");
    seat_type("q");
    seat_key(KEY_ENTER, 0);
    assert_true(seat.viewer->message.is_error && seat.viewer->message.until > 0);
    student_set("ax", "1");
    assert_true(seat.viewer->message.until == 0);
}

TEST(a_handle_keeps_to_the_plane_that_faces_the_eye_and_its_drag_is_one_step_to_undo)
{
    Slide *slide = seat_start("pivot");
    static const struct {
        float yaw, pitch, to[3];
    } views[] = {{-18, 10, {4, 1.5f, 0}}, {80, 10, {3, 2, -1.5f}}, {0, 80, {1.5f, 3, 1}}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        student_drag_picture((views[i].yaw - slide->camera.yaw) / 5 * ui_em() / seat_control("gl").width,
                             (views[i].pitch - slide->camera.pitch) / 5 * ui_em() / seat_control("gl").height);
        const float *to = views[i].to;
        student_drag_handle("pivot", to[0], to[1], to[2]);
        assert_near(student_value("x"), to[0], 0);
        assert_near(student_value("y"), to[1], 0);
        assert_near(student_value("z"), to[2], 0.025); /* its steps are finer than a pixel */
        seat_key('Z', MODIFIER_CONTROL);
        assert_true(student_value("x") == 3 && student_value("y") == 3 && student_value("z") == 0);
    }
    seat_click("pivot"); /* without a drag, it is the picture that is clicked */
    assert_int_equal(slide->layout.tool, TOOL_VERTEX);
    seat_key('H', MODIFIER_SHIFT); /* the mirror image has its pivot elsewhere */
    assert_false(seat_has_control("pivot"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_notice_closes_on_escape_or_a_click_until_it_has_something_else_to_say),
        cmocka_unit_test(escape_folds_a_mistakes_caption_to_its_title),
        cmocka_unit_test(a_switch_claims_no_step_that_a_mistake_has_taken_over),
        cmocka_unit_test(labels_keep_clear_of_the_tags_and_of_each_other),
        cmocka_unit_test(tab_or_a_click_goes_on_to_the_next_number),
        cmocka_unit_test(tab_goes_from_a_slider_into_the_code_and_past_a_repeated_number),
        cmocka_unit_test(a_good_number_takes_the_complaint_about_a_bad_one_away),
        cmocka_unit_test(a_handle_keeps_to_the_plane_that_faces_the_eye_and_its_drag_is_one_step_to_undo),
    };
    return cmocka_run_group_tests(tests, student_open, student_close);
}
