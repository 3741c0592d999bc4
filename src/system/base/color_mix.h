/* color_mix.h: packed colours between others. Each byte is mixed by itself, so their order does not matter. */
#pragma once
#include "base/color.h"

/* a + u (b - a) + v (c - a): the colour at a point of a triangle, where b weighs u and c weighs v. */
static inline Argb argb_mix_three(Argb a, Argb b, Argb c, float u, float v)
{
    Argb mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float from = (float)(a >> shift & 255);
        const float byte = from + u * ((float)(b >> shift & 255) - from) + v * ((float)(c >> shift & 255) - from);
        mixed |= (Argb)(CLAMPED(byte, 0.0f, 255.0f) + 0.5f) << shift;
    }
    return mixed;
}

/* `from` at an amount of 0 or less, and `to` at 1 or more. */
static inline Argb argb_mix(Argb from, Argb to, float amount)
{
    return argb_mix_three(from, to, to, CLAMPED(amount, 0.0f, 1.0f), 0);
}
