/* model.c: the formats, and the steps from a file to a Model. The change of conventions is in geometry.c. */
#include "base/array.h"
#include "base/file.h"
#include "model/loading.h"
#include "model/normals.h"

static const ModelFormat formats[] = {
    {".obj", {"OBJ", .right_handed = true}, obj_read, .welds = true, .texture_replaces_color = true},
    {".ply", {"PLY", .right_handed = true}, ply_file_read, .texture_replaces_color = true},
    {".stl", {"STL", .right_handed = true}, stl_read, .welds = true},
    {".gltf", {"glTF", .right_handed = true}, gltf_read, .welds = false},
    {".glb", {"GLB", .right_handed = true}, gltf_read, .welds = false},
    {".fbx", {"FBX", .right_handed = true}, fbx_read, .welds = true, .texture_replaces_color = true},
    {".x", {"DirectX .x", .right_handed = false}, x_read, .welds = true},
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

static bool run_steps(Loading *loading)
{
    if (loading->file.length == 0)
        return loading_refuse(loading, "model-empty", "is empty; copy, download or export it again");
    loading->format->read(loading);
    text_free(&loading->file);
    if (!loading_advance(loading, LOADING_READ))
        return false;

    const bool for_viewing = !loading->options.as_stored;
    materials_finish(loading);
    if (!loading_advance(loading, 0.85f) || !geometry_gather(loading) || !loading_advance(loading, 0.9f))
        return false;
    contents_free(&loading->contents);
    if (for_viewing) {
        normals_fill_missing(loading->model, loading->format->welds);
        loading_name_what_was_left_out(loading);
    }
    return loading_advance(loading, 1);
}

/* Reads the file itself if `bytes` is NULL. */
static Model *load(const char *filename, const void *bytes, size_t size, const ModelOptions *options, Problem *problem)
{
    Loading loading = {.filename = filename,
                       .format = find_format(filename),
                       .contents = {.to_direct3d = affine_flip_z},
                       .problem = problem};
    if (!loading.format) {
        loading_refuse(&loading, "model-kind-unknown",
                       "is not a kind of model that can be read; export it as " MODEL_EXTENSIONS);
        return NULL;
    }
    if (options)
        loading.options = *options;
    if (bytes)
        text_append_bytes(&loading.file, bytes, size);

    loading.model = memory_allocate(1, sizeof(Model));
    loading.model->source = loading.format->source;
    const bool loaded = loading_advance(&loading, 0) &&
                        (bytes || file_read(filename, MODEL_MAX_FILE_BYTES, "model files", &loading.file, problem)) &&
                        run_steps(&loading);
    text_free(&loading.file);
    text_free(&loading.left_out);
    contents_free(&loading.contents);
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
    problem_refuse(problem, "file-too-large", "%s is over the limit of %d MB for model files; use a smaller one",
                   filename, MODEL_MAX_FILE_BYTES / MEGABYTE);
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
    arrfree(model->subsets);
    arrfree(model->textures);
    arrfree(model->warnings);
    free(model->vertices);
    free(model->indices);
    arrfree(model->loose_vertices);
    free(model);
}
