/* listing.c: lays statements out, as narrow coloured lines for the window or as a file to copy. */
#include "listing/listing.h"

#include "base/number.h"
#include "listing/statements.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { NESTING = 2, HANGING = 2, ROW_HANDLE = 4 }; /* columns */

/* How bad it is to start a new line at text[at]; 0 where that cannot be done. */
static int break_cost(const Statement *statement, int at)
{
    const char *text = statement->text;
    if (text[at] == ' ')
        return 0;
    if (text[at - 1] == '(')
        return 16;
    if (text[at - 1] != ' ')
        return 0;
    if (statement->kinds[at] == SPAN_COMMENT)
        return statement->kinds[at - 1] == SPAN_COMMENT ? (text[at] == '*' ? 12 : 2) : 1;
    if (at >= 3 && statement->kinds[at - 3] == SPAN_VALUE && statement->kinds[at] == SPAN_VALUE)
        return 9; /* x, y and z belong together */
    return at >= 2 && strchr(",;)&", text[at - 2]) ? 2 : 8;
}

/* Where to end a line that starts at `start`: the break that costs least, counting the columns that it wastes. */
static int find_break(const Statement *statement, int start, int width)
{
    if (statement->length - start <= width)
        return statement->length;
    int best = start + width, least = 1000;
    for (int at = start + 1; at <= start + width + 1; at++) {
        const int cost = break_cost(statement, at), used = at - start - (statement->text[at - 1] == ' ');
        const bool rest_fits = statement->length - at <= width - HANGING;
        const int total = cost + (rest_fits ? 0 : 8 + (width - used) / 2);
        if (cost > 0 && used <= width && total <= least) {
            best = at;
            least = total;
        }
    }
    return best;
}

static void add_character(ListingLine *line, char character, SpanKind kind, int parameter)
{
    const int column = (int)strlen(line->text);
    line->text[column] = character;
    ListingSpan *last = line->span_count > 0 ? &line->spans[line->span_count - 1] : NULL;
    if (last && ((last->kind == kind && last->parameter == parameter) || line->span_count == LISTING_MAX_SPANS))
        last->length++;
    else
        line->spans[line->span_count++] = (ListingSpan){kind, column, 1, parameter};
}

static void add_statement(Listing *listing, const Statement *statement, int columns)
{
    int start = 0;
    do {
        if (listing->line_count == LISTING_MAX_LINES)
            return;
        ListingLine *line = &listing->lines[listing->line_count++];
        *line = (ListingLine){.row = statement->row, .continued = start > 0};
        const int indent = NESTING * statement->depth + (line->continued ? HANGING : 0);
        const int end = find_break(statement, start, columns - indent - (line->row >= 0 ? ROW_HANDLE : 0));
        for (int i = 0; i < indent; i++)
            add_character(line, ' ', SPAN_PLAIN, 0);
        for (int i = start; i < end; i++)
            if (i < end - 1 || statement->text[i] != ' ')
                add_character(line, statement->text[i], (SpanKind)statement->kinds[i], statement->parameters[i]);
        start = end;
    } while (start < statement->length);
}

void listing_make(Listing *listing, const Lesson *lesson, const LessonInput *input, const LessonOutput *output,
                  int columns)
{
    columns = CLAMPED(columns, LISTING_MIN_COLUMNS, LISTING_MAX_COLUMNS);
    listing->line_count = 0;
    for (int i = 0; i < output->shown_count; i++) {
        ShownFunction function;
        shown_function_read(&function, lesson_source(lesson), output->shown[i], lesson, input, LISTING_CPP);
        if (i > 0)
            add_statement(listing, &(Statement){.row = -1}, columns);
        for (int j = 0; j < function.count; j++)
            add_statement(listing, &function.body[j], columns);
    }
}

typedef struct Writer {
    char *text;
    size_t size, length;
} Writer;

static void write_line(Writer *writer, int indent, const char *line)
{
    const bool room = writer->length < writer->size;
    writer->length +=
        (size_t)snprintf(room ? writer->text + writer->length : NULL, room ? writer->size - writer->length : 0,
                         "%*s%s\n", *line ? indent : 0, "", line);
}

static int count_mentions(const Statement *statement, const char *name)
{
    int count = 0;
    for (const char *at = statement->text; (at = strstr(at, name)); at++)
        count += statement->kinds[at - statement->text] != SPAN_COMMENT &&
                 (at == statement->text || !isalnum((unsigned char)at[-1])) &&
                 !isalnum((unsigned char)at[strlen(name)]);
    return count;
}

/* What is only declared, because its use is switched off, would draw a compiler's warning. */
static void write_unused(Writer *writer, const ShownFunction *function, const char *name)
{
    if (!isalpha((unsigned char)name[0]))
        return;
    int mentions = count_mentions(&function->signature, name);
    for (int i = 0; i < function->count; i++)
        mentions += count_mentions(&function->body[i], name);
    char line[NAME_MAX_LENGTH + sizeof "(void);"];
    snprintf(line, sizeof line, "(void)%s;", name);
    if (mentions == 1)
        write_line(writer, 4, line);
}

size_t listing_copy(char *text, size_t size, const Lesson *lesson, const LessonInput *input, const LessonOutput *output,
                    ListingLanguage language)
{
    Writer writer = {.size = size};
    writer.text = text;
    write_line(&writer, 0, "#include <d3dx9.h>\n#include <math.h>\n#include <string.h>");
    for (int i = 0; i < output->shown_count; i++) {
        ShownFunction function;
        shown_function_read(&function, lesson_source(lesson), output->shown[i], lesson, input, language);
        write_line(&writer, 0, "");
        write_line(&writer, 0, function.signature.text);
        write_line(&writer, 0, "{");
        for (int j = 0; j < function.count; j++)
            write_line(&writer, 4 * (function.body[j].depth + 1), function.body[j].text);
        for (int j = 0; j < function.count; j++)
            write_unused(&writer, &function, function.body[j].left_out);
        write_line(&writer, 0, "}");
    }
    return writer.length;
}
