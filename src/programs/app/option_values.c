#include "app/option_values.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/image.h"
#include "classroom/names.h"
#include "figure/gif.h"
#include "viewer/viewer.h"

static bool refuse_form(Option option, const char *typed, Problem *problem)
{
    return problem_refuse(problem, "value-malformed", "cannot read \"%.200s\"; write %s", typed,
                          option_info(option)->value);
}

/* Finite numbers with one of the separators between each two, such as "3,4". */
static bool read_numbers(const char *typed, const char *separators, int count, double *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(typed, &end);
        const bool closed = i + 1 < count ? *end && strchr(separators, *end) : !*end;
        if (end == typed || !closed || !isfinite(numbers[i]))
            return false;
        typed = end + 1;
    }
    return true;
}

static bool is_whole_within(double number, double min, double max)
{
    return number >= min && number <= max && number == floor(number);
}

static bool read_within(const char *typed, double min, double max, double *number, Problem *problem)
{
    return (read_numbers(typed, "", 1, number) && is_whole_within(*number, min, max)) ||
           problem_refuse(problem, "value-out-of-range",
                          "\"%.200s\" will not do; give a whole number from %.0f to %.0f", typed, min, max);
}

/* Only the command knows the valid range, so it is left to name it. */
static bool read_indices(const char *typed, int count, int *indices, Problem *problem)
{
    double numbers[2];
    bool good = read_numbers(typed, ",", count, numbers);
    for (int i = 0; good && i < count; i++) {
        good = numbers[i] == floor(numbers[i]);
        indices[i] = (int)fmax(INT_MIN, fmin(numbers[i], INT_MAX));
    }
    return good || problem_refuse(problem, "value-malformed", "cannot read \"%.200s\"; give %s", typed,
                                  count == 1 ? "a whole number" : "two whole numbers, such as 320,240");
}

static bool read_size(const char *typed, Options *options, Problem *problem)
{
    double size[2];
    if (!read_numbers(typed, "xX", 2, size) || typed[strspn(typed, "0123456789xX")] || typed[0] == '0')
        return problem_refuse(problem, "value-malformed",
                              "cannot draw \"%.200s\"; give a width and a height from 1 to %d, such as 1280x720", typed,
                              IMAGE_SIZE_LIMIT);
    if (!is_whole_within(size[0], 1, IMAGE_SIZE_LIMIT) || !is_whole_within(size[1], 1, IMAGE_SIZE_LIMIT))
        return problem_refuse(problem, "picture-size",
                              "%.200s is outside the limit for pictures; give from 1x1 to %dx%d", typed,
                              IMAGE_SIZE_LIMIT, IMAGE_SIZE_LIMIT);
    options->width = (int)size[0];
    options->height = (int)size[1];
    return true;
}

static bool read_time(const char *typed, Options *options, Problem *problem)
{
    double seconds;
    if (!names_read_number(typed, &seconds, problem))
        return false;
    if (fabs(seconds) > SLIDE_MAX_SECONDS)
        return problem_refuse(problem, "value-out-of-range", "%.200s is over the limit; give at most %.0f seconds",
                              typed, (double)SLIDE_MAX_SECONDS);
    options->seconds = (float)seconds;
    return true;
}

static bool read_duration(const char *typed, Options *options, Problem *problem)
{
    return names_read_number(typed, &options->duration, problem) &&
           ((options->duration > 0 && options->duration <= GIF_MOST_SECONDS) ||
            problem_refuse(problem, "value-out-of-range",
                           "%.200s is outside the limit for a GIF; give more than 0 and at most %d seconds", typed,
                           GIF_MOST_SECONDS));
}

static bool read_observer(const char *typed, Options *options, Problem *problem)
{
    const char *names[] = {"object", "world", "view", "clip", "ndc", "screen", [SPACE_COUNT] = "off", NULL};
    char *first = memory_copy_string(typed), *colon = strchr(first, ':');
    if (colon) {
        *colon = '\0';
        names[SPACE_COUNT] = NULL;
    }
    const bool read = names_choose(names, first, &options->observer[0], problem) &&
                      names_choose(names, colon ? colon + 1 : first, &options->observer[1], problem);
    free(first);
    return read;
}

