/* problem.h: how a function says why it failed: one line for the user, with the cause and then the remedy. */
#pragma once
#include <stdarg.h>
#include <stdbool.h>

/* What kind of refusal it is, in lower case with hyphens: "file-too-large". Tests check this, and not the English. */
typedef const char *Refusal;

typedef struct Problem {
    Refusal refusal;
    char text[1024];
} Problem;

/* Always false, so that a function can `return problem_refuse(...)`. Control characters become spaces, which keeps the
 * text on one line whatever a user's file is called. An argument may be the problem's own text. */
bool problem_refuse(Problem *problem, Refusal refusal, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* The same, keeping the refusal: for a caller that can say more of where it happened. */
bool problem_reword(Problem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Sets the text alone, with no refusal: for a function of its own that takes a format. */
void problem_set_list(Problem *problem, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
