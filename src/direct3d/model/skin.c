#include "model/skin.h"

#include "base/array.h"

/* Sums over a vertex's bones, each times its weight. */
typedef struct Blend {
    double position[3], normal[3], weight;
} Blend;

static void add_weighted(double sum[3], const Affine *transform, struct aiVector3D v, double weight)
{
    double moved[3];
    affine_apply(transform, v, moved);
    for (int axis = 0; axis < 3; axis++)
        sum[axis] += weight * moved[axis];
}

static void blend_vertex(Blend *blend, const struct aiMesh *mesh, unsigned vertex, const Affine *to_world,
                         double weight)
{
    const Affine normals = affine_for_normals(to_world);
    add_weighted(blend->position, to_world, mesh->mVertices[vertex], weight);
    if (mesh->mNormals)
        add_weighted(blend->normal, &normals, mesh->mNormals[vertex], weight);
    blend->weight += weight;
}

/* Undoes the change of hand, which the caller makes again so that it knows to reverse the triangles. */
static struct aiVector3D unflipped(const double v[3], double scale)
{
    return (struct aiVector3D){(float)(v[0] * scale), (float)(v[1] * scale), (float)(-v[2] * scale)};
}

bool skin_pose(struct aiMesh *mesh, Skeleton **skeleton, Affine *to_world)
{
    bool complete = mesh->mNumBones > 0;
    for (unsigned i = 0; complete && i < mesh->mNumBones; i++)
        complete = shgeti(*skeleton, mesh->mBones[i]->mName.data) >= 0;
    if (!complete)
        return false;

    Blend *blends = memory_allocate(mesh->mNumVertices, sizeof *blends);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        const Affine to_bone = affine_from_assimp(&bone->mOffsetMatrix);
        const Affine bone_to_world = shget(*skeleton, bone->mName.data);
        const Affine through_bone = affine_compose(&bone_to_world, &to_bone);
        for (unsigned k = 0; k < bone->mNumWeights; k++) {
            const struct aiVertexWeight pull = bone->mWeights[k];
            if (pull.mVertexId < mesh->mNumVertices)
                blend_vertex(&blends[pull.mVertexId], mesh, pull.mVertexId, &through_bone, pull.mWeight);
        }
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        if (blends[i].weight == 0) /* no bone holds it, so it stays with the mesh's node */
            blend_vertex(&blends[i], mesh, i, to_world, 1);
        mesh->mVertices[i] = unflipped(blends[i].position, 1 / blends[i].weight);
        if (mesh->mNormals)
            mesh->mNormals[i] = unflipped(blends[i].normal, 1);
    }
    free(blends);
    *to_world = affine_flip_z;
    return true;
}
