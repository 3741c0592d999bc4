/* shade.h: empties a queue of blocks into the tile: colour, any tests that had to wait for it, and the merge. */
#pragma once
#include "cpu/pixel/blend.h"
#include "cpu/pixel/tests.h"
#include "cpu/pixel/watch.h"

INLINE Mask within(PixelBox box, WideInt x, WideInt y)
{
    return (x >= box.left) & (x < box.right) & (y >= box.top) & (y < box.bottom);
}

/* For an occlusion query. Other tiles add to the same draw's count at the same time. */
static void count_passed(const Canvas *canvas, const Pipeline *pipeline, const Mask *masks, size_t count)
{
    uint64_t passed = 0;
    for (size_t i = 0; i < count; i++)
        passed += count_lanes(masks[i]);
    __atomic_fetch_add(&canvas->wave->passed[pipeline->draw_number], passed, __ATOMIC_RELAXED);
}

/* For blocks that have passed their tests. */
INLINE void write_blocks(const Canvas *canvas, const Pipeline *pipeline, Recipe recipe, MergeKind merge,
                         Fragments fragments, const Samples *samples)
{
    const Queue *queue = fragments.queue;
    Argb *target = canvas->tile->color;
    for (size_t i = 0, count = queue->count; i < count; i++) {
        fragments.index = i;
        WideColor color = fragment_color(canvas, pipeline, recipe, fragments, samples);
        Argb *block = target + queue->blocks[i];
        WideInt stored = int_load(block);
        WideInt merged = merge_color(merge, pipeline, canvas->wave->tiles->target.has_alpha, color, stored);
        int_store(block, int_select_by_sign(queue->masks[i], merged, stored));
    }
}

INLINE Recipe recipe_lit_at_vertices(const Pipeline *pipeline)
{
    Recipe recipe = recipe_of(pipeline);
    recipe.lit_per_pixel = false;
    return recipe;
}

/* The same loop again and again, with the commonest cascades as constants. */
INLINE void write_blocks_by_cascade(const Canvas *canvas, const Pipeline *pipeline, MergeKind merge,
                                    Fragments fragments, const Samples *samples)
{
    Recipe recipe = recipe_lit_at_vertices(pipeline);
    if (recipe.cascade == CASCADE_EMPTY)
        write_blocks(canvas, pipeline, recipe_with(recipe, CASCADE_EMPTY), merge, fragments, samples);
    else if (recipe.cascade == CASCADE_MODULATE)
        write_blocks(canvas, pipeline, recipe_with(recipe, CASCADE_MODULATE), merge, fragments, samples);
    else
        write_blocks(canvas, pipeline, recipe, merge, fragments, samples);
}

/* Every step in Direct3D's own order. A fragment that fails the alpha test touches neither stencil nor depth. */
INLINE void test_and_write_block(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                                 const Samples *samples, Outcome *outcome)
{
    const Tiles *tiles = canvas->wave->tiles;
    int block = (int)fragments.queue->blocks[fragments.index];
    Mask *alive = outcome->alive;
    outcome->color = fragment_color(canvas, pipeline, recipe_of(pipeline), fragments, samples);

    alive[FRAGMENT_SCISSORED] = fragments.queue->masks[fragments.index] < 0;
    alive[FRAGMENT_FAILED_ALPHA] =
        alive[FRAGMENT_SCISSORED] &
        within(pipeline->draw->raster->scissor, target_x(canvas, fragments), target_y(canvas, fragments));
    alive[FRAGMENT_FAILED_STENCIL] = alive[FRAGMENT_FAILED_ALPHA] & alpha_test(pipeline, outcome->color);
    Survivors survivors = stencil_and_depth_tests(pipeline, depth_state(pipeline, tiles->depth_scale), canvas->tile,
                                                  block, block_triangle(fragments)->counterclockwise,
                                                  scaled_depth(fragments), alive[FRAGMENT_FAILED_STENCIL]);
    alive[FRAGMENT_FAILED_DEPTH] = survivors.of_stencil;
    alive[FRAGMENT_WRITTEN] = survivors.of_depth;

    outcome->stored = int_load(&canvas->tile->color[block]);
    outcome->merged = merge_color(MERGE_ANY, pipeline, tiles->target.has_alpha, outcome->color, outcome->stored);
    int_store(&canvas->tile->color[block], int_select(alive[FRAGMENT_WRITTEN], outcome->merged, outcome->stored));
}

