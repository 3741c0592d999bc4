#include "targets.h"

#include "states.h"

#define CALL(method, ...) IDirect3DDevice9_##method(device, __VA_ARGS__)

enum { FACE_SIDE = 256, MIRROR_SIDE = 512 };

/* Borrowed from its owner. NULL asks for the back buffer. */
static IDirect3DSurface9 *surface_of(IDirect3DDevice9 *device, IDirect3DTexture9 *texture)
{
    IDirect3DSurface9 *surface;
    if (texture)
        IDirect3DTexture9_GetSurfaceLevel(texture, 0, &surface);
    else
        CALL(GetBackBuffer, 0, 0, D3DBACKBUFFER_TYPE_MONO, &surface);
    IDirect3DSurface9_Release(surface);
    return surface;
}

static D3DSURFACE_DESC screen_of(IDirect3DDevice9 *device)
{
    D3DSURFACE_DESC screen;
    IDirect3DSurface9_GetDesc(surface_of(device, NULL), &screen);
    return screen;
}

static IDirect3DTexture9 *create_target(IDirect3DDevice9 *device, UINT width, UINT height, DWORD usage)
{
    IDirect3DTexture9 *texture;
    CALL(CreateTexture, width, height, 1, D3DUSAGE_RENDERTARGET | usage, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &texture,
         NULL);
    return texture;
}

static void draw_rings_on(IDirect3DDevice9 *device, IDirect3DSurface9 *target, int triangle_count)
{
    D3DSURFACE_DESC size;
    IDirect3DSurface9_GetDesc(target, &size);
    CALL(SetRenderTarget, 0, target);
    record_rings(device, states, triangle_count, (float)size.Width / (float)size.Height);
}

/* Takes over the texture. */
static void bind(IDirect3DDevice9 *device, void *texture, DWORD coordinates, DWORD mip_filter)
{
    CALL(SetTexture, 0, texture);
    IUnknown_Release(texture);
    CALL(SetTextureStageState, 0, D3DTSS_TEXCOORDINDEX, coordinates);
    CALL(SetSamplerState, 0, D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    CALL(SetSamplerState, 0, D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    CALL(SetSamplerState, 0, D3DSAMP_MIPFILTER, mip_filter);
}

static void cover_screen(IDirect3DDevice9 *device, IDirect3DTexture9 *texture)
{
    const float right = (float)screen_of(device).Width - 0.5f, bottom = (float)screen_of(device).Height - 0.5f;
    const float corners[4][6] = {{-0.5f, -0.5f, 0, 1, 0, 0},
                                 {right, -0.5f, 0, 1, 1, 0},
                                 {-0.5f, bottom, 0, 1, 0, 1},
                                 {right, bottom, 0, 1, 1, 1}};
    CALL(SetRenderTarget, 0, surface_of(device, NULL));
    bind(device, texture, 0, D3DTEXF_NONE);
    CALL(SetRenderState, D3DRS_ZENABLE, FALSE);
    CALL(SetFVF, D3DFVF_XYZRHW | D3DFVF_TEX1);
    IDirect3DDevice9_BeginScene(device);
    CALL(DrawPrimitiveUP, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners);
    IDirect3DDevice9_EndScene(device);
}

static void whole_screen(IDirect3DDevice9 *device, int triangle_count)
{
    IDirect3DTexture9 *texture = create_target(device, screen_of(device).Width, screen_of(device).Height, 0);
    draw_rings_on(device, surface_of(device, texture), triangle_count);
    cover_screen(device, texture);
}

static void as_texture(IDirect3DDevice9 *device, int triangle_count, DWORD usage)
{
    IDirect3DTexture9 *texture = create_target(device, MIRROR_SIDE, MIRROR_SIDE, usage);
    draw_rings_on(device, surface_of(device, texture), triangle_count);
    bind(device, texture, D3DTSS_TCI_CAMERASPACEPOSITION, usage ? D3DTEXF_LINEAR : D3DTEXF_NONE);
    draw_rings_on(device, surface_of(device, NULL), triangle_count);
}

static void plain_texture(IDirect3DDevice9 *device, int triangle_count)
{
    as_texture(device, triangle_count, 0);
}

static void generated_levels(IDirect3DDevice9 *device, int triangle_count)
{
    as_texture(device, triangle_count, D3DUSAGE_AUTOGENMIPMAP);
}

static void cube_faces(IDirect3DDevice9 *device, int triangle_count)
{
    IDirect3DCubeTexture9 *cube;
    CALL(CreateCubeTexture, FACE_SIDE, 1, D3DUSAGE_RENDERTARGET, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &cube, NULL);
    for (D3DCUBEMAP_FACES face = 0; face <= D3DCUBEMAP_FACE_NEGATIVE_Z; face++) {
        IDirect3DSurface9 *surface;
        IDirect3DCubeTexture9_GetCubeMapSurface(cube, face, 0, &surface);
        draw_rings_on(device, surface, triangle_count / 6);
        IDirect3DSurface9_Release(surface);
    }
    bind(device, cube, D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR, D3DTEXF_NONE);
    draw_rings_on(device, surface_of(device, NULL), triangle_count);
}

/* The picture is shrunk twice and added to itself. */
static void glow(IDirect3DDevice9 *device, int triangle_count)
{
    const D3DSURFACE_DESC screen = screen_of(device);
    IDirect3DTexture9 *half = create_target(device, screen.Width / 2, screen.Height / 2, 0);
    IDirect3DTexture9 *quarter = create_target(device, screen.Width / 4, screen.Height / 4, 0);
    draw_rings_on(device, surface_of(device, NULL), triangle_count);
    CALL(StretchRect, surface_of(device, NULL), NULL, surface_of(device, half), NULL, D3DTEXF_LINEAR);
    CALL(StretchRect, surface_of(device, half), NULL, surface_of(device, quarter), NULL, D3DTEXF_LINEAR);
    CALL(SetRenderState, D3DRS_ALPHABLENDENABLE, TRUE);
    CALL(SetRenderState, D3DRS_DESTBLEND, D3DBLEND_ONE);
    cover_screen(device, quarter);
    IDirect3DTexture9_Release(half);
}

static void counted(IDirect3DDevice9 *device, int triangle_count)
{
    IDirect3DQuery9 *query;
    CALL(CreateQuery, D3DQUERYTYPE_OCCLUSION, &query);
    IDirect3DQuery9_Issue(query, D3DISSUE_BEGIN);
    draw_rings_on(device, surface_of(device, NULL), triangle_count);
    IDirect3DQuery9_Issue(query, D3DISSUE_END);
    IDirect3DQuery9_Release(query);
}

const TargetScene target_scenes[] = {
    {"target-screen", whole_screen},
    {"target-texture", plain_texture},
    {"target-mips", generated_levels},
    {"target-cube", cube_faces},
    {"target-glow", glow},
    {"occlusion-query", counted},
    {0},
};
