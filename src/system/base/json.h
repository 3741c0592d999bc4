/* json.h: cJSON, with numbers that read well and errors that name their line. */
#pragma once
#include <cJSON.h>

#include "base/problem.h"
#include "base/text.h"

/* The fewest digits that read back as the same float: 0.1, not 0.10000000149011612. NaN and infinity print as null. */
cJSON *json_float(float value);
cJSON *json_floats(const float *values, int count);

/* Appends the value, indented for people to read, and a line end. */
void json_format(const cJSON *value, Text *text);

/* Prints that on standard output, and deletes the value. */
void json_print(cJSON *value);

/* `text` is UTF-8, with or without a byte-order mark, and a zero follows its `size` bytes. On failure the result is
 * NULL, and `line` and `problem` say where and why. */
cJSON *json_parse(const char *text, size_t size, int *line, Problem *problem);

/* The line, counted from 1, on which `item` begins in the text that `root` was parsed from. */
int json_line_of(const char *text, const cJSON *root, const cJSON *item);
