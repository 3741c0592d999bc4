/* A phone: its layout, and what fingers do there. Every tap misses its target's centre by ten pixels. */
#include <string.h>
#include <time.h>

#include "ui/context.h"
#include "ui/gestures.h"
#include "viewer/reading.h"
#include "viewer/seat.h"

enum { WIDTH = 390, HEIGHT = 664, MISS = 10 };

static int open_phone(void **state)
{
    return seat_open_sized(state, WIDTH, HEIGHT);
}

static void resize(int width, int height)
{
    window_resize(seat.window, (WindowSize){width, height});
    while (seat.viewer->size.width != width || seat.viewer->size.height != height) {
        ui_request_frame();
        seat_settle();
    }
}

static UiPoint moved(UiPoint at, float x, float y)
{
    return ui_point(at.x + x, at.y + y);
}

static void press_at(UiPoint at, double seconds)
{
    seat_post_touch(EVENT_TOUCH_DOWN, 0, at, 1);
    seat_post_touch(EVENT_TOUCH_UP, 0, at, seconds);
    seat_settle();
}

/* Each in another direction. */
static void tap(const char *name)
{
    static float angle;
    angle += 2.4f;
    press_at(moved(seat_centre(name), MISS * cosf(angle), MISS * sinf(angle)), 0.1);
}

static void open_tab(const char *name)
{
    if (!seat_has_control(name))
        tap("More");
    tap(name);
}

static void swipe(UiPoint from, float x, float y)
{
    seat_post_swipe(from, moved(from, x, y), 0.2);
    seat_settle();
}

static const Layout *places(void)
{
    return &seat.viewer->panels.layout;
}

static void scroll_to(const char *name)
{
    for (int i = 0; i < 40 && !(seat_has_control(name) && seat_control(name).height > 20); i++)
        swipe(ui_rect_at(places()->panel, 0.6f, 0.8f), 0, -60);
}

static float value_of(const Slide *slide, const char *name)
{
    for (int i = 0; i < slide->lesson->parameter_count; i++)
        if (strcmp(slide->lesson->parameters[i].name, name) == 0)
            return slide->code.values[i];
    return NAN;
}

static bool scene_has(const Slide *slide, const char *part)
{
    Text text = {0};
    scene_text(slide->code.scene, &text);
    const bool found = strstr(text_string(&text), part) != NULL;
    text_free(&text);
    return found;
}

static Slide *start_on_scene(const char *text)
{
    Presenter *presenter = presenter_create();
    const Slide slide = slide_for_scene(scene_open(text, strlen(text), NULL, &(Problem){0}));
    presenter_add_scene(presenter, &slide);
    seat_start_with(&(ViewerOptions){.presenter = presenter});
    return &seat.viewer->slide;
}

