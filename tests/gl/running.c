/* The shaders as they run: the reduced text draws the same, lacks the dead branches, and fits a narrow panel. */
#include <ctype.h>
#include <stdio.h>

#include "gl/paths.h"
#include "gl/random_scene.h"
#include "gl/visit.h"
#include "inspect/glsl/running.h"
#include "listing/excerpt.h"
#include "platform/gl_context.h"
#include "support/shell.h"
#include "viewer/inspector/shader_step.h"

enum { COLUMNS = 60 };

static int open_all(void **state)
{
    return paths_open(state) || shell_enter(state);
}

static int close_all(void **state)
{
    return paths_close(state) || shell_leave(state);
}

/* One whole shader, reduced and wrapped as the panel would have it. */
static void append_running(const GlBackend *gl, const Draw *draw, ShaderKind kind, Text *whole)
{
    Text source = {0};
    RunningShader running = {0};
    const LineMap map = gl_shader_source(gl, draw, kind, &source);
    assert_true(running_shader_find(&running, text_string(&source), &map));
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        excerpt_wrap(text_string(&running.files[file].declarations), COLUMNS, whole);
        excerpt_wrap(text_string(&running.files[file].functions), COLUMNS, whole);
        if (file == SHADER_COMMON)
            excerpt_wrap(text_string(&running.constants), COLUMNS, whole);
    }
    running_shader_free(&running);
    text_free(&source);
}

/* Gives `subject` the reduced texts and nothing else: the constants that it would put before them are shut out. A draw
 * that must first be traced keeps the whole shaders, since the reduced ones have no trace.glsl. */
static void use_running_shaders(GlBackend *subject, const Draw *draw)
{
    const GlBackend *whole = renderer_gl(gl_path);
    GlShaders *shaders = &subject->programs.shaders;
    programs_free(&subject->programs);
    if (elements_need_shading(draw) || elements_wrap(draw)) {
        gl_shaders_copy(shaders, gl_shaders(whole));
        return;
    }
    text_append(&shaders->files[SHADER_COMMON], "#if 0");
    text_append(&shaders->files[SHADER_FOG], "#endif");
    append_running(whole, draw, VERTEX_SHADER, &shaders->files[SHADER_VERTEX]);
    append_running(whole, draw, FRAGMENT_SHADER, &shaders->files[SHADER_FRAGMENT]);
}

static void assert_draws_the_same(const Frame *frame, Convention convention, MistakeSet mistakes)
{
    Problem problem;
    Renderer *subject = renderer_create(RENDERER_GL, &problem);
    renderer_set_conversion(gl_path, convention, mistakes);
    renderer_set_conversion(subject, convention, mistakes);
    const Shot wanted = paths_draw(gl_path, frame);
    for (size_t i = 0; i < arrlenu(frame->commands); i++) {
        if (frame->commands[i].kind == COMMAND_DRAW)
            use_running_shaders(renderer_gl(subject), &frame->draws[frame->commands[i].index]);
        if (!renderer_run(subject, frame, (CommandRange){i, i + 1}, NULL, &problem))
            fail_msg("%s", problem.text);
    }
    const Difference difference = compare_shots((Shot){renderer_picture(subject), renderer_depths(subject)}, wanted);
    assert_int_equal(difference.max_difference, 0);
    assert_near(difference.max_depth_difference, 0, 0);
    renderer_destroy(subject);
}

TEST(the_reduced_shaders_draw_the_same_picture)
{
    for (int seed = 1; seed <= 3; seed++) {
        Frame frame = random_scene((uint64_t)seed);
        assert_draws_the_same(&frame, convention_at(5 * seed), seed == 3 ? MISTAKE_BIT(MISTAKE_REMAP_TWICE) : 0);
        frame_free(&frame);
    }
}

TEST(glslang_accepts_the_reduced_shaders_and_they_fit_the_panel)
{
    int count = 0;
    for (int seed = 0; seed < 2 * MISTAKE_COUNT; seed++) {
        Frame frame = random_scene(100 + (uint64_t)seed);
        renderer_set_conversion(gl_path, convention_at(seed % CONVENTION_COUNT), MISTAKE_BIT(seed / 2));
        for (uint32_t i = 0; i < 2 * frame_draw_count(&frame); i++) {
            Text text = {0};
            char filename[32];
            text_append(&text, "#version 330 core\n");
            append_running(renderer_gl(gl_path), &frame.draws[i / 2], (ShaderKind)(i % 2), &text);
            snprintf(filename, sizeof filename, "%d.%s", count++, i % 2 == VERTEX_SHADER ? "vert" : "frag");
            shell_write(filename, text_string(&text));
            for (const char *line = strtok(text.bytes, "\n"); line; line = strtok(NULL, "\n"))
                assert_in_range(strlen(line), 0, COLUMNS);
            text_free(&text);
        }
        frame_free(&frame);
    }
    const ShellResult result = shell("glslangValidator *.vert *.frag");
    if (result.status != 0 || strstr(result.output, "WARNING"))
        fail_msg("%s%s", result.output, result.errors);
}

