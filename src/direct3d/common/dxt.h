/* dxt.h: DXT1 to DXT5 keep each square of 4 x 4 pixels in one block, as two colours and a choice among four points on
 * the line between them. DXT2 and DXT4 are DXT3 and DXT5 whose colours have been multiplied by alpha already. */
#pragma once
#include <d3d9types.h>

enum { DXT_SIDE = 4, DXT_PIXELS = DXT_SIDE * DXT_SIDE };

/* 8 or 16; 0 for a format that is not compressed. */
unsigned dxt_block_bytes(D3DFORMAT format);

/* The pixels are 0xAARRGGBB, row after row. */
void dxt_decode(D3DFORMAT format, const uint8_t *block, uint32_t argb[DXT_PIXELS]);
void dxt_encode(D3DFORMAT format, const uint32_t argb[DXT_PIXELS], uint8_t *block);
