/* presenter.c: what becomes of a user's edits as slides are left, added, replaced, deleted and saved. The tests play
 * the viewer's part, and call what the buttons call; deck_window.c presses real keys. */
#include <string.h>

#include "support/shell.h"
#include "viewer/deck/state.h"

static Presenter *presenter;
static Slide live;

static void next_frame(void)
{
    if (presenter_take_slide(presenter, &live))
        presenter_arrived(presenter);
    presenter_follow(presenter, &live);
}

static void open_subject(const char *name)
{
    presenter_destroy(presenter);
    presenter = presenter_create();
    presenter_open(presenter, name);
    next_frame();
}

/* Slides that are told apart by their cameras' yaw: 1, 2 and 3. */
static void open_deck(void)
{
    shell_write("deck.json", "{\"version\": 1, \"slides\": ["
                             "{\"lesson\": \"orbit\", \"camera\": {\"yaw\": 1}, \"note\": \"First\"},"
                             "{\"lesson\": \"world\", \"camera\": {\"yaw\": 2}},"
                             "{\"lesson\": \"world\", \"camera\": {\"yaw\": 3}}]}");
    open_subject("deck.json");
}

static void turn_to(float yaw)
{
    live.camera.yaw = yaw;
    next_frame();
}

static void go_to(int index)
{
    presenter_go_to(presenter, index);
    next_frame();
}

static void check_yaws(const Deck *deck, const char *expected)
{
    char yaws[16] = {0};
    for (int i = 0; i < deck_count(deck); i++)
        yaws[i] = (char)('0' + (int)deck->slides[i].camera.yaw);
    assert_string_equal(yaws, expected);
}

static void check_deck(const char *expected)
{
    next_frame();
    check_yaws(&presenter_deck(presenter)->now, expected);
}

static void check_file(const char *path, const char *expected)
{
    Deck deck;
    assert_true(deck_read(path, &deck, &(Problem){0}));
    check_yaws(&deck, expected);
    deck_free(&deck);
}

TEST(slides_and_lessons_keep_their_edits_until_reset)
{
    open_deck();
    turn_to(7);
    go_to(1);
    presenter_show_lesson(presenter, lesson_find("fog"));
    next_frame();
    turn_to(8);
    go_to(0);
    go_to(-1);
    presenter_show_lesson(presenter, lesson_find("fog"));
    check_deck("723");
    assert_near(live.camera.yaw, 8, 0);
    presenter_visit(presenter, PRESENTING_DECK, 0);
    next_frame();
    assert_near(live.camera.yaw, 7, 0);
    assert_near(presenter_original(presenter, &live).camera.yaw, 1, 0);
}

TEST(adding_within_a_deck_keeps_both_pictures)
{
    open_deck();
    turn_to(7);
    presenter_add_slide(presenter, &live);
    check_deck("1723");
    turn_to(8);
    presenter_add_slide(presenter, &live);
    check_deck("17823");
    assert_string_equal(presenter_deck(presenter)->now.slides[0].note, "First");
}

TEST(what_is_replaced_or_deleted_can_be_brought_back)
{
    open_deck();
    presenter_show_lesson(presenter, lesson_find("fog"));
    next_frame();
    turn_to(7);
    presenter_replace_slide(presenter, &live);
    check_deck("723");
    assert_string_equal(presenter_deck(presenter)->now.slides[0].note, "First");
    presenter_bring_back_slide(presenter);
    check_deck("1723");

    presenter_visit(presenter, PRESENTING_DECK, 1);
    next_frame();
    presenter_move_slide(presenter, 2);
    check_deck("1273");
    for (const char *const *left = (const char *const[]){"123", "12", "1", "", NULL}; *left; left++) {
        presenter_delete_slide(presenter);
        check_deck(*left);
    }
    assert_int_equal(presenter_mode(presenter), PRESENTING_LESSONS);
    presenter_bring_back_slide(presenter);
    check_deck("1");
}

TEST(a_slide_that_cannot_be_shown_is_left_unharmed_and_can_be_passed)
{
    open_deck();
    Slide never_shown;
    presenter_go_to(presenter, 1);
    assert_true(presenter_take_slide(presenter, &never_shown));
    turn_to(7);
    assert_ptr_equal(presenter_original(presenter, &live).lesson, live.lesson);
    go_to(presenter_index(presenter) + 1);
    check_deck("123");
    assert_near(live.camera.yaw, 3, 0);
}

