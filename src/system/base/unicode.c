#include "base/unicode.h"

#include <string.h>

const char *text_after_byte_order_mark(const char *string)
{
    return strncmp(string, "\xEF\xBB\xBF", 3) == 0 ? string + 3 : string;
}

size_t text_decode_character(const char *string, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 1, 0x80, 0x800, 0x10000}; /* for each length */
    const unsigned char *bytes = (const unsigned char *)string;
    size_t length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xC0 ? 0 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t code = length == 1 ? bytes[0] : bytes[0] & (0xFFu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    *character = code;
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

size_t text_valid_length(const char *string)
{
    size_t total = 0, length;
    for (uint32_t character; (length = text_decode_character(string + total, &character));)
        total += length;
    return total;
}

static void append_character(Text *text, uint32_t character)
{
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4];
    for (int i = trailing; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(trailing ? 0xFF80u >> trailing | character : character);
    text_append_bytes(text, bytes, (size_t)trailing + 1);
}

bool text_append_utf16(Text *text, const char *bytes, size_t size)
{
    bool big_endian = size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0;
    if (!big_endian && (size < 2 || memcmp(bytes, "\xFF\xFE", 2) != 0))
        return false;
    uint32_t high = 0; /* the first half of a surrogate pair */
    for (size_t i = 2; i + 1 < size; i += 2) {
        uint32_t unit = (uint32_t)(uint8_t)bytes[i + !big_endian] << 8 | (uint8_t)bytes[i + big_endian];
        if (unit >> 10 != 0x36)
            append_character(text, unit >> 10 == 0x37 ? 0x10000 + (high << 10 | (unit & 0x3FF)) : unit);
        high = unit & 0x3FF;
    }
    return true;
}

void text_append_wide(Text *text, const wchar_t *wide, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t character = (uint32_t)wide[i], next = i + 1 < count ? (uint32_t)wide[i + 1] : 0;
        if (character >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            i++;
        }
        append_character(text, character);
    }
}
