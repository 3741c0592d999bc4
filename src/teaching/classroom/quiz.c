#include "classroom/quiz.h"

#include <time.h>

#include "base/check.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/system.h"

#define THE(name) MISTAKE_BIT(MISTAKE_##name)

/* A question's choices come from its scene's own list, so the scene alone does not give the answer away. */
static const QuizScene scenes[] = {
    {"camera", .shows = THE(WORLD_TRANSPOSED) | THE(VIEW_TRANSPOSED) | THE(WORLD_NOT_FLIPPED) | THE(VIEW_NOT_FLIPPED) |
                        THE(GL_CAMERA_ON_UNFLIPPED_DATA) | THE(FRONT_FACE_WRONG)},
    {"projection", .shows = THE(PROJECTION_TRANSPOSED) | THE(PROJECTION_NOT_FLIPPED) | THE(FLIP_AFTER_PROJECTION) |
                            THE(WORLD_TRANSPOSED) | THE(WORLD_NOT_FLIPPED) | THE(FRONT_FACE_WRONG)},
    {"clipping", .shows = THE(CLIP_PLANE_NOT_FLIPPED) | THE(REMAP_LEFT_OUT) | THE(REMAP_TWICE) | THE(FRONT_FACE_WRONG) |
                          THE(WORLD_NOT_FLIPPED)},
    {"lighting", .shows = THE(NORMALS_NOT_FLIPPED) | THE(LIGHTS_NOT_FLIPPED) | THE(POSITIONS_NOT_FLIPPED) |
                          THE(WORLD_TRANSPOSED) | THE(PRODUCT_NOT_REVERSED)},
    {"flat", .shows = THE(HALF_PIXEL_LEFT_OUT),
     .decoys = THE(FRONT_FACE_WRONG) | THE(PROJECTION_TRANSPOSED) | THE(PROJECTION_NOT_FLIPPED)},
    {"targets", .shows = THE(TARGET_UPSIDE_DOWN) | THE(GL_CAMERA_ON_UNFLIPPED_DATA) | THE(FRONT_FACE_WRONG) |
                         THE(LIGHTS_NOT_FLIPPED)},
};

/* Any of these can leave the picture blank, so one is never offered as a wrong answer beside another. */
static const MistakeSet BLANKING = THE(VIEW_TRANSPOSED) | THE(PROJECTION_TRANSPOSED) | THE(PRODUCT_NOT_REVERSED) |
                                   THE(VIEW_NOT_FLIPPED) | THE(PROJECTION_NOT_FLIPPED) | THE(FLIP_AFTER_PROJECTION);

int quiz_scene_count(void)
{
    return (int)COUNT_OF(scenes);
}

const QuizScene *quiz_scene_at(int index)
{
    return &scenes[index];
}

MistakeSet quiz_wrong_answers(const QuizScene *scene, Mistake answer)
{
    return (scene->shows | scene->decoys) & ~(mistakes_have(BLANKING, answer) ? BLANKING : MISTAKE_BIT(answer));
}

void quiz_check_scenes(const QuizScene *list, int count)
{
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const char *name = mistake_info(mistake)->name;
        bool shown = false;
        for (const QuizScene *scene = list; scene < list + count; scene++) {
            if (!mistakes_have(scene->shows, mistake))
                continue;
            shown = true;
            CHECK(lesson_find(scene->lesson), "the quiz has a scene in the lesson %s, and there is none",
                  scene->lesson);
            CHECK(__builtin_popcount(quiz_wrong_answers(scene, mistake)) >= QUIZ_CHOICES - 1,
                  "the quiz needs %d wrong answers beside %s in the lesson %s; give that scene decoys",
                  QUIZ_CHOICES - 1, name, scene->lesson);
        }
        CHECK(shown, "the mistake %s has no quiz scene; in quiz.c, add it to one that shows it", name);
    }
}

/* Takes one of the set's bits out of it, each as likely as any other, and returns its number. */
static int draw_bit(Random *random, uint32_t *set)
{
    uint32_t rest = *set;
    for (uint32_t skipped = random_below(random, (uint32_t)__builtin_popcount(rest)); skipped; skipped--)
        rest &= rest - 1;
    const int bit = __builtin_ctz(rest);
    *set &= ~(1u << bit);
    return bit;
}

static const QuizScene *draw_scene(Random *random, Mistake answer)
{
    uint32_t fitting = 0;
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        fitting |= (uint32_t)mistakes_have(scenes[i].shows, answer) << i;
    return &scenes[draw_bit(random, &fitting)];
}

static Question draw_question(Random *random, Mistake answer)
{
    Question question = {.scene = draw_scene(random, answer), .answer = answer, .chosen = NOT_ANSWERED};
    const uint32_t place = random_below(random, QUIZ_CHOICES);
    MistakeSet wrong = quiz_wrong_answers(question.scene, answer);
    for (uint32_t i = 0; i < QUIZ_CHOICES; i++)
        question.choices[i] = i == place ? answer : (Mistake)draw_bit(random, &wrong);
    return question;
}

Quiz quiz_create(uint32_t seed)
{
    quiz_check_scenes(scenes, quiz_scene_count());
    Random random = {seed};
    Quiz quiz = {.seed = seed};
    MistakeSet unasked = MISTAKE_BIT(MISTAKE_COUNT) - 1;
    for (int i = 0; i < QUIZ_LENGTH; i++)
        quiz.questions[i] = draw_question(&random, (Mistake)draw_bit(&random, &unasked));
    return quiz;
}

int quiz_score(const Quiz *quiz)
{
    int score = 0;
    for (int i = 0; i < QUIZ_LENGTH; i++)
        score += question_is_right(&quiz->questions[i]);
    return score;
}

int quiz_next_open(const Quiz *quiz, int index)
{
    for (int step = 1; step <= QUIZ_LENGTH; step++)
        if (quiz->questions[(index + step) % QUIZ_LENGTH].chosen == NOT_ANSWERED)
            return (index + step) % QUIZ_LENGTH;
    return NOT_ANSWERED;
}

uint32_t quiz_fresh_seed(void)
{
    Random random = {(uint64_t)time(NULL) + (uint64_t)(system_seconds() * 1e6)};
    return 1000 + random_below(&random, 9000);
}

Slide quiz_slide(const QuizScene *scene, Mistake mistake)
{
    Slide slide = slide_for_lesson(lesson_find(scene->lesson));
    slide.playing = false;
    slide.mistakes = MISTAKE_BIT(mistake);
    slide.exercise = true;
    slide.layout.path = PATH_SIDE_BY_SIDE;
    slide.layout.matrix_panel = slide.layout.observer = false;
    slide.layout.tool = TOOL_NONE;
    return slide;
}
