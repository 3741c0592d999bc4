/* marks.c: scenes through the one marking function, and through `compare --against`. */
#include <string.h>

#include "classroom/shipped_scenes.h"
#include "marking/target.h"
#include "scenes/rig.h"

#define GL "notation 'opengl'\n"

static Problem problem;

static Mark mark_as(MarkOutcome expected, Slide submission, Slide reference)
{
    Mark mark;
    Marker *marker = marker_create(false);
    const MarkOutcome outcome =
        marker_mark(marker, (Work){.slide = &submission}, (Work){.slide = &reference}, &mark, &problem);
    marker_destroy(marker);
    if (outcome != expected)
        fail_msg("the outcome is %d instead of %d: %s", outcome, expected, mark.finding.reason);
    return mark;
}

static Mark mark(Slide submission, Slide reference)
{
    return mark_as(MARK_GIVEN, submission, reference);
}

static Slide with(Slide slide, const char *control, const char *value)
{
    assert_true(slide_set_value(slide.code.values, slide.lesson, control, value, &problem));
    return slide;
}

static Slide exercise(Slide start, Slide solution)
{
    start.exercise = true;
    start.target = (SlideTarget){.kind = TARGET_CODE, .code = solution.code};
    return start;
}

TEST(each_assignment_matches_its_solution_and_not_its_start)
{
    for (int i = 0; i < assignment_count(); i++) {
        const Slide start = assignment_slide(i);
        Slide solved = start;
        slide_edit_scene(&solved, start.target.code.scene);
        solved.camera.yaw += 40;
        solved.seconds = 3;
        assert_near(mark(solved, start).score, 1, 0);
        assert_near(mark(start, start).score, 0, 0);
    }
}

TEST(each_check_has_its_share_and_the_picture_has_none)
{
    const Slide reference = rig_slide("function f(x) return x end function g(x) return 2 * x end cube()\n"
                                      "check('f', {1, 2}) check('g', {1, 2})");
    const Mark half = mark(rig_slide("function f(x) return x end function g(x) return x end cube()"), reference);
    assert_near(half.score, 0.5, 0);
    assert_contains(half.finding.reason, "g(1.");
    assert_near(mark(rig_slide("function f(x) return x end function g(x) return x + x end"), reference).score, 1, 0);
}

TEST(guides_and_the_students_camera_do_not_count)
{
    const Slide reference = rig_slide("grid() letter() axes()");
    assert_near(mark(rig_slide("camera{yaw = 90, distance = 30} axes(5) letter()"), reference).score, 1, 0);
    assert_contains(mark(rig_slide("letter()\n\ncube()"), reference).finding.reason, "draw 1 (line 3)");
}

TEST(a_reason_speaks_the_references_notation)
{
    const char *scene =
        GL "model(glm.translate(vec3(0, 0, %d)) * glm.rotate(glm.radians(%d), vec3(0, 1, 0)))\nletter()";
    const Mark moved = mark(rig_slide(scene, -2, 45), rig_slide(scene, -3, 30));
    assert_contains(moved.finding.reason, "(line 3) is turned 15° too far about y");
    assert_contains(moved.finding.reason, "(0, 0, -2) instead of (0, 0, -3)");

    const char *lit = GL "light{position = vec3(1, 2, %d)} sphere(GOLD)";
    assert_contains(mark(rig_slide(lit, -4), rig_slide(lit, 4)).finding.reason, "(1, 2, -4) instead of (1, 2, 4)");
    const char *seen = GL "view(glm.translate(vec3(0, 0, %d))) letter()";
    assert_contains(mark(rig_slide(seen, -8), rig_slide(seen, -9)).finding.reason, "(0, 0, 8) instead of (0, 0, 9)");
    assert_contains(mark(rig_slide("letter()"), rig_slide(GL "letter()")).finding.reason, "\"opengl\"");
}

