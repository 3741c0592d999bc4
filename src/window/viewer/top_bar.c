/* top_bar.c: the lesson chooser, the four switches, and the menus of mistakes and of the display. */
#include <stdio.h>

#include "inspect/hand.h"
#include "viewer/bars.h"

/* ---- Lessons and slides ---- */

/* A finger's bar is tall enough for two lines. */
static void draw_title(UiRect rect, const char *title)
{
    const float height = ui_wrapped_height(UI_FONT_SMALL, title, rect.width);
    if (!ui_is_handheld() || ui_text_width(UI_FONT_BOLD, title) <= rect.width) {
        ui_draw_fitted_text(rect, UI_FONT_BOLD, ui_color(UI_TEXT), title);
        return;
    }
    rect = ui_rect_inset(rect, 0, floorf((rect.height - fminf(height, 2 * ui_line_height(UI_FONT_SMALL))) / 2));
    ui_push_clip(rect);
    ui_draw_wrapped_text(ui_rect_at(rect, 0, 0), rect.width, UI_FONT_SMALL, ui_color(UI_TEXT), title);
    ui_pop_clip();
}

static void chooser(Chooser *menu, const Shown *shown, Presenter *presenter, UiRect rect)
{
    const int index = presenter_index(presenter), count = presenter_count(presenter);
    const float arrow_width = ui_is_handheld() ? rect.height : 1.4f * ui_em();
    action_button(shown->viewer, ACTION_BACK, ui_cut_left(&rect, arrow_width), "◀", UI_BUTTON_QUIET);
    action_button(shown->viewer, ACTION_ON, ui_cut_left(&rect, arrow_width), "▶", UI_BUTTON_QUIET);

    char place[32];
    snprintf(place, sizeof place, "%d/%d", index + 1, count);
    const char *title = shown->title;
    const float place_width = ui_text_width(UI_FONT_SMALL, place) + ui_spacing();
    rect.width = fminf(rect.width, place_width + ui_text_width(UI_FONT_BOLD, title) + ui_em() + 2 * ui_spacing());
    const UiMouse mouse = ui_mouse_area("chooser", rect);
    ui_stop_describe("Lesson menu: %s", title);
    ui_draw_button(rect, "", UI_BUTTON_QUIET, mouse.hovered);
    UiRect inside = ui_rect_inset(rect, ui_spacing(), 0);
    ui_draw_fitted_text(ui_cut_left(&inside, place_width), UI_FONT_SMALL, ui_color(UI_MUTED), place);
    ui_draw_fitted_text(ui_cut_right(&inside, 0.6f * ui_em()), UI_FONT_BODY, ui_color(UI_MUTED), "▾");
    draw_title(inside, title);
    if (ui_was_chosen(mouse))
        ui_open_popup("chooser");
    if (ui_begin_popup("chooser", rect, chooser_width())) {
        chooser_menu(menu, presenter);
        ui_end_popup();
    }
}

static void frozen_title(const Shown *shown, UiRect rect)
{
    const char *label = "▶ Resume (F1)";
    action_button(shown->viewer, ACTION_RESUME, ui_cut_left(&rect, ui_button_width(label)), label, UI_BUTTON_PRIMARY);
    ui_cut_left(&rect, ui_padding());
    ui_draw_fitted_text(rect, UI_FONT_BOLD, ui_color(UI_TEXT), shown->title);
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

static float switches_width(unsigned wanted, SwitchSize size)
{
    float width = 0;
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (wanted >> which & 1)
            width += roundf(name_width(which, size)) + roundf(buttons_width(which, size)) + ui_padding();
    return width;
}

/* Handedness names the hand that OpenGL gets, so for a right-handed program it is Left that flips. */
static bool is_swapped(const Shown *shown, Switch which)
{
    return which == SWITCH_HANDEDNESS && shown->draw && hand_is_right(shown->draw, SPACE_VIEW);
}

/* A mistake can hold a switch; the button shows the setting in force. */
bool switch_as_shown(const Shown *shown, Switch which)
{
    return switch_get(shown->answers ? shown->conversion->convention : shown->switches, which) !=
           is_swapped(shown, which);
}

/* Direct3D's habit is on the left. */
static void switch_control(const Shown *shown, Switch which, UiRect *room, SwitchSize size)
{
    const SwitchInfo *info = switch_info(which);
    const bool swapped = is_swapped(shown, which), value = switch_as_shown(shown, which);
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
            action_set_switch(shown->viewer, which, value == swapped);
    } else if (ui_segmented_at(info->option, buttons, (const char *[]){info->labels[true], info->labels[false]}, 2,
                               &chosen)) {
        action_set_switch(shown->viewer, which, (chosen == 0) != swapped);
    }
}

void top_bar_switches(const Shown *shown, unsigned wanted, UiRect *room)
{
    SwitchSize size = SWITCH_NAMED;
    while (size < SWITCH_SINGLE && room->width - switches_width(wanted, size) < 16 * ui_em())
        size++;
    UiRect switches = ui_cut_right(room, switches_width(wanted, size));
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (wanted >> which & 1)
            switch_control(shown, which, &switches, size);
}

