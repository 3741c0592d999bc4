/* The lessons that are written as scenes: how they are named, and what they claim. */
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "classroom/link.h"
#include "lessons/props/palette.h"
#include "marking/mark.h"

/* ---- Names ---- */

static void edit(Slide *slide, const char *text)
{
    slide_edit_scene(slide, scene_open(text, strlen(text), slide->code.scene, &(Problem){0}));
}

static void expect_link(const Slide *slide, const char *start, size_t most_bytes)
{
    Text link = {0};
    Slide read;
    link_write(slide, &link);
    assert_true(strncmp(link.bytes, start, strlen(start)) == 0 && link.length <= most_bytes);
    assert_true(link_read(link.bytes, &read, &(Problem){0}) && slide_equal(&read, slide));
    text_free(&link);
}

TEST(a_scene_lesson_goes_by_its_name_until_it_is_edited)
{
    Slide slide = rig_slide("raster", "");
    Text text = {0}, edited = {0};
    scene_text(slide.code.scene, &text);
    expect_link(&slide, "raster", strlen("raster"));
    slide = rig_slide("raster", "a_x=2");
    expect_link(&slide, "raster/", 50);
    static const char *const additions[] = {"-- mine", "broken("};
    for (size_t i = 0; i < COUNT_OF(additions); i++) {
        text_clear(&edited);
        text_printf(&edited, "%s%s", text.bytes, additions[i]);
        edit(&slide, edited.bytes);
        assert_string_equal(slide.lesson->name, SCENE_LESSON_NAME);
        if (!scene_fault(slide.code.scene))
            expect_link(&slide, "scene/", SIZE_MAX);
        edit(&slide, text.bytes);
        expect_link(&slide, "raster/", 50);
    }
    assert_null(lesson_scene(scene_lesson(scene_open(text.bytes, text.length, NULL, &(Problem){0}))));
    text_free(&text);
    text_free(&edited);
}

TEST(it_is_marked_by_its_controls_as_a_lesson_in_c_is)
{
    const Slide answer = rig_slide("plane", "");
    const Slide works[] = {answer, rig_slide("plane", "x_axis_x=3"), rig_slide("raster", "")};
    Marker *marker = marker_create(false);
    Mark mark;
    for (size_t i = 0; i < COUNT_OF(works); i++) {
        assert_int_equal(
            marker_mark(marker, (Work){.slide = &works[i]}, (Work){.slide = &answer}, &mark, &(Problem){0}),
            MARK_GIVEN);
        assert_int_equal(mark_is_right(&mark), i == 0);
    }
    assert_non_null(strstr(mark.finding.reason, "raster instead of plane"));
    marker_destroy(marker);
}

TEST(each_has_an_idea_three_tries_and_help_for_its_controls)
{
    int count = 0;
    for (int i = 0; i < lesson_count(); i++) {
        const Lesson *lesson = lesson_at(i);
        assert_string_equal(lesson->name, lesson_name_at(i));
        if (!lesson_scene(lesson))
            continue;
        count++;
        assert_true(lesson->idea[0] && lesson->tries[LESSON_MAX_TRIES - 1]);
        for (int k = 0; k < lesson->parameter_count; k++)
            assert_true(lesson->parameters[k].help[0]);
        assert_int_equal(slide_for_lesson(lesson).layout.one_notation, strncmp(lesson->name, "gl-", 3) == 0);
    }
    assert_int_equal(count, 12);
}

/* ---- Readouts and pixels ---- */

static double shown(const Slide *slide, const char *name, int index)
{
    const char *text = rig_readout(rig_record(slide), name);
    double number = 0;
    for (int i = 0; i <= index; i++) {
        char *end;
        number = strtod(text, &end);
        assert_true(end > text);
        text = end;
    }
    return number;
}

/* To the four decimals that are printed. */
#define EXPECT(slide, name, ...)                                                                                       \
    for (size_t i_ = 0; i_ < COUNT_OF(((double[]){__VA_ARGS__})); i_++)                                                \
    assert_near(shown(slide, name, (int)i_), ((double[]){__VA_ARGS__})[i_], 2e-4)

static Argb drawn_at(const Slide *slide, int width, int height, int x, int y)
{
    return *image_at(rig_draw(RENDERER_CPU, rig_record_at(slide, width, height), TEXTBOOK).color, x, y);
}

static void expect_color(Argb drawn, double r, double g, double b, double steps)
{
    assert_near(drawn >> 16 & 255, 255 * r, steps);
    assert_near(drawn >> 8 & 255, 255 * g, steps);
    assert_near(drawn & 255, 255 * b, steps);
}

