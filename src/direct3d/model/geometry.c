/* geometry.c: the placed meshes as one list of distinct vertices and one of triangles, in order of material, and in
 * Direct3D's conventions. */
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/loading.h"
#include "model/weld.h"

#define UNSEEN UINT32_MAX

typedef struct Gathering {
    Loading *loading;
    Model *model;
    bool welds;
    Welder welder;                     /* holds the vertices until the end, if they are welded */
    uint32_t *numbers;                 /* ours, for each vertex of the contents that the present placement has used */
    size_t unusable, points_and_lines; /* left out */
} Gathering;

/* All that happens to a placed mesh's vertices. */
typedef struct Change {
    Affine points, normals;
    bool mirrors;
    const float *tint;          /* NULL, or what multiplies their colours */
    const FileTexture *mapping; /* NULL, or what transforms their texture coordinates */
} Change;

/* False if floats cannot hold it. */
static bool change_position(const Change *change, const float in[3], float out[3])
{
    double position[3];
    affine_apply(&change->points, in, position);
    for (int axis = 0; axis < 3; axis++)
        out[axis] = (float)position[axis] + 0.0f; /* -0 becomes 0, so that the two weld */
    return isfinite(out[0]) && isfinite(out[1]) && isfinite(out[2]);
}

/* One that is zero or not a number is left zero, which means missing. */
static void change_normal(const Change *change, const float in[3], float out[3])
{
    double n[3];
    affine_apply(&change->normals, in, n);
    const double squared = n[0] * n[0] + n[1] * n[1] + n[2] * n[2];
    const double scale = fabs(squared - 1) < 1e-6 ? 1 : 1 / sqrt(squared); /* most are unit already */
    for (int axis = 0; axis < 3 && isnormal(scale); axis++)
        out[axis] = (float)(n[axis] * scale) + 0.0f;
}

static bool change_vertex(const Change *change, const ModelVertex *in, ModelVertex *out)
{
    *out = (ModelVertex){.color = in->color};
    change_normal(change, in->normal, out->normal);
    if (change->tint) {
        const Color own = color_unpack(in->color);
        const float *tint = change->tint;
        out->color = color_pack((Color){own.r * tint[0], own.g * tint[1], own.b * tint[2], own.a * tint[3]});
    }
    for (int axis = 0; axis < 2; axis++) {
        const float *row = change->mapping ? change->mapping->matrix[axis] : NULL;
        const float mapped = row ? row[0] * in->uv[0] + row[1] * in->uv[1] + row[2] : in->uv[axis];
        out->uv[axis] = isfinite(mapped) ? mapped : 0;
    }
    return change_position(change, in->position, out->position);
}

/* Our number for one of the contents' vertices. An unusable one stays UNSEEN. */
static uint32_t add_vertex(Gathering *gathering, const Change *change, uint32_t index)
{
    Model *model = gathering->model;
    const bool welds = gathering->welds;
    ModelVertex apart, *vertex = welds ? &apart : &model->vertices[model->vertex_count];
    if (!change_vertex(change, &gathering->loading->contents.vertices[index], vertex))
        return UNSEEN;
    return welds ? welder_add(&gathering->welder, vertex) : model->vertex_count++;
}

/* The contents' front faces are counter-clockwise, which in numbers means that (b - a) x (c - a) points outwards. The
 * same is true of Direct3D's clockwise ones, so two corners change places exactly when the placement mirrors. */
static bool add_triangle(Gathering *gathering, const Change *change, const uint32_t corners[3])
{
    uint32_t *triangle = gathering->model->indices + 3 * (size_t)gathering->model->triangle_count;
    for (int i = 0; i < 3; i++) {
        const uint32_t corner = corners[change->mirrors ? 2 - i : i];
        if (gathering->numbers[corner] == UNSEEN)
            gathering->numbers[corner] = add_vertex(gathering, change, corner);
        triangle[i] = gathering->numbers[corner];
        if (triangle[i] == UNSEEN)
            return false;
    }
    gathering->model->triangle_count++;
    return true;
}

static bool add_line_or_point(Gathering *gathering, const Change *change, const uint32_t *corners, uint32_t count)
{
    ModelVertex ends[2];
    for (uint32_t i = 0; i < count; i++)
        if (!change_vertex(change, &gathering->loading->contents.vertices[corners[i]], &ends[i]))
            return false;
    memcpy(arraddnptr(gathering->model->loose_vertices, count), ends, count * sizeof *ends);
    gathering->model->loose_vertex_count += count;
    return true;
}

