/* test.h: cmocka, with the headers that it expects to come first. */
#pragma once
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Opens a test that needs no fixture. List it in main with cmocka_unit_test(name). */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_refusal(problem, name) assert_string_equal((problem).refusal ? (problem).refusal : "(none)", name)

/* Unlike cmocka's own comparison of floats, this fails on NaN. */
#define assert_near(actual, expected, tolerance)                                                                       \
    check_near((double)(actual), (double)(expected), (double)(tolerance), #actual, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *what, const char *file,
                              int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not %.9g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}
