/* language.c: what the words give, and what a slip of the keyboard is told. */
#include <string.h>

#include "scenes/rig.h"

#define GL "notation 'opengl' "

static void expect_shown(const char *text, const char *expected)
{
    double numbers[32];
    const Slide slide = rig_slide("%s", text);
    const int count = rig_shown(rig_record(&slide), numbers, 32);
    char *end;
    for (int i = 0; i < count; i++, expected = end) {
        const double wanted = strtod(expected, &end);
        if (end == expected || fabs(numbers[i] - wanted) > 1e-4)
            fail_msg("%s\nshows %g as number %d, where \"%s\" should be", text, numbers[i], i, expected);
    }
    assert_string_equal(expected, "");
}

TEST(vectors_and_matrices_do_what_paper_does)
{
    static const char *const cases[][2] = {
        {"print(vec3(1, 2, 3) * 2 - vec3(1), -vec2(1, 2) / 4, vec4(vec2(1, 2), 3, 4).wzx)", "1 3 5 -0.25 -0.5 4 3 1"},
        {"print(vec4(1, 2, 3, 1) * D3DXMatrixTranslation(10, 20, 30))", "11 22 33 1"},
        {GL "print(glm.translate(vec3(10, 20, 30)) * vec4(1, 2, 3, 1))", "11 22 33 1"},
        {"print(vec4(1, 0, 0, 1) * (D3DXMatrixTranslation(1, 0, 0) * D3DXMatrixScaling(3, 3, 3)))", "6 0 0 1"},
        {GL "print(glm.translate(vec3(1, 0, 0)) * glm.scale(vec3(3)) * vec4(1, 0, 0, 1))", "4 0 0 1"},
        {GL "print(glm.scale(glm.translate(mat4(1), vec3(1, 0, 0)), vec3(3)) * vec4(1, 0, 0, 1))", "4 0 0 1"},
        {GL "print(glm.rotate(pi / 2, vec3(0, 0, 5)) * vec4(1, 0, 0, 0))", "0 1 0 0"},
        {GL "print(glm.perspective(pi / 2, 1, 1, 5))", "1 0 0 0 0 1 0 0 0 0 -1.5 -2.5 0 0 -1 0"},
        {"print(D3DXMatrixPerspectiveFovLH(pi / 2, 1, 1, 5))", "1 0 0 0 0 1 0 0 0 0 1.25 1 0 0 -1.25 0"},
        {GL "m = rows(1,2,3, 4,5,6, 7,8,9) print(m, m[0], m[2][0], m * vec3(1, 0, 0))",
         "1 2 3 4 5 6 7 8 9 1 4 7 3 1 4 7"},
        {"m = rows(1,2,3, 4,5,6, 7,8,9) print(m, m[0], m._31, vec3(1, 0, 0) * m)", "1 2 3 4 5 6 7 8 9 1 2 3 7 1 2 3"},
        {GL "print(mat3(1,2,3, 4,5,6, 7,8,9), vec3(1, 0, 0) * mat3(1,2,3, 4,5,6, 7,8,9))", "1 4 7 2 5 8 3 6 9 1 4 7"},
        {GL "m = mat4(0) m[2][3] = -1 m[3].z = 7 m[0] = vec4(1, 2, 3, 4) print(m)", "1 0 0 0 2 0 0 0 3 0 0 7 4 0 -1 0"},
        {GL "a = mat4(1) b = mat4(a) b[0][0] = 5 print(a[0][0], mat3(glm.translate(vec3(1))) == mat3(1) and 1)", "1 1"},
        {GL "print(mat4(1) * rows(1,0,3, 0,1,4, 0,0,1) * vec4(1, 1, 7, 1))", "4 5 7 1"},
        {GL "print(glm.inverse(rows(2,0,4, 0,1,0, 0,0,1)), glm.determinant(mat3(2)))", "0.5 0 -2 0 1 0 0 0 1 8"},
        {"q = D3DXQuaternionRotationAxis(vec3(0, 0, 1), pi / 2) print(q * q)", "0 0 1 0"},
        {"print(math.floor(2.7), max(1, 5, 3), clamp(9, 0, 2), mix(vec2(0), vec2(2, 4), 0.5), atan(1, 0) / pi)",
         "2 5 2 1 2 0.5"},
        {"l = {} table.insert(l, 4) table.insert(l, 5) for i, x in ipairs(l) do print(i * x) end", "4 10"},
        {"push() multiply(D3DXMatrixTranslation(1, 0, 0)) multiply(D3DXMatrixScaling(2, 2, 2)) print(top()[3]) pop() "
         "print(top()[3], aspect * 3)",
         "1 0 0 1 0 0 0 1 4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_shown(cases[i][0], cases[i][1]);
}

static int count_white(const char *text)
{
    const Slide slide = rig_slide("%s", text);
    Image picture = rig_picture(&slide, RENDERER_CPU);
    int count = 0;
    for (size_t i = 0; i < image_pixel_count(&picture); i++)
        count += (picture.pixels[i] & 0xFFFFFF) == 0xFFFFFF;
    image_destroy(&picture);
    return count;
}

/* The picture is 160 x 120, so each of these diagrams has 10 pixels to the unit. */
TEST(a_diagram_has_square_units_in_both_notations)
{
    static const struct {
        const char *shapes;
        int pixels, within;
    } cases[] = {
        {"squares({vec2(1, 1), vec2(-3, 0)}, 2, WHITE)", 800, 0},
        {"squares({vec2(1, 1), vec2(-3, 0)}, 2, {RED, WHITE})", 400, 0},
        {"squares({vec3(0, 0, 1)}, 2, WHITE) squares({vec3(1, 0, -1), vec3(1, 0, 2)}, 2, RED)", 200, 0},
        {"dots({vec2(0, 0)}, 4, WHITE)", 1200, 20}, /* twelve sides enclose 3 r^2 */
        {"stroke({vec2(0, 0), vec2(3, 0), vec2(3, 2)}, 1, WHITE)", 600, 0},
        {"stroke({vec2(0, 0), vec2(3, 0), vec2(3, 2), vec2(0, 2)}, 1, WHITE, 'line_loop')", 1000, 0},
        {"stroke({vec2(0, 0), vec2(3, 0), vec2(3, 2), vec2(0, 2)}, 1, WHITE, 'lines')", 800, 0},
        {"stroke({}, 1, WHITE) stroke({vec2(0, 0)}, 1, WHITE) dots({}, 1, WHITE)", 0, 0},
    };
    static const char *const openings[] = {"diagram(-8, 8, -1, 1)", GL "diagram(-1, 1, -6, 6)"};
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(openings); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s %s", openings[i % 2], cases[i / 2].shapes);
        assert_in_range(abs(count_white(text) - cases[i / 2].pixels), 0, (unsigned)cases[i / 2].within);
    }
}

TEST(a_tint_colors_its_own_mip_level)
{
    for (int level = 0; level < 3; level++) {
        /* 4 texels across 160 pixels: 40 repeats read level 0, and each doubling reads the next. */
        const Slide slide = rig_slide("view(mat4(1)) projection(mat4(1)) cull 'none' local u = %d "
                                      "texture{paint = function() return WHITE end, size = 4, mipmaps = 'nearest', "
                                      "tints = {0xFF0000, 0x00FF00, 0x0000FF}} mesh{mode = 'fan', "
                                      "positions = {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}, "
                                      "uvs = {vec2(0, 0), vec2(u, 0), vec2(u, 1), vec2(0, 1)}}",
                                      40 << level);
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
            Image picture = rig_picture(&slide, kind);
            assert_int_equal(*image_at(&picture, 80, 60) & 0xFFFFFF, 0xFF0000 >> 8 * level);
            image_destroy(&picture);
        }
    }
}

