/* picture.c: the chosen vertex or pixel, marked and clicked in the camera's picture. */
#include "viewer/inspector/state.h"
#include "viewer/inspector/trace_cards.h"

#define SHADOW ((UiColor)0xC0000000u)

/* In cpu_pixel_position's terms pixel (i, j) is sampled at exactly (i, j), which is the middle of its square in the
 * window. */
static UiPoint to_window(Target target, UiRect picture, float x, float y)
{
    return ui_rect_at(picture, (x + 0.5f) / (float)target.width, (y + 0.5f) / (float)target.height);
}

static UiPoint to_pixels(Target target, UiRect picture, UiPoint at)
{
    return ui_point((at.x - picture.x) / picture.width * (float)target.width - 0.5f,
                    (at.y - picture.y) / picture.height * (float)target.height - 0.5f);
}

static Pick pick_at(Inspector *inspector, UiRect picture, UiPoint at)
{
    const UiPoint pixel = to_pixels(inspector_target(inspector), picture, at);
    return pick_vertex(inspector_survey(inspector), inspector_camera_view(inspector), pixel.x, pixel.y);
}

void inspector_draw_ring(UiPoint centre, bool chosen)
{
    const float em = ui_em(), radius = (chosen ? 0.5f : 0.35f) * em;
    ui_draw_circle(centre, radius, SHADOW, (chosen ? 0.32f : 0.2f) * em);
    ui_draw_circle(centre, radius, ui_color_over_picture(chosen ? UI_FOCUS : UI_TEXT), (chosen ? 0.17f : 0.09f) * em);
}

static void mark_vertex(Inspector *inspector, UiRect picture)
{
    const FramePath path = inspector_path(inspector, inspector->shown.path);
    const Draw *draws = path.frame->draws, *chosen = &draws[inspector_draw(inspector)];
    if (ui_is_hovered(picture) && inspector_is_light(inspector)) {
        const Pick pick = pick_at(inspector, picture, ui_mouse_position());
        if (pick.found) {
            const Vec4 raster = inspector_survey(inspector)->draws[pick.draw].vertices[pick.vertex].raster;
            const Vec4 pixel = cpu_pixel_position(path_viewport(path, &draws[pick.draw]), raster);
            inspector_draw_ring(to_window(inspector_target(inspector), picture, pixel.x, pixel.y), false);
        }
    }
    const VertexTrace *trace = &inspector_traces(inspector)[inspector->shown.path];
    const Vec4 pixel = cpu_pixel_position(path_viewport(path, chosen), trace->vertex.raster);
    const UiPoint at = to_window(inspector_target(inspector), picture, pixel.x, pixel.y);
    if (trace->reaches[SPACE_SCREEN] && passes_share_colors(chosen->pass, inspector->shown.pass) &&
        ui_rect_contains(ui_rect_inset(picture, -ui_em(), -ui_em()), at))
        inspector_draw_ring(at, true);
}

/* Cross hairs that leave the pixel itself to be seen. */
static void mark_pixel(Inspector *inspector, UiRect picture)
{
    static const UiPoint arms[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const PixelHistory *history = inspector_history(inspector);
    const UiPoint at = to_window(inspector_target(inspector), picture, (float)history->x, (float)history->y);
    const float em = ui_em();
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        const UiPoint from = ui_point(at.x + 0.3f * em * arms[i].x, at.y + 0.3f * em * arms[i].y);
        const UiPoint to = ui_point(at.x + em * arms[i].x, at.y + em * arms[i].y);
        ui_draw_line(from, to, SHADOW, 0.3f * em);
        ui_draw_line(from, to, ui_color_over_picture(UI_FOCUS), 0.15f * em);
    }
}

void inspector_mark_picture(Inspector *inspector, UiRect picture, SlideTool tool)
{
    ui_push_clip(picture);
    if (tool == TOOL_PIXEL && inspector->can_survey)
        mark_pixel(inspector, picture);
    else if (tool == TOOL_VERTEX && frame_draw_count(inspector->shown.frame))
        mark_vertex(inspector, picture);
    ui_pop_clip();
}

SlideTool inspector_click_picture(Inspector *inspector, UiRect picture, UiPoint at, SlideTool tool)
{
    if (!ui_rect_contains(picture, at) || !inspector->can_survey)
        return tool;
    if (tool != TOOL_PIXEL) {
        const Pick pick = pick_at(inspector, picture, at);
        inspector_choose(inspector, pick);
        if (!pick.found || tool != TOOL_NONE)
            return tool;
        if (inspector->shown.frame->draws[pick.draw].skin) /* its way to the world starts with its weights */
            inspector->trace_page = PAGE_BLENDING;
        return TOOL_VERTEX;
    }
    const UiPoint pixel = to_pixels(inspector_target(inspector), picture, at);
    inspector_choose_pixel(inspector, (int)(pixel.x + 0.5f), (int)(pixel.y + 0.5f));
    return tool;
}
