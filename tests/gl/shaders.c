/* The shaders as text: valid for every driver, replaceable, and honest about their errors. */
#include <stdio.h>

#include "gl/compile.h"
#include "gl/paths.h"
#include "gl/random_scene.h"
#include "support/shell.h"

static GlShaders shaders;
static Frame scene;

static int open_all(void **state)
{
    scene = revealing_scene();
    return paths_open(state) || shell_enter(state);
}

static int close_all(void **state)
{
    gl_shaders_free(&shaders);
    frame_free(&scene);
    return paths_close(state) || shell_leave(state);
}

static void use_shaders(void)
{
    ShaderFault fault;
    if (!gl_set_shaders(renderer_gl(gl_path), &shaders, &fault))
        fail_msg("%s", fault.problem.text);
}

/* Starts from the built-in shaders. Returns the line that was changed. */
static int edit(ShaderFile file, const char *old, const char *replacement)
{
    gl_shaders_built_in(&shaders);
    Text original = shaders.files[file], edited = {0};
    const char *found = strstr(text_string(&original), old);
    assert_non_null(found);
    text_printf(&edited, "%.*s%s%s", (int)(found - original.bytes), original.bytes, replacement, found + strlen(old));
    shaders.files[file] = edited;

    int line = 1;
    for (const char *c = original.bytes; c < found; c++)
        line += *c == '\n';
    text_free(&original);
    return line;
}

static void write_variant(const Variant *variant, const char *header, int number)
{
    for (ShaderKind stage = 0; stage < SHADER_KIND_COUNT; stage++) {
        Text source = {0};
        char path[32];
        text_append(&source, header);
        compile_join(&shaders, variant, stage, &source);
        snprintf(path, sizeof path, "%d.%s", number, stage == VERTEX_SHADER ? "vert" : "frag");
        shell_write(path, text_string(&source));
        text_free(&source);
    }
}

/* Mesa accepts much that other drivers refuse. This is the language's reference compiler. */
TEST(glslang_accepts_random_variants_in_both_dialects)
{
    int count = 0;
    gl_shaders_built_in(&shaders);
    for (int seed = 0; seed < 2 * MISTAKE_COUNT; seed++) {
        Frame frame = random_scene((uint64_t)seed);
        Conversion conversion = conversion_create(convention_at(seed % CONVENTION_COUNT), MISTAKE_BIT(seed / 2));
        for (uint32_t i = 0; i < frame_draw_count(&frame); i++) {
            Variant variant = i == 0 ? variant_for_tracing(&conversion, &frame.draws[i])
                                     : variant_for_drawing(&conversion, &frame.draws[i], seed % 2);
            write_variant(&variant, "#version 330 core\n", count++);
            variant.constants[HARDWARE_CLIP_PLANES] = 0;
            write_variant(&variant, "#version 300 es\nprecision highp float;\n", count++);
        }
        frame_free(&frame);
    }
    ShellResult result = shell("glslangValidator *.vert *.frag");
    if (result.status != 0 || strstr(result.output, "WARNING"))
        fail_msg("%s%s", result.output, result.errors);
}

/* An explanation is a line of a comment: three spaces, the name, at least two more spaces, and then words. */
static bool is_explained(const char *name)
{
    char opening[80];
    snprintf(opening, sizeof opening, "\n//   %s  ", name);
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        const char *found = strstr(text_string(&shaders.files[file]), opening);
        if (found &&
            strcspn(found + strlen(opening), "abcdefghijklmnopqrstuvwxyz") < strcspn(found + strlen(opening), "\n"))
            return true;
    }
    return false;
}

