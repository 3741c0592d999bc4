/* state_rules.h: for each numbered state, its default, the values that it takes, and what it affects. */
#pragma once
#include "d3d9/state.h"

typedef enum ValueKind {
    VALUE_ANY,
    VALUE_CHOICE,   /* one of the numbers whose bits are set in `choices` */
    VALUE_FLOAT,    /* a float's bits */
    VALUE_ARGUMENT, /* a D3DTA_ source and its flags */
    VALUE_BLEND,    /* a D3DVBF_ value */
    VALUE_HINT,     /* a refinement that Southpaw does without */
    VALUE_MISSING,  /* a feature that Southpaw lacks: only the default works */
} ValueKind;

typedef struct StateRule {
    const char *name; /* NULL for a number that is no state */
    unsigned groups;
    DWORD initial;
    ValueKind kind;
    DWORD choices;
    DWORD missing_choices; /* the further ones that Direct3D has and Southpaw lacks */
    /* May be NULL. For a value that is accepted but not drawn as it says: what is drawn, and the remedy. Else NULL. */
    const char *(*caveat)(DWORD value);
} StateRule;

extern const StateRule render_state_rules[RENDER_STATE_COUNT];
extern const StateRule stage_state_rules[STAGE_STATE_COUNT];
extern const StateRule sampler_state_rules[SAMPLER_STATE_COUNT];

/* Whether Southpaw does what this value asks. */
bool rule_obeys(const StateRule *rule, DWORD value);

/* Logs what is wrong with a value, if anything, and gives the result of setting it. */
HRESULT rule_judge(const StateRule *rule, DWORD value);
