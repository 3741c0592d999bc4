/* choosers.c: the controls that pick one of several values. */
#include <stdio.h>

#include "ui/widgets.h"

static float labels_width(UiFont font, const char *const *labels, int count)
{
    float width = 0;
    for (int i = 0; i < count; i++)
        width += ui_text_width(font, labels[i]);
    return width;
}

float ui_segmented_width(const char *const *labels, int count)
{
    return labels_width(UI_FONT_BODY, labels, count) + (float)count * ui_em();
}

bool ui_segmented_at(const char *id, UiRect rect, const char *const *labels, int count, int *chosen)
{
    const bool roomy = labels_width(UI_FONT_BODY, labels, count) + (float)count * 0.6f * ui_em() <= rect.width;
    const UiFont font = roomy ? UI_FONT_BODY : UI_FONT_SMALL;
    const float air = (rect.width - labels_width(font, labels, count)) / (float)count;
    const int before = *chosen;
    bool used = false;
    ui_fill_rect(rect, ui_color(UI_CONTROL), ui_rounding());
    for (int i = 0; i < count; i++) {
        const UiRect part = ui_cut_left(&rect, i < count - 1 ? ui_text_width(font, labels[i]) + air : rect.width);
        char name[96];
        snprintf(name, sizeof name, "%s/%s", id, labels[i]);
        const UiMouse mouse = ui_mouse_area(name, part);
        ui_stop_describe("%s: %s%s", id, labels[i], i == before ? ", chosen" : "");
        if (i == before || mouse.hovered)
            ui_fill_rect(part, ui_color(i == before ? UI_ACCENT : UI_CONTROL_HOVER), ui_rounding());
        ui_draw_fitted_text(ui_rect_inset(part, fmaxf((part.width - ui_text_width(font, labels[i])) / 2, 0), 0), font,
                            ui_color(i == before     ? UI_ON_ACCENT
                                     : mouse.hovered ? UI_TEXT
                                                     : UI_MUTED),
                            labels[i]);
        if (ui_was_chosen(mouse)) {
            *chosen = i;
            used = true;
        }
    }
    return used;
}

bool ui_segmented(const char *id, const char *const *labels, int count, int *chosen)
{
    const float width = fmaxf(fminf(ui_segmented_width(labels, count), ui_room().width), 1);
    return ui_segmented_at(id, ui_reserve(width, ui_control_height()), labels, count, chosen);
}

bool ui_menu_button(const char *id, UiRect rect, const char *label, UiButtonStyle style, float menu_width)
{
    const UiMouse mouse = ui_mouse_area(id, rect);
    ui_stop_describe("%s menu: %s", id, label);
    const UiColor color = ui_draw_button(rect, "", style, mouse.hovered);
    UiRect inside = ui_rect_inset(rect, 0.5f * ui_em(), 0);
    ui_draw_text(ui_rect_at(ui_cut_right(&inside, 0.8f * ui_em()), 1, 0.5f), ui_point(1, 0.5f), UI_FONT_BODY, color,
                 "▾");
    ui_draw_fitted_text(inside, UI_FONT_BODY, color, label);
    if (ui_was_chosen(mouse))
        ui_open_popup(id);
    return ui_begin_popup(id, rect, menu_width);
}

float ui_menu_button_width(const char *label)
{
    return ui_text_width(UI_FONT_BODY, label) + ceilf(1.9f * ui_em());
}

bool ui_dropdown(const char *id, const char *const *labels, int count, int *chosen, float width)
{
    const UiRect rect = ui_reserve(width, ui_control_height());
    float menu_width = rect.width;
    for (int i = 0; i < count; i++)
        menu_width = fmaxf(menu_width, ui_button_width(labels[i]) + 2 * ui_padding() + ui_em());
    if (!ui_menu_button(id, rect, *chosen >= 0 && *chosen < count ? labels[*chosen] : "", UI_BUTTON_PLAIN, menu_width))
        return false;
    bool used = false;
    for (int i = 0; i < count; i++) {
        ui_push_id(i);
        if (ui_selectable(labels[i], NULL, i == *chosen)) {
            *chosen = i;
            used = true;
            ui_close_popup();
        }
        ui_pop_id();
    }
    ui_end_popup();
    return used;
}

bool ui_selectable(const char *label, const char *detail, bool chosen)
{
    const float detail_width = ui_room().width - 2 * ui_card_padding();
    const float detail_height = detail && *detail ? ui_wrapped_height(UI_FONT_SMALL, detail, detail_width) : 0;
    const float text_height = ui_line_height(UI_FONT_BODY) + detail_height,
                height = fmaxf(text_height, ui_row_height());
    /* The row reaches into the spacing on each side, so that a list has no dead gaps. */
    const UiRect row = ui_rect_inset(ui_reserve(0, height), 0, -ui_spacing() / 2);
    const UiMouse mouse = ui_mouse_area(label, row);
    if (chosen || mouse.hovered)
        ui_fill_rect(row, ui_color(chosen ? UI_ACCENT : UI_CONTROL_HOVER), ui_rounding());
    UiRect inside = ui_rect_inset(row, ui_card_padding(), (row.height - text_height) / 2);
    ui_draw_fitted_text(ui_cut_top(&inside, ui_line_height(UI_FONT_BODY)), UI_FONT_BODY,
                        ui_color(chosen ? UI_ON_ACCENT : UI_TEXT), label);
    if (detail_height > 0)
        ui_draw_wrapped_text(ui_rect_at(inside, 0, 0), detail_width, UI_FONT_SMALL,
                             ui_color(chosen ? UI_ON_ACCENT : UI_MUTED), detail);
    return ui_was_chosen(mouse);
}

bool ui_slider(const char *id, float *value, float min, float max, float width)
{
    const UiRect rect = ui_reserve(width, ui_control_height());
    const float knob = (ui_is_handheld() ? 0.65f : 0.42f) * ui_em();
    UiRect track = ui_rect_inset(rect, knob, rect.height / 2 - 0.16f * ui_em());
    const UiMouse mouse = ui_mouse_area(id, rect);
    const float before = *value, steps = ui_stop_arrows(UI_ARROWS_SLIDER).x;
    if (steps != 0)
        *value = fminf(fmaxf(*value + steps * (max - min) / UI_SLIDER_STEPS, min), max);
    if (mouse.held && track.width > 0)
        *value = min + (max - min) * fminf(fmaxf((mouse.position.x - track.x) / track.width, 0), 1);

    const float fraction = fminf(fmaxf((*value - min) / (max - min), 0), 1);
    const UiPoint centre = ui_rect_at(track, fraction, 0.5f);
    ui_fill_rect(track, ui_color(UI_CONTROL_HOVER), track.height / 2);
    track.width *= fraction;
    ui_fill_rect(track, ui_color(UI_ACCENT), track.height / 2);
    ui_fill_circle(centre, knob, ui_color(UI_ACCENT));
    ui_fill_circle(centre, (mouse.hovered || mouse.held ? 0.7f : 0.55f) * knob, ui_color(UI_ON_ACCENT));
    return (mouse.held || steps != 0) && *value != before;
}
