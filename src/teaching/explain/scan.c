/* One pass over the text. Nothing here knows any particular tool: only brackets, words, comments and signs. */
#include "explain/scan.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16, MAX_TEMPLATE_LENGTH = 80, MAX_INDEX = 99999 };

typedef struct Scanner {
    const char *start, *at;
    bool commas_inside;
    Tokens *tokens;
    Token next; /* what has been learnt so far about the next number */
    int groups[MAX_DEPTH], group_count;
    int line_first_token;
    bool in_block_comment;
    bool negate;   /* a minus sign stood apart from the next number */
    double factor; /* written before the whole matrix, as in MATLAB's "1.0e+03 *" */
} Scanner;

static const char *skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* The last number, if only blanks have come since. */
static Token *adjacent_token(const Scanner *s)
{
    Token *last = s->tokens->count ? &s->tokens->at[s->tokens->count - 1] : NULL;
    return last && !s->next.gap && last->group == s->next.group ? last : NULL;
}

static void forget_label(Scanner *s)
{
    s->next.index = NO_INDEX;
    s->next.axis = 0;
    s->next.stem = 0;
    s->next.numeral.flaw = FLAW_NONE;
    s->negate = false;
}

static void push(Scanner *s, Token token)
{
    Tokens *tokens = s->tokens;
    if (tokens->count && tokens->at[tokens->count - 1].group != token.group)
        token.gap |= GAP_BRACKET;
    tokens->overflowed |= tokens->count == SCAN_MAX_TOKENS;
    if (!tokens->overflowed)
        tokens->at[tokens->count++] = token;
}

static void note_word(Scanner *s)
{
    s->next.gap |= GAP_WORD;
    for (int i = s->line_first_token; i < s->tokens->count && !s->next.in_prose; i++)
        s->tokens->at[i].in_prose = true;
    s->next.in_prose = true;
}

static void add_to_index(Scanner *s, const char *from, const char *to)
{
    for (; from < to; from++)
        if (numeral_is_digit(*from) && s->next.index < MAX_INDEX)
            s->next.index = (s->next.index == NO_INDEX ? 0 : 10 * s->next.index) + (*from - '0');
}

/* The arguments of std::array<float, 16> belong to its name. */
static const char *skip_template(const char *text)
{
    for (int i = 0, open = 0; *text == '<' && i < MAX_TEMPLATE_LENGTH && text[i] && text[i] != '\n' && text[i] != '/';
         i++) {
        open += (text[i] == '<') - (text[i] == '>');
        if (!open)
            return text + i + 1;
    }
    return text;
}

static bool is_function(const char *word, const char *end)
{
    static const char *const FUNCTIONS[] = {"sqrt", "sqrtf", "sin", "sinf", "cos", "cosf", "tan", "tanf", "radians"};
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS) && end - word >= 3; i++)
        if (numeral_after(word, FUNCTIONS[i]) == end)
            return true;
    return false;
}

/* A name, or anything else with digits that is no number: 4x4, 0x7ffe10, 12:30:05, 2024-01-31, 0.9.9. */
static void scan_word(Scanner *s)
{
    const char *word = s->at, *end = word + 1;
    const char *joiners = numeral_is_digit(*word) ? ".:-/`" : ".-+/";
    while (numeral_is_letter(*end) || numeral_is_digit(*end) ||
           (numeral_is_one_of(*end, joiners) && numeral_is_digit(end[1])))
        end++;
    forget_label(s);
    note_word(s);
    for (const char *at = word; at < end; at++)
        if (numeral_is_letter(*at))
            s->next.stem = 31 * s->next.stem + (unsigned char)*at;
    if (numeral_is_letter(*word))
        add_to_index(s, word, end);
    if (end - word <= 2 && numeral_is_one_of(end[-1], "xyzwXYZW"))
        s->next.axis = (char)(end[-1] | 0x20);
    if (is_function(word, end))
        s->next.numeral.flaw = FLAW_EXPRESSION;
    s->at = skip_template(end);
}

static bool is_key(const char *after)
{
    return numeral_is_one_of(*skip_blanks(after + numeral_is_one_of(*after, "\"'")), ":=");
}

