/* block.h: counted bytes, shared between a buffer or texture and the Frames that drew with it. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BLOCK_SLACK = 64 }; /* bytes past the end that a wide load may read */

typedef struct Block {
    uint8_t *bytes;
    size_t size, capacity; /* these differ only for a Frame's own scratch blocks */
    uint64_t serial;       /* never given to another block: a back end's key for its own copy */
    uint64_t version;      /* goes up whenever the bytes or the size change */
    uint32_t references;
    uint32_t shelves; /* how many of those are from a Shelf (shelf.h) */
    uint64_t held_by; /* the recording that took the last reference, which need not take another */
} Block;

/* Zeroed, with one reference. NULL if there is no memory. */
Block *block_create(size_t size);
Block *block_retain(Block *block);
void block_release(Block *block);

/* A number that no earlier call returned. */
uint64_t block_next_serial(void);
