/* lectures.h: the decks that come with the program, compiled in from assets/decks. */
#pragma once
#include "classroom/deck.h"

enum { LECTURE_NAME_SIZE = 64 };

/* A lecture's name is its file's, less the number that orders it and the extension: 1-transforms.json. */
typedef struct LectureName {
    char text[LECTURE_NAME_SIZE];
} LectureName;

int lecture_count(void);
LectureName lecture_name(int index);
int lecture_find(const char *name); /* -1 if there is none */
bool lecture_open(int index, Deck *deck, Problem *problem);

/* An address names a lecture, and may name a slide of it: "transforms/8". The first gives -1 if it names none. */
int lecture_of_address(const char *fragment);
bool lecture_open_address(const char *fragment, Deck *deck, int *index, Problem *problem);

typedef struct LectureSummary {
    char title[SLIDE_TITLE_SIZE];
    int slide_count;
} LectureSummary;

/* One for each lecture, for the caller to free. */
LectureSummary *lectures_describe(void);
