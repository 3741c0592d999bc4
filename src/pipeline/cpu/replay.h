/* replay.h: a draw's vertices as another path computed them, kept in the form that the rasterizer takes. */
#pragma once
#include "cpu/pipeline.h"

/* All zero is empty. The arrays are base/array.h's. */
typedef struct Replay {
    const Draw *draw; /* whose vertices these are; set it to NULL when the Frame changes */
    PlacedVertex *placed;
    Slot *records;
    TracedVertex *traced;
} Replay;

/* Does nothing if that draw is loaded already. */
void replay_load(Replay *replay, const Frame *frame, const VertexSource *source, const Pipeline *pipeline);
void replay_free(Replay *replay);
