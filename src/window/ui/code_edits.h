/* code_edits.h: what the editor does to a text: indenting, and rewriting a dragged number. It draws nothing. */
#pragma once
#include "ui/code_field.h"

typedef enum CodeKind {
    CODE_PLAIN,
    CODE_KEYWORD,
    CODE_KNOWN, /* a name that the language defines */
    CODE_STRING,
    CODE_COMMENT,
    CODE_NUMBER,
    CODE_WHOLE_NUMBER, /* one that must stay whole */
} CodeKind;

typedef struct CodeSpan {
    size_t start, end;
    CodeKind kind;
} CodeSpan;

typedef struct Suggestion {
    const char *name;
    const char *parameters; /* NULL unless it is a function */
    const char *help;       /* may be NULL */
} Suggestion;

/* The lists are arrays of base/array.h. */
typedef struct CodeLanguage {
    int indent;
    bool keeps_point; /* 1.0 and 1 differ in type */
    /* Lists the text's tokens in order. */
    void (*scan)(const char *text, CodeSpan **spans);
    /* How many blocks a line opens, less those that it closes after its first word. */
    int (*opens)(const char *line);
    const char *const *closers; /* words that close a block; ends with NULL */
    /* Lists every name that could be typed. May be NULL. */
    void (*suggest)(const void *context, Suggestion **names);
} CodeLanguage;

size_t code_line_start(const char *text, size_t at);
int code_line_at(const char *text, size_t at); /* counted from 1 */
bool code_is_name_character(char c);
/* In either letter case. */
bool code_mentions(const char *text, const char *part);

/* Leaves the caret after what was put in. */
void code_replace(Text *text, UiCaret *caret, size_t start, size_t end, const char *with);
/* Enter: the new line is indented as this one, or further if this one opens a block. */
void code_break_line(Text *text, UiCaret *caret, const CodeLanguage *language);
/* Tab, or Shift+Tab: moves the selected lines in or out. Tab with no selection types spaces. */
void code_indent(Text *text, UiCaret *caret, const CodeLanguage *language, bool outwards);
/* If the line holds only a word that closes a block, moves it out to the line that opened that. */
void code_align_closer(Text *text, UiCaret *caret, const CodeLanguage *language);

/* Rewrites the number `notches` steps on, with its sign: -1 passes through 0 to 1, and "a - 1" to "a + 1". A step is
 * its last decimal place, a tenth for a small whole number, and a tenth of that if `fine`. Returns where it now ends.
 */
size_t code_nudge_number(Text *text, const CodeSpan *spans, size_t index, int notches, bool fine, bool keeps_point);
