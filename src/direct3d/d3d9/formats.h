/* formats.h: which formats a render target and a depth surface may have. common/pixel_rows.h has those of textures. */
#pragma once
#include "common/pixel_rows.h"
#include "frame/frame.h"

/* Whichever is asked for, the picture is drawn with eight bits a channel. */
static inline bool format_suits_back_buffer(D3DFORMAT format)
{
    return format == D3DFMT_X8R8G8B8 || format == D3DFMT_A8R8G8B8 || format == D3DFMT_R5G6B5 ||
           format == D3DFMT_X1R5G5B5 || format == D3DFMT_A1R5G5B5;
}

/* What a pixel of a colour format reads as before anything is written. */
static inline Argb format_blank_pixel(D3DFORMAT format)
{
    uint8_t zeros[16] = {0};
    Argb argb;
    pixel_rows_copy((PixelRows){D3DFMT_A8R8G8B8, (uint8_t *)&argb, 0}, (PixelRows){format, zeros, 0}, 1, 1);
    return argb;
}

static inline bool format_has_alpha(D3DFORMAT format)
{
    return format_blank_pixel(format) == 0;
}

static inline bool format_is_argb(D3DFORMAT format)
{
    return format == D3DFMT_A8R8G8B8 || format == D3DFMT_X8R8G8B8;
}

/* DEPTH_NONE for any format that is not a supported depth format. */
static inline DepthFormat format_depth(D3DFORMAT format)
{
    switch (format) {
    case D3DFMT_D16:
    case D3DFMT_D16_LOCKABLE:
        return DEPTH_16;
    case D3DFMT_D24S8:
    case D3DFMT_D24X8:
        return DEPTH_24;
    case D3DFMT_D32F_LOCKABLE:
        return DEPTH_FLOAT;
    default:
        return DEPTH_NONE;
    }
}

static inline bool format_is_lockable_depth(D3DFORMAT format)
{
    return format == D3DFMT_D16_LOCKABLE || format == D3DFMT_D32F_LOCKABLE;
}

static inline bool format_has_stencil(D3DFORMAT format)
{
    return format == D3DFMT_D24S8;
}
