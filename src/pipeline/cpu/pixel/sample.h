/* sample.h: reads a texture: the cube's face, the mip level, the address mode and the filter.
 * (0, 0) is the top left corner of the first texel, so texel i has its centre at (i + 1/2) / size. */
#pragma once
#include "cpu/pixel/interpolate.h"

/* A copy of the state that the loops need, in which the usual values can be made constants. */
typedef struct Sampling {
    Sampler sampler;
    bool is_cube, projected, mirrors;
    size_t slot; /* of the coordinates */
    float width, height;
    int last_level;
    bool needs_level;
    int32_t level_bias; /* in fixed point */
    const BorderedTexture *texture;
} Sampling;

INLINE bool is_mirrored(AddressMode mode)
{
    return mode == ADDRESS_MIRROR || mode == ADDRESS_MIRROR_ONCE;
}

INLINE int last_level_of(const TextureStage *stage)
{
    return stage->sampler.mip == FILTER_NONE ? stage->sampler.first_level : stage->texels.level_count - 1;
}

/* There is a choice of levels, or of filters. */
INLINE bool stage_needs_level(const TextureStage *stage)
{
    return last_level_of(stage) != stage->sampler.first_level || stage->sampler.minify != stage->sampler.magnify;
}

INLINE Sampling sampling_of(const TextureStage *stage, const BorderedTexture *texture, size_t slot)
{
    const Texels *texels = &stage->texels;
    Sampler sampler = stage->sampler;
    return (Sampling){.sampler = sampler,
                      .is_cube = texels->face_count > 1,
                      .projected = stage->coordinates.projected,
                      .mirrors = is_mirrored(sampler.address_u) || is_mirrored(sampler.address_v),
                      .slot = slot,
                      .width = (float)texels->width,
                      .height = (float)texels->height,
                      .last_level = last_level_of(stage),
                      .needs_level = stage_needs_level(stage),
                      .level_bias = (int32_t)(CLAMPED(sampler.level_bias, -100.0f, 100.0f) * TEXEL),
                      .texture = texture};
}

/* Where a block reads. */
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

INLINE Wide squared_step_in_texels(const Sampling *sampling, FacePoint from, FacePoint to)
{
    Wide du = (to.u - from.u) * sampling->width, dv = (to.v - from.v) * sampling->height;
    return du * du + dv * dv;
}

/* Mipmapping reads the level whose texels are about as large as a pixel. Each level halves the last, so that is log2 of
 * the longer step, in texels, from the quad's first pixel to its neighbours. */
INLINE WideInt texels_per_pixel_log2(const Sampling *sampling, FacePoint first, FacePoint right, FacePoint below)
{
    return rough_log2_of_root(
        wide_max(squared_step_in_texels(sampling, first, right), squared_step_in_texels(sampling, first, below)));
}

