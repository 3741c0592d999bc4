#include "classroom/slide_fields.h"

#include <assert.h>
#include <string.h>

#include "base/image.h"
#include "classroom/names.h"
#include "scenes/runner.h"

static_assert(sizeof(SlidePath) == sizeof(int), "a FIELD_CHOICE is read and written as an int");

#define FIELD(name, Struct, member, field_kind)                                                                        \
    .key = (name), .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member), .kind = (field_kind)
#define WITHIN(limit) .min = -(limit), .max = (limit)

static const char *const tool_names[TOOL_COUNT + 1] = {"none", "vertex", "pixel", "why", "shader"};
static const char *const matrix_names[SLIDE_MATRIX_COUNT + 1] = {MATRIX_ROLE_NAMES, "all"};
static const char *const task_names[TASK_COUNT + 1] = {"unsaid", "text", "controls"};
static const char *const step_names[] = {"none",           "direct3d", "transposed", "z-flipped",
                                         "depth-remapped", "opengl",   NULL};

const Field code_fields[] = {
    {FIELD("scene", SlideCode, scene, FIELD_SCENE)},
    {FIELD("outline", SlideCode, scene, FIELD_OUTLINE)},
    {FIELD("values", SlideCode, values, FIELD_VALUES), .always_saved = true},
    {FIELD("order", SlideCode, rows.order, FIELD_ORDER), .always_saved = true},
    {FIELD("off", SlideCode, rows.off, FIELD_OFF)},
    {0},
};

static const Field camera_fields[] = {
    {FIELD("yaw", LessonCamera, yaw, FIELD_NUMBER), WITHIN(1e6f), .always_saved = true},
    {FIELD("pitch", LessonCamera, pitch, FIELD_NUMBER), WITHIN(90), .always_saved = true},
    {FIELD("distance", LessonCamera, distance, FIELD_NUMBER), .max = 1e6f, .always_saved = true},
    {FIELD("target", LessonCamera, target, FIELD_POINT), WITHIN(1e6f), .always_saved = true},
    {0},
};

static const Field layout_fields[] = {
    {FIELD("path", SlideLayout, path, FIELD_CHOICE), .choices = path_names, .always_saved = true},
    {FIELD("wipe", SlideLayout, wipe, FIELD_NUMBER), .max = 1},
    {FIELD("view", SlideLayout, view, FIELD_CHOICE), .choices = view_names},
    {FIELD("lesson_panel", SlideLayout, lesson_panel, FIELD_FLAG), .always_saved = true},
    {FIELD("matrix_panel", SlideLayout, matrix_panel, FIELD_FLAG), .always_saved = true},
    {FIELD("observer", SlideLayout, observer, FIELD_FLAG), .always_saved = true},
    {FIELD("tool", SlideLayout, tool, FIELD_CHOICE), .choices = tool_names, .always_saved = true},
    {FIELD("matrix", SlideLayout, matrix, FIELD_CHOICE), .choices = matrix_names, .always_saved = true},
    {FIELD("step", SlideLayout, step, FIELD_CHOICE), .choices = step_names},
    {FIELD("factors", SlideLayout, factors, FIELD_WHOLE), .max = 1 + SCENE_MAX_FACTORS},
    {FIELD("curtain", SlideLayout, curtain, FIELD_FLAG)},
    {FIELD("one_notation", SlideLayout, one_notation, FIELD_FLAG)},
    {0},
};

static const Field observer_fields[] = {
    {FIELD("space", ObserverChoices, space, FIELD_NUMBER), .max = SPACE_COUNT - 1},
    {FIELD("yaw", ObserverChoices, yaw, FIELD_NUMBER), WITHIN(1e6f)},
    {FIELD("pitch", ObserverChoices, pitch, FIELD_NUMBER), WITHIN(180)},
    {FIELD("zoom", ObserverChoices, zoom, FIELD_NUMBER), WITHIN(32)},
    {FIELD("pan_x", ObserverChoices, pan_x, FIELD_NUMBER), WITHIN(1e6f)},
    {FIELD("pan_y", ObserverChoices, pan_y, FIELD_NUMBER), WITHIN(1e6f)},
    {FIELD("normals", ObserverChoices, normals, FIELD_FLAG)},
    {FIELD("lights", ObserverChoices, lights, FIELD_FLAG)},
    {FIELD("culled", ObserverChoices, culled, FIELD_FLAG)},
    {FIELD("clipped", ObserverChoices, clipped, FIELD_FLAG)},
    {0},
};

