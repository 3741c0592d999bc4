/* placement.h: where each mesh of a scene stands in Direct3D's world. This is the change of conventions. */
#pragma once
#include "model/affine.h"
#include "model/loading.h"

typedef struct Placement {
    const struct aiMesh *mesh;
    Affine points, normals;
    bool mirrors;
} Placement;

/* Appends every use of a mesh to an stb_ds array, which the caller frees. */
bool placement_gather(Loading *loading, const struct aiScene *scene, Placement **placements);
