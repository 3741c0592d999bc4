/* state.h: the inside of a Presenter, shared by the files of this folder. */
#pragma once
#include "classroom/lectures.h"
#include "classroom/quiz.h"
#include "marking/target.h"
#include "ui/widgets.h"
#include "viewer/deck/presenter.h"

enum { PRESENTER_MODE_COUNT = PRESENTING_QUIZ + 1 };

/* Slides to go through. */
typedef struct Track {
    Deck now;      /* with their live edits */
    Deck original; /* the same slides as R restores them */
    int index;
} Track;

typedef enum Dialog { DIALOG_NONE, DIALOG_OPEN, DIALOG_NAME, DIALOG_REPLACE, DIALOG_UNSAVED } Dialog;

/* What is waiting for the deck to be saved or given up. */
typedef enum Sequel { SEQUEL_NONE, SEQUEL_CLOSE, SEQUEL_NEXT_DECK } Sequel;

typedef struct DeckFile {
    char filename[SLIDE_FILENAME_SIZE]; /* empty until the deck has one */
    Deck saved;                         /* as it was opened or last saved */
    Text bytes;                         /* of the file at that time, to notice an edit made elsewhere */
} DeckFile;

struct Presenter {
    Track tracks[PRESENTER_MODE_COUNT];
    PresenterMode mode;
    bool attached; /* the live slide is the track's present one, rather than one left over while a model loads */

    Slide offer; /* the next slide for the viewer */
    bool offer_waits;
    bool offer_is_loose; /* it takes its place among the lessons only if it can be shown */

    DeckFile file;
    Slide removed; /* the last slide deleted or replaced; its lesson is NULL if there is none */
    int removed_index;

    Dialog dialog;
    bool dialog_is_new, dialog_is_open;
    char typed_filename[SLIDE_FILENAME_SIZE];
    Problem dialog_problem;
    bool saving_picture; /* the deck is one slide that Ctrl+S has just made, and goes if the user cancels */
    Sequel sequel;
    Deck next_deck;
    char next_path[SLIDE_FILENAME_SIZE];
    bool may_close;

    Quiz quiz;

    LectureSummary *lectures; /* NULL until they are first listed */
    TargetWatch *target_watch;
    UiImage target_image;
    uint64_t target_version;
    bool target_is_large;
    int listed_index; /* the slide that the list last scrolled to */

    Message message; /* until the viewer takes it */
};

static inline Track *presenter_deck(Presenter *presenter)
{
    return &presenter->tracks[PRESENTING_DECK];
}

/* Whether the live slide is the deck's present one. */
static inline bool presenter_is_on_slide(const Presenter *presenter)
{
    return presenter->mode == PRESENTING_DECK && presenter->attached;
}

/* presenter.c */
void presenter_visit(Presenter *presenter, PresenterMode mode, int index);

/* editing.c */
void presenter_add_slide(Presenter *presenter, const Slide *live);
void presenter_replace_slide(Presenter *presenter, const Slide *live);
void presenter_move_slide(Presenter *presenter, int to);
void presenter_delete_slide(Presenter *presenter);
void presenter_bring_back_slide(Presenter *presenter);

/* saving.c */
bool presenter_has_unsaved(const Presenter *presenter);
void presenter_ask(Presenter *presenter, Dialog dialog);
/* Saves under `typed_filename`. Unless `replace`, it first asks about a file that is there and not the one last saved.
 */
void presenter_save_typed(Presenter *presenter, bool replace);
/* Goes to the deck, once any unsaved slides have been seen to. An empty one closes the present deck. */
void presenter_change_deck(Presenter *presenter, const Deck *deck, const char *filename);
bool presenter_try_open(Presenter *presenter, const char *name, Problem *problem);
/* Each ends the dialog: the first does what was waiting, and the second forgets it. */
void presenter_go_on(Presenter *presenter);
void presenter_cancel(Presenter *presenter);
