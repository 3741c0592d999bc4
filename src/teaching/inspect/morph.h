/* morph.h: a point on its way from one space to the next, in the observer's display space (framing.h).
 *
 * Both ends are places that the path really computed. In between they are mixed, with two refinements. Where the step
 * is a rotation, each end is first turned to meet the other, since mixing across a half turn would pass through zero.
 * Across the divide, the far end counts in proportion to w, which makes the morph itself a projection: straight lines
 * stay straight while the frustum becomes its box. */
#pragma once
#include "inspect/framing.h"

typedef struct Morph {
    Space from;
    float progress;          /* 0 at `from`, 1 at the next space */
    D3dMatrix to_display[2]; /* from each end's own coordinates */
    float typical_w;
} Morph;

/* `space` is as in ObserverChoices. `world` is the path's world matrix for the draw whose object space is meant. */
Morph morph_at(float space, const Framings *framings, const Frustum *frustum, const D3dMatrix *world);

/* Its w is what the point has been divided by so far, and not above 0 if it is behind the eye and cannot be shown. */
Vec4 morph_place(const Morph *morph, const SurveyedVertex *vertex, Viewport viewport);

/* For what belongs to one end alone, such as its axes. */
Vec3 morph_end_place(const Morph *morph, int end, Vec3 position);
