/* reader.h: from pasted text to a grid of numbers, each with the doubt that its rounding leaves.
 *
 * The numbers are found with no branch for any tool. numeral.h reads one number, scan.h notes what surrounds each, and
 * arrange.h asks whether they make a grid. What could be read in two ways is refused. */
#pragma once
#include "base/problem.h"
#include "explain/arrange.h"
#include "explain/measure.h"
#include "explain/printer.h"

#include <stddef.h>

enum { READER_LIMIT = 1 << 20 }; /* bytes of text */

typedef struct Grid {
    int rows, columns; /* a point or a quaternion is one row */
    bool is_list;      /* the text had no rows */
    Printer printer;
    Measure numbers[16]; /* in reading order */
    char remark[320];    /* empty, or what the reader decided that the user should check */
} Grid;

/* `text` is UTF-8, or UTF-16 with a byte-order mark. */
bool grid_read(const char *text, size_t size, Wanted wanted, Grid *grid, Problem *problem);

/* The grid as it was printed, in the corner of an identity matrix. */
MeasureMatrix grid_matrix(const Grid *grid);
