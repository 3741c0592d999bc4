/* compare.h: whether two pictures of one frame agree, in colour and in depth, and a picture of where they do not. */
#pragma once
#include "base/image.h"

enum {
    COMPARE_COLOR_TOLERANCE = 3,   /* of 255, in red, green or blue; alpha is not seen, and so not compared */
    COMPARE_DEPTH_STEPS = 1024,    /* depths may be 1 / this apart */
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

/* The shots must be of one size. Depth is compared only if both have it. */
Difference compare_shots(Shot a, Shot b);

/* Resizes `picture`, and paints in it `b` in dim grey with a mark on each pixel that differs. */
void compare_paint(Shot a, Shot b, Image *picture);
