/* `southpaw explain` and `southpaw convert`, as a user runs them. */
#include "support/shell.h"

#define SAMPLES "'" TEST_FOLDER "'/samples/"

TEST(explain_reads_a_file_or_standard_input)
{
    assert_contains(shell_expect(0, "southpaw explain " SAMPLES "08-*"), "right-handed perspective projection");
    const cJSON *answer = shell_json(0, "cat " SAMPLES "10-* | southpaw explain --json");
    const cJSON *reading = cJSON_GetArrayItem(json_member(answer, "readings"), 0);
    assert_string_equal(cJSON_GetStringValue(json_member(answer, "kind")), "perspective");
    assert_near(json_number_at(answer, "numbers", 14), 10, 0);
    assert_true(cJSON_IsTrue(json_member(reading, "reversed")));
    assert_true(cJSON_IsNull(json_member(reading, "far")));
}

TEST(explain_follows_a_point_through_three_files)
{
    shell_write("world.txt", "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1");
    shell_write("view.txt", "1 0 0 0  0 1 0 0  0 0 1 0  0 0 35 1");
    const char *line = "southpaw explain world.txt view.txt " SAMPLES "07-* --point -1,2,3";
    assert_contains(shell_expect(0, "%s", line), "View and Projection do not match");
    const cJSON *answer = shell_json(0, "%s --from opengl --json", line);
    assert_near(json_number_at(json_member(answer, "point"), "clip", 3), -38, 0);
    assert_string_equal(cJSON_GetStringValue(json_member(json_member(answer, "fate"), "-1..1")), "behind-the-eye");
}

TEST(convert_gives_numbers_or_ends_in_a_literal)
{
    const char *line = "echo 1,2,3 | southpaw convert --from unity --to unreal --as point";
    assert_contains(shell_expect(0, "%s | tail -n 1", line), "FVector(300.0, 100.0, 200.0)");
    assert_near(json_number_at(shell_json(0, "%s --json", line), "numbers", 0), 300, 0);
}

static void check_numbers(const cJSON *object, const char *key, int count, const double *expected)
{
    assert_int_equal(cJSON_GetArraySize(json_member(object, key)), count);
    for (int i = 0; i < count; i++)
        assert_near(json_number_at(object, key, i), expected[i], 1e-9);
}

static const cJSON *converted(const char *text, const char *options)
{
    shell_write("matrix.txt", text);
    return shell_json(0, "southpaw convert matrix.txt --json %s", options);
}

static const cJSON *explained(const char *text, const char *kind)
{
    shell_write("matrix.txt", text);
    const cJSON *answer = shell_json(0, "southpaw explain matrix.txt --json");
    assert_string_equal(json_member(answer, "kind")->valuestring, kind);
    return answer;
}

static const cJSON *reading_of(const cJSON *answer, int index)
{
    return cJSON_GetArrayItem(json_member(answer, "readings"), index);
}

static void check_only_slip(const cJSON *answer, const char *slip)
{
    assert_int_equal(cJSON_GetArraySize(json_member(answer, "slips")), 1);
    assert_string_equal(json_member(answer, "slips")->child->valuestring, slip);
}

#define UNITY_TO_GODOT "--from unity --to godot --as world"

