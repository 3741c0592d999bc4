/* legends.c: the keys in the picture's corner: the axes of the hand in use, and the colours of a view. */
#include <stdio.h>

#include "inspect/hand.h"
#include "viewer/picture_panel.h"

static const char *hand_name(bool left_handed)
{
    return left_handed ? "left-handed" : "right-handed";
}

/* Row i of the view matrix is where the world's axis i points, seen from the camera. A flipped world is the
 * same world with z counted the other way. */
static void draw_axes(const Draw *draw, bool is_gl, bool flips, UiRect rect)
{
    const D3dMatrix *view = &draw->camera->view;
    const float away = hand_is_right(draw, SPACE_VIEW) ? -1 : 1;
    const float length = 1.4f * ui_em(), reach = length + 1.1f * ui_em(), line = ui_line_height(UI_FONT_SMALL);
    const float width = ui_text_width(UI_FONT_SMALL, hand_name(false)) + 2 * ui_spacing();
    const UiRect plate = ui_rect(rect.x + rect.width - width, rect.y, width, roundf(1.75f * reach + 2 * line));
    const UiPoint origin = ui_point(plate.x + width / 2, plate.y + reach);
    ui_fill_rect(plate, ui_faded(ui_color_over_picture(UI_BACKGROUND), 0.7f), ui_rounding());
    for (int axis = 2; axis >= 0; axis--) {
        Vec3 direction = vec3_unit((Vec3){view->m[axis][0], view->m[axis][1], view->m[axis][2]});
        direction = vec3_scale(direction, axis == 2 && flips ? -1 : 1);
        const float seen = hypotf(direction.x, direction.y);
        const UiColor color = ui_color_over_picture((UiRole)(UI_AXIS_X + axis));
        UiPoint label = ui_point(origin.x - 0.8f * ui_em(), origin.y + 0.6f * ui_em());
        if (seen > 0.2f) {
            ui_draw_arrow(origin, ui_point(origin.x + length * direction.x, origin.y - length * direction.y), color,
                          ui_em() / 8);
            const float beyond = length + 0.5f * ui_em() / seen;
            label = ui_point(origin.x + beyond * direction.x, origin.y - beyond * direction.y);
            if (seen < 0.7f && fabsf(direction.x) < 0.3f && direction.y > 0) /* clear of the upright axis */
                label = ui_point(origin.x - 0.7f * ui_em(), origin.y - length * direction.y);
        } else { /* end on, as physics draws it: a dot comes out of the screen, and a cross goes in */
            ui_draw_rimmed_text(origin, UI_FONT_TITLE, color, away * direction.z > 0 ? "⊗" : "⊙");
        }
        ui_draw_rimmed_text(label, UI_FONT_BOLD, color, (char[]){(char)('x' + axis), 0});
    }
    const UiPoint foot = ui_point(origin.x, plate.y + plate.height - line - ui_spacing() / 2);
    ui_draw_text(foot, ui_point(0.5f, 1), UI_FONT_SMALL, ui_color_over_picture(is_gl ? UI_GL : UI_D3D),
                 is_gl ? "GL's axes" : "Direct3D's");
    ui_draw_text(foot, ui_point(0.5f, 0), UI_FONT_SMALL, ui_color_over_picture(UI_TEXT),
                 hand_name(hand_is_right(draw, SPACE_WORLD) == flips));
}

/* A small picture has room for the name alone. It says whose hand it is, since the scene's own arrows are Direct3D's.
 */
static void draw_hand_tag(bool is_gl, bool left_handed, UiRect rect)
{
    char tag[32];
    snprintf(tag, sizeof tag, "%s%s", is_gl ? "GL: " : "", hand_name(left_handed));
    ui_draw_tag(ui_rect_at(rect, 1, 1), ui_point(1, 1), UI_FONT_SMALL, ui_color(UI_MUTED), tag);
}

