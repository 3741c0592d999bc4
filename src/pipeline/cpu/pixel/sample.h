/* sample.h: reads a texture: the cube's face, the mip level, the address mode and the filter.
 * (0, 0) is the top left corner of the first texel, so texel i has its centre at (i + 1/2) / size. */
#pragma once
#include "cpu/pixel/interpolate.h"

/* A copy of the state that the loops need, in which the usual values can be made constants. */
typedef struct Sampling {
    Sampler sampler;
    bool is_cube, projected;
    Wide size; /* width, width, height, height */
    int last_level;
    int32_t level_bias; /* in fixed point */
    const BorderedTexture *texture;
} Sampling;

INLINE Sampling sampling_of(const TextureStage *stage, const BorderedTexture *texture)
{
    const Texels *texels = &stage->texels;
    WideInt size = EACH_QUAD(texels->width, texels->width, texels->height, texels->height, 0);
    return (Sampling){stage->sampler,
                      texels->face_count > 1,
                      stage->coordinates.projected,
                      wide_from_int(size),
                      stage->sampler.mip == FILTER_NONE ? stage->sampler.first_level : texels->level_count - 1,
                      (int32_t)(CLAMPED(stage->sampler.level_bias, -100.0f, 100.0f) * TEXEL),
                      texture};
}

/* Where a block reads. The last two are the same within each quad. */
typedef struct Lookup {
    Wide u, v;
    WideInt face;  /* of a cube */
    WideInt level; /* in fixed point, with TEXEL_FRACTION_BITS */
    Mask linear;
} Lookup;

typedef struct FacePoint {
    Wide u, v;
    WideInt face;
} FacePoint;

/* The face that `choice` points at, and where `d` meets that face's plane. */
INLINE FacePoint cube_face(Wide3 d, Wide3 choice)
{
    Wide3 size = {wide_abs(choice.x), wide_abs(choice.y), wide_abs(choice.z)};
    Mask on_z = (size.z >= size.x) & (size.z >= size.y), on_y = ~on_z & (size.y >= size.x);
    Mask negative = wide_select(on_z, choice.z, wide_select(on_y, choice.y, choice.x)) < 0;
    Wide major = wide_select(on_z, d.z, wide_select(on_y, d.y, d.x)), length = wide_abs(major);

    Wide s = wide_select(on_y, d.x / length, wide_select(on_z, d.x, -d.z) / major);
    Wide t = wide_select(on_y, d.z / major, -d.y / length);
    return (FacePoint){.u = 0.5f * s + 0.5f, .v = 0.5f * t + 0.5f, .face = (on_z & 4) | (on_y & 2) | (negative & 1)};
}

/* log2 of the square root, in fixed point. A float's bits are its log2: exact at powers of two, and within 0.09
 * between. */
INLINE WideInt rough_log2_of_root(Wide x)
{
    return (WideInt)((WideBits)x >> (24 - TEXEL_FRACTION_BITS)) - 127 * TEXEL / 2;
}

/* Mipmapping reads the level whose texels are about as large as a pixel. Each level halves the last, so that is log2 of
 * the longer step, in texels, from a pixel to its neighbours in the quad. */
INLINE WideInt texels_per_pixel_log2(const Sampling *sampling, Wide u, Wide v)
{
    Wide steps = QUAD_SHUFFLE(u, v, 1, 2, 5, 6) - QUAD_SHUFFLE(u, v, 0, 0, 4, 4); /* du/dx, du/dy, dv/dx, dv/dy */
    steps *= sampling->size;
    steps *= steps;
    steps += QUAD_SHUFFLE(steps, steps, 2, 3, 0, 1);
    Wide longest_squared = wide_max(steps, QUAD_SHUFFLE(steps, steps, 1, 0, 3, 2));
    return rough_log2_of_root(longest_squared);
}

