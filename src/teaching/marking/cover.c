/* cover.c: whether two meshes with the same vertices join them into the same surface.
 *
 * Where two triangles meet, their edges run opposite ways and cancel. What is left is the surface's outline, which is
 * the same however a polygon was cut up, and changes with a wrong index, a hole or a face that is turned over. */
#include "marking/duel.h"

/* Of more edges or primitives than this that need a search, an even sample is tried. */
enum { MOST_SEARCHES = 512 };

typedef struct Edge {
    Vec3 from, to;
} Edge;

/* How often each shape runs along an edge. A triangle's that runs against it counts as -1. */
typedef struct Uses {
    int given, wanted;
} Uses;

/* An entry of a hash map of base/array.h. */
typedef struct UsedEdge {
    Edge key;
    Uses value;
} UsedEdge;

static int corner_count(const Shape *shape)
{
    return topology_corner_count(shape->draw->topology);
}

static const Corner *corner_of(const Shape *shape, uint32_t primitive, int corner)
{
    return &shape->corners[draw_corner_vertex(shape->draw, primitive, corner % corner_count(shape))];
}

/* Places this near are one: partners have been found right, and rounding has put them this far apart. */
static float slack_of(const Duel *duel)
{
    float farthest = 0;
    FOR_EACH_PAIR(pair, duel)
        farthest = fmaxf(farthest, vec3_length(vec3_sub(pair->given->place, pair->wanted->place)));
    return 2 * farthest + 0.1f * duel->last_digit;
}

/* ---- The outline */

static void add_edges(UsedEdge **edges, const Shape *shape, Uses each)
{
    const bool triangles = corner_count(shape) == 3;
    for (uint32_t primitive = 0; primitive < shape->draw->primitive_count; primitive++) {
        for (int i = 0; i < (triangles ? 3 : 1); i++) {
            const Vec3 a = corner_of(shape, primitive, i)->place, b = corner_of(shape, primitive, i + 1)->place;
            const bool backwards = a.x != b.x ? a.x > b.x : a.y != b.y ? a.y > b.y : a.z > b.z;
            const int sign = triangles && backwards ? -1 : 1;
            Edge edge = backwards ? (Edge){b, a} : (Edge){a, b};
            Uses uses = hmget(*edges, edge);
            uses = (Uses){uses.given + sign * each.given, uses.wanted + sign * each.wanted};
            hmput(*edges, edge, uses);
        }
    }
}

/* Summed over every edge that runs along this one, at a point of it that is no round share of its length. So one long
 * edge can stand for several short ones. */
static Uses uses_along(const UsedEdge *edges, Edge probe, float slack, bool triangles)
{
    const Vec3 run = vec3_sub(probe.to, probe.from), point = vec3_add(probe.from, vec3_scale(run, 0.382f));
    Uses sum = {0};
    for (const UsedEdge *edge = edges; edge < edges + hmlen(edges); edge++) {
        if (!edge->value.given && !edge->value.wanted)
            continue;
        const Vec3 along = vec3_sub(edge->key.to, edge->key.from), to_point = vec3_sub(point, edge->key.from);
        const float share = vec3_dot(to_point, along) / vec3_dot(along, along);
        if (!(share >= 0 && share < 1 && vec3_length(vec3_sub(to_point, vec3_scale(along, share))) <= slack))
            continue;
        const float cosine = vec3_dot(vec3_unit(along), vec3_unit(run));
        const int sign = fabsf(cosine) < 0.9f ? 0 : triangles && cosine < 0 ? -1 : 1;
        sum = (Uses){sum.given + sign * edge->value.given, sum.wanted + sign * edge->value.wanted};
    }
    return sum;
}

/* A line may be drawn twice, and a triangle that is never culled may go round either way. */
static bool uses_agree(const Duel *duel, Uses uses)
{
    if (corner_count(&duel->wanted) == 2)
        return !uses.given == !uses.wanted;
    const bool culled = duel->given.draw->raster->cull != CULL_NONE && duel->wanted.draw->raster->cull != CULL_NONE;
    return culled ? uses.given == uses.wanted : (uses.given - uses.wanted) % 2 == 0;
}

static bool outlines_agree(const Duel *duel, bool same_winding, float slack)
{
    const bool triangles = corner_count(&duel->wanted) == 3;
    UsedEdge *edges = NULL;
    add_edges(&edges, &duel->given, (Uses){.given = triangles && !same_winding ? -1 : 1});
    add_edges(&edges, &duel->wanted, (Uses){.wanted = 1});

    Edge *doubted = NULL; /* most only because rounding has kept them from their twins */
    for (const UsedEdge *edge = edges; edge < edges + hmlen(edges); edge++)
        if (!uses_agree(duel, edge->value) && vec3_gap(edge->key.from, edge->key.to) > 4 * slack)
            arrput(doubted, edge->key);
    bool agree = true;
    for (size_t i = 0; agree && i < arrlenu(doubted); i += 1 + arrlenu(doubted) / MOST_SEARCHES)
        agree = uses_agree(duel, uses_along(edges, doubted[i], slack, triangles));
    arrfree(doubted);
    hmfree(edges);
    return agree;
}

/* ---- Flat shading, in which a primitive has the colour of its first corner */

static bool look_alike(const Corner *a, const Corner *b)
{
    return color_gap(a->traced.diffuse, b->traced.diffuse) <= UNSEEN_COLOR &&
           color_gap(a->traced.specular, b->traced.specular) <= UNSEEN_COLOR;
}

static Vec3 middle_of(const Shape *shape, uint32_t primitive)
{
    Vec3 sum = {0};
    for (int i = 0; i < corner_count(shape); i++)
        sum = vec3_add(sum, corner_of(shape, primitive, i)->place);
    return vec3_scale(sum, 1 / (float)corner_count(shape));
}

static bool has_flat_twin(const Shape *of, uint32_t primitive, const Shape *among, float slack)
{
    const Corner *first = corner_of(of, primitive, 0);
    const Vec3 middle = middle_of(of, primitive);
    bool found = look_alike(first, corner_of(of, primitive, 1)) && look_alike(first, corner_of(of, primitive, 2));
    for (uint32_t other = 0; !found && other < among->draw->primitive_count; other++) {
        const Corner *rival = corner_of(among, other, 0);
        found = (vec3_gap(first->place, rival->place) <= slack || look_alike(first, rival)) &&
                vec3_gap(middle, middle_of(among, other)) <= slack;
    }
    return found;
}

static bool flat_colors_agree(const Duel *duel, float slack)
{
    const uint32_t count = duel->wanted.draw->primitive_count;
    for (uint32_t primitive = 0; primitive < count; primitive += 1 + count / MOST_SEARCHES)
        if (!has_flat_twin(&duel->wanted, primitive, &duel->given, slack))
            return false;
    return true;
}

bool cover_agrees(const Duel *duel, bool same_winding, Finding *finding)
{
    if (corner_count(&duel->wanted) == 1)
        return true;
    const float slack = slack_of(duel);
    if (!outlines_agree(duel, same_winding, slack))
        return finding_report(finding, OFF_BY_A_STATE, "%s has the right vertices, but joins them wrongly", duel->name);
    return !duel->wanted.draw->raster->flat || flat_colors_agree(duel, slack) ||
           finding_report(finding, OFF_BY_A_STATE, "%s takes a flat colour from the wrong corner", duel->name);
}
