/* parameters.h: shorthand for a lesson's table of parameters. Each takes the name, the initial value, the range if
 * there is one to give, and the help, which may be followed by further members such as `.control = true`. */
#pragma once
#include "lessons/lesson.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* clang-format off */
#define PARAMETER(kind_, name_, initial_, min_, max_, ...) \
    {.name = (name_), .kind = (kind_), .initial = (initial_), .min = (min_), .max = (max_), .help = __VA_ARGS__}

#define NUMBER(name, initial, min, max, ...) PARAMETER(PARAMETER_NUMBER, name, initial, min, max, __VA_ARGS__)
#define ANGLE(name, initial, min, max, ...)  PARAMETER(PARAMETER_ANGLE, name, initial, min, max, __VA_ARGS__)
#define WHOLE(name, initial, min, max, ...)  PARAMETER(PARAMETER_WHOLE, name, initial, min, max, __VA_ARGS__)
#define TOGGLE(name, initial, ...)           PARAMETER(PARAMETER_TOGGLE, name, initial, 0, 1, __VA_ARGS__)

/* A range bounds a drag only. These follow the help, where not every number would mean something if it were typed. */
#define TYPED(min, max) .domain = {min, max}
#define POSITIVE        TYPED(1 / PARAMETER_LIMIT, PARAMETER_LIMIT)
#define NOT_NEGATIVE    TYPED(0, PARAMETER_LIMIT)
#define FIELD_OF_VIEW   TYPED(0.01f, 179.99f)

/* `first` is the value of the first choice, so that the values can be those of a Direct3D enumeration. */
#define CHOICE(name, initial, first, list, ...) \
    PARAMETER(PARAMETER_CHOICE, name, initial, first, (first) + COUNT_OF(list) - 1, __VA_ARGS__, .choices = (list))
/* clang-format on */
