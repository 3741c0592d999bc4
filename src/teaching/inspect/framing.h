/* framing.h: which part of each space the observer looks at. Each space is moved and scaled so that this part fills
 * the unit ball of one left-handed display space; the observer's camera then never has to move. */
#pragma once
#include "inspect/frustum.h"

/* display = (position * stretch - centre) / radius */
typedef struct Framing {
    Vec3 stretch; /* turns over the z of a right-handed space and the y of the screen, so that pictures stay upright */
    Vec3 centre;
    float radius;
} Framing;

typedef struct Framings {
    Framing spaces[SPACE_COUNT];
} Framings;

/* Fits the eye and the bulk of the scene. Object space is the given draw's. */
Framings framing_fit(const Survey *survey, uint32_t draw, const Frustum *frustum);

/* Whether a scene that `wanted` fits would look badly framed in `held`. */
bool framing_is_stale(Framing held, Framing wanted);

/* Part of the way from one to the other; the stretch changes at once. */
Framing framing_mix(Framing from, Framing to, float amount);

/* The smallest that holds both, with the stretch of the second. */
Framing framing_join(Framing a, Framing b);

D3dMatrix framing_matrix(Framing framing);

/* Whether two draws are in one object space, as the subsets of a mesh are. */
bool framing_shares_object_space(const Draw *a, const Draw *b);
