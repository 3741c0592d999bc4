/* array.h: growable arrays and hash maps, which are stb_ds's: arrput, arrlenu, arrsetlen, arrfree, hmput, hmget.
 * A NULL pointer is an empty array. */
#pragma once
#include "base/memory.h"

#define STBDS_REALLOC(context, memory, size) memory_resize(memory, size)
#define STBDS_FREE(context, memory)          free(memory)
#include <stb_ds.h>

/* Empties an array but keeps its memory. */
#define array_clear(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)
