/* text.c: D3DXCreateText. A letter's curves become polygons. Each polygon, slit open to its holes, is cut into
 * triangles for the front and the back, and each of its edges is drawn out into a wall. */
#include "base/array.h"
#include "base/check.h"
#include "base/number.h"
#include "common/misuse.h"
#include "d3dx/asset.h"
#include "d3dx/mesh/shape.h"
#include "d3dx/sprite/glyphs.h"
#include "model/polygon.h"

/* A loop is an stb_ds array of points, in ems. A TrueType letter lies to the right of each, so a hole runs
 * anticlockwise. */
typedef Vec3 *Loop;

typedef struct Style {
    stbtt_fontinfo face;
    BOOL italic;
    float em, deviation, depth; /* the first is an em's worth of the face's own unit */
} Style;

static Vec3 point_of(const Vec3 *loop, size_t i)
{
    CHECK(arrlenu(loop) > 0, "a loop has points");
    return loop[i % arrlenu(loop)];
}

/* Above 0 if c is to the left of the line from a to b. */
static float turn(Vec3 a, Vec3 b, Vec3 c)
{
    return vec3_cross(vec3_sub(b, a), vec3_sub(c, a)).z;
}

static bool coincide(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y;
}

/* ---- Outlines */

/* n chords of the parabola (1 - t)^2 a + 2 t (1 - t) b + t^2 c stray from it by at most |a - 2b + c| / (4 n^2). */
static void add_curve(Loop *loop, Vec3 b, Vec3 c, float deviation)
{
    const Vec3 a = arrlast(*loop);
    const int n = (int)ceilf(sqrtf(vec3_length(vec3_add(vec3_sub(a, b), vec3_sub(c, b))) / (4 * deviation)));
    for (int i = 1; i < n; i++) {
        const float t = (float)i / (float)n, s = 1 - t;
        arrput(*loop, vec3_add(vec3_add(vec3_scale(a, s * s), vec3_scale(b, 2 * s * t)), vec3_scale(c, t * t)));
    }
}

static Loop *trace_letter(const Style *style, int number)
{
    stbtt_vertex *outline;
    const int count = glyphs_outline(&style->face, number, style->italic, &outline);
    Loop *loops = NULL;
    for (int i = 0; i < count; i++) {
        const stbtt_vertex *at = outline + i;
        const Vec3 end = {(float)at->x * style->em, (float)at->y * style->em, 0};
        if (at->type == STBTT_vmove || !loops)
            arrput(loops, NULL);
        Loop *loop = &arrlast(loops);
        if (at->type == STBTT_vcurve && *loop)
            add_curve(loop, (Vec3){(float)at->cx * style->em, (float)at->cy * style->em, 0}, end, style->deviation);
        if (!*loop || !(coincide(end, arrlast(*loop)) || coincide(end, (*loop)[0])))
            arrput(*loop, end);
    }
    stbtt_FreeShape(&style->face, outline);
    return loops;
}

/* ---- Holes */

static bool is_hole(const Vec3 *loop)
{
    float area = 0;
    for (size_t i = 2; i < arrlenu(loop); i++)
        area += turn(loop[0], loop[i - 1], loop[i]);
    return area > 0;
}

/* A ray from inside crosses the loop an odd number of times. */
static bool surrounds(const Vec3 *loop, Vec3 p)
{
    bool inside = false;
    for (size_t i = 0; i < arrlenu(loop); i++) {
        const Vec3 a = loop[i], b = point_of(loop, i + 1);
        inside ^= (a.y > p.y) != (b.y > p.y) && (turn(a, b, p) > 0) == (b.y > a.y);
    }
    return inside;
}

/* Whether the line from a corner to p sets out into the letter. A slit's corner comes twice, and only one will do. */
static bool opens_towards(const Vec3 *loop, size_t corner, Vec3 p)
{
    const Vec3 before = point_of(loop, corner + arrlenu(loop) - 1), at = loop[corner],
               after = point_of(loop, corner + 1);
    const bool right_of_one = turn(before, at, p) < 0, right_of_other = turn(at, after, p) < 0;
    return turn(before, at, after) < 0 ? right_of_one && right_of_other : right_of_one || right_of_other;
}

