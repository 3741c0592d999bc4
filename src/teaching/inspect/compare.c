/* compare.c: runs over every frame that the window shows, so it takes four pixels at a time. */
#include "inspect/compare.h"

#include <math.h>
#include <string.h>

#include "base/check.h"

enum { GROUP = 4 };
typedef uint8_t Bytes __attribute__((vector_size(GROUP * sizeof(Argb))));
typedef int32_t Words __attribute__((vector_size(GROUP * sizeof(Argb))));
typedef float Floats __attribute__((vector_size(GROUP * sizeof(float))));

/* How far apart a group of pixels is. Floats that are not negative sort like their bits, with NaN above them all. */
typedef struct Gaps {
    Words color;      /* in the channel that is furthest off */
    Words depth_bits; /* a float's */
} Gaps;

static inline Words greater(Words a, Words b)
{
    Words a_wins = a > b;
    return (a & a_wins) | (b & ~a_wins);
}

static inline Gaps gaps_at(Shot a, Shot b, size_t first, size_t count)
{
    Bytes colors[2] = {{0}};
    Floats depths[2] = {{0}};
    memcpy(&colors[0], a.color->pixels + first, count * sizeof(Argb));
    memcpy(&colors[1], b.color->pixels + first, count * sizeof(Argb));
    if (a.depth && b.depth) {
        memcpy(&depths[0], a.depth + first, count * sizeof(float));
        memcpy(&depths[1], b.depth + first, count * sizeof(float));
    }
    Bytes below = (Bytes)(colors[0] < colors[1]);
    Words channels = (Words)(((colors[0] - colors[1]) ^ below) - below);
    return (Gaps){.color = greater(channels & 255, greater(channels >> 8 & 255, channels >> 16 & 255)),
                  .depth_bits = (Words)(depths[0] - depths[1]) & INT32_MAX};
}

static inline Gaps group_gaps(Shot a, Shot b, size_t first, size_t total)
{
    return total - first >= GROUP ? gaps_at(a, b, first, GROUP) : gaps_at(a, b, first, total - first);
}

/* These two give -1 for a pixel that differs, and 0 for one that does not. */
static inline Words color_differs(Gaps gaps)
{
    return gaps.color > (int32_t)COMPARE_COLOR_TOLERANCE;
}

static inline Words depth_differs(Gaps gaps)
{
    return ~((Floats)gaps.depth_bits <= 1.0f / COMPARE_DEPTH_STEPS);
}

static size_t pixels_in_each(Shot a, Shot b)
{
    CHECK(a.color->width == b.color->width && a.color->height == b.color->height,
          "Only pictures of one size can be compared, not %d x %d and %d x %d.", a.color->width, a.color->height,
          b.color->width, b.color->height);
    return image_pixel_count(a.color);
}

Difference compare_shots(Shot a, Shot b)
{
    const size_t total = pixels_in_each(a, b);
    Words in_color = {0}, in_depth = {0}, in_either = {0};
    Gaps widest = {{0}, {0}};
    for (size_t first = 0; first < total; first += GROUP) {
        Gaps gaps = group_gaps(a, b, first, total);
        in_color -= color_differs(gaps);
        in_depth -= depth_differs(gaps);
        in_either -= color_differs(gaps) | depth_differs(gaps);
        widest = (Gaps){greater(widest.color, gaps.color), greater(widest.depth_bits, gaps.depth_bits)};
    }

    Difference difference = {.pixel_count = total};
    for (int i = 0; i < GROUP; i++) {
        difference.color_pixels += (size_t)in_color[i];
        difference.depth_pixels += (size_t)in_depth[i];
        difference.differing_pixels += (size_t)in_either[i];
        difference.max_difference = GREATER(difference.max_difference, widest.color[i]);
        difference.max_depth_difference = fmaxf(difference.max_depth_difference, ((Floats)widest.depth_bits)[i]);
    }
    difference.agree = (uint64_t)difference.differing_pixels * 1000 <= (uint64_t)total * COMPARE_ALLOWED_PER_MILLE;
    return difference;
}

/* At most a quarter as bright as white, so that the marks stand out and the scene can still be made out. */
static Argb dim_grey(Argb color)
{
    Argb level = ((color >> 16 & 255) + 2 * (color >> 8 & 255) + (color & 255)) / 16;
    return 0xFF000000u | level * 0x010101u;
}

void compare_paint(Shot a, Shot b, Image *picture)
{
    const size_t total = pixels_in_each(a, b);
    image_resize(picture, a.color->width, a.color->height);
    for (size_t first = 0; first < total; first += GROUP) {
        Gaps gaps = group_gaps(a, b, first, total);
        Words color = color_differs(gaps), depth = depth_differs(gaps);
        for (size_t i = 0; i < GROUP && first + i < total; i++)
            picture->pixels[first + i] = color[i]   ? COMPARE_COLOR_MARK
                                         : depth[i] ? COMPARE_DEPTH_MARK
                                                    : dim_grey(b.color->pixels[first + i]);
    }
}
