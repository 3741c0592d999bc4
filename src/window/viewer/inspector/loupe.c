/* loupe.c: the pixels around the chosen one, enlarged, with their sample points and the edges that pass between. */
#include "viewer/inspector/state.h"

enum { ROWS_EACH_WAY = 3 };

typedef struct Lens {
    UiPoint centre; /* where the chosen pixel's sample point is shown */
    float scale;
    int x, y;
    const Frame *frame;
    PickView view;
} Lens;

static UiPoint enlarge(const Lens *lens, float x, float y)
{
    return ui_point(lens->centre.x + (x - (float)lens->x) * lens->scale,
                    lens->centre.y + (y - (float)lens->y) * lens->scale);
}

/* A pixel's square reaches half a pixel each way from its sample point. */
static UiRect square_of(const Lens *lens, int x, int y)
{
    const UiPoint corner = enlarge(lens, (float)x - 0.5f, (float)y - 0.5f);
    return ui_rect(corner.x, corner.y, lens->scale, lens->scale);
}

static bool is_bright(Argb color)
{
    const Color c = color_unpack(color);
    return 0.3f * c.r + 0.6f * c.g + 0.1f * c.b > 0.5f;
}

/* Cuts a line to the lens, since an edge may end a screen's width away, which is a long way once enlarged. */
static bool cut_edge(const Lens *lens, Vec3 ends[2])
{
    const float reach = HISTORY_REACH + 1, x = (float)lens->x, y = (float)lens->y;
    SurveyedVertex line[2];
    for (int i = 0; i < 2; i++)
        line[i] =
            (SurveyedVertex){.places[0] = vec4_point(ends[i]), .raster = {ends[i].x - x, ends[i].y - y, 0, reach}};
    if (!frustum_clip_line(line))
        return false;
    ends[0] = vec4_xyz(line[0].places[0]);
    ends[1] = vec4_xyz(line[1].places[0]);
    return true;
}

/* The chosen outline is drawn even where it is hidden. */
static void draw_outline(const Lens *lens, const Outline *outline, bool chosen)
{
    const Comparison depth_test = lens->frame->draws[outline->draw].output->depth_comparison;
    const int edge_count = outline->corner_count > 2 ? outline->corner_count : outline->corner_count - 1;
    for (int i = 0; i < edge_count; i++) {
        Vec3 ends[2] = {outline->corners[i], outline->corners[(i + 1) % outline->corner_count]};
        if (!cut_edge(lens, ends) ||
            (!chosen && pick_is_hidden(lens->view, depth_test, vec3_scale(vec3_add(ends[0], ends[1]), 0.5f))))
            continue;
        const UiPoint from = enlarge(lens, ends[0].x, ends[0].y), to = enlarge(lens, ends[1].x, ends[1].y);
        ui_draw_line(from, to, 0x70000000u, (chosen ? 0.3f : 0.17f) * ui_em());
        ui_draw_line(from, to, ui_color_over_picture(chosen ? UI_FOCUS : UI_TEXT), (chosen ? 0.16f : 0.06f) * ui_em());
    }
}

static void draw_outlines(const Lens *lens, const PixelHistory *history, const HistoryEntry *marked)
{
    const Outline *chosen = NULL;
    for (size_t i = 0; i < arrlenu(history->outlines); i++) {
        const Outline *outline = &history->outlines[i];
        if (marked && outline->draw == marked->event.command.index && outline->primitive == marked->event.primitive)
            chosen = outline;
        else if (!outline->culled)
            draw_outline(lens, outline, false);
    }
    if (chosen)
        draw_outline(lens, chosen, true);
}

static void draw_pixel(const Lens *lens, const Image *picture, int x, int y)
{
    const Argb color = *image_at(picture, x, y) | 0xFF000000u;
    const UiRect square = square_of(lens, x, y);
    ui_fill_rect(ui_rect_inset(square, 0.5f, 0.5f), color, 0);
    ui_fill_circle(ui_rect_at(square, 0.5f, 0.5f), 0.12f * ui_em(), is_bright(color) ? 0xFF000000u : 0xFFFFFFFFu);
}

void loupe(Inspector *inspector, UiRect rect, const HistoryEntry *marked)
{
    const PixelHistory *history = inspector_history(inspector);
    const Image *picture = renderer_picture(inspector_renderer(inspector));
    const int x = history->x, y = history->y;
    const Lens lens = {.centre = ui_rect_at(rect, 0.5f, 0.5f),
                       .scale = fmaxf(rect.height / (2 * ROWS_EACH_WAY + 1), rect.width / (2 * HISTORY_REACH + 1)),
                       .x = x,
                       .y = y,
                       .frame = inspector->shown.frame,
                       .view = inspector_camera_view(inspector)};
    const PixelBox around = {x - HISTORY_REACH, y - ROWS_EACH_WAY, x + HISTORY_REACH + 1, y + ROWS_EACH_WAY + 1};
    const PixelBox box = box_intersect(around, target_box(inspector_target(inspector)));
    const UiMouse mouse = ui_mouse_area("loupe", rect);
    const UiPoint arrow = ui_stop_arrows(UI_ARROWS_POINT);
    const int next_x = x + (arrow.x > 0) - (arrow.x < 0), next_y = y + (arrow.y > 0) - (arrow.y < 0);
    ui_stop_describe("Pixel %d, %d", x, y);

    ui_push_clip(rect);
    ui_fill_rect(rect, ui_color(UI_BORDER), 0);
    for (int row = box.top; row < box.bottom; row++) {
        for (int column = box.left; column < box.right; column++) {
            draw_pixel(&lens, picture, column, row);
            if (ui_was_chosen(mouse) ? ui_rect_contains(square_of(&lens, column, row), mouse.position)
                                     : (next_x != x || next_y != y) && column == next_x && row == next_y)
                inspector_choose_pixel(inspector, column, row);
        }
    }
    draw_outlines(&lens, history, marked);
    ui_draw_rect(square_of(&lens, x, y), 0xFF000000u, 0, 0.3f * ui_em());
    ui_draw_rect(square_of(&lens, x, y), ui_color_over_picture(UI_CHANGED), 0, 0.13f * ui_em());
    ui_pop_clip();
}
