/* The reader takes every printed form of a matrix, and refuses what it might misread. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "explain/fixtures.h"

typedef void CaseCheck(const char *heading, char *text, const char *preamble);

/* The file has a preamble, then cases that each open with "=== heading". */
static void for_each_case(const char *name, CaseCheck *check)
{
    Text file = read_fixture(name);
    int count = 0;
    for (char *next = strstr(file.bytes, "\n=== "); next; count++) {
        char *heading = next + 5, *text = strchr(heading, '\n');
        *next = *text++ = '\0';
        if ((next = strstr(text, "\n=== ")))
            *next = '\0';
        check(heading, text, strchr(file.bytes, '\n'));
    }
    assert_true(count > 20);
    text_free(&file);
}

static void check_form(const char *heading, char *text, const char *preamble)
{
    double expected[16];
    assert_int_equal(parse_numbers(preamble, expected, 16), 16);
    Grid grid;
    Problem problem;
    if (!grid_read(text, strlen(text), WANTED_MATRIX, &grid, &problem))
        fail_msg("%s: %s", heading, problem.text);
    for (int i = 0; i < 16; i++)
        if (grid.rows * grid.columns != 16 || fabs(grid.numbers[i].value - expected[i]) > 1e-12)
            fail_msg("%s: entry %d is %g", heading, i, grid.numbers[i].value);
}

TEST(every_tool_s_form_gives_the_same_numbers)
{
    for_each_case("forms.txt", check_form);
}

/* No title, label or index may take the place of a lost entry, and no broken row may be dropped. */
static void check_form_with_a_gap(const char *heading, char *text, const char *preamble)
{
    (void)preamble;
    int blanked = 0;
    for (char *entry = text; (entry = strstr(entry, "30.5")) || (entry = strstr(text, "30,5")); blanked++)
        memset(entry, ' ', 4 + strspn(entry + 4, "0Ff"));
    Grid grid;
    Problem problem;
    if (blanked && grid_read(text, strlen(text), WANTED_MATRIX, &grid, &problem))
        fail_msg("%s was read as %dx%d with an entry missing", heading, grid.rows, grid.columns);
}

TEST(every_form_is_refused_with_an_entry_missing)
{
    for_each_case("forms.txt", check_form_with_a_gap);
}

static void check_refusal(const char *heading, char *text, const char *preamble)
{
    (void)preamble;
    Grid grid;
    Problem problem = {.text = "it was accepted"};
    size_t length = strcspn(heading, " ");
    if (grid_read(text, strlen(text), WANTED_MATRIX, &grid, &problem) || strlen(problem.refusal) != length ||
        strncmp(problem.refusal, heading, length) != 0 ||
        !strstr(problem.text, heading + length + (heading[length] != 0)))
        fail_msg("expected \"%s\", but %s:\n%s", heading, problem.text, text);
}

TEST(refusals_say_what_was_found_and_what_is_needed)
{
    for_each_case("refusals.txt", check_refusal);
}

TEST(twelve_numbers_keep_their_shape)
{
    assert_int_equal(analyse_text("(matrix3 [1,0,0] [0,1,0] [0,0,1] [7,8,9])").grid.rows, 4);
    assert_int_equal(analyse_text("row0 1,0,0,7 / row1 0,1,0,8 / row2 0,0,1,9").grid.rows, 3);
    assert_int_equal(analyse_text("1 0 0 7 0 1 0 8 0 0 1 9").grid.rows, 3);
    assert_int_equal(analyse_text("1 0 0 0 1 0 0 0 1 7 8 9").grid.rows, 4);
    check_description("1 0 0 0 1 0 0 0 1 7 8 9", "was read as 4x3", true);
}

TEST(row_numbers_are_not_a_fourth_column)
{
    assert_int_equal(analyse_text("   0 1 2\n0 5 0 0\n1 0 5 0\n2 0 0 5").grid.columns, 3);
    assert_int_equal(analyse_text("0 5.0 0.0 0.0\n1 0.0 5.0 0.0\n2 0.0 0.0 5.0").grid.columns, 3);
    assert_int_equal(analyse_text("3 x 3\nRow 0 5 0 0\nRow 1 0 5 0\nRow 2 0 0 5").grid.columns, 3);
    assert_int_equal(analyse_text("row 1 0 0 0\nrow 0 1 0 0\nrow 0 0 1 0\nrow 0 0 0 1").grid.columns, 4);
    assert_int_equal(analyse_text("1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12 16").grid.columns, 4);
}

TEST(a_number_that_is_left_out_is_named)
{
    check_description("frame 120\n1 0 0\n0 1 0\n0 0 1", "120 on line 1", true);
}

