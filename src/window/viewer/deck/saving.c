/* saving.c: opening, saving and closing the deck, such that nothing a user made is lost without a question. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "classroom/subject.h"
#include "platform/page.h"
#include "viewer/deck/state.h"

/* The clock running on, the curtain and a folded panel are part of giving a lecture, not of writing one. */
static bool worth_saving(const Slide *now, const Slide *saved)
{
    Slide compared = *now;
    compared.layout = saved->layout;
    compared.inspector = saved->inspector;
    if (saved->playing || now->playing) {
        compared.playing = saved->playing;
        compared.seconds = saved->seconds;
    }
    return !slide_equal(&compared, saved);
}

bool presenter_has_unsaved(const Presenter *presenter)
{
    const Track *deck = &presenter->tracks[PRESENTING_DECK];
    const Deck *now = &deck->now, *saved = &presenter->file.saved;
    if (!deck_count(now))
        return false;
    bool unsaved = !deck_equal(&deck->original, saved) || strcmp(now->title, saved->title) != 0;
    for (int i = 0; !unsaved && i < deck_count(now); i++)
        unsaved = worth_saving(&now->slides[i], &saved->slides[i]);
    return unsaved;
}

static Text bytes_of(const char *filename)
{
    Text bytes = {0};
    if (filename[0])
        file_read(filename, DECK_MAX_BYTES, "decks", &bytes, &(Problem){0}); /* one that has gone reads as empty */
    return bytes;
}

/* The deck as it is now is what `filename` holds. */
static void mark_saved(Presenter *presenter, const char *filename)
{
    Track *deck = presenter_deck(presenter);
    DeckFile *file = &presenter->file;
    deck_free(&deck->original);
    deck->original = deck_copy(&deck->now);
    deck_free(&file->saved);
    file->saved = deck_copy(&deck->now);
    if (!text_copy_if_fits(file->filename, sizeof file->filename, filename))
        file->filename[0] = '\0';
    text_free(&file->bytes);
    file->bytes = bytes_of(file->filename);
}

void presenter_show_deck(Presenter *presenter, const Deck *deck, const char *filename, int index)
{
    Track *track = presenter_deck(presenter);
    deck_free(&track->now);
    track->now = deck_copy(deck);
    track->index = 0;
    mark_saved(presenter, filename ? filename : "");
    presenter->removed.lesson = NULL;
    if (deck_count(deck))
        presenter_visit(presenter, PRESENTING_DECK, index);
    else if (presenter->mode == PRESENTING_DECK)
        presenter_visit(presenter, PRESENTING_LESSONS, presenter->tracks[PRESENTING_LESSONS].index);
}

static void suggest_name(Presenter *presenter)
{
    char *name = presenter->typed_filename;
    snprintf(name, SLIDE_FILENAME_SIZE, "%s", presenter->file.filename[0] ? presenter->file.filename : "deck.json");
    for (int number = 2; !presenter->file.filename[0] && access(name, F_OK) == 0; number++)
        snprintf(name, SLIDE_FILENAME_SIZE, "deck-%d.json", number);
}

static void show_dialog(Presenter *presenter, Dialog dialog)
{
    presenter->dialog = dialog;
    presenter->dialog_is_new = true;
}

void presenter_ask(Presenter *presenter, Dialog dialog)
{
    presenter->dialog_problem.text[0] = presenter->typed_filename[0] = '\0';
    if (dialog == DIALOG_NAME)
        suggest_name(presenter);
    show_dialog(presenter, dialog);
}

void presenter_go_on(Presenter *presenter)
{
    presenter->may_close = presenter->sequel == SEQUEL_CLOSE;
    if (presenter->sequel == SEQUEL_NEXT_DECK)
        presenter_show_deck(presenter, &presenter->next_deck, presenter->next_path, 0);
    deck_free(&presenter->next_deck);
    presenter->sequel = SEQUEL_NONE;
    presenter->dialog = DIALOG_NONE;
    presenter->saving_picture = false;
}

