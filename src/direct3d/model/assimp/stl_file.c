/* stl_file.c: a look at an STL file before assimp sees it. That passes over a word that it does not know, a facet's
 * fourth vertex and a missing end, and knows a binary file only by its exact length. */
#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "model/assimp/import.h"
#include "model/prepare.h"
#include "model/words.h"

/* 80 bytes of anything and a count; then for each triangle a normal, three corners and 16 spare bits. */
enum { HEADER_SIZE = 84, FACET_SIZE = 50 };

/* A binary file may start with "solid" too. But its count is under 2^24, so the header ends in a zero. */
static bool is_binary(const Text *file)
{
    const bool wide = strncmp(file->bytes, "\xFF\xFE", 2) == 0 || strncmp(file->bytes, "\xFE\xFF", 2) == 0;
    return !wide && memchr(file->bytes, 0, LESSER(file->length, (size_t)HEADER_SIZE));
}

static bool prepare_binary(Loading *loading)
{
    const uint64_t size = HEADER_SIZE + FACET_SIZE * loading_number_at(loading, HEADER_SIZE - 4, 4);
    if (size > loading->file.length)
        return loading_refuse_cut_off(loading);
    if (size + FACET_SIZE <= loading->file.length)
        loading_leave_out(loading, "facets past the count in its header");
    loading->file.length = (size_t)size;
    return true;
}

static bool prepare_text_file(Loading *loading)
{
    prepare_text(&loading->file);
    Words words = words_open(loading, &loading->file);
    words.progress[1] = LOADING_READ / 2;
    uint32_t vertices = 0;
    bool ended = false;
    while (words_next_line(&words)) {
        const Word keyword = words_next(&words);
        ended = word_is(keyword, "endsolid");
        if (word_is(keyword, "vertex")) {
            vertices += words_numbers(&words, 3, 3, (float[3]){0}) > 0;
        } else if (!word_is_among(keyword, " solid facet outer endloop endfacet endsolid color ")) {
            words_refuse(&words, "\"%.*s\" where a keyword such as facet or vertex belongs", WORD_SHOWN(keyword));
        } else if (vertices != (word_is(keyword, "endloop") ? 3 : 0)) {
            words_refuse(&words, "the end of a loop of %u vertices, where \"endloop\" after 3 belongs", vertices);
        } else {
            vertices = 0;
        }
    }
    if (!ended)
        return loading_refuse_cut_off(loading);

    /* assimp wants lower case, no comments, and "solid" first. */
    char *out = loading->file.bytes;
    bool in_comment = false;
    for (const char *c = out; c < words.end; c++) {
        in_comment = *c == '#' || (in_comment && *c != '\n' && *c != '\r');
        if (!in_comment && (out > loading->file.bytes || isalpha((unsigned char)*c)))
            *out++ = (char)tolower((unsigned char)*c);
    }
    loading->file.length = (size_t)(out - loading->file.bytes);
    return !loading->failed;
}

bool stl_read(Loading *loading)
{
    if (!(is_binary(&loading->file) ? prepare_binary(loading) : prepare_text_file(loading)) || !import_read(loading))
        return false;
    /* assimp makes up a white material, unless the header gives a colour. */
    FileMaterial *material = loading->contents.materials;
    if (material && material->shown.diffuse[0] + material->shown.diffuse[1] + material->shown.diffuse[2] == 3)
        *material = contents_plain_material();
    return true;
}
