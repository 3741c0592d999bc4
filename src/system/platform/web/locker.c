/* locker.c: locker.h in a browser, where what a tab left behind is its own text from before a reload. */
#include "platform/locker.h"

#include "base/memory.h"
#include "platform/web/bridge.h"

struct Locker {
    bool has_looked;
};

Locker *locker_open(void)
{
    return memory_allocate(1, sizeof(Locker));
}

void locker_close(Locker *locker)
{
    free(locker);
}

const char *locker_filename(const Locker *locker)
{
    (void)locker;
    return "/work.json";
}

bool locker_put(Locker *locker, const char *text, Problem *problem)
{
    (void)locker;
    return PAGE_INT(keep(UTF8ToString($0)), text) ||
           problem_refuse(problem, "storage-refused", "the browser's storage is full or switched off");
}

void locker_expect_put(Locker *locker, bool expected)
{
    (void)locker, (void)expected;
}

bool locker_find(Locker *locker, Text *text)
{
    char *kept = PAGE_STRING(kept());
    const bool found = *kept && !locker->has_looked;
    if (found)
        text_append(text, kept);
    free(kept);
    locker->has_looked = true;
    return found;
}

void locker_discard_found(Locker *locker)
{
    (void)locker; /* the next put takes its place */
}
