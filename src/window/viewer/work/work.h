/* work.h: all that the user has made or done in one window, as one value. undo.h goes back through its changes,
 * record.h spells it, and keeper.h keeps that safe. Whatever is a field of Slide is part of it with no more code. */
#pragma once
#include "classroom/deck.h"
#include "classroom/lectures.h"
#include "classroom/quiz.h"
#include "gl/shaders.h"

typedef enum TrackKind {
    TRACK_LESSONS,
    TRACK_DECK,
    TRACK_QUIZ,
    TRACK_FRAME, /* the one slide of a program's frozen frame */
    TRACK_COUNT
} TrackKind;

/* Slides to go through. */
typedef struct Track {
    Deck now;      /* with their edits */
    Deck original; /* the same slides as R restores them */
} Track;

typedef struct Place {
    TrackKind track;
    int indices[TRACK_COUNT]; /* each track remembers its own */
} Place;

/* Where the deck came from. */
typedef struct DeckFile {
    char filename[SLIDE_FILENAME_SIZE]; /* empty until the deck has one */
    LectureName lecture;                /* or else the lecture that it was opened as, if any */
    Deck saved;                         /* as it was opened or last saved */
    uint32_t checksum;                  /* of the file at that time, to notice an edit made elsewhere */
    unsigned opening;                   /* differs for each deck that is opened */
} DeckFile;

typedef struct UserWork {
    Track tracks[TRACK_COUNT];
    Place place;
    DeckFile file;
    Quiz quiz; /* if its track has slides */
    GlShaders shaders;
} UserWork;

/* The lessons as they open, and the built-in shaders. */
UserWork work_create(void);
UserWork work_copy(const UserWork *work);
void work_free(UserWork *work);

void track_append(Track *track, const Slide *slide);
void track_free(Track *track);

/* Where the lesson is in its track; -1 for one that is not in the catalogue, as a typed scene's is not. */
int work_lesson_index(const Lesson *lesson);
/* Replaces the quiz and its track. */
void work_set_quiz(UserWork *work, uint32_t seed);

/* The slide that the user is at. */
Slide *work_slide(const UserWork *work);

/* The clock, the panels and Reveal are how a slide is being looked at. They are not edits, and are not undone. */
void slide_copy_viewing(Slide *to, const Slide *from);
bool slide_same_edits(const Slide *a, const Slide *b);

/* The clock running on, the curtain and a folded panel are part of giving a lecture, not of writing one. */
bool slide_is_worth_saving(const Slide *now, const Slide *saved);
bool work_deck_is_unsaved(const UserWork *work);
