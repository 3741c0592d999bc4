/* Counting to sixteen is not enough: fifteen entries and a frame number would pass. So the numbers must also be laid
 * out evenly. If they are not, each sieve in turn takes out one kind of bystander, and the rest are tried again. */
#include "explain/arrange.h"

#include "base/memory.h"

#include <math.h>

static const unsigned ANY_BREAK = GAP_BRACKET | GAP_LINE | GAP_WORD;

int arrange_run(const Tokens *tokens, int first, unsigned gaps)
{
    int end = first + 1;
    while (end < tokens->count && !(tokens->at[end].gap & gaps))
        end++;
    return end - first;
}

static int count_gaps(const Tokens *tokens, unsigned gaps)
{
    int count = 0;
    for (int i = 1; i < tokens->count; i++)
        count += (tokens->at[i].gap & gaps) != 0;
    return count;
}

/* Whether the gaps come after every `width` numbers and nowhere else. */
static bool breaks_every(const Tokens *tokens, unsigned gaps, int width)
{
    for (int first = 0; first < tokens->count; first += width)
        if (arrange_run(tokens, first, gaps) != width)
            return false;
    return true;
}

/* What lay before a dropped number now lies before the next. */
static void keep_only(Tokens *tokens, const bool *kept)
{
    int count = 0;
    unsigned carried = 0;
    for (int i = 0; i < tokens->count; i++) {
        Token token = tokens->at[i];
        token.gap = (token.gap | carried) & ~(unsigned)GAP_BRACKET;
        carried = kept[i] ? 0 : token.gap;
        if (count && tokens->at[count - 1].group != token.group)
            token.gap |= GAP_BRACKET;
        if (kept[i])
            tokens->at[count++] = token;
    }
    tokens->count = count;
}

/* ---- What a printer adds to the entries ---- */

/* Comments, unless the answer itself is one, as Maya's "// Result:" is; and a debugger's shortened summaries. */
static void drop_comments_and_previews(Tokens *tokens, int fewest)
{
    bool kept[SCAN_MAX_TOKENS] = {0};
    int outside = 0;
    for (int i = 0; i < tokens->count; i++)
        outside += !tokens->at[i].in_comment;
    for (int i = 0; i < tokens->count; i++)
        kept[i] = !tokens->at[i].in_preview && !(tokens->at[i].in_comment && outside >= fewest);
    keep_only(tokens, kept);
}

/* Whether `count` numbers, `stride` apart, are written as whole numbers and rise in equal steps. */
static bool counts_up(const Token *first, int count, int stride, double step)
{
    for (int i = 0; i < count; i++)
        if (first[i * stride].numeral.last_place != 0 ||
            first[i * stride].numeral.value != first->numeral.value + i * step)
            return false;
    return true;
}

static bool others_have_decimals(const Token *rows, int count, int width, int column)
{
    for (int i = 0; i < count; i++)
        if ((rows[i].numeral.mark != 0) == (i % width == column))
            return false;
    return true;
}

/* A table's heading of column numbers, and its row numbers or, last in each row, its byte offsets. Where these could be
 * entries, there must be a further sign: the heading, a word such as "Row", or that they alone have no decimals. */
static void drop_counters(Tokens *tokens)
{
    int width = arrange_run(tokens, 0, GAP_LINE);
    bool heading = width < tokens->count && counts_up(tokens->at, width, 1, 1) &&
                   arrange_run(tokens, width, GAP_LINE) == width + 1;
    int first = heading ? width : 0, count = tokens->count - first;
    width += heading;
    for (int i = first; i < tokens->count; i += width)
        if (arrange_run(tokens, i, GAP_LINE) != width)
            return;
    if (width < 2 || count < 3 * width)
        return;
    const Token *rows = &tokens->at[first];
    bool numbered = rows->numeral.value <= 1 && counts_up(rows, count / width, width, 1);
    bool plainly = heading || (width != 3 && width != 4) || (numbered && rows->stem && rows->index == NO_INDEX);
    int column = numbered ? 0 : width - 1;
    if ((!numbered && !counts_up(rows + column, count / width, width, 16)) ||
        (!plainly && !others_have_decimals(rows, count, width, column)))
        return;
    bool kept[SCAN_MAX_TOKENS] = {0};
    for (int i = 0; i < tokens->count; i++)
        kept[i] = i >= first && (i - first) % width != column;
    keep_only(tokens, kept);
}

