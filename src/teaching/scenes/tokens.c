/* tokens.c: follows section 3.1 of the Lua 5.4 Reference Manual. */
#include "scenes/tokens.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"

#define DIGITS  "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

static const char *const keywords[] = {"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
                                       "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
                                       "repeat",   "return", "then", "true", "until",  "while"};

static bool is_among(char c, const char *set)
{
    return c && strchr(set, c);
}

/* [[ ... ]] or [==[ ... ]==]; 0 if none starts here. */
static size_t long_bracket_length(const char *start)
{
    const size_t level = *start == '[' ? strspn(start + 1, "=") : 0;
    if (*start != '[' || start[1 + level] != '[')
        return 0;
    for (const char *close = start; (close = strchr(close + 1, ']'));)
        if (strspn(close + 1, "=") == level && close[1 + level] == ']')
            return (size_t)(close - start) + level + 2;
    return strlen(start);
}

static size_t string_length(const char *start)
{
    const char *c = start + 1;
    while (*c && *c != *start && *c != '\n')
        c += *c == '\\' && c[1] ? 2 : 1;
    return (size_t)(c - start) + (*c == *start);
}

static size_t number_length(const char *start)
{
    const char *exponents = start[0] == '0' && is_among(start[1], "xX") ? "pP" : "eE";
    const char *c = start + 1;
    while (is_among(*c, DIGITS LETTERS ".") || (is_among(*c, "+-") && is_among(c[-1], exponents)))
        c++;
    return (size_t)(c - start);
}

static size_t measure(const char *start, TokenKind *kind)
{
    if (start[0] == '-' && start[1] == '-') {
        *kind = TOKEN_COMMENT;
        const size_t bracketed = long_bracket_length(start + 2);
        return bracketed ? 2 + bracketed : strcspn(start, "\n");
    }
    if (is_among(*start, "\"'") || long_bracket_length(start)) {
        *kind = TOKEN_STRING;
        return *start == '[' ? long_bracket_length(start) : string_length(start);
    }
    if (is_among(start[*start == '.'], DIGITS)) {
        *kind = TOKEN_NUMBER;
        return number_length(start);
    }
    if (is_among(*start, LETTERS)) {
        *kind = TOKEN_NAME;
        return strspn(start, LETTERS DIGITS);
    }
    *kind = TOKEN_SYMBOL;
    const size_t length = *start == '.' ? strspn(start, ".") : text_decode_character(start, &(uint32_t){0});
    return GREATER(length, 1);
}

bool token_next(const char *text, Token *token)
{
    const size_t start = token->end + strspn(text + token->end, " \t\n\r\v\f");
    if (!text[start])
        return false;
    token->line += token->line == 0;
    for (size_t i = token->start; i < start; i++)
        token->line += text[i] == '\n';
    token->start = start;
    token->end = start + measure(text + start, &token->kind);
    for (size_t i = 0; token->kind == TOKEN_NAME && i < COUNT_OF(keywords); i++)
        if (token_spells(text, *token, keywords[i]))
            token->kind = TOKEN_KEYWORD;
    return true;
}

bool token_spells(const char *text, Token token, const char *spelling)
{
    const size_t length = token.end - token.start;
    return strncmp(text + token.start, spelling, length) == 0 && !spelling[length];
}

bool tokens_name(const char *text, const char *name)
{
    for (Token token = {0}; token_next(text, &token);)
        if (token_spells(text, token, name))
            return true;
    return false;
}
