/* textures.c: the sizes that D3DX chooses, and the pixels that it makes of DXT blocks and of a BMP file. */
#include <string.h>

#include "calls.h"

/* Reports the bytes of level 0, and releases the texture. */
static void report_pixels(const char *name, IDirect3DTexture9 *texture)
{
    D3DSURFACE_DESC level;
    D3DLOCKED_RECT locked;
    float channels[4 * 16];
    size_t count = 0;
    IDirect3DTexture9_GetLevelDesc(texture, 0, &level);
    IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, D3DLOCK_READONLY);
    for (size_t y = 0; y < level.Height; y++)
        for (size_t i = 0; i < 4 * (size_t)level.Width; i++)
            channels[count++] = (float)((const BYTE *)locked.pBits)[y * (size_t)locked.Pitch + i];
    IDirect3DTexture9_UnlockRect(texture, 0);
    IDirect3DTexture9_Release(texture);
    report_row(name, channels, count);
}

static IDirect3DTexture9 *load(IDirect3DDevice9 *device, const void *file, UINT size, UINT side)
{
    IDirect3DTexture9 *texture;
    D3DXCreateTextureFromFileInMemoryEx(device, file, size, side, side, D3DX_DEFAULT, 0, D3DFMT_A8R8G8B8,
                                        D3DPOOL_MANAGED, D3DX_FILTER_NONE, D3DX_DEFAULT, 0, NULL, NULL, &texture);
    return texture;
}

/* A DDS file of one 4x4 block. The end points are chosen so that the points between them are whole numbers. */
static void call_dxt(IDirect3DDevice9 *device, const char *name, DWORD format, DWORD a, DWORD b, DWORD c, DWORD d)
{
    const DWORD file[36] = {
        MAKEFOURCC('D', 'D', 'S', ' '), 124, 0x1007, 4, 4, [19] = 32, 4, format, [27] = 0x1000, [32] = a, b, c, d};
    const UINT block_size = format == D3DFMT_DXT1 ? 8 : 16;
    report_pixels(name, load(device, file, 128 + block_size, 4));

    IDirect3DTexture9 *texture;
    D3DXIMAGE_INFO info;
    D3DSURFACE_DESC level;
    D3DLOCKED_RECT locked;
    D3DXCreateTextureFromFileInMemoryEx(device, file, 128 + block_size, D3DX_DEFAULT, D3DX_DEFAULT, 1, 0,
                                        D3DFMT_UNKNOWN, D3DPOOL_MANAGED, D3DX_DEFAULT, D3DX_DEFAULT, 0, &info, NULL,
                                        &texture);
    IDirect3DTexture9_GetLevelDesc(texture, 0, &level);
    IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, D3DLOCK_READONLY);
    REPORT_NUMBERS("it stays compressed", (float)(info.Format == format), (float)(level.Format == format),
                   (float)locked.Pitch, (float)(memcmp(locked.pBits, &file[32], block_size) == 0));
    IDirect3DTexture9_UnlockRect(texture, 0);
    IDirect3DTexture9_Release(texture);
}

void call_textures(IDirect3DDevice9 *device)
{
    call_dxt(device, "DXT1", D3DFMT_DXT1, 0x07FFF81F, 0x1BE4934E, 0, 0);
    call_dxt(device, "DXT3", D3DFMT_DXT3, 0x76543210, 0xFEDCBA98, 0x07FFF81F, 0x1BE4934E);
    call_dxt(device, "DXT5", D3DFMT_DXT5, 0xC68807F5, 0x053977FA, 0x07FFF81F, 0x1BE4934E);
    call_dxt(device, "DXT5 with 0 and 1", D3DFMT_DXT5, 0xC688F00A, 0x053977FA, 0x07FFF81F, 0x1BE4934E);

    /* 3x2, with rows from the bottom, each padded to 12 bytes of blue, green and red. */
    static const BYTE bmp[78] = {
        'B', 'M', 78, [10] = 54, [14] = 40, [18] = 3, [22] = 2, [26] = 1, [28] = 24, [54] = 1, 2,  3,  255, 0,
        255, 7,   8,  9,         [66] = 10, 20,       30,       40,       50,        60,       70, 80, 90};
    report_pixels("padded", load(device, bmp, sizeof bmp, 4));
    report_pixels("own size", load(device, bmp, sizeof bmp, D3DX_DEFAULT_NONPOW2));

    IDirect3DTexture9 *texture;
    D3DSURFACE_DESC level;
    D3DXCreateTextureFromFileInMemory(device, bmp, sizeof bmp, &texture);
    IDirect3DTexture9_GetLevelDesc(texture, 0, &level);
    REPORT_NUMBERS("defaults", (float)level.Width, (float)level.Height, (float)level.Pool,
                   (float)IDirect3DTexture9_GetLevelCount(texture));
    IDirect3DTexture9_Release(texture);
}
