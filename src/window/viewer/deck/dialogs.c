/* dialogs.c: the questions that go with opening, saving and closing. Enter takes the first button; Escape cancels. */
#include <string.h>

#include "base/file.h"
#include "base/filename.h"
#include "viewer/deck/state.h"
#include "viewer/inspector/shader_saving.h"

static const char DIALOG_ID[] = "deck question";

/* `entering` is false in a dialog's first frame, whose Enter belongs to the one before. */
static bool confirmed(const char *label, bool entering)
{
    ui_gap(0.4f);
    return ui_button(label, UI_BUTTON_PRIMARY) ||
           (entering && (ui_key_pressed(KEY_ENTER) || ui_key_pressed(KEY_PAD_ENTER)));
}

static bool other_button(const char *label, UiButtonStyle style)
{
    ui_same_line_if_fits(ui_button_width(label));
    return ui_button(label, style);
}

static void filename_field(Presenter *presenter, bool is_new, const char *hint)
{
    ui_edit_text("path", presenter->typed_filename, sizeof presenter->typed_filename,
                 (UiField){.font = UI_FONT_BODY, .hint = hint, .take_focus = is_new});
    if (presenter->dialog_problem.text[0])
        ui_text(UI_FONT_BODY, UI_WRONG, presenter->dialog_problem.text);
}

/* As a shell would read it, and with `ending` unless it has that already or is the deck's own. */
static void complete_filename(Presenter *presenter, const char *ending)
{
    Text filename = {0};
    filename_expand_home(presenter->typed_filename, &filename);
    if (!text_ends_with(filename.bytes, ending) && strcmp(filename.bytes, presenter->work.file.filename) != 0)
        text_append(&filename, ending);
    text_copy_if_fits(presenter->typed_filename, sizeof presenter->typed_filename, filename.bytes);
    text_free(&filename);
}

static void ask_what_to_open(Presenter *presenter, bool is_new)
{
    ui_text(UI_FONT_TITLE, UI_TEXT, "Open a deck, a scene, a model, a shader or a link");
    filename_field(presenter, is_new, "lecture.json");
    ui_text(UI_FONT_SMALL, UI_MUTED, "A file can also be dropped on the window.");
    if (!confirmed("Open", !is_new) || !presenter->typed_filename[0])
        return;
    complete_filename(presenter, "");
    char name[SLIDE_FILENAME_SIZE];
    memcpy(name, presenter->typed_filename, sizeof name);
    if (!presenter_try_open(presenter, name, &presenter->dialog_problem))
        presenter->dialog_is_new = true;
    else if (presenter->dialog == DIALOG_OPEN)
        presenter->dialog = DIALOG_NONE;
}

static bool names_scene(const Presenter *presenter)
{
    const char *name = presenter->typed_filename;
    return text_ends_with(name, ".lua") && strcmp(name, presenter->work.file.filename) != 0;
}

static void save_typed(Presenter *presenter, bool replace)
{
    (names_scene(presenter) ? presenter_write_scene : presenter_save_typed)(presenter, replace);
}

static void ask_for_name(Presenter *presenter, bool is_new)
{
    const bool of_scene = presenter->dialog == DIALOG_SCENE_NAME;
    ui_text(UI_FONT_TITLE, UI_TEXT, of_scene ? "Save the scene's text as" : "Save the deck as");
    filename_field(presenter, is_new, of_scene ? "scene.lua" : "deck.json");
    Text place = filename_absolute(presenter->typed_filename);
    if (presenter->typed_filename[0] != '~')
        ui_textf(UI_FONT_SMALL, UI_MUTED, "in %.*s", (int)(filename_without_folder(place.bytes) - place.bytes),
                 place.bytes);
    text_free(&place);
    if (confirmed("Save", !is_new) && filename_without_folder(presenter->typed_filename)[0]) {
        complete_filename(presenter,
                          of_scene && !text_ends_with(presenter->typed_filename, ".json") ? ".lua" : ".json");
        save_typed(presenter, false);
    }
}

