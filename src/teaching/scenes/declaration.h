/* declaration.h: what a scene says of itself in the run that opens it. */
#pragma once
#include "scenes/scene.h"

enum { CHECK_MAX_ARGUMENTS = 8, SCENE_MAX_CHECKS = 16, SCENE_MAX_WITHHELD = 64 };

typedef enum RangeKind { RANGE_POINT, RANGE_DIRECTION, RANGE_MATRIX, RANGE_NUMBER } RangeKind;

/* Where one argument of a checked function is drawn from. */
typedef struct Range {
    RangeKind kind;
    float low, high;
} Range;

typedef struct Check {
    const char *function;
    Range ranges[CHECK_MAX_ARGUMENTS];
    int argument_count;
} Check;

/* The arrays are base/array.h's, and the strings declaration_keep's. */
typedef struct Declaration {
    Notation notation;
    Parameter *controls;
    Check *checks;
    const char **withheld;
    const char *tries[LESSON_MAX_TRIES];
    LessonPanels panels;
    LessonCamera camera;
    bool uses_camera; /* the mouse's */
    bool reads_time;
} Declaration;

const Declaration *scene_declaration(const Scene *scene);

/* A lasting copy, made once for each spelling. */
const char *declaration_keep(const char *string);
void declaration_free(Declaration *declaration);
