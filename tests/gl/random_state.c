/* random_state.c: every render state, at random, but mostly such that something shows. */
#include <southpaw.h>

#include "gl/random_scene.h"

#define SET(state, value) IDirect3DDevice9_SetRenderState(device, D3DRS_##state, value)

void random_camera(IDirect3DDevice9 *device, Random *random)
{
    D3DXVECTOR3 eye, at;
    random_floats(random, -1, 1, 3, &eye);
    random_floats(random, -0.5f, 0.5f, 3, &at);
    D3DXVec3Scale(&eye, D3DXVec3Normalize(&eye, &eye), random_between(random, 2, 5));

    bool left_handed = !one_in(random, 4);
    float near_z = random_between(random, 0.3f, 2), far_z = random_between(random, 5, 12);
    float size = random_between(random, 0.8f, 1.4f), aspect = (float)SCENE_WIDTH / SCENE_HEIGHT;
    D3DXMATRIX view, projection;
    (left_handed ? D3DXMatrixLookAtLH : D3DXMatrixLookAtRH)(&view, &eye, &at, &(D3DXVECTOR3){0.1f, 1, 0});
    if (one_in(random, 5))
        (left_handed ? D3DXMatrixOrthoLH : D3DXMatrixOrthoRH)(&projection, 4 * size * aspect, 4 * size, near_z, far_z);
    else
        (left_handed ? D3DXMatrixPerspectiveFovLH : D3DXMatrixPerspectiveFovRH)(&projection, size, aspect, near_z,
                                                                                far_z);
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &projection);
}

void random_worlds(IDirect3DDevice9 *device, Random *random)
{
    for (int i = 0; i < WORLD_COUNT; i++) {
        float scale[3], angles[3];
        D3DXMATRIX world, turn;
        random_floats(random, 0.7f, 1.5f, 3, scale);
        random_floats(random, -1, 1, 3, angles);
        D3DXMatrixScaling(&world, one_in(random, 8) ? -scale[0] : scale[0], scale[1], scale[2]);
        D3DXMatrixMultiply(&world, &world, D3DXMatrixRotationYawPitchRoll(&turn, angles[0], angles[1], angles[2]));
        random_floats(random, -0.7f, 0.7f, 3, world.m[3]);
        IDirect3DDevice9_SetTransform(device, D3DTS_WORLDMATRIX(i), &world);
    }
}

static D3DLIGHT9 random_light(Random *random)
{
    D3DLIGHT9 light = {.Type = (D3DLIGHTTYPE)random_from(random, D3DLIGHT_POINT, D3DLIGHT_DIRECTIONAL)};
    random_floats(random, -0.1f, 0.9f, 4, &light.Diffuse);
    random_floats(random, 0, 1, 4, &light.Specular);
    random_floats(random, 0, 0.2f, 4, &light.Ambient);
    random_floats(random, -3, 3, 3, &light.Position);
    random_floats(random, -1, 1, 3, &light.Direction);
    light.Direction.x -= light.Position.x;
    light.Direction.y -= light.Position.y;
    light.Direction.z -= light.Position.z;
    light.Range = random_between(random, 3, 10);
    light.Falloff = one_in(random, 2) ? 1 : random_between(random, 0.5f, 4);
    light.Attenuation0 = random_between(random, 0.2f, 1);
    light.Attenuation1 = random_between(random, 0, 0.3f);
    light.Attenuation2 = random_between(random, 0, 0.1f);
    light.Theta = random_between(random, 0, 1);
    light.Phi = light.Theta + random_between(random, 0.1f, 1.5f);
    return light;
}

