#include "model/ply/header.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* This is where MeshLab names a texture. */
static void read_comment(Words *words, FileTexture *texture)
{
    if (!word_is(words_next(words), "texturefile"))
        return;
    char *name = words_name(words);
    if (texture->name)
        loading_leave_out(words->loading, "textures after the first");
    else
        *texture = contents_texture(name);
    free(name);
}

static void copy_line(Words *words, Word first, Text *header)
{
    for (Word word = first; word.length > 0; word = words_next(words)) {
        for (int i = 0; i < word.length; i++)
            text_append_bytes(header, &(char){(char)tolower((unsigned char)word.start[i])}, 1);
        text_append(header, words_line_has_more(words) ? " " : "\n");
    }
}

bool ply_prepare_header(Words *words, PlyHeader *prepared, FileTexture *texture)
{
    Text *header = &prepared->text;
    if (!words_next_line(words) || !word_is(words_next(words), "ply"))
        return loading_refuse_malformed(words->loading, "it does not start with \"ply\"");
    text_append(header, "ply\n");
    bool at_top = true;
    for (Word keyword; words_next_line(words) && !word_is(keyword = words_next(words), "end_header");) {
        at_top &= !word_is(keyword, "element");
        if (word_is_among(keyword, " comment obj_info "))
            read_comment(words, texture);
        else if (word_is_among(keyword, " format element property "))
            copy_line(words, keyword, header);
        else if (!at_top)
            words_refuse(words, "\"%.*s\" where a property or end_header belongs", WORD_SHOWN(keyword));
    }
    if (words_line_is_unended(words))
        return loading_refuse_cut_off(words->loading);
    text_append(header, "end_header\n");
    prepared->is_text = strstr(header->bytes, "\nformat ascii ") != NULL;

    /* After a word that ends with its input, RPly would read outside its buffer. */
    const char *data = words_after_line(words);
    prepared->source = (PlySource){
        .parts = {{header->bytes, header->length}, {data, (size_t)(words->end - data)}, {"\n", prepared->is_text}}};
    return !words->loading->failed;
}
