#include "classroom/model_keeper.h"

#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/file.h"
#include "base/vector.h"
#include "classroom/model_loader.h"
#include "d3dx/model_mesh.h"
#include "lessons/lesson_model.h"

/* What tells that a file has been written again. */
typedef struct FileStamp {
    int64_t size, time;
} FileStamp;

/* All zero is none. */
typedef struct KeptModel {
    char *filename;
    bool stale;
    FileStamp stamp;
    ModelMesh *mesh;
    char **warnings; /* these three are arrays of base/array.h */
    LessonSubset *subsets;
    LessonTriangle *blended;
    LessonModel for_lesson;
} KeptModel;

struct ModelKeeper {
    IDirect3DDevice9 *device;
    KeptModel kept;
    ModelLoader *loader;
    FileStamp loader_stamp;
    bool wanted; /* by the last to ask, who may instead have asked for no model */
};

ModelKeeper *model_keeper_create(IDirect3DDevice9 *device)
{
    ModelKeeper *keeper = memory_allocate(1, sizeof *keeper);
    keeper->device = device;
    return keeper;
}

static void unload(KeptModel *kept)
{
    for (size_t i = 0; i < arrlenu(kept->warnings); i++)
        free(kept->warnings[i]);
    arrfree(kept->warnings);
    arrfree(kept->subsets);
    arrfree(kept->blended);
    if (kept->for_lesson.blended_indices)
        IDirect3DIndexBuffer9_Release(kept->for_lesson.blended_indices);
    model_mesh_destroy(kept->mesh);
    free(kept->filename);
    *kept = (KeptModel){0};
}

void model_keeper_destroy(ModelKeeper *keeper)
{
    if (!keeper)
        return;
    model_loader_cancel(keeper->loader);
    unload(&keeper->kept);
    free(keeper);
}

static LessonSubset describe_subset(const ModelSubset *subset, const ModelMesh *mesh, DWORD number)
{
    static const D3DPRIMITIVETYPE types[] = {
        [MODEL_TRIANGLES] = D3DPT_TRIANGLELIST, [MODEL_LINES] = D3DPT_LINELIST, [MODEL_POINTS] = D3DPT_POINTLIST};
    static const D3DTEXTUREADDRESS addresses[] = {
        [MODEL_REPEAT] = D3DTADDRESS_WRAP, [MODEL_MIRROR] = D3DTADDRESS_MIRROR, [MODEL_CLAMP] = D3DTADDRESS_CLAMP};
    const ModelMaterial *material = &subset->material;
    const DWORD cutoff = (DWORD)CLAMPED(ceilf(255 * material->cutoff), 0, 256);
    return (LessonSubset){.type = types[subset->shape],
                          .first_vertex = subset->first_corner,
                          .count = subset->count,
                          .material = mesh->materials[number],
                          .vertex_colors = material->in_vertices,
                          .unlit = material->unlit,
                          .texture = mesh->textures[number],
                          .glow_texture = mesh->glow_textures[number],
                          .glow = color_pack((Color){material->glow[0], material->glow[1], material->glow[2], 1}),
                          .address = {addresses[material->wrap[0]], addresses[material->wrap[1]]},
                          .blocky = material->blocky,
                          .least_alpha = material->alpha == MODEL_CUT_OUT ? cutoff : material->alpha == MODEL_BLENDED,
                          .blended = material->alpha == MODEL_BLENDED};
}

static void list_triangles(const Model *model, DWORD number, LessonTriangle **triangles)
{
    const uint32_t *corners = model->indices + model->subsets[number].first_corner;
    for (uint32_t i = 0; i < model->subsets[number].count; i++, corners += 3) {
        Vec3 centre = {0, 0, 0};
        for (int k = 0; k < 3; k++)
            centre = vec3_add(centre, vec3_scale(vec3_from(model->vertices[corners[k]].position), 1 / 3.0f));
        arrput(*triangles,
               ((LessonTriangle){{centre.x, centre.y, centre.z}, {corners[0], corners[1], corners[2]}, number}));
    }
}

