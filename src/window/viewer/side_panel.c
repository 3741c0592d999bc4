/* side_panel.c: the left column: its tabs, the lesson's text, and the time. */
#include <stdio.h>

#include "ui/widgets.h"
#include "viewer/controls.h"
#include "viewer/state.h"

/* A click folds it to one line, which leaves a projector more room for the code. */
static void idea(Viewer *viewer)
{
    const char *text = viewer->slide.lesson->idea;
    if (viewer->idea_folded)
        ui_draw_fitted_text(ui_reserve(0, ui_line_height(UI_FONT_BODY)), UI_FONT_BODY, ui_color(UI_MUTED), text);
    else
        ui_text(UI_FONT_BODY, UI_TEXT, text);
    if (ui_mouse_area("idea", ui_last_rect()).clicked)
        viewer->idea_folded = !viewer->idea_folded;
    ui_tooltip(viewer->idea_folded ? "Click to unfold" : "Click to fold");
}

static void lesson_tab(Viewer *viewer)
{
    const Lesson *lesson = viewer->slide.lesson;
    const Take *take = viewer->showing.take;
    switch_caption_in_panel(viewer);
    mistake_caption_in_panel(viewer);
    presenter_note_panel(&viewer->slide);
    if (!take)
        return;
    if (!viewer->slide.note[0]) /* a slide's note takes the place of the lesson's own words */
        idea(viewer);
    parameter_controls(lesson, viewer->slide.code.values);
    if (ui_rect_is_empty(viewer->layout.figures))
        figures(&take->output);
    code_panel(viewer);
    if (lesson->panels.converter)
        paste_converter(viewer->paste, take->output.system, take->frame);
    if (viewer->slide.exercise)
        return;
    ui_heading("Try this");
    for (int i = 0; i < LESSON_MAX_TRIES && lesson->tries[i]; i++)
        ui_list_item((char[]){(char)('1' + i), '.', 0}, UI_MUTED, UI_FONT_BODY, lesson->tries[i]);
}

static void header(Viewer *viewer, UiRect rect, bool quiz)
{
    const UiRect reset = ui_cut_right(&rect, 1.5f * ui_em()), undo = ui_cut_right(&rect, 1.5f * ui_em());
    if (ui_button_at("reset", reset, "⟲", UI_BUTTON_QUIET))
        action_reset(viewer);
    ui_tooltip_for(reset, "Reset (R)");
    if (!history_can_undo(&viewer->history))
        ui_draw_text(ui_rect_at(undo, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_BODY, ui_color(UI_BORDER), "↶");
    else if (ui_button_at("undo", undo, "↶", UI_BUTTON_QUIET))
        history_travel(&viewer->history, &viewer->slide, -1);
    ui_tooltip_for(undo, "Undo (Ctrl+Z)");

    const char *const labels[] = {quiz ? "Quiz" : "Lesson", "Slides", "Matrices"};
    const int count = viewer->layout.matrices_in_side ? 3 : 2;
    int tab = (int)viewer->tab;
    rect.width = fminf(rect.width, ui_segmented_width(labels, count));
    if (ui_segmented_at("tab", rect, labels, count, &tab))
        viewer->tab = (SideTab)tab;
}

static void time_bar(Viewer *viewer, UiRect rect)
{
    Slide *slide = &viewer->slide;
    const UiRect play = ui_cut_left(&rect, 1.9f * ui_em());
    if (ui_button_at("play", play, slide->playing ? "❚❚" : "▶", UI_BUTTON_PLAIN))
        slide->playing = !slide->playing;
    ui_tooltip_for(play, "Pause or play (Space)");
    for (int by = -1; by <= 1; by += 2) {
        const UiRect button = ui_cut_left(&rect, 1.2f * ui_em());
        const char *sign = by < 0 ? "‹" : "›";
        if (ui_button_at(sign, button, sign, UI_BUTTON_QUIET))
            action_step_time(viewer, by);
        ui_tooltip_for(button, by < 0 ? "A step back ([)" : "A step on (])");
    }
    char text[32];
    snprintf(text, sizeof text, "%.2f s", (double)slide->seconds);
    const float text_width =
        fmaxf(ui_text_width(UI_FONT_MONO_SMALL, text), ui_text_width(UI_FONT_MONO_SMALL, "00.00 s"));
    ui_draw_text(ui_rect_at(ui_cut_right(&rect, text_width + ui_spacing()), 1, 0.5f), ui_point(1, 0.5f),
                 UI_FONT_MONO_SMALL, ui_color(UI_TEXT), text);
    ui_move_to(ui_rect_at(rect, 0, 0));
    if (ui_slider("time", &slide->seconds, 0, slide->lesson->period, fmaxf(rect.width, 1)))
        slide->playing = false;
}

bool side_shows_lesson(const Viewer *viewer)
{
    const Presenter *presenter = viewer->options.presenter;
    return presenter && presenter_mode(presenter) != PRESENTING_QUIZ && viewer->tab == TAB_LESSON &&
           !paste_is_open(viewer->paste) && !ui_rect_is_empty(viewer->layout.side);
}

void side_panel(Viewer *viewer)
{
    Presenter *presenter = viewer->options.presenter;
    const bool quiz = presenter_mode(presenter) == PRESENTING_QUIZ;
    if (viewer->tab == TAB_MATRICES && !viewer->layout.matrices_in_side)
        viewer->tab = TAB_LESSON;
    ui_fill_rect(viewer->layout.side, ui_color(UI_PANEL), ui_rounding());
    UiRect room = ui_rect_inset(viewer->layout.side, ui_padding(), ui_card_padding());
    const SideTab tab = viewer->tab;
    header(viewer, ui_cut_top(&room, ui_control_height()), quiz);
    ui_cut_top(&room, ui_card_padding());
    if (viewer->showing.take && viewer->slide.lesson->period > 0 && tab != TAB_MATRICES) {
        time_bar(viewer, ui_cut_bottom(&room, ui_control_height()));
        ui_cut_bottom(&room, ui_spacing());
    }

    ui_push_id((int)tab);
    ui_begin_page("page", room);
    if (viewer->scroll_to_top && tab == TAB_LESSON)
        ui_scroll_to_top();
    if (tab == TAB_MATRICES)
        matrix_panel(viewer);
    else if (tab == TAB_SLIDES)
        presenter_slides_panel(presenter, &viewer->slide);
    else if (quiz)
        presenter_quiz_panel(presenter, &viewer->slide);
    else
        lesson_tab(viewer);
    ui_end_region();
    ui_pop_id();
}
