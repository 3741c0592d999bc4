/* model.c: the formats, and the steps from a file to a Model. The change of conventions is in placement.c. */
#include <assimp/cimport.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "model/loading.h"
#include "model/normals.h"

static const ModelFormat formats[] = {
    {".obj", {"OBJ", .right_handed = true}, true, true, prepare_obj},
    {".x", {"DirectX .x", .right_handed = false}, false, true, prepare_x},
    {".gltf", {"glTF", .right_handed = true}, false, false, prepare_gltf},
    {".glb", {"GLB", .right_handed = true}, false, false, prepare_glb},
    {".fbx", {"FBX", .right_handed = true}, true, true, prepare_fbx},
};

static const ModelFormat *find_format(const char *filename)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (text_ends_with(filename, formats[i].extension))
            return &formats[i];
    return NULL;
}

bool model_has_known_extension(const char *filename)
{
    return find_format(filename) != NULL;
}

static bool check_not_empty(Loading *loading)
{
    return loading->file.length > 0 ||
           problem_set(loading->problem, "%s is empty; copy, download or export it again", loading->filename);
}

static bool run_steps(Loading *loading)
{
    if (!check_not_empty(loading) || !loading->format->prepare(loading) || !loading_advance(loading, 0.1f))
        return false;
    const struct aiScene *scene = import_scene(loading);
    text_free(&loading->file);
    if (!scene)
        return false;

    const bool gathered = geometry_gather(loading, scene);
    if (gathered && !loading->options.as_stored)
        material_read_textures(loading, scene);
    aiReleaseImport(scene);
    if (!gathered || !loading_advance(loading, 0.95f))
        return false;

    if (!loading->options.as_stored)
        normals_fill_missing(loading->model, loading->format->repeats_vertices);
    return loading_advance(loading, 1);
}

/* Reads the file itself if `bytes` is NULL. */
static Model *load(const char *filename, const void *bytes, size_t size, const ModelOptions *options, Problem *problem)
{
    Loading loading = {.filename = filename, .format = find_format(filename), .problem = problem};
    if (!loading.format) {
        problem_set(problem, "%s is not a kind of model that can be read; export it as OBJ, .x, glTF, GLB or FBX",
                    filename);
        return NULL;
    }
    if (options)
        loading.options = *options;
    if (bytes)
        text_append_bytes(&loading.file, bytes, size);

    loading.model = memory_allocate(1, sizeof(Model));
    loading.model->source = loading.format->source;
    loading_note_filename(&loading, filename);
    const bool loaded = loading_advance(&loading, 0) &&
                        (bytes || file_read(filename, MODEL_MAX_FILE_BYTES, "model files", &loading.file, problem)) &&
                        run_steps(&loading);
    text_free(&loading.file);
    if (loaded)
        return loading.model;
    model_destroy(loading.model);
    return NULL;
}

Model *model_load(const char *filename, const ModelOptions *options, Problem *problem)
{
    return load(filename, NULL, 0, options, problem);
}

Model *model_load_bytes(const char *filename, const void *bytes, size_t size, const ModelOptions *options,
                        Problem *problem)
{
    if (size <= MODEL_MAX_FILE_BYTES)
        return load(filename, bytes ? bytes : "", size, options, problem);
    problem_set(problem, "%s is over the limit of %d MB for model files; use a smaller one", filename,
                MODEL_MAX_FILE_BYTES / MEGABYTE);
    return NULL;
}

void model_destroy(Model *model)
{
    if (!model)
        return;
    for (uint32_t i = 0; i < model->subset_count; i++)
        free(model->subsets[i].material.texture_name);
    for (uint32_t i = 0; i < model->texture_count; i++)
        image_destroy(&model->textures[i]);
    for (uint32_t i = 0; i < model->warning_count; i++)
        free(model->warnings[i]);
    for (uint32_t i = 0; i < model->filename_count; i++)
        free(model->filenames[i]);
    arrfree(model->filenames);
    arrfree(model->subsets);
    arrfree(model->textures);
    arrfree(model->warnings);
    free(model->vertices);
    free(model->indices);
    free(model);
}