/* `kept` has its filename and mesh. False if memory runs out. */
static bool describe(IDirect3DDevice9 *device, const Model *model, KeptModel *kept)
{
    for (uint32_t i = 0; i < model->warning_count; i++)
        arrput(kept->warnings, memory_copy_string(model->warnings[i]));
    for (DWORD i = 0; i < model->subset_count; i++) {
        arrput(kept->subsets, describe_subset(&model->subsets[i], kept->mesh, i));
        if (model->subsets[i].shape == MODEL_TRIANGLES && model->subsets[i].material.alpha == MODEL_BLENDED)
            list_triangles(model, i, &kept->blended);
    }
    const float *min = model->bounds.min, *max = model->bounds.max;
    kept->for_lesson = (LessonModel){.name = filename_without_folder(kept->filename),
                                     .format = model->source.format,
                                     .right_handed = model->source.right_handed,
                                     .z_up = model->source.z_up,
                                     .rescaled = model->rescaled,
                                     .min = {min[0], min[1], min[2]},
                                     .max = {max[0], max[1], max[2]},
                                     .mesh = kept->mesh->mesh,
                                     .loose_vertices = kept->mesh->loose_vertices,
                                     .subsets = kept->subsets,
                                     .subset_count = model->subset_count,
                                     .blended = kept->blended,
                                     .blended_count = (DWORD)arrlenu(kept->blended)};
    return !kept->blended || SUCCEEDED(IDirect3DDevice9_CreateIndexBuffer(
                                 device, kept->for_lesson.blended_count * 3 * (UINT)sizeof(DWORD), D3DUSAGE_DYNAMIC,
                                 D3DFMT_INDEX32, D3DPOOL_SYSTEMMEM, &kept->for_lesson.blended_indices, NULL));
}

static bool keep(ModelKeeper *keeper, const char *filename, const Model *model, Problem *problem)
{
    KeptModel made = {.filename = memory_copy_string(filename), .mesh = model_mesh_create(keeper->device, model)};
    if (!made.mesh || !describe(keeper->device, model, &made)) {
        unload(&made);
        return problem_refuse(problem, "out-of-memory",
                              "%s could not be drawn: out of memory; close other programs, or use a smaller model",
                              filename);
    }
    unload(&keeper->kept);
    keeper->kept = made;
    return true;
}

const LessonModel *model_keeper_find(const ModelKeeper *keeper, const char *filename)
{
    const KeptModel *kept = &keeper->kept;
    return kept->filename && strcmp(kept->filename, filename) == 0 ? &kept->for_lesson : NULL;
}

static FileStamp stamp_of(const char *filename)
{
    struct stat status;
    return stat(filename, &status) == 0 ? (FileStamp){status.st_size, status.st_mtime} : (FileStamp){0};
}

static bool needs_reading(const ModelKeeper *keeper, const char *filename)
{
    if (!model_keeper_find(keeper, filename))
        return filename[0];
    const FileStamp now = stamp_of(filename), then = keeper->kept.stamp;
    return keeper->kept.stale || now.size != then.size || now.time != then.time;
}

static void start_reading(ModelKeeper *keeper, const char *filename)
{
    if (keeper->loader && strcmp(model_loader_filename(keeper->loader), filename) == 0)
        return;
    model_loader_cancel(keeper->loader);
    keeper->loader_stamp = stamp_of(filename);
    keeper->loader = model_loader_start(filename);
}

bool model_keeper_is_ready(ModelKeeper *keeper, const char *filename, float *fraction)
{
    *fraction = 1;
    if (!needs_reading(keeper, filename))
        return true;
    start_reading(keeper, filename);
    return model_loader_is_done(keeper->loader, fraction);
}

bool model_keeper_take_up(ModelKeeper *keeper, const char *filename, Problem *problem)
{
    keeper->wanted = filename[0];
    if (!needs_reading(keeper, filename))
        return true;
    start_reading(keeper, filename);
    Model *model = model_loader_finish(keeper->loader, problem);
    keeper->loader = NULL;
    const bool kept = model && keep(keeper, filename, model, problem);
    model_destroy(model);
    if (model_keeper_find(keeper, filename)) { /* after a bad version, the last good one serves until the next */
        keeper->kept.stale = false;
        keeper->kept.stamp = keeper->loader_stamp;
    }
    return kept;
}

void model_keeper_forget(ModelKeeper *keeper)
{
    keeper->kept.stale = true;
    model_loader_cancel(keeper->loader);
    keeper->loader = NULL;
}

const char *model_keeper_warning(const ModelKeeper *keeper, int index)
{
    return keeper->wanted && index < arrlen(keeper->kept.warnings) ? keeper->kept.warnings[index] : NULL;
}
