#include "viewer/side_panel.h"

#include <stdio.h>

#include "viewer/controls.h"
#include "viewer/figures.h"
#include "viewer/picture_panel.h"

/* A click folds it to one line, which leaves a projector more room for the code. */
static void idea(SidePanel *side, const char *text)
{
    if (side->idea_folded)
        ui_draw_fitted_text(ui_reserve(0, ui_line_height(UI_FONT_BODY)), UI_FONT_BODY, ui_color(UI_MUTED), text);
    else
        ui_text(UI_FONT_BODY, UI_TEXT, text);
    if (ui_mouse_area("idea", ui_last_rect()).clicked)
        side->idea_folded = !side->idea_folded;
    ui_tooltip(side->idea_folded ? "Click to unfold" : "Click to fold");
}

static FocusSet own_and_named_controls(const Shown *shown, const Slide *live)
{
    return focus_own_controls(shown->lesson) | live->focus.controls;
}

/* A slide has a plan of its own. */
static void tries(const Lesson *lesson, const SideTabs *tabs)
{
    if (!lesson->tries[0] || tabs->live->exercise || presenter_track(tabs->presenter) == TRACK_DECK)
        return;
    ui_heading("Try this");
    for (int i = 0; i < LESSON_MAX_TRIES && lesson->tries[i]; i++)
        ui_list_item((char[]){(char)('1' + i), '.', 0}, UI_MUTED, UI_FONT_BODY, lesson->tries[i]);
}

/* A handheld has no room to keep it at the panel's foot. */
static void time_row(const Shown *shown, Slide *live)
{
    if (ui_is_handheld() && shown->lesson->period > 0 && wording_shows(shown->wording, NOTATION_OPENGL))
        time_bar(shown, live, ui_reserve(0, ui_control_height()));
}

static void lesson_tab(SidePanel *side, const Shown *shown, const SideTabs *tabs)
{
    const Lesson *lesson = shown->lesson;
    switch_caption_in_panel(tabs->captions, shown);
    mistake_caption_in_panel(tabs->captions, shown);
    presenter_note_panel(tabs->live, side->hides_cue);
    presenter_target_remark(tabs->presenter);
    if (!shown->frame)
        return;
    if (!tabs->live->note[0]) /* a slide's note takes the place of the lesson's own words */
        idea(side, lesson->idea);
    parameter_controls(&side->code, shown, own_and_named_controls(shown, tabs->live));
    if (ui_rect_is_empty(shown->places->figures))
        figures(shown->notes);
    code_panel(&side->code, shown);
    time_row(shown, tabs->live);
    if (lesson->panels.converter)
        paste_converter(tabs->paste, shown->notes->system, shown->frame);
    tries(lesson, tabs);
}

static void header(SidePanel *side, const Shown *shown, UiRect rect, bool quiz)
{
    const bool is_scene = shown->code->scene != NULL;
    action_button(shown->viewer, ACTION_RESET, ui_cut_right(&rect, 1.5f * ui_em()), "⟲", UI_BUTTON_QUIET);
    action_button(shown->viewer, ACTION_UNDO, ui_cut_right(&rect, 1.5f * ui_em()), "↶", UI_BUTTON_QUIET);

    if (is_scene)
        action_button(shown->viewer, ACTION_SAVE_SCENE, ui_cut_right(&rect, ui_button_width("Save .lua")), "Save .lua",
                      UI_BUTTON_QUIET);

    SideTab tabs[4] = {TAB_LESSON};
    const char *const names[] = {[TAB_LESSON] = quiz       ? "Quiz"
                                                : is_scene ? "Scene"
                                                           : "Lesson",
                                 [TAB_SLIDES] = "Slides",
                                 [TAB_MATRICES] = "Matrices",
                                 [TAB_WORDS] = "Words"};
    int count = 1, chosen = 0;
    if (is_scene)
        tabs[count++] = TAB_WORDS;
    tabs[count++] = TAB_SLIDES;
    if (shown->places->matrices_in_side)
        tabs[count++] = TAB_MATRICES;
    const char *labels[COUNT_OF(tabs)];
    for (int i = 0; i < count; i++) {
        labels[i] = names[tabs[i]];
        chosen = tabs[i] == side->tab ? i : chosen;
    }
    rect.width = fminf(rect.width, ui_segmented_width(labels, count));
    if (ui_segmented_at("tab", rect, labels, count, &chosen))
        side->tab = tabs[chosen];
}

static void scene_tab(SidePanel *side, const Shown *shown, const SideTabs *tabs)
{
    Slide *live = tabs->live;
    if (ui_keypad() != KEYPAD_TEXT) { /* or the text needs all that the keyboard has left */
        presenter_note_panel(live, side->hides_cue);
        if (shown->lesson->tries[0] && shown->lesson->idea[0] && !live->note[0]) /* it is meant as a lesson */
            idea(side, shown->lesson->idea);
        parameter_controls(&side->code, shown, own_and_named_controls(shown, live));
        tries(shown->lesson, tabs);
    }
    scene_panel(&side->scene, shown, live);
    if (ui_keypad() != KEYPAD_TEXT)
        presenter_target_remark(tabs->presenter);
}

