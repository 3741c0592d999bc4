/* surface.h: pixels to and from a surface of any format and pool. A NULL area is the whole surface. */
#pragma once
#include <d3dx9.h>

#include "base/image.h"

/* The caller destroys the image. */
HRESULT surface_read(IDirect3DSurface9 *surface, const RECT *area, Image *image);

/* Resizes the image to fit, if it must. D3DX_DEFAULT is the triangle filter. */
HRESULT surface_write(IDirect3DSurface9 *surface, const RECT *area, const Image *image, DWORD filter);

/* Fills a whole surface from blocks of its own DXT format, with no loss. */
HRESULT surface_write_blocks(IDirect3DSurface9 *surface, uint8_t *blocks);