static bool crosses_an_edge(const Loop *loops, Vec3 p, Vec3 q)
{
    for (size_t k = 0; k < arrlenu(loops); k++)
        for (size_t i = 0; i < arrlenu(loops[k]); i++) {
            const Vec3 a = loops[k][i], b = point_of(loops[k], i + 1);
            if (turn(a, b, p) * turn(a, b, q) < 0 && turn(p, q, a) * turn(p, q, b) <= 0)
                return true;
        }
    return false;
}

typedef struct Slit {
    size_t outer, from, hole, to; /* a loop and its corner, twice */
    float length;
} Slit;

static void find_shorter_slit(const Loop *loops, size_t outer, size_t hole, Slit *best)
{
    for (size_t from = 0; from < arrlenu(loops[outer]); from++)
        for (size_t to = 0; to < arrlenu(loops[hole]); to++) {
            const Vec3 p = loops[outer][from], q = loops[hole][to];
            const float length = vec3_length(vec3_sub(p, q));
            if (length < best->length && opens_towards(loops[outer], from, q) && opens_towards(loops[hole], to, p) &&
                !crosses_an_edge(loops, p, q))
                *best = (Slit){outer, from, hole, to, length};
        }
}

/* Makes one hole part of the loop round it: along the shortest slit, round the hole, and back. False if none is left.
 */
static bool open_a_hole(Loop *loops)
{
    Slit slit = {.length = INFINITY};
    for (size_t hole = 0; hole < arrlenu(loops); hole++)
        for (size_t outer = 0; loops[hole] && is_hole(loops[hole]) && outer < arrlenu(loops); outer++)
            if (!is_hole(loops[outer]) && surrounds(loops[outer], loops[hole][0]))
                find_shorter_slit(loops, outer, hole, &slit);
    if (isinf(slit.length))
        return false;

    Loop joined = NULL;
    for (size_t i = 0; i <= arrlenu(loops[slit.outer]); i++)
        arrput(joined, point_of(loops[slit.outer], slit.from + i));
    for (size_t i = 0; i <= arrlenu(loops[slit.hole]); i++)
        arrput(joined, point_of(loops[slit.hole], slit.to + i));
    arrfree(loops[slit.outer]);
    arrfree(loops[slit.hole]);
    loops[slit.outer] = joined;
    return true;
}

/* ---- Surfaces */

static void add_front_and_back(Shape *shape, const Vec3 *loop, float depth)
{
    const uint32_t count = (uint32_t)arrlenu(loop), first = (uint32_t)arrlenu(shape->vertices);
    ModelVertex *vertices = memory_allocate(count, sizeof *vertices);
    uint32_t *corners = memory_allocate(count, sizeof *corners), *triangles = NULL;
    for (uint32_t i = 0; i < count; i++) {
        memcpy(vertices[i].position, &loop[i], sizeof loop[i]);
        corners[i] = i;
        shape_add_vertex(shape, (Vec3){loop[i].x, loop[i].y, -depth}, (Vec3){0, 0, -1});
        shape_add_vertex(shape, loop[i], (Vec3){0, 0, 1});
    }
    polygon_triangulate(vertices, corners, count, &triangles);
    for (size_t i = 0; i < arrlenu(triangles); i += 3) {
        const uint32_t a = first + 2 * triangles[i], b = first + 2 * triangles[i + 1], c = first + 2 * triangles[i + 2];
        shape_add_triangle(shape, a, b, c);
        shape_add_triangle(shape, c + 1, b + 1, a + 1);
    }
    arrfree(triangles);
    free(corners);
    free(vertices);
}

static Vec3 edge_normal(const Vec3 *loop, size_t edge)
{
    const Vec3 along = vec3_sub(point_of(loop, edge + 1), point_of(loop, edge));
    return vec3_unit((Vec3){-along.y, along.x, 0});
}

