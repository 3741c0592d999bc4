/* scenery.c: the letter F, the cubes, the teapot, the arm, the floor and the axes. */
#include "lessons/props/props.h"

/* The F is made of blocks. Only their outer faces are kept, so it is one closed surface. */
static bool f_has_block(int x, int y, int z)
{
    static const int row_lengths[] = {1, 1, 2, 1, 3};
    if (x < 0 || y < 0 || y > 4 || z < 0)
        return false;
    return z == 0 ? x < row_lengths[y] : x == 0 && y == 0 && z < 6;
}

static void add_block(Sketch *sketch, int x, int y, int z)
{
    const D3DXVECTOR3 centre = xyz(0.5f * (float)x + 0.25f, 0.5f * (float)y + 0.25f, 0.3125f * (float)z + 0.15625f);
    sketch->color = z == 0 ? GOLD : TEAL;
    for (int face = 5; face >= 0; face--) {
        const D3DXVECTOR3 out = face_normal(face);
        if (!f_has_block(x + (int)out.x, y + (int)out.y, z + (int)out.z))
            sketch_face(sketch, face, centre, xyz(0.25f, 0.25f, 0.15625f));
    }
}

void sketch_letter_f(Sketch *sketch, int variant)
{
    (void)variant;
    for (int y = 4; y >= 0; y--)
        for (int x = 0; x < 3; x++)
            for (int z = 0; z < 6; z++)
                if (f_has_block(x, y, z))
                    add_block(sketch, x, y, z);
}

void draw_letter_f(Studio *studio)
{
    studio_draw(studio, sketch_letter_f, 0);
}

void draw_ghost_f(Studio *studio, const D3DXMATRIX *world, D3DCOLOR color)
{
    studio_place(studio, world);
    studio_paint(studio, color_with_alpha(color, 0.3f));
    draw_letter_f(studio);
    studio_paint(studio, OWN_COLORS);
}

enum { TILE = 128 }; /* texels along one face of the cube; the six lie side by side */

static void paint_cube_faces(const Painting *painting)
{
    static const char *const letters[] = {"R", "L", "U", "D", "B", "F"};
    static const D3DCOLOR colors[] = {RED, PINK, GREEN, VIOLET, BLUE, GOLD};
    paint_rectangle(painting, 0, 0, painting->width, painting->height, WHITE);
    for (int face = 0; face < 6; face++) {
        paint_rectangle(painting, face * TILE + 4, 4, TILE - 8, TILE - 8, colors[face]);
        paint_text(painting, letters[face], ((float)face + 0.5f) * TILE, 0.5f * TILE, 0.52f * TILE, BACKDROP);
    }
}

void sketch_cube(Sketch *sketch, int variant)
{
    (void)variant;
    for (int face = 5; face >= 0; face--) {
        SketchVertex *corners = sketch_face(sketch, face, xyz(0, 0, 0), xyz(1, 1, 1));
        for (int i = 0; i < 4; i++)
            corners[i].u = ((float)face + corners[i].u) / 6;
    }
}

void draw_plain_cube(Studio *studio)
{
    studio_draw(studio, sketch_cube, 0);
}

IDirect3DTexture9 *lettered_cube_texture(Studio *studio)
{
    return studio_texture(studio, paint_cube_faces, 6 * TILE, TILE);
}

void draw_lettered_cube(Studio *studio)
{
    studio_bind(studio, lettered_cube_texture(studio));
    draw_plain_cube(studio);
    studio_bind(studio, NULL);
}

static IUnknown *make_teapot(Studio *studio, int variant)
{
    (void)variant;
    ID3DXMesh *mesh;
    return SUCCEEDED(D3DXCreateTeapot(studio->device, &mesh, NULL)) ? (IUnknown *)mesh : NULL;
}

ID3DXMesh *teapot_mesh(Studio *studio)
{
    return (ID3DXMesh *)studio_keep(studio, make_teapot, 0);
}

void draw_teapot(Studio *studio)
{
    ID3DXMesh *mesh = teapot_mesh(studio);
    if (mesh)
        ID3DXMesh_DrawSubset(mesh, 0);
}

enum { FLOOR_RADIUS = 6 };

/* Strips alternate: even ones are the grid's lines, odd ones the squares between. Returns where a strip begins. */
static float strip_edge(int strip)
{
    const int line = strip / 2 - FLOOR_RADIUS;
    return (float)line + (strip % 2 ? 0.022f : -0.022f);
}

