/* obj.c: geometry and materials as people bring them, in the format that is easiest to write by hand. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "base/vector.h"
#include "model/number_text.h"
#include "samples.h"

#define CORNERS "v 0 0 0\nv 2 0 0\nv 0 3 1\nvt 0 0\nvt 1 0\nvt 0 1\n"

TEST(other_spellings_give_the_same_triangle)
{
    const char *const spellings[] = {
        CORNERS "f -3/-3 -2/-2 -1/-1\n",
        CORNERS "f 1/1 2/2 \\\n 3/3\n",
        CORNERS "vn 0 -5 15\nf 1/1/1 2/2/1 3/3/1\n",
        CORNERS "vn 0 0 0\nvn nan 0 1\nf 1/1/1 2/2/2 3/3/1\n",
        "f 1/1 2/2 3/3 # before its vertices\r" CORNERS,
        "V .0 -.0 +.0#first\rV .2e1 0 0 1\rV 0, 6.0, 2.0, 2\rVT 0\rVT 1 0 0\rVT 0 1\rF 1/1 2/2 3/3\r",
        "o a # b \\\nv\u00A00 0 \u22120\nv 2 0 0\nv 0 3 1\nvt 0 0\nvt 1 0\nvt 0 1\ng \\\n v\ns off\nusemtl\nf 1/1/ "
        "2/2/ 3/3/\n",
        "# a title\n\n  v 0 0 0\n\tv\t2,0 0 0\nv 0 3e0 +1. \nv 99 99 99\nvt 0 0\nvt 1 0\nvt 0 1\n  f 1/1 2/2 3/3 \n\n",
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        check_is_the_triangle(load_text("spelling.obj", spellings[i]));
}

/* Seeded polygons that are star-shaped about the origin, in a plane that leans. The shoelace formula gives the area. */
TEST(a_concave_polygon_is_covered_once)
{
    Random random = {5};
    for (int trial = 0; trial < 100; trial++) {
        const int count = 4 + trial % 17;
        double xs[20], ys[20], expected = 0;
        Text obj = {0};
        for (int i = 0; i < count; i++) {
            const double radius = 1 + random_below(&random, 8), angle = 2 * M_PI * i / count;
            xs[i] = round(radius * cos(angle) * 16);
            ys[i] = round(radius * sin(angle) * 16);
            text_printf(&obj, "v %g %g %g\n", xs[i], ys[i], xs[i] / 2);
        }
        text_append(&obj, "f");
        for (int i = 0; i < count; i++) {
            text_printf(&obj, " %d", i + 1);
            expected += (xs[i] * ys[(i + 1) % count] - ys[i] * xs[(i + 1) % count]) / 2;
        }
        Model *model = load_text("star.obj", obj.bytes);
        double area = 0;
        for (const uint32_t *corner = model->indices; corner < model->indices + 3 * (size_t)model->triangle_count;
             corner += 3) {
            const Vec3 a = vec3_from(model->vertices[corner[0]].position),
                       b = vec3_from(model->vertices[corner[1]].position);
            area +=
                fabsf(vec3_cross(vec3_sub(b, a), vec3_sub(vec3_from(model->vertices[corner[2]].position), a)).z) / 2;
        }
        assert_near(area, expected, 1e-3);
        model_destroy(model);
        text_free(&obj);
    }
}

TEST(any_float_that_c_prints_reads_back_the_same)
{
    Random random = {3};
    for (int trial = 0; trial < 20000; trial++) {
        const float number =
            ldexpf((float)random_below(&random, 1 << 24) - (1 << 23), (int)random_below(&random, 200) - 120);
        char text[200], *end;
        snprintf(text, sizeof text, trial % 2 ? "%.9g" : "%.60f", number);
        assert_true((float)number_text_read(text, &end) == number && *end == '\0');
    }
}

TEST(smoothing_off_makes_faces_flat)
{
#define ROOF "v -2 0 0\nv 0 0 1\nv 0 1 1\nv 2 0 0\nf 1 2 3\nf 2 4 3\n"
    Model *smooth = load_text("roof.obj", "s 1\n" ROOF), *flat = load_text("roof.obj", "s off\n" ROOF);
    assert_true(smooth->vertex_count == 4 && flat->vertex_count == 6);
    for (int i = 0; i < 6; i++)
        assert_near(fabsf(flat->vertices[i].normal[0]), 1 / sqrt(5), 1e-6);
    model_destroy(smooth);
    model_destroy(flat);
}

TEST(computed_normals_keep_a_cubes_edges)
{
    Model *model =
        load_text("cube.obj", "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
                              "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
    assert_int_equal(model->vertex_count, 24);
    assert_false(model->has_normals);
    for (uint32_t i = 0; i < 24; i++) /* 1 for a side's own outward normal, and 1.73 for a smoothed corner's */
        assert_near(vec3_dot(vec3_from(model->vertices[i].normal), vec3_from(model->vertices[i].position)), 1, 1e-6);
    model_destroy(model);
}

TEST(computed_normals_are_smooth_round_a_tube_and_across_its_seam)
{
    Text obj = {0};
    for (int i = 0; i <= 12; i++) {
        const double x = cos(i % 12 * M_PI / 6), z = -sin(i % 12 * M_PI / 6);
        text_printf(&obj, "v %f 0 %f\nv %f 5 %f\nvt %d 0\n%s", x, z, x, z, i, i ? "f -4/-2 -2/-1 -1/-1 -3/-2\n" : "");
    }
    Model *model = load_text("tube.obj", obj.bytes);
    assert_int_equal(model->vertex_count, 26);
    for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + 26; vertex++)
        for (int axis = 0; axis < 3; axis++)
            assert_near(vertex->normal[axis], axis == 1 ? 0 : vertex->position[axis], 1e-4);
    model_destroy(model);
    text_free(&obj);
}

