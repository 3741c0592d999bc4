/* exercises.h: which slides of a deck are marked, and which of a student's answers each. */
#pragma once
#include "classroom/deck.h"

static inline bool exercises_is_one(const Slide *slide)
{
    return slide->exercise || slide->target.kind != TARGET_NONE;
}

/* The indices of the deck's exercises or, if it has none, of all its slides: an array of base/array.h. */
int *exercises_of(const Deck *deck);

/* The same for a submission, in step with the reference's. There may be fewer of them, or more. */
int *exercises_answering(const Deck *submission, const Deck *reference);

/* Which slide answers just one of the reference's: the one that is paired with it, or else the first that counts. */
int exercises_answer_to(const Deck *submission, const Deck *reference, int slide);
