/* geometry.c: a scene's meshes as one list of distinct vertices and one of triangles, in order of material. */
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/placement.h"
#include "model/weld.h"

#define UNSEEN UINT32_MAX

typedef struct Gathering {
    Model *model;
    bool welds;
    Welder welder;                       /* holds the vertices until the end, if they are welded */
    uint32_t points_and_lines, unusable; /* faces left out */
} Gathering;

/* False if floats cannot hold it. */
static bool convert_position(const Placement *placement, unsigned index, float out[3])
{
    double position[3];
    affine_apply(&placement->points, placement->mesh->mVertices[index], position);
    for (int axis = 0; axis < 3; axis++)
        out[axis] = (float)position[axis] + 0.0f; /* -0 becomes 0, so that the two weld */
    return isfinite(out[0]) && isfinite(out[1]) && isfinite(out[2]);
}

/* One that is zero or not a number is left zero, which means missing. */
static void convert_normal(const Placement *placement, unsigned index, float out[3])
{
    double n[3];
    affine_apply(&placement->normals, placement->mesh->mNormals[index], n);
    const double squared = n[0] * n[0] + n[1] * n[1] + n[2] * n[2];
    const double scale = fabs(squared - 1) < 1e-6 ? 1 : 1 / sqrt(squared); /* most are unit already */
    for (int axis = 0; axis < 3 && isnormal(scale); axis++)
        out[axis] = (float)(n[axis] * scale) + 0.0f;
}

static bool convert_vertex(const Placement *placement, unsigned index, const struct aiVector3D *uvs, ModelVertex *out)
{
    const struct aiMesh *mesh = placement->mesh;
    *out = (ModelVertex){.color = 0xFFFFFFFF};
    if (mesh->mNormals)
        convert_normal(placement, index, out->normal);
    if (mesh->mColors[0]) {
        const struct aiColor4D color = mesh->mColors[0][index];
        out->color = color_pack((Color){color.r, color.g, color.b, color.a});
    }
    if (uvs && isfinite(uvs[index].x + uvs[index].y)) {
        out->uv[0] = uvs[index].x;
        out->uv[1] = 1 - uvs[index].y; /* assimp's v runs up the picture */
    }
    return convert_position(placement, index, out->position);
}

/* Our number for one of the mesh's vertices. An unusable one stays UNSEEN. */
static uint32_t add_vertex(Gathering *gathering, const Placement *placement, unsigned index,
                           const struct aiVector3D *uvs)
{
    Model *model = gathering->model;
    ModelVertex apart, *vertex = gathering->welds ? &apart : &model->vertices[model->vertex_count];
    if (!convert_vertex(placement, index, uvs, vertex))
        return UNSEEN;
    return gathering->welds ? welder_add(&gathering->welder, vertex) : model->vertex_count++;
}

/* assimp's front faces are counter-clockwise, which in numbers means that (b - a) x (c - a) points outwards. The same
 * is true of Direct3D's clockwise ones, so two corners change places exactly when the placement mirrors. */
static bool add_triangle(Gathering *gathering, const Placement *placement, const unsigned corners[3],
                         const struct aiVector3D *uvs, uint32_t *numbers)
{
    uint32_t *triangle = gathering->model->indices + 3 * (size_t)gathering->model->triangle_count;
    for (int i = 0; i < 3; i++) {
        const unsigned corner = corners[placement->mirrors ? 2 - i : i];
        if (corner >= placement->mesh->mNumVertices)
            return false;
        if (numbers[corner] == UNSEEN)
            numbers[corner] = add_vertex(gathering, placement, corner, uvs);
        triangle[i] = numbers[corner];
        if (triangle[i] == UNSEEN)
            return false;
    }
    gathering->model->triangle_count++;
    return true;
}

static void add_mesh(Gathering *gathering, const Placement *placement, unsigned uv_set)
{
    const struct aiMesh *mesh = placement->mesh;
    const struct aiVector3D *uvs =
        mesh->mTextureCoords[uv_set] ? mesh->mTextureCoords[uv_set] : mesh->mTextureCoords[0];
    Model *model = gathering->model;
    model->has_normals |= mesh->mNormals != NULL;
    model->has_colors |= mesh->mColors[0] != NULL;
    model->has_uvs |= uvs != NULL;

    uint32_t *numbers =
        memory_allocate(mesh->mNumVertices, sizeof *numbers); /* ours, for each of the mesh's vertices */
    memset(numbers, 0xFF, mesh->mNumVertices * sizeof *numbers);
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        if (mesh->mFaces[i].mNumIndices != 3)
            gathering->points_and_lines++;
        else if (!add_triangle(gathering, placement, mesh->mFaces[i].mIndices, uvs, numbers))
            gathering->unusable++;
    }
    free(numbers);
}

