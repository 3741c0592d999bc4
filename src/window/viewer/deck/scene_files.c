/* scene_files.c: scenes as slides of the deck, and the .lua files that they follow and are saved in. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/merge.h"
#include "base/system.h"
#include "classroom/subject.h"
#include "marking/scene_controls.h"
#include "platform/page.h"
#include "viewer/deck/state.h"

#define POLL_SECONDS 0.1

/* It lasts as long as the presenter, so undo may bring back a slide that points to it. */
struct SceneFile {
    char name[SLIDE_FILENAME_SIZE];
    const Scene *seen; /* in it, when it was last read or written */
    bool was_empty;    /* at the last look, as it is for a moment while an editor writes it */
    Refusal refusal;   /* NULL, or why it could not be read then */
};

static SceneFile *file_holding(Presenter *presenter, const char *filename, const Scene *scene)
{
    SceneFile *file = memory_allocate(1, sizeof *file);
    text_copy_if_fits(file->name, sizeof file->name, filename);
    file->seen = scene;
    arrput(presenter->scene_files, file);
    return file;
}

void presenter_add_scene(Presenter *presenter, const Slide *slide)
{
    Deck lone = {0};
    arrput(lone.slides, *slide);
    if (!deck_count(&presenter_deck(presenter)->now))
        presenter_show_deck(presenter, &lone, "", 0);
    else
        presenter_insert_slide(presenter, slide);
    deck_free(&lone);
}

/* A page has only a copy of the file, so there each drop is a new slide. */
void presenter_add_scene_file(Presenter *presenter, const Slide *slide, const char *filename)
{
    const Deck *deck = &presenter_deck(presenter)->now;
    for (int i = 0; i < deck_count(deck) && !page_is_present(); i++) {
        if (deck->slides[i].scene_file && strcmp(deck->slides[i].scene_file->name, filename) == 0) {
            presenter_visit(presenter, TRACK_DECK, i);
            return;
        }
    }
    Slide following = *slide;
    following.scene_file = file_holding(presenter, filename, slide->code.scene);
    presenter_add_scene(presenter, &following);
}

/* ---- Following ---- */

double presenter_sleep_limit(const Presenter *presenter, const Slide *live)
{
    const bool follows = live->scene_file && presenter_is_on_slide(presenter) && !page_is_present();
    return follows ? fmax(presenter->polled_at + POLL_SECONDS - system_seconds(), 0) : INFINITY;
}

/* The window's edits and the file's together, or else the file's alone. */
static const Scene *merged(Presenter *presenter, const SceneFile *file, const Scene *saved, const Scene *edited)
{
    Text base = {0}, theirs = {0}, ours = {0}, both = {0};
    scene_text(file->seen, &base);
    scene_text(saved, &theirs);
    scene_text(edited, &ours);
    const Scene *scene = NULL;
    if (merge_lines(text_string(&base), text_string(&ours), text_string(&theirs), &both))
        scene = scene_open(text_string(&both), both.length, edited, &(Problem){0});
    if (!scene)
        message_say(&presenter->message, "%s changed the lines that you had edited here. Ctrl+Z brings yours back.",
                    filename_without_folder(file->name));
    text_free(&base);
    text_free(&theirs);
    text_free(&ours);
    text_free(&both);
    return scene ? scene : saved;
}

/* A file that has gone is being renamed over, and is waited for. */
static const Scene *read_if_changed(Presenter *presenter, SceneFile *file)
{
    Problem problem;
    const Scene *scene = subject_read_scene(file->name, file->seen, &problem);
    if (!scene && access(file->name, F_OK) == 0 && problem.refusal != file->refusal)
        message_complain(&presenter->message, &problem);
    file->refusal = scene ? NULL : problem.refusal;
    const bool is_empty = scene_equal(scene, scene_open("", 0, NULL, &problem)), waits = is_empty && !file->was_empty;
    file->was_empty = is_empty;
    return waits || scene_equal(scene, file->seen) ? NULL : scene;
}

