/* problem.h: how a function says why it failed: one line for the user, with the cause and then the remedy. */
#pragma once
#include <stdarg.h>
#include <stdbool.h>

typedef struct Problem {
    char text[1024];
} Problem;

/* Always false, so that a function can `return problem_set(...)`. Control characters become spaces, which keeps the
 * text on one line whatever a user's file is called. An argument may be the problem's own text. */
bool problem_set(Problem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));
void problem_set_list(Problem *problem, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
