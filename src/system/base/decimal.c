#include "base/decimal.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

double decimal_shortest(float value)
{
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        char spelled[32];
        snprintf(spelled, sizeof spelled, "%.*g", digits, (double)value);
        const double number = strtod(spelled, NULL);
        if ((float)number == value)
            return number;
    }
    return (double)value;
}
