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
    Floats depth;     /* the second picture's own */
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
                  .depth_bits = (Words)(depths[0] - depths[1]) & INT32_MAX,
                  .depth = depths[1]};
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

/* Perspective crowds depths towards 1, as  depth = 1 - near / z  roughly, or towards 0 when it is reversed. So a share
 * of the way to the nearer end is about the same share of the distance z, and a fixed amount would mean nothing there.
 */
static inline Words depth_differs(Gaps gaps, float rounding)
{
    const Floats to_end = 0.5f - (Floats)((Words)(gaps.depth - 0.5f) & INT32_MAX);
    return ~((Floats)gaps.depth_bits <= to_end / (float)COMPARE_DEPTH_PARTS + rounding);
}

/* Sixteen steps: a rasterizer may add up a rounded slope along a span, as softpipe does for sixteen pixels. A float
 * buffer has no finer steps than 24 bits here, even near 0, since OpenGL's depth passes through -1 on its way. */
float compare_depth_rounding(DepthFormat format)
{
    return 16 * (format == DEPTH_16 ? 0x1p-16f : 0x1p-24f);
}

static size_t pixels_in_each(Shot a, Shot b)
{
    CHECK(a.color->width == b.color->width && a.color->height == b.color->height,
          "Only pictures of one size can be compared, not %d x %d and %d x %d.", a.color->width, a.color->height,
          b.color->width, b.color->height);
    return image_pixel_count(a.color);
}

Difference compare_stored(Shot a, Shot b, DepthFormat format)
{
    const size_t total = pixels_in_each(a, b);
    const float rounding = compare_depth_rounding(format);
    Words in_color = {0}, in_depth = {0}, in_either = {0};
    Gaps widest = {0};
    for (size_t first = 0; first < total; first += GROUP) {
        Gaps gaps = group_gaps(a, b, first, total);
        in_color -= color_differs(gaps);
        in_depth -= depth_differs(gaps, rounding);
        in_either -= color_differs(gaps) | depth_differs(gaps, rounding);
        widest.color = greater(widest.color, gaps.color);
        widest.depth_bits = greater(widest.depth_bits, gaps.depth_bits);
    }

    Difference difference = {.pixel_count = total};
    for (int i = 0; i < GROUP; i++) {
        difference.color_pixels += (size_t)in_color[i];
        difference.depth_pixels += (size_t)in_depth[i];
        difference.differing_pixels += (size_t)in_either[i];
        difference.max_difference = GREATER(difference.max_difference, widest.color[i]);
        difference.max_depth_difference = fmaxf(difference.max_depth_difference, ((Floats)widest.depth_bits)[i]);
    }
    difference.agree = compare_are_few(difference.differing_pixels, total);
    return difference;
}

/* At most a quarter as bright as white, so that the marks stand out and the scene can still be made out. */
static Argb dim_grey(Argb color)
{
    Argb level = ((color >> 16 & 255) + 2 * (color >> 8 & 255) + (color & 255)) / 16;
    return 0xFF000000u | level * 0x010101u;
}

void compare_paint(Shot a, Shot b, DepthFormat format, Image *picture)
{
    const size_t total = pixels_in_each(a, b);
    const float rounding = compare_depth_rounding(format);
    image_resize(picture, a.color->width, a.color->height);
    for (size_t first = 0; first < total; first += GROUP) {
        Gaps gaps = group_gaps(a, b, first, total);
        Words color = color_differs(gaps), depth = depth_differs(gaps, rounding);
        for (size_t i = 0; i < GROUP && first + i < total; i++)
            picture->pixels[first + i] = color[i]   ? COMPARE_COLOR_MARK
                                         : depth[i] ? COMPARE_DEPTH_MARK
                                                    : dim_grey(b.color->pixels[first + i]);
    }
}