TEST(a_scene_states_its_tries_panels_and_help)
{
    const Slide slide = rig_slide("print(handle('p', vec2(1, 2), 0, 5, 'A point')) toggle('on', true, 'A flag') "
                                  "choice('c', {'a', 'b'}, 'b', 'A list') choice('d', 'a', 'b', 'c', 'd') "
                                  "tries('One', 'Two') panels{matrix = 'view', observer = true, one_notation = true}");
    static const char *const controls[][2] = {
        {"p_x", "A point"}, {"p_y", "A point"}, {"on", "A flag"}, {"c", "A list"}, {"d", ""}};
    assert_int_equal(slide.lesson->parameter_count, COUNT_OF(controls));
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        assert_string_equal(slide.lesson->parameters[i].name, controls[i][0]);
        assert_string_equal(slide.lesson->parameters[i].help, controls[i][1]);
    }
    assert_true(slide.code.values[0] == 1 && slide.code.values[1] == 2);
    assert_string_equal(slide.lesson->tries[1], "Two");
    assert_null(slide.lesson->tries[2]);
    assert_true(slide.layout.matrix_panel && slide.layout.matrix == MATRIX_VIEW && slide.layout.observer &&
                slide.layout.one_notation);

    static const char *const slips[] = {"diagram(1, 1, 0, 2)", "dots({vec2(0), vec2(1)}, 1, {RED})",
                                        "handle('p', vec2(huge), 0, 1)", "texture{tints = {'red'}}"};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const Slide broken = rig_slide("%s", slips[i]);
        assert_refusal(rig_fault(&broken).problem, "scene-argument");
    }
}