static Change find_change(const Loading *loading, const Placement *placement, const ModelMaterial *shown)
{
    const FileMesh *mesh = &loading->contents.meshes[placement->mesh];
    const FileMaterial *material = &loading->contents.materials[mesh->material];
    Change change = {.points = affine_compose(&loading->contents.to_direct3d, &placement->to_world)};
    change.normals = affine_for_normals(&change.points);
    change.mirrors = affine_determinant(&change.points) < 0;
    if (shown->in_vertices && !(mesh->has_colors && material->yields_to_vertices))
        change.tint = shown->diffuse;
    if (!loading->options.as_stored && contents_mapping(material)->name)
        change.mapping = contents_mapping(material);
    return change;
}

static void add_placement(Gathering *gathering, const Placement *placement, ModelSubset *subset)
{
    const Change change = find_change(gathering->loading, placement, &subset->material);
    const uint32_t *corners = gathering->loading->contents.meshes[placement->mesh].corners[subset->shape];
    const uint32_t each = model_shape_corners(subset->shape);
    const size_t count = arrlenu(corners);
    for (size_t i = 0; i < count; i++)
        gathering->numbers[corners[i]] = UNSEEN;
    for (size_t i = 0; i < count; i += each) {
        if (each == 3 ? add_triangle(gathering, &change, corners + i)
                      : add_line_or_point(gathering, &change, corners + i, each))
            subset->count++;
        else
            gathering->unusable++;
    }
}

/* A placement, under the material of its mesh. */
typedef struct Use {
    uint32_t material, placement;
} Use;

static int by_material_then_order(const void *a, const void *b)
{
    const Use *left = a, *right = b;
    if (left->material != right->material)
        return left->material < right->material ? -1 : 1;
    return (left->placement > right->placement) - (left->placement < right->placement);
}

/* Lines and points have no face to take a normal from, so without the file's they are not lit. */
static ModelMaterial choose_material(Gathering *gathering, ModelShape shape, const Use *uses, size_t count)
{
    const Contents *contents = &gathering->loading->contents;
    ModelMaterial material = contents->materials[uses->material].shown;
    Model *model = gathering->model;
    for (size_t i = 0; i < count; i++) {
        const FileMesh *mesh = &contents->meshes[contents->placements[uses[i].placement].mesh];
        material.unlit |= shape != MODEL_TRIANGLES && !mesh->has_normals;
        material.in_vertices |= !gathering->loading->options.as_stored && (mesh->has_colors || material.unlit);
        if (shape == MODEL_TRIANGLES) {
            model->has_normals |= mesh->has_normals;
            model->has_colors |= mesh->has_colors || material.in_vertices;
            model->has_uvs |= mesh->has_uvs;
        }
    }
    return material;
}

static void add_subset(Gathering *gathering, ModelShape shape, const Use *uses, size_t count)
{
    Model *model = gathering->model;
    const Contents *contents = &gathering->loading->contents;
    ModelSubset subset = {.shape = shape,
                          .first_corner =
                              shape == MODEL_TRIANGLES ? 3 * model->triangle_count : model->loose_vertex_count,
                          .material = choose_material(gathering, shape, uses, count)};
    for (size_t i = 0; i < count; i++)
        add_placement(gathering, &contents->placements[uses[i].placement], &subset);
    if (subset.count == 0)
        return;
    const char *texture_name = contents->materials[uses->material].textures[ROLE_COLOR].name;
    subset.material.texture_name = texture_name ? memory_copy_string(texture_name) : NULL;
    arrput(model->subsets, subset);
    model->subset_count++;
}

static void add_subsets(Gathering *gathering, ModelShape shape)
{
    const Contents *contents = &gathering->loading->contents;
    Use *uses = memory_allocate(arrlenu(contents->placements), sizeof *uses);
    size_t count = 0;
    for (uint32_t i = 0; i < arrlenu(contents->placements); i++) {
        const FileMesh *mesh = &contents->meshes[contents->placements[i].mesh];
        if (arrlenu(mesh->corners[shape]) > 0)
            uses[count++] = (Use){mesh->material, i};
    }
    qsort(uses, count, sizeof *uses, by_material_then_order);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && uses[end].material == uses[first].material)
            end++;
        add_subset(gathering, shape, uses + first, end - first);
    }
    free(uses);
}

