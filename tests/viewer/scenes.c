/* Scenes and a slide's shaders in the window: typing, dragging, files and pasted matrices. */
#include <string.h>

#include "base/file.h"
#include "base/merge.h"
#include "base/system.h"
#include "classroom/link.h"
#include "viewer/deck/state.h"
#include "viewer/scene/language.h"
#include "viewer/seat.h"
#include "viewer/work/record.h"

#define LIVE (&seat.viewer->slide)

static const char *text_of(const Slide *slide)
{
    static Text text;
    text_clear(&text);
    scene_text(slide->code.scene, &text);
    return text_string(&text);
}

static void save_as_editors_do(const char *text)
{
    assert_true(file_write("mine.lua", text, strlen(text), &(Problem){0})); /* which renames over */
}

static void open_text(const char *text)
{
    save_as_editors_do(text);
    seat_start_on("mine.lua");
}

static void click_at_end(void)
{
    seat_click_at(ui_rect_at(seat_control("scene text"), 0.9f, 0.95f));
}

static void wait_for_text(const char *text)
{
    for (const double end = system_seconds() + 10; strcmp(text_of(LIVE), text) != 0 && system_seconds() < end;)
        viewer_step(seat.viewer);
    assert_string_equal(text_of(LIVE), text);
    seat_settle();
}

static unsigned draws(void)
{
    return frame_draw_count(seat.viewer->showing.take->frame);
}

TEST(the_picture_follows_the_text_and_the_last_good_one_stays)
{
    open_text("cube()\n");
    click_at_end();
    seat_type("sphere(");
    assert_true(seat_has_control("wrong/2"));
    assert_int_equal(draws(), 1);
    seat_type(")");
    assert_false(seat_has_control("wrong/2"));
    assert_int_equal(draws(), 2);

    seat_key(KEY_ESCAPE, 0);
    assert_string_equal(text_of(LIVE), "cube()\nsphere()");
    seat_type("r");
    assert_string_equal(text_of(LIVE), "cube()\n");
    click_at_end();
    seat_key('Z', MODIFIER_CONTROL);
    seat_type(" ");
    assert_string_equal(text_of(LIVE), "cube()\nsphere() ");
}

TEST(a_scene_that_never_ends_opens_in_the_editor)
{
    open_text("while true do end");
    assert_true(seat_has_control("wrong/1"));
    click_at_end();
    seat_key('A', MODIFIER_CONTROL);
    seat_type("cube()");
    assert_int_equal(draws(), 1);
}

TEST(the_clock_waits_where_a_scene_fails)
{
    open_text("cube()\nif t > 2 then error('late') end");
    LIVE->seconds = 3;
    LIVE->playing = true;
    ui_request_frame();
    seat_settle();
    const uint64_t version = seat.viewer->showing.version;
    const float seconds = LIVE->seconds;
    seat_click("tab/Scene");
    assert_true(seat_has_control("wrong/2"));
    assert_true(seat.viewer->showing.version == version && LIVE->seconds == seconds && draws() == 1);
}

TEST(names_are_completed_and_blocks_are_indented)
{
    open_text("notation 'opengl' -- é😀\n");
    click_at_end();
    seat_type("for i = 1, 2 do");
    seat_key(KEY_ENTER, 0);
    seat_type("x = transl");
    assert_true(seat_has_control("suggestion/glm.translate"));
    assert_false(seat_has_control("suggestion/D3DXMatrixTranslation"));
    seat_key(KEY_TAB, 0);
    seat_type("vec3(i))");
    seat_key(KEY_ENTER, 0);
    seat_type("end");
    assert_string_equal(text_of(LIVE), "notation 'opengl' -- é😀\nfor i = 1, 2 do\n  x = glm.translate(vec3(i))\nend");
    seat_key('A', MODIFIER_CONTROL);
    seat_key(KEY_TAB, 0);
    assert_non_null(strstr(text_of(LIVE), "\n    x = glm.translate(vec3(i))\n  end"));
    seat_key(KEY_TAB, MODIFIER_SHIFT);
    assert_non_null(strstr(text_of(LIVE), "\n  x = glm.translate(vec3(i))\nend"));
}

