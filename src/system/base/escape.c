#include "base/escape.h"

static _Thread_local Escape *innermost;

void escape_open(Escape *escape)
{
    escape->outer = innermost;
    escape->was_taken = false;
    innermost = escape;
}

void escape_close(Escape *escape)
{
    innermost = escape->outer;
}

bool escape_is_open(void)
{
    return innermost;
}

bool escape_try(void (*work)(void *context), void *context)
{
    Escape escape;
    escape_open(&escape);
    if (setjmp(escape.place) != 0) {
        escape_close(&escape);
        return false;
    }
    work(context);
    escape_close(&escape);
    return true;
}

void escape_take(void)
{
    if (!innermost)
        return;
    innermost->was_taken = true;
    longjmp(innermost->place, 1);
}
