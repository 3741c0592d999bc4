/* affine.h: a transform for column vectors, as model files have them. It is in doubles, so that a model which its nodes
 * put far from the origin keeps its detail. */
#pragma once

/* Three rows, each ending in its translation. */
typedef struct Affine {
    double m[3][4];
} Affine;

static const Affine affine_identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

/* From right-handed axes to left-handed ones, or back. */
static const Affine affine_flip_z = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}};

/* Not finite if there is none. */
Affine affine_inverse(const Affine *a);

/* `outer` after `inner`. */
Affine affine_compose(const Affine *outer, const Affine *inner);

/* Negative for one that mirrors. */
double affine_determinant(const Affine *a);

/* What carries the normals of a surface that `a` moves. It does not keep their length. */
Affine affine_for_normals(const Affine *a);

static inline void affine_apply(const Affine *a, const float v[3], double out[3])
{
    for (int row = 0; row < 3; row++)
        out[row] = a->m[row][0] * v[0] + a->m[row][1] * v[1] + a->m[row][2] * v[2] + a->m[row][3];
}
