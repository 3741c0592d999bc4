/* surface.h: a rectangle of pixels: a plain surface, one level of a texture, or the device's back or depth buffer. */
#pragma once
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
};

/* One of the device's own two, with a hold and no reference. It is empty until it is described. */
IDirect3DSurface9 *surface_create_for_device(IDirect3DDevice9 *device);
void surface_describe(IDirect3DSurface9 *surface, D3DSURFACE_DESC description, bool lockable);

/* The checks of size and format that surfaces and textures share. */
HRESULT surface_check(UINT width, UINT height, D3DFORMAT format);

/* LockRect, even of a surface that the program may not lock. End it with UnlockRect. */
HRESULT surface_lock(IDirect3DSurface9 *surface, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags);

/* Puts the locked area of a level into `block`, which is its texture's or a copy of that. */
void surface_publish(const IDirect3DSurface9 *level, Block *block);

/* Rows begin on multiples of four bytes. */
size_t surface_pitch(const IDirect3DSurface9 *surface);

static inline RECT surface_area(const IDirect3DSurface9 *surface)
{
    return (RECT){0, 0, (LONG)surface->description.Width, (LONG)surface->description.Height};
}

/* target.c: fills rows laid out like the back or depth buffer's with what has been drawn so far. */
HRESULT target_read(IDirect3DSurface9 *buffer, void *rows);
/* target.c: records a draw that copies an area of the back buffer's `pixels` to the target. */
HRESULT target_write(IDirect3DSurface9 *back_buffer, RECT area);
