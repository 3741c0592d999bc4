/* random_targets.c: random kinds of target and depth surface, and random ways from them to the back buffer. */
#include "d3d9/recorder.h"
#include "gl/random_scene.h"

#define CALL(method, ...) IDirect3DDevice9_##method(device, __VA_ARGS__)

typedef struct OffScreen {
    IDirect3DBaseTexture9 *texture; /* or NULL */
    IDirect3DSurface9 *surface;
    UINT width, height;
    DWORD shown_level;
    bool is_flat; /* a 2D texture */
} OffScreen;

static OffScreen random_target(IDirect3DDevice9 *device, Random *random)
{
    OffScreen target = {.width = random_from(random, 100, SCENE_WIDTH)};
    target.height = random_from(random, 100, SCENE_HEIGHT);
    const D3DFORMAT format = one_in(random, 2) ? D3DFMT_A8R8G8B8 : D3DFMT_X8R8G8B8;
    const DWORD kind = random_below(random, 4), level = random_below(random, 2), usage = D3DUSAGE_RENDERTARGET;
    IDirect3DTexture9 **flat = (IDirect3DTexture9 **)&target.texture;
    IDirect3DCubeTexture9 **cube = (IDirect3DCubeTexture9 **)&target.texture;
    if (kind == 0) {
        CALL(CreateRenderTarget, target.width, target.height, format, D3DMULTISAMPLE_NONE, 0, FALSE, &target.surface,
             NULL);
    } else if (kind == 1) {
        target.width = target.height;
        CALL(CreateCubeTexture, target.width << level, 2, usage, format, D3DPOOL_DEFAULT, cube, NULL);
        IDirect3DCubeTexture9_GetCubeMapSurface(*cube, (D3DCUBEMAP_FACES)random_below(random, 6), level,
                                                &target.surface);
    } else {
        const DWORD drawn_level = kind == 2 ? level : 0;
        CALL(CreateTexture, target.width << drawn_level, target.height << drawn_level, 0,
             kind == 2 ? usage : usage | D3DUSAGE_AUTOGENMIPMAP, format, D3DPOOL_DEFAULT, flat, NULL);
        IDirect3DTexture9_GetSurfaceLevel(*flat, drawn_level, &target.surface);
        target.shown_level = kind == 2 ? level : 1;
        target.is_flat = true;
    }
    return target;
}

/* The back buffer's, none, or one of its own that may be larger than the target. */
static void random_depths(IDirect3DDevice9 *device, Random *random, OffScreen target)
{
    static const D3DFORMAT formats[] = {D3DFMT_D24S8, D3DFMT_D24X8, D3DFMT_D16, D3DFMT_D32F_LOCKABLE};
    const DWORD choice = random_below(random, COUNT_OF(formats) + 3), margin = 30 * random_below(random, 2);
    IDirect3DSurface9 *depths = NULL;
    if (choice < COUNT_OF(formats))
        CALL(CreateDepthStencilSurface, target.width + margin, target.height + margin, formats[choice],
             D3DMULTISAMPLE_NONE, 0, FALSE, &depths, NULL);
    if (choice <= COUNT_OF(formats))
        CALL(SetDepthStencilSurface, depths);
    if (depths) {
        CALL(Clear, 0, NULL, D3DCLEAR_ZBUFFER, 0, 0.97f, 0);
        IDirect3DSurface9_Release(depths);
    }
}

static RECT random_area(Random *random, UINT width, UINT height)
{
    const LONG left = (LONG)random_below(random, width / 4), top = (LONG)random_below(random, height / 4);
    const LONG right = (LONG)random_from(random, 3 * width / 4, width);
    return (RECT){left, top, right, (LONG)random_from(random, 3 * height / 4, height)};
}

