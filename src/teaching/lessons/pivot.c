/* pivot.c: a rotation as plain equations, and about any point: move there, turn, move back. */
#include "lessons/props/props.h"

enum { ABOUT_X, ABOUT_Y, ABOUT_Z, ABOUT_ANY };
static const ParameterChoice axes[] = {{"x", NULL}, {"y", NULL}, {"z", NULL}, {"any", NULL}};

enum { AXIS, COPIES, ANGLE, REUSE, AXIS_X, AXIS_Y, AXIS_Z, X, Y, Z, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [AXIS] = CHOICE("axis", ABOUT_Z, ABOUT_X, axes, "What the letter turns about", .control = true),
    [COPIES] =
        WHOLE("copies", 8, 1, 16, "Each copy is the one before, turned once more", TYPED(1, 24), .control = true),
    [ANGLE] = ANGLE("angle", 40, -90, 90, "From one copy to the next"),
    [REUSE] = TOGGLE("reuse", 0, "Let the second equation use the coordinate that the first has just changed",
                     .control = true, .title = "The slip: reuse the new value"),
    [AXIS_X] = NUMBER("axis_x", 0.5f, -1, 1, "x of the axis's direction"),
    [AXIS_Y] = NUMBER("axis_y", 0.5f, -1, 1, "y of the axis's direction"),
    [AXIS_Z] = NUMBER("axis_z", 1, -1, 1, "z of the axis's direction"),
    [X] = NUMBER("x", 3, -4, 6, "x of the pivot"),
    [Y] = NUMBER("y", 3, -4, 6, "y of the pivot"),
    [Z] = NUMBER("z", 0, -4, 4, "z of the pivot"),
};

static void turn_about_x(const float *values, D3DXVECTOR3 *v)
{
    float a = D3DXToRadian(values[ANGLE]);
    float y = v->y, z = v->z;
    v->y = y * cosf(a) - z * sinf(a);
    v->z = z * cosf(a) + ((BOOL)values[REUSE] ? v->y : y) * sinf(a);
}

static void turn_about_y(const float *values, D3DXVECTOR3 *v)
{
    float a = D3DXToRadian(values[ANGLE]);
    float z = v->z, x = v->x;
    v->z = z * cosf(a) - x * sinf(a);
    v->x = x * cosf(a) + ((BOOL)values[REUSE] ? v->z : z) * sinf(a);
}

static void turn_about_z(const float *values, D3DXVECTOR3 *v)
{
    float a = D3DXToRadian(values[ANGLE]);
    float x = v->x, y = v->y;
    v->x = x * cosf(a) - y * sinf(a);
    v->y = y * cosf(a) + ((BOOL)values[REUSE] ? v->x : x) * sinf(a);
}

static void turn_about_any(const float *values, D3DXMATRIX *turn, D3DXVECTOR3 *axis)
{
    D3DXVECTOR3 along = {values[AXIS_X], values[AXIS_Y], values[AXIS_Z]};
    D3DXVec3Normalize(axis, &along);
    D3DXMatrixRotationAxis(turn, axis, D3DXToRadian(values[ANGLE]));
}

static void move_pivot(const float *values, D3DXMATRIX *step, D3DXMATRIX turn)
{
    /* To the origin, turn, and back. */
    D3DXMATRIX there, back;
    D3DXMatrixTranslation(&back, values[X], values[Y], values[Z]);
    D3DXMatrixInverse(&there, NULL, &back);
    D3DXMatrixMultiply(step, &there, &turn);
    D3DXMatrixMultiply(step, step, &back);
}

/* The equations are linear, so what they do to the three unit vectors is their matrix, row by row. */
static D3DXMATRIX make_turn(Studio *studio, D3DXVECTOR3 *axis)
{
    const int about = (int)studio->values[AXIS];
    D3DXMATRIX turn;
    D3DXMatrixIdentity(&turn);
    if (about == ABOUT_ANY) {
        SHOW(studio, turn_about_any)(studio->values, &turn, axis);
        return turn;
    }
    *axis = xyz_row(&turn, about);
    for (int row = 0; row < 3; row++) {
        D3DXVECTOR3 v = xyz_row(&turn, row);
        if (about == ABOUT_X)
            SHOW(studio, turn_about_x)(studio->values, &v);
        else if (about == ABOUT_Y)
            SHOW(studio, turn_about_y)(studio->values, &v);
        else
            SHOW(studio, turn_about_z)(studio->values, &v);
        turn.m[row][0] = v.x;
        turn.m[row][1] = v.y;
        turn.m[row][2] = v.z;
    }
    return turn;
}

static void draw_copies(Studio *studio, const D3DXMATRIX *step, D3DXVECTOR3 axis)
{
    const int copies = (int)studio->values[COPIES];
    D3DXMATRIX world, nudge;
    D3DXMatrixAffineTransformation(&world, 0.55f, NULL, NULL, &(D3DXVECTOR3){4.2f, 3.2f, -0.5f});
    D3DXMatrixTranslation(&nudge, 0.01f * axis.x, 0.01f * axis.y, 0.01f * axis.z); /* Copies must not share a plane. */
    for (int copy = 0; copy < copies && fabsf(D3DXMatrixDeterminant(&world)) > 1e-4f; copy++) {
        studio_place(studio, &world);
        studio_paint(studio, copy == 0 ? OWN_COLORS : color_mix(PINK, BLUE, (float)copy / (float)copies));
        note_subject(studio, copy == 0 ? "the letter" : copy == 1 ? "the first copy" : "a later copy");
        draw_letter_f(studio);
        D3DXMatrixMultiply(&world, D3DXMatrixMultiply(&world, &world, step), &nudge);
    }
    studio_paint(studio, OWN_COLORS);
}

static void draw(Studio *studio)
{
    D3DXVECTOR3 axis;
    D3DXMATRIX turn = make_turn(studio, &axis), step;
    SHOW(studio, move_pivot)(studio->values, &step, turn);
    draw_copies(studio, &step, axis);
    note_guides(studio);
    draw_floor(studio, 0);
    draw_axes(studio, 1.5f);

    const D3DXVECTOR3 pivot = xyz(studio->values[X], studio->values[Y], studio->values[Z]);
    Sketch *sketch = studio_sketch(studio, WHITE);
    sketch_ball(sketch, pivot, 0.16f, 12);
    sketch_arrow(sketch, xyz_step(pivot, -2, axis), xyz_step(pivot, 2.5f, axis), 0.035f);
    studio_draw_sketch(studio);
    note_label(studio, xyz_add(pivot, xyz(0, 0.5f, 0)), WHITE, "pivot");
    note_handle(studio, "pivot", pivot, (const int[]){X, Y, Z});

    const float determinant = D3DXMatrixDeterminant(&turn);
    note_vector(studio, "row 4", xyz_row(&step, 3));
    note_readout(studio, "det", "%5.2f", determinant);
    if (determinant < 0.9999f)
        note_notice(studio, "That is no rotation: each step shears the letter and leaves %.0f%% of its volume.",
                    100 * determinant);
}

const Lesson lesson_pivot = {
    .name = "pivot",
    .title = "Turning about anything",
    .idea = "A rotation about an axis mixes the other two coordinates, and both equations need the old values. It "
            "always turns about the origin, so to turn about another point: move that point there, turn, move back.",
    .tries = {"Switch the slip on. Why do the copies collapse?",
              "Switch it off, and choose y. Where did the minus sign go?",
              "Drag the pivot to the origin. What happens to row 4?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -18, .pitch = 10, .distance = 9.6f, .target = {2.8f, 2.9f, 0}},
    .draw = draw,
};
