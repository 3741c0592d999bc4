/* The lectures that ship, and their solutions. */
#include "rig.h"

#include "classroom/lectures.h"

#include <stdio.h>

static Deck open_lecture(int index)
{
    Deck deck = {0};
    Problem problem;
    if (!lecture_open(index, &deck, &problem))
        fail_msg("%s", problem.text);
    return deck;
}

TEST(on_every_slide_the_paths_agree_unless_that_is_its_point)
{
    assert_int_equal(lecture_count(), 8);
    for (int i = 0; i < lecture_count(); i++) {
        Deck deck = open_lecture(i);
        for (const Slide *slide = deck.slides; slide < deck.slides + deck_count(&deck); slide++) {
            const Take *take = rig_record(slide);
            const bool agree = rig_judge(take, slide->convention).agree;
            if (take->mistakes ? agree : !agree && !take->output.disagreement)
                fail_msg("%s: \"%s\"", deck.title, slide->title);
        }
        deck_free(&deck);
    }
}

static bool gl_matches(const Slide *slide, const Image *target)
{
    return rig_same_picture(rig_draw(RENDERER_GL, rig_record(slide), slide->convention).color, target);
}

TEST(each_lecture_ends_with_an_exercise_that_its_solution_solves)
{
    for (int i = 0; i < lecture_count(); i++) {
        Deck deck = open_lecture(i), solution = {0};
        char path[1024];
        Problem problem;
        snprintf(path, sizeof path, "%s/solutions/%d-%s.json", DECK_FOLDER, i + 1, lecture_name(i).text);
        if (!deck_read(path, &solution, &problem))
            fail_msg("%s", problem.text);

        const Slide *exercise = &deck.slides[deck_count(&deck) - 1];
        const Slide answer = exercise->target.kind == TARGET_CODE ? slide_solved(exercise) : *exercise;
        Image target = rig_picture(&answer, RIG_WIDTH, RIG_HEIGHT);
        assert_true(exercise->exercise);
        assert_false(gl_matches(exercise, &target));
        assert_true(gl_matches(&solution.slides[0], &target));
        image_destroy(&target);
        deck_free(&solution);
        deck_free(&deck);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_slide_the_paths_agree_unless_that_is_its_point),
        cmocka_unit_test(each_lecture_ends_with_an_exercise_that_its_solution_solves),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