TEST(starting_a_paused_slide_is_no_change_but_stopping_it_elsewhere_is)
{
    shell_write("deck.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"orbit\", \"playing\": false}]}");
    open_subject("deck.json");
    live.playing = true;
    live.seconds = 2;
    next_frame();
    assert_false(presenter_has_unsaved(presenter));
    live.playing = false;
    next_frame();
    assert_true(presenter_has_unsaved(presenter));
}

TEST(closing_asks_only_when_something_would_be_lost)
{
    open_deck();
    live.seconds = 2;
    live.layout.curtain = true;
    next_frame();
    presenter_ask_to_close(presenter);
    assert_true(presenter_may_close(presenter));
    presenter_replace_slide(presenter, &live); /* now the curtain is meant to be kept */
    assert_true(presenter_has_unsaved(presenter));

    open_deck();
    turn_to(7);
    presenter_ask_to_close(presenter);
    assert_true(presenter->dialog == DIALOG_UNSAVED && !presenter_may_close(presenter));
    presenter_save(presenter);
    assert_true(presenter_may_close(presenter));
    check_file("deck.json", "723");
}

TEST(another_deck_waits_until_the_unsaved_one_is_seen_to)
{
    open_deck();
    turn_to(7);
    presenter_open(presenter, "transforms");
    presenter_cancel(presenter);
    check_deck("723");
    presenter_open(presenter, "transforms");
    presenter_go_on(presenter);
    assert_string_equal(presenter_deck(presenter)->now.title, "Transforms");
    check_file("deck.json", "123");
}

TEST(a_file_edited_elsewhere_is_not_replaced_without_a_question)
{
    open_deck();
    shell_write("deck.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"fog\", \"camera\": {\"yaw\": 9}}]}");
    presenter_save(presenter);
    assert_int_equal(presenter->dialog, DIALOG_REPLACE);
    check_file("deck.json", "9");
    presenter_save_typed(presenter, true);
    check_file("deck.json", "123");
}

TEST(a_failed_save_says_why_and_keeps_the_window_open)
{
    open_deck();
    turn_to(7);
    shell_write("deck.json", "{\"version\": 1, \"slides\": [");
    presenter_ask_to_close(presenter);
    presenter_save(presenter);
    assert_true(presenter->dialog == DIALOG_NAME && !presenter_may_close(presenter));
    assert_contains(presenter->dialog_problem.text, "left alone");
    strcpy(presenter->typed_filename, "nowhere/deck.json");
    presenter_save_typed(presenter, false);
    assert_contains(presenter->dialog_problem.text, "cannot write");
    assert_false(presenter_may_close(presenter));
}

TEST(cancelling_a_first_save_leaves_no_deck_behind)
{
    open_subject("fog");
    presenter_save(presenter);
    presenter_cancel(presenter);
    check_deck("");
    assert_int_equal(presenter_mode(presenter), PRESENTING_LESSONS);
}

TEST(a_bad_file_leaves_a_message_and_the_deck)
{
    open_deck();
    shell_write("newer.json", "{\"version\": 2}");
    presenter_open(presenter, "newer.json");
    Message message;
    assert_true(presenter_take_message(presenter, &message) && message.is_error);
    assert_contains(message.line.text, "newer.json");
    check_deck("123");
}

static int finish(void **state)
{
    presenter_destroy(presenter);
    return shell_leave(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slides_and_lessons_keep_their_edits_until_reset),
        cmocka_unit_test(adding_within_a_deck_keeps_both_pictures),
        cmocka_unit_test(what_is_replaced_or_deleted_can_be_brought_back),
        cmocka_unit_test(a_slide_that_cannot_be_shown_is_left_unharmed_and_can_be_passed),
        cmocka_unit_test(starting_a_paused_slide_is_no_change_but_stopping_it_elsewhere_is),
        cmocka_unit_test(closing_asks_only_when_something_would_be_lost),
        cmocka_unit_test(another_deck_waits_until_the_unsaved_one_is_seen_to),
        cmocka_unit_test(a_file_edited_elsewhere_is_not_replaced_without_a_question),
        cmocka_unit_test(a_failed_save_says_why_and_keeps_the_window_open),
        cmocka_unit_test(cancelling_a_first_save_leaves_no_deck_behind),
        cmocka_unit_test(a_bad_file_leaves_a_message_and_the_deck),
    };
    return cmocka_run_group_tests(tests, shell_enter, finish);
}
