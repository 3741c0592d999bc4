/* slides_panel.c: the Slides tab: the deck's list, the present slide's title and note, and the lectures. */
#include <stdio.h>

#include "base/file.h"
#include "base/number.h"
#include "classroom/lectures.h"
#include "classroom/link.h"
#include "platform/page.h"
#include "viewer/deck/state.h"

enum { LIST_ROWS = 7 };

/* Buttons fill a line and go on to the next. */
static bool next_button(const char *label, bool enabled, const char *help)
{
    ui_same_line_if_fits(ui_button_width(label));
    const bool pressed = ui_button(label, enabled ? UI_BUTTON_PLAIN : UI_BUTTON_DISABLED);
    ui_tooltip(help);
    return pressed && enabled;
}

static void list_row(Presenter *presenter, int index, UiRect row)
{
    Track *deck = presenter_deck(presenter);
    const bool present = index == presenter_deck_index(presenter),
               shown = present && presenter_track(presenter) == TRACK_DECK;
    ui_push_id(index);
    const UiMouse mouse = ui_mouse_area("slide", row);
    ui_stop_describe("Slide %d: %s", index + 1, slide_title(&deck->now.slides[index]));
    ui_pop_id();
    if (present || mouse.hovered)
        ui_fill_rect(row, ui_color(shown ? UI_ACCENT : mouse.hovered ? UI_CONTROL_HOVER : UI_CONTROL), ui_rounding());

    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    const UiRect margin = ui_cut_left(&row, fmaxf(1.6f * ui_em(), ui_text_width(UI_FONT_SMALL, number)));
    ui_draw_text(ui_rect_at(margin, 1, 0.5f), ui_point(1, 0.5f), UI_FONT_SMALL,
                 ui_color(shown ? UI_ON_ACCENT : UI_MUTED), number);
    ui_draw_fitted_text(ui_rect_inset(row, 0.5f * ui_em(), 0), UI_FONT_BODY, ui_color(shown ? UI_ON_ACCENT : UI_TEXT),
                        slide_title(&deck->now.slides[index]));
    if (ui_was_chosen(mouse))
        presenter_visit(presenter, TRACK_DECK, index);
}

static void slide_list(Presenter *presenter)
{
    const Track *deck = presenter_deck(presenter);
    const int count = deck_count(&deck->now);
    const float row_height = fmaxf(ui_line_height(UI_FONT_BODY) + 0.3f * ui_em(), ui_row_height());
    const UiRect room = ui_room();
    const float height =
        (float)LESSER(count, LIST_ROWS) * (row_height + ui_spacing()) - ui_spacing() + 2 * ui_card_padding();
    const UiRect box = ui_rect(room.x, room.y, room.width, ceilf(height) + 1);
    ui_begin_region("slides", box, true);
    for (int i = 0; i < count; i++) {
        const UiRect row = ui_reserve(0, row_height);
        if (i == presenter_deck_index(presenter) && i != presenter->listed_index) {
            ui_scroll_to_last();
            presenter->listed_index = i;
        }
        if (ui_rects_overlap(row, ui_rect_inset(box, 0, -2 * row_height))) /* Tab goes on to the next one */
            list_row(presenter, i, row);
    }
    ui_end_region();
}

static void editing_buttons(Presenter *presenter, const Slide *live)
{
    const Track *deck = presenter_deck(presenter);
    const int count = deck_count(&deck->now);
    if (ui_button(count ? "Add" : "Add this picture as a slide", UI_BUTTON_PRIMARY))
        presenter_add_slide(presenter, live);
    ui_tooltip("Makes a new slide of what is on show, after the chosen one.");
    if (count) {
        if (next_button("Replace", true, "Puts what is on show in the chosen slide, which keeps its title and note."))
            presenter_replace_slide(presenter, live);
        if (next_button("↑", presenter_deck_index(presenter) > 0, "Moves the chosen slide up."))
            presenter_move_slide(presenter, presenter_deck_index(presenter) - 1);
        if (next_button("↓", presenter_deck_index(presenter) + 1 < count, "Moves the chosen slide down."))
            presenter_move_slide(presenter, presenter_deck_index(presenter) + 1);
        if (next_button("Delete", true, "Takes the chosen slide out of the deck."))
            presenter_delete_slide(presenter);
    }
}

static void target_buttons(Slide *slide)
{
    if (next_button("Set target", true,
                    "The present numbers, or a scene's text, become the picture to match. Then change them to where "
                    "the student should start."))
        slide->target = (SlideTarget){.kind = TARGET_CODE, .code = slide->code};
    if (slide->target.kind != TARGET_NONE && next_button("Clear", true, "Takes the target picture away."))
        slide->target.kind = TARGET_NONE;
}

static void focus_box(const char *name, int index, FocusSet *chosen)
{
    bool on = focus_has(*chosen, index);
    if (index > 0)
        ui_same_line_if_fits(ui_checkbox_width(name));
    if (ui_checkbox(name, &on))
        *chosen ^= FOCUS_BIT(index);
}

/* The first tick makes the whole choice the slide's own, so that no other box changes with it. */
static void focus_menu(Slide *slide)
{
    const char *label = "When presented";
    if (!ui_menu_button("focus", ui_reserve(ui_menu_button_width(label), ui_control_height()), label, UI_BUTTON_PLAIN,
                        36 * ui_em()))
        return;
    const Focus shown = focus_of(slide);
    Focus chosen = {shown.controls | FOCUS_NAMED, shown.parts | FOCUS_NAMED};
    const Focus before = chosen;
    ui_text(UI_FONT_SMALL, UI_MUTED, "The class sees these controls");
    for (int i = 0; i < slide->lesson->parameter_count; i++)
        focus_box(slide->lesson->parameters[i].name, i, &chosen.controls);
    ui_heading("and these parts, besides the panels that are open");
    ui_push_id(1); /* a control may have a part's name */
    for (int part = 0; part < FOCUS_PART_COUNT; part++)
        focus_box(focus_part_names[part], part, &chosen.parts);
    ui_pop_id();
    if (chosen.controls != before.controls || chosen.parts != before.parts)
        slide->focus = chosen;
    if (ui_button("Let Southpaw choose", UI_BUTTON_PLAIN))
        slide->focus = (Focus){0};
    ui_end_popup();
}

