/* mistake_menu.c: every way to get the conversion wrong, to be switched on alone or together. */
#include "viewer/bars.h"

static void mistake_item(Viewer *viewer, const Answers *answers, Mistake mistake)
{
    bool on = mistakes_have(answers->mistakes, mistake);
    if (ui_checkbox(mistake_info(mistake)->title, &on))
        action_toggle_mistakes(viewer, MISTAKE_BIT(mistake));
    ui_tooltip(mistake_info(mistake)->symptom);
}

void mistake_menu(Viewer *viewer, const Answers *answers)
{
    ui_text(UI_FONT_SMALL, UI_MUTED, "Each breaks one step of the GL path. The CPU path stays right.");
    const int columns = ui_is_handheld() && ui_room().width < 34 * ui_em() ? 1 : 2;
    const int rows = (MISTAKE_COUNT + columns - 1) / columns;
    if (!ui_begin_table("mistakes", columns, NULL))
        return;
    for (int cell = 0; cell < columns * rows; cell++) {
        const int index = cell % columns * rows + cell / columns;
        ui_next_cell();
        if (index < MISTAKE_COUNT)
            mistake_item(viewer, answers, (Mistake)index);
    }
    ui_end_table();
    if (!ui_is_handheld() && /* whose tab has it at the top */
        ui_button(action_info(ACTION_MEND)->name, answers->mistakes ? UI_BUTTON_PRIMARY : UI_BUTTON_DISABLED)) {
        action_do(viewer, ACTION_MEND);
        ui_close_popup();
    }
}
