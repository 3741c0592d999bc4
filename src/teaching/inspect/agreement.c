#include "inspect/agreement.h"

#include "cpu/cpu.h"
#include "frame/copy.h"
#include "inspect/render_targets.h"
#include "inspect/views.h"

/* OpenGL promises four bits below the pixel, and lets the mip level be approximate. */
typedef struct Liberty {
    float x, y;     /* in sixteenths of a pixel */
    float mip_bias; /* in levels */
    bool whole_level;
} Liberty;

/* A trilinear lookup is linear in the level, except at a whole one. So within half a level either way, its extremes are
 * at the two ends and at the nearest whole level. */
static const Liberty liberties[] = {
    {1, 1, 0.5f, false}, {-1, -1, 0.5f, false}, {1, -1, -0.5f, false}, {-1, 1, -0.5f, false}, {.whole_level = true}};

typedef struct Drawing {
    Image color;
    float *depths;
} Drawing;

struct Referee {
    Agreement agreement;
    size_t heard, wanted; /* opinions: one for each liberty, and perhaps one that finds the z-fights */
    Frame frame, altered, counting;
    const Pass *pass; /* of `frame` */
    Drawing gl, opinion;
    Drawing nearest; /* for each channel of each pixel, the value nearest GL's in the range of the CPU's pictures */
    CpuRenderer *cpu;
};

void agreement_append_allowances(const Agreement *agreement, const char *before, const char *after, Text *text)
{
    if (agreement->difference.agree && agreement->driver_pixels > 0)
        text_printf(text, "%sNot counted: %zu that are off by no more than a driver may be.%s", before,
                    agreement->driver_pixels, after);
    if (agreement->fight_pixels > 0)
        text_printf(text, "%sNot counted: %zu in a z-fight that the lesson sets up.%s", before, agreement->fight_pixels,
                    after);
}

Referee *referee_create(void)
{
    return memory_allocate(1, sizeof(Referee));
}

void referee_destroy(Referee *referee)
{
    if (!referee)
        return;
    Drawing *drawings[] = {&referee->gl, &referee->opinion, &referee->nearest};
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        image_destroy(&drawings[i]->color);
        arrfree(drawings[i]->depths);
    }
    frame_free(&referee->frame);
    frame_free(&referee->altered);
    frame_free(&referee->counting);
    cpu_destroy(referee->cpu);
    free(referee);
}

static size_t resize(Drawing *drawing, Target target)
{
    image_resize(&drawing->color, target.width, target.height);
    arrsetlen(drawing->depths, image_pixel_count(&drawing->color));
    return image_pixel_count(&drawing->color);
}

static void keep(Drawing *drawing, Shot shot, Target target)
{
    const size_t count = resize(drawing, target);
    memcpy(drawing->color.pixels, shot.color->pixels, count * sizeof(Argb));
    memcpy(drawing->depths, shot.depth, count * sizeof(float));
}

/* While a Frame holds a buffer, a program must copy that to write to it. */
static void let_go(Referee *referee)
{
    frame_reset(&referee->frame);
    frame_reset(&referee->altered);
    frame_reset(&referee->counting);
}

void referee_begin(Referee *referee, const Frame *frame, const Pass *pass, Shot gl, Shot cpu, bool z_fights)
{
    const Target target = pass_target(frame, pass);
    const Difference plain = compare_stored(gl, cpu, target.depth_format);
    referee->agreement = (Agreement){.difference = plain, .plain = plain};
    referee->heard = referee->wanted = 0;
    let_go(referee);
    if (plain.agree)
        return;
    referee->wanted = COUNT_OF(liberties) + (z_fights && !pass_is_off_screen(pass));
    frame_copy(&referee->frame, frame);
    referee->pass = render_target_at(&referee->frame, render_target_number(frame, pass));
    keep(&referee->gl, gl, target);
    keep(&referee->nearest, cpu, target);
    resize(&referee->opinion, target);
    if (!referee->cpu)
        referee->cpu = cpu_create(0);
}

bool referee_is_hearing(const Referee *referee)
{
    return referee->heard < referee->wanted;
}

Agreement referee_agreement(const Referee *referee)
{
    return referee->agreement;
}

static const Raster *shifted(Frame *altered, Raster raster, Liberty liberty)
{
    raster.viewport.center_x += liberty.x / 16;
    raster.viewport.center_y += liberty.y / 16;
    return FRAME_KEEP(altered, &raster);
}

static const Texturing *biased(Frame *altered, Texturing texturing, Liberty liberty)
{
    TextureStage *stages = ARENA_ARRAY(&altered->arena, TextureStage, (size_t)texturing.stage_count);
    for (int i = 0; i < texturing.stage_count; i++) {
        stages[i] = texturing.stages[i];
        stages[i].sampler.level_bias += liberty.mip_bias;
        if (liberty.whole_level && stages[i].sampler.mip == FILTER_LINEAR)
            stages[i].sampler.mip = FILTER_POINT;
    }
    texturing.stages = stages;
    return FRAME_KEEP(altered, &texturing);
}

