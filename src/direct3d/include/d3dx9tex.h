/* d3dx9tex.h: textures and surfaces from BMP, DDS, JPEG, PNG and TGA files, and from one another.
 * A colour key other than 0 turns each source pixel that equals it, alpha included, into transparent black.
 * No format here has a palette, so `palette` arguments are not used. */
#pragma once
#include "d3dx9core.h"

/* In place of a size, a count of levels or a filter. */
#define D3DX_DEFAULT         0xFFFFFFFFu /* the file's size rounded UP to a power of two; every level */
#define D3DX_DEFAULT_NONPOW2 0xFFFFFFFEu /* the file's own size */
#define D3DX_FROM_FILE       0xFFFFFFFDu /* the file's own size or count of levels */
#define D3DFMT_FROM_FILE     ((D3DFORMAT)0x7FFFFFFD)

/* How a picture changes size. Filters wrap round its edges unless told to mirror. */
#define D3DX_FILTER_NONE     1u /* crop, or pad with transparent black */
#define D3DX_FILTER_POINT    2u
#define D3DX_FILTER_LINEAR   3u
#define D3DX_FILTER_TRIANGLE 4u /* linear, and wide enough when shrinking for every source pixel to count */
#define D3DX_FILTER_BOX      5u
#define D3DX_FILTER_MIRROR_U 0x10000u
#define D3DX_FILTER_MIRROR_V 0x20000u
#define D3DX_FILTER_MIRROR   0x70000u
#define D3DX_FILTER_DITHER   0x80000u /* accepted; colours are rounded to the nearest */

typedef enum D3DXIMAGE_FILEFORMAT {
    D3DXIFF_BMP,
    D3DXIFF_JPG,
    D3DXIFF_TGA,
    D3DXIFF_PNG,
    D3DXIFF_DDS
} D3DXIMAGE_FILEFORMAT;

typedef struct D3DXIMAGE_INFO {
    UINT Width, Height, Depth, MipLevels;
    D3DFORMAT Format; /* as decoded: D3DFMT_A8R8G8B8 or D3DFMT_X8R8G8B8 */
    D3DRESOURCETYPE ResourceType;
    D3DXIMAGE_FILEFORMAT ImageFileFormat;
} D3DXIMAGE_INFO;

/* clang-format off */
#define D3DXGetImageInfoFromFile_PARAMETERS(Character) const Character *path, D3DXIMAGE_INFO *info
SOUTHPAW_STRING_FUNCTION(D3DXGetImageInfoFromFile, (path, info))

/* The Ex form with every default: stretched to powers of two, with all its mip levels, in D3DPOOL_MANAGED. */
#define D3DXCreateTextureFromFile_PARAMETERS(Character) \
    IDirect3DDevice9 *device, const Character *path, IDirect3DTexture9 **texture
SOUTHPAW_STRING_FUNCTION(D3DXCreateTextureFromFile, (device, path, texture))

#define D3DXCreateTextureFromFileEx_PARAMETERS(Character)                                                         \
    IDirect3DDevice9 *device, const Character *path, UINT width, UINT height, UINT levels, DWORD usage,           \
    D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info,    \
    PALETTEENTRY *palette, IDirect3DTexture9 **texture
SOUTHPAW_STRING_FUNCTION(D3DXCreateTextureFromFileEx,
    (device, path, width, height, levels, usage, format, pool, filter, mip_filter, color_key, info, palette, texture))

/* From a DDS file of six faces. */
#define D3DXCreateCubeTextureFromFile_PARAMETERS(Character) \
    IDirect3DDevice9 *device, const Character *path, IDirect3DCubeTexture9 **texture
SOUTHPAW_STRING_FUNCTION(D3DXCreateCubeTextureFromFile, (device, path, texture))

/* A NULL area is the whole surface or picture. */
#define D3DXLoadSurfaceFromFile_PARAMETERS(Character)                                                 \
    IDirect3DSurface9 *surface, const PALETTEENTRY *palette, const RECT *area, const Character *path, \
    const RECT *source_area, DWORD filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info
SOUTHPAW_STRING_FUNCTION(D3DXLoadSurfaceFromFile,
    (surface, palette, area, path, source_area, filter, color_key, info))
/* clang-format on */

/* The same from a file's bytes. */
SOUTHPAW_C_FUNCTION HRESULT D3DXGetImageInfoFromFileInMemory(const void *bytes, UINT size, D3DXIMAGE_INFO *info);
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateTextureFromFileInMemory(IDirect3DDevice9 *device, const void *bytes, UINT size,
                                                              IDirect3DTexture9 **texture);
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateTextureFromFileInMemoryEx(IDirect3DDevice9 *device, const void *bytes, UINT size,
                                                                UINT width, UINT height, UINT levels, DWORD usage,
                                                                D3DFORMAT format, D3DPOOL pool, DWORD filter,
                                                                DWORD mip_filter, D3DCOLOR color_key,
                                                                D3DXIMAGE_INFO *info, PALETTEENTRY *palette,
                                                                IDirect3DTexture9 **texture);
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateCubeTextureFromFileInMemory(IDirect3DDevice9 *device, const void *bytes,
                                                                  UINT size, IDirect3DCubeTexture9 **texture);
SOUTHPAW_C_FUNCTION HRESULT D3DXLoadSurfaceFromFileInMemory(IDirect3DSurface9 *surface, const PALETTEENTRY *palette,
                                                            const RECT *area, const void *bytes, UINT size,
                                                            const RECT *source_area, DWORD filter, D3DCOLOR color_key,
                                                            D3DXIMAGE_INFO *info);

/* Empty textures. A format that the device lacks becomes D3DFMT_A8R8G8B8. */
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateTexture(IDirect3DDevice9 *device, UINT width, UINT height, UINT levels,
                                              DWORD usage, D3DFORMAT format, D3DPOOL pool, IDirect3DTexture9 **texture);
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateCubeTexture(IDirect3DDevice9 *device, UINT edge, UINT levels, DWORD usage,
                                                  D3DFORMAT format, D3DPOOL pool, IDirect3DCubeTexture9 **texture);

/* Copies pixels, changing their size and format as needed. */
SOUTHPAW_C_FUNCTION HRESULT D3DXLoadSurfaceFromSurface(IDirect3DSurface9 *surface, const PALETTEENTRY *palette,
                                                       const RECT *area, IDirect3DSurface9 *source,
                                                       const PALETTEENTRY *source_palette, const RECT *source_area,
                                                       DWORD filter, D3DCOLOR color_key);
SOUTHPAW_C_FUNCTION HRESULT D3DXLoadSurfaceFromMemory(IDirect3DSurface9 *surface, const PALETTEENTRY *palette,
                                                      const RECT *area, const void *pixels, D3DFORMAT format,
                                                      UINT pitch, const PALETTEENTRY *source_palette,
                                                      const RECT *source_area, DWORD filter, D3DCOLOR color_key);

/* Makes every mip level below `level` from the one above it. */
SOUTHPAW_C_FUNCTION HRESULT D3DXFilterTexture(IDirect3DBaseTexture9 *texture, const PALETTEENTRY *palette, UINT level,
                                              DWORD filter);
