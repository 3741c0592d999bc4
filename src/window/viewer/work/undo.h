/* undo.h: one undo over all of the user's work. No edit has to announce itself: a step is whatever is found to have
 * changed since the last look. Moving about, how a slide is viewed and a quiz's answers make no step. */
#pragma once
#include "viewer/work/work.h"

enum { UNDO_MOST_STEPS = 1000 };

typedef struct UndoStep UndoStep;

/* All zero has not looked yet; the first look is where undoing ends. */
typedef struct Undo {
    UserWork seen;
    UndoStep *steps; /* an array of base/array.h */
    int done;        /* the steps from here on have been undone */
} Undo;

void undo_free(Undo *undo);

/* Makes a step of whatever has been edited since the last. Call it between gestures. */
void undo_note(Undo *undo, const UserWork *work);
/* Takes the work as it is, with no step: for saving, which cannot be undone. No slide may have come or gone. */
void undo_accept(Undo *undo, const UserWork *work);

/* -1 undoes and 1 redoes, and either goes to where that edit was made. False if there is no such step. */
bool undo_travel(Undo *undo, UserWork *work, int by);
bool undo_can_travel(const Undo *undo, int by);
