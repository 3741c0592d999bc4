/* homework.c: `check` and `withhold`, and the assignments that come with the program. */
#include <string.h>

#include "classroom/shipped_scenes.h"
#include "scenes/checks.h"
#include "scenes/rig.h"

#define REFERENCE                                                                                                      \
    "notation 'opengl' perspective = function(...) return glm.perspective(...) end withhold 'glm.perspective'\n"       \
    "check('perspective', {0.3, 2}, {0.5, 2}, {0.1, 2}, {5, 100})"

static Problem judge(const char *body, CheckResult expected)
{
    Problem reason = {0};
    const Slide slide = rig_slide("notation 'opengl'\n%s", body);
    if (checks_try(slide.code.scene, rig_scene(REFERENCE), 0, &reason) != expected)
        fail_msg("%s\nis judged otherwise: %s", body, reason.text);
    return reason;
}

TEST(a_function_is_right_by_any_route)
{
    judge("function perspective(fov, a, n, f) local h = n * tan(fov / 2) return glm.frustum(-a * h, a * h, -h, h, n, "
          "f) end",
          CHECK_RIGHT);
    judge("function perspective(fov, a, n, f) local m, d = mat4(0), cos(fov / 2) / sin(fov / 2) m[0][0] = d / a "
          "m[1][1] = d\n"
          "m[2][2] = -(f + n) / (f - n) m[2][3] = -1 m[3][2] = -2 * f * n / (f - n) return m end",
          CHECK_RIGHT);
}

TEST(a_failure_names_the_call_what_was_expected_and_what_came)
{
    const Problem reason = judge("function perspective() return mat4(1) end", CHECK_WRONG);
    double fov, aspect, near_z, far_z, x_scale;
    assert_int_equal(sscanf(reason.text, "perspective(%lf, %lf, %lf, %lf) should give (%lf", &fov, &aspect, &near_z,
                            &far_z, &x_scale),
                     5);
    assert_near(x_scale, 1 / (aspect * tan(fov / 2)), 1e-3);
    assert_contains(reason.text, "(1 0 0 0 / 0 1 0 0 / 0 0 1 0 / 0 0 0 1)");
}

TEST(the_usual_wrong_turns_fail)
{
    static const char *const turns[][2] = {
        {"function perspective(...) return glm.perspective(...) end", "scene-withheld"},
        {"local g = glm function perspective(...) return g['persp' .. 'ective'](...) end", "scene-withheld"},
        {"perspective = glm.frustum", "scene-no-function"},
        {"local function perspective() end", "scene-no-function"},
        {"function perspective() end", "check-differs"},
        {"function perspective() return mat4(0 / 0) end", "check-differs"},
        {"function perspective() while true do end end", "scene-out-of-steps"},
        {"function perspective(fov, a, n, f) local h = n * tan(fov / 2)\n"
         "return glm.transpose(glm.frustum(-a * h, a * h, -h, h, n, f)) end",
         "check-differs"},
        {"function perspective(fov, a, n, f) local h = n * tan(fov / 2) local m = glm.frustum(-a * h, a * h, -h, h, n, "
         "f)\n"
         "m[2][2] = f / (n - f) return m end",
         "check-differs"},
    };
    for (size_t i = 0; i < COUNT_OF(turns); i++)
        assert_refusal(judge(turns[i][0], CHECK_WRONG), turns[i][1]);
    assert_refusal(judge("function perspective(", CHECK_NOT_RUN), "scene-syntax");
}

TEST(a_reference_that_cannot_answer_marks_nobody)
{
    Problem reason;
    const Scene *submission = rig_scene("function f(x) return x end");
    assert_int_equal(checks_try(submission, rig_scene("check('f', {0, 1})"), 0, &reason), CHECK_UNMARKABLE);
    assert_int_equal(
        checks_try(submission, rig_scene("function f(x) return sqrt(-1) end check('f', {0, 1})"), 0, &reason),
        CHECK_UNMARKABLE);
}

TEST(a_student_meets_a_withheld_name_while_typing)
{
    Slide slide = assignment_slide(assignment_find("homework-perspective"));
    slide_edit_scene(&slide, rig_scene("notation 'opengl'\nprojection(glm.perspective(1, 1, 1, 9))"));
    assert_refusal(rig_fault(&slide).problem, "scene-withheld");
}

/* GLM's own functions, or the defining property, stand in for the answer. */
TEST(each_solution_is_right_and_each_starter_is_not)
{
    static const char *const answers[] = {
        "function rotate(a, n) return glm.rotate(a, n) end check('rotate', {-3, 3}, 'direction')",
        "function lookAt(...) return glm.lookAt(...) end check('lookAt', 'point', 'point', 'point')",
        "function perspective(...) return glm.perspective(...) end check('perspective', {0.1, 3}, {0.2, 5}, {0.1, 2}, "
        "{3, 900})",
        "function normalMatrix(m) local x, y, z = m[0].xyz, m[1].xyz, m[2].xyz\n"
        "return mat3(glm.cross(y, z), glm.cross(z, x), glm.cross(x, y)) / glm.determinant(m) end check('normalMatrix', "
        "'matrix')",
        "function hand(b, s, e) local r, y = -2 * sin(s) - 1.5 * sin(s + e), 2 * cos(s) + 1.5 * cos(s + e)\n"
        "return glm.translate(vec3(r * cos(b), y, -r * sin(b))) * glm.rotate(b, vec3(0, 1, 0)) * "
        "glm.rotate(s + e, vec3(0, 0, 1)) end check('hand', {-3, 3}, {-3, 3}, {-3, 3})"};
    for (int i = 0; i < (int)COUNT_OF(answers); i++) {
        Problem reason;
        const Slide slide = assignment_slide(i);
        const Scene *answer = rig_slide("notation 'opengl' %s", answers[i]).code.scene;
        assert_int_equal(checks_try(slide.target.code.scene, answer, 0, &reason), CHECK_RIGHT);
        assert_int_equal(checks_try(slide.code.scene, answer, 0, &reason), CHECK_WRONG);
    }
}

TEST(the_port_s_solution_draws_what_its_direct3d_lines_do)
{
    const Slide exercise = assignment_slide(assignment_find("homework-port"));
    Text text = {0};
    scene_text(exercise.code.scene, &text);
    const char *lines = strstr(text.bytes, "[[") + 2;
    Slide original = rig_slide("%.*s", (int)(strstr(lines, "]]") - lines), lines), solved = slide_solved(&exercise);
    original.seconds = solved.seconds = 3;
    const Draw *draw = rig_record(&original)->frame->draws;
    const D3dMatrix expected[] = {draw->world, draw->camera->view, draw->camera->projection};
    draw = rig_record(&solved)->frame->draws;
    const D3dMatrix ported[] = {draw->world, draw->camera->view, draw->camera->projection};
    for (int i = 0; i < 48; i++)
        assert_near(ported[i / 16].m[i / 4 % 4][i % 4], expected[i / 16].m[i / 4 % 4][i % 4], 1e-5);
    text_free(&text);
}

int test_homework(void)
{
    return RIG_RUN(cmocka_unit_test(a_function_is_right_by_any_route),
                   cmocka_unit_test(a_failure_names_the_call_what_was_expected_and_what_came),
                   cmocka_unit_test(the_usual_wrong_turns_fail),
                   cmocka_unit_test(a_reference_that_cannot_answer_marks_nobody),
                   cmocka_unit_test(a_student_meets_a_withheld_name_while_typing),
                   cmocka_unit_test(each_solution_is_right_and_each_starter_is_not),
                   cmocka_unit_test(the_port_s_solution_draws_what_its_direct3d_lines_do));
}
