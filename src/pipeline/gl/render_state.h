/* render_state.h: the parts of Direct3D's pipeline that OpenGL still has as fixed function. */
#pragma once
#include "convention/conversion.h"
#include "frame/frame.h"

/* OpenGL's defaults, for every state that a draw depends on: tests off, masks open, triangles filled. */
void render_state_reset(void);

/* Sets what `draw` does not share with `last`, which is all zero after a reset. */
void render_state_set(const Draw *draw, const Draw *last, const Conversion *conversion, Target target);

/* For the bound target. Leaves the scissor and the write masks changed. */
void render_state_clear(const Clear *clear, Target target);
