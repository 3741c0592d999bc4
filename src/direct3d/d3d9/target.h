/* target.h: the surfaces that a device draws on. Their pixels are with the back end, so reading one first has the
 * recorded commands run, and writing one is recorded as a draw. */
#pragma once
#include <d3d9.h>

#include "frame/frame.h"

/* What SetRenderTarget and SetDepthStencilSurface have chosen. It has a hold on both. State blocks leave it alone. */
typedef struct Binding {
    IDirect3DSurface9 *colors, *depths; /* the second may be NULL */
    Target target;                      /* with no depth, if that surface is too small */
    bool is_recorded;                   /* `pass` is up to date, and in the Frame */
    const Pass *pass;
} Binding;

/* target.c. NULL for both lets go. */
void target_bind(IDirect3DDevice9 *device, IDirect3DSurface9 *colors, IDirect3DSurface9 *depths);

/* Of a target, whose `depths` may be NULL; or, to read it, of a depth surface alone. */
Pass target_describe_pass(const IDirect3DSurface9 *surface, const IDirect3DSurface9 *depths);

/* For commands onto a surface, with the bound depth surface if it is the bound target. Lasts as long as the Frame. */
const Pass *target_record_pass(IDirect3DDevice9 *device, const IDirect3DSurface9 *colors);

/* Call before recording a command onto the bound target. */
void target_advise_on_depth(const IDirect3DDevice9 *device, bool uses_depth);

/* target_copy.c: fills rows laid out like a target's or a depth surface's with what has been drawn so far. */
HRESULT target_read(IDirect3DSurface9 *surface, void *rows);

/* target_copy.c: records a draw that copies the area of a target's `pixels` that was last locked. */
HRESULT target_write(IDirect3DSurface9 *surface);

static inline PixelBox box_of(RECT area)
{
    return (PixelBox){area.left, area.top, area.right, area.bottom};
}
