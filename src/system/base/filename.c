#include "base/filename.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/system.h"

static void append_with_slashes(Text *text, const char *filename)
{
    const size_t start = text->length;
    text_append(text, filename);
    for (char *c = text->bytes + start; (c = strchr(c, '\\'));)
        *c = '/';
}

void filename_beside(const char *keeper, const char *filename, Text *result)
{
    const bool absolute = filename[0] == '/' || filename[0] == '\\' || (filename[0] && filename[1] == ':');
    if (!absolute)
        text_append_bytes(result, keeper, (size_t)(filename_without_folder(keeper) - keeper));
    append_with_slashes(result, filename);
}

Text filename_absolute(const char *filename)
{
    Text absolute = {0};
    for (const char *rest = filename_without_folder(filename);; rest--) {
        if (rest > filename && rest[-1] != '/' && rest[-1] != '\\')
            continue;
        text_printf(&absolute, "%.*s.", (int)(rest - filename), filename);
        char *folder = system_real_filename(absolute.bytes);
        text_clear(&absolute);
        if (!folder && rest > filename)
            continue;
        if (folder)
            append_with_slashes(&absolute, folder);
        if (folder && !text_ends_with(absolute.bytes, "/"))
            text_append(&absolute, "/");
        append_with_slashes(&absolute, rest);
        free(folder);
        return absolute;
    }
}

void filename_seen_from(const char *keeper, const char *filename, Text *result)
{
    Text from = filename_absolute(keeper), to = filename_absolute(filename);
    size_t shared = 0;
    int shared_slashes = 0;
    for (size_t i = 0; from.bytes[i] && from.bytes[i] == to.bytes[i]; i++) {
        if (from.bytes[i] == '/') {
            shared = i + 1;
            shared_slashes++;
        }
    }
    const char *way_up = strchr(from.bytes + shared, '/');
    if (way_up && shared_slashes < 2) {
        text_append(result, to.bytes);
    } else {
        for (; way_up; way_up = strchr(way_up + 1, '/'))
            text_append(result, "../");
        text_append(result, to.bytes + shared);
    }
    text_free(&from);
    text_free(&to);
}

void filename_expand_home(const char *filename, Text *result)
{
    const char *home = strncmp(filename, "~/", 2) == 0 ? getenv("HOME") : NULL;
    text_printf(result, "%s%s", home ? home : "", home ? filename + 1 : filename);
}