static bool read_counted(Option option, const char *typed, Options *options, Problem *problem)
{
    const bool seed = option == OPTION_SEED;
    double number;
    if (!read_within(typed, seed ? 0 : VIEWER_LEAST_TEXT_PERCENT, seed ? UINT32_MAX : VIEWER_MOST_TEXT_PERCENT, &number,
                     problem))
        return false;
    if (seed)
        options->seed = (uint32_t)number;
    else
        options->text_percent = (int)number;
    return true;
}

static bool read_named(Option option, const char *typed, Options *options, Problem *problem)
{
    const char *starters[SHADER_EXERCISE_COUNT + 1] = {0};
    for (ShaderExercise exercise = 0; exercise < SHADER_EXERCISE_COUNT; exercise++)
        starters[exercise] = gl_exercise_name(exercise);

    int index = 0;
    bool found;
    if (option == OPTION_PATH) {
        found = names_choose(path_names, typed, &index, problem);
        options->path = (SlidePath)index;
    } else if (option == OPTION_VIEW) {
        found = names_choose(view_names, typed, &index, problem);
        options->view = (View)index;
    } else if (option == OPTION_STARTER) {
        found = names_choose(starters, typed, &index, problem);
        options->starter = (ShaderExercise)index;
    } else {
        found = names_choose((const char *const[]){"dark", "light", NULL}, typed, &index, problem);
        options->light_theme = index == 1;
    }
    return found;
}

bool option_read_value(Option option, const char *typed, Options *options, Problem *problem)
{
    switch (option) {
    case OPTION_PATH:
    case OPTION_VIEW:
    case OPTION_STARTER:
    case OPTION_THEME:
        return read_named(option, typed, options, problem);
    case OPTION_SEED:
    case OPTION_TEXT_SIZE:
        return read_counted(option, typed, options, problem);
    case OPTION_SLIDE:
        return read_indices(typed, 1, &options->slide, problem);
    case OPTION_AGAINST_SLIDE:
        return read_indices(typed, 1, &options->against_slide, problem);
    case OPTION_RENDER_TARGET:
        return read_indices(typed, 1, &options->render_target, problem);
    case OPTION_DRAW:
        return read_indices(typed, 1, &options->draw, problem);
    case OPTION_VERTEX:
        return read_indices(typed, 1, &options->vertex, problem);
    case OPTION_PIXEL:
        return read_indices(typed, 2, options->pixel, problem);
    case OPTION_POINT:
        return read_numbers(typed, ",", 3, options->point) || refuse_form(option, typed, problem);
    case OPTION_SIZE:
        return read_size(typed, options, problem);
    case OPTION_TIME:
        return read_time(typed, options, problem);
    case OPTION_DURATION:
        return read_duration(typed, options, problem);
    case OPTION_OBSERVER:
        return read_observer(typed, options, problem);
    case OPTION_SWEEP:
        return !strchr(typed, '=') || read_numbers(strchr(typed, '=') + 1, ":", 2, options->sweep) ||
               refuse_form(option, typed, problem);
    case OPTION_SET:
        arrput(options->settings, typed);
        return strchr(typed, '=') || refuse_form(option, typed, problem);
    case OPTION_MISTAKE:
        arrput(options->mistakes, typed);
        return true;
    case OPTION_HANDEDNESS:
    case OPTION_MAJORNESS:
    case OPTION_VECTORS:
    case OPTION_DEPTH:
        return names_set_switch(&options->convention, (Switch)(option - OPTION_HANDEDNESS), typed, problem);
    default:
        return typed[0] ||
               problem_refuse(problem, "value-missing", "the value is empty; write %s", option_info(option)->value);
    }
}
