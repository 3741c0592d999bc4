/* presenting_panels.c: the title bar, the note, and the controls of a slide that is being presented. */
#include <stdio.h>

#include "viewer/bars.h"
#include "viewer/controls.h"
#include "viewer/figures.h"
#include "viewer/presenting.h"
#include "viewer/typed_value.h"

#define LEAST_CONTROL_EMS 17.0f
#define MOST_CONTROL_EMS  28.0f
#define REVEAL_EMS        14.5f
#define MOST_NOTE_SHARE   0.3f /* of the window's height; a longer note scrolls */

/* ---- The bar ---- */

static void bar_button(const Shown *shown, Action action, UiRect *room, const char *face)
{
    const float width = ui_text_width(UI_FONT_BODY, face) + 0.7f * ui_em();
    action_button(shown->viewer, action, ui_cut_right(room, width), face, UI_BUTTON_QUIET);
}

void presenting_bar(const Presenting *presenting, Focus focus, const Shown *shown, const SideTabs *tabs, UiRect rect)
{
    rect.height = fminf(rect.height, ui_control_height());
    bar_button(shown, ACTION_PRESENT, &rect, "Stop");
    bar_button(shown, ACTION_SHOW_ALL, &rect, "All");
    if (tabs->live->cue[0])
        bar_button(shown, ACTION_CUE, &rect, presenting->shows_cue ? "Hide cue" : "Cue");
    char place[32];
    snprintf(place, sizeof place, "%d/%d", presenter_index(tabs->presenter) + 1, presenter_count(tabs->presenter));
    bar_button(shown, ACTION_ON, &rect, "›");
    ui_draw_fitted_text(ui_cut_right(&rect, ui_text_width(UI_FONT_SMALL, place) + 1), UI_FONT_SMALL, ui_color(UI_MUTED),
                        place);
    bar_button(shown, ACTION_BACK, &rect, "‹");
    ui_cut_right(&rect, ui_padding());

    if (wording_shows(shown->wording, NOTATION_OPENGL)) {
        if (focus_has(focus.parts, FOCUS_MISTAKES))
            top_bar_mistakes(shown, &rect);
        top_bar_switches(shown, focus.parts >> FOCUS_SWITCH, &rect);
        const float title_width = ui_text_width(UI_FONT_TITLE, shown->title) + 1.5f * ui_em();
        UiRect spare = ui_cut_right(&rect, fmaxf(rect.width - title_width, 0));
        if (shown->frame && !shown->layout->curtain)
            status_of_paths(shown, focus_has(focus.parts, FOCUS_VERDICT), &spare);
    }
    ui_draw_fitted_text(rect, UI_FONT_TITLE, ui_color(UI_TEXT), shown->title);
}

/* ---- The note ---- */

typedef struct Note {
    const char *text, *cue; /* either may be empty */
    bool has_reveal;
    float text_width;
} Note;

/* A lesson has its idea for a note, and the quiz has its own words. */
static Note note_of(const Presenting *presenting, const Slide *live, TrackKind track, float width)
{
    const bool is_wanted = live->layout.lesson_panel && track != TRACK_QUIZ;
    Note note = {.text = !is_wanted               ? ""
                         : track == TRACK_LESSONS ? live->lesson->idea
                                                  : live->note,
                 .cue = presenting->shows_cue ? live->cue : "",
                 .has_reveal = is_wanted && live->exercise};
    note.text_width = fmaxf(width - 2 * ui_padding() - (note.has_reveal ? REVEAL_EMS * ui_em() : 0), 1);
    return note;
}

static float paragraph_height(const char *text, float width)
{
    return text && *text ? ui_wrapped_height(UI_FONT_BODY, text, width) + ui_spacing() : 0;
}

float presenting_note_height(const Presenting *presenting, const Slide *live, TrackKind track, float width)
{
    const Note note = note_of(presenting, live, track, width);
    const float height = paragraph_height(note.text, note.text_width) + paragraph_height(note.cue, note.text_width);
    return ceilf(fmaxf(fminf(height, MOST_NOTE_SHARE * ui_window_rect().height),
                       note.has_reveal ? ui_control_height() + ui_spacing() : 0));
}

