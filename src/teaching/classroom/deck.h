/* deck.h: a list of slides, and the JSON file that keeps it. docs/decks.md gives the format. */
#pragma once
#include "base/array.h"
#include "base/text.h"
#include "classroom/slide.h"

enum { DECK_VERSION = 2, DECK_MAX_BYTES = 16 << 20, DECK_MAX_SLIDES = 10000 };

/* All zero is an empty deck. */
typedef struct Deck {
    char title[SLIDE_TITLE_SIZE];
    Slide *slides; /* an array of base/array.h */
} Deck;

static inline int deck_count(const Deck *deck)
{
    return (int)arrlen(deck->slides);
}

void deck_free(Deck *deck);
Deck deck_copy(const Deck *deck);
bool deck_equal(const Deck *a, const Deck *b);

/* `index` may be the count. Fails only when the deck is full. */
bool deck_insert(Deck *deck, int index, const Slide *slide, Problem *problem);
void deck_remove(Deck *deck, int index);
void deck_move(Deck *deck, int from, int to);

/* Both give a deck of at least one slide, or leave `deck` alone and name the line and the reason. Whatever could not be
 * saved again, such as an unknown key, is refused rather than dropped. `text` is followed by a zero. `filename` names
 * the deck in messages, and the files that it mentions are sought from its folder. */
bool deck_parse(const char *text, size_t size, const char *filename, Deck *deck, Problem *problem);
bool deck_read(const char *filename, Deck *deck, Problem *problem);

/* The text of the file that would be saved at `filename`. */
void deck_print(const Deck *deck, const char *filename, Text *text);

/* False for a file that is not a deck that this release can read: it may be someone's work, one comma from loading. */
bool deck_can_replace(const char *filename, Problem *problem);

/* Checks that, and then leaves either the old file or the whole new one. */
bool deck_write(const Deck *deck, const char *filename, Problem *problem);
