/* slide_json.h: one slide as a JSON object, for decks and links. docs/decks.md gives the keys. */
#pragma once
#include "base/json.h"
#include "classroom/slide.h"

/* `deck_filename` is the file that the object is kept in, from whose folder paths are seen. With NULL, for a link,
 * paths are left out, and so is everything that is as the lesson opens. */
cJSON *slide_to_json(const Slide *slide, const char *deck_filename);

typedef struct SlideReader {
    const char *deck_filename; /* NULL refuses every path */
    Problem *problem;
    const cJSON *culprit; /* after a failure: the item that the problem is about */
    bool lacks_controls;  /* the scene being read is broken and has no outline, so its values are passed over */
} SlideReader;

/* What the object leaves out is as the lesson opens. On failure `slide` is left part read. */
bool slide_from_json(SlideReader *reader, const cJSON *object, Slide *slide);

/* Refuses anything but an object whose keys are all among `keys`, which ends with NULL, and none of them twice. */
bool slide_reader_check_keys(SlideReader *reader, const cJSON *object, const char *const *keys);

/* Reads a string into `size` bytes. */
bool slide_reader_text(SlideReader *reader, const cJSON *item, char *text, size_t size);
