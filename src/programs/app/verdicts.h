/* verdicts.h: what `compare` found for each picture, and its answer for them all. */
#pragma once
#include "app/command.h"
#include "inspect/compare.h"

typedef struct Verdict {
    int slide;          /* counted from 1; 0 outside a deck */
    const char *lesson; /* NULL for a picture file */
    Difference difference;
    bool excused;     /* a difference is expected, and does not count */
    const char *note; /* may be NULL */
} Verdict;

/* Prints the verdicts, an array of base/array.h, as lines or as JSON. `sides` names what was compared: "GL and CPU". */
Status verdicts_print(const Verdict *verdicts, const char *sides, bool json);
