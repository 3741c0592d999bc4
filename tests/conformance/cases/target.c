/* target.c: drawing off screen, and what can then be done with the picture. */
#include "support/camera.h"
#include "support/screen.h"
#include "support/shapes.h"
#include "support/textures.h"

enum { SIDE = 64 };

static IDirect3DTexture9 *create_target_texture(IDirect3DDevice9 *device, UINT width, UINT height, UINT levels,
                                                DWORD usage, D3DFORMAT format)
{
    IDirect3DTexture9 *texture;
    REQUIRE(IDirect3DDevice9_CreateTexture(device, width, height, levels, D3DUSAGE_RENDERTARGET | usage, format,
                                           D3DPOOL_DEFAULT, &texture, NULL));
    return texture;
}

/* Each of these two is borrowed from its owner. */
static IDirect3DSurface9 *level_of(IDirect3DTexture9 *texture, UINT level)
{
    IDirect3DSurface9 *surface;
    REQUIRE(IDirect3DTexture9_GetSurfaceLevel(texture, level, &surface));
    IDirect3DSurface9_Release(surface);
    return surface;
}

static IDirect3DSurface9 *back_buffer(IDirect3DDevice9 *device)
{
    IDirect3DSwapChain9 *chain;
    IDirect3DSurface9 *surface;
    REQUIRE(IDirect3DDevice9_GetSwapChain(device, 0, &chain));
    REQUIRE(IDirect3DSwapChain9_GetBackBuffer(chain, 0, D3DBACKBUFFER_TYPE_MONO, &surface));
    IDirect3DSurface9_Release(surface);
    IDirect3DSwapChain9_Release(chain);
    return surface;
}

static void draw_on(IDirect3DDevice9 *device, IDirect3DSurface9 *surface)
{
    IDirect3DDevice9_SetTexture(device, 0, NULL);
    REQUIRE(IDirect3DDevice9_SetRenderTarget(device, 0, surface));
}

static void show(IDirect3DDevice9 *device, IDirect3DTexture9 *texture, Area area)
{
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture);
    screen_fill_textured(device, area, WHOLE_TEXTURE, WHITE);
}

/* An F in the top left 64 x 64 pixels, which shows any flip or turn. */
static void fill_letter(IDirect3DDevice9 *device, D3DCOLOR ground)
{
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZENABLE, FALSE);
    REQUIRE(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, ground, 1, 0));
    screen_fill(device, pixel_area(13, 7, 9, 49), 0.5f, WHITE);
    screen_fill(device, pixel_area(22, 7, 31, 9), 0.5f, WHITE);
    screen_fill(device, pixel_area(22, 27, 18, 8), 0.5f, BLACK);
}

/* A scene in a texture that is larger than the back buffer, with a depth surface of its own and a viewport. */
static void target_texture(IDirect3DDevice9 *device)
{
    IDirect3DTexture9 *texture = create_target_texture(device, 340, 200, 1, 0, D3DFMT_X8R8G8B8);
    IDirect3DSurface9 *depths;
    REQUIRE(IDirect3DDevice9_CreateDepthStencilSurface(device, 340, 200, D3DFMT_D16, D3DMULTISAMPLE_NONE, 0, FALSE,
                                                       &depths, NULL));
    draw_on(device, level_of(texture, 0));
    REQUIRE(IDirect3DDevice9_SetDepthStencilSurface(device, depths));
    REQUIRE(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, BLACK, 1, 0));
    IDirect3DDevice9_SetViewport(device, &((D3DVIEWPORT9){60, 10, 200, 150, 0, 1}));
    REQUIRE(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, GREY, 1, 0));
    camera_look_from(device, 3, 2, -6);
    draw_letter_on_floor(device);

    draw_on(device, back_buffer(device));
    REQUIRE(IDirect3DDevice9_SetDepthStencilSurface(device, NULL));
    show(device, texture, pixel_area(-30, 20, 340, 200));
    IDirect3DSurface9_Release(depths);
    IDirect3DTexture9_Release(texture);
}

/* A small target uses the corner of the back buffer's depth and stencil. Each sees what the other wrote there, and
 * SetRenderTarget resets the viewport and the scissor. */
