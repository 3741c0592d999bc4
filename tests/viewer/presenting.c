/* Presenting: what the class sees of a slide, and the observer that it often has. */
#include <stdlib.h>

#include "base/random.h"
#include "ui/names.h"
#include "viewer/inspector/state.h"
#include "viewer/seat.h"

static Slide *go_to(const char *lecture, int number)
{
    Slide *slide = seat_start_on(lecture);
    presenter_go_to(seat.presenter, number - 1);
    ui_request_frame();
    seat_settle();
    return slide;
}

/* 60 x 34 ems, as on 1920 x 1080 at 200%. */
static void use_projector_text(void)
{
    seat.viewer->display.text_percent = 133;
    seat.viewer->display.text_size_is_chosen = true;
    ui_request_frame();
    seat_settle();
}

static float share_of_window(UiRect rect)
{
    return rect.width * rect.height / (float)(seat.viewer->size.width * seat.viewer->size.height);
}

TEST(the_class_sees_the_note_and_the_named_controls_and_not_the_cue)
{
    const Slide *slide = go_to("camera-and-projection", 7);
    assert_true(seat_says("Ask which plane") && seat_has_control("mistakes"));
    assert_false(seat_says("Try this"));

    seat_click("Present");
    assert_true(seat_says("Cause z-fighting") && seat_says("Each poster"));
    assert_false(seat_says("Ask which plane") || seat_has_control("mistakes") || seat_has_control("path/GL") ||
                 seat_says("24 bits") || seat_says("culled"));
    const int near_z = lesson_find_parameter(slide->lesson, "near_z");
    seat_click_at(ui_rect_at(seat_control("number"), 0.9f, 0.5f));
    assert_true(slide->code.values[near_z] > 1 || slide->code.values[near_z + 1] > 1000);

    seat_type("a");
    assert_true(seat_has_control("mistakes") && seat_says("24 bits"));
    seat_click("tab/Slides");
    assert_false(seat_says("Ask which plane"));
    seat_type("ai");
    assert_true(seat_says("Ask which plane") && !seat_has_control("mistakes"));

    seat_type("a");
    seat_key(KEY_PAGE_DOWN, 0);
    assert_true(seat_says("Cure it"));
    assert_false(seat_says("Drag it back") || seat_has_control("mistakes"));
    seat_key(KEY_ESCAPE, 0);
    assert_true(seat_says("Drag it back") && seat_has_control("mistakes"));
}

TEST(keys_work_while_presenting_and_a_turned_switch_comes_into_sight)
{
    const Slide *slide = go_to("camera-and-projection", 3);
    seat_type("p");
    assert_false(seat_has_control("handedness/Left") || seat_has_control("matrix/World"));
    seat_type("h2c");
    assert_true(slide->convention.left_handed && slide->layout.path == PATH_CPU);
    assert_true(seat_has_control("handedness/Left") && seat_has_control("matrix/World"));
    assert_false(seat_has_control("vectors/v·M"));
    seat_type("r");
    assert_false(slide->convention.left_handed);
    seat_type("e");
    assert_false(action_is_on(seat.viewer, ACTION_PRESENT));
}

TEST(a_note_takes_the_place_of_the_captions_that_a_slide_opens_with)
{
    go_to("porting", 6);
    assert_true(seat_says("It looks right"));
    seat_type("p");
    assert_true(seat_says("Would you ship it?") && seat_has_control("path/Diff"));
    assert_false(seat_says("It looks right") || seat_has_control("view/Depth"));
}

TEST(presenting_gives_the_picture_more_of_the_screen)
{
    go_to("camera-and-projection", 4);
    use_projector_text();
    const Layout *layout = &seat.viewer->panels.layout;
    assert_true(share_of_window(layout->camera) < 0.17f);
    seat_type("p");
    assert_true(share_of_window(layout->camera) > 0.25f && share_of_window(layout->observer) > 0.25f);
}

TEST(full_screen_presents_a_deck_and_not_a_lesson)
{
    for (int is_deck = 0; is_deck < 2; is_deck++) {
        seat_start_on(is_deck ? "transforms" : "world");
        seat_key(KEY_F5, 0);
        assert_int_equal(action_is_on(seat.viewer, ACTION_PRESENT), is_deck);
        seat_key(KEY_F5, 0);
        assert_false(action_is_on(seat.viewer, ACTION_PRESENT));
    }
    window_resize(seat.window, (WindowSize){1280, 720});
}

TEST(a_slide_that_names_nothing_keeps_its_code_until_it_is_given_a_choice)
{
    Slide *slide = seat_start("projection");
    assert_true(seat_says("Try this"));
    seat_click("tab/Slides");
    seat_click("Add this picture as a slide");
    seat_type("p");
    assert_true(seat_has_control("fov") && seat_has_control("Dolly"));
    assert_false(seat_says("Try this"));

    seat_type("p");
    seat_click("tab/Slides");
    seat_click("cue");
    seat_type("wait");
    seat_click("focus");
    seat_click("dolly");
    seat_click("code");
    seat_key(KEY_ESCAPE, 0);
    assert_string_equal(slide->cue, "wait");
    seat_type("p");
    assert_false(seat_has_control("fov") || seat_has_control("Dolly"));
    assert_true(seat_has_control("number"));
}

