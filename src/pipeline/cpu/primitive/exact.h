/* exact.h: sums of products whose sign is always right, without the 64 bits that they would need. This is tuning, for
 * facing.h and pixel/setup.h. Floats are right about large sums and wrapping integers about small ones. */
#pragma once
#include "cpu/record.h"
#include "cpu/wide_math.h"

/* a b + c d, of which only the low 32 bits are right. */
INLINE WideInt wrapping_products(WideInt a, WideInt b, WideInt c, WideInt d)
{
    return (WideInt)((WideBits)a * (WideBits)b + (WideBits)c * (WideBits)d);
}

/* a b + c d, of which only the high 20 or so are. */
INLINE Wide estimated_products(WideInt a, WideInt b, WideInt c, WideInt d)
{
    return wide_from_int(a) * wide_from_int(b) + wide_from_int(c) * wide_from_int(d);
}

INLINE Mask fits_in_30_bits(Wide estimate)
{
    return wide_abs(estimate) < 0x1p30f;
}

/* a b + c d */
INLINE Wide exact_products(WideInt a, WideInt b, WideInt c, WideInt d)
{
    Wide estimate = estimated_products(a, b, c, d);
    return wide_select(fits_in_30_bits(estimate), wide_from_int(wrapping_products(a, b, c, d)), estimate);
}

/* A true lane has all its bits set, which is -1. */
INLINE WideInt minus_one_unless(Mask mask)
{
    return ~mask;
}

typedef struct WholePixels {
    WideInt rounded_down;
    Wide unrounded; /* and without the addend */
} WholePixels;

/* (a dx + b dy + addend) / 256, for dx and dy in subpixels. Rounding down keeps the sign. Whole pixels and fractions
 * are multiplied apart. An edge too far away for that has the whole tile on one side, and any large number will do. */
INLINE WholePixels products_in_pixels(WideInt a, WideInt dx, WideInt b, WideInt dy, WideInt addend)
{
    WideInt whole = wrapping_products(a, dx >> SUBPIXEL_BITS, b, dy >> SUBPIXEL_BITS);
    WideInt fraction = wrapping_products(a, dx & (SUBPIXELS - 1), b, dy & (SUBPIXELS - 1));
    WideInt sum = (WideInt)((WideBits)whole + (WideBits)((fraction + addend) >> SUBPIXEL_BITS));

    Wide estimate = estimated_products(a, dx, b, dy) * (1.0f / SUBPIXELS);
    Mask near = fits_in_30_bits(estimate);
    WideInt large = int_select(estimate > 0, int_splat(1 << 30), int_splat(-(1 << 30)));
    return (WholePixels){
        int_select(near, sum, large),
        wide_select(near, wide_from_int(whole) + wide_from_int(fraction) * (1.0f / SUBPIXELS), estimate)};
}
