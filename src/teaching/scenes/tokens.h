/* tokens.h: a scene's text in the pieces that Lua sees, for colours and hints. Any text has tokens, however broken. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef enum TokenKind {
    TOKEN_NAME,
    TOKEN_KEYWORD,
    TOKEN_NUMBER, /* with any letters that cling to it, as in 0.5f */
    TOKEN_STRING,
    TOKEN_COMMENT,
    TOKEN_SYMBOL, /* one character, or a run of dots */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    size_t start, end; /* in bytes */
    int line;          /* of its start, counted from 1 */
} Token;

/* Steps to the next token; all zero stands before the first. False at the end. */
bool token_next(const char *text, Token *token);

bool token_spells(const char *text, Token token, const char *spelling);

/* Whether the text has this name or keyword, outside its strings and comments. */
bool tokens_name(const char *text, const char *name);
