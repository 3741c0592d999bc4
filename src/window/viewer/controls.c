#include "viewer/controls.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "ui/context.h"
#include "ui/widgets.h"
#include "viewer/typed_value.h"

enum { NAME_SIZE = 48, MOST_SEGMENTS = 6 };

float parameter_fraction(const Parameter *parameter, float value)
{
    value = CLAMPED(value, parameter->min, parameter->max); /* a typed one may lie outside */
    if (parameter->logarithmic)
        return logf(value / parameter->min) / logf(parameter->max / parameter->min);
    return (value - parameter->min) / (parameter->max - parameter->min);
}

float parameter_at_fraction(const Parameter *parameter, float fraction)
{
    fraction = CLAMPED(fraction, 0.0f, 1.0f);
    return parameter_round(parameter, parameter->logarithmic
                                          ? parameter->min * powf(parameter->max / parameter->min, fraction)
                                          : parameter->min + (parameter->max - parameter->min) * fraction);
}

void parameter_use_arrows(const Parameter *parameter, float *value, UiArrows arrows)
{
    const float step = ui_stop_arrows(arrows).x / UI_SLIDER_STEPS, before = *value;
    float fraction = parameter_fraction(parameter, before);
    while (step != 0 && (*value - before) * step <= 0 && (step > 0 ? fraction < 1 : fraction > 0)) {
        fraction += step;
        *value = parameter_at_fraction(parameter, fraction);
    }
    ui_stop_describe("%s, %.4g", parameter->title ? parameter->title : parameter->name, (double)*value);
}

