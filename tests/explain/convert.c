/* The laws of conversion, over every pair and triple of systems, and values known from each system's own facts. */
#include <cglm/cglm.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "explain/fixtures.h"
#include "explain/literal.h"

static Problem problem;

static Value random_value(Random *random, Quantity quantity)
{
    Value value = {0};
    for (int i = 0; i < quantity_size(quantity); i++)
        value.at[i] = random_between(random, -3, 3);
    if (quantity == MATRIX_PROJECTION && random_below(random, 2))
        value.at[15] = 0; /* as in perspective */
    return value;
}

static void check_same(const double *actual, const double *expected, int count)
{
    for (int i = 0; i < count; i++)
        assert_near(actual[i], expected[i], 1e-9 * (1 + fabs(expected[i])));
}

static Value carried(const System *from, const System *to, Quantity quantity, Value value)
{
    return convert((Porting){from, to, quantity}, value);
}

static bool is_possible(const System *from, const System *to, Quantity quantity)
{
    return porting_is_possible((Porting){from, to, quantity}, &problem);
}

TEST(there_and_back_returns_the_input)
{
    Random random = {1};
    for (int i = 0; i < SYSTEM_COUNT * SYSTEM_COUNT * QUANTITY_COUNT; i++) {
        const System *a = &SYSTEMS[i % SYSTEM_COUNT], *b = &SYSTEMS[i / SYSTEM_COUNT % SYSTEM_COUNT];
        Quantity quantity = (Quantity)(i / SYSTEM_COUNT / SYSTEM_COUNT);
        Value value = random_value(&random, quantity);
        if (is_possible(a, b, quantity))
            check_same(carried(b, a, quantity, carried(a, b, quantity, value)).at, value.at, 16);
    }
}

TEST(two_steps_equal_one)
{
    Random random = {2};
    for (int i = 0; i < SYSTEM_COUNT * SYSTEM_COUNT * SYSTEM_COUNT; i++) {
        const System *a = &SYSTEMS[i % SYSTEM_COUNT], *c = &SYSTEMS[i / SYSTEM_COUNT / SYSTEM_COUNT];
        const System *b = &SYSTEMS[i / SYSTEM_COUNT % SYSTEM_COUNT];
        for (Quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
            if (!is_possible(a, b, quantity) || !is_possible(b, c, quantity))
                continue;
            /* Lengths change only between two systems that have units. With one that has none among the three, the
             * law holds up to the scale that the two steps did apply. */
            System first = *a, last = *c;
            first.metres = a->metres > 0 && b->metres > 0 ? a->metres / b->metres : 1;
            last.metres = b->metres > 0 && c->metres > 0 ? c->metres / b->metres : 1;
            bool all_have_units = a->metres > 0 && b->metres > 0 && c->metres > 0;
            Value value = random_value(&random, quantity);
            check_same(carried(b, c, quantity, carried(a, b, quantity, value)).at,
                       carried(all_have_units ? a : &first, all_have_units ? c : &last, quantity, value).at, 16);
        }
    }
}

static Value times(Value v, Value matrix)
{
    Value product = {0};
    for (int i = 0; i < 16; i++)
        product.at[i % 4] += v.at[i / 4] * matrix.at[i];
    return product;
}

/* Right, up, and depth from 0 at the near plane to 1 at the far: what a viewer sees, in any system. */
static Value on_screen(const System *system, Value point, const Value matrices[3])
{
    point.at[3] = 1;
    Value clip = times(times(times(point, matrices[0]), matrices[1]), matrices[2]);
    double x = clip.at[0] / clip.at[3], y = clip.at[1] / clip.at[3], z = clip.at[2] / clip.at[3];
    z = system->clip.range == DEPTH_MINUS_ONE_TO_ONE ? (z + 1) / 2 : z;
    return (Value){{x, system->clip.y_down ? -y : y, system->clip.reversed ? 1 - z : z}};
}

TEST(a_converted_point_reaches_the_same_place_on_screen)
{
    Random random = {3};
    for (int i = 0; i < 4 * SYSTEM_COUNT * SYSTEM_COUNT; i++) {
        const System *a = &SYSTEMS[i % SYSTEM_COUNT], *b = &SYSTEMS[i / SYSTEM_COUNT % SYSTEM_COUNT];
        if (!is_possible(a, b, MATRIX_PROJECTION))
            continue;
        Value point = random_value(&random, QUANTITY_POINT), before[3], after[3];
        for (Quantity quantity = MATRIX_WORLD; quantity <= MATRIX_PROJECTION; quantity++) {
            before[quantity] = random_value(&random, quantity);
            after[quantity] = carried(a, b, quantity, before[quantity]);
        }
        check_same(on_screen(b, carried(a, b, QUANTITY_POINT, point), after).at, on_screen(a, point, before).at, 3);
    }
}

