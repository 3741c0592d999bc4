/* evidence.h: what why.c knows about one draw, and the four files that look in it for a cause. */
#pragma once
#include "inspect/why.h"

typedef struct Evidence {
    FramePath path;
    uint32_t index;
    const Draw *draw;
    const SurveyedDraw *surveyed;
    DrawCounts counts;
    uint64_t final_pixels; /* that no later draw replaced; if it is blended, all that it changed */
    bool cleared_afterwards;
    bool fails_cleared_depth; /* it would fail the depth test even if no draw wrote depth */
    const char *shader_loss;  /* NULL, or how it comes out of an edited fragment shader: "black" */
} Evidence;

typedef struct Diagnosis {
    Cause cause;
    char statement[256]; /* a sentence without its full stop */
    const char *remedy;  /* NULL, or a clause to follow it */
    bool excused;        /* no fault, although this cause usually is one */
} Diagnosis;

Diagnosis diagnose(Cause cause, const char *remedy, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* The words for the notation that the frame was written in. */
static inline const char *in_notation(FramePath path, const char *direct3d, const char *opengl)
{
    return path.notation == NOTATION_OPENGL ? opengl : direct3d;
}

static inline uint64_t evidence_fragment_count(const Evidence *evidence)
{
    uint64_t count = 0;
    for (FragmentFate fate = 0; fate < FRAGMENT_FATE_COUNT; fate++)
        count += evidence->counts.fragments[fate];
    return count;
}

/* Appends the names of the path's edited shader files. False if there are none. */
bool why_name_edited_shaders(FramePath path, Text *names);

/* Sets the shader_loss of each draw's Evidence. `last_draw` is the probe's. */
void why_note_shader_losses(Evidence *evidence, const int32_t *last_draw, Shot probed, Shot drawn);

/* Why a draw made no fragment. */
Diagnosis why_no_fragments(const Evidence *evidence);

/* Why the fragments that it did make cannot be seen, or are black. */
Diagnosis why_fragments_unseen(const Evidence *evidence);

/* A broken matrix that lies behind `symptom`, which is what the other two found; or else the symptom itself. */
Diagnosis why_blame_matrices(const Evidence *evidence, Diagnosis symptom);
