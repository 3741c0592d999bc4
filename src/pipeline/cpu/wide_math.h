/* wide_math.h: vectors, matrices, colours and powers, on wide.h's lanes. */
#pragma once
#include "base/color.h"
#include "base/matrix.h"
#include "cpu/wide.h"

/* NaN becomes `low`. */
INLINE Wide wide_clamp(Wide x, Wide low, Wide high)
{
    return wide_min(wide_max(x, low), high);
}

INLINE Wide wide_saturate(Wide x)
{
    return wide_clamp(x, wide_splat(0), wide_splat(1));
}

/* 2^x to six digits: the whole part goes into the exponent, and a series does the rest. */
INLINE Wide wide_exp2(Wide x)
{
    x = wide_clamp(x, wide_splat(-60), wide_splat(60));
    WideInt whole = wide_round(x);
    Wide f = x - wide_from_int(whole);
    Wide rest = 1 + f * (0.69314718f + f * (0.24022212f + f * (0.05550327f + f * (0.00967077f + f * 0.00134004f))));
    return rest * (Wide)((whole + 127) << 23);
}

/* For x > 0. With x = 2^e m and m near 1, log2 m = 2 atanh(s) / ln 2, where s = (m - 1) / (m + 1). */
INLINE Wide wide_log2(Wide x)
{
    WideInt e = (WideInt)((WideBits)x - 0x3F3504F3) >> 23; /* 0x3F3504F3 is the square root of a half */
    Wide m = (Wide)((WideBits)x - ((WideBits)e << 23));
    Wide s = (m - 1) / (m + 1), s2 = s * s;
    return wide_from_int(e) + s * (2.88539008f + s2 * (0.96179669f + s2 * (0.57707802f + s2 * 0.42f)));
}

/* By squaring:  x^(2n) = (x x)^n.  For x in 0..1. Products stop at 2^-60, since far smaller floats are slow. */
INLINE Wide wide_whole_power(Wide x, unsigned power)
{
    const Wide least = wide_splat(0x1p-60f);
    Wide product = wide_splat(1);
    for (x = wide_max(x, least); power > 1; power /= 2, x = wide_max(x * x, least))
        if (power % 2)
            product = wide_max(product * x, least);
    return wide_max(product * x, least);
}

/* For x above 0, and at most 1. */
INLINE Wide wide_pow(Wide x, float power)
{
    if (power >= 1 && power <= 256 && power == (float)(int)power)
        return wide_whole_power(x, (unsigned)(int)power);
    return wide_exp2(power * wide_log2(x));
}

INLINE Wide3 wide3_splat(Vec3 v)
{
    return (Wide3){wide_splat(v.x), wide_splat(v.y), wide_splat(v.z)};
}

INLINE Wide3 wide3_add(Wide3 a, Wide3 b)
{
    return (Wide3){a.x + b.x, a.y + b.y, a.z + b.z};
}

INLINE Wide3 wide3_sub(Wide3 a, Wide3 b)
{
    return (Wide3){a.x - b.x, a.y - b.y, a.z - b.z};
}

INLINE Wide3 wide3_mul(Wide3 a, Wide3 b)
{
    return (Wide3){a.x * b.x, a.y * b.y, a.z * b.z};
}

INLINE Wide3 wide3_scale(Wide3 v, Wide s)
{
    return (Wide3){v.x * s, v.y * s, v.z * s};
}

