/* system_windows.c: system.h on Windows. The program's manifest makes UTF-8 the code page of the calls that take char.
 */
#include "base/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static UINT console_code_page;

double system_seconds(void)
{
    LARGE_INTEGER ticks, ticks_per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

int system_processor_count(void)
{
    DWORD_PTR allowed = 0, all;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? __builtin_popcountll(allowed) : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

/* Here a write that fails ends nothing. What needs seeing to is that bytes pass unchanged, and show as UTF-8. */
void system_prepare_streams(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
    if (!_isatty(_fileno(stdin))) /* at a keyboard, text mode is what makes Ctrl+Z end the input */
        _setmode(_fileno(stdin), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ); /* unbuffered, a character's bytes would reach the console one by one */
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

bool system_make_folder(const char *filename)
{
    return _mkdir(filename) == 0;
}

bool system_flush_to_disk(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

/* Permissions come from the folder. */
bool system_replace_file(const char *from, const char *to)
{
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    const DWORD error = GetLastError();
    errno = error == ERROR_DISK_FULL ? ENOSPC : error == ERROR_INVALID_NAME ? EINVAL : EACCES;
    return false;
}

char *system_real_filename(const char *filename)
{
    return _access(filename, 0) == 0 ? _fullpath(NULL, filename, 0) : NULL;
}

static bool identify(const char *filename, BY_HANDLE_FILE_INFORMATION *identity)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const HANDLE file = CreateFileA(filename, 0, sharing, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const bool known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return known;
}

bool system_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION one, other;
    return identify(a, &one) && identify(b, &other) && one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}
