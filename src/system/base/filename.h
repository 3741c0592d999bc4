/* filename.h: filenames that one file keeps to another, so that their folder can be moved or sent to another system. */
#pragma once
#include "base/text.h"

/* Appends where `filename` leads when it is written in the file `keeper`. Backslashes count as slashes. */
void filename_beside(const char *keeper, const char *filename, Text *result);

/* The reverse: appends how `keeper` should spell `filename`. That is relative, unless the two share no folder but the
 * root. Neither file need exist. */
void filename_seen_from(const char *keeper, const char *filename, Text *result);

/* The real path of the deepest folder that exists, and then the rest as it is written. The caller frees it. */
Text filename_absolute(const char *filename);

/* Appends the path, with the user's home folder in place of a leading "~/". */
void filename_expand_home(const char *filename, Text *result);
