#include "viewer/plot.h"

#include <stdio.h>

#include "base/number.h"
#include "ui/ui.h"

#define TICK_FONT UI_FONT_MONO_TINY
enum { MOST_TICKS = 16 };

typedef struct Ticks {
    float values[MOST_TICKS];
    char labels[MOST_TICKS][16];
    int count;
    float label_width;
} Ticks;

/* 0 at the axis's min and 1 at its max; kept within reach of the screen, however far out the value is. */
static float along(const PlotAxis *axis, float value)
{
    const float fraction = axis->logarithmic ? logf(value / axis->min) / logf(axis->max / axis->min)
                                             : (value - axis->min) / (axis->max - axis->min);
    return CLAMPED(fraction, -20.0f, 20.0f);
}

/* Whole powers of ten, or multiples of 1, 2 or 5 times one; no more than about `wanted` of them. */
static Ticks ticks_for(const PlotAxis *axis, float wanted)
{
    const double low = axis->logarithmic ? log10f(axis->min) : axis->min;
    const double high = axis->logarithmic ? log10f(axis->max) : axis->max;
    const double rough = (high - low) / CLAMPED(wanted, 2.0f, 8.0f), unit = pow(10, floor(log10(rough)));
    double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : rough > unit ? 2 : 1);
    if (axis->logarithmic)
        step = ceil(rough);
    const double first = ceil(low / step - 1e-4);
    Ticks ticks = {0};
    for (; ticks.count < MOST_TICKS && first + ticks.count <= high / step + 1e-4; ticks.count++) {
        const double at = (first + ticks.count) * step + 0.0;
        char *label = ticks.labels[ticks.count];
        ticks.values[ticks.count] = (float)(axis->logarithmic ? pow(10, at) : at);
        if (axis->logarithmic && fabs(at) > 3)
            snprintf(label, sizeof ticks.labels[0], "1e%.0f", at);
        else
            snprintf(label, sizeof ticks.labels[0], "%g", (double)ticks.values[ticks.count]);
        ticks.label_width = fmaxf(ticks.label_width, ui_text_width(TICK_FONT, label));
    }
    return ticks;
}

static UiColor curve_color(int curve)
{
    static const UiRole roles[PLOT_MAX_CURVES] = {UI_GL, UI_CHANGED, UI_D3D, UI_FOCUS};
    return ui_color(roles[curve]);
}

/* Every other curve is dashed. */
static void draw_stroke(const UiPoint *points, int count, const LessonPlot *plot, int curve)
{
    const float thickness = (plot->curves[curve].in_use ? 0.19f : 0.08f) * ui_em();
    const int dash = curve % 2 && !plot->curves[curve].in_use ? 2 : count;
    for (int i = 0; i < count - 1; i += dash + 1)
        ui_draw_polyline(points + i, LESSER(dash + 1, count - i), false, curve_color(curve), thickness);
}

static void draw_curve(const LessonPlot *plot, int curve, UiRect area)
{
    UiPoint points[PLOT_SAMPLES];
    for (int i = 0; i < PLOT_SAMPLES; i++)
        points[i] = ui_rect_at(area, (float)i / (PLOT_SAMPLES - 1), 1 - along(&plot->y, plot->curves[curve].y[i]));
    draw_stroke(points, PLOT_SAMPLES, plot, curve);
}

/* Takes as many lines off the top of `rect` as it needs. */
static void draw_key(const LessonPlot *plot, UiRect *rect)
{
    UiRect line = ui_cut_top(rect, ui_line_height(UI_FONT_SMALL));
    ui_draw_fitted_text(line, UI_FONT_SMALL, ui_color(UI_TEXT), plot->title);
    ui_cut_left(&line, ui_text_width(UI_FONT_SMALL, plot->title) + ui_em());
    float total = 0;
    for (int i = 0; i < plot->curve_count; i++)
        total += 1.8f * ui_em() + ui_text_width(UI_FONT_SMALL, plot->curves[i].name);
    for (int i = 0; i < plot->curve_count; i++) {
        const float width = 1.2f * ui_em() + ui_text_width(UI_FONT_SMALL, plot->curves[i].name);
        if ((i == 0 ? total : width) > line.width)
            line = ui_cut_top(rect, ui_line_height(UI_FONT_SMALL));
        UiRect entry = ui_cut_left(&line, width + 0.6f * ui_em());
        const UiRect sample = ui_cut_left(&entry, 1.2f * ui_em());
        UiPoint points[6];
        for (int k = 0; k < 6; k++)
            points[k] = ui_rect_at(sample, 0.16f * (float)k, 0.5f);
        draw_stroke(points, 6, plot, i);
        ui_draw_fitted_text(entry, UI_FONT_SMALL, curve_color(i), plot->curves[i].name);
    }
}

