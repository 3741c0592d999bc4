#include "model/placement.h"

#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/skin.h"

static int32_t metadata_integer(const struct aiMetadata *metadata, const char *key, int32_t absent)
{
    for (unsigned i = 0; metadata && i < metadata->mNumProperties; i++)
        if (strcmp(metadata->mKeys[i].data, key) == 0 && metadata->mValues[i].mType == AI_INT32)
            return *(const int32_t *)metadata->mValues[i].mData;
    return absent;
}

/* assimp hands over every format, .x included, right-handed with y up and z towards the viewer, so negating z gives
 * Direct3D's axes. Only FBX may have others: it says which of its axes point right, up and towards the viewer. */
static Affine file_to_direct3d(const struct aiScene *scene, ModelSource *source)
{
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    int32_t axes[3];
    Affine turn = {0};
    for (int row = 0; row < 3; row++) {
        axes[row] = metadata_integer(scene->mMetaData, keys[row][0], -1);
        if (axes[row] < 0 || axes[row] > 2)
            return affine_flip_z;
        turn.m[row][axes[row]] = metadata_integer(scene->mMetaData, keys[row][1], 1) < 0 ? -1 : 1;
    }
    if (axes[0] == axes[1] || axes[1] == axes[2] || axes[2] == axes[0])
        return affine_flip_z;
    source->right_handed = affine_determinant(&turn) > 0;
    source->z_up = axes[1] == 2;
    return affine_compose(&affine_flip_z, &turn);
}

typedef struct PlacedNode {
    const struct aiNode *node;
    Affine to_world;
} PlacedNode;

/* An stb_ds array of every node in the file's order, made with no recursion for a deep file to overflow. */
static PlacedNode *place_nodes(const struct aiScene *scene, Affine root_to_world)
{
    PlacedNode *waiting = NULL, *placed = NULL;
    arrput(waiting, ((PlacedNode){scene->mRootNode, root_to_world}));
    while (arrlenu(waiting) > 0) {
        const PlacedNode parent = arrpop(waiting);
        arrput(placed, parent);
        for (unsigned i = parent.node->mNumChildren; i-- > 0;) {
            const Affine to_parent = affine_from_assimp(&parent.node->mChildren[i]->mTransformation);
            arrput(waiting, ((PlacedNode){parent.node->mChildren[i], affine_compose(&parent.to_world, &to_parent)}));
        }
    }
    arrfree(waiting);
    return placed;
}

/* A mesh with bones stands where they put it, whatever its own node says. */
static void place_meshes(const struct aiScene *scene, const PlacedNode *nodes, bool pose, Placement **placements)
{
    Skeleton *skeleton = NULL;
    for (size_t i = 0; pose && i < arrlenu(nodes); i++)
        shput(skeleton, nodes[i].node->mName.data, nodes[i].to_world);
    bool *posed = memory_allocate(scene->mNumMeshes, sizeof *posed);
    for (size_t i = 0; i < arrlenu(nodes); i++) {
        for (unsigned k = 0; k < nodes[i].node->mNumMeshes; k++) {
            const unsigned number = nodes[i].node->mMeshes[k];
            if (number >= scene->mNumMeshes || posed[number])
                continue;
            Affine to_world = nodes[i].to_world;
            posed[number] = pose && skin_pose(scene->mMeshes[number], &skeleton, &to_world);
            arrput(*placements, ((Placement){scene->mMeshes[number], to_world, affine_for_normals(&to_world),
                                             affine_determinant(&to_world) < 0}));
        }
    }
    free(posed);
    shfree(skeleton);
}

static bool check_size(Loading *loading, const Placement *placements)
{
    uint64_t faces = 0, vertices = 0;
    for (size_t i = 0; i < arrlenu(placements); i++) {
        faces += placements[i].mesh->mNumFaces;
        vertices += placements[i].mesh->mNumVertices;
    }
    return (faces <= MODEL_MAX_TRIANGLES && vertices <= 3 * (uint64_t)MODEL_MAX_TRIANGLES) ||
           problem_set(loading->problem, "%s is over the limit of %d million triangles; use a simpler model",
                       loading->filename, MODEL_MAX_TRIANGLES / 1000000);
}

static void measure(const Placement *placements, double low[3], double high[3])
{
    for (size_t i = 0; i < arrlenu(placements); i++) {
        for (unsigned v = 0; v < placements[i].mesh->mNumVertices; v++) {
            double point[3];
            affine_apply(&placements[i].points, placements[i].mesh->mVertices[v], point);
            if (!isfinite(point[0] + point[1] + point[2]))
                continue;
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = LESSER(low[axis], point[axis]);
                high[axis] = GREATER(high[axis], point[axis]);
            }
        }
    }
}

/* A float has seven digits. A model a thousand times further from the origin than it is wide keeps four of them, and
 * the cube of a very small or large scale, which inverting a world matrix needs, does not fit in one at all. */
static void bring_within_reach(Loading *loading, Placement *placements)
{
    double low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    measure(placements, low, high);
    double size = 0, distance = 0;
    for (int axis = 0; axis < 3; axis++) {
        size = fmax(size, high[axis] - low[axis]);
        distance = fmax(distance, fabs(low[axis] + high[axis]) / 2);
    }
    if (size == 0 || (size >= 1e-4 && size <= 1e6 && distance <= 1e3 * size))
        return;

    Affine fit = {0};
    for (int axis = 0; axis < 3; axis++) {
        fit.m[axis][axis] = 2 / size;
        fit.m[axis][3] = -(low[axis] + high[axis]) / size;
    }
    for (size_t i = 0; i < arrlenu(placements); i++)
        placements[i].points = affine_compose(&fit, &placements[i].points);
    loading_warn(
        loading,
        "%s is %.3g across and %.3g from the origin, which floats cannot draw well; it is shown centred and 2 across",
        filename_without_folder(loading->filename), size, distance);
}

bool placement_gather(Loading *loading, const struct aiScene *scene, Placement **placements)
{
    if (!scene->mRootNode)
        return true;
    Affine to_world = file_to_direct3d(scene, &loading->model->source);
    /* An FBX file gives its root no transform. Later versions of assimp put their own change of axes there. */
    if (loading->format->prepare != prepare_fbx) {
        const Affine root = affine_from_assimp(&scene->mRootNode->mTransformation);
        to_world = affine_compose(&to_world, &root);
    }
    PlacedNode *nodes = place_nodes(scene, to_world);
    place_meshes(scene, nodes, !loading->options.as_stored, placements);
    arrfree(nodes);
    if (!check_size(loading, *placements))
        return false;
    if (!loading->options.as_stored)
        bring_within_reach(loading, *placements);
    return true;
}
