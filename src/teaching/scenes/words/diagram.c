/* diagram.c: flat figures in the plane z = 0. A line is one pixel wide and a point one pixel, which nobody sees from
 * the back of a room, so these are made of triangles and measured in the figure's own units. */
#include "scenes/words/shapes.h"

enum { DOT_SIDES = 12 };

/* Later shapes cover earlier ones, as on paper. */
static int diagram(lua_State *L)
{
    Run *run = run_of(L);
    const float left = argument_between(L, 1, -1e9f, 1e9f), right = argument_between(L, 2, -1e9f, 1e9f);
    const float bottom = argument_between(L, 3, -1e9f, 1e9f), top = argument_between(L, 4, -1e9f, 1e9f);
    if (!(left < right && bottom < top))
        sandbox_fail(L, "scene-argument", "this diagram has no room; put left before right, and bottom before top");
    const float aspect = studio_aspect(run->studio), height = fmaxf(top - bottom, (right - left) / aspect);
    const float x = (left + right) / 2, y = (bottom + top) / 2, width = height * aspect;

    D3dMatrix box;
    D3DXMatrixOrthoOffCenterLH((D3DXMATRIX *)&box, x - width / 2, x + width / 2, y - height / 2, y + height / 2, -10,
                               10);
    Value matrix = value_identity(4);
    transforms_set(L, MATRIX_VIEW, &matrix);
    matrix.m = notation_matrix_out(run->notation, MATRIX_PROJECTION, &box);
    transforms_set(L, MATRIX_PROJECTION, &matrix);
    state_set(run, D3DRS_ZFUNC, D3DCMP_ALWAYS);
    state_set(run, D3DRS_CULLMODE, D3DCULL_NONE);
    return 0;
}

/* The arguments of all three words are a list of points, a size, and one colour or a list of them. */
static D3DXVECTOR3 point_at(lua_State *L, int index)
{
    lua_rawgeti(L, 1, index + 1);
    const D3DXVECTOR3 point = argument_place_in(L, -1, 1);
    lua_pop(L, 1);
    return point;
}

static Color color_at(lua_State *L, int index)
{
    if (!lua_istable(L, 3))
        return argument_color(L, 3);
    lua_rawgeti(L, 3, index + 1);
    const Color color = argument_color(L, -1);
    lua_pop(L, 1);
    return color;
}

/* Adds a convex polygon as a fan, from vertex `*next` on. */
static void add_polygon(Shape *shape, int *next, const D3DXVECTOR3 *corners, int count, Color color)
{
    for (int i = 1; i + 1 < count; i++) {
        for (int corner = 0; corner < 3; corner++, ++*next) {
            shape->vertices[*next].position = corners[corner ? i + corner - 1 : 0];
            shape_set_color(shape, *next, color);
        }
    }
}

static int stamp(lua_State *L, const D3DXVECTOR3 *outline, int sides)
{
    const int count = list_length(L, 1);
    const float size = argument_between(L, 2, 0, 1e9f);
    Shape shape = shape_create(L, TRIANGLES, count * 3 * (sides - 2));
    for (int i = 0, next = 0; i < count; i++) {
        const D3DXVECTOR3 center = point_at(L, i);
        D3DXVECTOR3 corners[DOT_SIDES];
        for (int side = 0; side < sides; side++)
            corners[side] = xyz_add(center, xyz_scale(outline[side], size / 2));
        add_polygon(&shape, &next, corners, sides, color_at(L, i));
    }
    return count ? shape_draw(L, &shape) : 0;
}

static int dots(lua_State *L)
{
    D3DXVECTOR3 outline[DOT_SIDES];
    for (int i = 0; i < DOT_SIDES; i++)
        outline[i] = xyz(cosf(2 * D3DX_PI * (float)i / DOT_SIDES), sinf(2 * D3DX_PI * (float)i / DOT_SIDES), 0);
    return stamp(L, outline, DOT_SIDES);
}

static int squares(lua_State *L)
{
    return stamp(L, (const D3DXVECTOR3[]){{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, 4);
}

/* Each segment is a rectangle that reaches half its width past both ends, which closes the joints. */
static int stroke(lua_State *L)
{
    enum { OPEN, CLOSED, PAIRS };
    const int mode = lua_gettop(L) > 3 ? argument_choice(L, 4, NAMES("line_strip", "line_loop", "lines")) : OPEN;
    const int count = list_length(L, 1), step = mode == PAIRS ? 2 : 1;
    const int segments = count < 2 ? 0 : count / step - (mode == OPEN);
    const float half_width = argument_between(L, 2, 0, 1e9f) / 2;
    Shape shape = shape_create(L, TRIANGLES, 6 * segments);
    for (int i = 0, next = 0; i < segments; i++) {
        const D3DXVECTOR3 from = point_at(L, i * step), to = point_at(L, (i * step + 1) % count);
        const float angle = atan2f(to.y - from.y, to.x - from.x);
        const float x = half_width * cosf(angle), y = half_width * sinf(angle);
        const D3DXVECTOR3 corners[] = {xyz_add(from, xyz(y - x, -x - y, 0)), xyz_add(to, xyz(x + y, y - x, 0)),
                                       xyz_add(to, xyz(x - y, x + y, 0)), xyz_add(from, xyz(-x - y, x - y, 0))};
        add_polygon(&shape, &next, corners, 4, color_at(L, i));
    }
    return segments ? shape_draw(L, &shape) : 0;
}

static const Word words[] = {
    FUNCTION("diagram", "left, right, bottom, top", diagram,
             "Looks straight at this part of the plane z = 0, with square units and y up. Later shapes cover earlier "
             "ones."),
    FUNCTION("stroke", "points, width, color [, mode]", stroke,
             "A wide line through a list of points; mode is \"line_strip\", \"line_loop\" or \"lines\"."),
    FUNCTION("dots", "points, width, color", dots,
             "A disc at each point. The colour may be a list, with one for each."),
    FUNCTION("squares", "points, width, color", squares, "The same with squares, as for the pixels of a coarse grid."),
    {0},
};

const Topic topic_diagrams = {.title = "Flat diagrams", .words = words};
