/* formats.c: every format comes out upright, facing -z, clockwise and not mirrored. */
#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "samples.h"

static Model *load_bytes(const char *name, const Text *bytes)
{
    Problem problem;
    assert_true(file_write(name, bytes->bytes, bytes->length, &problem));
    Model *model = model_load(name, NULL, &problem);
    if (!model)
        fail_msg("%s", problem.text);
    return model;
}

TEST(every_format_gives_the_same_triangle)
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        Model *model = load_bytes(samples[i].name, &samples[i].bytes);
        assert_int_equal(model->source.right_handed, !text_ends_with(samples[i].name, ".x"));
        assert_int_equal(model->source.z_up, i == FBX_Z_UP);
        assert_int_equal(model->texture_count, samples[i].textured);
        if (samples[i].textured)
            assert_int_equal(model->textures[model->subsets[0].material.texture].pixels[0], 0xFFFF8000);
        check_is_the_triangle(model);
    }
}

/* As Windows saves it: with a byte-order mark and CRLF, in UTF-8 or UTF-16. */
static Text resave(const Text *text, bool wide)
{
    Text saved = {0};
    text_append(&saved, wide ? "\xFF\xFE" : "\xEF\xBB\xBF");
    for (const char *c = text->bytes; *c; c++) {
        if (*c == '\n')
            text_append_bytes(&saved, "\r", wide ? 2 : 1);
        text_append_bytes(&saved, (const char[]){*c, 0}, wide ? 2 : 1);
    }
    return saved;
}

TEST(names_and_text_as_people_save_them_change_nothing)
{
    shell_expect(0, "mkdir 'm\u00e9s mod\u00e8les'");
    for (int i = 0; i < 2 * SAMPLE_COUNT; i++) {
        const Sample *sample = &samples[i / 2];
        Text name = {0}, saved = sample->text ? resave(&sample->bytes, i % 2) : (Text){0};
        text_append(&name, "m\u00e9s mod\u00e8les/ 100%25 \u00e9.v2 ");
        for (const char *c = sample->name; *c; c++)
            text_printf(&name, "%c", toupper(*c));
        check_is_the_triangle(load_bytes(name.bytes, sample->text ? &saved : &sample->bytes));
        text_free(&name);
        text_free(&saved);
    }
}

TEST(a_ply_header_as_people_write_it_changes_nothing)
{
    check_is_the_triangle(load_text("typed.ply", "PLY\rFormat ASCII 1.0\nMade by an old exporter\r\ncomment\nelement "
                                                 "vertex 3\nproperty float X\nproperty float Y\n"
                                                 "property\u00A0double z\nproperty float u\nproperty float v\ncomment "
                                                 "a\relement face 1\nproperty list uint8 int32 vertex_index\n"
                                                 "end_header\n\n0 0 0 0 0\r2,0 .0 0 1 0 \n0 3e0 1 0 1\n3 0 1 2\n\n"));
}

TEST(ply_colors_of_0_to_255_may_be_written_as_floats)
{
    Model *model =
        load_text("bytes.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                               "property float red\nproperty float green\nproperty float blue\nend_header\n"
                               "0 0 0.4 0 0\n1 0 255 128 0\n0 1 0 1 0\n");
    assert_int_equal(model->loose_vertices[0].color, 0xFF000000);
    assert_int_equal(model->loose_vertices[1].color, 0xFFFF8000);
    assert_int_equal(model->loose_vertices[2].color, 0xFF000100);
    model_destroy(model);
}

static Model *load_gltf(const char *nodes, const char *attributes, const char *members)
{
    Text gltf = sample_gltf(nodes, attributes, members);
    Model *model = load_bytes("nodes.gltf", &gltf);
    text_free(&gltf);
    return model;
}

TEST(nodes_place_their_children_and_a_mirrored_one_still_faces_outwards)
{
    check_is_the_triangle(load_gltf("{\"scale\": [2, 2, 2], \"translation\": [-2, 0, 0], \"children\": [1]},"
                                    "{\"scale\": [0.5, 0.5, 0.5], \"translation\": [1, 0, 0], \"mesh\": 0}",
                                    "", ""));
    Model *model = load_gltf("{\"scale\": [-1, 1, 1], \"mesh\": 0}", "", "");
    assert_near(model->bounds.min[0], -2, 0);
    assert_true(model->vertices[0].normal[2] < -0.9f);
    model_destroy(model);
}