/* ---- Menus ---- */

static void display_menu(Viewer *viewer, const Display *display)
{
    int theme = (int)display->theme;
    if (ui_segmented("theme", (const char *[]){"Dark", "Light"}, 2, &theme) && theme != (int)display->theme)
        action_do(viewer, ACTION_THEME);
    ui_same_line();
    action_button(viewer, ACTION_SMALLER_TEXT, ui_reserve(ui_button_width("A−"), ui_control_height()), "A−",
                  UI_BUTTON_PLAIN);
    ui_same_line();
    action_button(viewer, ACTION_LARGER_TEXT, ui_reserve(ui_button_width("A+"), ui_control_height()), "A+",
                  UI_BUTTON_PLAIN);
    ui_same_line();
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", display->text_percent);
    ui_label(UI_FONT_SMALL, UI_MUTED, percent);
    ui_separator();

    /* What a desktop has a key or a button for. */
    static const Action for_fingers[] = {ACTION_RESET,      ACTION_REDO, ACTION_NEXT_STEP,
                                         ACTION_SAVE_SCENE, ACTION_SAVE, ACTION_HELP};
    for (size_t i = 0; i < COUNT_OF(for_fingers) && ui_is_handheld(); i++)
        action_menu_item(viewer, for_fingers[i]);
    static const Action items[] = {ACTION_PRESENT,      ACTION_FULL_SCREEN, ACTION_FOLD,      ACTION_CURTAIN,
                                   ACTION_ONE_NOTATION, ACTION_PASTE,       ACTION_NEW_SCENE, ACTION_SCREENSHOT,
                                   ACTION_FIGURE,       ACTION_CLOCK_GIF,   ACTION_MORPH_GIF, ACTION_SWEEP_GIF,
                                   ACTION_SWAP_LAYOUT};
    for (size_t i = 0; i < COUNT_OF(items); i++)
        action_menu_item(viewer, items[i]);
}

static void menus(const Shown *shown, const Display *display, bool is_deck, UiRect *room)
{
    if (!ui_is_handheld())
        action_button(shown->viewer, ACTION_HELP, ui_cut_right(room, 1.5f * ui_em()), "?", UI_BUTTON_QUIET);
    const UiRect owner = ui_cut_right(room, ui_is_handheld() ? room->height : 1.5f * ui_em());
    if (ui_button_at("display", owner, "☰", UI_BUTTON_QUIET))
        ui_open_popup("display");
    ui_stop_describe("Display menu: ☰");
    ui_tooltip_for(owner, "Theme, text size, full screen, figures");
    if (ui_begin_popup("display", owner, 19.5f * ui_em())) {
        display_menu(shown->viewer, display);
        ui_end_popup();
    }
    if (ui_is_handheld()) {
        action_button(shown->viewer, ACTION_UNDO, ui_cut_right(room, room->height), "↶", UI_BUTTON_QUIET);
        return;
    }
    const bool is_back = action_is_on(shown->viewer, ACTION_SHOW_ALL);
    if (is_back || is_deck)
        action_button(shown->viewer, is_back ? ACTION_SHOW_ALL : ACTION_PRESENT,
                      ui_cut_right(room, ui_button_width("Present")), "Present", UI_BUTTON_PRIMARY);
    ui_cut_right(room, ui_spacing());
}

void top_bar_mistakes(const Shown *shown, UiRect *room)
{
    const UiRect button = ui_cut_right(room, ui_menu_button_width("Mistakes"));
    if (!shown->answers) {
        ui_draw_button(button, "Hidden", UI_BUTTON_DISABLED, false);
        ui_tooltip_for(button, "The mistakes stay hidden until the answer is revealed.");
        return;
    }
    const int count = __builtin_popcount(shown->answers->mistakes);
    char label[32] = "Mistakes";
    if (count > 0)
        snprintf(label, sizeof label, "⚠ %d on", count);
    if (ui_menu_button("mistakes", button, label, count ? UI_BUTTON_WARNING : UI_BUTTON_PLAIN, 36 * ui_em())) {
        mistake_menu(shown->viewer, shown->answers);
        ui_end_popup();
    }
}

void top_bar(Chooser *menu, const Shown *shown, const Display *display, Presenter *presenter, UiRect rect)
{
    rect.height = fminf(rect.height, ui_control_height());
    menus(shown, display, presenter && presenter_track(presenter) == TRACK_DECK, &rect);

    if (wording_shows(shown->wording, NOTATION_OPENGL) && !ui_is_handheld()) {
        top_bar_mistakes(shown, &rect);
        top_bar_switches(shown, ~0u, &rect);
    }

    ui_cut_right(&rect, ui_spacing());
    if (presenter)
        chooser(menu, shown, presenter, rect);
    else
        frozen_title(shown, rect);
}
