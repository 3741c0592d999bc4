/* drop.h: which of the files that were dropped together is the one to open. The others are taken to belong to it. */
#pragma once
#include <stddef.h>

/* A deck, or else a model or a scene. If all are such as a model names, like a forgotten texture, it is `last_model`,
 * unless that is empty. Shaders are not chosen, so it is NULL if there is nothing else. */
const char *drop_choose(char *const *filenames, size_t count, const char *last_model);
