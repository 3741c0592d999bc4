/* quiz.c: the quiz is the same for everyone, and fair. */
#include <string.h>

#include "classroom/player.h"
#include "classroom/quiz.h"
#include "inspect/compare.h"
#include "renderer/renderer.h"
#include "support/test.h"

static void check_question(const Question *question)
{
    MistakeSet offered = 0;
    for (int i = 0; i < QUIZ_CHOICES; i++)
        offered |= MISTAKE_BIT(question->choices[i]);
    assert_int_equal(__builtin_popcount(offered), QUIZ_CHOICES);
    assert_int_equal(offered & ~quiz_wrong_answers(question->scene, question->answer), MISTAKE_BIT(question->answer));
    assert_true(mistakes_have(question->scene->shows, question->answer));
}

TEST(every_quiz_asks_about_different_mistakes_with_the_answer_anywhere)
{
    enum { SEEDS = 1000 };
    int at_place[QUIZ_CHOICES] = {0};
    MistakeSet ever_asked = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const Quiz quiz = quiz_create(seed);
        MistakeSet asked = 0;
        for (const Question *question = quiz.questions; question < quiz.questions + QUIZ_LENGTH; question++) {
            check_question(question);
            asked |= MISTAKE_BIT(question->answer);
            for (int i = 0; i < QUIZ_CHOICES; i++)
                at_place[i] += question->choices[i] == question->answer;
        }
        assert_int_equal(__builtin_popcount(asked), QUIZ_LENGTH);
        ever_asked |= asked;
    }
    assert_int_equal(__builtin_popcount(ever_asked), MISTAKE_COUNT);
    for (int i = 0; i < QUIZ_CHOICES; i++)
        assert_near(at_place[i], SEEDS * QUIZ_LENGTH / (double)QUIZ_CHOICES, 200);
}

/* Whichever compiler and processor built it. The answers were worked out apart from the program, from SplitMix64. */
TEST(a_seed_always_gives_the_same_answers)
{
    static const Mistake expected[QUIZ_LENGTH] = {11, 2, 15, 14, 12, 8, 10, 1, 9, 17};
    const Quiz quiz = quiz_create(2024);
    for (int i = 0; i < QUIZ_LENGTH; i++)
        assert_int_equal(quiz.questions[i].answer, expected[i]);
}

TEST(the_score_counts_right_answers_and_skipped_questions_come_round_again)
{
    Quiz quiz = quiz_create(1);
    assert_int_equal(quiz_score(&quiz), 0);
    for (int i = 1; i < QUIZ_LENGTH; i++) {
        Question *question = &quiz.questions[i];
        for (int choice = 0; choice < QUIZ_CHOICES; choice++)
            if ((question->choices[choice] == question->answer) == (i <= 6))
                question->chosen = choice;
    }
    assert_int_equal(quiz_score(&quiz), 6);
    assert_int_equal(quiz_next_open(&quiz, 4), 0);
    quiz.questions[0].chosen = 0;
    assert_int_equal(quiz_next_open(&quiz, 4), NOT_ANSWERED);
}

static Image draw(Renderer *gl, const Take *take, MistakeSet mistakes)
{
    renderer_set_conversion(gl, (Convention){0}, mistakes);
    assert_true(renderer_draw(gl, take->frame, &(Problem){0}));
    const Image *picture = renderer_picture(gl);
    Image copy = image_create(picture->width, picture->height);
    memcpy(copy.pixels, picture->pixels, image_pixel_count(picture) * sizeof(Argb));
    return copy;
}

/* To be told apart, one pixel in a hundred must differ: five times what `compare` lets pass. */
static int count_if_alike(const QuizScene *scene, Mistake answer, const char *other, const Image *a, const Image *b)
{
    const Difference difference = compare_shots((Shot){a, NULL}, (Shot){b, NULL});
    const bool alike = difference.differing_pixels * 100 < difference.pixel_count;
    if (alike)
        print_error("in %s, %s looks like %s\n", scene->lesson, mistake_info(answer)->name, other);
    return alike;
}

static int count_unfair(Player *player, Renderer *gl, const QuizScene *scene, PlayerView view)
{
    const Slide slide = quiz_slide(scene, MISTAKE_WORLD_TRANSPOSED);
    const Take *take = player_record(player, &slide, view, &(Problem){0});
    Image right = draw(gl, take, 0), wrong[MISTAKE_COUNT] = {0};
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (mistakes_have(scene->shows | scene->decoys, mistake))
            wrong[mistake] = draw(gl, take, MISTAKE_BIT(mistake));

    int unfair = 0;
    for (Mistake answer = 0; answer < MISTAKE_COUNT; answer++) {
        if (!mistakes_have(scene->shows, answer))
            continue;
        unfair += count_if_alike(scene, answer, "no mistake", &wrong[answer], &right);
        for (Mistake other = 0; other < MISTAKE_COUNT; other++)
            if (mistakes_have(quiz_wrong_answers(scene, answer), other))
                unfair += count_if_alike(scene, answer, mistake_info(other)->name, &wrong[answer], &wrong[other]);
    }
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        image_destroy(&wrong[mistake]);
    image_destroy(&right);
    return unfair;
}

TEST(the_answer_shows_and_no_other_choice_would_draw_the_same_picture)
{
    Player *player = player_create();
    Renderer *gl = renderer_create(RENDERER_GL, &(Problem){0});
    assert_non_null(gl);
    int unfair = 0;
    for (int i = 0; i < quiz_scene_count(); i++) { /* a tall pane and a wide one */
        unfair += count_unfair(player, gl, quiz_scene_at(i), (PlayerView){.width = 236, .height = 300});
        unfair += count_unfair(player, gl, quiz_scene_at(i), (PlayerView){.width = 300, .height = 200});
    }
    renderer_destroy(gl);
    player_destroy(player);
    assert_int_equal(unfair, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_quiz_asks_about_different_mistakes_with_the_answer_anywhere),
        cmocka_unit_test(a_seed_always_gives_the_same_answers),
        cmocka_unit_test(the_score_counts_right_answers_and_skipped_questions_come_round_again),
        cmocka_unit_test(the_answer_shows_and_no_other_choice_would_draw_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
