/* systems.h: the conventions of each API, engine and file format, as one table. docs/porting.md gives the sources. */
#pragma once
#include "base/problem.h"
#include "explain/analysis.h"

typedef enum Axis { MINUS_Z = -3, MINUS_Y, MINUS_X, PLUS_X = 1, PLUS_Y, PLUS_Z } Axis;
typedef enum Meaning { MEANING_RIGHT, MEANING_UP, MEANING_FORWARD, MEANING_COUNT } Meaning;

/* Which axis has each meaning. Forward is the way an unturned camera looks. */
typedef struct Axes {
    Axis of[MEANING_COUNT];
} Axes;

typedef struct ClipSpace {
    bool defined;
    ClipDepth range;
    bool reversed; /* the near plane has depth 1 */
    bool y_down;
} ClipSpace;

/* Of a front face, as it is seen in the picture. */
typedef enum Winding { WINDING_UNDEFINED, WINDING_CLOCKWISE, WINDING_COUNTER_CLOCKWISE } Winding;

typedef enum Storage { STORAGE_ROW_MAJOR, STORAGE_COLUMN_MAJOR } Storage;

/* How the system's programmers write values; literal.c has the details. */
typedef enum Dialect {
    DIALECT_D3DX,
    DIALECT_DIRECTXMATH,
    DIALECT_GLM,
    DIALECT_SIMD,
    DIALECT_JAVASCRIPT,
    DIALECT_THREE,
    DIALECT_BABYLON,
    DIALECT_UNITY,
    DIALECT_UNREAL,
    DIALECT_GODOT,
    DIALECT_BLENDER,
    DIALECT_MAYA,
    DIALECT_MAX,
    DIALECT_GLTF,
    DIALECT_OPENCV,
    DIALECT_ROS,
    DIALECT_CGLM, /* these two are no system's, and have only matrices */
    DIALECT_LATEX,
} Dialect;

typedef struct System {
    const char *name, *title;
    Axes world, view;
    VectorSide side;
    Storage storage;
    ClipSpace clip;
    Winding front;
    double metres; /* in one unit; 0 if it has none */
    Dialect dialect;
} System;

enum { SYSTEM_COUNT = 19 };
extern const System SYSTEMS[SYSTEM_COUNT];
#define SYSTEM_DIRECT3D (&SYSTEMS[0])
#define SYSTEM_OPENGL   (&SYSTEMS[2])

/* NULL, with the names in `problem`, if there is no such system. */
const System *system_named(const char *name, Problem *problem);

bool axes_are_left_handed(Axes axes);
/* "+x", "-z" and so on. */
const char *axis_name(Axis axis);

/* Whether the translation is in floats 12 to 14, and not 3, 7 and 11. */
bool system_stores_translation_last(const System *system);
/* The vectors for which a grid is, as it is printed, if it shows the system's matrix in that order. */
VectorSide system_side_of_grid(const System *system, Order order);
