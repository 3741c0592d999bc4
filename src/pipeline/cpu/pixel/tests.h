/* tests.h: the alpha test, the stencil test and the z-buffer, which decide whether a fragment reaches the target. */
#pragma once
#include "cpu/pipeline.h"
#include "cpu/tiles.h"
#include "cpu/wide_color.h"

/* The alpha test cuts holes: a fragment survives if its alpha compares as asked with the reference. */
INLINE Mask alpha_test(const Pipeline *pipeline, WideColor color)
{
    WideInt alpha = color_to_argb(color) >> 24 & 255;
    return compare(pipeline->alpha_test, alpha, int_splat(pipeline->draw->output->alpha_reference));
}

/* A copy of the state that the loop over a triangle's blocks needs, which the compiler can then keep in registers. */
typedef struct DepthState {
    DepthScale scale;
    RangeTest test;
    bool tests, writes, is_less_equal;
    bool clamps; /* a bias can take a depth out of range, and so can a line, whose end pixels may lie past its ends */
} DepthState;

INLINE DepthState depth_state(const Pipeline *pipeline, DepthScale scale)
{
    const Draw *draw = pipeline->draw;
    const Raster *raster = draw->raster;
    bool has_lines = topology_corner_count(draw->topology) == 2 || raster->fill == FILL_WIREFRAME;
    bool clamps = scale.is_float || raster->depth_bias != 0 || raster->slope_depth_bias != 0 || has_lines;
    return (DepthState){scale,
                        pipeline->depth_test,
                        pipeline->tests_depth,
                        draw->output->writes_depth,
                        draw->output->depth_comparison == COMPARE_LESS_EQUAL,
                        clamps};
}

/* A buffer of 16 or 24 bits rounds each depth. Two surfaces that round alike cannot be told apart: that is z-fighting.
 */
INLINE WideInt depth_as_stored(DepthState state, Wide scaled_depth)
{
    if (state.clamps)
        scaled_depth = wide_clamp(scaled_depth, wide_splat(0), wide_splat(state.scale.largest));
    return state.scale.is_float ? (WideInt)scaled_depth : wide_round(scaled_depth);
}

/* The z-buffer: a fragment survives if its depth compares as asked with the one stored, and then takes its place.
 * Returns the lanes of `alive` that do. Only the signs of the lanes count. */
INLINE Mask depth_test(DepthState state, int32_t *z_buffer, Wide scaled_depth, Mask alive)
{
    if (!state.tests)
        return alive;
    WideInt depth = depth_as_stored(state, scaled_depth), stored = int_load(z_buffer);
    alive &= state.is_less_equal ? signs_of_less_equal(depth, stored) : compare(state.test, depth, stored);
    if (state.writes)
        int_store(z_buffer, int_select_by_sign(~alive, stored, depth));
    return alive;
}

INLINE WideInt stencil_operation(StencilOperation operation, WideInt stored, uint8_t reference)
{
    switch (operation) {
    case STENCIL_ZERO:
        return int_splat(0);
    case STENCIL_REPLACE:
        return int_splat(reference);
    case STENCIL_INCREMENT_SATURATE:
        return int_min(stored + 1, int_splat(255));
    case STENCIL_DECREMENT_SATURATE:
        return int_max(stored - 1, int_splat(0));
    case STENCIL_INVERT:
        return ~stored;
    case STENCIL_INCREMENT:
        return stored + 1;
    case STENCIL_DECREMENT:
        return stored - 1;
    default:
        return stored;
    }
}

/* The lanes that are still alive after each test. */
typedef struct Survivors {
    Mask of_stencil, of_depth;
} Survivors;

/* The stencil test compares the reference with the pixel's stencil value, and the z-buffer follows. Which of the two
 * stopped the fragment, if either did, chooses the operation that updates that value. */
INLINE Survivors stencil_and_depth_tests(const Pipeline *pipeline, DepthState depth, const Tile *tile, int block,
                                         bool counterclockwise, Wide scaled_depth, Mask alive)
{
    const Stencil *stencil = &pipeline->draw->output->stencil;
    if (!stencil->enabled)
        return (Survivors){alive, depth_test(depth, &tile->depth[block], scaled_depth, alive) < 0};

    bool back = counterclockwise != pipeline->reverses_winding;
    const StencilFace *face = back ? &stencil->counterclockwise : &stencil->clockwise;
    WideInt stored = bytes_load(&tile->stencil[block]);
    Survivors survivors;
    survivors.of_stencil =
        alive & compare(pipeline->stencil_tests[back], int_splat(stencil->reference & stencil->read_mask),
                        stored & stencil->read_mask);
    survivors.of_depth = depth_test(depth, &tile->depth[block], scaled_depth, survivors.of_stencil) < 0;

    WideInt result = stencil_operation(face->on_fail, stored, stencil->reference);
    result =
        int_select(survivors.of_stencil, stencil_operation(face->on_depth_fail, stored, stencil->reference), result);
    result = int_select(survivors.of_depth, stencil_operation(face->on_pass, stored, stencil->reference), result);
    WideInt written = alive & stencil->write_mask;
    bytes_store(&tile->stencil[block], (result & written) | (stored & ~written));
    return survivors;
}
