#include "marking/exercises.h"

int *exercises_of(const Deck *deck)
{
    int *indices = NULL;
    for (int i = 0; i < deck_count(deck); i++)
        if (exercises_is_one(&deck->slides[i]))
            arrput(indices, i);
    const bool has_none = !indices;
    for (int i = 0; has_none && i < deck_count(deck); i++)
        arrput(indices, i);
    return indices;
}

/* A student who ticks or unticks "Exercise" has not changed which slide is which. */
int *exercises_answering(const Deck *submission, const Deck *reference)
{
    int *own = exercises_of(submission), *asked = exercises_of(reference);
    const bool by_position = arrlen(own) != arrlen(asked) && deck_count(submission) == deck_count(reference);
    int *unused = by_position ? own : asked, *chosen = by_position ? asked : own;
    arrfree(unused);
    return chosen;
}

int exercises_answer_to(const Deck *submission, const Deck *reference, int slide)
{
    int *asked = exercises_of(reference), *answers = exercises_answering(submission, reference);
    int answer = deck_count(submission) == deck_count(reference) ? slide : answers[0];
    for (int i = 0; i < arrlen(asked) && i < arrlen(answers); i++)
        if (asked[i] == slide)
            answer = answers[i];
    arrfree(asked);
    arrfree(answers);
    return answer;
}