bool presenter_follow_file(Presenter *presenter, Slide *live)
{
    if (presenter->attached)
        live->scene_file = work_slide(&presenter->work)->scene_file;
    if (presenter_sleep_limit(presenter, live) > 0 || presenter->dialog != DIALOG_NONE)
        return false;
    SceneFile *file = live->scene_file;
    const Scene *saved = read_if_changed(presenter, file);
    presenter->polled_at = system_seconds();
    if (!saved)
        return false;
    presenter_note_edits(presenter);
    slide_edit_scene(live, merged(presenter, file, saved, live->code.scene));
    Slide *original = &presenter_deck(presenter)->original.slides[presenter_index(presenter)];
    const Slide as_set = *original;
    slide_edit_scene(original, saved);
    scene_controls_keep_task(original, &as_set);
    file->seen = saved;
    return true;
}

/* ---- Saving ---- */

const Slide *presenter_lone_scene(const Presenter *presenter)
{
    const Deck *deck = &presenter->work.tracks[TRACK_DECK].now;
    const Slide *slide = deck->slides;
    if (deck_count(deck) != 1 || presenter->work.file.filename[0] || deck->title[0])
        return NULL;
    const bool has_more = slide->title[0] || slide->note[0] || slide->cue[0] || slide->focus.controls ||
                          slide->focus.parts || presenter_is_exercise(slide) || slide->shaders;
    return slide->code.scene && !has_more ? slide : NULL;
}

bool presenter_deck_is_unsaved(const Presenter *presenter)
{
    const Slide *lone = presenter_lone_scene(presenter);
    if (lone && lone->scene_file)
        return !scene_equal(lone->code.scene, lone->scene_file->seen);
    return work_deck_is_unsaved(&presenter->work);
}

static bool holds_other_text(const Slide *slide, const char *filename)
{
    if (page_is_present() || access(filename, F_OK) != 0)
        return false;
    const Scene *there = subject_read_scene(filename, NULL, &(Problem){0});
    const SceneFile *file = slide->scene_file;
    return !scene_equal(there, slide->code.scene) &&
           !(file && strcmp(file->name, filename) == 0 && scene_equal(there, file->seen));
}

void presenter_write_scene(Presenter *presenter, bool replace)
{
    Slide *slide = &presenter_deck(presenter)->now.slides[presenter_deck_index(presenter)];
    const char *filename = presenter->typed_filename;
    Text text = {0};
    scene_text(slide->code.scene, &text);
    if (!replace && holds_other_text(slide, filename)) {
        presenter_show_dialog(presenter, DIALOG_REPLACE);
    } else if (!file_write(filename, text_string(&text), text.length, &presenter->dialog_problem)) {
        presenter_show_dialog(presenter, DIALOG_SCENE_NAME);
    } else {
        page_download(filename);
        if (!slide->scene_file || strcmp(slide->scene_file->name, filename) != 0)
            slide->scene_file = file_holding(presenter, filename, NULL);
        slide->scene_file->seen = slide->code.scene;
        message_say(&presenter->message, "%s the scene's text in %s.", page_is_present() ? "Downloading" : "Saved",
                    filename);
        presenter_go_on(presenter);
    }
    text_free(&text);
}

void presenter_save_scene(Presenter *presenter, bool asks)
{
    if (presenter_track(presenter) != TRACK_DECK) { /* a lesson's text becomes the user's own scene */
        const Slide lesson = *work_slide(&presenter->work);
        presenter_add_scene(presenter, &lesson);
        if (presenter_track(presenter) != TRACK_DECK)
            return;
    }
    const SceneFile *file = presenter_deck(presenter)->now.slides[presenter_deck_index(presenter)].scene_file;
    char *name = presenter->typed_filename;
    presenter_ask(presenter, DIALOG_SCENE_NAME);
    snprintf(name, SLIDE_FILENAME_SIZE, "%s", file ? file->name : "scene.lua");
    for (int number = 2; !file && access(name, F_OK) == 0; number++)
        snprintf(name, SLIDE_FILENAME_SIZE, "scene-%d.lua", number);
    if (file && !asks)
        presenter_write_scene(presenter, false);
}
