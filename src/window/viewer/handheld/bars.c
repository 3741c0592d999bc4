/* bars.c: the rows of buttons between a handheld's picture and its foot. */
#include <stdio.h>

#include "base/number.h"
#include "ui/touch.h"
#include "viewer/bars.h"
#include "viewer/handheld/handheld.h"

#define LEAST_SHARE   0.18f
#define MOST_SHARE    0.8f
#define GRIP_EMS      6.0f
#define LEAST_KEY_EMS 2.2f

/* The first of `count` equal parts of what is left. */
static UiRect next_part(UiRect *room, int count)
{
    return ui_cut_left(room, room->width / (float)count);
}

/* ---- The switches ---- */

/* Each bears its key, since lessons and slides say "press H". */
static void switch_button(const Shown *shown, Switch which, UiRect rect)
{
    static const char *const short_names[SWITCH_COUNT] = {"hand", "major", "vector", "depth"};
    const SwitchInfo *info = switch_info(which);
    const bool value = switch_as_shown(shown, which);
    const UiMouse mouse = ui_mouse_area(info->option, rect);
    ui_stop_describe("%s: %s", info->title, info->labels[value]);
    const UiColor ink = ui_draw_button(rect, "", value ? UI_BUTTON_PRIMARY : UI_BUTTON_PLAIN, mouse.hovered);
    char text[160];
    snprintf(text, sizeof text, "%c %s", info->key, short_names[which]);
    if (ui_text_width(UI_FONT_MONO_TINY, text) > rect.width)
        text[1] = '\0';
    ui_draw_text(ui_rect_at(rect, 0.5f, 0.27f), ui_point(0.5f, 0.5f), UI_FONT_MONO_TINY,
                 value ? ink : ui_color(UI_MUTED), text);
    ui_draw_text(ui_rect_at(rect, 0.5f, 0.69f), ui_point(0.5f, 0.5f), UI_FONT_SMALL, ink, info->labels[value]);
    snprintf(text, sizeof text, "%s: a tap switches it. ⚠ can forget to convert.", info->title);
    ui_tooltip_for(rect, text);
    if (ui_was_chosen(mouse))
        action_do(shown->viewer, (Action)(ACTION_SWITCH + which));
}

static void mistakes_button(const Shown *shown, UiRect rect)
{
    const bool any = shown->answers && shown->answers->mistakes;
    action_button(shown->viewer, ACTION_MISTAKES, rect, "⚠",
                  any                                            ? UI_BUTTON_WARNING
                  : action_is_on(shown->viewer, ACTION_MISTAKES) ? UI_BUTTON_PRIMARY
                                                                 : UI_BUTTON_PLAIN);
}

void handheld_switch_bar(const Shown *shown, Slide *live, UiRect rect)
{
    const float gap = layout_gap(ui_em());
    if (!wording_shows(shown->wording, NOTATION_OPENGL)) {
        if (shown->lesson->period > 0)
            time_bar(shown, live, rect);
        return;
    }
    if (shown->lesson->period > 0) {
        action_button(shown->viewer, ACTION_PLAY, ui_cut_left(&rect, rect.height), live->playing ? "❚❚" : "▶",
                      UI_BUTTON_PLAIN);
        ui_cut_left(&rect, gap);
    }
    mistakes_button(shown, ui_cut_right(&rect, rect.height));
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        UiRect part = next_part(&rect, SWITCH_COUNT - (int)which);
        ui_cut_right(&part, gap);
        switch_button(shown, which, part);
    }
}

/* ---- The divide ---- */

