/* vocabulary.h: every name that a scene may use. The same tables bind the names, check the number of their arguments,
 * and give the editor its completions and its page of help. words/ has a file for each topic. */
#pragma once
#include "scenes/scene.h"

struct lua_State;

typedef struct Word {
    const char *name;       /* "glm.rotate" */
    const char *parameters; /* "[m,] angle, axis": those in brackets may be left out, and ... is any number more.
                               NULL for a value, which `call` gives each time that it is read. */
    const char *help;
    int (*call)(struct lua_State *L);
    union {
        double (*of_number)(double);
        uint32_t constant;
    };
} Word;

typedef struct Topic {
    const char *title;
    const Word *words;  /* ends with a NULL name */
    const char *prefix; /* NULL, or what may also stand before its words, as in math.sin */
    bool has_notation;  /* it is defined only in ... */
    Notation notation;
} Topic;

/* In the manual's order; ends with NULL. The last holds Direct3D's constants, which have no help. */
extern const Topic *const vocabulary_topics[];

static inline bool topic_is_in(const Topic *topic, Notation notation)
{
    return !topic->has_notation || topic->notation == notation;
}

typedef struct Entry {
    const Word *word;
    const Topic *topic;
} Entry;

/* All the words, sorted by name. */
size_t vocabulary_count(void);
Entry vocabulary_at(size_t index);

/* Its word is NULL if there is no such name. */
Entry vocabulary_find(const char *name);
