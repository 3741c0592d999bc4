/* takes.h: whether two Takes, recorded under the same conditions, have the same subject. No pixel is drawn. */
#pragma once
#include "classroom/player.h"
#include "marking/duel.h"

/* `duel` is only for its memory. */
bool takes_agree(const Take *given, const Take *wanted, Duel *duel, Finding *finding);