static void draw_marker(const LessonPlot *plot, UiRect area)
{
    const float across = along(&plot->x, plot->marker_x);
    if (!plot->marker_name || across < 0 || across > 1)
        return;
    ui_draw_dashed_line(ui_rect_at(area, across, 0), ui_rect_at(area, across, 1), ui_color(UI_TEXT), ui_em() / 14);

    /* Its name goes at the end of the line that is further from the curves. */
    float highest = 0, lowest = 1;
    for (int i = 0; i < plot->curve_count; i++) {
        const float up = along(&plot->y, plot->curves[i].y[(int)(across * (PLOT_SAMPLES - 1))]);
        highest = fmaxf(highest, up);
        lowest = fminf(lowest, up);
    }
    const UiPoint anchor = {across > 0.6f ? 1.0f : 0.0f, lowest > 1 - highest ? 1.0f : 0.0f};
    const UiPoint end = ui_rect_at(area, across, anchor.y);
    ui_draw_text(ui_point(end.x + (1 - 2 * anchor.x) * ui_spacing(), end.y), anchor, UI_FONT_SMALL, ui_color(UI_TEXT),
                 plot->marker_name);
}

void plot_draw(const LessonPlot *plot, UiRect rect)
{
    const UiColor grid = ui_color(UI_CONTROL), muted = ui_color(UI_MUTED);
    draw_key(plot, &rect);
    ui_cut_top(&rect, ui_spacing());
    const UiRect foot = ui_cut_bottom(&rect, ui_line_height(TICK_FONT));
    const Ticks rows = ticks_for(&plot->y, rect.height / (1.4f * ui_em()));
    ui_cut_left(&rect, rows.label_width + ui_spacing());
    const Ticks columns = ticks_for(&plot->x, rect.width / (3.5f * ui_em()));
    const float name_left = foot.x + foot.width - ui_text_width(TICK_FONT, plot->x.name);

    ui_fill_rect(rect, ui_color(UI_CARD), 0);
    for (int i = 0; i < rows.count; i++) {
        const UiPoint at = ui_rect_at(rect, 0, 1 - along(&plot->y, rows.values[i]));
        ui_fill_rect(ui_rect(at.x, roundf(at.y), rect.width, 1), grid, 0);
        ui_draw_text(ui_point(at.x - ui_spacing(), at.y), ui_point(1, 0.5f), TICK_FONT, muted, rows.labels[i]);
    }
    for (int i = 0; i < columns.count; i++) {
        const UiPoint at = ui_rect_at(rect, along(&plot->x, columns.values[i]), 0);
        ui_fill_rect(ui_rect(roundf(at.x), at.y, 1, rect.height), grid, 0);
        if (at.x + columns.label_width / 2 + ui_spacing() < name_left)
            ui_draw_text(ui_point(at.x, foot.y + 2), ui_point(0.5f, 0), TICK_FONT, muted, columns.labels[i]);
    }
    ui_draw_text(ui_point(name_left, foot.y + 2), ui_point(0, 0), TICK_FONT, muted, plot->x.name);

    ui_push_clip(ui_rect_inset(rect, -2, -2));
    for (int in_use = 0; in_use <= 1; in_use++)
        for (int i = 0; i < plot->curve_count; i++)
            if (plot->curves[i].in_use == in_use)
                draw_curve(plot, i, rect);
    draw_marker(plot, rect);
    ui_pop_clip();
}