/* Walls that meet at less than 45 degrees are shaded as one curve. */
static void add_walls(Shape *shape, const Vec3 *loop, float depth)
{
    for (size_t edge = 0; edge < arrlenu(loop); edge++) {
        const uint32_t first = (uint32_t)arrlenu(shape->vertices);
        for (size_t end = 0; end < 2; end++) {
            const Vec3 own = edge_normal(loop, edge), next = edge_normal(loop, edge + arrlenu(loop) - 1 + 2 * end);
            const Vec3 normal = vec3_dot(own, next) > 0.71f ? vec3_unit(vec3_add(own, next)) : own;
            const Vec3 p = point_of(loop, edge + end);
            shape_add_vertex(shape, (Vec3){p.x, p.y, -depth}, normal);
            shape_add_vertex(shape, p, normal);
        }
        shape_add_triangle(shape, first, first + 1, first + 3);
        shape_add_triangle(shape, first, first + 3, first + 2);
    }
}

static GLYPHMETRICSFLOAT add_letter(Shape *shape, const Style *style, uint32_t character, float pen)
{
    const int number = stbtt_FindGlyphIndex(&style->face, (int)character);
    const size_t first = arrlenu(shape->vertices);
    Loop *loops = trace_letter(style, number);
    for (size_t i = 0; i < arrlenu(loops); i++)
        if (arrlenu(loops[i]) < 3)
            arrfree(loops[i]);
        else
            add_walls(shape, loops[i], style->depth);
    while (open_a_hole(loops))
        ;
    for (size_t i = 0; i < arrlenu(loops); i++) {
        if (loops[i] && !is_hole(loops[i]))
            add_front_and_back(shape, loops[i], style->depth);
        arrfree(loops[i]);
    }
    arrfree(loops);
    for (size_t i = first; i < arrlenu(shape->vertices); i++)
        shape->vertices[i].position.x += pen;

    int advance, left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetGlyphHMetrics(&style->face, number, &advance, NULL);
    stbtt_GetGlyphBox(&style->face, number, &left, &bottom, &right, &top);
    const float em = style->em;
    return (GLYPHMETRICSFLOAT){(float)(right - left) * em,
                               (float)(top - bottom) * em,
                               {(float)left * em, (float)top * em},
                               (float)advance * em,
                               0};
}

HRESULT D3DXCreateTextA(D3DXCreateText_PARAMETERS(CHAR))
{
    REQUIRE_POINTERS(device, context, text, mesh);
    if (!(deviation >= 0 && extrusion >= 0))
        return REFUSE("shape-size", "D3DXCreateText needs a deviation and an extrusion that are not negative.");
    Style style = {.face = glyphs_face(&context->font), .italic = context->font.Italic, .depth = extrusion};
    style.em = stbtt_ScaleForMappingEmToPixels(&style.face, 1);
    style.deviation = GREATER(deviation, style.em);

    Shape shape = {0};
    float pen = 0;
    for (size_t i = 0; *text && arrlenu(shape.vertices) <= MESH_SHORT_INDEX_VERTICES; i++) {
        const GLYPHMETRICSFLOAT letter = add_letter(&shape, &style, glyphs_take_character(&text), pen);
        pen += letter.gmfCellIncX;
        if (metrics)
            metrics[i] = letter;
    }
    if (shape.vertices && arrlenu(shape.vertices) <= MESH_SHORT_INDEX_VERTICES)
        return shape_finish(&shape, device, mesh, adjacency);
    const bool is_blank = !shape.vertices;
    arrfree(shape.vertices);
    arrfree(shape.indices);
    return is_blank ? REFUSE("text-blank", "D3DXCreateText was given nothing to show, and a mesh cannot be empty.")
                    : REFUSE("shape-too-fine",
                             "D3DXCreateText would make over %u vertices, the most that a shape may have. Use less "
                             "text, or a greater deviation.",
                             MESH_SHORT_INDEX_VERTICES);
}

HRESULT D3DXCreateTextW(D3DXCreateText_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(text, D3DXCreateTextA(device, context, narrow, deviation, extrusion, mesh, adjacency, metrics));
}
