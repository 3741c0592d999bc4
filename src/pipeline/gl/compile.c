/* compile.c: joins the files of shaders/, compiles them, and traces a complaint back to its file and line. */
#include "gl/compile.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { IN_VERTEX = 1 << VERTEX_SHADER, IN_FRAGMENT = 1 << FRAGMENT_SHADER, LONGEST_LOG = 4096 };

static bool file_is_used(ShaderFile file, const Variant *variant, ShaderKind kind)
{
    static const int kinds[SHADER_FILE_COUNT] = {
        [SHADER_COMMON] = IN_VERTEX | IN_FRAGMENT,
        [SHADER_TRANSFORM] = IN_VERTEX,
        [SHADER_LIGHTING] = IN_VERTEX,
        [SHADER_FOG] = IN_VERTEX | IN_FRAGMENT,
        [SHADER_COORDINATES] = IN_VERTEX,
        [SHADER_SUBSTITUTES] = IN_VERTEX | IN_FRAGMENT,
        [SHADER_VERTEX] = IN_VERTEX,
        [SHADER_TRACE] = IN_VERTEX,
        [SHADER_TEXTURE] = IN_FRAGMENT,
        [SHADER_FRAGMENT] = IN_FRAGMENT,
    };
    return (kinds[file] >> kind & 1) && (file != SHADER_TRACE || variant->tracing);
}

static int count_line_ends(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* Drivers disagree about #line, so the joined text has none, and this notes where each file starts. */
typedef struct LineMap {
    int lines_before[SHADER_FILE_COUNT], line_count[SHADER_FILE_COUNT];
} LineMap;

/* Some drivers refuse any byte outside ASCII, even in a comment. */
static void append_as_ascii(Text *source, const char *text)
{
    size_t start = source->length;
    text_append(source, text);
    for (size_t i = start; i < source->length; i++)
        if ((unsigned char)source->bytes[i] > 127)
            source->bytes[i] = '?';
}

static LineMap join_files(const GlShaders *shaders, const Variant *variant, ShaderKind kind, Text *source)
{
    LineMap map = {0};
    if (kind == FRAGMENT_SHADER && variant->tracing) {
        text_append(source, "void main() {}\n"); /* nothing is drawn, but OpenGL ES insists on one */
        return map;
    }
    if (kind == VERTEX_SHADER)
        text_append(source, "#define VERTEX_SHADER\n");
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        if (!file_is_used(file, variant, kind))
            continue;
        const char *text = text_string(&shaders->files[file]);
        map.lines_before[file] = count_line_ends(text_string(source));
        map.line_count[file] = count_line_ends(text) + 1;
        append_as_ascii(source, text);
        text_append(source, "\n");
        if (file == SHADER_COMMON)
            variant_write(variant, kind == VERTEX_SHADER ? 0 : FIRST_FRAGMENT_CONSTANT, source);
    }
    return map;
}

void compile_join(const GlShaders *shaders, const Variant *variant, ShaderKind kind, Text *source)
{
    join_files(shaders, variant, kind, source);
}

/* Mesa writes "0:12(5): error: ...", NVIDIA "0(12) : error C1008: ...", and most others "ERROR: 0:12: ...". */
static int read_log_line(const char *line, const char **words)
{
    static const char *const forms[] = {"%*d:%d(%*d): %n", "%*d(%d) : %n", "ERROR: %*d:%d: %n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        int number = 0, length = 0;
        if (sscanf(line, forms[i], &number, &length) == 1 && length > 0) {
            *words = line + length;
            return number;
        }
    }
    *words = line;
    return 0;
}

int compile_read_log(const char *log, Text *complaint)
{
    const char *words = log;
    int number = 0;
    for (const char *line = log; *line && number == 0; line += strspn(line, "\r\n")) {
        const char *said;
        int named = read_log_line(line, &said);
        if (named > 0 && strncmp(said, "warning", strlen("warning")) != 0) {
            number = named;
            words = said;
        }
        line += strcspn(line, "\r\n");
    }
    text_append_bytes(complaint, words, strcspn(words, "\r\n"));
    return number;
}

