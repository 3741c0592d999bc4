/* deck_file.c: saving a deck loses nothing, whatever happens meanwhile. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "classroom/deck.h"
#include "support/shell.h"

static Deck deck_of(const char *lesson, int count)
{
    Deck deck = {0};
    for (int i = 0; i < count; i++)
        arrput(deck.slides, slide_for_lesson(lesson_find(lesson)));
    return deck;
}

static bool file_holds(const char *path, const Deck *expected)
{
    Deck deck = {0};
    const bool holds = deck_read(path, &deck, &(Problem){0}) && deck_equal(&deck, expected);
    deck_free(&deck);
    return holds;
}

TEST(a_deck_and_its_files_can_be_moved_together)
{
    shell_expect(0, "mkdir -p 'week 3/talks' 'week 3/modèles' && touch 'week 3/modèles/cow.obj'");
    Deck deck = deck_of("model", 2), moved;
    strcpy(deck.slides[0].model, "week 3/modèles/cow.obj");
    deck.slides[1].target = (SlideTarget){.kind = TARGET_PICTURE, .picture = "./week 3/talks/not yet/a.png"};
    assert_true(deck_write(&deck, "week 3/talks/deck.json", &(Problem){0}));

    const char *text = shell_expect(0, "mv 'week 3' moved && cat moved/talks/deck.json");
    assert_contains(text, "\"model\": \"../modèles/cow.obj\"");
    assert_contains(text, "\"target\": \"not yet/a.png\"");
    assert_true(deck_read("moved/talks/deck.json", &moved, &(Problem){0}));
    assert_int_equal(access(moved.slides[0].model, F_OK), 0);
    deck_free(&moved);
    deck_free(&deck);
}

TEST(a_broken_or_newer_deck_is_never_overwritten)
{
    static const char *const texts[] = {"{\"version\": 1, \"slides\": [{\"lesson\": \"fog\"},]}", "{\"version\": 2}",
                                        "Dear diary"};
    Deck deck = deck_of("orbit", 1);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Problem problem;
        shell_write("theirs.json", texts[i]);
        assert_false(deck_write(&deck, "theirs.json", &problem));
        assert_refusal(problem, "output-of-another-kind");
        assert_string_equal(shell_expect(0, "cat theirs.json"), texts[i]);
    }
    deck_free(&deck);
}

TEST(a_deck_that_could_not_be_opened_again_is_not_saved)
{
    Deck deck = deck_of("model", 1);
    strcpy(deck.slides[0].model, "latin-1 \xE9.obj");
    assert_false(deck_write(&deck, "unreadable.json", &(Problem){0}));
    assert_int_not_equal(access("unreadable.json", F_OK), 0);
    deck_free(&deck);
}

/* The child may write only so many bytes to a file. With the signal for that left as it is, the child dies in the very
 * middle of its write; with it ignored, the write fails as it does on a full disk. */
static int save_with_room_for(const Deck *deck, const char *path, rlim_t bytes, bool dies)
{
    const pid_t child = fork();
    if (child == 0) {
        Problem problem;
        signal(SIGXFSZ, dies ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        _exit(!deck_write(deck, path, &problem) && strcmp(problem.refusal, "disk-full") == 0 ? 2 : 0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_is_reported_and_leaves_only_the_old_deck)
{
    Deck old = deck_of("fog", 1), new = deck_of("orbit", 50);
    shell_expect(0, "mkdir full");
    assert_true(deck_write(&old, "full/deck.json", &(Problem){0}));
    const int status = save_with_room_for(&new, "full/deck.json", 4096, false);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 2);
    assert_true(file_holds("full/deck.json", &old));
    assert_string_equal(shell_expect(0, "ls -A full"), "deck.json\n");
    deck_free(&old);
    deck_free(&new);
}

TEST(dying_in_the_middle_of_the_write_leaves_the_old_deck)
{
    Deck old = deck_of("fog", 1), new = deck_of("orbit", 50);
    assert_true(deck_write(&old, "died.json", &(Problem){0}));
    for (rlim_t bytes = 0; bytes < 20000; bytes += 4999) {
        assert_true(WIFSIGNALED(save_with_room_for(&new, "died.json", bytes, true)));
        assert_true(file_holds("died.json", &old));
    }
    deck_free(&old);
    deck_free(&new);
}

TEST(being_killed_at_any_moment_leaves_one_deck_or_the_other)
{
    Deck decks[] = {deck_of("fog", 3), deck_of("orbit", 5)};
    assert_true(deck_write(&decks[0], "killed.json", &(Problem){0}));
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0)
            for (unsigned i = 1;; i++)
                if (!deck_write(&decks[i % 2], "killed.json", &(Problem){0}))
                    _exit(1);
        usleep(random_below(&random, 5000)); /* any moment will do */
        kill(child, SIGKILL);
        int status;
        assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        assert_true(file_holds("killed.json", &decks[0]) || file_holds("killed.json", &decks[1]));
    }
    deck_free(&decks[0]);
    deck_free(&decks[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_and_its_files_can_be_moved_together),
        cmocka_unit_test(a_broken_or_newer_deck_is_never_overwritten),
        cmocka_unit_test(a_deck_that_could_not_be_opened_again_is_not_saved),
        cmocka_unit_test(a_full_disk_is_reported_and_leaves_only_the_old_deck),
        cmocka_unit_test(dying_in_the_middle_of_the_write_leaves_the_old_deck),
        cmocka_unit_test(being_killed_at_any_moment_leaves_one_deck_or_the_other),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
