/* The window by keys alone. No test here sends a mouse event. */
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#include "ui/context.h"
#include "ui/names.h"
#include "viewer/inspector/state.h"
#include "viewer/reading.h"
#include "viewer/seat.h"

enum { MOST_STOPS = 200, SHIFT = MODIFIER_SHIFT };

static void frames(int count)
{
    for (int i = 0; i < count; i++) {
        ui_request_frame();
        seat.viewer->drawn_at = 0;
        viewer_step(seat.viewer);
    }
}

/* Unlike seat_key, these do not wait for a tooltip. */
static void tap(int key, unsigned modifiers)
{
    window_post_event(seat.window, (Event){.kind = EVENT_KEY_DOWN, .key = (Key)key, .modifiers = modifiers});
    while (window_peek_event(seat.window))
        frames(1);
}

static void press(int key, unsigned modifiers)
{
    seat_post_key(key, modifiers);
    while (window_peek_event(seat.window))
        frames(1);
    frames(5);
}

static void tab_to(const char *name)
{
    for (int i = 0; i == 0 || strcmp(ui_marked_name(), name) != 0; i++) {
        if (i == MOST_STOPS)
            fail_msg("Tab never comes to \"%s\" among these:\n%s", name, ui_names());
        tap(KEY_TAB, 0);
    }
    frames(3);
}

/* ---- Every control is reached ---- */

/* The names that are no controls. Any other that Tab misses fails the test. */
static bool is_only_read(const char *name)
{
    static const char *const patterns[] = {
        "*GL and CPU*", "on *",  "label",   "observer: *", "verdict/*",
        "reason",       "lit/*", "wrong/*", "number/*" /* in an editor, where it is typed */};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    return false;
}

static bool is_title_of_a_row(const char *name)
{
    const Lesson *lesson = seat.viewer->slide.lesson;
    for (int i = 0; i < lesson->parameter_count; i++) {
        const Parameter *parameter = &lesson->parameters[i];
        char title[64];
        snprintf(title, sizeof title, "%s", parameter->title ? parameter->title : parameter->name);
        for (char *gap = title; (gap = strchr(gap, '_'));)
            *gap = ' ';
        if (parameter->kind != PARAMETER_TOGGLE && strcasecmp(title, name) == 0 && strcmp(parameter->name, name) != 0)
            return true;
    }
    return false;
}

typedef struct Line {
    char name[160];
} Line;

/* Reads the name at `*list`, in the form of ui_names, and moves on. */
static Line next_name(const char **list)
{
    Line line = {0};
    assert_int_equal(sscanf(*list, "%*s %*s %*s %*s %159[^\n]", line.name), 1);
    *list = strchr(*list, '\n') + 1;
    return line;
}

static int count_lines(const char *list)
{
    int count = 0;
    for (; *list; list++)
        count += *list == '\n';
    return count;
}

static int count_named(const char *list, const char *name)
{
    int count = 0;
    while (*list)
        count += strcmp(next_name(&list).name, name) == 0;
    return count;
}

/* One press of Tab, whose stop must come into sight and is added to `visited`. False once it has passed the last. */
static bool visit_next(Text *visited)
{
    tap(KEY_TAB, 0);
    if (!*ui_marked_name())
        return false;
    if (!count_named(ui_names(), ui_marked_name()) && strcmp(ui_marked_name(), "page") != 0) {
        frames(3);
        if (!count_named(ui_names(), ui_marked_name()))
            fail_msg("\"%s\" is marked out of sight", ui_marked_name());
    }
    text_printf(visited, "0 0 0 0 %s\n", ui_marked_name());
    return true;
}

/* Each name must be visited as often as `shown` has it more than `behind` does. */
static void assert_visited(const char *shown, const char *behind, const char *visited)
{
    for (const char *rest = shown; *rest;) {
        const Line line = next_name(&rest);
        if (!is_only_read(line.name) && !is_title_of_a_row(line.name) &&
            count_named(visited, line.name) < count_named(shown, line.name) - count_named(behind, line.name))
            fail_msg("Tab misses a \"%s\". It went to these:\n%s", line.name, visited);
    }
}

/* Opens the marked menu, goes round it, and comes back out to its button. */
static void go_round_menu(void)
{
    Text behind = {0}, shown = {0}, visited = {0}, button = {0};
    frames(2);
    text_append(&behind, ui_names());
    text_append(&button, ui_marked_name());
    press(KEY_ENTER, 0);
    assert_true(ui_has_popup());
    text_append(&shown, ui_names());
    const int rows = count_lines(shown.bytes) - count_lines(behind.bytes);
    assert_true(rows > 0);
    for (int i = 0; i < rows + 2; i++)
        assert_true(visit_next(&visited));
    assert_visited(shown.bytes, behind.bytes, text_string(&visited));
    press(KEY_ESCAPE, 0);
    assert_string_equal(ui_marked_name(), button.bytes);
    text_free(&behind);
    text_free(&shown);
    text_free(&visited);
    text_free(&button);
}