TEST(a_file_keeps_what_the_draw_runs_and_nothing_else)
{
    Frame frame = revealing_scene(); /* a point light, and linear fog by each vertex's depth */
    RunningShaders cache = {0};
    Text text = {0};
    renderer_set_conversion(gl_path, (Convention){0}, 0);
    for (ShaderFile file = SHADER_TRANSFORM; file < SHADER_FILE_COUNT; file++)
        running_shaders_describe(&cache, renderer_gl(gl_path), &frame.draws[0], file, &text);
    const char *const kept[] = {"    clip = projection * (view * (world * position));\n",
                                "    return M * v;\n",
                                "    f = (fog.end - d) / (fog.end - fog.start);\n",
                                "    return abs(P.z);\n",
                                "light_attenuation(light, t.distance)",
                                "// A normal needs the inverse transpose"};
    const char *const gone[] = {"v * M",          "exp(-", "thickness", "spot_factor",
                                "blend_matrices", "#",     "Exercise",  "FOG_SOURCE"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_contains(text.bytes, kept[i]);
    for (size_t i = 0; i < COUNT_OF(gone); i++)
        if (strstr(text.bytes, gone[i]))
            fail_msg("%s is still in:\n%s", gone[i], text.bytes);
    /* The scene has a clip plane, which only OpenGL ES leaves to the fragment shader. */
    assert_int_equal(strstr(text.bytes, "discard") != NULL, gl_context_dialect() == DIALECT_ES);

    renderer_set_conversion(gl_path, (Convention){.row_vectors = true}, 0);
    running_shaders_describe(&cache, renderer_gl(gl_path), &frame.draws[0], SHADER_TRANSFORM, &text);
    assert_contains(text.bytes, "    return v * M;\n");
    running_shaders_free(&cache);
    text_free(&text);
    frame_free(&frame);
}

/* What is left of a small shader, with no white space. "?" if it is not followed. */
static void assert_reduces(const char *source, const char *expected)
{
    RunningShader running = {0};
    Text packed = {0};
    text_append(&packed, running_shader_find(&running, source, &(LineMap){0}) ? "" : "?");
    for (const char *c = text_string(&running.constants); *c; c++)
        text_append_bytes(&packed, c, !isspace((unsigned char)*c));
    assert_string_equal(text_string(&packed), expected);
    running_shader_free(&running);
    text_free(&packed);
}

TEST(a_branch_stays_if_any_run_can_take_it)
{
    static const char *const unchanged[] = {
        "void main() { int k = 0; if (u) k = 1; if (k == 1) x = 1; }",
        "void main() { int k = 0; for (int i = 0; i < n; i += 2) { if (k == 1) x = 1; k++; } }",
        "void main() { for (int i = 0; i < 99; i++) { if (i == 98) x = 1; } }",
        "void main() { int i = 0; for (; i < 3; i++) { if (u) break; } if (i == 1) x = 1; }",
        "void set(out bool b) { b = true; } void main() { bool b = false; set(b); if (b) x = 1; }",
        "bool f() { x = 1; return false; } void main() { if (f()) x = 2; }",
        "void f(int k) { if (k == 1) x = 1; else x = 2; } void main() { f(1); f(2); }",
        "uniform bool b = false; void main() { if (b) x = 1; }",
        "const int b = 0; void f(bool b) { if (b) x = 1; } void main() { f(u); x = b; }",
        "void main() { if (0.1 + 0.2 == 0.3) x = 1; }",
    };
    for (size_t i = 0; i < COUNT_OF(unchanged); i++) {
        Text packed = {0};
        for (const char *c = unchanged[i]; *c; c++)
            text_append_bytes(&packed, c, *c != ' ');
        assert_reduces(unchanged[i], packed.bytes);
        text_free(&packed);
    }
}

TEST(what_students_write_is_reduced_or_declined)
{
    assert_reduces("#define SQ(a) ((a) * (a))\n#if 0\nno\n#else\nvoid main() { x = SQ(SQ(u)); }\n#endif",
                   "voidmain(){x=((u*u)*(u*u));}");
    assert_reduces("void main() { if (u) if (v) x = 1; else if (false) x = 2; else; else x = 3; }",
                   "voidmain(){if(u){if(v)x=1;else;}elsex=3;}");
    assert_reduces("void main() { float a = u; if (true) { float a = v; x = a; } y = a; return; z = 1; }",
                   "voidmain(){floata=u;{floata=v;x=a;}y=a;return;}");
    assert_reduces("void main() { switch (k) { case 1: x = 1; } }", "?");
    assert_reduces("#ifdef GL_ES\n#endif\nvoid main() {}", "?");
    assert_reduces("void f() { f(); f(); } void main() { f(); }", "?");
    assert_reduces("void main() { x = (", "?");
}

TEST(wrapping_breaks_at_loose_joints_and_keeps_comments_comments)
{
    Text text = {0};
    excerpt_wrap("/* One two three four\n * five six. */\n    x = f(a, b) + g(c,\n          d); // why so\n", 20,
                 &text);
    assert_string_equal(text.bytes,
                        "/* One two three\n * four five six. */\n    // why so\n    x = f(a, b)\n        + g(c, d);\n");
    text_clear(&text);
    const char *source = "int a;\n\n/* Calls f(). */\nvoid of(void)\n{\n    f();\n}\n\n/* F. */\nint *f(void)\n{\n}\n";
    assert_true(excerpt_function(source, "f", &text));
    assert_string_equal(text.bytes, "/* F. */\nint *f(void)\n{\n}\n");
    assert_false(excerpt_function(source, "a", &text));
    text_free(&text);
}

TEST(the_c_beside_each_step_is_still_in_its_file)
{
    Text text = {0};
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        shader_step_append_c(file, &text);
    assert_contains(text.bytes, "static double lambert_diffuse(");
    assert_null(strstr(text.bytes, "It has no"));
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reduced_shaders_draw_the_same_picture),
        cmocka_unit_test(glslang_accepts_the_reduced_shaders_and_they_fit_the_panel),
        cmocka_unit_test(a_file_keeps_what_the_draw_runs_and_nothing_else),
        cmocka_unit_test(a_branch_stays_if_any_run_can_take_it),
        cmocka_unit_test(what_students_write_is_reduced_or_declined),
        cmocka_unit_test(wrapping_breaks_at_loose_joints_and_keeps_comments_comments),
        cmocka_unit_test(the_c_beside_each_step_is_still_in_its_file),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
