/* world.c: the rows of a world matrix are the object's right, up and forward, and its position. */
#include "lessons/props/props.h"

enum { LETTER, SPHERE };
static const ParameterChoice shapes[] = {{"letter", NULL}, {"sphere", NULL}};

enum {
    SHAPE,
    SCALE_X,
    SCALE_Y,
    SCALE_Z,
    ANGLE_Z,
    ANGLE_X,
    ANGLE_Y,
    X,
    Y,
    Z,
    VX,
    VY,
    VZ,
    W,
    MEND_WINDING,
    PARAMETER_COUNT
};
static const Parameter parameters[PARAMETER_COUNT] = {
    [SHAPE] = CHOICE("shape", LETTER, LETTER, shapes, "What is drawn", .control = true),
    [SCALE_X] = NUMBER("scale_x", 1, -3, 3, "Stretch along x; below 0 it mirrors"),
    [SCALE_Y] = NUMBER("scale_y", 1, -3, 3, "Stretch along y"),
    [SCALE_Z] = NUMBER("scale_z", 1, -3, 3, "Stretch along z"),
    [ANGLE_Z] = ANGLE("angle_z", 0, -180, 180, "Turns x towards y"),
    [ANGLE_X] = ANGLE("angle_x", 0, -180, 180, "Turns y towards z"),
    [ANGLE_Y] = ANGLE("angle_y", 20, -180, 180, "Turns z towards x"),
    [X] = NUMBER("x", 2, -5, 5, "Move along x"),
    [Y] = NUMBER("y", 1, -5, 5, "Move along y"),
    [Z] = NUMBER("z", 1, -5, 5, "Move along z"),
    [VX] = NUMBER("vx", 1.5f, -3, 3, "x of the pink vector, in object space"),
    [VY] = NUMBER("vy", 2.5f, -3, 3, "y of the pink vector"),
    [VZ] = NUMBER("vz", 0, -3, 3, "z of the pink vector"),
    [W] = WHOLE("w", 1, 0, 1, "1 for a point, which is moved; 0 for a direction, which is not"),
    [MEND_WINDING] = TOGGLE("mend_winding", 0, "Cull the other way round when the matrix mirrors", .control = true),
};

enum { SCALE, TURN_Z, TURN_X, TURN_Y, MOVE, ROW_COUNT };
static const char *const row_names[ROW_COUNT] = {"scale", "turn_z", "turn_x", "turn_y", "move"};

static void make_world(const float *values, const Rows *rows, D3DXMATRIX *world)
{
    D3DXMATRIX S, Rz, Rx, Ry, T;
    D3DXMatrixScaling(&S, values[SCALE_X], values[SCALE_Y], values[SCALE_Z]);
    D3DXMatrixRotationZ(&Rz, D3DXToRadian(values[ANGLE_Z]));
    D3DXMatrixRotationX(&Rx, D3DXToRadian(values[ANGLE_X]));
    D3DXMatrixRotationY(&Ry, D3DXToRadian(values[ANGLE_Y]));
    D3DXMatrixTranslation(&T, values[X], values[Y], values[Z]);
    MULTIPLY(world, rows, S, Rz, Rx, Ry, T);
}

static void use_world(const float *values, const D3DXMATRIX *world, D3DXVECTOR4 *pink)
{
    D3DXVECTOR4 v = {values[VX], values[VY], values[VZ], values[W]};
    D3DXVec4Transform(pink, &v, world);
}

static void mend_winding(IDirect3DDevice9 *device, const D3DXMATRIX *world)
{
    if (D3DXMatrixDeterminant(world) < 0)
        IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_CW);
}

/* Its eighths are coloured by the sign of x, y and z, so that a mirror image shows. */
static void sketch_sphere(Sketch *sketch, int slices)
{
    sketch_ball(sketch, xyz(0, 0, 0), 1, (UINT)slices);
    for (SketchVertex *vertex = sketch->vertices; vertex < sketch->vertices + sketch->vertex_count; vertex++) {
        const D3DXVECTOR3 at = vertex->position;
        const D3DCOLOR quarter = at.z > 0.01f ? (at.x > 0.01f ? VIOLET : TEAL) : (at.x > 0.01f ? RED : GOLD);
        vertex->color = color_mix(quarter, WHITE, at.y > 0.01f ? 0 : 0.6f);
    }
}

