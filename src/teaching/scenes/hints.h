/* hints.h: Lua's complaints, put as someone who comes from C needs to hear them. */
#pragma once
#include "scenes/scene.h"

/* If a habit of C explains the fault, replaces it with that habit's line and remedy. */
void hint_at_habits(const char *text, bool is_syntax, SceneFault *fault);

/* Says why there is no such name. `name` includes its prefix, as in "glm.rotat". */
void hint_at_name(const char *text, const char *name, Notation notation, Problem *problem);
