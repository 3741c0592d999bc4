/* palette.h: the lessons' colours. Whatever they tell apart also has a letter, a label or a place of its own. */
#pragma once
#include <d3dx9.h>

#define BACKDROP 0xFF151D2Cu
#define SLATE    0xFF39496Bu
#define SILVER   0xFFB4C0D6u
#define WHITE    0xFFFFFFFFu
#define GOLD     0xFFFFB648u
#define TEAL     0xFF3FD0C9u
#define VIOLET   0xFFB48CFFu
#define PINK     0xFFFF7AC8u
#define RED      0xFFFF6B5Eu /* x */
#define GREEN    0xFF74E08Cu /* y */
#define BLUE     0xFF5CA8FFu /* z */

static inline D3DCOLOR axis_color(int axis)
{
    return (D3DCOLOR[]){RED, GREEN, BLUE}[axis];
}

static inline D3DCOLOR color_with_alpha(D3DCOLOR color, float alpha)
{
    return (color & 0x00FFFFFFu) | (D3DCOLOR)(255 * alpha) << 24;
}

/* From a at t = 0 to b at t = 1. */
static inline D3DCOLOR color_mix(D3DCOLOR a, D3DCOLOR b, float t)
{
    D3DCOLOR mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float from = (float)(a >> shift & 255), to = (float)(b >> shift & 255);
        mixed |= (D3DCOLOR)(from + t * (to - from) + 0.5f) << shift;
    }
    return mixed;
}

static inline D3DCOLORVALUE color_value(D3DCOLOR color)
{
    return (D3DCOLORVALUE){(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                           (float)(color & 255) / 255, (float)(color >> 24) / 255};
}