static void target_shared_depth(IDirect3DDevice9 *device)
{
    IDirect3DTexture9 *texture = create_target_texture(device, 101, 75, 1, 0, D3DFMT_A8R8G8B8);
    screen_fill(device, pixel_area(20, 20, 30, 120), 0.2f, RED);
    REQUIRE(IDirect3DDevice9_Clear(device, 1, &((D3DRECT){90, 10, 130, 25}), D3DCLEAR_STENCIL, 0, 1, 1));
    IDirect3DDevice9_SetViewport(device, &((D3DVIEWPORT9){5, 5, 9, 9, 0, 1}));
    IDirect3DDevice9_SetScissorRect(device, &((RECT){0, 0, 7, 7}));
    IDirect3DDevice9_SetRenderState(device, D3DRS_SCISSORTESTENABLE, TRUE);

    draw_on(device, level_of(texture, 0));
    REQUIRE(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_STENCIL, BLUE, 1, 0));
    screen_fill(device, pixel_area(10, 40, 300, 300), 0.4f, GREEN);
    REQUIRE(IDirect3DDevice9_Clear(device, 1, &((D3DRECT){70, 0, 80, 75}), D3DCLEAR_STENCIL, 0, 1, 1));

    draw_on(device, back_buffer(device));
    IDirect3DDevice9_SetRenderState(device, D3DRS_STENCILENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_STENCILFUNC, D3DCMP_EQUAL);
    screen_fill(device, pixel_area(3, 3, 140, 110), 0.6f, YELLOW);
    show(device, texture, pixel_area(190, 130, 101, 75));
    IDirect3DTexture9_Release(texture);
}

/* Faces are drawn, one is copied out, and the cube is read along directions that cross four of them. */
static void target_cube(IDirect3DDevice9 *device)
{
    static const D3DCOLOR grounds[] = {RED, CYAN, GREEN, MAGENTA, BLUE, YELLOW};
    IDirect3DCubeTexture9 *cube;
    REQUIRE(IDirect3DDevice9_CreateCubeTexture(device, SIDE, 1, D3DUSAGE_RENDERTARGET, D3DFMT_X8R8G8B8, D3DPOOL_DEFAULT,
                                               &cube, NULL));
    for (int face = 0; face < COUNT(grounds); face++) {
        IDirect3DSurface9 *surface;
        REQUIRE(IDirect3DCubeTexture9_GetCubeMapSurface(cube, (D3DCUBEMAP_FACES)face, 0, &surface));
        draw_on(device, surface);
        fill_letter(device, grounds[face]);
        REQUIRE(IDirect3DDevice9_StretchRect(device, surface, &((RECT){4, 2, 54, 60}), back_buffer(device),
                                             &((RECT){3 + 53 * face, 4, 53 + 53 * face, 62}), D3DTEXF_NONE));
        IDirect3DSurface9_Release(surface);
    }
    const float wall[4][7] = {{9.5f, 69.5f, 0.5f, 1, -3.137f, 1.713f, 1},
                              {309.5f, 69.5f, 0.5f, 1, 2.871f, 1.713f, 1},
                              {9.5f, 229.5f, 0.5f, 1, -3.137f, -1.459f, 1},
                              {309.5f, 229.5f, 0.5f, 1, 2.871f, -1.459f, 1}};
    draw_on(device, back_buffer(device));
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)cube);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_TEX1 | D3DFVF_TEXCOORDSIZE3(0));
    REQUIRE(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, wall, sizeof *wall));
    IDirect3DCubeTexture9_Release(cube);
}

static void stretch(IDirect3DDevice9 *device, IDirect3DSurface9 *source, const RECT *from, RECT to,
                    D3DTEXTUREFILTERTYPE filter)
{
    REQUIRE(IDirect3DDevice9_StretchRect(device, source, from, back_buffer(device), &to, filter));
}

