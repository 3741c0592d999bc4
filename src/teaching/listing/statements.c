/* statements.c: cuts a function out of a lesson's source. The source is our own and clang-format has laid it out, so a
 * few rules do the work of a parser; a test compiles every result. */
#include "listing/statements.h"

#include "base/decimal.h"
#include "base/embedded.h"
#include "lessons/props/require.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { INDENT = 4 };

typedef struct Reader {
    const char *at;
    const Lesson *lesson;
    const LessonInput *input;
    ListingLanguage language;
    char factors[LESSON_MAX_ROWS][NAME_MAX_LENGTH]; /* of the product, by row; empty until it has been read */
} Reader;

static void append(Statement *statement, SpanKind kind, int parameter, const char *text, size_t length)
{
    REQUIRE((size_t)statement->length + length < STATEMENT_MAX_LENGTH,
            "a statement on show is past the limit of %d characters; split \"%.40s...\"", STATEMENT_MAX_LENGTH - 1,
            statement->text);
    memcpy(statement->text + statement->length, text, length);
    memset(statement->kinds + statement->length, (int)kind, length);
    memset(statement->parameters + statement->length, parameter, length);
    statement->length += (int)length;
    statement->text[statement->length] = '\0';
}

static void append_plain(Statement *statement, const char *text)
{
    append(statement, SPAN_PLAIN, 0, text, strlen(text));
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool take(Reader *reader, const char *prefix)
{
    const bool found = starts_with(reader->at, prefix);
    if (found)
        reader->at += strlen(prefix);
    return found;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

static void skip_spaces(Reader *reader)
{
    reader->at += strspn(reader->at, " \r\n");
}

/* Reads NAME] and gives "name". */
static void take_subscript(Reader *reader, char name[NAME_MAX_LENGTH])
{
    const size_t length = word_length(reader->at);
    REQUIRE(length < NAME_MAX_LENGTH && reader->at[length] == ']',
            "in code on show, a subscript must be one name of at most %d characters, unlike [%.*s]",
            NAME_MAX_LENGTH - 1, (int)strcspn(reader->at, "]\n"), reader->at);
    for (size_t i = 0; i < length; i++)
        name[i] = (char)tolower((unsigned char)reader->at[i]);
    name[length] = '\0';
    reader->at += length + 1;
}

/* The shortest literal that is exactly this float. */
static void spell_float(char *text, size_t size, float value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%.9g", decimal_shortest(value));
    snprintf(text, size, "%s%sf", digits, strpbrk(digits, ".e") ? "" : ".0");
}

static const char *code_of_choice(const Parameter *parameter, int value)
{
    const ParameterChoice *choice = &parameter->choices[value - (int)parameter->min];
    REQUIRE(choice->code, "its code on show reads %s, whose choice \"%s\" has no spelling as code", parameter->name,
            choice->name);
    return choice->code;
}

static void spell_value(char *text, size_t size, const Parameter *parameter, float value)
{
    const int whole = (int)value;
    if (parameter->kind == PARAMETER_CHOICE)
        snprintf(text, size, "%s", code_of_choice(parameter, whole));
    else if (parameter->kind == PARAMETER_TOGGLE)
        snprintf(text, size, "%s", whole ? "TRUE" : "FALSE");
    else if (parameter->kind != PARAMETER_NUMBER && (float)whole == value)
        snprintf(text, size, "%d", whole);
    else
        spell_float(text, size, value);
}

/* Up to the first of `ends`, which is not taken. */
static void take_operand(Reader *reader, const char *ends, char operand[NAME_MAX_LENGTH])
{
    skip_spaces(reader);
    const int length = (int)strcspn(reader->at, ends);
    REQUIRE(length > 0 && length < NAME_MAX_LENGTH,
            "in code on show, a factor or an alternative must be one name or number, unlike \"%.40s\"", reader->at);
    snprintf(operand, NAME_MAX_LENGTH, "%.*s", length, reader->at);
    reader->at += length;
}

/* What follows "toggle ?". Only the alternative in force is shown, and a click on it gives the other. */
static void read_alternatives(Reader *reader, Statement *statement, bool on, char shown[NAME_MAX_LENGTH])
{
    take_operand(reader, " \r\n", on ? shown : statement->left_out);
    skip_spaces(reader);
    REQUIRE(take(reader, ":"), "in code on show, an alternative must be one name or number, unlike \"%.40s\"",
            reader->at);
    take_operand(reader, " ,;)\r\n", on ? statement->left_out : shown);
}

/* values[NAME], with the cast that a float needs to serve as a count, a BOOL or an enumeration. */
static bool read_value(Reader *reader, Statement *statement)
{
    const bool bracketed = starts_with(reader->at, "((BOOL)values[") && statement->length > 0 &&
                           statement->text[statement->length - 1] == ' '; /* an operand, which will need none */
    reader->at += bracketed;
    if (*reader->at == '(') {
        const char *after_type = reader->at + 1 + word_length(reader->at + 1);
        if (starts_with(after_type, ")values["))
            reader->at = after_type + 1;
    }
    if (!take(reader, "values["))
        return false;
    char name[NAME_MAX_LENGTH], text[NAME_MAX_LENGTH];
    take_subscript(reader, name);
    const int parameter = lesson_find_parameter(reader->lesson, name);
    REQUIRE(parameter >= 0, "its code on show reads the value \"%s\", but no parameter has that name", name);
    const float value = reader->input->values[parameter];
    if (take(reader, " ?"))
        read_alternatives(reader, statement, value != 0, text);
    else
        spell_value(text, sizeof text, &reader->lesson->parameters[parameter], value);
    REQUIRE(!bracketed || take(reader, ")"), "in code on show, the brackets round \"%s\" hold more than a choice",
            name);
    append(statement, SPAN_VALUE, parameter, text, strlen(text));
    return true;
}

/* C has no operators, so there the product is written out in calls. */
static void append_product(Statement *statement, const char *result, const char *const *factors, int count,
                           ListingLanguage language)
{
    char text[STATEMENT_MAX_LENGTH];
    snprintf(text, sizeof text, count ? "*%s = %s" : "D3DXMatrixIdentity(%s)", result, factors[0]);
    append_plain(statement, text);
    for (int i = 1; i < count; i++) {
        if (language == LISTING_CPP)
            snprintf(text, sizeof text, " * %s", factors[i]);
        else
            snprintf(text, sizeof text, ";\n    D3DXMatrixMultiply(%s, %s, &%s)", result, result, factors[i]);
        append_plain(statement, text);
    }
}

/* MULTIPLY(result, rows, A, B, ...) as *result = A * B * ..., with those that are switched on, in the user's order. */
static bool read_product(Reader *reader, Statement *statement)
{
    if (!take(reader, "MULTIPLY("))
        return false;
    const int row_count = reader->lesson->row_count;
    const Rows rows = rows_place(&reader->input->rows, row_count);
    const char *factors[LESSON_MAX_ROWS] = {0};
    char result[NAME_MAX_LENGTH];
    take_operand(reader, ",", result);
    take(reader, ", rows");
    int row = 0;
    for (; row < row_count && take(reader, ","); row++) {
        take_operand(reader, ",)", reader->factors[row]);
        factors[rows.place[row]] = reader->factors[row];
    }
    REQUIRE(row == row_count && take(reader, ")"), "it has %d rows, so its product on show needs as many factors",
            row_count);
    append_product(statement, result, factors, rows.count, reader->language);
    return true;
}

/* The matrix that an argument points to: "&m" is m, and "p" is *p. */
static void append_pointee(Statement *statement, const char *argument)
{
    append_plain(statement, argument[0] == '&' ? "" : "*");
    append_plain(statement, argument + (argument[0] == '&'));
}

/* A statement D3DXMatrixMultiply(&c, &a, &b) as c = a * b, or as c *= b. */
static bool read_multiplication(Reader *reader, Statement *statement)
{
    char result[NAME_MAX_LENGTH], left[NAME_MAX_LENGTH], right[NAME_MAX_LENGTH];
    int length = 0;
    if (reader->language != LISTING_CPP || statement->length > 0 || !starts_with(reader->at, "D3DXMatrixMultiply("))
        return false;
    sscanf(reader->at, "D3DXMatrixMultiply(%47[^,(], %47[^,(], %47[^,()])%n", result, left, right, &length);
    if (length == 0)
        return false;
    reader->at += length;
    append_pointee(statement, result);
    if (strcmp(result, left) == 0) {
        append_plain(statement, " *= ");
    } else {
        append_plain(statement, " = ");
        append_pointee(statement, left);
        append_plain(statement, " * ");
    }
    append_pointee(statement, right);
    return true;
}

/* IInterface_Method(object, ...) as object->Method(...). */
static bool read_method(Reader *reader, Statement *statement)
{
    if (reader->language != LISTING_CPP || !(starts_with(reader->at, "IDirect3D") || starts_with(reader->at, "ID3DX")))
        return false;
    const char *bracket = reader->at + word_length(reader->at);
    if (*bracket != '(')
        return false;
    const char *method = strchr(reader->at, '_') + 1;
    reader->at = bracket + 1;
    skip_spaces(reader);
    const size_t object_length = word_length(reader->at);
    append(statement, SPAN_PLAIN, 0, reader->at, object_length);
    append_plain(statement, "->");
    append(statement, SPAN_CALL, 0, method, (size_t)(bracket - method));
    append_plain(statement, "(");
    reader->at += object_length;
    take(reader, ",");
    skip_spaces(reader);
    return true;
}

/* A block comment comes out on one line, without the stars that began its further lines. */
static bool read_comment(Reader *reader, Statement *statement)
{
    const bool block = starts_with(reader->at, "/*");
    if (!block && !starts_with(reader->at, "//"))
        return false;
    const char *end = block ? strstr(reader->at + 2, "*/") + 2 : reader->at + strcspn(reader->at, "\r\n");
    while (reader->at < end) {
        if (*reader->at == '\r' || *reader->at == '\n') {
            skip_spaces(reader);
            take(reader, "* ");
            append(statement, SPAN_COMMENT, 0, " ", 1);
        } else {
            append(statement, SPAN_COMMENT, 0, reader->at++, 1);
        }
    }
    return true;
}

/* Of a string or a character, with its quotes. Nothing inside is a comment or a value. */
static size_t literal_length(const char *text)
{
    size_t length = 1;
    while (text[length] != text[0])
        length += text[length] == '\\' ? 2 : 1;
    return length + 1;
}

static void read_token(Reader *reader, Statement *statement)
{
    if (take(reader, "const float *values,") || take(reader, "const Rows *rows,")) {
        skip_spaces(reader);
        return;
    }
    if (read_comment(reader, statement) || read_value(reader, statement) || read_product(reader, statement) ||
        read_multiplication(reader, statement) || read_method(reader, statement))
        return;
    SpanKind kind = SPAN_PLAIN;
    size_t length = word_length(reader->at);
    if (*reader->at == '"' || *reader->at == '\'') {
        length = literal_length(reader->at);
    } else if (length == 0) {
        length = 1;
    } else if (reader->at[length] == '(') {
        kind = SPAN_CALL;
    }
    append(statement, kind, 0, reader->at, length);
    reader->at += length;
}

/* At the end of a line of source: whether the statement ends there too. */
static bool is_complete(const Statement *statement, const char *next)
{
    const int last = statement->length - 1;
    return last < 0 || *next == '{' || statement->kinds[last] == SPAN_COMMENT || strchr(";{}", statement->text[last]);
}

static void read_statement(Reader *reader, Statement *statement)
{
    const size_t indent = strspn(reader->at, " ");
    *statement = (Statement){.depth = indent ? (int)indent / INDENT - 1 : 0, .row = -1};
    reader->at += indent;
    for (;;) {
        if (!take(reader, "\n") && !take(reader, "\r\n")) {
            read_token(reader, statement);
        } else if (is_complete(statement, reader->at)) {
            return;
        } else {
            skip_spaces(reader);
            if (statement->text[statement->length - 1] != '(')
                append_plain(statement, " ");
        }
    }
}

extern const EmbeddedFile lesson_sources[];

const char *lesson_source(const Lesson *lesson)
{
    char file[NAME_MAX_LENGTH];
    snprintf(file, sizeof file, "%s.c", lesson->name);
    const EmbeddedFile *source = embedded_find(lesson_sources, file);
    require_about(lesson->name);
    REQUIRE(source, "its code cannot be shown unless its file is called %s", file);
    return source->bytes;
}

/* Just after the `static` of the function's definition. */
static const char *find_definition(const char *source, const char *name)
{
    const char *const opening = "\nstatic ";
    for (const char *line = strstr(source, opening); line; line = strstr(line + 1, opening)) {
        const char *bracket = line + 1 + strcspn(line + 1, "(\n"), *word = bracket - strlen(name);
        if (*bracket == '(' && starts_with(word, name) && word_length(word - 1) == 0)
            return line + strlen(opening);
    }
    require_fail("it shows %s, which is not a static function of its own file", name);
}

static void comment_out(Statement *statement)
{
    const Statement code = *statement;
    statement->length = 0;
    append(statement, SPAN_COMMENT, 0, "// ", 3);
    append(statement, SPAN_COMMENT, 0, code.text, (size_t)code.length);
}

/* The statement that fills in the factor. */
static int find_row(const ShownFunction *function, const char *factor)
{
    char argument[NAME_MAX_LENGTH + 4];
    snprintf(argument, sizeof argument, "(&%s,", factor);
    for (int i = 0; i < function->count; i++)
        if (strstr(function->body[i].text, argument))
            return i;
    require_fail("its product on show has the factor \"%s\", which no call fills in", factor);
}

/* The source has the rows one after another. Put them in the user's order. */
static void arrange_rows(ShownFunction *function, const Reader *reader)
{
    const LessonRows *rows = &reader->input->rows;
    const int row_count = reader->lesson->row_count, first = find_row(function, reader->factors[0]);
    Statement by_row[LESSON_MAX_ROWS];
    for (int row = 0; row < row_count; row++) {
        REQUIRE(find_row(function, reader->factors[row]) == first + row,
                "something stands between two of its rows on show; put a comment after its row, on the same line");
        by_row[row] = function->body[first + row];
        by_row[row].row = row;
        if (rows->off[row]) {
            comment_out(&by_row[row]);
            memcpy(by_row[row].left_out, reader->factors[row], NAME_MAX_LENGTH);
        }
    }
    for (int place = 0; place < row_count; place++)
        function->body[first + place] = by_row[rows->order[place]];
}

void shown_function_read(ShownFunction *function, const char *source, const char *name, const Lesson *lesson,
                         const LessonInput *input, ListingLanguage language)
{
    require_about(lesson->name);
    Reader reader = {.at = find_definition(source, name), .lesson = lesson, .input = input, .language = language};

    read_statement(&reader, &function->signature);
    reader.at = strchr(reader.at, '\n') + 1; /* past the opening brace */
    for (function->count = 0; *reader.at != '}'; function->count++) {
        REQUIRE_ROOM(function->count, FUNCTION_MAX_STATEMENTS, "statements in one function on show");
        read_statement(&reader, &function->body[function->count]);
    }
    if (reader.factors[0][0])
        arrange_rows(function, &reader);
}