static bool same_value(const Token *a, const Token *b)
{
    return a->numeral.value == b->numeral.value || (isnan(a->numeral.value) && isnan(b->numeral.value));
}

/* A union shows the same floats under each of its names: each entry, each row or the whole matrix comes again. */
static void drop_echoes(Tokens *tokens)
{
    static const int BLOCKS[] = {16, 1, 4};
    int size = tokens->count == 27 ? 9 : tokens->count == 36 ? 12 : 16, copies = tokens->count / size;
    if (copies < 2 || tokens->count % size || !count_gaps(tokens, GAP_WORD))
        return;
    for (size_t b = 0; b < COUNT_OF(BLOCKS); b++) {
        bool kept[SCAN_MAX_TOKENS] = {0}, echoed = size % BLOCKS[b] == 0;
        for (int i = 0; i < tokens->count; i++) {
            kept[i] = i / BLOCKS[b] % copies == 0;
            echoed &= kept[i] || same_value(&tokens->at[i], &tokens->at[i - BLOCKS[b]]);
        }
        if (echoed) {
            keep_only(tokens, kept);
            return;
        }
    }
}

/* ---- Rows ---- */

/* All rows must be alike: equally deep in brackets, and with a label before every entry or before none. */
static bool rows_are_alike(const Tokens *tokens, int width)
{
    int labelled = 0, indexed = 0;
    for (int i = 0; i < tokens->count; i++) {
        if (tokens->at[i].depth != tokens->at[0].depth)
            return false;
        labelled += i % width && (tokens->at[i].gap & GAP_WORD);
        indexed += tokens->at[i].index != NO_INDEX;
    }
    int inner = tokens->count - tokens->count / width;
    return (labelled == 0 || labelled == inner) && (indexed == tokens->count || 2 * indexed < tokens->count);
}

/* A flat list that a printer folded to fit its width. Short lines with no bracket round them are rows gone wrong. */
static bool is_folded_list(const Tokens *tokens)
{
    int first = arrange_run(tokens, 0, GAP_LINE);
    bool has_indices = tokens->at[0].stem == 0 && tokens->at[0].index != NO_INDEX;
    if (count_gaps(tokens, GAP_WORD) == tokens->count - 1) /* each has its label */
        return rows_are_alike(tokens, tokens->count);
    if (count_gaps(tokens, GAP_WORD) && !has_indices)
        return false;
    return tokens->count == 16 ? tokens->at[0].depth || (first > 4 && count_gaps(tokens, GAP_LINE) != 3)
                               : tokens->at[0].depth && first > 4;
}

/* The first kind of gap that parts some numbers but not all must part them into equal rows. */
static bool find_rows(const Tokens *tokens, Wanted wanted, int *rows)
{
    static const Gap PARTINGS[] = {GAP_BRACKET, GAP_LINE, GAP_STOP, GAP_WORD};
    int count = tokens->count;
    if (wanted == WANTED_MATRIX ? count != 16 && count != 12 && count != 9 : count != (wanted == WANTED_POINT ? 3 : 4))
        return false;
    *rows = 0;
    for (size_t i = 0; i < COUNT_OF(PARTINGS); i++) {
        int parts = 1 + count_gaps(tokens, PARTINGS[i]), width = count / parts;
        if (parts == 1 || parts == count)
            continue;
        if ((width == 3 || width == 4) && (parts == 3 || parts == 4) && breaks_every(tokens, PARTINGS[i], width)) {
            *rows = parts;
            return rows_are_alike(tokens, width);
        }
        return wanted == WANTED_MATRIX && PARTINGS[i] == GAP_LINE && is_folded_list(tokens);
    }
    return rows_are_alike(tokens, count);
}

/* ---- Sieves. Each says whether the run of numbers at `first` may be passed over. ---- */

typedef bool Sieve(const Tokens *tokens, int first, int length);

static bool is_nothing(const Tokens *tokens, int first, int length)
{
    (void)tokens, (void)first, (void)length;
    return false;
}

/* "Camera 2 at frame 120", above the rest and unlike them. */
static bool is_in_title(const Tokens *tokens, int first, int length)
{
    int title = arrange_run(tokens, 0, GAP_LINE);
    return first + length <= title && title < tokens->count && tokens->at[0].in_prose &&
           tokens->at[0].stem != tokens->at[title].stem;
}

