/* The table of facts from which every conversion follows. */
#include "explain/systems.h"

#include "base/nearest_name.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
/*                 right    up       forward */
#define Y_UP_LH  {{PLUS_X,  PLUS_Y,  PLUS_Z}}
#define Y_UP_RH  {{PLUS_X,  PLUS_Y,  MINUS_Z}}
#define Z_UP_RH  {{PLUS_X,  PLUS_Z,  PLUS_Y}}
#define Y_DOWN   {{PLUS_X,  MINUS_Y, PLUS_Z}}
#define UNREAL   {{PLUS_Y,  PLUS_Z,  PLUS_X}}
#define ROS_BODY {{MINUS_Y, PLUS_Z,  PLUS_X}}

#define ROWS         SIDE_ROW, STORAGE_ROW_MAJOR
#define COLUMNS      SIDE_COLUMN, STORAGE_COLUMN_MAJOR
#define AS_WRITTEN   SIDE_COLUMN, STORAGE_ROW_MAJOR
#define NO_CLIP      {.defined = false}
#define CLIP_D3D     {.defined = true, .range = DEPTH_ZERO_TO_ONE}
#define CLIP_GL      {.defined = true, .range = DEPTH_MINUS_ONE_TO_ONE}
#define CLIP_VULKAN  {.defined = true, .range = DEPTH_ZERO_TO_ONE, .y_down = true}
#define CLIP_UNREAL  {.defined = true, .range = DEPTH_ZERO_TO_ONE, .reversed = true}
#define CW           WINDING_CLOCKWISE
#define CCW          WINDING_COUNTER_CLOCKWISE
#define ANY          WINDING_UNDEFINED

const System SYSTEMS[SYSTEM_COUNT] = {
    /*                        world     view     matrices    clip space   front metres */
    {"d3d9",   "Direct3D 9",  Y_UP_LH,  Y_UP_LH, ROWS,       CLIP_D3D,    CW,   0,      DIALECT_D3DX},
    {"d3d11",  "Direct3D 11", Y_UP_LH,  Y_UP_LH, ROWS,       CLIP_D3D,    CW,   0,      DIALECT_DIRECTXMATH},
    {"opengl", "OpenGL",      Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_GL,     CCW,  0,      DIALECT_GLM},
    {"vulkan", "Vulkan",      Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_VULKAN, ANY,  0,      DIALECT_GLM},
    {"metal",  "Metal",       Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_D3D,    CW,   0,      DIALECT_SIMD},
    {"webgpu", "WebGPU",      Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_D3D,    CCW,  0,      DIALECT_JAVASCRIPT},
    {"webgl",  "WebGL",       Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_GL,     CCW,  0,      DIALECT_JAVASCRIPT},
    {"threejs", "three.js",   Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_GL,     CCW,  0,      DIALECT_THREE},
    {"babylon", "Babylon.js", Y_UP_LH,  Y_UP_LH, ROWS,       CLIP_GL,     CCW,  0,      DIALECT_BABYLON},
    {"unity",  "Unity",       Y_UP_LH,  Y_UP_RH, COLUMNS,    CLIP_GL,     CW,   1,      DIALECT_UNITY},
    {"unreal", "Unreal",      UNREAL,   Y_UP_LH, ROWS,       CLIP_UNREAL, CCW,  0.01,   DIALECT_UNREAL},
    {"godot",  "Godot",       Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_GL,     CW,   1,      DIALECT_GODOT},
    {"blender", "Blender",    Z_UP_RH,  Y_UP_RH, COLUMNS,    NO_CLIP,     CCW,  1,      DIALECT_BLENDER},
    {"maya",   "Maya",        Y_UP_RH,  Y_UP_RH, ROWS,       NO_CLIP,     CCW,  0.01,   DIALECT_MAYA},
    {"3dsmax", "3ds Max",     Z_UP_RH,  Y_UP_RH, ROWS,       NO_CLIP,     CCW,  0.0254, DIALECT_MAX},
    {"gltf",   "glTF",        Y_UP_RH,  Y_UP_RH, COLUMNS,    CLIP_GL,     CCW,  1,      DIALECT_GLTF},
    {"opencv", "OpenCV",      Y_DOWN,   Y_DOWN,  AS_WRITTEN, NO_CLIP,     ANY,  0,      DIALECT_OPENCV},
    {"colmap", "COLMAP",      Y_DOWN,   Y_DOWN,  AS_WRITTEN, NO_CLIP,     ANY,  0,      DIALECT_OPENCV},
    {"ros",    "ROS",         ROS_BODY, Y_DOWN,  AS_WRITTEN, NO_CLIP,     ANY,  1,      DIALECT_ROS},
};
// clang-format on

const System *system_named(const char *name, Problem *problem)
{
    NearestName nearest = {.typed = name};
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        if (strlen(name) == strlen(SYSTEMS[i].name) && text_ends_with(name, SYSTEMS[i].name))
            return &SYSTEMS[i];
        nearest_name_offer(&nearest, SYSTEMS[i].name);
    }
    problem_refuse(problem, "unknown-system", "there is no system '%.60s'; did you mean %s? The systems are", name,
                   nearest.name);
    for (int i = 0; i < SYSTEM_COUNT; i++)
        problem_reword(problem, "%s %s", problem->text, SYSTEMS[i].name);
    return NULL;
}

/* Left-handed means right × up = forward: the axes come in the cyclic order x, y, z, with an even number of minuses. */
bool axes_are_left_handed(Axes axes)
{
    bool cyclic = abs(axes.of[MEANING_UP]) == abs(axes.of[MEANING_RIGHT]) % 3 + 1;
    return cyclic == (axes.of[MEANING_RIGHT] * axes.of[MEANING_UP] * axes.of[MEANING_FORWARD] > 0);
}

const char *axis_name(Axis axis)
{
    static const char *const NAMES[] = {"-z", "-y", "-x", "", "+x", "+y", "+z"};
    return NAMES[axis - MINUS_Z];
}

bool system_stores_translation_last(const System *system)
{
    return (system->side == SIDE_ROW) == (system->storage == STORAGE_ROW_MAJOR);
}

VectorSide system_side_of_grid(const System *system, Order order)
{
    return order == ORDER_WRITTEN ? system->side : system_stores_translation_last(system) ? SIDE_ROW : SIDE_COLUMN;
}
