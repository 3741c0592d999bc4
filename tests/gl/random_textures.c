/* random_textures.c: random textures, samplers and stages. */
#include "gl/random_scene.h"

#define STAGE(state, value)   IDirect3DDevice9_SetTextureStageState(device, stage, D3DTSS_##state, value)
#define SAMPLER(state, value) IDirect3DDevice9_SetSamplerState(device, stage, D3DSAMP_##state, value)

/* Waves that fit the texture, so that it is smooth where it wraps. Each level is a little darker than the last: the
 * wrong level shows, but the rounding of a level does not. */
static void paint_level(const D3DLOCKED_RECT *locked, UINT width, UINT height, UINT level, const float phases[8])
{
    for (UINT y = 0; y < height; y++) {
        uint8_t *row = (uint8_t *)locked->pBits + y * (UINT)locked->Pitch;
        for (UINT i = 0; i < 4 * width; i++) {
            UINT x = i / 4, channel = i % 4;
            float across = sinf(2 * D3DX_PI * ((float)x + 0.5f) / (float)width + phases[channel]);
            float down = sinf(2 * D3DX_PI * ((float)y + 0.5f) / (float)height + phases[4 + channel]);
            row[i] = (uint8_t)(150 + 40 * (across + down) - 8 * (float)level);
        }
    }
}

/* Releases the original. */
static IDirect3DTexture9 *compressed(IDirect3DDevice9 *device, Random *random, IDirect3DTexture9 *original)
{
    D3DFORMAT format = (D3DFORMAT)MAKEFOURCC('D', 'X', 'T', random_from(random, '1', '5'));
    D3DSURFACE_DESC top;
    IDirect3DTexture9 *copy = NULL;
    IDirect3DTexture9_GetLevelDesc(original, 0, &top);
    IDirect3DDevice9_CreateTexture(device, top.Width, top.Height, IDirect3DTexture9_GetLevelCount(original), 0, format,
                                   D3DPOOL_MANAGED, &copy, NULL);
    for (UINT level = 0; level < IDirect3DTexture9_GetLevelCount(copy); level++) {
        IDirect3DSurface9 *from = NULL, *to = NULL;
        IDirect3DTexture9_GetSurfaceLevel(original, level, &from);
        IDirect3DTexture9_GetSurfaceLevel(copy, level, &to);
        D3DXLoadSurfaceFromSurface(to, NULL, NULL, from, NULL, NULL, D3DX_FILTER_NONE, 0);
        IDirect3DSurface9_Release(from);
        IDirect3DSurface9_Release(to);
    }
    IDirect3DTexture9_Release(original);
    return copy;
}

static IDirect3DBaseTexture9 *random_flat_texture(IDirect3DDevice9 *device, Random *random)
{
    static const UINT sizes[] = {4, 16, 24, 64, 100};
    UINT width = sizes[random_below(random, COUNT_OF(sizes))], height = sizes[random_below(random, COUNT_OF(sizes))];
    float phases[8];
    random_floats(random, 0, 2 * D3DX_PI, 8, phases);

    IDirect3DTexture9 *texture = NULL;
    UINT levels = random_below(random, 3);
    IDirect3DDevice9_CreateTexture(device, width, height, levels, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture, NULL);
    for (UINT level = 0; level < IDirect3DTexture9_GetLevelCount(texture); level++) {
        D3DLOCKED_RECT locked;
        IDirect3DTexture9_LockRect(texture, level, &locked, NULL, 0);
        paint_level(&locked, GREATER(width >> level, 1), GREATER(height >> level, 1), level, phases);
        IDirect3DTexture9_UnlockRect(texture, level);
    }
    Random branch = random_branch(random);
    return (IDirect3DBaseTexture9 *)(one_in(&branch, 4) ? compressed(device, &branch, texture) : texture);
}

static IDirect3DBaseTexture9 *random_cube_texture(IDirect3DDevice9 *device, Random *random)
{
    enum { EDGE = 16 };
    IDirect3DCubeTexture9 *cube = NULL;
    IDirect3DDevice9_CreateCubeTexture(device, EDGE, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &cube, NULL);
    for (D3DCUBEMAP_FACES face = D3DCUBEMAP_FACE_POSITIVE_X; face <= D3DCUBEMAP_FACE_NEGATIVE_Z; face++) {
        float phases[8];
        random_floats(random, 0, 2 * D3DX_PI, 8, phases);
        D3DLOCKED_RECT locked;
        IDirect3DCubeTexture9_LockRect(cube, face, 0, &locked, NULL, 0);
        paint_level(&locked, EDGE, EDGE, 0, phases);
        IDirect3DCubeTexture9_UnlockRect(cube, face, 0);
    }
    return (IDirect3DBaseTexture9 *)cube;
}

