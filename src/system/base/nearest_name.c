#include "base/nearest_name.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

/* Levenshtein's distance, keeping one row of the table. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t length = strlen(b);
    size_t *row = memory_allocate(length + 1, sizeof *row);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (const char *end = a + strnlen(a, 256); a < end; a++) { /* more is no name, and would only take time */
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t changed = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            diagonal = row[j];
            row[j] = LESSER(changed, LESSER(row[j], row[j - 1]) + 1);
        }
    }
    size_t distance = row[length];
    free(row);
    return distance;
}

void nearest_name_offer(NearestName *nearest, const char *name)
{
    size_t distance = edit_distance(nearest->typed, name);
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
