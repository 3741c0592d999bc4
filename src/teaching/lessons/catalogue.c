/* catalogue.c: the lessons, in teaching order. To add one, write NAME.c with a `lesson_NAME` and list it here. */
#include "lessons/props/parameters.h"

#include <string.h>

/* clang-format off */
#define LESSONS(X)                                        \
    X(axes) X(world) X(orbit) X(pivot) X(majorness)       \
    X(camera) X(projection) X(depth) X(clipping)          \
    X(culling) X(lighting) X(fog) X(skinning) X(pipeline) \
    X(textures) X(flat) X(picking) X(rotations) X(port) X(model)

#define DECLARE(name) extern const Lesson lesson_##name;
#define LIST(name)    &lesson_##name,
LESSONS(DECLARE)
/* clang-format on */

static const Lesson *const lessons[] = {LESSONS(LIST)};

int lesson_count(void)
{
    return COUNT_OF(lessons);
}

const Lesson *lesson_at(int index)
{
    return lessons[index];
}

const Lesson *lesson_find(const char *name)
{
    for (int i = 0; i < lesson_count(); i++)
        if (strcmp(lessons[i]->name, name) == 0)
            return lessons[i];
    return NULL;
}
