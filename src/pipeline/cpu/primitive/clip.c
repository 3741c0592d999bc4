#include "cpu/primitive/clip.h"

static ClipVolume volume_between(const Raster *raster, float left, float right, float bottom, float top)
{
    const Vec4 before_the_eye = {0, 0, 0, 1}; /* all that is asked where near and far are ignored */
    return (ClipVolume){
        .planes = {[PLANE_NEAR] = raster->clips_depth ? (Vec4){0, 0, 1, 0} : before_the_eye,
                   [PLANE_FAR] = raster->clips_depth ? (Vec4){0, 0, -1, 1} : before_the_eye,
                   [PLANE_LEFT] = {1, 0, 0, -left},
                   [PLANE_RIGHT] = {-1, 0, 0, right},
                   [PLANE_TOP] = {0, -1, 0, top},
                   [PLANE_BOTTOM] = {0, 1, 0, -bottom}},
        .plane_count = PLANE_USER + raster->clip_plane_count,
    };
}

ClipVolume clip_view_volume(const Raster *raster)
{
    return volume_between(raster, -1, 1, -1, 1);
}

ClipVolume clip_guard_band(const Raster *raster, Target target)
{
    ScreenMap map = screen_map(raster->viewport);
    float x = 0.5f * (float)target.width - map.offset.x, y = 0.5f * (float)target.height - map.offset.y;
    return volume_between(raster, (x - GUARD_BAND) / map.scale.x, (x + GUARD_BAND) / map.scale.x,
                          (y + GUARD_BAND) / map.scale.y, (y - GUARD_BAND) / map.scale.y);
}

/* A point of the primitive, as weights of its corners. Doubles keep the cut accurate when a corner is very far off. */
typedef struct Mixture {
    double weights[3];
} Mixture;

static double mix(Mixture point, const double values[3])
{
    return point.weights[0] * values[0] + point.weights[1] * values[1] + point.weights[2] * values[2];
}

/* Always measured from the inside end, so that two triangles cut their shared edge at the very same point. */
static Mixture crossing(Mixture inside, double inside_distance, Mixture outside, double outside_distance)
{
    double span = inside_distance - outside_distance, t = inside_distance / span, rest = -outside_distance / span;
    Mixture point;
    for (int k = 0; k < 3; k++)
        point.weights[k] = rest * inside.weights[k] + t * outside.weights[k];
    return point;
}