/* q v q* = (w^2 - u.u) v + 2 (u.v) u + 2 w u × v */
static Value turned(Value v, Value q)
{
    const double *u = q.at, *p = v.at, w = q.at[3];
    double uu = u[0] * u[0] + u[1] * u[1] + u[2] * u[2], uv = u[0] * p[0] + u[1] * p[1] + u[2] * p[2];
    Value result = {0};
    for (int i = 0, j = 1, k = 2; i < 3; i++, j = k, k = i - 1)
        result.at[i] = (w * w - uu) * p[i] + 2 * uv * u[i] + 2 * w * (u[j] * p[k] - u[k] * p[j]);
    return result;
}

TEST(a_converted_quaternion_turns_a_converted_point_alike)
{
    Random random = {4};
    for (int i = 0; i < SYSTEM_COUNT * SYSTEM_COUNT; i++) {
        const System *a = &SYSTEMS[i % SYSTEM_COUNT], *b = &SYSTEMS[i / SYSTEM_COUNT];
        Value point = random_value(&random, QUANTITY_POINT), q = random_value(&random, QUANTITY_QUATERNION);
        check_same(turned(carried(a, b, QUANTITY_POINT, point), carried(a, b, QUANTITY_QUATERNION, q)).at,
                   carried(a, b, QUANTITY_POINT, turned(point, q)).at, 3);
    }
}

static Report check_known(const char *from, const char *to, Quantity quantity, const char *input, const char *output)
{
    Porting porting = {system_named(from, &problem), system_named(to, &problem), quantity};
    Report report = {0};
    Value value;
    double expected[16];
    if (!porting_read(porting, ORDER_UNKNOWN, input, strlen(input), &value, &report, &problem))
        fail_msg("%s", problem.text);
    assert_int_equal(parse_numbers(output, expected, 16), quantity_size(quantity));
    porting_describe(porting, value, &report);
    value = value_in_memory(convert(porting, value), quantity, porting.to);
    check_same(value.at, expected, quantity_size(quantity));
    return report;
}