static const Field inspector_fields[] = {
    {FIELD("observer", InspectorChoices, observer, FIELD_GROUP), .members = observer_fields},
    {FIELD("render_target", InspectorChoices, render_target, FIELD_WHOLE), .max = 1e9f},
    {FIELD("draw", InspectorChoices, draw, FIELD_WHOLE), .max = 1e9f},
    {FIELD("vertex", InspectorChoices, vertex, FIELD_WHOLE), .max = 1e9f},
    {FIELD("has_pixel", InspectorChoices, has_pixel, FIELD_FLAG)},
    {FIELD("pixel_x", InspectorChoices, pixel_x, FIELD_WHOLE), .max = IMAGE_SIZE_LIMIT - 1},
    {FIELD("pixel_y", InspectorChoices, pixel_y, FIELD_WHOLE), .max = IMAGE_SIZE_LIMIT - 1},
    {0},
};

const Field slide_fields[] = {
    {FIELD("title", Slide, title, FIELD_TEXT)},
    {FIELD("note", Slide, note, FIELD_TEXT)},
    {FIELD("cue", Slide, cue, FIELD_TEXT)},
    {FIELD("lesson", Slide, lesson, FIELD_LESSON), .always_saved = true},
    {FIELD("scene", Slide, code.scene, FIELD_SCENE)},
    {FIELD("outline", Slide, code.scene, FIELD_OUTLINE)},
    {FIELD("shaders", Slide, shaders, FIELD_SHADERS)},
    {FIELD("model", Slide, model, FIELD_FILE)},
    {FIELD("values", Slide, code.values, FIELD_VALUES), .always_saved = true},
    {FIELD("order", Slide, code.rows.order, FIELD_ORDER), .always_saved = true},
    {FIELD("off", Slide, code.rows.off, FIELD_OFF)},
    {FIELD("camera", Slide, camera, FIELD_GROUP), .members = camera_fields, .always_saved = true},
    {FIELD("time", Slide, seconds, FIELD_NUMBER), WITHIN(SLIDE_MAX_SECONDS), .always_saved = true},
    {FIELD("playing", Slide, playing, FIELD_FLAG), .always_saved = true},
    {FIELD("switches", Slide, convention, FIELD_SWITCHES), .always_saved = true},
    {FIELD("mistakes", Slide, mistakes, FIELD_MISTAKES), .always_saved = true},
    {FIELD("controls", Slide, focus.controls, FIELD_CONTROLS)},
    {FIELD("shows", Slide, focus.parts, FIELD_PARTS)},
    {FIELD("layout", Slide, layout, FIELD_GROUP), .members = layout_fields, .always_saved = true},
    {FIELD("inspector", Slide, inspector, FIELD_GROUP), .members = inspector_fields},
    {FIELD("exercise", Slide, exercise, FIELD_FLAG)},
    {FIELD("target", Slide, target, FIELD_TARGET)},
    {FIELD("task", Slide, target.task, FIELD_CHOICE), .choices = task_names},
    {0},
};

/* Field by field, because padding and the bytes after a string's end mean nothing. */
static bool members_equal(const Field *fields, const void *a, const void *b)
{
    for (const Field *field = fields; field->key; field++)
        if (!field_equal(field, (const char *)a + field->offset, (const char *)b + field->offset))
            return false;
    return true;
}

static bool targets_equal(const SlideTarget *a, const SlideTarget *b)
{
    return a->kind == b->kind && (a->kind != TARGET_CODE || members_equal(code_fields, &a->code, &b->code)) &&
           (a->kind != TARGET_PICTURE || strcmp(a->picture, b->picture) == 0);
}

bool field_equal(const Field *field, const void *a, const void *b)
{
    switch (field->kind) {
    case FIELD_GROUP:
        return members_equal(field->members, a, b);
    case FIELD_TARGET:
        return targets_equal(a, b);
    case FIELD_LESSON: /* by name, which all scenes share */
        return strcmp((*(const Lesson *const *)a)->name, (*(const Lesson *const *)b)->name) == 0;
    case FIELD_SCENE:
    case FIELD_OUTLINE:
        return scene_equal(*(const Scene *const *)a, *(const Scene *const *)b);
    case FIELD_TEXT:
    case FIELD_FILE:
        return strcmp(a, b) == 0;
    default:
        return memcmp(a, b, field->size) == 0;
    }
}

bool slide_equal(const Slide *a, const Slide *b)
{
    return members_equal(slide_fields, a, b);
}