/* "fog_mode" reads "fog mode". */
static char *spoken(char text[NAME_SIZE], const char *name)
{
    snprintf(text, NAME_SIZE, "%s", name);
    for (char *gap = text; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return text;
}

void parameter_choice_menu(const Parameter *parameter, float *value)
{
    for (int i = 0; i < parameter_choice_count(parameter); i++) {
        char name[NAME_SIZE];
        if (ui_selectable(spoken(name, parameter->choices[i].name), NULL, *value == parameter->min + (float)i)) {
            *value = parameter->min + (float)i;
            ui_close_popup();
        }
    }
}

static void choice_control(const Parameter *parameter, float *value, UiRect rect)
{
    const int count = parameter_choice_count(parameter);
    int chosen = (int)(*value - parameter->min);
    char names[MOST_SEGMENTS][NAME_SIZE];
    const char *labels[MOST_SEGMENTS];
    float width = 0;
    for (int i = 0; i < LESSER(count, MOST_SEGMENTS); i++) {
        labels[i] = spoken(names[i], parameter->choices[i].name);
        width += ui_text_width(UI_FONT_SMALL, labels[i]) + 0.6f * ui_em();
    }
    if (count <= MOST_SEGMENTS && width <= rect.width) {
        if (ui_segmented_at("choice", rect, labels, count, &chosen))
            *value = parameter->min + (float)chosen;
    } else if (ui_menu_button("choice", rect, spoken(names[0], parameter->choices[chosen].name), UI_BUTTON_PLAIN,
                              rect.width + ui_padding())) {
        parameter_choice_menu(parameter, value);
        ui_end_popup();
    }
}

static void number_control(CodePanel *code, const Shown *shown, int index, UiRect rect)
{
    const Parameter *parameter = &shown->lesson->parameters[index];
    float *value = &shown->code->values[index];
    if (code->typing == value_id(index, 0)) {
        const UiRect below = ui_room();
        typed_value_offer(code, shown, value_id(index, 0), (UiMouse){0});
        typed_value_edit(code, shown, ui_rect_inset(rect, 0, (rect.height - ui_line_height(UI_FONT_MONO_SMALL)) / 2));
        ui_move_to(ui_rect_at(below, 0, 0));
        return;
    }
    char text[32];
    snprintf(text, sizeof text, "%.4g%s", (double)*value, parameter->kind == PARAMETER_ANGLE ? "°" : "");
    const UiRect number = ui_cut_right(&rect, fmaxf(2.8f * ui_em(), ui_text_width(UI_FONT_MONO_SMALL, text)));
    ui_draw_text(ui_rect_at(number, 1, 0.5f), ui_point(1, 0.5f), UI_FONT_MONO_SMALL, ui_color(UI_CHANGED), text);
    ui_tooltip_for(number, "Click to type a number");
    typed_value_offer(code, shown, value_id(index, 0), ui_mouse_area("figure", number));
    parameter_use_arrows(parameter, value, UI_ARROWS_NUMBER);
    float fraction = parameter_fraction(parameter, *value);
    ui_move_to(ui_rect_at(rect, 0, 0));
    if (ui_slider("number", &fraction, 0, 1, fmaxf(rect.width, 1)) && ui_is_dragging())
        *value = parameter_at_fraction(parameter, fraction);
    parameter_use_arrows(parameter, value, UI_ARROWS_SLIDER);
}

static const char *title_of(char text[NAME_SIZE], const Parameter *parameter)
{
    spoken(text, parameter->title ? parameter->title : parameter->name);
    if (text[1] && text[1] != ' ') /* a lone letter is a symbol, and keeps its case */
        text[0] = (char)toupper((unsigned char)text[0]);
    return text;
}

static float title_width(const Parameter *parameter)
{
    char title[NAME_SIZE];
    return ui_text_width(UI_FONT_SMALL, title_of(title, parameter)) + ui_padding();
}

static void row(CodePanel *code, const Shown *shown, int index, UiRect rect, float name_width)
{
    const Parameter *parameter = &shown->lesson->parameters[index];
    char title[NAME_SIZE];
    const UiRect name = ui_cut_left(&rect, fminf(name_width, rect.width / 2));
    ui_draw_fitted_text(name, UI_FONT_SMALL, ui_color(UI_MUTED), title_of(title, parameter));
    ui_tooltip_for(name, parameter->help);
    ui_mouse_area(title, name); /* so that a test can find the row */
    ui_stop_skip();
    ui_push_id(index);
    if (parameter->kind == PARAMETER_CHOICE)
        choice_control(parameter, &shown->code->values[index], rect);
    else
        number_control(code, shown, index, rect);
    ui_pop_id();
}

static void rows(CodePanel *code, const Shown *shown, FocusSet wanted)
{
    const Lesson *lesson = shown->lesson;
    float name_width = 0;
    for (int i = 0; i < lesson->parameter_count; i++) {
        if (lesson->parameters[i].kind == PARAMETER_TOGGLE)
            wanted &= ~FOCUS_BIT(i);
        if (focus_has(wanted, i))
            name_width = fmaxf(name_width, title_width(&lesson->parameters[i]));
    }
    for (int i = 0; i < lesson->parameter_count; i++)
        if (focus_has(wanted, i))
            row(code, shown, i, ui_reserve(0, ui_control_height()), name_width);
}

static void checkbox(const Parameter *parameter, float *value, bool follows_another)
{
    char title[NAME_SIZE];
    title_of(title, parameter);
    if (follows_another)
        ui_same_line_if_fits(ui_checkbox_width(title));
    bool on = *value != 0;
    if (ui_checkbox(title, &on))
        *value = on;
    ui_tooltip(parameter->help);
}

static void checkboxes(const Lesson *lesson, float *values, FocusSet wanted)
{
    int count = 0;
    for (int i = 0; i < lesson->parameter_count; i++)
        if (focus_has(wanted, i) && lesson->parameters[i].kind == PARAMETER_TOGGLE)
            checkbox(&lesson->parameters[i], &values[i], count++ > 0);
}

void parameter_control_at(CodePanel *code, const Shown *shown, int index, UiRect rect)
{
    const Parameter *parameter = &shown->lesson->parameters[index];
    ui_move_to(ui_rect_at(rect, 0, 0));
    if (parameter->kind == PARAMETER_TOGGLE)
        checkbox(parameter, &shown->code->values[index], false);
    else
        row(code, shown, index, rect, title_width(parameter));
}

void parameter_controls(CodePanel *code, const Shown *shown, FocusSet wanted)
{
    typed_value_begin(code, shown);
    rows(code, shown, wanted);
    checkboxes(shown->lesson, shown->code->values, wanted);
}
