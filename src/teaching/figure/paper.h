/* paper.h: a frame that was composed on the dark backdrop, recoloured for white paper.
 *
 * Only the drawing's own ink changes: the backdrop, fog of its colour, and what is neither lit nor textured, such as
 * floors and lines. Of that, black and vivid colours stay as they are. So no lit or textured colour is ever falsified.
 */
#pragma once
#include "classroom/player.h"

/* Fills in `paper`, which starts all zero and is freed with frame_free. False, with nothing done, if the frame has a
 * background of its own choosing. */
bool paper_recolor(Frame *paper, const Take *take);
