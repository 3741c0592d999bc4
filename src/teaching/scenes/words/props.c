/* props.c: the lessons' props, each as one draw under the world matrix. They look the same in both notations. */
#include "lessons/props/scenery.h"

#include "scenes/words/budget.h"
#include "scenes/words/draw.h"

typedef enum Prop { CUBE, LETTERED_CUBE, SPHERE, TEAPOT, LETTER, GRID, PROP_COUNT } Prop;

enum { SPHERE_SLICES = 32, GRID_REACH = 5 };

/* ---- Their shapes, in Direct3D's conventions ---- */

static void sketch_sphere(Sketch *sketch)
{
    sketch_ball(sketch, xyz(0, 0, 0), 1, SPHERE_SLICES);
    for (UINT i = 0; i < sketch->vertex_count; i++) {
        const UINT ring = i / (SPHERE_SLICES + 1);
        sketch->vertices[i].u = (float)(i % (SPHERE_SLICES + 1)) / SPHERE_SLICES;
        sketch->vertices[i].v = 2 * (float)ring / SPHERE_SLICES;
    }
}

static void sketch_teapot(Sketch *sketch, Studio *studio)
{
    ID3DXMesh *mesh = memory_require(teapot_mesh(studio));
    const D3DXVECTOR3 *vertices;
    const WORD *indices;
    ID3DXMesh_LockVertexBuffer(mesh, D3DLOCK_READONLY, (void **)&vertices);
    ID3DXMesh_LockIndexBuffer(mesh, D3DLOCK_READONLY, (void **)&indices);
    for (DWORD i = 0; i < ID3DXMesh_GetNumVertices(mesh); i++)
        sketch_vertex(sketch, vertices[2 * i], vertices[2 * i + 1]);
    sketch->index_count = 3 * ID3DXMesh_GetNumFaces(mesh);
    memcpy(sketch->indices, indices, sketch->index_count * sizeof *indices);
    ID3DXMesh_UnlockIndexBuffer(mesh);
    ID3DXMesh_UnlockVertexBuffer(mesh);
}

/* Bars that can be seen from every side. Those along x are the thicker, so that none fights for depth at a crossing. */
static void sketch_grid(Sketch *sketch)
{
    for (int i = -GRID_REACH; i <= GRID_REACH; i++) {
        sketch_box(sketch, xyz(0, 0, (float)i), xyz(GRID_REACH + 0.02f, 0.018f, 0.015f));
        sketch_box(sketch, xyz((float)i, 0, 0), xyz(0.015f, 0.012f, GRID_REACH));
    }
}

static void sketch_prop(Sketch *sketch, Studio *studio, Prop prop)
{
    if (prop == CUBE)
        sketch_box(sketch, xyz(0, 0, 0), xyz(1, 1, 1));
    else if (prop == LETTERED_CUBE)
        sketch_cube(sketch, 0);
    else if (prop == SPHERE)
        sketch_sphere(sketch);
    else if (prop == TEAPOT)
        sketch_teapot(sketch, studio);
    else if (prop == LETTER)
        sketch_letter_f(sketch, 0);
    else
        sketch_grid(sketch);
}