TEST(a_dragged_number_is_one_step_to_undo)
{
    open_text("world(D3DXMatrixTranslation(0.5, 0, 0)) cube()");
    const UiPoint at = seat_centre("number/0.5");
    seat_drag(at, ui_point(at.x - 66, at.y), MOUSE_LEFT); /* ten notches of 6.4 pixels */
    assert_string_equal(text_of(LIVE), "world(D3DXMatrixTranslation(-0.5, 0, 0)) cube()");
    assert_true(seat.viewer->showing.take->frame->draws[0].world.m[3][0] == -0.5f);
    seat_key('Z', MODIFIER_CONTROL);
    assert_string_equal(text_of(LIVE), "world(D3DXMatrixTranslation(0.5, 0, 0)) cube()");
}

TEST(a_number_is_rewritten_with_its_sign)
{
    static const struct {
        const char *before, *after;
        int notches;
    } cases[] = {{"f(-1)", "f(0)", 10},       {"f(-1)", "f(0.5)", 15},          {"x = a - 1", "x = a + 0.2", -12},
                 {"x = a-1", "x = a+1", -20}, {"x = a * 1", "x = a * -1", -20}, {"return -2", "return 1", 30},
                 {"f(30)", "f(27)", -3},      {"f(0.25)", "f(0.30)", 5},        {"m[1]", "m[3]", 2},
                 {"f(1e-3)", "f(1.2e-3)", 2}, {"f(0x0F)", "f(0x11)", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        CodeSpan *spans = NULL;
        text_append(&text, cases[i].before);
        SCENE_LANGUAGE.scan(text.bytes, &spans);
        size_t number = 0;
        while (spans[number].kind < CODE_NUMBER)
            number++;
        code_nudge_number(&text, spans, number, cases[i].notches, false, false);
        assert_string_equal(text.bytes, cases[i].after);
        arrfree(spans);
        text_free(&text);
    }
}

TEST(a_draw_and_its_line_choose_each_other)
{
    open_text("grid()\nworld(D3DXMatrixScaling(2, 2, 2))\nfor i = 7, 8 do cube() end\n");
    seat_click("number/7");
    assert_int_equal(LIVE->inspector.draw, 1);
    assert_true(seat_has_control("lit/3"));
    seat_click("number/8");
    assert_int_equal(LIVE->inspector.draw, 2);
    LIVE->inspector.draw = 0;
    seat_click("tab/Scene");
    assert_true(seat_has_control("lit/1"));
}

TEST(the_file_is_followed_and_no_edit_is_lost)
{
    open_text("cube()\ngrid()\n");
    save_as_editors_do("sphere()\r\ngrid()\r\n");
    wait_for_text("sphere()\ngrid()\n");
    click_at_end();
    seat_type("axes()");
    save_as_editors_do("teapot()\ngrid()\n");
    wait_for_text("teapot()\ngrid()\naxes()");
    seat_key(KEY_ESCAPE, 0);
    save_as_editors_do("teapot()\ngrid()\nletter()");
    wait_for_text("teapot()\ngrid()\nletter()");
    seat_key('Z', MODIFIER_CONTROL);
    assert_string_equal(text_of(LIVE), "teapot()\ngrid()\naxes()");
    seat_key('S', MODIFIER_CONTROL);
    assert_string_equal(shell("cat mine.lua").output, "teapot()\ngrid()\naxes()");
    presenter_ask_to_close(seat.presenter);
    assert_true(presenter_may_close(seat.presenter));
}

TEST(edits_to_different_lines_are_merged)
{
    Text merged = {0};
    assert_true(merge_lines("a\nb\nc\n", "a\nb\nC\nd\n", "b\nc\n", &merged));
    assert_string_equal(merged.bytes, "b\nC\nd\n");
    assert_false(merge_lines("a\nf(1, 2)\n", "a\nf(3, 2)\n", "a\nf(1, 4)\n", &merged));
    text_free(&merged);
}

TEST(a_new_scene_is_saved_and_then_followed)
{
    seat_start("orbit");
    seat_click("chooser");
    seat_click("A matrix of your own");
    seat_key('S', MODIFIER_CONTROL);
    seat_key(KEY_ENTER, 0);
    assert_string_equal(shell("cat scene.lua").output, text_of(LIVE));
    shell_expect(0, "printf 'cube()' > scene.lua");
    wait_for_text("cube()");
    seat_click("tab/Slides");
    seat_click("Add");
    assert_int_equal(presenter_count(seat.presenter), 2);
    seat_key(KEY_PAGE_UP, 0);
    assert_string_equal(text_of(LIVE), "cube()");
}

#define SLID "world(D3DXMatrixTranslation(slider('k', 1, 0, 4), 0, 0)) letter()"

/* Types at the end of the exercise and moves its slider. The window must give the command's verdict on that, before it
 * is saved and when the file or the link is opened again. */
static void hand_in(const char *target, const char *typed, bool is_right)
{
    shell_expect(0, "rm -f deck.json");
    Text text = {0};
    text_printf(&text, "{\"version\": 2, \"slides\": [{\"scene\": \"" SLID "\", \"exercise\": true, \"target\": %s}]}",
                target);
    shell_write("set.json", text.bytes);
    shell_write("deck.json", text.bytes);
    seat_start_on("deck.json");
    click_at_end();
    seat_type(typed);
    seat_key(KEY_ESCAPE, 0);
    LIVE->code.values[0] = 2;
    seat_click("tab/Slides");
    text_clear(&text);
    text_append(&text, "#");
    presenter_write_fragment(seat.presenter, LIVE, &text);
    seat_key('S', MODIFIER_CONTROL);
    shell_expect(!is_right, "grep -q cube deck.json && southpaw compare deck.json --against set.json");

    const char *const subjects[] = {NULL, "deck.json", text.bytes};
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        if (subjects[i])
            seat_start_on(subjects[i]);
        while (seat_has_control("verdict/due"))
            viewer_step(seat.viewer);
        assert_true(seat_has_control(is_right ? "verdict/matched" : "verdict/off"));
    }
    text_free(&text);
}

