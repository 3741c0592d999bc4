/* color.h: a fragment's colour, in Direct3D's order: interpolate or light, sample, texture stages, add specular, fog.
 */
#pragma once
#include "cpu/fog.h"
#include "cpu/pixel/ahead.h"
#include "cpu/pixel/light.h"
#include "cpu/pixel/sample.h"
#include "cpu/pixel/stages.h"

/* The tile that is being drawn. */
typedef struct Canvas {
    const Wave *wave;
    Tile *tile;
    PixelBox box;
    const Triangle *triangles;
    Ahead *ahead;
} Canvas;

INLINE WideInt target_x(const Canvas *canvas, Fragments fragments)
{
    return canvas->box.left + wide_round(fragment_x(fragments));
}

INLINE WideInt target_y(const Canvas *canvas, Fragments fragments)
{
    return canvas->box.top + wide_round(fragment_y(fragments));
}

/* What the first loops over a queue leave for the last. */
typedef struct Samples {
    Weights weights[QUEUE_LENGTH];
    QuadWeights quads[QUEUE_LENGTH]; /* of a mixed queue whose textures need a level */
    WideColor texels[MOST_STAGES][QUEUE_LENGTH];
    LitPixels lit[QUEUE_LENGTH]; /* under per-pixel lighting */
} Samples;

INLINE bool any_stage_needs_level(const Pipeline *pipeline)
{
    const Texturing *texturing = pipeline->draw->texturing;
    bool needs = false;
    for (int i = 0; i < texturing->stage_count; i++)
        needs |= pipeline->textures[i] && stage_needs_level(&texturing->stages[i]);
    return needs;
}

INLINE void find_weights(const Pipeline *pipeline, Fragments fragments, Samples *restrict samples)
{
    bool needs_quads = fragments.mixed && any_stage_needs_level(pipeline);
    for (size_t count = fragments.queue->count; fragments.index < count; fragments.index++) {
        Weights weights = perspective_weights(fragments, fragment_x(fragments), fragment_y(fragments));
        if (needs_quads)
            samples->quads[fragments.index] = quad_weights(fragments);
        samples->weights[fragments.index] = weights;
    }
}

INLINE void sample_stage(Sampling sampling, Fragments fragments, const Samples *samples, WideColor *texels)
{
    Lookup lookups[QUEUE_LENGTH];
    size_t count = fragments.queue->count;
    for (; fragments.index < count; fragments.index++)
        look_up(&sampling, fragments, &samples->weights[fragments.index], &samples->quads[fragments.index],
                &lookups[fragments.index]);
    sample_texture(&sampling, lookups, count, fragments.mixed, texels);
}

INLINE bool is_usual(const Sampling *sampling)
{
    return !sampling->is_cube && !sampling->projected && !sampling->mirrors &&
           sampling->sampler.minify == FILTER_LINEAR && sampling->sampler.magnify == FILTER_LINEAR;
}

/* Changes nothing, but tells the compiler what is_usual found. */
INLINE Sampling as_usual(Sampling sampling, bool needs_level)
{
    sampling.is_cube = sampling.projected = sampling.mirrors = false;
    sampling.needs_level = needs_level;
    sampling.sampler.minify = sampling.sampler.magnify = FILTER_LINEAR;
    return sampling;
}

INLINE void sample_stages(const Pipeline *pipeline, Fragments fragments, Samples *samples)
{
    const Texturing *texturing = pipeline->draw->texturing;
    for (int i = 0; i < texturing->stage_count; i++) {
        if (!pipeline->textures[i])
            continue;
        Sampling sampling = sampling_of(&texturing->stages[i], pipeline->textures[i], pipeline->format.coordinates[i]);
        if (!is_usual(&sampling))
            sample_stage(sampling, fragments, samples, samples->texels[i]);
        else if (sampling.needs_level)
            sample_stage(as_usual(sampling, true), fragments, samples, samples->texels[i]);
        else
            sample_stage(as_usual(sampling, false), fragments, samples, samples->texels[i]);
    }
}

/* The steps that a pipeline's colour takes, copied out so that the compiler can take the branches out of the loop. */
typedef struct Recipe {
    CascadeKind cascade;
    bool adds_specular;
    FogSource fog;
    bool lit_per_pixel;
    WideColor fog_color;
} Recipe;