TEST(a_near_miss_goes_to_the_small_thing_and_a_hit_stays)
{
    const FingerTarget targets[] = {{{0, 0, 300, 200}, 44},   /* a picture, with ... */
                                    {{100, 100, 10, 10}, 44}, /* ... two handles, and below it ... */
                                    {{120, 100, 10, 10}, 44},
                                    {{0, 200, 60, 40}, 44}, /* ... a button beside a tiny one */
                                    {{60, 215, 10, 10}, 44}};
    const struct {
        UiPoint at;
        int index;
    } cases[] = {{{105, 120}, 1}, {{117, 90}, 2}, {{105, 140}, 0}, {{58, 220}, 3}, {{80, 220}, 4}, {{200, 220}, -1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(gestures_aim(targets, COUNT_OF(targets), cases[i].at), cases[i].index);
}

static float glide_length(double frame_seconds)
{
    Gestures gestures = {0};
    gestures_feed(&gestures, &(Event){.kind = EVENT_TOUCH_DOWN}, 16);
    for (int i = 1; i <= 30; i++) /* at 1000 pixels a second */
        gestures_feed(&gestures, &(Event){.kind = EVENT_TOUCH_MOVE, .seconds = 0.01 * i, .y = 10 * (float)i}, 16);
    gestures_feed(&gestures, &(Event){.kind = EVENT_TOUCH_UP, .seconds = 0.31, .y = 300}, 16);
    float length = 0;
    for (int frame = 1; gestures_are_timed(&gestures); frame++)
        length += gestures_tick(&gestures, frame * frame_seconds, 16).motion.y;
    return length;
}

/* It slows by 1/e in 0.35 s, and stops at 64 pixels a second: 0.35 * (1000 - 64). */
TEST(a_fling_goes_as_far_at_any_rate_of_frames)
{
    assert_float_equal(glide_length(1.0 / 120), 328, 2);
    assert_float_equal(glide_length(1.0 / 10), 328, 8);
}

TEST(a_render_target_is_chosen_under_view)
{
    const Slide *slide = seat_start("targets");
    open_tab("View");
    tap("render target");
    tap("Target 1");
    assert_int_equal(slide->inspector.render_target, 1);
    assert_true(seat_says("GL: target 1"));
}

static long triangles_drawn(void)
{
    const char *count = strstr(seat_text(), " drawn\n");
    assert_non_null(count);
    while (count[-1] != '\n')
        count--;
    return strtol(count, NULL, 10);
}

TEST(the_view_tab_never_opens_on_the_counts_of_another_lesson)
{
    Slide *slide = seat_start("world");
    open_tab("View");
    swipe(seat_centre("divide"), 0, -200);
    const long before = triangles_drawn();
    open_tab("Lesson");
    seat_key(KEY_RIGHT, 0);
    assert_string_equal(slide->lesson->name, "orbit");
    nanosleep(&(struct timespec){.tv_nsec = 300000000}, NULL); /* nothing is counted twice within less */
    slide->playing = true;
    seat.viewer->showing.pictures.next_comparison = INFINITY; /* as just after one, on a slow phone */
    open_tab("View");
    assert_int_not_equal(triangles_drawn(), before);
}

TEST(one_panel_at_a_time_stands_under_the_picture)
{
    const Slide *slide = seat_start("lighting");
    const char *const tabs[][2] = {{"Matrices", "matrix/World"},
                                   {"View", "path/Wipe"},
                                   {"Slides", "1. Transforms"},
                                   {"Vertex", "next Vertex"},
                                   {"Pixel", "loupe"},
                                   {"Why", NULL},
                                   {"Shader", "shader/Edit"},
                                   {"Mistakes", "Forget the hand"},
                                   {"Lesson", "idea"}};
    for (size_t i = 0; i < COUNT_OF(tabs); i++) {
        open_tab(tabs[i][0]);
        for (size_t j = 0; j < COUNT_OF(tabs); j++)
            assert_true(!tabs[j][1] || seat_has_control(tabs[j][1]) == (i == j));
        const UiRect picture = seat_control("gl"), panel = places()->panel;
        assert_true(picture.width > 0.95f * WIDTH && picture.height > 200 && panel.y > picture.y + picture.height);
    }
    assert_int_equal(slide->layout.tool, TOOL_NONE);

    const float height = places()->panel.height;
    swipe(seat_centre("divide"), 0, -100);
    assert_float_equal(places()->panel.height, height + 100, 2);
    tap("Lesson");
    assert_true(seat_control("gl").height > 0.7f * HEIGHT);
}

TEST(a_tap_flips_the_hand_and_a_long_press_only_explains)
{
    const Slide *slide = seat_start("orbit");
    press_at(seat_centre("handedness"), 0.7);
    assert_true(seat_says("a tap switches it"));
    assert_false(slide->convention.left_handed);
    tap("handedness");
    assert_true(slide->convention.left_handed);
    assert_false(seat_says("a tap switches it"));
}

TEST(a_swipe_scrolls_and_presses_nothing)
{
    const Slide *slide = seat_start("lighting");
    const Slide before = *slide;
    const char *const starts[] = {"choice/spot", "number", "figure"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const UiPoint start = seat_centre(starts[i]);
        swipe(start, 3, -20);
        assert_float_equal(seat_centre(starts[i]).y, start.y - 20, 1);
    }
    swipe(seat_centre("choice/spot"), 14, 0);
    assert_true(slide_equal(slide, &before) && !ui_has_keyboard());

    const UiPoint start = seat_centre("number");
    seat_post_swipe(start, moved(start, 0, 16), 0);
    seat_settle();
    assert_true(seat_centre("number").y > start.y + 30);

    seat_post_swipe(start, moved(start, 0, -16), 0);
    press_at(seat_centre("number"), 0.1);
    assert_true(slide_equal(slide, &before));
    seat_post_swipe(start, moved(start, 0, -16), 0);
    tap("handedness");
    assert_true(slide->convention.left_handed);
}

TEST(one_finger_turns_the_camera_and_two_zoom_and_slide_it)
{
    const Slide *slide = seat_start("orbit");
    const LessonCamera before = slide->camera;
    const UiPoint centre = seat_centre("gl");
    seat_post_touch(EVENT_TOUCH_DOWN, 4, moved(centre, -40, 0), 1);
    seat_post_touch(EVENT_TOUCH_DOWN, 7, moved(centre, 40, 0), 0.01);
    seat_post_touch(EVENT_TOUCH_MOVE, 4, moved(centre, -80, 30), 0.01);
    seat_post_touch(EVENT_TOUCH_MOVE, 7, moved(centre, 80, 30), 0.01);
    seat_post_touch(EVENT_TOUCH_UP, 4, moved(centre, -80, 30), 0.01);
    seat_post_touch(EVENT_TOUCH_MOVE, 7, moved(centre, 120, 0), 0.01);
    seat_post_touch(EVENT_TOUCH_UP, 7, moved(centre, 120, 0), 0.01);
    seat_settle();
    assert_float_equal(slide->camera.distance, before.distance / 2, 0.01f);
    assert_true(slide->camera.target[1] > before.target[1]);
    assert_true(slide->camera.yaw == before.yaw && slide->camera.pitch == before.pitch);
    assert_int_equal(slide->layout.tool, TOOL_NONE);

    swipe(centre, 0, 32);
    assert_float_equal(slide->camera.pitch, before.pitch + 10, 0.01f);
    tap("display");
    tap("Reset");
    assert_memory_equal(&slide->camera, &before, sizeof before);
}

TEST(numbers_and_rows_are_dragged_and_a_typed_one_stays_above_the_keyboard)
{
    const Slide *slide = seat_start("orbit");
    scroll_to("x");
    const float x = value_of(slide, "x");
    swipe(moved(seat_centre("x"), 0, -MISS), 60, 5);
    assert_true(value_of(slide, "x") > x);
    assert_int_equal(ui_keypad(), KEYPAD_NONE);

    swipe(moved(seat_centre("grip#2"), MISS, 0), 0, -30);
    assert_int_equal(slide->code.rows.order[0], 1);

    tap("x");
    assert_int_equal(ui_keypad(), KEYPAD_NUMBERS);
    resize(WIDTH, HEIGHT / 2);
    assert_true(seat_control("typed").height >= 16);
    seat_type("2");
    tap("key/.");
    seat_type("5");
    tap("Done");
    assert_int_equal(ui_keypad(), KEYPAD_NONE);
    assert_true(value_of(slide, "x") == 2.5f);
    resize(WIDTH, HEIGHT);
}

TEST(a_scene_is_swiped_sideways_dragged_and_typed_in)
{
    const Slide *slide = start_on_scene("cube(GOLD)\n"
                                        "-- a line that is too long for any phone\n"
                                        "multiply(D3DXMatrixTranslation(aspect, aspect * aspect, 3))\n");
    swipe(ui_rect_at(seat_control("scene text"), 0.8f, 0.7f), -200, 0);
    swipe(moved(seat_centre("number/3"), 0, MISS), 40, 0);
    assert_false(scene_has(slide, ", 3)"));
    assert_int_equal(ui_keypad(), KEYPAD_NONE);
    tap("Undo");

    press_at(ui_rect_at(seat_control("number/3"), 0.9f, 0.5f), 0.1);
    assert_int_equal(ui_keypad(), KEYPAD_TEXT);
    resize(WIDTH, HEIGHT / 2);
    tap("key/*");
    seat_type("asp");
    tap("suggestion/aspect");
    assert_true(scene_has(slide, ", 3*aspect))"));
    resize(750, 170);
    assert_true(seat_control("scene text").height > 100 && seat_has_control("Done"));
    tap("gl");
    assert_int_equal(ui_keypad(), KEYPAD_NONE);
    assert_int_equal(slide->layout.tool, TOOL_NONE);
    resize(WIDTH, HEIGHT);
}

TEST(the_quiz_is_taken_from_the_slides_tab_to_its_score)
{
    seat_start("orbit");
    tap("Slides");
    scroll_to("Quiz: name the mistake");
    tap("Quiz: name the mistake");
    presenter_start_quiz(seat.presenter, 7); /* the same questions every time */
    ui_request_frame();
    seat_settle();
    const Quiz *quiz = &presenter_work(seat.presenter)->quiz;
    for (int i = 0; i < QUIZ_LENGTH; i++) {
        tap(mistake_info(quiz->questions[i].answer)->title);
        if (i + 1 < QUIZ_LENGTH)
            tap("Next question");
    }
    assert_true(seat_says("Your score: 10 of 10"));
}

TEST(a_scene_s_factors_open_in_the_matrices_tab)
{
    start_on_scene("world(D3DXMatrixRotationY(1) * D3DXMatrixTranslation(1, 0, 0)) cube()");
    tap("Matrices");
    tap("Factors");
    assert_true(seat_says("2 of 2 applied"));
}

TEST(why_a_target_is_missed_goes_with_the_answer_even_behind_the_curtain)
{
    shell_write("set.json", "{\"version\": 2, \"slides\": [{\"lesson\": \"orbit\", \"exercise\": true, "
                            "\"target\": {\"values\": {\"size\": 2}}}]}");
    Slide *slide = seat_start_on("set.json");
    slide->playing = false;
    seat_settle();
    assert_null(strstr(reading_text(PAGE_MARK), "small cube"));
    tap("Reveal");
    assert_true(seat_has_control("reason"));
    assert_non_null(strstr(reading_text(PAGE_MARK), "small cube"));
    seat_key('B', 0);
    tap("Hide the answer");
    assert_false(slide->revealed || seat_has_control("reason"));
}

TEST(one_render_target_s_verdict_is_not_told_as_the_scene_s)
{
    Slide *slide = seat_start("targets");
    slide->mistakes = MISTAKE_BIT(MISTAKE_CLIP_PLANE_NOT_FLIPPED);
    seat_key('G', 0);
    assert_true(seat_says("GL and CPU agree"));
    assert_false(seat_says("This scene hides it"));
    assert_true(seat_says("This render target hides it"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_miss_goes_to_the_small_thing_and_a_hit_stays),
        cmocka_unit_test(a_fling_goes_as_far_at_any_rate_of_frames),
        cmocka_unit_test(a_render_target_is_chosen_under_view),
        cmocka_unit_test(the_view_tab_never_opens_on_the_counts_of_another_lesson),
        cmocka_unit_test(one_panel_at_a_time_stands_under_the_picture),
        cmocka_unit_test(a_tap_flips_the_hand_and_a_long_press_only_explains),
        cmocka_unit_test(a_swipe_scrolls_and_presses_nothing),
        cmocka_unit_test(one_finger_turns_the_camera_and_two_zoom_and_slide_it),
        cmocka_unit_test(numbers_and_rows_are_dragged_and_a_typed_one_stays_above_the_keyboard),
        cmocka_unit_test(a_scene_is_swiped_sideways_dragged_and_typed_in),
        cmocka_unit_test(the_quiz_is_taken_from_the_slides_tab_to_its_score),
        cmocka_unit_test(a_scene_s_factors_open_in_the_matrices_tab),
        cmocka_unit_test(why_a_target_is_missed_goes_with_the_answer_even_behind_the_curtain),
        cmocka_unit_test(one_render_target_s_verdict_is_not_told_as_the_scene_s),
    };
    return cmocka_run_group_tests(tests, open_phone, seat_close);
}
