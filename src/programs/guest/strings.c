/* strings.c: wide strings, UTF-8 and file names, for programs written on Windows. */
#include <southpaw.h>

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"

size_t southpaw_narrow(const wchar_t *wide, size_t count, char *utf8, size_t room)
{
    Text text = {0};
    text_append_wide(&text, wide, count);
    size_t length = text.length;
    if (room > 0)
        memcpy(utf8, text_string(&text), LESSER(length, room));
    text_free(&text);
    return length;
}

static void put(uint32_t unit, wchar_t *wide, size_t room, size_t *length)
{
    if (*length < room)
        wide[*length] = (wchar_t)unit;
    ++*length;
}

size_t southpaw_widen(const char *utf8, size_t count, wchar_t *wide, size_t room)
{
    Text text = {0}; /* ends in a zero, so the decoder cannot run past a character that is cut off */
    text_append_bytes(&text, utf8, count);
    size_t length = 0;
    for (size_t i = 0, size; i < count; i += GREATER(size, 1)) {
        uint32_t character;
        size = text_decode_character(text.bytes + i, &character);
        if (size == 0) /* a zero, or a byte of an older source file's Latin-1 */
            character = (uint8_t)utf8[i];
        if (character > WCHAR_MAX) {
            put(0xD800 + ((character - 0x10000) >> 10), wide, room, &length);
            character = 0xDC00 + (character & 0x3FF);
        }
        put(character, wide, room, &length);
    }
    text_free(&text);
    return length;
}

bool southpaw_find_file(const char *filename, char *found, size_t room)
{
    char *real = filename ? file_find(filename) : NULL;
    const bool fits = real && strlen(real) < room;
    if (fits)
        memcpy(found, real, strlen(real) + 1);
    free(real);
    return fits;
}
