/* gltf.c: a glTF or GLB file as a whole. cgltf parses it, reads its buffers and checks that its parts fit together. */
#include "model/gltf/gltf.h"

#include <assimp/cimport.h>
#include <string.h>

#include "base/file.h"
#include "base/json.h"
#include "base/memory.h"
#include "model/assimp/import.h"
#include "model/prepare.h"

#define DRACO "KHR_draco_mesh_compression"

static bool is_applied(const char *extension)
{
    static const char *const applied[] = {
        "EXT_mesh_gpu_instancing", "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
        "KHR_materials_unlit",     "KHR_mesh_quantization",           "KHR_texture_transform"};
    for (size_t i = 0; i < COUNT_OF(applied); i++)
        if (strcmp(extension, applied[i]) == 0)
            return true;
    return false;
}

/* A model is lit by Southpaw's lights in any case, so a file that requires its own opens without them. */
static bool is_dispensable(const char *extension)
{
    return strcmp(extension, "KHR_lights_punctual") == 0;
}

static bool refuse_extension(Loading *loading, const char *extension)
{
    return loading_refuse(loading, "model-extension-required",
                          "requires the extension %.80s, which Southpaw does not apply; export it without", extension);
}

static bool requires_draco(const cgltf_data *data)
{
    for (size_t i = 0; i < data->extensions_required_count; i++)
        if (strcmp(data->extensions_required[i], DRACO) == 0)
            return true;
    return false;
}

/* Draco's meshes come by way of assimp, which applies no other extension for us. */
static bool check_extensions(Loading *loading, const cgltf_data *data)
{
    const bool draco = requires_draco(data);
    for (size_t i = 0; i < data->extensions_required_count; i++) {
        const char *required = data->extensions_required[i];
        if (!is_dispensable(required) && (draco ? strcmp(required, DRACO) != 0 : !is_applied(required)))
            return refuse_extension(loading, draco ? DRACO : required);
    }
    for (size_t i = 0; i < data->extensions_used_count; i++) {
        const char *used = data->extensions_used[i];
        if (strcmp(used, DRACO) != 0 && (draco || !is_applied(used)))
            loading_leave_out(loading, "extension %s", used);
    }
    return true;
}

/* A system's assimp may know the obsolete version 1, and Draco's compression. The one that Southpaw builds does not. */
static bool hand_to_assimp(Loading *loading, bool draco)
{
    if (!aiIsExtensionSupported(".gltf"))
        return draco ? refuse_extension(loading, DRACO) : loading_refuse_malformed(loading, "it is not of version 2");
    return import_read(loading);
}

static bool check_result(Loading *loading, cgltf_result result, const char *reason)
{
    if (result == cgltf_result_out_of_memory)
        return loading_refuse_memory(loading);
    return result == cgltf_result_success || loading_refuse_malformed(loading, reason);
}

/* cgltf does not say where a text goes wrong, and stumbles over version 1 before it sees the number. */
static bool handle_unparsed(Loading *loading, cgltf_result result, bool binary)
{
    if (binary ? result == cgltf_result_data_too_short : !prepare_braces_are_closed(&loading->file, true))
        return loading_refuse_cut_off(loading);
    bool legacy = result == cgltf_result_legacy_gltf;
    if (!binary && !legacy && result != cgltf_result_out_of_memory) {
        int line;
        Problem problem;
        cJSON *root = json_parse(loading->file.bytes, loading->file.length, &line, &problem);
        if (!root)
            return loading_refuse(loading, "model-malformed", "is not a well-formed glTF file: on line %d, %s", line,
                                  problem.text);
        legacy = cJSON_IsObject(cJSON_GetObjectItem(root, "meshes"));
        cJSON_Delete(root);
    }
    return legacy ? hand_to_assimp(loading, false)
                  : check_result(loading, result, "a member has the wrong type, or an index names nothing");
}

/* NOLINTBEGIN(readability-non-const-parameter): the signature is cgltf's */
static cgltf_result read_buffer(const cgltf_memory_options *memory, const cgltf_file_options *file, const char *name,
                                cgltf_size *size, void **bytes)
{
    (void)memory;
    Loading *loading = file->user_data;
    Text contents = {0};
    Problem problem;
    if (!loading_read_companion(loading, name, &contents, &problem))
        loading_pass_on(loading, &problem);
    else if (contents.length < *size)
        loading_refuse(loading, "model-cut-off",
                       "names the file %s, which is cut off; copy, download or export it again",
                       filename_without_folder(name));
    if (loading->failed)
        text_free(&contents);
    *bytes = contents.bytes;
    return loading->failed ? cgltf_result_io_error : cgltf_result_success;
}
/* NOLINTEND(readability-non-const-parameter) */