void random_lighting(IDirect3DDevice9 *device, Random *random)
{
    SET(LIGHTING, !one_in(random, 3));
    SET(SPECULARENABLE, one_in(random, 2));
    SET(LOCALVIEWER, !one_in(random, 3));
    SET(NORMALIZENORMALS, one_in(random, 2));
    SET(COLORVERTEX, !one_in(random, 4));
    SET(AMBIENT, random_next(random) & 0x7F7F7F7F);
    SET(DIFFUSEMATERIALSOURCE, random_below(random, 3));
    SET(AMBIENTMATERIALSOURCE, random_below(random, 3));
    SET(SPECULARMATERIALSOURCE, random_below(random, 3));
    SET(EMISSIVEMATERIALSOURCE, one_in(random, 4) ? random_below(random, 3) : D3DMCS_MATERIAL);

    D3DMATERIAL9 material;
    random_floats(random, 0.2f, 1, 4, &material.Diffuse);
    random_floats(random, 0, 1, 4, &material.Ambient);
    random_floats(random, 0, 1, 4, &material.Specular);
    random_floats(random, 0, 0.2f, 4, &material.Emissive);
    material.Power = one_in(random, 8) ? 0 : random_between(random, 1, 40);
    IDirect3DDevice9_SetMaterial(device, &material);
    southpaw_set_lighting(device,
                          material.Ambient.a < 0.4f ? SOUTHPAW_LIGHTING_PER_PIXEL : SOUTHPAW_LIGHTING_PER_VERTEX);
    southpaw_set_highlight(device, material.Specular.a < 0.4f ? SOUTHPAW_HIGHLIGHT_PHONG : SOUTHPAW_HIGHLIGHT_BLINN);

    uint32_t rarity = one_in(random, 8) ? 1 : 4;
    for (DWORD i = 0; i < 8; i++) {
        D3DLIGHT9 light = random_light(random);
        IDirect3DDevice9_SetLight(device, i, &light);
        IDirect3DDevice9_LightEnable(device, i, one_in(random, rarity));
    }
}

void random_fog(IDirect3DDevice9 *device, Random *random)
{
    SET(FOGENABLE, one_in(random, 2));
    SET(FOGTABLEMODE, one_in(random, 3) ? random_from(random, D3DFOG_EXP, D3DFOG_LINEAR) : D3DFOG_NONE);
    SET(FOGVERTEXMODE, random_from(random, D3DFOG_NONE, D3DFOG_LINEAR));
    SET(RANGEFOGENABLE, one_in(random, 2));
    SET(FOGCOLOR, random_next(random));
    SET(FOGDENSITY, random_float_state(random, 0.05f, 0.5f));
    DWORD start = random_float_state(random, 0, 3);
    SET(FOGSTART, start);
    SET(FOGEND, one_in(random, 10) ? start : random_float_state(random, 4, 9));
}

static RECT random_rectangle(Random *random)
{
    RECT area;
    area.left = (LONG)random_below(random, SCENE_WIDTH / 3);
    area.top = (LONG)random_below(random, SCENE_HEIGHT / 3);
    area.right = SCENE_WIDTH - (LONG)random_below(random, SCENE_WIDTH / 3);
    area.bottom = SCENE_HEIGHT - (LONG)random_below(random, SCENE_HEIGHT / 3);
    return area;
}

static void random_bounds(IDirect3DDevice9 *device, Random *random)
{
    RECT area = one_in(random, 4) ? random_rectangle(random) : (RECT){0, 0, SCENE_WIDTH, SCENE_HEIGHT};
    D3DVIEWPORT9 viewport = {
        (DWORD)area.left, (DWORD)area.top, (DWORD)(area.right - area.left), (DWORD)(area.bottom - area.top), 0, 1};
    if (one_in(random, 4)) {
        viewport.MinZ = random_between(random, 0, 0.4f);
        viewport.MaxZ = random_between(random, 0.6f, 1);
    }
    IDirect3DDevice9_SetViewport(device, &viewport);

    area = random_rectangle(random);
    IDirect3DDevice9_SetScissorRect(device, &area);
    SET(SCISSORTESTENABLE, one_in(random, 5));
    southpaw_set_pixel_centers(device, area.left % 3 ? SOUTHPAW_CENTERS_AT_INTEGERS : SOUTHPAW_CENTERS_AT_HALVES);

    for (DWORD i = 0; i < 6; i++) {
        float plane[4];
        random_floats(random, -1, 1, 3, plane);
        plane[3] = random_between(random, 0.3f, 1.2f);
        IDirect3DDevice9_SetClipPlane(device, i, plane);
    }
    SET(CLIPPLANEENABLE, one_in(random, 4) ? random_below(random, 64) : 0);
}

static void random_points(IDirect3DDevice9 *device, Random *random)
{
    bool scaled = one_in(random, 3);
    SET(POINTSCALEENABLE, scaled);
    SET(POINTSIZE, scaled ? random_float_state(random, 0.1f, 0.3f) : random_float_state(random, 1, 30));
    SET(POINTSIZE_MIN, random_float_state(random, 0, 2));
    SET(POINTSIZE_MAX, random_float_state(random, 20, 60));
    SET(POINTSCALE_A, random_float_state(random, 0, 1));
    SET(POINTSCALE_B, random_float_state(random, 0, 1));
    SET(POINTSCALE_C, random_float_state(random, 0, 1));
    SET(POINTSPRITEENABLE, one_in(random, 2));
}

