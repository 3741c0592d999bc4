#include "common/pixel_rows.h"

#include <string.h>

#include "base/number.h"

size_t pixel_rows_count(D3DFORMAT format, size_t height)
{
    return (height + pixel_rows_side(format) - 1) / pixel_rows_side(format);
}

size_t pixel_rows_width(D3DFORMAT format, size_t width)
{
    return pixel_rows_count(format, width) * GREATER(dxt_block_bytes(format), pixel_format_bytes(format));
}

RECT pixel_rows_whole_blocks(D3DFORMAT format, RECT area, UINT width, UINT height)
{
    LONG rest = (LONG)pixel_rows_side(format) - 1;
    return (RECT){area.left & ~rest, area.top & ~rest, LESSER((area.right + rest) & ~rest, (LONG)width),
                  LESSER((area.bottom + rest) & ~rest, (LONG)height)};
}

PixelRows pixel_rows_at(PixelRows rows, LONG x, LONG y)
{
    rows.bytes += pixel_rows_count(rows.format, (size_t)y) * rows.pitch + pixel_rows_width(rows.format, (size_t)x);
    return rows;
}

static uint32_t *argb_row(PixelRows rows, size_t y)
{
    return (uint32_t *)(rows.bytes + y * rows.pitch);
}

static void decode_blocks(PixelRows to, const uint8_t *block, D3DFORMAT format, size_t width, size_t height)
{
    for (size_t left = 0; left < width; left += DXT_SIDE, block += dxt_block_bytes(format)) {
        uint32_t square[DXT_PIXELS];
        dxt_decode(format, block, square);
        for (size_t y = 0; y < height; y++)
            memcpy(argb_row(to, y) + left, &square[DXT_SIDE * y], LESSER(width - left, DXT_SIDE) * sizeof *square);
    }
}

/* Past the picture's edge its last pixels are repeated, so that they bring no new colour into the block. */
static void encode_blocks(uint8_t *block, D3DFORMAT format, PixelRows from, size_t width, size_t height)
{
    for (size_t left = 0; left < width; left += DXT_SIDE, block += dxt_block_bytes(format)) {
        uint32_t square[DXT_PIXELS];
        for (size_t i = 0; i < DXT_PIXELS; i++)
            square[i] = argb_row(from, LESSER(i / DXT_SIDE, height - 1))[LESSER(left + i % DXT_SIDE, width - 1)];
        dxt_encode(format, square, block);
    }
}

/* `height` is that of the one row. */
static void copy_row(PixelRows to, PixelRows from, size_t width, size_t height)
{
    if (to.format == from.format)
        memmove(to.bytes, from.bytes, pixel_rows_width(to.format, width));
    else if (dxt_block_bytes(from.format))
        decode_blocks(to, from.bytes, from.format, width, height);
    else if (dxt_block_bytes(to.format))
        encode_blocks(to.bytes, to.format, from, width, height);
    else if (to.format == D3DFMT_A8R8G8B8)
        pixel_format_unpack(from.format, from.bytes, argb_row(to, 0), width);
    else
        pixel_format_pack(to.format, argb_row(from, 0), to.bytes, width);
}

void pixel_rows_copy(PixelRows to, PixelRows from, size_t width, size_t height)
{
    size_t side = GREATER(pixel_rows_side(to.format), pixel_rows_side(from.format));
    for (size_t y = 0; y < height; y += side)
        copy_row(pixel_rows_at(to, 0, (LONG)y), pixel_rows_at(from, 0, (LONG)y), width, LESSER(height - y, side));
}
