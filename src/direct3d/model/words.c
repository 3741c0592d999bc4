#include "model/words.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "model/number_text.h"

Words words_open(Loading *loading, const Text *text)
{
    const char *start = text_string(text);
    return (Words){loading, start, start, start + text->length, 0, {0, LOADING_READ}};
}

static char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c);
}

static size_t line_end_length(const char *c)
{
    return c[0] == '\r' && c[1] == '\n' ? 2 : c[0] == '\r' || c[0] == '\n';
}

/* Word processors and web pages bring the no-break space, the zero-width space and stray byte-order marks. */
static size_t blank_length(const Words *words, const char *c)
{
    if ((unsigned char)*c <= ' ')
        return c < words->end && *c != '\n' && *c != '\r';
    if ((unsigned char)*c < 0x80)
        return 0;
    return strncmp(c, "\xC2\xA0", 2) == 0                                             ? 2
           : strncmp(c, "\xE2\x80\x8B", 3) == 0 || strncmp(c, "\xEF\xBB\xBF", 3) == 0 ? 3
                                                                                      : 0;
}

/* Of a backslash that ends its line, together with that end; 0 for anything else. */
static size_t continuation_length(const char *c)
{
    if (*c != '\\')
        return 0;
    const size_t before = 1 + strspn(c + 1, " \t");
    return line_end_length(c + before) ? before + line_end_length(c + before) : 0;
}

static inline bool ends_word(const Words *words, const char *c)
{
    const unsigned char byte = (unsigned char)*c;
    return byte <= ' ' || byte == '#' || (byte == '\\' && continuation_length(c)) ||
           (byte >= 0x80 && blank_length(words, c));
}

bool words_line_has_more(Words *words)
{
    for (size_t length;; words->at += length) {
        if ((length = blank_length(words, words->at)))
            continue;
        if (!(length = continuation_length(words->at)))
            return (unsigned char)*words->at > ' ' && *words->at != '#';
        words->line++;
    }
}

static const char *find_line_end(const Words *words)
{
    const char *c = words->at + strcspn(words->at, "\r\n");
    while (c < words->end && !*c)
        c += 1 + strcspn(c + 1, "\r\n");
    return c;
}

const char *words_after_line(const Words *words)
{
    const char *end = find_line_end(words);
    return end + line_end_length(end);
}

static void skip_line(Words *words)
{
    const char *end = find_line_end(words), *last = end;
    while (last > words->at && (last[-1] == ' ' || last[-1] == '\t'))
        last--;
    if (last > words->at && last[-1] == '\\') { /* it is continued, unless that is in a comment */
        while (words_next(words).length > 0) {
        }
        end = find_line_end(words);
    }
    words->at = end + line_end_length(end);
}

bool words_next_line(Words *words)
{
    do {
        if (words->line++ > 0)
            skip_line(words);
        if (words->line % 8192 == 0) {
            const float read = (float)(words->at - words->start) / (float)(words->end - words->start + 1);
            loading_advance(words->loading, words->progress[0] + read * (words->progress[1] - words->progress[0]));
        }
    } while (words->at < words->end && !words_line_has_more(words));
    return words->at < words->end && !words->loading->failed;
}

Word words_next(Words *words)
{
    words_line_has_more(words);
    const char *start = words->at, *c = start;
    while (!ends_word(words, c))
        c++;
    words->at = c;
    return (Word){start, (int)(c - start)};
}

char *words_name(Words *words)
{
    words_line_has_more(words);
    const char *const start = words->at, *const line_end = find_line_end(words);
    const char *end = start;
    for (const char *c = start; c < line_end;) {
        const size_t blank = blank_length(words, c);
        if (*c == '#' && c > end && (c[1] < '0' || c[1] > '9'))
            break;
        c += blank ? blank : 1;
        end = blank ? end : c;
    }
    words->at = line_end;
    const bool quoted = end - start >= 2 && *start == '"' && end[-1] == '"';
    const size_t length = (size_t)(end - start) - (quoted ? 2 : 0);
    return memcpy(memory_allocate(length + 1, 1), start + quoted, length);
}

bool words_try_number(Words *words, double *number)
{
    if (!words_line_has_more(words))
        return false;
    char *end;
    const double read = number_text_read(words->at, &end);
    const char *after = end + (*end == ','); /* as in 1.5, 2.5, 3.5 */
    if (end == words->at || !ends_word(words, after))
        return false;
    words->at = after;
    *number = read;
    return true;
}

int words_numbers(Words *words, int least, int most, float *numbers)
{
    int count = 0;
    for (double number; words_try_number(words, &number); count++)
        if (count < most)
            numbers[count] = (float)number;
    if (words_line_has_more(words))
        return words_refuse_number(words);
    if (count < least || count > most)
        return words_refuse(words, "%d number%s where %s %d belong", count, count == 1 ? "" : "s",
                            count < least ? "at least" : "at most", count < least ? least : most);
    return count;
}

bool words_line_is_unended(const Words *words)
{
    return find_line_end(words) == words->end;
}

bool words_refuse(Words *words, const char *format, ...)
{
    char fault[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    if (words_line_is_unended(words))
        return loading_refuse(words->loading, "model-cut-off",
                              "may be cut off: line %u, its last, has %s; mend that, or copy the file again",
                              words->line, fault);
    return loading_refuse(words->loading, "model-malformed", "has, on line %u, %s; mend that, or export it again",
                          words->line, fault);
}

bool words_refuse_number(Words *words)
{
    const Word word = words_next(words);
    return word.length ? words_refuse(words, "\"%.*s\" where a number such as -1.5 belongs", WORD_SHOWN(word))
                       : words_refuse(words, "too few numbers");
}

/* How many of the word's characters `lower` starts with. */
static int match_length(Word word, const char *lower)
{
    int i = 0;
    while (i < word.length && lower[i] && to_lower(word.start[i]) == lower[i])
        i++;
    return i;
}

bool word_is(Word word, const char *lower)
{
    return match_length(word, lower) == word.length && !lower[word.length];
}

bool word_is_among(Word word, const char *list)
{
    for (const char *space = list; space; space = strchr(space + 1, ' '))
        if (match_length(word, space + 1) == word.length && space[1 + word.length] == ' ')
            return true;
    return false;
}
