/* nodes.c: a glTF scene is a tree of nodes. Each has a transform, and may show a mesh or be a bone. */
#include <string.h>

#include "base/array.h"
#include "model/gltf/gltf.h"

/* The FileMeshes that one of the file's meshes has become. */
typedef struct MeshRange {
    uint32_t first, end;
    bool read;
} MeshRange;

static Affine from_columns(const float m[16])
{
    return (Affine){{{m[0], m[4], m[8], m[12]}, {m[1], m[5], m[9], m[13]}, {m[2], m[6], m[10], m[14]}}};
}

static Affine node_to_parent(const cgltf_node *node)
{
    float matrix[16];
    cgltf_node_transform_local(node, matrix);
    return from_columns(matrix);
}

/* Fills in where each node of a tree stands, and appends them to `order`, parents first, if that is not NULL. */
static void walk_tree(const cgltf_data *data, const cgltf_node *root, Affine *to_world, const cgltf_node ***order)
{
    const cgltf_node **waiting = NULL;
    arrput(waiting, root);
    while (arrlenu(waiting) > 0) {
        const cgltf_node *node = arrpop(waiting);
        const Affine to_parent = node_to_parent(node);
        const Affine *parent = node->parent ? &to_world[cgltf_node_index(data, node->parent)] : &affine_identity;
        to_world[cgltf_node_index(data, node)] = affine_compose(parent, &to_parent);
        if (order)
            arrput(*order, node);
        for (size_t i = node->children_count; i-- > 0;)
            arrput(waiting, node->children[i]);
    }
    arrfree(waiting);
}

/* An array of base/array.h: the nodes of the scene, or all of them if the file has none. Bones may be outside it. */
static const cgltf_node **find_shown(Gltf *gltf, Affine *to_world)
{
    const cgltf_data *data = gltf->data;
    const cgltf_scene *scene = data->scene ? data->scene : data->scenes_count > 0 ? data->scenes : NULL;
    if (data->scenes_count > 1)
        loading_leave_out(gltf->loading, "other scenes");
    bool *in_scene = memory_allocate(data->nodes_count, sizeof *in_scene);
    for (size_t i = 0; scene && i < scene->nodes_count; i++)
        in_scene[cgltf_node_index(data, scene->nodes[i])] = true;

    const cgltf_node **shown = NULL;
    for (size_t i = 0; i < data->nodes_count; i++)
        if (!data->nodes[i].parent)
            walk_tree(data, &data->nodes[i], to_world, !scene || in_scene[i] ? &shown : NULL);
    free(in_scene);
    return shown;
}

/* Fills in `to` if there is such an element. */
static void copy_element(const Floats *floats, size_t element, float *to, size_t count)
{
    if (element < floats->count)
        memcpy(to, floats->values + element * floats->components, count * sizeof *to);
}

/* An array of base/array.h: for each joint, where its node stands, after its inverse bind matrix. */
static Affine *find_bones(Gltf *gltf, const cgltf_skin *skin, const Affine *to_world)
{
    const Floats binds = gltf_unpack(gltf, skin->inverse_bind_matrices, 16);
    Affine *bones = NULL;
    for (size_t i = 0; i < skin->joints_count; i++) {
        float matrix[16] = {[0] = 1, [5] = 1, [10] = 1};
        copy_element(&binds, i, matrix, 16);
        const Affine to_bone = from_columns(matrix);
        arrput(bones, affine_compose(&to_world[cgltf_node_index(gltf->data, skin->joints[i])], &to_bone));
    }
    free(binds.values);
    return bones;
}

/* EXT_mesh_gpu_instancing gives a node many transforms for its mesh. Without it, there is one, which does nothing. */
static void place_instances(Gltf *gltf, const cgltf_mesh_gpu_instancing *instancing, MeshRange meshes,
                            const Affine *to_world)
{
    const cgltf_attribute *attributes = instancing->attributes;
    const Floats moves = gltf_unpack(gltf, gltf_find(attributes, instancing->attributes_count, "TRANSLATION"), 3);
    const Floats turns = gltf_unpack(gltf, gltf_find(attributes, instancing->attributes_count, "ROTATION"), 4);
    const Floats scales = gltf_unpack(gltf, gltf_find(attributes, instancing->attributes_count, "SCALE"), 3);
    const size_t count = GREATER(GREATER(moves.count, turns.count), GREATER(scales.count, 1u));
    for (size_t i = 0; i < count && !gltf->loading->failed; i++) {
        cgltf_node instance = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
        copy_element(&moves, i, instance.translation, 3);
        copy_element(&turns, i, instance.rotation, 4);
        copy_element(&scales, i, instance.scale, 3);
        const Affine to_node = node_to_parent(&instance), placed = affine_compose(to_world, &to_node);
        for (uint32_t mesh = meshes.first; mesh < meshes.end; mesh++)
            loading_place(gltf->loading, mesh, &placed);
    }
    free(moves.values);
    free(turns.values);
    free(scales.values);
}

/* Nodes share a mesh unless they pose it. One with bones stands where they put it, whatever its own node says. */
static void place_mesh(Gltf *gltf, const cgltf_node *node, const Affine *to_world, MeshRange *shared)
{
    const bool posed = !gltf->loading->options.as_stored;
    Affine *bones = posed && node->skin ? find_bones(gltf, node->skin, to_world) : NULL;
    const float *weights = node->weights ? node->weights : node->mesh->weights;
    const GltfPose pose = {posed ? weights : NULL, bones, to_world[cgltf_node_index(gltf->data, node)]};

    MeshRange own = {0}, *range = node->weights || bones ? &own : &shared[cgltf_mesh_index(gltf->data, node->mesh)];
    if (!range->read) {
        const uint32_t first = (uint32_t)arrlenu(gltf->loading->contents.meshes);
        gltf_read_mesh(gltf, node->mesh, &pose);
        *range = (MeshRange){first, (uint32_t)arrlenu(gltf->loading->contents.meshes), true};
    }
    place_instances(gltf, &node->mesh_gpu_instancing, *range, bones ? &affine_identity : &pose.to_world);
    arrfree(bones);
}

void gltf_place_nodes(Gltf *gltf)
{
    Affine *to_world = memory_allocate(gltf->data->nodes_count, sizeof *to_world);
    MeshRange *shared = memory_allocate(gltf->data->meshes_count, sizeof *shared);
    const cgltf_node **shown = find_shown(gltf, to_world);
    for (size_t i = 0; i < arrlenu(shown); i++)
        if (shown[i]->mesh)
            place_mesh(gltf, shown[i], to_world, shared);
    arrfree(shown);
    free(shared);
    free(to_world);
}
