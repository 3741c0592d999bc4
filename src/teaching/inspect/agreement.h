/* agreement.h: the verdict "GL and CPU agree", for the window and for `compare` alike.
 *
 * A driver may place corners to 1/16 pixel and choose its mip level loosely, and still be right. So when the plain
 * comparison of compare.h fails, the CPU path gives second opinions: it draws the frame again with those liberties
 * taken each way, and a pixel counts only if it lies outside the range of them all. The opinions are ordinary Frames,
 * so the CPU path still knows nothing of OpenGL. docs/command-line.md has the rule. */
#pragma once
#include "base/text.h"
#include "inspect/compare.h"

typedef struct Agreement {
    Difference difference; /* what counts, and the verdict */
    Difference plain;      /* before any second opinion: what the difference picture marks */
    size_t driver_pixels;  /* of those, so many are off by no more than a driver may be, */
    size_t fight_pixels;   /* and so many lie in a z-fight that was declared */
} Agreement;

/* A sentence for each kind of pixel that was not counted. The driver is never mentioned beside a "differ". */
void agreement_append_allowances(const Agreement *agreement, const char *before, const char *after, Text *text);

typedef struct Referee Referee;

Referee *referee_create(void);
void referee_destroy(Referee *referee);

/* Takes up what the two paths drew of `frame` on the target of `pass`, and drops any earlier case. Nothing is borrowed.
 * `z_fights` says that surfaces lie within rounding of each other on purpose: just where they do, either may win. */
void referee_begin(Referee *referee, const Frame *frame, const Pass *pass, Shot gl, Shot cpu, bool z_fights);

/* While opinions are outstanding, the agreement is not yet the verdict: it may still turn from "differ" to "agree". */
bool referee_is_hearing(const Referee *referee);
Agreement referee_agreement(const Referee *referee);

/* Hears one opinion, which takes about as long as the CPU path's picture did. A window calls it once in each frame. */
void referee_step(Referee *referee);

/* All of that at once, for the back buffer. */
Agreement referee_judge(Referee *referee, const Frame *frame, Shot gl, Shot cpu, bool z_fights);
