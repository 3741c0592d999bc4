/* Each key of the window, by what it does to the slide and to the pixels. */
#include "lessons/lesson_model.h"
#include "ui/context.h"
#include "viewer/inspector/state.h"
#include "viewer/seat.h"

static int count_role(UiRect rect, UiRole role)
{
    return seat_count_color(rect, ui_color(role));
}

TEST(switches_reach_the_gl_path_and_can_be_undone_redone_and_reset)
{
    const Slide *slide = seat_start("orbit");
    seat_type("hmvz");
    const Convention in_force =
        gl_conversion(renderer_gl(seat.viewer->showing.pictures.paths[RENDERER_GL].renderer))->convention;
    assert_true(in_force.left_handed && in_force.row_major && in_force.row_vectors && in_force.depth_zero_to_one);
    assert_true(seat.viewer->showing.pictures.verdict.difference.agree);
    assert_int_not_equal(seat.viewer->showing.inset.texture, 0);

    seat_key('Z', MODIFIER_CONTROL);
    assert_true(slide->convention.row_vectors && !slide->convention.depth_zero_to_one);
    seat_key('Z', MODIFIER_CONTROL | MODIFIER_SHIFT);
    assert_true(slide->convention.depth_zero_to_one);
    seat_type("r");
    assert_false(slide->convention.left_handed || slide->convention.depth_zero_to_one);
    seat_key('Z', MODIFIER_CONTROL);
    assert_true(slide->convention.left_handed);
}

TEST(a_forgotten_remap_shows_in_depth_alone_and_marks_the_projection)
{
    Slide *slide = seat_start("orbit");
    seat_key('Z', MODIFIER_SHIFT);
    assert_int_equal(slide->layout.matrix, MATRIX_PROJECTION);
    assert_int_equal(slide->mistakes, MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT));
    assert_false(seat.viewer->showing.pictures.verdict.difference.agree);
    assert_true(seat.viewer->showing.pictures.verdict.difference.depth_pixels >
                10 * seat.viewer->showing.pictures.verdict.difference.color_pixels);
    assert_true(count_role(seat.viewer->panels.layout.matrices, UI_WRONG_FILL) > 0);

    slide->exercise = true;
    seat_key(KEY_LEFT_SHIFT, 0);
    seat_key('H', MODIFIER_SHIFT);
    assert_int_equal(slide->mistakes, MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT));
    assert_int_equal(count_role(ui_window_rect(), UI_WRONG_FILL), 0);
}

TEST(a_mistake_that_the_scene_hides_offers_a_lesson_that_shows_it)
{
    Slide *slide = seat_start("orbit"); /* which has no clip plane */
    seat_type("f");
    action_toggle_mistakes(seat.viewer, MISTAKE_BIT(MISTAKE_CLIP_PLANE_NOT_FLIPPED));
    seat_key(KEY_LEFT_SHIFT, 0);
    assert_true(seat.viewer->showing.pictures.verdict.difference.agree);

    seat_click("Show it in “clipping”");
    assert_string_equal(slide->lesson->name, "clipping");
    assert_int_equal(slide->mistakes, MISTAKE_BIT(MISTAKE_CLIP_PLANE_NOT_FLIPPED));
    assert_false(seat.viewer->showing.pictures.verdict.difference.agree);
}

TEST(c_d_and_n_go_round_in_their_documented_orders)
{
    const Slide *slide = seat_start("orbit");
    const SlidePath paths[] = {PATH_CPU, PATH_SIDE_BY_SIDE, PATH_WIPE, PATH_DIFFERENCE, PATH_GL};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        seat_type("c");
        assert_int_equal(seat.viewer->showing.pictures.shown_path, paths[i]);
    }
    seat_type("ddd");
    assert_int_equal(seat.viewer->showing.pictures.shown_view, VIEW_OVERDRAW);
    assert_true(seat_count_color(seat.viewer->panels.layout.camera, view_overdraw_color(1)) > 10000);

    seat_type("n");
    assert_int_equal(count_role(seat.viewer->panels.layout.matrices, UI_CHANGED_FILL), 0);
    seat_type("nn");
    assert_int_equal(slide->layout.step, 1 + STEP_FLIPPED);
    assert_true(count_role(seat.viewer->panels.layout.matrices, UI_CHANGED_FILL) > 0);
    seat_type("nnn");
    assert_int_equal(slide->layout.step, 0);
}