static void go_round(bool with_menus)
{
    Text shown = {0}, visited = {0};
    frames(4);
    text_append(&shown, ui_names());
    for (int i = 0; visit_next(&visited); i++) {
        assert_true(i < MOST_STOPS);
        if (with_menus && strstr(ui_marked_words(), " menu: "))
            go_round_menu();
    }
    assert_visited(shown.bytes, "", text_string(&visited));
    text_free(&shown);
    text_free(&visited);
}

TEST(tab_reaches_every_control_of_every_panel_and_menu)
{
    Slide *slide = seat_start("orbit");
    go_round(true);
    slide->layout.lesson_panel = slide->layout.matrix_panel = false;
    for (SlideTool tool = TOOL_NONE; tool < TOOL_COUNT; tool++) {
        slide->layout.tool = tool;
        slide->layout.observer = tool == TOOL_NONE;
        slide->layout.path = tool == TOOL_NONE ? PATH_WIPE : PATH_GL;
        go_round(false);
    }
}

TEST(tab_reaches_every_control_of_every_tab_and_of_a_lecture)
{
    Slide *slide = seat_start("plane"); /* a scene, with handles */
    slide->layout.observer = slide->layout.matrix_panel = true;
    for (SideTab tab = 0; tab < TAB_COUNT; tab++) {
        seat.viewer->panels.side.tab = tab;
        go_round(false);
    }
    seat_start_on("transforms");
    seat.viewer->panels.side.tab = TAB_SLIDES;
    go_round(false);
    press('P', 0);
    go_round(false);
}

TEST(tab_reaches_every_control_of_a_pasted_matrix_and_of_a_dialog)
{
    seat_start("orbit")->layout.lesson_panel = false;
    ui_set_clipboard("1 0 0 0  0 1 0 0  0 0 1 0  2 3 4 1");
    press('V', MODIFIER_CONTROL);
    assert_true(paste_is_open(seat.viewer->panels.paste));
    go_round(false);

    seat_start_on("transforms");
    press('S', MODIFIER_CONTROL);
    assert_true(ui_has_popup());
    tab_to("Cancel");
    press(KEY_ENTER, 0); /* which unmarked would save */
    assert_false(ui_has_popup());
    assert_string_equal(reading_text(PAGE_MESSAGE), "");
}

/* ---- And can be worked ---- */

TEST(the_lectures_keys_are_the_marks_only_while_it_shows)
{
    const Slide *slide = seat_start("orbit");
    const int index = presenter_index(seat.presenter);
    tab_to("time");
    press(KEY_RIGHT, 0);
    assert_near(slide->seconds, 1 + slide->lesson->period / 40, 1e-4);
    assert_int_equal(presenter_index(seat.presenter), index);
    const UiRect around = ui_rect_inset(seat_control("time"), -ui_em(), -ui_em());
    const int marked = seat_count_color(around, ui_color(UI_TEXT));
    press(KEY_ESCAPE, 0);
    assert_true(marked - seat_count_color(around, ui_color(UI_TEXT)) > 4 * (int)seat_control("time").width);
    press(KEY_SPACE, 0);
    assert_true(slide->playing);

    tab_to("Matrices");
    const bool was_open = slide->layout.matrix_panel;
    press(KEY_SPACE, 0);
    assert_true(slide->playing && slide->layout.matrix_panel != was_open);
    press(KEY_RIGHT, 0); /* a button has no use for it */
    assert_int_equal(presenter_index(seat.presenter), index + 1);
    assert_string_equal(ui_marked_name(), "");
}

TEST(numbers_rows_and_cells_answer_the_arrows)
{
    const Slide *slide = seat_start("orbit");
    const int size = lesson_find_parameter(slide->lesson, "size"), first = slide->code.rows.order[0];
    const float before = slide->code.values[size];
    tab_to("row");
    press(KEY_DOWN, 0);
    assert_int_equal(slide->code.rows.order[1], first);
    tab_to("size");
    press(KEY_UP, SHIFT);
    assert_true(slide->code.values[size] > before);
    press(KEY_ENTER, 0);
    seat_type("1.25");
    press(KEY_ENTER, 0);
    assert_near(slide->code.values[size], 1.25, 0);
    assert_string_equal(ui_marked_name(), "size");

    tab_to("cells");
    press(KEY_DOWN, 0);
    press(KEY_RIGHT, 0);
    press(KEY_RIGHT, 0);
    assert_int_equal(seat.viewer->panels.matrix.lit_element, 4 * 1 + 2);
}

