/* mark_sheet.h: the marks of a class, as lines, as JSON and as a table for a spreadsheet. */
#pragma once
#include "marking/mark.h"

/* One submission's mark for one exercise. A sheet is an array of base/array.h, with each submission's rows together. */
typedef struct MarkRow {
    const char *submission;
    int exercise;       /* counted from 1 */
    int slide;          /* the submission's, counted from 1; 0 if it has none for this */
    const char *lesson; /* that slide's, or NULL */
    Mark mark;
} MarkRow;

bool sheet_is_all_right(const MarkRow *rows);
void sheet_print_lines(const MarkRow *rows);
void sheet_print_json(const MarkRow *rows);

bool sheet_can_write_csv(const char *filename, Problem *problem);
bool sheet_write_csv(const MarkRow *rows, const char *filename, Problem *problem);
