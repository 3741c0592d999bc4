/* wide_color.h: the colours of several pixels. Each channel is a fraction of FIXED_ONE in sixteen bits, so two Wides
 * hold all four. Every result stays within 0..1, as Direct3D's do. */
#pragma once
#include "cpu/record.h"
#include "cpu/wide_math.h"

/* The first named is the high half of each lane. */
typedef struct WideColor {
    WidePairs red_blue, alpha_green;
} WideColor;

INLINE WideColor color_grey(WidePairs x)
{
    return (WideColor){x, x};
}

INLINE WideColor color_constant(int16_t x)
{
    return color_grey(x + (WidePairs){0});
}

INLINE WideColor color_everywhere(FixedColor color)
{
    int32_t words[2];
    memcpy(words, &color, sizeof words);
    return (WideColor){(WidePairs)int_splat(words[0]), (WidePairs)int_splat(words[1])};
}

/* The alpha, in all four channels. */
INLINE WideColor color_alpha(WideColor c)
{
    return color_grey(pairs_high_twice(c.alpha_green));
}

INLINE WideColor color_with_alpha(WideColor c, WideColor alpha)
{
    return (WideColor){c.red_blue,
                       (WidePairs)(((WideBits)c.alpha_green & 0xFFFF) | ((WideBits)alpha.alpha_green & 0xFFFF0000))};
}

INLINE WideColor color_mul(WideColor a, WideColor b)
{
    return (WideColor){pairs_multiply(a.red_blue, b.red_blue), pairs_multiply(a.alpha_green, b.alpha_green)};
}

INLINE WideColor color_add(WideColor a, WideColor b)
{
    return (WideColor){pairs_add(a.red_blue, b.red_blue), pairs_add(a.alpha_green, b.alpha_green)};
}

/* The one result that may be negative. It can be multiplied and added, and then wants color_not_negative. */
INLINE WideColor color_difference(WideColor a, WideColor b)
{
    return (WideColor){a.red_blue - b.red_blue, a.alpha_green - b.alpha_green};
}

INLINE WideColor color_max(WideColor a, WideColor b)
{
    return (WideColor){pairs_max(a.red_blue, b.red_blue), pairs_max(a.alpha_green, b.alpha_green)};
}

INLINE WideColor color_not_negative(WideColor c)
{
    return color_max(c, color_constant(0));
}

INLINE WideColor color_sub(WideColor a, WideColor b)
{
    return color_not_negative(color_difference(a, b));
}

INLINE WideColor color_min(WideColor a, WideColor b)
{
    return color_difference(a, color_sub(a, b));
}

INLINE WideColor color_double(WideColor c)
{
    return color_add(c, c);
}

INLINE WideColor one_minus(WideColor c)
{
    return color_difference(color_constant(FIXED_ONE), c);
}

/* a + t (b - a) */
INLINE WideColor color_mix(WideColor a, WideColor b, WideColor t)
{
    return color_add(a, color_mul(color_difference(b, a), t));
}

/* Channels of 0..255, which texture filtering mixes as they are. */
INLINE WideColor split_bytes(WideInt argb)
{
    return (WideColor){(WidePairs)((WideHalves)argb & 255), (WidePairs)((WideHalves)argb >> 8)};
}

/* A byte twice over is that byte times 257, and 255 * 257 / 2 is FIXED_ONE. */
INLINE WideColor color_from_bytes(WideColor bytes)
{
    return (WideColor){(WidePairs)(low_byte_twice((WideHalves)bytes.red_blue) >> 1),
                       (WidePairs)(low_byte_twice((WideHalves)bytes.alpha_green) >> 1)};
}

INLINE WideColor color_from_argb(WideInt argb)
{
    return (WideColor){(WidePairs)(low_byte_twice((WideHalves)argb) >> 1),
                       (WidePairs)(high_byte_twice((WideHalves)argb) >> 1)};
}

INLINE WideInt color_to_argb(WideColor c)
{
    WideColor bytes = color_mul(c, color_constant(255));
    return (WideInt)((WideBits)bytes.red_blue | (WideBits)bytes.alpha_green << 8);
}

/* For a fraction that is at most 1, and at least -1. */
INLINE WideColor color_from_fraction(Wide x)
{
    return color_grey(pairs_low_twice(wide_round(x * (float)FIXED_ONE)));
}

/* For channels within 0..1. */
INLINE WideColor color_from_floats(Wide4 c)
{
    c = wide4_scale(c, wide_splat(FIXED_ONE));
    return (WideColor){(WidePairs)(wide_round(c.x) << 16 | wide_round(c.z)),
                       (WidePairs)(wide_round(c.w) << 16 | wide_round(c.y))};
}

INLINE Wide4 color_to_floats(WideColor c)
{
    WideInt red_blue = (WideInt)c.red_blue, alpha_green = (WideInt)c.alpha_green;
    Wide4 channels = {wide_from_int(red_blue >> 16), wide_from_int(alpha_green & 0xFFFF),
                      wide_from_int(red_blue & 0xFFFF), wide_from_int(alpha_green >> 16)};
    return wide4_scale(channels, wide_splat(1.0f / FIXED_ONE));
}
