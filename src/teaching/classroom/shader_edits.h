/* shader_edits.h: the shader files that a slide has in place of the built-in ones. */
#pragma once
#include "gl/shaders.h"

/* Never changed and never freed, like a Scene, and equal edits are one object. NULL is no edits. */
typedef struct ShaderEdits ShaderEdits;

/* The files in which `shaders` differ from the built-in ones. */
const ShaderEdits *shader_edits_of(const GlShaders *shaders);

/* NULL unless that file is edited. */
const char *shader_edits_text(const ShaderEdits *edits, ShaderFile file);

/* Replaces what `shaders` held with the built-in files and these. */
void shader_edits_spell(const ShaderEdits *edits, GlShaders *shaders);

/* Whether they could run for ever: they have a line with a loop or a macro that the built-in file
 * lacks. */
bool shader_edits_may_loop(const ShaderEdits *edits);