/* [3], (16), R's [1,] and [,1], and m(1, 2) = : an index or a size. */
static bool scan_subscript(Scanner *s)
{
    const char *inside = s->at + 1, *end = inside + strspn(inside, "0123456789, ");
    int numbers = 0;
    for (const char *at = inside; at < end; at++)
        numbers += numeral_is_digit(at[0]) && !numeral_is_digit(at[1]);
    bool has_comma = memchr(inside, ',', (size_t)(end - inside));
    bool is_pair = numbers == 2 && is_key(end + (*end != 0));
    bool could_be_decimal = numbers == 2 && has_comma && !is_pair;
    if (*end != (*s->at == '[' ? ']' : ')') || could_be_decimal || !(numbers == 1 || is_pair))
        return false;
    if (s->at == s->start || s->at[-1] != ']')
        s->next.index = NO_INDEX;
    add_to_index(s, inside, end);
    note_word(s);
    s->at = end + 1;
    return true;
}

/* gdb's "0 <repeats 14 times>". */
static bool scan_repeats(Scanner *s)
{
    const char *count = numeral_after(s->at, "<repeats ");
    const Token *last = count ? adjacent_token(s) : NULL;
    if (!last)
        return false;
    char *end;
    long times = strtol(count, &end, 10);
    Token copy = *last;
    copy.gap = GAP_COMMA | (last->gap & GAP_STOP);
    for (long i = 1; i < times && !s->tokens->overflowed; i++)
        push(s, copy);
    s->at = end + strspn(end, " times>");
    return true;
}

static void add_number(Scanner *s, Numeral numeral)
{
    Token token = s->next;
    bool split_at_comma = (token.gap & GAP_TIGHT_COMMA) && s->at - s->start >= 2 && numeral_is_digit(s->at[-2]);
    bool leading_zero = s->at[0] == '0' && numeral_is_digit(s->at[1]);
    if (!numeral.flaw)
        numeral.flaw = split_at_comma && (s->commas_inside || leading_zero) ? FLAW_COMMAS : token.numeral.flaw;
    numeral.value *= s->negate ? -s->factor : s->factor;
    if (s->factor != 1 && s->factor != 0 && isfinite(s->factor))
        numeral.last_place += (int)lround(log10(fabs(s->factor)));
    token.numeral = numeral;
    push(s, token);
    forget_label(s);
    s->next.gap = 0;
}

static bool scan_number(Scanner *s)
{
    Numeral numeral;
    const char *end = s->at > s->start && s->at[-1] == '"' ? numeral_read(s->at, true, &numeral) : NULL;
    if (end && *end == '"' && !numeral.flaw)
        s->tokens->has_quoted_commas |= memchr(s->at, ',', (size_t)(end - s->at)) != NULL;
    else if (!(end = numeral_read(s->at, s->commas_inside, &numeral)))
        return false;

    bool is_stamp = numeral.is_counter && numeral_is_one_of(*end, ":-`") && numeral_is_digit(end[1]) &&
                    end - s->at > 1 && numeral_is_digit(end[2]);
    if (is_stamp || (*end == '/' && numeral.is_exact)) /* a time or a date */
        return false;
    const char *following = skip_blanks(end), *by = numeral_after(end, " x ");
    if (numeral.is_counter && by && numeral_is_digit(*by)) { /* a size: 3 x 4 */
        note_word(s);
        end = by + strspn(by, "0123456789");
    } else if (numeral.is_counter && is_key(end)) {
        forget_label(s);
        add_to_index(s, s->at, end);
        note_word(s);
    } else if (*following == '*' && numeral_is_one_of(*skip_blanks(following + 1), "\n[({") && !s->next.depth) {
        s->factor = numeral.value;
        end = following + 1;
    } else {
        bool dangling = numeral_is_one_of(*end, "%") ||
                        (numeral_is_one_of(*end, "-+/") && !numeral_is_one_of(end[1], "0123456789./* \n"));
        if (dangling || (*end == '-' && numeral_is_one_of(end[1], " \n")))
            numeral.flaw = FLAW_EXPRESSION;
        add_number(s, numeral);
    }
    s->at = end;
    return true;
}

static void scan_line_end(Scanner *s)
{
    forget_label(s);
    s->next.gap |= GAP_LINE;
    s->next.line++;
    s->next.in_prose = false;
    s->next.in_comment = s->in_block_comment;
    s->line_first_token = s->tokens->count;
}

