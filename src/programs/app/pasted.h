/* pasted.h: what `explain` and `convert` share: numbers that come from a file or standard input, and a report. */
#pragma once
#include "app/options.h"
#include "base/problem.h"
#include "explain/printer.h"
#include "explain/report.h"

/* A filename of NULL or "-" is standard input. The caller frees `contents`, whatever the result. */
bool pasted_read(const char *filename, Text *contents, Problem *problem);

/* Puts the input's name before the problem. Always false. */
bool pasted_blame(const char *filename, Problem *problem);

/* The value of --order, or ORDER_UNKNOWN without it. */
bool pasted_order(const Options *options, Order *order, Problem *problem);

void pasted_print(const Report *report);