INLINE Recipe recipe_of(const Pipeline *pipeline)
{
    return (Recipe){pipeline->cascade, pipeline->draw->lighting->specular, pipeline->draw->fog->source,
                    pipeline->format.view_position != 0, color_everywhere(pipeline->fog_color)};
}

INLINE Recipe recipe_with(Recipe recipe, CascadeKind cascade)
{
    recipe.cascade = cascade;
    return recipe;
}

INLINE WideColor fragment_diffuse(Recipe recipe, Fragments fragments, const Samples *samples)
{
    if (recipe.lit_per_pixel)
        return samples->lit[fragments.index].diffuse;
    if (!recipe.adds_specular && recipe.fog == FOG_OFF && corners_have_one_color(fragments, DIFFUSE_SLOT))
        return slot_color(load_corners(fragments, DIFFUSE_SLOT).at[0], false); /* nothing needs the weights */
    return interpolate_color(fragments, &samples->weights[fragments.index], DIFFUSE_SLOT);
}

/* With its own alpha. The format has the slot. */
INLINE WideColor fragment_specular(Recipe recipe, Fragments fragments, const Samples *samples)
{
    return recipe.lit_per_pixel ? samples->lit[fragments.index].specular
                                : interpolate_color(fragments, &samples->weights[fragments.index], SPECULAR_SLOT);
}

INLINE WideColor textured_color(const Pipeline *pipeline, Recipe recipe, Fragments fragments, const Samples *samples)
{
    CascadeKind cascade = recipe.cascade;
    WideColor diffuse = fragment_diffuse(recipe, fragments, samples);
    if (cascade == CASCADE_EMPTY)
        return diffuse;
    if (cascade != CASCADE_OTHER)
        return run_usual_cascade(cascade, samples->texels[0][fragments.index], diffuse);

    StageInputs inputs;
    inputs.colors[INPUT_DIFFUSE] = diffuse;
    if (pipeline->format.has_specular)
        inputs.colors[INPUT_SPECULAR] = fragment_specular(recipe, fragments, samples);
    run_any_cascade(pipeline, &samples->texels[0][fragments.index], QUEUE_LENGTH, &inputs);
    return inputs.colors[INPUT_CURRENT];
}

/* The highlight is added after the texture, so that a dark texture does not dim it. */
INLINE WideColor color_before_fog(const Pipeline *pipeline, Recipe recipe, Fragments fragments, const Samples *samples)
{
    WideColor color = textured_color(pipeline, recipe, fragments, samples);
    if (!recipe.adds_specular)
        return color;
    WideColor highlight = recipe.lit_per_pixel ? samples->lit[fragments.index].specular
                                               : interpolate_highlight(fragments, &samples->weights[fragments.index]);
    return color_with_alpha(color_add(color, highlight), color);
}

INLINE Wide fragment_depth(const Canvas *canvas, const Pipeline *pipeline, Fragments fragments)
{
    Wide depth = scaled_depth(fragments) / canvas->wave->tiles->depth_scale.largest;
    return pipeline->draw->raster->clips_depth ? wide_saturate(depth) : depth;
}

/* The factor, in all four channels. The fog is on. */
INLINE WideColor fragment_fog(const Canvas *canvas, const Pipeline *pipeline, FogSource source, Fragments fragments,
                              const Weights *weights)
{
    if (source != FOG_PIXEL_W && source != FOG_PIXEL_Z)
        return color_alpha(interpolate_highlight(fragments, weights));
    Wide distance = source == FOG_PIXEL_W ? weights->w : fragment_depth(canvas, pipeline, fragments);
    return color_from_fraction(fog_factor(pipeline->draw->fog, distance));
}

INLINE WideColor fragment_color(const Canvas *canvas, const Pipeline *pipeline, Recipe recipe, Fragments fragments,
                                const Samples *samples)
{
    WideColor color = color_before_fog(pipeline, recipe, fragments, samples);
    if (recipe.fog == FOG_OFF)
        return color;
    WideColor factor = fragment_fog(canvas, pipeline, recipe.fog, fragments, &samples->weights[fragments.index]);
    return color_with_alpha(color_mix(recipe.fog_color, color, factor), color);
}
