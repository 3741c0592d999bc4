/* A scene in the window, by the text that is drawn: whose numbers and words, the factors, and "Copy as". */
#include <stdio.h>
#include <string.h>

#include "viewer/seat.h"

#define OPENGL_SCENE                                                                                                   \
    "notation 'opengl' view(glm.translate(vec3(0, 0, -5))) projection(glm.perspective(1, aspect, 1, 20))\n"            \
    "local move = glm.translate(vec3(0, 0, -3))\n"                                                                     \
    "model(move * glm.rotate(glm.radians(30), vec3(0, 1, 0)))\n"                                                       \
    "triangle(vec3(0, 0, 0), vec3(2, 0, 0), vec3(0, 2, 0))\n"                                                          \
    "cull 'back' triangle(vec3(0, 0, 0), vec3(0, 2, 0), vec3(2, 0, 0)) light() sphere(GOLD)"
#define DIRECT3D_SCENE "world(D3DXMatrixRotationY(1) * D3DXMatrixTranslation(0, 0, 3)) letter()"

/* Without the scene's own text. */
static Slide *start(const char *text)
{
    Presenter *presenter = presenter_create();
    Slide slide = slide_for_scene(scene_open(text, strlen(text), NULL, &(Problem){0}));
    slide.layout.lesson_panel = false;
    slide.layout.matrix_panel = true;
    presenter_show(presenter, &slide);
    seat_start_with(&(ViewerOptions){.presenter = presenter});
    return &seat.viewer->slide;
}

static void expect_none(const char *const *words)
{
    for (const char *text = seat_text(); *words; words++)
        if (strstr(text, *words))
            fail_msg("the window says \"%.60s\"", strstr(text, *words));
}

static void go_through_the_window(Slide *slide, const char *const *forbidden)
{
    slide->layout.observer = true;
    for (const char *key = "4567CCCCCHMVZHMVZNN?"; *key; key++) {
        if (*key == '?')
            seat_type("?");
        else
            seat_key(*key, 0);
        expect_none(forbidden);
    }
    seat_key(KEY_ESCAPE, 0);
    slide->layout.tool = TOOL_VERTEX;
    seat_text();
    const UiRect dock = seat.viewer->panels.layout.dock;
    for (int card = 0; card < 6; card++) { /* for the working of its z */
        seat_click_at(ui_rect_at(dock, ((float)card + 0.7f) / 6, 0.72f));
        expect_none(forbidden);
    }
    slide->layout.tool = TOOL_WHY;
    slide->layout.observer = false;
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        slide->mistakes = MISTAKE_BIT(mistake);
        expect_none(forbidden);
    }
    seat_click("Copy as");
    expect_none(forbidden);
    seat_key(KEY_ESCAPE, 0);
}

TEST(one_notation_never_names_the_other)
{
    Slide *slide = start(OPENGL_SCENE);
    assert_true(seat_says("Direct3D"));
    seat_key('O', 0);
    go_through_the_window(slide, (const char *[]){"Direct3D", "D3D", "DirectX", NULL});

    slide = start(DIRECT3D_SCENE);
    assert_true(seat_says("OpenGL"));
    seat_key('O', 0);
    go_through_the_window(slide, (const char *[]){"OpenGL", "GL ", "GL\n", "GLM", "GL_", NULL});
}

/* Vertex 0 is at z = -3 in the world and -8 in view space, where NDC's z is (21 - 40 / 8) / 19. */
TEST(an_opengl_scene_shows_its_authors_numbers_on_either_path)
{
    Slide *slide = start(OPENGL_SCENE);
    slide->layout.one_notation = slide->layout.observer = true;
    slide->layout.tool = TOOL_VERTEX;
    for (slide->layout.path = PATH_GL; slide->layout.path <= PATH_CPU; slide->layout.path++) {
        slide->inspector.observer.space = SPACE_WORLD;
        assert_true(seat_says("\n−3.000\n") && seat_says("\n−8.000\n") && seat_says("\n0.842\n") &&
                    seat_says("Right-handed"));
        expect_none((const char *[]){"\n3.000\n", "eft-handed", NULL});
    }
    slide->layout.tool = TOOL_PIXEL;
    slide->inspector = (InspectorChoices){.has_pixel = true, .pixel_x = 4};
    seat_text();
    char centre[64];
    snprintf(centre, sizeof centre, "(4.5, %d.5)", seat.viewer->showing.take->frame->target.height - 1);
    assert_true(seat_says(centre));
}

TEST(the_factors_are_written_in_the_notations_order_and_act_one_by_one)
{
    start(OPENGL_SCENE);
    seat_click("Factors");
    assert_true(seat_says("translate · rotate · v") && seat_says("line 2") && seat_says("line 3"));
    static const float turned[] = {0, 1, 1}, moved[] = {0, 0, 1};
    for (int acted = 0; acted <= 2; acted++) {
        seat_key('N', 0);
        const Draw *draws = seat.viewer->showing.take->frame->draws;
        assert_near(fabsf(draws[0].world.m[0][2]), 0.5 * turned[acted], 1e-6);
        assert_near(fabsf(draws[0].world.m[3][2]), 3 * moved[acted], 0);
        assert_near(fabsf(draws[1].world.m[3][2]), 3, 0);
    }
    seat_click("previous factor");
    seat_key('2', 0); /* with the panel shut, the picture is whole again */
    assert_near(fabsf(seat.viewer->showing.take->frame->draws[0].world.m[3][2]), 3, 0);

    start(DIRECT3D_SCENE);
    seat_click("Factors");
    assert_true(seat_says("v · RotationY · Translation"));
}

static const char *copied_as(const char *format)
{
    seat_click("Copy as");
    seat_click(format);
    return ui_clipboard();
}

TEST(a_matrix_is_copied_for_the_api_that_is_asked_for)
{
    Slide *slide = start(OPENGL_SCENE);
    assert_non_null(strstr(copied_as("GLM"), "0.0f, 0.0f, -3.0f, 1.0f)"));
    assert_non_null(strstr(copied_as("D3DX"), "0.0f, 0.0f, 3.0f, 1.0f)"));
    assert_non_null(strstr(copied_as("LaTeX"), "& -3 \\\\"));
    slide->layout.matrix = SLIDE_MATRIX_ALL;
    assert_non_null(strstr(strstr(copied_as("DirectXMath"), "view = XMMATRIX"), "projection = XMMATRIX"));
}

TEST(a_number_that_is_nearly_1_shows_that_it_is_not)
{
    start("projection(D3DXMatrixPerspectiveFovLH(1, aspect, 0.1, 1000)) cube()")->layout.matrix = MATRIX_PROJECTION;
    assert_true(seat_says("\n1.0001\n") && seat_says("\n−1.0002\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_notation_never_names_the_other),
        cmocka_unit_test(an_opengl_scene_shows_its_authors_numbers_on_either_path),
        cmocka_unit_test(the_factors_are_written_in_the_notations_order_and_act_one_by_one),
        cmocka_unit_test(a_matrix_is_copied_for_the_api_that_is_asked_for),
        cmocka_unit_test(a_number_that_is_nearly_1_shows_that_it_is_not),
    };
    const int failures = cmocka_run_group_tests(tests, seat_open, seat_close);
    return failures;
}
