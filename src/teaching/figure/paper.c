#include "figure/paper.h"

#include "frame/copy.h"
#include "lessons/props/palette.h"

static float brightest(Color color)
{
    return fmaxf(color.r, fmaxf(color.g, color.b));
}

static float saturate(float x)
{
    return CLAMPED(x, 0.0f, 1.0f);
}

/* Any colour is taken for a mix of the backdrop and some bright ink. This is the ink's share. */
static float ink_share(Color color)
{
    const float least = brightest(color_unpack(BACKDROP)), full = 0.9f;
    return (brightest(color) - least) / (full - least);
}

static bool is_like_backdrop(Argb color)
{
    const float share = ink_share(color_unpack(color));
    return share >= 0 && share < 0.25f;
}

/* The same share of ink on white. Ink that is nearly white would vanish, so that turns nearly black. */
static Argb on_paper(Argb argb)
{
    const Color color = color_unpack(argb), backdrop = color_unpack(BACKDROP);
    if (ink_share(color) < 0)
        return argb;
    const float blank = 1 - saturate(ink_share(color));
    const Color ink = {color.r - blank * backdrop.r, color.g - blank * backdrop.g, color.b - blank * backdrop.b, 1};
    const float paleness = fminf(ink.r, fminf(ink.g, ink.b)) / fmaxf(brightest(ink), 1e-3f);
    const float kept = 1 - 0.87f * saturate((paleness - 0.6f) / 0.35f);
    return color_pack((Color){blank + kept * ink.r, blank + kept * ink.g, blank + kept * ink.b, color.a});
}

static bool has_backdrop(const Frame *frame)
{
    bool has = false;
    for (const Clear *clear = frame->clears; clear < frame->clears + arrlen(frame->clears); clear++)
        if (clear->clears_color && !pass_is_off_screen(clear->pass) &&
            clear->box.right - clear->box.left == frame->target.width &&
            clear->box.bottom - clear->box.top == frame->target.height)
            has = is_like_backdrop(clear->color);
    return has;
}

/* Even unlit, a user's model keeps its colours, and so does a picture whose colours are the subject. */
static bool keeps_colors(const Take *take, uint32_t draw)
{
    bool is_subject = true;
    for (int i = 0; i < take->output.part_count && take->output.parts[i].first_draw <= draw; i++)
        is_subject = take->output.parts[i].name != NULL;
    return take->output.exact_colors || (take->input.model && is_subject);
}

static bool is_plain_ink(const Draw *draw)
{
    for (int i = 0; i < draw->texturing->stage_count; i++)
        if (draw->texturing->stages[i].texels.block)
            return false;
    return !draw->lighting->enabled && draw->layout->diffuse.count;
}

/* The last vertex of a buffer may lack the padding that the others have. */
static size_t size_of(VertexRange vertices)
{
    return LESSER((size_t)vertices.count * vertices.stride, vertices.block->size - vertices.offset);
}

/* Then it is a surface, which should look the same with the light off. */
static bool is_also_drawn_lit(const Frame *frame, const Draw *unlit)
{
    const size_t size = size_of(unlit->vertices);
    for (const Draw *draw = frame->draws; draw < frame->draws + frame_draw_count(frame); draw++)
        if (draw->lighting->enabled && size_of(draw->vertices) == size &&
            memcmp(draw_vertex_bytes(draw, 0), draw_vertex_bytes(unlit, 0), size) == 0)
            return true;
    return false;
}

static void recolor_vertices(Frame *paper, Draw *draw)
{
    VertexRange *vertices = &draw->vertices;
    const size_t size = size_of(*vertices), last = (size_t)(vertices->count - 1) * vertices->stride;
    if (size == 0)
        return;
    vertices->block = memory_require(frame_copy_bytes(paper, draw_vertex_bytes(draw, 0), size, &vertices->offset));
    frame_hold(paper, vertices->block);
    for (size_t at = 0; at <= last; at += vertices->stride) {
        uint8_t *field = vertices->block->bytes + vertices->offset + at + draw->layout->diffuse.offset;
        Argb color;
        memcpy(&color, field, sizeof color);
        color = on_paper(color);
        memcpy(field, &color, sizeof color);
    }
}

bool paper_recolor(Frame *paper, const Take *take)
{
    if (!has_backdrop(take->frame))
        return false;
    frame_copy(paper, take->frame);
    for (Clear *clear = paper->clears; clear < paper->clears + arrlen(paper->clears); clear++)
        if (is_like_backdrop(clear->color))
            clear->color = on_paper(clear->color);
    for (uint32_t i = 0; i < frame_draw_count(paper); i++) {
        Draw *draw = &paper->draws[i];
        Fog fog = *draw->fog;
        if (fog.source != FOG_OFF && is_like_backdrop(color_pack(fog.color))) {
            fog.color = color_unpack(on_paper(color_pack(fog.color)));
            draw->fog = FRAME_KEEP(paper, &fog);
        }
        if (is_plain_ink(draw) && !keeps_colors(take, i) && !is_also_drawn_lit(paper, draw))
            recolor_vertices(paper, draw);
    }
    return true;
}
