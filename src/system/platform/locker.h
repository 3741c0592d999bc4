/* locker.h: where a window keeps one text that must outlast a crash or a reload. On a desktop each window has a file of
 * its own in the user's folder for such state; a page has its tab's session storage. */
#pragma once
#include "base/problem.h"
#include "base/text.h"

typedef struct Locker Locker;

/* Nothing is written until the first locker_put. */
Locker *locker_open(void);
/* Removes this window's text. What it found, and did not discard, stays for another. */
void locker_close(Locker *locker);

/* What filenames in the text are to be seen from. */
const char *locker_filename(const Locker *locker);

/* An empty text leaves nothing behind. */
bool locker_put(Locker *locker, const char *text, Problem *problem);

/* Says that a put is coming. Until it has, a signal to end the program waits for it. */
void locker_expect_put(Locker *locker, bool expected);

/* Appends the latest text of a window that has gone without closing its locker; no other window then finds it. */
bool locker_find(Locker *locker, Text *text);
void locker_discard_found(Locker *locker);
