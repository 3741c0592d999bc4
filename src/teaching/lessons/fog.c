/* fog.c: colour = f lit + (1 - f) fog, where f falls with distance. Which distance, and where it is measured, matter.
 */
#include "lessons/props/props.h"

#include <string.h>

#define MIST 0xFFA9B9D2u

static const ParameterChoice modes[] = {{"exp", "D3DFOG_EXP"}, {"exp2", "D3DFOG_EXP2"}, {"linear", "D3DFOG_LINEAR"}};

enum { PER_VERTEX, PER_PIXEL };
static const ParameterChoice places[] = {{"vertex", NULL}, {"table", NULL}};

enum { KIND, COARSE_FLOOR, TURN, MODE, RANGE, START, END, DENSITY, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [KIND] = CHOICE("kind", PER_VERTEX, PER_VERTEX, places, "Fog for each vertex, or for each pixel", .control = true),
    [COARSE_FLOOR] = TOGGLE("coarse_floor", 0, "Make the floor of two triangles", .control = true),
    [TURN] = ANGLE("turn", 0, -45, 45, "Turns the camera on the spot", .control = true),
    [MODE] = CHOICE("mode", D3DFOG_LINEAR, D3DFOG_EXP, modes, "The formula for f"),
    [RANGE] = TOGGLE("range", 0, "Use the true distance from the eye rather than depth"),
    [START] = NUMBER("start", 5, 0, 14, "Where linear fog begins"),
    [END] = NUMBER("end", 20, 15, 40, "Where it hides everything"),
    [DENSITY] = NUMBER("density", 0.08f, 0, 0.3f, "How thick exponential fog is", NOT_NEGATIVE),
};

static const float RING_RADIUS = 15;

static void vertex_fog(const float *values, IDirect3DDevice9 *device)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGVERTEXMODE, (DWORD)values[MODE]);
    IDirect3DDevice9_SetRenderState(device, D3DRS_RANGEFOGENABLE, (DWORD)values[RANGE]);
}

static void table_fog(const float *values, IDirect3DDevice9 *device)
{
    /* Per pixel, from w. */
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGTABLEMODE, (DWORD)values[MODE]);
}

static void set_span(const float *values, IDirect3DDevice9 *device)
{
    float start = values[START], end = values[END];
    DWORD bits; /* of a float */
    memcpy(&bits, &start, sizeof bits);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGSTART, bits);
    memcpy(&bits, &end, sizeof bits);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGEND, bits);
}

static void set_density(const float *values, IDirect3DDevice9 *device)
{
    float density = values[DENSITY];
    DWORD bits; /* of a float */
    memcpy(&bits, &density, sizeof bits);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGDENSITY, bits);
}

static float fog_curve(const float *values, int mode, float d)
{
    if (mode == D3DFOG_LINEAR && values[START] == values[END]) /* no formula: this is what the device does */
        return (float)(values[KIND] == PER_PIXEL && d < values[END]);
    if (mode == D3DFOG_LINEAR)
        return saturate((values[END] - d) / (values[END] - values[START]));
    return expf(-powf(values[DENSITY] * d, mode == D3DFOG_EXP2 ? 2 : 1));
}

static D3DXVECTOR3 on_ring(float degrees, float radius)
{
    return xyz(radius * sinf(D3DXToRadian(degrees)), 0, radius * cosf(D3DXToRadian(degrees)));
}

/* Pillars that are all equally far from the eye. */
static void sketch_ring(Sketch *sketch, int degrees_apart)
{
    sketch->color = 0xFF2C4A9A;
    for (int degrees = -90; degrees <= 90; degrees += degrees_apart) {
        const D3DXVECTOR3 foot = on_ring((float)degrees, RING_RADIUS);
        sketch_cone(sketch, foot, xyz_add(foot, xyz(0, 7, 0)), 0.6f, 0.5f, 12);
    }
}

