/* window.c: exercises with a target, in a real window. */
#include "classroom/lectures.h"
#include "viewer/seat.h"

static void check_verdict(bool matched)
{
    seat_settle();
    assert_int_equal(seat_has_control("verdict/matched"), matched);
    assert_int_equal(seat_has_control("verdict/off"), !matched);
}

/* Turns the picture, zooms right out, and flips every switch. */
static void look_about(Slide *live)
{
    const UiRect target = seat_control("target");
    const UiPoint from = ui_point(target.x + 1.5f * target.width, target.y + 1.5f * target.height);
    const float yaw = live->camera.yaw;
    seat_drag(from, ui_point(from.x + 12, from.y), MOUSE_LEFT);
    if (live->camera.distance > 0) {
        assert_true(live->camera.yaw != yaw);
        live->camera.distance = 60;
    }
    for (const char *key = "HMVZ"; *key; key++)
        seat_key(*key, 0);
}

TEST(an_exercise_is_matched_by_its_solution_alone_wherever_the_camera_goes)
{
    int count = 0;
    for (int i = 0; i < lecture_count(); i++) {
        Deck lecture = {0}, solution = {0};
        Problem problem;
        Text filename = {0};
        text_printf(&filename, SOLUTIONS "/%d-%s.json", i + 1, lecture_name(i).text);
        assert_true(lecture_open(i, &lecture, &problem));
        assert_true(deck_read(filename.bytes, &solution, &problem));
        if (arrlast(lecture.slides).target.kind != TARGET_NONE) {
            Presenter *presenter = presenter_create();
            presenter_show_deck(presenter, &lecture, "", deck_count(&lecture) - 1);
            seat_start_with(&(ViewerOptions){.presenter = presenter});
            Slide *live = &seat.viewer->slide;
            check_verdict(false);
            look_about(live);
            check_verdict(false);
            assert_false(seat_has_control("reason"));
            seat_click("Reveal");
            assert_true(seat_has_control("reason"));

            live->code = solution.slides[0].code;
            look_about(live);
            check_verdict(true);
            seat_key('H', MODIFIER_SHIFT);
            check_verdict(false);
            count++;
        }
        deck_free(&lecture);
        deck_free(&solution);
        text_free(&filename);
    }
    assert_true(count >= 3);
}

TEST(a_picture_target_stays_matched_when_the_student_turns_the_camera_and_saves)
{
    shell_expect(0, "southpaw render world --set x=-2 --path cpu --size 400x300 -o target.png");
    shell_write("work.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"world\", \"target\": \"target.png\"}]}");
    Presenter *presenter = presenter_create();
    presenter_open(presenter, "work.json");
    seat_start_with(&(ViewerOptions){.presenter = presenter});
    Slide *live = &seat.viewer->slide;
    check_verdict(false);
    live->code.values[lesson_find_parameter(live->lesson, "x")] = -2;
    look_about(live);
    check_verdict(true);
    seat_key('S', MODIFIER_CONTROL);
    check_verdict(true);
    shell_expect(0, "southpaw compare work.json --against target.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exercise_is_matched_by_its_solution_alone_wherever_the_camera_goes),
        cmocka_unit_test(a_picture_target_stays_matched_when_the_student_turns_the_camera_and_saves),
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
