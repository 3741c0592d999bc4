#include "frame/texture_state.h"

#include "base/color_mix.h"

static size_t count_texels(const Texels *texels, int level_count)
{
    size_t count = 0;
    for (int level = 0; level < level_count; level++)
        count += (size_t)texels_level_size(texels->width, level) * (size_t)texels_level_size(texels->height, level);
    return count;
}

size_t texels_level_start(const Texels *texels, int face, int level)
{
    return (size_t)face * count_texels(texels, texels->level_count) + count_texels(texels, level);
}

/* Two channels at a time, each with 16 bits to grow in. */
static Argb mean_of_four(Argb a, Argb b, Argb c, Argb d)
{
    const Argb two = 0x00FF00FF, half = 0x00020002;
    const Argb low = (a & two) + (b & two) + (c & two) + (d & two) + half;
    const Argb high = (a >> 8 & two) + (b >> 8 & two) + (c >> 8 & two) + (d >> 8 & two) + half;
    return (low >> 2 & two) | (high >> 2 & two) << 8;
}

/* The two texels of a row or column of the larger level that the centre of a smaller one's lies between. */
typedef struct Neighbors {
    int first, second;
    float share; /* of the second */
} Neighbors;

static Neighbors neighbors_of(int texel, int smaller_size, int larger_size)
{
    const float center = ((float)texel + 0.5f) * (float)larger_size / (float)smaller_size - 0.5f;
    return (Neighbors){(int)center, LESSER((int)center + 1, larger_size - 1), center - (float)(int)center};
}

static void halve_odd_sides(TexelRows larger, TexelRows smaller)
{
    for (int y = 0; y < smaller.height; y++) {
        const Neighbors rows = neighbors_of(y, smaller.height, larger.height);
        const Argb *above = larger.first + rows.first * larger.pitch,
                   *below = larger.first + rows.second * larger.pitch;
        for (int x = 0; x < smaller.width; x++) {
            const Neighbors in = neighbors_of(x, smaller.width, larger.width);
            smaller.first[y * smaller.pitch + x] =
                argb_mix(argb_mix(above[in.first], above[in.second], in.share),
                         argb_mix(below[in.first], below[in.second], in.share), rows.share);
        }
    }
}

void texels_halve(TexelRows larger, TexelRows smaller)
{
    if (larger.width % 2 || larger.height % 2) {
        halve_odd_sides(larger, smaller);
        return;
    }
    for (ptrdiff_t y = 0; y < smaller.height; y++) {
        const Argb *restrict above = larger.first + 2 * y * larger.pitch, *restrict below = above + larger.pitch;
        Argb *restrict row = smaller.first + y * smaller.pitch;
        for (ptrdiff_t x = 0; x < smaller.width; x++)
            row[x] = mean_of_four(above[2 * x], above[2 * x + 1], below[2 * x], below[2 * x + 1]);
    }
}
