/* Reads the text both with and without decimal commas, and works out how much the printed digits say. */
#include "explain/reader.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const NEEDS[] = {
    [WANTED_MATRIX] = "a matrix needs 16 (4x4), 12 (3x4 or 4x3) or 9 (3x3), in rows of equal length",
    [WANTED_POINT] = "a point needs 3: x, y, z",
    [WANTED_QUATERNION] = "a quaternion needs 4, side by side: x, y, z, w",
};
static const char COMMA_REMEDY[] = "write decimals with a point and no thousands mark, as in 1250.5";

/* ---- Commas ---- */

static bool commas_make_sense(const Tokens *entries)
{
    bool point = false, comma = false;
    for (int i = 0; i < entries->count; i++) {
        if (entries->at[i].numeral.flaw == FLAW_COMMAS)
            return false;
        point |= entries->at[i].numeral.mark == '.';
        comma |= entries->at[i].numeral.mark == ',';
    }
    return !(point && comma);
}

/* 1,250 is in doubt unless some other number, such as 0,500 or 1,5, shows what the comma means. */
static const Token *doubtful_thousands(const Tokens *entries)
{
    const Token *doubtful = NULL;
    for (int i = entries->count - 1; i >= 0; i--) {
        if (entries->at[i].numeral.like_thousands)
            doubtful = &entries->at[i];
        else if (entries->at[i].numeral.mark == ',')
            return NULL;
    }
    return doubtful;
}

/* "1,5 2,5": split at its commas it may have the right count, but nobody parts numbers in that way. */
static bool looks_like_decimal_commas(const Tokens *entries)
{
    bool tight = false, spaced = false;
    for (int i = 0; i < entries->count; i++) {
        const Token *token = &entries->at[i];
        bool after_comma = i > 0 && (token->gap & GAP_TIGHT_COMMA);
        if (token->numeral.mark || (after_comma && (token[-1].gap & GAP_TIGHT_COMMA)))
            return false;
        tight |= after_comma;
        spaced |= i > 0 && !token->gap;
    }
    return tight && spaced;
}

static bool same_numbers(const Tokens *a, const Tokens *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (a->at[i].numeral.mark != b->at[i].numeral.mark)
            return false;
    return a->count == b->count;
}

/* ---- Refusals ---- */

static bool refuse_flaw(const Tokens *entries, Problem *problem)
{
    for (const Token *token = entries->at; token < entries->at + entries->count; token++) {
        if (token->numeral.flaw == FLAW_EXPRESSION)
            return problem_refuse(problem, "formula-among-numbers",
                                  "line %d has a formula or a sign after a number; write it as one plain number",
                                  token->line);
        if (token->numeral.flaw == FLAW_DASH)
            return problem_refuse(problem, "ambiguous-dash",
                                  "line %d has a dash before %g that may or may not be a minus sign; join it to the "
                                  "number, or remove it",
                                  token->line, token->numeral.value);
    }
    return true;
}

static void append_rows(Text *text, const Tokens *found)
{
    unsigned gaps = GAP_BRACKET | GAP_LINE | GAP_STOP;
    int lengths[8], count = 0, first = 0;
    for (; first < found->count && count < (int)COUNT_OF(lengths); first += lengths[count++])
        lengths[count] = arrange_run(found, first, gaps);
    for (int i = 0; i < count && count > 1 && first == found->count; i++)
        text_printf(text, "%s%d", i == 0 ? ", in rows of " : i == count - 1 ? " and " : ", ", lengths[i]);
}

static bool refuse_count(const Tokens *found, Wanted wanted, Problem *problem)
{
    if (found->overflowed)
        return problem_refuse(problem, "wrong-count", "found more than %d numbers; %s", SCAN_MAX_TOKENS, NEEDS[wanted]);
    if (!refuse_flaw(found, problem))
        return false;
    Text text = {0};
    text_printf(&text, "found %d number%s", found->count, found->count == 1 ? "" : "s");
    append_rows(&text, found);
    if (found->cut_off)
        text_append(&text, ", and the text seems cut short (an open bracket or \"...\")");
    else if (found->count == 16 && wanted == WANTED_MATRIX)
        text_append(&text, ", but unevenly parted by lines, brackets or words");
    text_printf(&text, "; %s", NEEDS[wanted]);
    if (wanted == WANTED_MATRIX && found->count > 16 && found->count % 16 == 0)
        text_append(&text, ". Give one matrix at a time");
    problem_refuse(problem, found->cut_off ? "text-cut-short" : "wrong-count", "%s", text_string(&text));
    text_free(&text);
    return false;
}

