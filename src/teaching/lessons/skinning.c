/* skinning.c: a vertex near a joint follows two world matrices at once. */
#include "lessons/props/props.h"

enum { WIDTH, BEND, TWIST, BLEND, PARAMETER_COUNT };
static const ParameterChoice blends[] = {{"off", "D3DVBF_DISABLE"}, {"two matrices", "D3DVBF_1WEIGHTS"}};
static const Parameter parameters[PARAMETER_COUNT] = {
    [WIDTH] = NUMBER("width", 0.7f, 0, 1.6f, "How far from the elbow both matrices have a say", NOT_NEGATIVE,
                     .control = true),
    [BEND] = ANGLE("bend", 70, 0, 140, "How far the elbow bends"),
    [TWIST] = ANGLE("twist", 0, -180, 180, "How far the forearm turns about its own length"),
    [BLEND] = CHOICE("blend", D3DVBF_1WEIGHTS, D3DVBF_DISABLE, blends, "How many world matrices a vertex uses"),
};

static void set_bones(const float *values, IDirect3DDevice9 *device, D3DXMATRIX upper, float swing)
{
    D3DXMATRIX twist, bend, fore;
    D3DXMatrixRotationX(&twist, D3DXToRadian(values[TWIST]));
    D3DXMatrixRotationZ(&bend, D3DXToRadian(values[BEND]) * swing);
    D3DXMatrixMultiply(&fore, &twist, &bend);
    D3DXMatrixMultiply(&fore, &fore, &upper);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &upper);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD1, &fore);
    /* b v W0 + (1 - b) v W1 */
    IDirect3DDevice9_SetRenderState(device, D3DRS_VERTEXBLEND, (DWORD)values[BLEND]);
}

static float weight_curve(const float *values, int blended, float x)
{
    return arm_weight(x, blended ? values[WIDTH] : 0);
}

static void draw_one(Studio *studio, D3DXVECTOR3 elbow, float blend_width, const char *name)
{
    D3DXMATRIX upper, move;
    D3DXMatrixRotationZ(&upper, D3DXToRadian(-75));
    D3DXMatrixMultiply(&upper, &upper, D3DXMatrixTranslation(&move, elbow.x, elbow.y, elbow.z));
    SHOW(studio, set_bones)(studio->values, studio->device, upper, 0.7f + 0.3f * cosf(studio->input->seconds));
    draw_arm(studio, blend_width);
    IDirect3DDevice9_SetRenderState(studio->device, D3DRS_VERTEXBLEND, D3DVBF_DISABLE);
    note_label(studio, xyz_add(elbow, xyz(-0.5f, 2.45f, 0)), WHITE, "%s", name);
}

static void draw(Studio *studio)
{
    note_subject(studio, "the blended arm");
    draw_one(studio, xyz(1.1f, 2.1f, 0), studio->values[WIDTH], "blended");
    note_subject(studio, "the rigid arm");
    draw_one(studio, xyz(-2.1f, 2.1f, 0), 0, "rigid");
    note_guides(studio);
    draw_floor(studio, 0);

    LessonPlot *plot = note_plot(studio, "Weight of the upper arm", (PlotAxis){"x from the elbow", -2, 2, false},
                                 (PlotAxis){"b", 0, 1, false});
    note_curve(studio, plot, "blended", true, weight_curve, true);
    note_curve(studio, plot, "rigid", false, weight_curve, false);
    if (fabsf(studio->values[TWIST]) > 120 && studio->values[BLEND] != D3DVBF_DISABLE)
        note_notice(studio,
                    "The average of two rotations is not a rotation, so the joint pinches like a sweet wrapper.");
}

const Lesson lesson_skinning = {
    .name = "skinning",
    .title = "Vertex blending",
    .idea = "With one matrix for each bone, the arm cracks at the elbow. So let each vertex go through both matrices, "
            "and mix the two results by its own weight. That is a few lines of a vertex shader.",
    .tries = {"Narrow the width to 0, then widen it.", "Twist the forearm to 180°.",
              "Click a vertex at the elbow and read its weights."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = 12, .pitch = 6, .distance = 7.8f, .target = {-0.1f, 2.6f, 0}},
    .period = 2 * D3DX_PI,
    .draw = draw,
};