TEST(grouped_thousands_are_read_where_the_decimal_mark_shows)
{
    assert_near(analyse_text("1 0 0 1,234.5\n0 1 0 0\n0 0 1 0\n0 0 0 1").grid.numbers[3].value, 1234.5, 0);
    assert_near(analyse_text("1;0;0;1.234,5\n0;1;0;0\n0;0;1;0\n0;0;0;1").grid.numbers[3].value, 1234.5, 0);
    assert_near(analyse_text("1 0 0 1'234.5\n0 1 0 0\n0 0 1 0\n0 0 0 1").grid.numbers[3].value, 1234.5, 0);
}

TEST(what_is_not_finite_is_read_in_every_spelling)
{
    Grid grid = analyse_text("nan -nan(ind) NaN32 -1.#IND00 1.#QNAN0 inf -Infinity 1.#INF000 \u221E").grid;
    for (int i = 0; i < 9; i++)
        assert_true(i < 5 ? isnan(grid.numbers[i].value) : isinf(grid.numbers[i].value));
    assert_true(grid.numbers[6].value < 0);
}

TEST(utf16_is_read_and_other_binary_is_refused)
{
    static const char LITTLE[] = "\xFF\xFE\x12\x22"
                                 "1\0 \0"
                                 "2\0 \0"
                                 "3\0";
    Grid grid;
    Problem problem;
    assert_true(grid_read(LITTLE, sizeof LITTLE - 1, WANTED_POINT, &grid, &problem));
    assert_near(grid.numbers[0].value, -1, 0);
    assert_false(grid_read(LITTLE + 4, sizeof LITTLE - 5, WANTED_POINT, &grid, &problem));
    assert_refusal(problem, "not-text");
}

TEST(text_over_the_limit_is_refused)
{
    char *text = memory_allocate(READER_LIMIT + 1, 1);
    Grid grid;
    Problem problem;
    assert_false(grid_read(text, READER_LIMIT + 1, WANTED_MATRIX, &grid, &problem));
    assert_refusal(problem, "text-too-large");
    free(text);
}

TEST(a_quaternion_s_labels_decide_its_order)
{
    const char *labelled = "<Quaternion (w=0.5000, x=0.1000, y=0.2000, z=0.3000)>", *glm = "quat(0.5, {0.1, 0.2, 0.3})";
    Grid grid;
    Problem problem;
    assert_true(grid_read(labelled, strlen(labelled), WANTED_QUATERNION, &grid, &problem));
    assert_near(grid.numbers[0].value, 0.1, 0);
    assert_near(grid.numbers[3].value, 0.5, 0);
    assert_false(grid_read(glm, strlen(glm), WANTED_QUATERNION, &grid, &problem));
}

TEST(a_quaternions_constructor_says_where_w_is)
{
    static const char *const texts[] = {"glm::quat(/* w */ 0.9f, 0.1f, 0.2f, 0.3f)",
                                        "glm::quat q(0.9f, 0.1f, 0.2f, 0.3f);",
                                        "cv::Quatd(/* w */ 0.9, 0.1, 0.2, 0.3)",
                                        "Eigen::Quaterniond(0.9, 0.1, 0.2, 0.3)",
                                        "Quaternion((0.9, 0.1, 0.2, 0.3))",
                                        "(glm::quat) q = {x = 0.1, y = 0.2, z = 0.3, w = 0.9}",
                                        "(glm::quat) q = {w = 0.9, x = 0.1, y = 0.2, z = 0.3}",
                                        "MQuaternion((0.1, 0.2, 0.3, 0.9))",
                                        "new Quaternion(0.1f, 0.2f, 0.3f, 0.9f)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Grid grid;
        assert_true(grid_read(texts[i], strlen(texts[i]), WANTED_QUATERNION, &grid, &(Problem){0}));
        for (int part = 0; part < 4; part++)
            assert_near(grid.numbers[part].value, ((double[]){0.1, 0.2, 0.3, 0.9})[part], 1e-9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quaternions_constructor_says_where_w_is),
        cmocka_unit_test(every_tool_s_form_gives_the_same_numbers),
        cmocka_unit_test(every_form_is_refused_with_an_entry_missing),
        cmocka_unit_test(refusals_say_what_was_found_and_what_is_needed),
        cmocka_unit_test(twelve_numbers_keep_their_shape),
        cmocka_unit_test(row_numbers_are_not_a_fourth_column),
        cmocka_unit_test(a_number_that_is_left_out_is_named),
        cmocka_unit_test(grouped_thousands_are_read_where_the_decimal_mark_shows),
        cmocka_unit_test(what_is_not_finite_is_read_in_every_spelling),
        cmocka_unit_test(utf16_is_read_and_other_binary_is_refused),
        cmocka_unit_test(text_over_the_limit_is_refused),
        cmocka_unit_test(a_quaternion_s_labels_decide_its_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