TEST(a_slip_is_named_on_its_line_with_its_remedy)
{
    static const struct {
        const char *text, *refusal;
        int line;
        const char *remedy;
    } slips[] = {
        {"cube()\nx = 0.5f", "scene-c-habit", 2, "0.5"},
        {"\n\ndevice->SetRenderState(1, 2)", "scene-c-habit", 3, "device:"},
        {"x = 1\nx += 1", "scene-c-habit", 2, "x = x + 1"},
        {"if t != 1 then end", "scene-c-habit", 1, "~="},
        {"if t > 1 && t < 2 then end", "scene-c-habit", 1, "and"},
        {"x = 5\n// the radius of the orbit\ncube()", "scene-c-habit", 2, "--"},
        {"x = 5 // the radius\ncube()", "scene-c-habit", 1, "--"},
        {"x = 5 // radius\ncube()", "scene-c-habit", 1, "--"},
        {"x = 5\n// radius\ncube()", "scene-c-habit", 2, "--"},
        {"cube() // a cube", "scene-c-habit", 1, "--"},
        {"float x = 2", "scene-c-habit", 1, "local"},
        {GL "\nm = glm::translate(vec3(1))", "scene-c-habit", 2, "glm.rotate"},
        {"D3DXMatrixRotationY(&m, 1)", "scene-c-habit", 1, "returns"},
        {"notation “opengl”", "scene-c-habit", 1, "plain"},
        {"x = −1", "scene-c-habit", 1, "-"},
        {"x = 7 // 2 -- 0.5f\ns = '->'\nif x then", "scene-syntax", 3, "end"},
        {"\nD3DXMatrixScalling(1, 1, 1)", "scene-unknown-name", 2, "'D3DXMatrixScaling'"},
        {"Cube()", "scene-unknown-name", 1, "'cube'"},
        {GL "glm.lookat(1)", "scene-unknown-name", 1, "'glm.lookAt'"},
        {GL "rotate(1)", "scene-unknown-name", 1, "'glm.rotate'"},
        {"local radius = 1\nx = raduis", "scene-unknown-name", 2, "'radius'"},
        {"for k in pairs({}) do end", "scene-unknown-name", 1, "ipairs"},
        {"glm.translate(vec3(1))", "scene-other-notation", 1, "\"opengl\""},
        {GL "D3DXMatrixIdentity()", "scene-other-notation", 1, "\"direct3d\""},
        {"cube()\nnotation 'opengl'", "scene-notation-late", 2, "top"},
        {"notation 'OpenGL'", "scene-argument", 1, "\"opengl\""},
        {"D3DXMatrixScaling(0,5, 1, 1)", "scene-argument-count", 1, "(x, y, z)"},
        {"vec3(0,5, 1, 1)", "scene-argument-count", 1, "point"},
        {GL "glm.rotate(vec3(0, 1, 0), 1)", "scene-argument", 1, "argument 1"},
        {GL "x = mat4(1) * vec3(1)", "scene-operands", 1, "vec4(v, 1)"},
        {"x = mat4(1)[4]", "scene-index", 1, "[0] to [3]"},
        {"local view = mat4(1)\nview(view)", "scene-called-value", 2, "rename"},
        {"light{direction = vec3(1), colour = RED}", "scene-unknown-field", 1, "'color'"},
        {"mesh{vec2(0), vec2(1), vec2(2), indices = {1, 2, 3}}", "scene-argument", 1, "0 to 2"},
        {"mesh{vec2(0), vec2(1)}", "scene-mesh", 1, "3"},
        {"SetRenderState(D3DRS_SHADEMODE, D3DSHADE_PHONG)", "scene-state", 1, "D3DSHADE_GOURAUD"},
        {"SetRenderState(D3DRS_CULLMODE, 9)", "scene-state", 1, "D3DRS_CULLMODE"},
        {"pop()", "scene-stack-empty", 1, "push()"},
        {"function f(v)\n  return v + 1\nend\nf()", "scene-error", 2, "'v'"},
        {"error('100%s sure')", "scene-own-error", 1, "100%s sure"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const Slide slide = rig_slide("%s", slips[i].text);
        const SceneFault fault = rig_fault(&slide);
        if (strcmp(fault.problem.refusal, slips[i].refusal) != 0 || fault.line != slips[i].line ||
            !strstr(fault.problem.text, slips[i].remedy))
            fail_msg("%s\ngives %s at line %d: %s", slips[i].text, fault.problem.refusal, fault.line,
                     fault.problem.text);
    }
}

TEST(each_call_is_one_draw_and_knows_its_line)
{
    const Slide slide = rig_slide("cube()\nsphere(RED)\nteapot()\nletter()\narrow(vec3(0))\naxes()\ngrid()\n"
                                  "triangle(vec2(0), vec2(1), vec2(1, 0))\nline(vec2(0), vec2(1))\npoint(vec2(0))\n"
                                  "mesh{vec2(0), vec2(1), vec2(1, 0), vec2(2), mode = 'strip'}");
    const Take *take = rig_record(&slide);
    assert_int_equal(frame_draw_count(take->frame), 11);
    for (int draw = 0; draw < 11; draw++)
        assert_int_equal(scene_draw_line(take->runner, draw), draw + 1);
}

TEST(a_world_matrix_comes_apart_into_its_factors_in_acting_order)
{
    const Slide slide =
        rig_slide(GL "m = glm.translate(mat4(1), vec3(1, 2, 3))\nmodel(m * glm.rotate(1, vec3(0, 1, 0)))\n"
                     "multiply(glm.scale(vec3(2))) cube()");
    const Take *take = rig_record(&slide);
    SceneFactor factors[SCENE_MAX_FACTORS];
    assert_int_equal(scene_draw_factors(take->runner, 0, factors), 3);
    D3dMatrix product = matrix_identity();
    for (int i = 0; i < 3; i++) {
        assert_string_equal(factors[i].name, ((const char *[]){"glm.scale", "glm.rotate", "glm.translate"})[i]);
        assert_int_equal(factors[i].line, 3 - i);
        product = matrix_multiply(&product, &factors[i].matrix);
    }
    for (int i = 0; i < 16; i++)
        assert_near(product.m[i / 4][i % 4], take->frame->draws[0].world.m[i / 4][i % 4], 1e-6);
    assert_near(product.m[3][2], -3, 0);

    const Slide squared = rig_slide("m = D3DXMatrixRotationY(1) for i = 1, 60 do m = m * m end world(m) cube()");
    assert_in_range(scene_draw_factors(rig_record(&squared)->runner, 0, factors), 1, SCENE_MAX_FACTORS);
}

TEST(a_frame_owes_nothing_to_the_one_before)
{
    const Slide plain = rig_slide("x = random() cube() world(D3DXMatrixTranslation(3 * x, 0, 0)) sphere()");
    const Slide loud =
        rig_slide(GL "texture{} fog{far = 3} light{position = vec3(1)} material{emissive = RED} "
                     "SetRenderState(D3DRS_FILLMODE, D3DFILL_WIREFRAME) viewport(0, 0, 0.5, 1) RED.x = 0 cube()");
    Image before = rig_picture(&plain, RENDERER_CPU);
    rig_record(&loud);
    Image after = rig_picture(&plain, RENDERER_CPU);
    assert_int_equal(rig_differing(&before, &after), 0);
    image_destroy(&before);
    image_destroy(&after);
}

TEST(a_matrix_that_is_assigned_and_never_used_is_pointed_out)
{
    const Slide forgot = rig_slide("view = mat4(1) cube()"), used = rig_slide("model = mat4(1) world(model) cube()");
    assert_contains(rig_record(&forgot)->output.notice, "view(m)");
    assert_string_equal(rig_record(&used)->output.notice, "");
}

int test_language(void)
{
    return RIG_RUN(cmocka_unit_test(vectors_and_matrices_do_what_paper_does),
                   cmocka_unit_test(a_diagram_has_square_units_in_both_notations),
                   cmocka_unit_test(a_tint_colors_its_own_mip_level),
                   cmocka_unit_test(a_scene_states_its_tries_panels_and_help),
                   cmocka_unit_test(a_slip_is_named_on_its_line_with_its_remedy),
                   cmocka_unit_test(each_call_is_one_draw_and_knows_its_line),
                   cmocka_unit_test(a_world_matrix_comes_apart_into_its_factors_in_acting_order),
                   cmocka_unit_test(a_frame_owes_nothing_to_the_one_before),
                   cmocka_unit_test(a_matrix_that_is_assigned_and_never_used_is_pointed_out));
}