/* OpenGL's front faces run anticlockwise, and its v runs upwards. */
static void respell(Sketch *sketch, Notation notation, bool keeps_v)
{
    if (notation == NOTATION_DIRECT3D)
        return;
    for (WORD *corners = sketch->indices; corners < sketch->indices + sketch->index_count; corners += 3) {
        const WORD second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
    for (UINT i = 0; i < sketch->vertex_count && !keeps_v; i++)
        sketch->vertices[i].v = 1 - sketch->vertices[i].v;
}

static IUnknown *make_mesh(Studio *studio, int variant)
{
    const Prop prop = (Prop)(variant % PROP_COUNT);
    Sketch *sketch = studio_sketch(studio, WHITE);
    sketch_prop(sketch, studio, prop);
    respell(sketch, (Notation)(variant / PROP_COUNT), prop == LETTERED_CUBE);
    return (IUnknown *)studio_mesh_of_sketch(studio);
}

/* ---- Drawing them ---- */

static Paint read_paint(lua_State *L, int index)
{
    if (lua_isnone(L, index))
        return (Paint){.is_lit = true};
    const Color color = argument_color(L, index);
    return (Paint){.is_lit = true, .has_color = true, .color = color, .is_translucent = color.a < 1};
}

static void spend_box(lua_State *L, D3DXVECTOR3 low, D3DXVECTOR3 high, int triangles)
{
    D3DXVECTOR3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = xyz(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z);
    const Tariff tariff = budget_tariff(run_of(L), false);
    budget_spend_shape(L, &tariff, corners, 8, triangles);
}

/* Draws the scratch sketch. A colour goes into its vertices, where it shows with the lights off too. */
static int draw_sketch(lua_State *L, Sketch *sketch, Paint paint, bool keeps_v)
{
    Run *run = run_of(L);
    D3DXVECTOR3 low, high;
    if (sketch->index_count == 0) /* it is a draw all the same */
        sketch_triangle(sketch, xyz(0, 0, 0), xyz(0, 0, 0), xyz(0, 0, 0));
    for (UINT i = 0; i < sketch->vertex_count && paint.has_color; i++)
        sketch->vertices[i].color = color_pack(paint.color);
    respell(sketch, run->notation, keeps_v);
    draw_begin(L, paint);
    budget_spend_vertices(L, (int)sketch->vertex_count);
    D3DXComputeBoundingBox(&sketch->vertices[0].position, sketch->vertex_count, sizeof(SketchVertex), &low, &high);
    spend_box(L, low, high, (int)sketch->index_count / 3);
    studio_draw_sketch(run->studio);
    return 0;
}

static int draw_prop(lua_State *L, Prop prop, Paint paint)
{
    static const float reaches[PROP_COUNT][3] = {{1, 1, 1},          {1, 1, 1},          {1, 1, 1},
                                                 {1.8f, 0.8f, 1.1f}, {1.5f, 2.5f, 1.9f}, {GRID_REACH, 0, GRID_REACH}};
    Run *run = run_of(L);
    const bool is_lit = run->is_own_state[D3DRS_LIGHTING] ? state_get(run, D3DRS_LIGHTING) : paint.is_lit;
    if (paint.has_color && !is_lit) {
        Sketch *sketch = studio_sketch(run->studio, WHITE);
        sketch_prop(sketch, run->studio, prop);
        return draw_sketch(L, sketch, paint, false);
    }
    ID3DXMesh *mesh = memory_require(studio_keep(run->studio, make_mesh, (int)(run->notation * PROP_COUNT + prop)));
    const D3DXVECTOR3 reach = xyz(reaches[prop][0], reaches[prop][1], reaches[prop][2]);
    draw_begin(L, paint);
    spend_box(L, xyz_scale(reach, prop == LETTER ? 0 : -1), reach, (int)ID3DXMesh_GetNumFaces(mesh));
    ID3DXMesh_DrawSubset(mesh, 0);
    return 0;
}

static int cube(lua_State *L)
{
    Run *run = run_of(L);
    if (lua_gettop(L) || run->has_material || run->textured_stages)
        return draw_prop(L, CUBE, read_paint(L, 1));
    studio_bind(run->studio, lettered_cube_texture(run->studio));
    draw_prop(L, LETTERED_CUBE, read_paint(L, 1));
    studio_bind(run->studio, NULL);
    return 0;
}

static int sphere(lua_State *L)
{
    return draw_prop(L, SPHERE, read_paint(L, 1));
}

static int teapot(lua_State *L)
{
    return draw_prop(L, TEAPOT, read_paint(L, 1));
}

static int letter(lua_State *L)
{
    return draw_prop(L, LETTER, read_paint(L, 1));
}

static int arrow(lua_State *L)
{
    const Value *second = value_at(L, 2);
    const bool has_start = lua_gettop(L) == 3 || (second && second->size < 4);
    const D3DXVECTOR3 from = has_start ? argument_place_in(L, 1, 1) : xyz(0, 0, 0);
    const D3DXVECTOR3 to = argument_place_in(L, 1 + has_start, 1);
    Sketch *sketch = studio_sketch(run_of(L)->studio, WHITE);
    sketch_arrow(sketch, from, to, 0.04f);
    return draw_sketch(L, sketch, read_paint(L, 2 + has_start), false);
}

/* ---- Guides: unlit, and without the scene's texture ---- */

static int draw_guide(lua_State *L, Sketch *sketch, Paint paint)
{
    IDirect3DDevice9 *device = run_of(L)->device;
    DWORD operation;
    IDirect3DDevice9_GetTextureStageState(device, 0, D3DTSS_COLOROP, &operation);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLOROP, D3DTOP_DISABLE);
    const DWORD culling = studio_swap_state(run_of(L)->studio, D3DRS_CULLMODE, D3DCULL_NONE);
    paint.is_lit = false;
    paint.has_vertex_colors = paint.is_guide = true;
    draw_sketch(L, sketch, paint, false);
    studio_swap_state(run_of(L)->studio, D3DRS_CULLMODE, culling);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLOROP, operation);
    return 0;
}

