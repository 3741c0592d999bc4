/* rehearsal.h: a switch needs new shaders for every draw, and llvmpipe takes up to a second over those that it has
 * never met. So while the window rests, they are compiled ahead for each switch, one program in a step. */
#pragma once
#include "viewer/showing.h"

/* All zero has nothing to do. */
typedef struct Rehearsal {
    uint64_t version; /* of the frame that it is for */
    double due_at;    /* on the wall clock; 0 when all is done */
    size_t next;      /* counts through the switches, within each its uses, and within each the draws */
    int compiled;
} Rehearsal;

/* Call after each frame that is drawn. It puts the rest of the work off until the window has been still for a while. */
void rehearsal_put_off(Rehearsal *rehearsal, const Showing *showing, double now);

/* Call in a step that draws nothing. It compiles one program at most. */
void rehearsal_step(Rehearsal *rehearsal, Showing *showing, double now);

/* How many seconds the window may sleep; INFINITY when all is done. */
double rehearsal_sleep_limit(const Rehearsal *rehearsal, double now);
