/* wide.c: the wide arithmetic against the C library, and the fixed-point colours against whole numbers. */
#include "cpu/wide_color.h"
#include "support/test.h"

TEST(powers_and_logarithms_have_five_digits)
{
    for (int i = -4000; i <= 4000; i++) {
        float x = (float)i * 0.0101f, power = exp2f(x);
        assert_near(wide_exp2(wide_splat(x))[0] / power, 1, 1e-5);
        assert_near(wide_log2(wide_splat(power))[0], x, 1e-5);
    }
}

TEST(whole_powers_have_five_digits_and_never_become_denormal)
{
    for (int power = 1; power <= 260; power++)
        for (int i = 1; i <= 200; i++) {
            float x = (float)i / 200, result = wide_pow(wide_splat(x), (float)power)[0];
            assert_near(result, pow(x, power), 2e-5);
            assert_true(isnormal(result));
        }
}

TEST(floor_is_right_on_both_sides_of_zero_and_for_large_numbers)
{
    static const float numbers[] = {0, 0.5f, -0.5f, 1, -1, 2.5f, -2.5f, 0.99999994f, -1e-10f, 8388607.5f, 3e9f, -3e9f};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        assert_near(wide_floor(wide_splat(numbers[i]))[0], floorf(numbers[i]), 0);
}

static WideColor grey_byte(int byte)
{
    return color_from_argb(int_splat((int32_t)(0x01010101u * (uint32_t)byte)));
}

/* So white leaves a colour as it is, and nothing drifts when it is blended again and again. */
TEST(products_and_sums_of_bytes_round_to_the_nearest_byte)
{
    for (int a = 0; a < 256; a++)
        for (int b = 0; b < 256; b++) {
            assert_near(color_to_argb(color_mul(grey_byte(a), grey_byte(b)))[0] & 255, a * b / 255.0, 0.52);
            assert_int_equal(color_to_argb(color_add(grey_byte(a), grey_byte(b)))[0] & 255, LESSER(a + b, 255));
            assert_int_equal(color_to_argb(color_sub(grey_byte(a), grey_byte(b)))[0] & 255, GREATER(a - b, 0));
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(powers_and_logarithms_have_five_digits),
        cmocka_unit_test(whole_powers_have_five_digits_and_never_become_denormal),
        cmocka_unit_test(floor_is_right_on_both_sides_of_zero_and_for_large_numbers),
        cmocka_unit_test(products_and_sums_of_bytes_round_to_the_nearest_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
