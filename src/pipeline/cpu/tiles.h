/* tiles.h: the target, cut into squares small enough to stay in a processor's cache. One thread draws each. */
#pragma once
#include "cpu/probe.h"

enum { TILE_BITS = 6, TILE_SIZE = 1 << TILE_BITS, TILE_PIXELS = TILE_SIZE * TILE_SIZE };

/* A block is the pixels that one Wide holds: one 2 x 2 quad, or two side by side. */
enum { BLOCK_HEIGHT = 2, WIDEST_BLOCK = 4 };

/* Pixels are stored quad after quad, so that a block is one load. Depths are DepthScale's keys. */
typedef struct Tile {
    _Alignas(64) Argb color[TILE_PIXELS];
    int32_t depth[TILE_PIXELS];
    uint8_t stencil[TILE_PIXELS];
    Clear pending; /* a clear of the whole tile is put off, since often nothing is drawn there */
} Tile;

static inline int tile_pixel_index(int x, int y)
{
    return (y & ~1) * TILE_SIZE + (x & ~1) * 2 + (y & 1) * 2 + (x & 1);
}

/* A stored depth is a whole number that sorts as the depth does: depth * largest, rounded, or a float's own bits. */
typedef struct DepthScale {
    float largest;
    bool is_float;
} DepthScale;

/* All zero has no tiles. */
typedef struct Tiles {
    Target target;
    DepthScale depth_scale;
    int columns, count;
    Tile *tiles;
    void *memory;
} Tiles;

/* Makes new buffers: black, with depth 1 and stencil 0. */
void tiles_reset(Tiles *tiles, Target target);
void tiles_free(Tiles *tiles);

/* The tile's pixels in the target, which may be fewer than a whole square. */
PixelBox tiles_box(const Tiles *tiles, int number);

void tiles_clear(const Tiles *tiles, int number, const Clear *clear);
void tiles_prepare(const Tiles *tiles, int number); /* call before drawing in it */
void tiles_read_color(const Tiles *tiles, int number, const Image *picture);
void tiles_read_depth(const Tiles *tiles, float *depths);
PixelState tiles_read_pixel(const Tiles *tiles, int x, int y);

/* The pixels that are drawn: all of them, or the one whose history is wanted. */
static inline PixelBox watched_box(const Probe *probe, Target target)
{
    PixelBox whole = target_box(target);
    if (!probe || !probe->history)
        return whole;
    return box_contains(whole, probe->x, probe->y) ? (PixelBox){probe->x, probe->y, probe->x + 1, probe->y + 1}
                                                   : (PixelBox){0};
}