static void scan_bracket(Scanner *s, bool opens)
{
    Token *next = &s->next;
    if (opens && next->depth < MAX_DEPTH)
        s->groups[next->depth] = next->group;
    if (opens) {
        next->depth++;
        next->group = ++s->group_count;
    } else if (next->depth && --next->depth < MAX_DEPTH) {
        next->group = s->groups[next->depth];
    }
}

static void scan_ellipsis(Scanner *s)
{
    Tokens *tokens = s->tokens;
    tokens->cut_off |= tokens->count > 0;
    for (int i = tokens->count - 1; i >= 0 && s->next.depth && tokens->at[i].group == s->next.group; i--)
        tokens->at[i].in_preview = true;
    s->at += strspn(s->at, ".") - 1;
}

/* A dash that touches no digit. Before a lone number at the start of a line it is a list's bullet. After a word, or
 * where a comma is due, it may be punctuation. Elsewhere it is a minus sign. */
static void scan_dash(Scanner *s)
{
    Numeral numeral;
    const char *end = numeral_read(skip_blanks(s->at + 1), s->commas_inside, &numeral);
    const Token *last = adjacent_token(s);
    bool is_bullet = s->line_first_token == s->tokens->count && !s->next.in_prose && !s->next.depth;
    bool is_lone = end && (!*skip_blanks(end) || *skip_blanks(end) == '\n');
    bool is_punctuation = s->next.stem || (last && (last->gap & GAP_COMMA)) || (s->at > s->start && s->at[-1] == '-');
    if (numeral_is_one_of(s->at[1], "([{\\") || (end && (is_punctuation || (is_bullet && !is_lone))))
        s->next.numeral.flaw = FLAW_DASH;
    else if (end && !is_bullet)
        s->negate = true;
}

static void scan_operator(Scanner *s)
{
    Token *last = adjacent_token(s);
    if (last && *s->at != '^')
        last->numeral.flaw = FLAW_EXPRESSION;
    if (last || *s->at == '^')
        s->next.numeral.flaw = FLAW_EXPRESSION;
}

static void scan_sign(Scanner *s)
{
    const char *at = s->at;
    if (numeral_after(at, "/*") || numeral_after(at, "*/")) {
        s->next.in_comment = s->in_block_comment = *at == '/';
        s->at++;
    } else if (numeral_after(at, "//") || (numeral_is_one_of(*at, "#%") && numeral_is_one_of(at[1], " \t#%"))) {
        s->next.in_comment = true;
        s->at += *at == '/';
    } else if (numeral_after(at, "...")) {
        scan_ellipsis(s);
    } else if (*at == '\n') {
        scan_line_end(s);
    } else if (numeral_is_one_of(*at, "([{}])")) {
        scan_bracket(s, numeral_is_one_of(*at, "([{"));
    } else if (numeral_is_one_of(*at, ";/<>")) {
        s->next.gap |= GAP_STOP;
    } else if (*at == ',') {
        s->next.gap |= adjacent_token(s) && numeral_is_digit(at[1]) ? GAP_COMMA | GAP_TIGHT_COMMA : GAP_COMMA;
    } else if (*at == '-') {
        scan_dash(s);
    } else if (numeral_is_one_of(*at, "*^")) {
        scan_operator(s);
    }
    s->at++;
}

void scan_numbers(const char *text, bool commas_inside, Tokens *tokens)
{
    *tokens = (Tokens){0};
    Scanner s = {.start = text, .at = text, .commas_inside = commas_inside, .tokens = tokens, .factor = 1};
    s.next = (Token){.line = 1, .index = NO_INDEX};
    while (*(s.at = skip_blanks(s.at)) && !tokens->overflowed) {
        if ((numeral_is_one_of(*s.at, "([") && scan_subscript(&s)) || scan_repeats(&s) || scan_number(&s))
            continue;
        if (numeral_is_letter(*s.at) || numeral_is_digit(*s.at))
            scan_word(&s);
        else
            scan_sign(&s);
    }
    tokens->cut_off |= s.next.depth > 0;
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++)
        tokens->has_tight_comma |= comma > text && numeral_is_digit(comma[-1]) && numeral_is_digit(comma[1]);
}
