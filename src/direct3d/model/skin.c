#include "model/skin.h"

#include <math.h>

void skin_add_pull(SkinPull *pull, const Affine *through_bone, double weight)
{
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            pull->sum.m[row][column] += weight * through_bone->m[row][column];
    pull->weight += weight;
}

void skin_move(const SkinPull *pull, const Affine *to_world, ModelVertex *vertex)
{
    const SkinPull held = pull->weight != 0 ? *pull : (SkinPull){*to_world, 1};
    const Affine for_normals = affine_for_normals(&held.sum);
    double position[3], n[3];
    affine_apply(&held.sum, vertex->position, position);
    affine_apply(&for_normals, vertex->normal, n);
    const double length = sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]);
    for (int axis = 0; axis < 3; axis++) {
        vertex->position[axis] = (float)(position[axis] / held.weight);
        vertex->normal[axis] = length > 0 ? (float)(n[axis] / length) : 0;
    }
}