TEST(what_is_withheld_comes_from_the_reference_alone)
{
    const Slide uses = rig_slide(GL "model(glm.scale(vec3(2))) letter()");
    const Slide withholds = rig_slide(GL "model(glm.scale(vec3(2))) letter() withhold 'glm.scale'");
    mark_as(MARK_UNREADABLE, uses, withholds);
    assert_refusal(problem, "scene-withheld");
    mark_as(MARK_UNREADABLE, exercise(uses, uses), withholds);
    assert_near(mark(exercise(uses, withholds), uses).score, 1, 0);
}

#define MOVED(by) "local k, on = slider('k', 1, 0, 4), toggle('on') world(D3DXMatrixTranslation(" by ", 0, 0)) letter()"

TEST(a_text_must_follow_its_controls_wherever_the_student_left_them)
{
    const Slide right = rig_slide(MOVED("on and -k or k"));
    const Slide references[] = {right, exercise(with(rig_slide(MOVED("0")), "k", "2"), with(right, "k", "2"))};
    for (size_t i = 0; i < COUNT_OF(references); i++) {
        assert_near(mark(with(with(right, "k", "3"), "on", "on"), references[i]).score, 1, 0);
        assert_near(
            mark(rig_slide("slider('other', 0, 0, 1) toggle('on') " MOVED("on and -k or k")), references[i]).score, 1,
            0);
        assert_contains(mark(rig_slide(MOVED("k")), references[i]).finding.reason, "on = on");
    }
    assert_contains(mark(rig_slide(MOVED("on and -1 or 1")), right).finding.reason, "with k = ");
    assert_near(mark(rig_slide("world(D3DXMatrixTranslation(1, 0, 0)) letter()"), right).score, 0, 0);
}

TEST(an_exercise_may_ask_for_a_slider_to_be_set)
{
    const Slide opening = rig_slide(MOVED("k")), moved = with(opening, "k", "3");
    const Slide worded = rig_slide("-- Move it until it matches\n\n" MOVED(" k --[[ this one ]]"));
    const Slide references[] = {moved, exercise(opening, moved), exercise(worded, moved)};
    for (size_t i = 0; i < COUNT_OF(references); i++) {
        assert_near(mark(moved, references[i]).score, 1, 0);
        assert_near(mark(opening, references[i]).score, 0, 0);
    }
    assert_near(mark(moved, exercise(moved, opening)).score, 0, 0);
}

TEST(the_window_gives_the_same_verdicts)
{
    const Slide as_set = exercise(rig_slide(MOVED("0")), rig_slide(MOVED("k")));
    Slide live = as_set;
    TargetWatch *watch = target_watch_create();
    for (int solved = 0; solved < 2; solved++) {
        const TargetState *state;
        do
            state =
                target_watch(watch, &live, &as_set, &(GlShaders){0}, (PlayerView){.width = 8, .height = 8}, &problem);
        while (state->is_due);
        assert_int_equal(mark_is_right(&state->mark), solved);
        slide_edit_scene(&live, as_set.target.code.scene);
        live = with(live, "k", "3");
    }
    target_watch_destroy(watch);
}

TEST(a_class_of_scene_files_is_marked_whatever_is_wrong_with_some)
{
    shell_expect(0, "mkdir class");
    shell_write("reference.lua", "function f(x) return 2 * x end check('f', {0, 1})");
    shell_write("class/a.lua", "-- #orbit\nfunction f(x) return x + x end");
    shell_write("class/b.LUA", "\n\nfunction f(x) return x +* end");
    shell_write("class/c.lua", "function f(x)\nwhile true do end end");
    shell_expect(0, "southpaw link class/a.lua > class/d.txt");
    shell_expect(1, "southpaw compare class --against reference.lua --csv marks.csv");
    const char *table = shell_expect(0, "cat marks.csv");
    assert_contains(table, "a.lua,1,1,");
    assert_contains(strstr(table, "b.LUA,1,0,"), "line 3");
    assert_contains(strstr(table, "c.lua,1,0,"), "line 2");
    assert_contains(table, "d.txt,1,1,");

    assert_contains(shell_refuses("scene-syntax", "southpaw compare class/b.LUA --against reference.lua"),
                    "b.LUA, line 3");
    assert_contains(shell_refuses("scene-syntax", "southpaw compare class --against class/b.LUA"), "b.LUA");
    shell_expect(0, "southpaw compare %s/assets/scenes/homework/solutions/6-port.lua --against homework-port",
                 PROJECT_FOLDER);
    shell_expect(1, "southpaw compare homework-port --against homework-port");
}

