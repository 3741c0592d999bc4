/* gl_program.h: from the text of two shaders to a linked program, or to the driver's complaint. */
#pragma once
#include "platform/gl_context.h"

typedef enum ShaderKind { VERTEX_SHADER, FRAGMENT_SHADER, SHADER_KIND_COUNT } ShaderKind;

typedef struct ProgramSource {
    const char *texts[SHADER_KIND_COUNT]; /* gl_context_shader_header() is put before each */
    const char *const *attributes;        /* attribute i is fed from location i */
    const char *const *captured;          /* the outputs that transform feedback writes, interleaved */
    int attribute_count, captured_count;
} ProgramSource;

typedef struct ProgramLog {
    ShaderKind refused; /* SHADER_KIND_COUNT if both compile but do not link */
    char text[4096];    /* its line numbers count the header's lines too */
} ProgramLog;

/* 0 if the driver refuses, and then `log`, which may be NULL, has its words. */
GLuint gl_program_create(const ProgramSource *source, ProgramLog *log);
