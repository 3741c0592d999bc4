/* note_panel.c: a slide's note and cue, and for an exercise the button that reveals its answer. */
#include "viewer/deck/state.h"

void presenter_reveal_buttons(Slide *live)
{
    if (ui_button(live->revealed ? "Hide the answer" : "Reveal", live->revealed ? UI_BUTTON_PLAIN : UI_BUTTON_PRIMARY))
        live->revealed = !live->revealed;
    if (!live->revealed) /* afterwards the tooltip would cover "Solve it" */
        ui_tooltip("Shows the captions, the mistake menu and \"why\".");
    if (!live->revealed || live->target.kind != TARGET_CODE)
        return;
    ui_same_line_if_fits(ui_button_width("Solve it"));
    if (ui_button("Solve it", UI_BUTTON_PLAIN))
        *live = slide_solved(live);
    ui_tooltip("Sets the numbers that give the target. Ctrl+Z brings yours back.");
}

static void note(Slide *live)
{
    if (!live->note[0] && !live->exercise)
        return;
    if (!live->note[0] && live->code.scene) { /* its own comment sets the task, and it needs the room */
        presenter_reveal_buttons(live);
        return;
    }
    ui_begin_card();
    ui_text(UI_FONT_BODY, UI_TEXT, live->note[0] ? live->note : "This is an exercise: its answers are hidden.");
    if (live->exercise)
        presenter_reveal_buttons(live);
    ui_end_card(UI_CARD);
}

void presenter_note_panel(Slide *live, bool hides_cue)
{
    note(live);
    if (live->cue[0] && !hides_cue && !slide_hides_answers(live))
        ui_textf(UI_FONT_SMALL, UI_CHANGED, "Cue: %s", live->cue);
}