TEST(known_values_convert_and_are_told_of)
{
    static const struct {
        const char *from, *to;
        Quantity quantity;
        const char *input, *output, *words;
    } CASES[] = {
        {"gltf", "unity", QUANTITY_POINT, "(1,2,3)", "1 2 -3", "new Vector3(1.0f, 2.0f, -3.0f)"},
        {"unity", "unreal", QUANTITY_POINT, "1 2 3", "300 100 200", "multiplied by 100"},
        {"blender", "gltf", QUANTITY_POINT, "1 2 3", "1 3 -2", "Keep the winding"},
        {"3dsmax", "maya", QUANTITY_POINT, "1 2 3", "2.54 7.62 -5.08", "up +z becomes +y"},
        {"ros", "opencv", QUANTITY_POINT, "x: 1\ny: 2\nz: 3", "-2 -3 1", "OpenCV defines no unit"},
        {"d3d9", "godot", QUANTITY_POINT, "1,5 2 3", "1.5 2 -3", "Keep the winding"},
        {"d3d9", "opengl", QUANTITY_POINT, "1 2 3", "1 2 -3", "Winding must be reversed:"},
        {"d3d9", "opengl", QUANTITY_QUATERNION, "0.1 0.2 0.3 0.9", "-0.1 -0.2 0.3 0.9", "/* w */ 0.9f, -0.1f"},
        {"d3d9", "opengl", MATRIX_PROJECTION, "1 0 0 0 0 1 0 0 0 0 1.25 1 0 0 -1.25 0",
         "1 0 0 0 0 1 0 0 0 0 -1.5 -1 0 0 -2.5 0", "the two transposes cancel"},
        {"d3d9", "unity", MATRIX_PROJECTION, "[1 0 0 0; 0 1 0 0; 0 0 1.0101 1; 0 0 -1.0101 0]",
         "1 0 0 0 0 1 0 0 0 0 -1.0202 -1 0 0 -2.0202 0", "z = 2 z - 1 w"},
        {"opengl", "vulkan", MATRIX_PROJECTION, "1 0 0 0 0 1 0 0 0 0 -1.5 -1 0 0 -2.5 0",
         "1 0 0 0 0 -1 0 0 0 0 -1.25 -1 0 0 -1.25 0", "y is negated"},
        {"unreal", "unity", MATRIX_PROJECTION, "[1 0 0 0] [0 2 0 0] [0 0 0 1] [0 0 10 0]",
         "1 0 0 0 0 2 0 0 0 0 -1 -1 0 0 -0.2 0", "Reverse the depth test"},
        {"d3d9", "unity", MATRIX_VIEW, "1 0 0 0 0 1 0 0 0 0 1 0 0 0 10 1", "1 0 0 0 0 1 0 0 0 0 -1 0 0 0 -10 1",
         "View space: right stays +x, up stays +y, forward +z becomes -z"},
        {"d3d9", "gltf", MATRIX_WORLD, "0.866 0 -0.5 0  0 1 0 0  0.5 0 0.866 0  1 2 3 1",
         "0.866 0 0.5 0  0 1 0 0  -0.5 0 0.866 0  1 2 -3 1", "becomes right-handed"},
        {"opencv", "opengl", MATRIX_WORLD, "1 0 0 10\n0 1 0 20\n0 0 1 30", "1 0 0 0 0 1 0 0 0 0 1 0 10 -20 -30 1",
         "the floats are transposed in memory"},
        {"gltf", "blender", MATRIX_WORLD, "1 0 0 0 0 1 0 0 0 0 1 0 1 2 3 1", "1 0 0 0 0 1 0 0 0 0 1 0 1 -3 2 1",
         "(0.0, 1.0, 0.0, -3.0)"},
        {"opengl", "opengl", MATRIX_WORLD, "1 0 0 10 0 1 0 20 0 0 1 30 0 0 0 1", "1 0 0 10 0 1 0 20 0 0 1 30 0 0 0 1",
         "look transposed"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Report report = check_known(CASES[i].from, CASES[i].to, CASES[i].quantity, CASES[i].input, CASES[i].output);
        check_report(&report, CASES[i].words, true);
    }
}

TEST(the_table_has_each_system_s_known_hand)
{
    for (const System *system = SYSTEMS; system < SYSTEMS + SYSTEM_COUNT; system++) {
        assert_int_equal(axes_are_left_handed(system->world),
                         strstr("d3d9 d3d11 babylon unity unreal", system->name) != NULL);
        assert_int_equal(axes_are_left_handed(system->view), strstr("d3d9 d3d11 babylon unreal", system->name) != NULL);
        assert_int_equal(is_possible(SYSTEMS, system, MATRIX_PROJECTION),
                         strstr("blender maya 3dsmax opencv colmap ros", system->name) == NULL);
    }
    assert_null(system_named("unreel", &problem));
    assert_refusal(problem, "unknown-system");
    assert_non_null(strstr(problem.text, "unreal?"));
}

TEST(a_converted_pose_puts_the_camera_s_points_where_they_were)
{
    Random random = {5};
    for (int i = 0; i < SYSTEM_COUNT * SYSTEM_COUNT; i++) {
        System a = SYSTEMS[i % SYSTEM_COUNT], b = SYSTEMS[i / SYSTEM_COUNT];
        a.metres = 0;
        Value pose = random_value(&random, QUANTITY_POSE), seen = random_value(&random, QUANTITY_POINT);
        seen.at[3] = 1;
        Value converted = carried(&a, &b, QUANTITY_POSE, pose);
        a.world = a.view;
        b.world = b.view;
        check_same(times(carried(&a, &b, QUANTITY_POINT, seen), converted).at, times(seen, pose).at, 4);
    }
}

static bool read_back(const System *from, Quantity quantity, Order order, const char *text, Value *value)
{
    Report report = {0};
    bool read = porting_read((Porting){from, from, quantity}, order, text, strlen(text), value, &report, &problem);
    report_free(&report);
    return read;
}

/* A quarter turn about z shows no side, so only its printer can tell. Each text takes +x to +y. */
TEST(a_printer_s_form_settles_the_order)
{
    static const char *const TEXTS[] = {
        "Matrix(((0.0, -1.0, 0.0, 0.0),\n (1.0, 0.0, 0.0, 0.0),\n (0.0, 0.0, 1.0, 0.0),\n (0.0, 0.0, 0.0, 1.0)))",
        "<Matrix 3x3 (0.0000, -1.0000, 0.0000)\n (1.0000, 0.0000, 0.0000)\n (0.0000, 0.0000, 1.0000)>",
        "Matrix (float3x3):\n | 0.0 -1.0 0.0 |\n | 1.0 0.0 0.0 |\n | 0.0 0.0 1.0 |",
        "m << 0, -1, 0,\n 1, 0, 0,\n 0, 0, 1;",
        "array([[ 0., -1., 0.],\n [ 1., 0., 0.],\n [ 0., 0., 1.]])",
        "[[ 0. -1.  0.]\n [ 1.  0.  0.]\n [ 0.  0.  1.]]",
        "tensor([[0., -1., 0.],\n [1., 0., 0.],\n [0., 0., 1.]])",
        "\\begin{pmatrix} 0 & -1 & 0 \\\\ 1 & 0 & 0 \\\\ 0 & 0 & 1 \\end{pmatrix}",
        "Out[3]= {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}",
        "mat3x3((0.000000, 1.000000, 0.000000), (-1.000000, 0.000000, 0.000000), (0.000000, 0.000000, 1.000000))",
        "mat3(vec3(0, 1, 0), vec3(-1, 0, 0), vec3(0, 0, 1))",
        "float m[3][3] = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};",
        "$1 = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}",
        "Float32Array(9) [\n 0, 1, 0,\n -1, 0, 0,\n 0, 0, 1\n]",
        "0 1 0 -1 0 0 0 0 1",
        "array([[0, 1, 0, 0], [-1, 0, 0, 0], [0, 0, 1, 0], [5, 6, 7, 1]])", /* as pyrr and PyOpenGL keep it */
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Value value;
        if (!read_back(SYSTEM_OPENGL, MATRIX_WORLD, ORDER_UNKNOWN, TEXTS[i], &value) || value.at[1] != 1)
            fail_msg("%s was refused or transposed", TEXTS[i]);
    }
}

TEST(only_a_grid_whose_two_orders_differ_is_refused)
{
    Value value;
    assert_true(read_back(SYSTEM_OPENGL, MATRIX_WORLD, ORDER_UNKNOWN, "2 0 0; 0 3 0; 0 0 4", &value));
    assert_true(read_back(SYSTEM_DIRECT3D, MATRIX_WORLD, ORDER_UNKNOWN, "0 1 0; -1 0 0; 0 0 1", &value));
    assert_near(value.at[1], 1, 0);
    assert_false(read_back(SYSTEM_OPENGL, MATRIX_WORLD, ORDER_UNKNOWN, "1 0 3; 0 1 0; 0 0 1", &value));
    assert_false(
        read_back(SYSTEM_OPENGL, MATRIX_PROJECTION, ORDER_UNKNOWN, "1 0 0 0; 0 1 0 0; 0 0 1 1; 0 0 -1 0", &value));
    assert_refusal(problem, "ambiguous-order");
}

/* A projection, or a turn that may also move. */
static void random_matrix(Random *random, MatrixRole role, bool moves, mat4 m)
{
    float a = random_between(random, 0.5f, 2), b = random_between(random, 0.5f, 2), c = random_between(random, -9, 9);
    glm_translate_make(m, moves ? (vec3){c, 1e-6f * a, 1e8f * b} : GLM_VEC3_ZERO);
    glm_rotate(m, a, (vec3){a, b, c});
    if (role == MATRIX_PROJECTION)
        glm_perspective_rh_no(a, b, 0.1f * a, 100 * b, m);
}

static Value value_of_floats(const float *floats)
{
    Value value;
    for (int i = 0; i < 16; i++)
        value.at[i] = floats[i];
    return value;
}

static void check_floats(Value actual, const float *expected, double tolerance)
{
    for (int i = 0; i < 16; i++)
        assert_near((float)actual.at[i], expected[i], tolerance * fabsf(expected[i]));
}

TEST(a_bare_grid_is_read_alike_in_either_order_and_in_every_system)
{
    Random random = {6};
    for (int i = 0; i < 12 * SYSTEM_COUNT; i++) {
        MatrixRole role = (MatrixRole)(i % 3);
        mat4 m;
        random_matrix(&random, role, true, m);
        Text text = {0};
        for (int k = 0; k < 16; k++)
            text_printf(&text, "%.9g%c", (double)(i % 2 ? m[k / 4][k % 4] : m[k % 4][k / 4]), k % 4 == 3 ? '\n' : '\t');
        Value value;
        assert_true(read_back(&SYSTEMS[i / 12], role, ORDER_UNKNOWN, text_string(&text), &value));
        check_floats(value, m[0], 0);
        text_free(&text);
    }
}

TEST(every_system_s_literal_is_read_back_without_being_told_its_order)
{
    Random random = {7};
    for (int i = 0; i < 6 * SYSTEM_COUNT; i++) {
        const System *system = &SYSTEMS[i / 6];
        MatrixRole role = (MatrixRole)(i % 3);
        mat4 m;
        random_matrix(&random, role, i % 2, m);
        Text text = {0};
        literal_write(&text, value_of_floats(m[0]), role, system->dialect);
        Value value;
        if (!read_back(system, role, ORDER_UNKNOWN, text_string(&text), &value))
            fail_msg("%s:\n%s", problem.text, text_string(&text));
        check_floats(value, m[0], 0);
        text_free(&text);
    }
}

TEST(a_copied_matrix_reads_back_as_the_same_floats)
{
    Random random = {8};
    for (int i = 0; i < 240; i++) {
        CopyFormat format = (CopyFormat)(i % COPY_FORMAT_COUNT);
        MatrixRole role = (MatrixRole)(i / 4 % 3);
        bool opengl = format == COPY_GLM || (format == COPY_LATEX && i / 12 % 2);
        const System *notation = opengl ? SYSTEM_OPENGL : SYSTEM_DIRECT3D;
        mat4 m;
        random_matrix(&random, role, i / 24 % 2, m);
        Text text = {0};
        Value value;
        assert_true(literal_copy_as(&text, format, m[0], role, notation, &problem));
        assert_true(read_back(notation, role, ORDER_UNKNOWN, text_string(&text), &value));
        check_floats(value, m[0], format == COPY_LATEX ? 6e-7 : 0); /* a paper gets seven digits */
        text_free(&text);
    }
}

static void check_copy(CopyFormat format, const float *floats, MatrixRole role, const System *notation,
                       const char *expected)
{
    Text text = {0};
    assert_true(literal_copy_as(&text, format, floats, role, notation, &problem));
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(copied_code_is_for_its_own_api_and_latex_for_the_notation)
{
    const float lens[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.25f, 1, 0, 0, -1.25f, 0};
    float move[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.1f, 2e-7f, -3, 1};
    check_copy(COPY_GLM, lens, MATRIX_PROJECTION, SYSTEM_DIRECT3D,
               "const auto projection = glm::mat4(\n    1.0f, 0.0f, 0.0f, 0.0f,\n    0.0f, 1.0f, 0.0f, 0.0f,\n"
               "    0.0f, 0.0f, -1.5f, -1.0f,\n    0.0f, 0.0f, -2.5f, 0.0f);\n");
    check_copy(COPY_DIRECTXMATH, move, MATRIX_WORLD, SYSTEM_OPENGL,
               "const auto world = XMMATRIX(\n    1.0f, 0.0f, 0.0f, 0.0f,\n    0.0f, 1.0f, 0.0f, 0.0f,\n"
               "    0.0f, 0.0f, 1.0f, 0.0f,\n    0.1f, 2e-07f, 3.0f, 1.0f);\n");
    check_copy(
        COPY_LATEX, move, MATRIX_VIEW, SYSTEM_OPENGL,
        "M_{\\mathrm{view}} = \\begin{bmatrix}\n    1 & 0 & 0 & 0.1 \\\\\n    0 & 1 & 0 & 2 \\times 10^{-7} \\\\\n"
        "    0 & 0 & 1 & -3 \\\\\n    0 & 0 & 0 & 1\n\\end{bmatrix}\n");
    Text text = {0};
    move[0] = NAN;
    assert_false(literal_copy_as(&text, COPY_D3DX, move, MATRIX_WORLD, SYSTEM_DIRECT3D, &problem));
    assert_refusal(problem, "not-finite");
    assert_int_equal(text.length, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_and_back_returns_the_input),
        cmocka_unit_test(two_steps_equal_one),
        cmocka_unit_test(a_converted_point_reaches_the_same_place_on_screen),
        cmocka_unit_test(a_converted_quaternion_turns_a_converted_point_alike),
        cmocka_unit_test(known_values_convert_and_are_told_of),
        cmocka_unit_test(the_table_has_each_system_s_known_hand),
        cmocka_unit_test(a_converted_pose_puts_the_camera_s_points_where_they_were),
        cmocka_unit_test(a_printer_s_form_settles_the_order),
        cmocka_unit_test(only_a_grid_whose_two_orders_differ_is_refused),
        cmocka_unit_test(a_bare_grid_is_read_alike_in_either_order_and_in_every_system),
        cmocka_unit_test(every_system_s_literal_is_read_back_without_being_told_its_order),
        cmocka_unit_test(a_copied_matrix_reads_back_as_the_same_floats),
        cmocka_unit_test(copied_code_is_for_its_own_api_and_latex_for_the_notation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
