#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/output.h"
#include "base/system.h"

static bool refuse_size(const char *name, size_t limit, const char *kind, Problem *problem)
{
    return problem_refuse(problem, "file-too-large", "%s is over the limit of %zu MB for %s; use a smaller one", name,
                          limit / MEGABYTE, kind);
}

static bool refuse_reading(const char *name, Problem *problem)
{
    return problem_refuse(problem, "file-unreadable", "cannot read %s: %s; check its name and permissions", name,
                          strerror(errno));
}

bool file_read_stream(FILE *stream, const char *name, size_t limit, const char *kind, Text *contents, Problem *problem)
{
    enum { CHUNK = 64 << 10 };
    size_t total = 0, count;
    do {
        count = fread(text_reserve(contents, CHUNK), 1, CHUNK, stream);
        contents->length += count;
        contents->bytes[contents->length] = '\0';
        total += count;
        if (total > limit)
            return refuse_size(name, limit, kind, problem);
    } while (count == CHUNK);
    return !ferror(stream) || refuse_reading(name, problem);
}

bool file_read(const char *filename, size_t limit, const char *kind, Text *contents, Problem *problem)
{
    struct stat status;
    if (stat(filename, &status) != 0)
        return refuse_reading(filename, problem);
    if (S_ISDIR(status.st_mode))
        return problem_refuse(problem, "file-is-folder", "%s is a folder; name a file in it", filename);
    output_protect(filename);
    if ((unsigned long long)status.st_size > limit)
        return refuse_size(filename, limit, kind, problem);

    FILE *file = fopen(filename, "rb");
    if (!file)
        return refuse_reading(filename, problem);
    bool read = file_read_stream(file, filename, limit, kind, contents, problem);
    fclose(file);
    return read;
}

/* These return 0, or the errno of what went wrong. */
static int write_in_place(const char *filename, const void *bytes, size_t size, bool to_disk)
{
    FILE *file = fopen(filename, "wb");
    if (!file)
        return errno;
    bool written = fwrite(bytes, 1, size, file) == size && (!to_disk || system_flush_to_disk(file));
    int error = written ? 0 : errno;
    return fclose(file) == 0 ? error : errno;
}

static int write_beside_then_rename(const char *filename, const void *bytes, size_t size)
{
    Text temporary = {0};
    text_printf(&temporary, "%.*s.southpaw-%ld.tmp", (int)(filename_without_folder(filename) - filename), filename,
                (long)getpid());
    int error = write_in_place(temporary.bytes, bytes, size, true);
    if (!error && !system_replace_file(temporary.bytes, filename))
        error = errno;
    if (error)
        remove(temporary.bytes);
    text_free(&temporary);
    return error;
}

static int write_whole(const char *filename, const void *bytes, size_t size)
{
    struct stat status;
    if (stat(filename, &status) != 0)
        return write_beside_then_rename(filename, bytes, size);
    if (!S_ISREG(status.st_mode)) /* a pipe or a device must not be replaced by a file */
        return write_in_place(filename, bytes, size, false);

    char *target = system_real_filename(filename); /* nor must a link */
    int error = target && access(target, W_OK) == 0 ? write_beside_then_rename(target, bytes, size) : errno;
    free(target);
    return error;
}

bool file_write(const char *filename, const void *bytes, size_t size, Problem *problem)
{
    int error = write_whole(filename, bytes, size);
    const bool full = error == ENOSPC || error == EFBIG;
    const Refusal refusal = full ? "disk-full" : "file-unwritable";
    const char *remedy =
        full ? "make room, or choose another disk" : "name a file in a folder that exists and that you may write to";
    return !error || problem_refuse(problem, refusal, "cannot write %s: %s; %s", filename, strerror(error), remedy);
}

/* Respells the last part of `filename`, which starts at `name`, as its folder spells it. */
static void match_letter_case(const char *filename, char *name)
{
    Text folder_name = {0};
    text_printf(&folder_name, "%.*s.", (int)(name - filename), filename);
    DIR *folder = opendir(folder_name.bytes);
    text_free(&folder_name);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcasecmp(entry->d_name, name) == 0)
            memcpy(name, entry->d_name, strlen(name) + 1);
    closedir(folder);
}

char *file_find(const char *filename)
{
    char *found = memory_copy_string(filename);
    for (char *name = found; *name;) {
        char *end = name + strcspn(name, "/\\");
        bool more = *end != '\0';
        *end = '\0';
        if (access(found, F_OK) != 0)
            match_letter_case(found, name);
        if (more)
            *end++ = '/';
        name = end;
    }
    if (access(found, F_OK) == 0)
        return found;
    free(found);
    return NULL;
}

const char *filename_without_folder(const char *filename)
{
    const char *name = filename;
    for (const char *c = filename; *c; c++)
        if (*c == '/' || *c == '\\')
            name = c + 1;
    return name;
}
