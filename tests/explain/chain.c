/* A point is followed through World, View and Projection, and the pair at fault is named. */
#include <string.h>

#include "base/memory.h"
#include "explain/fixtures.h"

#define IDENTITY      "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1"
#define VIEW_LH       "1 0 0 0  0 1 0 0  0 0 1 0  0 0 35 1"
#define VIEW_RH       "-1 0 0 0  0 1 0 0  0 0 -1 0  0 0 -35 1"
#define VIEW_RH_MATHS "-1 0 0 0; 0 1 0 0; 0 0 -1 -35; 0 0 0 1"
#define LENS_LH       "1 0 0 0  0 1 0 0  0 0 1.0101 1  0 0 -1.0101 0"   /* near 1, far 100, depth 0..1 */
#define LENS_RH       "1 0 0 0  0 1 0 0  0 0 -1.0202 -1  0 0 -2.0202 0" /* the same, depth -1..1 */
#define LENS_RH_MATHS "1 0 0 0; 0 1 0 0; 0 0 -1.0202 -2.0202; 0 0 -1 0"
#define LENS_REVERSED "1 0 0 0  0 1 0 0  0 0 -0.0101 1  0 0 1.0101 0"

typedef struct Case {
    const char *matrices[MATRIX_ROLE_COUNT];
    double point[3];
    const char *program, *words;
} Case;

static Journey follow(const Case *c, Report *report)
{
    Problem problem;
    Chain chain = {.program = c->program ? system_named(c->program, &problem) : NULL};
    memcpy(chain.point, c->point, sizeof chain.point);
    for (int i = 0; i < MATRIX_ROLE_COUNT; i++)
        chain.slots[i] = analyse_text(c->matrices[i]);
    Journey journey = chain_follow(&chain);
    chain_describe(&chain, &journey, report);
    return journey;
}

TEST(a_left_handed_view_with_a_right_handed_projection_is_named)
{
    Report report = {0};
    Journey journey = follow(&(Case){.matrices = {IDENTITY, VIEW_LH, LENS_RH}}, &report);
    assert_near(journey.spaces[MATRIX_ROLE_COUNT][3].value, -35, 0);
    assert_int_equal(journey.fates[DEPTH_MINUS_ONE_TO_ONE], POINT_BEHIND_THE_EYE);
    check_report(&report, "View is then left-handed, as it puts the point at z = 35, but Projection is right-", true);
}

TEST(a_transposed_translation_lands_in_w)
{
    Report report = {0};
    Case c = {.matrices = {"{1,0,0,10, 0,1,0,20, 0,0,1,30, 0,0,0,1}", VIEW_LH, LENS_LH}, .point = {1, 1, 1}};
    assert_near(follow(&c, &report).spaces[1][3].value, 61, 0);
    check_report(&report, "World and Projection do not match", true);
}

TEST(matching_matrices_get_no_warning)
{
    static const Case CASES[] = {
        {{IDENTITY, VIEW_LH, LENS_LH}, {1, 2, 3}, "d3d9", "is in view."},
        {{IDENTITY, VIEW_RH, LENS_RH}, {1, 2, 3}, "opengl", "is in view."},
        {{IDENTITY, VIEW_RH_MATHS, LENS_RH_MATHS}, {1, 2, 3}, NULL, "with column vectors"},
        {{"1 0 0 1; 0 1 0 2; 0 0 1 3", VIEW_RH, LENS_RH}, {0, 0, 0}, NULL, "is in view."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Report report = {0};
        Journey journey = follow(&CASES[i], &report);
        assert_near(journey.spaces[MATRIX_ROLE_COUNT][1].value, 2, 0);
        assert_near(journey.spaces[MATRIX_ROLE_COUNT][3].value, 38, 0);
        assert_int_equal(report.lines[1].style, LINE_HEADING);
        check_report(&report, CASES[i].words, true);
    }
}

TEST(each_way_of_losing_the_point_is_told)
{
    static const Case CASES[] = {
        {{IDENTITY, VIEW_LH, LENS_LH}, {-40, 0, 0}, NULL, "outside the left plane"},
        {{IDENTITY, VIEW_LH, LENS_LH}, {0, 40, 0}, NULL, "outside the top plane"},
        {{IDENTITY, VIEW_LH, LENS_LH}, {0, 0, 70}, NULL, "beyond the far plane"},
        {{IDENTITY, VIEW_LH, LENS_REVERSED}, {0, 0, 70}, "d3d11", "beyond the far plane"},
        {{IDENTITY, VIEW_LH, LENS_REVERSED}, {0, 0, -34.5}, NULL, "nearer than the near plane"},
        {{IDENTITY, VIEW_RH, LENS_RH}, {0, 0, -33.5}, NULL, "in view if depth is -1..1 (OpenGL). If depth is 0..1"},
        {{IDENTITY, VIEW_RH, LENS_RH}, {0, 0, -33.5}, "d3d9", "built for OpenGL"},
        {{IDENTITY, VIEW_RH, LENS_LH}, {0, 0, 0}, NULL, "View is then right-handed"},
        {{IDENTITY, IDENTITY, LENS_LH}, {0, 0, 0}, NULL, "level with the eye"},
        {{IDENTITY, VIEW_RH_MATHS, LENS_RH}, {0, 0, 0}, NULL, "View and Projection do not match: View is for column"},
        {{IDENTITY, "0 0 1 0  0 1 0 0  -1 0 0 0  9 0 0 1", LENS_LH}, {0, 0, 0}, NULL, "inverse of View"},
        {{LENS_LH, VIEW_LH, IDENTITY}, {0, 0, 0}, NULL, "The order is World, View, Projection"},
        {{"nan 0 0 0 1 0 0 0 1", VIEW_LH, LENS_LH}, {0, 0, 0}, NULL, "World is not finite"},
        {{"-1 0 0 0 1 0 0 0 1", VIEW_LH, LENS_LH}, {0, 0, 0}, NULL, "World is a mirror"},
        {{IDENTITY, VIEW_RH, "-1 0 0 0  0 -1 0 0  0 0 -1.5 1  0 0 -2.5 0"}, {0, 0, 0}, NULL, "given as negative z"},
        {{IDENTITY, VIEW_RH, "1 0 0 0  0 1 0 0  0 0 0 -0.4  0 0 -1 0.6"}, {0, 0, 0}, NULL, "inverse of a projection"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Report report = {0};
        follow(&CASES[i], &report);
        check_report(&report, CASES[i].words, true);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_left_handed_view_with_a_right_handed_projection_is_named),
        cmocka_unit_test(a_transposed_translation_lands_in_w),
        cmocka_unit_test(matching_matrices_get_no_warning),
        cmocka_unit_test(each_way_of_losing_the_point_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
