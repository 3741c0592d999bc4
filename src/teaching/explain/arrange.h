/* arrange.h: decides which of a text's numbers are the entries, and how they fall into rows. */
#pragma once
#include "explain/scan.h"

typedef enum Wanted { WANTED_MATRIX, WANTED_POINT, WANTED_QUATERNION } Wanted;

typedef struct Arrangement {
    Tokens entries;
    int rows;        /* 0 for a flat list */
    int left_out;    /* how many numbers were taken for part of a title or remark */
    Token first_out; /* the first of them */
} Arrangement;

/* False unless the numbers make exactly what is wanted; `entries` then holds the numbers to tell the user of. */
bool arrange(const Tokens *tokens, Wanted wanted, Arrangement *arrangement);

/* How many numbers follow one another from `first` on before one of the `gaps`. */
int arrange_run(const Tokens *tokens, int first, unsigned gaps);
