/* texture.h: a texture from a picture that is already in memory. */
#pragma once
#include <d3dx9.h>

#include "base/image.h"

/* At the picture's own size, with every mip level, in D3DPOOL_MANAGED. */
HRESULT texture_from_image(IDirect3DDevice9 *device, const Image *image, IDirect3DTexture9 **texture);
