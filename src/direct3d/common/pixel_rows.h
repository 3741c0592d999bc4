/* pixel_rows.h: a rectangle of pixels in any colour format. A row of a compressed one is a row of blocks. */
#pragma once
#include <stdbool.h>

#include "common/dxt.h"
#include "common/pixel_format.h"

typedef struct PixelRows {
    D3DFORMAT format;
    uint8_t *bytes;
    size_t pitch; /* from one row to the next */
} PixelRows;

/* How many pixels one stored unit has each way: 4 if the format is compressed, and otherwise 1. */
static inline size_t pixel_rows_side(D3DFORMAT format)
{
    return dxt_block_bytes(format) ? DXT_SIDE : 1;
}

/* The bytes of a row that is so many pixels wide, unpadded. 0 for a format that is not supported. */
size_t pixel_rows_width(D3DFORMAT format, size_t width);
size_t pixel_rows_count(D3DFORMAT format, size_t height);

static inline bool pixel_rows_support(D3DFORMAT format)
{
    return pixel_rows_width(format, 1) > 0;
}

/* The least area of whole blocks that holds `area`, in a picture of this size. */
RECT pixel_rows_whole_blocks(D3DFORMAT format, RECT area, UINT width, UINT height);

/* The rows from a block's first pixel on. */
PixelRows pixel_rows_at(PixelRows rows, LONG x, LONG y);

/* The two formats are the same, or else one is D3DFMT_A8R8G8B8. */
void pixel_rows_copy(PixelRows to, PixelRows from, size_t width, size_t height);
