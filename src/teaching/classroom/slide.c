#include "classroom/slide.h"

#include <math.h>
#include <string.h>

#include "base/check.h"
#include "base/file.h"
#include "base/memory.h"
#include "classroom/names.h"

static MatrixRole role_of(D3DTRANSFORMSTATETYPE transform)
{
    return transform == D3DTS_VIEW ? MATRIX_VIEW : transform == D3DTS_PROJECTION ? MATRIX_PROJECTION : MATRIX_WORLD;
}

Slide slide_for_lesson(const Lesson *lesson)
{
    const LessonInput input = lesson_initial_input(lesson, 1, 1);
    Slide slide = {
        .lesson = lesson,
        .code = {.scene = lesson_scene(lesson), .rows = input.rows},
        .camera = input.camera,
        .playing = lesson->period > 0,
        .layout = {.path = lesson->panels.side_by_side ? PATH_SIDE_BY_SIDE : PATH_GL,
                   .wipe = 0.5f,
                   .lesson_panel = true,
                   .matrix_panel = lesson->panels.matrices,
                   .observer = lesson->panels.observer,
                   .tool = lesson->panels.trace ? TOOL_VERTEX : TOOL_NONE,
                   .matrix = role_of(lesson->panels.matrix),
                   .one_notation = lesson->panels.one_notation},
        .inspector = inspector_initial_choices(),
    };
    memcpy(slide.code.values, input.values, sizeof input.values);
    return slide;
}

Slide slide_for_scene(const Scene *scene)
{
    Slide slide = slide_for_lesson(scene_lesson(scene));
    slide.code.scene = scene;
    return slide;
}

Slide slide_opening(const Slide *slide)
{
    return slide->code.scene ? slide_for_scene(slide->code.scene) : slide_for_lesson(slide->lesson);
}

/* A choice is carried over by its name. */
static float carried_value(const Parameter *from, float value, const Parameter *to)
{
    if (from->kind != to->kind || from->initial != to->initial)
        return to->initial;
    for (int i = 0; i < parameter_choice_count(to); i++)
        if (strcmp(to->choices[i].name, from->choices[(int)value].name) == 0)
            return (float)i;
    return to->kind == PARAMETER_CHOICE ? to->initial : parameter_clamp(to, value);
}

static bool same_camera(const LessonCamera *a, const LessonCamera *b)
{
    return a->yaw == b->yaw && a->pitch == b->pitch && a->distance == b->distance && a->target[0] == b->target[0] &&
           a->target[1] == b->target[1] && a->target[2] == b->target[2];
}

void slide_edit_scene(Slide *slide, const Scene *scene)
{
    const Lesson *before = slide->lesson;
    Slide opening = slide_for_scene(scene);
    for (int i = 0; i < opening.lesson->parameter_count; i++) {
        const Parameter *control = &opening.lesson->parameters[i];
        const int old = lesson_find_parameter(before, control->name);
        if (old >= 0)
            opening.code.values[i] = carried_value(&before->parameters[old], slide->code.values[old], control);
    }
    slide->focus.controls = focus_carry_controls(slide->focus.controls, before, opening.lesson);
    slide->lesson = opening.lesson;
    slide->code = opening.code;
    if (!same_camera(&before->camera, &opening.camera))
        slide->camera = opening.camera;
    if (before->period != opening.lesson->period)
        slide->playing = opening.playing;
}

const Lesson *slide_model_lesson(void)
{
    return lesson_find("model");
}

bool slide_for_model(const char *filename, Slide *slide, Problem *problem)
{
    *slide = slide_for_lesson(slide_model_lesson());
    return text_copy_if_fits(slide->model, sizeof slide->model, filename) ||
           problem_refuse(problem, "filename-too-long",
                          "the model's path is over the limit of %d bytes; move it to a shorter one",
                          SLIDE_FILENAME_SIZE - 1);
}

const char *slide_title(const Slide *slide)
{
    return slide->title[0]   ? slide->title
           : slide->model[0] ? filename_without_folder(slide->model)
                             : slide->lesson->title;
}

void slide_copy_writing(Slide *to, const Slide *from)
{
    memcpy(to->title, from->title, sizeof to->title);
    memcpy(to->note, from->note, sizeof to->note);
    memcpy(to->cue, from->cue, sizeof to->cue);
    if (to->lesson != from->lesson &&
        !(to->code.scene && from->code.scene)) /* a target means nothing in another lesson */
        return;
    to->focus = (Focus){focus_carry_controls(from->focus.controls, from->lesson, to->lesson), from->focus.parts};
    to->exercise = from->exercise;
    to->target = from->target;
}

