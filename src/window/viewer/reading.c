#include "viewer/reading.h"

#include <string.h>

#include "base/unicode.h"

static Text offered[PAGE_TEXT_COUNT], published[PAGE_TEXT_COUNT];

void reading_offer(PageText part, const char *text)
{
    text_clear(&offered[part]);
    text_append_bytes(&offered[part], text, text_valid_length(text)); /* it may have been cut inside a character */
}

void reading_add(PageText part, const char *sentence)
{
    text_printf(&offered[part], ". %.*s", (int)text_valid_length(sentence), sentence);
}

void reading_keep(PageText part)
{
    reading_offer(part, reading_text(part));
}

void reading_end_frame(void)
{
    for (PageText part = 0; part < PAGE_TEXT_COUNT; part++) {
        if (strcmp(text_string(&offered[part]), reading_text(part)) != 0) {
            text_clear(&published[part]);
            text_append(&published[part], text_string(&offered[part]));
            page_offer_text(part, reading_text(part));
        }
        text_clear(&offered[part]);
    }
}

void reading_release(void)
{
    for (PageText part = 0; part < PAGE_TEXT_COUNT; part++) {
        text_free(&offered[part]);
        text_free(&published[part]);
    }
}

const char *reading_text(PageText part)
{
    return text_string(&published[part]);
}
