/* skin.h: a mesh with bones, in the pose that its skeleton is saved in. Animations are not played. */
#pragma once
#include <assimp/mesh.h>
#include <stdbool.h>

#include "model/affine.h"

/* An stb_ds map from a node's name to where it stands in the world. */
typedef struct Skeleton {
    const char *key;
    Affine value;
} Skeleton;

/* Moves the mesh's vertices, and replaces `to_world` with what then places them. False, changing nothing, if the mesh
 * has no bones or the skeleton lacks one of them. */
bool skin_pose(struct aiMesh *mesh, Skeleton **skeleton, Affine *to_world);
