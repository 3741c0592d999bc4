#include "platform/gl_program.h"

static bool attach_shader(GLuint program, ShaderKind kind, const char *text, ProgramLog *log)
{
    const GLuint shader = glCreateShader(kind == VERTEX_SHADER ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 2, (const char *[]){gl_context_shader_header(), text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled && log) {
        *log = (ProgramLog){.refused = kind};
        glGetShaderInfoLog(shader, sizeof log->text, NULL, log->text);
    }
    glDeleteShader(shader); /* it lasts as long as the program, but in a browser its name does not */
    return compiled;
}

static bool link_shaders(GLuint program, const ProgramSource *source, ProgramLog *log)
{
    for (int i = 0; i < source->attribute_count; i++)
        glBindAttribLocation(program, (GLuint)i, source->attributes[i]);
    if (source->captured_count > 0)
        glTransformFeedbackVaryings(program, source->captured_count, source->captured, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked && log) {
        *log = (ProgramLog){.refused = SHADER_KIND_COUNT};
        glGetProgramInfoLog(program, sizeof log->text, NULL, log->text);
    }
    return linked;
}

GLuint gl_program_create(const ProgramSource *source, ProgramLog *log)
{
    const GLuint program = glCreateProgram();
    if (attach_shader(program, VERTEX_SHADER, source->texts[VERTEX_SHADER], log) &&
        attach_shader(program, FRAGMENT_SHADER, source->texts[FRAGMENT_SHADER], log) &&
        link_shaders(program, source, log))
        return program;
    glDeleteProgram(program);
    return 0;
}
