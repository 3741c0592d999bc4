/* locker.c: locker.h on a desktop. A window's text is in work-TIME-PROCESS.json, and it locks a file beside that. */
#include "platform/locker.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "platform/locker_system.h"

enum { LARGEST_TEXT = 256 * MEGABYTE };

/* All zero is none. */
typedef struct Holding {
    Text filename, lock_name;
    FileLock lock;
    bool is_held;
} Holding;

struct Locker {
    Text folder;
    Holding own, found;
};

static bool take(Holding *holding)
{
    text_clear(&holding->lock_name);
    text_printf(&holding->lock_name, "%s.lock", holding->filename.bytes);
    holding->lock = locker_system_lock(holding->lock_name.bytes);
    return holding->is_held = holding->lock != NO_LOCK;
}

static void let_go(Holding *holding, bool removes)
{
    if (holding->is_held && removes)
        remove(holding->filename.bytes);
    if (holding->is_held)
        locker_system_unlock(holding->lock, holding->lock_name.bytes);
    holding->is_held = false;
}

static void holding_free(Holding *holding, bool removes)
{
    let_go(holding, removes);
    text_free(&holding->filename);
    text_free(&holding->lock_name);
    *holding = (Holding){0};
}

Locker *locker_open(void)
{
    Locker *locker = memory_allocate(1, sizeof *locker);
    locker_system_folder(&locker->folder);
    text_printf(&locker->own.filename, "%s/work-%lld-%ld.json", text_string(&locker->folder), (long long)time(NULL),
                (long)getpid());
    return locker;
}

void locker_close(Locker *locker)
{
    if (!locker)
        return;
    holding_free(&locker->own, true);
    holding_free(&locker->found, false);
    text_free(&locker->folder);
    free(locker);
    locker_system_hold_signals(false);
}

const char *locker_filename(const Locker *locker)
{
    return locker->own.filename.bytes;
}

static void make_folders(char *folder)
{
    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        locker_system_make_folder(folder);
    }
    locker_system_make_folder(folder);
}

bool locker_put(Locker *locker, const char *text, Problem *problem)
{
    if (!*text) {
        let_go(&locker->own, true);
        return true;
    }
    if (!locker->folder.length)
        return problem_refuse(problem, "no-state-folder", "there is no home folder");
    make_folders(locker->folder.bytes);
    if (!locker->own.is_held && !take(&locker->own))
        return problem_refuse(problem, "file-unwritable", "cannot write in %s", locker->folder.bytes);
    return file_write(locker->own.filename.bytes, text, strlen(text), problem);
}

void locker_expect_put(Locker *locker, bool expected)
{
    (void)locker;
    locker_system_hold_signals(expected);
}

bool locker_find(Locker *locker, Text *text)
{
    holding_free(&locker->found, false);
    DIR *folder = opendir(text_string(&locker->folder));
    time_t latest = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        Holding other = {0};
        struct stat status;
        text_printf(&other.filename, "%s/%s", locker->folder.bytes, entry->d_name);
        if (strncmp(entry->d_name, "work-", strlen("work-")) == 0 && text_ends_with(entry->d_name, ".json") &&
            stat(other.filename.bytes, &status) == 0 && status.st_mtime >= latest && take(&other)) {
            latest = status.st_mtime;
            holding_free(&locker->found, false);
            locker->found = other;
        } else {
            holding_free(&other, false);
        }
    }
    if (folder)
        closedir(folder);
    return locker->found.is_held &&
           file_read(locker->found.filename.bytes, LARGEST_TEXT, "records", text, &(Problem){0});
}

void locker_discard_found(Locker *locker)
{
    holding_free(&locker->found, true);
}