TEST(the_files_explain_every_name_that_is_put_before_them)
{
    const Conversion conversion = conversion_create((Convention){0}, 0);
    const Variant variant = variant_for_drawing(&conversion, &scene.draws[0], false);
    Text preamble = {0};
    compile_join(&(GlShaders){0}, &variant, VERTEX_SHADER, &preamble);
    gl_shaders_built_in(&shaders);
    int count = 0;
    for (const char *line = strtok(preamble.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        char name[64];
        if (sscanf(line, "const %*s %63[A-Z_0-9]", name) != 1 && sscanf(line, "#define %63[A-Z_0-9]", name) != 1)
            continue;
        if (!is_explained(name))
            fail_msg("No shader file explains %s.", name);
        count++;
    }
    assert_true(count > CONSTANT_COUNT);
    text_free(&preamble);
}

TEST(an_edit_changes_the_picture_and_the_trace)
{
    edit(SHADER_FOG, "return clamp(f, 0.0, 1.0);", "return 0.25; // un quart, s’il vous plaît");
    use_shaders();
    assert_false(paths_compare(&scene).agree);
    TracedVertex vertex;
    gl_trace_vertices(renderer_gl(gl_path), &scene.draws[0], 0, 1, &vertex);
    assert_near(vertex.fog, 0.25, 0);
}

TEST(an_error_names_its_file_and_line_and_the_last_good_shaders_stay)
{
    gl_shaders_built_in(&shaders);
    use_shaders();
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        int line = edit(file, "\n{\n", "\n{ misspelt = 1;\n") + 1;
        ShaderFault fault;
        assert_false(gl_set_shaders(renderer_gl(gl_path), &shaders, &fault));
        assert_int_equal(fault.file, file);
        assert_int_equal(fault.line, line);
        assert_refusal(fault.problem, "shader-does-not-compile");
        assert_contains(fault.problem.text, gl_shader_file_name(file));
        assert_contains(fault.problem.text, "misspelt");
    }
    assert_true(paths_compare(&scene).agree);
}

/* The sample that every edit is tried on has a clip plane too, and so cannot show this error. */
TEST(an_error_that_only_some_draws_meet_is_reported_when_they_are_drawn)
{
    Frame frame = random_scene(1);
    Raster without_planes = *frame.draws[0].raster;
    without_planes.clip_plane_count = 0;
    frame.draws[0].raster = &without_planes;

    paths_draw(gl_path, &scene);
    edit(SHADER_FOG, "uniform Fog fog;", "uniform Fog fog; float unused[CLIP_PLANE_COUNT];");
    use_shaders();
    Problem problem;
    assert_false(renderer_draw(gl_path, &frame, &problem));
    assert_contains(problem.text, "fog.glsl:");
    frame_free(&frame);
}

TEST(each_kind_of_driver_log_is_understood)
{
    static const char *const logs[] = {
        "0:3(1): warning: unused\n0:12(5): error: no x\n0:14(1): error: more\n",
        "0(3) : warning C7050: unused\n0(12) : error C1008: no x\r\n",
        "Vertex shader failed to compile:\nWARNING: 0:3: unused\nERROR: 0:12: no x\nERROR: 1 compilation errors.\n",
    };
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        Text complaint = {0};
        assert_int_equal(compile_read_log(logs[i], &complaint), 12);
        assert_true(text_ends_with(text_string(&complaint), "no x"));
        text_free(&complaint);
    }
}

TEST(the_starters_compile_and_draw_the_wrong_picture)
{
    for (ShaderExercise exercise = 0; exercise < SHADER_EXERCISE_COUNT; exercise++) {
        gl_shaders_starter(&shaders, exercise);
        const char *text = text_string(&shaders.files[gl_exercise_file(exercise)]);
        assert_contains(text, "// Exercise:");
        assert_null(strstr(text, "Without the answer"));
        use_shaders();
        assert_false(paths_compare(&scene).agree);
    }
}

/* The folder is what version 1 wrote, less its comments. Students keep such folders, so it is never updated. */
TEST(a_folder_that_version_1_saved_still_draws)
{
    Problem problem;
    assert_true(gl_shaders_load(&shaders, TEST_FOLDER "/version-1-shaders", &problem));
    use_shaders();
    Frame frame = random_scene(2);
    assert_true(paths_compare(&scene).agree);
    assert_true(paths_compare(&frame).agree);
    frame_free(&frame);
}

