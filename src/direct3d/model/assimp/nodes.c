/* nodes.c: where each mesh of an assimp scene stands, and the pose that its bones give it. */
#include <string.h>

#include "base/array.h"
#include "model/assimp/fbx_bones.h"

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

/* An stb_ds map from a node's name to where it stands in the world. */
typedef struct Skeleton {
    const char *key;
    Affine value;
} Skeleton;

static bool is_fbx(const Loading *loading)
{
    return loading->format->read == fbx_read;
}

/* One for each vertex, for the caller to free; NULL if the mesh has no bones, or the skeleton lacks one of them. */
static SkinPull *find_pulls(Loading *loading, const struct aiMesh *mesh, const PlacedNode *placed, Skeleton **skeleton)
{
    if (mesh->mNumBones == 0 || loading->options.as_stored)
        return NULL;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        if (shgeti(*skeleton, mesh->mBones[i]->mName.data) < 0) {
            loading_leave_out(loading, "pose (a bone is missing)");
            return NULL;
        }
    }
    SkinPull *pulls = memory_allocate(mesh->mNumVertices, sizeof *pulls);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        const Affine offset = affine_from_assimp(&bone->mOffsetMatrix);
        const Affine to_bone = is_fbx(loading) ? fbx_mesh_to_bone(&offset, placed->node, &placed->to_world) : offset;
        const Affine bone_to_world = shget(*skeleton, bone->mName.data);
        const Affine through_bone = affine_compose(&bone_to_world, &to_bone);
        for (unsigned k = 0; k < bone->mNumWeights; k++)
            if (bone->mWeights[k].mVertexId < mesh->mNumVertices)
                skin_add_pull(&pulls[bone->mWeights[k].mVertexId], &through_bone, bone->mWeights[k].mWeight);
    }
    return pulls;
}

/* What has become of one of assimp's meshes. */
typedef struct Converted {
    bool done, posed;
    uint32_t mesh;
} Converted;

/* A mesh with bones stands where they put it, whatever its own node says. */
static void place_mesh(Loading *loading, const struct aiMesh *mesh, const PlacedNode *placed, Skeleton **skeleton,
                       Converted *converted)
{
    if (converted->posed)
        return;
    if (!converted->done) {
        SkinPull *pulls = find_pulls(loading, mesh, placed, skeleton);
        *converted = (Converted){true, pulls != NULL, import_mesh(loading, mesh, pulls, &placed->to_world)};
        free(pulls);
    }
    loading_place(loading, converted->mesh, converted->posed ? &affine_identity : &placed->to_world);
}

void import_nodes(Loading *loading, const struct aiScene *scene)
{
    loading->contents.to_direct3d = file_to_direct3d(scene, &loading->model->source);
    /* An FBX file gives its root no transform. Later versions of assimp put their own change of axes there. */
    PlacedNode *nodes =
        place_nodes(scene, is_fbx(loading) ? affine_identity : affine_from_assimp(&scene->mRootNode->mTransformation));
    Skeleton *skeleton = NULL;
    for (size_t i = 0; i < arrlenu(nodes); i++)
        shput(skeleton, nodes[i].node->mName.data, nodes[i].to_world);

    Converted *converted = memory_allocate(scene->mNumMeshes, sizeof *converted);
    for (size_t i = 0; i < arrlenu(nodes) && !loading->failed; i++) {
        for (unsigned k = 0; k < nodes[i].node->mNumMeshes; k++) {
            const unsigned number = nodes[i].node->mMeshes[k];
            if (number < scene->mNumMeshes)
                place_mesh(loading, scene->mMeshes[number], &nodes[i], &skeleton, &converted[number]);
        }
    }
    if (scene->mNumAnimations > 0)
        loading_leave_out(loading, "animations");
    free(converted);
    shfree(skeleton);
    arrfree(nodes);
}