/* Clamping needs nothing here: the texture's border does it. */
INLINE Wide address(AddressMode mode, Wide u)
{
    if (mode == ADDRESS_WRAP)
        return u - wide_floor(u);
    if (mode == ADDRESS_MIRROR)
        return wide_abs(u - 2 * wide_floor(0.5f * u + 0.5f));
    return mode == ADDRESS_MIRROR_ONCE ? wide_abs(u) : u;
}

INLINE Wide3 quad_first(Wide3 v)
{
    return (Wide3){QUAD_SHUFFLE(v.x, v.x, 0, 0, 0, 0), QUAD_SHUFFLE(v.y, v.y, 0, 0, 0, 0),
                   QUAD_SHUFFLE(v.z, v.z, 0, 0, 0, 0)};
}

/* A q of 0, as absent coordinates have, stands for 1. */
INLINE Wide3 divide_by_q(Wide4 coordinates)
{
    return wide3_scale(wide4_xyz(coordinates), wide_select(coordinates.w == 0, wide_splat(1), 1 / coordinates.w));
}

INLINE Mask is_linear(Filter filter)
{
    return int_splat(-(filter == FILTER_LINEAR));
}

/* The texture is magnified where the level is 0 or below, unless the sampler may not read level 0. */
INLINE void choose_level(const Sampling *sampling, Wide u, Wide v, Lookup *lookup)
{
    const Sampler *sampler = &sampling->sampler;
    WideInt level = texels_per_pixel_log2(sampling, u, v) + sampling->level_bias;
    if (sampler->minify != sampler->magnify)
        lookup->linear = int_select((level > 0) | -(sampler->first_level > 0), is_linear(sampler->minify),
                                    is_linear(sampler->magnify));
    level += sampler->mip == FILTER_POINT ? TEXEL / 2 : 0;
    lookup->level =
        int_min(int_max(level, int_splat(sampler->first_level * TEXEL)), int_splat(sampling->last_level * TEXEL));
}

INLINE void look_up(const Sampling *sampling, Wide4 coordinates, Lookup *lookup)
{
    const Sampler *sampler = &sampling->sampler;
    Wide3 str = sampling->projected ? divide_by_q(coordinates) : wide4_xyz(coordinates);
    if (!sampling->is_cube) {
        lookup->u = address(sampler->address_u, str.x);
        lookup->v = address(sampler->address_v, str.y);
        if (sampler_needs_level(sampler))
            choose_level(sampling, str.x, str.y, lookup);
        return;
    }
    str.z = wide_select((str.x == 0) & (str.y == 0) & (str.z == 0), wide_splat(1), str.z); /* no direction means +z */
    FacePoint point = cube_face(str, str);
    lookup->u = point.u;
    lookup->v = point.v;
    lookup->face = point.face;
    if (sampler_needs_level(sampler)) { /* steps are measured on one face, even where a quad straddles two */
        point = cube_face(str, quad_first(str));
        choose_level(sampling, point.u, point.v, lookup);
    }
}

/* The four texels about a point: the upper left one's index and the one's below it, and how far right and down it is.
 */
typedef struct Footprint {
    uint32_t upper[LANES], lower[LANES];
    WidePairs right, down;
} Footprint;

INLINE WidePairs fraction_of(WideInt fixed)
{
    return pairs_low_twice(fixed & (TEXEL - 1));
}

/* In texels, in fixed point. Point filtering drops the fraction, after a nudge so that rounding cannot decide a tie. */
INLINE WideInt texel_position(Wide u, Wide size, Mask linear)
{
    Wide shift = (Wide)((linear & (Mask)wide_splat(-0.5f * TEXEL)) | (~linear & (Mask)wide_splat(4)));
    return wide_round(wide_clamp(wide_multiply_add(u, size, shift), wide_splat(-TEXEL), size)) & (linear | -TEXEL);
}

/* `smaller` asks for the level after the lookup's own. */
INLINE const MipLevel *quad_level(const Sampling *sampling, const Lookup *lookup, int lane, bool smaller)
{
    const Sampler *sampler = &sampling->sampler;
    int level = sampler_needs_level(sampler) ? lookup->level[lane] >> TEXEL_FRACTION_BITS : sampler->first_level;
    return &sampling->texture->levels[smaller ? LESSER(level + 1, sampling->last_level) : level];
}

