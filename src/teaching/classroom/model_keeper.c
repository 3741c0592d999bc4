#include "classroom/model_keeper.h"

#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "classroom/model_loader.h"
#include "d3dx/model_mesh.h"
#include "lessons/lesson_model.h"

/* All zero is none. */
typedef struct KeptModel {
    bool stale;
    ModelMesh *mesh;
    char **warnings, **filenames; /* arrays of base/array.h; the model's own file is the first */
    LessonModel for_lesson;
} KeptModel;

struct ModelKeeper {
    IDirect3DDevice9 *device;
    KeptModel kept;
    ModelLoader *loader;
};

ModelKeeper *model_keeper_create(IDirect3DDevice9 *device)
{
    ModelKeeper *keeper = memory_allocate(1, sizeof *keeper);
    keeper->device = device;
    return keeper;
}

static char **copy_strings(char *const *strings, uint32_t count)
{
    char **copies = NULL;
    for (uint32_t i = 0; i < count; i++)
        arrput(copies, memory_copy_string(strings[i]));
    return copies;
}

static void free_strings(char **strings)
{
    for (size_t i = 0; i < arrlenu(strings); i++)
        free(strings[i]);
    arrfree(strings);
}

static void unload(KeptModel *kept)
{
    free_strings(kept->warnings);
    free_strings(kept->filenames);
    model_mesh_destroy(kept->mesh);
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

static LessonModel describe(const char *filename, const Model *model, const ModelMesh *mesh)
{
    const float *min = model->bounds.min, *max = model->bounds.max;
    return (LessonModel){.name = filename_without_folder(filename),
                         .format = model->source.format,
                         .right_handed = model->source.right_handed,
                         .z_up = model->source.z_up,
                         .mesh = mesh->mesh,
                         .subset_count = mesh->subset_count,
                         .materials = mesh->materials,
                         .textures = mesh->textures,
                         .min = {min[0], min[1], min[2]},
                         .max = {max[0], max[1], max[2]}};
}

static bool keep(ModelKeeper *keeper, const Model *model, Problem *problem)
{
    ModelMesh *mesh = model_mesh_create(keeper->device, model);
    if (!mesh)
        return problem_refuse(problem, "model-too-large", "%s is too large to draw; use a model with fewer triangles",
                              model->filenames[0]);
    KeptModel *kept = &keeper->kept;
    unload(kept);
    kept->mesh = mesh;
    kept->warnings = copy_strings(model->warnings, model->warning_count);
    kept->filenames = copy_strings(model->filenames, model->filename_count);
    kept->for_lesson = describe(model_keeper_filename(keeper, 0), model, mesh);
    return true;
}

const LessonModel *model_keeper_find(const ModelKeeper *keeper, const char *filename)
{
    const KeptModel *kept = &keeper->kept;
    return kept->filenames && strcmp(kept->filenames[0], filename) == 0 ? &kept->for_lesson : NULL;
}

static bool needs_reading(const ModelKeeper *keeper, const char *filename)
{
    return filename[0] && (!model_keeper_find(keeper, filename) || keeper->kept.stale);
}

static void start_reading(ModelKeeper *keeper, const char *filename)
{
    if (keeper->loader && strcmp(model_loader_filename(keeper->loader), filename) == 0)
        return;
    model_loader_cancel(keeper->loader);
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
    if (!needs_reading(keeper, filename))
        return true;
    start_reading(keeper, filename);
    Model *model = model_loader_finish(keeper->loader, problem);
    keeper->loader = NULL;
    const bool kept = model && keep(keeper, model, problem);
    model_destroy(model);
    return kept;
}

void model_keeper_forget(ModelKeeper *keeper)
{
    keeper->kept.stale = true;
}

const char *model_keeper_warning(const ModelKeeper *keeper, int index)
{
    return index < arrlen(keeper->kept.warnings) ? keeper->kept.warnings[index] : NULL;
}

const char *model_keeper_filename(const ModelKeeper *keeper, int index)
{
    return index < arrlen(keeper->kept.filenames) ? keeper->kept.filenames[index] : NULL;
}
