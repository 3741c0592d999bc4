/* names.h: from what a user typed to the thing meant, or to a refusal that offers the nearest name. */
#pragma once
#include "base/nearest_name.h"
#include "base/text.h"
#include "classroom/slide.h"

/* Letter case and the spaces around what was typed do not count. */
bool names_match(const char *name, const char *typed);

/* Says that there is no `kind` ("lesson") of the typed name, and offers the nearest. Always false. */
bool names_refuse(const char *kind, NearestName nearest, Problem *problem);

void names_offer_lessons(NearestName *nearest);
bool names_find_lesson(const char *name, const Lesson **lesson, Problem *problem);

/* `names` ends with NULL. A refusal lists them all. */
bool names_choose(const char *const *names, const char *name, int *index, Problem *problem);

/* As decks and the command line spell them; each list ends with NULL. */
extern const char *const path_names[PATH_COUNT + 1];
extern const char *const view_names[VIEW_COUNT + 1];

/* `name` is one of the switch's two spellings. */
bool names_set_switch(Convention *convention, Switch which, const char *name, Problem *problem);

/* A finite number, and nothing else. */
bool names_read_number(const char *typed, double *number, Problem *problem);