static void set(Slide *slide, const char *name, const char *value)
{
    Problem problem;
    if (!slide_set_value(slide->code.values, slide->lesson, name, value, &problem))
        fail_msg("%s", problem.text);
}

/* How many pixels of the picture the setting changes. It stays made. */
static size_t change(Slide *slide, const char *name, const char *value)
{
    Image before = rig_picture(slide, RIG_WIDTH, RIG_HEIGHT);
    set(slide, name, value);
    const Shot after = rig_draw(RENDERER_CPU, rig_record(slide), TEXTBOOK);
    const size_t count = compare_shots((Shot){.color = &before}, (Shot){.color = after.color}).differing_pixels;
    image_destroy(&before);
    return count;
}

#define SEE(slide, name, value) assert_true(change(slide, name, value) > 40)

/* ---- Against the real rasterizer ---- */

enum { GRID_WIDTH = 16, GRID_HEIGHT = 10, CELL = 20, MARGIN = 8 };

static bool cell_is_gold(const Image *picture, int x, int y)
{
    int lead = 0;
    for (int i = 0; i < CELL * CELL; i++) {
        const Argb color = *image_at(picture, MARGIN + CELL * x + i % CELL, MARGIN + CELL * y + i / CELL) | 0xFF000000;
        lead += (color == GOLD) - (color == SLATE);
    }
    return lead > 0;
}

/* `shapes` draws the corners a, b and c on a target that has just the grid's pixels. */
static void expect_real_pixels(const char *shape, const char *shapes, const float p[6])
{
    char text[512];
    const double q[] = {p[0], p[1], p[2], p[3], p[4], p[5]};
    snprintf(text, sizeof text, "shape=%s a_x=%g a_y=%g b_x=%g b_y=%g c_x=%g c_y=%g", shape, q[0], q[1], q[2], q[3],
             q[4], q[5]);
    const Slide lesson = rig_slide("raster", text);
    snprintf(text, sizeof text,
             "notation 'opengl' view(mat4(1)) projection(glm.ortho(0, 16, 0, 10)) "
             "local a, b, c = vec2(%g, %g), vec2(%g, %g), vec2(%g, %g) %s",
             q[0], q[1], q[2], q[3], q[4], q[5], shapes);
    const Slide plain = slide_for_scene(scene_open(text, strlen(text), NULL, &(Problem){0}));
    Image grid = rig_picture(&lesson, GRID_WIDTH * CELL + 2 * MARGIN, GRID_HEIGHT * CELL + 2 * MARGIN);
    Image real = rig_picture(&plain, GRID_WIDTH, GRID_HEIGHT);
    int count = 0;
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
        const bool is_drawn = (real.pixels[i] | 0xFF000000) == WHITE;
        count += is_drawn;
        if (is_drawn != cell_is_gold(&grid, i % GRID_WIDTH, i / GRID_WIDTH))
            fail_msg("pixel %d of %s", i, text);
    }
    EXPECT(&lesson, "pixels drawn", count);
    image_destroy(&grid);
    image_destroy(&real);
}

TEST(raster_lights_the_pixels_that_the_cpu_path_does)
{
    Random random = {17};
    expect_real_pixels("triangle", "triangle(a, b, c)", (float[]){2.5f, 2.5f, 8.5f, 8.5f, 2.5f, 8.5f});
    expect_real_pixels("triangle", "triangle(a, b, c)", (float[]){2.5f, 2.5f, 8.5f, 8.5f, 8.5f, 2.5f});
    for (int trial = 0; trial < 40; trial++) {
        float p[6];
        for (int i = 0; i < 6; i++)
            p[i] = (float)random_below(&random, i % 2 ? 2 * GRID_HEIGHT : 2 * GRID_WIDTH) / 2;
        expect_real_pixels("triangle", "triangle(a, b, c)", p);
        /* A line of an odd length never passes halfway between two centres, where rounding would decide. */
        for (int i = 0; i < 6; i++)
            p[i] = 2 * floorf(p[i] / 2) + (i / 2 == 1 ? 1.5f : 0.5f);
        expect_real_pixels("lines", "line(a, b) line(b, c)", p);
    }
}

