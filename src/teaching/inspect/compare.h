/* compare.h: two pictures of one frame, pixel by pixel, in colour and in depth, and a picture of where they differ.
 * The verdict on the two paths, which allows for what a driver may do, is agreement.h's. */
#pragma once
#include "base/image.h"
#include "frame/frame.h"

enum {
    COMPARE_COLOR_TOLERANCE = 3,   /* of 255, in red, green or blue; alpha is not seen, and so not compared */
    COMPARE_DEPTH_PARTS = 512,     /* depths may differ by 1 / this of the way to the nearer end, 0 or 1 */
    COMPARE_ALLOWED_PER_MILLE = 2, /* so many pixels in a thousand may differ: rounding can tip one on an edge */
};

/* How the difference picture marks a pixel. The two differ in brightness as well as in hue. */
#define COMPARE_COLOR_MARK ((Argb)0xFFFFC640u)
#define COMPARE_DEPTH_MARK ((Argb)0xFF3D8BFFu) /* where depth alone differs */

/* What a path left in its target. */
typedef struct Shot {
    const Image *color;
    const float *depth; /* laid out like the colours; NULL if there is none, as for a PNG */
} Shot;

typedef struct Difference {
    bool agree;
    size_t pixel_count;
    size_t differing_pixels;           /* in colour, in depth or in both */
    size_t color_pixels, depth_pixels; /* a pixel may be counted in both */
    int max_difference;                /* in any channel, of 255 */
    float max_depth_difference;
} Difference;

static inline bool compare_are_few(size_t pixels, size_t pixel_count)
{
    return (uint64_t)pixels * 1000 <= (uint64_t)pixel_count * COMPARE_ALLOWED_PER_MILLE;
}

/* How far apart rounding alone can leave two depths in a buffer of this format. */
float compare_depth_rounding(DepthFormat format);

/* The shots must be of one size. Depth is compared only if both have it; `format` is how it was stored. */
Difference compare_stored(Shot a, Shot b, DepthFormat format);

static inline Difference compare_shots(Shot a, Shot b)
{
    return compare_stored(a, b, DEPTH_24);
}

/* Resizes `picture`, and paints in it `b` in dim grey with a mark on each pixel that differs. */
void compare_paint(Shot a, Shot b, DepthFormat format, Image *picture);
