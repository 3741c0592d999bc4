#include "model/prepare.h"

#include <string.h>

#include "base/unicode.h"

void prepare_text(Text *text)
{
    Text utf8 = {0};
    if (text_append_utf16(&utf8, text->bytes, text->length)) {
        text_append(&utf8, "");
        text_free(text);
        *text = utf8;
    }
    const char *start = text_string(text), *after = text_after_byte_order_mark(start);
    text->length -= (size_t)(after - start);
    if (after != start)
        memmove(text->bytes, after, text->length + 1);
}

bool prepare_braces_are_closed(const Text *text, bool json)
{
    int64_t depth = 0;
    bool in_string = false, in_comment = false;
    for (size_t i = 0; i < text->length; i++) {
        const char c = text->bytes[i];
        if (in_comment)
            in_comment = c != '\n' && c != '\r';
        else if (c == '"')
            in_string = !in_string;
        else if (in_string)
            i += json && c == '\\';
        else if (c == '{' || c == '}')
            depth += c == '{' ? 1 : -1;
        else
            in_comment = !json && c == ';';
    }
    return depth <= 0 && !in_string;
}