/* Lines and squares lie side by side, not one on the other, so that they cannot fight for depth. */
void sketch_floor(Sketch *sketch, int variant)
{
    (void)variant;
    for (int row = 0; row <= 4 * FLOOR_RADIUS; row++) {
        for (int column = 0; column <= 4 * FLOOR_RADIUS; column++) {
            const float left = strip_edge(column), right = strip_edge(column + 1);
            const float front = strip_edge(row), back = strip_edge(row + 1);
            if (hypotf(left + right, front + back) > 2 * FLOOR_RADIUS + 1.5f)
                continue;
            const D3DCOLOR color = row % 2 && column % 2 ? 0xFF283753 : 0xFF536A99;
            SketchVertex *corners =
                sketch_quad(sketch, xyz(left, 0, back), xyz(right - left, 0, 0), xyz(0, 0, front - back));
            for (int i = 0; i < 4; i++) {
                corners[i].position = xyz(i & 1 ? right : left, 0, i >> 1 ? front : back); /* exactly its neighbours' */
                const float distance = xyz_length(corners[i].position) / FLOOR_RADIUS;
                corners[i].color = color_mix(color, BACKDROP, saturate(distance * distance));
            }
        }
    }
}

void draw_floor(Studio *studio, float height)
{
    if (studio_camera_pose(studio)._42 <= height)
        return;
    const DWORD lighting = studio_swap_state(studio, D3DRS_LIGHTING, FALSE);
    const DWORD culling = studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_NONE);
    studio_place_at(studio, xyz(0, height - 0.01f, 0), 1); /* just clear of whatever stands on it */
    studio_draw(studio, sketch_floor, 0);
    studio_swap_state(studio, D3DRS_LIGHTING, lighting);
    studio_swap_state(studio, D3DRS_CULLMODE, culling);
}

static void add_letter(Sketch *sketch, const D3DXMATRIX *pose, const char *text, D3DXVECTOR3 centre, float height)
{
    sketch_text(sketch, text, centre, xyz_scale(xyz_unit(xyz_row(pose, 0)), height),
                xyz_scale(xyz_unit(xyz_row(pose, 1)), height));
}

void draw_letter(Studio *studio, const char *text, D3DXVECTOR3 centre, float height, D3DCOLOR color)
{
    const D3DXMATRIX pose = studio_camera_pose(studio);
    add_letter(studio_sketch(studio, color), &pose, text, centre, height);
    studio_place(studio, NULL);
    studio_draw_unlit(studio);
}

void draw_frame(Studio *studio, const D3DXMATRIX *frame, float length)
{
    const D3DXVECTOR3 origin = xyz_row(frame, 3);
    D3DXVECTOR3 tips[3];
    studio_place(studio, NULL);
    Sketch *sketch = studio_sketch(studio, WHITE);
    for (int axis = 0; axis < 3; axis++) {
        tips[axis] = xyz_step(origin, length, xyz_row(frame, axis));
        sketch->color = axis_color(axis);
        sketch_arrow(sketch, origin, tips[axis], 0.04f);
    }
    studio_draw_sketch(studio);

    const D3DXMATRIX pose = studio_camera_pose(studio);
    sketch = studio_sketch(studio, WHITE);
    for (int axis = 0; axis < 3; axis++) {
        const char letter[] = {(char)('X' + axis), '\0'};
        sketch->color = axis_color(axis);
        const D3DXVECTOR3 beyond = xyz_step(tips[axis], 0.28f, xyz_unit(xyz_row(frame, axis)));
        add_letter(sketch, &pose, letter, xyz_add(beyond, xyz(0, 0.2f, 0)), 0.34f); /* clear of the floor */
    }
    studio_draw_unlit(studio);
}

void draw_axes(Studio *studio, float length)
{
    D3DXMATRIX identity;
    const UINT first = studio_draw_count(studio);
    draw_frame(studio, D3DXMatrixIdentity(&identity), length);
    note_world_axes(studio, first);
}

void draw_legend(Studio *studio, D3DXVECTOR3 position)
{
    const D3DXMATRIX parent = studio->parent;
    D3DXMatrixAffineTransformation(&studio->parent, 0.65f, NULL, NULL, &position);
    draw_axes(studio, 1.4f);
    const D3DXMATRIX pose = studio_camera_pose(studio);
    const D3DXVECTOR3 right = xyz_unit(xyz_row(&pose, 0));
    note_label(studio, xyz_step(xyz(0, 0.2f, 1.68f), 1.5f, right), BLUE, "GL: %s",
               studio->input->right_handed ? "−z" : "+z");
    studio->output->labels[studio->output->label_count - 1].in_world = false; /* the observer has axes of its own */
    studio->parent = parent;
    studio_place(studio, NULL);
}

void draw_still_life(Studio *studio)
{
    note_subject(studio, "the letter");
    studio_place_at(studio, xyz(1, 0, 1), 1);
    draw_letter_f(studio);
    note_subject(studio, "a cube");
    studio_place_at(studio, xyz(-2, 0.7f, -1), 0.7f);
    draw_lettered_cube(studio);
    studio_place_at(studio, xyz(1.5f, 0.45f, -1.8f), 0.45f);
    draw_lettered_cube(studio);
    note_guides(studio);
    draw_floor(studio, 0);
    draw_axes(studio, 3);
}
