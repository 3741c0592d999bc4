/* excerpt.h: pieces of this project's C and GLSL, fitted to a narrow panel. */
#pragma once
#include "base/text.h"

/* Appends the function of that name with the comment above it. The source must be laid out as ours is: a function's
 * braces in column 0, and an empty line before its comment. False if there is none. */
bool excerpt_function(const char *source, const char *name, Text *text);

/* Appends the code with its lines broken to fit `columns`, unless one word is longer. Only white space and the marks
 * that open comments' lines change, and a comment that does not fit after its line goes above it. */
void excerpt_wrap(const char *code, int columns, Text *text);
