#include "cpu/primitive/assemble.h"

#include "cpu/primitive/facing.h"

/* One of the program's own primitives, or an edge or a corner of one. */
typedef struct Primitive {
    int corner_count;
    uint32_t vertices[3];
    const Record *records[3];
    float depth_bias;
} Primitive;

static const Slot *record_of(const Assembly *assembly, uint32_t vertex)
{
    return *assembly->records + assembly->first_record + (size_t)vertex * assembly->pipeline->format.slot_count;
}

void assemble_polygon(Assembly *assembly, const Record *corners, int count)
{
    size_t slot_count = assembly->pipeline->format.slot_count, total = slot_count * (size_t)count;
    Slot *slots = arraddnptr(*assembly->records, total);
    for (int i = 0; i < count; i++)
        for (size_t slot = 0; slot < slot_count; slot++)
            *slots++ = corners[i].slots[slot];

    uint32_t first = assembly->vertex_count;
    assembly->vertex_count += (uint32_t)count;
    for (uint32_t last = first + 2; last < assembly->vertex_count; last++)
        memcpy(arraddnptr(*assembly->triangles, 3), (uint32_t[]){first, last - 1, last}, 3 * sizeof first);
}

/* In clip space every value is linear across the primitive, so a new corner mixes them all by the same weights. */
static void mix_record(const Assembly *assembly, const Primitive *primitive, const ClippedCorner *corner,
                       Record *record)
{
    ScreenPoint *point = &record->slots[SCREEN_SLOT].screen;
    *point = snap_to_screen(&assembly->pipeline->screen, assembly->target, corner->position);
    point->z += primitive->depth_bias;

    const float weights[] = {corner->weights.x, corner->weights.y, corner->weights.z};
    record_mix(&assembly->pipeline->format, primitive->records, weights, primitive->corner_count, record);
}

/* Returns how many corners are left. */
static int clip_to_screen(const Assembly *assembly, const Primitive *primitive, Record corners[MOST_CLIPPED_CORNERS])
{
    const PlacedVertex *placed[3];
    uint32_t planes = 0;
    for (int k = 0; k < primitive->corner_count; k++) {
        placed[k] = &assembly->placed[primitive->vertices[k]];
        planes |= assembly->outcodes[primitive->vertices[k]];
    }
    if (!planes) {
        for (int k = 0; k < primitive->corner_count; k++) {
            record_copy(&assembly->pipeline->format, primitive->records[k]->slots, &corners[k]);
            corners[k].slots[SCREEN_SLOT].screen.z += primitive->depth_bias;
        }
        return primitive->corner_count;
    }

    ClippedPrimitive clipped;
    clip_primitive(&assembly->pipeline->volume, planes, placed, primitive->corner_count, &clipped);
    if (passes_through_eye(&clipped))
        return 0;
    for (int i = 0; i < clipped.corner_count; i++)
        mix_record(assembly, primitive, &clipped.corners[i], &corners[i]);
    return clipped.corner_count;
}

static void assemble_line_or_point(Assembly *assembly, const Primitive *primitive)
{
    Record ends[MOST_CLIPPED_CORNERS];
    int count = clip_to_screen(assembly, primitive, ends);
    if (count == 1)
        widen_point(assembly, &ends[0], assembly->placed[primitive->vertices[0]].point_size);
    else if (count > 1)
        widen_line(assembly, &ends[0], &ends[1]);
}

/* max(|dz/dx|, |dz/dy|), from the polygon's normal in (x, y, depth), by Newell's sum. */
static float depth_slope(const ScreenPoint corners[], int count)
{
    double x = 0, y = 0, z = 0;
    for (int i = 2; i < count; i++) {
        ScreenPoint first = corners[0], a = corners[i - 1], b = corners[i];
        double ax = a.x - first.x, ay = a.y - first.y, az = a.z - first.z;
        double bx = b.x - first.x, by = b.y - first.y, bz = b.z - first.z;
        x = x + ay * bz - az * by;
        y = y + az * bx - ax * bz;
        z = z + ax * by - ay * bx;
    }
    return (float)(GREATER(fabs(x), fabs(y)) / fabs(z) * SUBPIXELS);
}

static float depth_bias(const Raster *raster, const ScreenPoint corners[], int count)
{
    if (raster->slope_depth_bias == 0)
        return raster->depth_bias;
    return raster->depth_bias + raster->slope_depth_bias * depth_slope(corners, count);
}

