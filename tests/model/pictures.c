/* pictures.c: a model is drawn as its file says, by both paths.
 *
 * Each case sketches the picture from straight ahead. The sketch is laid over the model's box, and each letter is the
 * colour at the middle of its cell: red, green, blue, yellow, grey (w), faint blue (f), or nothing (a full stop).
 * A question mark is not looked at. */
#include <stdio.h>
#include <string.h>

#include "base/image.h"
#include "base/memory.h"
#include "lessons/rig.h"
#include "samples.h"

enum { WIDTH = 240, HEIGHT = 180 };
#define FILES TEST_FOLDER "/files/"

typedef struct Case {
    const char *filename;
    float size[3];      /* of the box */
    const char *sketch; /* rows from the top, parted by spaces */
    const char *warning;
} Case;

static char name_color(Argb pixel)
{
    const int r = (uint8_t)(pixel >> 16), g = (uint8_t)(pixel >> 8), b = (uint8_t)pixel;
    if (abs(r - 45) + abs(g - 61) + abs(b - 85) < 12) /* a fifth of (0.6, 0.8, 1), lit, over the backdrop */
        return 'f';
    if (b > g && g > r && b < 160) /* the backdrop, or the floor */
        return '.';
    const int half = GREATER(GREATER(GREATER(r, g), b) / 2, 60);
    return "kbgcrmyw"[4 * (r > half) + 2 * (g > half) + (b > half)];
}

static Slide open_model(const char *filename, const char *settings)
{
    Slide slide = rig_slide("model", settings);
    assert_true(text_copy_if_fits(slide.model, sizeof slide.model, filename));
    return slide;
}

/* The CPU path's picture, with which GL's must agree. */
static Image draw(const Slide *slide)
{
    const Take *take = rig_record_at(slide, WIDTH, HEIGHT);
    const Difference difference = rig_compare(take, TEXTBOOK);
    if (!difference.agree)
        fail_msg("%s: the paths differ in %zu pixels", slide->model, difference.differing_pixels);
    return rig_picture(slide, WIDTH, HEIGHT);
}

/* The eye is 7.8 from the middle of the box, and sees 40 degrees. */
static Image draw_from_ahead(const char *filename, const char *settings)
{
    Slide slide = open_model(filename, settings);
    slide.camera = (LessonCamera){.distance = 7.8f};
    return draw(&slide);
}

static void check_warning(Case test)
{
    Model *model = model_load(test.filename, NULL, &(Problem){0});
    assert_int_equal(model->warning_count, test.warning != NULL);
    if (test.warning)
        assert_contains(model->warnings[0], test.warning);
    model_destroy(model);
}

static void check(Case test)
{
    Image image = draw_from_ahead(test.filename, "");
    check_warning(test);
    const double diagonal = hypotf(hypotf(test.size[0], test.size[1]), test.size[2]);
    const double scale = fmin(5.2 / diagonal, 4.6 / test.size[1]);
    const double pixels = scale * HEIGHT / 2 / tan(20 * M_PI / 180) / (7.8 - scale * test.size[2] / 2);
    const size_t columns = strcspn(test.sketch, " "), rows = (strlen(test.sketch) + 1) / (columns + 1);
    char *seen = memory_copy_string(test.sketch);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            const double x = ((double)column + 0.5) / (double)columns - 0.5,
                         y = ((double)row + 0.5) / (double)rows - 0.5;
            char *cell = &seen[row * (columns + 1) + column];
            if (*cell != '?')
                *cell = name_color(*image_at(&image, (int)lround(WIDTH / 2.0 + pixels * x * test.size[0]),
                                             (int)lround(HEIGHT / 2.0 + pixels * y * test.size[1])));
        }
    }
    if (strcmp(seen, test.sketch) != 0)
        fail_msg("%s shows \"%s\", not \"%s\"", test.filename, seen, test.sketch);
    free(seen);
    image_destroy(&image);
}

