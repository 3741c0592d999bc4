#include "base/json.h"

#include <stdio.h>
#include <string.h>

#include "base/decimal.h"
#include "base/memory.h"
#include "base/unicode.h"

cJSON *json_float(float value)
{
    return memory_require(cJSON_CreateNumber(decimal_shortest(value)));
}

cJSON *json_floats(const float *values, int count)
{
    cJSON *array = memory_require(cJSON_CreateArray());
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(array, json_float(values[i]));
    return array;
}

void json_format(const cJSON *value, Text *text)
{
    /* cJSON lays out with tabs, and escapes those within strings. */
    char *printed = memory_require(cJSON_Print(value));
    for (const char *c = printed; *c; c++) {
        if (*c == '\t')
            text_append(text, c[-1] == ':' ? " " : "  ");
        else
            text_append_bytes(text, c, 1);
    }
    text_append(text, "\n");
    cJSON_free(printed);
}

void json_print(cJSON *value)
{
    Text text = {0};
    json_format(value, &text);
    fputs(text.bytes, stdout);
    text_free(&text);
    cJSON_Delete(value);
}

static int line_at(const char *text, const char *place)
{
    int line = 1;
    for (const char *c = text; c < place; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return line;
}

/* Where cJSON would cut the text short, or pass on bytes that are not characters; NULL if nowhere. */
static const char *find_bad_character(const char *text, size_t size)
{
    const char *end = text + text_valid_length(text);
    for (const char *c = strchr(text, '\\'); c && c + 1 < end; c = strchr(c + 2, '\\'))
        if (strncmp(c, "\\u0000", 6) == 0)
            return c;
    return end < text + size ? end : NULL;
}

/* cJSON stops on the character at fault, or just after it where it expected a key. */
static const char *syntax_remedy(const char *text, const char *place)
{
    if (place > text && *place != '\\' && strchr("/#'}\xE2", place[-1]))
        place--;
    const char *before = place;
    while (before > text && (unsigned char)before[-1] <= ' ')
        before--;

    if (*place == '\\')
        return "inside quotes write \\\\ for a backslash, or use / in paths";
    if (*place == '`')
        return "take out the lines of backticks around it";
    if (*place == 'N' || *place == 'I' || strncmp(place, "-I", 2) == 0)
        return "put words in quotes, and write a number in place of NaN or Infinity";
    if (*place == '/' || *place == '#')
        return "take out the comment, which JSON does not allow";
    if (*place == '\'' || *place == '\xE2') /* the first byte of curly quotes */
        return "use straight double quotes";
    if ((*place == '}' || *place == ']') && before > text && before[-1] == ',')
        return "take out the extra comma before the closing bracket";
    return "look there, and at the end of the line before, for a missing or extra comma, quote or bracket";
}

cJSON *json_parse(const char *text, size_t size, int *line, Problem *problem)
{
    const char *place = find_bad_character(text, size);
    if (place) {
        *line = line_at(text, place);
        problem_refuse(problem, "not-utf-8", "this is not UTF-8 text; save it with the encoding UTF-8");
        return NULL;
    }
    cJSON *root = cJSON_ParseWithOpts(text_after_byte_order_mark(text), &place, true);
    if (root)
        return root;
    *line = line_at(text, place);
    if (*place)
        problem_refuse(problem, "json-malformed", "this is not valid JSON; %s", syntax_remedy(text, place));
    else
        problem_refuse(problem, "json-cut-off", "the JSON ends too soon; close its brackets, or get a whole copy");
    return NULL;
}

/* cJSON keeps no positions, but it does keep the order: each key and each value is one token of the text. */
static bool count_tokens_before(const cJSON *node, const cJSON *item, size_t *count)
{
    if (node == item)
        return true;
    *count += node->string ? 2 : 1;
    for (const cJSON *child = node->child; child; child = child->next)
        if (count_tokens_before(child, item, count))
            return true;
    return false;
}

static const char *skip_separators(const char *c)
{
    while (*c && ((unsigned char)*c <= ' ' || strchr(",:]}", *c)))
        c++;
    return c;
}

static const char *skip_token(const char *c)
{
    if (*c == '{' || *c == '[')
        return c + 1;
    if (*c != '"')
        return c + strcspn(c, ",]}");
    for (c++; *c != '"'; c++)
        c += *c == '\\';
    return c + 1;
}

int json_line_of(const char *text, const cJSON *root, const cJSON *item)
{
    size_t count = 0;
    if (!count_tokens_before(root, item, &count))
        return 1;
    const char *place = skip_separators(text_after_byte_order_mark(text));
    while (count--)
        place = skip_separators(skip_token(place));
    return line_at(text, place);
}