/* One step of Sutherland and Hodgman's algorithm: keep what is inside, and add a point wherever an edge crosses. */
static int cut_polygon(Mixture points[MOST_CLIPPED_CORNERS], int count, bool closed, const double corner_distances[3])
{
    Mixture kept[2 * MOST_CLIPPED_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        Mixture from = points[i], to = points[i + 1 < count ? i + 1 : closed ? 0 : i];
        double d_from = mix(from, corner_distances), d_to = mix(to, corner_distances);
        if (d_from >= 0)
            kept[kept_count++] = from;
        if (d_from > 0 && d_to < 0)
            kept[kept_count++] = crossing(from, d_from, to, d_to);
        if (d_from < 0 && d_to > 0)
            kept[kept_count++] = crossing(to, d_to, from, d_from);
    }
    kept_count = LESSER(kept_count, MOST_CLIPPED_CORNERS); /* only rounding could make more */
    memcpy(points, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

static double plane_distance(const ClipVolume *volume, int plane, const PlacedVertex *vertex)
{
    if (plane >= PLANE_USER)
        return vertex->clip_distances[plane - PLANE_USER];
    Vec4 p = volume->planes[plane], v = vertex->clip;
    return (double)p.x * v.x + (double)p.y * v.y + (double)p.z * v.z + (double)p.w * v.w;
}

static ClippedCorner finish_corner(Mixture point, const PlacedVertex *const corners[], int corner_count)
{
    double x[3] = {0}, y[3] = {0}, z[3] = {0}, w[3] = {0};
    int used = 0;
    for (int k = 0; k < corner_count; k++) {
        x[k] = corners[k]->clip.x;
        y[k] = corners[k]->clip.y;
        z[k] = corners[k]->clip.z;
        w[k] = corners[k]->clip.w;
        used += point.weights[k] != 0;
    }
    return (ClippedCorner){
        .position = {(float)mix(point, x), (float)mix(point, y), (float)mix(point, z), (float)mix(point, w)},
        .weights = {(float)point.weights[0], (float)point.weights[1], (float)point.weights[2]},
        .is_new = used > 1,
    };
}

static PrimitiveFate fate_before_clipping(const PlacedVertex *const corners[], int corner_count)
{
    bool in_front = false;
    for (int k = 0; k < corner_count; k++) {
        Vec4 v = corners[k]->clip;
        if (!isfinite(v.x) || !isfinite(v.y) || !isfinite(v.z) || !isfinite(v.w))
            return FATE_NOT_FINITE;
        in_front |= v.w > 0;
    }
    return in_front ? FATE_WHOLE : FATE_BEHIND_EYE;
}

void clip_primitive(const ClipVolume *volume, uint32_t planes, const PlacedVertex *const corners[], int corner_count,
                    ClippedPrimitive *clipped)
{
    clipped->corner_count = 0;
    clipped->fate = fate_before_clipping(corners, corner_count);
    if (clipped->fate != FATE_WHOLE)
        return;

    Mixture points[MOST_CLIPPED_CORNERS];
    for (int k = 0; k < 3; k++)
        points[k] = (Mixture){{k == 0, k == 1, k == 2}};
    int count = corner_count;
    for (; planes; planes &= planes - 1) {
        int plane = __builtin_ctz(planes);
        double distances[3] = {0};
        for (int k = 0; k < corner_count; k++)
            distances[k] = plane_distance(volume, plane, corners[k]);
        count = cut_polygon(points, count, corner_count == 3, distances);
        if (count < corner_count) {
            clipped->fate = FATE_OUTSIDE;
            clipped->plane = (ClipPlane)plane;
            return;
        }
    }

    clipped->corner_count = count;
    for (int i = 0; i < count; i++) {
        clipped->corners[i] = finish_corner(points[i], corners, corner_count);
        if (clipped->corners[i].is_new)
            clipped->fate = FATE_CLIPPED;
    }
}

uint32_t clip_planes_outside(const ClipVolume *volume, const PlacedVertex *vertex)
{
    uint32_t planes = 0;
    for (int plane = 0; plane < volume->plane_count; plane++)
        planes |= (uint32_t) !(plane_distance(volume, plane, vertex) >= 0) << plane;
    return planes;
}

ScreenMap screen_map(Viewport viewport)
{
    float half_width = 0.5f * (float)viewport.width, half_height = 0.5f * (float)viewport.height;
    float left = (float)viewport.x - viewport.center_x, top = (float)viewport.y - viewport.center_y;
    return (ScreenMap){.scale = {half_width, -half_height, viewport.max_z - viewport.min_z},
                       .offset = {left + half_width, top + half_height, viewport.min_z}};
}

Vec4 screen_position(const ScreenMap *map, Vec4 clip)
{
    float rhw = 1 / clip.w;
    return (Vec4){clip.x * rhw * map->scale.x + map->offset.x, clip.y * rhw * map->scale.y + map->offset.y,
                  clip.z * rhw * map->scale.z + map->offset.z, rhw};
}

/* Rounding in the clipper can leave a point just outside the guard band. */
static int32_t snap(float pixels, int target_size)
{
    float centre = 0.5f * (float)target_size;
    return (int32_t)rintf(CLAMPED(pixels, centre - GUARD_BAND - 1, centre + GUARD_BAND + 1) * SUBPIXELS);
}

ScreenPoint snap_to_screen(const ScreenMap *map, Target target, Vec4 clip)
{
    Vec4 screen = screen_position(map, clip);
    return (ScreenPoint){snap(screen.x, target.width), snap(screen.y, target.height), screen.z, screen.w};
}

CullMode cull_mode_seen(CullMode cull, bool reverses_winding)
{
    if (cull == CULL_NONE || !reverses_winding)
        return cull;
    return cull == CULL_CLOCKWISE ? CULL_COUNTERCLOCKWISE : CULL_CLOCKWISE;
}

PlacedVertex placed_from_trace(const TracedVertex *traced)
{
    PlacedVertex placed = {.clip = traced->raster, .point_size = traced->point_size};
    memcpy(placed.clip_distances, traced->clip_distances, sizeof placed.clip_distances);
    return placed;
}
