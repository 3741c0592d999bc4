/* saving.c: opening, saving and closing the deck, such that nothing a user made is lost without a question. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "classroom/subject.h"
#include "platform/page.h"
#include "viewer/deck/state.h"
#include "viewer/inspector/shader_saving.h"

static bool has_unsaved_shaders(const Presenter *presenter)
{
    return presenter->shaders && !gl_shaders_equal(&presenter->work.shaders, &presenter->shaders->on_disk);
}

bool presenter_has_unsaved(const Presenter *presenter)
{
    return presenter_deck_is_unsaved(presenter) || has_unsaved_shaders(presenter);
}

/* 0 for a file that is empty or has gone. */
static uint32_t checksum_of(const char *filename)
{
    Text bytes = {0};
    if (filename[0])
        file_read(filename, DECK_MAX_BYTES, "decks", &bytes, &(Problem){0});
    const uint32_t checksum = bytes.length ? (uint32_t)stbds_hash_bytes(bytes.bytes, bytes.length, 0) | 1 : 0;
    text_free(&bytes);
    return checksum;
}

/* The deck as it is now is what `filename` holds. */
static void mark_saved(Presenter *presenter, const char *filename)
{
    Track *deck = presenter_deck(presenter);
    DeckFile *file = &presenter->work.file;
    deck_free(&deck->original);
    deck->original = deck_copy(&deck->now);
    deck_free(&file->saved);
    *file = (DeckFile){.saved = deck_copy(&deck->now), .checksum = checksum_of(filename), .opening = file->opening};
    text_copy_if_fits(file->filename, sizeof file->filename, filename);
}

void presenter_show_deck(Presenter *presenter, const Deck *deck, const char *origin, int index)
{
    UserWork *work = &presenter->work;
    const int lecture = lecture_find(origin);
    deck_free(&presenter_deck(presenter)->now);
    presenter_deck(presenter)->now = deck_copy(deck);
    mark_saved(presenter, lecture < 0 ? origin : "");
    if (lecture >= 0)
        work->file.lecture = lecture_name(lecture);
    work->file.opening = ++presenter->openings;
    work->place.indices[TRACK_DECK] = 0;
    if (deck_count(deck))
        presenter_visit(presenter, TRACK_DECK, index);
    else if (presenter_track(presenter) == TRACK_DECK)
        presenter_visit(presenter, TRACK_LESSONS, work->place.indices[TRACK_LESSONS]);
}

static void suggest_name(Presenter *presenter)
{
    char *name = presenter->typed_filename;
    snprintf(name, SLIDE_FILENAME_SIZE, "%s",
             presenter->work.file.filename[0] ? presenter->work.file.filename : "deck.json");
    for (int number = 2; !presenter->work.file.filename[0] && access(name, F_OK) == 0; number++)
        snprintf(name, SLIDE_FILENAME_SIZE, "deck-%d.json", number);
}

void presenter_show_dialog(Presenter *presenter, Dialog dialog)
{
    presenter->dialog = dialog;
    presenter->dialog_is_new = true;
}

void presenter_ask(Presenter *presenter, Dialog dialog)
{
    presenter->dialog_problem.text[0] = presenter->typed_filename[0] = '\0';
    if (dialog == DIALOG_NAME)
        suggest_name(presenter);
    presenter_show_dialog(presenter, dialog);
}

