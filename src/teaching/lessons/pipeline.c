/* pipeline.c: one frame, built up a step at a time. */
#include "lessons/props/props.h"

enum { ALL, WORLD, BLEND, VIEW, FOG, LIGHTING, PROJECTION };
static const ParameterChoice steps[] = {{"all six", NULL}, {"world", NULL},    {"vertex blend", NULL}, {"view", NULL},
                                        {"fog", NULL},     {"lighting", NULL}, {"projection", NULL}};

enum { USUAL, VIEW_FIRST, PROJECTION_FIRST };
static const ParameterChoice orders[] = {{"usual", NULL}, {"view before world", NULL}, {"projection before fog", NULL}};

enum { STAGE, ORDER, BEND, FOV, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [STAGE] = CHOICE("stage", ALL, ALL, steps, "The last stage that is switched on", .control = true),
    [ORDER] = CHOICE("order", USUAL, USUAL, orders, "Swap two stages that must not be swapped", .control = true),
    [BEND] = ANGLE("bend", 70, 0, 120, "How far the elbow bends"),
    [FOV] = ANGLE("fov", 50, 20, 90, "The field of view", FIELD_OF_VIEW, .title = "Field of view"),
};

static void blend_step(const float *values, IDirect3DDevice9 *device, D3DXMATRIX world)
{
    D3DXMATRIX bone;
    D3DXMatrixRotationZ(&bone, D3DXToRadian(values[BEND]));
    D3DXMatrixMultiply(&bone, &bone, &world);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD1, &bone);
    IDirect3DDevice9_SetRenderState(device, D3DRS_VERTEXBLEND, D3DVBF_1WEIGHTS);
}

static void view_space_steps(IDirect3DDevice9 *device, DWORD fog, DWORD lighting)
{
    /* Direct3D does both in view space; neither reads the other. */
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGENABLE, fog);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, lighting);
}

static void projection_step(const float *values, D3DXMATRIX *projection, float aspect)
{
    D3DXMatrixPerspectiveFovLH(projection, D3DXToRadian(values[FOV]), aspect, 1, 30);
}

/* A step that has not come yet is the identity; a plain box stands in for the projection. */
static void set_camera(Studio *studio, int step, const D3DXMATRIX *camera)
{
    const float aspect = studio_aspect(studio), height = 7.4f * fmaxf(1, 1.15f / aspect);
    D3DXMATRIX view, projection;
    D3DXMatrixIdentity(&view);
    if (step >= VIEW)
        view = *camera;
    D3DXMatrixOrthoOffCenterLH(&projection, -height * aspect / 2, height * aspect / 2, 1 - height / 2, 1 + height / 2,
                               -30, 30);
    if (step == PROJECTION)
        SHOW(studio, projection_step)(studio->values, &projection, aspect);
    const bool projection_first = step == PROJECTION && studio->values[ORDER] == PROJECTION_FIRST;
    /* With the projection folded into View, the device lights in clip space, and table fog finds only z / w. */
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_FOGTABLEMODE, projection_first ? D3DFOG_LINEAR : D3DFOG_NONE);
    if (projection_first) {
        D3DXMatrixMultiply(&view, &view, &projection);
        D3DXMatrixIdentity(&projection);
    }
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
}

/* The device always applies View last. To put it first, send V W V^-1 as the world matrix: (V W V^-1) V = V W. */
static D3DXMATRIX place(Studio *studio, int step, const D3DXMATRIX *camera, D3DXVECTOR3 position, float scale)
{
    D3DXMATRIX world, inverse;
    D3DXMatrixAffineTransformation(&world, scale, NULL, NULL, &position);
    if (step >= VIEW && studio->values[ORDER] == VIEW_FIRST)
        D3DXMatrixMultiply(&world, D3DXMatrixMultiply(&world, camera, &world),
                           D3DXMatrixInverse(&inverse, NULL, camera));
    studio_place(studio, &world);
    return world;
}

