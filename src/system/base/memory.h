/* memory.h: allocation for what the program cannot go on without. If memory runs out, these say so and end the program
 * with status 2. Where a user chooses the size, call calloc and report the failure instead. Release with free. */
#pragma once
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, and never NULL. */
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
void *memory_resize(void *memory, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *string) __attribute__((returns_nonnull));

/* Passes on what another allocator returned, unless that is NULL. */
void *memory_require(void *memory) __attribute__((returns_nonnull));
