/* matrix_panel.h: a matrix as Direct3D writes it, as OpenGL writes it, as it lies in memory, and in the shader. */
#pragma once
#include "viewer/shown.h"

typedef struct MatrixPanel {
    int lit_element;          /* the one under the mouse, or -1 */
    bool seeks_wrong_numbers; /* a mistake was just switched on: turn to a matrix that it spoils */
} MatrixPanel;

void matrix_panel(MatrixPanel *panel, const Shown *shown);

/* The line above a matrix: a name, a remark, and a formula at the right. */
void matrix_title(UiRole role, const char *name, const char *remark, const char *formula);