/* "shape=(4, 4)", or a log's process number: too few for a row, and among words. */
static bool is_aside(const Tokens *tokens, int first, int length)
{
    return length <= 2 && tokens->at[first].in_prose;
}

/* Any line with words, where the rows have none. */
static bool is_in_prose(const Tokens *tokens, int first, int length)
{
    (void)length;
    return tokens->at[first].in_prose;
}

/* A debugger's further properties, after fields such as M11 to M44. */
static bool lacks_an_index(const Tokens *tokens, int first, int length)
{
    return length > 1 || tokens->at[first].index == NO_INDEX;
}

/* A broken row, which must not be dropped to leave a smaller matrix. */
static bool resembles_a_row(const Tokens *tokens, int first, int length, const Tokens *entries)
{
    const Token *token = &tokens->at[first], *entry = &entries->at[0];
    return length >= 3 || (token->depth == entry->depth && (token->depth || token->stem == entry->stem));
}

static bool try_sieve(const Tokens *tokens, Sieve *sieve, Wanted wanted, Arrangement *arrangement)
{
    bool kept[SCAN_MAX_TOKENS] = {0};
    Tokens *entries = &arrangement->entries;
    *entries = *tokens;
    arrangement->left_out = 0;
    for (int first = 0, length; first < tokens->count; first += length) {
        length = arrange_run(tokens, first, ANY_BREAK);
        bool dropped = sieve(tokens, first, length);
        if (dropped && !arrangement->left_out)
            arrangement->first_out = tokens->at[first];
        arrangement->left_out += dropped ? length : 0;
        for (int i = 0; i < length; i++)
            kept[first + i] = !dropped;
    }
    keep_only(entries, kept);
    drop_counters(entries);
    drop_echoes(entries);
    if (!find_rows(entries, wanted, &arrangement->rows))
        return false;
    for (int first = 0, length; first < tokens->count && entries->count < 16; first += length) {
        length = arrange_run(tokens, first, ANY_BREAK);
        if (!kept[first] && resembles_a_row(tokens, first, length, entries))
            return false;
    }
    return entries->count == 16 || !tokens->cut_off;
}

/* ---- Labels that put the entries in another order ---- */

/* Whether the indices rise along the rows or, as in Unity's m00 m10 m20, down the columns. */
static bool indices_rise(const Tokens *tokens, int stride)
{
    for (int i = 1, at = 0; i < tokens->count; i++) {
        int next = at + stride < tokens->count ? at + stride : at % stride + 1;
        if (tokens->at[next].index <= tokens->at[at].index)
            return false;
        at = next;
    }
    return true;
}

/* Some debuggers list fields by the alphabet: m0 m1 m10 m11, or w x y z. */
static void follow_labels(Tokens *tokens)
{
    Tokens sorted = *tokens;
    bool scrambled = !indices_rise(tokens, 3) && !indices_rise(tokens, 4);
    for (int i = 0; i < tokens->count; i++) {
        int place = 0;
        for (int j = 0; j < tokens->count; j++) {
            place += tokens->at[j].index < tokens->at[i].index;
            scrambled &= tokens->at[j].index != NO_INDEX && (i == j || tokens->at[j].index != tokens->at[i].index);
        }
        sorted.at[place].numeral = tokens->at[i].numeral;
    }
    if (scrambled)
        *tokens = sorted;
    for (Token *t = tokens->at; t + 4 <= tokens->at + tokens->count; t += 4) {
        if (t[0].axis != 'w' || t[1].axis != 'x' || t[2].axis != 'y' || t[3].axis != 'z')
            continue;
        Numeral w = t[0].numeral;
        for (int i = 0; i < 4; i++)
            t[i].numeral = i < 3 ? t[i + 1].numeral : w;
    }
}

bool arrange(const Tokens *tokens, Wanted wanted, Arrangement *arrangement)
{
    static Sieve *const SIEVES[] = {is_nothing, is_in_title, is_aside, is_in_prose, lacks_an_index};
    Tokens candidates = *tokens;
    drop_comments_and_previews(&candidates, wanted == WANTED_MATRIX ? 9 : 3);
    for (size_t i = 0; i < COUNT_OF(SIEVES) && !tokens->overflowed; i++) {
        if (try_sieve(&candidates, SIEVES[i], wanted, arrangement)) {
            follow_labels(&arrangement->entries);
            return true;
        }
    }
    arrangement->entries = candidates;
    return false;
}
