/* list.c: `southpaw list`, the names that the other commands take. */
#include <stdio.h>

#include "app/command.h"
#include "base/json.h"
#include "classroom/lectures.h"
#include "classroom/names.h"
#include "classroom/shipped_scenes.h"
#include "classroom/subject.h"

static cJSON *add_named(cJSON *array, const char *name)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", name);
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_parameter(cJSON *array, const Parameter *parameter)
{
    static const char *const kinds[] = {[PARAMETER_NUMBER] = "number",
                                        [PARAMETER_ANGLE] = "degrees",
                                        [PARAMETER_WHOLE] = "whole",
                                        [PARAMETER_TOGGLE] = "toggle",
                                        [PARAMETER_CHOICE] = "choice"};
    cJSON *object = add_named(array, parameter->name);
    cJSON_AddItemToObject(object, "min", json_float(parameter->min));
    cJSON_AddItemToObject(object, "max", json_float(parameter->max));
    const Interval domain = parameter_domain(parameter);
    cJSON_AddItemToObject(object, "least", json_float(domain.min));
    cJSON_AddItemToObject(object, "most", json_float(domain.max));
    cJSON_AddItemToObject(object, "initial", json_float(parameter->initial));
    cJSON_AddStringToObject(object, "kind", kinds[parameter->kind]);
    cJSON_AddStringToObject(object, "help", parameter->help);
    cJSON *choices = parameter_choice_count(parameter) ? cJSON_AddArrayToObject(object, "choices") : NULL;
    for (int i = 0; i < parameter_choice_count(parameter); i++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(parameter->choices[i].name));
}

static void add_lesson(cJSON *array, const Lesson *lesson, const char *topic)
{
    cJSON *object = add_named(array, lesson->name);
    cJSON_AddStringToObject(object, "title", lesson->title);
    cJSON_AddStringToObject(object, "topic", topic);
    cJSON *parameters = cJSON_AddArrayToObject(object, "parameters");
    for (int i = 0; i < lesson->parameter_count; i++)
        add_parameter(parameters, &lesson->parameters[i]);
    cJSON *rows = cJSON_AddArrayToObject(object, "rows");
    for (int i = 0; i < lesson->row_count; i++)
        cJSON_AddItemToArray(rows, cJSON_CreateString(lesson->rows[i]));
}

static void print_json(const Lesson *only, const LectureSummary *lectures)
{
    cJSON *root = cJSON_CreateObject();
    cJSON *array = cJSON_AddArrayToObject(root, "lessons");
    for (int i = 0; i < lesson_count(); i++)
        if (!only || lesson_at(i) == only)
            add_lesson(array, lesson_at(i), lesson_topic_at(i));
    if (only && !array->child) /* a scene's file */
        add_lesson(array, only, "");

    array = cJSON_AddArrayToObject(root, "mistakes");
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const MistakeInfo *info = mistake_info(mistake);
        cJSON *object = add_named(array, info->name);
        cJSON_AddStringToObject(object, "lesson", info->lesson);
        cJSON_AddStringToObject(object, "title", info->title);
        cJSON_AddStringToObject(object, "symptom", info->symptom);
    }

    array = cJSON_AddArrayToObject(root, "lectures");
    for (int i = 0; i < lecture_count(); i++) {
        cJSON *object = add_named(array, lecture_name(i).text);
        cJSON_AddStringToObject(object, "title", lectures[i].title);
        cJSON_AddNumberToObject(object, "slides", lectures[i].slide_count);
    }

    array = cJSON_AddArrayToObject(root, "assignments");
    for (int i = 0; i < assignment_count(); i++)
        cJSON_AddStringToObject(add_named(array, assignment_name(i).text), "title", assignment_slide(i).lesson->title);
    json_print(root);
}

static void print_everything(const LectureSummary *lectures)
{
    puts("Lessons (southpaw list LESSON gives the parameters of one):");
    for (int i = 0; i < lesson_count(); i++) {
        if (i == 0 || lesson_topic_at(i) != lesson_topic_at(i - 1))
            printf(" %s\n", lesson_topic_at(i));
        printf("  %-30s %s\n", lesson_at(i)->name, lesson_at(i)->title);
    }
    puts("\nLectures:");
    for (int i = 0; i < lecture_count(); i++)
        printf("  %-30s %s, %d slides\n", lecture_name(i).text, lectures[i].title, lectures[i].slide_count);
    puts("\nAssignments, which are scenes to complete (southpaw scene starts one of your own):");
    for (int i = 0; i < assignment_count(); i++)
        printf("  %-30s %s\n", assignment_name(i).text, assignment_slide(i).lesson->title);
    puts("\nMistakes for --mistake, each with a lesson that shows it:");
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        printf("  %-30s %s\n", mistake_info(mistake)->name, mistake_info(mistake)->lesson);
}

static void print_numbers(const Parameter *parameter)
{
    const Interval domain = parameter_domain(parameter);
    if (domain.max < PARAMETER_LIMIT)
        printf("%g to %g", (double)domain.min, (double)domain.max);
    else
        printf("%s", domain.min < 0 ? "any number" : domain.min == 0 ? "0 or more" : "above 0");
    printf(" (%g)", (double)parameter->initial);
    if (domain.min < parameter->min || domain.max > parameter->max)
        printf("; drags from %g to %g", (double)parameter->min, (double)parameter->max);
    putchar('\n');
}

static void print_parameter(const Parameter *parameter)
{
    printf("  %-18s %s\n%21s", parameter->name, parameter->help, "");
    for (int i = 0; i < parameter_choice_count(parameter); i++)
        printf("%s%s", i ? ", " : "", parameter->choices[i].name);
    if (parameter->kind == PARAMETER_CHOICE)
        printf(" (%s)\n", parameter->choices[(int)(parameter->initial - parameter->min)].name);
    else if (parameter->kind == PARAMETER_TOGGLE)
        printf("on, off (%s)\n", parameter->initial != 0 ? "on" : "off");
    else
        print_numbers(parameter);
}

static void print_lesson(const Lesson *lesson)
{
    printf("%s\n%s\n\nParameters for --set NAME=VALUE, with their initial values in brackets:\n", lesson->title,
           lesson->idea);
    for (int i = 0; i < lesson->parameter_count; i++)
        print_parameter(&lesson->parameters[i]);
    for (int i = 0; i < lesson->row_count; i++)
        printf("%s%s%s", i ? ", " : "\nRows, for a deck's \"order\" and \"off\": ", lesson->rows[i],
               i + 1 < lesson->row_count ? "" : "\n");
}

static bool find_lesson(const char *name, const Lesson **lesson, Problem *problem)
{
    if (!text_ends_with(name, ".lua"))
        return names_find_lesson(name, lesson, problem);
    const Scene *scene = subject_read_scene(name, NULL, problem);
    if (!scene)
        return false;
    *lesson = scene_lesson(scene);
    return !scene_fault(scene) || scene_refuse(scene_fault(scene), problem) ||
           problem_reword(problem, "%s, %s", name, problem->text);
}

Status command_list(const Options *options, Problem *problem)
{
    const Lesson *only = NULL;
    if (arrlen(options->arguments) && !find_lesson(options->arguments[0], &only, problem))
        return STATUS_REFUSED;

    LectureSummary *lectures = only && !options_have(options, OPTION_JSON) ? NULL : lectures_describe();
    if (options_have(options, OPTION_JSON))
        print_json(only, lectures);
    else if (only)
        print_lesson(only);
    else
        print_everything(lectures);
    free(lectures);
    return STATUS_DONE;
}
