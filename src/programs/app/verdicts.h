/* verdicts.h: what `compare` found for each picture, and its answer for them all. */
#pragma once
#include "app/command.h"
#include "inspect/agreement.h"

typedef struct Verdict {
    int slide; /* counted from 1; 0 outside a deck */
    const char *lesson;
    Agreement agreement;
    const char *note; /* may be NULL */
} Verdict;

/* Prints the verdicts, an array of base/array.h, as lines or as JSON. `renderer` is what drew the GL pictures. */
Status verdicts_print(const Verdict *verdicts, const char *renderer, bool json);
