/* port.c: a first OpenGL port with seven faults, repaired one at a time. The faults are real: the lesson asks the
 * GL path to make them, and the CPU path shows what Direct3D draws. */
#include "lessons/props/props.h"

static const struct {
    const char *mistake, *repair, *symptom;
} faults[] = {
    {"world-transposed", "stop transposing World", "It compiles, it runs, and it draws nothing."},
    {"projection-not-flipped", "flip the projection", "Still black: one symptom can have two causes. Ask why again."},
    {"positions-not-flipped", "flip the positions", "The shapes are whole, but each is mirrored in its own z."},
    {"front-face-wrong", "set the front face", "The outlines are right, but we see the far walls from inside."},
    {"lights-not-flipped", "flip the lights", "The shapes are right, but the light comes from behind."},
    {"half-pixel-left-out", "add the half pixel", "It looks right. The difference view shows that every edge is off."},
    {"remap-left-out", "remap depth", "Every colour is right, and every depth is wrong: only 0.5..1 is in use."},
};

enum { STEP, ANGLE, X, Y, Z, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [STEP] = WHOLE("step", 0, 0, COUNT_OF(faults), "How many faults have been repaired", .control = true),
    [ANGLE] = ANGLE("angle", 15, -180, 180, "Turns the letter"),
    [X] = NUMBER("x", -0.3f, -3, 3, "Moves it along x"),
    [Y] = NUMBER("y", 0, 0, 3, "Moves it along y"),
    [Z] = NUMBER("z", -0.5f, -3, 3, "Moves it along z"),
};

static void place_letter(const float *values, IDirect3DDevice9 *device)
{
    D3DXMATRIX world, move;
    D3DXMatrixRotationY(&world, D3DXToRadian(values[ANGLE]));
    D3DXMatrixTranslation(&move, values[X], values[Y], values[Z]);
    D3DXMatrixMultiply(&world, &world, &move);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
}

static void ask_for_faults(Studio *studio)
{
    const int step = (int)studio->values[STEP];
    for (int i = step; i < COUNT_OF(faults); i++)
        note_mistake(studio, faults[i].mistake);
    note_readout(studio, "repaired", "%d of %d", step, COUNT_OF(faults));
    note_readout(studio, "last repair", "%s", step > 0 ? faults[step - 1].repair : "none yet");
    if (step < COUNT_OF(faults)) {
        studio->output->disagreement = "This port is unfinished on purpose. Raise the step to repair it.";
        note_notice(studio, "%s", faults[step].symptom);
    }
}

static void draw(Studio *studio)
{
    IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET, D3DCOLOR_XRGB(0, 0, 0), 1, 0);
    SHOW(studio, place_letter)(studio->values, studio->device);
    note_subject(studio, "the letter");
    draw_letter_f(studio);
    studio_place_at(studio, xyz(-1.7f, 0.6f, -0.6f), 0.6f);
    note_subject(studio, "the cube");
    draw_lettered_cube(studio);
    studio_place(studio, NULL);
    sketch_cone(studio_sketch(studio, SLATE), xyz(0, -0.3f, 0), xyz(0, -0.01f, 0), 3, 3, 48);
    note_subject(studio, "the stand");
    studio_draw_sketch(studio);
    ask_for_faults(studio);
}

const Lesson lesson_port = {
    .name = "port",
    .title = "Porting to OpenGL",
    .idea = "One scene, drawn by a naive OpenGL port and by Direct3D's rules. Repair the port a step at a time. It is "
            "finished when no pixel differs, which is later than when it looks right.",
    .tries = {"Press 6 to ask why it is black, then raise the step.",
              "At step 5, press C until you see the difference.", "At step 6, press D for the depth buffer."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -20, .pitch = 22, .distance = 8.5f, .target = {0, 0.7f, 0}},
    .panels = {.matrix = D3DTS_PROJECTION, .side_by_side = true},
    .draw = draw,
};
