/* keeper.h: keeps a record of the user's work as it changes, and finds the records of windows that never closed. */
#pragma once
#include "platform/locker.h"
#include "viewer/message.h"
#include "viewer/work/work.h"

/* All zero keeps nothing and finds nothing, as suits a window that is drawn with no display. */
typedef struct Keeper {
    Locker *locker;
    Text kept;
    bool is_behind, has_failed;
    double next_put; /* on the wall clock */

    bool has_found; /* what another window left, which is ... */
    UserWork found; /* ... this, unless ... */
    Problem unreadable;
} Keeper;

void keeper_open(Keeper *keeper);
/* The window is closing as the user wished, so its record goes. */
void keeper_close(Keeper *keeper);

/* The work may be about to change. */
void keeper_expect_change(Keeper *keeper);
/* Writes the record if that is due. `work` is NULL while there is nothing that would be missed. */
void keeper_update(Keeper *keeper, const UserWork *work, Message *message);
/* Seconds until it is due; INFINITY if the record is up to date. */
double keeper_sleep_limit(const Keeper *keeper);

void keeper_look(Keeper *keeper);
/* Removes what was found, and looks for more. If it has become this window's `work`, that is first kept. */
void keeper_finish_with_found(Keeper *keeper, const UserWork *work, Message *message);
