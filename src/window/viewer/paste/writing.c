#include "viewer/paste/writing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/decimal.h"
#include "base/number.h"

typedef struct Spelling {
    const char *names[MATRIX_ROLE_COUNT], *transpose, *identity;
    VectorSide side;
} Spelling;

static const Spelling SPELLINGS[PROGRAM_COUNT] = {
    [PROGRAM_DIRECT3D] = {{"world", "view", "projection"}, "D3DXMatrixTranspose", "D3DXMatrixIdentity()", SIDE_ROW},
    [PROGRAM_OPENGL] = {{"model", "view", "projection"}, "glm.transpose", "mat4(1)", SIDE_COLUMN}};

typedef struct Digits {
    char text[24];
} Digits;

/* The fewest that give the same float. */
static Digits digits_of(double value)
{
    Digits digits;
    if (isfinite((float)value))
        snprintf(digits.text, sizeof digits.text, "%.9g", decimal_shortest((float)value) + 0.0);
    else
        snprintf(digits.text, sizeof digits.text, "%s", isnan(value) ? "0/0" : value < 0 ? "-huge" : "huge");
    return digits;
}

static void write_matrix(const Slots *slots, MatrixRole role, Text *text)
{
    const Spelling *spelling = &SPELLINGS[slots->program];
    const bool by_columns = slots->journey.side == SIDE_COLUMN, turned = slots->journey.side != spelling->side;
    const Value for_rows = value_of_matrix(&slots->journey.matrices[role]);
    const Value printed = by_columns ? value_transposed(for_rows) : for_rows;
    int widths[4] = {0};
    for (int i = 0; i < 16; i++)
        widths[i % 4] = GREATER(widths[i % 4], (int)strlen(digits_of(printed.at[i]).text));

    if (!slots->filled[role])
        text_append(text, "-- A stand-in\n");
    if (turned)
        text_printf(text, "-- Printed for %s vectors\n", by_columns ? "column" : "row");
    text_printf(text, "%s(%s%srows(", spelling->names[role], turned ? spelling->transpose : "", turned ? "(" : "");
    for (int i = 0; i < 16; i++)
        text_printf(text, "%s%*s%s", i % 4 ? " " : "\n  ", widths[i % 4], digits_of(printed.at[i]).text,
                    i < 15 ? "," : "");
    text_append(text, turned ? ")))\n" : "))\n");
}

/* Halfway between the letter and its ghost, and far enough back for both. */
static void write_camera(const Slots *slots, Text *text)
{
    const Value world = value_of_matrix(&slots->journey.matrices[MATRIX_WORLD]);
    const double *move = &world.at[12], height = hypot(hypot(world.at[4], world.at[5]), world.at[6]);
    const double distance = 1.6 * hypot(hypot(move[0], move[1]), move[2]) + 4 * fmax(height, 1) + 6;
    if (!(distance < 1e5))
        return;
    text_printf(text, "camera{distance = %.0f, target = vec3(%.1f, %.1f, %.1f)}\n", distance, move[0] / 2,
                move[1] / 2 + 1, move[2] / 2);
    if (distance > 50)
        text_printf(text, "projection(%s(rad(45), aspect, %.0f, %.0f))\n",
                    slots->program == PROGRAM_OPENGL ? "glm.perspective" : "D3DXMatrixPerspectiveFovLH", distance / 50,
                    3 * distance);
}

static void write_window(const Lens *lens, Text *text)
{
    if (lens->aspect.value > 0)
        text_printf(text,
                    "\n-- The window had the projection's shape.\n"
                    "local shape = %.4g / aspect\n"
                    "local w, h = min(shape, 1), min(1 / shape, 1)\n"
                    "clear{color = BLACK}\n"
                    "viewport((1 - w) / 2, (1 - h) / 2, w, h)\n"
                    "clear{color = BACKDROP}\n",
                    CLAMPED(lens->aspect.value, 0.25, 4));
    if (lens->depths[0].reversed)
        text_append(text, "\n-- Its depth is reversed.\n"
                          "clear{depth = 0}\n"
                          "SetRenderState(D3DRS_ZFUNC, D3DCMP_GREATEREQUAL)\n");
}

static void write_point(const Slots *slots, Text *text)
{
    text_printf(text,
                "local p = vec3(%s, %s, %s)\n"
                "SetRenderState(D3DRS_POINTSIZE, 9)\n"
                "point(p)\n"
                "label(\"the point\", p - vec3(0, 0.4, 0))\n",
                digits_of(slots->point[0]).text, digits_of(slots->point[1]).text, digits_of(slots->point[2]).text);
}

void slots_write_scene(const Slots *slots, Text *text)
{
    const Analysis *projection = &slots->chain.slots[MATRIX_PROJECTION];
    const bool has_camera = slots->filled[MATRIX_VIEW] || slots->filled[MATRIX_PROJECTION];
    const int count = slots->filled[MATRIX_WORLD] + slots->filled[MATRIX_VIEW] + slots->filled[MATRIX_PROJECTION];
    text_printf(text, "-- %s\nnotation \"%s\"\n", count > 1 ? "Pasted matrices" : "A pasted matrix",
                slots->program == PROGRAM_OPENGL ? "opengl" : "direct3d");
    if (!has_camera)
        write_camera(slots, text);
    for (int role = has_camera ? MATRIX_PROJECTION : MATRIX_WORLD; role >= MATRIX_WORLD; role--) {
        text_append(text, "\n");
        write_matrix(slots, (MatrixRole)role, text);
        if (role == MATRIX_PROJECTION && matrix_kind_is_projection(projection->kind))
            write_window(&projection->readings[0].lens, text);
    }
    text_append(text, "letter()\n");
    if (has_camera || slots->point[0] != 0 || slots->point[1] != 0 || slots->point[2] != 0)
        write_point(slots, text);
    if (slots->filled[MATRIX_WORLD])
        text_printf(text, "\n%s(%s)\n", SPELLINGS[slots->program].names[MATRIX_WORLD],
                    SPELLINGS[slots->program].identity);
    text_append(text, "axes()\ngrid()\n");
    if (slots->filled[MATRIX_WORLD])
        text_append(text, "letter(vec4(SILVER.rgb, 0.25)) -- as it was\n");
}