TEST(the_matrices_and_the_quiz_open_their_tabs)
{
    const Slide *slide = go_to("camera-and-projection", 3);
    use_projector_text();
    seat_type("2");
    assert_true(seat.viewer->panels.layout.matrices_in_side && seat_has_control("matrix/World"));
    seat_click("tab/Slides");
    seat_type("2");
    assert_true(seat_has_control("matrix/World"));
    seat_type("2");
    assert_false(slide->layout.matrix_panel);

    seat_click("tab/Slides");
    presenter_start_quiz(seat.presenter, 7);
    ui_request_frame();
    seat_settle();
    assert_true(seat_says("What did this port get wrong?"));
}

/* ---- The observer ---- */

/* Returns how many there are. The button that lies over the picture is one of them. */
static int check_observer_labels(const char *lesson)
{
    UiRect boxes[64];
    int count = 0, z_count = 0;
    for (const char *line = ui_names(); *line; line = strchr(line, '\n') + 1) {
        char *name;
        UiRect box = {.x = strtof(line, &name)};
        box.y = strtof(name, &name);
        box.width = strtof(name, &name);
        box.height = strtof(name, &name);
        if (strncmp(name, " observer: ", 11) != 0 && strncmp(name, " show\n", 6) != 0)
            continue;
        z_count += strncmp(name, " observer: z\n", 13) == 0;
        for (int i = 0; i < count; i++)
            if (ui_rects_overlap(ui_rect_inset(box, 1, 1), boxes[i])) /* the list has whole pixels */
                fail_msg("in %s,%.30s covers another label", lesson, name);
        boxes[count++] = box;
    }
    assert_in_range(z_count, 0, 1);
    return count;
}

TEST(the_observer_s_labels_never_collide)
{
    Random random = {17};
    Slide *slide = seat_start("orbit");
    int labels = 0, lessons = 0;
    for (int lesson = 0; lesson < lesson_count(); lesson++) {
        if (!lesson_at(lesson)->panels.observer && random_below(&random, 6))
            continue;
        lessons++;
        presenter_show_lesson(seat.presenter, lesson_at(lesson));
        ui_request_frame();
        viewer_step(seat.viewer);
        slide->playing = false;
        slide->layout = (SlideLayout){.path = PATH_CPU, .observer = true};
        for (int trial = 0; trial < 3; trial++) {
            const float space = trial ? (float)random_below(&random, SPACE_COUNT) : random_between(&random, 0, 5);
            slide->inspector.observer.space = space;
            ObserverView *view = &seat.viewer->showing.inspector->observer; /* a new one does not glide */
            observer_view_free(view);
            *view = (ObserverView){0};
            slide->inspector.observer.yaw = trial == 2 ? random_between(&random, -180, 180) : 0;
            window_resize(seat.window,
                          (WindowSize){400 + (int)random_below(&random, 700), 300 + (int)random_below(&random, 300)});
            window_post_event(seat.window, (Event){.kind = EVENT_RESIZE});
            seat_settle();
            labels += check_observer_labels(lesson_at(lesson)->name);
        }
    }
    assert_true(labels > 12 * lessons);
    window_resize(seat.window, (WindowSize){1280, 720});
}

TEST(the_observer_fills_its_pane_and_leaves_out_the_scene_s_own_axes)
{
    seat_start("camera");
    const Observer *observer = &seat.viewer->showing.inspector->observer.observer;
    const LessonOutput *notes = &seat.viewer->showing.take->output;
    assert_int_equal(notes->axes_draw_count, 2); /* arrows and letters */
    assert_true(observer_presence(observer, notes->first_axes_draw, PART_KEPT).opacity == 0);
    assert_true(seat_has_control("observer: z"));

    /* From the eye to the letter, which is the furthest solid. */
    Vec3 place = {0}, eye = {0}, letter = {0};
    assert_true(observer_place(observer, 0, &observer->frustum.eye, &place) && observer_project(observer, place, &eye));
    assert_true(observer_place(observer, 0, observer->survey->draws[0].vertices, &place) &&
                observer_project(observer, place, &letter));
    assert_true(eye.x > 0 && letter.x < (float)observer->width && letter.x - eye.x > 0.55f * (float)observer->width);
}

/* The findings of a moving frame may be a moment old. */
TEST(a_draw_that_the_frame_no_longer_has_cannot_be_chosen)
{
    const Slide *slide = seat_start("orbit");
    const Showing *showing = &seat.viewer->showing;
    inspector_choose(showing->inspector, (Pick){.found = true, .draw = frame_draw_count(showing->take->frame)});
    assert_int_equal(slide->inspector.draw, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_class_sees_the_note_and_the_named_controls_and_not_the_cue),
        cmocka_unit_test(keys_work_while_presenting_and_a_turned_switch_comes_into_sight),
        cmocka_unit_test(a_note_takes_the_place_of_the_captions_that_a_slide_opens_with),
        cmocka_unit_test(presenting_gives_the_picture_more_of_the_screen),
        cmocka_unit_test(a_slide_that_names_nothing_keeps_its_code_until_it_is_given_a_choice),
        cmocka_unit_test(the_matrices_and_the_quiz_open_their_tabs),
        cmocka_unit_test(the_observer_fills_its_pane_and_leaves_out_the_scene_s_own_axes),
        cmocka_unit_test(the_observer_s_labels_never_collide),
        cmocka_unit_test(full_screen_presents_a_deck_and_not_a_lesson),
        cmocka_unit_test(a_draw_that_the_frame_no_longer_has_cannot_be_chosen),
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
