#include "classroom/shipped_scenes.h"

#include <stdio.h>
#include <string.h>

#include "base/check.h"
#include "base/embedded.h"
#include "classroom/names.h"

extern const EmbeddedFile embedded_lesson_scenes[], embedded_starts[], embedded_starters[], embedded_solutions[];

static const Scene *open_file(const EmbeddedFile *file, const char *name)
{
    Problem problem;
    const Scene *scene = scene_open_as(name, file->bytes, file->size, &problem);
    CHECK(scene, "%s: %s", file->name, problem.text);
    return scene;
}

const Scene *scene_of_lesson(const char *name)
{
    char filename[64];
    snprintf(filename, sizeof filename, "%s.lua", name);
    const EmbeddedFile *file = embedded_find(embedded_lesson_scenes, filename);
    CHECK(file, "the lesson %s has no file in assets/scenes/lessons", name);
    return open_file(file, name);
}

int scene_start_count(void)
{
    return embedded_count(embedded_starts);
}

const Scene *scene_start(int index)
{
    return open_file(&embedded_starts[index], SCENE_LESSON_NAME);
}

int assignment_count(void)
{
    return embedded_count(embedded_starters);
}

/* From 3-perspective.lua. */
AssignmentName assignment_name(int index)
{
    const char *start = strchr(embedded_starters[index].name, '-');
    AssignmentName name;
    snprintf(name.text, sizeof name.text, "homework%.*s", (int)strcspn(start, "."), start);
    return name;
}

int assignment_find(const char *name)
{
    for (int i = 0; i < assignment_count(); i++)
        if (names_match(assignment_name(i).text, name))
            return i;
    return -1;
}

Slide assignment_slide(int index)
{
    const EmbeddedFile *starter = &embedded_starters[index],
                       *solution = embedded_find(embedded_solutions, starter->name);
    CHECK(solution, "the assignment %s has no solution", starter->name);
    Slide slide = slide_for_scene(open_file(starter, SCENE_LESSON_NAME));
    slide.exercise = true;
    slide.target =
        (SlideTarget){.kind = TARGET_CODE, .code = slide_for_scene(open_file(solution, SCENE_LESSON_NAME)).code};
    return slide;
}