static void report(const char *log, const LineMap *map, ShaderFault *fault)
{
    Text complaint = {0};
    int line = compile_read_log(log, &complaint);
    *fault = (ShaderFault){0};
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        if (map->line_count[file] > 0 && line > map->lines_before[file]) {
            fault->file = file;
            fault->line = LESSER(line - map->lines_before[file], map->line_count[file]);
        }
    }
    if (fault->line > 0)
        problem_set(&fault->problem, "%s:%d: %s", gl_shader_file_name(fault->file), fault->line,
                    text_string(&complaint));
    else
        problem_set(&fault->problem, "The shaders do not fit together: %s", text_string(&complaint));
    text_free(&complaint);
}

/* The caller deletes the shader, which then lasts as long as the program. In a browser its name does not. */
static GLuint attach_shader(GLuint program, ShaderKind kind, const char *const *parts, GLsizei part_count)
{
    GLuint shader = glCreateShader(kind == VERTEX_SHADER ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, part_count, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

static bool compile_shader(GLuint program, const GlShaders *shaders, const Variant *variant, ShaderKind kind,
                           ShaderFault *fault)
{
    Text source = {0};
    text_append(&source, gl_context_shader_header());
    LineMap map = join_files(shaders, variant, kind, &source);
    GLuint shader = attach_shader(program, kind, (const char *[]){text_string(&source)}, 1);
    text_free(&source);

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LONGEST_LOG] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        report(log, &map, fault);
    }
    glDeleteShader(shader);
    return compiled;
}

static void bind_attributes(GLuint program)
{
    static const char *const names[ATTRIBUTE_COORDINATES] = {"position",     "normal",         "weights",
                                                             "index_bytes",  "own_point_size", "own_diffuse",
                                                             "own_specular", "own_slope_bias"};
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COORDINATES; attribute++)
        glBindAttribLocation(program, attribute, names[attribute]);
    for (unsigned stage = 0; stage < MOST_STAGES; stage++) {
        char name[32];
        snprintf(name, sizeof name, "set_%u", stage);
        glBindAttribLocation(program, ATTRIBUTE_COORDINATES + stage, name);
    }
}

static bool link_program(GLuint program, const Variant *variant, ShaderFault *fault)
{
    static const char *const lines[TRACE_LINE_COUNT] = {"line_0",  "line_1",  "line_2",  "line_3", "line_4",
                                                        "line_5",  "line_6",  "line_7",  "line_8", "line_9",
                                                        "line_10", "line_11", "line_12", "line_13"};
    bind_attributes(program);
    if (variant->tracing)
        glTransformFeedbackVaryings(program, TRACE_LINE_COUNT, lines, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LONGEST_LOG] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        report(log, &(LineMap){0}, fault);
    }
    return linked;
}

GLuint compile_variant(const GlShaders *shaders, const Variant *variant, ShaderFault *fault)
{
    GLuint program = glCreateProgram();
    if (compile_shader(program, shaders, variant, VERTEX_SHADER, fault) &&
        compile_shader(program, shaders, variant, FRAGMENT_SHADER, fault) && link_program(program, variant, fault))
        return program;
    glDeleteProgram(program);
    return 0;
}

GLuint compile_chore(const char *fragment_source)
{
    static const char vertex_source[] = "uniform vec2 corner;\n"
                                        "void main() {\n"
                                        "    vec2 along = vec2(gl_VertexID == 1, gl_VertexID == 2);\n"
                                        "    gl_Position = vec4(corner + 4.0 * along, 0.0, 1.0);\n"
                                        "}\n";
    GLuint program = glCreateProgram();
    const char *header = gl_context_shader_header();
    glDeleteShader(attach_shader(program, VERTEX_SHADER, (const char *[]){header, vertex_source}, 2));
    glDeleteShader(attach_shader(program, FRAGMENT_SHADER, (const char *[]){header, fragment_source}, 2));
    glLinkProgram(program);
    return program;
}
