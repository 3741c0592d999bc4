/* ahead.h: asks for memory before it is needed: the next tile, and this tile's part of the picture. This is tuning. The
 * requests go a few at a time between other work, because the processor stalls on many at once. */
#pragma once
#include "cpu/wave.h"
#include "cpu/wide.h"

typedef struct Ahead {
    Tile next;
    const Argb *picture; /* NULL if the tile will not be copied out, or not whole */
    ptrdiff_t pitch;
    int row;
} Ahead;

static inline Ahead ahead_begin(const Wave *wave, int tile_number, PixelBox box)
{
    int next = LESSER(tile_number + 1, wave->tiles->count - 1);
    tiles_expect_clear(wave->tiles, next);
    bool copied = wave->picture && box.right - box.left == TILE_SIZE && box.bottom - box.top == TILE_SIZE;
    return (Ahead){tiles_at(wave->tiles, next), copied ? image_at(wave->picture, box.left, box.top) : NULL,
                   copied ? wave->picture->width : 0, 0};
}

/* A row's worth of each. */
INLINE void fetch_ahead(Ahead *ahead)
{
    enum { CACHE_LINE = 64 / sizeof(Argb), FOR_READING = 0, INTO_SECOND_CACHE = 2 };
    if (ahead->row == TILE_SIZE)
        return;
    ptrdiff_t row = ahead->row++;
    UNROLLED
    for (int x = 0; x < TILE_SIZE; x += CACHE_LINE) {
        __builtin_prefetch(ahead->next.color + row * TILE_SIZE + x, FOR_READING, INTO_SECOND_CACHE);
        __builtin_prefetch(ahead->next.depth + row * TILE_SIZE + x, FOR_READING, INTO_SECOND_CACHE);
        if (ahead->picture)
            __builtin_prefetch(ahead->picture + row * ahead->pitch + x, FOR_READING, INTO_SECOND_CACHE);
    }
}
