/* shader_step.h: each shader file as a step of the pipeline: the C that teaches it, and when it is the one to show. */
#pragma once
#include "gl/shaders.h"

bool shader_step_has_c(ShaderFile file);

/* Appends the functions that take the same step: from the plain rasterizer of docs/examples where that has it, and
 * otherwise from the CPU path. */
void shader_step_append_c(ShaderFile file, Text *text);

/* The file that a lesson is named after, as `textures` is after texture.glsl; for any other, transform.glsl. */
ShaderFile shader_step_for_topic(const char *topic);
