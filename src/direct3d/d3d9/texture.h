/* texture.h: 2D and cube textures. A 2D texture is a cube with one face. */
#pragma once
#include "d3d9/surface.h"

struct IDirect3DBaseTexture9 {
    IDirect3DResource9 resource;
    Texels shape;               /* without the block, which the resource keeps */
    DWORD lod;                  /* the most detailed level that may be read */
    int writes_open;            /* how many levels are locked for writing */
    IDirect3DSurface9 levels[]; /* face after face; they share the texture's counts */
};

/* Around each write to a level. */
HRESULT texture_begin_write(IDirect3DBaseTexture9 *texture);
void texture_end_write(IDirect3DBaseTexture9 *texture);
