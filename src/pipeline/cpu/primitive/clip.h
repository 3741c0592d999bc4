/* clip.h: cuts a primitive to a convex volume, before the divide by w. After the divide it would be too late: a point
 * behind the eye has w < 0, and lands on the wrong side of the screen. */
#pragma once
#include "cpu/probe.h"
#include "cpu/record.h"

/* No vertex is further than this many pixels from the target's centre, which keeps coverage exact in 32 bits. */
enum { GUARD_BAND = 8000 };

/* Past these, 1 / w or a plane's distance could overflow a float, so the vertex is left to the clipper's doubles. */
#define SMALLEST_W 1e-30f
#define LARGEST_W  1e30f

/* A point is inside plane p when p . clip >= 0. The user's planes follow these, as distances kept with each vertex. */
typedef struct ClipVolume {
    Vec4 planes[PLANE_USER];
    int plane_count;
} ClipVolume;

/* Direct3D's own:  -w <= x <= w,  -w <= y <= w,  0 <= z <= w. */
ClipVolume clip_view_volume(const Raster *raster);

/* The same with its sides moved far out. The rasterizer skips pixels outside the viewport anyway, so few triangles then
 * need cutting, and the picture is the same. */
ClipVolume clip_guard_band(const Raster *raster, Target target);

/* A bit for each ClipPlane. */
uint32_t clip_planes_outside(const ClipVolume *volume, const PlacedVertex *vertex);

/* Clips a point, a line or a triangle to the planes whose bits are set. It culls nothing. */
void clip_primitive(const ClipVolume *volume, uint32_t planes, const PlacedVertex *const corners[], int corner_count,
                    ClippedPrimitive *clipped);

/* Then it is seen edge on, and cannot be divided by w. */
static inline bool passes_through_eye(const ClippedPrimitive *clipped)
{
    for (int i = 0; i < clipped->corner_count; i++)
        if (!(clipped->corners[i].position.w > SMALLEST_W))
            return true;
    return false;
}

/* The viewport:  screen = ndc * scale + offset. The scale of y is negative, because rows run downwards. The offset
 * brings pixel centres to whole coordinates, where the rasterizer has them. */
typedef struct ScreenMap {
    Vec3 scale, offset;
} ScreenMap;

ScreenMap screen_map(Viewport viewport);
Vec4 screen_position(const ScreenMap *map, Vec4 clip);
ScreenPoint snap_to_screen(const ScreenMap *map, Target target, Vec4 clip);

CullMode cull_mode_seen(CullMode cull, bool reverses_winding);

PlacedVertex placed_from_trace(const TracedVertex *traced);
