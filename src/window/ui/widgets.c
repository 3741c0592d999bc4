/* widgets.c: text items and buttons. choosers.c has the controls that pick a value. */
#include "ui/widgets.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/color_mix.h"

/* ---- Text ---- */

void ui_text(UiFont font, UiRole role, const char *text)
{
    const float room = ui_room().width;
    const float width = fmaxf(fminf(ui_text_width(font, text), room), 1);
    const UiRect rect = ui_reserve(width, ui_wrapped_height(font, text, room));
    ui_draw_wrapped_text(ui_rect_at(rect, 0, 0), room, font, ui_color(role), text);
}

void ui_textf(UiFont font, UiRole role, const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_text(font, role, text);
}

void ui_heading(const char *text)
{
    ui_gap(0.3f);
    ui_text(UI_FONT_SMALL, UI_MUTED, text);
}

void ui_label(UiFont font, UiRole role, const char *text)
{
    const float width = fmaxf(fminf(ui_text_width(font, text), ui_room().width), 1);
    ui_draw_fitted_text(ui_reserve(width, ui_control_height()), font, ui_color(role), text);
}

void ui_list_item(const char *marker, UiRole marker_role, UiFont font, const char *text)
{
    UiRect room = ui_room();
    const UiRect margin = ui_cut_left(&room, fmaxf(ui_text_width(font, marker), 0.9f * ui_em()) + ui_spacing());
    ui_reserve(0, ui_wrapped_height(font, text, room.width));
    ui_draw_text(ui_rect_at(margin, 0, 0), ui_point(0, 0), font, ui_color(marker_role), marker);
    ui_draw_wrapped_text(ui_rect_at(room, 0, 0), room.width, font, ui_color(UI_TEXT), text);
}

void ui_code(const char *text)
{
    ui_begin_card();
    const bool fits = ui_text_width(UI_FONT_MONO_SMALL, text) <= ui_room().width;
    ui_text(fits ? UI_FONT_MONO_SMALL : UI_FONT_MONO_TINY, UI_TEXT, text);
    ui_end_card(UI_CARD);
}

void ui_separator(void)
{
    ui_fill_rect(ui_reserve(0, fmaxf(roundf(ui_em() / 16), 1)), ui_color(UI_CONTROL), 0);
}

void ui_tooltip_for(UiRect rect, const char *text)
{
    if (!text || !*text || !ui_is_hovered(rect))
        return;
    ui_stop_explain(text);
    if (!ui_mouse_rests())
        return;
    ui_begin_tooltip(fminf(ui_text_width(UI_FONT_SMALL, text), 22 * ui_em()) + 2 * ui_padding());
    ui_text(UI_FONT_SMALL, UI_TEXT, text);
    ui_end_tooltip();
}

void ui_tooltip(const char *text)
{
    ui_tooltip_for(ui_last_rect(), text);
}

/* ---- Buttons ---- */

static const struct {
    UiRole fill, text;
} button_looks[] = {
    [UI_BUTTON_PLAIN] = {UI_CONTROL, UI_TEXT},     [UI_BUTTON_PRIMARY] = {UI_ACCENT, UI_ON_ACCENT},
    [UI_BUTTON_QUIET] = {UI_CONTROL, UI_MUTED},    [UI_BUTTON_WARNING] = {UI_WRONG_FILL, UI_WRONG},
    [UI_BUTTON_DISABLED] = {UI_CONTROL, UI_FAINT},
};

UiColor ui_draw_button(UiRect rect, const char *label, UiButtonStyle style, bool hovered)
{
    hovered = hovered && style != UI_BUTTON_DISABLED;
    const UiColor text = ui_color(hovered && style == UI_BUTTON_QUIET ? UI_TEXT : button_looks[style].text);
    if (hovered || style != UI_BUTTON_QUIET)
        ui_fill_rect(rect, argb_mix(ui_color(button_looks[style].fill), text, hovered ? 0.12f : 0), ui_rounding());
    const UiFont font =
        ui_text_width(UI_FONT_BODY, label) + ui_spacing() / 2 <= rect.width ? UI_FONT_BODY : UI_FONT_SMALL;
    const float margin = fmaxf((rect.width - ui_text_width(font, label)) / 2, 0);
    ui_draw_fitted_text(ui_rect_inset(rect, margin, 0), font, text, label);
    return text;
}

