#include "model/number_text.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static const char *read_sign(const char *c, double *sign)
{
    const size_t minus = *c == '-' ? 1 : *c == '\xE2' && strncmp(c, "−", 3) == 0 ? 3 : 0;
    *sign = minus ? -1 : 1;
    return c + minus + (*c == '+');
}

static double times_power_of_ten(double number, int exponent)
{
    static const double exact[] = {1,    1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                   1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
    const double power = abs(exponent) < (int)COUNT_OF(exact) ? exact[abs(exponent)] : pow(10, abs(exponent));
    return number == 0 ? 0 : exponent < 0 ? number / power : number * power;
}

/* Returns where the digits end, or NULL if there are none. */
static const char *read_magnitude(const char *c, double *magnitude)
{
    const uint64_t most = 100000000000000000;
    uint64_t digits = 0;
    int exponent = 0;
    if (!is_digit(c[*c == '.' || *c == ',']))
        return NULL;
    for (; is_digit(*c); c++) {
        exponent += digits >= most;
        digits = digits < most ? 10 * digits + (uint64_t)(*c - '0') : digits;
    }
    for (c += *c == '.' || *c == ','; is_digit(*c); c++) {
        exponent -= digits < most;
        digits = digits < most ? 10 * digits + (uint64_t)(*c - '0') : digits;
    }
    double sign;
    if ((*c == 'e' || *c == 'E') && is_digit(*read_sign(c + 1, &sign))) {
        int written = 0;
        for (c = read_sign(c + 1, &sign); is_digit(*c); c++)
            written = LESSER(10 * written + *c - '0', 9999);
        exponent += (int)sign * written;
    }
    *magnitude = times_power_of_ten((double)digits, exponent);
    return c;
}

/* As C libraries print them, Microsoft's included. */
static const char *read_not_finite(const char *c)
{
    static const char *const spellings[] = {"nan(ind)", "nan", "infinity", "inf", "1.#IND", "1.#INF", "1.#QNAN"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (strncasecmp(c, spellings[i], strlen(spellings[i])) == 0)
            return c + strlen(spellings[i]) + strspn(c + strlen(spellings[i]), "0");
    return NULL;
}

double number_text_read(const char *text, char **end)
{
    double sign, magnitude = 0;
    const char *const start = read_sign(text, &sign), *after = read_magnitude(start, &magnitude);
    if ((!after || *after == '#') && read_not_finite(start)) {
        after = read_not_finite(start);
        magnitude = NAN;
    }
    if (end)
        *end = (char *)(after ? after : text);
    return sign * magnitude;
}
