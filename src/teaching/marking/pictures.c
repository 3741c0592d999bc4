/* pictures.c: a driver may tip a pixel on an edge, and blur a texture a little more or less. It cannot bring a colour
 * that the other picture has nowhere near: such a pixel is a stray. The pictures differ if
 *   - a few strays touch, as along a missing line or in a missing small object; or
 *   - strays are many beside all that is drawn, as when the picture is a few points; or
 *   - many of the edges have moved, as when all is half a pixel out.
 * How much background there is plays no part. */
#include "marking/pictures.h"

#include <math.h>

#include "base/array.h"

enum {
    SAME_COLOR = 3,     /* of 255 */
    SHARP_STEP = 24,    /* of 255: an edge between two flat colours */
    BLUR_SHARE = 3,     /* where both pictures vary, a colour may overshoot by 1 / this of that */
    SMALLEST_THING = 4, /* in strays that touch */
    DRAWN_PER_STRAY = 50,
    EDGES_PER_MOVED = 4,
    FEWEST_MOVED = 16,
};

static int channel(Argb color, int index)
{
    return (int)(color >> 8 * index & 255);
}

static int gap(Argb a, Argb b)
{
    int largest = 0;
    for (int i = 0; a != b && i < 3; i++)
        largest = GREATER(largest, abs(channel(a, i) - channel(b, i)));
    return largest;
}

static Argb pixel(const Image *image, int x, int y)
{
    return *image_at(image, CLAMPED(x, 0, image->width - 1), CLAMPED(y, 0, image->height - 1));
}

/* ---- Strays */

typedef struct Range {
    int low, high;
} Range;

/* Of one channel, in a pixel and its eight neighbours. */
static Range range_around(const Image *image, int x, int y, int index)
{
    Range range = {255, 0};
    for (int i = 0; i < 9; i++) {
        const int value = channel(pixel(image, x + i % 3 - 1, y + i / 3 - 1), index);
        range = (Range){LESSER(range.low, value), GREATER(range.high, value)};
    }
    return range;
}

static int overshoot(int value, Range range)
{
    return GREATER(range.low - value, value - range.high);
}

static bool is_stray(const Image *a, const Image *b, int x, int y)
{
    for (int i = 0; i < 3; i++) {
        const Range in_a = range_around(a, x, y, i), in_b = range_around(b, x, y, i);
        const int allowed = SAME_COLOR + LESSER(in_a.high - in_a.low, in_b.high - in_b.low) / BLUR_SHARE;
        if (overshoot(channel(*image_at(a, x, y), i), in_b) > allowed ||
            overshoot(channel(*image_at(b, x, y), i), in_a) > allowed)
            return true;
    }
    return false;
}

typedef struct Spot {
    int x, y;
} Spot;

typedef struct Cluster {
    Spot first;
    size_t size;
} Cluster;

/* Rubs out the strays that touch this one, and counts them. */
static Cluster take_cluster(bool *strays, int width, int height, Spot first)
{
    Cluster cluster = {first, 0};
    Spot *waiting = NULL;
    arrput(waiting, first);
    while (arrlen(waiting)) {
        const Spot at = arrpop(waiting);
        for (int i = 0; i < 9; i++) {
            const Spot next = {CLAMPED(at.x + i % 3 - 1, 0, width - 1), CLAMPED(at.y + i / 3 - 1, 0, height - 1)};
            bool *stray = &strays[(size_t)next.y * (size_t)width + (size_t)next.x];
            if (*stray)
                arrput(waiting, next);
            cluster.size += *stray;
            *stray = false;
        }
    }
    arrfree(waiting);
    return cluster;
}

/* Returns the largest cluster. */
static Cluster find_strays(const Image *a, const Image *b, size_t *stray_count)
{
    const size_t width = (size_t)a->width, count = image_pixel_count(a);
    bool *strays = memory_allocate(count, sizeof *strays);
    for (size_t i = 0; i < count; i++)
        strays[i] = gap(a->pixels[i], b->pixels[i]) > SAME_COLOR && is_stray(a, b, (int)(i % width), (int)(i / width));
    Cluster largest = {0};
    for (size_t i = 0; i < count; i++) {
        if (!strays[i])
            continue;
        const Cluster cluster = take_cluster(strays, a->width, a->height, (Spot){(int)(i % width), (int)(i / width)});
        *stray_count += cluster.size;
        largest = cluster.size > largest.size ? cluster : largest;
    }
    free(strays);
    return largest;
}

/* ---- Edges */

/* Whether two flat colours meet between this pixel and the next. A thin line has no such edge: where it lies is up to
 * the driver. */
static bool has_edge(const Image *image, int x, int y, Spot step)
{
    const Argb before = pixel(image, x, y), after = pixel(image, x + step.x, y + step.y);
    return gap(before, after) >= SHARP_STEP && gap(pixel(image, x - step.x, y - step.y), before) <= SAME_COLOR &&
           gap(after, pixel(image, x + 2 * step.x, y + 2 * step.y)) <= SAME_COLOR;
}

static bool edges_have_moved(const Image *given, const Image *wanted)
{
    size_t edges = 0, moved = 0;
    for (int y = 0; y < wanted->height; y++) {
        for (int x = 0; x < wanted->width; x++) {
            for (int down = 0; down < 2; down++) {
                const Spot step = {!down, down};
                if (!has_edge(wanted, x, y, step))
                    continue;
                edges++;
                moved += has_edge(given, x - step.x, y - step.y, step) || has_edge(given, x + step.x, y + step.y, step);
            }
        }
    }
    return moved >= FEWEST_MOVED && moved * EDGES_PER_MOVED > edges;
}

/* ---- The verdict */

/* The colour of most pixels, if there is one: Boyer and Moore's majority vote. */
static Argb background_of(const Image *image)
{
    Argb leader = 0;
    for (size_t i = 0, lead = 0; i < image_pixel_count(image); i++) {
        leader = lead ? leader : image->pixels[i];
        lead = image->pixels[i] == leader ? lead + 1 : lead - 1;
    }
    return leader;
}

bool pictures_agree(const Image *given, const Image *wanted, PixelCounts *counts, Finding *finding)
{
    const Argb background = background_of(wanted);
    size_t drawn = 0, strays = 0;
    *counts = (PixelCounts){.all = image_pixel_count(wanted)};
    for (size_t i = 0; i < counts->all; i++) {
        const int difference = gap(given->pixels[i], wanted->pixels[i]);
        counts->differing += difference > SAME_COLOR;
        counts->largest = GREATER(counts->largest, difference);
        drawn += difference > SAME_COLOR || gap(wanted->pixels[i], background) > SAME_COLOR;
    }
    if (!counts->differing)
        return true;

    const float off = (float)counts->differing / (float)drawn;
    const Cluster cluster = find_strays(given, wanted, &strays);
    if (cluster.size < SMALLEST_THING && strays * DRAWN_PER_STRAY <= drawn)
        return !edges_have_moved(given, wanted) ||
               finding_report(finding, off, "the picture's edges are up to a pixel out of place");
    const Spot at = cluster.first;
    const char *what = gap(*image_at(given, at.x, at.y), background) <= SAME_COLOR ? "something is missing"
                       : gap(*image_at(wanted, at.x, at.y), background) <= SAME_COLOR
                           ? "something is drawn that should not be"
                           : "the colour is wrong";
    return finding_report(finding, off, "%s at pixel (%d, %d), and %zu of the %zu drawn pixels differ", what, at.x,
                          at.y, counts->differing, drawn);
}
