/* The spellings of a number: -1.5e-3f, 1,5, 1.#INF, 0x1.8p1, 1/3, 1.5*^-3, 1.5 × 10⁻³. */
#include "explain/numeral.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 60, MAX_EXPONENT = 9999 };

/* No replacement is longer than what it replaces. The first match wins, and one that ends within a UTF-8 sequence
 * takes the whole character. Any other character beyond ASCII counts as a letter, so it is never passed over. */
// clang-format off
static const char *const RESPELLINGS[][2] = {
    /* line ends and spaces */
    {"\r\n", "\n"}, {"\r", "\n"}, {"\u2028", "\n"}, {"\u00A0", " "}, {"\u3000", " "}, {"&nbsp;", " "},
    {"\uFEFF", ""}, {"\u200B", ""}, {"\u200E", ""}, {"\u200F", ""},
    /* minus signs and dashes */
    {"\u2212", "-"}, {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"}, {"\u2014", "-"},
    {"\uFE63", "-"}, {"&minus;", "-"},
    /* LaTeX, and the escapes of a quoted string */
    {"\\phantom{-}", ""}, {"{-}", "-"}, {"$-$", "-"}, {"{,}", ","}, {"\\\\", ";"}, {"\\times", "x"}, {"\\cdot", "x"},
    {"\\infty", "inf"}, {"\\,", " "}, {"\\;", " "}, {"\\n", "\n"}, {"\\r", " "}, {"\\t", " "},
    /* times, dot, infinity, ellipsis, root, apostrophe, wide comma */
    {"\u00D7", "x"}, {"\u00B7", "x"}, {"\u221E", "inf"}, {"\u2026", "..."}, {"\u221A", "^"}, {"\u2019", "'"},
    {"\uFF0C", ", "},
    /* superscripts */
    {"\u207B", "^-"}, {"\u2070", "^0"}, {"\u00B9", "^1"}, {"\u00B2", "^2"}, {"\u00B3", "^3"}, {"\u2074", "^4"},
    {"\u2075", "^5"}, {"\u2076", "^6"}, {"\u2077", "^7"}, {"\u2078", "^8"}, {"\u2079", "^9"},
    /* whole blocks: other spaces and quotation marks, arrows, pieces of tall brackets, box drawing */
    {"\xE2\x80", " "}, {"\xE2\x86", " "}, {"\xE2\x8E", " "}, {"\xE2\x94", " "}, {"\xE2\x95", " "}, {"\xE2\x96", " "},
};
// clang-format on

/* Copies one character or respelled sequence, and returns the rest of the text. */
static const char *respell(const char *text, char **out)
{
    if (text[0] == '\x1B' && text[1] == '[') {
        text += 2 + strspn(text + 2, "0123456789;");
        return *text ? text + 1 : text;
    }
    bool is_ascii = (unsigned char)*text < 0x80;
    const char *end = NULL;
    if (!is_ascii || numeral_is_one_of(*text, "\r&\\{$"))
        for (size_t i = 0; i < COUNT_OF(RESPELLINGS) && !end; i++)
            if ((end = numeral_after(text, RESPELLINGS[i][0])))
                for (const char *plain = RESPELLINGS[i][1]; *plain; plain++)
                    *(*out)++ = *plain;
    if (!end) {
        uint32_t wide; /* East Asian keyboards type ASCII from U+FF01 on */
        bool is_wide = !is_ascii && text_decode_character(text, &wide) && wide >= 0xFF01 && wide <= 0xFF5E;
        *(*out)++ = (char)(is_ascii ? *text : is_wide ? (int)(wide - 0xFF01) + '!' : '_');
        end = text + 1;
    }
    while (!is_ascii && ((unsigned char)*end & 0xC0) == 0x80)
        end++;
    return end;
}

char *numeral_plain_text(const char *text)
{
    char *plain = memory_allocate(strlen(text) + 1, 1);
    for (char *out = plain; *text;)
        text = respell(text, &out);
    return plain;
}

/* nan, -nan(ind), NaN32, inf, Infinity, and old Visual C's 1.#INF00, 1.#IND and 1.#QNAN. */
static const char *read_not_finite(const char *text, Numeral *numeral)
{
    const char *old_style = numeral_after(text, "1.#"), *name = old_style ? old_style : text, *end;
    if ((end = numeral_after(name, "infinity")) || (end = numeral_after(name, "inf")))
        numeral->value = INFINITY;
    else if ((end = numeral_after(name, "nan")) || (old_style && (end = name + strspn(name, "INDQSA"))))
        numeral->value = NAN;
    else
        return NULL;
    end += strspn(end, "0123456789");
    size_t payload = *end == '(' ? strspn(end + 1, "0123456789abcdefxinsq") : 0;
    return payload && end[payload + 1] == ')' ? end + payload + 2 : end;
}

/* 0x1.8p1. Without its exponent it would be an address. */
static const char *read_hexadecimal(const char *text, Numeral *numeral)
{
    const char *digits = numeral_after(text, "0x");
    if (!digits || !numeral_after(digits + strspn(digits, "0123456789abcdefABCDEF."), "p"))
        return NULL;
    char *end;
    numeral->value = strtod(text, &end);
    numeral->is_exact = true;
    return end;
}

/* What follows e, Fortran's d, Julia's f, Mathematica's *^ or "x 10^"; NULL if none of them is here. */
static const char *after_exponent_sign(const char *text)
{
    const char *times = text + strspn(text, " ");
    if (numeral_is_one_of(*text, "eEdDf") && !numeral_after(text, "f32") && !numeral_after(text, "f64"))
        return text + 1;
    if (*times != 'x' && *times != '*')
        return NULL;
    return numeral_after(text, "*^") ? text + 2 : numeral_after(times + 1 + strspn(times + 1, " "), "10^");
}

/* Each superscript digit arrives with a ^ of its own. */
static const char *read_exponent(const char *text, int *exponent)
{
    const char *at = after_exponent_sign(text);
    if (!at)
        return text;
    bool braced = *at == '{';
    at += braced;
    int sign = *at == '-' ? -1 : 1, size = 0;
    at += *at == '-' || *at == '+';
    const char *first = at;
    for (; numeral_is_digit(at[*at == '^']); at++) {
        at += *at == '^';
        size = size > MAX_EXPONENT ? size : 10 * size + (*at - '0');
    }
    *exponent = sign * size;
    return at == first ? text : at + (braced && *at == '}');
}

/* The end of the digits, with any marks between them. */
static const char *end_of_digits(const char *text, bool commas_inside)
{
    const char *at = text;
    while (numeral_is_digit(*at) ||
           (*at && numeral_is_digit(at[1]) && (*at == '.' || (at > text && strchr(commas_inside ? "'_," : "'_", *at)))))
        at++;
    bool bare_point = at > text && at[0] == '.' && at[1] != '.' && !memchr(text, '.', (size_t)(at - text));
    return at + bare_point;
}

/* The last point or comma is the decimal mark. Those before it must be of the other kind, and group thousands. */
static const char *find_decimal_mark(const char *text, const char *end, bool *well_grouped)
{
    const char *mark = end;
    *well_grouped = true;
    for (const char *at = end, *next = end; at-- > text;) {
        if (*at != '.' && *at != ',')
            continue;
        if (mark == end)
            mark = at;
        else if (*at == *mark || next - at != 4 || *text == '0')
            *well_grouped = false;
        next = at;
    }
    return mark;
}

static const char *read_decimal(const char *text, bool commas_inside, Numeral *numeral)
{
    const char *end = end_of_digits(text, commas_inside);
    bool well_grouped;
    const char *mark = find_decimal_mark(text, end, &well_grouped);
    bool has_comma = memchr(text, ',', (size_t)(end - text));
    if (end == text || (!well_grouped && !has_comma)) /* 1.2.3 is a version */
        return NULL;

    char spelled[MAX_DIGITS + 16] = "0"; /* digits and an exponent: with no point, strtod ignores the locale */
    int decimals = 0, exponent = 0;
    for (const char *at = text; at < end; at++) {
        if (!numeral_is_digit(*at))
            continue;
        decimals += at > mark;
        if (numeral->digits == MAX_DIGITS)
            decimals--;
        else if (numeral->digits || *at != '0')
            spelled[1 + numeral->digits++] = *at;
    }
    const char *after = read_exponent(end, &exponent);
    numeral->last_place = exponent - decimals;
    snprintf(spelled + 1 + numeral->digits, 15, "e%d", numeral->last_place);
    numeral->value = strtod(spelled, NULL);
    numeral->mark = (char)(mark < end ? *mark : 0);
    numeral->is_counter = !numeral->mark && after == end;
    numeral->like_thousands = numeral->mark == ',' && decimals == 3 && mark - text <= 3 && *text != '0' && after == end;
    if (!well_grouped)
        numeral->flaw = FLAW_COMMAS;
    return after;
}

/* 1/3 or \frac{1}{3}, or else a plain number. */
static const char *read_quotient(const char *text, bool commas_inside, Numeral *numeral)
{
    const char *latex = numeral_after(text, "\\frac{");
    const char *end = read_decimal(latex ? latex : text, commas_inside, numeral);
    const char *below = end ? numeral_after(end, latex ? "}{" : "/") : NULL;
    Numeral divisor = {0};
    const char *after = below ? read_decimal(below, commas_inside, &divisor) : NULL;
    if (!after || (latex && *after++ != '}'))
        return latex ? NULL : end;
    if (divisor.value == 0) /* more likely a slash between two rows */
        numeral->flaw = FLAW_EXPRESSION;
    numeral->value /= divisor.value;
    numeral->is_exact = true;
    numeral->is_counter = false;
    return after;
}

static const char *skip_type_suffix(const char *text, Numeral *numeral)
{
    static const char *const SUFFIXES[] = {"_f32", "_f64", "f32", "f64", "#den", "lf", "f", "d", "h", "l"};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        const char *end = numeral_after(text, SUFFIXES[i]);
        if (end && (!numeral->is_counter || strchr(SUFFIXES[i], 'f'))) { /* 3D is a word */
            numeral->is_counter = false;
            return end;
        }
    }
    return text;
}

const char *numeral_read(const char *text, bool commas_inside, Numeral *numeral)
{
    const char *body = text + (*text == '-' || *text == '+'), *end;
    if (!numeral_is_digit(*body) && !numeral_is_one_of(*body, ".nNiI\\"))
        return NULL;
    *numeral = (Numeral){0};
    if (!(end = read_not_finite(body, numeral)) && !(end = read_hexadecimal(body, numeral)) &&
        !(end = read_quotient(body, commas_inside, numeral)))
        return NULL;
    end = skip_type_suffix(end, numeral);
    if (*text == '-')
        numeral->value = -numeral->value;
    numeral->is_counter &= body == text;
    return numeral_is_letter(*end) || numeral_is_digit(*end) ? NULL : end;
}
