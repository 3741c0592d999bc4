/* offer.h: the card that offers back the work of a window that never closed. */
#pragma once
#include "viewer/actions.h"
#include "viewer/work/keeper.h"

/* Cuts its place off the top of `room`, if the keeper has found anything. */
void offer_card(const Keeper *keeper, Viewer *viewer, UiRect *room);
