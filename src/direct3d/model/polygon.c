/* polygon.c: a convex polygon is a fan. Any other has an ear, a corner whose triangle holds no other corner, and is a
 * polygon still when that is cut off (Meisters, "Polygons have ears", 1975). */
#include "model/polygon.h"

#include <string.h>

#include "base/array.h"
#include "base/vector.h"

enum { MOST_CONCAVE_CORNERS = 10000 }; /* the time goes as the square */

typedef struct Polygon {
    const ModelVertex *vertices;
    uint32_t *corners;
    size_t count;
    Vec3 normal;
} Polygon;

/* Counting on round the polygon, up to twice. */
static uint32_t corner_at(const Polygon *polygon, size_t i)
{
    return polygon->corners[i < polygon->count ? i : i - polygon->count];
}

static Vec3 position_at(const Polygon *polygon, size_t i)
{
    return vec3_from(polygon->vertices[corner_at(polygon, i)].position);
}

/* The sum of a fan's cross products, which is right for a concave polygon too. */
static Vec3 find_normal(const ModelVertex *vertices, const uint32_t *corners, size_t count)
{
    Vec3 sum = {0, 0, 0};
    for (size_t i = 2; i < count; i++) {
        const Vec3 a = vec3_from(vertices[corners[0]].position), b = vec3_from(vertices[corners[i - 1]].position);
        sum = vec3_add(sum, vec3_cross(vec3_sub(b, a), vec3_sub(vec3_from(vertices[corners[i]].position), a)));
    }
    return vec3_unit(sum);
}

/* Above 0 if c is to the left of the line from a to b, seen from the front. */
static float turn(const Polygon *polygon, Vec3 a, Vec3 b, Vec3 c)
{
    return vec3_dot(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)), polygon->normal);
}

/* Whether the triangles from corner 0 all face the front, and so cover the polygon once. */
static bool is_fan(const Polygon *polygon)
{
    for (size_t i = 2; i < polygon->count; i++)
        if (turn(polygon, position_at(polygon, 0), position_at(polygon, i - 1), position_at(polygon, i)) < 0)
            return false;
    return true;
}

static bool coincide(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Whether corner `first` + 1 is one. A polygon that is slit to make a hole has some corners twice. */
static bool is_ear(const Polygon *polygon, size_t first)
{
    const Vec3 a = position_at(polygon, first), b = position_at(polygon, first + 1),
               c = position_at(polygon, first + 2);
    if (turn(polygon, a, b, c) <= 0)
        return turn(polygon, a, b, c) == 0;
    for (size_t i = 3; i < polygon->count; i++) {
        const Vec3 p = position_at(polygon, first + i);
        if (turn(polygon, c, a, p) >= 0 && turn(polygon, a, b, p) >= 0 && turn(polygon, b, c, p) >= 0 &&
            !coincide(p, a) && !coincide(p, b) && !coincide(p, c))
            return false;
    }
    return true;
}

static void add_triangle(uint32_t **triangles, uint32_t a, uint32_t b, uint32_t c)
{
    memcpy(arraddnptr(*triangles, 3), (const uint32_t[]){a, b, c}, 3 * sizeof a);
}

/* Leaves a triangle; or more, if the polygon crosses itself and has no ear left. */
static void cut_ears(Polygon *polygon, uint32_t **triangles)
{
    for (size_t first = 0, tried = 0; polygon->count > 3 && tried < polygon->count;
         first = (first + 1) % polygon->count) {
        tried++;
        if (!is_ear(polygon, first))
            continue;
        add_triangle(triangles, corner_at(polygon, first), corner_at(polygon, first + 1),
                     corner_at(polygon, first + 2));
        const size_t ear = (first + 1) % polygon->count;
        memmove(polygon->corners + ear, polygon->corners + ear + 1, (--polygon->count - ear) * sizeof(uint32_t));
        tried = 0;
    }
}

bool polygon_triangulate(const ModelVertex *vertices, uint32_t *corners, size_t count, uint32_t **triangles)
{
    Polygon polygon = {vertices, corners, count, {0, 0, 0}};
    if (count > 3)
        polygon.normal = find_normal(vertices, corners, count);
    if (count > 3 && !is_fan(&polygon)) {
        if (count > MOST_CONCAVE_CORNERS)
            return false;
        cut_ears(&polygon, triangles);
    }
    for (size_t i = 2; i < polygon.count; i++)
        add_triangle(triangles, corners[0], corners[i - 1], corners[i]);
    return true;
}

void polygon_add(Loading *loading, FileMesh *mesh, uint32_t *corners, size_t count)
{
    for (size_t i = 0; count < 3 && i < count; i++)
        arrput(mesh->corners[count == 1 ? MODEL_POINTS : MODEL_LINES], corners[i]);
    if (!polygon_triangulate(loading->contents.vertices, corners, count, &mesh->corners[MODEL_TRIANGLES]))
        loading_refuse(loading, "model-too-large",
                       "has a concave face of over %d corners, the limit; export it as triangles",
                       MOST_CONCAVE_CORNERS);
}

void polygon_shade_flat(Contents *contents, const uint32_t *corners, size_t count)
{
    const Vec3 normal = find_normal(contents->vertices, corners, count);
    for (size_t i = 0; i < count; i++) {
        float *own = contents->vertices[corners[i]].normal;
        if (own[0] == 0 && own[1] == 0 && own[2] == 0)
            memcpy(own, &normal, sizeof normal);
    }
}