/* Texel for pixel, and blended. The device has its default state. */
static void show_texture(IDirect3DDevice9 *device, Random *random, OffScreen target)
{
    D3DSURFACE_DESC first;
    IDirect3DTexture9_GetLevelDesc((IDirect3DTexture9 *)target.texture, 0, &first);
    const float left = (float)random_below(random, 60) - 0.5f,
                right = left + (float)(first.Width >> target.shown_level);
    const float top = (float)random_below(random, 40) - 0.5f,
                bottom = top + (float)(first.Height >> target.shown_level);
    const float corners[4][6] = {
        {left, top, 0, 1, 0, 0}, {right, top, 0, 1, 1, 0}, {left, bottom, 0, 1, 0, 1}, {right, bottom, 0, 1, 1, 1}};
    CALL(SetTexture, 0, target.texture);
    CALL(SetSamplerState, 0, D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    CALL(SetSamplerState, 0, D3DSAMP_MAXMIPLEVEL, target.shown_level);
    CALL(SetRenderState, D3DRS_ZENABLE, FALSE);
    CALL(SetRenderState, D3DRS_ALPHABLENDENABLE, TRUE);
    CALL(SetRenderState, D3DRS_SRCBLEND, D3DBLEND_BOTHSRCALPHA);
    CALL(SetFVF, D3DFVF_XYZRHW | D3DFVF_TEX1);
    CALL(DrawPrimitiveUP, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners);
}

static void copy_part(IDirect3DDevice9 *device, Random *random, IDirect3DSurface9 *from, IDirect3DSurface9 *to)
{
    D3DSURFACE_DESC source, destination;
    IDirect3DSurface9_GetDesc(from, &source);
    IDirect3DSurface9_GetDesc(to, &destination);
    const RECT read = random_area(random, source.Width, source.Height);
    const RECT written = random_area(random, destination.Width, destination.Height);
    CALL(StretchRect, from, &read, to, &written, one_in(random, 2) ? D3DTEXF_POINT : D3DTEXF_LINEAR);
}

static void random_pass(IDirect3DDevice9 *device, Random *random, IDirect3DStateBlock9 *defaults)
{
    IDirect3DSurface9 *back_buffer, *own_depths;
    CALL(GetRenderTarget, 0, &back_buffer);
    CALL(GetDepthStencilSurface, &own_depths);
    const OffScreen target = random_target(device, random);
    const RECT filled = random_area(random, target.width, target.height);
    CALL(ColorFill, target.surface, &filled, random_next(random));
    if (one_in(random, 3))
        copy_part(device, random, back_buffer, target.surface);
    CALL(SetRenderTarget, 0, target.surface);
    random_depths(device, random, target);
    random_draw(device, random);

    IDirect3DStateBlock9_Apply(defaults);
    CALL(SetRenderTarget, 0, back_buffer);
    CALL(SetDepthStencilSurface, own_depths);
    if (target.is_flat)
        show_texture(device, random, target);
    else
        copy_part(device, random, target.surface, back_buffer);
    IDirect3DStateBlock9_Apply(defaults);

    IUnknown *used[] = {(IUnknown *)target.texture, (IUnknown *)target.surface, (IUnknown *)back_buffer,
                        (IUnknown *)own_depths};
    for (size_t i = 0; i < COUNT_OF(used); i++)
        IUnknown_Release(used[i]);
}

Frame random_target_scene(uint64_t seed)
{
    Random random = {seed};
    IDirect3DDevice9 *device = recorder_create(SCENE_WIDTH, SCENE_HEIGHT, D3DFMT_D24S8);
    IDirect3DStateBlock9 *defaults;
    CALL(CreateStateBlock, D3DSBT_ALL, &defaults);
    CALL(Clear, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, random_next(&random), 0.97f, 1);
    IDirect3DDevice9_BeginScene(device);
    for (int i = 0; i < 2; i++)
        random_pass(device, &random, defaults);
    IDirect3DDevice9_EndScene(device);

    Frame frame = {0};
    recorder_take_frame(device, &frame);
    IDirect3DStateBlock9_Release(defaults);
    IDirect3DDevice9_Release(device);
    return frame;
}
