/* compile.h: from a variant and the shaders' text to a linked program, or to the file and line at fault. */
#pragma once
#include "gl/shaders.h"
#include "gl/variant.h"
#include "platform/gl_program.h"

/* Where each input of vertex.glsl is fed. Stage i's texture coordinates are ATTRIBUTE_COORDINATES + i. */
typedef enum Attribute {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_WEIGHTS,
    ATTRIBUTE_BLEND_INDICES,
    ATTRIBUTE_POINT_SIZE,
    ATTRIBUTE_DIFFUSE,
    ATTRIBUTE_SPECULAR,
    ATTRIBUTE_SLOPE_BIAS,
    ATTRIBUTE_COORDINATES,
    ATTRIBUTE_COUNT = ATTRIBUTE_COORDINATES + MOST_STAGES
} Attribute;

enum { TRACE_LINE_COUNT = 14 }; /* the outputs of trace.glsl */

/* Appends the whole text that the driver is given, after the dialect's header. */
LineMap compile_join(const GlShaders *shaders, const Variant *variant, ShaderKind kind, Text *source);

/* 0, and a fault, if it does not compile or link. */
GLuint compile_variant(const GlShaders *shaders, const Variant *variant, ShaderFault *fault);

/* For the back end's own small chores: one triangle that covers the viewport, coloured by `fragment_source`. Its right
 * angle is at the uniform `corner`, in normalized device coordinates. It needs no attributes. */
GLuint compile_chore(const char *fragment_source);

/* The line of the joined text that a driver's log complains of first, or 0; and what it says there. */
int compile_read_log(const char *log, Text *complaint);
