/* widen.c: gives lines and points an area, so that the one rasterizer draws them too. */
#include "cpu/primitive/assemble.h"

enum { HALF_PIXEL = SUBPIXELS / 2 };

/* A place on screen, named by the axis along which a line runs further, and the other one. */
typedef struct LinePoint {
    int32_t along, across;
} LinePoint;

static int32_t nearest_centre(int32_t subpixels)
{
    return (subpixels + HALF_PIXEL) & -SUBPIXELS;
}

/* The diamond rule: a line lights a pixel when it leaves the diamond |dx| + |dy| < 1/2 about the pixel's centre.
 * This is the border just before the first pixel that a line at `point` has yet to leave. */
static int32_t next_pixel_border(LinePoint point, int direction)
{
    int32_t centre = nearest_centre(point.along);
    bool in_diamond = abs(point.along - centre) + abs(point.across - nearest_centre(point.across)) < HALF_PIXEL;
    bool passed = !in_diamond && (point.along - centre) * direction > 0;
    return centre + (passed ? direction : -direction) * HALF_PIXEL;
}

/* The values a fraction t of the way along the line on screen, which may be just past an end. Depth and 1/w are linear
 * on screen; the rest are linear in space. */
static void record_along(const RecordFormat *format, const Record *from, const Record *to, float t, Record *record)
{
    ScreenPoint a = from->slots[SCREEN_SLOT].screen, b = to->slots[SCREEN_SLOT].screen;
    float rhw = a.rhw + t * (b.rhw - a.rhw);
    if (rhw < 0.5f * LESSER(a.rhw, b.rhw)) { /* too near the horizon to go past the end */
        t = CLAMPED(t, 0.0f, 1.0f);
        rhw = t > 0 ? b.rhw : a.rhw;
    }
    record->slots[SCREEN_SLOT].screen = (ScreenPoint){.z = a.z + t * (b.z - a.z), .rhw = rhw};
    float in_space = t * b.rhw / rhw;
    record_mix(format, (const Record *[]){from, to}, (float[]){1 - in_space, in_space}, 2, record);
}

static void place(Record *record, int32_t x, int32_t y)
{
    record->slots[SCREEN_SLOT].screen.x = x;
    record->slots[SCREEN_SLOT].screen.y = y;
}

/* A parallelogram one pixel thick holds exactly one pixel centre in each column, or in each row of a steep line. */
void widen_line(Assembly *assembly, const Record *from, const Record *to)
{
    ScreenPoint a = from->slots[SCREEN_SLOT].screen, b = to->slots[SCREEN_SLOT].screen;
    bool steep = abs(b.y - a.y) > abs(b.x - a.x);
    LinePoint start = steep ? (LinePoint){a.y, a.x} : (LinePoint){a.x, a.y};
    LinePoint end = steep ? (LinePoint){b.y, b.x} : (LinePoint){b.x, b.y};
    int direction = end.along > start.along ? 1 : -1;
    int32_t borders[] = {next_pixel_border(start, direction), next_pixel_border(end, direction)};
    if ((borders[1] - borders[0]) * direction <= 0)
        return;

    const RecordFormat *format = &assembly->pipeline->format;
    int32_t side = (steep ? -direction : direction) * HALF_PIXEL; /* the sign makes it clockwise */
    Record corners[4];
    for (int i = 0; i < 2; i++) {
        float t = (float)(borders[i] - start.along) / (float)(end.along - start.along);
        int32_t across = start.across + (int32_t)lrintf(t * (float)(end.across - start.across));
        record_along(format, from, to, t, &corners[i]);
        record_copy(format, corners[i].slots, &corners[3 - i]);
        place(&corners[i], steep ? across - side : borders[i], steep ? borders[i] : across - side);
        place(&corners[3 - i], steep ? across + side : borders[i], steep ? borders[i] : across + side);
    }
    assemble_polygon(assembly, corners, 4);
}

void widen_point(Assembly *assembly, const Record *centre, float size)
{
    const Pipeline *pipeline = assembly->pipeline;
    ScreenPoint point = centre->slots[SCREEN_SLOT].screen;
    int32_t half = (int32_t)lrintf(CLAMPED(size, 0.0f, LARGEST_POINT_SIZE) * HALF_PIXEL);
    Record corners[4];
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2, lower = i >= 2;
        record_copy(&pipeline->format, centre->slots, &corners[i]);
        place(&corners[i], point.x + (right ? half : -half), point.y + (lower ? half : -half));
        for (int stage = 0; stage < MOST_STAGES && pipeline->draw->raster->points.sprite; stage++)
            if (pipeline->format.coordinates[stage])
                corners[i].slots[pipeline->format.coordinates[stage]].value = (Vec4){right, lower, 0, 1};
    }
    assemble_polygon(assembly, corners, 4);
}