static void sketch_ground(Sketch *sketch, int squares)
{
    const float size = 48 / (float)squares;
    for (int row = 0; row < squares; row++) {
        for (int column = 0; column < squares; column++) {
            sketch->color = (row + column) % 2 ? 0xFF1E2940 : 0xFF34456B;
            sketch_quad(sketch, xyz(size * (float)column - 24, -0.01f, size * (float)(row + 1) - 8), xyz(size, 0, 0),
                        xyz(0, 0, -size));
        }
    }
}

static void describe(Studio *studio)
{
    const float *values = studio->values;
    const int mode = (int)values[MODE];
    LessonPlot *plot =
        note_plot(studio, "How much shows through", (PlotAxis){"distance", 0, 30, false}, (PlotAxis){"f", 0, 1, false});
    for (int other = D3DFOG_EXP; other <= D3DFOG_LINEAR; other++)
        note_curve(studio, plot, modes[other - D3DFOG_EXP].name, other == mode, fog_curve, other);
    plot->marker_name = "pillars";
    plot->marker_x = RING_RADIUS;

    const bool by_range = values[KIND] == PER_VERTEX && values[RANGE] != 0;
    const float aside = by_range ? RING_RADIUS : on_ring(40, RING_RADIUS).z;
    note_readout(studio, "ahead", "d = %5.2f, f = %.4f", RING_RADIUS, fog_curve(values, mode, RING_RADIUS));
    note_readout(studio, "40° aside", "d = %5.2f, f = %.4f", aside, fog_curve(values, mode, aside));
    if (values[COARSE_FLOOR] != 0 && values[KIND] == PER_VERTEX)
        note_notice(studio, "Vertex fog is worked out at the floor's four corners only. Try table fog.");
}

static void draw(Studio *studio)
{
    const float *values = studio->values;
    IDirect3DDevice9 *device = studio->device;
    const D3DXVECTOR3 eye = {0, 2.5f, 0}, at = xyz_add(eye, on_ring(values[TURN], 1)), up = {0, 1, 0};
    const float aspect = studio_aspect(studio), half_width = fmaxf(1, 0.52f * aspect); /* at least 90 degrees across */
    D3DXMATRIX view, projection;
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, D3DXMatrixLookAtLH(&view, &eye, &at, &up));
    D3DXMatrixPerspectiveLH(&projection, 2 * half_width, 2 * half_width / aspect, 1, 50);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &projection);

    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, MIST, 1, 0);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGCOLOR, MIST);
    if (values[KIND] == PER_VERTEX)
        SHOW(studio, vertex_fog)(values, device);
    else
        SHOW(studio, table_fog)(values, device);
    if (values[MODE] == D3DFOG_LINEAR)
        SHOW(studio, set_span)(values, device);
    else
        SHOW(studio, set_density)(values, device);

    note_subject(studio, "a letter");
    for (int i = 0; i < 4; i++) {
        studio_place_at(studio, xyz(-4.2f + 2.3f * (float)i, 0, 5.8f + 2.5f * (float)i), 1);
        draw_letter_f(studio);
    }
    studio_place_at(studio, xyz(3.8f, 0.8f, 6.8f), 0.8f);
    note_subject(studio, "the cube");
    draw_lettered_cube(studio);
    studio_place(studio, NULL);
    note_subject(studio, "the ring of pillars");
    studio_draw(studio, sketch_ring, 10);
    note_subject(studio, "the floor");
    studio_draw(studio, sketch_ground, values[COARSE_FLOOR] != 0 ? 1 : 24);
    note_turning(studio, TURN);
    describe(studio);
}

const Lesson lesson_fog = {
    .name = "fog",
    .title = "Fog",
    .idea =
        "Fog blends each colour towards its own by a factor f that falls with distance. Every pillar is 15 from the "
        "eye, yet the outer ones are clearer, because plain fog measures depth. Table fog finds that depth in w.",
    .tries = {"Drag the picture to turn the camera, and watch one pillar. Then make range fog TRUE.",
              "Click D3DFOG_LINEAR, and compare the three modes.",
              "Make the floor coarse. Which kind of fog survives it?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .panels = {.matrix = D3DTS_VIEW},
    .draw = draw,
};
