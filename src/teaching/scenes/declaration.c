#include "scenes/declaration.h"

#include "base/array.h"

const char *declaration_keep(const char *string)
{
    static struct {
        char *key;
        bool value;
    } * kept;
    if (!kept)
        sh_new_strdup(kept);
    shput(kept, string, true);
    return shgetp(kept, string)->key;
}

void declaration_free(Declaration *declaration)
{
    for (ptrdiff_t i = 0; i < arrlen(declaration->controls); i++)
        free((void *)declaration->controls[i].choices);
    arrfree(declaration->controls);
    arrfree(declaration->checks);
    arrfree(declaration->withheld);
}
