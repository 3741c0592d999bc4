/* log.h: one line on standard error, after "southpaw: ". */
#pragma once

void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Sends lines to `listener` in place of standard error, until it is called with NULL. */
typedef void LogListener(void *context, const char *line);
void log_listen(LogListener *listener, void *context);
