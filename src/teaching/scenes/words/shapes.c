/* shapes.c: points, lines and triangles with the scene's own vertices, which keep its order and their numbers. */
#include "scenes/words/shapes.h"

#include "scenes/words/budget.h"

static const char *const mode_names[] = {"triangles",  "strip",     "fan",    "lines",
                                         "line_strip", "line_loop", "points", NULL};

static void *allocate(lua_State *L, int count, size_t size)
{
    luaL_checkstack(L, 8, NULL);
    void *memory = lua_newuserdatauv(L, (size_t)count * size, 0);
    luaL_ref(L, LUA_REGISTRYINDEX);
    return memory;
}

Shape shape_create(lua_State *L, Mode mode, int count)
{
    budget_spend_vertices(L, count);
    Shape shape = {allocate(L, count, sizeof(SketchVertex)), count, .mode = mode, .element_count = count};
    for (int i = 0; i < count; i++)
        shape.vertices[i] = (SketchVertex){.color = WHITE};
    return shape;
}

void shape_set_color(Shape *shape, int vertex, Color color)
{
    shape->vertices[vertex].color = color_pack(color);
    shape->paint.has_vertex_colors = true;
    shape->paint.is_translucent |= color.a < 1;
}

static int corner_count(Mode mode)
{
    return mode <= FAN ? 3 : mode <= LINE_LOOP ? 2 : 1;
}

static int primitive_count(const Shape *shape)
{
    const int corners = corner_count(shape->mode), count = shape->element_count;
    if (shape->mode == TRIANGLES || shape->mode == LINES)
        return count % corners ? 0 : count / corners;
    return count < corners ? 0 : shape->mode == LINE_LOOP ? count : count - corners + 1;
}

/* A strip keeps one winding. The first corner gives a flat colour in Direct3D, and the last in OpenGL. */
static int element_of(const Shape *shape, Notation notation, int primitive, int corner)
{
    const bool is_gl = notation == NOTATION_OPENGL;
    switch (shape->mode) {
    case STRIP:
        if (primitive % 2 == 0)
            return primitive + corner;
        return primitive + (is_gl ? (const int[]){1, 0, 2}[corner] : (const int[]){0, 2, 1}[corner]);
    case FAN:
        corner = is_gl ? corner : (corner + 1) % 3;
        return corner ? primitive + corner : 0;
    case LINE_STRIP:
    case LINE_LOOP:
        return (primitive + corner) % shape->element_count;
    default:
        return primitive * corner_count(shape->mode) + corner;
    }
}

/* Every mode becomes a list, so that each primitive can lead with the corner that OpenGL would take its colour from. */
static uint32_t *list_corners(lua_State *L, const Shape *shape, int primitives)
{
    const Run *run = run_of(L);
    const int corners = corner_count(shape->mode);
    const bool leads_with_last = run->notation == NOTATION_OPENGL && state_get(run, D3DRS_SHADEMODE) == D3DSHADE_FLAT;
    const Tariff tariff = budget_tariff(run, shape->mode == POINTS);
    uint32_t *list = allocate(L, primitives * corners, sizeof *list);
    for (int primitive = 0; primitive < primitives; primitive++) {
        D3DXVECTOR3 positions[3];
        for (int i = 0; i < corners; i++) {
            const int element =
                element_of(shape, run->notation, primitive, (i + leads_with_last * (corners - 1)) % corners);
            const uint32_t vertex = shape->indices ? shape->indices[element] : (uint32_t)element;
            list[primitive * corners + i] = vertex;
            positions[i] = shape->vertices[vertex].position;
        }
        budget_spend_shape(L, &tariff, positions, corners, 1);
    }
    return list;
}

/* Closes up the fields that the shape has no use for, and returns the stride. */
static UINT pack(Shape *shape)
{
    char *start = (char *)shape->vertices, *end = start;
    for (int i = 0; i < shape->vertex_count; i++) {
        const SketchVertex vertex = shape->vertices[i];
        const size_t front = sizeof(D3DXVECTOR3) * (1 + shape->has_normals);
        const size_t back = sizeof(D3DCOLOR) + 2 * sizeof(float) * shape->has_uvs;
        memcpy(end, &vertex, front);
        memcpy(end + front, (const char *)&vertex + offsetof(SketchVertex, color), back);
        end += front + back;
    }
    return (UINT)((end - start) / shape->vertex_count);
}

int shape_draw(lua_State *L, Shape *shape)
{
    static const D3DPRIMITIVETYPE lists[] = {D3DPT_POINTLIST, D3DPT_LINELIST, D3DPT_TRIANGLELIST};
    IDirect3DDevice9 *device = run_of(L)->device;
    const int corners = corner_count(shape->mode), primitives = primitive_count(shape);
    if (primitives == 0)
        sandbox_fail(L, "scene-mesh", "%d corners do not make whole %s; each has %d", shape->element_count,
                     (const char *[]){"points", "lines", "triangles"}[corners - 1], corners);
    shape->paint.is_lit = shape->has_normals;
    draw_begin(L, shape->paint);
    const uint32_t *list = list_corners(L, shape, primitives);
    const UINT stride = pack(shape);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_DIFFUSE | (shape->has_normals ? D3DFVF_NORMAL : 0) |
                                        (shape->has_uvs ? D3DFVF_TEX1 : 0));
    if (shape->mode == POINTS)
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, (UINT)primitives, shape->vertices, stride);
    else
        IDirect3DDevice9_DrawIndexedPrimitiveUP(device, lists[corners - 1], 0, (UINT)shape->vertex_count,
                                                (UINT)primitives, list, D3DFMT_INDEX32, shape->vertices, stride);
    return 0;
}

