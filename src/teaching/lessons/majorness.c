/* majorness.c: how a matrix is written and how it is stored are two separate choices. */
#include "lessons/props/props.h"

#include <stdio.h>

enum { ANGLE, ROW, COLUMN, AMOUNT, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [ANGLE] = ANGLE("angle", 25, -180, 180, "A turn about y, to fill in some more numbers"),
    [ROW] = WHOLE("row", 3, 0, 3, "The row of the element to change, from 0"),
    [COLUMN] = WHOLE("column", 0, 0, 3, "Its column, from 0"),
    [AMOUNT] = NUMBER("amount", 3, -3, 3, "What is added to it"),
};

static void make_world(const float *values, D3DXMATRIX *world)
{
    D3DXMatrixRotationY(world, D3DXToRadian(values[ANGLE]));
    /* m[row][column], from 0 */
    world->m[(int)values[ROW]][(int)values[COLUMN]] += values[AMOUNT];
}

/* The board is 16 cells wide and 6 high: two written matrices above one strip of memory. */
enum { CELL = 48, BOARD_COLUMNS = 16, BOARD_ROWS = 6 };
enum { ROW_VECTORS, COLUMN_VECTORS, MEMORY, PART_COUNT };

static POINT cell_of(int part, int index)
{
    if (part == MEMORY)
        return (POINT){index, 5};
    return part == ROW_VECTORS ? (POINT){2 + index % 4, index / 4} : (POINT){10 + index / 4, index % 4};
}

static void paint_board(const Painting *painting)
{
    paint_rectangle(painting, 0, 0, painting->width, painting->height, BACKDROP);
    for (int index = 0; index < 16; index++) {
        char number[12];
        snprintf(number, sizeof number, "%d", index);
        for (int part = 0; part < PART_COUNT; part++) {
            const POINT cell = cell_of(part, index);
            paint_rectangle(painting, cell.x * CELL + 2, cell.y * CELL + 2, CELL - 4, CELL - 4,
                            index < 12 ? axis_color(index / 4) : GOLD);
            paint_text(painting, number, ((float)cell.x + 0.5f) * CELL, ((float)cell.y + 0.5f) * CELL, 0.38f * CELL,
                       BACKDROP);
        }
    }
}

static void draw_board(Studio *studio, D3DXVECTOR3 corner, float size, int chosen)
{
    sketch_quad(studio_sketch(studio, WHITE), corner, xyz(BOARD_COLUMNS * size, 0, 0), xyz(0, BOARD_ROWS * size, 0));
    studio_bind(studio, studio_texture(studio, paint_board, BOARD_COLUMNS * CELL, BOARD_ROWS * CELL));
    studio_draw_overlay(studio);
    studio_bind(studio, NULL);

    Sketch *sketch = studio_sketch(studio, WHITE);
    for (int part = 0; part < PART_COUNT; part++) {
        const POINT cell = cell_of(part, chosen);
        sketch_frame(sketch, xyz_step(corner, size, xyz((float)cell.x, (float)cell.y, 0)), size, size, 0.14f * size);
    }
    studio_draw_overlay(studio);
    note_caption(studio, corner.x + 4 * size, corner.y - 0.6f * size, WHITE, "Direct3D: v·M");
    note_caption(studio, corner.x + 12 * size, corner.y - 0.6f * size, WHITE, "OpenGL: M·v");
    note_caption(studio, corner.x + 8 * size, corner.y + 4.5f * size, SILVER, "the same 16 floats");
}

static void describe(Studio *studio, int row, int column)
{
    const int by_rows = 4 * row + column, by_columns = 4 * column + row;
    note_readout(studio, "Direct3D", "_%d%d, m[%d][%d]", row + 1, column + 1, row, column);
    note_readout(studio, "GLSL", "m[%d].%c, in column %d", row, "xyzw"[column], row);

    note_readout(studio, "v·M", "row-major %2d, column-major %2d", by_rows, by_columns);
    note_readout(studio, "M·v", "row-major %2d, column-major %2d", by_columns, by_rows);
    if (column == 3 && studio->values[AMOUNT] != 0)
        note_notice(studio,
                    "The last column makes w. This is where a translation lands if it is stored the wrong way.");
}

static void draw(Studio *studio)
{
    const int row = (int)studio->values[ROW], column = (int)studio->values[COLUMN];
    const float width = (float)studio->input->width, height = (float)studio->input->height;
    const float size = fminf(width / (BOARD_COLUMNS + 1), height / 15);
    const D3DVIEWPORT9 whole = studio_viewport(studio);
    D3DVIEWPORT9 above = whole;
    above.Height -= (DWORD)((BOARD_ROWS + 1.6f) * size);
    IDirect3DDevice9_SetViewport(studio->device, &above);
    studio_camera(studio, 30);

    D3DXMATRIX world, unchanged;
    SHOW(studio, make_world)(studio->values, &world);
    studio_place(studio, &world);
    note_subject(studio, "the letter");
    draw_letter_f(studio);
    note_guides(studio);
    draw_floor(studio, 0);
    draw_axes(studio, 1.8f);
    draw_ghost_f(studio, D3DXMatrixRotationY(&unchanged, D3DXToRadian(studio->values[ANGLE])), SILVER);

    IDirect3DDevice9_SetViewport(studio->device, &whole);
    draw_board(studio, xyz(0.5f * (width - BOARD_COLUMNS * size), height - (BOARD_ROWS + 0.4f) * size, 0), size,
               4 * row + column);
    describe(studio, row, column);
}

const Lesson lesson_majorness = {
    .name = "majorness",
    .title = "Rows, columns and memory",
    .idea = "Vector side is mathematics: v·M or M·v, with M transposed. Majorness is storage: row after row, or column "
            "after column. Direct3D and OpenGL differ in both, so the two transposes cancel and no float moves.",
    .tries = {"Press V, then M. When does the translation return to floats 12 to 14?",
              "Add 0.5 instead of 3. Which m[row][column] moves the letter up, and which shears it?",
              "Press Shift+M to transpose once too often."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -22, .pitch = 16, .distance = 7.6f, .target = {2.3f, 1.4f, 0}},
    .panels = {.matrices = true, .no_legend = true},
    .draw = draw,
};
