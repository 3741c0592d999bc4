#include "viewer/inspector/overlay.h"

#include <stdio.h>

#include "ui/names.h"

Overlay overlay_on(const Observer *observer, UiRect picture)
{
    return (Overlay){
        .observer = observer, .frustum = &observer->frustum, .picture = picture, .space = observer->choices.space};
}

static UiPoint to_window(const Overlay *overlay, Vec3 pixel)
{
    return ui_point(overlay->picture.x + pixel.x + 0.5f, overlay->picture.y + pixel.y + 0.5f);
}

bool overlay_find_display_point(const Overlay *overlay, Vec3 place, UiPoint *point)
{
    Vec3 pixel;
    const bool in_front = observer_project(overlay->observer, place, &pixel);
    *point = to_window(overlay, pixel);
    return in_front && ui_rect_contains(overlay->picture, *point);
}

bool overlay_find_display_line(const Overlay *overlay, const Vec3 ends[2], UiPoint points[2])
{
    Vec3 pixels[2];
    if (!observer_project_line(overlay->observer, ends, pixels))
        return false;
    points[0] = to_window(overlay, pixels[0]);
    points[1] = to_window(overlay, pixels[1]);
    return true;
}

bool overlay_find_point(const Overlay *overlay, const SurveyedVertex *vertex, UiPoint *point)
{
    Vec3 ends[2];
    return observer_place_line(overlay->observer, vertex, vertex, ends) &&
           overlay_find_display_point(overlay, ends[0], point);
}

bool overlay_find_line(const Overlay *overlay, const SurveyedVertex *from, const SurveyedVertex *to, UiPoint points[2])
{
    Vec3 ends[2];
    return observer_place_line(overlay->observer, from, to, ends) && overlay_find_display_line(overlay, ends, points);
}

UiColor overlay_of_world(const Overlay *overlay, UiColor color)
{
    return ui_faded(color, fminf(overlay->space * overlay->space, 1));
}

void overlay_draw_line(const Overlay *overlay, const SurveyedVertex *from, const SurveyedVertex *to, UiColor color,
                       float ems)
{
    UiPoint points[2];
    if (overlay_find_line(overlay, from, to, points))
        ui_draw_line(points[0], points[1], overlay_of_world(overlay, color), ems * ui_em());
}

void overlay_keep_clear(Overlay *overlay, UiRect rect)
{
    if (overlay->label_count < MOST_LABELS)
        overlay->labels[overlay->label_count++] = rect;
}

/* A place that is taken gets a name, by which tests find it. */
static bool take_place(Overlay *overlay, UiRect box, const char *text)
{
    bool is_free = overlay->label_count < MOST_LABELS && ui_rect_contains(overlay->picture, ui_rect_at(box, 0, 0)) &&
                   ui_rect_contains(overlay->picture, ui_rect_at(box, 1, 1));
    for (int other = 0; other < overlay->label_count; other++)
        is_free &= !ui_rects_overlap(box, overlay->labels[other]);
    if (is_free) {
        char name[128];
        snprintf(name, sizeof name, "observer: %s", text);
        ui_names_note(name, box);
        overlay_keep_clear(overlay, box);
    }
    return is_free;
}

void overlay_add_tag(Overlay *overlay, UiRect inside, float down, UiFont font, UiColor color, const char *text)
{
    OverlayTag tag = {.at = ui_rect_at(inside, 0, down), .anchor = ui_point(0, down), .font = font, .color = color};
    snprintf(tag.text, sizeof tag.text, "%s", text);
    if (overlay->tag_count < OVERLAY_MOST_TAGS &&
        take_place(overlay, ui_tag_rect(tag.at, tag.anchor, font, text), text))
        overlay->tags[overlay->tag_count++] = tag;
}

void overlay_draw_tags(const Overlay *overlay)
{
    for (const OverlayTag *tag = overlay->tags; tag < overlay->tags + overlay->tag_count; tag++)
        ui_draw_tag(tag->at, tag->anchor, tag->font, tag->color, tag->text);
}

void overlay_draw_label(Overlay *overlay, UiPoint at, UiFont font, UiColor color, const char *text)
{
    static const UiPoint sides[] = {{1, -1}, {1, 1}, {-1, -1}, {-1, 1}};
    const float width = ui_text_width(font, text), height = ui_line_height(font), gap = 0.15f * ui_em();
    for (size_t i = 0; i < COUNT_OF(sides) && color >> 24 > 24; i++) {
        const UiRect box = ui_rect(roundf(sides[i].x > 0 ? at.x + 2 * gap : at.x - 2 * gap - width),
                                   roundf(sides[i].y > 0 ? at.y + gap : at.y - gap - height), width, height);
        if (take_place(overlay, ui_rect_inset(box, -gap, 0), text)) {
            ui_fill_rect(ui_rect_inset(box, -gap, 0), ui_faded(OVERLAY_SHADOW, 0.8f * color_unpack(color).a),
                         ui_rounding() / 2);
            ui_draw_text(ui_rect_at(box, 0, 0), ui_point(0, 0), font, color, text);
            return;
        }
    }
}