/* Enter is the safe answer. */
static void ask_whether_to_replace(Presenter *presenter, bool is_new)
{
    const bool own = strcmp(presenter->typed_filename, presenter->work.file.filename) == 0;
    ui_textf(UI_FONT_TITLE, UI_TEXT, "Replace %s?", filename_without_folder(presenter->typed_filename));
    ui_text(UI_FONT_BODY, UI_TEXT,
            own ? "It has been changed by something else since it was opened. Those changes would be lost."
            : names_scene(presenter) ? "It holds another text, which would be lost."
                                     : "It holds another deck, which would be lost.");
    if (confirmed("Choose another name", !is_new))
        presenter_ask(presenter, names_scene(presenter) ? DIALOG_SCENE_NAME : DIALOG_NAME);
    if (other_button("Replace", UI_BUTTON_WARNING))
        save_typed(presenter, true);
}

static void ask_about_unsaved(Presenter *presenter, bool is_new)
{
    const Deck *deck = &presenter_deck(presenter)->now;
    const char *filename = presenter->work.file.filename;
    const bool is_exercise = deck_count(deck) == 1 && deck->slides[0].exercise;
    ui_text(UI_FONT_TITLE, UI_TEXT,
            is_exercise                       ? "Save the exercise first?"
            : presenter_lone_scene(presenter) ? "Save the scene first?"
                                              : "Save the slides first?");
    ui_textf(UI_FONT_BODY, UI_TEXT, "%s has changes that are not saved.",
             filename[0]                                      ? filename_without_folder(filename)
             : is_exercise || presenter_lone_scene(presenter) ? slide_title(&deck->slides[0])
                                                              : "The deck");
    if (confirmed("Save", !is_new))
        presenter_save(presenter);
    if (other_button("Discard changes", UI_BUTTON_WARNING))
        presenter_go_on(presenter);
}

static void ask_about_shaders(Presenter *presenter, bool is_new)
{
    (void)is_new;
    ui_text(UI_FONT_TITLE, UI_TEXT, "Save the edited shaders first?");
    if (shader_saving_form(presenter->shaders) || other_button("Discard shaders", UI_BUTTON_WARNING))
        presenter_go_on(presenter);
}

static void fill_dialog(Presenter *presenter, bool is_new)
{
    static void (*const questions[])(Presenter *, bool) = {
        [DIALOG_OPEN] = ask_what_to_open,     [DIALOG_NAME] = ask_for_name,
        [DIALOG_SCENE_NAME] = ask_for_name,   [DIALOG_REPLACE] = ask_whether_to_replace,
        [DIALOG_UNSAVED] = ask_about_unsaved, [DIALOG_SHADERS] = ask_about_shaders};
    questions[presenter->dialog](presenter, is_new);
    if (other_button("Cancel", UI_BUTTON_PLAIN) || ui_key_pressed(KEY_ESCAPE))
        presenter_cancel(presenter);
}

bool presenter_dialogs(Presenter *presenter)
{
    const bool is_new = presenter->dialog_is_new && presenter->dialog != DIALOG_NONE;
    presenter->dialog_is_new = false;
    if (is_new && !presenter->dialog_is_open)
        ui_open_popup(DIALOG_ID);
    presenter->dialog_is_open = ui_begin_dialog(DIALOG_ID, 28 * ui_em());
    if (!presenter->dialog_is_open) {
        if (presenter->dialog != DIALOG_NONE) /* by Escape */
            presenter_cancel(presenter);
        return false;
    }
    if (presenter->dialog != DIALOG_NONE)
        fill_dialog(presenter, is_new);
    if (presenter->dialog == DIALOG_NONE) {
        ui_close_popup();
        presenter->dialog_is_open = false;
    }
    ui_end_popup();
    if (presenter->dialog_is_new)
        ui_request_frame();
    return true;
}