static bool choose_reading(const char *plain, Wanted wanted, Arrangement *chosen, Problem *problem)
{
    Tokens tokens;
    scan_numbers(plain, false, &tokens);
    bool split_fits = arrange(&tokens, wanted, chosen) && commas_make_sense(&chosen->entries);
    if (!tokens.has_tight_comma || tokens.has_quoted_commas)
        return split_fits || refuse_count(&chosen->entries, wanted, problem);

    Arrangement joined;
    scan_numbers(plain, true, &tokens);
    bool joined_fits = arrange(&tokens, wanted, &joined), may_be_decimal = commas_make_sense(&joined.entries);
    joined_fits &= may_be_decimal;
    const Token *doubtful = doubtful_thousands(&joined.entries);
    if (split_fits && joined_fits && same_numbers(&chosen->entries, &joined.entries))
        return true;
    if (split_fits && !joined_fits && !looks_like_decimal_commas(&chosen->entries))
        return true;
    if (joined_fits && !split_fits && doubtful)
        return problem_refuse(problem, "ambiguous-commas",
                              "line %d has a comma that can be read two ways, as %.7g or as %.0f; %s", doubtful->line,
                              doubtful->numeral.value, 1000 * doubtful->numeral.value, COMMA_REMEDY);
    if (joined_fits && !split_fits) {
        *chosen = joined;
        return true;
    }
    if (tokens.overflowed || same_numbers(&chosen->entries, &joined.entries))
        return refuse_count(&chosen->entries, wanted, problem);
    if (may_be_decimal)
        return problem_refuse(
            problem, "ambiguous-commas",
            "the commas can be read two ways: found %d numbers if they part numbers, and %d if they are "
            "decimal commas; %s; %s",
            chosen->entries.count, joined.entries.count, NEEDS[wanted], COMMA_REMEDY);
    refuse_count(&chosen->entries, wanted, problem);
    return problem_reword(problem, "%s (each comma was taken to part two numbers; %s)", problem->text, COMMA_REMEDY);
}

/* ---- Precision ---- */

/* How many entries other than 0 share entry i's row of the upper 3x3; 0 if it is not in that. */
static int count_in_axis(const Tokens *entries, int i, int columns)
{
    int count = 0;
    for (int k = 0; k < 3 && entries->count >= 9 && i / columns < 3 && i % columns < 3; k++)
        count += entries->at[i - i % columns + k].numeral.digits > 0;
    return count;
}

/* 0.866 and 1.00 come of rounding, and so does the 0.01 of a slight turn. People choose 0.01 alone, 3.7 and 1.25. */
static bool looks_rounded(const Numeral *n, bool turned)
{
    bool ends_in_5 = n->digits <= 3 && fmod(round(fabs(n->value) / pow(10, n->last_place)), 10) == 5;
    return !n->is_exact && n->last_place <= -2 && (turned || (n->digits != 1 && !ends_in_5));
}

/* A printer keeps either so many decimals or so many significant digits, and may trim zeros from the end. The longest
 * entries show how many. Each entry is given the larger of the two roundings, and that of a few float operations.
 * Short decimals are exact: all of them if nothing looks rounded, and otherwise a scale of one digit, such as 0.01. */
static void measure_entries(const Tokens *entries, Grid *grid)
{
    const Token *all = entries->at;
    int last_place = -2, digits = 3; /* a typed 0.5 does not mean 0.45 to 0.55 */
    bool rounded = false, perspective = entries->count == 16 && all[11].numeral.digits && all[14].numeral.digits;
    for (int i = 0; i < entries->count; i++) {
        last_place = LESSER(last_place, all[i].numeral.last_place);
        digits = GREATER(digits, all[i].numeral.digits);
        rounded |= looks_rounded(&all[i].numeral, count_in_axis(entries, i, grid->columns) > 1);
    }
    for (int i = 0; i < entries->count; i++) {
        const Numeral *n = &all[i].numeral;
        int in_axis = count_in_axis(entries, i, grid->columns);
        bool is_short =
            !rounded || (in_axis == 1 && n->digits <= 1 && !perspective && (!n->digits || n->last_place == last_place));
        bool lost_its_point = in_axis > 1 && fabs(n->value) <= 1; /* a cosine of 0.998, printed as 1 */
        bool is_cut = (n->mark || lost_its_point) && !is_short;
        int kept = is_cut && digits <= 4 ? digits : GREATER(digits, 6); /* people keep three or four, and %g six */
        int by_digits = n->digits ? n->last_place + n->digits - kept : INT_MIN;
        int place = is_cut ? LESSER(n->last_place, GREATER(last_place, by_digits)) : by_digits;
        double rounding = n->is_exact ? 0 : pow(10, place) / 2;
        grid->numbers[i] = (Measure){n->value + 0.0, rounding + 2 * FLT_EPSILON * fabs(n->value)};
    }
}

