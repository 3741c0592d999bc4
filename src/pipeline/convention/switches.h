/* switches.h: the four ways in which the GL path may spell the same transform.
 * A switch changes the numbers and the shader, never the picture. Read mistakes.h and conversion.h next. */
#pragma once
#include <stdbool.h>

typedef struct Convention { /* All zero is textbook OpenGL. */
    bool left_handed;       /* the camera looks along +z, and nothing is flipped */
    bool row_major;         /* memory order of the sixteen floats */
    bool row_vectors;       /* v * M rather than M * v */
    bool depth_zero_to_one; /* the projection leaves depth in 0..1; the shader remaps it */
} Convention;

/* The fields of Convention, in order, for code that treats all four alike. */
typedef enum Switch { SWITCH_HANDEDNESS, SWITCH_MAJORNESS, SWITCH_VECTORS, SWITCH_DEPTH, SWITCH_COUNT } Switch;

/* Each pair is indexed by the switch's value: [false] is OpenGL's habit, [true] is Direct3D's. */
typedef struct SwitchInfo {
    const char *option;       /* on the command line and in decks: "handedness" */
    const char *title;        /* "Handedness" */
    char key;                 /* 'H' */
    const char *spellings[2]; /* the option's values: "right", "left" */
    const char *labels[2];    /* on a button: "Right", "Left" */
    const char *captions[2];  /* what this setting does to the numbers, and what makes up for it */
} SwitchInfo;

const SwitchInfo *switch_info(Switch which);
bool switch_get(Convention convention, Switch which);
void switch_set(Convention *convention, Switch which, bool value);

/* The sixteen settings, numbered from 0 (textbook OpenGL); bit i of the number is switch i. */
enum { CONVENTION_COUNT = 1 << SWITCH_COUNT };
Convention convention_at(int number);
