/* Work is never lost: the ways in which it could be, tried by the window's own controls. */
#include <string.h>

#include "classroom/link.h"
#include "ui/context.h"
#include "viewer/deck/state.h"
#include "viewer/inspector/shader_saving.h"
#include "viewer/seat.h"
#include "viewer/work/record.h"

static const Deck *deck(void)
{
    return &seat.presenter->work.tracks[TRACK_DECK].now;
}

static ShaderSession *session(void)
{
    return inspector_shader_session(seat.viewer->showing.inspector);
}

static const char *shader_text(ShaderFile file)
{
    return text_string(&session()->edited.files[file]);
}

static void undo(void)
{
    seat_key('Z', MODIFIER_CONTROL);
}

static void double_click(const char *name)
{
    const UiPoint at = seat_centre(name);
    seat_post_drag(at, at, MOUSE_LEFT);
    seat_click_at(at);
}

static void drop(const char *filename)
{
    window_post_event(seat.window, (Event){.kind = EVENT_DROP, .filename = filename});
    seat_settle();
}

static Slide *start_on_three_slides(void)
{
    shell_write("three.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"world\", \"title\": \"One\"},"
                              "{\"lesson\": \"world\", \"title\": \"Two\"}, {\"lesson\": \"world\"}]}");
    Slide *slide = seat_start_on("three.json");
    seat_click("tab/Slides");
    return slide;
}

static float *x_of(SlideCode *code)
{
    return &code->values[lesson_find_parameter(lesson_find("world"), "x")];
}

static void type_x(const char *number)
{
    seat_click("tab/Lesson");
    seat_click("x");
    seat_type(number);
    seat_key(KEY_ENTER, 0);
    seat_click("tab/Slides");
}

TEST(an_exercise_is_set_linked_and_left_by_add_as_it_was_finished)
{
    seat_start("world");
    type_x("1.5");
    seat_click("Add this picture as a slide");
    seat_click("Exercise");
    seat_click("Set target");
    type_x("-2");
    seat_click("Copy link");
    Slide linked;
    assert_true(link_read(window_clipboard(seat.window), &linked, &(Problem){0}));
    seat_click("Add");
    Slide *const copies[] = {&linked, &deck()->slides[0]};
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        assert_true(copies[i]->exercise);
        assert_near(*x_of(&copies[i]->code), -2, 0);
        assert_near(*x_of(&copies[i]->target.code), 1.5, 0);
    }
    assert_false(deck()->slides[1].exercise);
}

TEST(an_exercise_from_a_link_keeps_its_start_and_asks_before_it_is_closed)
{
    Slide exercise = slide_for_lesson(lesson_find("world"));
    exercise.exercise = true;
    *x_of(&exercise.code) = -2;
    Text link = {0};
    text_append(&link, "#");
    link_write(&exercise, &link);
    Slide *slide = seat_start_on(link.bytes);
    text_free(&link);
    type_x("1");
    seat_key(KEY_LEFT, 0);
    assert_true(slide->exercise);
    seat_key('Q', MODIFIER_CONTROL);
    assert_true(seat.viewer->status == VIEWER_RUNNING && seat_has_control("Discard changes"));
    seat_click("Cancel");
    seat_type("r");
    assert_near(*x_of(&slide->code), -2, 0);
    seat_key('Q', MODIFIER_CONTROL);
    assert_int_equal(seat.viewer->status, VIEWER_CLOSED);
}

TEST(a_note_stays_after_escape_keeps_its_emoji_and_is_undone_even_while_it_is_typed)
{
    const Slide *slide = start_on_three_slides();
    seat_click("note");
    seat_type("ok");
    window_post_event(seat.window, (Event){.kind = EVENT_CHARACTER, .character = 0x1F600});
    window_set_clipboard(seat.window, "𝑥ꀀé"); /* the second is the first of the stand-ins */
    seat_key('V', MODIFIER_CONTROL);
    seat_key(KEY_ESCAPE, 0);
    assert_false(ui_has_keyboard());
    assert_string_equal(slide->note, "ok😀𝑥ꀀé");
    seat_key('S', MODIFIER_CONTROL);
    assert_contains(shell("cat three.json").output, "\"ok😀𝑥ꀀé\"");

    seat_click("note");
    seat_key('A', MODIFIER_CONTROL);
    seat_key('X', MODIFIER_CONTROL);
    assert_string_equal(slide->note, "");
    assert_string_equal(window_clipboard(seat.window), "ok😀𝑥ꀀé");
    undo();
    assert_string_equal(slide->note, "ok😀𝑥ꀀé");
}

