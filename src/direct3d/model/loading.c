#include "model/loading.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/unicode.h"

bool loading_advance(Loading *loading, float fraction)
{
    loading->progress = GREATER(loading->progress, fraction);
    const ModelOptions *options = &loading->options;
    if (!loading->failed && options->progress && !options->progress(options->context, loading->progress))
        loading_refuse(loading, "cancelled", "was not loaded, because that was cancelled");
    return !loading->failed;
}

bool loading_refuse(Loading *loading, Refusal refusal, const char *format, ...)
{
    if (loading->failed)
        return false;
    loading->failed = true;
    char rest[sizeof loading->problem->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    return problem_refuse(loading->problem, refusal, "%s %s", loading->filename, rest);
}

bool loading_pass_on(Loading *loading, const Problem *problem)
{
    if (!loading->failed)
        *loading->problem = *problem;
    loading->failed = true;
    return false;
}

bool loading_refuse_cut_off(Loading *loading)
{
    return loading_refuse(loading, "model-cut-off", "is cut off before its end; copy, download or export it again");
}

bool loading_refuse_malformed(Loading *loading, const char *reason)
{
    return loading_refuse(loading, "model-malformed", "is not a well-formed %s file (%.200s); export it again",
                          loading->format->source.format, reason);
}

bool loading_refuse_memory(Loading *loading)
{
    return loading_refuse(loading, "out-of-memory",
                          "could not be read: out of memory; close other programs, or use a smaller model");
}

bool loading_check_size(Loading *loading, uint64_t shapes, uint64_t vertices)
{
    return (shapes <= MODEL_MAX_TRIANGLES && vertices <= 3 * (uint64_t)MODEL_MAX_TRIANGLES) ||
           loading_refuse(loading, "model-too-large",
                          "is over the limit of %d million triangles, lines and points; use a simpler model",
                          MODEL_MAX_TRIANGLES / 1000000);
}

void loading_place(Loading *loading, uint32_t mesh, const Affine *to_world)
{
    if (arrlenu(loading->contents.placements) < MODEL_MAX_PLACEMENTS)
        arrput(loading->contents.placements, ((Placement){mesh, *to_world}));
    else
        loading_refuse(loading, "model-too-large", "is over the limit of %d placed meshes; use a simpler model",
                       MODEL_MAX_PLACEMENTS);
}

void loading_warn(Loading *loading, const char *format, ...)
{
    char sentence[sizeof loading->problem->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    for (char *c = sentence; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    arrput(loading->model->warnings, memory_copy_string(sentence));
    loading->model->warning_count++;
}

void loading_leave_out(Loading *loading, const char *format, ...)
{
    enum { LONGEST_NAME = 120, LONGEST_LIST = 600 };
    char name[LONGEST_NAME];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    name[text_valid_length(name)] = '\0';

    Text *list = &loading->left_out;
    const char *next = list->length < LONGEST_LIST ? name : "and more";
    if (!strstr(text_string(list), name) && !strstr(text_string(list), next))
        text_printf(list, "%s%s", list->length ? ", " : "", next);
}

void loading_name_what_was_left_out(Loading *loading)
{
    if (loading->left_out.length > 0)
        loading_warn(loading, "%s is drawn without its %s", filename_without_folder(loading->filename),
                     loading->left_out.bytes);
}

/* glTF names files as web addresses do, with %20 for a space. */
static char *decode_percent_signs(const char *name)
{
    char *decoded = memory_copy_string(name), *out = decoded;
    for (; *name; name++) {
        if (name[0] == '%' && isxdigit((unsigned char)name[1]) && isxdigit((unsigned char)name[2])) {
            *out++ = (char)strtol((const char[]){name[1], name[2], 0}, NULL, 16);
            name += 2;
        } else {
            *out++ = *name;
        }
    }
    *out = '\0';
    return decoded;
}

static char *find_from_model(const Loading *loading, const char *subfolder, const char *name)
{
    Text filename = {0};
    text_printf(&filename, "%.*s%s%s", (int)(filename_without_folder(loading->filename) - loading->filename),
                loading->filename, subfolder, name);
    char *found = file_find(filename.bytes);
    text_free(&filename);
    return found;
}

/* Exporters often write a path on the artist's own disk, and the file then travels beside the model or in textures/. */
char *loading_find(const Loading *loading, const char *name)
{
    char *decoded = decode_percent_signs(name);
    const char *const places[][2] = {{"", name},
                                     {"", decoded},
                                     {"", filename_without_folder(decoded)},
                                     {"textures/", filename_without_folder(decoded)}};
    char *found = name[0] == '/' ? file_find(name) : NULL;
    for (size_t i = 0; !found && i < COUNT_OF(places); i++)
        found = find_from_model(loading, places[i][0], places[i][1]);
    free(decoded);
    return found;
}

bool loading_read_companion(const Loading *loading, const char *name, Text *contents, Problem *problem)
{
    char *filename = loading_find(loading, name);
    const bool read = filename ? file_read(filename, MODEL_MAX_FILE_BYTES, "model files", contents, problem)
                               : problem_refuse(problem, "model-file-missing",
                                                "%s names the file %s, which is missing; put it in the same folder",
                                                loading->filename, filename_without_folder(name));
    free(filename);
    return read;
}

uint64_t loading_number_at(const Loading *loading, uint64_t offset, size_t size)
{
    uint64_t number = 0;
    if (offset <= loading->file.length && size <= loading->file.length - offset)
        memcpy(&number, loading->file.bytes + offset, size);
    return number;
}
