#include "ui/code_edits.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"

size_t code_line_start(const char *text, size_t at)
{
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

int code_line_at(const char *text, size_t at)
{
    int line = 1;
    for (size_t i = 0; i < at; i++)
        line += text[i] == '\n';
    return line;
}

bool code_is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

bool code_mentions(const char *text, const char *part)
{
    for (const size_t length = strlen(part); *text; text++)
        if (strncasecmp(text, part, length) == 0)
            return true;
    return false;
}

void code_replace(Text *text, UiCaret *caret, size_t start, size_t end, const char *with)
{
    Text edited = {0};
    text_append_bytes(&edited, text->bytes, start);
    text_append(&edited, with);
    caret->at = caret->anchor = edited.length;
    text_append(&edited, text->bytes + end);
    text_free(text);
    *text = edited;
}

/* ---- Indenting ---- */

static void replace_with_spaces(Text *text, UiCaret *caret, size_t start, size_t end, const char *first, int count)
{
    Text spaces = {0};
    text_printf(&spaces, "%s%*s", first, GREATER(count, 0), "");
    code_replace(text, caret, start, end, text_string(&spaces));
    text_free(&spaces);
}

/* Of the line after the one that ends at `end`. */
static int indentation_after(const char *text, size_t end, const CodeLanguage *language)
{
    const size_t start = code_line_start(text, end);
    Text line = {0};
    text_append_bytes(&line, text + start, end - start);
    const int spaces = (int)strspn(text_string(&line), " ");
    const bool opens = language->opens(text_string(&line)) > 0;
    text_free(&line);
    return spaces + (opens ? language->indent : 0);
}

void code_break_line(Text *text, UiCaret *caret, const CodeLanguage *language)
{
    const size_t start = LESSER(caret->at, caret->anchor), end = GREATER(caret->at, caret->anchor);
    replace_with_spaces(text, caret, start, end, "\n", indentation_after(text->bytes, start, language));
}

void code_indent(Text *text, UiCaret *caret, const CodeLanguage *language, bool outwards)
{
    const size_t step = (size_t)language->indent,
                 first = code_line_start(text->bytes, LESSER(caret->at, caret->anchor));
    const bool selects = caret->at != caret->anchor;
    if (!selects && !outwards) {
        replace_with_spaces(text, caret, caret->at, caret->at, "", (int)(step - (caret->at - first) % step));
        return;
    }
    size_t end = GREATER(caret->at, caret->anchor), line = first;
    do {
        const size_t removed = outwards ? LESSER(strspn(text->bytes + line, " "), step) : 0;
        replace_with_spaces(text, caret, line, line + removed, "", outwards ? 0 : (int)step);
        end = outwards ? GREATER(end, line + removed) - removed : end + step;
        line += strcspn(text->bytes + line, "\n") + 1;
    } while (line < end);
    *caret = (UiCaret){end, selects ? first : end};
}

void code_align_closer(Text *text, UiCaret *caret, const CodeLanguage *language)
{
    const size_t start = code_line_start(text->bytes, caret->at), spaces = strspn(text->bytes + start, " ");
    const char *word = text->bytes + start + spaces;
    const size_t length = strcspn(word, "\n");
    for (const char *const *closer = language->closers; *closer && start > 0; closer++) {
        if (strlen(*closer) != length || strncmp(word, *closer, length) != 0 || caret->at != start + spaces + length)
            continue;
        const int wanted = indentation_after(text->bytes, start - 1, language) - language->indent;
        replace_with_spaces(text, caret, start, start + spaces, "", LESSER(wanted, (int)spaces));
        caret->at = caret->anchor = caret->at + length;
        return;
    }
}

/* ---- Numbers ---- */

static bool ends_operand(const char *text, CodeSpan span)
{
    const char last = text[span.end - 1];
    return span.kind != CODE_KEYWORD && span.kind != CODE_COMMENT &&
           (code_is_name_character(last) || strchr(")]}.", last));
}

static void spell(char *digits, size_t size, double magnitude, int decimals, int least_decimals)
{
    size_t length = LESSER((size_t)snprintf(digits, size, "%.*f", decimals, magnitude), size - 1);
    for (; decimals > least_decimals && digits[length - 1] == '0'; decimals--)
        digits[--length] = '\0';
    if (digits[length - 1] == '.')
        digits[length - 1] = '\0';
}

size_t code_nudge_number(Text *text, const CodeSpan *spans, size_t index, int notches, bool fine, bool keeps_point)
{
    const CodeSpan number = spans[index];
    const char *start = text->bytes + number.start;
    const bool is_hex = tolower((unsigned char)start[1]) == 'x';
    char digits[64];
    UiCaret after;
    if (is_hex) {
        const size_t count = strspn(start + 2, "0123456789abcdefABCDEF");
        const double value = CLAMPED((double)strtoull(start, NULL, 16) + notches, 0.0, (double)UINT32_MAX);
        snprintf(digits, sizeof digits, "%0*X", (int)LESSER(count, 8), (unsigned)value);
        code_replace(text, &after, number.start + 2, number.start + 2 + count, digits);
        return after.at;
    }
    /* An exponent or a suffix stays as it is. */
    const size_t length = LESSER(strspn(start, "0123456789."), number.end - number.start);
    snprintf(digits, sizeof digits, "%.*s", (int)LESSER(length, sizeof digits - 1), start);
    const char *point = strchr(digits, '.');
    const int written = point ? LESSER((int)strlen(point + 1), 9) : 0;
    double value = strtod(digits, NULL);
    const int decimals = number.kind == CODE_WHOLE_NUMBER ? 0 : GREATER(written, value < 10) + fine;

    const CodeSpan sign = index > 0 ? spans[index - 1] : (CodeSpan){0};
    const int symbol = sign.end - sign.start == 1 ? text->bytes[sign.start] : '\0';
    const bool is_term = (symbol == '-' || symbol == '+') && index > 1 && ends_operand(text->bytes, spans[index - 2]);
    const bool is_negated = symbol == '-' && !is_term;
    value = (is_negated ? -value : value) + notches * pow(10, -decimals);
    const bool negative = value < -0.5 * pow(10, -decimals);

    spell(digits + 1, sizeof digits - 1, fabs(value), decimals, keeps_point && point ? GREATER(written, 1) : written);
    digits[0] = '-';
    if (is_term && negative)
        text->bytes[sign.start] = symbol == '-' ? '+' : '-';
    code_replace(text, &after, is_negated ? sign.start : number.start, number.start + length,
                 digits + !(negative && !is_term));
    return after.at;
}
