/* quiz.h: scenes with one mistake hidden in each. The questions follow from the seed by whole-number arithmetic alone,
 * so a class gets the same ones whatever their machines. */
#pragma once
#include "classroom/slide.h"

enum { QUIZ_LENGTH = 10, QUIZ_CHOICES = 4, NOT_ANSWERED = -1 };

/* A lesson as it opens, and the mistakes that plainly show in it. */
typedef struct QuizScene {
    const char *lesson;
    MistakeSet shows;
    MistakeSet decoys; /* further wrong answers, where too few show */
} QuizScene;

typedef struct Question {
    const QuizScene *scene;
    Mistake answer;
    Mistake choices[QUIZ_CHOICES]; /* the answer among them */
    int chosen;                    /* the student's choice, or NOT_ANSWERED */
} Question;

/* No two questions have the same answer. */
typedef struct Quiz {
    uint32_t seed;
    Question questions[QUIZ_LENGTH];
} Quiz;

Quiz quiz_create(uint32_t seed);

static inline bool question_is_right(const Question *question)
{
    return question->chosen != NOT_ANSWERED && question->choices[question->chosen] == question->answer;
}

int quiz_score(const Quiz *quiz);

/* The next question after `index` that has no answer, going round; NOT_ANSWERED when all have one. */
int quiz_next_open(const Quiz *quiz, int index);

/* A seed from the clock, short enough to be read out to a class. */
uint32_t quiz_fresh_seed(void);

/* An exercise with the faulty GL picture beside the right one. */
Slide quiz_slide(const QuizScene *scene, Mistake mistake);

int quiz_scene_count(void);
const QuizScene *quiz_scene_at(int index);

/* Aborts, with a sentence, unless a fair question can be set on every mistake. quiz_create checks its own scenes. */
void quiz_check_scenes(const QuizScene *list, int count);

/* The wrong answers that may be offered beside `answer`. Every one of them would draw another picture, so only one
 * choice fits the screen; a test draws them all to prove it. */
MistakeSet quiz_wrong_answers(const QuizScene *scene, Mistake answer);
