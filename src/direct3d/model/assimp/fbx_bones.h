/* fbx_bones.h: the matrix from an FBX mesh to one of its bones, as they were bound, in any version of assimp.
 *
 * The file gives it as the bone's "Transform", and until 5.3 so does assimp, as the bone's offset. Later versions make
 * that  inverse(TransformLink) x N,  where N is some node's transform: a wrong one in 5.4 (assimp's report 5642), and
 * from 6.0 the mesh's, which is right only if that has not moved since. So for those the two records change names
 * before assimp reads them, and then  Transform = N x inverse(offset). */
#pragma once
#include "model/assimp/import.h"

/* Of the three numbers that start a binary record. */
static inline size_t fbx_number_size(const Loading *loading)
{
    return loading_number_at(loading, 23, 4) >= 7500 ? 8 : 4;
}

bool fbx_prepare_bones(Loading *loading, bool binary);

/* `node` is the mesh's, and stands at `to_world`. */
Affine fbx_mesh_to_bone(const Affine *offset, const struct aiNode *node, const Affine *to_world);