/* At 50 pixels to the unit, with p on the centre of a pixel of the right-hand triangle. */
TEST(interpolation_gives_the_weights_that_the_cpu_path_draws)
{
    static const char *const settings[] = {"far_w=1", "far_w=3", "far_w=5.5"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Slide slide = rig_slide("interpolation", settings[i]);
        set(&slide, "p_x", "1.61");
        set(&slide, "p_y", "2.01");
        expect_color(drawn_at(&slide, 480, 275, 335, 129), shown(&slide, "weights", 0), shown(&slide, "weights", 1),
                     shown(&slide, "weights", 2), 1.5);
    }
}

/* The right ball's middle is a vertex, and the centre of a pixel. Its colour is 0.1 (0.15 + N.L) + the highlight. */
TEST(shading_gives_the_terms_that_the_cpu_path_draws)
{
    static const char *const highlights[][2] = {{"blinn", "Blinn (N.H)^power"}, {"phong", "Phong (R.V)^power"}};
    for (size_t i = 0; i < COUNT_OF(highlights); i++) {
        Slide slide = rig_slide("shading", "power=10 light=50");
        set(&slide, "highlight", highlights[i][0]);
        const double red = 0.1 * (0.15 + shown(&slide, "Lambert N.L", 0)) + shown(&slide, highlights[i][1], 0);
        assert_near(drawn_at(&slide, 1360, 600, 1120, 280) >> 16 & 255, 255 * red, 2.5);
    }
}

/* ---- The numbers that "Try this" leads to, worked out by hand ---- */

TEST(plane_shears_mirrors_and_moves)
{
    Slide slide = rig_slide("plane", "");
    EXPECT(&slide, "determinant", 3);
    SEE(&slide, "y_axis_x", "-1");
    EXPECT(&slide, "determinant", 3);
    SEE(&slide, "y_axis_y", "-1");
    EXPECT(&slide, "determinant", -2);
    EXPECT(&slide, "(0, 0) goes to", 0, 0);
    SEE(&slide, "third_coordinate", "on");
    EXPECT(&slide, "(0, 0) goes to", -2, -1);
    EXPECT(&slide, "(1, 1) goes to", -1, -2);
}

TEST(hierarchy_carries_children_and_needs_its_pops)
{
    Slide slide = rig_slide("hierarchy", "");
    EXPECT(&slide, "wrist in world", 2.5, 1.5 * sqrt(3), 0);
    SEE(&slide, "shoulder", "0");
    EXPECT(&slide, "wrist in world", sqrt(3) - 1, 4, 0);
    EXPECT(&slide, "wrist from elbow", 0, 2, 0);
    SEE(&slide, "pop", "off");
    SEE(&slide, "subject", "planets");
    SEE(&slide, "pop", "on");
    EXPECT(&slide, "planet 2 in world", 0.8 + 3.4 * cos(6), 1.2, -3.4 * sin(6));
}

TEST(raster_tests_edges_shares_them_and_draws_lines)
{
    Slide slide = rig_slide("raster", "");
    EXPECT(&slide, "edges ab, bc, ca", 27, 28, 22);
    EXPECT(&slide, "area of abc", 38.5);
    SEE(&slide, "sample_x", "11.5");
    EXPECT(&slide, "edges ab, bc, ca", 34.5, -7, 49.5);
    SEE(&slide, "shape", "two triangles");
    EXPECT(&slide, "drawn twice", 0);
    const double all = shown(&slide, "pixels drawn", 0);
    SEE(&slide, "ties", "keep");
    EXPECT(&slide, "drawn twice", 8); /* from (13.5, 1.5) to (6.5, 8.5) */
    SEE(&slide, "ties", "drop");
    assert_true(shown(&slide, "pixels drawn", 0) <= all - 6);
    SEE(&slide, "shape", "lines");
    set(&slide, "ties", "top-left");
    SEE(&slide, "c_x", "11.5");
    EXPECT(&slide, "pixels drawn", 12 + 7);
}

TEST(interpolation_weighs_by_area_and_then_by_w)
{
    Slide slide = rig_slide("interpolation", "");
    SEE(&slide, "p_y", "4");
    EXPECT(&slide, "shares of area", 0, 0, 1);
    SEE(&slide, "p_x", "4");
    EXPECT(&slide, "shares of area", -0.5, 0.5, 1);
    set(&slide, "p_x", "2");
    set(&slide, "p_y", "2");
    SEE(&slide, "far_w", "3");
    EXPECT(&slide, "shares of area", 0.25, 0.25, 0.5);
    EXPECT(&slide, "weights", 0.375, 0.375, 0.25);
    SEE(&slide, "subject", "floor");
    EXPECT(&slide, "v halfway, linear", 0.5);
    EXPECT(&slide, "v halfway, divided", 0.25);
}