TEST(a_clear_among_the_draws_counts)
{
    static const char *const wrong[] = {"cube() sphere()", "clear{depth = 1} cube() sphere()",
                                        "cube() clear{depth = 1} sphere() clear{color = BACKDROP}",
                                        "clear{stencil = 1} cube() clear{depth = 1} sphere()"};
    const Slide reference = rig_slide("cube() clear{depth = 1} sphere()");
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_near(mark(rig_slide("%s", wrong[i]), reference).score, 0, 0);
    assert_near(mark(rig_slide("grid() cube() clear{depth = 1} sphere() clear{depth = 1} axes()"), reference).score, 1,
                0);
}

TEST(a_start_that_only_opens_its_controls_elsewhere_asks_for_them_to_be_set)
{
    const char *text = "world(D3DXMatrixTranslation(slider('x', %s, -4, 4), toggle('up', %s) and 1 or 0, "
                       "#choice('far', {'a', 'bb'}, %s))) cube()";
    char start_text[160], answer_text[160];
    snprintf(start_text, sizeof start_text, text, "-1", "false", "'a'");
    snprintf(answer_text, sizeof answer_text, text, "2.5", "true", "'bb'");
    const Slide start = exercise(rig_slide("%s", start_text), rig_slide("%s", answer_text));
    assert_near(mark(start, start).score, 0, 0);
    assert_near(mark(with(with(with(start, "x", "2.5"), "up", "on"), "far", "bb"), start).score, 1, 0);
    assert_false(scene_same_code(rig_scene("slider('x', 1, 0, 2) f(1, 2)"), rig_scene("slider('x', 1, 0, 2) f(1, 3)")));
    assert_false(scene_same_code(rig_scene("choice('x', 'a', 'b')"), rig_scene("choice('x', 'c', 'b')")));
    assert_false(scene_same_code(rig_scene("choice('x', 'a', 'b')"), rig_scene("choice('x', 'a', 'c')")));
}

TEST(a_start_whose_handle_opens_elsewhere_asks_for_it_to_be_moved)
{
    const char *text = "point(handle('p', vec2(%s), -3, 3))";
    char start_text[80], answer_text[80];
    snprintf(start_text, sizeof start_text, text, "0, 0");
    snprintf(answer_text, sizeof answer_text, text, "1, 2");
    const Slide start = exercise(rig_slide("%s", start_text), rig_slide("%s", answer_text));
    assert_near(mark(start, start).score, 0, 0);
    assert_near(mark(with(with(start, "p_x", "1"), "p_y", "2"), start).score, 1, 0);
}

/* 0 to 3 go anticlockwise round a square, and 4 lies half way from 0 to 1. */
#define SQUARE         "P = {vec2(0, 0), vec2(2, 0), vec2(2, 2), vec2(0, 2)} Q = {P[1], P[2], P[3], P[4], vec2(1, 0)} "
#define JOIN(indices)  "mesh{positions = P, indices = {" indices "}}"
#define LINES(indices) "mesh{positions = P, mode = 'line_strip', indices = {" indices "}}"
#define FLAT           "shading 'flat' triangle"
#define TETRAHEDRON(last)                                                                                              \
    "P = {vec3(0), vec3(2, 0, 0), vec3(0, 2, 0), vec3(0, 0, 2)} " JOIN("0,2,1, 0,1,3, 1,2,3, " last)