/* The frame, on a new target. */
static void record_with(Frame *altered, const Frame *frame, Liberty liberty)
{
    frame_reset_like(altered, frame);
    frame_add_clear(altered, &(Clear){.box = target_box(frame->target),
                                      .clears_color = true,
                                      .depth = 1,
                                      .clears_depth = frame->target.depth_format != DEPTH_NONE,
                                      .clears_stencil = frame->target.has_stencil});
    for (const Command *command = frame->commands; command < frame->commands + arrlen(frame->commands); command++) {
        if (command->kind == COMMAND_CLEAR) {
            frame_add_clear(altered, &frame->clears[command->index]);
            continue;
        }
        const Draw *given = &frame->draws[command->index], *last = command->index ? &arrlast(altered->draws) : NULL;
        Draw draw = *given;
        draw.raster = last && given[-1].raster == draw.raster ? last->raster : shifted(altered, *draw.raster, liberty);
        draw.texturing =
            last && given[-1].texturing == draw.texturing ? last->texturing : biased(altered, *draw.texturing, liberty);
        frame_add_draw(altered, &draw);
    }
}

static void draw_opinion(Referee *referee)
{
    cpu_start(referee->cpu, &referee->altered);
    cpu_run(referee->cpu, &referee->altered, (CommandRange){0, render_target_end(&referee->altered, referee->pass)},
            NULL);
    cpu_read_color(referee->cpu, referee->pass, &referee->opinion.color);
}

/* GL's value, clamped between the nearest so far and a new opinion, is the nearest in the wider range. */
static void widen_colors(uint8_t *restrict nearest, const uint8_t *gl, const uint8_t *opinion, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t low = LESSER(nearest[i], opinion[i]), high = GREATER(nearest[i], opinion[i]);
        const uint8_t capped = LESSER(gl[i], high);
        nearest[i] = GREATER(low, capped);
    }
}

static void widen_depths(float *restrict nearest, const float *gl, const float *opinion, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const float low = LESSER(nearest[i], opinion[i]), high = GREATER(nearest[i], opinion[i]);
        const float capped = LESSER(gl[i], high);
        nearest[i] = GREATER(low, capped);
    }
}

static void allow_liberty(Referee *referee, Liberty liberty)
{
    const size_t count = image_pixel_count(&referee->gl.color);
    record_with(&referee->altered, &referee->frame, liberty);
    draw_opinion(referee);
    cpu_read_depth(referee->cpu, referee->pass, referee->opinion.depths);
    widen_colors((uint8_t *)referee->nearest.color.pixels, (const uint8_t *)referee->gl.color.pixels,
                 (const uint8_t *)referee->opinion.color.pixels, count * sizeof(Argb));
    widen_depths(referee->nearest.depths, referee->gl.depths, referee->opinion.depths, count);
}

/* Draws the frame, and then counts in each pixel the fragments that are within rounding of the depth that won. */
static void record_fights(Referee *referee)
{
    Frame *altered = &referee->altered;
    const Frame *frame = &referee->frame, *counting = view_frame(VIEW_OVERDRAW, frame, NULL, &referee->counting);
    const float rounding = compare_depth_rounding(frame->target.depth_format);
    record_with(altered, frame, (Liberty){0});
    frame_add_clear(altered, &counting->clears[0]);
    for (uint32_t i = 0, counted = 0; i < frame_draw_count(frame); i++) {
        if (pass_is_off_screen(frame->draws[i].pass))
            continue;
        Draw draw = counting->draws[counted++];
        Output output = *draw.output;
        Raster raster = *draw.raster;
        output.depth_comparison = frame->draws[i].output->depth_comparison;
        const bool reversed =
            output.depth_comparison == COMPARE_GREATER || output.depth_comparison == COMPARE_GREATER_EQUAL;
        raster.depth_bias += reversed ? rounding : -rounding;
        draw.output = FRAME_KEEP(altered, &output);
        draw.raster = FRAME_KEEP(altered, &raster);
        if (output.depth_comparison != COMPARE_ALWAYS)
            frame_add_draw(altered, &draw);
    }
}

/* Where two or more surfaces fight, any colour will do. The depth must still be right. */
static void allow_fights(Referee *referee)
{
    record_fights(referee);
    draw_opinion(referee);
    for (size_t i = 0; i < image_pixel_count(&referee->gl.color); i++)
        if ((referee->opinion.color.pixels[i] & 255) >= 2)
            referee->nearest.color.pixels[i] = referee->gl.color.pixels[i];
}

/* Returns how many pixels no longer count. */
static size_t count_again(Referee *referee)
{
    Difference *difference = &referee->agreement.difference;
    const size_t before = difference->differing_pixels;
    *difference = compare_stored((Shot){&referee->gl.color, referee->gl.depths},
                                 (Shot){&referee->nearest.color, referee->nearest.depths},
                                 pass_target(&referee->frame, referee->pass).depth_format);
    return before - LESSER(before, difference->differing_pixels);
}

void referee_step(Referee *referee)
{
    if (!referee_is_hearing(referee))
        return;
    if (referee->heard < COUNT_OF(liberties)) {
        allow_liberty(referee, liberties[referee->heard]);
    } else {
        allow_fights(referee);
        referee->agreement.fight_pixels = count_again(referee);
    }
    if (++referee->heard == COUNT_OF(liberties)) {
        referee->agreement.driver_pixels = count_again(referee);
        if (referee->agreement.difference.agree)
            referee->wanted = referee->heard;
    }
    if (!referee_is_hearing(referee))
        let_go(referee);
}

Agreement referee_judge(Referee *referee, const Frame *frame, Shot gl, Shot cpu, bool z_fights)
{
    referee_begin(referee, frame, NULL, gl, cpu, z_fights);
    while (referee_is_hearing(referee))
        referee_step(referee);
    return referee->agreement;
}