TEST(an_exercise_asks_for_the_same_after_it_is_saved)
{
    hand_in("{\"scene\": \"" SLID " cube()\"}", " cube()", true);
    hand_in("{\"values\": {\"k\": 3}}", " local unused = cube", false);

    shell_expect(0, "rm -f scene.lua && sed -i 's/\"values\": {\"k\": 3}/\"scene\": \"cube()\"/' set.json");
    seat_start_on("set.json");
    seat_click("Save the scene");
    seat_key(KEY_ENTER, 0);
    shell_expect(0, "printf 'cube()' > scene.lua"); /* solved in another editor */
    wait_for_text("cube()");
    assert_int_equal(presenter_with_task(seat.presenter, LIVE).target.task, TASK_TEXT);
    shell_expect(0, "rm scene.lua");
}

TEST(a_lesson_is_chosen_by_its_picture_edited_recorded_and_saved)
{
    seat_start("orbit");
    seat_click("chooser");
    const Chooser *chooser = &seat.viewer->panels.chooser;
    for (int frame = 0; frame < lesson_count() && chooser->player; frame++)
        seat_settle();
    for (int i = 0; i < lesson_count(); i++)
        assert_true(i < arrlen(chooser->pictures) && chooser->pictures[i].texture);
    seat_click("plane");
    assert_ptr_equal(LIVE->lesson, lesson_find("plane"));
    click_at_end();
    seat_key(KEY_END, MODIFIER_CONTROL);
    seat_type("-- mine");
    seat_key(KEY_ESCAPE, 0);
    seat_key(KEY_RIGHT, 0);
    assert_ptr_equal(LIVE->lesson, lesson_find("hierarchy"));
    seat_key(KEY_LEFT, 0);
    assert_contains(text_of(LIVE), "-- mine");

    Text record = {0};
    UserWork work;
    record_write(&seat.presenter->work, "work.json", &record);
    assert_true(record_read(&record, "work.json", &work, &(Problem){0}));
    assert_contains(text_of(&work.tracks[TRACK_LESSONS].now.slides[presenter_index(seat.presenter)]), "-- mine");
    work_free(&work);
    text_free(&record);

    shell_expect(0, "rm -f scene.lua");
    seat_click("Save the scene");
    seat_key(KEY_ENTER, 0);
    assert_contains(shell("cat scene.lua").output, "-- mine");
}

TEST(a_pasted_shear_joins_the_deck_on_either_side)
{
    seat_start_on("transforms");
    const int count = presenter_count(seat.presenter);
    window_set_clipboard(seat.window, "1 0.5 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1");
    seat_key('V', MODIFIER_CONTROL);
    seat_click("side/Column vectors"); /* x gains half of y, so y's row of a Frame's matrix has it */
    assert_true(seat.viewer->showing.take->frame->draws[0].world.m[1][0] == 0.5f);
    seat_click("side/Row vectors");
    assert_true(seat.viewer->showing.take->frame->draws[0].world.m[0][1] == 0.5f);
    assert_non_null(strstr(text_of(LIVE), "1, 0.5, 0, 0,"));
    assert_int_equal(presenter_count(seat.presenter), count + 1);

    assert_true(seat_says("The picture uses it as"));
    seat_key('Z', MODIFIER_CONTROL); /* to the other side, which the panel does not know of */
    assert_true(seat.viewer->showing.take->frame->draws[0].world.m[1][0] == 0.5f);
    assert_false(seat_says("The picture uses it as"));
}