static void test_and_write_blocks(const Canvas *canvas, const Pipeline *pipeline, const Queue *queue,
                                  const Samples *samples)
{
    const Probe *probe = canvas->wave->probe;
    DrawCounts counts = {0};
    for (size_t i = 0; i < queue->count; i++) {
        Fragments fragments = {canvas->triangles, queue, i, .mixed = false};
        Outcome outcome;
        if (probe && probe->history) {
            outcome.before = tiles_read_pixel(canvas->wave->tiles, probe->x, probe->y);
            outcome.stored_depth = int_load(&canvas->tile->depth[queue->blocks[i]]);
        }
        test_and_write_block(canvas, pipeline, fragments, samples, &outcome);
        if (pipeline->draw->is_counted)
            count_passed(canvas, pipeline, &outcome.alive[FRAGMENT_WRITTEN], 1);
        if (probe)
            watch_block(canvas, pipeline, fragments, samples, &outcome, &counts);
    }
    if (probe && probe->counts)
        add_counts(&probe->counts[pipeline->draw_number], &counts);
}

/* Per-pixel lighting has loops of its own, so that the others need not ask about it. */
INLINE void light_and_write_blocks(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                                   Samples *samples)
{
    light_pixels(pipeline, fragments, samples->weights, samples->lit);
    if (pipeline->order == SHADE_BEFORE_TESTS)
        test_and_write_blocks(canvas, pipeline, fragments.queue, samples);
    else
        write_blocks(canvas, pipeline, recipe_of(pipeline), MERGE_ANY, fragments, samples);
}

__attribute__((noinline)) static void light_queue(const Canvas *canvas, const Pipeline *pipeline, const Queue *queue,
                                                  bool mixed, Samples *samples)
{
    if (mixed)
        light_and_write_blocks(canvas, pipeline, (Fragments){canvas->triangles, queue, .mixed = true}, samples);
    else
        light_and_write_blocks(canvas, pipeline, (Fragments){canvas->triangles, queue, .mixed = false}, samples);
}

/* The first loops over a queue. A tile takes about sixteen queues, which between them fetch the next. */
INLINE void take_samples(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments, Samples *samples)
{
    fetch_ahead(canvas->ahead);
    fetch_ahead(canvas->ahead);
    find_weights(pipeline, fragments, samples);
    fetch_ahead(canvas->ahead);
    sample_stages(pipeline, fragments, samples);
    fetch_ahead(canvas->ahead);
}

static void shade_queue(const Canvas *canvas, const Pipeline *pipeline, Queue *queue)
{
    const Output *output = pipeline->draw->output;
    if (pipeline->draw->is_counted && pipeline->order == SHADE_AFTER_TESTS) {
        count_passed(canvas, pipeline, queue->masks, queue->count);
        if (!output->write_mask) { /* a box that only asks whether an object would show */
            queue->count = 0;
            return;
        }
    }
    Fragments fragments = {canvas->triangles, queue, .mixed = false};
    Samples samples;
    take_samples(canvas, pipeline, fragments, &samples);
    if (pipeline->format.view_position)
        light_queue(canvas, pipeline, queue, false, &samples);
    else if (pipeline->order == SHADE_BEFORE_TESTS)
        test_and_write_blocks(canvas, pipeline, queue, &samples);
    else if (output->write_mask == 0xFFFFFFFF && !output->blends)
        write_blocks_by_cascade(canvas, pipeline, MERGE_REPLACE, fragments, &samples);
    else if (output->write_mask == 0xFFFFFFFF && pipeline->blends_over)
        write_blocks_by_cascade(canvas, pipeline, MERGE_OVER, fragments, &samples);
    else
        write_blocks(canvas, pipeline, recipe_lit_at_vertices(pipeline), MERGE_ANY, fragments, &samples);
    queue->count = 0;
}

/* Only opaque draws have mixed blocks. */
static void shade_mixed_queue(const Canvas *canvas, const Pipeline *pipeline, Queue *queue)
{
    Fragments fragments = {canvas->triangles, queue, .mixed = true};
    Samples samples;
    take_samples(canvas, pipeline, fragments, &samples);
    if (pipeline->format.view_position)
        light_queue(canvas, pipeline, queue, true, &samples);
    else
        write_blocks_by_cascade(canvas, pipeline, MERGE_REPLACE, fragments, &samples);
    queue->count = 0;
}
