/* report.h: an answer as lines of text, which the command line prints and the window lays out. */
#pragma once
#include "base/text.h"
#include "explain/measure.h"

typedef enum LineStyle {
    LINE_ANSWER,  /* the point of what follows, in one sentence */
    LINE_HEADING, /* of a section */
    LINE_PLAIN,
    LINE_WARNING, /* a likely slip */
    LINE_NUMBERS, /* a table, which needs a fixed-width font */
    LINE_CODE,    /* can be pasted into a program */
} LineStyle;

typedef struct ReportLine {
    LineStyle style;
    Text text;        /* numbers and code may span several lines */
    const char *slip; /* NULL, or a warning's name for programs: "degrees-as-radians" */
} ReportLine;

/* All zero is empty. */
typedef struct Report {
    ReportLine *lines; /* an array of base/array.h */
} Report;

/* Starts a line, and returns its text to append to until the next is started. */
Text *report_start(Report *report, LineStyle style);
#define report_add(report, style, ...) text_printf(report_start(report, style), __VA_ARGS__)
/* The same for a warning that has a name. */
Text *report_start_slip(Report *report, const char *slip);
#define report_slip(report, slip, ...) text_printf(report_start_slip(report, slip), __VA_ARGS__)
void report_free(Report *report);

/* The whole report for a terminal: indented, with sentences wrapped. */
void report_write(const Report *report, Text *text);

/* A few words returned by value, so that they can be an argument: printf("%s", say_number(x).text). */
typedef struct Phrase {
    char text[120];
} Phrase;

/* With no more digits than the measure supports, and at most seven. */
Phrase say_number(Measure number);
/* "(1, 2, 3)" */
Phrase say_vector(MeasureVector vector);
/* As a float literal of C: 0.5f, 2.0f. */
Phrase say_float(double number);

/* Adds `count` numbers as a table, `columns` to a line. */
void report_add_numbers(Report *report, const double *numbers, int count, int columns);
