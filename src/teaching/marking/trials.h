/* trials.h: the frames on which a student's fog.glsl or lighting.glsl is tried: one for each case that its starter asks
 * for, with numbers that no lesson has. */
#pragma once
#include <d3d9.h>

#include "gl/shaders.h"

enum { TRIAL_SIZE = 64 }; /* pixels each way */

int trial_count(ShaderExercise exercise);
const char *trial_name(ShaderExercise exercise, int trial); /* "exp2 fog by range" */

/* Draws it on a device in its default state. */
void trial_draw(ShaderExercise exercise, int trial, IDirect3DDevice9 *device);
