#include "viewer/figures.h"

#include "base/number.h"
#include "ui/ui.h"
#include "viewer/plot.h"

#define PLOT_EMS_HIGH        9.5f
#define PLOT_LEAST_EMS_HIGH  7.5f
#define PLOT_SHARE_OF_WINDOW 0.23f
#define PLOT_LEAST_EMS_WIDE  15.0f

typedef struct ReadoutStyle {
    UiFont font;
    float name_width, text_width;
    bool names_above; /* where there is no room for them beside the text */
} ReadoutStyle;

static ReadoutStyle readout_style(const LessonOutput *output, float width)
{
    ReadoutStyle style = {0};
    for (int i = 0; i < output->readout_count; i++)
        if (output->readouts[i].name[0])
            style.name_width =
                fmaxf(style.name_width, ui_text_width(UI_FONT_SMALL, output->readouts[i].name) + ui_padding());
    for (style.font = UI_FONT_MONO; style.font <= UI_FONT_MONO_TINY; style.font++) {
        style.text_width = 0;
        for (int i = 0; i < output->readout_count; i++)
            style.text_width = fmaxf(style.text_width, ui_text_width(style.font, output->readouts[i].text));
        style.names_above = style.name_width + style.text_width > width;
        if (!style.names_above || (style.font > UI_FONT_MONO && style.text_width <= width) ||
            style.font == UI_FONT_MONO_TINY)
            break;
    }
    return style;
}

/* A long list takes a second column where there is room. Returns the height; draws only if told to. */
static float readouts(const LessonOutput *output, UiRect room, bool draw)
{
    const ReadoutStyle style = readout_style(output, room.width);
    const float indent = style.names_above ? 0 : style.name_width;
    const int first_column_lines = GREATER(4, (output->readout_count + 1) / 2);
    bool has_second_column = 2 * (style.name_width + style.text_width + ui_em()) <= room.width;
    float y = room.y, bottom = room.y;
    for (int i = 0; i < output->readout_count; i++) {
        const LessonReadout *readout = &output->readouts[i];
        if (has_second_column && i >= first_column_lines && readout->name[0]) {
            ui_cut_left(&room, roundf(room.width / 2));
            has_second_column = false;
            y = room.y;
        }
        if (draw)
            ui_draw_fitted_text(ui_rect(room.x, y, room.width, ui_line_height(style.font)), UI_FONT_SMALL,
                                ui_color(UI_MUTED), readout->name);
        if (style.names_above && readout->name[0])
            y += ui_line_height(UI_FONT_SMALL);
        if (draw)
            ui_draw_wrapped_text(ui_point(room.x + indent, y), room.width - indent, style.font, ui_color(UI_TEXT),
                                 readout->text);
        y += ui_wrapped_height(style.font, readout->text, room.width - indent);
        bottom = fmaxf(bottom, y);
    }
    return bottom - room.y;
}

/* Plots go beside each other where they fit, and the readouts beside those or else below. */
static float arrange(const LessonOutput *output, UiRect room, bool draw)
{
    /* At large text a plot is lower, so that it still fits under the picture and leaves the code in view. */
    const float gap = ui_em(), share = PLOT_SHARE_OF_WINDOW * ui_window_rect().height;
    const float plot_height = roundf(CLAMPED(share, PLOT_LEAST_EMS_HIGH * ui_em(), PLOT_EMS_HIGH * ui_em()));
    const float plots_width = (float)output->plot_count * (PLOT_LEAST_EMS_WIDE * ui_em() + gap);
    const int across = plots_width <= room.width + gap ? GREATER(output->plot_count, 1) : 1;
    const ReadoutStyle style = readout_style(output, room.width - plots_width);
    const bool beside = output->plot_count > 0 && output->readout_count > 0 && !style.names_above;
    float beside_height = 0;
    if (beside) {
        beside_height = readouts(output, ui_cut_right(&room, style.name_width + style.text_width + 1), draw);
        ui_cut_right(&room, gap);
    }

    const float plot_width = (room.width + gap) / (float)across - gap;
    float height = 0;
    for (int i = 0; i < output->plot_count; i++) {
        const int row = i / across, column = i % across;
        const UiRect rect = ui_rect(room.x + (float)column * (plot_width + gap),
                                    room.y + (float)row * (plot_height + ui_spacing()), plot_width, plot_height);
        if (draw)
            plot_draw(&output->plots[i], rect);
        height = rect.y + rect.height - room.y;
    }
    if (beside || output->readout_count == 0)
        return fmaxf(height, beside_height);
    height += height > 0 ? ui_spacing() : 0;
    room.y += height;
    return height + readouts(output, room, draw);
}

float figures_height(const LessonOutput *output, float width)
{
    const float height = arrange(output, ui_rect(0, 0, width - 2 * ui_padding(), 0), false);
    return height > 0 ? height + 2 * ui_padding() : 0;
}

void figures(const LessonOutput *output)
{
    const float height = arrange(output, ui_room(), true);
    if (height > 0)
        ui_reserve(0, height);
}
