/* words.h: a text of lines of words, such as OBJ, read as people type it: with any line ending and any
 * blanks, comments after #, lines continued by a backslash, keywords in either case and numbers with a point or a
 * comma. What is not understood is refused with its line; nothing is skipped or taken for zero. */
#pragma once
#include "model/loading.h"

typedef struct Word {
    const char *start;
    int length; /* 0 at the end of a line */
} Word;

typedef struct Words {
    Loading *loading;
    const char *start, *at, *end; /* a zero follows the end */
    uint32_t line;                /* from 1; 0 before the first */
    float progress[2];            /* the load's, at the start and at the end */
} Words;

Words words_open(Loading *loading, const Text *text);

/* Moves to the next line that has a word. False at the end, or once the load has failed. */
bool words_next_line(Words *words);

bool words_line_has_more(Words *words);
Word words_next(Words *words);

/* The rest of the line as one name, for the caller to free. It may hold blanks, and a # as in "Material #25". */
char *words_name(Words *words);

/* Takes the next word if it is a number; otherwise false, and it stays. */
bool words_try_number(Words *words, double *number);

/* Takes the rest of the line, which must be from `least` to `most` numbers. Returns how many, or 0 after refusing. */
int words_numbers(Words *words, int least, int most, float *numbers);

/* Where the next line starts. */
const char *words_after_line(const Words *words);

/* Whether the present line is the last, and has no line end. */
bool words_line_is_unended(const Words *words);

/* Refuses the file at this line, or as cut off if the line is unended. The format continues "has, on line 7,". */
bool words_refuse(Words *words, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool words_refuse_number(Words *words);

/* `lower` is in lower case. The second takes a list of such words, with a space before and after each. */
bool word_is(Word word, const char *lower);
bool word_is_among(Word word, const char *list);

/* For "%.*s": no more of a word than suits a message. */
#define WORD_SHOWN(word) LESSER((word).length, 40), (word).start
