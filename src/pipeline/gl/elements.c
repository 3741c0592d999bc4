/* elements.c: lists primitives, and takes triangles apart into their edges or corners. OpenGL culls, flat-shades and
 * biases only what it draws as triangles, so for the parts that is done here, from the vertex shader's own results.
 * So is texture wrapping, which OpenGL lacks. */
#include "gl/elements.h"

#include "gl/substitutes.h"

/* Follows the copy of a vertex. */
typedef struct TriangleFields {
    Argb diffuse, specular;
    float slope_bias;
} TriangleFields;

bool elements_carry_triangles(const Draw *draw)
{
    return substitutes_take_triangles_apart(draw) && (draw->raster->flat || draw->raster->slope_depth_bias != 0);
}

bool elements_wrap(const Draw *draw)
{
    return draw->topology != TOPOLOGY_POINTS && texturing_wraps(draw->texturing);
}

bool elements_need_shading(const Draw *draw)
{
    return elements_carry_triangles(draw) ||
           (substitutes_take_triangles_apart(draw) && draw->raster->cull != CULL_NONE);
}

/* Which of a primitive's corners to list, in order. */
typedef struct Spelling {
    GLenum mode;
    int count, corners[6];
} Spelling;

static Spelling spelling_for(const Draw *draw)
{
    if (substitutes_take_triangles_apart(draw))
        return draw->raster->fill == FILL_POINT ? (Spelling){GL_POINTS, 3, {0, 1, 2}}
                                                : (Spelling){GL_LINES, 6, {0, 1, 1, 2, 2, 0}};
    bool first_goes_last = substitutes_last_corner_is_flat(draw);
    switch (topology_corner_count(draw->topology)) {
    case 1:
        return (Spelling){GL_POINTS, 1, {0}};
    case 2:
        return first_goes_last ? (Spelling){GL_LINES, 2, {1, 0}} : (Spelling){GL_LINES, 2, {0, 1}};
    default:
        return first_goes_last ? (Spelling){GL_TRIANGLES, 3, {1, 2, 0}} : (Spelling){GL_TRIANGLES, 3, {0, 1, 2}};
    }
}

/* A triangle's plane in clip space is  z = a x + b y + c w,  so its depth changes by a and b for each unit of
 * normalized x and y. By Cramer's rule these are ratios of determinants. Unlike an area on screen they need no divide
 * by w, and so are right for a triangle that reaches behind the eye. */
typedef struct Plane {
    float determinant; /* of the corners' (x, y, w): positive if the triangle is seen counter-clockwise */
    float a, b;        /* each times the determinant */
} Plane;

static Plane plane_of(const ShadedCorner *shaded, const uint32_t corners[3])
{
    Vec4 p = shaded[corners[0]].position, q = shaded[corners[1]].position, r = shaded[corners[2]].position;
    Vec3 x = {p.x, q.x - p.x, r.x - p.x}, y = {p.y, q.y - p.y, r.y - p.y}; /* differences keep the precision */
    Vec3 z = {p.z, q.z - p.z, r.z - p.z}, w = {p.w, q.w - p.w, r.w - p.w};
    return (Plane){vec3_dot(x, vec3_cross(y, w)), vec3_dot(z, vec3_cross(y, w)), vec3_dot(x, vec3_cross(z, w))};
}

static bool is_removed(Plane plane, CullMode cull, bool reverses_winding)
{
    bool counterclockwise = (plane.determinant > 0) != reverses_winding;
    return plane.determinant == 0 || cull == (counterclockwise ? CULL_COUNTERCLOCKWISE : CULL_CLOCKWISE);
}

static float slope_bias(Plane plane, const Raster *raster)
{
    Viewport viewport = raster->viewport;
    float steepest = fmaxf(fabsf(plane.a) / (float)viewport.width, fabsf(plane.b) / (float)viewport.height);
    return raster->slope_depth_bias * (viewport.max_z - viewport.min_z) * 2 * steepest / fabsf(plane.determinant);
}

