/* prepare.c: a look at an OBJ, glTF or FBX file before assimp sees it. Nothing is parsed here but the outline that
 * tells a whole file from one that is cut off. */
#include "model/prepare.h"

#include <string.h>

#include "base/unicode.h"

void prepare_text(Text *text)
{
    Text utf8 = {0};
    if (text_append_utf16(&utf8, text->bytes, text->length)) {
        text_append(&utf8, "");
        text_free(text);
        *text = utf8;
    }
    const char *start = text_string(text), *after = text_after_byte_order_mark(start);
    text->length -= (size_t)(after - start);
    if (after != start)
        memmove(text->bytes, after, text->length + 1);
}

void prepare_obj_lines(Text *text)
{
    prepare_text(text);
    text_append(text, "\n\n"); /* two, in case the last line ends in a backslash */
    char *out = text->bytes;
    const char *const end = text->bytes + text->length;
    bool continued = false; /* after a backslash, the blanks part one number from the next */
    for (const char *line = text->bytes; line < end;) {
        while (!continued && (*line == ' ' || *line == '\t'))
            line++;
        const size_t length = (size_t)((const char *)memchr(line, '\n', (size_t)(end - line)) - line) + 1;
        continued = length >= 3 && memchr(line + length - 3, '\\', 2);
        if (out != line)
            memmove(out, line, length);
        out += length;
        line += length;
    }
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
}

/* Whether a line is the start of a longer "v x y z" or "f a/b/c a/b/c a/b/c", whose corners all have the same form. */
static bool obj_line_is_unfinished(const char *line)
{
    line += strspn(line, " \t");
    const size_t keyword = strcspn(line, " \t");
    const bool face = keyword == 1 && line[0] == 'f';
    if (!face && !(keyword == 1 && line[0] == 'v') && !(keyword == 2 && strncmp(line, "vn", 2) == 0))
        return false;

    int words = 0, first_slashes = 0, slashes = 0;
    const char *c = line + keyword;
    while (c += strspn(c, " \t"), *c && *c != '#') {
        for (slashes = 0; *c && *c != ' ' && *c != '\t'; c++)
            slashes += *c == '/';
        if (words++ == 0)
            first_slashes = slashes;
    }
    return words < 3 || slashes < first_slashes || c[-1] == '/' || c[-1] == '-';
}

/* OBJ has no length and no end mark, so a cut at the end of a line, or inside a last number, cannot be seen. */
bool prepare_obj(Loading *loading)
{
    prepare_text(&loading->file);
    const char *start = loading->file.bytes, *last_line = start + loading->file.length;
    while (last_line > start && last_line[-1] != '\n' && last_line[-1] != '\r')
        last_line--;
    if (obj_line_is_unfinished(last_line))
        return loading_refuse_cut_off(loading);
    prepare_obj_lines(&loading->file);
    return true;
}

/* Whether every brace outside strings is closed. JSON has escapes in strings; FBX has comments after semicolons. */
static bool braces_are_closed(const Text *text, bool json)
{
    int64_t depth = 0;
    bool in_string = false, in_comment = false;
    for (size_t i = 0; i < text->length; i++) {
        const char c = text->bytes[i];
        if (in_comment)
            in_comment = c != '\n' && c != '\r';
        else if (c == '"')
            in_string = !in_string;
        else if (in_string)
            i += json && c == '\\';
        else if (c == '{' || c == '}')
            depth += c == '{' ? 1 : -1;
        else
            in_comment = !json && c == ';';
    }
    return depth <= 0 && !in_string;
}

bool prepare_gltf(Loading *loading)
{
    prepare_text(&loading->file);
    return braces_are_closed(&loading->file, true) || loading_refuse_cut_off(loading);
}

/* The header is "glTF", a version and the file's length. */
bool prepare_glb(Loading *loading)
{
    const Text *file = &loading->file;
    if (strncmp(file->bytes, "glTF", LESSER(file->length, 4u)) != 0)
        return problem_set(loading->problem, "%s does not start as a GLB file does; export it again",
                           loading->filename);
    return (file->length >= 12 && loading_number_at(loading, 8, 4) <= file->length) || loading_refuse_cut_off(loading);
}

/* After a header of 27 bytes, each record starts with the offset of the next. One that is all zeros ends the list. */
static bool fbx_records_are_whole(const Loading *loading)
{
    const size_t offset_size = loading_number_at(loading, 23, 4) >= 7500 ? 8 : 4;
    for (uint64_t at = 27; at < loading->file.length && 3 * offset_size < loading->file.length - at;) {
        const uint64_t next = loading_number_at(loading, at, offset_size);
        if (next <= at)
            return next == 0;
        at = next;
    }
    return false;
}

bool prepare_fbx(Loading *loading)
{
    static const char binary_mark[] = "Kaydara FBX Binary";
    if (strncmp(loading->file.bytes, binary_mark, sizeof binary_mark - 1) == 0)
        return fbx_records_are_whole(loading) || loading_refuse_cut_off(loading);
    prepare_text(&loading->file);
    return braces_are_closed(&loading->file, false) || loading_refuse_cut_off(loading);
}
