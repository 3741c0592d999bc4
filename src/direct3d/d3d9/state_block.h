/* state_block.h: a copy of some of the device's state, which a program can put back. */
#pragma once
#include "d3d9/state.h"

typedef struct SavedState {
    DeviceState state;
    bool is_whole;
    StatePart *parts; /* otherwise, what it has: a growable array. Each light says for itself. */
} SavedState;

/* Makes a field of the device's state a part of `saved`, and returns the same field there. */
void *saved_state_include(SavedState *saved, const DeviceState *state, const void *field, size_t size);

/* Accepts NULL. */
void saved_state_destroy(SavedState *saved);
