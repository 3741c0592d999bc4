#include "classroom/lectures.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/log.h"

extern const EmbeddedFile embedded_lectures[];

int lecture_count(void)
{
    return embedded_count(embedded_lectures);
}

LectureName lecture_name(int index)
{
    const char *start = embedded_lectures[index].name;
    start += strspn(start, "0123456789-");
    LectureName name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(start, "."), start);
    return name;
}

int lecture_find(const char *name)
{
    for (int i = 0; i < lecture_count(); i++)
        if (strcmp(lecture_name(i).text, name) == 0)
            return i;
    return -1;
}

bool lecture_open(int index, Deck *deck, Problem *problem)
{
    const EmbeddedFile *file = &embedded_lectures[index];
    return deck_parse(file->bytes, file->size, file->name, deck, problem);
}

int lecture_of_address(const char *fragment)
{
    LectureName name = {""};
    for (size_t i = 0; i + 1 < sizeof name.text && fragment[i] && fragment[i] != '/'; i++)
        name.text[i] = (char)tolower((unsigned char)fragment[i]);
    return lecture_find(name.text);
}

bool lecture_open_address(const char *fragment, Deck *deck, int *index, Problem *problem)
{
    const int lecture = lecture_of_address(fragment);
    const char *slash = strchr(fragment, '/');
    const long number = slash && slash[1] ? strtol(slash + 1, NULL, 10) : 1;
    if (!lecture_open(lecture, deck, problem))
        return false;
    const int count = deck_count(deck);
    if (number >= 1 && number <= count) {
        *index = (int)number - 1;
        return true;
    }
    deck_free(deck);
    return problem_refuse(problem, "no-such-slide", "the lecture %s has slides 1 to %d; name one of those",
                          lecture_name(lecture).text, count);
}

LectureSummary *lectures_describe(void)
{
    LectureSummary *summaries = memory_allocate((size_t)lecture_count() + 1, sizeof *summaries);
    for (int i = 0; i < lecture_count(); i++) {
        Deck deck = {0};
        Problem problem;
        if (!lecture_open(i, &deck, &problem))
            log_line("%s", problem.text);
        memcpy(summaries[i].title, deck.title, sizeof deck.title);
        summaries[i].slide_count = deck_count(&deck);
        deck_free(&deck);
    }
    return summaries;
}
