/* glsl.c: the slips that students make in fog.glsl and lighting.glsl, each made in the built-in text. */
#include <string.h>

#include "marking.h"

static void replace(Text *text, const char *from, const char *to)
{
    const char *at = strstr(text->bytes, from);
    if (!at)
        fail_msg("the shader has no \"%s\"", from);
    Text changed = {0};
    text_printf(&changed, "%.*s%s%s", (int)(at - text->bytes), text->bytes, to, at + strlen(from));
    text_free(text);
    *text = changed;
}

typedef struct Edit {
    ShaderExercise exercise;
    const char *from, *to;
    const char *shows_in; /* NULL if it is right */
} Edit;

static const Edit edits[] = {
    {EXERCISE_FOG, "exp(-thickness * thickness)", "1.0 / exp2(1.442695 * pow(thickness, 2.0))", NULL},
    {EXERCISE_FOG, "abs(P.z);", "-P.z;", "linear fog by depth when left-handed"},
    {EXERCISE_FOG, "clamp(f, 0.0, 1.0)", "max(f, 0.0)", "linear fog"},
    {EXERCISE_FOG, "clamp(f, 0.0, 1.0)", "min(f, 1.0)", "linear fog"},
    {EXERCISE_FOG, "fog.density * d", "0.13 * d", "exp fog"},
    {EXERCISE_LIGHTING, "unit(t.L + E)", "normalize(0.5 * (E + t.L))", NULL},
    {EXERCISE_LIGHTING, "clamp(t.n_dot_l, 0.0, 1.0)", "t.n_dot_l", "a directional light"},
    {EXERCISE_LIGHTING, "k * light.ambient", "light.ambient", "a point light"},
    {EXERCISE_LIGHTING, "d > light.range ? 0.0 : ", "", "range"},
    {EXERCISE_LIGHTING, "pow(ramp, light.falloff)", "ramp", "falloff"},
    {EXERCISE_LIGHTING, "t.n_dot_l > 1e-6 && ", "", "highlight"},
    {EXERCISE_LIGHTING, "k * highlight", "t.attenuation * highlight", "a spot's highlight"},
    {EXERCISE_LIGHTING, "Md.rgb * D, Md.a)", "Md.rgb * D, 1.0)", "alpha"},
    {EXERCISE_LIGHTING, "clamp(Ms * S, 0.0, 1.0)", "Ms * S", "clamping"},
};

/* Hurried, as the window is, since every case that is tried is a program to compile. */
TEST(each_slip_is_caught_and_another_formula_is_not)
{
    Marker *marker = marker_create(true);
    GlShaders shaders = {0};
    for (const Edit *edit = edits; edit < edits + COUNT_OF(edits); edit++) {
        const Slide slide = slide_with(gl_exercise_name(edit->exercise), "");
        gl_shaders_built_in(&shaders);
        replace(&shaders.files[gl_exercise_file(edit->exercise)], edit->from, edit->to);
        Mark mark;
        marker_mark(marker, (Work){&slide, .shaders = &shaders}, (Work){.slide = &slide}, &mark, &(Problem){0});
        if (edit->shows_in ? !strstr(mark.finding.reason, edit->shows_in) : !mark_is_right(&mark))
            print_error("with \"%s\" for \"%s\": %s\n", edit->to, edit->from, mark.finding.reason), fail();
    }
    gl_shaders_free(&shaders);
    marker_destroy(marker);
}

TEST(only_the_exercises_own_file_counts)
{
    const Slide fog = slide_with("fog", "");
    GlShaders shaders = {0};
    gl_shaders_starter(&shaders, EXERCISE_FOG);
    replace(&shaders.files[SHADER_VERTEX], "vertex_fog(", "smuggled_fog(");
    text_append(&shaders.files[SHADER_COORDINATES], "float smuggled_fog(vec3 P, float a) { return clamp((fog.end - "
                                                    "abs(P.z)) / (fog.end - fog.start), 0.0, 1.0); }\n");
    assert_near(mark_work((Work){&fog, .shaders = &shaders}, (Work){.slide = &fog}).score, 0, 0);

    gl_shaders_starter(&shaders, EXERCISE_LIGHTING);
    text_append(&shaders.files[SHADER_FRAGMENT], "not GLSL");
    assert_near(mark_work((Work){&fog, .shaders = &shaders}, (Work){.slide = &fog}).score, 1, 0);
    gl_shaders_free(&shaders);
}

TEST(in_a_lesson_with_no_starter_every_file_counts)
{
    const Slide world = slide_with("world", "");
    GlShaders shaders = {0};
    gl_shaders_built_in(&shaders);
    text_append(&shaders.files[SHADER_TRANSFORM], "// only a remark\n");
    assert_near(mark_work((Work){&world, .shaders = &shaders}, (Work){.slide = &world}).score, 1, 0);
    replace(&shaders.files[SHADER_TRANSFORM], "position.z = -position.z;", "position.x = -position.x;");
    assert_near(mark_work((Work){&world, .shaders = &shaders}, (Work){.slide = &world}).score, 0, 0);
    gl_shaders_free(&shaders);
}

int test_glsl(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_is_caught_and_another_formula_is_not),
        cmocka_unit_test(only_the_exercises_own_file_counts),
        cmocka_unit_test(in_a_lesson_with_no_starter_every_file_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
