/* help.c: the list of keys that "?" opens. keys.c carries them out. */
#include "ui/widgets.h"
#include "viewer/state.h"

typedef struct HelpLine {
    const char *keys; /* NULL for a heading */
    const char *text;
} HelpLine;

static const HelpLine left_column[] = {
    {NULL, "Conventions"},
    {"H  M  V  Z", "handedness, majorness, vectors, depth"},
    {"with Shift", "forget to convert"},
    {"N", "step through the conversion"},
    {"C", "GL, CPU, both, wipe, difference"},
    {"D", "colour, depth, wireframe, overdraw"},
    {"Ctrl+V", "explain the matrix on the clipboard"},
    {NULL, "Mouse"},
    {"Drag", "turn the camera, or change a number"},
    {"Right drag", "slide the camera"},
    {"Wheel", "zoom"},
    {"Click", "trace a vertex, or type a number"},
    {"Drop", "open a model or a deck"},
    {NULL, "Time"},
    {"Space", "pause or play"},
    {"[  ]", "a step back or on"},
};

static const HelpLine right_column[] = {
    {NULL, "Lessons and slides"},
    {"←  →", "back and on; also Page Up and Down"},
    {"R", "reset"},
    {"Ctrl+Z", "undo; with Shift, redo"},
    {"Ctrl+S", "save the deck"},
    {NULL, "Projector"},
    {"B  or  .", "the curtain"},
    {"F", "fold or open the panels"},
    {"1  2  3", "lesson, matrices, observer"},
    {"4  5  6  7", "vertex, pixel, why, shader"},
    {"Ctrl + − 0", "text size"},
    {"T", "light or dark"},
    {"F11", "full screen"},
    {"F12", "save a screenshot"},
    {"Ctrl+Q", "quit"},
};

static void column(const HelpLine *lines, size_t count)
{
    ui_next_cell();
    for (size_t i = 0; i < count; i++) {
        if (!lines[i].keys) {
            ui_heading(lines[i].text);
            continue;
        }
        UiRect room = ui_room();
        const UiRect keys = ui_cut_left(&room, 6.2f * ui_em());
        ui_reserve(0, ui_wrapped_height(UI_FONT_BODY, lines[i].text, room.width) - ui_spacing() / 2);
        ui_draw_text(ui_rect_at(keys, 0, 0), ui_point(0, 0), UI_FONT_BOLD, ui_color(UI_CHANGED), lines[i].keys);
        ui_draw_wrapped_text(ui_rect_at(room, 0, 0), room.width, UI_FONT_BODY, ui_color(UI_TEXT), lines[i].text);
    }
}

void help_dialog(Viewer *viewer)
{
    if (viewer->help_open && !viewer->presenter_asks)
        ui_open_popup("keys");
    if (!ui_begin_dialog("keys", 52 * ui_em()))
        return;
    UiRect header = ui_reserve(0, ui_control_height());
    const bool closed =
        ui_button_at("close", ui_cut_right(&header, ui_button_width("Close")), "Close", UI_BUTTON_PLAIN);
    ui_draw_fitted_text(header, UI_FONT_TITLE, ui_color(UI_TEXT), "Southpaw " SOUTHPAW_VERSION);
    if (ui_begin_table("keys", ui_room().width >= 40 * ui_em() ? 2 : 1, NULL)) {
        column(left_column, COUNT_OF(left_column));
        column(right_column, COUNT_OF(right_column));
        ui_end_table();
    }
    if (closed || ui_key_pressed(KEY_ESCAPE) || !viewer->help_open) {
        viewer->help_open = false;
        ui_close_popup();
    }
    ui_end_popup();
}
