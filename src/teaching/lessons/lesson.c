/* lesson.c: the rules for a lesson's parameters, camera and plots. */
#include "lessons/lesson.h"

#include "lessons/props/require.h"

#include <math.h>
#include <string.h>

static float clamp(float value, float min, float max)
{
    return fminf(fmaxf(value, min), max);
}

int parameter_choice_count(const Parameter *parameter)
{
    return parameter->kind == PARAMETER_CHOICE ? (int)(parameter->max - parameter->min) + 1 : 0;
}

static bool is_whole(const Parameter *parameter)
{
    return parameter->kind != PARAMETER_NUMBER && parameter->kind != PARAMETER_ANGLE;
}

Interval parameter_domain(const Parameter *parameter)
{
    Interval domain = parameter->domain;
    if (domain.min == domain.max)
        domain = is_whole(parameter) ? (Interval){parameter->min, parameter->max}
                                     : (Interval){-PARAMETER_LIMIT, PARAMETER_LIMIT};
    return (Interval){fminf(domain.min, parameter->min), fmaxf(domain.max, parameter->max)};
}

float parameter_clamp(const Parameter *parameter, float value)
{
    if (isnan(value))
        return parameter->initial;
    const Interval domain = parameter_domain(parameter);
    return clamp(is_whole(parameter) ? roundf(value) : value, domain.min, domain.max) + 0.0f; /* -0 + 0 is 0 */
}

float parameter_round(const Parameter *parameter, float value)
{
    value = clamp(parameter_clamp(parameter, value), parameter->min, parameter->max);
    /* Two significant digits on a logarithmic scale; otherwise between 100 and 1000 steps over the range. */
    const double fineness = parameter->logarithmic ? value / 10.0 : (parameter->max - parameter->min) / 100.0;
    const double step = parameter->kind == PARAMETER_NUMBER ? pow(10, floor(log10(fineness) + 1e-6)) : 1;
    return parameter_clamp(parameter, clamp((float)(round(value / step) * step), parameter->min, parameter->max));
}

LessonCamera lesson_camera_clamp(LessonCamera camera)
{
    camera.pitch = clamp(camera.pitch, -89, 89);
    if (camera.distance != 0)
        camera.distance = clamp(camera.distance, 2, 60);
    return camera;
}

Rows rows_place(const LessonRows *rows, int row_count)
{
    Rows placed = {0};
    int last = row_count;
    for (int row = row_count; row < LESSON_MAX_ROWS; row++)
        placed.place[row] = row;
    for (int i = 0; i < row_count; i++) {
        const int row = rows->order[i];
        placed.place[row] = rows->off[row] ? --last : placed.count++;
    }
    return placed;
}

float plot_sample_x(const LessonPlot *plot, int sample)
{
    const float t = (float)sample / (PLOT_SAMPLES - 1);
    const PlotAxis *x = &plot->x;
    return x->logarithmic ? x->min * powf(x->max / x->min, t) : x->min + t * (x->max - x->min);
}

int lesson_find_parameter(const Lesson *lesson, const char *name)
{
    for (int i = 0; i < lesson->parameter_count; i++)
        if (strcmp(lesson->parameters[i].name, name) == 0)
            return i;
    return -1;
}

LessonInput lesson_initial_input(const Lesson *lesson, int width, int height)
{
    require_about(lesson->name);
    REQUIRE_ROOM(lesson->parameter_count - 1, LESSON_MAX_PARAMETERS, "parameters");
    REQUIRE_ROOM(lesson->row_count - 1, LESSON_MAX_ROWS, "rows");
    LessonInput input = {.camera = lesson->camera, .width = width, .height = height, .right_handed = true};
    for (int i = 0; i < lesson->parameter_count; i++)
        input.values[i] = lesson->parameters[i].initial;
    for (int row = 0; row < lesson->row_count; row++)
        input.rows.order[row] = row;
    return input;
}

D3DFORMAT lesson_depth_format(const Lesson *lesson, const LessonInput *input)
{
    return lesson->depth_format ? lesson->depth_format(input->values) : D3DFMT_D24S8;
}
