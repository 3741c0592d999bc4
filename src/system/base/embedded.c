#include "base/embedded.h"

#include <string.h>

int embedded_count(const EmbeddedFile *table)
{
    int count = 0;
    while (table[count].name)
        count++;
    return count;
}

const EmbeddedFile *embedded_find(const EmbeddedFile *table, const char *name)
{
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}
