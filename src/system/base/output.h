/* output.h: files that a command makes, such as pictures and tables of marks. A slip in naming one must cost nothing,
 * so it replaces only an earlier file of its own kind, and never a file that this process has read. */
#pragma once
#include <stddef.h>

#include "base/problem.h"

typedef struct OutputKind {
    const char *name;    /* for messages: "a PNG picture" */
    const char *opening; /* the bytes that every such file begins with, after any byte-order mark; at most 60 */
} OutputKind;

/* Counts the file, by whatever name or link it is reached, as an input. file_read does so for all that it reads. */
void output_protect(const char *filename);

/* False if writing there would destroy an input or a file of another kind. A long job asks before it begins. */
bool output_can_replace(const char *filename, OutputKind kind, Problem *problem);

/* Checks that, and then calls file_write. */
bool output_write(const char *filename, OutputKind kind, const void *bytes, size_t size, Problem *problem);