static void lay_out_copies(Elements *elements, const Draw *draw)
{
    size_t own_size = LESSER(draw->vertices.stride, (uint32_t)LARGEST_VERTEX);
    elements->stride = (uint32_t)(own_size + sizeof(TriangleFields));
    elements->layout = *draw->layout;
    elements->slope_bias = (VertexField){(uint8_t)(own_size + offsetof(TriangleFields, slope_bias)), 1};
    if (elements_carry_triangles(draw) && draw->raster->flat) {
        elements->layout.diffuse = (VertexField){(uint8_t)(own_size + offsetof(TriangleFields, diffuse)), 1};
        elements->layout.specular = (VertexField){(uint8_t)(own_size + offsetof(TriangleFields, specular)), 1};
    }
}

/* Returns the copy's number. The last vertex of a buffer may lack the padding that the others have. */
static uint32_t copy_vertex(Elements *elements, const Draw *draw, uint32_t vertex, TriangleFields fields)
{
    const Block *block = draw->vertices.block;
    const uint8_t *own = draw_vertex_bytes(draw, vertex);
    size_t own_size = elements->stride - sizeof fields;
    uint8_t *copy = memset(arraddnptr(elements->vertices, elements->stride), 0, elements->stride);
    memcpy(copy, own, LESSER(own_size, (size_t)(block->bytes + block->size - own)));
    memcpy(copy + own_size, &fields, sizeof fields);
    return (uint32_t)(arrlenu(elements->vertices) / elements->stride - 1);
}

/* Renumbers `corners`. Fog may come from the specular alpha, and is never flat. */
static void copy_triangle(Elements *elements, const Draw *draw, const ShadedCorner *shaded, uint32_t corners[3])
{
    const Argb alpha = 0xFF000000u;
    ShadedCorner first = shaded[corners[0]];
    TriangleFields fields = {first.diffuse, first.specular, slope_bias(plane_of(shaded, corners), draw->raster)};
    for (int k = 0; k < 3; k++) {
        if (draw->fog->source == FOG_SPECULAR_ALPHA)
            fields.specular = (first.specular & ~alpha) | (shaded[corners[k]].specular & alpha);
        corners[k] = copy_vertex(elements, draw, corners[k], fields);
    }
}

static void wrap_corners(Elements *elements, const Draw *draw, const Vec4 *coordinates, const uint32_t corners[3])
{
    const Texturing *texturing = draw->texturing;
    size_t count = (size_t)texturing->stage_count;
    for (int k = 0; k < topology_corner_count(draw->topology); k++)
        for (size_t i = 0; i < count; i++)
            arrput(elements->wrapped,
                   coordinates_wrapped(coordinates[corners[k] * count + i], coordinates[corners[0] * count + i],
                                       texturing->stages[i].coordinates.wraps));
}

void elements_spell_out(Elements *elements, const Draw *draw, const Shaded *shaded, bool reverses_winding)
{
    Spelling spelling = spelling_for(draw);
    bool culls = elements_need_shading(draw), carries = elements_carry_triangles(draw), wraps = elements_wrap(draw);
    int corner_count = topology_corner_count(draw->topology);
    elements->mode = spelling.mode;
    array_clear(elements->indices);
    array_clear(elements->vertices);
    array_clear(elements->wrapped);
    if (carries || wraps)
        lay_out_copies(elements, draw);

    for (uint32_t primitive = 0; primitive < draw->primitive_count; primitive++) {
        uint32_t corners[3] = {0};
        for (int k = 0; k < corner_count; k++)
            corners[k] = draw_corner_vertex(draw, primitive, k);
        if (culls && is_removed(plane_of(shaded->corners, corners), draw->raster->cull, reverses_winding))
            continue;
        if (wraps)
            wrap_corners(elements, draw, shaded->coordinates, corners);
        if (carries)
            copy_triangle(elements, draw, shaded->corners, corners);
        for (int k = 0; wraps && !carries && k < corner_count; k++)
            corners[k] = copy_vertex(elements, draw, corners[k], (TriangleFields){0});
        for (int i = 0; i < spelling.count; i++)
            arrput(elements->indices, corners[spelling.corners[i]]);
    }
}

void elements_free(Elements *elements)
{
    arrfree(elements->indices);
    arrfree(elements->vertices);
    arrfree(elements->wrapped);
}
