#include "listing/excerpt.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"

bool excerpt_function(const char *source, const char *name, Text *text)
{
    for (const char *at = strstr(source, name); at; at = strstr(at + 1, name)) {
        const char *start = at, *end = strstr(at, "\n}\n");
        while (start > source && start[-1] != '\n')
            start--;
        if (!end || !isalpha((unsigned char)*start) || at == start || !strchr(" *", at[-1]) || at[strlen(name)] != '(')
            continue;
        while (start > source + 1 && !(start[-1] == '\n' && start[-2] == '\n'))
            start--;
        text_append_bytes(text, start, (size_t)(end + strlen("\n}\n") - start));
        return true;
    }
    return false;
}

/* How good a place the space at `c` is to break a statement: outside as many brackets as may be, and at a loose joint.
 */
static int break_merit(const char *c, int depth)
{
    const bool after_comma = c[-1] == ',' || c[-1] == ';', after_assignment = c[-1] == '=' && !strchr("=<>!", c[-2]);
    const int joint = after_comma                          ? 7
                      : c[1] == '?' || c[1] == ':'         ? 6
                      : strchr("&|", c[1]) && c[1] == c[2] ? 5
                      : strchr("+-", c[1]) && c[2] == ' '  ? 4
                      : after_assignment                   ? 3
                      : strchr("*/", c[1]) && c[2] == ' '  ? 2
                                                           : -20;
    return joint - 6 * depth;
}

/* The space at which to break a line that is longer than `room`, or its end. Prose breaks as late as it can. */
static int find_break(const char *line, int length, int room, bool prose)
{
    int best = length, best_merit = INT32_MIN, depth = 0;
    for (int i = 0; i < length && length > room && (i <= room || best == length); i++) {
        depth += (line[i] == '(' || line[i] == '[') - (line[i] == ')' || line[i] == ']');
        if (i < 2 || line[i] != ' ' || line[i - 1] == ' ')
            continue;
        const int merit = prose ? 0 : break_merit(line + i, depth) - (i < room / 4 ? 10 : 0);
        if (merit >= best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return best;
}

/* Every line but the first opens with `margin`, after the indentation. */
static void append_broken(const char *line, int length, int indent, const char *margin, int columns, Text *text)
{
    const bool prose = margin[strspn(margin, " ")] != '\0';
    const char *opening = "";
    do {
        const int taken = find_break(line, length, columns - indent - (int)strlen(opening), prose);
        const int skipped = taken + (int)strspn(line + taken, " ");
        text_printf(text, "%*s%s%.*s\n", indent, "", opening, taken, line);
        line += skipped;
        length -= skipped;
        opening = margin;
    } while (length > 0);
}

static bool is_comment(const char *line)
{
    return (line[0] == '/' && (line[1] == '/' || line[1] == '*')) ||
           (line[0] == '*' && (line[1] == ' ' || line[1] == '/'));
}

static const char *find_comment(const char *line)
{
    const char *slashes = strstr(line, "//"), *star = strstr(line, "/*");
    return is_comment(line) ? line : slashes ? slashes : star && text_ends_with(line, "*/") ? star : NULL;
}

static int count_open_brackets(const char *line)
{
    int depth = 0;
    for (; *line; line++)
        depth += (*line == '(') - (*line == ')');
    return depth;
}

/* Where `next` carries on the sentence or the statement in `line`, or NULL if it starts afresh. */
static const char *continuation(const Text *line, const char *next)
{
    next += strspn(next, " ");
    if (!is_comment(line->bytes))
        return !find_comment(line->bytes) && count_open_brackets(line->bytes) > 0 && *next && *next != '\n' ? next
                                                                                                            : NULL;
    const char *margin = line->bytes[1] == '/' ? "// " : "* ";
    const bool ends_sentence = strchr(".:/", line->bytes[line->length - 1]);
    return !ends_sentence && !strncmp(next, margin, strlen(margin)) && isalnum((unsigned char)next[strlen(margin)])
               ? next + strlen(margin)
               : NULL;
}

/* Reads a line without its indentation, joined with those that carry it on. Returns what follows. */
static const char *read_whole_line(const char *code, Text *line)
{
    text_clear(line);
    for (const char *part = code + strspn(code, " "); part; part = line->length ? continuation(line, code) : NULL) {
        const size_t length = strcspn(part, "\n");
        text_printf(line, "%s%.*s", line->length ? " " : "", (int)length, part);
        code = part + length + (part[length] == '\n');
    }
    return code;
}

static void append_line(const char *line, int indent, int columns, Text *text)
{
    int length = (int)strlen(line);
    const char *comment = indent + length > columns ? find_comment(line) : NULL;
    if (comment) {
        const char *margin = comment[0] == '*' ? "* " : comment[1] == '*' ? " * " : "// ";
        append_broken(comment, (int)strlen(comment), indent, margin, columns, text);
        for (length = (int)(comment - line); length > 0 && line[length - 1] == ' ';)
            length--;
    }
    if (comment != line)
        append_broken(line, length, indent, "    ", columns, text);
}

void excerpt_wrap(const char *code, int columns, Text *text)
{
    Text line = {0};
    while (*code) {
        const int indent = LESSER((int)strspn(code, " "), columns / 3);
        code = read_whole_line(code, &line);
        append_line(text_string(&line), indent, columns, text);
    }
    text_free(&line);
}
