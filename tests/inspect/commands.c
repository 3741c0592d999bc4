/* `southpaw trace` and `southpaw why`, through the command line. */
#include <string.h>

#include "base/image.h"
#include "classroom/catalogue.h"
#include "convention/mistakes.h"
#include "support/shell.h"

#define SMALL "--size 320x180"

static const cJSON *findings(const char *arguments)
{
    return json_member(shell_json(0, "southpaw why %s --json " SMALL, arguments), "findings");
}

TEST(a_vertex_has_every_key_on_both_sides)
{
    static const struct {
        const char *key;
        int count;
    } arrays[] = {{"object", 4}, {"world", 4}, {"view", 4},    {"clip", 4},
                  {"ndc", 3},    {"pixel", 3}, {"diffuse", 4}, {"specular", 4}};
    const cJSON *root = shell_json(0, "southpaw trace orbit --draw 0 --vertex 5 --time 1 --json " SMALL);
    const cJSON *d3d = json_member(root, "d3d"), *gl = json_member(root, "gl");
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        assert_int_equal(cJSON_GetArraySize(json_member(d3d, arrays[i].key)), arrays[i].count);
        assert_int_equal(cJSON_GetArraySize(json_member(gl, arrays[i].key)), arrays[i].count);
    }
    assert_near(json_member(gl, "fog")->valuedouble, json_member(d3d, "fog")->valuedouble, 1e-4);
    assert_near(json_number_at(gl, "view", 2), -json_number_at(d3d, "view", 2), 1e-4);
    assert_near(json_number_at(gl, "clip", 2), 2 * json_number_at(d3d, "clip", 2) - json_number_at(d3d, "clip", 3),
                1e-4);
    assert_near(json_number_at(gl, "pixel", 1), (1 - json_number_at(d3d, "ndc", 1)) * 90, 1e-2);

    root = shell_json(0, "southpaw trace flat --set way=xyzrhw --draw 0 --vertex 0 --json");
    assert_true(cJSON_IsNull(json_member(json_member(root, "d3d"), "world")));
    assert_contains(shell_expect(0, "southpaw trace skinning --draw 0 --vertex 0 --path cpu"), "weights");
}

TEST(editing_the_shader_changes_the_gl_column_and_leaves_the_other_alone)
{
    const char *ask = "southpaw trace orbit --draw 0 --vertex 0 --shaders mine --json " SMALL;
    shell_expect(0, "southpaw shaders mine");
    cJSON *before = cJSON_Duplicate(shell_json(0, "%s", ask), true);
    shell_expect(
        0, "sed 's/clip = projection \\* (view \\* (world \\* position));/& clip.x += 1.0;/' mine/transform.glsl >t "
           "&& mv t mine/transform.glsl");
    const cJSON *after = shell_json(0, "%s", ask);
    assert_true(cJSON_Compare(json_member(before, "d3d"), json_member(after, "d3d"), true));
    assert_near(json_number_at(json_member(after, "gl"), "clip", 0),
                json_number_at(json_member(before, "gl"), "clip", 0) + 1, 1e-4);
    cJSON_Delete(before);
}

TEST(the_last_entry_of_a_history_is_the_color_in_the_rendered_file)
{
    for (int gl = 0; gl < 2; gl++) {
        const char *path = gl ? "gl" : "cpu";
        Image picture;
        shell_expect(0, "southpaw render orbit --path %s -o orbit.png " SMALL, path);
        assert_true(image_read("orbit.png", &picture, &(Problem){0}));
        for (int y = 90; y < 180; y += 43) {
            const cJSON *history = json_member(
                shell_json(0, "southpaw trace orbit --path %s --pixel 163,%d --json " SMALL, path, y), "history");
            const cJSON *last = cJSON_GetArrayItem(history, cJSON_GetArraySize(history) - 1);
            assert_true(cJSON_IsNumber(json_member(last, "draw")));
            for (int channel = 0; channel < 3; channel++)
                assert_near(255 * json_number_at(last, "after", channel),
                            *image_at(&picture, 163, y) >> (16 - 8 * channel) & 255, gl ? 3 : 0.01);
        }
        image_destroy(&picture);
    }
    assert_contains(shell_expect(0, "southpaw trace orbit --pixel 163,90 " SMALL), "culled");
}

TEST(what_is_out_of_range_is_refused_with_the_range)
{
    shell_refuses("no-such-draw", "southpaw trace orbit --draw 99 --vertex 0");
    shell_refuses("no-such-draw", "southpaw trace orbit --draw -1 --vertex 0");
    assert_contains(shell_refuses("no-such-vertex", "southpaw trace orbit --draw 0 --vertex 24"), "0 to 23");
    assert_contains(shell_refuses("no-such-pixel", "southpaw trace orbit --pixel 320,0 " SMALL), "0 to 319");
    shell_refuses("no-such-draw", "southpaw why orbit --draw 99");
    shell_refuses("option-missing", "southpaw trace orbit");
    shell_refuses("options-exclusive", "southpaw trace orbit --vertex 0 --pixel 1,1");
    shell_refuses("one-path-needed", "southpaw why orbit --path diff");
}

