/* Every lesson's "Try this" list, followed in order with no reset. An argument picks lessons, as in "gl-*". */
#include <string.h>

#include "viewer/student.h"

enum { MOST_LESSONS = 64 };

typedef struct Replay {
    const char *lesson, *text;
    void (*run)(void);
} Replay;

static Replay replays[MOST_LESSONS * LESSON_MAX_TRIES];
static int replay_count;

void tries_add(const char *lesson, const char *text, void (*replay)(void))
{
    assert_in_range(replay_count, 0, COUNT_OF(replays) - 1);
    replays[replay_count++] = (Replay){lesson, text, replay};
}

static const Replay *find_replay(const Lesson *lesson, const char *text)
{
    for (int i = 0; i < replay_count; i++)
        if (strcmp(replays[i].lesson, lesson->name) == 0 && strcmp(replays[i].text, text) == 0)
            return &replays[i];
    fail_msg("Nothing replays this. Add TRY(\"%s\", \"%s\")", lesson->name, text);
    return NULL;
}

static void follow_the_list(void **state)
{
    const Lesson *lesson = *state;
    seat_start(lesson->name);
    assert_non_null(lesson->tries[0]);
    for (int i = 0; i < LESSON_MAX_TRIES && lesson->tries[i]; i++) {
        student_begin_try();
        find_replay(lesson, lesson->tries[i])->run();
        assert_false(seat.viewer->message.is_error);
    }
}

TEST(no_replay_has_lost_its_try)
{
    for (const Replay *replay = replays; replay < replays + replay_count; replay++) {
        const Lesson *lesson = lesson_find(replay->lesson);
        bool found = false;
        for (int i = 0; lesson && i < LESSON_MAX_TRIES && lesson->tries[i]; i++)
            found |= strcmp(lesson->tries[i], replay->text) == 0;
        if (!found)
            fail_msg("%s no longer says \"%s\"", replay->lesson, replay->text);
    }
}

int main(int count, char **arguments)
{
    struct CMUnitTest tests[1 + MOST_LESSONS] = {cmocka_unit_test(no_replay_has_lost_its_try)};
    assert_in_range(lesson_count(), 1, MOST_LESSONS);
    for (int i = 0; i < lesson_count(); i++)
        tests[1 + i] = (struct CMUnitTest){lesson_at(i)->name, follow_the_list, .initial_state = (void *)lesson_at(i)};
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return _cmocka_run_group_tests("tries", tests, 1 + (size_t)lesson_count(), student_open, student_close);
}
