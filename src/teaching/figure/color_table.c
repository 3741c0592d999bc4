/* color_table.c: Heckbert's cutting of the colour cube (1982), but always of the box with the most squared error, and
 * at its mean. A colour between two of the table's is dithered between them in Bayer's fixed pattern. */
#include "figure/color_table.h"

#include <math.h>

#include "base/array.h"
#include "base/number.h"

enum { BIN_COUNT = 1 << 18, MATCH_COUNT = 1 << 16, DITHER_LEVELS = 16 };

/* Colours that agree in each channel's top six bits. */
typedef struct ColorBin {
    uint32_t pixels, lead;
    Argb
        leader; /* the commonest, if it has a majority (Boyer and Moore's vote), so that flat areas keep their colour */
} ColorBin;

typedef struct ColorMatch {
    Argb color; /* opaque, so that zero matches nothing */
    uint8_t nearest, other, other_levels;
} ColorMatch;

static int channel(Argb color, int which)
{
    return (int)(color >> (16 - 8 * which) & 255);
}

void color_table_count(ColorTable *table, const Image *picture)
{
    if (!table->bins)
        table->bins = memory_allocate(BIN_COUNT, sizeof *table->bins);
    for (size_t i = 0, count = image_pixel_count(picture); i < count; i++) {
        const Argb color = picture->pixels[i] & 0xFFFFFF;
        ColorBin *bin = &table->bins[(color >> 6 & 0x3F000) | (color >> 4 & 0xFC0) | (color >> 2 & 0x3F)];
        bin->pixels++;
        if (bin->lead == 0)
            bin->leader = color;
        bin->lead = bin->leader == color ? bin->lead + 1 : bin->lead - 1;
    }
}

/* ---- Choosing */

typedef struct Box {
    ColorBin *first, *end;
    double mean[3], error;
    int widest;
    const ColorBin *fullest;
    uint64_t pixels;
} Box;

/* By the root of its area, or a small bright thing would lose its colours to the backdrop's. */
static double weight_of(const ColorBin *bin)
{
    return sqrt(bin->pixels);
}

static Box measure(ColorBin *first, ColorBin *end)
{
    Box box = {.first = first, .end = end, .fullest = first};
    double weight = 0, squares[3] = {0}, errors[3];
    for (const ColorBin *bin = first; bin < end; bin++) {
        weight += weight_of(bin);
        box.pixels += bin->pixels;
        box.fullest = bin->pixels > box.fullest->pixels ? bin : box.fullest;
        for (int c = 0; c < 3; c++) {
            box.mean[c] += weight_of(bin) * channel(bin->leader, c);
            squares[c] += weight_of(bin) * channel(bin->leader, c) * channel(bin->leader, c);
        }
    }
    for (int c = 0; c < 3; c++) {
        box.mean[c] /= weight;
        errors[c] = squares[c] - weight * box.mean[c] * box.mean[c];
        box.error += end - first > 1 ? errors[c] : 0;
        box.widest = errors[c] > errors[box.widest] ? c : box.widest;
    }
    return box;
}

/* Returns the upper part. */
static Box cut(Box *box)
{
    ColorBin *middle = box->first, *end = box->end;
    for (ColorBin *bin = box->first; bin < end; bin++) {
        if (channel(bin->leader, box->widest) < box->mean[box->widest]) {
            const ColorBin lower = *bin;
            *bin = *middle;
            *middle++ = lower;
        }
    }
    *box = measure(box->first, middle);
    return measure(middle, end);
}

void color_table_choose(ColorTable *table)
{
    ColorBin *end = table->bins;
    for (size_t i = 0; i < BIN_COUNT; i++)
        if (table->bins[i].pixels)
            *end++ = table->bins[i];

    Box boxes[COLOR_TABLE_SIZE] = {measure(table->bins, end)};
    for (table->count = 1; table->count < COLOR_TABLE_SIZE; table->count++) {
        Box *worst = boxes;
        for (Box *box = boxes; box < boxes + table->count; box++)
            worst = box->error > worst->error ? box : worst;
        if (worst->error < 0.25) /* each box has one bin */
            break;
        boxes[table->count] = cut(worst);
    }
    for (int i = 0; i < table->count; i++) {
        const bool is_flat = 2 * (uint64_t)boxes[i].fullest->lead > boxes[i].pixels;
        for (int c = 0; c < 3; c++)
            table->rgb[i][c] = (uint8_t)(is_flat ? channel(boxes[i].fullest->leader, c) : lround(boxes[i].mean[c]));
    }
    table->matches = memory_allocate(MATCH_COUNT, sizeof *table->matches);
}

/* ---- Spelling */

static uint8_t find_nearest(const ColorTable *table, const int rgb[3])
{
    int nearest = 0, least = INT32_MAX;
    for (int i = 0; i < table->count; i++) {
        const int r = table->rgb[i][0] - rgb[0], g = table->rgb[i][1] - rgb[1], b = table->rgb[i][2] - rgb[2];
        const int distance = 2 * r * r + 3 * g * g + b * b;
        nearest = distance < least ? i : nearest;
        least = LESSER(distance, least);
    }
    return (uint8_t)nearest;
}

/* The other colour lies beyond this one, as seen from the nearest. An error too small to see is not dithered. */
static ColorMatch match(const ColorTable *table, Argb color)
{
    enum { UNSEEN_ERROR = 6 };
    const int rgb[3] = {channel(color, 0), channel(color, 1), channel(color, 2)};
    ColorMatch found = {.color = color, .nearest = find_nearest(table, rgb)};
    const uint8_t *a = table->rgb[found.nearest];
    int beyond[3], error = 0, along = 0, length = 0;
    for (int c = 0; c < 3; c++) {
        beyond[c] = rgb[c] + 2 * (rgb[c] - a[c]);
        error += (rgb[c] - a[c]) * (rgb[c] - a[c]);
    }
    found.other = find_nearest(table, beyond);
    const uint8_t *b = table->rgb[found.other];
    for (int c = 0; c < 3; c++) {
        along += (rgb[c] - a[c]) * (b[c] - a[c]);
        length += (b[c] - a[c]) * (b[c] - a[c]);
    }
    if (error > UNSEEN_ERROR && length > 0)
        found.other_levels = (uint8_t)CLAMPED(DITHER_LEVELS * along / length, 0, DITHER_LEVELS / 2);
    return found;
}

void color_table_spell(ColorTable *table, const Image *picture, uint8_t *indices)
{
    static const uint8_t bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const Argb color = *image_at(picture, x, y) | 0xFF000000u;
            ColorMatch *known = &table->matches[color * 2654435761u >> 16];
            if (known->color != color)
                *known = match(table, color);
            *indices++ = bayer[y % 4][x % 4] < known->other_levels ? known->other : known->nearest;
        }
    }
}

void color_table_free(ColorTable *table)
{
    free(table->bins);
    free(table->matches);
}
