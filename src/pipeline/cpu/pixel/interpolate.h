/* interpolate.h: a triangle's values at a pixel, by barycentric weights and with perspective correction. setup.h made
 * the planes. Read color.h next. */
#pragma once
#include "cpu/pixel/blocks.h"

INLINE Wide plane_at(Wide4 plane, Wide x, Wide y)
{
    return wide_multiply_add(plane.x, x, wide_multiply_add(plane.y, y, plane.z));
}

/* Depth, times the DepthScale. */
INLINE Wide depth_at(Wide4 plane, Wide x, Wide y)
{
    return plane_at(plane, x, y) + plane.w;
}

INLINE Wide scaled_depth(Fragments fragments)
{
    return depth_at(load_plane(fragments, SCALED_DEPTH), fragment_x(fragments), fragment_y(fragments));
}

/* The barycentric weights in space of corners 1 and 2; corner 0 has the rest. */
typedef struct Weights {
    Wide b1, b2;
    Wide w; /* clip space's */
} Weights;

/* Perspective correction. With b_i the weight of corner i on screen, each b_i / w_i is linear there, and so is their
 * sum, 1 / w. Their ratio is the corner's weight in space. */
INLINE Weights perspective_weights(Fragments fragments, Wide x, Wide y)
{
    Wide w = 1 / plane_at(load_plane(fragments, ONE_OVER_W), x, y);
    Wide b1 = plane_at(load_plane(fragments, B1_OVER_W1), x, y) * w;
    Wide b2 = plane_at(load_plane(fragments, B2_OVER_W2), x, y) * w;
    return (Weights){b1, b2, w};
}

/* b0 a0 + b1 a1 + b2 a2, which is a0 + b1 (a1 - a0) + b2 (a2 - a0) since the weights add up to 1. */
INLINE Wide weigh(Wide a0, Wide a1, Wide a2, const Weights *weights)
{
    return wide_multiply_add(weights->b2, a2 - a0, wide_multiply_add(weights->b1, a1 - a0, a0));
}

INLINE Wide4 interpolate(Fragments fragments, const Weights *weights, size_t slot)
{
    CornerValues corners = load_corners(fragments, slot);
    Wide4 a0 = corners.at[0], a1 = corners.at[1], a2 = corners.at[2];
    return (Wide4){weigh(a0.x, a1.x, a2.x, weights), weigh(a0.y, a1.y, a2.y, weights), weigh(a0.z, a1.z, a2.z, weights),
                   weigh(a0.w, a1.w, a2.w, weights)};
}

/* The same formula, in fixed point. */
INLINE WideColor weigh_colors(Fragments fragments, const Weights *weights, size_t slot, bool highlight)
{
    CornerValues corners = load_corners(fragments, slot);
    WideColor a0 = slot_color(corners.at[0], highlight);
    WideColor d1 = color_difference(slot_color(corners.at[1], highlight), a0);
    WideColor d2 = color_difference(slot_color(corners.at[2], highlight), a0);
    WideColor b1 = color_from_fraction(wide_min(weights->b1, wide_splat(1)));
    WideColor b2 = color_from_fraction(wide_min(weights->b2, wide_splat(1)));
    return color_not_negative(color_add(color_add(a0, color_mul(b1, d1)), color_mul(b2, d2)));
}

/* Gouraud shading: only the corners were lit, and each pixel mixes their colours. */
INLINE WideColor interpolate_color(Fragments fragments, const Weights *weights, size_t slot)
{
    return weigh_colors(fragments, weights, slot, false);
}

INLINE WideColor interpolate_highlight(Fragments fragments, const Weights *weights)
{
    return weigh_colors(fragments, weights, DIFFUSE_SLOT, true);
}