static void describe(Studio *studio, const D3DXMATRIX *world, D3DXVECTOR4 pink)
{
    static const char *const meanings[] = {"right", "up", "forward", "position"};
    for (int row = 0; row < 4; row++)
        note_four(studio, meanings[row], world->m[row][0], world->m[row][1], world->m[row][2], world->m[row][3]);
    note_four(studio, "pink", pink.x, pink.y, pink.z, pink.w);

    const float determinant = D3DXMatrixDeterminant(world);
    note_readout(studio, "det", "%5.2f", determinant + 0.0f);
    if (fabsf(determinant) < 1e-3f) {
        note_notice(studio, "The determinant is 0: the shape is flat, and no later matrix can restore it.");
        studio->output->disagreement =
            "A flattened shape has no normals and its faces share one depth: drivers differ.";
    } else if (determinant < 0 && studio->values[MEND_WINDING] == 0) {
        note_notice(studio, "The determinant is negative: a mirror reverses winding, so the shape is inside out.");
    }
}

static void draw(Studio *studio)
{
    D3DXMATRIX world;
    D3DXVECTOR4 pink;
    SHOW(studio, make_world)(studio->values, &studio->rows, &world);
    SHOW(studio, use_world)(studio->values, &world, &pink);
    if (studio->values[MEND_WINDING] != 0)
        SHOW(studio, mend_winding)(studio->device, &world);
    note_subject(studio, studio->values[SHAPE] == LETTER ? "the letter" : "the sphere");
    studio_place(studio, &world);
    if (studio->values[SHAPE] == LETTER)
        draw_letter_f(studio);
    else
        studio_draw(studio, sketch_sphere, 48);
    studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_CCW);

    note_guides(studio);
    draw_floor(studio, 0);
    draw_axes(studio, 2);
    Sketch *sketch = studio_sketch(studio, PINK);
    if (pink.w != 0)
        sketch_ball(sketch, xyz(pink.x, pink.y, pink.z), 0.13f, 12);
    else
        sketch_arrow(sketch, xyz(0, 0, 0), xyz(pink.x, pink.y, pink.z), 0.05f);
    for (int row = 0; row < 3; row++) {
        const float length = studio->values[SHAPE] == SPHERE ? 1.5f : row == 0 ? 2.2f : 3;
        sketch->color = axis_color(row);
        sketch_arrow(sketch, xyz_row(&world, 3), xyz_step(xyz_row(&world, 3), length, xyz_row(&world, row)), 0.05f);
        note_label(studio, xyz_step(xyz_row(&world, 3), length + (row == 2 ? 0.9f : 0.35f), xyz_row(&world, row)),
                   axis_color(row), "row %d", row + 1);
    }
    sketch->color = WHITE;
    sketch_arrow(sketch, xyz(0, 0, 0), xyz_row(&world, 3), 0.03f);
    studio_swap_state(studio, D3DRS_ZENABLE, FALSE); /* The shape would hide them. */
    studio_draw_sketch(studio);
    note_label(studio, xyz_add(xyz_scale(xyz_row(&world, 3), 0.5f), xyz(0, -0.4f, -0.2f)), WHITE, "row 4");
    describe(studio, &world, pink);
}

const Lesson lesson_world = {
    .name = "world",
    .title = "The world matrix",
    .idea = "A world matrix can be read: its rows are where the object's right, up and forward end up, then its "
            "position. A point has w = 1 and picks up that last row; a direction has w = 0 and does not.",
    .tries = {"Drag an angle and watch three arrows and three rows change together.",
              "Set w to 0. Why does the pink vector ignore the translation?",
              "Drag a scale to 0, then below. What is lost at 0?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .rows = row_names,
    .row_count = ROW_COUNT,
    .camera = {.yaw = -14, .pitch = 20, .distance = 9, .target = {2, 1.8f, 0.5f}},
    .panels = {.matrices = true},
    .draw = draw,
};
