/* help.c: the list of keys, which is read from the table of actions. */
#include "base/text.h"
#include "viewer/bars.h"

typedef struct GestureHelp {
    const char *gesture, *help;
} GestureHelp;

static const GestureHelp fingers[] = {{"Drag", "turn the camera; sideways, change a number"},
                                      {"Swipe", "scroll"},
                                      {"Pinch", "zoom, and slide the camera"},
                                      {"Tap", "trace a vertex, or type a number"},
                                      {"Long press", "explain a control or a number"}};

static const GestureHelp mouse[] = {{"Drag", "turn the camera, or change a number"},
                                    {"Right drag", "slide the camera"},
                                    {"Wheel", "zoom"},
                                    {"Click", "trace a vertex, or type a number"},
                                    {"Drop", "open a model, a deck or a shader"}};

static void line(const char *keys, const char *help)
{
    UiRect room = ui_room();
    const UiRect margin = ui_cut_left(&room, 8.2f * ui_em());
    ui_reserve(0, ui_wrapped_height(UI_FONT_BODY, help, room.width) - ui_spacing() / 2);
    ui_draw_text(ui_rect_at(margin, 0, 0), ui_point(0, 0), UI_FONT_BOLD, ui_color(UI_CHANGED), keys);
    ui_draw_wrapped_text(ui_rect_at(room, 0, 0), room.width, UI_FONT_BODY, ui_color(UI_TEXT), help);
}

/* A modifier that a line's keys share is named once: "Shift+H  M  V  Z". */
static void list_actions(Action first, Action end)
{
    Text keys = {0};
    for (Action action = first; action < end;) {
        const ActionInfo *info = action_info(action);
        if (info->heading)
            ui_heading(info->heading);
        text_clear(&keys);
        text_append(&keys, action_key_name(action, 0).text);
        while (++action < end && !action_info(action)->help)
            if (action_info(action)->shortcuts[0].key)
                text_printf(&keys, "  %s", action_key_name(action, info->shortcuts[0].modifiers).text);
        line(keys.bytes, info->help);
    }
    text_free(&keys);
}

static void columns(void)
{
    ui_next_cell();
    if (ui_is_handheld() || ui_is_touched()) {
        ui_heading("Fingers");
        for (size_t i = 0; i < COUNT_OF(fingers); i++)
            line(fingers[i].gesture, fingers[i].help);
    }
    list_actions(0, ACTION_BACK);
    ui_heading("Mouse");
    for (size_t i = 0; i < COUNT_OF(mouse); i++)
        line(mouse[i].gesture, mouse[i].help);
    ui_heading("Without a mouse");
    line("Tab  F6", "mark the next control, or panel");
    line("Enter  arrows", "work what is marked; Esc lets go");
    ui_next_cell();
    list_actions(ACTION_BACK, ACTION_COUNT);
}

void help_dialog(bool *open, bool may_open)
{
    if (*open && may_open)
        ui_open_popup("keys");
    if (!ui_begin_dialog("keys", 56 * ui_em()))
        return;
    UiRect header = ui_reserve(0, ui_control_height());
    const bool closed =
        ui_button_at("Close", ui_cut_right(&header, ui_button_width("Close")), "Close", UI_BUTTON_PLAIN);
    ui_draw_fitted_text(header, UI_FONT_TITLE, ui_color(UI_TEXT), "Southpaw " SOUTHPAW_VERSION);
    if (ui_begin_table("keys", ui_room().width >= 44 * ui_em() ? 2 : 1, NULL)) {
        columns();
        ui_end_table();
    }
    if (closed || ui_key_pressed(KEY_ESCAPE) || !*open) {
        *open = false;
        ui_close_popup();
    }
    ui_end_popup();
}
