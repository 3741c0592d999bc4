/* format.c: textures in other formats than A8R8G8B8. */
#include "support/screen.h"

enum { SIDE = 6 }; /* so that rows of one-byte texels need padding */

/* The same scrambled bytes go into every format. */
static void bind_scrambled(IDirect3DDevice9 *device, D3DFORMAT format, int bytes)
{
    IDirect3DTexture9 *texture;
    D3DLOCKED_RECT locked;
    REQUIRE(IDirect3DDevice9_CreateTexture(device, SIDE, SIDE, 1, 0, format, D3DPOOL_MANAGED, &texture, NULL));
    REQUIRE(IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, 0));
    for (int y = 0; y < SIDE; y++)
        for (int i = 0; i < SIDE * bytes; i++)
            ((BYTE *)locked.pBits)[y * locked.Pitch + i] = (BYTE)(37 * i * i + 101 * y + 59 * i);
    REQUIRE(IDirect3DTexture9_UnlockRect(texture, 0));
    REQUIRE(IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture));
    IDirect3DTexture9_Release(texture);
}

/* Each format's colour, with its alpha below. */
static void format_textures(IDirect3DDevice9 *device)
{
    const struct {
        D3DFORMAT format;
        int bytes;
    } formats[] = {{D3DFMT_X8R8G8B8, 4}, {D3DFMT_A8B8G8R8, 4}, {D3DFMT_X8B8G8R8, 4}, {D3DFMT_R5G6B5, 2},
                   {D3DFMT_X1R5G5B5, 2}, {D3DFMT_A1R5G5B5, 2}, {D3DFMT_A4R4G4B4, 2}, {D3DFMT_X4R4G4B4, 2},
                   {D3DFMT_A8, 1},       {D3DFMT_L8, 1},       {D3DFMT_A8L8, 2}};
    for (int i = 0; i < COUNT(formats); i++) {
        int x = 4 + 52 * (i % 6), y = 10 + 116 * (i / 6);
        bind_scrambled(device, formats[i].format, formats[i].bytes);
        IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLORARG1, D3DTA_TEXTURE);
        screen_fill_textured(device, pixel_area(x, y, 48, 48), WHOLE_TEXTURE, WHITE);
        IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLORARG1, D3DTA_TEXTURE | D3DTA_ALPHAREPLICATE);
        screen_fill_textured(device, pixel_area(x, y + 52, 48, 48), WHOLE_TEXTURE, WHITE);
    }
}

/* Any bytes are a valid block. These have ends in both orders, so every kind of block is among them. */
static void scramble_blocks(IDirect3DTexture9 *texture, UINT level, const RECT *area, int blocks, int block_size)
{
    D3DLOCKED_RECT locked;
    DWORD noise = 7 + level + (area ? 100 : 0);
    REQUIRE(IDirect3DTexture9_LockRect(texture, level, &locked, area, 0));
    for (int y = 0; y < blocks; y++)
        for (int i = 0; i < blocks * block_size; i++) {
            noise = noise * 1664525 + 1013904223;
            ((BYTE *)locked.pBits)[y * locked.Pitch + i] = (BYTE)(noise >> 24);
        }
    REQUIRE(IDirect3DTexture9_UnlockRect(texture, level));
}

/* Each format's colour and alpha, with four of its blocks locked and written again; then its level of 2 x 2. */
static void format_dxt(IDirect3DDevice9 *device)
{
    const D3DFORMAT formats[] = {D3DFMT_DXT1, D3DFMT_DXT2, D3DFMT_DXT3, D3DFMT_DXT4, D3DFMT_DXT5};
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    for (int i = 0; i < COUNT(formats); i++) {
        IDirect3DTexture9 *texture;
        int block_size = formats[i] == D3DFMT_DXT1 ? 8 : 16;
        REQUIRE(IDirect3DDevice9_CreateTexture(device, 16, 16, 4, 0, formats[i], D3DPOOL_MANAGED, &texture, NULL));
        scramble_blocks(texture, 0, NULL, 4, block_size);
        scramble_blocks(texture, 0, &(RECT){8, 4, 16, 12}, 2, block_size);
        scramble_blocks(texture, 3, NULL, 1, block_size);
        REQUIRE(IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture));
        IDirect3DTexture9_Release(texture);
        for (int row = 0; row < 4; row++) {
            IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAXMIPLEVEL, row < 2 ? 0 : 3);
            IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLORARG1,
                                                  row % 2 ? D3DTA_TEXTURE | D3DTA_ALPHAREPLICATE : D3DTA_TEXTURE);
            screen_fill_textured(device, pixel_area(12 + 62 * i, 10 + 57 * row, 48, 48), WHOLE_TEXTURE, WHITE);
        }
    }
}

const Case format_cases[] = {CASE(format_textures), CASE(format_dxt), {0}};
