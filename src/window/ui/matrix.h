/* matrix.h: numbers and matrices, written the same way in every panel. */
#pragma once
#include "ui/ui.h"

enum { UI_NUMBER_SIZE = 24 };

/* With `decimals` places or as many as fit in `characters`, then as 1e9; a true minus sign; never minus zero. */
const char *ui_format_number(char text[UI_NUMBER_SIZE], double value, int decimals, int characters);

typedef enum UiMark { UI_MARK_NONE, UI_MARK_CHANGED, UI_MARK_WRONG, UI_MARK_FOCUS } UiMark;

/* Right-aligned in `cell`, with as many of its decimals as fit. An unmarked zero is faint. */
void ui_draw_number(UiRect cell, UiFont font, UiRole role, UiMark mark, double value, int decimals);

typedef struct UiMatrix {
    double cells[4][4]; /* [row][column], as written */
    UiMark marks[4][4];
    int rows, columns; /* 0 means 4 */
    bool as_memory;    /* smaller, with the indices of each row's floats in place of brackets */
    bool compact;      /* smaller type */
    float width;       /* 0: all the room */
} UiMatrix;

/* Returns 4 * row + column of the cell under the mouse, or -1. */
int ui_matrix(const UiMatrix *matrix);