TEST(the_picture_is_turned_aimed_at_and_its_handles_moved)
{
    const Slide *slide = seat_start("orbit");
    const LessonCamera camera = slide->camera;
    tab_to("gl");
    press(KEY_ENTER, 0);
    press(KEY_ENTER, 0); /* the cube is in the middle */
    assert_int_equal(slide->layout.tool, TOOL_VERTEX);
    press(KEY_ESCAPE, 0);
    press(KEY_RIGHT, 0);
    assert_near(slide->camera.yaw, camera.yaw + 5, 1e-3);
    press(KEY_UP, SHIFT);
    assert_true(slide->camera.target[1] < camera.target[1]);
    seat_type("+");
    assert_near(slide->camera.distance, 0.9 * camera.distance, 1e-3);

    press('5', 0);
    press(KEY_ENTER, 0);
    press(KEY_ENTER, 0);
    press(KEY_LEFT, 0);
    press(KEY_DOWN, SHIFT);
    press(KEY_ENTER, 0);
    const PixelHistory *history = inspector_history(seat.viewer->showing.inspector);
    const UiRect picture = seat_control("gl");
    assert_near(history->x, picture.width / 2 - ui_em(), 1);
    assert_near(history->y, picture.height / 2 + 1, 1);
    const int x = history->x;
    tab_to("loupe");
    press(KEY_RIGHT, 0);
    assert_int_equal(inspector_history(seat.viewer->showing.inspector)->x, x + 1);

    seat_start("plane");
    Line handle;
    snprintf(handle.name, sizeof handle.name, "%s", seat.viewer->showing.take->output.handles[0].name);
    tab_to("gl");
    tab_to(handle.name);
    const UiPoint before = seat_centre(handle.name);
    press(KEY_RIGHT, 0);
    assert_true(seat_centre(handle.name).x > before.x);
    assert_near(seat_centre(handle.name).y, before.y, 1);
}

TEST(the_editor_and_a_field_are_entered_and_left)
{
    const Slide *slide = seat_start("orbit");
    press('E', 0);
    const Scene *start = slide->code.scene;
    tab_to("scene text");
    press(KEY_ENTER, 0);
    assert_true(ui_edits_code() && slide->code.scene == start);
    seat_type(" ");
    assert_true(slide->code.scene != start);
    press(KEY_ESCAPE, 0);
    press(KEY_TAB, 0);
    assert_false(ui_has_keyboard());
    assert_string_not_equal(ui_marked_name(), "scene text");

    seat_start_on("transforms");
    tab_to("tab/Slides");
    press(KEY_ENTER, 0);
    tab_to("title");
    seat_type("the");
    tab_to("note");
    seat_type("hm ");
    press(KEY_TAB, SHIFT);
    assert_string_equal(ui_marked_name(), "title");
    assert_string_equal(reading_text(PAGE_TITLE), "the");
    assert_non_null(strstr(reading_text(PAGE_NOTE), "hm "));
}

TEST(passing_through_a_field_offers_nothing_to_undo)
{
    seat_start_on("transforms");
    tab_to("tab/Slides");
    press(KEY_ENTER, 0);
    tab_to("title");
    assert_true(ui_has_keyboard());
    tab_to("note");
    assert_false(seat_has_control("Undo"));
    seat_type("a");
    assert_true(seat_has_control("Undo"));
}

TEST(a_quiz_is_taken_and_its_verdict_is_offered_as_words)
{
    seat_start("orbit");
    presenter_start_quiz(seat.presenter, 7);
    seat_settle();
    go_round(false);
    const Question *question = &presenter_work(seat.presenter)->quiz.questions[0];
    tab_to(mistake_info(question->answer)->title);
    assert_string_equal(reading_text(PAGE_MARK), "");
    press(KEY_ENTER, 0);
    assert_memory_equal(reading_text(PAGE_MARK), "Right.", 6);
    assert_string_equal(ui_marked_name(), "Next question");
    press(KEY_ENTER, 0);
    assert_int_equal(presenter_index(seat.presenter), 1);
}

TEST(a_render_target_is_chosen_from_its_menu_and_by_its_key)
{
    const Slide *slide = seat_start("targets");
    tab_to("render target");
    press(KEY_ENTER, 0);
    tab_to("Target 1");
    press(KEY_ENTER, 0);
    assert_int_equal(slide->inspector.render_target, 1);
    assert_int_equal(seat.viewer->showing.pictures.paths[RENDERER_CPU].shown.width, 256);
    press('G', SHIFT);
    assert_int_equal(slide->inspector.render_target, 0);
    seat_start("orbit");
    assert_false(seat_has_control("render target"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_reaches_every_control_of_every_panel_and_menu),
        cmocka_unit_test(tab_reaches_every_control_of_every_tab_and_of_a_lecture),
        cmocka_unit_test(tab_reaches_every_control_of_a_pasted_matrix_and_of_a_dialog),
        cmocka_unit_test(the_lectures_keys_are_the_marks_only_while_it_shows),
        cmocka_unit_test(numbers_rows_and_cells_answer_the_arrows),
        cmocka_unit_test(the_picture_is_turned_aimed_at_and_its_handles_moved),
        cmocka_unit_test(the_editor_and_a_field_are_entered_and_left),
        cmocka_unit_test(passing_through_a_field_offers_nothing_to_undo),
        cmocka_unit_test(a_render_target_is_chosen_from_its_menu_and_by_its_key),
        cmocka_unit_test(a_quiz_is_taken_and_its_verdict_is_offered_as_words),
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
