/* locker_system.h: what locker.c needs of a desktop system. posix/ and windows/ have the bodies. */
#pragma once
#include <stdint.h>

#include "base/text.h"

/* Appends Southpaw's own folder among the user's state; nothing if the user has no home. */
void locker_system_folder(Text *folder);
void locker_system_make_folder(const char *folder);

/* A lock ends with its process, however that ends, which is how a living window's file is told from a dead one's. */
typedef intptr_t FileLock;
enum { NO_LOCK = -1 };
FileLock locker_system_lock(const char *filename); /* NO_LOCK if another has it */
void locker_system_unlock(FileLock lock, const char *filename);

/* A signal to end that comes while they are held takes effect when they are let go. */
void locker_system_hold_signals(bool held);
