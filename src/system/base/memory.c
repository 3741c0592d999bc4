#include "base/memory.h"

#include <string.h>

#include "base/escape.h"
#include "base/log.h"

void *memory_require(void *memory)
{
    if (memory)
        return memory;
    log_line("out of memory; close other programs, or use a smaller picture or model");
    escape_take();
    _Exit(2);
}

void *memory_allocate(size_t count, size_t size)
{
    return memory_require(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *memory, size_t size)
{
    return memory_require(realloc(memory, size ? size : 1));
}

char *memory_copy_string(const char *string)
{
    return memory_require(strdup(string));
}
