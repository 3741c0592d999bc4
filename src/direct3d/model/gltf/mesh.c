/* mesh.c: a glTF mesh is a list of primitives, each much like one OpenGL draw call. */
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "model/gltf/gltf.h"
#include "model/skin.h"

/* The vertices that were read for a primitive. The next often has the same, with other indices. */
typedef struct Vertices {
    const cgltf_primitive *primitive;
    unsigned uv_set;
    uint32_t first, count;
    FileMesh has;
} Vertices;

Floats gltf_unpack(Gltf *gltf, const cgltf_accessor *accessor, size_t components)
{
    if (!accessor || gltf->loading->failed)
        return (Floats){0};
    Floats floats = {.count = accessor->count, .components = cgltf_num_components(accessor->type)};
    const size_t total = floats.count * floats.components;
    floats.values = calloc(total + 1, sizeof(float));
    if (!floats.values)
        loading_refuse_memory(gltf->loading);
    else if (floats.components < components || cgltf_accessor_unpack_floats(accessor, floats.values, total) != total)
        loading_refuse_malformed(gltf->loading, "an accessor has no data, or a type that does not suit its use");
    else
        return floats;
    free(floats.values);
    return (Floats){0};
}

const cgltf_accessor *gltf_find(const cgltf_attribute *attributes, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (attributes[i].name && strcmp(attributes[i].name, name) == 0)
            return attributes[i].data;
    return NULL;
}

static const cgltf_accessor *find_in_set(const cgltf_morph_target *shape, const char *kind, unsigned set)
{
    char name[32];
    snprintf(name, sizeof name, "%s_%u", kind, set);
    return gltf_find(shape->attributes, shape->attributes_count, name);
}

/* Adds the accessor, times a weight, to the floats at `offset` in each vertex. False if there is none. */
static bool add_weighted(Gltf *gltf, const cgltf_accessor *accessor, float weight, const Vertices *vertices,
                         size_t offset, size_t components)
{
    const Floats floats = gltf_unpack(gltf, accessor, components);
    for (size_t i = 0; i < floats.count; i++) {
        float *sum = (float *)((char *)&gltf->loading->contents.vertices[vertices->first + i] + offset);
        for (size_t k = 0; k < components; k++)
            sum[k] += weight * floats.values[i * floats.components + k];
    }
    free(floats.values);
    return floats.count > 0;
}

/* The primitive itself has a weight of 1, and each morph target adds its differences. */
static void add_shape(Gltf *gltf, const cgltf_morph_target *shape, float weight, Vertices *vertices)
{
    const cgltf_accessor *positions = gltf_find(shape->attributes, shape->attributes_count, "POSITION");
    const cgltf_accessor *normals = gltf_find(shape->attributes, shape->attributes_count, "NORMAL");
    const cgltf_accessor *uvs = find_in_set(shape, "TEXCOORD", vertices->uv_set);
    add_weighted(gltf, positions, weight, vertices, offsetof(ModelVertex, position), 3);
    vertices->has.has_normals |= add_weighted(gltf, normals, weight, vertices, offsetof(ModelVertex, normal), 3);
    vertices->has.has_uvs |= add_weighted(gltf, uvs, weight, vertices, offsetof(ModelVertex, uv), 2);
}

static void start_with_colors(Gltf *gltf, const cgltf_morph_target *shape, Vertices *vertices)
{
    const Floats colors = gltf_unpack(gltf, find_in_set(shape, "COLOR", 0), 3);
    vertices->has.has_colors = colors.values != NULL;
    ModelVertex *vertex = arraddnptr(gltf->loading->contents.vertices, vertices->count);
    for (size_t i = 0; i < vertices->count; i++) {
        const float *c = colors.values ? colors.values + i * colors.components : NULL;
        vertex[i] = (ModelVertex){.color = c ? color_pack((Color){c[0], c[1], c[2], colors.components > 3 ? c[3] : 1})
                                             : CONTENTS_WHITE};
    }
    free(colors.values);
}

/* Each set gives a vertex four bones. False if there is no such set. */
static bool add_pulls(Gltf *gltf, const cgltf_morph_target *shape, unsigned set, const Affine *bones, SkinPull *pulls)
{
    const Floats joints = gltf_unpack(gltf, find_in_set(shape, "JOINTS", set), 4);
    const Floats weights = gltf_unpack(gltf, find_in_set(shape, "WEIGHTS", set), 4);
    const size_t count = 4 * LESSER(joints.count, weights.count);
    for (size_t i = 0; i < count; i++) {
        const float joint = joints.values[i], weight = weights.values[i];
        if (weight > 0 && joint >= 0 && joint < (float)arrlenu(bones))
            skin_add_pull(&pulls[i / 4], &bones[(size_t)joint], weight);
        else if (weight > 0)
            loading_refuse_malformed(gltf->loading, "a vertex names a joint that its skin lacks");
    }
    free(joints.values);
    free(weights.values);
    return count > 0;
}

static void apply_skin(Gltf *gltf, const cgltf_morph_target *shape, const GltfPose *pose, const Vertices *vertices)
{
    SkinPull *pulls = memory_allocate(vertices->count, sizeof *pulls);
    for (unsigned set = 0; add_pulls(gltf, shape, set, pose->bones, pulls);)
        set++;
    for (uint32_t i = 0; i < vertices->count; i++)
        skin_move(&pulls[i], &pose->to_world, &gltf->loading->contents.vertices[vertices->first + i]);
    free(pulls);
}

