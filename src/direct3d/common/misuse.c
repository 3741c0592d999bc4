/* misuse.c: the memory of what has been said. */
#include "common/misuse.h"

#include <string.h>

#include "base/array.h"
#include "base/log.h"
#include "base/number.h"

enum { MOST_SENTENCES = 512 };

/* Known by its topic and format, or else by a hash of its words. */
typedef struct Sentence {
    const char *topic, *format;
    size_t hash;
} Sentence;

/* A ring: when it is full the oldest may be said again, which is better than leaving a new one unsaid. */
static _Thread_local struct {
    Sentence sentences[MOST_SENTENCES];
    size_t count;
} said;

static bool remember_if_new(Sentence sentence)
{
    for (size_t i = 0; i < LESSER(said.count, MOST_SENTENCES); i++)
        if (said.sentences[i].topic == sentence.topic && said.sentences[i].format == sentence.format &&
            said.sentences[i].hash == sentence.hash)
            return false;
    said.sentences[said.count++ % MOST_SENTENCES] = sentence;
    return true;
}

void misuse_report(const char *topic, Refusal refusal, const char *format, ...)
{
    if (!remember_if_new((Sentence){.topic = topic, .format = format}))
        return;
    Problem problem;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&problem, format, arguments);
    va_end(arguments);
    problem.refusal = refusal;
    log_problem(&problem);
}

void misuse_report_problem(const Problem *problem)
{
    if (remember_if_new((Sentence){.hash = stbds_hash_bytes((void *)problem->text, strlen(problem->text), 0)}))
        log_problem(problem);
}

void misuse_forget(void)
{
    said.count = 0;
}

void misuse_report_null(const char *function, const char *names, size_t which)
{
    if (which == 0) {
        misuse_report(function, "null-object",
                      "%s was called on a NULL object; check the result of the call that was to create it.", function);
        return;
    }
    while (which--)
        names = strchr(names, ' ') + 1;
    Problem problem;
    problem_refuse(&problem, "null-pointer", "%s was given NULL for '%.*s'; pass a valid pointer.", function,
                   (int)strcspn(names, ","), names);
    misuse_report_problem(&problem);
}
