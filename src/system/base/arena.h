/* arena.h: memory that is given out piece by piece and taken back all at once. Pieces never move, and an arena that is
 * reset keeps its memory, so a steady frame allocates nothing. */
#pragma once
#include <stddef.h>

/* All zero is an empty arena. */
typedef struct Arena {
    struct ArenaChunk *first, *current;
    size_t used; /* bytes of the current chunk */
} Arena;

/* Not zeroed. `alignment` is a power of two. */
void *arena_allocate(Arena *arena, size_t size, size_t alignment) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count), _Alignof(Type)))