TEST(a_folder_loads_however_its_files_were_saved)
{
    Problem problem;
    GlShaders loaded = {0};
    gl_shaders_built_in(&shaders);
    assert_true(gl_shaders_save(&shaders, "mes shaders é", &problem));
    shell_expect(0, "cd mes* && sed -i 's/$/\\r/' fog.glsl && mv vertex.glsl Vertex.GLSL && "
                    "{ printf '\\357\\273\\277'; cat lighting.glsl; } > marked && mv marked lighting.glsl");
    assert_true(gl_shaders_load(&loaded, "mes shaders é", &problem));
    assert_true(gl_shaders_equal(&loaded, &shaders));

    shell_expect(0, "cd mes* && printf '\\377\\376/\\0/\\0' > fog.glsl");
    assert_false(gl_shaders_load(&loaded, "mes shaders é", &problem));
    assert_refusal(problem, "shader-not-text");

    shell_expect(0, "rm mes*/fog.glsl");
    assert_false(gl_shaders_load(&loaded, "mes shaders é", &problem));
    assert_refusal(problem, "shader-missing");
    assert_contains(problem.text, "fog.glsl");
    assert_true(gl_shaders_equal(&loaded, &shaders));
    gl_shaders_free(&loaded);
}

static PFNGLGETFLOATVPROC ask_driver;

static void GLAD_API_PTR admit_to_small_points(GLenum name, GLfloat *values)
{
    ask_driver(name, values);
    if (name == GL_POINT_SIZE_RANGE || name == GL_ALIASED_POINT_SIZE_RANGE)
        values[1] = 64;
}

/* They overlap and are blended, so their order shows. */
static Frame large_points(void)
{
    Random random = {7};
    struct {
        float x, y, z, rhw, size;
        D3DCOLOR color;
    } points[12] = {0};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        random_floats(&random, -60, 400, 2, &points[i].x);
        points[i].rhw = 1;
        points[i].size = random_between(&random, 40, LARGEST_POINT_SIZE);
        points[i].color = random_next(&random);
    }
    IDirect3DDevice9 *device = scene_begin(340, 340);
    IDirect3DDevice9_SetRenderState(device, D3DRS_POINTSIZE_MAX, bits_of(LARGEST_POINT_SIZE));
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_PSIZE | D3DFVF_DIFFUSE);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, COUNT_OF(points), points, sizeof points[0]);
    return scene_end(device);
}

/* The edit shrinks points as Apple's drivers do. That spoils the picture until the driver admits to it. */
TEST(large_points_are_whole_on_a_driver_that_stops_at_64_pixels)
{
    Frame frame = large_points();
    edit(SHADER_SUBSTITUTES, "gl_Position.xy *= point_shrink;",
         "gl_Position.xy *= point_shrink; gl_PointSize = min(gl_PointSize, 64.0);");
    use_shaders();
    const bool spoiled = gl_context_largest_point() <= 64 || !paths_compare(&frame).agree;

    ask_driver = glad_glGetFloatv;
    glad_glGetFloatv = admit_to_small_points;
    const Difference in_pieces = paths_compare(&frame);
    glad_glGetFloatv = ask_driver;
    gl_shaders_built_in(&shaders);
    use_shaders();
    frame_free(&frame);
    assert_true(spoiled);
    assert_int_equal(in_pieces.differing_pixels, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glslang_accepts_random_variants_in_both_dialects),
        cmocka_unit_test(the_files_explain_every_name_that_is_put_before_them),
        cmocka_unit_test(an_edit_changes_the_picture_and_the_trace),
        cmocka_unit_test(an_error_names_its_file_and_line_and_the_last_good_shaders_stay),
        cmocka_unit_test(an_error_that_only_some_draws_meet_is_reported_when_they_are_drawn),
        cmocka_unit_test(each_kind_of_driver_log_is_understood),
        cmocka_unit_test(the_starters_compile_and_draw_the_wrong_picture),
        cmocka_unit_test(a_folder_that_version_1_saved_still_draws),
        cmocka_unit_test(a_folder_loads_however_its_files_were_saved),
        cmocka_unit_test(large_points_are_whole_on_a_driver_that_stops_at_64_pixels),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
