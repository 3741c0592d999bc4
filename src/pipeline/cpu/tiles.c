#include "cpu/tiles.h"

#include "cpu/wide.h"

static DepthScale depth_scale(DepthFormat format)
{
    bool is_float = format == DEPTH_FLOAT || format == DEPTH_NONE;
    return (DepthScale){is_float ? 1.0f : format == DEPTH_16 ? 0xFFFF : 0xFFFFFF, is_float};
}

typedef union FloatBits {
    float value;
    int32_t bits;
} FloatBits;

static int32_t depth_to_key(DepthScale scale, float depth)
{
    return scale.is_float ? (FloatBits){fabsf(depth)}.bits : (int32_t)lrintf(depth * scale.largest);
}

static float key_to_depth(DepthScale scale, int32_t key)
{
    return scale.is_float ? (FloatBits){.bits = key}.value
                          : (float)CLAMPED(key, 0, (int32_t)scale.largest) / scale.largest;
}

static int tiles_across(int pixels)
{
    return (pixels + TILE_SIZE - 1) / TILE_SIZE;
}

static void resize_grid(TileGrid *grid, int width, int height, size_t tile_size)
{
    enum { ALIGNMENT = _Alignof(ColorTile) };
    int count = tiles_across(width) * tiles_across(height);
    if (count != grid->count) {
        free(grid->memory);
        grid->memory = memory_resize(NULL, (size_t)count * tile_size + ALIGNMENT);
        grid->tiles = (char *)grid->memory + (-(uintptr_t)grid->memory & (ALIGNMENT - 1));
    }
    *grid = (TileGrid){width, height, tiles_across(width), count, grid->tiles, grid->memory};
}

void grid_reset_colors(TileGrid *grid, int width, int height)
{
    resize_grid(grid, width, height, sizeof(ColorTile));
    for (int number = 0; number < grid->count; number++)
        ((ColorTile *)grid->tiles)[number].pending = (Clear){.clears_color = true};
}

void grid_reset_depths(TileGrid *grid, int width, int height)
{
    resize_grid(grid, width, height, sizeof(DepthTile));
    for (int number = 0; number < grid->count; number++)
        ((DepthTile *)grid->tiles)[number].pending = (Clear){.clears_depth = true, .clears_stencil = true, .depth = 1};
}

void grid_free(TileGrid *grid)
{
    free(grid->memory);
    *grid = (TileGrid){0};
}

Tiles tiles_join(Target target, const TileGrid *colors, const TileGrid *depths)
{
    int columns = tiles_across(target.width), rows = tiles_across(target.height);
    return (Tiles){target, depth_scale(target.depth_format), columns, columns * rows, colors, depths};
}

static PixelBox box_within(const Tiles *tiles, int number, int width, int height)
{
    int left = number % tiles->columns * TILE_SIZE, top = number / tiles->columns * TILE_SIZE;
    return (PixelBox){left, top, LESSER(left + TILE_SIZE, width), LESSER(top + TILE_SIZE, height)};
}

PixelBox tiles_box(const Tiles *tiles, int number)
{
    return box_within(tiles, number, tiles->target.width, tiles->target.height);
}

static ColorTile *color_tile(const Tiles *tiles, int number)
{
    return (ColorTile *)tiles->colors->tiles + number;
}

/* Without a depth surface nothing tests or writes depth, so all targets can share one tile of zeros. */
static DepthTile *depth_tile(const Tiles *tiles, int number)
{
    static DepthTile none;
    if (!tiles->depths)
        return &none;
    int place = number / tiles->columns * tiles->depths->columns + number % tiles->columns;
    return (DepthTile *)tiles->depths->tiles + place;
}

Tile tiles_at(const Tiles *tiles, int number)
{
    DepthTile *depths = depth_tile(tiles, number);
    return (Tile){color_tile(tiles, number)->color, depths->depth, depths->stencil};
}

