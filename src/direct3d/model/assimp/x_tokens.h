/* x_tokens.h: a DirectX .x file as tokens. Text and binary files are the same nested blocks, spelled in two ways. */
#pragma once
#include "model/loading.h"

enum { X_HEADER_SIZE = 16 }; /* such as "xof 0303txt 0032": a version, an encoding and the bits in a float */

typedef enum TokenKind {
    TOKEN_OTHER,
    TOKEN_END,
    TOKEN_CUT,
    TOKEN_TEMPLATE,
    TOKEN_NAME,
    TOKEN_NUMBERS,
    TOKEN_OPEN,
    TOKEN_CLOSE
} TokenKind;

typedef struct Token {
    TokenKind kind;
    size_t start, end;
    size_t contents; /* where a name's letters or the numbers start */
    size_t count;    /* of numbers; in a binary file, one token may hold many */
} Token;

/* Replaces a compressed file with the plain one. False if it is cut off or damaged. */
bool x_unpack(Loading *loading);

Token x_read_token(const Loading *loading, size_t at);

/* Reads the numbers of a block one by one. Start with {loading, the token before them}. */
typedef struct XNumbers {
    const Loading *loading;
    Token token;
    size_t taken;
} XNumbers;

/* False if the numbers have run out. Pass NULL to skip a number that may not be whole. */
bool x_next_number(XNumbers *numbers, uint64_t *whole);
