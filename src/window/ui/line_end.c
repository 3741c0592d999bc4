/* line_end.c: a small part of Unicode's line breaking (UAX 14). A line may end at a space; beside any Chinese or
 * Japanese character, as long as punctuation stays with its word; and between Thai syllables where the spelling shows
 * them, since finding Thai words takes a dictionary. Korean has spaces. */
#include "ui/line_end.h"

#include "base/unicode.h"

static const uint32_t NEVER_FIRST[] =
    U",.:;!?)]}%’”…‥、。，．：；！？）］｝〕〉》」』】〙〗〟・ー〜々〻ゝゞヽヾ\u3099\u309A"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､ｰﾞﾟๆฯ";
static const uint32_t NEVER_LAST[] = U"([{‘“（［｛〔〈《「『【〘〖〝｢";
static const uint32_t THAI_SYLLABLE_STARTS[] = U"เแโใไ", THAI_SYLLABLE_ENDS[] = U"ะำๆ";

static bool is_among(const uint32_t *set, uint32_t character)
{
    while (*set && *set != character)
        set++;
    return *set != 0;
}

static bool is_chinese_or_japanese(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFF9F) || (character >= 0x20000 && character <= 0x3FFFF);
}

static bool may_break(uint32_t before, uint32_t after)
{
    if (before < 0x80 && after < 0x80)
        return false;
    return !is_among(NEVER_LAST, before) && !is_among(NEVER_FIRST, after) &&
           (is_chinese_or_japanese(before) || is_chinese_or_japanese(after) || is_among(THAI_SYLLABLE_ENDS, before) ||
            is_among(THAI_SYLLABLE_STARTS, after));
}

static bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static uint32_t character_at(const char *text)
{
    uint32_t character = 0;
    return text_decode_character(text, &character) ? character : 0;
}

const char *ui_line_end(UiFont font, const char *text, const char *text_end, float width)
{
    const char *end = ui_span_that_fits(font, text, text_end, width + 0.5f);
    if (end == text_end)
        return end;
    for (const char *at = end, *before; at > text; at = before) {
        for (before = at - 1; before > text && is_continuation(*before);)
            before--;
        if (*at == ' ' || (*before != ' ' && may_break(character_at(before), character_at(at))))
            return at;
    }
    if (end == text) /* not even one character fits */
        while (is_continuation(*++end))
            ;
    return end;
}
