#include "marking/finding.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool finding_report(Finding *finding, float off, const char *format, ...)
{
    Finding found = {.off = fmaxf(fminf(off, 1), 1e-4f)}; /* an argument may be the old reason */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(found.reason, sizeof found.reason, format, arguments);
    va_end(arguments);
    *finding = found;
    return false;
}

bool finding_conclude(Finding *finding, const char *subject, Text *clauses)
{
    const bool said = clauses->length > 0;
    if (said)
        finding_report(finding, finding->off, "%s%s%s", subject, subject[0] ? " " : "", text_string(clauses));
    text_free(clauses);
    return said;
}

/* Two decimals, as the window prints, but three digits of a small number. */
static double rounded(double number)
{
    const double size = fabs(number), scale = size >= 1 || size < 1e-5 ? 100 : pow(10, 2 - floor(log10(size)));
    return round(number * scale) / scale + 0.0;
}

Spelling finding_spell(const float *numbers, int count)
{
    Spelling spelling = {""};
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(spelling.text);
        const char *before = i ? ", " : count > 1 ? "(" : "";
        snprintf(spelling.text + used, sizeof spelling.text - used, "%s%g%s", before, rounded(numbers[i]),
                 i && i + 1 == count ? ")" : "");
    }
    return spelling;
}
