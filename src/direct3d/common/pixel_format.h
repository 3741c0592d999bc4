/* pixel_format.h: Direct3D's uncompressed colour formats, to and from 0xAARRGGBB. */
#pragma once
#include <d3d9types.h>

/* 0 for a format that is not one of the supported colour formats. */
unsigned pixel_format_bytes(D3DFORMAT format);

/* Each converts `count` pixels of a supported format. Missing colour reads as 0 and missing alpha as 255. */
void pixel_format_unpack(D3DFORMAT format, const void *packed, uint32_t *argb, size_t count);
void pixel_format_pack(D3DFORMAT format, const uint32_t *argb, void *packed, size_t count);
