#include "cpu/pipeline.h"

#include "cpu/tiles.h"

static bool stages_read(const Texturing *texturing, StageInput input)
{
    for (int i = 0; i < texturing->stage_count; i++)
        for (int k = 0; k < 3; k++)
            if (texturing->stages[i].color.arguments[k].input == input ||
                texturing->stages[i].alpha.arguments[k].input == input)
                return true;
    return false;
}

static RecordFormat record_format(const Draw *draw, bool for_history)
{
    RecordFormat format = {.has_highlight = draw->lighting->specular || draw->fog->source != FOG_OFF,
                           .has_specular = for_history || draw->lighting->per_pixel ||
                                           stages_read(draw->texturing, INPUT_SPECULAR)};
    format.slot_count = (format.has_specular ? SPECULAR_SLOT : DIFFUSE_SLOT) + 1;
    for (int i = 0; i < MOST_STAGES; i++)
        if (i < draw->texturing->stage_count && draw->texturing->stages[i].texels.block)
            format.coordinates[i] = format.slot_count++;
    if (draw->lighting->per_pixel) {
        format.view_position = format.slot_count++;
        format.normal = format.slot_count++;
    }
    if (for_history)
        format.origin = format.slot_count++;
    return format;
}

/* In the first stage the current colour is the diffuse one. */
static bool first_formula_is(const StageFormula *formula, const StageFormula *usual)
{
    for (int k = 0; k < 3; k++) {
        StageArgument argument = formula->arguments[k];
        StageInput input = argument.input == INPUT_DIFFUSE ? INPUT_CURRENT : argument.input;
        if (input != usual->arguments[k].input || argument.complement || argument.replicate_alpha)
            return false;
    }
    return formula->operation == usual->operation;
}

static CascadeKind cascade_kind(const Texturing *texturing)
{
    if (texturing->stage_count == 0)
        return CASCADE_EMPTY;
    const TextureStage *stage = texturing->stages;
    if (texturing->stage_count > 1 || stage->writes_temporary ||
        !first_formula_is(&stage->color, &TEXTURE_TIMES_CURRENT))
        return CASCADE_OTHER;
    if (first_formula_is(&stage->alpha, &TEXTURE_TIMES_CURRENT))
        return CASCADE_MODULATE;
    return first_formula_is(&stage->alpha, &TEXTURE_ALONE) ? CASCADE_MODULATE_COLOR : CASCADE_OTHER;
}

static ShadingOrder shading_order(const Draw *draw, const Probe *probe)
{
    const Output *output = draw->output;
    if (probe || output->alpha_comparison != COMPARE_ALWAYS)
        return SHADE_BEFORE_TESTS;
    bool opaque = !output->blends && output->write_mask == 0xFFFFFFFF && !output->stencil.enabled;
    return opaque && !draw->is_counted ? SHADE_VISIBLE : SHADE_AFTER_TESTS;
}

static bool is_over(BlendEquation equation)
{
    return memcmp(&equation, &SOURCE_OVER_TARGET, sizeof equation) == 0;
}

/* Tiles reach past the target, so its own right and bottom edges cut nothing, unless what lies beyond them would be
 * counted or kept. */
static bool cuts_blocks(const Draw *draw, PixelBox bounds, Target target)
{
    DepthSurface depths = draw->pass ? draw->pass->depths : (DepthSurface){0};
    int right = bounds.right >= GREATER(target.width, depths.width) && !draw->is_counted ? 0 : bounds.right;
    int bottom = bounds.bottom >= GREATER(target.height, depths.height) && !draw->is_counted ? 0 : bounds.bottom;
    return (bounds.left | right) % WIDEST_BLOCK != 0 || (bounds.top | bottom) % BLOCK_HEIGHT != 0;
}

/* A probe sees scissored fragments too. */
static PixelBox pixel_bounds(const Raster *raster, Target target, const Probe *probe)
{
    return probe ? box_intersect(viewport_box(raster->viewport), watched_box(probe, target))
                 : raster_bounds(raster, target);
}

static void set_geometry(Pipeline *pipeline, const Frame *frame, const Probe *probe)
{
    const Draw *draw = pipeline->draw;
    const Target target = pass_target(frame, draw->pass);
    const Raster *raster = draw->raster;
    Viewport jittered = raster->viewport;
    if (!pass_is_off_screen(draw->pass)) {
        jittered.center_x += frame->jitter_x;
        jittered.center_y += frame->jitter_y;
    }
    pipeline->screen = screen_map(jittered);
    pipeline->volume = clip_guard_band(raster, target);
    pipeline->bounds = pixel_bounds(raster, target, probe);
    pipeline->cuts_blocks = probe || cuts_blocks(draw, pipeline->bounds, target);
    pipeline->reverses_winding = probe && probe->source && source_reverses_winding(probe->source, draw);
    pipeline->cull = cull_mode_seen(raster->cull, pipeline->reverses_winding);
    pipeline->needs_assembly = topology_corner_count(draw->topology) < 3 || raster->fill != FILL_SOLID ||
                               raster->flat || raster->depth_bias != 0 || raster->slope_depth_bias != 0 ||
                               pipeline->format.origin || texturing_wraps(draw->texturing);
}

static void set_textures(Pipeline *pipeline, TextureCache *cache)
{
    const Texturing *texturing = pipeline->draw->texturing;
    pipeline->cascade = cascade_kind(texturing);
    pipeline->texture_factor = fixed_color(texturing->factor);
    for (int i = 0; i < texturing->stage_count; i++) {
        const TextureStage *stage = &texturing->stages[i];
        pipeline->stage_constants[i] = fixed_color(stage->constant);
        if (!stage->texels.block)
            continue;
        pipeline->textures[i] = texture_cache_find(cache, &stage->texels, &stage->sampler);
    }
}

Pipeline pipeline_make(const Frame *frame, uint32_t draw_number, const Probe *probe, TextureCache *textures)
{
    const Draw *draw = &frame->draws[draw_number];
    const Output *output = draw->output;
    Pipeline pipeline = {
        .draw = draw,
        .draw_number = draw_number,
        .format = record_format(draw, probe && probe->history),
        .order = shading_order(draw, probe),

        .tests_depth = output->writes_depth || output->depth_comparison != COMPARE_ALWAYS,
        .blends_over = output->blends && is_over(output->color_blend) && is_over(output->alpha_blend),
        .fog_color = fixed_color(draw->fog->color),
        .blend_constant = fixed_color(output->blend_constant),
        .alpha_test = range_test(output->alpha_comparison),
        .depth_test = range_test(output->depth_comparison),
    };
    if (output->stencil.enabled) {
        pipeline.stencil_tests[0] = range_test(output->stencil.clockwise.comparison);
        pipeline.stencil_tests[1] = range_test(output->stencil.counterclockwise.comparison);
    }
    set_geometry(&pipeline, frame, probe);
    set_textures(&pipeline, textures);
    return pipeline;
}

static bool pixels_are_lit_alike(const Draw *a, const Draw *b)
{
    if (a->lighting->per_pixel || b->lighting->per_pixel)
        return a->lighting == b->lighting && a->material == b->material && a->camera == b->camera;
    return a->lighting->specular == b->lighting->specular;
}

bool pipeline_serves(const Pipeline *pipeline, const Draw *draw)
{
    const Draw *first = pipeline->draw;
    return !first->is_counted && !draw->is_counted && first->texturing == draw->texturing &&
           first->output == draw->output && first->raster == draw->raster && first->fog == draw->fog &&
           pixels_are_lit_alike(first, draw) &&
           topology_corner_count(first->topology) == topology_corner_count(draw->topology);
}
