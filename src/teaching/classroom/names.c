#include "classroom/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const path_names[PATH_COUNT + 1] = {[PATH_GL] = "gl",
                                                [PATH_CPU] = "cpu",
                                                [PATH_SIDE_BY_SIDE] = "both",
                                                [PATH_WIPE] = "wipe",
                                                [PATH_DIFFERENCE] = "diff"};

const char *const view_names[VIEW_COUNT + 1] = {
    [VIEW_COLOR] = "colour", [VIEW_DEPTH] = "depth", [VIEW_WIREFRAME] = "wireframe", [VIEW_OVERDRAW] = "overdraw"};

bool names_match(const char *name, const char *typed)
{
    typed += strspn(typed, " ");
    const size_t length = strlen(name);
    return strncasecmp(name, typed, length) == 0 && !typed[length + strspn(typed + length, " ")];
}

bool names_refuse(const char *kind, NearestName nearest, Problem *problem)
{
    if (!nearest.name)
        return problem_refuse(problem, "unknown-name", "there is no %s \"%.200s\", nor any other; leave it out", kind,
                              nearest.typed);
    if (2 * nearest.distance > strlen(nearest.name))
        return problem_refuse(problem, "unknown-name", "there is no %s \"%.200s\"; the nearest name is \"%s\"", kind,
                              nearest.typed, nearest.name);
    return problem_refuse(problem, "unknown-name", "there is no %s \"%.200s\"; did you mean \"%s\"?", kind,
                          nearest.typed, nearest.name);
}

void names_offer_lessons(NearestName *nearest)
{
    for (int i = 0; i < lesson_count(); i++)
        nearest_name_offer(nearest, lesson_name_at(i));
}

bool names_find_lesson(const char *name, const Lesson **lesson, Problem *problem)
{
    for (int i = 0; i < lesson_count(); i++) {
        if (names_match(lesson_name_at(i), name)) {
            *lesson = lesson_at(i);
            return true;
        }
    }
    NearestName nearest = {.typed = name};
    names_offer_lessons(&nearest);
    return names_refuse("lesson", nearest, problem);
}

bool names_choose(const char *const *names, const char *name, int *index, Problem *problem)
{
    for (int i = 0; names[i]; i++) {
        if (names_match(names[i], name)) {
            *index = i;
            return true;
        }
    }
    problem_refuse(problem, "unknown-choice", "\"%.200s\" is not one of the choices; use", name);
    for (int i = 0; names[i]; i++)
        problem_reword(problem, "%s%s %s", problem->text, i == 0 ? "" : names[i + 1] ? "," : " or", names[i]);
    return false;
}

bool names_set_switch(Convention *convention, Switch which, const char *name, Problem *problem)
{
    const SwitchInfo *info = switch_info(which);
    int index;
    if (!names_choose((const char *const[]){info->spellings[0], info->spellings[1], NULL}, name, &index, problem))
        return false;
    switch_set(convention, which, index == 1);
    return true;
}

bool names_read_number(const char *typed, double *number, Problem *problem)
{
    char *end;
    *number = strtod(typed, &end);
    if (end > typed && !*end && isfinite(*number))
        return true;
    return problem_refuse(problem, "not-a-number", "\"%.200s\" is not a number; write one like 2 or -0.5%s", typed,
                          *end == ',' ? ", with a point rather than a comma" : "");
}