static void draw_step(Studio *studio, int step, const D3DXMATRIX *camera)
{
    const D3DXMATRIX arm = place(studio, step, camera, xyz(1.4f, 0.5f, -2), 0.8f);
    if (step >= BLEND)
        SHOW(studio, blend_step)(studio->values, studio->device, arm);
    SHOW(studio, view_space_steps)(studio->device, step >= FOG, step >= LIGHTING);
    set_camera(studio, step, camera);
    note_subject(studio, "the arm");
    draw_arm(studio, 0.7f);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_VERTEXBLEND, D3DVBF_DISABLE);
    note_subject(studio, "a letter");
    for (int i = 0; i < 3; i++) {
        place(studio, step, camera, xyz(-3.2f + 1.7f * (float)i, 0, 2.2f * (float)i - 1), 1);
        draw_letter_f(studio);
    }
    place(studio, step, camera, xyz(0, 0, 0), 1);
    Sketch *sketch = studio_sketch(studio, SLATE);
    sketch_box(sketch, xyz(-0.3f, -0.16f, 1), xyz(3.2f, 0.15f, 4.4f));
    note_subject(studio, "the floor");
    studio_draw_sketch(studio);
}

/* Gives the step its own cell of a grid that suits the picture's shape. */
static void enter_cell(Studio *studio, int step)
{
    const DWORD width = (DWORD)studio->input->width, height = (DWORD)studio->input->height;
    const DWORD columns = width > height ? 3 : 2, rows = 6 / columns, cell = (DWORD)(step - WORLD);
    D3DVIEWPORT9 port = {
        cell % columns * width / columns, cell / columns * height / rows, width / columns, height / rows, 0, 1};
    const DWORD margin = port.Width / 60;
    if (port.Width == 0 || port.Height <= 2 * margin)
        return;
    port = (D3DVIEWPORT9){port.X + margin, port.Y + margin, port.Width - 2 * margin, port.Height - 2 * margin, 0, 1};
    IDirect3DDevice9_SetViewport(studio->device, &port);
    IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET, BACKDROP, 1, 0);
    note_caption(studio, (float)port.X + 0.5f * (float)port.Width, (float)port.Y + 0.1f * (float)port.Height, WHITE,
                 "%d %s", step, steps[step].name);
}

static void draw(Studio *studio)
{
    const D3DXMATRIX camera = studio_transform(studio, D3DTS_VIEW);
    const float distance = studio->input->camera.distance;
    studio_fog(studio, distance - 2.5f, distance + 5.5f);
    if (studio->values[STAGE] == ALL) {
        IDirect3DDevice9_Clear(studio->device, 0, NULL, D3DCLEAR_TARGET, 0xFF26334C, 1, 0);
        for (int step = PROJECTION; step >= WORLD; step--) { /* the finished frame first, as draw 0 */
            enter_cell(studio, step);
            draw_step(studio, step, &camera);
        }
    } else {
        draw_step(studio, (int)studio->values[STAGE], &camera);
    }

    note_readout(studio, "W·V", "for fog and lighting");
    note_readout(studio, "W·V·P", "for the position");
    if (studio->values[ORDER] == VIEW_FIRST)
        note_notice(studio, "Each object is now placed along the camera's axes instead of the world's.");
    if (studio->values[ORDER] == PROJECTION_FIRST)
        note_notice(studio, "Clip space keeps neither angles nor lengths. Worked out there, stage 6's light is skewed, "
                            "and its fog, given depths of 0 to 1, is gone.");
}

const Lesson lesson_pipeline = {
    .name = "pipeline",
    .title = "The whole pipeline",
    .idea = "World and blending place a vertex, and View brings it before the eye. Lighting and fog need true lengths "
            "and angles, as in world or view space. Per pixel they run after projection, on values from before it.",
    .tries = {"Step through the stages. What does each one add?",
              "Show all six, and put projection before fog and lighting.",
              "Drag the picture to turn the camera. Which stages ignore it?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -20, .pitch = 22, .distance = 9.5f, .target = {-0.3f, 0.6f, 0}},
    .panels = {.no_legend = true},
    .draw = draw,
};