#define QUARTERS "rrrggg rrrggg rrrggg bbbyyy bbbyyy bbbyyy"
#define DISC     "....... ..ggg.. .ggggg. .ggggg. .ggggg. ..ggg.. ......."

TEST(the_files_that_were_once_misdrawn_give_their_right_pictures)
{
    static const Case cases[] = {
        {FILES "one-mesh-has-colours.gltf", {4.2f, 2}, "rr.gg", NULL},
        {FILES "white-colours-red-material.gltf", {2, 2}, "rr rr", NULL},
        {FILES "alpha-mask.gltf", {2, 2}, DISC, NULL},
        {FILES "leaf.obj", {2, 2}, DISC, NULL},
        {FILES "alpha-blend.gltf", {2, 2, 0.3f}, "fff frf ???", NULL},
        {FILES "glass.obj", {2, 2, 0.3f}, "fff frf ???", NULL},
        {FILES "clamp.gltf", {2, 2}, QUARTERS, NULL},
        {FILES "short-uvs.gltf", {2, 2}, QUARTERS, NULL},
        {FILES "trailing-space.obj", {2, 2}, QUARTERS, NULL},
        {FILES "texture-transform.gltf", {2, 2}, "yyy yyy yyy", NULL},
        {FILES "emissive-texture.gltf", {2, 2}, QUARTERS, NULL},
        {FILES "instancing.gltf", {7, 2}, "rrrr.rrrr.rrrr", NULL},
        {FILES "quantized.gltf", {1000, 1000}, "rrr rrr rrr", NULL},
        {FILES "leading-dot-silent.obj", {2, 2}, "w.. ww? www", NULL},
        {FILES "leading-dot.obj", {2, 1.9f}, ".w. www", NULL},
        {FILES "face-comment.obj", {2, 2}, ".w. www", NULL},
        {FILES "triangle.ply", {1, 1}, "w... www.", NULL},
        {FILES "triangle.stl", {1, 1}, "w... www.", NULL},
        {FILES "empty-mtl.obj", {2, 2}, "ww ww", "material \"m\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check(cases[i]);

    Image typed = draw_from_ahead(FILES "leading-dot-silent.obj", ""),
          right = draw_from_ahead(FILES "leading-dot-right.obj", "");
    assert_true(rig_same_picture(&typed, &right));
    image_destroy(&typed);
    image_destroy(&right);
}

TEST(the_whole_of_a_tall_model_is_in_view_as_the_lesson_opens)
{
    const Slide slide = open_model(FILES "tall.gltf", "");
    Image image = draw(&slide);
    int top = image.height, bottom = 0;
    for (int y = 0; y < image.height; y++) {
        if (name_color(*image_at(&image, image.width / 2, y)) == 'r') {
            top = LESSER(top, y);
            bottom = y;
        }
    }
    assert_true(top > 2 && bottom < image.height - 3 && bottom - top > image.height * 2 / 3);
    image_destroy(&image);
}

#define SQUARE "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"

TEST(a_materials_maps_and_their_options_are_applied)
{
    static const char *const cases[][2] = {
        {"map_Kd -s 2 1 four.png", "rgrg byby"},
        {"map_Kd -o 0 .5 -bm 1 \"four.png\" # moved", "by rg"},
        {"map_Kd -s 2 2 -clamp on four.png", "rggg rggg rggg byyy"},
        {"Kd 1 0 0\nmap_d left.png", "r. r."},
        {"map_Kd four.png\nmap_d left.png", "r. b."},
        {"map_Kd leaf.png", DISC},
        {"Kd 0\nmap_Ke four.png", "rg by"},
        {"Kd .6 .8 1\nTr 0,8", "f"},
        {"Kd 0 0 1\nd 1\nTr 1", "b"},
    };
    Argb mask[16] = {0};
    for (int i = 0; i < 8; i++)
        mask[i] = 0xFFFFFFFF;
    assert_true(image_write_png("left.png", &(Image){16, 1, mask}, &(Problem){0}));
    shell_expect(0, "cp '" FILES "four.png' '" FILES "leaf.png' .");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char mtl[128], filename[16]; /* a new name each time, since the player keeps a model */
        snprintf(mtl, sizeof mtl, "newmtl Material #1\n%s\nnewmtl Material #2\n", cases[i][0]);
        snprintf(filename, sizeof filename, "map%zu.obj", i);
        shell_write("map.mtl", mtl);
        shell_write(filename, "mtllib map.mtl\n" SQUARE "usemtl Material #1 # a comment\nf 1/1 2/2 3/3 4/4\n");
        check((Case){filename, {2, 2}, cases[i][1], NULL});
    }
}

/* Three panes, nearest first in the file, and the middle one of another material than those round it. */
TEST(the_nearest_pane_is_blended_last_from_either_side)
{
    shell_write("panes.mtl", "newmtl red\nKd 0\nKe 1 0 0\nd .8\nnewmtl green\nKd 0\nKe 0 1 0\nd .8\n");
    shell_write("panes.obj", "mtllib panes.mtl\nusemtl red\nv -1 -1 .2\nv 0 -1 .2\nv 0 1 .2\nv -1 1 .2\nf 1 2 3 4\n"
                             "v 0 -1 -.2\nv 1 -1 -.2\nv 1 1 -.2\nv 0 1 -.2\nf 5 6 7 8\n"
                             "usemtl green\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 9 10 11 12\n");
    check((Case){"panes.obj", {2, 2, 0.4f}, "rg rg", NULL});
    Image behind = draw_from_ahead("panes.obj", "angle=180");
    assert_int_equal(name_color(*image_at(&behind, WIDTH / 2 - 25, HEIGHT / 2)), 'r');
    assert_int_equal(name_color(*image_at(&behind, WIDTH / 2 + 25, HEIGHT / 2)), 'g');
    image_destroy(&behind);
}

#define PLY_VERTICES(count)                                                                                            \
    "ply\nformat ascii 1.0\nelement vertex " #count "\nproperty float x\nproperty float y\nproperty float z\n"
#define PLY_COLORS "property uchar red\nproperty uchar green\nproperty uchar blue\n"

TEST(colors_of_vertices_and_faces_are_drawn)
{
    shell_write("faces.ply",
                PLY_VERTICES(6) "element face 2\nproperty list uchar int vertex_index\n" PLY_COLORS "end_header\n"
                                "0 0 0\n1 0 0\n2 0 0\n2 1 0\n1 1 0\n0 1 0\n4 0 1 4 5 255 0 0\n4 1 2 3 4 0 0 255\n");
    check((Case){"faces.ply", {2, 1}, "rrbb", NULL});
    shell_write("strip.ply", PLY_VERTICES(4) PLY_COLORS
                "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
                "0 1 0 0 255 0\n0 0 0 0 255 0\n1 1 0 0 255 0\n1 0 0 0 255 0\n5 0 1 2 3 -1\n");
    check((Case){"strip.ply", {1, 1}, "gg gg", NULL});
    shell_write("tint.mtl", "newmtl cyan\nKd 0 1 1\n");
    shell_write(
        "tint.obj",
        "mtllib tint.mtl\nv 0 0 0 1 1 0\nv 1 0 0 1 1 0\nv 2 0 0 1 1 0\nv 2 1 0 1 1 0\nv 1 1 0 1 1 0\nv 0 1 0 1 1 0\n"
        "f 1 2 5 6\nusemtl cyan\nf 2 3 4 5\n");
    check((Case){"tint.obj", {2, 1}, "yg", NULL});
}

TEST(points_and_lines_are_drawn)
{
    shell_write("cloud.ply", PLY_VERTICES(3) PLY_COLORS "end_header\n-1 -1 0 255 0 0\n0 0 0 0 255 0\n1 1 0 0 0 255\n");
    check((Case){"cloud.ply", {2, 2}, "... .g. ...", NULL});
    shell_write("cloud.obj", "v -1 -1 0\nv 0 0 0 1 0 0\nv 1 1 0\n");
    check((Case){"cloud.obj", {2, 2}, "... .r. ...", "as points"});
    shell_write("wire.mtl", "newmtl blue\nKd 0 0 1\n");
    shell_write("wire.obj", "mtllib wire.mtl\nv -1 -1 0\nv -.5 -1 0\nv -.5 1 0\nv -1 1 0\nf 1 2 3 4\n"
                            "usemtl blue\nv .5 1 0\nv .5 0 0\nv 1 0 0\nl 5 6 7\n");
    check((Case){"wire.obj", {2, 2}, "w..b", NULL});
}

TEST(a_switch_keeps_the_files_own_coordinates_and_the_model_in_view)
{
    shell_write("far.obj", "v 100 20 0 1 1 0\nv 300 20 0 1 1 0\nv 100 220 -5 1 1 0\nf 1 2 3\n");
    static const double corners[3][3] = {{100, 220, 5}, {300, 20, 0}, {100, 20, 0}}; /* clockwise, with z negated */
    for (int vertex = 0; vertex < 3; vertex++) {
        const cJSON *trace = json_member(
            shell_json(0, "southpaw trace far.obj --set own_coordinates=1 --draw 0 --vertex %d --json", vertex), "d3d");
        for (int axis = 0; axis < 3; axis++) {
            assert_near(json_number_at(trace, "world", axis), corners[vertex][axis], 0);
            assert_near(json_number_at(trace, "ndc", axis), axis < 2 ? 0 : 0.5, axis < 2 ? 1 : 0.5);
        }
    }
    Image image = draw_from_ahead("far.obj", "own_coordinates=1");
    image_destroy(&image);
}

/* Two stacks of panes that take turns, too many to sort as one. The stack that is nearer on the whole goes last. */
TEST(a_great_many_blended_triangles_are_still_drawn_from_far_to_near)
{
    Text obj = {0};
    text_append(&obj, "mtllib stack.mtl\n");
    for (int i = 0; i <= 1200; i++) {
        const double z = 0.2 - 0.4 * i / 1200, size = i < 2 ? 1 : 0.01;
        text_printf(&obj, "usemtl %s\nv %g %g %g\nv %g %g %g\nv 0 %g %g\nf -3 -2 -1\n",
                    i % 2 || i > 1100 ? "green" : "red", -size, -size, z, size, -size, z, size, z);
    }
    shell_write("stack.mtl", "newmtl red\nKd 0\nKe 1 0 0\nd .8\nnewmtl green\nKd 0\nKe 0 1 0\nd .8\n");
    shell_write("stack.obj", obj.bytes);
    text_free(&obj);
    check((Case){"stack.obj", {2, 2, 0.4f}, "??? rrr", NULL});
    const Slide slide = open_model("stack.obj", "");
    assert_int_equal(frame_draw_count(rig_record(&slide)->frame), 2);
}

static int close_all(void **state)
{
    return rig_close(state) || shell_leave(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_that_were_once_misdrawn_give_their_right_pictures),
        cmocka_unit_test(the_whole_of_a_tall_model_is_in_view_as_the_lesson_opens),
        cmocka_unit_test(a_materials_maps_and_their_options_are_applied),
        cmocka_unit_test(the_nearest_pane_is_blended_last_from_either_side),
        cmocka_unit_test(a_great_many_blended_triangles_are_still_drawn_from_far_to_near),
        cmocka_unit_test(colors_of_vertices_and_faces_are_drawn),
        cmocka_unit_test(points_and_lines_are_drawn),
        cmocka_unit_test(a_switch_keeps_the_files_own_coordinates_and_the_model_in_view),
    };
    return cmocka_run_group_tests(tests, shell_enter, close_all);
}
