#include "model/loading.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"

bool loading_advance(Loading *loading, float fraction)
{
    loading->progress = GREATER(loading->progress, fraction);
    const ModelOptions *options = &loading->options;
    if (!loading->cancelled && options->progress)
        loading->cancelled = !options->progress(options->context, loading->progress);
    return !loading->cancelled || problem_set(loading->problem, "loading %s was cancelled", loading->filename);
}

bool loading_refuse_cut_off(Loading *loading)
{
    return problem_set(loading->problem, "%s is cut off before its end; copy, download or export it again",
                       loading->filename);
}

void loading_warn(Loading *loading, const char *format, ...)
{
    Problem warning;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&warning, format, arguments);
    va_end(arguments);
    arrput(loading->model->warnings, memory_copy_string(warning.text));
    loading->model->warning_count++;
}

void loading_note_filename(const Loading *loading, const char *filename)
{
    Model *model = loading->model;
    for (uint32_t i = 0; i < model->filename_count; i++)
        if (strcmp(model->filenames[i], filename) == 0)
            return;
    arrput(model->filenames, memory_copy_string(filename));
    model->filename_count++;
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
    if (found)
        loading_note_filename(loading, found);
    return found;
}

uint64_t loading_number_at(const Loading *loading, uint64_t offset, size_t size)
{
    uint64_t number = 0;
    if (offset <= loading->file.length && size <= loading->file.length - offset)
        memcpy(&number, loading->file.bytes + offset, size);
    return number;
}