/* Makes room for the triangles, and for their vertices unless the welder holds those. */
static bool make_room(Gathering *gathering)
{
    const Contents *contents = &gathering->loading->contents;
    uint64_t triangles = 0, vertices = 0;
    for (size_t i = 0; i < arrlenu(contents->placements); i++) {
        const FileMesh *mesh = &contents->meshes[contents->placements[i].mesh];
        triangles += arrlenu(mesh->corners[MODEL_TRIANGLES]) / 3;
        vertices += LESSER(arrlenu(mesh->corners[MODEL_TRIANGLES]), arrlenu(contents->vertices));
        gathering->points_and_lines += arrlenu(mesh->corners[MODEL_LINES]) / 2 + arrlenu(mesh->corners[MODEL_POINTS]);
        if (!loading_check_size(gathering->loading, triangles + gathering->points_and_lines, vertices))
            return false;
    }
    Model *model = gathering->model;
    model->indices = calloc((size_t)triangles + 1, 3 * sizeof(uint32_t));
    model->vertices = calloc(gathering->welds ? 1 : (size_t)vertices + 1, sizeof(ModelVertex));
    return (model->indices && model->vertices) || loading_refuse_memory(gathering->loading);
}

static void widen_bounds(ModelBounds *bounds, const ModelVertex *vertices, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            bounds->min[axis] = LESSER(bounds->min[axis], vertices[i].position[axis]);
            bounds->max[axis] = GREATER(bounds->max[axis], vertices[i].position[axis]);
        }
    }
}

static bool report(const Gathering *gathering)
{
    Loading *loading = gathering->loading;
    const Model *model = loading->model;
    const char *name = filename_without_folder(loading->filename);
    const float *min = model->bounds.min, *max = model->bounds.max;
    const bool as_stored = loading->options.as_stored;
    if (model->subset_count == 0 && gathering->unusable > 0)
        return loading_refuse(
            loading, "model-not-finite",
            "has a corner that is not a finite number in every face; mend the model and export it again");
    if (model->subset_count == 0)
        return loading_refuse(loading, "model-without-faces", "has %s; export it again with its faces",
                              gathering->points_and_lines ? "only points or lines, and a mesh needs triangles"
                                                          : "nothing to draw, or is cut off");
    if (!as_stored && min[0] == max[0] && min[1] == max[1] && min[2] == max[2])
        return loading_refuse(
            loading, "model-at-one-point",
            "has every vertex at one point; export it again with more digits or nearer to the origin");
    if (gathering->unusable > 0)
        loading_warn(loading, "%s has faces with a corner that is not a finite number; %zu left out", name,
                     gathering->unusable);
    if (as_stored && gathering->points_and_lines > 0)
        loading_warn(loading, "%s has points or lines, and a mesh holds only faces; %zu left out", name,
                     gathering->points_and_lines);
    return true;
}

bool geometry_gather(Loading *loading)
{
    Model *model = loading->model;
    Gathering gathering = {.loading = loading, .model = model, .welder = {.key_size = sizeof(ModelVertex)}};
    const bool is_one_welded_mesh = loading->contents.welded && arrlenu(loading->contents.placements) == 1;
    gathering.welds = loading->format->welds && (loading->options.as_stored || !is_one_welded_mesh);
    if (!make_room(&gathering))
        return false;
    if (!loading->options.as_stored)
        reach_bring_within(loading);

    gathering.numbers = memory_allocate(arrlenu(loading->contents.vertices), sizeof(uint32_t));
    const ModelShape last = loading->options.as_stored ? MODEL_TRIANGLES : MODEL_POINTS;
    for (ModelShape shape = MODEL_TRIANGLES; shape <= last; shape++)
        add_subsets(&gathering, shape);
    free(gathering.numbers);
    if (gathering.welds) {
        free(model->vertices);
        model->vertices = gathering.welder.keys;
        model->vertex_count = gathering.welder.count;
        gathering.welder.keys = NULL;
    }
    welder_free(&gathering.welder);

    model->bounds = (ModelBounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    widen_bounds(&model->bounds, model->vertices, model->vertex_count);
    widen_bounds(&model->bounds, model->loose_vertices, model->loose_vertex_count);
    return report(&gathering);
}
