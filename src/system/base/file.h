/* file.h: whole files, read within a limit and written all or not at all. */
#pragma once
#include <stdio.h>

#include "base/problem.h"
#include "base/text.h"

enum { MEGABYTE = 1 << 20 };

/* Appends the file to `contents`, which the caller frees. One of more than `limit` bytes is refused without being read.
 * `kind` names such files in that message, in the plural: "decks". */
bool file_read(const char *filename, size_t limit, const char *kind, Text *contents, Problem *problem);

/* The same for a stream that is already open, such as standard input. */
bool file_read_stream(FILE *stream, const char *name, size_t limit, const char *kind, Text *contents, Problem *problem);

/* Whatever happens meanwhile, `filename` holds either the old file or the whole new one. */
bool file_write(const char *filename, const void *bytes, size_t size, Problem *problem);

/* Finds a file as Windows would, with either slash and in any letter case. The caller frees the result; NULL if none.
 */
char *file_find(const char *filename);

/* What follows the last slash or backslash. */
const char *filename_without_folder(const char *filename);
