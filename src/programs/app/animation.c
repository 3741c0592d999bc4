#include "app/animation.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/system.h"
#include "classroom/names.h"

static bool find_parameter(const Lesson *lesson, const char *name, int *index, Problem *problem)
{
    const char *names[LESSON_MAX_PARAMETERS + 1] = {0};
    for (int i = 0; i < lesson->parameter_count; i++)
        names[i] = lesson->parameters[i].name;
    return names[0] ? names_choose(names, name, index, problem)
                    : problem_refuse(problem, "nothing-to-sweep", "this subject has no parameters; leave it out");
}

static bool read_sweep(const Options *options, const Lesson *lesson, Motion *motion, Problem *problem)
{
    char *name = memory_copy_string(options->text[OPTION_SWEEP]), *equals = strchr(name, '=');
    const bool has_ends = equals != NULL;
    if (has_ends)
        *equals = '\0';
    const bool found = find_parameter(lesson, name, &motion->parameter, problem);
    free(name);
    if (!found)
        return false;

    const Parameter *parameter = &lesson->parameters[motion->parameter];
    const Interval domain = parameter_domain(parameter);
    for (int i = 0; has_ends && i < 2; i++)
        if (options->sweep[i] < domain.min || options->sweep[i] > domain.max)
            return problem_refuse(problem, "value-out-of-range", "%s cannot be %g; give ends from %g to %g",
                                  parameter->name, options->sweep[i], (double)domain.min, (double)domain.max);
    motion->kind = MOTION_SWEEP;
    motion->from = has_ends ? (float)options->sweep[0] : parameter->min;
    motion->to = has_ends ? (float)options->sweep[1] : parameter->max;
    return true;
}

bool animation_read_motion(const Options *options, const Slide *slide, Motion *motion, Problem *problem)
{
    const bool sweeps = options_have(options, OPTION_SWEEP), morphs = options->observer[0] != options->observer[1];
    *motion = (Motion){0};
    if (!options_have(options, OPTION_DURATION))
        return !(sweeps || morphs) ||
               problem_refuse(problem, "option-missing", "a %s is an animation; add --duration SECONDS -o FILE.gif",
                              sweeps ? "sweep" : "morph");
    if (sweeps && morphs)
        return problem_refuse(problem, "options-exclusive",
                              "one thing moves in an animation; give --sweep or two spaces, not both");

    motion->frame_count = motion_frame_count(options->duration);
    if (sweeps)
        return read_sweep(options, slide->lesson, motion, problem) ||
               problem_reword(problem, "--sweep: %s", problem->text);
    if (morphs)
        *motion = (Motion){MOTION_MORPH, motion->frame_count, .from = (float)options->observer[0],
                           .to = (float)options->observer[1]};
    else if (slide->lesson->period == 0)
        log_line("nothing here moves with the clock; --sweep NAME or --figure --observer world:screen gives a motion");
    return true;
}

void animation_report(float progress)
{
    enum { SECONDS_APART = 3 };
    static double last_report;
    if (progress > 0 && system_seconds() < last_report + SECONDS_APART)
        return;
    if (progress > 0)
        log_line("%.0f%% drawn", 100 * (double)progress);
    last_report = system_seconds();
}
