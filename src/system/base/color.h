/* color.h: a colour as four floats, and as Direct3D packs it. */
#pragma once
#include <stdint.h>

#include "base/number.h"

typedef uint32_t Argb; /* 0xAARRGGBB, so the bytes in memory run blue, green, red, alpha */

typedef struct Color {
    float r, g, b, a;
} Color;

static inline Color color_unpack(Argb argb)
{
    return (Color){(float)(argb >> 16 & 255) / 255, (float)(argb >> 8 & 255) / 255, (float)(argb & 255) / 255,
                   (float)(argb >> 24) / 255};
}

static inline Argb color_channel_byte(float channel)
{
    return (Argb)(CLAMPED(channel, 0.0f, 1.0f) * 255 + 0.5f);
}

static inline Argb color_pack(Color color)
{
    return color_channel_byte(color.a) << 24 | color_channel_byte(color.r) << 16 | color_channel_byte(color.g) << 8 |
           color_channel_byte(color.b);
}

/* Between Direct3D's order of bytes and the red, green, blue, alpha of files and OpenGL, in either direction. */
static inline uint32_t color_swap_red_and_blue(uint32_t color)
{
    return (color & 0xFF00FF00u) | (color >> 16 & 255) | (color & 255) << 16;
}
