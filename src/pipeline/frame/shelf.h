/* shelf.h: where a path keeps its own pixels for the surfaces that Frames name (pass.h). Unlike a copy of given texels
 * they cannot be made again, so they stay for as long as anything could still ask for them. */
#pragma once
#include "frame/block.h"

typedef struct Shelved {
    uint64_t key; /* for a map of base/array.h */
    Block *name;
    void *storage;       /* the path's; NULL at first */
    bool needs_clearing; /* true at first */
} Shelved;

/* All zero is empty. */
typedef struct Shelf {
    Shelved *entries;
} Shelf;

typedef void Discard(void *storage);

/* Adds it if it is not there. The result lasts until the next call. */
Shelved *shelf_find(Shelf *shelf, Block *name);

/* Everything needs clearing again. */
void shelf_start_anew(Shelf *shelf);

/* Discards what only shelves still know the name of. */
void shelf_tidy(Shelf *shelf, Discard *discard);
void shelf_free(Shelf *shelf, Discard *discard);