static int grid(lua_State *L)
{
    const Paint paint = read_paint(L, 1);
    Sketch *sketch = studio_sketch(run_of(L)->studio, 0xFF536A99);
    sketch_grid(sketch);
    return draw_guide(L, sketch, paint);
}

/* The letters face the camera, and keep their shape whatever the world matrix does to the arrows. */
static int axes(lua_State *L)
{
    Run *run = run_of(L);
    const float length = lua_gettop(L) ? argument_between(L, 1, 0.01f, 1000) : 2;
    const D3dMatrix world = transforms_world(run), object_to_view = matrix_multiply(&world, &run->view);
    D3dMatrix camera = matrix_identity();
    matrix_invert(&object_to_view, &camera);
    const float height = 0.17f * length * cbrtf(fabsf(matrix_determinant(&world)));
    Sketch *sketch = studio_sketch(run->studio, WHITE);
    for (int axis = 0; axis < 3; axis++) {
        const Vec4 along = notation_vector_in(run->notation, (const Vec4[]){{.x = 1}, {.y = 1}, {.z = 1}}[axis]);
        const D3DXVECTOR3 tip = xyz_scale(xyz(along.x, along.y, along.z), length);
        sketch->color = axis_color(axis);
        sketch_arrow(sketch, xyz(0, 0, 0), tip, 0.018f * length);
        sketch_text(sketch, (const char[]){(char)('X' + axis), '\0'},
                    xyz_add(xyz_scale(tip, 1.14f), xyz(0, 0.1f * length, 0)),
                    xyz_scale(xyz_row((const D3DXMATRIX *)&camera, 0), height),
                    xyz_scale(xyz_row((const D3DXMATRIX *)&camera, 1), height));
    }
    const UINT first = studio_draw_count(run->studio);
    draw_guide(L, sketch, (Paint){0});
    if (D3DXMatrixIsIdentity((const D3DXMATRIX *)&world))
        note_world_axes(run->studio, first);
    return 0;
}

static const Word words[] = {
    FUNCTION("cube", "[color]", cube, "From -1 to 1. With no colour, material or texture, its faces are lettered."),
    FUNCTION("sphere", "[color]", sphere, "Of radius 1."),
    FUNCTION("teapot", "[color]", teapot, "About three units long."),
    FUNCTION("letter", "[color]", letter, "An F with a foot behind it, which shows any mirror. It is 2.5 high."),
    FUNCTION("arrow", "[from,] to [, color]", arrow, "From the origin, unless two points are given."),
    FUNCTION("axes", "[length]", axes, "The three axes of the world matrix. Like the grid, they count in no mark."),
    FUNCTION("grid", "[color]", grid, "Unit squares in the plane y = 0, from -5 to 5."),
    {0},
};

const Topic topic_props = {.title = "Props", .words = words};
