/* mark_hand_in.h: one thing that was handed in, or the reference, opened for marking; and the files of a class. */
#pragma once
#include "base/image.h"
#include "classroom/deck.h"
#include "gl/shaders.h"

typedef enum HandInKind { HAND_IN_SLIDES, HAND_IN_PICTURE, HAND_IN_GLSL } HandInKind;

typedef struct HandIn {
    HandInKind kind;
    Deck deck;
    Image picture;
    Text glsl;
} HandIn;

/* `name` is a subject, a PNG, a .glsl file, or a file with links in it. Call hand_in_close whatever the result. */
bool hand_in_open(const char *name, HandIn *hand_in, Problem *problem);
void hand_in_close(HandIn *hand_in);

/* Whether this names a folder, and not a lesson or a lecture. */
bool hand_in_is_folder(const char *name);
/* Whether it names both. */
bool hand_in_hides_folder(const char *name);

/* Appends the names of what the folder and those in it hold for marking, in order, to an array of base/array.h. The
 * caller frees each. Left out are hidden files, the reference's own, and what only accompanies a submission. A folder
 * that holds nothing else is named itself, so that no student goes without a line. */
void hand_in_list(const char *folder, const char *reference_name, const Deck *reference, char ***names);

/* The built-in shader file whose name this one ends in, or SHADER_FILE_COUNT. */
ShaderFile hand_in_shader_file(const char *name);
