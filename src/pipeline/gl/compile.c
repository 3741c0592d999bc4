/* compile.c: joins the files of shaders/, compiles them, and traces a complaint back to its file and line. */
#include "gl/compile.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { IN_VERTEX = 1 << VERTEX_SHADER, IN_FRAGMENT = 1 << FRAGMENT_SHADER };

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
    if (file == SHADER_LIGHTING && variant->constants[LIGHTING_PER_PIXEL])
        return true;
    return (kinds[file] >> kind & 1) && (file != SHADER_TRACE || variant->tracing);
}

static int count_line_ends(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

LineMap compile_join(const GlShaders *shaders, const Variant *variant, ShaderKind kind, Text *source)
{
    LineMap map = {0};
    if (kind == FRAGMENT_SHADER && variant->tracing) {
        text_append(source, "void main() {}\n"); /* nothing is drawn, but OpenGL ES insists on one */
        return map;
    }
    if (kind == VERTEX_SHADER)
        text_append(source, "#define VERTEX_SHADER\n");
    bool needs_all_constants = file_is_used(SHADER_LIGHTING, variant, kind);
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        if (!file_is_used(file, variant, kind))
            continue;
        const char *text = text_string(&shaders->files[file]);
        map.lines_before[file] = count_line_ends(text_string(source));
        map.line_count[file] = count_line_ends(text) + 1;
        text_append(source, text);
        text_append(source, "\n");
        if (file == SHADER_COMMON)
            variant_write(variant, needs_all_constants ? 0 : FIRST_FRAGMENT_CONSTANT, source);
    }
    return map;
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

static void report(const ProgramLog *log, const LineMap maps[SHADER_KIND_COUNT], ShaderFault *fault)
{
    Text complaint = {0};
    int line = compile_read_log(log->text, &complaint) - count_line_ends(gl_context_shader_header());
    *fault = (ShaderFault){0};
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT && log->refused < SHADER_KIND_COUNT; file++) {
        const LineMap *map = &maps[log->refused];
        if (map->line_count[file] > 0 && line > map->lines_before[file]) {
            fault->file = file;
            fault->line = LESSER(line - map->lines_before[file], map->line_count[file]);
        }
    }
    if (fault->line > 0)
        problem_refuse(&fault->problem, "shader-does-not-compile", "%s:%d: %s", gl_shader_file_name(fault->file),
                       fault->line, text_string(&complaint));
    else
        problem_refuse(&fault->problem, "shaders-do-not-link", "The shaders do not fit together: %s",
                       text_string(&complaint));
    text_free(&complaint);
}

/* Some drivers refuse any byte outside ASCII, even in a comment. */
static const char *as_ascii(Text *source)
{
    for (size_t i = 0; i < source->length; i++)
        if ((unsigned char)source->bytes[i] > 127)
            source->bytes[i] = '?';
    return text_string(source);
}

GLuint compile_variant(const GlShaders *shaders, const Variant *variant, ShaderFault *fault)
{
    static const char *const attributes[ATTRIBUTE_COUNT] = {
        "position",     "normal",         "weights", "index_bytes", "own_point_size", "own_diffuse",
        "own_specular", "own_slope_bias", "set_0",   "set_1",       "set_2",          "set_3",
        "set_4",        "set_5",          "set_6",   "set_7"};
    static const char *const lines[TRACE_LINE_COUNT] = {"line_0",  "line_1",  "line_2",  "line_3", "line_4",
                                                        "line_5",  "line_6",  "line_7",  "line_8", "line_9",
                                                        "line_10", "line_11", "line_12", "line_13"};
    ProgramSource source = {.attributes = attributes,
                            .attribute_count = ATTRIBUTE_COUNT,
                            .captured = lines,
                            .captured_count = variant->tracing ? TRACE_LINE_COUNT : 0};
    Text texts[SHADER_KIND_COUNT] = {0};
    LineMap maps[SHADER_KIND_COUNT];
    for (ShaderKind kind = 0; kind < SHADER_KIND_COUNT; kind++) {
        maps[kind] = compile_join(shaders, variant, kind, &texts[kind]);
        source.texts[kind] = as_ascii(&texts[kind]);
    }
    ProgramLog log;
    const GLuint program = gl_program_create(&source, &log);
    if (!program)
        report(&log, maps, fault);
    for (ShaderKind kind = 0; kind < SHADER_KIND_COUNT; kind++)
        text_free(&texts[kind]);
    return program;
}

GLuint compile_chore(const char *fragment_source)
{
    static const char vertex_source[] = "uniform vec2 corner;\n"
                                        "void main() {\n"
                                        "    vec2 along = vec2(gl_VertexID == 1, gl_VertexID == 2);\n"
                                        "    gl_Position = vec4(corner + 4.0 * along, 0.0, 1.0);\n"
                                        "}\n";
    return gl_program_create(&(ProgramSource){.texts = {vertex_source, fragment_source}}, NULL);
}