TEST(a_grid_with_a_translation_is_converted_as_it_is_written)
{
    const cJSON *answer = converted("1 0 0 2\n0 1 0 3\n0 0 1 4\n0 0 0 1", UNITY_TO_GODOT);
    check_numbers(answer, "numbers", 16, (double[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 3, -4, 1});
    assert_int_equal(cJSON_GetArraySize(json_member(answer, "warnings")), 0);
}

TEST(a_grid_that_shows_no_order_needs_to_be_told)
{
    const char *turn = "0 0 1 0\n0 1 0 0\n-1 0 0 0\n0 0 0 1";
    check_numbers(converted(turn, UNITY_TO_GODOT " --order written"), "numbers", 16,
                  (double[]){0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1});
    check_numbers(converted(turn, UNITY_TO_GODOT " --order memory"), "numbers", 16,
                  (double[]){0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1});
    assert_contains(shell_refuses("ambiguous-order", "southpaw convert matrix.txt " UNITY_TO_GODOT),
                    "--order written|memory");
    shell_refuses("unknown-choice", "southpaw convert matrix.txt " UNITY_TO_GODOT " --order row");

    shell_write("one.txt", "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1");
    const char *line = "southpaw explain matrix.txt one.txt one.txt --point 1,0,0 --json --order";
    assert_near(json_number_at(json_member(shell_json(0, "%s written", line), "point"), "world", 2), -1, 0);
    assert_near(json_number_at(json_member(shell_json(0, "%s memory", line), "point"), "world", 2), 1, 0);
}

TEST(a_pose_turns_the_camera_and_keeps_its_world)
{
    const char *camera = "Matrix(((1,0,0,7), (0,0,-1,-6), (0,1,0,5), (0,0,0,1)))";
    const double expected[] = {1, 0, 0, 7, 0, 0, 1, -6, 0, -1, 0, 5, 0, 0, 0, 1};
    check_numbers(converted(camera, "--from blender --to opencv --as pose"), "numbers", 16, expected);
    check_numbers(converted(camera, "--from blender --to colmap --as pose"), "numbers", 16, expected);
}

/* The numbers are those of each library's own camera: 90 degrees, square, near 1, far 5. */
TEST(the_web_s_libraries_get_their_own_projections)
{
    const char *direct3d = "1 0 0 0  0 1 0 0  0 0 1.25 1  0 0 -1.25 0";
    const double right[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.5, -1, 0, 0, -2.5, 0};
    check_numbers(converted(direct3d, "--from d3d9 --to webgl --as projection"), "numbers", 16, right);
    check_numbers(converted(direct3d, "--from d3d9 --to threejs --as projection"), "numbers", 16, right);
    const cJSON *answer = converted(direct3d, "--from d3d9 --to babylon --as projection");
    check_numbers(answer, "numbers", 16, (double[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.5, 1, 0, 0, -2.5, 0});
    assert_true(cJSON_IsTrue(json_member(answer, "reverse_winding")));
}

TEST(nine_numbers_with_a_translation_are_2d_and_perhaps_intrinsics)
{
    const cJSON *reading = reading_of(explained("0 -1 3\n1 0 2\n0 0 1", "2D"), 0);
    assert_string_equal(json_member(reading, "vectors")->valuestring, "column");
    assert_near(json_member(reading, "angle_degrees")->valuedouble, 90, 0);
    check_numbers(reading, "translation", 2, (double[]){3, 2});
    assert_null(cJSON_GetObjectItem(reading, "fx"));

    static const struct {
        const char *text;
        double intrinsics[4];
    } CAMERAS[] = {{"800 0 320\n0 800 240\n0 0 1", {800, 800, 320, 240}},
                   {"800 0 0\n0 -810 0\n320 240 1", {800, -810, 320, 240}},
                   {"-800 0 -320\n0 810 -240\n0 0 -1", {800, -810, 320, 240}}};
    static const char *const KEYS[] = {"fx", "fy", "cx", "cy"};
    for (int i = 0; i < 3; i++) {
        reading = reading_of(explained(CAMERAS[i].text, "2D"), 0);
        for (int k = 0; k < 4; k++)
            assert_near(json_member(reading, KEYS[k])->valuedouble, CAMERAS[i].intrinsics[k], 0);
    }
}

TEST(a_spoilt_projection_names_its_slip_and_what_was_meant)
{
    const double lens[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.5, -1, 0, 0, -2.5, 0};
    const cJSON *answer = explained("1 0 0 0  0 1 0 0  0 0 -1.5 -1  0 0 -2.5 1", "view-projection");
    check_only_slip(answer, "corner-left-at-one");
    check_numbers(answer, "meant", 16, lens);
    check_numbers(reading_of(answer, 0), "eye", 3, (double[]){0, 0, 1});

    answer = explained("1 0 0 0  0 1 0 0  0 0 -0.75 -1.75  0 0 -1.25 -1.25", "perspective");
    check_only_slip(answer, "remap-transposed");
    check_numbers(answer, "meant", 16, (double[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25, -1, 0, 0, -1.25, 0});

    answer = explained("-1 0 0 0\n0 -1 0 0\n0 0 -1.5 -2.5\n0 0 1 0", "perspective");
    check_only_slip(answer, "negative-planes");
    check_numbers(answer, "meant", 16, (double[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.5, 2.5, 0, 0, -1, 0});
    assert_string_equal(json_member(reading_of(answer, 1), "handedness")->valuestring, "right");

    answer = explained("1 0 0 0  0 1 0 0  0 0 0 -0.4  0 0 -1 0.6", "inverse projection");
    assert_int_equal(cJSON_GetArraySize(json_member(answer, "slips")), 0);
    check_numbers(answer, "inverse", 16, lens);

    check_only_slip(shell_json(0, "southpaw explain --json " SAMPLES "31-*"), "degrees-as-radians");
}

TEST(short_decimals_are_exact)
{
    const cJSON *answer = explained("0.05 0 0 0  0 0.05 0 0  0 0 0.01 0  0 0 0 1", "orthographic or scale+translate");
    assert_near(json_member(reading_of(answer, 0), "far")->valuedouble, 100, 0);
    assert_contains(shell_expect(0, "southpaw explain matrix.txt"), "(&m, -20.0f, 20.0f, -20.0f, 20.0f, 0.0f, 100.0f)");

    shell_write("world.txt", "0.01 0 0 0  0 0.01 0 0  0 0 0.01 0  0 0 0 1");
    shell_write("one.txt", "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1");
    const char *line = "southpaw explain world.txt one.txt one.txt --point 370,120,140";
    check_numbers(json_member(shell_json(0, "%s --json", line), "point"), "world", 4, (double[]){3.7, 1.2, 1.4, 1});
    assert_contains(shell_expect(0, "%s | tr -s ' '", line), "world 3.7 1.2 1.4 1");
}

TEST(bad_input_gets_one_line)
{
    shell_write("short.txt", "1 2 3 4 5");
    assert_contains(shell_refuses("wrong-count", "southpaw explain short.txt"), "short.txt: found 5");
    assert_contains(shell_refuses("file-unreadable", "southpaw explain missing.txt"), "missing.txt");
    shell_refuses("needs-three-matrices", "southpaw explain short.txt short.txt");
    shell_refuses("needs-three-matrices", "southpaw explain short.txt --point 1,2,3");
    assert_contains(shell_refuses("file-too-large", "head -c 1100000 /dev/zero | southpaw explain"), "1 MB");
    shell_refuses("wrong-count", "southpaw convert short.txt --from ros --to maya --as point");
    shell_refuses("no-clip-space", "southpaw convert short.txt --from opengl --to blender --as projection");
    assert_contains(shell_refuses("unknown-system", "southpaw convert short.txt --from opngl --to d3d9 --as view"),
                    "opengl?");
    shell_refuses("unknown-choice", "southpaw convert short.txt --from opengl --to d3d9 --as camera");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(explain_reads_a_file_or_standard_input),
        cmocka_unit_test(explain_follows_a_point_through_three_files),
        cmocka_unit_test(convert_gives_numbers_or_ends_in_a_literal),
        cmocka_unit_test(a_grid_with_a_translation_is_converted_as_it_is_written),
        cmocka_unit_test(a_grid_that_shows_no_order_needs_to_be_told),
        cmocka_unit_test(a_pose_turns_the_camera_and_keeps_its_world),
        cmocka_unit_test(the_web_s_libraries_get_their_own_projections),
        cmocka_unit_test(nine_numbers_with_a_translation_are_2d_and_perhaps_intrinsics),
        cmocka_unit_test(a_spoilt_projection_names_its_slip_and_what_was_meant),
        cmocka_unit_test(short_decimals_are_exact),
        cmocka_unit_test(bad_input_gets_one_line),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
