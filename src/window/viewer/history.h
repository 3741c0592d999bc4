/* history.h: undo and redo for the slide on show. An edit is a change to its code, camera, switches or mistakes; the
 * time and the layout are not undone. */
#pragma once
#include "classroom/slide.h"

/* All zero until history_start. */
typedef struct History {
    Slide *steps; /* an array of base/array.h */
    int present;
} History;

void history_start(History *history, const Slide *slide);
void history_free(History *history);

/* Makes a step of whatever has been edited since the last. Call it between gestures. */
void history_note(History *history, const Slide *slide);

/* -1 undoes and 1 redoes. False if there is no such step. */
bool history_travel(History *history, Slide *slide, int by);
bool history_can_undo(const History *history);

void history_copy_edits(Slide *to, const Slide *from);
