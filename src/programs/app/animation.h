/* animation.h: what --duration, --sweep and --observer ask to move, and news of a long run. */
#pragma once
#include "app/options.h"
#include "figure/motion.h"

/* With no frames, unless --duration is given. */
bool animation_read_motion(const Options *options, const Slide *slide, Motion *motion, Problem *problem);

/* Prints a line every few seconds, and so none in a short run. */
void animation_report(float progress);
