/* pairing.c: which of the student's vertices stands for which of the answer's. */
#include "marking/duel.h"

/* In printed digits. Partners are sought this near; placement.c then says whether they are near enough. */
#define SEARCH_RADIUS 5

/* Where more vertices than this crowd into one place, the rest are not tried. */
enum { MOST_CANDIDATES = 512 };

static bool same_bytes(const Draw *a, const Draw *b)
{
    return a->vertices.stride == b->vertices.stride &&
           !memcmp(draw_vertex_bytes(a, 0), draw_vertex_bytes(b, 0), (size_t)a->vertices.count * a->vertices.stride);
}

static bool same_primitives(const Draw *a, const Draw *b)
{
    const int corners = topology_corner_count(a->topology);
    if (a->vertices.count != b->vertices.count || a->primitive_count != b->primitive_count ||
        corners != topology_corner_count(b->topology))
        return false;
    for (uint32_t primitive = 0; primitive < a->primitive_count; primitive++)
        for (int corner = 0; corner < corners; corner++)
            if (draw_corner_vertex(a, primitive, corner) != draw_corner_vertex(b, primitive, corner))
                return false;
    return true;
}

bool pairing_in_order(Duel *duel)
{
    const Shape *given = &duel->given, *wanted = &duel->wanted;
    if (!same_primitives(given->draw, wanted->draw) ||
        (shape_is_sampled(wanted) && !same_bytes(given->draw, wanted->draw)))
        return false;
    arrsetlen(duel->pairs, arrlenu(wanted->corners));
    for (size_t i = 0; i < arrlenu(duel->pairs); i++)
        duel->pairs[i] = (CornerPair){&given->corners[i], &wanted->corners[i]};
    return true;
}

/* ---- The surface as a whole */

typedef struct Surface {
    float extent; /* the area of its triangles, or the length of its lines */
    float facing; /* the sum of shape_facing: a mirror changes its sign */
} Surface;

static Surface measure(const Shape *shape)
{
    const Draw *draw = shape->draw;
    const int count = topology_corner_count(draw->topology);
    Surface surface = {0};
    for (uint32_t primitive = 0; primitive < draw->primitive_count; primitive++) {
        Vec3 places[3];
        for (int i = 0; i < 3; i++)
            places[i] = shape->corners[draw_corner_vertex(draw, primitive, i % count)].place;
        const Vec3 edge = vec3_sub(places[1], places[0]);
        surface.extent += vec3_length(count == 3 ? vec3_cross(edge, vec3_sub(places[2], places[0])) : edge);
        surface.facing += count == 3 ? shape_facing(shape, primitive) : 0;
    }
    return surface;
}

bool pairing_keeps_winding(const Duel *duel)
{
    return measure(&duel->given).facing * measure(&duel->wanted).facing >= 0;
}

/* ---- Partners */

typedef struct Listed {
    float key;
    const Corner *corner;
} Listed;

/* A distance along a slant on which a mesh's vertices seldom tie. It changes by no more than vec3_gap. */
static float key_of(const Corner *corner)
{
    return vec3_dot(corner->place, (Vec3){0.4523f, 0.3167f, 0.231f});
}

static int by_key(const void *a, const void *b)
{
    const float x = ((const Listed *)a)->key, y = ((const Listed *)b)->key;
    return (x > y) - (x < y);
}

/* Several vertices share a corner of a cube, so their looks decide among them. */
static float unlikeness(const Corner *a, const Corner *b)
{
    return vec3_gap(a->place, b->place) + color_gap(a->traced.diffuse, b->traced.diffuse) +
           0.01f * vec3_gap(a->traced.view_normal, b->traced.view_normal) +
           vec3_gap(vec4_xyz(a->traced.coordinates[0]), vec4_xyz(b->traced.coordinates[0]));
}

static const Corner *find_partner(const Corner *corner, const Listed *list, size_t count, float radius)
{
    const float key = key_of(corner);
    size_t first = 0;
    for (size_t step = MOST_CORNERS; step; step /= 2) /* a binary search for the first within reach */
        if (first + step <= count && list[first + step - 1].key < key - radius)
            first += step;

    const Corner *best = NULL;
    for (size_t i = first; i < LESSER(count, first + MOST_CANDIDATES) && list[i].key <= key + radius; i++) {
        const Corner *other = list[i].corner;
        if (vec3_gap(corner->place, other->place) <= radius &&
            (!best || unlikeness(corner, other) < unlikeness(corner, best)))
            best = other;
    }
    return best;
}

static bool find_partners(Duel *duel, const Shape *of, const Shape *among)
{
    Listed *list = NULL;
    for (const Corner *corner = among->corners; corner < among->corners + arrlen(among->corners); corner++)
        if (isfinite(key_of(corner)))
            arrput(list, ((Listed){key_of(corner), corner}));
    if (!list)
        return false;
    qsort(list, arrlenu(list), sizeof *list, by_key);

    bool found = true;
    for (const Corner *corner = of->corners; found && corner < of->corners + arrlen(of->corners); corner++) {
        const Corner *partner = find_partner(corner, list, arrlenu(list), SEARCH_RADIUS * duel->last_digit);
        arrput(duel->pairs, (of == &duel->given ? (CornerPair){corner, partner} : (CornerPair){partner, corner}));
        found = partner != NULL;
    }
    arrfree(list);
    return found;
}

bool pairing_by_place(Duel *duel)
{
    const Shape *given = &duel->given, *wanted = &duel->wanted;
    array_clear(duel->pairs);
    if (shape_is_sampled(given) || shape_is_sampled(wanted) ||
        topology_corner_count(given->draw->topology) != topology_corner_count(wanted->draw->topology))
        return false;
    const float extent = measure(wanted).extent;
    return fabsf(measure(given).extent - extent) <= 0.02f * extent && find_partners(duel, wanted, given) &&
           find_partners(duel, given, wanted);
}
