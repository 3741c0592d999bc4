/* arrival.h: the presenter's next slide on its way to the screen, which may be a wait for its model. */
#pragma once
#include "classroom/player.h"
#include "viewer/deck/presenter.h"
#include "viewer/message.h"

typedef struct Arrival {
    bool pending;
    Slide slide;
    float fraction;
} Arrival;

/* True when `arrival->slide` can be shown. Unless `waits`, call it in each frame while the model loads. */
bool arrival_advance(Arrival *arrival, Presenter *presenter, Player *player, bool waits, Message *message);

/* Opens whatever was dropped on the window. */
void arrival_open(Presenter *presenter, Player *player, const Slide *live, const char *filename);
