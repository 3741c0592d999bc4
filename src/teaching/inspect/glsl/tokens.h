/* tokens.h: GLSL text as tokens, after the preprocessor. running.h says what this folder is for. */
#pragma once
#include <stdbool.h>
#include <string.h>

/* A piece of the source text. */
typedef struct Span {
    const char *start;
    int length;
} Span;

typedef struct Token {
    Span text;
    Span comment_above, comment_after; /* the lines that stand directly over it; what follows it on its line */
    int line;                          /* from 0. What a macro gives has the line where the macro was used. */
    bool spaced, opens_paragraph;      /* white space, or an empty line, comes before it */
} Token;

/* An array of base/array.h that ends with an empty token. NULL if the text has a directive that is not understood. */
Token *tokens_read(const char *source);

static inline bool span_equals(Span a, Span b)
{
    return a.length == b.length && memcmp(a.start, b.start, (size_t)a.length) == 0;
}

/* Whether the token is one of `choices`, which are parted by spaces: "+ -". */
bool token_is(const Token *token, const char *choices);
bool token_is_word(const Token *token);
