/* dxt.c: a block is eight bytes of alpha, which DXT1 lacks, and then eight of colour. stb_dxt finds the best line. */
#include "common/dxt.h"

#include <stb_dxt.h>
#include <stdbool.h>
#include <string.h>

#include "common/pixel_format.h"

typedef struct ColorBlock {
    uint16_t ends[2]; /* R5G6B5 */
    uint32_t choices; /* two bits a pixel */
} ColorBlock;

enum { ALPHA_BYTES = 8, TRANSPARENT_CHOICE = 3 };

unsigned dxt_block_bytes(D3DFORMAT format)
{
    bool has_alpha = format == D3DFMT_DXT2 || format == D3DFMT_DXT3 || format == D3DFMT_DXT4 || format == D3DFMT_DXT5;
    return format == D3DFMT_DXT1 || has_alpha ? sizeof(ColorBlock) + (has_alpha ? ALPHA_BYTES : 0) : 0;
}

static bool lists_alphas(D3DFORMAT format)
{
    return format == D3DFMT_DXT2 || format == D3DFMT_DXT3;
}

/* `step` steps of `steps` on the way from a to b, rounded. */
static uint32_t between(uint32_t a, uint32_t b, uint32_t step, uint32_t steps)
{
    return (a * (steps - step) + b * step + steps / 2) / steps;
}

static uint32_t color_between(uint32_t a, uint32_t b, uint32_t step, uint32_t steps)
{
    uint32_t argb = 0;
    for (int shift = 0; shift < 32; shift += 8)
        argb |= between(a >> shift & 255, b >> shift & 255, step, steps) << shift;
    return argb;
}

/* The ends and two points between. But in DXT1, ends that do not descend mean one point, and transparent black. */
static void list_colors(ColorBlock block, bool dxt1, uint32_t colors[4])
{
    bool three = dxt1 && block.ends[0] <= block.ends[1];
    pixel_format_unpack(D3DFMT_R5G6B5, block.ends, colors, 2);
    colors[2] = color_between(colors[0], colors[1], 1, three ? 2 : 3);
    colors[3] = three ? 0 : color_between(colors[0], colors[1], 2, 3);
}

/* DXT5's alpha works in the same way, with three bits: six points between, or four and then 0 and 255. */
static uint32_t alpha_on_line(uint64_t block, int pixel)
{
    uint32_t a = block & 255, b = block >> 8 & 255, choice = block >> (16 + 3 * pixel) & 7, steps = a > b ? 7 : 5;
    return choice == 0 ? a : choice == 1 ? b : choice > steps ? 255 * (choice - 6) : between(a, b, choice - 1, steps);
}

void dxt_decode(D3DFORMAT format, const uint8_t *block, uint32_t argb[DXT_PIXELS])
{
    bool dxt1 = format == D3DFMT_DXT1;
    ColorBlock color_block;
    uint32_t colors[4];
    memcpy(&color_block, block + (dxt1 ? 0 : ALPHA_BYTES), sizeof color_block);
    list_colors(color_block, dxt1, colors);
    for (int i = 0; i < DXT_PIXELS; i++)
        argb[i] = colors[color_block.choices >> 2 * i & 3];
    if (dxt1)
        return;

    uint64_t alphas;
    memcpy(&alphas, block, sizeof alphas);
    for (int i = 0; i < DXT_PIXELS; i++) {
        uint32_t alpha = lists_alphas(format) ? 17 * (uint32_t)(alphas >> 4 * i & 15) : alpha_on_line(alphas, i);
        argb[i] = alpha << 24 | (argb[i] & 0xFFFFFF);
    }
}

static void compress(const uint32_t argb[DXT_PIXELS], bool with_alpha_line, void *block)
{
    uint32_t rgba_bytes[DXT_PIXELS];
    pixel_format_pack(with_alpha_line ? D3DFMT_A8B8G8R8 : D3DFMT_X8B8G8R8, argb, rgba_bytes, DXT_PIXELS);
    stb_compress_dxt_block(block, (const uint8_t *)rgba_bytes, with_alpha_line, STB_DXT_HIGHQUAL);
}

static int squared_distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        sum += difference * difference;
    }
    return sum;
}

static bool is_hole(uint32_t argb)
{
    return argb >> 24 < 128;
}

/* stb_dxt makes only opaque blocks. For one with holes, it finds the line through the other pixels, and the choices
 * are made again among three colours. */
static ColorBlock compress_with_holes(const uint32_t argb[DXT_PIXELS])
{
    uint32_t filled[DXT_PIXELS], filler = 0, colors[4];
    for (int i = 0; i < DXT_PIXELS; i++)
        filler = is_hole(argb[i]) ? filler : argb[i];
    for (int i = 0; i < DXT_PIXELS; i++)
        filled[i] = is_hole(argb[i]) ? filler : argb[i];
    ColorBlock descending;
    compress(filled, false, &descending);

    ColorBlock block = {{descending.ends[1], descending.ends[0]}, 0};
    list_colors(block, true, colors);
    for (int i = 0; i < DXT_PIXELS; i++) {
        uint32_t nearest = 0;
        for (uint32_t choice = 1; choice < TRANSPARENT_CHOICE; choice++)
            if (squared_distance(colors[choice], argb[i]) < squared_distance(colors[nearest], argb[i]))
                nearest = choice;
        block.choices |= (is_hole(argb[i]) ? TRANSPARENT_CHOICE : nearest) << 2 * i;
    }
    return block;
}

void dxt_encode(D3DFORMAT format, const uint32_t argb[DXT_PIXELS], uint8_t *block)
{
    bool has_holes = false;
    uint64_t alphas = 0;
    for (int i = 0; i < DXT_PIXELS; i++) {
        has_holes |= is_hole(argb[i]);
        alphas |= (uint64_t)between(0, 15, argb[i] >> 24, 255) << 4 * i;
    }
    if (format == D3DFMT_DXT1 && has_holes) {
        ColorBlock made = compress_with_holes(argb);
        memcpy(block, &made, sizeof made);
    } else if (lists_alphas(format)) {
        memcpy(block, &alphas, sizeof alphas);
        compress(argb, false, block + ALPHA_BYTES);
    } else {
        compress(argb, format != D3DFMT_DXT1, block);
    }
}