/* A tap goes between a large panel and the usual share. */
static void grip(Handheld *handheld, const Layout *places, UiRect rect)
{
    const float em = ui_em(), both = places->picture_height + places->panel.height;
    const float share = places->picture_height / fmaxf(both, 1);
    const UiMouse mouse = ui_drag_area("divide", rect);
    ui_stop_describe("The panel's height");
    if (mouse.dragged && mouse.motion.y != 0)
        handheld->picture_share = CLAMPED(share + mouse.motion.y / fmaxf(both, 1), LEAST_SHARE, MOST_SHARE);
    if (mouse.clicked)
        handheld->picture_share = handheld->picture_share == 0 ? LEAST_SHARE : 0;
    if (mouse.hovered || mouse.held)
        ui_set_cursor(CURSOR_UP_DOWN);
    ui_fill_rect(ui_rect_inset(rect, rect.width / 2 - 1.2f * em, rect.height / 2 - 0.15f * em),
                 ui_color(mouse.held ? UI_TEXT : UI_FAINT), 0.15f * em);
    ui_tooltip_for(rect, "Drag or tap to give the panel more room");
}

void handheld_divide(Handheld *handheld, const Shown *shown, UiRect rect)
{
    const Layout *places = shown->places;
    rect = ui_rect_inset(rect, ui_spacing(), 0);
    if (!ui_rect_is_empty(places->panel) && places->panel.y > rect.y) {
        /* In the middle, if that leaves the verdict its room. */
        UiRect rest = ui_cut_right(
            &rect, CLAMPED(rect.width - 17 * ui_em(), GRIP_EMS * ui_em(), (rect.width + GRIP_EMS * ui_em()) / 2));
        grip(handheld, places, ui_cut_left(&rest, GRIP_EMS * ui_em()));
    }
    if (shown->frame && !shown->layout->curtain && wording_shows(shown->wording, NOTATION_OPENGL))
        status_of_paths(shown, true, &rect);
}

/* ---- The tabs ---- */

static const char *tab_name(const Handheld *handheld, const Shown *shown, Action tab)
{
    if (tab != ACTION_LESSON_PANEL)
        return action_info(tab)->name;
    return handheld->is_quiz ? "Quiz" : shown->code->scene ? "Scene" : "Lesson";
}

static float tab_width(const char *name)
{
    return fmaxf(ui_text_width(UI_FONT_SMALL, name) + ui_em(), ui_control_height());
}

/* The slide has this tool open, behind its words. */
static bool is_suggested(const Shown *shown, Action tab)
{
    return tab >= ACTION_VERTEX && tab <= ACTION_SHADER && (int)shown->layout->tool == action_info(tab)->argument &&
           !action_is_on(shown->viewer, tab);
}

static bool tab_button(const char *id, UiRect rect, const char *name, UiRole fill, bool has_dot)
{
    const UiMouse mouse = ui_mouse_area(id, rect);
    if (fill != UI_BACKGROUND || mouse.hovered)
        ui_fill_rect(ui_rect_inset(rect, 1, 0), ui_color(fill == UI_BACKGROUND ? UI_CONTROL : fill), ui_rounding());
    ui_draw_text(ui_rect_at(rect, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_SMALL,
                 ui_color(fill == UI_ACCENT ? UI_ON_ACCENT : UI_TEXT), name);
    if (has_dot)
        ui_fill_circle(ui_rect_at(rect, 0.5f, 0.12f), 0.2f * ui_em(), ui_color(UI_CHANGED));
    return ui_was_chosen(mouse);
}

static void tab(const Handheld *handheld, const Shown *shown, Action action, UiRect rect)
{
    const UiRole lit = handheld_is_tab(action) ? UI_ACCENT : UI_VALUE_FILL;
    if (tab_button(action_info(action)->name, rect, tab_name(handheld, shown, action),
                   action_is_on(shown->viewer, action) ? lit : UI_BACKGROUND, is_suggested(shown, action)))
        action_do(shown->viewer, action);
    ui_tooltip_for(rect, action_tip(action).text);
}

/* It takes the name of one of its tabs that is open, or that the slide is about. */
static void more_tabs(const Handheld *handheld, const Shown *shown, const Action *tabs, int count, UiRect rect)
{
    Action named = ACTION_COUNT;
    for (int i = 0; i < count; i++)
        if (tabs[i] == handheld->tab || (named == ACTION_COUNT && is_suggested(shown, tabs[i])))
            named = tabs[i];
    char name[48];
    snprintf(name, sizeof name, "%s ▴", named == ACTION_COUNT ? "More" : action_info(named)->name);
    const bool is_open = named != ACTION_COUNT && named == handheld->tab;
    if (tab_button("More", rect, name, is_open ? UI_ACCENT : UI_BACKGROUND, named != ACTION_COUNT && !is_open))
        ui_open_popup("More");
    if (!ui_begin_popup("More", rect, 12 * ui_em()))
        return;
    for (int i = 0; i < count; i++)
        action_menu_item(shown->viewer, tabs[i]);
    ui_end_popup();
}

static void tabs(const Handheld *handheld, const Shown *shown, UiRect rect)
{
    static const Action all[] = {ACTION_LESSON_PANEL, ACTION_MATRIX_PANEL, ACTION_OBSERVER, ACTION_VIEWS,
                                 ACTION_WORDS,        ACTION_SLIDES,       ACTION_VERTEX,   ACTION_PIXEL,
                                 ACTION_WHY,          ACTION_SHADER};
    Action possible[COUNT_OF(all)];
    int count = 0;
    float width = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (action_is_possible(shown->viewer, all[i])) {
            possible[count++] = all[i];
            width += tab_width(tab_name(handheld, shown, all[i]));
        }
    }
    const float more_width = width > rect.width ? tab_width("Shader ▴") : 0;
    int in_sight = count;
    while (in_sight > 0 && width + more_width > rect.width)
        width -= tab_width(tab_name(handheld, shown, possible[--in_sight]));
    const float stretch = rect.width / fmaxf(width + more_width, 1);
    for (int i = 0; i < in_sight; i++)
        tab(handheld, shown, possible[i],
            ui_cut_left(&rect, stretch * tab_width(tab_name(handheld, shown, possible[i]))));
    if (in_sight < count)
        more_tabs(handheld, shown, possible + in_sight, count - in_sight, rect);
}

