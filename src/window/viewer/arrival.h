/* arrival.h: the presenter's next slide on its way to the screen, which may be a wait for its model. */
#pragma once
#include "classroom/player.h"
#include "viewer/deck/presenter.h"
#include "viewer/message.h"

typedef struct Arrival {
    bool pending;
    Slide slide;
    float fraction;
    char **dropped;                       /* since the last frame: an array of base/array.h */
    char last_model[SLIDE_FILENAME_SIZE]; /* that was asked for, whether or not it loaded */
    bool at_model_lesson;                 /* the last slide to arrive was that, and not a deck's */
} Arrival;

/* True when `arrival->slide` can be shown. Unless `waits`, call it in each frame while the model loads. */
bool arrival_advance(Arrival *arrival, Presenter *presenter, Player *player, bool waits, Message *message);

/* A file was dropped on the window. The next arrival_advance opens one of those that came together. */
void arrival_note_drop(Arrival *arrival, const char *filename);
