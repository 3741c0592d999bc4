#include "base/log.h"

#include <stdio.h>
#include <stdlib.h>

static LogListener *current_listener;
static void *listener_context;

void log_line(const char *format, ...)
{
    Problem line;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&line, format, arguments);
    va_end(arguments);

    if (current_listener)
        current_listener(listener_context, line.text);
    else
        fprintf(stderr, "southpaw: %s\n", line.text);
    fflush(stderr); /* Windows has it buffered */
}

void log_problem(const Problem *problem)
{
    if (problem->refusal && getenv("SOUTHPAW_NAME_REFUSALS"))
        log_line("%s [%s]", problem->text, problem->refusal);
    else
        log_line("%s", problem->text);
}

void log_listen(LogListener *listener, void *context)
{
    current_listener = listener;
    listener_context = context;
}
