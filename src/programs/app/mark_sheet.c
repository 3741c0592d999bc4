#include "app/mark_sheet.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/json.h"
#include "base/output.h"
#include "base/unicode.h"

#define CSV_HEADER "submission,exercise,score,reason"

static const OutputKind TABLE_OF_MARKS = {"a table of marks", CSV_HEADER};

bool sheet_is_all_right(const MarkRow *rows)
{
    for (size_t i = 0; i < arrlenu(rows); i++)
        if (!mark_is_right(&rows[i].mark))
            return false;
    return true;
}

static double score_of(const MarkRow *row)
{
    return round(100.0 * row->mark.score) / 100;
}

/* A student chooses a file's name, so it may hold anything. What is not a character that prints becomes "?". */
static Text printable(const char *string)
{
    Text text = {0};
    while (*string) {
        uint32_t character;
        const size_t length = text_decode_character(string, &character);
        const bool prints = length && character >= ' ' && (character < 0x7F || character > 0x9F);
        text_append_bytes(&text, prints ? string : "?", prints ? length : 1);
        string += length ? length : 1;
    }
    return text;
}

/* ---- Lines */

static void print_row(const MarkRow *row)
{
    Text name = printable(row->submission), reason = printable(row->mark.finding.reason);
    printf("%s, exercise %d: ", text_string(&name), row->exercise);
    if (mark_is_right(&row->mark))
        puts("right");
    else if (row->mark.score > 0)
        printf("PARTLY RIGHT (%g): %s\n", score_of(row), text_string(&reason));
    else
        printf("WRONG: %s\n", text_string(&reason));
    text_free(&name);
    text_free(&reason);
}

/* Prints the rows of one submission, and returns how many there are. */
static size_t print_submission(const MarkRow *rows, size_t most, bool alone, bool *all_right)
{
    size_t count = 0;
    double total = 0;
    *all_right = true;
    do {
        print_row(&rows[count]);
        total += score_of(&rows[count]);
        *all_right &= mark_is_right(&rows[count].mark);
    } while (++count < most && rows[count].exercise > rows[count - 1].exercise);
    if (count > 1 || (alone && count == most))
        printf("    Score: %g of %zu\n", total, count);
    return count;
}

void sheet_print_lines(const MarkRow *rows)
{
    int submissions = 0, right = 0;
    for (size_t i = 0; i < arrlenu(rows); submissions++) {
        bool all_right;
        i += print_submission(&rows[i], arrlenu(rows) - i, i == 0, &all_right);
        right += all_right;
    }
    if (submissions > 1)
        printf("%d of %d submissions %s right throughout.\n", right, submissions, right == 1 ? "is" : "are");
}

/* ---- JSON */

static void add_text(cJSON *object, const char *key, const char *string)
{
    Text text = printable(string);
    cJSON_AddStringToObject(object, key, text_string(&text));
    text_free(&text);
}

static void add_pixels(cJSON *object, PixelCounts pixels)
{
    if (!pixels.all)
        return;
    cJSON_AddNumberToObject(object, "differing_pixels", (double)pixels.differing);
    cJSON_AddNumberToObject(object, "max_difference", pixels.largest);
    cJSON_AddNumberToObject(object, "pixels", (double)pixels.all);
}

static cJSON *row_to_json(const MarkRow *row)
{
    cJSON *result = cJSON_CreateObject();
    add_text(result, "submission", row->submission);
    cJSON_AddNumberToObject(result, "exercise", row->exercise);
    if (row->lesson) {
        cJSON_AddNumberToObject(result, "slide", row->slide);
        cJSON_AddStringToObject(result, "lesson", row->lesson);
    }
    cJSON_AddBoolToObject(result, "agree", mark_is_right(&row->mark));
    cJSON_AddNumberToObject(result, "score", score_of(row));
    add_text(result, "reason", row->mark.finding.reason);
    add_pixels(result, row->mark.pixels);
    return result;
}

void sheet_print_json(const MarkRow *rows)
{
    cJSON *root = cJSON_CreateObject(), *results = cJSON_CreateArray();
    PixelCounts pixels = {0};
    for (const MarkRow *row = rows; row < rows + arrlen(rows); row++) {
        cJSON_AddItemToArray(results, row_to_json(row));
        pixels.all += row->mark.pixels.all;
        pixels.differing += row->mark.pixels.differing;
        pixels.largest = GREATER(pixels.largest, row->mark.pixels.largest);
    }
    cJSON_AddBoolToObject(root, "agree", sheet_is_all_right(rows));
    add_pixels(root, pixels);
    cJSON_AddItemToObject(root, "results", results);
    json_print(root);
}

/* ---- CSV, as in RFC 4180 */

/* An apostrophe keeps a spreadsheet from running the text as a formula. Some split at semicolons. */
static void append_field(Text *csv, const char *string)
{
    Text text = printable(string);
    const char *field = text_string(&text), first = field[strspn(field, " ")];
    const char *quote = strpbrk(field, ",;\"") ? "\"" : "";
    text_printf(csv, "%s%s", quote, first && strchr("=+-@", first) ? "'" : "");
    for (const char *c = field; *c; c++)
        text_append_bytes(csv, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
    text_append(csv, quote);
    text_free(&text);
}

static bool is_ascii(const char *string)
{
    while (*string && !(*string & 0x80))
        string++;
    return !*string;
}

bool sheet_can_write_csv(const char *filename, Problem *problem)
{
    return output_can_replace(filename, TABLE_OF_MARKS, problem);
}

bool sheet_write_csv(const MarkRow *rows, const char *filename, Problem *problem)
{
    Text csv = {0};
    text_append(&csv, "\xEF\xBB\xBF" CSV_HEADER "\r\n"); /* without the byte-order mark, Excel garbles accents */
    for (const MarkRow *row = rows; row < rows + arrlen(rows); row++) {
        append_field(&csv, row->submission);
        text_printf(&csv, ",%d,%g,", row->exercise, score_of(row));
        append_field(&csv, row->mark.finding.reason);
        text_append(&csv, "\r\n");
    }
    const char *unmarked = text_after_byte_order_mark(csv.bytes), *start = is_ascii(unmarked) ? unmarked : csv.bytes;
    const bool written = output_write(filename, TABLE_OF_MARKS, start, strlen(start), problem);
    text_free(&csv);
    return written;
}