void tiles_expect_clear(const Tiles *tiles, int number)
{
    __builtin_prefetch(&color_tile(tiles, number)->pending);
    __builtin_prefetch(&depth_tile(tiles, number)->pending);
}

INLINE void fill_words(int32_t *words, int count, int32_t word)
{
    int i = 0;
    UNROLLED
    for (; i + LANES <= count; i += LANES)
        int_store(words + i, int_splat(word));
    for (; i < count; i++)
        words[i] = word;
}

INLINE void clear_colors(ColorTile *tile, int first, int count, Argb color)
{
    fill_words((int32_t *)tile->color + first, count, (int32_t)color);
}

INLINE void clear_depths(DepthTile *tile, int first, int count, const Clear *clear, int32_t depth)
{
    if (clear->clears_depth)
        fill_words(tile->depth + first, count, depth);
    if (clear->clears_stencil)
        memset(tile->stencil + first, clear->stencil, (size_t)count);
}

static ColorTile *prepared_colors(const Tiles *tiles, int number)
{
    ColorTile *tile = color_tile(tiles, number);
    if (tile->pending.clears_color)
        clear_colors(tile, 0, TILE_PIXELS, tile->pending.color);
    tile->pending.clears_color = false;
    return tile;
}

static DepthTile *prepared_depths(const Tiles *tiles, int number)
{
    DepthTile *tile = depth_tile(tiles, number);
    if (tile->pending.clears_depth || tile->pending.clears_stencil) {
        clear_depths(tile, 0, TILE_PIXELS, &tile->pending, depth_to_key(tiles->depth_scale, tile->pending.depth));
        tile->pending = (Clear){0};
    }
    return tile;
}

void tiles_prepare(const Tiles *tiles, int number)
{
    prepared_colors(tiles, number);
    prepared_depths(tiles, number);
}

static bool covers(PixelBox box, PixelBox whole)
{
    box = box_intersect(box, whole);
    return memcmp(&box, &whole, sizeof box) == 0;
}

static void clear_color_tile(const Tiles *tiles, int number, const Clear *clear)
{
    PixelBox whole = tiles_box(tiles, number), box = box_intersect(whole, clear->box);
    if (covers(box, whole)) {
        color_tile(tiles, number)->pending = *clear;
        return;
    }
    ColorTile *tile = prepared_colors(tiles, number);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            clear_colors(tile, tile_pixel_index(x - whole.left, y - whole.top), 1, clear->color);
}

/* The one clear that does to depth and stencil what `first` and then `second` would. */
static Clear combine_clears(Clear first, const Clear *second)
{
    return (Clear){.clears_depth = first.clears_depth || second->clears_depth,
                   .clears_stencil = first.clears_stencil || second->clears_stencil,
                   .depth = second->clears_depth ? second->depth : first.depth,
                   .stencil = second->clears_stencil ? second->stencil : first.stencil};
}

static void clear_depth_tile(const Tiles *tiles, int number, const Clear *clear)
{
    PixelBox whole = box_within(tiles, number, tiles->depths->width, tiles->depths->height);
    PixelBox box = box_intersect(whole, clear->box);
    if (covers(box, whole)) {
        DepthTile *tile = depth_tile(tiles, number);
        tile->pending = combine_clears(tile->pending, clear);
        return;
    }
    DepthTile *tile = prepared_depths(tiles, number);
    int32_t depth = depth_to_key(tiles->depth_scale, clear->depth);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            clear_depths(tile, tile_pixel_index(x - whole.left, y - whole.top), 1, clear, depth);
}

void tiles_clear(const Tiles *tiles, int number, const Clear *clear)
{
    if (clear->clears_color)
        clear_color_tile(tiles, number, clear);
    if (tiles->depths && (clear->clears_depth || clear->clears_stencil))
        clear_depth_tile(tiles, number, clear);
}

static Argb missing_alpha(const Tiles *tiles)
{
    return tiles->target.has_alpha ? 0 : 0xFF000000;
}

