/* presenter.c: what becomes of a user's edits as slides are left, added, replaced, deleted and saved. The tests play
 * the viewer's part, and call what the buttons call; deck_window.c presses real keys. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "support/shell.h"
#include "viewer/deck/state.h"
#include "viewer/work/record.h"

static Presenter *presenter;
static Slide live;

static void next_frame(void)
{
    if (presenter_take_slide(presenter, &live))
        presenter_arrived(presenter);
    presenter_follow(presenter, &live);
    presenter_note_edits(presenter);
}

static void travel(int by)
{
    presenter_travel(presenter, &live, by);
    next_frame();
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
    presenter_visit(presenter, TRACK_DECK, 0);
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
    turn_to(9);
    strcpy(live.note, "About this picture");
    next_frame();
    turn_to(5);
    presenter_add_slide(presenter, &live);
    check_deck("179523");
}

TEST(what_is_replaced_moved_or_deleted_comes_back_by_undo)
{
    open_deck();
    presenter_show_lesson(presenter, lesson_find("fog"));
    next_frame();
    turn_to(7);
    presenter_replace_slide(presenter, &live);
    check_deck("723");
    assert_string_equal(live.note, "First");
    presenter_move_slide(presenter, 1);
    check_deck("273");
    for (const char *const *left = (const char *const[]){"23", "2", "", NULL}; *left; left++) {
        presenter_delete_slide(presenter);
        check_deck(*left);
    }
    assert_int_equal(presenter_track(presenter), TRACK_LESSONS);
    for (const char *const *back = (const char *const[]){"2", "23", "273", "723", "123", NULL}; *back; back++) {
        travel(-1);
        check_deck(*back);
    }
    assert_false(presenter_has_unsaved(presenter));
}

TEST(undo_passes_a_save_and_another_deck_and_still_knows_what_the_file_holds)
{
    open_deck();
    turn_to(7);
    presenter_save(presenter);
    presenter_open(presenter, "transforms");
    next_frame();
    travel(-1);
    check_deck("723");
    assert_false(presenter_has_unsaved(presenter));
    travel(-1);
    assert_true(presenter_has_unsaved(presenter));
    presenter_save(presenter);
    assert_int_equal(presenter->dialog, DIALOG_NONE);
    check_file("deck.json", "123");
}

static bool same_work(const UserWork *a, const UserWork *b, bool (*same)(const Slide *, const Slide *))
{
    bool equal = gl_shaders_equal(&a->shaders, &b->shaders) && deck_equal(&a->file.saved, &b->file.saved) &&
                 strcmp(a->file.lecture.text, b->file.lecture.text) == 0 && a->quiz.seed == b->quiz.seed;
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++) {
        const Deck *one = &a->tracks[kind].now, *other = &b->tracks[kind].now;
        equal = equal && deck_equal(&a->tracks[kind].original, &b->tracks[kind].original) &&
                deck_count(one) == deck_count(other) && strcmp(one->title, other->title) == 0;
        for (int i = 0; equal && i < deck_count(one); i++)
            equal = same(&one->slides[i], &other->slides[i]);
    }
    return equal;
}

static void do_anything(Random *random)
{
    const int count = deck_count(&presenter_deck(presenter)->now), any = (int)random_below(random, 1000);
    const char *const subjects[] = {"transforms", "fog", "scene", "deck.json"};
    switch (random_below(random, count ? 13 : 8)) {
    case 0:
        live.camera.yaw = (float)any;
        break;
    case 1:
        live.layout.observer = !live.layout.observer;
        break;
    case 2:
        presenter_go_to(presenter, any % presenter_count(presenter));
        break;
    case 3:
        presenter_add_slide(presenter, &live);
        break;
    case 4:
        presenter_open(presenter, subjects[any % 4]);
        presenter_go_on(presenter);
        break;
    case 5:
        presenter_start_quiz(presenter, (uint32_t)any % 3);
        presenter->work.quiz.questions[any % QUIZ_LENGTH].chosen = any % QUIZ_CHOICES;
        break;
    case 6:
        text_printf(&presenter->work.shaders.files[any % SHADER_FILE_COUNT], "// \"%d\" \xE9\n", any);
        break;
    case 7:
        snprintf(live.note, sizeof live.note, "%d", any);
        break;
    case 8:
        presenter_replace_slide(presenter, &live);
        break;
    case 9:
        presenter_move_slide(presenter, any % count);
        break;
    case 10:
        snprintf(presenter_deck(presenter)->now.title, SLIDE_TITLE_SIZE, "%d", any);
        break;
    default:
        presenter_delete_slide(presenter);
    }
    next_frame();
}

TEST(any_work_is_undone_and_redone_step_by_step_and_survives_its_record)
{
    enum { DEEDS = 150 };
    Random random = {5};
    open_deck();
    UserWork *stages = NULL;
    arrput(stages, work_copy(&presenter->work));
    for (int deed = 0; deed < DEEDS; deed++) {
        do_anything(&random);
        if (presenter->undo.done == arrlen(stages))
            arrput(stages, work_copy(&presenter->work));
        assert_true(same_work(&presenter->work, &arrlast(stages), slide_same_edits)); /* no edit went unnoticed */

        Text record = {0};
        UserWork read;
        Problem problem;
        record_write(&presenter->work, "record.json", &record);
        if (!record_read(&record, "record.json", &read, &problem))
            fail_msg("%s", problem.text);
        assert_true(same_work(&presenter->work, &read, slide_equal));
        assert_memory_equal(&read.place, &presenter->work.place, sizeof read.place);
        assert_int_equal(quiz_score(&read.quiz), quiz_score(&presenter->work.quiz));
        work_free(&read);
        record.bytes[random_below(&random, (uint32_t)record.length)] = "0-9[{\"n"[deed % 7]; /* damage is no crash */
        if (record_read(&record, "record.json", &read, &problem))
            work_free(&read);
        text_free(&record);
    }
    assert_true(arrlen(stages) > DEEDS / 2);
    for (int by = -1; by <= 1; by += 2) {
        while (presenter_can_travel(presenter, by)) {
            travel(by);
            assert_true(same_work(&presenter->work, &stages[presenter->undo.done], slide_same_edits));
        }
        assert_int_equal(presenter->undo.done, by < 0 ? 0 : arrlen(stages) - 1);
    }
    for (int i = 0; i < arrlen(stages); i++)
        work_free(&stages[i]);
    arrfree(stages);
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
    assert_int_equal(presenter_track(presenter), TRACK_LESSONS);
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
        cmocka_unit_test(what_is_replaced_moved_or_deleted_comes_back_by_undo),
        cmocka_unit_test(undo_passes_a_save_and_another_deck_and_still_knows_what_the_file_holds),
        cmocka_unit_test(any_work_is_undone_and_redone_step_by_step_and_survives_its_record),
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
