/* pasted.h: what `explain` and `convert` share: numbers that come from a file or standard input, and a report. */
#pragma once
#include "base/problem.h"
#include "explain/report.h"

/* A path of NULL or "-" is standard input. The caller frees `contents`, whatever the result. */
bool pasted_read(const char *filename, Text *contents, Problem *problem);

/* Puts the input's name before the problem. Always false. */
bool pasted_blame(const char *filename, Problem *problem);

void pasted_print(const Report *report);