/* Wireframe and point fill come after culling, and draw only the triangle's own edges and corners. */
static void assemble_triangle(Assembly *assembly, const Primitive *triangle)
{
    Record corners[MOST_CLIPPED_CORNERS];
    int count = clip_to_screen(assembly, triangle, corners);
    ScreenPoint points[MOST_CLIPPED_CORNERS];
    for (int i = 0; i < count; i++)
        points[i] = corners[i].slots[SCREEN_SLOT].screen;
    if (polygon_facing(assembly->pipeline->cull, points, count).fate != FATE_WHOLE)
        return;

    const Raster *raster = assembly->pipeline->draw->raster;
    float bias = depth_bias(raster, points, count);
    if (raster->fill == FILL_SOLID) {
        for (int i = 0; i < count; i++)
            corners[i].slots[SCREEN_SLOT].screen.z += bias;
        assemble_polygon(assembly, corners, count);
        return;
    }
    for (int k = 0; k < 3; k++) {
        int next = (k + 1) % 3;
        Primitive part = {.corner_count = raster->fill == FILL_WIREFRAME ? 2 : 1,
                          .vertices = {triangle->vertices[k], triangle->vertices[next]},
                          .records = {triangle->records[k], triangle->records[next]},
                          .depth_bias = bias};
        assemble_line_or_point(assembly, &part);
    }
}

/* The fog factor is interpolated even so. */
static void copy_colors(const RecordFormat *format, const Record *from, Record *to)
{
    int16_t fog = to->slots[DIFFUSE_SLOT].highlight.alpha;
    to->slots[DIFFUSE_SLOT] = from->slots[DIFFUSE_SLOT];
    to->slots[DIFFUSE_SLOT].highlight.alpha = fog;
    if (format->has_specular)
        to->slots[SPECULAR_SLOT] = from->slots[SPECULAR_SLOT];
}

static void wrap_coordinates(const Pipeline *pipeline, const Record *first, Record *corner)
{
    const Texturing *texturing = pipeline->draw->texturing;
    for (int i = 0; i < texturing->stage_count; i++) {
        unsigned wraps = texturing->stages[i].coordinates.wraps, slot = pipeline->format.coordinates[i];
        if (wraps)
            corner->slots[slot].value = coordinates_wrapped(corner->slots[slot].value, first->slots[slot].value, wraps);
    }
}

/* Takes the primitive's vertices as its own, since neighbours may need them unchanged. */
static void copy_corners(const Assembly *assembly, const uint32_t corners[], uint32_t number, Record records[3],
                         Primitive *primitive)
{
    const Pipeline *pipeline = assembly->pipeline;
    for (int k = 0; k < primitive->corner_count; k++) {
        record_copy(&pipeline->format, record_of(assembly, corners[k]), &records[k]);
        if (pipeline->draw->raster->flat && k > 0)
            copy_colors(&pipeline->format, &records[0], &records[k]);
        if (k > 0)
            wrap_coordinates(pipeline, &records[0], &records[k]);
        if (pipeline->format.origin)
            records[k].slots[pipeline->format.origin] =
                (Slot){.origin = {{k == 0 ? 1.0f : 0.0f, k == 1 ? 1.0f : 0.0f, k == 2 ? 1.0f : 0.0f}, number}};
        primitive->vertices[k] = corners[k];
        primitive->records[k] = &records[k];
    }
}

/* Whether a triangle that needs no clipping is too far from the bounds for even its corners' points to reach them. */
static bool is_far_from_bounds(const Assembly *assembly, const uint32_t corners[3])
{
    int reach = assembly->pipeline->draw->raster->fill == FILL_POINT ? LARGEST_POINT_SIZE : 2;
    PixelBox bounds = assembly->pipeline->bounds;
    unsigned sides = 15;
    for (int k = 0; k < 3; k++) {
        ScreenPoint point = record_of(assembly, corners[k])->screen;
        int x = point.x >> SUBPIXEL_BITS, y = point.y >> SUBPIXEL_BITS;
        sides &= (unsigned)((x < bounds.left - reach) | (x > bounds.right + reach) << 1 |
                            (y < bounds.top - reach) << 2 | (y > bounds.bottom + reach) << 3);
    }
    return sides != 0;
}

void assemble_primitive(Assembly *assembly, const uint32_t corners[], uint32_t number)
{
    Primitive primitive = {.corner_count = topology_corner_count(assembly->pipeline->draw->topology)};
    uint32_t any_outside = 0, all_outside = UINT32_MAX;
    for (int k = 0; k < primitive.corner_count; k++) {
        any_outside |= assembly->outcodes[corners[k]];
        all_outside &= assembly->outcodes[corners[k]];
    }
    if (all_outside)
        return;
    if (!any_outside && !assembly->pipeline->needs_assembly) {
        memcpy(arraddnptr(*assembly->triangles, 3), corners, 3 * sizeof *corners);
        return;
    }
    if (!any_outside && primitive.corner_count == 3 && is_far_from_bounds(assembly, corners))
        return;

    Record records[3];
    copy_corners(assembly, corners, number, records, &primitive);
    if (primitive.corner_count == 3)
        assemble_triangle(assembly, &primitive);
    else
        assemble_line_or_point(assembly, &primitive);
}
