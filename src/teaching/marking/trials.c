#include "marking/trials.h"

#include <d3dx9.h>
#include <math.h>

#include "base/memory.h"
#include "lessons/props/studio.h"

/* ---- The sheet: it fills the picture, runs from 2 to 30 away, and has normals that point every way. */

enum { CELLS = 15, SIDE = CELLS + 1 };

typedef struct SheetVertex {
    D3DXVECTOR3 position, normal;
    D3DCOLOR color;
} SheetVertex;

static SheetVertex sheet_vertex(int column, int row)
{
    const float x = 2 * (float)column / CELLS - 1, y = 2 * (float)row / CELLS - 1;
    const float distance = 2 * powf(15, (float)row / CELLS), lean = 0.31f * (float)((7 * column + 3 * row) % 9);
    const float around = 2.4f * (float)(row * SIDE + column);
    return (SheetVertex){{x * distance, y * distance, distance},
                         {sinf(lean) * cosf(around), sinf(lean) * sinf(around), -cosf(lean)},
                         (column + row) % 2 ? 0xFF203040 : 0xFF604020};
}

static void draw_sheet(IDirect3DDevice9 *device)
{
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE);
    SheetVertex vertices[SIDE * SIDE];
    WORD indices[CELLS * CELLS * 6];
    for (int i = 0; i < SIDE * SIDE; i++)
        vertices[i] = sheet_vertex(i % SIDE, i / SIDE);
    for (int i = 0; i < CELLS * CELLS * 6; i++)
        indices[i] = (WORD)(i / 6 / CELLS * SIDE + i / 6 % CELLS + (int[]){0, SIDE, 1, 1, SIDE, SIDE + 1}[i % 6]);
    IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, SIDE * SIDE, 2 * CELLS * CELLS, indices,
                                            D3DFMT_INDEX16, vertices, sizeof *vertices);
}

/* ---- Fog */

typedef struct FogTrial {
    const char *name;
    D3DFOGMODE mode;
    bool by_range, by_pixel;
} FogTrial;

static const FogTrial fog_trials[] = {
    {"linear fog by depth", D3DFOG_LINEAR, false, false}, {"exp fog by depth", D3DFOG_EXP, false, false},
    {"exp2 fog by depth", D3DFOG_EXP2, false, false},     {"linear fog by range", D3DFOG_LINEAR, true, false},
    {"exp fog by range", D3DFOG_EXP, true, false},        {"exp2 fog by range", D3DFOG_EXP2, true, false},
    {"linear table fog", D3DFOG_LINEAR, false, true},     {"exp table fog", D3DFOG_EXP, false, true},
    {"exp2 table fog", D3DFOG_EXP2, false, true},
};

/* The sheet begins before linear fog does and ends after it, so a missing clamp shows at both ends. */
static void set_fog(IDirect3DDevice9 *device, const FogTrial *trial, float stretch)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGCOLOR, 0xFFE0D0C0);
    IDirect3DDevice9_SetRenderState(device, trial->by_pixel ? D3DRS_FOGTABLEMODE : D3DRS_FOGVERTEXMODE, trial->mode);
    IDirect3DDevice9_SetRenderState(device, D3DRS_RANGEFOGENABLE, trial->by_range);
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGSTART, float_bits(4.3f * stretch));
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGEND, float_bits(13.7f * stretch));
    IDirect3DDevice9_SetRenderState(device, D3DRS_FOGDENSITY, float_bits(0.13f / stretch));
}

/* ---- Lighting */

typedef struct LightTrial {
    const char *name;
    D3DLIGHTTYPE type;
    float attenuation[3], range, falloff; /* a range or a falloff of 0 is 1000, or 1 */
    bool specular, distant_viewer, from_the_side;
    bool crowded; /* a second light that is too bright, vertex colours, and a material that is seen through */
} LightTrial;

static const LightTrial light_trials[] = {
    {"a directional light", .type = D3DLIGHT_DIRECTIONAL},
    {"a point light that fades", D3DLIGHT_POINT, .attenuation = {0.4f, 0.07f, 0.012f}},
    {"a point light's range", D3DLIGHT_POINT, .attenuation = {1.2f, 0, 0}, .range = 6.3f},
    {"attenuation that is all 0", D3DLIGHT_POINT, .range = 6.3f},
    {"a spot", D3DLIGHT_SPOT, .attenuation = {0.7f, 0.02f, 0}},
    {"a spot's falloff", D3DLIGHT_SPOT, .attenuation = {0.7f, 0.02f, 0}, .falloff = 2.6f},
    {"a highlight", D3DLIGHT_POINT, .attenuation = {0.8f, 0.1f, 0}, .specular = true},
    {"a highlight where N.L is below 0", D3DLIGHT_DIRECTIONAL, .specular = true, .from_the_side = true},
    {"a spot's highlight, seen from afar", D3DLIGHT_SPOT, .attenuation = {0.7f, 0.02f, 0}, .specular = true,
     .distant_viewer = true},
    {"two lights, with clamping and alpha", D3DLIGHT_POINT, .attenuation = {0.3f, 0.02f, 0}, .specular = true,
     .crowded = true},
};