static void slide_details(Slide *slide, int index, bool hides_cue)
{
    char heading[32];
    snprintf(heading, sizeof heading, "Slide %d", index + 1);
    ui_heading(heading);
    ui_push_id(index);
    ui_edit_text("title", slide->title, sizeof slide->title,
                 (UiField){.font = UI_FONT_BODY, .hint = slide->lesson->title});
    ui_edit_text("note", slide->note, sizeof slide->note,
                 (UiField){.font = UI_FONT_BODY, .height = 4.75f * ui_em(), .hint = "A note for the class"});
    if (!hides_cue)
        ui_edit_text("cue", slide->cue, sizeof slide->cue,
                     (UiField){.font = UI_FONT_BODY, .height = 3.5f * ui_em(), .hint = "A cue for yourself"});
    ui_pop_id();
    focus_menu(slide);
    ui_same_line_if_fits(ui_checkbox_width("Exercise"));
    if (ui_checkbox("Exercise", &slide->exercise))
        slide->revealed = false;
    ui_tooltip("Hides the captions, the mistake menu and \"why\" until Reveal is pressed.");
    if (slide->exercise || slide->target.kind != TARGET_NONE)
        target_buttons(slide);
}

static void deck_title(Presenter *presenter)
{
    Deck *deck = &presenter_deck(presenter)->now;
    const char *filename = presenter->work.file.filename;
    ui_edit_text("deck title", deck->title, sizeof deck->title,
                 (UiField){.font = UI_FONT_BOLD, .hint = "Title of the deck"});
    const bool unsaved = presenter_deck_is_unsaved(presenter);
    if (filename[0] || unsaved)
        ui_textf(UI_FONT_SMALL, unsaved ? UI_CHANGED : UI_MUTED, "%s%s%s", filename_without_folder(filename),
                 filename[0] && unsaved ? " · " : "", unsaved ? "not saved yet (Ctrl+S)" : "");
}

static void copy_link(Presenter *presenter, const Slide *live)
{
    Problem problem;
    if (!link_can_carry(live, &problem)) {
        message_complain(&presenter->message, &problem);
        return;
    }
    Text link = {0};
    text_printf(&link, "%s#", page_address());
    presenter_write_fragment(presenter, live, &link);
    ui_set_clipboard(link.bytes);
    text_free(&link);
    message_say(&presenter->message, page_is_present() ? "Copied the link to this picture."
                                                       : "Copied. Put it after the address of Southpaw's web page.");
}

static void file_buttons(Presenter *presenter, const Slide *live)
{
    const bool has_slides = deck_count(&presenter_deck(presenter)->now) > 0;
    ui_heading("File");
    if (ui_button("Open…", UI_BUTTON_PLAIN) && !page_choose_files())
        presenter_ask(presenter, DIALOG_OPEN);
    if (next_button("Save", true, "Ctrl+S. Saves every slide as it is now."))
        presenter_save(presenter);
    if (next_button("Save as…", has_slides, "Saves the deck under another name."))
        presenter_ask(presenter, DIALOG_NAME);
    if (next_button("Close", has_slides, "Closes the deck, to start a new one."))
        presenter_change_deck(presenter, &(Deck){0}, "", 0);
    if (next_button("Copy link", true, "Copies this picture's settings as the end of a web address."))
        copy_link(presenter, live);
}

static void lecture_list(Presenter *presenter)
{
    if (!presenter->lectures)
        presenter->lectures = lectures_describe();
    ui_heading("Lectures");
    for (int i = 0; i < lecture_count(); i++) {
        char label[SLIDE_TITLE_SIZE + 16];
        snprintf(label, sizeof label, "%d. %s", i + 1, presenter->lectures[i].title);
        if (ui_selectable(label, NULL, false))
            presenter_open(presenter, lecture_name(i).text);
    }
    const UserWork *work = &presenter->work;
    if (ui_selectable("Quiz: name the mistake", NULL, presenter_track(presenter) == TRACK_QUIZ))
        presenter_start_quiz(presenter,
                             deck_count(&work->tracks[TRACK_QUIZ].now) ? work->quiz.seed : quiz_fresh_seed());
}

void presenter_slides_panel(Presenter *presenter, Slide *live, bool hides_cue)
{
    Track *deck = presenter_deck(presenter);
    const bool lectures_lead = ui_is_handheld() && !deck_count(&deck->now); /* few write slides on a phone */
    if (lectures_lead)
        lecture_list(presenter);
    if (deck_count(&deck->now)) {
        deck_title(presenter);
        slide_list(presenter);
    } else {
        ui_text(UI_FONT_BODY, UI_TEXT,
                "A slide keeps a lesson as you have set it up: its numbers, camera, switches, "
                "mistakes and panels, with a note.");
    }
    editing_buttons(presenter, live);

    if (presenter_is_on_slide(presenter))
        slide_details(live, presenter_deck_index(presenter), hides_cue);
    file_buttons(presenter, live);
    if (presenter_track(presenter) == TRACK_DECK &&
        next_button("Lessons", true, "Goes to the lessons, to set up another slide. The deck stays open."))
        presenter_show_lesson(presenter, live->lesson);
    if (!lectures_lead)
        lecture_list(presenter);
}