Slide slide_solved(const Slide *slide)
{
    CHECK(slide->target.kind == TARGET_CODE, "a slide of %s has no code for a target to be solved by",
          slide->lesson->name);
    Slide solved = *slide;
    solved.code = slide->target.code;
    solved.mistakes = 0;
    solved.target.kind = solved.code.scene ? TARGET_NONE : TARGET_CODE; /* nothing is withheld from the answer */
    if (solved.code.scene)
        solved.lesson = scene_lesson(solved.code.scene);
    if (solved.camera.distance == 0)
        solved.camera = solved.lesson->camera;
    return solved;
}

static bool find_parameter(const Lesson *lesson, const char *name, int *index, Problem *problem)
{
    *index = lesson_find_parameter(lesson, name);
    if (*index >= 0)
        return true;
    NearestName nearest = {.typed = name};
    for (int i = 0; i < lesson->parameter_count; i++)
        nearest_name_offer(&nearest, lesson->parameters[i].name);
    names_refuse("parameter", nearest, problem);
    return problem_reword(problem, "in the %s%s %s", lesson_find(lesson->name) ? "lesson " : "", lesson->name,
                          problem->text);
}

static bool read_choice(const Parameter *parameter, const char *word, double *value, Problem *problem)
{
    const int count = parameter_choice_count(parameter);
    const char **names = memory_allocate((size_t)count + 1, sizeof *names);
    for (int i = 0; i < count; i++)
        names[i] = parameter->choices[i].name;
    int index = 0;
    const bool found = names_choose(names, word, &index, problem);
    free(names);
    *value = (double)parameter->min + index;
    return found;
}

/* A choice may be named by a number ("16" bits), so its names come before its positions. */
static bool read_value(const Parameter *parameter, const char *typed, double *value, Problem *problem)
{
    Problem unused;
    if (parameter->kind == PARAMETER_CHOICE)
        return read_choice(parameter, typed, value, problem) || names_read_number(typed, value, &unused);
    if (parameter->kind != PARAMETER_TOGGLE)
        return names_read_number(typed, value, problem);

    int index = 0;
    const bool found = names_choose((const char *const[]){"off", "on", "false", "true", NULL}, typed, &index, problem);
    *value = index % 2;
    return found || names_read_number(typed, value, &unused);
}

bool slide_set_value(float *values, const Lesson *lesson, const char *name, const char *value, Problem *problem)
{
    int index;
    double number;
    if (!find_parameter(lesson, name, &index, problem))
        return false;
    const Parameter *parameter = &lesson->parameters[index];
    if (!read_value(parameter, value, &number, problem))
        return problem_reword(problem, "%s: %s", name, problem->text);

    const float narrowed = (float)fmax(-1e30, fmin(number, 1e30));
    if (parameter_clamp(parameter, narrowed) != narrowed) {
        const Interval domain = parameter_domain(parameter);
        const bool whole = parameter->kind != PARAMETER_NUMBER && parameter->kind != PARAMETER_ANGLE;
        return problem_refuse(problem, "value-out-of-range", "%s cannot be %.200s; give a %snumber from %.7g to %.7g",
                              name, value, whole ? "whole " : "", (double)domain.min, (double)domain.max);
    }
    values[index] = parameter_clamp(parameter, narrowed); /* which only turns -0 into 0 */
    return true;
}

bool slide_add_mistake(Slide *slide, const char *name, Problem *problem)
{
    Mistake mistake = 0;
    while (mistake < MISTAKE_COUNT && !names_match(mistake_info(mistake)->name, name))
        mistake++;
    if (mistake == MISTAKE_COUNT) {
        NearestName nearest = {.typed = name};
        for (Mistake other = 0; other < MISTAKE_COUNT; other++)
            nearest_name_offer(&nearest, mistake_info(other)->name);
        return names_refuse("mistake", nearest, problem);
    }
    for (Mistake other = 0; other < MISTAKE_COUNT; other++)
        if (mistakes_have(slide->mistakes & mistake_excludes(mistake), other))
            return problem_refuse(problem, "mistakes-exclusive",
                                  "the mistakes %s and %s exclude each other; choose one", mistake_info(other)->name,
                                  name);
    slide->mistakes |= MISTAKE_BIT(mistake);
    return true;
}
