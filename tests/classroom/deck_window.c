/* deck_window.c: decks and the quiz in the real window, by the keys that a user presses. */
#include <signal.h>

#include "classroom/deck.h"
#include "classroom/quiz.h"
#include "support/desktop.h"

static Deck saved(const char *path)
{
    Deck deck = {0};
    Problem problem;
    if (!deck_read(path, &deck, &problem))
        fail_msg("%s", problem.text);
    return deck;
}

TEST(ctrl_s_asks_for_a_name_and_saves_the_picture_on_show)
{
    desktop_start("southpaw world --set x=-2");
    desktop_do("key shift+h ctrl+s");
    desktop_settle();
    desktop_do("type 'my work'");
    desktop_do("key Return");
    desktop_wait_until("test -f 'my work.json'");
    shell_expect(0, "southpaw compare world --set x=-2 --mistake gl-camera-on-unflipped-data --against 'my work.json' "
                    "--size 160x120");
    desktop_do("key ctrl+q");
    assert_int_equal(desktop_wait_for_exit(), 0);
}

TEST(closing_with_edited_slides_asks_first_and_can_save_them)
{
    shell_write("talk.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"world\", \"title\": \"One\"},"
                             "{\"lesson\": \"world\", \"title\": \"Two\"}]}");
    desktop_start("southpaw talk.json");
    desktop_do("key h Page_Down v");
    desktop_wait_for_title("Two");
    desktop_do("key ctrl+q");
    desktop_settle();
    desktop_do("key Escape");
    desktop_settle();
    desktop_do("key Page_Up");
    desktop_wait_for_title("One");
    desktop_do("key m ctrl+q");
    desktop_settle();
    desktop_do("key Return");
    assert_int_equal(desktop_wait_for_exit(), 0);

    Deck deck = saved("talk.json");
    assert_memory_equal(&deck.slides[0].convention, (&(Convention){.left_handed = true, .row_major = true}),
                        sizeof(Convention));
    assert_memory_equal(&deck.slides[1].convention, &(Convention){.row_vectors = true}, sizeof(Convention));
    deck_free(&deck);
}

TEST(a_long_note_is_saved_as_it_was_typed_however_it_was_wrapped)
{
    shell_write("notes.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"world\"}]}");
    desktop_start("southpaw notes.json");
    desktop_click("tab/Slides");
    desktop_click("note");
    desktop_do("type --delay 0 'Have the class say where the letter will land before anything moves '");
    desktop_do("key Return");
    desktop_do("type --delay 0 'Then 100%%s'");
    desktop_do("key BackSpace ctrl+s");
    desktop_wait_until("grep -q note notes.json");
    Deck deck = saved("notes.json");
    assert_string_equal(deck.slides[0].note,
                        "Have the class say where the letter will land before anything moves \nThen 100%");
    deck_free(&deck);
}

TEST(the_quiz_lets_no_mistake_be_changed_until_it_is_answered)
{
    const Region picture = {400, 150, 400, 450}, panel = {10, 130, 340, 300};
    desktop_start("southpaw quiz --seed 7");
    desktop_wait_for_title("Quiz 7");
    desktop_settle();
    Image faulty = desktop_shot(picture), question = desktop_shot(panel);
    desktop_do("key shift+m");
    desktop_settle();
    assert_int_equal(desktop_count_changes(picture, &faulty), 0);

    desktop_click(mistake_info(quiz_create(7).questions[0].choices[0])->title);
    assert_true(desktop_count_changes(panel, &question) > 10000);
    desktop_do("key shift+m");
    desktop_wait_for_change(picture, &faulty);
    image_destroy(&faulty);
    image_destroy(&question);
}

static void start_keeping(const char *subject)
{
    desktop_start("XDG_STATE_HOME=\"$PWD/kept\" southpaw %s", subject);
    desktop_settle();
}

static void end_by(int signal)
{
    desktop_signal(signal);
    assert_int_equal(desktop_wait_for_exit(), -1);
}

TEST(work_outlives_sigterm_and_a_crash_and_comes_back_in_one_click)
{
    const char *const original = "{\"version\": 1, \"slides\": [{\"lesson\": \"world\", \"title\": \"One\"},"
                                 "{\"lesson\": \"world\", \"title\": \"Two\"}]}";
    shell_write("mine.json", original);
    start_keeping("mine.json");
    desktop_do("key h Page_Down");
    desktop_wait_for_title("Two");
    end_by(SIGTERM); /* at once, while the last change may still be waiting to be written */

    start_keeping("camera");
    desktop_wait_for_title(lesson_find("camera")->title);
    desktop_click("Bring it back");
    desktop_wait_for_title("Two");
    desktop_do("key v");
    desktop_settle();
    desktop_wait_until("grep -q '\"vectors\":\"row\"' kept/southpaw/*.json");
    end_by(SIGKILL);
    assert_string_equal(shell("cat mine.json").output, original);

    shell_expect(0, "cp -r kept before && XDG_STATE_HOME=\"$PWD/kept\" southpaw render world --window -o w.png && "
                    "diff -r kept before");
    start_keeping("camera");
    desktop_click("Bring it back");
    desktop_do("key ctrl+s ctrl+q");
    assert_int_equal(desktop_wait_for_exit(), 0);
    Deck deck = saved("mine.json");
    assert_true(deck.slides[0].convention.left_handed && deck.slides[1].convention.row_vectors);
    deck_free(&deck);
    assert_string_equal(shell("ls -A kept/southpaw").output, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_s_asks_for_a_name_and_saves_the_picture_on_show),
        cmocka_unit_test(closing_with_edited_slides_asks_first_and_can_save_them),
        cmocka_unit_test(a_long_note_is_saved_as_it_was_typed_however_it_was_wrapped),
        cmocka_unit_test(work_outlives_sigterm_and_a_crash_and_comes_back_in_one_click),
        cmocka_unit_test(the_quiz_lets_no_mistake_be_changed_until_it_is_answered),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