TEST(a_scene_whose_root_has_a_parent_is_drawn_with_a_warning)
{
    Model *model = load_gltf("{\"mesh\": 0}, {\"children\": [0]}", "", "");
    assert_true(model->triangle_count == 1 && model->warning_count == 1);
    model_destroy(model);
}

TEST(a_skinned_mesh_follows_its_bones_and_not_its_node)
{
    check_is_the_triangle(
        load_gltf("{\"children\": [1, 2]}, {\"name\": \"bone\"},"
                  "{\"mesh\": 0, \"skin\": 0, \"rotation\": [1, 0, 0, 0], \"translation\": [5, 0, 0]}",
                  "\"JOINTS_0\": 2, \"WEIGHTS_0\": 3,", "\"skins\": [{\"joints\": [1], \"inverseBindMatrices\": 4}],"));
}

/* The bone is where it was bound, so the triangle is too, although its own node has moved since. */
TEST(a_skinned_fbx_mesh_away_from_the_origin_stays_in_its_bind_pose)
{
#define AT(x, y)                                                                                                       \
    "Version: 232\n Properties70: {\n P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\"," #x "," #y             \
    ",0\n }\n }\n"
#define MOVE(x, y) "*16 {\n a: 1,0,0,0,0,1,0,0,0,0,1,0," #x "," #y ",0,1\n }\n"
    Model *model = load_text(
        "skinned.fbx",
        "FBXHeaderExtension: {\n FBXVersion: 7400\n}\nObjects: {\n"
        " Geometry: 1, \"Geometry::\", \"Mesh\" {\n Vertices: *9 {\n a: 0,0,0,2,0,0,0,3,1\n }\n PolygonVertexIndex: *3 "
        "{\n a: 0,1,-3\n }\n }\n"
        " Model: 2, \"Model::Triangle\", \"Mesh\" {\n" AT(7, 0) " Model: 3, \"Model::Group\", \"Null\" {\n" AT(
            0,
            20) " Model: 4, \"Model::Bone\", \"LimbNode\" {\n" AT(4,
                                                                  4) " Deformer: 5, \"Deformer::\", \"Skin\" {\n "
                                                                     "Version: 101\n }\n"
                                                                     " Deformer: 6, \"SubDeformer::\", \"Cluster\" {\n "
                                                                     "Indexes: *3 {\n a: 0,1,2\n }\n Weights: *3 {\n "
                                                                     "a: 1,1,1\n }\n"
                                                                     " Transform: " MOVE(6, 16) " TransformLink: " MOVE(
                                                                         4, 4) " }\n}\n"
                                                                               "Connections: {\n C: \"OO\",3,0\n C: "
                                                                               "\"OO\",2,3\n C: \"OO\",1,2\n C: "
                                                                               "\"OO\",4,0\n C: \"OO\",5,1\n C: "
                                                                               "\"OO\",6,5\n C: \"OO\",4,6\n}\n");
    assert_int_equal(model->warning_count, 0);
    assert_near(model->bounds.min[0], 10, 1e-5);
    assert_near(model->bounds.max[1], 23, 1e-5);
    model_destroy(model);
}

TEST(a_gltf_file_that_requires_its_lights_opens_without_them)
{
    Model *model = load_gltf("{\"mesh\": 0}", "",
                             "\"extensionsUsed\": [\"KHR_lights_punctual\"], "
                             "\"extensionsRequired\": [\"KHR_lights_punctual\"],");
    assert_int_equal(model->warning_count, 1);
    assert_contains(model->warnings[0], "KHR_lights_punctual");
    model_destroy(model);
}