/* The corners, and then no colour, one, or one for each. */
static int draw_one(lua_State *L, Mode mode)
{
    const int corners = corner_count(mode), colors = lua_gettop(L) - corners;
    Shape shape = shape_create(L, mode, corners);
    for (int i = 0; i < corners; i++) {
        shape.vertices[i].position = argument_place_in(L, 1 + i, 1);
        if (colors)
            shape_set_color(&shape, i, argument_color(L, 1 + corners + (colors > 1 ? i : 0)));
    }
    return shape_draw(L, &shape);
}

static int triangle(lua_State *L)
{
    return draw_one(L, TRIANGLES);
}

static int line(lua_State *L)
{
    return draw_one(L, LINES);
}

static int point(lua_State *L)
{
    return draw_one(L, POINTS);
}

/* ---- mesh{...} ---- */

typedef enum Attribute { POSITIONS, NORMALS, COLORS, UVS } Attribute;
static const char *const attribute_names[] = {"positions", "normals", "colors", "uvs"};

static void read_attribute(lua_State *L, Shape *shape, Attribute attribute, int list)
{
    const int count = list_length(L, list);
    if (count != shape->vertex_count)
        sandbox_fail(L, "scene-mesh", "the mesh has %d %s for %d positions; give one for each", count,
                     attribute_names[attribute], shape->vertex_count);
    for (int i = 0; i < count; i++) {
        SketchVertex *vertex = &shape->vertices[i];
        lua_rawgeti(L, list, i + 1);
        if (attribute == POSITIONS) {
            vertex->position = argument_place_in(L, -1, 1);
        } else if (attribute == NORMALS) {
            vertex->normal = argument_place_in(L, -1, 0);
        } else if (attribute == COLORS) {
            shape_set_color(shape, i, argument_color(L, -1));
        } else {
            const float *uv = argument_vector(L, -1, 2)->v;
            vertex->u = uv[0];
            vertex->v = uv[1];
        }
        lua_pop(L, 1);
    }
}

static bool read_if_given(lua_State *L, Shape *shape, Attribute attribute)
{
    const int list = field_push(L, attribute_names[attribute]);
    if (list)
        read_attribute(L, shape, attribute, list);
    return list != 0;
}

static void read_indices(lua_State *L, Shape *shape, int list)
{
    if (shape->mode == POINTS)
        sandbox_fail(L, "scene-mesh", "points take no indices; list just the positions to be drawn");
    shape->element_count = list_length(L, list);
    budget_spend_vertices(L, shape->element_count / 3);
    uint32_t *indices = allocate(L, shape->element_count, sizeof *indices);
    for (int i = 0; i < shape->element_count; i++) {
        lua_rawgeti(L, list, i + 1);
        indices[i] = (uint32_t)argument_whole(L, -1, 0, shape->vertex_count - 1);
        lua_pop(L, 1);
    }
    shape->indices = indices;
}

static int mesh(lua_State *L)
{
    fields_allow(L, NAMES("positions", "indices", "mode", "color", "colors", "normals", "uvs"));
    const Mode mode = (Mode)field_choice(L, "mode", mode_names, TRIANGLES);
    lua_settop(L, 1);
    int field = field_push(L, "positions");
    const int positions = field ? field : 1;
    Shape shape = shape_create(L, mode, list_length(L, positions));
    read_attribute(L, &shape, POSITIONS, positions);
    for (int i = 0, color = field_push(L, "color"); color && i < shape.vertex_count; i++)
        shape_set_color(&shape, i, argument_color(L, color));
    read_if_given(L, &shape, COLORS);
    shape.has_normals = read_if_given(L, &shape, NORMALS);
    shape.has_uvs = read_if_given(L, &shape, UVS);
    if ((field = field_push(L, "indices")))
        read_indices(L, &shape, field);
    return shape_draw(L, &shape);
}

static const Word words[] = {
    FUNCTION("triangle", "a, b, c [, color, color_b, color_c]", triangle,
             "Unlit and white; its corners are vertices 0, 1 and 2."),
    FUNCTION("line", "a, b [, color, color_b]", line, "One pixel wide."),
    FUNCTION("point", "a [, color]", point, "One pixel, or as wide as D3DRS_POINTSIZE."),
    FUNCTION("mesh", "fields", mesh,
             "positions, and any of: indices from 0, color or colors, uvs, normals (which light it), and mode: "
             "\"triangles\", \"strip\", \"fan\", \"lines\", \"line_strip\", \"line_loop\" or \"points\"."),
    {0},
};

const Topic topic_shapes = {.title = "Shapes", .words = words};