TEST(a_note_is_copied_without_the_line_ends_that_wrap_it)
{
    static const char NOTE[] =
        "先旋转，再平移，得到的是原地自转；先平移，再旋转，得到的是绕原点的公转。\nThen a line of "
        "words that is long enough to be broken at one of its spaces, and then again.";
    const Slide *slide = start_on_three_slides();
    seat_click("note");
    window_set_clipboard(seat.window, NOTE);
    seat_key('V', MODIFIER_CONTROL);
    assert_string_equal(slide->note, NOTE);
    window_set_clipboard(seat.window, "");
    seat_key('A', MODIFIER_CONTROL);
    seat_key('C', MODIFIER_CONTROL);
    assert_string_equal(window_clipboard(seat.window), NOTE);
}

TEST(a_double_click_on_delete_is_undone_and_one_on_the_last_answer_shows_the_score)
{
    start_on_three_slides();
    double_click("Delete");
    assert_in_range(deck_count(deck()), 1, 2);
    undo();
    undo();
    assert_true(deck_equal(deck(), &seat.presenter->work.file.saved));

    /* "Another quiz" comes up where the choices were, so try every height at which one lies. */
    presenter_start_quiz(seat.presenter, 7);
    seat_key(KEY_LEFT_SHIFT, 0);
    seat_click("tab/Quiz");
    Quiz *quiz = &seat.presenter->work.quiz;
    for (int i = 1; i < QUIZ_LENGTH; i++)
        quiz->questions[i].chosen = 0;
    int covered = 0;
    for (int choice = 0; choice < QUIZ_CHOICES; choice++) {
        quiz->questions[0].chosen = NOT_ANSWERED;
        seat_key(KEY_LEFT_SHIFT, 0);
        const UiRect button = seat_control(mistake_info(quiz->questions[0].choices[choice])->title);
        seat_click_at(ui_rect_at(button, 0.9f, 0.5f));
        const UiRect next = seat_control("Another quiz");
        if (!ui_rects_overlap(button, next))
            continue;
        covered++;
        quiz->questions[0].chosen = NOT_ANSWERED;
        seat_key(KEY_LEFT_SHIFT, 0);
        const UiPoint at = ui_point(next.x + 20, fmaxf(button.y, next.y) + 1);
        seat_post_drag(at, at, MOUSE_LEFT);
        seat_click_at(at);
        assert_true(quiz->seed == 7 && quiz->questions[0].chosen == choice);
    }
    assert_true(covered > 0);
    seat_click("Another quiz");
    undo();
    assert_true(quiz->seed == 7 && quiz_next_open(quiz, 0) == NOT_ANSWERED);
}

TEST(undo_goes_back_to_the_lesson_that_was_edited_and_moves_no_panel)
{
    const Slide *slide = seat_start("world");
    seat_type("h3");
    seat_key(KEY_RIGHT, 0);
    seat_key(KEY_LEFT, 0);
    undo();
    assert_true(!slide->convention.left_handed && slide->layout.observer);
    seat_key(KEY_RIGHT, 0);
    seat_key('Y', MODIFIER_CONTROL);
    assert_true(slide->lesson == lesson_find("world") && slide->convention.left_handed);
}

TEST(a_replaced_shader_comes_back_is_signed_with_its_panel_closed_and_is_not_lost_by_closing)
{
    seat_start("world");
    assert_false(seat_has_control("edited shaders"));
    seat_type("7");
    seat_click("shader/Edit");
    seat_click("start");
    seat_click("The fog starter");
    seat_click("glsl");
    seat_key(KEY_END, MODIFIER_CONTROL);
    seat_type("// mine");
    seat_key(KEY_ESCAPE, 0);
    seat_click("start");
    seat_click("The original");
    assert_false(shader_session_is_edited(session()));
    seat_click("file");
    seat_click("lighting.glsl");
    undo();
    assert_int_equal(session()->file, SHADER_FOG);
    assert_contains(shader_text(SHADER_FOG), "// mine");

    seat_type("7");
    seat_key(KEY_RIGHT, 0);
    assert_true(seat_has_control("edited shaders"));
    seat_key('Q', MODIFIER_CONTROL);
    assert_int_equal(seat.viewer->status, VIEWER_RUNNING);
    seat_click("Save all");
    assert_int_equal(seat.viewer->status, VIEWER_CLOSED);
    shell_expect(0, "grep -q '// mine' my-shaders/fog.glsl");
}