TEST(one_warning_names_all_that_is_not_drawn)
{
    Model *model = load_gltf("{\"mesh\": 0}", "",
                             "\"extensionsUsed\": [\"KHR_materials_unlit\", \"KHR_materials_sheen\"], \"animations\": "
                             "[{\"channels\": [], \"samplers\": []}],");
    assert_int_equal(model->warning_count, 1);
    assert_contains(model->warnings[0], "KHR_materials_sheen");
    assert_contains(model->warnings[0], "animations");
    assert_null(strstr(model->warnings[0], "unlit"));
    model_destroy(model);
}

TEST(as_stored_is_triangles_alone_with_the_files_own_colors)
{
    const char obj[] = "v 0 0 0\nv 2 0 0\nv 0 3 1\ns off\nf 1 2 3\nl 1 2\n";
    const ModelOptions as_stored = {.as_stored = true};
    Problem problem;
    Model *model = model_load_bytes("a.obj", obj, strlen(obj), &as_stored, &problem);
    assert_true(model->subset_count == 1 && model->loose_vertex_count == 0 && model->warning_count == 1);
    assert_false(model->has_normals || model->has_colors);
    model_destroy(model);
    assert_null(model_load_bytes("a.obj", obj, strlen("v 0 0 0\nv 2 0 0\n"), &as_stored, &problem));
    assert_refusal(problem, "model-without-faces");

    model = model_load(TEST_FOLDER "/files/white-colours-red-material.gltf", &as_stored, &problem);
    assert_int_equal(model->vertices[0].color, 0xFFFFFFFF);
    model_destroy(model);
}

TEST(a_model_that_a_node_puts_far_away_keeps_its_detail)
{
    Model *model = load_gltf("{\"translation\": [4e9, 0, 1e9], \"mesh\": 0}", "", "");
    assert_contains(model->warnings[0], "from the origin");
    assert_near(model->bounds.max[0], 2 / 3.0, 1e-5);
    assert_near(model->bounds.min[1], -1, 1e-5);
    model_destroy(model);
}

typedef struct Watcher {
    float last;
    int calls, calls_allowed;
} Watcher;

static bool watch(void *context, float fraction)
{
    Watcher *watcher = context;
    assert_true(fraction >= watcher->last && fraction <= 1);
    watcher->last = fraction;
    return watcher->calls++ < watcher->calls_allowed;
}

TEST(progress_rises_to_one_and_a_load_can_be_cancelled_at_any_point)
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        Model *model = NULL;
        Watcher watcher;
        for (int allowed = 0; !model; allowed++) {
            Problem problem;
            watcher = (Watcher){.calls_allowed = allowed};
            const ModelOptions options = {.progress = watch, .context = &watcher};
            model =
                model_load_bytes(samples[i].name, samples[i].bytes.bytes, samples[i].bytes.length, &options, &problem);
            if (!model)
                assert_refusal(problem, "cancelled");
        }
        assert_true(watcher.last == 1 && watcher.calls > 4);
        check_is_the_triangle(model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_triangle),
        cmocka_unit_test(names_and_text_as_people_save_them_change_nothing),
        cmocka_unit_test(a_ply_header_as_people_write_it_changes_nothing),
        cmocka_unit_test(ply_colors_of_0_to_255_may_be_written_as_floats),
        cmocka_unit_test(nodes_place_their_children_and_a_mirrored_one_still_faces_outwards),
        cmocka_unit_test(a_scene_whose_root_has_a_parent_is_drawn_with_a_warning),
        cmocka_unit_test(a_skinned_mesh_follows_its_bones_and_not_its_node),
        cmocka_unit_test(a_skinned_fbx_mesh_away_from_the_origin_stays_in_its_bind_pose),
        cmocka_unit_test(a_gltf_file_that_requires_its_lights_opens_without_them),
        cmocka_unit_test(one_warning_names_all_that_is_not_drawn),
        cmocka_unit_test(as_stored_is_triangles_alone_with_the_files_own_colors),
        cmocka_unit_test(a_model_that_a_node_puts_far_away_keeps_its_detail),
        cmocka_unit_test(progress_rises_to_one_and_a_load_can_be_cancelled_at_any_point),
    };
    return cmocka_run_group_tests(tests, samples_open, samples_close);
}