/* ---- The keys ---- */

typedef struct ExtraKey {
    const char *face; /* what it types, unless it has a key */
    Key key;
} ExtraKey;

/* As many as fit, from the first. */
static void keys(const ExtraKey *keys, int count, UiRect rect)
{
    count = LESSER(count, (int)(rect.width / (LEAST_KEY_EMS * ui_em())));
    for (int i = 0; i < count; i++) {
        const UiRect part = next_part(&rect, count - i);
        char name[24];
        snprintf(name, sizeof name, "key/%s", keys[i].face);
        ui_draw_button(ui_rect_inset(part, roundf(0.1f * ui_em()), 0), keys[i].face, UI_BUTTON_PLAIN, false);
        ui_key_area(name, part, keys[i].key, keys[i].key ? 0 : (uint32_t)keys[i].face[0]);
    }
}

/* An iPhone's pad of digits has no minus and no Enter. Done does nothing but be tapped, which ends any typing. */
static void key_bar(UiRect rect)
{
    static const ExtraKey for_numbers[] = {{"←", KEY_LEFT}, {"→", KEY_RIGHT}, {"-", 0}, {".", 0}, {"Next", KEY_TAB}};
    static const ExtraKey for_text[] = {{"←", KEY_LEFT}, {"→", KEY_RIGHT}, {"(", 0}, {")", 0}, {",", 0}, {"=", 0},
                                        {"*", 0},        {"⇥", KEY_TAB},   {"-", 0}, {"+", 0}, {"/", 0}, {"\"", 0},
                                        {"{", 0},        {"}", 0},         {"[", 0}, {"]", 0}, {";", 0}};
    ui_button_at("Done", ui_cut_right(&rect, ui_button_width("Done")), "Done", UI_BUTTON_PRIMARY);
    ui_cut_right(&rect, ui_spacing() / 2);
    if (ui_keypad() == KEYPAD_NUMBERS)
        keys(for_numbers, COUNT_OF(for_numbers), rect);
    else
        keys(for_text, COUNT_OF(for_text), rect);
}

void handheld_tab_bar(const Handheld *handheld, const Shown *shown, UiRect rect)
{
    if (ui_keypad() != KEYPAD_NONE)
        key_bar(rect);
    else
        tabs(handheld, shown, rect);
}
