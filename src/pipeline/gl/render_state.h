/* render_state.h: the parts of Direct3D's pipeline that OpenGL still has as fixed function. */
#pragma once
#include "convention/conversion.h"
#include "frame/frame.h"

/* Always, unless the conversion forgets it for textures. */
static inline bool render_state_is_upside_down(const Conversion *conversion, const Pass *pass)
{
    return conversion->draws_textures_upside_down || !pass || !pass->is_texture;
}

/* A port that draws the right way up has set its front face to suit. */
static inline bool render_state_swaps_front_face(const Conversion *conversion, const Pass *pass)
{
    return conversion->swaps_front_face == render_state_is_upside_down(conversion, pass);
}

/* OpenGL's defaults, for every state that a draw depends on: tests off, masks open, triangles filled. */
void render_state_reset(void);

/* Sets what `draw` does not share with `last`, which is all zero after a reset. */
void render_state_set(const Draw *draw, const Draw *last, const Conversion *conversion, Target target);

/* For the bound target. Leaves the scissor and the write masks changed. */
void render_state_clear(const Clear *clear, Target target, bool upside_down);