/* Enough triangles to be shared among threads in three batches. */
TEST(a_long_tubes_computed_normals_all_point_from_its_axis)
{
    enum { SIDES = 12, RINGS = 2800 };
    Text obj = {0};
    for (int i = 0; i < SIDES * RINGS; i++)
        text_printf(&obj, "v %f %d %f\n", cos(i % SIDES * M_PI / 6), i / SIDES, -sin(i % SIDES * M_PI / 6));
    for (int i = 0; i < SIDES * (RINGS - 1); i++) {
        const int a = i + 1, b = i / SIDES * SIDES + a % SIDES + 1;
        text_printf(&obj, "f %d %d %d %d\n", a, b, b + SIDES, a + SIDES);
    }
    Model *model = load_text("long.obj", obj.bytes);
    assert_int_equal(model->vertex_count, SIDES * RINGS);
    for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++)
        for (int axis = 0; axis < 3; axis++)
            assert_near(vertex->normal[axis], axis == 1 ? 0 : vertex->position[axis], 1e-4);
    model_destroy(model);
    text_free(&obj);
}

TEST(materials_and_textures_are_found_in_any_case_and_a_missing_one_is_a_warning)
{
    Problem problem;
    shell_expect(0, "mkdir -p scene/Textures");
    assert_true(image_write_png("scene/Textures/Old Wood.png", &(Image){1, 1, (Argb[]){0xFF804000}}, &problem));
    shell_write("scene/Look.MTL", "\xEF\xBB\xBFnewmtl red\r\n\tKd 1 0 0\r\n\tKs 1 1 1\r\n\tNs 20\r\n"
                                  "newmtl wood\r\nKd 0 0 0\r\nmap_Kd C:\\art\\OLD WOOD.PNG\r\n"
                                  "newmtl lost\r\nKd 0 0 1\r\nmap_Kd %n.png");
    Model *model =
        load_text("scene/a.obj", "mtllib look.mtl\n" CORNERS "usemtl red\nf 1 2 3\nusemtl wood\nf 1/1 2/2 3/3\n"
                                 "usemtl lost\nf 1/1 2/2 3/3\nusemtl red\nf 3 2 1\n");
    assert_int_equal(model->subset_count, 3);
    const ModelSubset *red = &model->subsets[0], *wood = red + 1, *lost = red + 2;
    assert_true(red->count == 2 && wood->first_corner == 6);
    assert_true(red->material.diffuse[0] == 1 && red->material.diffuse[1] == 0 && red->material.power == 20);
    assert_int_equal(model->textures[wood->material.texture].pixels[0], 0xFF804000);
    assert_true(wood->material.diffuse[0] == 1);
    assert_true(lost->material.texture == MODEL_NO_TEXTURE && lost->material.diffuse[2] == 1);
    assert_int_equal(model->warning_count, 1);
    assert_contains(model->warnings[0], "%n.png is missing");
    model_destroy(model);

    model = load_text("b.obj", "mtllib gone.mtl\n" CORNERS "usemtl red\nf 1 2 3\n");
    assert_contains(model->warnings[0], "gone.mtl, which is missing");
    model_destroy(model);
}

TEST(what_cannot_be_drawn_is_left_out_with_a_warning)
{
    Model *model = load_text("mixed.obj", CORNERS
                             "v nan 0 0\nv 1e99 0 0\nf 1 2 3\nf 1 2 4\nf 1 5 3\ncstype bspline\nusemtl steel\n");
    assert_int_equal(model->triangle_count, 1);
    assert_near(model->bounds.max[0], 2, 0);
    assert_contains(model->warnings[0], "not a finite number; 2 left out");
    assert_contains(model->warnings[1], "curves");
    assert_contains(model->warnings[1], "steel");
    model_destroy(model);
}

TEST(tiny_huge_and_distant_models_are_brought_within_reach)
{
    const double sizes_and_offsets[][2] = {{1e-30, 0}, {1e-9, 0}, {1e12, 0}, {1e38, 0}, {1, 4e6}};
    for (size_t i = 0; i < 5; i++) {
        const double size = sizes_and_offsets[i][0], x = sizes_and_offsets[i][1];
        Text obj = {0};
        text_printf(&obj, "v %.9e 0 0\nv %.9e 0 0\nv %.9e %e 0\nf 1 2 3\n", x - size, x + size, x, size);
        Model *model = load_text("extreme.obj", obj.bytes);
        assert_near(model->bounds.min[0], -1, 1e-5);
        assert_near(model->bounds.max[1], 0.5, 1e-5);
        assert_near(model->vertices[0].normal[2], -1, 1e-6);
        assert_contains(model->warnings[0], "shown centred");
        model_destroy(model);
        text_free(&obj);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_spellings_give_the_same_triangle),
        cmocka_unit_test(a_concave_polygon_is_covered_once),
        cmocka_unit_test(any_float_that_c_prints_reads_back_the_same),
        cmocka_unit_test(smoothing_off_makes_faces_flat),
        cmocka_unit_test(computed_normals_keep_a_cubes_edges),
        cmocka_unit_test(computed_normals_are_smooth_round_a_tube_and_across_its_seam),
        cmocka_unit_test(a_long_tubes_computed_normals_all_point_from_its_axis),
        cmocka_unit_test(materials_and_textures_are_found_in_any_case_and_a_missing_one_is_a_warning),
        cmocka_unit_test(what_cannot_be_drawn_is_left_out_with_a_warning),
        cmocka_unit_test(tiny_huge_and_distant_models_are_brought_within_reach),
    };
    return cmocka_run_group_tests(tests, samples_open, samples_close);
}