/* Wrapping drops the whole part. Clamping needs nothing here: the texture's border does it. */
INLINE Wide address(const Sampling *sampling, AddressMode mode, Wide u)
{
    if (sampling->mirrors && is_mirrored(mode))
        return wide_abs(mode == ADDRESS_MIRROR ? u - 2 * wide_floor(0.5f * u + 0.5f) : u);
    return u - wide_or_zero(int_splat(-(mode == ADDRESS_WRAP)), wide_floor(u));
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

/* (s, t, r) */
INLINE Wide3 sampled_coordinates(const Sampling *sampling, Fragments fragments, const Weights *weights)
{
    Wide4 coordinates = interpolate(fragments, weights, sampling->slot);
    Wide3 str = sampling->projected ? divide_by_q(coordinates) : wide4_xyz(coordinates);
    if (sampling->is_cube) /* no direction means +z */
        str.z = wide_select((str.x == 0) & (str.y == 0) & (str.z == 0), wide_splat(1), str.z);
    return str;
}

/* The weights that each lane's triangle has at the pixels of the lane's quad, whether or not it covers them. */
typedef struct QuadWeights {
    Weights at[QUAD_PIXEL_COUNT];
} QuadWeights;

INLINE QuadWeights quad_weights(Fragments fragments)
{
    QuadWeights quad;
    UNROLLED
    for (QuadPixel pixel = QUAD_FIRST; pixel < QUAD_PIXEL_COUNT; pixel++)
        quad.at[pixel] = perspective_weights(fragments, quad_pixel(fragment_x(fragments), pixel),
                                             quad_pixel(fragment_y(fragments), pixel));
    return quad;
}

/* Where the block shows one triangle, that pixel's lane has the coordinates already, and `quad` is not read. */
INLINE Wide3 coordinates_in_quad(const Sampling *sampling, Fragments fragments, const QuadWeights *quad, Wide3 str,
                                 QuadPixel pixel)
{
    if (fragments.mixed)
        return sampled_coordinates(sampling, fragments, &quad->at[pixel]);
    return (Wide3){quad_pixel(str.x, pixel), quad_pixel(str.y, pixel), quad_pixel(str.z, pixel)};
}

INLINE FacePoint point_on_face(const Sampling *sampling, Wide3 str, Wide3 choice)
{
    return sampling->is_cube ? cube_face(str, choice) : (FacePoint){.u = str.x, .v = str.y};
}

/* Steps are measured on one face of a cube, even where a quad straddles two. */
INLINE WideInt measure_level(const Sampling *sampling, Fragments fragments, const QuadWeights *quad, Wide3 str)
{
    Wide3 first = coordinates_in_quad(sampling, fragments, quad, str, QUAD_FIRST);
    Wide3 right = coordinates_in_quad(sampling, fragments, quad, str, QUAD_RIGHT);
    Wide3 below = coordinates_in_quad(sampling, fragments, quad, str, QUAD_BELOW);
    return texels_per_pixel_log2(sampling, point_on_face(sampling, first, first), point_on_face(sampling, right, first),
                                 point_on_face(sampling, below, first));
}

/* The texture is magnified where the level is 0 or below, unless the sampler may not read level 0. */
INLINE void choose_level(const Sampling *sampling, WideInt measured, Lookup *lookup)
{
    const Sampler *sampler = &sampling->sampler;
    WideInt level = measured + sampling->level_bias;
    if (sampler->minify != sampler->magnify)
        lookup->linear = int_select((level > 0) | -(sampler->first_level > 0), is_linear(sampler->minify),
                                    is_linear(sampler->magnify));
    level += sampler->mip == FILTER_POINT ? TEXEL / 2 : 0;
    lookup->level =
        int_min(int_max(level, int_splat(sampler->first_level * TEXEL)), int_splat(sampling->last_level * TEXEL));
}

INLINE void look_up(const Sampling *sampling, Fragments fragments, const Weights *weights, const QuadWeights *quad,
                    Lookup *restrict lookup)
{
    Wide3 str = sampled_coordinates(sampling, fragments, weights);
    if (sampling->needs_level)
        choose_level(sampling, measure_level(sampling, fragments, quad, str), lookup);
    if (sampling->is_cube) {
        FacePoint point = cube_face(str, str);
        lookup->u = point.u;
        lookup->v = point.v;
        lookup->face = point.face;
    } else {
        lookup->u = address(sampling, sampling->sampler.address_u, str.x);
        lookup->v = address(sampling, sampling->sampler.address_v, str.y);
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

/* The numbers of a MipLevel, for each lane. `smaller` asks for the level after the lookup's own. Unless the block is
 * `mixed`, the pixels of a quad share a level. */
INLINE Wide4 load_level(const Sampling *sampling, const Lookup *lookup, bool mixed, bool smaller)
{
    Addresses levels;
    FOR_EACH_LANE(lane) {
        int level = sampling->needs_level ? lookup->level[lane] >> TEXEL_FRACTION_BITS : sampling->last_level;
        levels.lanes[lane] = &sampling->texture->levels[smaller ? LESSER(level + 1, sampling->last_level) : level];
    }
    return mixed && sampling->needs_level ? wide4_gather(&levels, 0) : wide4_gather_by_quad(&levels);
}

INLINE void find_footprint(const Sampling *sampling, const Lookup *lookup, Wide4 level, Footprint *footprint)
{
    const Sampler *sampler = &sampling->sampler;
    Mask linear = sampler->minify == sampler->magnify ? is_linear(sampler->minify) : lookup->linear;
    WideInt x = texel_position(lookup->u, level.x, linear), y = texel_position(lookup->v, level.y, linear);
    WideInt pitch = (WideInt)level.z, origin = (WideInt)level.w;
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

INLINE void sample_level(const Sampling *sampling, const Lookup *lookups, size_t count, bool mixed, bool smaller,
                         WideColor *colors)
{
    Footprint footprints[QUEUE_LENGTH];
    for (size_t i = 0; i < count; i++)
        find_footprint(sampling, &lookups[i], load_level(sampling, &lookups[i], mixed, smaller), &footprints[i]);

    const Argb *texels = sampling->texture->texels;
    if (sampling->sampler.minify == FILTER_LINEAR || sampling->sampler.magnify == FILTER_LINEAR)
        for (size_t i = 0; i < count; i++)
            colors[i] = filter_bilinear(texels, &footprints[i]);
    else
        for (size_t i = 0; i < count; i++)
            colors[i] = filter_point(texels, &footprints[i]);
}

/* Trilinear filtering reads two neighbouring levels, and mixes them by the fraction of the level. */
INLINE void sample_texture(const Sampling *sampling, const Lookup *lookups, size_t count, bool mixed, WideColor *colors)
{
    sample_level(sampling, lookups, count, mixed, false, colors);
    WideInt any_fraction = {0};
    for (size_t i = 0; i < count && sampling->needs_level && sampling->sampler.mip == FILTER_LINEAR; i++)
        any_fraction |= lookups[i].level & (TEXEL - 1);
    if (!mask_bits(any_fraction != 0))
        return;

    WideColor smaller[QUEUE_LENGTH];
    sample_level(sampling, lookups, count, mixed, true, smaller);
    for (size_t i = 0; i < count; i++)
        colors[i] = color_mix(colors[i], smaller[i], color_grey(fraction_of(lookups[i].level)));
}
