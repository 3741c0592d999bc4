/* surface.h: a rectangle of pixels: a plain surface, one level of a texture, a render target or a depth surface. */
#pragma once
#include "common/pixel_rows.h"
#include "d3d9/resource.h"

struct IDirect3DSurface9 {
    IDirect3DResource9 resource;
    D3DSURFACE_DESC description;
    bool lockable;
    IDirect3DBaseTexture9 *texture; /* NULL unless it is a level */
    size_t first_texel;             /* of a level, in its texture's block */

    /* In the program's format, made at the first lock. A level of 32-bit ARGB has none: it is locked in the block. */
    uint8_t *pixels;
    bool locked, locked_for_writing;
    RECT locked_area;

    IDirect3DBaseTexture9 *mirror; /* held, or NULL: some of `pixels` as a texture, to be copied onto a target */
    bool is_mirrored;              /* it has all of them, as they are */
    Lineage lineage, stencil_lineage;
};

/* One of the device's own two, with a hold and no reference. It is empty until it is described. */
IDirect3DSurface9 *surface_create_for_device(IDirect3DDevice9 *device);
void surface_describe(IDirect3DSurface9 *surface, D3DSURFACE_DESC description, bool lockable);

/* Any other that is not a level, with one reference. */
IDirect3DSurface9 *surface_create(IDirect3DDevice9 *device, D3DSURFACE_DESC description, bool lockable);

/* Frees what a surface has besides its resource. */
void surface_free_parts(IDirect3DSurface9 *surface);

/* The checks of size and format that surfaces and textures share. */
HRESULT surface_check(UINT width, UINT height, D3DFORMAT format, D3DPOOL pool);
HRESULT surface_check_target_format(D3DFORMAT format);

HRESULT surface_check_device(const IDirect3DSurface9 *surface, const IDirect3DDevice9 *device);
HRESULT surface_check_area(const IDirect3DSurface9 *surface, RECT area);

/* How a Frame names a target or a texture's level. */
Texels surface_texels(const IDirect3DSurface9 *surface, int *face, int *level);

/* LockRect, even of a surface that the program may not lock. End it with UnlockRect. Under
 * D3DLOCK_DISCARD the caller writes all of the area, so a target is not read. */
HRESULT surface_lock(IDirect3DSurface9 *surface, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags);

/* Puts the locked area of a level into `block`, which is its texture's or a copy of that. */
void surface_publish(const IDirect3DSurface9 *level, Block *block);

/* `to` has the same format, or D3DFMT_A8R8G8B8. */
void surface_copy_locked_area(PixelRows to, const IDirect3DSurface9 *from);

/* Rows begin on multiples of four bytes. */
size_t surface_pitch(const IDirect3DSurface9 *surface);

static inline RECT surface_area(const IDirect3DSurface9 *surface)
{
    return (RECT){0, 0, (LONG)surface->description.Width, (LONG)surface->description.Height};
}

static inline bool surface_is_target(const IDirect3DSurface9 *surface)
{
    return surface->description.Usage & D3DUSAGE_RENDERTARGET;
}

/* From CreateOffscreenPlainSurface. */
static inline bool surface_is_plain(const IDirect3DSurface9 *surface)
{
    return !surface->texture && !surface->description.Usage;
}