TEST(a_clicker_moves_on_and_back_and_draws_the_curtain)
{
    const Slide *slide = seat_start("orbit");
    seat_type("h");
    seat_key(KEY_PAGE_DOWN, 0);
    assert_string_equal(slide->lesson->name, "pivot");
    seat_key(KEY_LEFT, 0);
    assert_string_equal(slide->lesson->name, "orbit");
    assert_true(slide->convention.left_handed);

    const UiRect camera = seat.viewer->panels.layout.camera;
    seat_type(".");
    assert_true((float)count_role(camera, UI_PANEL) > 0.95f * camera.width * camera.height);
    seat_type("b");
    assert_true((float)count_role(camera, UI_PANEL) < 0.05f * camera.width * camera.height);
}

TEST(time_steps_while_paused_and_runs_while_playing)
{
    const Slide *slide = seat_start("orbit");
    seat_type("]][");
    assert_near(slide->seconds, 1.05, 1e-6);
    seat_type(" ");
    assert_true(slide->playing);
    assert_true(slide->seconds != 1.05f);
    seat_type(" ");
    const uint64_t version = seat.viewer->showing.version;
    seat_key(KEY_LEFT_SHIFT, 0);
    assert_int_equal(seat.viewer->showing.version, version);
    assert_int_equal(seat.viewer->showing.pictures.compared, version);
}

TEST(the_projector_keys_change_the_look_and_leave_the_slide)
{
    const Slide *slide = seat_start("orbit");
    const Slide before = *slide;
    seat_type("t");
    assert_true(seat_count_color(seat.viewer->panels.layout.side, ui_theme_color(UI_THEME_LIGHT, UI_PANEL)) > 50000);
    seat_key('=', MODIFIER_CONTROL);
    seat_key(KEY_PAD_ADD, MODIFIER_CONTROL);
    assert_near(ui_em(), 21, 0); /* 130% of 16 */
    seat_key('-', MODIFIER_CONTROL);
    assert_int_equal(seat.viewer->display.text_percent, 115);
    seat_key('0', MODIFIER_CONTROL);
    assert_near(ui_em(), 16, 0);

    seat_type("?");
    seat_type("h"); /* the keys rest behind the help */
    assert_true(ui_has_keyboard());
    seat_key(KEY_ESCAPE, 0);
    assert_false(ui_has_keyboard());
    assert_true(slide_equal(slide, &before));

    seat_type("f");
    assert_true(seat.viewer->panels.layout.camera.width > 1260);
}

static void drop(const char *path)
{
    window_post_event(seat.window, (Event){.kind = EVENT_DROP, .filename = path});
    seat_settle();
}