void presenting_note(const Presenting *presenting, Slide *live, TrackKind track, UiRect rect)
{
    const Note note = note_of(presenting, live, track, rect.width);
    ui_fill_rect(rect, ui_color(UI_PANEL), 0);
    rect = ui_rect_inset(rect, ui_padding(), 0);
    ui_begin_page("words", ui_cut_left(&rect, note.text_width));
    if (note.text && *note.text)
        ui_text(UI_FONT_BODY, UI_TEXT, note.text);
    if (*note.cue)
        ui_text(UI_FONT_BODY, UI_CHANGED, note.cue);
    ui_end_region();
    ui_cut_left(&rect, ui_padding());
    if (note.has_reveal && !ui_rect_is_empty(rect)) {
        ui_begin_region("reveal", rect, false);
        presenter_reveal_buttons(live);
        ui_end_region();
    }
}

/* ---- The controls, in rows of equal cells ---- */

typedef struct Cells {
    int parameters[LESSON_MAX_PARAMETERS];
    int parameter_count;
    bool has_time;
    int columns, rows;
} Cells;

static Cells cells_of(Focus focus, const Lesson *lesson, float width)
{
    Cells cells = {.has_time = focus_has(focus.parts, FOCUS_TIME) && lesson->period > 0};
    for (int i = 0; i < lesson->parameter_count; i++)
        if (focus_has(focus.controls, i))
            cells.parameters[cells.parameter_count++] = i;
    const int count = cells.parameter_count + cells.has_time;
    const int most_columns = GREATER((int)(width / (LEAST_CONTROL_EMS * ui_em())), 1);
    cells.rows = (count + most_columns - 1) / most_columns;
    cells.columns = count ? (count + cells.rows - 1) / cells.rows : 1;
    return cells;
}

float presenting_controls_height(Focus focus, const Lesson *lesson, float width)
{
    const Cells cells = cells_of(focus, lesson, width);
    return cells.rows ? (float)cells.rows * (ui_control_height() + ui_spacing()) + ui_spacing() : 0;
}

void presenting_controls(Focus focus, CodePanel *code, const Shown *shown, Slide *live, UiRect rect)
{
    const Cells cells = cells_of(focus, shown->lesson, rect.width);
    const float gap = 1.5f * ui_em();
    ui_fill_rect(rect, ui_color(UI_PANEL), ui_rounding());
    rect = ui_rect_inset(rect, ui_padding(), ui_spacing());
    typed_value_begin(code, shown);
    const float stride = floorf(fminf((rect.width + gap) / (float)cells.columns, MOST_CONTROL_EMS * ui_em()));
    for (int i = 0; i < cells.parameter_count + cells.has_time; i++) {
        const int row = i / cells.columns, column = i % cells.columns;
        const UiRect cell =
            ui_rect(rect.x + (float)column * stride, rect.y + (float)row * (ui_control_height() + ui_spacing()),
                    fmaxf(stride - gap, 1), ui_control_height());
        if (i < cells.parameter_count)
            parameter_control_at(code, shown, cells.parameters[i], cell);
        else
            time_bar(shown, live, cell);
    }
}

/* ---- The column ---- */

static void column_page(Focus focus, SidePanel *side, const Shown *shown, Slide *live, const LessonOutput *notes)
{
    parameter_controls(&side->code, shown, focus.controls);
    if (ui_rect_is_empty(shown->places->figures))
        figures(notes);
    if (focus_has(focus.parts, FOCUS_CODE) && live->code.scene)
        scene_panel(&side->scene, shown, live);
    else if (focus_has(focus.parts, FOCUS_CODE) && shown->frame)
        code_panel(&side->code, shown);
}

void presenting_column(Focus focus, SidePanel *side, const Shown *shown, const SideTabs *tabs,
                       const LessonOutput *notes)
{
    ui_fill_rect(shown->places->side, ui_color(UI_PANEL), ui_rounding());
    UiRect room = ui_rect_inset(shown->places->side, ui_padding(), ui_card_padding());
    if (focus_has(focus.parts, FOCUS_TIME) && shown->lesson->period > 0) {
        time_bar(shown, tabs->live, ui_cut_bottom(&room, ui_control_height()));
        ui_cut_bottom(&room, ui_spacing());
    }
    ui_begin_page("presented", room);
    if (side->scroll_to_top)
        ui_scroll_to_top();
    side->scroll_to_top = false;
    if (presenter_track(tabs->presenter) == TRACK_QUIZ)
        presenter_quiz_panel(tabs->presenter, tabs->live);
    else
        column_page(focus, side, shown, tabs->live, notes);
    ui_end_region();
}
