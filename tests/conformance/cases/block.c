/* block.c: state blocks. */
#include "support/camera.h"
#include "support/lights.h"
#include "support/surfaces.h"
#include "support/textures.h"

static void draw_ball(IDirect3DDevice9 *device, int place)
{
    place_object(device, 0.9f, 0, (D3DXVECTOR3){2.1f * (float)(place % 3 - 1), place < 3 ? 1.05f : -1.05f, 0});
    draw_sphere(device);
}

static void set_the_scene(IDirect3DDevice9 *device)
{
    camera_look_from(device, 0.3f, 0.7f, -7);
    switch_on(device, 0, directional_light(rgb(1, 1, 1), (D3DVECTOR){0.4f, -0.6f, 1}));
    use_matte(device, rgb(0.9f, 0.5f, 0.2f));
    IDirect3DDevice9_SetRenderState(device, D3DRS_NORMALIZENORMALS, TRUE);
}

static void map_from_normals(IDirect3DDevice9 *device, Painter *paint)
{
    bind_texture(device, 0, 16, 1, paint);
    set_filter(device, 0, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACENORMAL);
}

/* Recording changes nothing; Apply changes only what was recorded; Capture takes new values for just those states. */
static void block_recorded(IDirect3DDevice9 *device)
{
    IDirect3DStateBlock9 *block;
    set_the_scene(device);
    REQUIRE(IDirect3DDevice9_BeginStateBlock(device));
    use_matte(device, rgb(0.3f, 0.6f, 1));
    map_from_normals(device, paint_letter);
    switch_on(device, 3, directional_light(rgb(0.2f, 0.9f, 0.2f), (D3DVECTOR){-1, 0.5f, 0.3f}));
    REQUIRE(IDirect3DDevice9_EndStateBlock(device, &block));
    draw_ball(device, 0);

    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, 0xFF603030);
    REQUIRE(IDirect3DStateBlock9_Apply(block));
    draw_ball(device, 1);

    map_from_normals(device, paint_chequers);
    IDirect3DDevice9_LightEnable(device, 3, FALSE);
    REQUIRE(IDirect3DStateBlock9_Capture(block));
    draw_ball(device, 2);

    use_glossy(device, rgb(1, 1, 1), 20);
    IDirect3DDevice9_SetTexture(device, 0, NULL);
    IDirect3DDevice9_LightEnable(device, 3, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, 0);
    draw_ball(device, 3);
    REQUIRE(IDirect3DStateBlock9_Apply(block));
    draw_ball(device, 4);
    IDirect3DStateBlock9_Release(block);
}

/* After each block is made, a light, a vertex state, a pixel state and the material change; then it is applied. */
static void block_types(IDirect3DDevice9 *device)
{
    const D3DSTATEBLOCKTYPE types[] = {D3DSBT_ALL, D3DSBT_PIXELSTATE, D3DSBT_VERTEXSTATE};
    for (int i = 0; i < COUNT(types); i++) {
        IDirect3DStateBlock9 *block;
        set_the_scene(device);
        IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, 0);
        IDirect3DDevice9_SetRenderState(device, D3DRS_COLORWRITEENABLE, 0xF);
        REQUIRE(IDirect3DDevice9_CreateStateBlock(device, types[i], &block));

        switch_on(device, 0, directional_light(rgb(1, 1, 1), (D3DVECTOR){-1, 0.5f, 0.3f}));
        IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, 0xFF404040);
        IDirect3DDevice9_SetRenderState(device, D3DRS_COLORWRITEENABLE, D3DCOLORWRITEENABLE_GREEN);
        use_matte(device, rgb(0.4f, 0.8f, 1));
        draw_ball(device, i);
        REQUIRE(IDirect3DStateBlock9_Apply(block));
        draw_ball(device, 3 + i);
        IDirect3DStateBlock9_Release(block);
    }
}

const Case block_cases[] = {CASE(block_recorded), CASE(block_types), {0}};
