/* literal.h: a value as text that can be pasted into a program or a paper. */
#pragma once
#include "base/text.h"
#include "explain/convert.h"

/* The numbers stay as they are; only their spelling is the dialect's. */
void literal_write(Text *text, Value value, Quantity quantity, Dialect dialect);

typedef enum CopyFormat { COPY_GLM, COPY_D3DX, COPY_DIRECTXMATH, COPY_LATEX, COPY_FORMAT_COUNT } CopyFormat;
extern const char *const COPY_FORMAT_TITLES[COPY_FORMAT_COUNT];

/* Appends a matrix for "Copy as". The 16 `floats` are in memory order, in the conventions of `notation`:
 * SYSTEM_DIRECT3D or SYSTEM_OPENGL. Code is converted to its own API, so that it draws the same picture: GLM to OpenGL,
 * the other two to Direct3D. LaTeX shows the matrix as the notation writes it. False, with nothing appended, for NaN or
 * infinity. */
bool literal_copy_as(Text *text, CopyFormat format, const float *floats, MatrixRole role, const System *notation,
                     Problem *problem);