static void random_sampler(IDirect3DDevice9 *device, Random *random, DWORD stage)
{
    SAMPLER(ADDRESSU, random_from(random, D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE));
    SAMPLER(ADDRESSV, random_from(random, D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE));
    SAMPLER(BORDERCOLOR, random_next(random));
    SAMPLER(MAGFILTER, random_from(random, D3DTEXF_POINT, D3DTEXF_LINEAR));
    SAMPLER(MINFILTER, random_from(random, D3DTEXF_POINT, D3DTEXF_LINEAR));
    SAMPLER(MIPFILTER, random_from(random, D3DTEXF_NONE, D3DTEXF_LINEAR));
    SAMPLER(MIPMAPLODBIAS, one_in(random, 5) ? random_float_state(random, -1, 2) : 0);
    SAMPLER(MAXMIPLEVEL, one_in(random, 5) ? random_below(random, 3) : 0);
}

static void random_coordinates(IDirect3DDevice9 *device, Random *random, DWORD stage)
{
    DWORD generated = one_in(random, 3) ? random_from(random, 1, 4) * D3DTSS_TCI_CAMERASPACENORMAL : 0;
    STAGE(TEXCOORDINDEX, generated | random_below(random, 2));

    D3DXMATRIX matrix;
    random_floats(random, -0.6f, 0.6f, 16, &matrix);
    DWORD flags = one_in(random, 3) ? random_from(random, D3DTTFF_COUNT2, D3DTTFF_COUNT4) : D3DTTFF_DISABLE;
    IDirect3DDevice9_SetTransform(device, (D3DTRANSFORMSTATETYPE)(D3DTS_TEXTURE0 + stage), &matrix);
    STAGE(TEXTURETRANSFORMFLAGS, flags > D3DTTFF_COUNT2 && one_in(random, 2) ? flags | D3DTTFF_PROJECTED : flags);
}

static DWORD random_argument(Random *random, DWORD usual)
{
    DWORD argument = one_in(random, 3) ? random_from(random, D3DTA_DIFFUSE, D3DTA_CONSTANT) : usual;
    argument |= one_in(random, 6) ? D3DTA_COMPLEMENT : 0;
    return argument | (one_in(random, 8) ? D3DTA_ALPHAREPLICATE : 0);
}

static DWORD random_operation(Random *random, bool for_color)
{
    if (one_in(random, 6))
        return random_from(random, D3DTOP_DOTPRODUCT3, D3DTOP_LERP);
    if (for_color && one_in(random, 6))
        return random_from(random, D3DTOP_MODULATEALPHA_ADDCOLOR, D3DTOP_MODULATEINVCOLOR_ADDALPHA);
    return random_from(random, D3DTOP_SELECTARG1, D3DTOP_BLENDCURRENTALPHA);
}

static void random_stage(IDirect3DDevice9 *device, Random *random, DWORD stage)
{
    IDirect3DBaseTexture9 *texture = (one_in(random, 5) ? random_cube_texture : random_flat_texture)(device, random);
    IDirect3DDevice9_SetTexture(device, stage, texture);
    IDirect3DBaseTexture9_Release(texture);
    random_sampler(device, random, stage);
    random_coordinates(device, random, stage);

    STAGE(COLOROP, random_operation(random, true));
    STAGE(COLORARG0, random_argument(random, D3DTA_DIFFUSE));
    STAGE(COLORARG1, random_argument(random, D3DTA_TEXTURE));
    STAGE(COLORARG2, random_argument(random, D3DTA_CURRENT));
    STAGE(ALPHAOP, random_operation(random, false));
    STAGE(ALPHAARG0, random_argument(random, D3DTA_DIFFUSE));
    STAGE(ALPHAARG1, random_argument(random, D3DTA_TEXTURE));
    STAGE(ALPHAARG2, random_argument(random, D3DTA_CURRENT));
    STAGE(RESULTARG, one_in(random, 6) ? D3DTA_TEMP : D3DTA_CURRENT);
    STAGE(CONSTANT, random_next(random));
}

void random_stages(IDirect3DDevice9 *device, Random *random)
{
    DWORD count = one_in(random, 2) ? 0 : one_in(random, 3) ? random_from(random, 2, 3) : 1, stage = 0;
    IDirect3DDevice9_SetRenderState(device, D3DRS_TEXTUREFACTOR, random_next(random));
    Random branch = random_branch(random);
    for (DWORD set = 0; set < 2; set++)
        IDirect3DDevice9_SetRenderState(device, D3DRS_WRAP0 + set, one_in(&branch, 3) ? random_below(&branch, 8) : 0);
    for (; stage < count; stage++)
        random_stage(device, random, stage);
    STAGE(COLOROP, D3DTOP_DISABLE);
}