/* A strip of swatches between two words. */
static void draw_scale(UiRect *room, const char *first, const Argb *colors, int count, float width, const char *last)
{
    UiRect plate = ui_cut_top(room, ui_line_height(UI_FONT_SMALL) + ui_spacing());
    ui_cut_top(room, 2);
    const float first_width = *first ? ui_text_width(UI_FONT_SMALL, first) + ui_spacing() : 0;
    const float swatch_width = roundf(width / (float)count);
    plate.width = first_width + (float)count * swatch_width + ui_text_width(UI_FONT_SMALL, last) + 3 * ui_spacing();
    ui_fill_rect(plate, ui_faded(ui_color(UI_PANEL), 0.9f), ui_rounding());
    plate = ui_rect_inset(plate, ui_spacing(), ui_spacing());
    ui_draw_fitted_text(ui_cut_left(&plate, first_width), UI_FONT_SMALL, ui_color(UI_TEXT), first);
    for (int i = 0; i < count; i++)
        ui_fill_rect(ui_cut_left(&plate, swatch_width), colors[i] | 0xFF000000, 0);
    ui_cut_left(&plate, ui_spacing());
    ui_draw_fitted_text(plate, UI_FONT_SMALL, ui_color(UI_TEXT), last);
}

static void draw_color_key(const Pictures *pictures, UiRect room)
{
    enum { SWATCHES = OVERDRAW_COLOR_COUNT };
    Argb colors[SWATCHES];
    char first[48], last[48];
    const DepthRange range = pictures->depth_range;
    if (pictures->shown_path == PATH_DIFFERENCE) {
        snprintf(first, sizeof first, "colour: %zu", pictures->verdict.plain.color_pixels);
        snprintf(last, sizeof last, "depth alone: %zu",
                 pictures->verdict.plain.differing_pixels - pictures->verdict.plain.color_pixels);
        draw_scale(&room, "", (Argb[]){COMPARE_COLOR_MARK}, 1, 0.7f * ui_em(), first);
        draw_scale(&room, "", (Argb[]){COMPARE_DEPTH_MARK}, 1, 0.7f * ui_em(), last);
    } else if (pictures->shown_view == VIEW_DEPTH && range.least <= range.greatest) {
        for (int i = 0; i < SWATCHES; i++)
            colors[i] =
                view_depth_color(range, range.least + (range.greatest - range.least) * ((float)i + 0.5f) / SWATCHES);
        snprintf(first, sizeof first, "%.4f", (double)range.least);
        snprintf(last, sizeof last, "%.4f", (double)range.greatest);
        draw_scale(&room, first, colors, SWATCHES, 4 * ui_em(), last);
    } else if (pictures->shown_view == VIEW_OVERDRAW) {
        for (unsigned i = 0; i < SWATCHES; i++)
            colors[i] = view_overdraw_color(i);
        snprintf(last, sizeof last, "%d+ layers", SWATCHES - 1);
        draw_scale(&room, "0", colors, SWATCHES, 5 * ui_em(), last);
    }
}

void picture_legends(const Shown *shown, UiRect rect, bool hand_just_switched)
{
    const float tag_height = ui_line_height(UI_FONT_BODY) + ui_spacing();
    ui_push_clip(rect);
    UiRect room = ui_rect_inset(rect, ui_spacing(), ui_spacing()), below_tag = room;
    ui_cut_top(&below_tag, tag_height);
    draw_color_key(shown->pictures, below_tag);

    const Draw *draw = shown->draw;
    const SlidePath path = shown->pictures->shown_path;
    if (draw && path != PATH_DIFFERENCE && !draw->layout->pretransformed && matrix_is_finite(&draw->camera->view)) {
        const bool is_gl = path != PATH_CPU || shown->wording.notation == NOTATION_OPENGL;
        const bool flips = path == PATH_CPU ? is_gl : !shown->conversion->convention.left_handed;
        const UiRect corner = path == PATH_WIPE ? below_tag : room;
        const bool is_diagram = shown->lesson->panels.no_legend;
        const bool would_hide_it = ui_is_handheld() && rect.width < 13 * ui_em();
        if ((hand_just_switched && !would_hide_it) ||
            (!is_diagram && rect.width >= 30 * ui_em() && rect.height >= 20 * ui_em()))
            draw_axes(draw, is_gl, flips, corner);
        else if (!is_diagram && rect.width >= 13 * ui_em() && !picture_is_cramped(rect))
            draw_hand_tag(is_gl, hand_is_right(draw, SPACE_WORLD) == flips, corner);
    }
    ui_pop_clip();
}