TEST(antialiasing_measures_what_one_sample_misses)
{
    Slide slide = rig_slide("antialiasing", "");
    EXPECT(&slide, "true area", 12.8);
    SEE(&slide, "lift", "0.9");
    assert_near(shown(&slide, "4 samples", 0), 12.8, 1);
    set(&slide, "rise", "0");
    set(&slide, "lift", "0.6");
    SEE(&slide, "thickness", "0.8");
    EXPECT(&slide, "true area", 6.4);
    EXPECT(&slide, "one sample", 0);
    EXPECT(&slide, "4 samples", (15 + 10 + 6 + 1) / 4.0); /* the rows at 0.625, 0.875, 1.125 and 1.375 */
    SEE(&slide, "pattern", "4 in a square");
    EXPECT(&slide, "4 samples", (26 + 6) / 4.0);
}

TEST(shading_loses_a_highlight_and_finds_it)
{
    Slide slide = rig_slide("shading", "");
    EXPECT(&slide, "Lambert N.L", sqrt(3) / 2);
    EXPECT(&slide, "Blinn (N.H)^power", 0.1249);
    assert_true((drawn_at(&slide, 680, 300, 340, 140) >> 16 & 255) < 70);
    SEE(&slide, "light", "60");
    EXPECT(&slide, "Lambert N.L", 0.5);
    assert_true((drawn_at(&slide, 680, 300, 390, 140) >> 16 & 255) > 240);
    SEE(&slide, "highlight", "phong");
    SEE(&slide, "mesh", "fine");
    assert_int_equal(rig_record(&slide)->frame->draws[0].primitive_count, 16 * 72);
    const Slide blinn = rig_slide("shading", "light=15 power=60"), phong = rig_slide("shading", "light=15 power=15");
    assert_near(shown(&blinn, "Blinn (N.H)^power", 0), shown(&phong, "Phong (R.V)^power", 0), 0.01);
}

/* The most that a pixel changes along a row just under the horizon, as the floor glides. */
static int flicker(Slide slide, int left)
{
    Image before = rig_picture(&slide, 640, 360);
    slide.seconds += 0.2f;
    const Image *after = rig_draw(RENDERER_CPU, rig_record_at(&slide, 640, 360), TEXTBOOK).color;
    int most = 0;
    for (int x = left; x < left + 300; x++)
        most = (int)fmax(most, abs((int)(*image_at(&before, x, 72) & 255) - (int)(*image_at(after, x, 72) & 255)));
    image_destroy(&before);
    return most;
}

TEST(mipmaps_still_the_horizon_for_a_third_more_memory)
{
    Slide slide = rig_slide("mipmaps", "");
    EXPECT(&slide, "in all levels", 1365);
    EXPECT(&slide, "times the memory", 1365 / 1024.0);
    assert_true(flicker(slide, 10) > 40 && flicker(slide, 330) < 8);
    SEE(&slide, "tint_levels", "on");
    SEE(&slide, "filter", "bilinear");
    assert_string_equal(rig_readout(rig_record(&slide), "level 2"), "8 x 8, blue");
    SEE(&slide, "squares", "8");
}

/* At 50 pixels to the unit. */
static void expect_cards(const Slide *slide, const char *name, int x, const double left[3], const double right[3])
{
    for (int side = 0; side < 2; side++) {
        char readout[32];
        const double *color = side ? right : left;
        snprintf(readout, sizeof readout, "%s, %s", name, side ? "right" : "left");
        EXPECT(slide, readout, color[0], color[1], color[2]);
        expect_color(drawn_at(slide, 441, 255, 110 + 220 * side + x, 115), color[0], color[1], color[2], 5);
    }
}

TEST(blending_depends_on_order_depth_and_who_multiplies)
{
    Slide slide = rig_slide("blending", "");
    const double sorted[] = {0.76, 0.256, 0.4};
    expect_cards(&slide, "overlap", 0, sorted, (double[]){0.4, 0.4, 0.76});
    SEE(&slide, "alpha", "1");
    expect_cards(&slide, "overlap", 0, (double[]){1, 0, 0}, (double[]){0, 0.4, 1});
    set(&slide, "alpha", "0.6");
    SEE(&slide, "depth_writes", "on");
    expect_cards(&slide, "overlap", 0, sorted, (double[]){1, 0.4, 0.4});
    SEE(&slide, "subject", "sprite");
    expect_cards(&slide, "rim", 60, (double[]){0.75, 0.7, 0.5}, (double[]){1, 0.9, 0.5});
}

