/* subject.h: whatever a user names on the command line or drops on the window, opened as a deck. */
#pragma once
#include "classroom/deck.h"

typedef enum SubjectKind {
    SUBJECT_LESSON, /* these four give one slide */
    SUBJECT_MODEL,
    SUBJECT_SCENE,
    SUBJECT_LINK,
    SUBJECT_LECTURE,
    SUBJECT_DECK,
} SubjectKind;

static inline bool subject_is_deck(SubjectKind kind)
{
    return kind == SUBJECT_LECTURE || kind == SUBJECT_DECK;
}

/* Reads a .lua file, which may be broken; `before` is as for scene_open. */
const Scene *subject_read_scene(const char *filename, const Scene *before, Problem *problem);

/* `name` is a lesson, a shipped lecture, a link, or the file of a model, a scene or a deck. A model is not read until
 * it is played. On success the caller frees the deck. */
bool subject_open(const char *name, Deck *deck, SubjectKind *kind, Problem *problem);
