/* culling.c: which way a triangle faces is the sign of its area on the screen. */
#include "lessons/props/props.h"

static const ParameterChoice modes[] = {
    {"none", "D3DCULL_NONE"}, {"clockwise", "D3DCULL_CW"}, {"counter-clockwise", "D3DCULL_CCW"}};

enum { FACE_COUNT = 8 };
enum { TRIANGLE, TINT, MODE, SCALE_X, SCALE_Y, SCALE_Z, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [TRIANGLE] = WHOLE("triangle", 4, 0, FACE_COUNT - 1, "Whose area is worked out", .control = true),
    [TINT] = TOGGLE("tint", 1, "Show the culled faces as violet ghosts", .control = true),
    [MODE] = CHOICE("mode", D3DCULL_CCW, D3DCULL_NONE, modes, "The winding that is removed"),
    [SCALE_X] = NUMBER("scale_x", 1, -1, 1, "Below 0, a mirror in x"),
    [SCALE_Y] = NUMBER("scale_y", 1, -1, 1, "Below 0, a mirror in y"),
    [SCALE_Z] = NUMBER("scale_z", 1, -1, 1, "Below 0, a mirror in z"),
};

static void set_culling(const float *values, IDirect3DDevice9 *device, D3DXMATRIX *mirror)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, (DWORD)values[MODE]);
    D3DXMatrixScaling(mirror, values[SCALE_X], values[SCALE_Y], values[SCALE_Z]);
}

static void doubled_area(float *area, const D3DXVECTOR3 p[3])
{
    /* In pixels, y down: above 0 is clockwise. */
    D3DXVECTOR3 a, b;
    D3DXVec3Subtract(&a, &p[1], &p[0]);
    D3DXVec3Subtract(&b, &p[2], &p[0]);
    *area = a.x * b.y - b.x * a.y;
}

/* A face of an octahedron, clockwise from outside and moved out a little, so that the far faces show between. */
static void face_corners(int face, D3DXVECTOR3 corners[3])
{
    const D3DXVECTOR3 sign = xyz(face & 1 ? -1 : 1, face & 2 ? -1 : 1, face & 4 ? -1 : 1);
    const bool odd = sign.x * sign.y * sign.z < 0;
    corners[odd ? 1 : 0] = xyz(1.3f * sign.x, 0, 0);
    corners[odd ? 0 : 1] = xyz(0, 1.3f * sign.y, 0);
    corners[2] = xyz(0, 0, 1.3f * sign.z);
    for (int i = 0; i < 3; i++)
        corners[i] = xyz_step(corners[i], 0.3f, sign);
}

static void sketch_faces(Sketch *sketch, int chosen)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        D3DXVECTOR3 corners[3];
        face_corners(face, corners);
        sketch->color = face == chosen ? GOLD : 0xFF8FB4F5;
        sketch_triangle(sketch, corners[0], corners[1], corners[2]);
    }
}

static void draw_solids(Studio *studio, const D3DXMATRIX *octahedron, const D3DXMATRIX *letter)
{
    studio_place(studio, octahedron);
    studio_draw(studio, sketch_faces, (int)studio->values[TRIANGLE]);
    studio_place(studio, letter);
    draw_letter_f(studio);
}

/* Arrows from each corner to the next, and the arithmetic that the device does. */
static void work_out_area(Studio *studio, const D3DXMATRIX *world)
{
    D3DXVECTOR3 corners[3], pixels[3];
    face_corners((int)studio->values[TRIANGLE], corners);
    D3DXVec3TransformCoordArray(corners, sizeof *corners, corners, sizeof *corners, world, 3);
    const D3DXVECTOR3 middle = xyz_scale(xyz_add(corners[0], xyz_add(corners[1], corners[2])), 1.0f / 3);
    Sketch *sketch = studio_sketch(studio, WHITE);
    bool on_screen = true;
    for (int i = 0; i < 3; i++) {
        const D3DXVECTOR3 from = corners[i], to = corners[(i + 1) % 3];
        sketch_arrow(sketch, xyz_lerp(from, to, 0.06f), xyz_lerp(from, to, 0.94f), 0.035f);
        note_label(studio, xyz_lerp(middle, from, 1.25f), WHITE, "%d", i);
        on_screen = studio_project(studio, from, &pixels[i]) && on_screen;
        note_readout(studio, (const char *[]){"p[0]", "p[1]", "p[2]"}[i], "%6.1f %6.1f", pixels[i].x, pixels[i].y);
    }
    studio_place(studio, NULL);
    studio_draw_sketch(studio);

    float area;
    SHOW(studio, doubled_area)(&area, pixels);
    const D3DCULL winding = area > 0 ? D3DCULL_CW : D3DCULL_CCW;
    if (!on_screen)
        return;
    note_readout(studio, "2 × area", "%+.0f (%+.0f with y up)", area, -area);
    note_readout(studio, "so", "%s: %s", modes[winding - D3DCULL_NONE].name,
                 winding == (D3DCULL)studio->values[MODE] ? "culled" : "drawn");
}

static void draw(Studio *studio)
{
    D3DXMATRIX mirror, octahedron, letter, spin;
    SHOW(studio, set_culling)(studio->values, studio->device, &mirror);
    D3DXMatrixMultiply(&octahedron, &mirror, D3DXMatrixRotationY(&spin, studio->input->seconds / 2));
    octahedron._41 = 1.2f;
    octahedron._42 = 1.9f;
    D3DXMatrixMultiply(&letter, D3DXMatrixTranslation(&letter, -0.75f, -1.25f, -0.5f), &mirror);
    letter._41 -= 2.1f;
    letter._42 += 1.25f;
    note_subject(studio, "a solid");
    draw_solids(studio, &octahedron, &letter);

    note_guides(studio);
    const DWORD mode = studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_CCW);
    draw_floor(studio, 0);
    work_out_area(studio, &octahedron);
    if (studio->values[TINT] != 0 && mode != D3DCULL_NONE) {
        studio_swap_state(studio, D3DRS_CULLMODE, mode == D3DCULL_CW ? D3DCULL_CCW : D3DCULL_CW);
        studio_paint(studio, color_with_alpha(VIOLET, 0.55f));
        draw_solids(studio, &octahedron, &letter);
    }

    const float determinant = D3DXMatrixDeterminant(&mirror);
    note_readout(studio, "det", "%.2f", determinant + 0.0f);
    if (fabsf(determinant) < 1e-3f)
        studio->output->disagreement =
            "A flattened shape has no normals and its faces share one depth: drivers differ.";
    else if (determinant < 0)
        note_notice(studio, "An odd number of mirrors reverses every winding, and with it every normal that a cross "
                            "product would give. Cull the other way.");
}

const Lesson lesson_culling = {
    .name = "culling",
    .title = "Winding and culling",
    .idea = "The device never looks at a normal to cull. It takes the sign of the triangle's area on the screen: in "
            "Direct3D, fronts go round clockwise. A mirror changes that sign, and so does counting y upwards.",
    .tries = {"Follow the gold triangle round. When does its area change sign?", "Drag one scale to −1, then a second.",
              "Press H. Why does flipping z leave the winding alone?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -17, .pitch = 18, .distance = 8, .target = {0, 1.6f, 0}},
    .period = 4 * D3DX_PI,
    .draw = draw,
};
