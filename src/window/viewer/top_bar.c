/* top_bar.c: the lesson chooser, the four switches, and the menus of mistakes and of the display. */
#include <stdio.h>

#include "ui/widgets.h"
#include "viewer/state.h"

/* ---- Lessons and slides ---- */

static void lesson_menu(Viewer *viewer)
{
    Presenter *presenter = viewer->options.presenter;
    const int rows = (lesson_count() + 1) / 2;
    if (!ui_begin_table("lessons", 2, NULL))
        return;
    for (int cell = 0; cell < 2 * rows; cell++) {
        const int index = cell % 2 * rows + cell / 2;
        ui_next_cell();
        if (index >= lesson_count())
            continue;
        const Lesson *lesson = lesson_at(index);
        char label[128];
        snprintf(label, sizeof label, "%s%d  %s", index < 9 ? "  " : "", index + 1, lesson->title);
        ui_gap(0.2f);
        const bool chosen = presenter_mode(presenter) == PRESENTING_LESSONS && lesson == viewer->slide.lesson;
        if (ui_selectable(label, NULL, chosen)) {
            presenter_show_lesson(presenter, lesson);
            ui_close_popup();
        }
        ui_draw_text(ui_rect_at(ui_rect_inset(ui_last_rect(), ui_spacing(), 0), 1, 0.5f), ui_point(1, 0.5f),
                     UI_FONT_MONO_SMALL, ui_color(chosen ? UI_ON_ACCENT : UI_MUTED),
                     ui_last_rect().width >= 20 * ui_em() ? lesson->name : "");
        ui_tooltip(lesson->idea);
    }
    ui_end_table();
}

static void chooser(Viewer *viewer, UiRect rect)
{
    Presenter *presenter = viewer->options.presenter;
    const int index = presenter_index(presenter), count = presenter_count(presenter);
    for (int by = -1; by <= 1; by += 2) {
        const UiRect button = ui_cut_left(&rect, 1.4f * ui_em());
        const bool possible = index + by >= 0 && index + by < count;
        const char *sign = by < 0 ? "◀" : "▶";
        if (!possible)
            ui_draw_text(ui_rect_at(button, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_BODY, ui_color(UI_BORDER), sign);
        else if (ui_button_at(sign, button, sign, UI_BUTTON_QUIET))
            action_move(viewer, by);
        ui_tooltip_for(button, by < 0 ? "Back (Page Up)" : "On (Page Down)");
    }

    char place[32];
    snprintf(place, sizeof place, "%d/%d", index + 1, count);
    const char *title = showing_title(viewer);
    const float place_width = ui_text_width(UI_FONT_SMALL, place) + ui_spacing();
    rect.width = fminf(rect.width, place_width + ui_text_width(UI_FONT_BOLD, title) + ui_em() + 2 * ui_spacing());
    const UiMouse mouse = ui_mouse_area("chooser", rect);
    ui_draw_button(rect, "", UI_BUTTON_QUIET, mouse.hovered);
    UiRect inside = ui_rect_inset(rect, ui_spacing(), 0);
    ui_draw_fitted_text(ui_cut_left(&inside, place_width), UI_FONT_SMALL, ui_color(UI_MUTED), place);
    ui_draw_fitted_text(ui_cut_right(&inside, 0.6f * ui_em()), UI_FONT_BODY, ui_color(UI_MUTED), "▾");
    ui_draw_fitted_text(inside, UI_FONT_BOLD, ui_color(UI_TEXT), title);
    if (ui_was_chosen(mouse))
        ui_open_popup("chooser");
    if (ui_begin_popup("chooser", rect, 45 * ui_em())) {
        lesson_menu(viewer);
        ui_end_popup();
    }
}

static void frozen_title(Viewer *viewer, UiRect rect)
{
    const char *label = "▶ Resume (F1)";
    if (ui_button_at("resume", ui_cut_left(&rect, ui_button_width(label)), label, UI_BUTTON_PRIMARY))
        action_resume(viewer);
    ui_cut_left(&rect, ui_padding());
    ui_draw_fitted_text(rect, UI_FONT_BOLD, ui_color(UI_TEXT), showing_title(viewer));
}

/* ---- Switches ---- */

typedef enum SwitchSize { SWITCH_NAMED, SWITCH_LETTERED, SWITCH_SINGLE } SwitchSize;

static float name_width(Switch which, SwitchSize size)
{
    const float key = 0.95f * ui_em();
    return size == SWITCH_NAMED ? ui_text_width(UI_FONT_SMALL, switch_info(which)->title) + ui_spacing() + key : key;
}

static float buttons_width(Switch which, SwitchSize size)
{
    const char *const *labels = switch_info(which)->labels;
    if (size == SWITCH_SINGLE)
        return fmaxf(ui_text_width(UI_FONT_BODY, labels[0]), ui_text_width(UI_FONT_BODY, labels[1])) + 0.7f * ui_em();
    return ui_segmented_width(labels, 2) - 0.5f * ui_em();
}

static float switches_width(SwitchSize size)
{
    float width = 0;
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        width += roundf(name_width(which, size)) + roundf(buttons_width(which, size)) + ui_padding();
    return width;
}

/* Direct3D's habit is on the left. A mistake can hold a switch; the button shows the setting in force. */
static void switch_control(Viewer *viewer, Switch which, UiRect *room, SwitchSize size)
{
    const SwitchInfo *info = switch_info(which);
    const bool hides = slide_hides_answers(&viewer->slide);
    const bool value = switch_get(hides ? viewer->slide.convention : showing_conversion(viewer)->convention, which);
    UiRect name = ui_cut_left(room, name_width(which, size));
    const UiRect buttons = ui_cut_left(room, buttons_width(which, size));
    ui_cut_left(room, ui_padding());

    char text[160];
    snprintf(text, sizeof text, "%s: %c switches it. Shift+%c forgets to convert.", info->title, info->key, info->key);
    ui_tooltip_for(ui_rect(name.x, name.y, name.width + buttons.width, name.height), text);
    ui_draw_fitted_text(ui_cut_right(&name, 0.95f * ui_em()), UI_FONT_SMALL,
                        ui_color(size == SWITCH_NAMED ? UI_FAINT : UI_MUTED), (char[]){info->key, 0});
    if (size == SWITCH_NAMED)
        ui_draw_fitted_text(name, UI_FONT_SMALL, ui_color(UI_TEXT), info->title);

    int chosen = !value;
    if (size == SWITCH_SINGLE) {
        if (ui_button_at(info->option, buttons, info->labels[value], UI_BUTTON_PRIMARY))
            action_set_switch(viewer, which, !value);
    } else if (ui_segmented_at(info->option, buttons, (const char *[]){info->labels[true], info->labels[false]}, 2,
                               &chosen)) {
        action_set_switch(viewer, which, !chosen);
    }
}

/* ---- Menus ---- */

static void display_menu(Viewer *viewer)
{
    int theme = (int)viewer->theme;
    if (ui_segmented("theme", (const char *[]){"Dark", "Light"}, 2, &theme))
        viewer->theme = (UiTheme)theme;
    ui_same_line();
    if (ui_button("A−", UI_BUTTON_PLAIN))
        action_resize_text(viewer, -1);
    ui_same_line();
    if (ui_button("A+", UI_BUTTON_PLAIN))
        action_resize_text(viewer, 1);
    ui_same_line();
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", viewer->text_percent);
    ui_label(UI_FONT_SMALL, UI_MUTED, percent);
    ui_separator();

    /* Each does what its key does. */
    static const struct {
        const char *label, *key_name;
        int key;
        unsigned modifiers;
    } items[] = {{"Full screen", "F11", KEY_F11, 0},
                 {"Fold or open the panels", "F", 'F', 0},
                 {"Curtain", "B", 'B', 0},
                 {"Save a screenshot", "F12", KEY_F12, 0},
                 {"Explain a copied matrix", "Ctrl+V", 'V', MODIFIER_CONTROL}};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        if (ui_selectable(items[i].label, NULL, false)) {
            keys_handle(viewer,
                        &(Event){.kind = EVENT_KEY_DOWN, .key = (Key)items[i].key, .modifiers = items[i].modifiers},
                        false);
            ui_close_popup();
        }
        ui_draw_text(ui_rect_at(ui_rect_inset(ui_last_rect(), ui_spacing(), 0), 1, 0.5f), ui_point(1, 0.5f),
                     UI_FONT_SMALL, ui_color(UI_MUTED), items[i].key_name);
    }
}

