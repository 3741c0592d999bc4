/* The mouse on the code and on the picture. */
#include "base/file.h"
#include "benchmark/ring_files.h"
#include "gl/visit.h"
#include "support/shell.h"
#include "viewer/seat.h"

static UiPoint size_in_code(void)
{
    return seat_centre("size");
}

static int size_index(void)
{
    return lesson_find_parameter(seat.viewer->slide.lesson, "size");
}

static UiPoint moved(UiPoint point, float x, float y)
{
    return ui_point(point.x + x, point.y + y);
}

TEST(a_dragged_number_stops_at_its_limit_and_is_one_step_to_undo)
{
    const Slide *slide = seat_start("orbit");
    const int index = size_index();
    const Parameter *parameter = &slide->lesson->parameters[index];
    seat_drag(size_in_code(), moved(size_in_code(), 30, 0), MOUSE_LEFT);
    const float dragged = slide->code.values[index];
    assert_true(dragged > parameter->initial && dragged < parameter->max);
    assert_near(seat.viewer->showing.take->input.values[index], dragged, 0);

    seat_drag(size_in_code(), moved(size_in_code(), 900, 200), MOUSE_LEFT);
    assert_near(slide->code.values[index], parameter->max, 0);
    seat_key('Z', MODIFIER_CONTROL);
    assert_near(slide->code.values[index], dragged, 0);
}

static void type_size(const char *text, int last_key)
{
    seat_post_drag(size_in_code(), size_in_code(), MOUSE_LEFT); /* the keys follow at once, with no frame between */
    seat_type(text);
    seat_key(last_key, 0);
    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_LEAVE});
    seat_settle();
}

TEST(a_typed_number_is_taken_as_people_write_it_and_presses_no_keys)
{
    const Slide *slide = seat_start("orbit");
    const float *value = &slide->code.values[size_index()];
    type_size("0.75f", KEY_ENTER);
    assert_near(*value, 0.75, 0);
    type_size("0,5", KEY_PAD_ENTER);
    assert_near(*value, 0.5, 0);
    type_size("0.9", KEY_ESCAPE);
    assert_near(*value, 0.5, 0);
    assert_true(seat.viewer->message.until == 0);

    type_size("1e9", KEY_ENTER);
    assert_true(seat.viewer->message.is_error);
    type_size("hb", KEY_ENTER);
    assert_contains(seat.viewer->message.line.text, "hb");
    assert_near(*value, 0.5, 0);
    assert_false(slide->convention.left_handed || slide->layout.curtain || !slide->layout.lesson_panel);
}

TEST(a_number_past_a_drags_range_is_typed_in_the_code_or_beside_its_slider)
{
    const Slide *slide = seat_start("orbit");
    type_size("12.34567", KEY_ENTER);
    type_size("", KEY_ENTER); /* opening the field loses no digit */
    assert_true(slide->code.values[size_index()] == 12.34567f);

    slide = seat_start("depth");
    seat_click("figure");
    seat_type("2.5");
    seat_key(KEY_ENTER, 0);
    assert_near(slide->code.values[lesson_find_parameter(slide->lesson, "gap")], 2.5, 0);
    assert_true(seat_has_control("figure"));
}

TEST(a_row_is_dragged_past_its_neighbours_and_switched_off)
{
    const Slide *slide = seat_start("orbit");
    const UiPoint handle = moved(seat_centre("on"), -16, 0);
    seat_click("on");
    assert_true(slide->code.rows.off[0]);
    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_MOVE, .x = handle.x, .y = handle.y});
    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_DOWN, .x = handle.x, .y = handle.y});
    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_MOVE, .x = handle.x, .y = 650});
    seat_settle();
    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_UP, .x = handle.x, .y = 650});
    seat_settle();
    assert_memory_equal(slide->code.rows.order, ((int[]){1, 2, 3, 0}), 4 * sizeof(int));
}

TEST(the_code_is_copied_with_its_present_numbers)
{
    seat_start("orbit");
    type_size("0.625", KEY_ENTER);
    seat_click("copy");
    seat_click("as C++");
    assert_contains(window_clipboard(seat.window), "D3DXMatrixScaling");
    assert_contains(window_clipboard(seat.window), "0.625f");
}

