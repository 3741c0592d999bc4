/* quiz_panel.c: a question with its choices, then the explanation, and at the end the score. */
#include <stdio.h>

#include "viewer/deck/state.h"
#include "viewer/reading.h"

static const char SETTING[] = "The CPU picture is right. The GL path makes exactly one of these mistakes.";

/* A box for each question: its number, and later a tick or a cross. */
static void progress(Presenter *presenter)
{
    UiRect row = ui_reserve(0, roundf((ui_is_handheld() ? 1.9f : 1.6f) * ui_em()));
    const float width = floorf(row.width / QUIZ_LENGTH);
    for (int i = 0; i < QUIZ_LENGTH; i++) {
        const UiRect box = ui_rect_inset(ui_cut_left(&row, width), 0.08f * ui_em(), 0);
        const Question *question = &presenter->work.quiz.questions[i];
        const bool open = question->chosen == NOT_ANSWERED, right = question_is_right(question);
        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        ui_fill_rect(box, ui_color(UI_CARD), ui_rounding());
        if (i == presenter_index(presenter))
            ui_draw_rect(box, ui_color(UI_ACCENT), ui_rounding(), 0.14f * ui_em());
        ui_draw_text(ui_rect_at(box, 0.5f, 0.5f), ui_point(0.5f, 0.5f), open ? UI_FONT_SMALL : UI_FONT_BOLD,
                     ui_color(open    ? UI_MUTED
                              : right ? UI_GOOD
                                      : UI_WRONG),
                     open    ? number
                     : right ? "✓"
                             : "✗");
        if (ui_was_chosen(ui_mouse_area(number, box)))
            presenter_go_to(presenter, i);
    }
}

static void ask(Question *question)
{
    const char *asked = "What did this port get wrong?";
    ui_text(UI_FONT_BOLD, UI_TEXT, asked);
    reading_offer(PAGE_NOTE, asked);
    if (!ui_is_handheld()) /* where all four choices must fit */
        ui_text(UI_FONT_BODY, UI_TEXT, SETTING);
    for (int i = 0; i < QUIZ_CHOICES; i++) {
        const char *title = mistake_info(question->choices[i])->title;
        if (ui_button_at(title, ui_reserve(0, (ui_is_handheld() ? 1 : 1.3f) * ui_control_height()), title,
                         UI_BUTTON_PLAIN)) {
            question->chosen = i;
            ui_request_frame();
        }
    }
    if (ui_is_handheld())
        ui_text(UI_FONT_BODY, UI_TEXT, SETTING);
    ui_gap(0.3f);
    ui_text(UI_FONT_SMALL, UI_MUTED,
            "Look before you answer: turn the camera, press C for the difference, or open "
            "the matrices, the observer and a vertex.");
}

static void verdict(const Question *question)
{
    const MistakeInfo *info = mistake_info(question->answer);
    char spoken[256];
    snprintf(spoken, sizeof spoken, "%s. The answer: %s.", question_is_right(question) ? "Right" : "Wrong",
             info->title);
    reading_offer(PAGE_MARK, spoken);
    reading_offer(PAGE_NOTE, info->cause);
    if (question_is_right(question)) {
        ui_textf(UI_FONT_BOLD, UI_GOOD, "✓ %s", info->title);
    } else {
        ui_textf(UI_FONT_BODY, UI_WRONG, "✗ %s", mistake_info(question->choices[question->chosen])->title);
        ui_textf(UI_FONT_BOLD, UI_TEXT, "The answer: %s", info->title);
    }
}

static void explain(const Question *question)
{
    const MistakeInfo *info = mistake_info(question->answer);
    ui_heading("What you see");
    ui_text(UI_FONT_BODY, UI_TEXT, info->symptom);
    ui_heading("Why");
    ui_text(UI_FONT_BODY, UI_TEXT, info->cause);
    ui_heading("The fix");
    ui_text(UI_FONT_BODY, UI_TEXT, info->fix);
    if (question_is_right(question))
        return;
    ui_heading("Your answer would look like this");
    ui_text(UI_FONT_BODY, UI_TEXT, mistake_info(question->choices[question->chosen])->symptom);
}

static void score(const Quiz *quiz)
{
    ui_begin_card();
    ui_textf(UI_FONT_TITLE, UI_TEXT, "Your score: %d of %d", quiz_score(quiz), QUIZ_LENGTH);
    ui_textf(UI_FONT_SMALL, UI_MUTED, "For the same questions again:\nsouthpaw quiz --seed %u", (unsigned)quiz->seed);
    ui_end_card(UI_CARD);
}

static void way_on(Presenter *presenter)
{
    const int next = quiz_next_open(&presenter->work.quiz, presenter_index(presenter));
    if (next == NOT_ANSWERED)
        score(&presenter->work.quiz);
    if (!ui_button(next == NOT_ANSWERED ? "Another quiz" : "Next question", UI_BUTTON_PRIMARY))
        return;
    if (next == NOT_ANSWERED)
        presenter_start_quiz(presenter, quiz_fresh_seed());
    else
        presenter_go_to(presenter, next);
}

void presenter_quiz_panel(Presenter *presenter, Slide *live)
{
    Question *question = &presenter->work.quiz.questions[presenter_index(presenter)];
    const bool answered = question->chosen != NOT_ANSWERED;
    if (presenter->attached && live->revealed != answered) { /* whatever undo and reset have done */
        live->revealed = answered;
        ui_request_frame();
    }
    progress(presenter);
    if (answered) {
        verdict(question);
        way_on(presenter);
    }
    if (!presenter->attached) /* a button above has moved on */
        return;
    if (answered)
        explain(question);
    else
        ask(question);
    ui_gap(0.3f);
    if (ui_button("Leave the quiz", UI_BUTTON_QUIET))
        presenter_show_lesson(presenter, live->lesson);
}