INLINE void find_footprint(const Sampling *sampling, const Lookup *lookup, bool smaller, Footprint *footprint)
{
    const Sampler *sampler = &sampling->sampler;
    Mask linear = sampler->minify == sampler->magnify ? is_linear(sampler->minify) : lookup->linear;
    Wide mip = quads_load(quad_level(sampling, lookup, 0, smaller), quad_level(sampling, lookup, LANES - 1, smaller));
    WideInt x = texel_position(lookup->u, QUAD_SHUFFLE(mip, mip, 0, 0, 0, 0), linear);
    WideInt y = texel_position(lookup->v, QUAD_SHUFFLE(mip, mip, 1, 1, 1, 1), linear);
    WideInt pitch = (WideInt)QUAD_SHUFFLE(mip, mip, 2, 2, 2, 2), origin = (WideInt)QUAD_SHUFFLE(mip, mip, 3, 3, 3, 3);
    if (sampling->is_cube)
        origin += lookup->face * sampling->texture->face_size;

    WideInt index = origin + (y >> TEXEL_FRACTION_BITS) * pitch + (x >> TEXEL_FRACTION_BITS);
    int_store(footprint->upper, index);
    int_store(footprint->lower, index + pitch);
    footprint->right = fraction_of(x);
    footprint->down = fraction_of(y);
}

INLINE WideColor filter_row(const Argb *texels, const uint32_t index[LANES], WidePairs fraction)
{
    WideInt left, right;
    pairs_gather(texels, index, &left, &right);
    return color_mix(split_bytes(left), split_bytes(right), color_grey(fraction));
}

/* Bilinear filtering: mix along each of the two rows, and then between the rows. */
INLINE WideColor filter_bilinear(const Argb *texels, const Footprint *footprint)
{
    return color_from_bytes(color_mix(filter_row(texels, footprint->upper, footprint->right),
                                      filter_row(texels, footprint->lower, footprint->right),
                                      color_grey(footprint->down)));
}

INLINE WideColor filter_point(const Argb *texels, const Footprint *footprint)
{
    WideInt texel, neighbour;
    pairs_gather(texels, footprint->upper, &texel, &neighbour);
    return color_from_argb(texel);
}

INLINE void sample_level(const Sampling *sampling, const Lookup *lookups, size_t count, bool smaller, WideColor *colors)
{
    Footprint footprints[QUEUE_LENGTH];
    for (size_t i = 0; i < count; i++)
        find_footprint(sampling, &lookups[i], smaller, &footprints[i]);

    const Argb *texels = sampling->texture->texels;
    if (sampling->sampler.minify == FILTER_LINEAR || sampling->sampler.magnify == FILTER_LINEAR)
        for (size_t i = 0; i < count; i++)
            colors[i] = filter_bilinear(texels, &footprints[i]);
    else
        for (size_t i = 0; i < count; i++)
            colors[i] = filter_point(texels, &footprints[i]);
}

/* Trilinear filtering reads two neighbouring levels, and mixes them by the fraction of the level. */
INLINE void sample_texture(const Sampling *sampling, const Lookup *lookups, size_t count, WideColor *colors)
{
    sample_level(sampling, lookups, count, false, colors);
    WideInt any_fraction = {0};
    for (size_t i = 0; i < count && sampling->sampler.mip == FILTER_LINEAR; i++)
        any_fraction |= lookups[i].level & (TEXEL - 1);
    if (!mask_bits(any_fraction != 0))
        return;

    WideColor smaller[QUEUE_LENGTH];
    sample_level(sampling, lookups, count, true, smaller);
    for (size_t i = 0; i < count; i++)
        colors[i] = color_mix(colors[i], smaller[i], color_grey(fraction_of(lookups[i].level)));
}
