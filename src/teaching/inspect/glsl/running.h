/* running.h: the shaders as they run for one draw. The files serve every draw, so most of their text is branches that
 * this one never takes. This does to the text what the driver's compiler does first, and keeps the names and comments:
 * macros are expanded, and what is never reached or never used is gone. It works on a student's edits too. */
#pragma once
#include "gl/backend.h"

typedef struct RunningFile {
    Text declarations, functions;
} RunningFile;

/* What is left of each part. Joined in the order of gl/compile.c, they are a whole shader. */
typedef struct RunningShader {
    RunningFile files[SHADER_FILE_COUNT];
    Text constants; /* those of the draw that are still mentioned */
} RunningShader;

/* Replaces what `running` held. `source` and `map` are from gl_shader_source. False, with every text empty, if it uses
 * a part of GLSL that is not followed here, such as `switch`, `while` or `#elif`. */
bool running_shader_find(RunningShader *running, const char *source, const LineMap *map);
void running_shader_free(RunningShader *running);

/* Both shaders of a draw, kept until their text changes. All zero is empty. */
typedef struct RunningShaders {
    RunningShader kinds[SHADER_KIND_COUNT];
    Text sources[SHADER_KIND_COUNT];
    bool followed[SHADER_KIND_COUNT];
} RunningShaders;

/* Appends one file as it runs for this draw, with its functions first; or as it is written, under a comment that says
 * why. */
void running_shaders_describe(RunningShaders *cache, const GlBackend *gl, const Draw *draw, ShaderFile file,
                              Text *text);
void running_shaders_free(RunningShaders *cache);
