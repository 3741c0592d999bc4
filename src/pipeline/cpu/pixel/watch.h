/* watch.h: tells a probe what happened to a block of fragments. */
#pragma once
#include "cpu/pixel/color.h"
#include "cpu/pixel/tests.h"

/* alive[f] has the lanes that had not yet met fate f. Those of the last were written. */
typedef struct Outcome {
    Mask alive[FRAGMENT_FATE_COUNT];
    WideColor color;
    WideInt stored, merged;
    PixelState before;    /* of the pixel whose history is wanted */
    WideInt stored_depth; /* likewise */
} Outcome;

INLINE Mask met_fate(const Outcome *outcome, int fate)
{
    return fate == FRAGMENT_WRITTEN ? outcome->alive[fate] : outcome->alive[fate] & ~outcome->alive[fate + 1];
}

INLINE uint64_t count_lanes(Mask mask)
{
    return (uint64_t)__builtin_popcount(mask_bits(mask));
}

static inline Wide watched_fog(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                               const Weights *weights)
{
    FogSource source = pipeline->draw->fog->source;
    if (source == FOG_OFF)
        return wide_splat(1);
    return color_to_floats(fragment_fog(canvas, pipeline, source, fragments, weights)).w;
}

static inline void count_fragments(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                                   const Samples *samples, const Outcome *outcome, DrawCounts *counts)
{
    for (int fate = 0; fate < FRAGMENT_FATE_COUNT; fate++)
        counts->fragments[fate] += count_lanes(met_fate(outcome, fate));

    const Weights *weights = &samples->weights[fragments.index];
    Mask written = outcome->alive[FRAGMENT_WRITTEN];
    WideColor clear_air = color_before_fog(pipeline, recipe_of(pipeline), fragments, samples);
    counts->black += count_lanes(written & ((color_to_argb(clear_air) & 0xFFFFFF) == 0));
    counts->wholly_fogged += count_lanes(written & (watched_fog(canvas, pipeline, fragments, weights) < 1.0f / 255));
    counts->unchanged += count_lanes(written & (((outcome->stored ^ outcome->merged) & 0xFFFFFF) == 0));
}

/* Other tiles add to the same draw's counts at the same time. */
static inline void add_counts(DrawCounts *total, const DrawCounts *counts)
{
    for (int fate = 0; fate < FRAGMENT_FATE_COUNT; fate++)
        __atomic_fetch_add(&total->fragments[fate], counts->fragments[fate], __ATOMIC_RELAXED);
    __atomic_fetch_add(&total->black, counts->black, __ATOMIC_RELAXED);
    __atomic_fetch_add(&total->wholly_fogged, counts->wholly_fogged, __ATOMIC_RELAXED);
    __atomic_fetch_add(&total->unchanged, counts->unchanged, __ATOMIC_RELAXED);
}

static inline void mark_pixels(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                               const Outcome *outcome)
{
    const Probe *probe = canvas->wave->probe;
    const Output *output = pipeline->draw->output;
    WideInt pixel = target_y(canvas, fragments) * canvas->wave->tiles->target.width + target_x(canvas, fragments);
    if (output->blends || !(output->write_mask & 0xFFFFFF))
        return;
    for (unsigned lanes = mask_bits(outcome->alive[FRAGMENT_WRITTEN]); lanes; lanes &= lanes - 1)
        probe->last_draw[pixel[__builtin_ctz(lanes)]] = (int32_t)pipeline->draw_number;
}

/* Only the watched pixel is drawn, so the block has that one lane. */
static inline void note_event(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                              const Samples *samples, const Outcome *outcome)
{
    const Probe *probe = canvas->wave->probe;
    const RecordFormat *format = &pipeline->format;
    const Weights *weights = &samples->weights[fragments.index];
    int lane = __builtin_ctz(mask_bits(outcome->alive[0]));
    WideInt depth = depth_as_stored(depth_state(pipeline, canvas->wave->tiles->depth_scale), scaled_depth(fragments));
    PixelEvent event = {
        .command = {COMMAND_DRAW, pipeline->draw_number},
        .before = outcome->before,
        .after = tiles_read_pixel(canvas->wave->tiles, probe->x, probe->y),
        .primitive = block_triangle(fragments)->corners[0][format->origin].origin.primitive,
        .weights = lane_vec3(wide4_xyz(interpolate(fragments, weights, format->origin)), lane),
        .depth = fragment_depth(canvas, pipeline, fragments)[lane],
        .depth_ties = depth[lane] == outcome->stored_depth[lane],
        .fog = watched_fog(canvas, pipeline, fragments, weights)[lane],
        .diffuse = lane_color(color_to_floats(fragment_diffuse(recipe_of(pipeline), fragments, samples)), lane),
        .specular = lane_color(color_to_floats(fragment_specular(recipe_of(pipeline), fragments, samples)), lane),
        .color = lane_color(color_to_floats(outcome->color), lane),
    };
    while (!met_fate(outcome, (int)event.fate)[lane])
        event.fate++;
    for (int i = 0; i < MOST_STAGES; i++) {
        if (!pipeline->textures[i])
            continue;
        event.coordinates[i] = lane_vec3(divide_by_q(interpolate(fragments, weights, format->coordinates[i])), lane);
        event.texels[i] = lane_color(color_to_floats(samples->texels[i][fragments.index]), lane);
    }
    if (format->view_position) {
        Surface surface = interpolate_surface(format, fragments, weights);
        event.view_position = lane_vec3(surface.view_position, lane);
        event.normal = lane_vec3(surface.N, lane);
        trace_light_terms(pipeline->draw, surface.view_position, surface.N, lane, event.lights);
    }
    arrput(*probe->history, event);
}

static inline void watch_block(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments,
                               const Samples *samples, const Outcome *outcome, DrawCounts *counts)
{
    const Probe *probe = canvas->wave->probe;
    if (probe->counts)
        count_fragments(canvas, pipeline, fragments, samples, outcome, counts);
    if (probe->last_draw)
        mark_pixels(canvas, pipeline, fragments, outcome);
    if (probe->history)
        note_event(canvas, pipeline, fragments, samples, outcome);
}
