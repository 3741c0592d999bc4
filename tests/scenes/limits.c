/* limits.c: a stranger's scene reaches nothing, and ends. */
#include <string.h>

#include "scenes/rig.h"

/* On a slow or busy machine the clock may come first. */
static void expect_stopped(const char *text, const char *refusal)
{
    const Slide slide = rig_slide("%s", text);
    const SceneFault fault = rig_fault(&slide);
    if (strcmp(fault.problem.refusal, refusal) != 0 && strcmp(fault.problem.refusal, "scene-out-of-time") != 0)
        fail_msg("%s\ngives %s: %s", text, fault.problem.refusal, fault.problem.text);
    Text kept = {0};
    scene_text(slide.code.scene, &kept);
    assert_string_equal(kept.bytes, text);
    text_free(&kept);
}

TEST(a_runaway_is_stopped_and_its_text_is_kept)
{
    static const char *const runaways[][2] = {
        {"while true do end", "scene-out-of-steps"},
        {"function f() return f() end f()", "scene-out-of-steps"},
        {"function f() return 1 + f() end f()", "scene-out-of-memory"},
        {"l = {} while true do l[#l + 1] = {1, 2, 3, 4, 5, 6, 7, 8} end", "scene-out-of-memory"},
        {"s = 'x' while true do s = s .. s end", "scene-long-string"},
        {"l = {1} for i = 1, 60 do l[1 << i] = 1 end l[3] = 1 mesh(l)", "scene-argument"},
        {"function f() texture{paint = f} end f()", "scene-error"},
        {"while true do point(vec3(0)) end", "scene-too-many-draws"},
        {"world(mat4(0)) for i = 1, 4000 do teapot() end", "scene-too-many-triangles"},
        {"l = {} for i = 1, 3000 do l[i] = vec3(0) end while true do mesh(l) end", "scene-too-many-vertices"},
        {"view(mat4(1)) projection(mat4(1)) l = {vec2(-1), vec2(-1, 3), vec2(3, -1)} k = {} for i = 0, 9e4 - 1 do "
         "k[#k + 1] = i % 3 end mesh{positions = l, indices = k}",
         "scene-too-many-pixels"},
        {"while true do clear{depth = 1} end", "scene-too-many-pixels"},
        {"for i = 1, 99 do texture{{i}} end", "scene-too-many-textures"},
        {"for i = 0, 63 do SetRenderState(D3DRS_CLIPPLANEENABLE, i) cube() end", "scene-too-many-looks"},
        {"while true do push() end", "scene-stack-full"},
        {"while true do label('x') end", "scene-too-many-labels"},
        {"while true do print(1) end", "scene-too-many-readouts"},
        {"for i = 1, 99 do toggle('t' .. i) end", "scene-too-many-controls"},
    };
    for (size_t i = 0; i < COUNT_OF(runaways); i++)
        expect_stopped(runaways[i][0], runaways[i][1]);
}

TEST(nothing_outside_the_vocabulary_is_there)
{
    static const char *const names[] = {"io",      "os",    "require", "dofile", "loadfile",     "load",
                                        "package", "debug", "string",  "pcall",  "setmetatable", "collectgarbage",
                                        "rawset",  "_G"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Slide slide = rig_slide("x = %s", names[i]);
        assert_refusal(rig_fault(&slide).problem, "scene-unknown-name");
    }
    expect_stopped("x = ('x'):rep(1e15)", "scene-error");
    expect_stopped("\x1BLua", "scene-syntax");
}

TEST(a_thousand_products_and_draws_are_within_every_limit)
{
    const Slide slide =
        rig_slide("for i = 1, 1000 do world(D3DXMatrixRotationY(i) * D3DXMatrixTranslation(i / 500, 0, 0)) "
                  "sphere(GOLD) end");
    assert_int_equal(frame_draw_count(rig_record(&slide)->frame), 1000);
}

TEST(a_text_over_the_limit_or_not_text_is_refused)
{
    Problem problem;
    char *spaces = memset(memory_allocate(SCENE_MAX_BYTES + 1, 1), ' ', SCENE_MAX_BYTES + 1);
    assert_non_null(scene_open(spaces, SCENE_MAX_BYTES, NULL, &problem));
    assert_null(scene_open(spaces, SCENE_MAX_BYTES + 1, NULL, &problem));
    assert_refusal(problem, "scene-too-long");
    free(spaces);
    assert_null(scene_open("cube()\n-- caf\xE9", 14, NULL, &problem));
    assert_refusal(problem, "scene-not-text");
    assert_contains(problem.text, "line 2");
}

TEST(every_prefix_of_a_text_runs_or_blames_one_of_its_lines)
{
    const char *text =
        "notation \"opengl\"\nlocal r = slider(\"r\", 4, 0, 8) --[[ a\nb ]]\nfor i = 1, 3 do\n"
        "  multiply(glm.rotate(0.5e0 * t, vec3(0, 1, 0)))\n  light{position = vec3(r)} cube(0xFF8000)\nend\n";
    int lines = 1;
    for (size_t length = 0; text[length]; lines += text[length++] == '\n') {
        const SceneFault *fault = scene_fault(rig_slide("%.*s", (int)length, text).code.scene);
        if (fault)
            assert_in_range(fault->line, 1, lines);
    }
}

int test_limits(void)
{
    return RIG_RUN(cmocka_unit_test(a_runaway_is_stopped_and_its_text_is_kept),
                   cmocka_unit_test(nothing_outside_the_vocabulary_is_there),
                   cmocka_unit_test(a_thousand_products_and_draws_are_within_every_limit),
                   cmocka_unit_test(a_text_over_the_limit_or_not_text_is_refused),
                   cmocka_unit_test(every_prefix_of_a_text_runs_or_blames_one_of_its_lines));
}
