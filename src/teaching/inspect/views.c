#include "inspect/views.h"

#define OPAQUE_BLACK ((Argb)0xFF000000u)

/* Makes a draw add 1 to the blue byte of every pixel that it covers. */
static void count_fragments(Draw *draw)
{
    static const TextureStage one_step = {
        .color = {STAGE_SELECT_1, {{.input = INPUT_CURRENT}, {.input = INPUT_FACTOR}, {.input = INPUT_CURRENT}}},
        .alpha = {STAGE_SELECT_1, {{.input = INPUT_CURRENT}, {.input = INPUT_FACTOR}, {.input = INPUT_CURRENT}}}};
    static const Texturing texturing = {.stage_count = 1, .factor = {.b = 1.0f / 255}, .stages = &one_step};
    static const Output sum = {.alpha_comparison = COMPARE_ALWAYS,
                               .depth_comparison = COMPARE_ALWAYS,
                               .blends = true,
                               .color_blend = {BLEND_ADD, BLEND_ONE, BLEND_ONE},
                               .alpha_blend = {BLEND_ADD, BLEND_ONE, BLEND_ONE},
                               .write_mask = 0xFFFFFFFFu};
    static const Lighting unlit = {.enabled = false};
    static const Fog clear_air = {.source = FOG_OFF, .curve = FOG_LINEAR};
    draw->texturing = &texturing;
    draw->output = &sum;
    draw->lighting = &unlit;
    draw->fog = &clear_air;
}

static void record_overdraw(const Frame *frame, const Pass *pass, Frame *counting)
{
    frame_add_clear(counting, &(Clear){.box = target_box(pass_target(frame, pass)),
                                       .clears_color = true,
                                       .color = OPAQUE_BLACK,
                                       .pass = pass});
    for (uint32_t i = 0; i < frame_draw_count(frame); i++) {
        Draw draw = frame->draws[i];
        count_fragments(&draw);
        if (passes_share_colors(draw.pass, pass))
            frame_add_draw(counting, &draw);
    }
}

static void record_wireframe(const Frame *frame, const Pass *pass, Frame *wires)
{
    for (size_t i = 0; i < arrlenu(frame->commands); i++) {
        const Command command = frame->commands[i];
        if (command.kind == COMMAND_CLEAR) {
            frame_add_clear(wires, &frame->clears[command.index]);
            continue;
        }
        Draw draw = frame->draws[command.index];
        const bool is_seen = passes_share_colors(draw.pass, pass) && !draw.is_copy;
        if (is_seen && draw.raster->fill == FILL_SOLID && topology_corner_count(draw.topology) == 3) {
            Raster raster = *draw.raster;
            raster.fill = FILL_WIREFRAME;
            draw.raster = FRAME_KEEP(wires, &raster);
        }
        frame_add_draw(wires, &draw);
    }
}

const Frame *view_frame(View view, const Frame *frame, const Pass *pass, Frame *scratch)
{
    if (view == VIEW_COLOR || view == VIEW_DEPTH)
        return frame;
    frame_reset_like(scratch, frame);
    if (view == VIEW_WIREFRAME)
        record_wireframe(frame, pass, scratch);
    else
        record_overdraw(frame, pass, scratch);
    return scratch;
}

DepthRange view_widen_depth_range(DepthRange range, const float *depths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (depths[i] > 0 && depths[i] < 1) {
            range.least = LESSER(range.least, depths[i]);
            range.greatest = GREATER(range.greatest, depths[i]);
        }
    }
    return range;
}

Argb view_depth_color(DepthRange range, float depth)
{
    enum { DARKEST = 48 }; /* so that the furthest surface still shows against the background */
    if (!(depth >= range.least && depth <= range.greatest))
        return OPAQUE_BLACK;
    float span = range.greatest - range.least;
    float nearness = span > 0 ? (range.greatest - depth) / span : 1;
    return OPAQUE_BLACK | (DARKEST + (Argb)(int)(nearness * (255 - DARKEST) + 0.5f)) * 0x010101u;
}

void view_paint_depth(const float *depths, DepthRange range, Image *picture)
{
    for (size_t i = 0, count = image_pixel_count(picture); i < count; i++)
        picture->pixels[i] = view_depth_color(range, depths[i]);
}

Argb view_overdraw_color(unsigned fragments)
{
    static const Argb ramp[OVERDRAW_COLOR_COUNT] = {OPAQUE_BLACK, 0xFF26358Cu, 0xFF7A3AA8u, 0xFFC8478Cu,
                                                    0xFFF2734Fu,  0xFFFCAE32u, 0xFFF6E84Au, 0xFFFFFFFFu};
    return ramp[LESSER(fragments, OVERDRAW_COLOR_COUNT - 1u)];
}

void view_paint_overdraw(const Image *counted, Image *picture)
{
    image_resize(picture, counted->width, counted->height);
    for (size_t i = 0, count = image_pixel_count(picture); i < count; i++)
        picture->pixels[i] = view_overdraw_color(counted->pixels[i] & 255);
}
