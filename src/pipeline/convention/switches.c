/* switches.c: the names of the four switches, and what each setting means. */
#include "convention/switches.h"

static const SwitchInfo switches[SWITCH_COUNT] = {
    [SWITCH_HANDEDNESS] =
        {
            .option = "handedness",
            .title = "Handedness",
            .key = 'H',
            .spellings = {"right", "left"},
            .labels = {"Right", "Left"},
            .captions = {"Right-handed: z is negated in every vertex, light and matrix. The flips cancel in pairs.",
                         "Left-handed: nothing is flipped. OpenGL sees only clip space, so it has no hand of its own."},
        },
    [SWITCH_MAJORNESS] =
        {
            .option = "majorness",
            .title = "Majorness",
            .key = 'M',
            .spellings = {"column", "row"},
            .labels = {"Column", "Row"},
            .captions = {"Column-major: memory holds one column after another, as GLSL expects.",
                         "Row-major: memory holds one row after another. The upload's transpose flag tells OpenGL so."},
        },
    [SWITCH_VECTORS] =
        {
            .option = "vectors",
            .title = "Vectors",
            .key = 'V',
            .spellings = {"column", "row"},
            .labels = {"M·v", "v·M"},
            .captions = {"Column vectors: each matrix is transposed, and the product reads from right to left.",
                         "Row vectors: the matrices keep Direct3D's shape, and the product reads from left to right."},
        },
    [SWITCH_DEPTH] =
        {
            .option = "depth",
            .title = "Depth",
            .key = 'Z',
            .spellings = {"-1..1", "0..1"},
            .labels = {"−1..1", "0..1"},
            .captions = {"Depth −1..1: the remap z → 2z − w is folded into the projection matrix.",
                         "Depth 0..1: the projection keeps Direct3D's range, and the shader applies z → 2z − w last."},
        },
};

const SwitchInfo *switch_info(Switch which)
{
    return &switches[which];
}

static bool *field_of(Convention *convention, Switch which)
{
    bool *const fields[SWITCH_COUNT] = {
        [SWITCH_HANDEDNESS] = &convention->left_handed,
        [SWITCH_MAJORNESS] = &convention->row_major,
        [SWITCH_VECTORS] = &convention->row_vectors,
        [SWITCH_DEPTH] = &convention->depth_zero_to_one,
    };
    return fields[which];
}

bool switch_get(Convention convention, Switch which)
{
    return *field_of(&convention, which);
}

void switch_set(Convention *convention, Switch which, bool value)
{
    *field_of(convention, which) = value;
}

Convention convention_at(int number)
{
    Convention convention = {0};
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        switch_set(&convention, which, (number >> which) & 1);
    return convention;
}
