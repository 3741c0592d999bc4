/* live_shaders.c: replacing the shaders while the program runs, and quoting those in use. */
#include <stdio.h>

#include "gl/visit.h"

/* The shaders branch with ordinary ifs, so one variant has the compiler check nearly every line. This one has a texture
 * of each kind, a clip plane and a depth bias too, for the lines that only the preprocessor lets in. */
static Variant variant_with_everything(const Conversion *conversion, bool tracing)
{
    static Block texels;
    static const StageFormula modulate = {
        STAGE_MODULATE, {{.input = INPUT_CURRENT}, {.input = INPUT_TEXTURE}, {.input = INPUT_CURRENT}}};
    TextureStage stages[2];
    for (int i = 0; i < 2; i++)
        stages[i] = (TextureStage){.color = modulate,
                                   .alpha = modulate,
                                   .texels = {.block = &texels, .face_count = i == 0 ? 1 : CUBE_FACE_COUNT},
                                   .coordinates = {.source = COORDINATES_FROM_REFLECTION, .kept = 3}};
    Draw draw = {
        .topology = TOPOLOGY_TRIANGLES,
        .layout = &(VertexLayout){.normal.count = 3},
        .lighting = &(Lighting){.enabled = true, .specular = true, .light_count = 1, .lights[0].kind = LIGHT_SPOT},
        .fog = &(Fog){.source = FOG_VERTEX_DEPTH, .curve = FOG_LINEAR, .end = 1},
        .raster = &(Raster){.fill = FILL_SOLID, .clips_depth = true, .clip_plane_count = 1, .depth_bias = 1},
        .texturing = &(Texturing){.stage_count = 2, .stages = stages},
        .output = &(Output){.alpha_comparison = COMPARE_GREATER},
    };
    return tracing ? variant_for_tracing(conversion, &draw) : variant_for_drawing(conversion, &draw, true);
}

static bool compiles(Programs *programs, const Variant *variant, ShaderFault *fault)
{
    const Program *program = programs_find(programs, variant);
    if (!program->name)
        *fault = *program->fault;
    return program->name != 0;
}

/* An error may show in some variants only, such as an index that is past the end when there is one light. So the
 * variants of the last picture are tried as well. */
static bool all_compile(const GlBackend *gl, Programs *candidate, ShaderFault *fault)
{
    Variant drawing = variant_with_everything(&gl->conversion, false);
    Variant tracing = variant_with_everything(&gl->conversion, true);
    bool good = compiles(candidate, &drawing, fault) && compiles(candidate, &tracing, fault);
    for (size_t i = 0; good && i < hmlenu(gl->programs.by_variant); i++) {
        const Program *old = gl->programs.by_variant[i].value;
        if (old->sent_in >= gl->picture_visit && old->sent_in > 0 && !old->variant.tracing)
            good = compiles(candidate, &old->variant, fault);
    }
    return good;
}

bool gl_set_shaders(GlBackend *gl, const GlShaders *shaders, ShaderFault *fault)
{
    if (gl_shaders_equal(shaders, gl_shaders(gl)))
        return true;
    Programs candidate = {0};
    gl_shaders_copy(&candidate.shaders, shaders);
    bool good = all_compile(gl, &candidate, fault);
    glUseProgram(0);
    programs_free(good ? &gl->programs : &candidate);
    if (good)
        gl->programs = candidate;
    return good;
}

const GlShaders *gl_shaders(const GlBackend *gl)
{
    return &gl->programs.shaders;
}

static Variant variant_of(const GlBackend *gl, const Draw *draw)
{
    const Target target = draw->pass ? draw->pass->target : gl->targets.canvas.target;
    return variant_for_drawing(&gl->conversion, draw, target.has_alpha);
}

LineMap gl_shader_source(const GlBackend *gl, const Draw *draw, ShaderKind kind, Text *source)
{
    Variant variant = variant_of(gl, draw);
    return compile_join(gl_shaders(gl), &variant, kind, source);
}

void gl_describe_constants(const GlBackend *gl, const Draw *draw, Text *text)
{
    Variant variant = variant_of(gl, draw);
    variant_write(&variant, 0, text);
}

/* If the constant is true, copies the first line of the statement that follows `if (CONSTANT)`. */
static void quote_if_true(const GlBackend *gl, Constant constant, char *line, size_t size)
{
    char condition[64];
    snprintf(condition, sizeof condition, "if (%s)", constant_name(constant));
    const char *found = strstr(text_string(&gl_shaders(gl)->files[SHADER_TRANSFORM]), condition);
    if (!found || !variant_for_conversion(&gl->conversion).constants[constant])
        return;
    const char *statement = found + strlen(condition);
    statement += strspn(statement, " \t\r\n{");
    snprintf(line, size, "%.*s", (int)strcspn(statement, "\r\n"), statement);
}

PositionLines gl_position_lines(const GlBackend *gl)
{
    PositionLines lines = {0};
    quote_if_true(gl, FLIP_POSITIONS, lines.flip, sizeof lines.flip);
    for (Constant product = COLUMN_PRODUCT; product <= UNREVERSED_ROW_PRODUCT; product++)
        quote_if_true(gl, product, lines.product, sizeof lines.product);
    quote_if_true(gl, SHADER_REMAPS_DEPTH, lines.remap, sizeof lines.remap);
    snprintf(lines.upload, sizeof lines.upload, "glUniformMatrix4fv(location, 1, %s, floats);",
             gl->conversion.convention.row_major ? "GL_TRUE" : "GL_FALSE");
    return lines;
}
