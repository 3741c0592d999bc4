/* canvas.c: the measures, lines and text that are composed of the face's few primitives. */
#include "ui/touch.h"

#include <string.h>

#include "ui/line_end.h"

float ui_padding(void)
{
    return roundf(0.7f * ui_em());
}

float ui_card_padding(void)
{
    return roundf(0.45f * ui_em());
}

float ui_spacing(void)
{
    return roundf(0.35f * ui_em());
}

float ui_rounding(void)
{
    return roundf(0.3f * ui_em());
}

float ui_control_height(void)
{
    return roundf((ui_is_handheld() ? 2.5f : 1.6f) * ui_em());
}

float ui_row_height(void)
{
    return ui_is_handheld() ? ui_control_height() - ui_spacing() : ui_line_height(UI_FONT_BODY);
}

/* ---- Lines ---- */

static UiPoint between(UiPoint from, UiPoint to, float amount)
{
    return ui_point(from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount);
}

void ui_draw_line(UiPoint from, UiPoint to, UiColor color, float thickness)
{
    ui_draw_polyline((UiPoint[]){from, to}, 2, false, color, thickness);
}

void ui_draw_dashed_line(UiPoint from, UiPoint to, UiColor color, float thickness)
{
    const float most_dashes = 400; /* for a line that runs far off the screen */
    const int count = (int)fminf(ceilf(hypotf(to.x - from.x, to.y - from.y) / (0.6f * ui_em())), most_dashes);
    for (int i = 0; i < count; i++)
        ui_draw_line(between(from, to, (float)i / (float)count), between(from, to, ((float)i + 0.55f) / (float)count),
                     color, thickness);
}

void ui_draw_arrow(UiPoint from, UiPoint to, UiColor color, float thickness)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    if (!(length > 0))
        return;
    const UiPoint neck = between(to, from, fminf((0.25f * ui_em() + 2 * thickness) / length, 1));
    const UiPoint side = ui_point(0.45f * (neck.y - to.y), 0.45f * (to.x - neck.x));
    ui_draw_line(from, neck, color, thickness);
    ui_fill_polygon((UiPoint[]){to, {neck.x + side.x, neck.y + side.y}, {neck.x - side.x, neck.y - side.y}}, 3, color);
}

/* ---- Text ---- */

float ui_text_width(UiFont font, const char *text)
{
    return ceilf(ui_span_width(font, text, text + strlen(text)));
}

void ui_draw_text(UiPoint at, UiPoint anchor, UiFont font, UiColor color, const char *text)
{
    const float width = anchor.x != 0 ? ui_text_width(font, text) : 0;
    ui_draw_span(ui_point(at.x - anchor.x * width, at.y - anchor.y * ui_line_height(font)), font, color, text,
                 text + strlen(text));
}

void ui_draw_fitted_text(UiRect rect, UiFont font, UiColor color, const char *text)
{
    static const char ellipsis[] = "…";
    const UiPoint at = ui_point(rect.x, rect.y + (rect.height - ui_line_height(font)) / 2);
    const char *end = text + strcspn(text, "\r\n");
    if (*end || ui_span_width(font, text, end) > rect.width + 0.5f) {
        end = ui_span_that_fits(font, text, end, rect.width - ui_text_width(font, ellipsis));
        ui_draw_text(ui_point(at.x + ui_span_width(font, text, end), at.y), ui_point(0, 0), font, color, ellipsis);
    }
    ui_draw_span(at, font, color, text, end);
}

void ui_draw_rimmed_text(UiPoint at, UiFont font, UiColor color, const char *text)
{
    const UiPoint centre = ui_point(0.5f, 0.5f);
    const float rim = fmaxf(roundf(ui_em() / 20), 1);
    for (int corner = 0; corner < 4; corner++)
        ui_draw_text(ui_point(at.x + (corner & 1 ? rim : -rim), at.y + (corner & 2 ? rim : -rim)), centre, font,
                     0xB0080A10, text);
    ui_draw_text(at, centre, font, color, text);
}

UiRect ui_tag_rect(UiPoint at, UiPoint anchor, UiFont font, const char *text)
{
    const float width = ui_text_width(font, text) + 2 * ui_spacing(), height = ui_line_height(font) + ui_spacing() / 2;
    return ui_rect(roundf(at.x - anchor.x * width), roundf(at.y - anchor.y * height), width, height);
}

UiRect ui_draw_tag(UiPoint at, UiPoint anchor, UiFont font, UiColor color, const char *text)
{
    const UiRect plate = ui_tag_rect(at, anchor, font, text);
    ui_fill_rect(plate, ui_faded(ui_color(UI_PANEL), 0.9f), ui_rounding());
    ui_draw_text(ui_rect_at(plate, 0.5f, 0.5f), ui_point(0.5f, 0.5f), font, color, text);
    return plate;
}

/* Draws unless `color` is wholly transparent. Returns the height. */
static float wrap(UiPoint top_left, float width, UiFont font, UiColor color, const char *text)
{
    const char *paragraph_end = text;
    float height = 0;
    do {
        if (text >= paragraph_end)
            paragraph_end = text + strcspn(text, "\n");
        const char *end = ui_line_end(font, text, paragraph_end, width);
        if (color)
            ui_draw_span(ui_point(top_left.x, top_left.y + height), font, color, text, end);
        height += ui_line_height(font);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    } while (*text);
    return height;
}

void ui_draw_wrapped_text(UiPoint top_left, float width, UiFont font, UiColor color, const char *text)
{
    wrap(top_left, width, font, color, text);
}

float ui_wrapped_height(UiFont font, const char *text, float width)
{
    return wrap(ui_point(0, 0), width, font, 0, text);
}
