/* render.c: `render` and `compare`, from the command line to the pixels. */
#include <string.h>

#include "base/image.h"
#include "base/memory.h"
#include "support/shell.h"

#define SMALL "--size 160x120"

/* No EGL driver can be found, as on a machine without OpenGL. */
#define WITHOUT_GL "__EGL_VENDOR_LIBRARY_FILENAMES=none.json"

static bool draw_alike(const char *one, const char *other)
{
    shell_expect(0, "southpaw render %s " SMALL " -o one.png && southpaw render %s " SMALL " -o other.png", one, other);
    return shell("cmp one.png other.png").status == 0;
}

static void check_size(const char *path, int width, int height)
{
    Image image = {0};
    assert_true(image_read(path, &image, &(Problem){0}));
    assert_true(image.width == width && image.height == height);
    image_destroy(&image);
}

TEST(a_picture_has_the_size_asked_for)
{
    assert_string_equal(shell_expect(0, "southpaw render orbit --path cpu -o 'a pictüre.png'"), "");
    check_size("a pictüre.png", 1280, 720);
    shell_expect(0, "southpaw render --size=1x1 -o dot.png -- orbit");
    check_size("dot.png", 1, 1);
    shell_expect(0, "southpaw render orbit --window --size 640x400 --theme light -o window.png");
    check_size("window.png", 640, 400);
}

TEST(each_option_reaches_the_picture)
{
    static const char *const changes[] = {"--time 1",
                                          "--set size=1",
                                          "--view depth",
                                          "--view wireframe",
                                          "--view overdraw",
                                          "--path diff",
                                          "--mistake positions-not-flipped"};
    shell_expect(0, "southpaw render orbit " SMALL " -o plain.png");
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        shell_expect(1, "southpaw render orbit %s " SMALL " -o changed.png && cmp plain.png changed.png", changes[i]);
    assert_true(draw_alike("orbit --path cpu", "orbit --path cpu --mistake positions-not-flipped"));
}

TEST(each_switch_reaches_the_slide)
{
    const char *slide = shell_expect(0, "southpaw link orbit --handedness left --vectors row --majorness column "
                                        "--depth 0..1 | cut -d/ -f2 | tr _- /+ | base64 -d; true");
    assert_contains(slide, "\"handedness\":\"left\",\"majorness\":\"column\",\"vectors\":\"row\",\"depth\":\"0..1\"");
}

TEST(a_slide_and_a_link_are_drawn_exactly_as_the_same_options_would_be)
{
    shell_write("deck.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"orbit\", \"layout\": {\"path\": \"diff\"}},"
                             "{\"lesson\": \"orbit\", \"time\": 0.7, \"values\": {\"size\": 0.9},"
                             "\"mistakes\": [\"front-face-wrong\"]}]}");
    assert_true(draw_alike("deck.json", "orbit --path diff"));
    assert_true(draw_alike("deck.json --slide 2", "orbit --time 0.7 --set size=0.9 --mistake front-face-wrong"));
    assert_true(draw_alike("deck.json --slide 2", "\"page.html$(southpaw link deck.json --slide 2)\""));
    shell_refuses("output-misnamed", "southpaw render deck.json -o deck.json");
}

static void check_left_alone(Refusal refusal, const char *subject, const char *output)
{
    shell_expect(0, "cp %s before", output);
    shell_refuses(refusal, "southpaw render %s " SMALL " -o %s", subject, output);
    shell_expect(0, "cmp %s before", output);
}

