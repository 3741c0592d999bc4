/* statements.h: one shown function, read from its lesson's source, with the present values filled in.
 * listing.c wraps the result for the window, or writes it out whole. */
#pragma once
#include "listing/listing.h"

enum { STATEMENT_MAX_LENGTH = 320, FUNCTION_MAX_STATEMENTS = 32, NAME_MAX_LENGTH = 48 };

/* A statement or a comment on one line, however the source breaks it. */
typedef struct Statement {
    char text[STATEMENT_MAX_LENGTH];
    unsigned char kinds[STATEMENT_MAX_LENGTH];      /* each character's SpanKind */
    unsigned char parameters[STATEMENT_MAX_LENGTH]; /* and, where that is SPAN_VALUE, its parameter */
    int length;
    int depth;                      /* of nesting within the body */
    int row;                        /* or -1 */
    char left_out[NAME_MAX_LENGTH]; /* what the source reads here and the listing does not, if anything */
} Statement;

typedef struct ShownFunction {
    Statement signature; /* without `static`, `values` and `rows` */
    Statement body[FUNCTION_MAX_STATEMENTS];
    int count;
} ShownFunction;

const char *lesson_source(const Lesson *lesson);

/* `source` is C that compiles. What cannot be shown truly is a fault of the lesson, as in lessons/props/require.h. */
void shown_function_read(ShownFunction *function, const char *source, const char *name, const Lesson *lesson,
                         const LessonInput *input, ListingLanguage language);