void random_raster(IDirect3DDevice9 *device, Random *random)
{
    SET(CULLMODE, random_from(random, D3DCULL_NONE, D3DCULL_CCW));
    SET(FILLMODE, one_in(random, 6) ? random_from(random, D3DFILL_POINT, D3DFILL_WIREFRAME) : D3DFILL_SOLID);
    SET(SHADEMODE, one_in(random, 5) ? D3DSHADE_FLAT : D3DSHADE_GOURAUD);
    SET(DEPTHBIAS, one_in(random, 5) ? random_float_state(random, -0.05f, 0.05f) : 0);
    SET(SLOPESCALEDEPTHBIAS, one_in(random, 5) ? random_float_state(random, -2, 2) : 0);
    random_bounds(device, random);
    random_points(device, random);
}

static void random_stencil(IDirect3DDevice9 *device, Random *random)
{
    static const D3DRENDERSTATETYPE operations[] = {D3DRS_STENCILFAIL,      D3DRS_STENCILZFAIL,
                                                    D3DRS_STENCILPASS,      D3DRS_CCW_STENCILFAIL,
                                                    D3DRS_CCW_STENCILZFAIL, D3DRS_CCW_STENCILPASS};
    SET(STENCILENABLE, one_in(random, 3));
    SET(TWOSIDEDSTENCILMODE, one_in(random, 3));
    SET(STENCILFUNC, random_from(random, D3DCMP_NEVER, D3DCMP_ALWAYS));
    SET(CCW_STENCILFUNC, random_from(random, D3DCMP_NEVER, D3DCMP_ALWAYS));
    SET(STENCILREF, random_below(random, 3));
    SET(STENCILMASK, one_in(random, 3) ? random_next(random) : 255);
    SET(STENCILWRITEMASK, one_in(random, 3) ? random_next(random) : 255);
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        IDirect3DDevice9_SetRenderState(device, operations[i],
                                        random_from(random, D3DSTENCILOP_KEEP, D3DSTENCILOP_DECR));
}

static DWORD random_target_factor(Random *random)
{
    return one_in(random, 8) ? random_from(random, D3DBLEND_BLENDFACTOR, D3DBLEND_INVBLENDFACTOR)
                             : random_from(random, D3DBLEND_ZERO, D3DBLEND_INVDESTCOLOR);
}

static void random_blending(IDirect3DDevice9 *device, Random *random)
{
    SET(ALPHABLENDENABLE, one_in(random, 3));
    SET(SRCBLEND, random_from(random, D3DBLEND_ZERO, D3DBLEND_INVBLENDFACTOR));
    SET(DESTBLEND, random_target_factor(random));
    SET(BLENDOP, random_from(random, D3DBLENDOP_ADD, D3DBLENDOP_MAX));
    SET(BLENDFACTOR, random_next(random));
    SET(SEPARATEALPHABLENDENABLE, one_in(random, 3));
    SET(SRCBLENDALPHA, random_target_factor(random));
    SET(DESTBLENDALPHA, random_target_factor(random));
    SET(BLENDOPALPHA, random_from(random, D3DBLENDOP_ADD, D3DBLENDOP_MAX));
}

void random_output(IDirect3DDevice9 *device, Random *random)
{
    /* Without the tests for equality, which would turn a filtered alpha's last bit into a whole pixel. */
    static const D3DCMPFUNC alpha_tests[] = {D3DCMP_NEVER,   D3DCMP_LESS,         D3DCMP_LESSEQUAL,
                                             D3DCMP_GREATER, D3DCMP_GREATEREQUAL, D3DCMP_ALWAYS};
    SET(ZENABLE, !one_in(random, 6));
    SET(ZWRITEENABLE, !one_in(random, 6));
    SET(ZFUNC, one_in(random, 4) ? random_from(random, D3DCMP_NEVER, D3DCMP_ALWAYS) : D3DCMP_LESSEQUAL);
    SET(ALPHATESTENABLE, one_in(random, 5));
    SET(ALPHAFUNC, alpha_tests[random_below(random, COUNT_OF(alpha_tests))]);
    SET(ALPHAREF, random_below(random, 256));
    SET(COLORWRITEENABLE, one_in(random, 6) ? random_below(random, 16) : 15);
    random_stencil(device, random);
    random_blending(device, random);
}