static void type_in_shader(const char *text)
{
    seat_type("7");
    seat_click("shader/Edit");
    seat_click("glsl");
    seat_key(KEY_HOME, MODIFIER_CONTROL);
    seat_type(text);
    seat_key(KEY_ENTER, 0);
    seat_key(KEY_ESCAPE, 0);
}

TEST(shaders_belong_to_their_slide_and_a_strangers_loop_waits)
{
    seat_start_on("transforms");
    const ShaderSession *session = inspector_shader_session(seat.viewer->showing.inspector);
    type_in_shader("void spin() { while (true) {} }");
    assert_false(session->is_held);
    Text link = {0};
    link_write(LIVE, &link);
    seat_key(KEY_PAGE_DOWN, 0);
    assert_false(shader_session_is_edited(session));
    seat_key(KEY_PAGE_UP, 0);
    assert_true(shader_session_is_edited(session));
    assert_false(session->is_held);

    seat_start("orbit");
    session = inspector_shader_session(seat.viewer->showing.inspector);
    Slide slide;
    assert_true(link_read(link.bytes, &slide, &(Problem){0}));
    GlShaders other = {0};
    shader_edits_spell(slide.shaders, &other);
    text_append(&other.files[SHADER_FOG], "// another's\n");
    slide.shaders = shader_edits_of(&other);
    presenter_show(seat.presenter, &slide);
    ui_request_frame();
    seat_settle();
    assert_true(session->is_held && gl_shaders_equal(&session->edited, &other));
    seat_click("Run them");
    assert_false(session->is_held);
    gl_shaders_free(&other);
    text_free(&link);
}

/* A .lua file would lose either. */
TEST(a_scene_with_a_cue_or_a_focus_is_saved_as_a_deck)
{
    for (int has_cue = 0; has_cue <= 1; has_cue++) {
        open_text("cube()");
        if (has_cue)
            strcpy(LIVE->cue, "Wait.");
        else
            LIVE->focus.parts = FOCUS_NAMED | FOCUS_BIT(FOCUS_CODE);
        ui_request_frame();
        seat_settle();
        seat_key('S', MODIFIER_CONTROL);
        assert_true(presenter_has_unsaved(seat.presenter));
        assert_true(seat_says("Save the deck as"));
    }
}

TEST(events_that_have_been_taken_leave_the_queue)
{
    const Event *places[2];
    seat_start("orbit");
    for (int i = 0; i < 2; i++) {
        window_post_event(seat.window, (Event){.kind = EVENT_EXPOSE});
        places[i] = window_peek_event(seat.window);
        window_next_event(seat.window, &(Event){0});
    }
    assert_ptr_equal(places[0], places[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_the_text_and_the_last_good_one_stays),
        cmocka_unit_test(a_scene_that_never_ends_opens_in_the_editor),
        cmocka_unit_test(the_clock_waits_where_a_scene_fails),
        cmocka_unit_test(names_are_completed_and_blocks_are_indented),
        cmocka_unit_test(a_dragged_number_is_one_step_to_undo),
        cmocka_unit_test(a_number_is_rewritten_with_its_sign),
        cmocka_unit_test(a_draw_and_its_line_choose_each_other),
        cmocka_unit_test(the_file_is_followed_and_no_edit_is_lost),
        cmocka_unit_test(edits_to_different_lines_are_merged),
        cmocka_unit_test(a_new_scene_is_saved_and_then_followed),
        cmocka_unit_test(an_exercise_asks_for_the_same_after_it_is_saved),
        cmocka_unit_test(a_lesson_is_chosen_by_its_picture_edited_recorded_and_saved),
        cmocka_unit_test(a_pasted_shear_joins_the_deck_on_either_side),
        cmocka_unit_test(shaders_belong_to_their_slide_and_a_strangers_loop_waits),
        cmocka_unit_test(a_scene_with_a_cue_or_a_focus_is_saved_as_a_deck),
        cmocka_unit_test(events_that_have_been_taken_leave_the_queue),
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
