/* catalogue.c: to add a lesson, write lessons/NAME.c with a `lesson_NAME`, or assets/scenes/lessons/NAME.lua, and list
 * it here. */
#include "classroom/catalogue.h"

#include <string.h>

#include "base/memory.h"
#include "classroom/shipped_scenes.h"

/* clang-format off */
#define LESSONS(C, LUA)                                                                                   \
    C(TRANSFORMS, axes) C(TRANSFORMS, world) C(TRANSFORMS, orbit) C(TRANSFORMS, pivot)                    \
    C(TRANSFORMS, majorness) LUA(TRANSFORMS, "plane") LUA(TRANSFORMS, "hierarchy") C(TRANSFORMS, rotations) \
    C(VIEWING, camera) C(VIEWING, projection) C(VIEWING, depth) C(VIEWING, clipping)                      \
    C(VIEWING, culling) C(VIEWING, picking)                                                               \
    LUA(PIXELS, "raster") LUA(PIXELS, "interpolation") LUA(PIXELS, "antialiasing") C(PIXELS, flat)        \
    LUA(PIXELS, "blending") LUA(PIXELS, "mirror")                                                         \
    C(SURFACES, lighting) LUA(SURFACES, "shading") C(SURFACES, fog) C(SURFACES, textures)                 \
    LUA(SURFACES, "mipmaps") C(SURFACES, targets)                                                         \
    LUA(OPENGL, "gl-world") LUA(OPENGL, "gl-camera") LUA(OPENGL, "gl-projection")                         \
    C(TOGETHER, skinning) C(TOGETHER, pipeline) C(TOGETHER, port) C(TOGETHER, model)

#define DECLARE(topic, name)   extern const Lesson lesson_##name;
#define SKIP(topic, name)
#define IN_C(topic, name)      {topic, #name, &lesson_##name},
#define AS_SCENE(topic, name)  {topic, name, NULL},
LESSONS(DECLARE, SKIP)
/* clang-format on */

static const char TRANSFORMS[] = "Transforms", VIEWING[] = "Camera and projection", PIXELS[] = "Pixels",
                  SURFACES[] = "Shading and textures", OPENGL[] = "In OpenGL's words",
                  TOGETHER[] = "Putting it together";

static const struct {
    const char *topic, *name;
    const Lesson *in_c;
} entries[] = {LESSONS(IN_C, AS_SCENE)};

static const Scene *opened[COUNT_OF(entries)];

int lesson_count(void)
{
    return (int)COUNT_OF(entries);
}

const char *lesson_name_at(int index)
{
    return entries[index].name;
}

const char *lesson_topic_at(int index)
{
    return entries[index].topic;
}

const Lesson *lesson_at(int index)
{
    if (entries[index].in_c)
        return entries[index].in_c;
    if (!opened[index])
        opened[index] = scene_of_lesson(entries[index].name);
    return scene_lesson(opened[index]);
}

const Lesson *lesson_find(const char *name)
{
    for (int i = 0; i < lesson_count(); i++)
        if (strcmp(entries[i].name, name) == 0)
            return lesson_at(i);
    return NULL;
}

const Scene *lesson_scene(const Lesson *lesson)
{
    for (int i = 0; i < lesson_count(); i++)
        if (opened[i] && scene_lesson(opened[i]) == lesson)
            return opened[i];
    return NULL;
}
