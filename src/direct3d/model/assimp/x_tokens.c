#include "model/assimp/x_tokens.h"

#include <stb_image.h>
#include <string.h>

#include "base/memory.h"

static bool is_binary(const Loading *loading)
{
    return loading->file.bytes[8] == 'b';
}

/* A block is a deflate stream that may copy from the 32 KB before it. Put in front as a stored block, those are where
 * an ordinary inflater expects them. */
static bool inflate_block(Text *plain, const char *packed, size_t packed_size, size_t size)
{
    const size_t history = LESSER(plain->length - X_HEADER_SIZE, (size_t)32768);
    const uint8_t stored[] = {0, (uint8_t)history, (uint8_t)(history >> 8), (uint8_t)~history,
                              (uint8_t)(~history >> 8)};
    Text stream = {0};
    text_append_bytes(&stream, stored, sizeof stored);
    text_append_bytes(&stream, plain->bytes + plain->length - history, history);
    text_append_bytes(&stream, packed, packed_size);
    text_append(&stream, "    "); /* stb reads a few bytes ahead */

    const int expected = (int)(history + size);
    char *bytes = memory_allocate(1, history + size);
    const bool whole = stbi_zlib_decode_noheader_buffer(bytes, expected, stream.bytes, (int)stream.length) == expected;
    text_append_bytes(plain, bytes + history, size);
    free(bytes);
    text_free(&stream);
    return whole;
}

/* After the plain file's length come blocks: a plain size, a packed size, "CK", and the packed bytes. */
bool x_unpack(Loading *loading)
{
    const Text *file = &loading->file;
    const uint64_t length = loading_number_at(loading, X_HEADER_SIZE, 4);
    Text plain = {0};
    text_printf(&plain, "%.8s%s%.4s", file->bytes, is_binary(loading) ? "bin " : "txt ", file->bytes + 12);
    bool whole = plain.length == X_HEADER_SIZE && length > X_HEADER_SIZE;
    for (size_t at = X_HEADER_SIZE + 4; whole && plain.length < length;) {
        const size_t size = (size_t)loading_number_at(loading, at, 2),
                     packed = (size_t)loading_number_at(loading, at + 2, 2);
        whole = packed > 2 && at + 4 + packed <= file->length &&
                inflate_block(&plain, file->bytes + at + 6, packed - 2, size);
        at += 4 + packed;
    }
    text_free(&loading->file);
    loading->file = plain;
    return whole;
}

/* Looked up in a table, because a large file has millions of short words and strspn is slow to start. */
enum { PARTS_WORDS = 1, ENDS_WORD = 2 };
static const uint8_t roles[256] = {
    [' '] = PARTS_WORDS, ['\t'] = PARTS_WORDS, ['\r'] = PARTS_WORDS, ['\n'] = PARTS_WORDS, [','] = PARTS_WORDS,
    [';'] = PARTS_WORDS, ['{'] = ENDS_WORD,    ['}'] = ENDS_WORD,    ['\0'] = ENDS_WORD};

static Token read_text_token(const char *text, size_t at)
{
    for (;;) {
        while (roles[(uint8_t)text[at]] == PARTS_WORDS)
            at++;
        if (text[at] != '#' && (text[at] != '/' || text[at + 1] != '/'))
            break;
        at += strcspn(text + at, "\r\n");
    }
    if (text[at] == '\0')
        return (Token){.kind = TOKEN_END};
    if (text[at] == '{' || text[at] == '}')
        return (Token){text[at] == '{' ? TOKEN_OPEN : TOKEN_CLOSE, at, at + 1, at, 0};
    if (text[at] == '"') {
        const char *quote = strchr(text + at + 1, '"');
        return quote ? (Token){TOKEN_OTHER, at, (size_t)(quote - text) + 1, at, 0} : (Token){.kind = TOKEN_CUT};
    }
    size_t end = at;
    while (!roles[(uint8_t)text[end]])
        end++;
    if ((text[at] >= '0' && text[at] <= '9') || text[at] == '-' || text[at] == '+' || text[at] == '.')
        return (Token){TOKEN_NUMBERS, at, end, at, 1};
    const bool declares = end - at == strlen("template") && strncmp(text + at, "template", end - at) == 0;
    return (Token){declares ? TOKEN_TEMPLATE : TOKEN_NAME, at, end, at, 0};
}

/* A binary token is a 16-bit code. Some have a 32-bit count after it, and then that many items. */
static Token read_binary_token(const Loading *loading, size_t at)
{
    enum {
        NAME = 1,
        STRING = 2,
        INTEGER = 3,
        GUID = 5,
        INTEGERS = 6,
        FLOATS = 7,
        OPEN = 10,
        CLOSE = 11,
        TEMPLATE = 31
    };
    static const TokenKind kinds[] = {
        [NAME] = TOKEN_NAME, [OPEN] = TOKEN_OPEN, [CLOSE] = TOKEN_CLOSE, [TEMPLATE] = TOKEN_TEMPLATE};
    if (at == loading->file.length)
        return (Token){.kind = TOKEN_END};
    const uint64_t code = loading_number_at(loading, at, 2), count = loading_number_at(loading, at + 2, 4);
    const uint64_t float_size = strncmp(loading->file.bytes + 12, "0064", 4) == 0 ? 8 : 4;
    const uint64_t sizes[] = {[NAME] = 4 + count, [STRING] = 4 + count + 2,   [INTEGER] = 4,
                              [GUID] = 16,        [INTEGERS] = 4 + 4 * count, [FLOATS] = 4 + float_size * count};
    const uint64_t end = at + 2 + (code < COUNT_OF(sizes) ? sizes[code] : 0);
    if (end > loading->file.length)
        return (Token){.kind = TOKEN_CUT};
    if (code == INTEGER)
        return (Token){TOKEN_NUMBERS, at, (size_t)end, at + 2, 1};
    if (code == INTEGERS || code == FLOATS)
        return (Token){TOKEN_NUMBERS, at, (size_t)end, at + 6, (size_t)count};
    const TokenKind kind = code < COUNT_OF(kinds) ? kinds[code] : TOKEN_OTHER;
    return (Token){kind, at, (size_t)end, at + 6, 0};
}

Token x_read_token(const Loading *loading, size_t at)
{
    return is_binary(loading) ? read_binary_token(loading, at) : read_text_token(loading->file.bytes, at);
}

/* UINT32_MAX or more for a number that is too long, or has a sign. */
static uint64_t read_digits(const char *text)
{
    uint64_t number = *text == '-' || *text == '+' ? UINT32_MAX : 0;
    for (; *text >= '0' && *text <= '9' && number < UINT32_MAX; text++)
        number = 10 * number + (uint64_t)(*text - '0');
    return number;
}

bool x_next_number(XNumbers *numbers, uint64_t *whole)
{
    while (numbers->taken == numbers->token.count) {
        numbers->token = x_read_token(numbers->loading, numbers->token.end);
        numbers->taken = 0;
        if (numbers->token.kind != TOKEN_NUMBERS && numbers->token.kind != TOKEN_OTHER)
            return false;
    }
    const size_t at = numbers->token.contents + 4 * numbers->taken++;
    if (whole)
        *whole = is_binary(numbers->loading) ? loading_number_at(numbers->loading, at, 4)
                                             : read_digits(numbers->loading->file.bytes + at);
    return true;
}