/* Row y of the tile, out of the quads that it shares with its neighbour. */
INLINE void read_row(const ColorTile *tile, int y, int width, Argb alpha, Argb *restrict row)
{
    const Argb *quads = tile->color + tile_pixel_index(0, y & ~1);
    int x = 0;
    UNROLLED
    for (; x + LANES <= width; x += LANES) {
        WideInt left = int_load(quads + 2 * x), right = int_load(quads + 2 * x + LANES);
        WideInt pixels = y % 2 ? QUAD_SHUFFLE(left, right, 2, 3, 6, 7) : QUAD_SHUFFLE(left, right, 0, 1, 4, 5);
        int_store(row + x, pixels | (int32_t)alpha);
    }
    for (; x < width; x++)
        row[x] = quads[tile_pixel_index(x, y % 2)] | alpha;
}

void tiles_read_color(const Tiles *tiles, int number, TexelRows rows)
{
    enum { ROWS_AHEAD = 4, CACHE_LINE = 16 };
    const ColorTile *tile = color_tile(tiles, number);
    PixelBox box = tiles_box(tiles, number);
    Argb alpha = missing_alpha(tiles), pending = tile->pending.color | alpha;
    for (int y = box.top; y < box.bottom; y++) {
        Argb *row = rows.first + y * rows.pitch + box.left;
        for (int x = 0; x < box.right - box.left && y + ROWS_AHEAD < box.bottom; x += CACHE_LINE)
            __builtin_prefetch(row + ROWS_AHEAD * rows.pitch + x);
        if (tile->pending.clears_color)
            fill_words((int32_t *)row, box.right - box.left, (int32_t)pending);
        else if (box.right - box.left == TILE_SIZE) /* the same, with a constant */
            read_row(tile, y - box.top, TILE_SIZE, alpha, row);
        else
            read_row(tile, y - box.top, box.right - box.left, alpha, row);
    }
}

static float stored_depth(const Tiles *tiles, int32_t key)
{
    return tiles->depths ? key_to_depth(tiles->depth_scale, key) : 1;
}

void tiles_read_depth(const Tiles *tiles, float *depths)
{
    for (int number = 0; number < tiles->count; number++) {
        PixelBox box = tiles_box(tiles, number);
        const int32_t *keys = prepared_depths(tiles, number)->depth;
        for (int y = 0; y < box.bottom - box.top; y++) {
            float *row = depths + (size_t)(box.top + y) * (size_t)tiles->target.width + box.left;
            for (int x = 0; x < box.right - box.left; x++)
                row[x] = stored_depth(tiles, keys[tile_pixel_index(x, y)]);
        }
    }
}

/* A tile that starts at the pixel. */
static Tile find_pixel(const Tiles *tiles, int x, int y)
{
    int number = y / TILE_SIZE * tiles->columns + x / TILE_SIZE, index = tile_pixel_index(x % TILE_SIZE, y % TILE_SIZE);
    tiles_prepare(tiles, number);
    Tile tile = tiles_at(tiles, number);
    return (Tile){tile.color + index, tile.depth + index, tile.stencil + index};
}

StoredPixel tiles_save_pixel(const Tiles *tiles, int x, int y)
{
    Tile at = find_pixel(tiles, x, y);
    return (StoredPixel){*at.color, *at.depth, *at.stencil};
}

void tiles_restore_pixel(const Tiles *tiles, int x, int y, StoredPixel pixel)
{
    Tile at = find_pixel(tiles, x, y);
    *at.color = pixel.color;
    *at.depth = pixel.depth;
    *at.stencil = pixel.stencil;
}

PixelState tiles_read_pixel(const Tiles *tiles, int x, int y)
{
    StoredPixel pixel = tiles_save_pixel(tiles, x, y);
    return (PixelState){pixel.color | missing_alpha(tiles), stored_depth(tiles, pixel.depth), pixel.stencil};
}
