/* skin.h: a vertex with bones, in the pose that its skeleton is saved in:  v' = sum(w M) v / sum(w). */
#pragma once
#include "model/affine.h"
#include "model/model.h"

/* The two sums over one vertex's bones. Start with all zero. */
typedef struct SkinPull {
    Affine sum;
    double weight;
} SkinPull;

/* `through_bone` takes the mesh to the bone as it was bound, and from there to the world. */
void skin_add_pull(SkinPull *pull, const Affine *through_bone, double weight);

/* Moves the vertex into the world. One that no bone holds goes with its mesh's node, which is at `to_world`. */
void skin_move(const SkinPull *pull, const Affine *to_world, ModelVertex *vertex);
