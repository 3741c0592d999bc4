#include "figure/motion.h"

#include <math.h>

#include "base/number.h"
#include "figure/gif.h"

int motion_frame_count(double seconds)
{
    return GREATER((int)lround(seconds * GIF_FRAMES_PER_SECOND), 1);
}

/* From 0 to 1, setting off and arriving gently. */
static float eased(float t)
{
    t = CLAMPED(t, 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

/* It rests in each space for a moment, so that each can be seen. */
static float morph_space(const Motion *motion, float way)
{
    const float rest = 0.15f, space = motion->from + (motion->to - motion->from) * way;
    return floorf(space) + eased((space - floorf(space) - rest) / (1 - 2 * rest));
}

static float swept_value(const Motion *motion, const Parameter *parameter, float way)
{
    const float from = motion->from, to = motion->to, t = eased(way);
    const bool multiplies = parameter->logarithmic && from > 0 && to > 0;
    return parameter_clamp(parameter, multiplies ? from * powf(to / from, t) : from + (to - from) * t);
}

void motion_apply(const Motion *motion, int frame, Slide *slide)
{
    const float way = 1 - fabsf(1 - 2 * (float)frame / (float)GREATER(motion->frame_count, 1)); /* there and back */
    if (motion->kind == MOTION_CLOCK) {
        slide->seconds += (float)frame / GIF_FRAMES_PER_SECOND;
    } else if (motion->kind == MOTION_MORPH) {
        slide->layout.observer = true;
        slide->inspector.observer.space = morph_space(motion, way);
    } else {
        slide->code.values[motion->parameter] = swept_value(motion, &slide->lesson->parameters[motion->parameter], way);
    }
}