/* cgltf has checked that all attributes have one count. */
static Vertices read_vertices(Gltf *gltf, const cgltf_primitive *primitive, unsigned uv_set, const GltfPose *pose)
{
    const cgltf_morph_target shape = {primitive->attributes, primitive->attributes_count};
    const cgltf_accessor *positions = gltf_find(shape.attributes, shape.attributes_count, "POSITION");
    const uint32_t first = (uint32_t)arrlenu(gltf->loading->contents.vertices);
    if (!positions || !loading_check_size(gltf->loading, 0, (uint64_t)first + positions->count))
        return (Vertices){0};

    Vertices vertices = {.primitive = primitive, .uv_set = uv_set, .first = first, .count = (uint32_t)positions->count};
    start_with_colors(gltf, &shape, &vertices);
    add_shape(gltf, &shape, 1, &vertices);
    for (size_t i = 0; pose->weights && i < primitive->targets_count; i++)
        if (pose->weights[i] != 0)
            add_shape(gltf, &primitive->targets[i], pose->weights[i], &vertices);
    if (pose->bones)
        apply_skin(gltf, &shape, pose, &vertices);
    return vertices;
}

static bool can_share(const Vertices *vertices, const cgltf_primitive *primitive, unsigned uv_set)
{
    const cgltf_primitive *earlier = vertices->primitive;
    bool same = earlier && uv_set == vertices->uv_set && primitive->targets_count == 0 &&
                earlier->attributes_count == primitive->attributes_count;
    for (size_t i = 0; same && i < earlier->attributes_count; i++)
        same = earlier->attributes[i].data == primitive->attributes[i].data &&
               earlier->attributes[i].type == primitive->attributes[i].type &&
               earlier->attributes[i].index == primitive->attributes[i].index;
    return same;
}

/* For the caller to free. A primitive with none takes its vertices in order. */
static uint32_t *read_indices(Gltf *gltf, const cgltf_accessor *accessor, uint32_t count)
{
    uint32_t *indices = memory_allocate(count, sizeof *indices);
    if (accessor && cgltf_accessor_unpack_indices(accessor, indices, sizeof *indices, count) == count)
        return indices;
    const Floats sparse = gltf_unpack(gltf, accessor, 1);
    for (uint32_t i = 0; i < count; i++)
        indices[i] = sparse.values ? (uint32_t)LESSER(sparse.values[i], (float)INT32_MAX) : i;
    free(sparse.values);
    return indices;
}

static uint32_t count_shapes(cgltf_primitive_type mode, uint32_t indices)
{
    if (mode == cgltf_primitive_type_points || mode == cgltf_primitive_type_line_loop)
        return indices;
    if (mode == cgltf_primitive_type_lines || mode == cgltf_primitive_type_triangles)
        return indices / (mode == cgltf_primitive_type_lines ? 2 : 3);
    const uint32_t overlap = mode == cgltf_primitive_type_line_strip ? 1 : 2;
    return indices > overlap ? indices - overlap : 0;
}

/* Which of the primitive's indices is corner k of shape i. Every other triangle of a strip is turned round. */
static uint32_t place_of_corner(cgltf_primitive_type mode, uint32_t i, uint32_t k, uint32_t indices)
{
    switch (mode) {
    case cgltf_primitive_type_triangles:
        return 3 * i + k;
    case cgltf_primitive_type_lines:
        return 2 * i + k;
    case cgltf_primitive_type_triangle_strip:
        return i + (i % 2 && k < 2 ? 1 - k : k);
    case cgltf_primitive_type_triangle_fan:
        return k == 0 ? 0 : i + k;
    default:
        return i + k < indices ? i + k : 0;
    }
}

static void read_shapes(Gltf *gltf, const cgltf_primitive *primitive, const Vertices *vertices, FileMesh *mesh)
{
    const cgltf_primitive_type mode = primitive->type;
    const ModelShape shape = mode == cgltf_primitive_type_points     ? MODEL_POINTS
                             : mode < cgltf_primitive_type_triangles ? MODEL_LINES
                                                                     : MODEL_TRIANGLES;
    const uint32_t index_count = primitive->indices ? (uint32_t)primitive->indices->count : vertices->count;
    const uint32_t count = count_shapes(mode, index_count), each = model_shape_corners(shape);
    gltf->shape_count += count;
    if (count == 0 || !loading_check_size(gltf->loading, gltf->shape_count, 0))
        return;

    uint32_t *indices = read_indices(gltf, primitive->indices, index_count), highest = 0;
    const size_t corner_count = (size_t)count * each;
    uint32_t *corner = arraddnptr(mesh->corners[shape], corner_count);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t k = 0; k < each; k++) {
            const uint32_t index = indices[place_of_corner(mode, i, k, index_count)];
            highest = GREATER(highest, index);
            *corner++ = vertices->first + index;
        }
    }
    if (highest >= vertices->count)
        loading_refuse_malformed(gltf->loading, "an index is past the last vertex");
    free(indices);
}

void gltf_read_mesh(Gltf *gltf, const cgltf_mesh *mesh, const GltfPose *pose)
{
    Contents *contents = &gltf->loading->contents;
    Vertices vertices = {0};
    for (size_t i = 0; i < mesh->primitives_count && loading_advance(gltf->loading, LOADING_READ / 2); i++) {
        const cgltf_primitive *primitive = &mesh->primitives[i];
        const size_t material =
            primitive->material ? cgltf_material_index(gltf->data, primitive->material) : gltf->data->materials_count;
        const unsigned uv_set = contents_mapping(&contents->materials[material])->uv_set;
        if (!can_share(&vertices, primitive, uv_set))
            vertices = read_vertices(gltf, primitive, uv_set, pose);

        FileMesh read = vertices.has;
        read.material = (uint32_t)material;
        if (vertices.count > 0)
            read_shapes(gltf, primitive, &vertices, &read);
        arrput(contents->meshes, read);
    }
}