static const D3DVECTOR SIDEWAYS = {-0.8f, 0.2f, -0.1f};

static void set_light(IDirect3DDevice9 *device, DWORD index, const D3DLIGHT9 *light)
{
    IDirect3DDevice9_SetLight(device, index, light);
    IDirect3DDevice9_LightEnable(device, index, TRUE);
}

static void set_lighting(IDirect3DDevice9 *device, const LightTrial *trial, float stretch)
{
    const D3DMATERIAL9 material = {.Diffuse = {0.8f, 0.55f * stretch, 0.3f, trial->crowded ? 0.6f : 1},
                                   .Ambient = {0.3f, 0.5f, 0.7f, 0.2f},
                                   .Specular = {0.5f, 0.9f, 0.7f, 0.3f},
                                   .Emissive = {0.05f, 0.02f, 0.12f, 0.1f},
                                   .Power = 2.5f * stretch * stretch * stretch};
    D3DLIGHT9 light = {.Type = trial->type,
                       .Diffuse = {0.7f, 0.8f, 0.9f, 1},
                       .Specular = {0.9f, 0.6f, 0.8f, 1},
                       .Ambient = {0.25f, 0.15f, 0.2f, 1},
                       .Position = {-1.3f * stretch, 0.9f, 1.1f},
                       .Direction = trial->from_the_side ? SIDEWAYS : (D3DVECTOR){0.3f, -0.25f, 0.9f},
                       .Range = (trial->range > 0 ? trial->range : 1000) * stretch,
                       .Falloff = trial->falloff > 0 ? trial->falloff / stretch : 1,
                       .Attenuation0 = trial->attenuation[0],
                       .Attenuation1 = trial->attenuation[1] * stretch,
                       .Attenuation2 = trial->attenuation[2] / stretch,
                       .Theta = 0.6f * stretch,
                       .Phi = 1.7f};
    set_light(device, 0, &light);
    if (trial->crowded) {
        light.Type = D3DLIGHT_DIRECTIONAL;
        light.Diffuse = light.Specular = (D3DCOLORVALUE){2.5f, 1.5f, 3, 1};
        light.Direction = SIDEWAYS;
        set_light(device, 1, &light);
    }
    IDirect3DDevice9_SetMaterial(device, &material);
    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, 0xFF302820);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DIFFUSEMATERIALSOURCE, D3DMCS_MATERIAL);
    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENTMATERIALSOURCE,
                                    trial->crowded ? D3DMCS_COLOR1 : D3DMCS_MATERIAL);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SPECULARENABLE, trial->specular);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LOCALVIEWER, !trial->distant_viewer);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
}

/* ---- Both */

int trial_count(ShaderExercise exercise)
{
    return (int)(exercise == EXERCISE_FOG ? COUNT_OF(fog_trials) : COUNT_OF(light_trials));
}

const char *trial_name(ShaderExercise exercise, int trial)
{
    return exercise == EXERCISE_FOG ? fog_trials[trial].name : light_trials[trial].name;
}

/* Each half of the picture has its own numbers, so that none can be written into the shader. */
void trial_draw(ShaderExercise exercise, int trial, IDirect3DDevice9 *device)
{
    D3DXMATRIX projection;
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveLH(&projection, 2, 2, 1, 40));
    IDirect3DDevice9_BeginScene(device);
    for (DWORD half = 0; half < 2; half++) {
        const D3DVIEWPORT9 port = {half * TRIAL_SIZE / 2, 0, TRIAL_SIZE / 2, TRIAL_SIZE, 0, 1};
        IDirect3DDevice9_SetViewport(device, &port);
        if (exercise == EXERCISE_FOG)
            set_fog(device, &fog_trials[trial], half ? 1.6f : 1);
        else
            set_lighting(device, &light_trials[trial], half ? 1.6f : 1);
        draw_sheet(device);
    }
    IDirect3DDevice9_EndScene(device);
}