void presenter_go_on(Presenter *presenter)
{
    presenter->saving_picture = false;
    if (presenter->sequel == SEQUEL_CLOSE && presenter->dialog != DIALOG_SHADERS && has_unsaved_shaders(presenter)) {
        presenter_ask(presenter, DIALOG_SHADERS);
        return;
    }
    presenter->may_close = presenter->sequel == SEQUEL_CLOSE;
    if (presenter->sequel == SEQUEL_NEXT_DECK)
        presenter_show_deck(presenter, &presenter->next_deck, presenter->next_origin, presenter->next_index);
    deck_free(&presenter->next_deck);
    presenter->sequel = SEQUEL_NONE;
    presenter->dialog = DIALOG_NONE;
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
    presenter->dialog = DIALOG_NONE;
    if (presenter_deck_is_unsaved(presenter))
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

void presenter_change_deck(Presenter *presenter, const Deck *deck, const char *origin, int index)
{
    deck_free(&presenter->next_deck);
    presenter->next_deck = deck_copy(deck);
    if (!text_copy_if_fits(presenter->next_origin, sizeof presenter->next_origin, origin))
        presenter->next_origin[0] = '\0';
    presenter->next_index = index;
    once_saved(presenter, SEQUEL_NEXT_DECK);
}

static bool open_shader(Presenter *presenter, const char *filename, Problem *problem)
{
    if (!shader_saving_open(presenter->shaders, filename, problem))
        return false;
    message_say(&presenter->message, "%s is in the Shader panel. Ctrl+Z takes it out.",
                filename_without_folder(filename));
    return true;
}

bool presenter_try_open(Presenter *presenter, const char *name, Problem *problem)
{
    if (presenter->shaders && text_ends_with(name, ".glsl"))
        return open_shader(presenter, name, problem);
    Deck deck;
    SubjectKind kind;
    if (!subject_open(name, &deck, &kind, problem))
        return false;
    if (subject_is_deck(kind))
        presenter_change_deck(presenter, &deck, name, 0);
    else if (kind == SUBJECT_SCENE)
        presenter_add_scene_file(presenter, &deck.slides[0], name);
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
    const uint32_t checksum = checksum_of(filename);
    return checksum && (checksum != file->checksum || strcmp(filename, file->filename) != 0);
}

static void finish_saving(Presenter *presenter, const char *filename)
{
    UserWork *work = &presenter->work;
    if (presenter->saving_picture && presenter_track(presenter) == TRACK_LESSONS)
        presenter_visit(presenter, TRACK_DECK, 0); /* so that the next Ctrl+S saves the next edits */
    undo_note(&presenter->undo, presenter_work(presenter));
    mark_saved(presenter, filename);
    undo_accept(&presenter->undo, work);

    const Deck *deck = &presenter_deck(presenter)->now;
    const int count = deck_count(deck);
    Slide picture = *work_slide(work);
    slide_copy_writing(&picture, &deck->slides[presenter_deck_index(presenter)]);
    const bool left_out = slide_is_worth_saving(&picture, &deck->slides[presenter_deck_index(presenter)]);
    message_say(&presenter->message, "%s %d slide%s in %s.%s", page_is_present() ? "Downloading" : "Saved", count,
                count == 1 ? "" : "s", filename,
                left_out ? " To keep the picture on show too, press Add in the Slides tab." : "");
    presenter_go_on(presenter);
}

void presenter_save_typed(Presenter *presenter, bool replace)
{
    const char *filename = presenter->typed_filename;
    const Deck *deck = &presenter_deck(presenter)->now;
    Problem *problem = &presenter->dialog_problem;
    const bool replaceable = deck_can_replace(filename, problem);
    if (replaceable && !replace && holds_other_work(&presenter->work.file, filename)) {
        presenter_show_dialog(presenter, DIALOG_REPLACE);
    } else if (!replaceable || !deck_write(deck, filename, problem)) {
        presenter_show_dialog(presenter, DIALOG_NAME);
    } else {
        page_download(filename);
        finish_saving(presenter, filename);
    }
}

void presenter_save(Presenter *presenter)
{
    if (presenter_lone_scene(presenter)) {
        presenter_save_scene(presenter, false);
        return;
    }
    if (!deck_count(&presenter_deck(presenter)->now)) { /* what is on show becomes a deck of one slide */
        const Slide shown = presenter_with_shaders(presenter, work_slide(&presenter->work));
        track_append(presenter_deck(presenter), &shown);
        presenter->saving_picture = true;
    }
    presenter_ask(presenter, DIALOG_NAME);
    if (presenter->work.file.filename[0])
        presenter_save_typed(presenter, false);
}
