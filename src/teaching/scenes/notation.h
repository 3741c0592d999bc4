/* notation.h: from the author's numbers to Direct3D's. An OpenGL scene is turned on its way in by the conversion's own
 * inverse, so the CPU path sees only Direct3D, and the GL path arrives back at the author's numbers.
 *
 * Both libraries keep a transform in the same sixteen floats: D3DX's m[row][column] and GLM's m[column][row] are both
 * m[input][output]. So one D3dMatrix holds either, and only what is written on paper is transposed. */
#pragma once
#include <string.h>

#include "convention/conversion.h"
#include "scenes/scene.h"

static inline D3dMatrix notation_matrix_in(Notation notation, MatrixRole role, const D3dMatrix *matrix)
{
    if (notation == NOTATION_DIRECT3D)
        return *matrix;
    GlFloats floats;
    memcpy(floats.f, matrix->m, sizeof floats.f);
    return conversion_inverse(role, &floats);
}

/* The way back, to the author's own sixteen floats. */
static inline D3dMatrix notation_matrix_out(Notation notation, MatrixRole role, const D3dMatrix *matrix)
{
    const Conversion textbook = conversion_create((Convention){0}, 0);
    return notation == NOTATION_OPENGL ? conversion_for_rows(&textbook, role, matrix) : *matrix;
}

/* A point, a direction or a plane, in either direction. */
static inline Vec4 notation_vector_in(Notation notation, Vec4 v)
{
    return notation == NOTATION_OPENGL ? conversion_flip(v) : v;
}

/* Between the library's m[i][j] and the paper's [row][column], in either direction. */
static inline D3dMatrix notation_paper(Notation notation, const D3dMatrix *matrix)
{
    return notation == NOTATION_OPENGL ? matrix_transpose(matrix) : *matrix;
}