static int by_material_then_order(const void *a, const void *b)
{
    const Placement *left = *(const Placement *const *)a, *right = *(const Placement *const *)b;
    if (left->mesh->mMaterialIndex != right->mesh->mMaterialIndex)
        return left->mesh->mMaterialIndex < right->mesh->mMaterialIndex ? -1 : 1;
    return (left > right) - (left < right);
}

static void add_subsets(Loading *loading, const struct aiScene *scene, const Placement *placements,
                        Gathering *gathering)
{
    Model *model = loading->model;
    const size_t count = arrlenu(placements);
    const Placement **sorted = memory_allocate(count, sizeof *sorted);
    size_t most_triangles = 0, most_vertices = 0;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &placements[i];
        most_triangles += placements[i].mesh->mNumFaces;
        most_vertices += placements[i].mesh->mNumVertices;
    }
    qsort(sorted, count, sizeof *sorted, by_material_then_order);
    model->indices = memory_allocate(most_triangles, 3 * sizeof(uint32_t));
    if (!gathering->welds)
        model->vertices = memory_allocate(most_vertices, sizeof(ModelVertex));

    for (size_t i = 0; i < count;) {
        const unsigned number = sorted[i]->mesh->mMaterialIndex;
        const struct aiMaterial *material = scene->mMaterials[number < scene->mNumMaterials ? number : 0];
        const uint32_t first = model->triangle_count;
        for (; i < count && sorted[i]->mesh->mMaterialIndex == number; i++)
            add_mesh(gathering, sorted[i], material_uv_set(material));
        if (model->triangle_count > first)
            arrput(model->subsets,
                   ((ModelSubset){first, model->triangle_count - first, material_convert(loading, material)}));
    }
    model->subset_count = (uint32_t)arrlenu(model->subsets);
    free(sorted);
}

static ModelBounds find_bounds(const Model *model)
{
    Vec3 low = {INFINITY, INFINITY, INFINITY}, high = {-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        const float *p = model->vertices[i].position;
        low = (Vec3){LESSER(low.x, p[0]), LESSER(low.y, p[1]), LESSER(low.z, p[2])};
        high = (Vec3){GREATER(high.x, p[0]), GREATER(high.y, p[1]), GREATER(high.z, p[2])};
    }
    const Vec3 centre = vec3_add(vec3_scale(low, 0.5f), vec3_scale(high, 0.5f));
    float radius_squared = 0;
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        const float *p = model->vertices[i].position;
        const Vec3 offset = vec3_sub((Vec3){p[0], p[1], p[2]}, centre);
        radius_squared = GREATER(radius_squared, vec3_dot(offset, offset));
    }
    return (ModelBounds){
        {low.x, low.y, low.z}, {high.x, high.y, high.z}, {centre.x, centre.y, centre.z}, sqrtf(radius_squared)};
}

static bool report(Loading *loading, const Gathering *gathering)
{
    const Model *model = loading->model;
    if (model->triangle_count == 0 && gathering->unusable > 0)
        return problem_set(
            loading->problem,
            "every triangle of %s has a corner that is not a finite number; mend the model and export it again",
            loading->filename);
    if (model->triangle_count == 0)
        return problem_set(
            loading->problem,
            "%s has no triangles: it holds only points or lines, or is cut off; export it again with its faces",
            loading->filename);
    if (model->bounds.radius == 0 && !loading->options.as_stored)
        return problem_set(
            loading->problem,
            "every vertex of %s is at one point; export it again with more digits or nearer to the origin",
            loading->filename);
    if (gathering->unusable > 0)
        loading_warn(loading, "%s has triangles with a corner that is not a finite number; %u left out",
                     filename_without_folder(loading->filename), gathering->unusable);
    if (gathering->points_and_lines > 0)
        loading_warn(loading, "%s has points or lines, and only faces are drawn; %u left out",
                     filename_without_folder(loading->filename), gathering->points_and_lines);
    return true;
}

bool geometry_gather(Loading *loading, const struct aiScene *scene)
{
    Placement *placements = NULL;
    Gathering gathering = {.model = loading->model,
                           .welds = loading->format->repeats_vertices,
                           .welder = {.key_size = sizeof(ModelVertex)}};
    const bool placed = placement_gather(loading, scene, &placements);
    if (placed)
        add_subsets(loading, scene, placements, &gathering);
    arrfree(placements);

    if (gathering.welds) {
        loading->model->vertices = gathering.welder.keys;
        loading->model->vertex_count = gathering.welder.count;
        gathering.welder.keys = NULL;
    }
    welder_free(&gathering.welder);
    loading->model->bounds = find_bounds(loading->model);
    return placed && report(loading, &gathering) && loading_advance(loading, 0.9f);
}
