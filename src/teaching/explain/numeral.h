/* numeral.h: one number, however it is spelled. The first of the reader's three steps; scan.h is the second. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef enum Flaw {
    FLAW_NONE,
    FLAW_COMMAS,     /* its commas make no sense on the present assumption */
    FLAW_EXPRESSION, /* it is part of a formula, such as sqrt(2) or 2*pi */
    FLAW_DASH,       /* the dash before it may be punctuation or a minus sign */
} Flaw;

typedef struct Numeral {
    double value;
    int last_place;      /* the power of ten of the last digit: -2 for 1.25 */
    int digits;          /* significant ones */
    char mark;           /* '.', ',', or 0 where there is no decimal mark */
    bool is_counter;     /* nothing but digits, as an index or a line number is */
    bool is_exact;       /* a fraction or a hexadecimal float: nothing was rounded away */
    bool like_thousands; /* 1,250: the comma could as well group thousands */
    Flaw flaw;
} Numeral;

/* A copy of UTF-8 text in which typography and markup are spelled in plain ASCII: minus signs, odd spaces, line ends,
 * table rules, terminal colours, LaTeX. The caller frees it. */
char *numeral_plain_text(const char *text);

/* Reads the number that starts at `text` and returns its end, or NULL if none does. With `commas_inside` a comma
 * between two digits belongs to the number. */
const char *numeral_read(const char *text, bool commas_inside, Numeral *numeral);

static inline bool numeral_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Or an underscore. */
static inline bool numeral_is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline bool numeral_is_one_of(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

/* The end of `prefix`, given in lower case, if the text starts with it in any case; else NULL. */
static inline const char *numeral_after(const char *text, const char *prefix)
{
    for (; *prefix; prefix++, text++)
        if (*prefix != (*text >= 'A' && *text <= 'Z' ? *text + ('a' - 'A') : *text))
            return NULL;
    return text;
}