TEST(the_same_vertices_must_be_joined_into_the_same_surface)
{
    static const struct {
        const char *given, *wanted;
        float score;
    } cases[] = {
        {JOIN("1,2,3, 3,0,1"), "mesh{positions = P, mode = 'fan'}", 1},
        {JOIN("0,1,2, 0,3,2"), "mesh{positions = P, mode = 'fan'}", 1},
        {"model(glm.translate(vec3(0.004, 0, 0)))" JOIN("1,2,3, 3,0,1"), JOIN("0,1,2, 0,2,3"), 1},
        {"mesh{positions = P, mode = 'strip'}", "mesh{positions = P, mode = 'fan'}", 0},
        {JOIN("0,1,2, 0,1,3"), JOIN("0,1,2, 0,2,3"), 0},
        {"P = Q " JOIN("0,1,2, 0,2,3, 4,4,4"), "P = Q " JOIN("0,4,3, 4,2,3, 4,1,2"), 1},
        {"cull 'back' " TETRAHEDRON("3,2,0"), "cull 'back' " TETRAHEDRON("0,3,2"), 1},
        {"cull 'back' P = Q " JOIN("0,4,3, 4,2,3, 4,2,1"), "cull 'back' P = Q " JOIN("0,4,3, 4,2,3, 4,1,2"), 0},
        {LINES("3,2,1,0"), LINES("0,1,2,3"), 1},
        {LINES("1,2,3,0"), LINES("0,1,2,3"), 0},
        {FLAT "(P[2], P[3], P[1], GREEN, BLUE, RED)", FLAT "(P[1], P[2], P[3], RED, GREEN, BLUE)", 0},
        {FLAT "(P[2], P[1], P[3], GREEN, RED, BLUE)", FLAT "(P[1], P[2], P[3], RED, GREEN, BLUE)", 1},
        {FLAT "(P[2], P[3], P[1], RED)", FLAT "(P[1], P[2], P[3], RED)", 1},
        {"model(glm.translate(vec3(0.003, 0, 0)) * glm.rotate(pi / 2, vec3(0, 1, 0))) cube(RED)", "cube(RED)", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Mark given = mark(rig_slide(GL SQUARE "%s", cases[i].given), rig_slide(GL SQUARE "%s", cases[i].wanted));
        if (given.score != cases[i].score)
            fail_msg("%s scores %g: %s", cases[i].given, (double)given.score, given.finding.reason);
        if (given.score == 0)
            assert_contains(given.finding.reason, strstr(cases[i].given, FLAT) ? "wrong corner" : "joins them wrongly");
    }
}

int test_marks(void)
{
    return RIG_RUN(cmocka_unit_test(each_assignment_matches_its_solution_and_not_its_start),
                   cmocka_unit_test(each_check_has_its_share_and_the_picture_has_none),
                   cmocka_unit_test(guides_and_the_students_camera_do_not_count),
                   cmocka_unit_test(a_reason_speaks_the_references_notation),
                   cmocka_unit_test(what_is_withheld_comes_from_the_reference_alone),
                   cmocka_unit_test(a_text_must_follow_its_controls_wherever_the_student_left_them),
                   cmocka_unit_test(an_exercise_may_ask_for_a_slider_to_be_set),
                   cmocka_unit_test(a_start_whose_handle_opens_elsewhere_asks_for_it_to_be_moved),
                   cmocka_unit_test(the_same_vertices_must_be_joined_into_the_same_surface),
                   cmocka_unit_test(a_clear_among_the_draws_counts),
                   cmocka_unit_test(a_start_that_only_opens_its_controls_elsewhere_asks_for_them_to_be_set),
                   cmocka_unit_test(the_window_gives_the_same_verdicts),
                   cmocka_unit_test(a_class_of_scene_files_is_marked_whatever_is_wrong_with_some));
}
