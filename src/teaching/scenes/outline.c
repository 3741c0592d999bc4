/* outline.c: what a scene declares, spelled as a scene that does nothing else. */
#include "base/array.h"
#include "scenes/declaration.h"
#include "scenes/notation.h"

static void append_quoted(Text *text, const char *before, const char *name)
{
    text_printf(text, "%s'", before);
    for (const char *c = name; *c; c++)
        text_printf(text, "%s%c", *c == '\'' || *c == '\\' ? "\\" : "", *c);
    text_append(text, "'");
}

static void append_control(Text *text, const Parameter *control)
{
    if (control->kind == PARAMETER_CHOICE) {
        append_quoted(text, " choice(", control->name);
        for (int i = 0; i < parameter_choice_count(control); i++)
            append_quoted(text, i ? ", " : ", {", control->choices[i].name);
        append_quoted(text, "}, ", control->choices[(int)control->initial].name);
    } else if (control->kind == PARAMETER_TOGGLE) {
        append_quoted(text, " toggle(", control->name);
        text_append(text, control->initial != 0 ? ", true" : ", false");
    } else {
        append_quoted(text, " slider(", control->name);
        text_printf(text, ", %.9g, %.9g, %.9g", (double)control->initial, (double)control->min, (double)control->max);
    }
    text_append(text, ")");
}

static void append_camera(Text *text, const LessonCamera *camera, Notation notation)
{
    const Vec4 target = notation_vector_in(notation, vec4_point(vec3_from(camera->target)));
    if (camera->distance == 0)
        text_append(text, " view(mat4(1))");
    else
        text_printf(text, " camera{yaw = %.9g, pitch = %.9g, distance = %.9g, target = vec3(%.9g, %.9g, %.9g)}",
                    (double)camera->yaw, (double)camera->pitch, (double)camera->distance, (double)target.x,
                    (double)target.y, (double)target.z);
}

void scene_outline(const Scene *scene, Text *text)
{
    const Lesson *lesson = scene_lesson(scene);
    append_quoted(text, "notation ", notation_names[scene_notation(scene)]);
    for (int i = 0; i < lesson->parameter_count; i++)
        append_control(text, &lesson->parameters[i]);
    append_camera(text, &lesson->camera, scene_notation(scene));
    text_append(text, lesson->panels.one_notation ? " panels{one_notation = true}" : "");
    text_append(text, lesson->period > 0 ? " local moves = t" : "");
}
