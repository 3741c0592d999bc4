/* source.h: what the window shows is a Source: something that gives a Frame, a title and notes. A slide, a program's
 * frozen frame and matrices pasted over that are three. showing.h records one, and no panel asks which it is. */
#pragma once
#include "classroom/player.h"

/* A plain value that borrows all it points to. */
typedef struct Source {
    const char *title;
    const Lesson *lesson; /* what the user can set: its parameters, camera and period. NO_LESSON if nothing */
    uint64_t version;     /* changes when the same slide and view would give another take */
    bool has_own_size;    /* rather than the view's */
    void *state;
    /* The take lasts until the next call. Without one, `problem` says why. */
    const Take *(*record)(void *state, const Slide *slide, PlayerView view, Problem *problem);
    /* NULL, or gives the line if that was a scene's fault. */
    const SceneFault *(*fault)(const void *state);
} Source;

/* It has no parameters, no camera to turn, no motion and no code. */
extern const Lesson NO_LESSON;

Source source_of_slide(Player *player, const Slide *slide);

/* A frame that is already recorded, which is `take->frame`. */
Source source_of_frame(Take *take, const char *title);
