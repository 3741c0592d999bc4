#include "marking/scene_controls.h"

#include <string.h>

#include "base/random.h"

enum { TRIALS_OF_A_SLIDER = 2, TRIALS_OF_ALL = 3 };

static bool has_targets_code(const Slide *exercise)
{
    return scene_same_code(exercise->code.scene, exercise->target.code.scene);
}

static bool has_scene_target(const Slide *slide)
{
    return slide->code.scene && slide->target.kind == TARGET_CODE && slide->target.code.scene;
}

static bool same_values(const SlideCode *a, const SlideCode *b)
{
    for (int i = 0; i < LESSON_MAX_PARAMETERS; i++)
        if (a->values[i] != b->values[i])
            return false;
    return true;
}

bool scene_controls_are_the_task(const Slide *reference)
{
    if (reference->target.kind == TARGET_CODE)
        return reference->target.task == TASK_UNSAID ? has_targets_code(reference)
                                                     : reference->target.task == TASK_CONTROLS;
    bool moved = lesson_scene(reference->lesson) != NULL; /* a lesson is marked alike in C and in Lua */
    for (int i = 0; i < reference->lesson->parameter_count; i++)
        moved |= reference->code.values[i] != reference->lesson->parameters[i].initial;
    return moved;
}

void scene_controls_keep_task(Slide *edited, const Slide *as_set)
{
    const SlideCode *answer = &as_set->target.code;
    if (!has_scene_target(edited) || !has_scene_target(as_set) ||
        !scene_equal(edited->target.code.scene, answer->scene) || !same_values(&edited->target.code, answer))
        return;
    edited->target.task = as_set->target.task;
    if (as_set->target.task != TASK_UNSAID)
        return;
    const bool controls = has_targets_code(as_set);
    const bool asks_nothing_yet = controls && same_values(&as_set->code, answer);
    if (!asks_nothing_yet && has_targets_code(edited) != controls)
        edited->target.task = controls ? TASK_CONTROLS : TASK_TEXT;
}

/* Where the slide has a control of this name and kind, or -1. */
static int find_like(const Slide *slide, const Parameter *control)
{
    const int index = lesson_find_parameter(slide->lesson, control->name);
    return index >= 0 && slide->lesson->parameters[index].kind == control->kind ? index : -1;
}

void scene_controls_copy(Slide *to, const Slide *from)
{
    for (int i = 0; i < to->lesson->parameter_count; i++) {
        const Parameter *control = &to->lesson->parameters[i];
        const int other = find_like(from, control);
        if (other < 0)
            continue;
        const float value = from->code.values[other];
        if (control->kind != PARAMETER_CHOICE)
            to->code.values[i] = value;
        for (int choice = 0; choice < parameter_choice_count(control); choice++)
            if (strcmp(control->choices[choice].name, from->lesson->parameters[other].choices[(int)value].name) == 0)
                to->code.values[i] = (float)choice;
    }
}

const char *scene_controls_missing(const Slide *given, const Slide *wanted)
{
    for (int i = 0; i < wanted->lesson->parameter_count; i++)
        if (find_like(given, &wanted->lesson->parameters[i]) < 0)
            return wanted->lesson->parameters[i].name;
    return NULL;
}

/* A toggle or a choice is tried at each of its other values. */
static int trials_of(const Parameter *control)
{
    return control->kind == PARAMETER_NUMBER ? TRIALS_OF_A_SLIDER : (int)control->max;
}

/* A slider is tried in each half of its range in turn, at no round share of it. */
static void move(Slide *slide, int index, int trial, Text *moved)
{
    const Parameter *control = &slide->lesson->parameters[index];
    float *value = &slide->code.values[index];
    text_printf(moved, "%s%s = ", moved->length ? ", " : "", control->name);
    if (control->kind == PARAMETER_NUMBER) {
        Random random = {(uint64_t)(trial * LESSON_MAX_PARAMETERS + index)};
        const float share = 0.5f * (float)(trial % 2) + random_between(&random, 0.04f, 0.46f);
        *value = parameter_round(control, control->min + share * (control->max - control->min));
        text_printf(moved, "%g", (double)*value);
        return;
    }
    const int next = ((int)*value + 1 + trial % trials_of(control)) % (trials_of(control) + 1);
    *value = (float)next;
    text_append(moved, control->kind == PARAMETER_CHOICE ? control->choices[next].name : next ? "on" : "off");
}

bool scene_controls_vary(Slide *slide, int trial, Text *moved)
{
    const Lesson *lesson = slide->lesson;
    for (int i = 0; i < lesson->parameter_count; trial -= trials_of(&lesson->parameters[i++])) {
        if (trial < trials_of(&lesson->parameters[i])) {
            move(slide, i, trial, moved);
            return true;
        }
    }
    if (lesson->parameter_count < 2 || trial >= TRIALS_OF_ALL)
        return false;
    for (int i = 0; i < lesson->parameter_count; i++)
        move(slide, i, TRIALS_OF_A_SLIDER + trial + i, moved);
    return true;
}
