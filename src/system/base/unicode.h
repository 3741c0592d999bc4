/* unicode.h: Southpaw's text is UTF-8. This reads it, and makes it from the other encodings that users bring. */
#pragma once
#include "base/text.h"

/* Skips a UTF-8 byte-order mark, if there is one. */
const char *text_after_byte_order_mark(const char *string);

/* Decodes the UTF-8 character at the start of `string` and returns its length; 0 at the end, or if it is malformed. */
size_t text_decode_character(const char *string, uint32_t *character);

/* How many bytes at the start are well-formed UTF-8. */
size_t text_valid_length(const char *string);

/* If the bytes open with a UTF-16 byte-order mark, as Windows tools write, appends them as UTF-8 and returns true. */
bool text_append_utf16(Text *text, const char *bytes, size_t size);

/* Appends `count` wide characters (UTF-32, or UTF-16 where wchar_t has 16 bits) as UTF-8. */
void text_append_wide(Text *text, const wchar_t *wide, size_t count);
