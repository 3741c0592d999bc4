#include "platform/locker_system.h"

#include <direct.h>
#include <stdlib.h>
#include <windows.h>

void locker_system_folder(Text *folder)
{
    const char *local = getenv("LOCALAPPDATA");
    if (local && local[0])
        text_printf(folder, "%s/Southpaw", local);
}

void locker_system_make_folder(const char *folder)
{
    _mkdir(folder);
}

/* Opened with no sharing, a file is its own lock. INVALID_HANDLE_VALUE is NO_LOCK. */
FileLock locker_system_lock(const char *filename)
{
    return (FileLock)CreateFileA(filename, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

void locker_system_unlock(FileLock lock, const char *filename)
{
    (void)filename;
    CloseHandle((HANDLE)lock);
}

/* Windows asks a window to close, or else ends its process with no signal. */
void locker_system_hold_signals(bool held)
{
    (void)held;
}
