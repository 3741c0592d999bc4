/* log.h: one line on standard error, after "southpaw: ". */
#pragma once
#include "base/problem.h"

void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* With SOUTHPAW_NAME_REFUSALS set, the line ends in the refusal's name in square brackets, for scripts and tests. */
void log_problem(const Problem *problem);

/* Sends lines to `listener` in place of standard error, until it is called with NULL. */
typedef void LogListener(void *context, const char *line);
void log_listen(LogListener *listener, void *context);
