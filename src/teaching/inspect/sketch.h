/* sketch.h: a few thousand of a large frame's primitives, which can be surveyed in a moment. The observer shows them
 * while the frame keeps changing. They are real ones, so each is exactly where the whole survey would have it. */
#pragma once
#include "inspect/pick.h"

enum { SKETCH_PRIMITIVES = 6000 }; /* about so many are sampled, and as many again are in small draws, kept whole */

/* The sketch has the same clears and draws under the same numbers, borrows their state, and is only for a survey.
 * `kept` is a vertex that it must have. Returns that one's number in the sketch. */
Pick sketch_record(Frame *sketch, const Frame *whole, Pick kept);