/* From a target, a plain surface and the back buffer. No state has a say in it, nor in ColorFill. */
static void target_stretch(IDirect3DDevice9 *device)
{
    IDirect3DSurface9 *target, *plain;
    REQUIRE(IDirect3DDevice9_CreateRenderTarget(device, SIDE, SIDE, D3DFMT_A8R8G8B8, D3DMULTISAMPLE_NONE, 0, FALSE,
                                                &target, NULL));
    REQUIRE(
        IDirect3DDevice9_CreateOffscreenPlainSurface(device, 20, 20, D3DFMT_X8R8G8B8, D3DPOOL_DEFAULT, &plain, NULL));
    draw_on(device, target);
    fill_letter(device, BLUE);
    draw_on(device, back_buffer(device));
    IDirect3DDevice9_SetViewport(device, &((D3DVIEWPORT9){0, 0, 2, 2, 0, 1}));
    IDirect3DDevice9_SetRenderState(device, D3DRS_COLORWRITEENABLE, 0);

    REQUIRE(IDirect3DDevice9_ColorFill(device, target, &((RECT){44, 40, 60, 58}), RED));
    stretch(device, target, NULL, (RECT){4, 4, 68, 68}, D3DTEXF_NONE);
    stretch(device, target, NULL, (RECT){72, 4, 200, 132}, D3DTEXF_POINT);
    stretch(device, target, &((RECT){8, 2, 40, 34}), (RECT){204, 4, 300, 132}, D3DTEXF_LINEAR);
    stretch(device, target, NULL, (RECT){4, 72, 36, 104}, D3DTEXF_LINEAR);
    stretch(device, target, NULL, (RECT){38, 72, 70, 104}, D3DTEXF_POINT);

    REQUIRE(IDirect3DDevice9_ColorFill(device, plain, NULL, GREEN));
    stretch(device, plain, NULL, (RECT){4, 140, 64, 200}, D3DTEXF_POINT);
    REQUIRE(IDirect3DDevice9_ColorFill(device, plain, &((RECT){2, 3, 9, 17}), MAGENTA));
    stretch(device, plain, NULL, (RECT){70, 140, 130, 200}, D3DTEXF_POINT);

    REQUIRE(IDirect3DDevice9_StretchRect(device, back_buffer(device), &((RECT){50, 100, 114, 164}), target, NULL,
                                         D3DTEXF_NONE));
    REQUIRE(IDirect3DDevice9_ColorFill(device, back_buffer(device), &((RECT){150, 140, 240, 230}), YELLOW));
    stretch(device, target, NULL, (RECT){160, 150, 224, 214}, D3DTEXF_NONE);
    IDirect3DSurface9_Release(plain);
    IDirect3DSurface9_Release(target);
}

/* Levels 1 to 4, each enlarged. */
static void show_levels(IDirect3DDevice9 *device, IDirect3DTexture9 *texture, int top)
{
    draw_on(device, back_buffer(device));
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    for (int level = 1; level <= 4; level++) {
        IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAXMIPLEVEL, (DWORD)level);
        show(device, texture, pixel_area(76 * level - 66, top, SIDE, SIDE / 2));
    }
}

/* Generated for a texture that is written, and for a target before and after it changes; and made by hand. */
static void target_mips(IDirect3DDevice9 *device)
{
    IDirect3DTexture9 *written;
    D3DLOCKED_RECT locked;
    REQUIRE(IDirect3DDevice9_CreateTexture(device, SIDE, SIDE, 0, D3DUSAGE_AUTOGENMIPMAP, D3DFMT_A8R8G8B8,
                                           D3DPOOL_MANAGED, &written, NULL));
    REQUIRE(IDirect3DTexture9_LockRect(written, 0, &locked, NULL, 0));
    for (int i = 0; i < SIDE * SIDE; i++)
        ((D3DCOLOR *)((char *)locked.pBits + i / SIDE * locked.Pitch))[i % SIDE] =
            paint_letter(i % SIDE, i / SIDE, SIDE);
    REQUIRE(IDirect3DTexture9_UnlockRect(written, 0));
    show_levels(device, written, 8);

    IDirect3DTexture9 *drawn = create_target_texture(device, SIDE, SIDE, 0, D3DUSAGE_AUTOGENMIPMAP, D3DFMT_X8R8G8B8);
    draw_on(device, level_of(drawn, 0));
    fill_letter(device, RED);
    show_levels(device, drawn, 66);
    draw_on(device, level_of(drawn, 0));
    screen_fill(device, pixel_area(35, 39, 22, 19), 0.5f, CYAN);
    IDirect3DTexture9_GenerateMipSubLevels(drawn);
    show_levels(device, drawn, 124);

    IDirect3DTexture9 *by_hand = create_target_texture(device, SIDE, SIDE, 5, 0, D3DFMT_X8R8G8B8);
    draw_on(device, level_of(by_hand, 0));
    fill_letter(device, BLUE);
    for (UINT level = 1; level < 4; level++)
        REQUIRE(IDirect3DDevice9_StretchRect(device, level_of(by_hand, level - 1), NULL, level_of(by_hand, level), NULL,
                                             D3DTEXF_LINEAR));
    REQUIRE(IDirect3DDevice9_ColorFill(device, level_of(by_hand, 4), NULL, GREEN));
    show_levels(device, by_hand, 182);
    IDirect3DTexture9_Release(by_hand);
    IDirect3DTexture9_Release(drawn);
    IDirect3DTexture9_Release(written);
}

