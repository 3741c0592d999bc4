/* shaders.h: the text of the GL path's shaders: the built-in files of shaders/, or a student's copy of them.
 * Nothing here needs OpenGL; backend.h compiles them. */
#pragma once
#include "base/problem.h"
#include "base/text.h"

/* SHADER_FOG is fog.glsl, and so on, in the order in which they are joined into a vertex shader and a fragment shader.
 */
typedef enum ShaderFile {
    SHADER_COMMON,
    SHADER_TRANSFORM,
    SHADER_LIGHTING,
    SHADER_FOG,
    SHADER_COORDINATES,
    SHADER_SUBSTITUTES,
    SHADER_VERTEX,
    SHADER_TRACE,
    SHADER_TEXTURE,
    SHADER_FRAGMENT,
    SHADER_FILE_COUNT
} ShaderFile;

/* Owns its texts, which may be edited in place. All zero is empty, and is a valid place to put a result. */
typedef struct GlShaders {
    Text files[SHADER_FILE_COUNT];
} GlShaders;

/* Drivers disagree about #line, so a shader's joined text has none, and this notes where each file lies in it. */
typedef struct LineMap {
    int lines_before[SHADER_FILE_COUNT], line_count[SHADER_FILE_COUNT]; /* no lines if the shader lacks that file */
} LineMap;

/* Why a set of shaders was refused. */
typedef struct ShaderFault {
    ShaderFile file;
    int line;        /* from 1; 0 if the driver named no line, and then `file` means nothing */
    Problem problem; /* "fog.glsl:12: `x' undeclared" */
} ShaderFault;

const char *gl_shader_file_name(ShaderFile file); /* "fog.glsl" */

/* Each of these replaces what `shaders` held. */
void gl_shaders_built_in(GlShaders *shaders);
void gl_shaders_copy(GlShaders *shaders, const GlShaders *original);
void gl_shaders_free(GlShaders *shaders);

bool gl_shaders_equal(const GlShaders *a, const GlShaders *b);

/* A bit for each ShaderFile that is not the built-in one. */
unsigned gl_shaders_edited(const GlShaders *shaders);

/* Appends one file's text, whatever its line ends. */
bool gl_shader_read(const char *filename, Text *text, Problem *problem);

/* Needs every file: a missing one is never made up for by the built-in one. A failure leaves `shaders` alone. */
bool gl_shaders_load(GlShaders *shaders, const char *folder, Problem *problem);

/* Makes the folder if need be, and replaces the files in it. */
bool gl_shaders_save(const GlShaders *shaders, const char *folder, Problem *problem);

typedef enum ShaderExercise { EXERCISE_FOG, EXERCISE_LIGHTING, SHADER_EXERCISE_COUNT } ShaderExercise;

const char *gl_exercise_name(ShaderExercise exercise); /* "fog" */
ShaderFile gl_exercise_file(ShaderExercise exercise);

/* Whether a line, less its indentation, is one of the two comments that an exercise's answer lies between. */
bool gl_shader_line_marks_exercise(const char *line);

/* The built-in shaders with one file's answers taken out. They compile, and draw the wrong picture. */
void gl_shaders_starter(GlShaders *shaders, ShaderExercise exercise);
