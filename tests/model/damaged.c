/* damaged.c: a file that cannot be drawn gets one line with the cause, and never a crash. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "samples.h"
#include "support/assimp_leaks.h"

TEST(each_kind_of_bad_file_is_refused_with_its_cause)
{
    check_refused("absent.obj", NULL, "file-unreadable", "No such file");
    check_refused("notes.txt", "v 0 0 0\n", "model-kind-unknown", ".ply");
    check_refused("empty.glb", "", "model-empty", "");
    const char *const pages[] = {"page.glb", "page.x", "page.fbx", "page.gltf", "page.ply", "page.stl"};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        check_refused(pages[i], "<html>Not found</html>\n", "model-malformed", "");
    check_refused("page.obj", "<html>Not found</html>\n", "model-without-faces", "");
    check_refused("nan.obj", "v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "model-not-finite", "");
    check_refused("dot.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n", "model-at-one-point", "");
}

TEST(a_slip_in_a_typed_file_is_refused_with_its_line_and_never_passed_over)
{
    const char *const slips[] = {"v 1 0",       "v 1 O 0",       "v 1,0,0",   "v1 0 0",    "1 0 0",
                                 "v 1 0 0 0 0", "v 1.000,5 0 0", "v 1/2 0 0", "vn 1 0",    "f 0 1 2",
                                 "f 1 2 4",     "f 1 2 -3",      "f 1 2 x",   "f 1 2 3.5", "f 1,2,3"};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        char text[96];
        snprintf(text, sizeof text, "v 0 0 0\r\nv 0 \\\n1 0\n%s\nv 1 1 0\nf 1 2 3\n", slips[i]);
        check_refused("slip.obj", text, "model-malformed", "line 4");
    }
#define PLY                                                                                                            \
    "ply\nformat ascii 1.0\nelement vertex 3\nproperty int x\nproperty int y\nproperty int z\nelement face 1\n"        \
    "property list uchar int vertex_indices\nend_header\n0 0 0\n"
    check_refused("a.ply", PLY "1 0\n0 1 0 0\n3 0 1 2\n", "model-malformed", "line 11");
    check_refused("a.ply", PLY "1 0 0 0\n0 1\n3 0 1 2\n", "model-malformed", "line 11");
    check_refused("a.ply", PLY "1 0 0\nO 1 0\n3 0 1 2\n", "model-malformed", "line 12");
    check_refused("a.ply", PLY "1 0 0\n0 1 0\n3 1 2 3\n", "model-malformed", "line 13");
#define STL "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
    check_refused("a.stl", STL "vertex 0 1 0.5.1\nendloop\nendfacet\nendsolid\n", "model-malformed", "line 6");
    check_refused("a.stl", STL "vertex 1 1 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid\n", "model-malformed",
                  "line 8");
    check_refused("a.gltf", "{\"asset\": {\"version\": \"2.0\"},\n'nodes': []}", "model-malformed", "line 2");
}

TEST(a_required_extension_that_is_not_applied_is_refused_by_name)
{
    Text gltf = sample_gltf("{\"mesh\": 0}", "",
                            "\"extensionsRequired\": [\"KHR_texture_transform\", \"KHR_texture_basisu\"],");
    check_refused("a.gltf", gltf.bytes, "model-extension-required", "KHR_texture_basisu");
    text_free(&gltf);
}

TEST(a_wrong_count_or_index_in_an_x_file_is_refused_with_its_line)
{
#define MESH "xof 0303txt 0032\nMesh { 3; 0;0;0;, 0;1;0;, 1;0;0;;\n"
    check_refused("a.x", MESH "1; 3;1,2,3;; }", "model-malformed", "line 2");
    check_refused("a.x", MESH "4000000000; 3;0,1,2;; }", "model-malformed", "line 2");
    check_refused("a.x", MESH "1; 3;0,1,2;;\nMeshNormals { 1; 0;0;-1;; 1; 3;0,0,99999999;; } }", "model-malformed",
                  "line 4");
    check_refused("a.x", MESH "1; 3;0,1,2;;\nMeshMaterialList { 1; 1; 0;; } }", "model-malformed", "line 4");
}

TEST(a_file_cut_at_any_byte_is_refused)
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        for (size_t size = 0; size < samples[i].bytes.length; size++) {
            Problem problem;
            Model *model = model_load_bytes(samples[i].name, samples[i].bytes.bytes, size, NULL, &problem);
            /* An OBJ file that is cut before its faces is a cloud of points, and is said to be. */
            if (model && !(i == OBJ && model->triangle_count == 0 && model->warning_count > 0))
                fail_msg("%s loads when cut to %zu bytes", samples[i].name, size);
            if (size + 10 > samples[i].bytes.length)
                assert_refusal(problem, "model-cut-off");
            model_destroy(model);
        }
    }
}

TEST(a_file_with_a_changed_byte_loads_soundly_or_is_refused)
{
    Random random = {11};
    for (int trial = 0; trial < 3000; trial++) {
        const Sample *sample = &samples[trial % SAMPLE_COUNT];
        char *byte = &sample->bytes.bytes[random_below(&random, (uint32_t)sample->bytes.length)];
        const char original = *byte;
        *byte = (char)(sample->text ? (uint32_t) "0159-.e,;{}\" \n"[random_below(&random, 14)] : random_next(&random));
        Problem problem;
        Model *model = model_load_bytes(sample->name, sample->bytes.bytes, sample->bytes.length, NULL, &problem);
        *byte = original;
        for (size_t corner = 0; model && corner < 3 * (size_t)model->triangle_count; corner++) {
            assert_true(model->indices[corner] < model->vertex_count);
            const ModelVertex *vertex = &model->vertices[model->indices[corner]];
            assert_true(isfinite(vertex->position[0] + vertex->position[1] + vertex->position[2]));
            assert_near(hypotf(hypotf(vertex->normal[0], vertex->normal[1]), vertex->normal[2]), 1, 1e-4);
        }
        model_destroy(model);
    }
}

TEST(limits_are_refused_by_name)
{
    shell_expect(0, "dd if=/dev/null of=large.obj bs=1 seek=%d", MODEL_MAX_FILE_BYTES + 1);
    check_refused("large.obj", NULL, "file-too-large", "256 MB");
    check_refused("bomb.x", "xof 0303bzip0032\x7F\x7F\x7F\x7F", "file-too-large", "256 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_bad_file_is_refused_with_its_cause),
        cmocka_unit_test(a_slip_in_a_typed_file_is_refused_with_its_line_and_never_passed_over),
        cmocka_unit_test(a_required_extension_that_is_not_applied_is_refused_by_name),
        cmocka_unit_test(a_wrong_count_or_index_in_an_x_file_is_refused_with_its_line),
        cmocka_unit_test(a_file_cut_at_any_byte_is_refused),
        cmocka_unit_test(a_file_with_a_changed_byte_loads_soundly_or_is_refused),
        cmocka_unit_test(limits_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, samples_open, samples_close);
}
