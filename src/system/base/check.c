#include "base/check.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/log.h"

void check_fail(const char *format, ...)
{
    Problem sentence;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&sentence, format, arguments);
    va_end(arguments);
    log_line("a fault in Southpaw itself: %s", sentence.text);
    escape_take();
    abort();
}