/* cgltf's checks add and multiply these, and must not wrap round. It steps through a sparse accessor's values by the
 * stride of its view, so the two must agree. */
static bool sizes_are_sane(const cgltf_data *data)
{
    double most = 0;
    for (size_t i = 0; i < data->buffers_count; i++)
        most += (double)data->buffers[i].size;
    most = LESSER(most, MODEL_MAX_FILE_BYTES);
    bool sane = true;
    for (size_t i = 0; i < data->buffer_views_count; i++)
        sane &= (double)data->buffer_views[i].offset + (double)data->buffer_views[i].size <= most;
    for (size_t i = 0; i < data->accessors_count; i++) {
        const cgltf_accessor *a = &data->accessors[i];
        sane &= a->count > 0 && (double)a->count <= most &&
                (double)a->offset + (double)a->stride * (double)a->count <= 2.0 * MODEL_MAX_FILE_BYTES;
        sane &=
            !a->is_sparse || (a->sparse.count <= a->count && a->stride == cgltf_calc_size(a->type, a->component_type) &&
                              (double)GREATER(a->sparse.indices_byte_offset, a->sparse.values_byte_offset) <= most);
    }
    return sane;
}

/* The first check is of the sizes, on which the second, of the indices in the buffers, relies. */
static bool load_and_check(Loading *loading, const cgltf_options *options, cgltf_data *data)
{
    for (size_t i = 0; i < data->buffers_count; i++) {
        if (data->buffers[i].size > MODEL_MAX_FILE_BYTES)
            return loading_refuse(loading, "file-too-large",
                                  "has a buffer over the limit of %d MB for model files; use a smaller model",
                                  MODEL_MAX_FILE_BYTES / MEGABYTE);
        if (data->buffers[i].uri)
            cgltf_decode_string(data->buffers[i].uri);
    }
    const cgltf_size animations_count = data->animations_count;
    data->animations_count = 0; /* they are not played, so a fault in one does no harm */
    const bool sound =
        check_result(loading, sizes_are_sane(data) ? cgltf_validate(data) : cgltf_result_invalid_gltf,
                     "its counts, sizes or nodes do not fit together") &&
        check_result(loading, cgltf_load_buffers(options, data, ""), "a buffer is too short, or is not in a file") &&
        check_result(loading, cgltf_validate(data), "an index is past the last vertex");
    data->animations_count = animations_count;
    if (animations_count > 0)
        loading_leave_out(loading, "animations");
    return sound;
}

/* A popular exporter for Unity gives the scene's root a parent, which the standard and cgltf forbid. With its keys
 * "scene" and "scenes" respelled, such a file has no scene, and is read as one of those. */
static cgltf_result parse_without_scenes(Loading *loading, const cgltf_options *options, bool binary, cgltf_data **data)
{
    enum { JSON_SIZE_AT = 12, JSON_AT = 20 };
    char *const json = loading->file.bytes + (binary ? JSON_AT : 0);
    const char *const end = json + (binary ? loading_number_at(loading, JSON_SIZE_AT, 4) : loading->file.length);
    for (char *key = json; (key = strstr(key, "\"scene")) && key < end; key++)
        if (key[6] == '"' || strncmp(key + 6, "s\"", 2) == 0)
            key[1] = 'S';
    const cgltf_result result = cgltf_parse(options, loading->file.bytes, loading->file.length, data);
    if (result == cgltf_result_success)
        loading_warn(loading, "%s has a scene that is not a list of root nodes, so all of its nodes are drawn",
                     filename_without_folder(loading->filename));
    return result;
}

bool gltf_read(Loading *loading)
{
    const bool binary = strncmp(loading->file.bytes, "glTF", LESSER(loading->file.length, 4u)) == 0;
    if (!binary)
        prepare_text(&loading->file);
    const cgltf_options options = {.file = {.read = read_buffer, .user_data = loading}};
    Gltf gltf = {.loading = loading};
    cgltf_result result = cgltf_parse(&options, loading->file.bytes, loading->file.length, &gltf.data);
    if (result == cgltf_result_invalid_gltf)
        result = parse_without_scenes(loading, &options, binary, &gltf.data);
    if (result != cgltf_result_success)
        return handle_unparsed(loading, result, binary);

    if (check_extensions(loading, gltf.data) && requires_draco(gltf.data)) {
        hand_to_assimp(loading, true);
    } else if (!loading->failed && load_and_check(loading, &options, gltf.data)) {
        gltf_read_materials(&gltf);
        gltf_place_nodes(&gltf);
    }
    cgltf_free(gltf.data);
    return !loading->failed;
}
