/* scan.h: finds the numbers in a text and notes what surrounds each. The reader's second step; reader.h is the third.
 *
 * Digits that can never be entries are passed over here: those in names, subscripts, addresses, times and dates. */
#pragma once
#include "explain/numeral.h"

enum { SCAN_MAX_TOKENS = 400, NO_INDEX = -1 };

/* What lies between a number and the one before it. */
typedef enum Gap {
    GAP_BRACKET = 1 << 0, /* they are in different brackets */
    GAP_LINE = 1 << 1,
    GAP_STOP = 1 << 2, /* a semicolon, a slash or an angle bracket */
    GAP_WORD = 1 << 3,
    GAP_COMMA = 1 << 4,
    GAP_TIGHT_COMMA = 1 << 5, /* a comma and nothing else */
} Gap;

typedef struct Token {
    Numeral numeral;
    unsigned gap;
    int line;
    int group, depth; /* which bracket it is in, and within how many */
    int index;        /* the number in the label before it (12 for _12 or [1][2]), or NO_INDEX */
    char axis;        /* 'x', 'y', 'z' or 'w' if that is its label */
    unsigned stem;    /* a hash of that label's letters; 0 with no label */
    bool in_prose;    /* its line has words */
    bool in_comment;
    bool in_preview; /* its bracket ends in "...", as a debugger's summary does */
} Token;

typedef struct Tokens {
    Token at[SCAN_MAX_TOKENS];
    int count;
    bool overflowed;
    bool cut_off;           /* an ellipsis or an open bracket says that more was to come */
    bool has_tight_comma;   /* some comma stands between two digits */
    bool has_quoted_commas; /* as in "1,5": the writer has marked which commas are decimal */
} Tokens;

/* `text` comes from numeral_plain_text. */
void scan_numbers(const char *text, bool commas_inside, Tokens *tokens);