/* Two textures are drawn into each other in turn. Then both are blended, and only one has kept an alpha. */
static void target_feedback(IDirect3DDevice9 *device)
{
    IDirect3DTexture9 *pair[] = {create_target_texture(device, 128, 128, 1, 0, D3DFMT_X8R8G8B8),
                                 create_target_texture(device, 128, 128, 1, 0, D3DFMT_A8R8G8B8)};
    draw_on(device, level_of(pair[1], 0));
    fill_letter(device, GREEN);
    for (int turn = 0; turn < 4; turn++) {
        draw_on(device, level_of(pair[turn % 2], 0));
        fill_letter(device, with_alpha(turn % 2 ? RED : BLUE, 0x80));
        show(device, pair[1 - turn % 2], pixel_area(26, 18, 128, 128));
    }
    draw_on(device, back_buffer(device));
    screen_fill(device, pixel_area(0, 40, WIDTH, 30), 0.5f, YELLOW);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    for (int i = 0; i < 2; i++) {
        show(device, pair[i], pixel_area(20 + 150 * i, 50, 128, 128));
        IDirect3DTexture9_Release(pair[i]);
    }
}

/* A target is drawn, changed through a lock and drawn again. Its pixels then go by way of system memory to another. */
static void target_lock(IDirect3DDevice9 *device)
{
    IDirect3DSurface9 *target, *copy;
    D3DLOCKED_RECT locked;
    REQUIRE(IDirect3DDevice9_CreateRenderTarget(device, SIDE, SIDE, D3DFMT_X8R8G8B8, D3DMULTISAMPLE_NONE, 0, TRUE,
                                                &target, NULL));
    draw_on(device, target);
    fill_letter(device, MAGENTA);
    REQUIRE(IDirect3DSurface9_LockRect(target, &locked, &((RECT){8, 4, 38, 24}), 0));
    for (int i = 0; i < 30 * 20; i++)
        ((D3DCOLOR *)((char *)locked.pBits + i / 30 * locked.Pitch))[i % 30] ^= 0xFFFFFF;
    REQUIRE(IDirect3DSurface9_UnlockRect(target));
    screen_fill(device, pixel_area(30, 20, 20, 30), 0.5f, BLUE);

    IDirect3DTexture9 *texture = create_target_texture(device, SIDE, SIDE, 1, 0, D3DFMT_X8R8G8B8);
    REQUIRE(IDirect3DDevice9_CreateOffscreenPlainSurface(device, SIDE, SIDE, D3DFMT_X8R8G8B8, D3DPOOL_SYSTEMMEM, &copy,
                                                         NULL));
    REQUIRE(IDirect3DDevice9_GetRenderTargetData(device, target, copy));
    REQUIRE(IDirect3DDevice9_ColorFill(device, level_of(texture, 0), NULL, GREY));
    REQUIRE(
        IDirect3DDevice9_UpdateSurface(device, copy, &((RECT){2, 0, 56, 52}), level_of(texture, 0), &((POINT){7, 9})));
    draw_on(device, back_buffer(device));
    stretch(device, target, NULL, (RECT){20, 50, 148, 178}, D3DTEXF_POINT);
    show(device, texture, pixel_area(170, 50, 128, 128));
    IDirect3DSurface9_Release(copy);
    IDirect3DSurface9_Release(target);
    IDirect3DTexture9_Release(texture);
}

