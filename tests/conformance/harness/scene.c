/* scene.c: the list of topics, and what surrounds each case. */
#include "harness/scene.h"

extern const Case alpha_cases[], bias_cases[], block_cases[], buffer_cases[], clip_cases[], cubemap_cases[],
    declaration_cases[], depth_cases[], flat_cases[], fog_cases[], format_cases[], light_cases[], point_cases[],
    raster_cases[], skin_cases[], sprite_cases[], stage_cases[], stencil_cases[], target_cases[], texgen_cases[],
    texture_cases[], transform_cases[];

static const Case *const topics[] = {alpha_cases,   bias_cases,        block_cases,   buffer_cases, clip_cases,
                                     cubemap_cases, declaration_cases, depth_cases,   flat_cases,   fog_cases,
                                     format_cases,  light_cases,       point_cases,   raster_cases, skin_cases,
                                     sprite_cases,  stage_cases,       stencil_cases, target_cases, texgen_cases,
                                     texture_cases, transform_cases};

static D3DPRESENT_PARAMETERS parameters = {
    .BackBufferWidth = WIDTH,
    .BackBufferHeight = HEIGHT,
    .BackBufferFormat = D3DFMT_X8R8G8B8,
    .SwapEffect = D3DSWAPEFFECT_DISCARD,
    .Windowed = TRUE,
    .EnableAutoDepthStencil = TRUE,
    .AutoDepthStencilFormat = D3DFMT_D24S8,
};

IDirect3DDevice9 *scene_create_device(D3DDEVTYPE type, HWND window)
{
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    IDirect3DDevice9 *device;
    REQUIRE(IDirect3D9_CreateDevice(direct3d, D3DADAPTER_DEFAULT, type, window, D3DCREATE_HARDWARE_VERTEXPROCESSING,
                                    &parameters, &device));
    IDirect3D9_Release(direct3d);
    return device;
}

const Case *scene_find(const char *name)
{
    for (int i = 0; i < COUNT(topics); i++)
        for (const Case *entry = topics[i]; entry->name; entry++)
            if (strcmp(entry->name, name) == 0)
                return entry;
    return NULL;
}

static void read_back(IDirect3DDevice9 *device, D3DCOLOR *pixels)
{
    IDirect3DSurface9 *target, *copy;
    REQUIRE(IDirect3DDevice9_GetRenderTarget(device, 0, &target));
    REQUIRE(IDirect3DDevice9_CreateOffscreenPlainSurface(device, WIDTH, HEIGHT, D3DFMT_X8R8G8B8, D3DPOOL_SYSTEMMEM,
                                                         &copy, NULL));
    REQUIRE(IDirect3DDevice9_GetRenderTargetData(device, target, copy));

    D3DLOCKED_RECT locked;
    REQUIRE(IDirect3DSurface9_LockRect(copy, &locked, NULL, D3DLOCK_READONLY));
    for (ptrdiff_t y = 0; y < HEIGHT; y++)
        memcpy(pixels + y * WIDTH, (const char *)locked.pBits + y * locked.Pitch, WIDTH * sizeof *pixels);
    REQUIRE(IDirect3DSurface9_UnlockRect(copy));
    IDirect3DSurface9_Release(copy);
    IDirect3DSurface9_Release(target);
}

void scene_draw(IDirect3DDevice9 *device, const Case *scene, D3DCOLOR *pixels)
{
    REQUIRE(IDirect3DDevice9_Reset(device, &parameters));
    REQUIRE(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, BACKGROUND,
                                   1, 0));
    REQUIRE(IDirect3DDevice9_BeginScene(device));
    scene->draw(device);
    REQUIRE(IDirect3DDevice9_EndScene(device));
    read_back(device, pixels);
}
