#include "classroom/subject.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/unicode.h"
#include "classroom/lectures.h"
#include "classroom/link.h"
#include "classroom/names.h"
#include "classroom/shipped_scenes.h"
#include "model/model.h"

static bool refuse_name(const char *name, Problem *problem)
{
    LectureName *lectures = memory_allocate((size_t)lecture_count() + 1, sizeof *lectures);
    NearestName nearest = {.typed = name};
    names_offer_lessons(&nearest);
    for (int i = 0; i < lecture_count(); i++) {
        lectures[i] = lecture_name(i);
        nearest_name_offer(&nearest, lectures[i].text);
    }
    AssignmentName *assignments = memory_allocate((size_t)assignment_count(), sizeof *assignments);
    for (int i = 0; i < assignment_count(); i++) {
        assignments[i] = assignment_name(i);
        nearest_name_offer(&nearest, assignments[i].text);
    }
    names_refuse("lesson, lecture or file", nearest, problem);
    free(assignments);
    free(lectures);
    return false;
}

/* A deck may have any name, so a file of no known ending is one if it begins as JSON does. */
static bool open_file(const char *filename, Deck *deck, Problem *problem)
{
    Text text = {0};
    bool good = file_read(filename, DECK_MAX_BYTES, "decks", &text, problem);
    const char *start = text_after_byte_order_mark(text_string(&text));
    if (good && !text_ends_with(filename, ".json") && start[strspn(start, " \t\r\n")] != '{')
        good = problem_refuse(
            problem, "file-of-unknown-kind",
            "%s is of no known kind; name a deck (.json), a scene (.lua) or a model (" MODEL_EXTENSIONS ")", filename);
    good = good && deck_parse(text_string(&text), text.length, filename, deck, problem);
    text_free(&text);
    return good;
}

const Scene *subject_read_scene(const char *filename, const Scene *before, Problem *problem)
{
    Text text = {0};
    const Scene *scene = NULL;
    if (file_read(filename, MEGABYTE, "scenes", &text, problem) &&
        !(scene = scene_open(text_string(&text), text.length, before, problem)))
        problem_reword(problem, "%s: %s", filename, problem->text);
    text_free(&text);
    return scene;
}

static bool open_scene(const char *filename, Deck *deck, Problem *problem)
{
    const Scene *scene = subject_read_scene(filename, NULL, problem);
    if (!scene)
        return false;
    const Slide slide = slide_for_scene(scene);
    return deck_insert(deck, 0, &slide, problem);
}

static SubjectKind kind_of(const char *name)
{
    if (lesson_find(name))
        return SUBJECT_LESSON;
    if (assignment_find(name) >= 0 || strcmp(name, SCENE_LESSON_NAME) == 0)
        return SUBJECT_LINK; /* which is just that name */
    if (lecture_find(name) >= 0)
        return SUBJECT_LECTURE;
    if (model_has_known_extension(name))
        return SUBJECT_MODEL;
    if (text_ends_with(name, ".lua"))
        return SUBJECT_SCENE;
    const bool names_file = text_ends_with(name, ".json") || access(name, F_OK) == 0;
    return !names_file && strchr(name, '#') ? SUBJECT_LINK : SUBJECT_DECK;
}

bool subject_open(const char *name, Deck *deck, SubjectKind *kind, Problem *problem)
{
    Slide slide;
    *deck = (Deck){0};
    *kind = kind_of(name);
    switch (*kind) {
    case SUBJECT_LESSON:
        slide = slide_for_lesson(lesson_find(name));
        return deck_insert(deck, 0, &slide, problem);
    case SUBJECT_MODEL:
        return slide_for_model(name, &slide, problem) && deck_insert(deck, 0, &slide, problem);
    case SUBJECT_SCENE:
        return open_scene(name, deck, problem);
    case SUBJECT_LINK:
        return link_read(name, &slide, problem) && deck_insert(deck, 0, &slide, problem);
    case SUBJECT_LECTURE:
        return lecture_open(lecture_find(name), deck, problem);
    case SUBJECT_DECK:
        break;
    }
    const bool bare_word = !strpbrk(name, "./\\") && access(name, F_OK) != 0;
    return bare_word ? refuse_name(name, problem) : open_file(name, deck, problem);
}
