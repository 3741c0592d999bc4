/* wording.h: whose numbers and words a frame is described in. A Frame is always in Direct3D's conventions; one that was
 * written in OpenGL's notation is converted back, so that its author reads their own numbers. */
#pragma once
#include "convention/conversion.h"

typedef enum Notation { NOTATION_DIRECT3D, NOTATION_OPENGL, NOTATION_COUNT } Notation;

typedef struct Wording {
    Notation notation; /* the subject's own, which leads */
    bool alone;        /* the other is not shown beside it */
} Wording;

static inline bool wording_shows(Wording wording, Notation notation)
{
    return !wording.alone || wording.notation == notation;
}

/* As matrix_role_name, but OpenGL's courses call the first "model". */
static inline const char *notation_role_name(Notation notation, MatrixRole role)
{
    return notation == NOTATION_OPENGL && role == MATRIX_WORLD ? "model" : matrix_role_name(role);
}