TEST(shaders_leave_as_one_file_that_can_be_dropped_back)
{
    seat_start("world");
    shell_write("Fog (1).glsl", "// mine\r\n");
    drop("Fog (1).glsl");
    assert_string_equal(shader_text(SHADER_FOG), "// mine\n");
    Text joined = {0};
    assert_string_equal(shader_saving_join(session(), &joined), "fog.glsl");
    shell_write("lighting.glsl", "// also mine\n");
    drop("lighting.glsl");
    text_clear(&joined);
    assert_string_equal(shader_saving_join(session(), &joined), "shaders.glsl");
    shell_write("any name.glsl", joined.bytes);
    text_free(&joined);

    seat_start("world");
    shell_write("stranger.glsl", "void main() {}\n");
    drop("stranger.glsl");
    assert_refusal(seat.viewer->message.line, "shader-unknown");
    drop("any name.glsl");
    assert_string_equal(shader_text(SHADER_FOG), "// mine\n");
    assert_string_equal(shader_text(SHADER_LIGHTING), "// also mine\n");
    undo();
    assert_false(shader_session_is_edited(session()));
}

static void expect_address(const char *expected)
{
    Text fragment = {0};
    presenter_write_fragment(seat.presenter, &seat.viewer->slide, &fragment);
    assert_string_equal(fragment.bytes, expected);
    text_free(&fragment);
}

static void follow(const char *fragment)
{
    window_post_event(seat.window, (Event){.kind = EVENT_ADDRESS, .filename = fragment});
    seat_settle();
}

TEST(an_address_names_the_slide_of_a_lecture)
{
    const Slide *slide = seat_start("world");
    follow("Transforms");
    expect_address("transforms/1");
    follow("transforms/7");
    seat_key(KEY_RIGHT, 0);
    expect_address("transforms/8");
    Slide linked;
    assert_true(link_read("https://example.org/page.html#transforms/8", &linked, &(Problem){0}));
    assert_true(slide_same_edits(&linked, slide));
    follow("transforms/99");
    assert_refusal(seat.viewer->message.line, "no-such-slide");
    follow("quiz/abc");
    assert_refusal(seat.viewer->message.line, "link-damaged");
    follow("quiz/7");
    expect_address("quiz/7");
}

TEST(only_a_dead_windows_record_is_offered_and_only_the_user_removes_it)
{
    UserWork work = work_create();
    Text record = {0};
    work_set_quiz(&work, 7);
    work.place.track = TRACK_QUIZ;
    record_write(&work, "record.json", &record);
    work_free(&work);
    seat_start("world");
    Locker *living = locker_open();
    assert_true(locker_put(living, record.bytes, &(Problem){0}));
    keeper_look(&seat.viewer->keeper);
    assert_false(seat.viewer->keeper.has_found);
    locker_close(living);

    shell_write("state/southpaw/work-1-1.json", record.bytes);
    shell_write("state/southpaw/work-2-2.json", "{\"record\": 1, \"fi");
    shell_expect(0, "touch -d yesterday state/southpaw/work-1-1.json");
    text_free(&record);
    seat_start("world");
    assert_false(action_is_possible(seat.viewer, ACTION_RECOVER));
    seat_click("Discard");
    seat_click("Later");
    assert_false(seat_has_control("offer"));
    const Slide *slide = seat_start("world");
    seat_click("Bring it back");
    assert_string_equal(slide->title, "Quiz 7");
    shell_expect(1, "test -f state/southpaw/work-1-1.json -o -f state/southpaw/work-2-2.json");
    undo();
    assert_ptr_equal(slide->lesson, lesson_find("world"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exercise_is_set_linked_and_left_by_add_as_it_was_finished),
        cmocka_unit_test(an_exercise_from_a_link_keeps_its_start_and_asks_before_it_is_closed),
        cmocka_unit_test(a_note_stays_after_escape_keeps_its_emoji_and_is_undone_even_while_it_is_typed),
        cmocka_unit_test(a_note_is_copied_without_the_line_ends_that_wrap_it),
        cmocka_unit_test(a_double_click_on_delete_is_undone_and_one_on_the_last_answer_shows_the_score),
        cmocka_unit_test(undo_goes_back_to_the_lesson_that_was_edited_and_moves_no_panel),
        cmocka_unit_test(a_replaced_shader_comes_back_is_signed_with_its_panel_closed_and_is_not_lost_by_closing),
        cmocka_unit_test(shaders_leave_as_one_file_that_can_be_dropped_back),
        cmocka_unit_test(an_address_names_the_slide_of_a_lecture),
        cmocka_unit_test(only_a_dead_windows_record_is_offered_and_only_the_user_removes_it),
    };
    return cmocka_run_group_tests(tests, seat_open, seat_close);
}
