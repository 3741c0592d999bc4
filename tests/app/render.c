/* render.c: `render` and `compare`, from the command line to the pixels. */
#include <stdlib.h>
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
    assert_int_equal(cJSON_GetArraySize(json_member(answer, "results")), 33);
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

/* ImageMagick reads the files, as an independent decoder. */
static double measure(const char *arguments)
{
    return strtod(shell_expect(0, "convert %s info:", arguments), NULL);
}

TEST(a_light_figure_is_on_white_with_its_fog_and_floor)
{
    shell_expect(0, "southpaw render orbit --figure --observer world --theme light --size 320x120 -o paper.png && "
                    "southpaw render fog --figure --theme light --size 320x180 -o fog.png");
    check_size("paper.png", 320, 120);
    assert_near(measure("paper.png -format '%[fx:p{2,2}.r * p{317,117}.g]'"), 1, 0);
    assert_true(measure("paper.png -format '%[fx:mean]'") > 0.8);
    assert_true(measure("paper.png -format '%[fx:minima]'") < 0.3);
    assert_near(measure("fog.png -format '%[fx:p{319,179}.r]'"), 1, 0);
}

TEST(a_figure_is_antialiased_unless_its_pixels_are_the_subject)
{
    shell_write("many.lua", "triangle(vec3(-2, 0, 0), vec3(0, 3, 0), vec3(2, 1, 0))\n");
    shell_expect(0, "{ cat many.lua; echo 'samples \"one\"'; } >one.lua");
    assert_true(draw_alike("one.lua", "many.lua"));
    assert_true(draw_alike("one.lua --figure --observer off", "one.lua"));
    assert_false(draw_alike("many.lua --figure --observer off", "many.lua"));

    /* On paper the white triangle turns to ink, unless its colours are the subject. */
    shell_expect(0, "echo 'paper_colors \"exact\"' >>one.lua");
    assert_false(
        draw_alike("one.lua --figure --observer off --theme light", "many.lua --figure --observer off --theme light"));
    assert_near(measure("one.png -format '%[fx:minima]'"), 1, 0);
    assert_true(measure("other.png -format '%[fx:minima]'") < 0.2);
}

TEST(a_gif_loops_at_25_frames_a_second_and_each_is_the_picture_of_its_moment)
{
    shell_expect(0, WITHOUT_GL " southpaw render orbit --path cpu --time 1 --duration 0.4 " SMALL " -o a.gif && "
                               "southpaw render orbit --path cpu --time 1.28 " SMALL
                               " -o seventh.png && grep -q NETSCAPE2.0 a.gif && "
                               "convert a.gif -coalesce frame%%d.png");
    assert_string_equal(shell_expect(0, "identify -format %%T a.gif"), "4444444444");
    const double error = measure("frame7.png seventh.png -compose difference -composite -format '%[fx:mean]'");
    assert_true(error < 0.5 / 255);
    assert_true(measure("frame0.png seventh.png -compose difference -composite -format '%[fx:mean]'") > 3 * error);
}

/* The first half of the picture stands still, in far more colours than a GIF has. */
TEST(a_sweep_goes_there_and_back_and_nothing_else_flickers)
{
    shell_write("sweep.lua", "viewport(0, 0, 0.5, 1)\nteapot(GOLD)\nsphere(TEAL)\nviewport(0.5, 0, 0.5, 1)\n"
                             "clear{color = vec3(slider('red', 0, 0, 1), 0, 0)}\n");
    shell_expect(0, "southpaw render sweep.lua --path cpu --sweep red=0.2:1 --duration 0.16 " SMALL " -o s.gif && "
                    "convert s.gif -coalesce sweep%%d.png");
    assert_near(measure("sweep0.png -format '%[fx:p{120,60}.r]'"), 0.2, 0.003);
    assert_near(measure("sweep1.png -format '%[fx:p{120,60}.r]'"), 0.6, 0.003);
    assert_near(measure("sweep2.png -format '%[fx:p{120,60}.r]'"), 1, 0.003);
    assert_near(measure("sweep3.png -format '%[fx:p{120,60}.r]'"), 0.6, 0.003);
    assert_near(measure("sweep0.png sweep2.png -compose difference -composite -crop 80x120+0+0 -format '%[fx:maxima]'"),
                0, 0);

    shell_expect(0, "southpaw render orbit --figure --observer world:ndc --duration 0.08 " SMALL " -o m.gif");
    assert_string_equal(shell_expect(0, "identify -format %%T m.gif"), "44");
}

TEST(a_bad_animation_is_refused_and_costs_no_file)
{
    shell_refuses("value-out-of-range", "southpaw render orbit --duration 31 -o x.gif");
    shell_refuses("value-out-of-range", "southpaw render orbit --duration 0 -o x.gif");
    shell_refuses("animation-too-large", "southpaw render orbit --duration 1 --size 2000x2000 -o x.gif");
    shell_refuses("output-misnamed", "southpaw render orbit --duration 1 -o x.png");
    shell_refuses("output-misnamed", "southpaw render orbit -o x.gif");
    shell_refuses("option-missing", "southpaw render orbit --sweep size -o x.png");
    shell_refuses("options-exclusive", "southpaw render orbit --window --duration 1 -o x.gif");
    shell_refuses("output-of-another-kind", "echo notes >n.gif; southpaw render orbit --duration 1 -o n.gif");
    shell_write("late.lua", "cube()\nif t > 0.1 then cube(1, 2, 3, 4) end\n");
    shell_expect(2, "southpaw render late.lua --duration 0.2 " SMALL " -o x.gif");
    shell_expect(2, "southpaw render late.lua --figure --duration 0.2 " SMALL " -o x.gif");
    shell_expect(0, "test ! -e x.gif && test ! -e x.png && grep -q notes n.gif");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_has_the_size_asked_for),
        cmocka_unit_test(each_option_reaches_the_picture),
        cmocka_unit_test(each_switch_reaches_the_slide),
        cmocka_unit_test(a_slide_and_a_link_are_drawn_exactly_as_the_same_options_would_be),
        cmocka_unit_test(a_picture_replaces_an_earlier_picture_but_no_input_and_no_other_kind_of_file),
        cmocka_unit_test(a_light_figure_is_on_white_with_its_fog_and_floor),
        cmocka_unit_test(a_figure_is_antialiased_unless_its_pixels_are_the_subject),
        cmocka_unit_test(a_gif_loops_at_25_frames_a_second_and_each_is_the_picture_of_its_moment),
        cmocka_unit_test(a_sweep_goes_there_and_back_and_nothing_else_flickers),
        cmocka_unit_test(a_bad_animation_is_refused_and_costs_no_file),
        cmocka_unit_test(the_cpu_path_needs_no_opengl),
        cmocka_unit_test(compare_tells_a_switch_from_a_mistake),
        cmocka_unit_test(compare_with_no_subject_checks_every_lesson_and_can_fail),
        cmocka_unit_test(compare_names_the_renderer_and_excuses_a_z_fight_but_no_mistake),
        cmocka_unit_test(compare_checks_every_slide_of_a_deck),
        cmocka_unit_test(shaders_from_a_folder_are_marked_and_never_replaced_by_the_built_in_ones),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