TEST(a_trace_gives_no_n_dot_h_where_specular_is_off)
{
    for (int on = 0; on < 2; on++) {
        const char *ask =
            on ? "southpaw trace lighting --draw 0 --vertex 0" : "southpaw trace orbit --draw 0 --vertex 0";
        const cJSON *root = shell_json(0, "%s --json " SMALL, ask);
        for (const cJSON *side = root->child; side; side = side->next)
            assert_int_equal(cJSON_IsNull(json_member(json_member(side, "lights")->child, "n_dot_h")), !on);
        assert_int_equal(strstr(shell_expect(0, "%s " SMALL, ask), "Specular is off") != NULL, !on);
    }
}

TEST(why_points_at_a_fog_factor_of_0_under_table_fog)
{
    shell_expect(0, "southpaw shaders foggy && sed -i 's/return clamp(f, 0.0, 1.0);/return 0.0;/' foggy/fog.glsl");
    const cJSON *first = findings("fog --set kind=table --shaders foggy")->child;
    assert_string_equal(json_member(first, "cause")->valuestring, "edited-shader");
    assert_contains(json_member(first, "message")->valuestring, "edited fog.glsl.");
}

TEST(a_stripe_on_the_farthest_poster_is_explained)
{
    assert_contains(shell_expect(0, "southpaw trace depth --pixel 820,520 --path cpu"),
                    "in 16 bits, and the test is ≤");
}

TEST(every_lesson_is_healthy_but_the_one_that_opens_broken)
{
    for (int i = 0; i < lesson_count(); i++) {
        const char *name = lesson_at(i)->name;
        if ((cJSON_GetArraySize(findings(name)) > 0) != (strcmp(name, "port") == 0))
            fail_msg("%s: %s", name, shell("southpaw why %s " SMALL, name).output);
    }
}

TEST(why_describes_the_path_that_is_asked)
{
    const cJSON *first = findings("camera --mistake view-not-flipped")->child;
    assert_int_equal(json_member(first, "draw")->valueint, 0);
    assert_string_equal(json_member(first, "cause")->valuestring, "behind-the-eye");
    assert_contains(json_member(first, "message")->valuestring, "behind the eye");
    assert_null(findings("camera --mistake view-not-flipped --path cpu")->child);
    assert_contains(shell_expect(0, "southpaw why orbit --draw 0"), "Draw 0 shows");
}

TEST(each_mistake_turns_compare_from_0_to_1_on_the_lesson_that_list_names)
{
    cJSON *list = cJSON_Duplicate(shell_json(0, "southpaw list --json"), true);
    assert_int_equal(cJSON_GetArraySize(json_member(list, "mistakes")), MISTAKE_COUNT);
    const char *checked = "";
    for (const cJSON *mistake = json_member(list, "mistakes")->child; mistake; mistake = mistake->next) {
        const char *lesson = json_member(mistake, "lesson")->valuestring;
        if (strcmp(lesson, checked) != 0)
            shell_expect(0, "southpaw compare %s --size 640x360", checked = lesson);
        shell_expect(1, "southpaw compare %s --size 640x360 --mistake %s", lesson,
                     json_member(mistake, "name")->valuestring);
    }
    cJSON_Delete(list);
}

TEST(the_lighting_starter_fails_compare)
{
    shell_expect(1,
                 "southpaw shaders starter --starter lighting && southpaw compare lighting --shaders starter " SMALL);
}

TEST(a_render_target_is_drawn_questioned_and_kept_in_a_link)
{
    const cJSON *root =
        shell_json(0, "southpaw trace targets --set size=400 --render-target 1 --pixel 399,0 --json " SMALL);
    assert_int_equal(json_member(json_member(root, "render_target"), "width")->valueint, 400);
    assert_near(json_number_at(root, "color", 2), 0xC8 / 255.0, 1e-3); /* the sky */
    root = shell_json(0, "southpaw trace targets --draw 0 --vertex 0 --path cpu --json " SMALL);
    assert_int_equal(json_member(json_member(json_member(root, "d3d"), "render_target"), "number")->valueint, 1);
    shell_expect(0, "southpaw render targets --render-target 1 --path cpu -o a.png && "
                    "southpaw render \"$(southpaw link targets --render-target 1)\" --path cpu " SMALL
                    " -o b.png && cmp a.png b.png");
    shell_refuses("no-such-pixel", "southpaw trace targets --render-target 1 --pixel 256,0");
    shell_refuses("no-such-target", "southpaw render targets --render-target 2 -o a.png");
    shell_refuses("no-such-target", "southpaw trace orbit --render-target 1 --pixel 0,0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vertex_has_every_key_on_both_sides),
        cmocka_unit_test(editing_the_shader_changes_the_gl_column_and_leaves_the_other_alone),
        cmocka_unit_test(the_last_entry_of_a_history_is_the_color_in_the_rendered_file),
        cmocka_unit_test(what_is_out_of_range_is_refused_with_the_range),
        cmocka_unit_test(a_trace_gives_no_n_dot_h_where_specular_is_off),
        cmocka_unit_test(why_points_at_a_fog_factor_of_0_under_table_fog),
        cmocka_unit_test(a_stripe_on_the_farthest_poster_is_explained),
        cmocka_unit_test(every_lesson_is_healthy_but_the_one_that_opens_broken),
        cmocka_unit_test(why_describes_the_path_that_is_asked),
        cmocka_unit_test(each_mistake_turns_compare_from_0_to_1_on_the_lesson_that_list_names),
        cmocka_unit_test(a_render_target_is_drawn_questioned_and_kept_in_a_link),
        cmocka_unit_test(the_lighting_starter_fails_compare),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
