/* tiles.h: the target, cut into squares small enough to stay in a processor's cache. One thread draws each. */
#pragma once
#include "cpu/probe.h"

enum { TILE_BITS = 6, TILE_SIZE = 1 << TILE_BITS, TILE_PIXELS = TILE_SIZE * TILE_SIZE };

/* A block is the pixels that one Wide holds: one 2 x 2 quad, or two side by side. */
enum { BLOCK_HEIGHT = 2, WIDEST_BLOCK = 4 };

/* Pixels are stored quad after quad, so that a block is one load. A clear of a whole tile is put off, since often
 * nothing is drawn there. */
typedef struct ColorTile {
    _Alignas(64) Argb color[TILE_PIXELS];
    Clear pending;
} ColorTile;

typedef struct DepthTile {
    _Alignas(64) int32_t depth[TILE_PIXELS]; /* DepthScale's keys */
    uint8_t stencil[TILE_PIXELS];
    Clear pending;
} DepthTile;

/* One of each, as a draw sees them. They are stored apart because targets share depth surfaces. */
typedef struct Tile {
    Argb *color;
    int32_t *depth;
    uint8_t *stencil;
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

/* A surface's tiles, all of one kind, row after row. All zero has none. */
typedef struct TileGrid {
    int width, height, columns, count;
    void *tiles, *memory;
} TileGrid;

/* Each gives a grid a size, and makes it new: black, or with depth 1 and stencil 0. */
void grid_reset_colors(TileGrid *grid, int width, int height);
void grid_reset_depths(TileGrid *grid, int width, int height);
void grid_free(TileGrid *grid);

/* A target: two grids, borrowed. Its tiles are numbered as the first has them. */
typedef struct Tiles {
    Target target;
    DepthScale depth_scale;
    int columns, count;
    const TileGrid *colors, *depths;
} Tiles;

/* `depths` may be larger than the target. One grid may be NULL, if nothing will use it. */
Tiles tiles_join(Target target, const TileGrid *colors, const TileGrid *depths);

/* The tile's pixels in the target, which may be fewer than a whole square. */
PixelBox tiles_box(const Tiles *tiles, int number);

void tiles_clear(const Tiles *tiles, int number, const Clear *clear);
void tiles_expect_clear(const Tiles *tiles, int number); /* only fetches what that will touch */
Tile tiles_at(const Tiles *tiles, int number);
void tiles_prepare(const Tiles *tiles, int number); /* call before drawing in it */
void tiles_read_color(const Tiles *tiles, int number, TexelRows rows);
void tiles_read_depth(const Tiles *tiles, float *depths);
PixelState tiles_read_pixel(const Tiles *tiles, int x, int y);

/* One pixel just as it is stored, so that it can be put back. */
typedef struct StoredPixel {
    Argb color;
    int32_t depth;
    uint8_t stencil;
} StoredPixel;

StoredPixel tiles_save_pixel(const Tiles *tiles, int x, int y);
void tiles_restore_pixel(const Tiles *tiles, int x, int y, StoredPixel pixel);

/* The pixels that are drawn: all of them, or the one whose history is wanted. */
static inline PixelBox watched_box(const Probe *probe, Target target)
{
    PixelBox whole = target_box(target);
    if (!probe || !probe->history)
        return whole;
    return box_contains(whole, probe->x, probe->y) ? (PixelBox){probe->x, probe->y, probe->x + 1, probe->y + 1}
                                                   : (PixelBox){0};
}