static void menus(Viewer *viewer, UiRect *room)
{
    const UiRect help = ui_cut_right(room, 1.5f * ui_em()), display = ui_cut_right(room, 1.5f * ui_em());
    viewer->help_open = ui_button_at("help", help, "?", UI_BUTTON_QUIET) || viewer->help_open;
    ui_tooltip_for(help, "The keys");
    if (ui_button_at("display", display, "☰", UI_BUTTON_QUIET))
        ui_open_popup("display");
    ui_tooltip_for(display, "Theme, text size, full screen");
    if (ui_begin_popup("display", display, 17.5f * ui_em())) {
        display_menu(viewer);
        ui_end_popup();
    }
    ui_cut_right(room, ui_spacing());

    const UiRect button = ui_cut_right(room, ui_menu_button_width("Mistakes"));
    const int count = __builtin_popcount(viewer->slide.mistakes);
    char label[32] = "Mistakes";
    if (count > 0)
        snprintf(label, sizeof label, "⚠ %d on", count);
    if (slide_hides_answers(&viewer->slide)) {
        ui_draw_button(button, "Hidden", UI_BUTTON_DISABLED, false);
        ui_tooltip_for(button, "The mistakes stay hidden until the answer is revealed.");
    } else if (ui_menu_button("mistakes", button, label, count ? UI_BUTTON_WARNING : UI_BUTTON_PLAIN, 36 * ui_em())) {
        mistake_menu(viewer);
        ui_end_popup();
    }
}

void top_bar(Viewer *viewer, UiRect rect)
{
    rect.height = fminf(rect.height, ui_control_height());
    menus(viewer, &rect);

    SwitchSize size = SWITCH_NAMED;
    while (size < SWITCH_SINGLE && rect.width - switches_width(size) < 16 * ui_em())
        size++;
    UiRect switches = ui_cut_right(&rect, switches_width(size));
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        switch_control(viewer, which, &switches, size);

    ui_cut_right(&rect, ui_spacing());
    if (viewer->options.presenter)
        chooser(viewer, rect);
    else
        frozen_title(viewer, rect);
}
