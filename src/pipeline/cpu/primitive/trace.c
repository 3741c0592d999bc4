/* trace.c: runs the clipper, the viewport and culling on traced vertices, for the inspector. */
#include "cpu/primitive/clip.h"
#include "cpu/primitive/facing.h"

Vec4 cpu_pixel_position(Viewport viewport, Vec4 clip)
{
    ScreenMap map = screen_map(viewport);
    return screen_position(&map, clip);
}

Vec4 cpu_screen_position(Viewport viewport, Vec4 clip)
{
    viewport.center_x = viewport.center_y = 0;
    return cpu_pixel_position(viewport, clip);
}

uint32_t cpu_planes_outside(const Draw *draw, const TracedVertex *vertex)
{
    PlacedVertex placed = placed_from_trace(vertex);
    ClipVolume volume = clip_view_volume(draw->raster);
    return clip_planes_outside(&volume, &placed);
}

static void clip_traced(const ClipVolume *volume, const TracedVertex *const corners[3], int corner_count,
                        ClippedPrimitive *clipped)
{
    PlacedVertex placed[3];
    uint32_t planes = 0;
    for (int k = 0; k < corner_count; k++) {
        placed[k] = placed_from_trace(corners[k]);
        planes |= clip_planes_outside(volume, &placed[k]);
    }
    clipped->plane = PLANE_NEAR;
    clip_primitive(volume, planes, (const PlacedVertex *[]){&placed[0], &placed[1], &placed[2]}, corner_count, clipped);
}

void cpu_clip_primitive(const Draw *draw, const TracedVertex *const corners[3], ClippedPrimitive *clipped)
{
    ClipVolume volume = clip_view_volume(draw->raster);
    clip_traced(&volume, corners, topology_corner_count(draw->topology), clipped);
}

Facing cpu_face_triangle(const Draw *draw, Target target, bool reverses_winding, const TracedVertex *const corners[3])
{
    ClipVolume band = clip_guard_band(draw->raster, target);
    ClippedPrimitive clipped;
    clip_traced(&band, corners, 3, &clipped);

    ScreenMap map = screen_map(draw->raster->viewport);
    ScreenPoint points[MOST_CLIPPED_CORNERS];
    int count = passes_through_eye(&clipped) ? 0 : clipped.corner_count;
    for (int i = 0; i < count; i++)
        points[i] = snap_to_screen(&map, target, clipped.corners[i].position);
    return polygon_facing(cull_mode_seen(draw->raster->cull, reverses_winding), points, count);
}

bool cpu_snap_vertex(const Draw *draw, Target target, Vec4 clip, ScreenPoint *point)
{
    ScreenMap map = screen_map(draw->raster->viewport);
    *point = snap_to_screen(&map, target, clip);
    return clip.w > SMALLEST_W && abs(point->x - target.width * SUBPIXELS / 2) < GUARD_BAND * SUBPIXELS &&
           abs(point->y - target.height * SUBPIXELS / 2) < GUARD_BAND * SUBPIXELS;
}

Facing cpu_face_snapped_triangle(const Draw *draw, bool reverses_winding, const ScreenPoint corners[3])
{
    return polygon_facing(cull_mode_seen(draw->raster->cull, reverses_winding), corners, 3);
}
