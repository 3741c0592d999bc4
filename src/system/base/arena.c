#include "base/arena.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum { SMALLEST_CHUNK = 256 << 10 };

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t size;
    uint8_t bytes[];
} ArenaChunk;

/* Moves on to the next chunk. One that is too small is replaced, so the chunks settle at what a frame needs. */
static void advance(Arena *arena, size_t size)
{
    ArenaChunk **link = arena->current ? &arena->current->next : &arena->first;
    if (!*link || (*link)->size < size) {
        ArenaChunk *next = *link ? (*link)->next : NULL;
        size = GREATER(size, (size_t)SMALLEST_CHUNK);
        free(*link);
        *link = memory_resize(NULL, sizeof(ArenaChunk) + size);
        **link = (ArenaChunk){.next = next, .size = size};
    }
    arena->current = *link;
    arena->used = 0;
}

void *arena_allocate(Arena *arena, size_t size, size_t alignment)
{
    if (!arena->current || size + alignment > arena->current->size - arena->used)
        advance(arena, size + alignment);
    uint8_t *next = arena->current->bytes + arena->used;
    size_t padding = -(uintptr_t)next & (alignment - 1);
    arena->used += padding + size;
    return next + padding;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    return memcpy(arena_allocate(arena, size, _Alignof(max_align_t)), bytes, size);
}

void arena_reset(Arena *arena)
{
    arena->current = NULL;
}

void arena_free(Arena *arena)
{
    for (ArenaChunk *chunk = arena->first, *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *arena = (Arena){0};
}
