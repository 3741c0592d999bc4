/* copy.h: a Frame that stays as it is while its original is recorded over. */
#pragma once
#include "frame/frame.h"

/* Replaces what `copy` held. Buffers, textures and the earlier Frame are shared, not copied. */
void frame_copy(Frame *copy, const Frame *frame);
