/* glsl.h: marks a student's shaders against the built-in ones. One driver draws both, so it has no say. */
#pragma once
#include "classroom/player.h"
#include "gl/shaders.h"
#include "marking/mark.h"
#include "renderer/renderer.h"

/* All zero is ready for use. OpenGL is first touched when something has to be drawn. */
typedef struct GlslMarker {
    Renderer *student, *built_in;
    IDirect3DDevice9 *device;
} GlslMarker;

void glsl_marker_free(GlslMarker *marker);

/* Whether the lesson has a starter of its own. */
bool glsl_find_exercise(const Lesson *lesson, ShaderExercise *exercise);

/* The shaders that count: in a lesson with a starter, the student's own file among the built-in others; elsewhere, all
 * of the student's. False if those are the built-in ones, or if `given` is NULL. The caller frees `counted` either way.
 */
bool glsl_choose(const Lesson *lesson, const GlShaders *given, GlShaders *counted);

/* Makes marker->student draw with them. */
MarkOutcome glsl_compile(GlslMarker *marker, const GlShaders *shaders, Problem *problem);

/* Tries them in both hands: on the trials of each starter's file that was edited and, if any other file was, on the
 * answer's own frame. The score is the share of those that are right. `hurried` stops at the first that is not, and
 * scores 0. */
MarkOutcome glsl_mark(GlslMarker *marker, const GlShaders *shaders, const Frame *answer, bool hurried, Mark *mark,
                      Problem *problem);