/* ---- Shape ---- */

MeasureMatrix grid_matrix(const Grid *grid)
{
    MeasureMatrix matrix;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            matrix.at[r][c] =
                r < grid->rows && c < grid->columns ? grid->numbers[r * grid->columns + c] : measure_exact(r == c);
    return matrix;
}

static bool has_square_axes(Grid *grid, int rows)
{
    grid->rows = rows;
    grid->columns = 12 / rows;
    MeasureMatrix printed = grid_matrix(grid), transposed = measure_transposed(&printed);
    return measure_rows_are_square(rows == 4 ? &printed : &transposed);
}

/* Twelve numbers in a line may be 3x4 or 4x3. Read wrongly, a rotation's axes are no longer at right angles. */
static bool shape_twelve(Grid *grid, Problem *problem)
{
    bool wide = has_square_axes(grid, 3), tall = has_square_axes(grid, 4);
    if (wide == tall)
        return problem_refuse(problem, "ambiguous-shape",
                              "found 12 numbers in one list, which may be 3x4 or 4x3; put each row on a line "
                              "of its own");
    has_square_axes(grid, wide ? 3 : 4);
    size_t used = strlen(grid->remark);
    snprintf(grid->remark + used, sizeof grid->remark - used,
             "%sThe list was read as %dx%d, since only then are the axes at right angles.%s", used ? " " : "",
             grid->rows, grid->columns,
             wide ? ""
                  : " If it is a 3x3 for column vectors and then a translation, as in Godot's scene files, the "
                    "rotation is the inverse.");
    return true;
}

static bool make_grid(const Arrangement *found, Wanted wanted, Grid *grid, Problem *problem)
{
    int count = found->entries.count;
    *grid = (Grid){.rows = wanted != WANTED_MATRIX ? 1 : found->rows ? found->rows : count == 16 ? 4 : 3};
    grid->columns = count / grid->rows;
    grid->is_list = !found->rows;
    measure_entries(&found->entries, grid);
    if (found->left_out)
        snprintf(grid->remark, sizeof grid->remark, "Left out as part of a title or remark: %g on line %d%s.",
                 found->first_out.numeral.value, found->first_out.line, found->left_out > 1 ? ", and more" : "");
    return count != 12 || found->rows || shape_twelve(grid, problem);
}

static void put_w_last(Grid *grid)
{
    const Measure w = grid->numbers[0];
    memmove(grid->numbers, grid->numbers + 1, 3 * sizeof w);
    grid->numbers[3] = w;
}

bool grid_read(const char *text, size_t size, Wanted wanted, Grid *grid, Problem *problem)
{
    if (size > READER_LIMIT)
        return problem_refuse(problem, "text-too-large",
                              "the text is over 1 MB, the limit for pasted text; paste only the numbers");
    Text decoded = {0};
    if (!text_append_utf16(&decoded, text, size))
        text_append_bytes(&decoded, text, size);
    char *plain = strlen(text_string(&decoded)) == decoded.length ? numeral_plain_text(text_string(&decoded)) : NULL;
    text_free(&decoded);
    if (!plain)
        return problem_refuse(problem, "not-text",
                              "this is not text; print the numbers, and paste or save that as UTF-8");
    Arrangement found;
    bool read = choose_reading(plain, wanted, &found, problem) && refuse_flaw(&found.entries, problem) &&
                make_grid(&found, wanted, grid, problem);
    if (read)
        grid->printer = printer_of(plain);
    if (read && wanted == WANTED_QUATERNION && !found.entries.at[1].axis && printer_puts_w_first(plain))
        put_w_last(grid);
    free(plain);
    return read;
}
