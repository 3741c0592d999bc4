/* state.h: the inside of a Presenter, shared by the files of this folder. */
#pragma once
#include "marking/target.h"
#include "ui/widgets.h"
#include "viewer/deck/presenter.h"
#include "viewer/work/undo.h"

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_OPEN,
    DIALOG_NAME,
    DIALOG_SCENE_NAME,
    DIALOG_REPLACE,
    DIALOG_UNSAVED,
    DIALOG_SHADERS
} Dialog;

/* What is waiting for the deck to be saved or given up. */
typedef enum Sequel { SEQUEL_NONE, SEQUEL_CLOSE, SEQUEL_NEXT_DECK } Sequel;

struct Presenter {
    UserWork work;
    Undo undo;
    ShaderSession *shaders;           /* may be NULL */
    const ShaderEdits *shaders_shown; /* the slide's own, if it is those that the editor has */
    const ShaderEdits **shaders_run;  /* an array of base/array.h, as is ... */
    SceneFile **scene_files;
    double polled_at;
    unsigned openings;
    bool has_arrived; /* any slide at all */
    bool attached;    /* the live slide is the track's present one, rather than one left over while a model loads */

    Slide offer; /* the next slide for the viewer */
    bool offer_waits;
    bool offer_is_loose; /* it takes its place among the lessons only if it can be shown */

    Dialog dialog;
    bool dialog_is_new, dialog_is_open;
    char typed_filename[SLIDE_FILENAME_SIZE];
    Problem dialog_problem;
    bool saving_picture; /* the deck is one slide that Ctrl+S has just made, and goes if the user cancels */
    Sequel sequel;
    Deck next_deck;
    char next_origin[SLIDE_FILENAME_SIZE];
    int next_index;
    bool may_close;

    LectureSummary *lectures; /* NULL until they are first listed */
    TargetWatch *target_watch;
    UiImage target_image;
    uint64_t target_version;
    bool target_is_large;
    char reason[REASON_SIZE + 1]; /* why the target is missed, in a frame whose picture has no room to say so */
    int listed_index;             /* the slide that the list last scrolled to */

    Message message; /* until the viewer takes it */
};

static inline Track *presenter_deck(Presenter *presenter)
{
    return &presenter->work.tracks[TRACK_DECK];
}

static inline int presenter_deck_index(const Presenter *presenter)
{
    return presenter->work.place.indices[TRACK_DECK];
}

/* Whether the live slide is the deck's present one. */
static inline bool presenter_is_on_slide(const Presenter *presenter)
{
    return presenter_track(presenter) == TRACK_DECK && presenter->attached;
}

static inline bool presenter_is_exercise(const Slide *slide)
{
    return slide->exercise || slide->target.kind != TARGET_NONE;
}

/* presenter.c */
void presenter_visit(Presenter *presenter, TrackKind track, int index);

/* slide_shaders.c: the slide with the shaders that it is drawn with, for a link or a new slide. */
Slide presenter_with_shaders(const Presenter *presenter, const Slide *slide);

/* address.c: what follows the "#". */
void presenter_write_fragment(const Presenter *presenter, const Slide *live, Text *fragment);

/* editing.c */
bool presenter_insert_slide(Presenter *presenter, const Slide *slide); /* after it, and goes there */
void presenter_add_slide(Presenter *presenter, const Slide *live);
void presenter_replace_slide(Presenter *presenter, const Slide *live);
void presenter_move_slide(Presenter *presenter, int to);
void presenter_delete_slide(Presenter *presenter);

/* scene_files.c */
/* The deck's only slide, if it is a scene with nothing about it that a .lua file would lose; or else NULL. */
const Slide *presenter_lone_scene(const Presenter *presenter);
bool presenter_deck_is_unsaved(const Presenter *presenter);
/* As presenter_save_typed, for the present slide's scene. */
void presenter_write_scene(Presenter *presenter, bool replace);

/* saving.c */
void presenter_show_dialog(Presenter *presenter, Dialog dialog);
bool presenter_has_unsaved(const Presenter *presenter); /* slides or shaders */
void presenter_ask(Presenter *presenter, Dialog dialog);
/* Saves under `typed_filename`. Unless `replace`, it first asks about a file that is there and not the one last saved.
 */
void presenter_save_typed(Presenter *presenter, bool replace);
/* Goes to the deck, once any unsaved slides have been seen to. An empty one closes the present deck. */
void presenter_change_deck(Presenter *presenter, const Deck *deck, const char *origin, int index);
bool presenter_try_open(Presenter *presenter, const char *name, Problem *problem);
/* Each ends the dialog: the first does what was waiting, and the second forgets it. */
void presenter_go_on(Presenter *presenter);
void presenter_cancel(Presenter *presenter);

/* The live slide, still asking for what its exercise asked for before it was edited. */
Slide presenter_with_task(const Presenter *presenter, const Slide *live);
