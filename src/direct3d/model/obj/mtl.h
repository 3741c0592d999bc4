/* mtl.h: the materials of an OBJ file, which are in files of their own. */
#pragma once
#include "model/words.h"

/* An stb_ds map that copies its keys, from a material's name to its place in the contents. */
typedef struct MaterialName {
    char *key;
    uint32_t value;
} MaterialName;

/* Reads the files that the rest of a "mtllib" line names. A model can do without them: false, with a warning. */
bool mtl_read(Words *statement, MaterialName **names);
