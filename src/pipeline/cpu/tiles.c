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

void tiles_reset(Tiles *tiles, Target target)
{
    int columns = (target.width + TILE_SIZE - 1) / TILE_SIZE, rows = (target.height + TILE_SIZE - 1) / TILE_SIZE;
    if (columns * rows != tiles->count) {
        free(tiles->memory);
        tiles->count = columns * rows;
        tiles->memory = memory_resize(NULL, (size_t)tiles->count * sizeof(Tile) + _Alignof(Tile));
        tiles->tiles = (Tile *)((char *)tiles->memory + (-(uintptr_t)tiles->memory & (_Alignof(Tile) - 1)));
    }
    tiles->target = target;
    tiles->depth_scale = depth_scale(target.depth_format);
    tiles->columns = columns;

    Clear all = {.clears_color = true, .clears_depth = true, .clears_stencil = true, .depth = 1};
    for (int number = 0; number < tiles->count; number++)
        tiles->tiles[number].pending = all;
}

void tiles_free(Tiles *tiles)
{
    free(tiles->memory);
    *tiles = (Tiles){0};
}

PixelBox tiles_box(const Tiles *tiles, int number)
{
    int left = number % tiles->columns * TILE_SIZE, top = number / tiles->columns * TILE_SIZE;
    return box_intersect((PixelBox){left, top, left + TILE_SIZE, top + TILE_SIZE}, target_box(tiles->target));
}

INLINE void clear_run(Tile *tile, int first, int count, const Clear *clear, int32_t depth)
{
    Argb color = clear->color;
    if (clear->clears_color)
        for (int i = first; i < first + count; i++)
            tile->color[i] = color;
    if (clear->clears_depth)
        for (int i = first; i < first + count; i++)
            tile->depth[i] = depth;
    if (clear->clears_stencil)
        memset(tile->stencil + first, clear->stencil, (size_t)count);
}

void tiles_prepare(const Tiles *tiles, int number)
{
    Tile *tile = &tiles->tiles[number];
    clear_run(tile, 0, TILE_PIXELS, &tile->pending, depth_to_key(tiles->depth_scale, tile->pending.depth));
    tile->pending = (Clear){0};
}

/* The one clear that does what `first` and then `second` would. */
static Clear combine_clears(Clear first, const Clear *second)
{
    return (Clear){.clears_color = first.clears_color || second->clears_color,
                   .clears_depth = first.clears_depth || second->clears_depth,
                   .clears_stencil = first.clears_stencil || second->clears_stencil,
                   .color = second->clears_color ? second->color : first.color,
                   .depth = second->clears_depth ? second->depth : first.depth,
                   .stencil = second->clears_stencil ? second->stencil : first.stencil};
}

void tiles_clear(const Tiles *tiles, int number, const Clear *clear)
{
    Tile *tile = &tiles->tiles[number];
    PixelBox whole = tiles_box(tiles, number), box = box_intersect(whole, clear->box);
    if (memcmp(&box, &whole, sizeof box) == 0) {
        tile->pending = combine_clears(tile->pending, clear);
        return;
    }
    tiles_prepare(tiles, number);
    int32_t depth = depth_to_key(tiles->depth_scale, clear->depth);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            clear_run(tile, tile_pixel_index(x - whole.left, y - whole.top), 1, clear, depth);
}

static Argb missing_alpha(const Tiles *tiles)
{
    return tiles->target.has_alpha ? 0 : 0xFF000000;
}

/* Row y of the tile, out of the quads that it shares with its neighbour. */
static void read_row(const Tile *tile, int y, int width, Argb alpha, Argb *restrict row)
{
    const Argb *quads = tile->color + tile_pixel_index(0, y & ~1);
    int x = 0;
    for (; x + LANES <= width; x += LANES) {
        WideInt left = int_load(quads + 2 * x), right = int_load(quads + 2 * x + LANES);
        WideInt pixels = y % 2 ? QUAD_SHUFFLE(left, right, 2, 3, 6, 7) : QUAD_SHUFFLE(left, right, 0, 1, 4, 5);
        int_store(row + x, pixels | (int32_t)alpha);
    }
    for (; x < width; x++)
        row[x] = quads[tile_pixel_index(x, y % 2)] | alpha;
}

void tiles_read_color(const Tiles *tiles, int number, const Image *picture)
{
    const Tile *tile = &tiles->tiles[number];
    PixelBox box = tiles_box(tiles, number);
    Argb alpha = missing_alpha(tiles), pending = tile->pending.color | alpha;
    for (int y = box.top; y < box.bottom; y++) {
        Argb *row = image_at(picture, box.left, y);
        if (tile->pending.clears_color)
            for (int x = 0; x < box.right - box.left; x++)
                row[x] = pending;
        else
            read_row(tile, y - box.top, box.right - box.left, alpha, row);
    }
}

void tiles_read_depth(const Tiles *tiles, float *depths)
{
    for (int number = 0; number < tiles->count; number++) {
        tiles_prepare(tiles, number);
        PixelBox box = tiles_box(tiles, number);
        const int32_t *keys = tiles->tiles[number].depth;
        for (int y = 0; y < box.bottom - box.top; y++) {
            float *row = depths + (size_t)(box.top + y) * (size_t)tiles->target.width + box.left;
            for (int x = 0; x < box.right - box.left; x++)
                row[x] = key_to_depth(tiles->depth_scale, keys[tile_pixel_index(x, y)]);
        }
    }
}

PixelState tiles_read_pixel(const Tiles *tiles, int x, int y)
{
    int number = y / TILE_SIZE * tiles->columns + x / TILE_SIZE, index = tile_pixel_index(x % TILE_SIZE, y % TILE_SIZE);
    tiles_prepare(tiles, number);
    const Tile *tile = &tiles->tiles[number];
    return (PixelState){tile->color[index] | missing_alpha(tiles), key_to_depth(tiles->depth_scale, tile->depth[index]),
                        tile->stencil[index]};
}