void presenter_cancel(Presenter *presenter)
{
    if (presenter->saving_picture) {
        deck_remove(&presenter_deck(presenter)->now, 0);
        deck_remove(&presenter_deck(presenter)->original, 0);
    }
    presenter->sequel = SEQUEL_NONE;
    presenter_go_on(presenter);
}

static void once_saved(Presenter *presenter, Sequel sequel)
{
    presenter->sequel = sequel;
    if (presenter_has_unsaved(presenter))
        presenter_ask(presenter, DIALOG_UNSAVED);
    else
        presenter_go_on(presenter);
}

void presenter_ask_to_close(Presenter *presenter)
{
    once_saved(presenter, SEQUEL_CLOSE);
}

bool presenter_may_close(const Presenter *presenter)
{
    return presenter->may_close;
}

void presenter_change_deck(Presenter *presenter, const Deck *deck, const char *filename)
{
    deck_free(&presenter->next_deck);
    presenter->next_deck = deck_copy(deck);
    if (!text_copy_if_fits(presenter->next_path, sizeof presenter->next_path, filename))
        presenter->next_path[0] = '\0';
    once_saved(presenter, SEQUEL_NEXT_DECK);
}

bool presenter_try_open(Presenter *presenter, const char *name, Problem *problem)
{
    Deck deck;
    SubjectKind kind;
    if (!subject_open(name, &deck, &kind, problem))
        return false;
    if (subject_is_deck(kind))
        presenter_change_deck(presenter, &deck, kind == SUBJECT_DECK ? name : "");
    else
        presenter_show(presenter, &deck.slides[0]);
    deck_free(&deck);
    return true;
}

void presenter_open(Presenter *presenter, const char *name)
{
    Problem problem;
    if (!presenter_try_open(presenter, name, &problem))
        message_complain(&presenter->message, &problem);
}

/* True of any file but the deck's own as it was last seen. */
static bool holds_other_work(const DeckFile *file, const char *filename)
{
    Text bytes = bytes_of(filename);
    const bool own =
        strcmp(filename, file->filename) == 0 && strcmp(text_string(&bytes), text_string(&file->bytes)) == 0;
    const bool other = bytes.length && !own;
    text_free(&bytes);
    return other;
}

static void finish_saving(Presenter *presenter, const char *filename)
{
    mark_saved(presenter, filename);
    if (presenter->saving_picture && presenter->mode == PRESENTING_LESSONS)
        presenter_visit(presenter, PRESENTING_DECK, 0); /* so that the next Ctrl+S saves the next edits */

    const Track *deck = presenter_deck(presenter), *shown = &presenter->tracks[presenter->mode];
    const int count = deck_count(&deck->now);
    Slide picture = shown->now.slides[shown->index];
    slide_copy_writing(&picture, &deck->now.slides[deck->index]);
    const bool left_out = worth_saving(&picture, &deck->now.slides[deck->index]);
    message_say(&presenter->message, "Saved %d slide%s in %s.%s", count, count == 1 ? "" : "s", filename,
                left_out ? " To keep the picture on show too, press Add in the Slides tab." : "");
    presenter_go_on(presenter);
}

void presenter_save_typed(Presenter *presenter, bool replace)
{
    const char *filename = presenter->typed_filename;
    const Deck *deck = &presenter_deck(presenter)->now;
    Problem *problem = &presenter->dialog_problem;
    const bool replaceable = deck_can_replace(filename, problem);
    if (replaceable && !replace && holds_other_work(&presenter->file, filename)) {
        show_dialog(presenter, DIALOG_REPLACE);
    } else if (!replaceable || !deck_write(deck, filename, problem)) {
        show_dialog(presenter, DIALOG_NAME);
    } else {
        page_download(filename);
        finish_saving(presenter, filename);
    }
}

void presenter_save(Presenter *presenter)
{
    if (!deck_count(&presenter_deck(presenter)->now)) { /* what is on show becomes a deck of one slide */
        const Track *shown = &presenter->tracks[presenter->mode];
        presenter_add_slide(presenter, &shown->now.slides[shown->index]);
        presenter->message.until = 0;
        presenter->saving_picture = true;
    }
    presenter_ask(presenter, DIALOG_NAME);
    if (presenter->file.filename[0])
        presenter_save_typed(presenter, false);
}
