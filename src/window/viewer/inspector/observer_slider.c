/* observer_slider.c: click a space to glide to it, or drag to go between. */
#include "inspect/trace.h"
#include "ui/widgets.h"
#include "viewer/inspector/observer_view.h"

static const float SNAP = 0.06f; /* of the way between two stops */

/* The stops are spaced so that the gaps between their names are equal. */
static void place_stops(UiRect rect, UiFont font, float stops[SPACE_COUNT])
{
    float spare = rect.width, x = rect.x;
    for (Space space = 0; space < SPACE_COUNT; space++)
        spare -= ui_text_width(font, trace_space_name(space));
    for (Space space = 0; space < SPACE_COUNT; space++) {
        const float width = fmaxf(ui_text_width(font, trace_space_name(space)) + spare / SPACE_COUNT, 1);
        stops[space] = roundf(x + width / 2);
        x += width;
    }
}

static float space_at(const float stops[SPACE_COUNT], float x)
{
    int from = 0;
    while (from < SPACE_SCREEN - 1 && x > stops[from + 1])
        from++;
    return (float)from + CLAMPED((x - stops[from]) / (stops[from + 1] - stops[from]), 0.0f, 1.0f);
}

bool observer_slider(UiRect rect, float shown, float *space)
{
    const float em = ui_em(), y = roundf(rect.y + 0.7f * em);
    const UiFont font = rect.width > 20 * em ? UI_FONT_BODY : UI_FONT_SMALL;
    float stops[SPACE_COUNT];
    place_stops(rect, font, stops);

    const UiMouse mouse = ui_mouse_area("space", rect);
    const float pointed = space_at(stops, mouse.position.x), nearest = roundf(pointed);
    if (mouse.dragged)
        shown = *space = fabsf(pointed - nearest) < SNAP ? nearest : pointed;
    else if (mouse.clicked)
        *space = nearest;
    const float arrow = ui_stop_arrows(UI_ARROWS_SLIDER).x;
    if (arrow != 0)
        *space = CLAMPED(fabsf(arrow) < 1 ? *space + arrow
                         : arrow > 0      ? floorf(*space) + 1
                                          : ceilf(*space) - 1,
                         0.0f, (float)SPACE_SCREEN);
    ui_stop_describe("The observer's space: %s", trace_space_name((Space)roundf(*space)));

    const int from = LESSER((int)shown, SPACE_SCREEN - 1);
    const UiPoint knob = ui_point(stops[from] + (stops[from + 1] - stops[from]) * (shown - (float)from), y);
    ui_draw_line(ui_point(stops[0], y), ui_point(stops[SPACE_SCREEN], y), ui_color(UI_CONTROL_HOVER), 0.2f * em);
    ui_draw_line(ui_point(stops[0], y), knob, ui_color(UI_ACCENT), 0.2f * em);
    for (Space stop = 0; stop < SPACE_COUNT; stop++) {
        const bool lit = roundf(shown) == (float)stop || (mouse.hovered && nearest == (float)stop);
        ui_fill_circle(ui_point(stops[stop], y), 0.22f * em,
                       ui_color((float)stop <= shown ? UI_ACCENT : UI_CONTROL_HOVER));
        ui_draw_text(ui_point(stops[stop], y + 0.45f * em), ui_point(0.5f, 0), font, ui_color(lit ? UI_TEXT : UI_MUTED),
                     trace_space_name(stop));
    }
    ui_fill_circle(knob, 0.45f * em, ui_color(UI_ACCENT));
    ui_fill_circle(knob, 0.25f * em, ui_color(UI_ON_ACCENT));
    return mouse.dragged;
}
