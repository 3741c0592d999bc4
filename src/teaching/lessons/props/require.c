#include "lessons/props/require.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local const char *lesson_name = "(none yet)";

void require_about(const char *lesson)
{
    lesson_name = lesson;
}

void require_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "southpaw: a fault in the lesson %s: ", lesson_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    fflush(stderr);
    va_end(arguments);
    abort();
}
