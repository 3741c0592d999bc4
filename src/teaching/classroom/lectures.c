#include "classroom/lectures.h"

#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/log.h"

extern const EmbeddedFile embedded_lectures[];

int lecture_count(void)
{
    int count = 0;
    while (embedded_lectures[count].name)
        count++;
    return count;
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
