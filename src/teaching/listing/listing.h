/* listing.h: the code that the window shows, cut from the code that ran.
 *
 * The build embeds each lesson's source. A lesson calls the functions that it wants seen through SHOW
 * (lessons/props/studio.h), which notes their names in its output, so a branch that did not run is not listed. The
 * listing is the bodies of those functions, with each `values[NAME]` replaced by its present value, each
 * `(BOOL)values[NAME] ? a : b` by the one in force, and a MULTIPLY by the product of its rows in their present order.
 */
#pragma once
#include "lessons/lesson.h"

#include <stddef.h>

enum {
    LISTING_MIN_COLUMNS = 24,
    LISTING_MAX_COLUMNS = 120,
    LISTING_MAX_LINES = 160,
    LISTING_MAX_SPANS = 32,
    LISTING_MAX_COPY = 8192, /* bytes that hold any lesson's copy */
};

typedef enum SpanKind {
    SPAN_PLAIN,
    SPAN_CALL, /* the name of a function being called */
    SPAN_COMMENT,
    SPAN_VALUE, /* a parameter: drag or type a number, click a toggle, pick a choice */
} SpanKind;

typedef struct ListingSpan {
    SpanKind kind;
    int start, length; /* within the line's text */
    int parameter;     /* for SPAN_VALUE; one parameter may appear many times */
} ListingSpan;

typedef struct ListingLine {
    char text[LISTING_MAX_COLUMNS + 1];   /* ASCII, so a byte is a column; empty between two functions */
    ListingSpan spans[LISTING_MAX_SPANS]; /* in order, covering all of the text */
    int span_count;
    int row;        /* the row of the product that this line belongs to, or -1 */
    bool continued; /* wrapped from the line above: a row's handle and checkbox go on its first line */
} ListingLine;

typedef struct Listing {
    ListingLine lines[LISTING_MAX_LINES];
    int line_count;
} Listing;

/* Wraps the code to `columns`, leaving the lines of a row four columns shorter for its handle and checkbox. Calls are
 * spelled as in C++, `device->Method(` and `a * b`, which is shorter. Where lines break depends on the lengths of the
 * values, so while one is being dragged, know it by its parameter and not by its place. The struct is large: keep one.
 */
void listing_make(Listing *listing, const Lesson *lesson, const LessonInput *input, const LessonOutput *output,
                  int columns);

typedef enum ListingLanguage { LISTING_CPP, LISTING_C } ListingLanguage;

/* Writes the same functions whole, as a file that compiles against <d3dx9.h>. Like snprintf, it always ends the text
 * and returns the length that it needed. */
size_t listing_copy(char *text, size_t size, const Lesson *lesson, const LessonInput *input, const LessonOutput *output,
                    ListingLanguage language);