TEST(the_camera_turns_slides_and_zooms)
{
    const Slide *slide = seat_start("orbit");
    const LessonCamera start = slide->camera;
    const UiPoint centre = ui_rect_at(seat.viewer->panels.layout.camera, 0.5f, 0.5f);
    seat_drag(centre, moved(centre, 64, 32), MOUSE_LEFT);
    assert_near(slide->camera.yaw, start.yaw + 20, 1e-3);
    assert_near(slide->camera.pitch, start.pitch + 10, 1e-3);
    assert_int_equal(slide->layout.tool, TOOL_NONE); /* a drag picks no vertex */

    seat_type("r");
    seat_drag(centre, moved(centre, 100, 0), MOUSE_RIGHT); /* the scene goes right, so the target goes left */
    assert_true(slide->camera.target[0] < start.target[0] - 0.5f);

    window_post_event(seat.window, (Event){.kind = EVENT_MOUSE_MOVE, .x = centre.x, .y = centre.y});
    window_post_event(seat.window, (Event){.kind = EVENT_SCROLL, .y = 2});
    seat_settle();
    assert_near(slide->camera.distance, 0.81f * start.distance, 1e-4);
}

TEST(the_wipe_shows_gl_on_its_left_and_the_cpu_on_its_right)
{
    const Slide *slide = seat_start("orbit");
    seat_key('H', MODIFIER_SHIFT);
    seat_type("ccc");
    const UiRect camera = seat.viewer->panels.layout.camera;
    seat_drag(ui_rect_at(camera, 0.5f, 0.3f), ui_rect_at(camera, 0.46f, 0.3f), MOUSE_LEFT);
    assert_near(slide->layout.wipe, 0.46, 0.005);

    const Image *window = seat_picture();
    const int y = (int)(0.55f * camera.height), split = (int)(slide->layout.wipe * camera.width);
    int telling = 0;
    for (int x = split - 100; x < split + 100; x++) {
        const Argb gl = *image_at(&seat.viewer->showing.pictures.paths[RENDERER_GL].supersampler.picture, x, y);
        const Argb cpu = *image_at(&seat.viewer->showing.pictures.paths[RENDERER_CPU].supersampler.picture, x, y);
        if (abs(x - split) > 3)
            assert_int_equal(*image_at(window, (int)camera.x + x, (int)camera.y + y),
                             (x < split ? gl : cpu) | 0xFF000000);
        telling += gl != cpu;
    }
    assert_true(telling > 50);
}

/* How many pixels on show are not those of the GL path's one sample. */
static int count_smoothed(void)
{
    const UiRect camera = seat.viewer->panels.layout.camera;
    const Image *window = seat_picture(),
                *plain = renderer_picture(seat.viewer->showing.pictures.paths[RENDERER_GL].renderer);
    int count = 0;
    for (int y = plain->height * 2 / 5; y < plain->height * 3 / 5; y++)
        for (int x = plain->width * 2 / 5; x < plain->width * 3 / 5; x++)
            count += *image_at(window, (int)camera.x + x, (int)camera.y + y) != (*image_at(plain, x, y) | 0xFF000000);
    return count;
}

TEST(a_picture_at_rest_is_antialiased_unless_its_pixels_are_studied)
{
    Slide *slide = seat_start("model");
    assert_true(count_smoothed() > 100);
    action_toggle_mistakes(seat.viewer, MISTAKE_BIT(MISTAKE_HALF_PIXEL_LEFT_OUT));
    seat_type("f");
    assert_int_equal(seat.viewer->showing.pictures.shown_samples, SAMPLES_ONE);
    slide->mistakes = 0;
    slide->inspector.has_pixel = true; /* its cross hairs go to the corner */
    seat_type("5");
    assert_int_equal(count_smoothed(), 0);
    seat_type("5");
    assert_true(count_smoothed() > 100);
}

