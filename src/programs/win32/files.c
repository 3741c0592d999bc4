/* files.c: files as Windows finds and reads them. The program is linked with this fopen in place of the C library's,
 * so it also serves C++ streams, and source files that include no header of ours. */
#undef _FILE_OFFSET_BITS /* which would rename fopen */
#define _GNU_SOURCE      /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "win32/layer.h"

/* The file's real name. One that is yet to be made keeps its last part, in the folder that is found. */
static const char *find(const char *filename, char found[PATH_MAX])
{
    if (!filename || access(filename, F_OK) == 0)
        return filename;
    if (southpaw_find_file(filename, found, PATH_MAX))
        return found;
    size_t length = strlen(filename);
    while (length > 0 && !strchr("/\\", filename[length - 1]))
        length--;
    char *folder = memcpy(allocate(length + 1, 1), filename, length);
    const bool has_folder = southpaw_find_file(folder, found, PATH_MAX);
    free(folder);
    return has_folder && SUCCEEDED(StringCchCatA(found, PATH_MAX, filename + length)) ? found : filename;
}

/* What has a zero in it is no text, whatever mode it was opened in. */
static bool is_text_with_crlf(FILE *file)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return false;
    bool has_crlf = false;
    int c, before = 0;
    for (; (c = getc_unlocked(file)) > 0; before = c)
        has_crlf |= before == '\r' && c == '\n';
    rewind(file);
    return has_crlf && c == EOF;
}

/* Windows reads CR LF as LF, unless the mode has a b. Streams need a real descriptor, so this makes a copy. */
static FILE *in_text_mode(FILE *file)
{
    FILE *copy = is_text_with_crlf(file) ? tmpfile() : NULL;
    if (!copy)
        return file;
    for (int c = getc_unlocked(file), next; c != EOF; c = next) {
        next = getc_unlocked(file);
        if (c != '\r' || next != '\n')
            putc_unlocked(c, copy);
    }
    const bool whole = fseek(copy, 0, SEEK_SET) == 0 && !ferror(copy);
    fclose(whole ? file : copy);
    rewind(whole ? copy : file);
    return whole ? copy : file;
}

static FILE *open_with(const char *library_function, const char *filename, const char *mode)
{
    FILE *(*library_open)(const char *, const char *);
    *(void **)&library_open = dlsym(RTLD_NEXT, library_function);
    char found[PATH_MAX];
    FILE *file = library_open(find(filename, found), mode);
    return file && (strcmp(mode, "r") == 0 || strcmp(mode, "rt") == 0) ? in_text_mode(file) : file;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) FILE *fopen(const char *filename, const char *mode)
{
    return open_with("fopen", filename, mode);
}

#ifdef __GLIBC__
__attribute__((visibility("default"))) FILE *fopen64(const char *filename, const char *mode)
{
    return open_with("fopen64", filename, mode);
}
#endif

/* After AllocConsole, programs join stdout to "CONOUT$". It is joined to the terminal already. */
FILE *freopen(const char *filename, const char *mode, FILE *stream)
{
    if (filename &&
        (!strcasecmp(filename, "CONOUT$") || !strcasecmp(filename, "CONIN$") || !strcasecmp(filename, "CON")))
        return stream;
    FILE *(*library_reopen)(const char *, const char *, FILE *);
    *(void **)&library_reopen = dlsym(RTLD_NEXT, "freopen");
    char found[PATH_MAX];
    return library_reopen(find(filename, found), mode, stream);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

errno_t southpaw_open_file(FILE **file, SouthpawString filename, SouthpawString mode)
{
    char *narrow_filename = southpaw_win32_utf8(filename), *narrow_mode = southpaw_win32_utf8(mode);
    *file = fopen(narrow_filename, narrow_mode);
    const errno_t error = *file ? 0 : errno;
    free(narrow_filename);
    free(narrow_mode);
    return error;
}

FILE *_wfopen(const wchar_t *filename, const wchar_t *mode)
{
    FILE *file;
    errno = fopen_s(&file, filename, mode);
    return file;
}

/* Its modes are those of access. */
int _access(const char *filename, int mode)
{
    char found[PATH_MAX];
    return access(find(filename, found), mode);
}

BOOL(SetCurrentDirectory)(SouthpawString folder)
{
    char *name = southpaw_win32_utf8(folder), found[PATH_MAX];
    const bool changed = chdir(find(name, found)) == 0;
    free(name);
    return changed || fail(ERROR_FILE_NOT_FOUND);
}

/* Programs look for the last backslash, to cut a name down to its folder. */
static DWORD give_real_name(const char *filename, void *to, DWORD room, bool wide)
{
    char name[PATH_MAX];
    if (!filename || !realpath(filename, name))
        return (DWORD)fail(ERROR_FILE_NOT_FOUND);
    for (char *slash = name; (slash = strchr(slash, '/'));)
        *slash = '\\';
    const size_t size = strlen(name) + 1, needed = wide ? southpaw_widen(name, size, to, room) : size;
    if (!wide)
        StringCchCopyA(to, room, name);
    return needed <= room ? (DWORD)needed - 1 : (DWORD)fail(ERROR_INSUFFICIENT_BUFFER);
}

DWORD GetCurrentDirectoryA(DWORD room, LPSTR folder)
{
    return give_real_name(".", folder, room, false);
}

DWORD GetCurrentDirectoryW(DWORD room, LPWSTR folder)
{
    return give_real_name(".", folder, room, true);
}

static const char *filename_of(HMODULE module)
{
    return !module || module == GetModuleHandle(NULL) ? "/proc/self/exe" : NULL;
}

DWORD GetModuleFileNameA(HMODULE module, LPSTR filename, DWORD room)
{
    return give_real_name(filename_of(module), filename, room, false);
}

DWORD GetModuleFileNameW(HMODULE module, LPWSTR filename, DWORD room)
{
    return give_real_name(filename_of(module), filename, room, true);
}
