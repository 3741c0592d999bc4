/* header.h: RPly gets the header in lower case and without its comments, of which it misreads an empty one and one that
 * ends in a lone CR. Old exporters leave out the word "comment" at the top. */
#pragma once
#include "model/ply/library.h"
#include "model/words.h"

typedef struct PlyHeader {
    Text text;        /* for the caller to free */
    PlySource source; /* that text, and then the file's data */
    bool is_text;     /* of the data */
} PlyHeader;

/* Leaves `words` on the header's last line. Fills in `texture` if a comment names one. */
bool ply_prepare_header(Words *words, PlyHeader *prepared, FileTexture *texture);