TEST(the_menu_saves_a_figure_and_a_gif_which_escape_stops)
{
    Slide *slide = seat_start("orbit");
    assert_false(action_is_possible(seat.viewer, ACTION_SWEEP_GIF));
    seat_drag(size_in_code(), moved(size_in_code(), 20, 0), MOUSE_LEFT);
    const Slide before = *slide;
    seat_click("display");
    seat_click("Save a figure");
    assert_string_equal(shell_expect(0, "identify -format %%wx%%h southpaw-001.png"), "1152x648");

    action_do(seat.viewer, ACTION_SWEEP_GIF);
    assert_int_equal(export_order(seat.viewer->export)->motion.parameter, size_index());
    viewer_step(seat.viewer);
    assert_true(export_progress(seat.viewer->export) > 0);
    seat_post_key('H', 0);
    seat_key(KEY_ESCAPE, 0);
    shell_expect(1, "test -e southpaw-001.gif");
    assert_true(slide_equal(slide, &before));

    window_resize(seat.window, (WindowSize){96, 60});
    seat.viewer->size = (WindowSize){96, 60};
    action_do(seat.viewer, ACTION_SWEEP_GIF);
    seat_settle();
    assert_string_equal(shell_expect(0, "identify -format '%%T+' southpaw-001.gif | sed 's/.*/echo $((&0))/' | sh"),
                        "400\n");
}

TEST(a_resting_window_compiles_ahead_all_that_a_switch_needs_and_then_sleeps)
{
    seat_start("flat");
    const GlBackend *gl = renderer_gl(seat.viewer->showing.pictures.paths[RENDERER_GL].renderer);
    Rehearsal *rehearsal = &seat.viewer->rehearsal;
    if (!gl_context_is_llvmpipe())
        skip();
    while (rehearsal_sleep_limit(rehearsal, 0) < INFINITY) {
        rehearsal->due_at = seat.viewer->now; /* with no wait */
        const size_t before = hmlenu(gl->programs.by_variant);
        viewer_step(seat.viewer);
        assert_in_range(hmlenu(gl->programs.by_variant), before, before + 1);
    }
    const size_t compiled = hmlenu(gl->programs.by_variant);
    seat_type("h");
    seat_type("h");
    seat_type("v");
    assert_int_equal(hmlenu(gl->programs.by_variant), compiled);
}

TEST(while_a_large_model_turns_no_old_answer_is_shown_and_each_comes_at_rest)
{
    Text ring = {0};
    ring_as_glb(110000, true, &ring);
    assert_true(file_write("ring.glb", ring.bytes, ring.length, &(Problem){0}));
    text_free(&ring);
    Slide *slide = seat_start_on("ring.glb");
    seat_type("35");
    for (int tool = 0; tool < 2; tool++) {
        const char *answer = tool ? "no draw is lost" : "Draw, primitive";
        slide->camera.yaw += 20;
        const char *text = seat_next_text();
        assert_contains(text, "a sample");
        assert_contains(text, "holds still");
        assert_true(!strstr(text, answer) && !strstr(text, " drawn\n"));

        seat_settle();
        text = seat_next_text();
        assert_contains(text, answer);
        assert_contains(text, " drawn\n");
        assert_true(!strstr(text, "a sample") && !strstr(text, "holds still"));
        seat_type("6");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dragged_number_stops_at_its_limit_and_is_one_step_to_undo),
        cmocka_unit_test(a_typed_number_is_taken_as_people_write_it_and_presses_no_keys),
        cmocka_unit_test(a_number_past_a_drags_range_is_typed_in_the_code_or_beside_its_slider),
        cmocka_unit_test(a_row_is_dragged_past_its_neighbours_and_switched_off),
        cmocka_unit_test(the_code_is_copied_with_its_present_numbers),
        cmocka_unit_test(the_camera_turns_slides_and_zooms),
        cmocka_unit_test(the_wipe_shows_gl_on_its_left_and_the_cpu_on_its_right),
        cmocka_unit_test(a_picture_at_rest_is_antialiased_unless_its_pixels_are_studied),
        cmocka_unit_test(a_resting_window_compiles_ahead_all_that_a_switch_needs_and_then_sleeps),
        cmocka_unit_test(while_a_large_model_turns_no_old_answer_is_shown_and_each_comes_at_rest),
        cmocka_unit_test(the_menu_saves_a_figure_and_a_gif_which_escape_stops), /* last: it shrinks the window */
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
