/* misuse.c: the memory of what has been said. */
#include "common/misuse.h"

#include <string.h>

#include "base/log.h"
#include "base/problem.h"

enum { MOST_SENTENCES = 256 };

typedef struct Sentence {
    const char *topic, *format;
} Sentence;

static _Thread_local Sentence said[MOST_SENTENCES];
static _Thread_local size_t said_count;

void misuse_report(const char *topic, const char *format, ...)
{
    for (size_t i = 0; i < said_count; i++)
        if (said[i].topic == topic && said[i].format == format)
            return;
    if (said_count == MOST_SENTENCES)
        return;
    said[said_count++] = (Sentence){topic, format};

    Problem sentence;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&sentence, format, arguments);
    va_end(arguments);
    log_line("%s", sentence.text);
}

void misuse_forget(void)
{
    said_count = 0;
}

void misuse_report_null(const char *function, const char *names, size_t which)
{
    if (which == 0) {
        misuse_report(function, "%s was called on a NULL object; check the result of the call that was to create it.",
                      function);
        return;
    }
    while (which--)
        names = strchr(names, ' ') + 1;
    misuse_report(function, "%s was given NULL for '%.*s'; pass a valid pointer.", function, (int)strcspn(names, ","),
                  names);
}
