#include "base/problem.h"

#include <stdio.h>

void problem_set_list(Problem *problem, const char *format, va_list arguments)
{
    Problem line = {0};
    vsnprintf(line.text, sizeof line.text, format, arguments);
    for (char *c = line.text; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    *problem = line;
}

bool problem_refuse(Problem *problem, Refusal refusal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(problem, format, arguments);
    va_end(arguments);
    problem->refusal = refusal;
    return false;
}

bool problem_reword(Problem *problem, const char *format, ...)
{
    const Refusal refusal = problem->refusal;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(problem, format, arguments);
    va_end(arguments);
    problem->refusal = refusal;
    return false;
}
