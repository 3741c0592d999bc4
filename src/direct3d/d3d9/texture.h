/* texture.h: 2D and cube textures. A 2D texture is a cube with one face. */
#pragma once
#include "d3d9/surface.h"

struct IDirect3DBaseTexture9 {
    IDirect3DResource9 resource;
    Texels shape;                           /* without the block, which the resource keeps */
    DWORD lod;                              /* the most detailed level that may be read */
    D3DTEXTUREFILTERTYPE generating_filter; /* only remembered */
    int writes_open;                        /* how many levels are locked for writing */
    Block *snapshot;                        /* the last that texture_snapshot gave, until a level is unlocked */
    IDirect3DSurface9 levels[];             /* face after face; they share the texture's counts */
};

static inline int texture_surface_count(const IDirect3DBaseTexture9 *texture)
{
    return texture->shape.face_count * texture->shape.level_count;
}

/* Around each write to a level. */
HRESULT texture_begin_write(IDirect3DBaseTexture9 *texture);
void texture_end_write(const IDirect3DSurface9 *level);

/* For a draw while a level is locked: the texels as they are now, in a block that later writes do not reach. */
Block *texture_snapshot(IDirect3DBaseTexture9 *texture);
