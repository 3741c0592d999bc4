/* merge.h: two edits of one text, put together. */
#pragma once
#include "base/text.h"

/* Appends `base` with both edits. False if they overlap: each counts from the first line it changed to the last. */
bool merge_lines(const char *base, const char *ours, const char *theirs, Text *merged);
