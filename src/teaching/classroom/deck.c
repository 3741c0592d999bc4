/* deck.c: a deck in memory. deck_file.c reads and writes it. */
#include "classroom/deck.h"

#include <string.h>

void deck_free(Deck *deck)
{
    arrfree(deck->slides);
    *deck = (Deck){0};
}

Deck deck_copy(const Deck *deck)
{
    Deck copy = *deck;
    copy.slides = NULL;
    for (int i = 0; i < deck_count(deck); i++)
        arrput(copy.slides, deck->slides[i]);
    return copy;
}

bool deck_equal(const Deck *a, const Deck *b)
{
    bool equal = strcmp(a->title, b->title) == 0 && deck_count(a) == deck_count(b);
    for (int i = 0; equal && i < deck_count(a); i++)
        equal = slide_equal(&a->slides[i], &b->slides[i]);
    return equal;
}

bool deck_insert(Deck *deck, int index, const Slide *slide, Problem *problem)
{
    if (deck_count(deck) == DECK_MAX_SLIDES)
        return problem_refuse(problem, "too-many-slides", "a deck is limited to %d slides; split it in two",
                              DECK_MAX_SLIDES);
    const Slide copy = *slide; /* it may be in the array that is about to grow */
    arrput(deck->slides, copy);
    deck_move(deck, deck_count(deck) - 1, index);
    return true;
}

void deck_remove(Deck *deck, int index)
{
    deck_move(deck, index, deck_count(deck) - 1);
    (void)arrpop(deck->slides);
}

void deck_move(Deck *deck, int from, int to)
{
    const Slide moved = deck->slides[from];
    const int step = to > from ? 1 : -1;
    for (int i = from; i != to; i += step)
        deck->slides[i] = deck->slides[i + step];
    deck->slides[to] = moved;
}
