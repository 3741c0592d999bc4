/* slots.h: the pasted World, View and Projection, with stand-ins for those that are still empty. */
#pragma once
#include "explain/chain.h"

typedef enum Program { PROGRAM_DIRECT3D, PROGRAM_OPENGL, PROGRAM_COUNT } Program;

/* All zero is empty. After changing any member above the gap, call slots_update. */
typedef struct Slots {
    Grid grids[MATRIX_ROLE_COUNT];
    bool filled[MATRIX_ROLE_COUNT];
    int program;         /* a Program */
    bool program_chosen; /* until then, slots_update guesses it from the matrices' hand */
    double point[3];
    bool side_chosen; /* it counts only while the matrices leave the side open */
    VectorSide side;

    bool side_is_open;
    Chain chain;
    Journey journey;
    Report report;
    uint64_t version; /* differs between any two updates, even of different Slots */
} Slots;

void slots_update(Slots *slots);
void slots_free(Slots *slots);
bool slots_are_empty(const Slots *slots);

/* The slot that a matrix most likely came from. */
int slots_likeliest(const Analysis *analysis);