TEST(a_picture_replaces_an_earlier_picture_but_no_input_and_no_other_kind_of_file)
{
    shell_write("leaf.obj", "mtllib leaf.mtl\nusemtl leaf\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    shell_write("leaf.mtl", "newmtl leaf\nmap_Kd leaf.png\n");
    shell_write("task.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"fog\", \"target\": \"leaf.png\"}]}");
    shell_write("homework.cpp", "int main() {}\n");
    shell_expect(0, "southpaw render orbit --path cpu --size 4x4 -o leaf.png && ln -s leaf.png alias.png");
    check_left_alone("output-is-input", "leaf.obj --path cpu", "leaf.png");
    check_left_alone("output-is-input", "leaf.obj --path cpu", "./alias.png");
    check_left_alone("output-is-input", "leaf.obj --window", "leaf.png");
    check_left_alone("output-is-input", "leaf.obj --path diff", "leaf.mtl");
    check_left_alone("output-is-input", "task.json --path cpu", "leaf.png");
    check_left_alone("output-of-another-kind", "orbit --path cpu", "homework.cpp");
    shell_expect(0, "cp homework.cpp misnamed.png");
    check_left_alone("output-of-another-kind", "orbit --path cpu", "misnamed.png");

    shell_expect(0, "touch empty && southpaw render orbit --path cpu --size 5x5 -o empty");
    check_size("empty", 5, 5);
    shell_expect(0, "southpaw render orbit --path cpu --size 5x5 -o /dev/stdout | cmp - empty");
    shell_expect(0, "southpaw render orbit --path cpu --size 5x5 -o leaf.png && cmp leaf.png empty");
}

TEST(the_cpu_path_needs_no_opengl)
{
    shell_expect(0, WITHOUT_GL " southpaw render orbit --path cpu " SMALL " -o cpu.png");
    shell_expect(0, WITHOUT_GL " southpaw compare orbit --path cpu --against cpu.png");
    shell_refuses("no-opengl", WITHOUT_GL " southpaw render orbit -o gl.png");
    shell_refuses("no-opengl", WITHOUT_GL " southpaw compare orbit");
    shell_expect(1, "test -e gl.png");
}

TEST(compare_tells_a_switch_from_a_mistake)
{
    const cJSON *answer = shell_json(0, "southpaw compare orbit --json " SMALL " --handedness left --vectors row");
    assert_true(cJSON_IsTrue(json_member(answer, "agree")));
    assert_in_range(json_member(answer, "differing_pixels")->valueint, 0, 160 * 120 / 500);

    answer = shell_json(1, "southpaw compare orbit --json " SMALL " --mistake gl-camera-on-unflipped-data");
    assert_true(cJSON_IsFalse(json_member(answer, "agree")));
    assert_true(json_member(answer, "differing_pixels")->valueint > 160 * 120 / 500);
    assert_in_range(json_member(answer, "max_difference")->valueint, 4, 255);
    assert_contains(shell_expect(1, "southpaw compare orbit " SMALL " --mistake remap-left-out"), "in depth alone");
}

TEST(compare_with_no_subject_checks_every_lesson_and_can_fail)
{
    const cJSON *answer = shell_json(0, "southpaw compare --json --size 320x240");
    assert_int_equal(cJSON_GetArraySize(json_member(answer, "results")), 20);
    assert_contains(shell_expect(1, "southpaw compare --size 32x24 --mistake flip-after-projection"), "DIFFER");
}

#define SOFTPIPE "LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=softpipe "

TEST(compare_names_the_renderer_and_excuses_a_z_fight_but_no_mistake)
{
    assert_contains(shell_expect(0, SOFTPIPE "southpaw compare orbit " SMALL), "softpipe");
    const cJSON *answer = shell_json(0, SOFTPIPE "southpaw compare depth --json " SMALL);
    assert_contains(json_member(answer, "renderer")->valuestring, "softpipe");
    assert_true(cJSON_IsTrue(json_member(cJSON_GetArrayItem(json_member(answer, "results"), 0), "excused")));

    const char *output = shell_expect(1, SOFTPIPE "southpaw compare depth --mistake half-pixel-left-out " SMALL);
    assert_null(strstr(output, "driver"));
    assert_null(strstr(output, "hardware"));
}

TEST(compare_checks_every_slide_of_a_deck)
{
    shell_write("two.json", "{\"version\": 1, \"slides\": [{\"lesson\": \"orbit\"},"
                            "{\"lesson\": \"orbit\", \"mistakes\": [\"view-not-flipped\"]}]}");
    assert_contains(shell_expect(1, "southpaw compare two.json " SMALL), "agree on 1 of 2");
    shell_expect(0, "southpaw compare two.json --slide 1 " SMALL);
}

TEST(shaders_from_a_folder_are_marked_and_never_replaced_by_the_built_in_ones)
{
    shell_expect(0, "southpaw shaders whole && southpaw compare fog --shaders whole " SMALL);
    shell_expect(1, "southpaw shaders starter --starter fog && southpaw compare fog --shaders starter " SMALL);
    shell_expect(1, "southpaw compare fog --shaders starter --against fog " SMALL);
    shell_refuses("shaders-exist", "southpaw shaders starter");
    shell_refuses("shader-missing", "southpaw compare fog --shaders nowhere");
    shell_refuses("shader-does-not-compile", "echo 'not glsl;' >>whole/fog.glsl; southpaw compare fog --shaders whole");
    shell_refuses("shaders-refused", "southpaw render fog --window --shaders whole -o out.png");
    shell_refuses("shader-missing", "rm whole/fog.glsl; southpaw render fog --shaders whole -o out.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_has_the_size_asked_for),
        cmocka_unit_test(each_option_reaches_the_picture),
        cmocka_unit_test(each_switch_reaches_the_slide),
        cmocka_unit_test(a_slide_and_a_link_are_drawn_exactly_as_the_same_options_would_be),
        cmocka_unit_test(a_picture_replaces_an_earlier_picture_but_no_input_and_no_other_kind_of_file),
        cmocka_unit_test(the_cpu_path_needs_no_opengl),
        cmocka_unit_test(compare_tells_a_switch_from_a_mistake),
        cmocka_unit_test(compare_with_no_subject_checks_every_lesson_and_can_fail),
        cmocka_unit_test(compare_names_the_renderer_and_excuses_a_z_fight_but_no_mistake),
        cmocka_unit_test(compare_checks_every_slide_of_a_deck),
        cmocka_unit_test(shaders_from_a_folder_are_marked_and_never_replaced_by_the_built_in_ones),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