/* Into a target, and into a texture that is none. Afterwards the back buffer and its viewport are back. */
static void target_render_to_surface(IDirect3DDevice9 *device)
{
    ID3DXRenderToSurface *render;
    IDirect3DTexture9 *textures[] = {create_target_texture(device, 128, 128, 1, 0, D3DFMT_A8R8G8B8), NULL};
    REQUIRE(
        IDirect3DDevice9_CreateTexture(device, 128, 128, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &textures[1], NULL));
    REQUIRE(D3DXCreateRenderToSurface(device, 128, 128, D3DFMT_A8R8G8B8, TRUE, D3DFMT_D24S8, &render));
    IDirect3DDevice9_SetViewport(device, &((D3DVIEWPORT9){0, 0, 270, HEIGHT, 0, 1}));
    REQUIRE(IDirect3DDevice9_EndScene(device));
    for (int i = 0; i < 2; i++) {
        REQUIRE(ID3DXRenderToSurface_BeginScene(render, level_of(textures[i], 0), NULL));
        REQUIRE(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, i ? BLUE : RED, 1, 0));
        screen_fill(device, pixel_area(20, 10, 30, 90), 0.2f, WHITE);
        screen_fill(device, pixel_area(5, 25, 100, 20), 0.7f, GREEN);
        REQUIRE(ID3DXRenderToSurface_EndScene(render, D3DX_FILTER_NONE));
    }
    REQUIRE(IDirect3DDevice9_BeginScene(device));
    for (int i = 0; i < 2; i++) {
        show(device, textures[i], pixel_area(20 + 150 * i, 50, 128, 128));
        IDirect3DTexture9_Release(textures[i]);
    }
    ID3DXRenderToSurface_Release(render);
}

/* A wall has a hole of one pixel. Behind it lie a quad that covers the hole and one that does not, and then come a
 * clear and a quad that writes no colour. Each count lights a lamp: red for 0, green for 1, and otherwise blue. */
static void target_occlusion(IDirect3DDevice9 *device)
{
    IDirect3DQuery9 *queries[4];
    screen_fill(device, pixel_area(20, 20, 280, 100), 0.3f, GREY);
    REQUIRE(IDirect3DDevice9_Clear(device, 1, &((D3DRECT){50, 60, 51, 61}), D3DCLEAR_ZBUFFER, 0, 1, 0));
    for (int i = 0; i < COUNT(queries); i++) {
        REQUIRE(IDirect3DDevice9_CreateQuery(device, D3DQUERYTYPE_OCCLUSION, &queries[i]));
        IDirect3DDevice9_SetRenderState(device, D3DRS_COLORWRITEENABLE, i == 3 ? 0 : 15);
        REQUIRE(IDirect3DQuery9_Issue(queries[i], D3DISSUE_BEGIN));
        if (i == 2)
            REQUIRE(IDirect3DDevice9_Clear(device, 1, &((D3DRECT){170, 40, 220, 90}), D3DCLEAR_TARGET, CYAN, 1, 0));
        else
            screen_fill(device, i == 3 ? pixel_area(250, 119, 1, 2) : pixel_area(30 + 70 * i, 40, 50, 50), 0.6f, WHITE);
        REQUIRE(IDirect3DQuery9_Issue(queries[i], D3DISSUE_END));
    }
    IDirect3DDevice9_SetRenderState(device, D3DRS_COLORWRITEENABLE, 15);
    for (int i = 0; i < COUNT(queries); i++) {
        DWORD count = 2;
        while (IDirect3DQuery9_GetData(queries[i], &count, sizeof count, D3DGETDATA_FLUSH) == S_FALSE)
            continue;
        screen_fill(device, pixel_area(30 + 70 * i, 160, 50, 50), 0.5f, count == 0 ? RED : count == 1 ? GREEN : BLUE);
        IDirect3DQuery9_Release(queries[i]);
    }
}

const Case target_cases[] = {
    CASE(target_texture),   CASE(target_shared_depth),
    CASE(target_cube),      CASE(target_stretch),
    CASE(target_mips),      CASE(target_feedback),
    CASE(target_lock),      CASE(target_render_to_surface),
    CASE(target_occlusion), {0},
};
