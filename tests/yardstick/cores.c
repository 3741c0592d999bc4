#define _POSIX_C_SOURCE 200809L
#include "cores.h"

#ifdef __linux__
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The second number of a thread's schedstat is the nanoseconds for which it was ready and had no core. */
static double waiting_ms(const char *filename)
{
    char line[128] = "", *rest;
    FILE *file = fopen(filename, "r");
    if (!file)
        return 0;
    if (!fgets(line, sizeof line, file))
        line[0] = '\0';
    fclose(file);
    (void)strtod(line, &rest);
    return strtod(rest, NULL) / 1e6;
}

CoreTime cores_so_far(void)
{
    struct timespec running;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &running);
    CoreTime time = {.running_ms = (double)running.tv_sec * 1e3 + (double)running.tv_nsec / 1e6};
    glob_t threads = {0};
    glob("/proc/self/task/*/schedstat", 0, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++)
        time.waiting_ms += waiting_ms(threads.gl_pathv[i]);
    globfree(&threads);
    return time;
}
#else
CoreTime cores_so_far(void)
{
    return (CoreTime){0};
}
#endif