static void views_tab(const Shown *shown, const SideTabs *tabs)
{
    if (wording_shows(shown->wording, NOTATION_OPENGL)) {
        ui_text(UI_FONT_SMALL, UI_MUTED, action_tip(ACTION_NEXT_PATH).text);
        picture_bar(shown, ui_reserve(0, ui_control_height()), true, false);
    }
    ui_text(UI_FONT_SMALL, UI_MUTED, action_tip(ACTION_NEXT_VIEW).text);
    picture_bar(shown, ui_reserve(0, ui_control_height()), false, true);
    if (action_is_possible(shown->viewer, ACTION_NEXT_TARGET)) {
        ui_text(UI_FONT_SMALL, UI_MUTED, action_tip(ACTION_NEXT_TARGET).text);
        picture_target_menu(shown, ui_reserve(0, ui_control_height()));
    }
    time_row(shown, tabs->live);
    status_lines(tabs->status, shown);
}

static void mistakes_tab(const Shown *shown, const SideTabs *tabs)
{
    if (!shown->answers) {
        ui_text(UI_FONT_BODY, UI_MUTED, "The mistakes stay hidden until the answer is revealed.");
        return;
    }
    switch_caption_in_panel(tabs->captions, shown);
    mistake_caption_in_panel(tabs->captions, shown);
    if (shown->answers->mistakes)
        action_button(shown->viewer, ACTION_MEND, ui_reserve(0, ui_control_height()), "Mend", UI_BUTTON_PRIMARY);
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        action_menu_item(shown->viewer, (Action)(ACTION_FORGET + which));
    mistake_menu(shown->viewer, shown->answers);
}

void time_bar(const Shown *shown, Slide *slide, UiRect rect)
{
    const float step_width = (ui_is_handheld() ? 2 : 1.2f) * ui_em();
    action_button(shown->viewer, ACTION_PLAY, ui_cut_left(&rect, fmaxf(1.9f * ui_em(), ui_control_height())),
                  slide->playing ? "❚❚" : "▶", UI_BUTTON_PLAIN);
    action_button(shown->viewer, ACTION_EARLIER, ui_cut_left(&rect, step_width), "‹", UI_BUTTON_QUIET);
    action_button(shown->viewer, ACTION_LATER, ui_cut_left(&rect, step_width), "›", UI_BUTTON_QUIET);
    char text[32];
    snprintf(text, sizeof text, "%.2f s", (double)slide->seconds);
    const float text_width =
        fmaxf(ui_text_width(UI_FONT_MONO_SMALL, text), ui_text_width(UI_FONT_MONO_SMALL, "00.00 s"));
    ui_draw_text(ui_rect_at(ui_cut_right(&rect, text_width + ui_spacing()), 1, 0.5f), ui_point(1, 0.5f),
                 UI_FONT_MONO_SMALL, ui_color(UI_TEXT), text);
    ui_move_to(ui_rect_at(rect, 0, 0));
    if (ui_slider("time", &slide->seconds, 0, shown->lesson->period, fmaxf(rect.width, 1)))
        slide->playing = false;
}

void side_panel(SidePanel *side, const Shown *shown, const SideTabs *tabs)
{
    Presenter *presenter = tabs->presenter;
    const bool quiz = presenter_track(presenter) == TRACK_QUIZ;
    if ((side->tab == TAB_MATRICES && !shown->places->matrices_in_side) ||
        (side->tab >= TAB_VIEWS && !ui_is_handheld()))
        side->tab = TAB_LESSON;
    ui_fill_rect(shown->places->side, ui_color(UI_PANEL), ui_rounding());
    UiRect room = ui_rect_inset(shown->places->side, ui_padding(), ui_card_padding());
    const SideTab tab = side->tab;
    if (!ui_is_handheld()) {
        header(side, shown, ui_cut_top(&room, ui_control_height()), quiz);
        ui_cut_top(&room, ui_card_padding());
    }
    if (shown->lesson->period > 0 && tab != TAB_MATRICES && !ui_is_handheld()) {
        time_bar(shown, tabs->live, ui_cut_bottom(&room, ui_control_height()));
        ui_cut_bottom(&room, ui_spacing());
    }

    ui_push_id((int)tab);
    ui_begin_page("page", room);
    if (side->scroll_to_top && (tab == TAB_LESSON || tab == TAB_MISTAKES))
        ui_scroll_to_top();
    side->scroll_to_top = false;
    if (tab == TAB_MATRICES)
        matrix_panel(tabs->matrix, shown);
    else if (tab == TAB_SLIDES)
        presenter_slides_panel(presenter, tabs->live, side->hides_cue);
    else if (tab == TAB_WORDS)
        words_page(&side->scene, slide_notation(tabs->live));
    else if (tab == TAB_VIEWS)
        views_tab(shown, tabs);
    else if (tab == TAB_MISTAKES)
        mistakes_tab(shown, tabs);
    else if (tabs->live->code.scene)
        scene_tab(side, shown, tabs);
    else if (quiz)
        presenter_quiz_panel(presenter, tabs->live);
    else
        lesson_tab(side, shown, tabs);
    ui_end_region();
    ui_pop_id();
}