bool ui_button_at(const char *id, UiRect rect, const char *label, UiButtonStyle style)
{
    const UiMouse mouse = ui_mouse_area(id, rect);
    ui_draw_button(rect, label, style, mouse.hovered);
    return ui_was_chosen(mouse) && style != UI_BUTTON_DISABLED;
}

float ui_button_width(const char *label)
{
    return fmaxf(ui_text_width(UI_FONT_BODY, label) + roundf(1.1f * ui_em()), ui_control_height());
}

static UiRect reserve_button(const char *label)
{
    return ui_reserve(fmaxf(fminf(ui_button_width(label), ui_room().width), 1), ui_control_height());
}

bool ui_button(const char *label, UiButtonStyle style)
{
    return ui_button_at(label, reserve_button(label), label, style);
}

bool ui_toggle(const char *label, bool *on)
{
    const bool used = ui_button(label, *on ? UI_BUTTON_PRIMARY : UI_BUTTON_PLAIN);
    *on = *on != used;
    return used;
}

bool ui_copy_button(const char *label, const char *text)
{
    static UiRect just_used; /* it says so for as long as the mouse stays on it */
    const UiRect rect = reserve_button(label);
    const bool says_so = rect.x == just_used.x && rect.y == just_used.y && rect.width == just_used.width;
    const bool used = ui_button_at(label, rect, says_so ? "✓" : label, says_so ? UI_BUTTON_PRIMARY : UI_BUTTON_PLAIN);
    if (used) {
        ui_set_clipboard(text);
        just_used = rect;
    } else if (says_so && !ui_is_hovered(rect)) {
        just_used = (UiRect){0};
    }
    return used;
}

void ui_draw_check(UiPoint centre, float size, bool on, bool hovered)
{
    size = roundf(size);
    const UiRect box = ui_rect(roundf(centre.x - size / 2), roundf(centre.y - size / 2), size, size);
    ui_fill_rect(box, ui_color(on ? UI_ACCENT : hovered ? UI_CONTROL_HOVER : UI_CONTROL), size / 5);
    if (on) {
        const UiPoint tick[] = {ui_rect_at(box, 0.22f, 0.52f), ui_rect_at(box, 0.43f, 0.73f),
                                ui_rect_at(box, 0.79f, 0.28f)};
        ui_draw_polyline(tick, 3, false, ui_color(UI_ON_ACCENT), size / 8);
    } else {
        ui_draw_rect(box, ui_color(UI_FAINT), size / 5, 1);
    }
}

float ui_checkbox_width(const char *label)
{
    return ui_em() + ui_text_width(UI_FONT_BODY, label) + 2 * ui_spacing();
}

bool ui_checkbox(const char *label, bool *on)
{
    const float margin = ui_em() + ui_spacing(), room = ui_room().width;
    const float air = roundf((ui_is_handheld() ? 0.45f : 0.1f) * ui_em());
    const UiRect rect = ui_reserve(fmaxf(fminf(ui_checkbox_width(label), room), 1),
                                   ui_wrapped_height(UI_FONT_BODY, label, room - margin) + 2 * air);
    const UiMouse mouse = ui_mouse_area(label, rect);
    *on = *on != ui_was_chosen(mouse);
    ui_stop_describe("%s, %s", label, *on ? "on" : "off");
    ui_draw_check(ui_point(rect.x + ui_em() / 2, rect.y + air + ui_line_height(UI_FONT_BODY) / 2), ui_em(), *on,
                  mouse.hovered);
    ui_draw_wrapped_text(ui_point(rect.x + margin, rect.y + air), room - margin, UI_FONT_BODY, ui_color(UI_TEXT),
                         label);
    return ui_was_chosen(mouse);
}

void ui_progress(float fraction, float width)
{
    const UiRect rect = ui_reserve(width, 0.5f * ui_em());
    UiRect done = ui_rect(rect.x, rect.y, rect.width * fminf(fraction, 1), rect.height);
    if (fraction < 0) {
        done.width = rect.width / 4;
        done.x += (rect.width - done.width) * (0.5f + 0.5f * (float)sin(3 * ui_seconds()));
        ui_request_frame();
    }
    ui_fill_rect(rect, ui_color(UI_CONTROL), rect.height / 2);
    ui_fill_rect(done, ui_color(UI_ACCENT), rect.height / 2);
}
