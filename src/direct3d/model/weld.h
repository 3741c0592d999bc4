/* weld.h: gives equal things one number. This is how repeated vertices are merged and how faces find their neighbours.
 * It is a hash table of its own because stb_ds's, with its cryptographic hash, is too slow for millions of vertices. */
#pragma once
#include <stddef.h>
#include <stdint.h>

#include "base/vector.h"

/* Start with {.key_size = ...}, a multiple of four bytes. */
typedef struct Welder {
    size_t key_size;
    void *keys; /* the distinct keys, in the order of their numbers */
    uint32_t count;
    struct WeldSlot *slots, *recent;
    uint32_t slot_count;
} Welder;

/* The number of the key with the same bytes. A key not met before gets the next number, counting from 0. */
uint32_t welder_add(Welder *welder, const void *key);

/* The same for a welder of positions, where -0 must equal 0. */
uint32_t welder_add_position(Welder *welder, Vec3 position);

/* Two hints that change no number. The first makes room for so many keys in all. The second, called a dozen positions
 * ahead, has the slot fetched from memory by the time that it is needed. */
void welder_reserve(Welder *welder, uint32_t count);
void welder_expect_position(const Welder *welder, Vec3 position);

void welder_free(Welder *welder);