INLINE Wide wide3_dot(Wide3 a, Wide3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINE Wide wide3_length(Wide3 v)
{
    return wide_sqrt(wide3_dot(v, v));
}

/* Zero stays zero. */
INLINE Wide3 wide3_unit(Wide3 v)
{
    Wide length = wide3_length(v);
    return wide3_scale(v, wide_or_zero(length > 0, 1 / length));
}

INLINE Wide3 wide3_saturate(Wide3 v)
{
    return (Wide3){wide_saturate(v.x), wide_saturate(v.y), wide_saturate(v.z)};
}

INLINE Wide4 wide4_splat(Vec4 v)
{
    return (Wide4){wide_splat(v.x), wide_splat(v.y), wide_splat(v.z), wide_splat(v.w)};
}

INLINE Wide4 wide4_join(Wide3 v, Wide w)
{
    return (Wide4){v.x, v.y, v.z, w};
}

INLINE Wide3 wide4_xyz(Wide4 v)
{
    return (Wide3){v.x, v.y, v.z};
}

INLINE Wide4 wide4_add(Wide4 a, Wide4 b)
{
    return (Wide4){a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}

INLINE Wide4 wide4_scale(Wide4 v, Wide s)
{
    return (Wide4){v.x * s, v.y * s, v.z * s, v.w * s};
}

INLINE Wide wide4_dot(Wide4 v, Vec4 plane)
{
    return v.x * plane.x + v.y * plane.y + v.z * plane.z + v.w * plane.w;
}

/* v M, for row vectors: component c is v times column c. */
INLINE Wide4 wide4_transform(Wide4 v, const D3dMatrix *matrix)
{
    const float(*m)[4] = matrix->m;
    return (Wide4){wide4_dot(v, (Vec4){m[0][0], m[1][0], m[2][0], m[3][0]}),
                   wide4_dot(v, (Vec4){m[0][1], m[1][1], m[2][1], m[3][1]}),
                   wide4_dot(v, (Vec4){m[0][2], m[1][2], m[2][2], m[3][2]}),
                   wide4_dot(v, (Vec4){m[0][3], m[1][3], m[2][3], m[3][3]})};
}

/* The same with only the upper left 3 x 3, which leaves out the translation. */
INLINE Wide3 wide3_transform(Wide3 v, const D3dMatrix *matrix)
{
    const float(*m)[4] = matrix->m;
    return (Wide3){v.x * m[0][0] + v.y * m[1][0] + v.z * m[2][0], v.x * m[0][1] + v.y * m[1][1] + v.z * m[2][1],
                   v.x * m[0][2] + v.y * m[1][2] + v.z * m[2][2]};
}

/* Memory holds x y z w of one vertex together; a Wide holds the x of several. This turns either into the other. */
INLINE Wide4 wide4_transpose(Wide4 v)
{
    Wide low_xy = QUAD_SHUFFLE(v.x, v.y, 0, 4, 1, 5), high_xy = QUAD_SHUFFLE(v.x, v.y, 2, 6, 3, 7);
    Wide low_zw = QUAD_SHUFFLE(v.z, v.w, 0, 4, 1, 5), high_zw = QUAD_SHUFFLE(v.z, v.w, 2, 6, 3, 7);
    return (Wide4){QUAD_SHUFFLE(low_xy, low_zw, 0, 1, 4, 5), QUAD_SHUFFLE(low_xy, low_zw, 2, 3, 6, 7),
                   QUAD_SHUFFLE(high_xy, high_zw, 0, 1, 4, 5), QUAD_SHUFFLE(high_xy, high_zw, 2, 3, 6, 7)};
}

/* Where each lane's data lies. */
typedef struct Addresses {
    const void *lanes[LANES];
} Addresses;

/* Four floats, from `offset` bytes past each lane's address. */
INLINE Wide4 wide4_gather(const Addresses *from, size_t offset)
{
    Wide rows[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        rows[i] = quads_load((const char *)from->lanes[i] + offset, (const char *)from->lanes[LANES - 4 + i] + offset);
    return wide4_transpose((Wide4){rows[0], rows[1], rows[2], rows[3]});
}

/* The same, where the lanes of each quad have one address. */
INLINE Wide4 wide4_gather_by_quad(const Addresses *from)
{
    Wide v = quads_load(from->lanes[0], from->lanes[LANES - 1]);
    return (Wide4){QUAD_SHUFFLE(v, v, 0, 0, 0, 0), QUAD_SHUFFLE(v, v, 1, 1, 1, 1), QUAD_SHUFFLE(v, v, 2, 2, 2, 2),
                   QUAD_SHUFFLE(v, v, 3, 3, 3, 3)};
}

typedef enum QuadPixel {
    QUAD_FIRST,
    QUAD_RIGHT,
    QUAD_BELOW,
    QUAD_PIXEL_COUNT /* the fourth is never needed */
} QuadPixel;

/* One pixel's value, in every lane of its quad. */
INLINE Wide quad_pixel(Wide v, QuadPixel pixel)
{
    if (pixel == QUAD_FIRST)
        return QUAD_SHUFFLE(v, v, 0, 0, 0, 0);
    return pixel == QUAD_RIGHT ? QUAD_SHUFFLE(v, v, 1, 1, 1, 1) : QUAD_SHUFFLE(v, v, 2, 2, 2, 2);
}

/* Each lane's four floats, `stride` bytes apart. */
INLINE void wide4_scatter(void *first, size_t stride, Wide4 v)
{
    v = wide4_transpose(v);
    Wide rows[] = {v.x, v.y, v.z, v.w};
    UNROLLED
    for (size_t i = 0; i < 4; i++)
        quads_store((char *)first + i * stride, (char *)first + (LANES - 4 + i) * stride, rows[i]);
}

INLINE Wide3 rgb_splat(Color color)
{
    return wide3_splat((Vec3){color.r, color.g, color.b});
}

INLINE Wide4 color_splat(Color color)
{
    return wide4_join(rgb_splat(color), wide_splat(color.a));
}

INLINE Wide4 wide4_unpack(WideInt argb)
{
    return (Wide4){wide_from_int(argb & 0xFF0000) * (1.0f / 0xFF0000), wide_from_int(argb & 0xFF00) * (1.0f / 0xFF00),
                   wide_from_int(argb & 0xFF) * (1.0f / 0xFF),
                   wide_from_int((WideInt)((WideBits)argb >> 24)) * (1.0f / 0xFF)};
}

INLINE Vec3 lane_vec3(Wide3 v, int lane)
{
    return (Vec3){v.x[lane], v.y[lane], v.z[lane]};
}

INLINE Vec4 lane_vec4(Wide4 v, int lane)
{
    return (Vec4){v.x[lane], v.y[lane], v.z[lane], v.w[lane]};
}

INLINE Color lane_color(Wide4 v, int lane)
{
    return (Color){v.x[lane], v.y[lane], v.z[lane], v.w[lane]};
}
