/* axes.c: a hand is a way of drawing the axes. The arithmetic is the same in both, and turns things opposite ways. */
#include "lessons/props/props.h"

static const ParameterChoice systems[] = {{"Direct3D", NULL}, {"OpenGL", NULL}, {"Unity", NULL},  {"Unreal", NULL},
                                          {"Blender", NULL},  {"Maya", NULL},   {"3ds Max", NULL}};

/* Where each system's x, y and z point, for a viewer who has x on the right, y up and z ahead. */
static const struct {
    const char *name;
    D3DXVECTOR3 x, y, z;
} bases[COUNT_OF(systems)] = {
    {"d3d9", {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},    {"opengl", {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
    {"unity", {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},   {"unreal", {0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
    {"blender", {1, 0, 0}, {0, 0, 1}, {0, 1, 0}}, {"maya", {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
    {"3dsmax", {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
};

enum { SYSTEM, AX, AY, AZ, BX, BY, BZ, ANGLE, NEGATE_SINES, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [SYSTEM] = CHOICE("system", 1, 0, systems, "Whose axes stand beside Direct3D's", .control = true),
    [AX] = NUMBER("ax", 0, -1, 1, "x of a, the first vector of the cross product"),
    [AY] = NUMBER("ay", 0, -1, 1, "y of a"),
    [AZ] = NUMBER("az", 1, -1, 1, "z of a"),
    [BX] = NUMBER("bx", 1, -1, 1, "x of b, the second vector"),
    [BY] = NUMBER("by", 0, -1, 1, "y of b"),
    [BZ] = NUMBER("bz", 0, -1, 1, "z of b"),
    [ANGLE] = ANGLE("angle", 35, -180, 180, "A positive angle turns a towards b"),
    [NEGATE_SINES] = TOGGLE("negate_sines", 0, "Change the sign of every sine in the rotation", .control = true,
                            .title = "Negate the sines"),
};

static void turn_about_cross(const float *values, D3DXMATRIX *turn, D3DXVECTOR3 *axis)
{
    D3DXVECTOR3 a = {values[AX], values[AY], values[AZ]};
    D3DXVECTOR3 b = {values[BX], values[BY], values[BZ]};
    D3DXVec3Cross(axis, &a, &b);
    D3DXMatrixRotationAxis(turn, axis, D3DXToRadian(values[ANGLE]));
}

static void negate_sines(D3DXMATRIX *turn)
{
    /* Only the sines change sign. */
    D3DXMatrixTranspose(turn, turn);
}

/* The same numbers, read in one system's axes. Returns how far below them the ring round the axis reaches. */
static float draw_system(Studio *studio, int system, float x)
{
    D3DXMATRIX turn, basis = {.m = {{bases[system].x.x, bases[system].x.y, bases[system].x.z},
                                    {bases[system].y.x, bases[system].y.y, bases[system].y.z},
                                    {bases[system].z.x, bases[system].z.y, bases[system].z.z},
                                    {0, 0, 0, 1}}};
    const D3DXVECTOR3 a = xyz(studio->values[AX], studio->values[AY], studio->values[AZ]);
    D3DXVECTOR3 axis;
    SHOW(studio, turn_about_cross)(studio->values, &turn, &axis);
    if (studio->values[NEGATE_SINES] != 0)
        SHOW(studio, negate_sines)(&turn);
    if (xyz_length(axis) < 1e-3f) {
        D3DXMatrixIdentity(&turn);
        note_notice(studio, "a and b lie along one line, so their cross product is zero and names no axis.");
    }

    /* The letter stands upright in every system: take it into the system's numbers, turn it, and bring it back. */
    D3DXMATRIX rest, world, to_numbers;
    /* Where z is up, the letter would hide the axis that points away. So those systems are seen from the side. */
    D3DXMatrixRotationY(&studio->parent, basis._22 > 0 ? 0 : D3DXToRadian(-32));
    studio->parent._41 = basis._22 > 0 ? x : x + 0.7f;
    D3DXMatrixScaling(&rest, 0.65f, 0.65f, 0.65f);
    D3DXMatrixMultiply(&world, &rest, D3DXMatrixTranspose(&to_numbers, &basis));
    D3DXMatrixMultiply(&world, D3DXMatrixMultiply(&world, &world, &turn), &basis);
    studio_place(studio, &world);
    note_subject(studio, x < 0 ? "the left letter" : "the right letter");
    draw_letter_f(studio);
    note_subject(studio, x < 0 ? "the left frame" : "the right frame");
    draw_frame(studio, &basis, 2.2f);
    note_guides(studio);

    const D3DXVECTOR3 about = xyz_direction(xyz_unit(axis), &basis), from = xyz_direction(xyz_unit(a), &basis);
    const D3DXVECTOR3 towards = xyz_direction(xyz_unit(xyz_cross(axis, a)), &basis);
    if (xyz_length(axis) >= 1e-3f) {
        Sketch *sketch = studio_sketch(studio, PINK);
        sketch_rod(sketch, xyz(0, 0, 0), xyz_scale(about, 1.8f), 0.02f);
        sketch_arc(sketch, xyz_scale(about, 1.8f), xyz_scale(from, 0.6f), xyz_scale(towards, 0.6f), 5.2f, 0.045f);
        studio_draw_sketch(studio);
    }

    const bool left_handed = D3DXMatrixDeterminant(&basis) > 0; /* as the viewer's own axes are */
    note_label(studio, xyz(0, 3.9f, 0), WHITE, "%s", systems[system].name);
    note_label(studio, xyz(0, 3.3f, 0), SILVER, "%s hand, %s up", left_handed ? "left" : "right",
               basis._22 > 0 ? "y" : "z");
    if (x < 0)
        note_vector(studio, "a × b", axis);
    note_readout(studio, systems[system].name, "positive is %sclockwise", left_handed ? "" : "anti");
    return xyz_length(axis) < 1e-3f ? 0 : fmaxf(0, 0.65f * hypotf(about.x, about.z) - 1.8f * about.y);
}

static void draw(Studio *studio)
{
    const int system = (int)studio->values[SYSTEM];
    const float left_reach = draw_system(studio, 0, -2.5f);
    const float right_reach = draw_system(studio, system, 1.1f);
    note_readout(studio, "", "(seen from the axis's tip)");
    studio->output->system = bases[system].name;
    D3DXMatrixIdentity(&studio->parent);
    draw_floor(studio, -0.05f - fmaxf(left_reach, right_reach));
    if (studio->values[NEGATE_SINES] != 0)
        note_notice(studio, "Negating the sines gives the inverse rotation. The letter turns back; no hand changes.");
}

const Lesson lesson_axes = {
    .name = "axes",
    .title = "Two hands",
    .idea =
        "Curl your fingers from x to y: the hand whose thumb points along z is the system's hand. The cross product "
        "and the rotation matrix are the same numbers in both, yet the letter turns opposite ways.",
    .tries = {"Choose Unreal, then Blender. Which way is up, and which hand is it?",
              "Negate the sines. Did either letter become a mirror image?",
              "Untick that. Make a = (1, 0, 0) and b = (0, 1, 0), to turn about z."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -12, .pitch = 24, .distance = 9.6f, .target = {0.2f, 1.4f, 0}},
    .panels = {.converter = true, .no_legend = true},
    .draw = draw,
};
