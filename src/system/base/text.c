#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"

char *text_reserve(Text *text, size_t count)
{
    if (text->length + count >= text->capacity) {
        text->capacity = GREATER(text->length + count + 1, 2 * text->capacity);
        text->bytes = memory_resize(text->bytes, text->capacity);
        text->bytes[text->length] = '\0';
    }
    return text->bytes + text->length;
}

/* Lengthens the text by `count` bytes, and returns where they go. */
static char *extend(Text *text, size_t count)
{
    char *start = text_reserve(text, count);
    text->length += count;
    text->bytes[text->length] = '\0';
    return start;
}

void text_append_bytes(Text *text, const void *bytes, size_t count)
{
    char *end = extend(text, count);
    if (count)
        memcpy(end, bytes, count);
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int count = vsnprintf(NULL, 0, format, arguments);
    if (count >= 0)
        vsnprintf(extend(text, (size_t)count), (size_t)count + 1, format, again);
    va_end(again);
    va_end(arguments);
}

void text_clear(Text *text)
{
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

bool text_copy_if_fits(char *to, size_t size, const char *string)
{
    size_t length = strlen(string);
    if (length < size)
        memmove(to, string, length + 1);
    return length < size;
}

bool text_ends_with(const char *string, const char *ending)
{
    size_t length = strlen(string), count = strlen(ending);
    return length >= count && strcasecmp(string + length - count, ending) == 0;
}
