/* mark.h: the half of `southpaw compare` that marks: SUBMISSION... --against REFERENCE. */
#pragma once
#include "app/command.h"

/* Whether these options ask for a mark rather than for a check of GL against the CPU path. */
bool mark_is_asked_for(const Options *options);

CommandFunction command_mark;
