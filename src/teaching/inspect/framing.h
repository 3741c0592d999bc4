/* framing.h: which part of each space the observer looks at. Each space is moved and scaled so that this part fills
 * the unit ball of one left-handed display space; the observer's camera then never has to move. */
#pragma once
#include "inspect/frustum.h"

/* Where the observer starts. In degrees: from the right of a camera that looks along +z, as most do, and a little
 * behind it. */
#define OBSERVER_START_YAW   (-62.0f)
#define OBSERVER_START_PITCH 22.0f
#define OBSERVER_DISTANCE    6.0f /* so far from the unit ball that a box still looks like one */

/* A rectangle as the observer sees it at the start, in which the unit ball is about the unit circle. */
typedef struct Silhouette {
    float left, right, bottom, top;
} Silhouette;

/* display = (position * stretch - centre) / radius */
typedef struct Framing {
    Vec3 stretch; /* turns over the z of a right-handed space and the y of the screen, so that pictures stay upright */
    Vec3 centre;
    float radius;
    Silhouette silhouette; /* of what is to fill the picture */
} Framing;

typedef struct Framings {
    Framing spaces[SPACE_COUNT];
} Framings;

/* Fits the eye and the bulk of the scene. Object space is the given draw's. */
Framings framing_fit(const Survey *survey, uint32_t draw, const Frustum *frustum);

/* About how far an edge of the picture moves between the two, in the units of the space. */
float framing_gap(Framing a, Framing b);

/* Whether a scene that `wanted` fits would look badly framed in `held`. */
bool framing_is_stale(Framing held, Framing wanted);

Silhouette silhouette_mix(Silhouette from, Silhouette to, float amount);

/* Part of the way from one to the other; the stretch changes at once. */
Framing framing_mix(Framing from, Framing to, float amount);

/* The smallest that holds both, with the stretch of the second. */
Framing framing_join(Framing a, Framing b);

/* Where the arrow ends that the observer draws for an axis of that space. */
Vec3 framing_axis_tip(Framing framing, Space space, int axis);

D3dMatrix framing_matrix(Framing framing);

/* Whether two draws are in one object space, as the subsets of a mesh are. */
bool framing_shares_object_space(const Draw *a, const Draw *b);
