#include "platform/locker_system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

#ifdef __APPLE__
#define STATE_IN_HOME "Library/Application Support"
#else
#define STATE_IN_HOME ".local/state"
#endif

/* By the XDG Base Directory Specification, which has a relative name ignored and a new folder made private. */
void locker_system_folder(Text *folder)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && state[0] == '/')
        text_printf(folder, "%s/southpaw", state);
    else if (home && home[0])
        text_printf(folder, "%s/" STATE_IN_HOME "/southpaw", home);
}

void locker_system_make_folder(const char *folder)
{
    mkdir(folder, 0700);
}

FileLock locker_system_lock(const char *filename)
{
    const int file = open(filename, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
        return file;
    close(file);
    return NO_LOCK;
}

void locker_system_unlock(FileLock lock, const char *filename)
{
    unlink(filename);
    close((int)lock);
}

static volatile sig_atomic_t held_signal;

static void hold(int number)
{
    held_signal = number;
}

/* A signal that the program ignores, or handles itself, is left to it. */
void locker_system_hold_signals(bool held)
{
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction present;
        sigaction(numbers[i], NULL, &present);
        if (present.sa_handler == (held ? SIG_DFL : hold))
            sigaction(numbers[i], &(struct sigaction){.sa_handler = held ? hold : SIG_DFL, .sa_flags = SA_RESTART},
                      NULL);
    }
    if (!held && held_signal)
        raise(held_signal);
}
