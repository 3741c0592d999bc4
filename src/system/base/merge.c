#include "base/merge.h"

#include <string.h>

/* The base's bytes from `start` to `end`, which are whole lines, give way to `length` bytes of `text`. */
typedef struct Change {
    size_t start, end, length;
    const char *text;
} Change;

static bool begins_line(const char *text, size_t at)
{
    return at == 0 || text[at - 1] == '\n';
}

static Change change_to(const char *base, const char *edited)
{
    size_t start = 0, end = strlen(base), edited_end = strlen(edited);
    while (base[start] && base[start] == edited[start])
        start++;
    while (!begins_line(base, start))
        start--;
    while (end > start && edited_end > start && base[end - 1] == edited[edited_end - 1])
        end--, edited_end--;
    while (base[end] && !(begins_line(base, end) && begins_line(edited, edited_end)))
        end++, edited_end++;
    return (Change){start, end, edited_end - start, edited + start};
}

bool merge_lines(const char *base, const char *ours, const char *theirs, Text *merged)
{
    if (strcmp(ours, base) == 0 || strcmp(theirs, base) == 0 || strcmp(ours, theirs) == 0) {
        text_append(merged, strcmp(ours, base) == 0 ? theirs : ours);
        return true;
    }
    const Change a = change_to(base, ours), b = change_to(base, theirs);
    const Change first = a.start < b.start ? a : b, second = a.start < b.start ? b : a;
    if (first.start == second.start || first.end > second.start)
        return false;
    text_append_bytes(merged, base, first.start);
    text_append_bytes(merged, first.text, first.length);
    text_append_bytes(merged, base + first.end, second.start - first.end);
    text_append_bytes(merged, second.text, second.length);
    text_append(merged, base + second.end);
    return true;
}
