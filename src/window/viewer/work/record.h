/* record.h: the user's work as JSON, for keeper.h. It is no deck, and no file of the user's is ever one.
 * The filenames in it are spelled as seen from `filename`. */
#pragma once
#include "viewer/work/work.h"

void record_write(const UserWork *work, const char *filename, Text *text);

/* On success the caller frees `work`. */
bool record_read(const Text *text, const char *filename, UserWork *work, Problem *problem);