TEST(mirror_needs_its_stencil_twice)
{
    Slide slide = rig_slide("mirror", "");
    EXPECT(&slide, "mirror's determinant", -1);
    EXPECT(&slide, "shadow's determinant", 0);
    EXPECT(&slide, "shadow of 1 unit", 1);
    SEE(&slide, "mask_mirror", "off");
    SEE(&slide, "sun", "30");
    EXPECT(&slide, "shadow of 1 unit", sqrt(3));
    SEE(&slide, "shadow_once", "off");
}

TEST(gl_world_acts_from_the_last_call)
{
    Slide slide = rig_slide("gl-world", "");
    SEE(&slide, "x", "3");
    EXPECT(&slide, "m[3], the origin", 3, 0, 0, 1);
    EXPECT(&slide, "m * (1, 0, 0, 0)", 0.75, 0.75 * sqrt(3), 0, 0);
    EXPECT(&slide, "m * (1, 0, 0, 1)", 3.75, 0.75 * sqrt(3), 0, 1);
    SEE(&slide, "calls", "rotate translate scale");
    SEE(&slide, "angle", "30");
    EXPECT(&slide, "m[3], the origin", 1.5 * sqrt(3), 1.5, 0, 1);
    SEE(&slide, "calls", "scale translate rotate");
    EXPECT(&slide, "m[0], the x axis", 0.75 * sqrt(3), 0.5, 0, 0);
    EXPECT(&slide, "determinant", 1.5);
}

TEST(gl_camera_keeps_the_eye_at_the_origin)
{
    Slide slide = rig_slide("gl-camera", "");
    SEE(&slide, "eye_x", "-3");
    EXPECT(&slide, "eye in view", 0, 0, 0);
    EXPECT(&slide, "center in view", 0, 0, -7);
    EXPECT(&slide, "view[3]", 0, -sqrt(45) / 7, -7 - 2 / 7.0);
    SEE(&slide, "lean", "20");
    assert_true(change(&slide, "view", "inverse of pose") < 5);
    SEE(&slide, "view", "pose");
}

TEST(gl_projection_spends_its_depth_near_the_eye)
{
    Slide slide = rig_slide("gl-projection", "");
    const double y = 0.5 / tan(25 * (double)D3DX_PI / 180);
    EXPECT(&slide, "in clip space", 0, y, 8, 10);
    EXPECT(&slide, "depth 0 is at", 3.6);
    SEE(&slide, "distance", "3.6");
    EXPECT(&slide, "divided by w", 0, y / 3.6, 0);
    set(&slide, "distance", "10");
    set(&slide, "near", "0.1");
    EXPECT(&slide, "divided by w", 0, y / 10, (181 - 3.6) / 179);
    EXPECT(&slide, "depth 0 is at", 3.6 / 18.1);
    SEE(&slide, "lens", "ortho");
    EXPECT(&slide, "in clip space", 0, 1 / 6.0, 1.9 / 17.9, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_lesson_goes_by_its_name_until_it_is_edited),
        cmocka_unit_test(it_is_marked_by_its_controls_as_a_lesson_in_c_is),
        cmocka_unit_test(each_has_an_idea_three_tries_and_help_for_its_controls),
        cmocka_unit_test(raster_lights_the_pixels_that_the_cpu_path_does),
        cmocka_unit_test(interpolation_gives_the_weights_that_the_cpu_path_draws),
        cmocka_unit_test(shading_gives_the_terms_that_the_cpu_path_draws),
        cmocka_unit_test(plane_shears_mirrors_and_moves),
        cmocka_unit_test(hierarchy_carries_children_and_needs_its_pops),
        cmocka_unit_test(raster_tests_edges_shares_them_and_draws_lines),
        cmocka_unit_test(interpolation_weighs_by_area_and_then_by_w),
        cmocka_unit_test(antialiasing_measures_what_one_sample_misses),
        cmocka_unit_test(shading_loses_a_highlight_and_finds_it),
        cmocka_unit_test(mipmaps_still_the_horizon_for_a_third_more_memory),
        cmocka_unit_test(blending_depends_on_order_depth_and_who_multiplies),
        cmocka_unit_test(mirror_needs_its_stencil_twice),
        cmocka_unit_test(gl_world_acts_from_the_last_call),
        cmocka_unit_test(gl_camera_keeps_the_eye_at_the_origin),
        cmocka_unit_test(gl_projection_spends_its_depth_near_the_eye),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