TEST(a_dropped_model_is_shown_and_a_bad_one_leaves_the_scene)
{
    const Slide *slide = seat_start("orbit");
    shell_write("empty.obj", "");
    drop("empty.obj");
    assert_string_equal(slide->lesson->name, "orbit");
    assert_true(seat.viewer->message.is_error);
    assert_contains(seat.viewer->message.line.text, "empty.obj");

    shell_write("trois côtés.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    drop("trois côtés.obj");
    assert_true(slide->lesson->shows_model);
    assert_int_equal(seat.viewer->showing.take->frame->draws[0].primitive_count, 1);
}

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

static void check_triangles(uint32_t count)
{
    assert_true(seat.viewer->slide.lesson->shows_model);
    assert_int_equal(seat.viewer->showing.take->frame->draws[0].primitive_count, count);
}

TEST(a_model_that_is_dropped_again_is_read_again_and_a_bad_version_does_not_shut_the_lesson)
{
    seat_start("orbit");
    shell_write("again.obj", TRIANGLE "#f 3 2 1\n");
    drop("again.obj");
    seat_key(KEY_LEFT, 0);
    shell_write("again.obj", TRIANGLE " f 3 2 1\n"); /* of the same size, and perhaps the same time */
    drop("again.obj");
    check_triangles(2);

    shell_write("again.obj", "v 0 0\n");
    drop("again.obj");
    assert_true(seat.viewer->message.is_error);
    seat_key(KEY_LEFT, 0);
    seat_key(KEY_RIGHT, 0);
    check_triangles(2);

    shell_write("other.obj", TRIANGLE);
    shell_write("other.json", "{\"version\": 1, \"slides\": [{\"model\": \"other.obj\"}]}");
    drop("other.json");
    check_triangles(1);
    presenter_show_lesson(seat.viewer->presenter, lesson_find("model"));
    ui_request_frame();
    seat_settle();
    assert_true(seat.viewer->slide.lesson->shows_model && !seat.viewer->slide.model[0]);
    assert_contains(seat.viewer->message.line.text, "again.obj");
}

TEST(of_files_dropped_together_the_model_opens_and_a_missing_texture_is_named_until_it_comes)
{
    seat_start("orbit");
    shell_write("wood.mtl", "newmtl wood\nmap_Kd wood.png\n");
    shell_write("wood.obj", "mtllib wood.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    shell_write("about.json", "{\"author\": \"\"}");
    window_post_event(seat.window, (Event){.kind = EVENT_DROP, .filename = "about.json"});
    window_post_event(seat.window, (Event){.kind = EVENT_DROP, .filename = "wood.obj"});
    drop("wood.mtl");
    check_triangles(1);
    assert_false(seat.viewer->message.is_error);
    assert_contains(seat.viewer->message.line.text, "wood.png");

    assert_true(image_write_png("wood.png", &(Image){1, 1, (Argb[]){0xFF804000}}, &(Problem){0}));
    drop("wood.png");
    assert_non_null(seat.viewer->showing.take->input.model->subsets[0].texture);
}

TEST(a_pasted_matrix_is_a_scene_that_outlasts_its_explanation)
{
    seat_start("orbit");
    window_set_clipboard(seat.window, "1 0 0 0\n0 1 0 0\n0 0 1.25 1\n0 0 -1.25 0\n");
    seat_key('V', MODIFIER_CONTROL);
    assert_string_equal(viewer_source(seat.viewer).title, "A pasted matrix");
    assert_string_equal(seat.viewer->showing.take->output.labels[0].text, "the point");
    assert_false(seat.viewer->slide.convention.row_vectors);
    seat_key(KEY_ESCAPE, 0);
    assert_false(seat_has_control("Close"));
    assert_true(seat_has_control("number/1.25"));
}

TEST(a_frozen_frame_is_shown_at_its_own_size_until_f1)
{
    Player *player = player_create();
    const Slide slide = slide_for_lesson(lesson_find("lighting"));
    Problem problem;
    const Take *take = player_record(player, &slide, (PlayerView){.width = 200, .height = 100}, &problem);
    seat_start_with(&(ViewerOptions){.frame = take->frame});
    assert_ptr_equal(seat.viewer->slide.lesson, &NO_LESSON);
    assert_true(seat_has_control("Resume") && !seat_has_control("Lesson"));
    seat_type("hc1r");
    seat_key(KEY_PAGE_DOWN, 0);
    assert_int_equal(seat.viewer->showing.pictures.verdict.difference.pixel_count, 200 * 100);
    assert_int_equal(seat.viewer->status, VIEWER_RUNNING);
    seat_key(KEY_F1, 0);
    assert_int_equal(seat.viewer->status, VIEWER_RESUMED);
    seat_start("orbit");
    player_destroy(player);
}

TEST(a_frozen_frames_render_target_goes_with_every_tool_and_with_its_draws)
{
    Player *player = player_create();
    const Slide slide = slide_for_lesson(lesson_find("targets"));
    const Take *take = player_record(player, &slide, (PlayerView){.width = 200, .height = 100}, &(Problem){0});
    seat_start_with(&(ViewerOptions){.frame = take->frame});
    const Difference *verdict = &seat.viewer->showing.pictures.verdict.difference;
    assert_true(seat_says("Draw 2 → back buffer (200 × 100)"));
    seat_click("previous Draw");
    assert_true(seat_says("Draw 1 → target 1 (texture, 256 × 256)"));
    assert_true(verdict->agree && verdict->pixel_count == 256 * 256);
    seat_type("6dd5");
    assert_true(seat_says("Pixel (128, 128) of target 1") && !seat_says("ends in another colour"));
    seat_key('G', 0);
    assert_true(seat_says("Pixel (100, 50) of the back buffer"));
    assert_int_equal(verdict->pixel_count, 200 * 100);
    seat_start("orbit");
    player_destroy(player);
}

/* The camera lesson serves as the program. What is in view has z > 0 in a left-handed view space, and z < 0 in a right.
 */
TEST(a_frozen_frame_is_shown_in_the_hand_that_its_switch_names)
{
    Player *player = player_create();
    Slide slide = slide_for_lesson(lesson_find("camera"));
    for (int right = 0; right < 2; right++) {
        slide.code.values[lesson_find_parameter(slide.lesson, "look_at_rh")] = (float)right;
        slide.code.values[lesson_find_parameter(slide.lesson, "perspective_rh")] = (float)right;
        const Take *take = player_record(player, &slide, (PlayerView){.width = 200, .height = 100}, &(Problem){0});
        seat_start_with(&(ViewerOptions){.frame = take->frame});
        Inspector *inspector = seat.viewer->showing.inspector;
        for (int asks_left = 0; asks_left < 2; asks_left++) {
            const VertexTrace *traces = inspector_traces(inspector);
            assert_int_equal(traces[RENDERER_CPU].places[SPACE_VIEW][2] < 0, right);
            assert_int_equal(traces[RENDERER_GL].places[SPACE_VIEW][2] > 0, asks_left);
            assert_int_equal(inspector->observer.observer.framings.spaces[SPACE_WORLD].stretch.z > 0, asks_left);
            seat_click("handedness/Left");
        }
        seat_start("orbit");
    }
    player_destroy(player);
}

TEST(every_shortcut_reaches_its_own_action)
{
    seat_start("orbit");
    seat_type("h"); /* so that there is something to undo */
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const ActionInfo *info = action_info(action);
        assert_true(info->name && info->run && (info->help || !info->heading));
        for (const Shortcut *key = info->shortcuts; key < info->shortcuts + MOST_SHORTCUTS && key->key; key++) {
            const Event event = {key->modifiers == SHORTCUT_TYPED ? EVENT_CHARACTER : EVENT_KEY_DOWN, (Key)key->key,
                                 key->modifiers,
                                 .character = key->modifiers == SHORTCUT_TYPED ? (uint32_t)key->key : 0};
            if (action_is_possible(seat.viewer, action))
                assert_int_equal(action_for_event(seat.viewer, &event), action);
        }
    }
    for (Switch which = 0; which < SWITCH_COUNT; which++) /* the captions and `list` name the same keys */
        assert_int_equal(action_info(ACTION_SWITCH + which)->shortcuts[0].key, switch_info(which)->key);
    assert_string_equal(action_tip(ACTION_UNDO).text, "Undo (Ctrl+Z)");
}

/* Real keys, by X11's numbers for their places: 24 is the American Q, 38 A, 52 Z and 10 the 1. Pause ends them. */
#define PRESS(format, ...) (desktop_do("key " format " Pause", ##__VA_ARGS__), take_real_keys())

static void take_real_keys(void)
{
    Event events[64];
    size_t count = 0;
    while (count == 0 || events[count - 1].kind != EVENT_KEY_UP || events[count - 1].key != KEY_PAUSE) {
        window_wait(seat.window, 1);
        count += window_next_event(seat.window, &events[count]);
        assert_true(count < COUNT_OF(events));
    }
    for (size_t i = 0; i < count; i++)
        window_post_event(seat.window, events[i]);
    seat_settle();
}

TEST(shortcuts_work_on_french_and_russian_keyboards)
{
    static const struct {
        const char *layout, *m, *z, *a, *question, *full_stop, *bracket, *minus, *plus;
    } keyboards[] = {
        {"fr", "47", "25", "24", "50+58", "50+59", "108+14", "15", "50+21"},
        {"ru", "58", "52", "38", "50+16", "61", "34", "20", "50+21"},
    };
    desktop_do("mousemove 1279 0");
    for (size_t i = 0; i < COUNT_OF(keyboards); i++) {
        PRESS("50");
        shell_expect(0, "setxkbmap %s", keyboards[i].layout);
        const Slide *slide = seat_start("orbit");
        const Slide before = *slide;
        PRESS("%s", keyboards[i].m);
        assert_true(slide->convention.row_major);
        PRESS("37+%s", keyboards[i].z);
        assert_true(slide_equal(slide, &before));

        PRESS("13 50+12"); /* 4, and 3 as the French type it */
        assert_true(slide->layout.tool == TOOL_VERTEX && slide->layout.observer != before.layout.observer);
        PRESS("%s", keyboards[i].question);
        assert_true(seat.viewer->panels.help_open);
        PRESS("%s %s %s", keyboards[i].question, keyboards[i].bracket, keyboards[i].full_stop);
        assert_true(!seat.viewer->panels.help_open && slide->layout.curtain && slide->layout.tool == TOOL_VERTEX);
        assert_near(slide->seconds, 0.95, 1e-6);

        PRESS("37+%s", keyboards[i].minus);
        assert_true(ui_em() < 16);
        PRESS("37+19 37+%s", keyboards[i].plus);
        assert_int_equal(seat.viewer->display.text_percent, 115);

        PRESS("37+39 37+%s 37+54", keyboards[i].a); /* Ctrl and S, A, C */
        assert_string_equal(window_clipboard(seat.window), "deck.json");
        PRESS("End 37+55 37+55");
        PRESS("37+%s 37+%s 37+54", keyboards[i].z, keyboards[i].a);
        assert_string_equal(window_clipboard(seat.window), "deck.jsondeck.json");
    }
    shell_expect(0, "setxkbmap us");
    desktop_do("mousemove 1599 899");
}

TEST(a_button_and_a_menu_do_what_the_key_does)
{
    const Slide *slide = seat_start("orbit");
    seat_click("Observer");
    seat_click("Pixel");
    assert_true(slide->layout.observer && slide->layout.tool == TOOL_PIXEL);
    seat_click("display");
    seat_click("Curtain");
    assert_true(slide->layout.curtain);
    seat_click("Curtain");
    assert_false(slide->layout.curtain);
    seat_click("On");
    assert_string_equal(slide->lesson->name, "pivot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(switches_reach_the_gl_path_and_can_be_undone_redone_and_reset),
        cmocka_unit_test(a_forgotten_remap_shows_in_depth_alone_and_marks_the_projection),
        cmocka_unit_test(a_mistake_that_the_scene_hides_offers_a_lesson_that_shows_it),
        cmocka_unit_test(c_d_and_n_go_round_in_their_documented_orders),
        cmocka_unit_test(a_clicker_moves_on_and_back_and_draws_the_curtain),
        cmocka_unit_test(time_steps_while_paused_and_runs_while_playing),
        cmocka_unit_test(the_projector_keys_change_the_look_and_leave_the_slide),
        cmocka_unit_test(a_dropped_model_is_shown_and_a_bad_one_leaves_the_scene),
        cmocka_unit_test(a_model_that_is_dropped_again_is_read_again_and_a_bad_version_does_not_shut_the_lesson),
        cmocka_unit_test(of_files_dropped_together_the_model_opens_and_a_missing_texture_is_named_until_it_comes),
        cmocka_unit_test(a_pasted_matrix_is_a_scene_that_outlasts_its_explanation),
        cmocka_unit_test(a_frozen_frame_is_shown_at_its_own_size_until_f1),
        cmocka_unit_test(every_shortcut_reaches_its_own_action),
        cmocka_unit_test(shortcuts_work_on_french_and_russian_keyboards),
        cmocka_unit_test(a_button_and_a_menu_do_what_the_key_does),
        cmocka_unit_test(a_frozen_frames_render_target_goes_with_every_tool_and_with_its_draws),
        cmocka_unit_test(a_frozen_frame_is_shown_in_the_hand_that_its_switch_names),
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
