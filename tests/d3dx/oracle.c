/* oracle.c: the calls of oracle/ give here what they give on Wine, row by row. */
#include "base/file.h"
#include "d3d9/recorder.h"
#include "oracle/calls.h"
#include "support/test.h"

static char *next_row;
static int mismatches;

void report_row(const char *name, const float *numbers, size_t count)
{
    const size_t length = strlen(name);
    if (strncmp(next_row, name, length) != 0 || next_row[length] != '\t')
        fail_msg("expected.tsv has no row for %s in its place; run oracle/regenerate", name);
    next_row += length;
    for (size_t i = 0; i < count; i++) {
        if (*next_row == '\n')
            fail_msg("%s has too many numbers", name);
        const double expected = strtod(next_row, &next_row);
        if (!(fabs(numbers[i] - expected) <= 1e-4 * fmax(1, fabs(expected)))) {
            print_error("%s: number %zu is %g, not %g\n", name, i, numbers[i], expected);
            mismatches++;
        }
    }
    if (*next_row++ != '\n')
        fail_msg("%s has too few numbers", name);
}

TEST(results_are_those_of_wine)
{
    Text expected = {0};
    Problem problem;
    assert_true(file_read(TEST_FOLDER "/oracle/expected.tsv", MEGABYTE, "tables", &expected, &problem));
    next_row = expected.bytes;
    IDirect3DDevice9 *device = recorder_create(64, 64, D3DFMT_UNKNOWN);
    call_maths();
    call_meshes(device);
    call_textures(device);
    call_states(device);
    assert_string_equal(next_row, "");
    assert_int_equal(mismatches, 0);
    assert_int_equal(IDirect3DDevice9_Release(device), 0);
    text_free(&expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_are_those_of_wine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
