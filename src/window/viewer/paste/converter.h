/* converter.h: `southpaw convert` as a part of a panel. */
#pragma once
#include "explain/porting.h"
#include "frame/frame.h"

/* All zero converts the scene's World from Direct3D. */
typedef struct Converter {
    int from, to, quantity;
    const System *lesson_system; /* the last that the lesson named; `to` follows it when it changes */
    bool uses_own;               /* numbers of the user's, in place of the scene's */
    int order;                   /* of those numbers: an Order */
    bool shows_steps;
    Text own;
    char typed[120]; /* a point or a quaternion */
} Converter;

/* `system` and `frame` may be NULL. */
void converter_show(Converter *converter, const char *system, const Frame *frame);
void converter_free(Converter *converter);
