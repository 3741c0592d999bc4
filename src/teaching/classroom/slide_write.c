/* slide_write.c: a Slide as JSON. Numbers are brought within the ranges that slide_read.c accepts. */
#include "classroom/slide_json.h"

#include "base/filename.h"
#include "base/memory.h"
#include "base/number.h"
#include "classroom/slide_fields.h"

typedef struct Writer {
    const Lesson *lesson;
    const Scene *scene;
    const char *deck_filename;
} Writer;

/* These return NULL where there is nothing to say. `initial` is the same field as the lesson opens. */
static cJSON *write_members(const Writer *writer, const Field *fields, const void *group, const void *initial);

static cJSON *unless_empty(cJSON *container)
{
    if (container->child)
        return container;
    cJSON_Delete(container);
    return NULL;
}

static cJSON *write_file(const Writer *writer, const char *filename)
{
    if (!writer->deck_filename)
        return NULL;
    Text relative = {0};
    filename_seen_from(writer->deck_filename, filename, &relative);
    cJSON *item = cJSON_CreateString(text_string(&relative));
    text_free(&relative);
    return item;
}

static cJSON *write_value(const Parameter *parameter, float value)
{
    value = parameter_clamp(parameter, value);
    if (parameter->kind == PARAMETER_TOGGLE)
        return cJSON_CreateBool(value != 0);
    if (parameter->kind == PARAMETER_CHOICE)
        return cJSON_CreateString(parameter->choices[(int)(value - parameter->min)].name);
    return json_float(value);
}

static cJSON *write_values(const Writer *writer, const float *values, const float *initial)
{
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i < writer->lesson->parameter_count; i++) {
        const Parameter *parameter = &writer->lesson->parameters[i];
        if (writer->deck_filename || values[i] != initial[i])
            cJSON_AddItemToObject(object, parameter->name, write_value(parameter, values[i]));
    }
    return unless_empty(object);
}

static cJSON *write_order(const Lesson *lesson, const int *order)
{
    cJSON *array = cJSON_CreateArray();
    for (int place = 0; place < lesson->row_count; place++)
        cJSON_AddItemToArray(array, cJSON_CreateString(lesson->rows[order[place]]));
    return unless_empty(array);
}

static cJSON *write_off(const Lesson *lesson, const bool *off)
{
    cJSON *array = cJSON_CreateArray();
    for (int row = 0; row < lesson->row_count; row++)
        if (off[row])
            cJSON_AddItemToArray(array, cJSON_CreateString(lesson->rows[row]));
    return array;
}

static cJSON *write_controls(const Lesson *lesson, FocusSet controls)
{
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < lesson->parameter_count; i++)
        if (focus_has(controls, i))
            cJSON_AddItemToArray(array, cJSON_CreateString(lesson->parameters[i].name));
    return array;
}

static cJSON *write_parts(FocusSet parts)
{
    cJSON *array = cJSON_CreateArray();
    for (int part = 0; part < FOCUS_PART_COUNT; part++)
        if (focus_has(parts, part))
            cJSON_AddItemToArray(array, cJSON_CreateString(focus_part_names[part]));
    return array;
}

static cJSON *write_switches(Convention convention)
{
    cJSON *object = cJSON_CreateObject();
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        const SwitchInfo *info = switch_info(which);
        cJSON_AddStringToObject(object, info->option, info->spellings[switch_get(convention, which)]);
    }
    return object;
}

static cJSON *write_mistakes(MistakeSet mistakes)
{
    cJSON *array = cJSON_CreateArray();
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (mistakes_have(mistakes, mistake))
            cJSON_AddItemToArray(array, cJSON_CreateString(mistake_info(mistake)->name));
    return array;
}

static cJSON *write_target(const Writer *writer, const SlideTarget *target)
{
    if (target->kind == TARGET_PICTURE)
        return write_file(writer, target->picture);
    const Scene *scene = target->code.scene;
    Slide initial = scene ? slide_for_scene(scene) : slide_for_lesson(writer->lesson);
    initial.code.scene = writer->scene;
    return write_members(&(Writer){initial.lesson, scene, writer->deck_filename}, code_fields, &target->code,
                         &initial.code);
}

static cJSON *write_scene(const Scene *scene, void (*spell)(const Scene *, Text *))
{
    Text text = {0};
    spell(scene, &text);
    cJSON *item = cJSON_CreateString(text_string(&text));
    text_free(&text);
    return item;
}

static cJSON *write_shaders(const ShaderEdits *edits)
{
    cJSON *object = cJSON_CreateObject();
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (shader_edits_text(edits, file))
            cJSON_AddStringToObject(object, gl_shader_file_name(file), shader_edits_text(edits, file));
    return object;
}

static cJSON *write_numbers(const Field *field, const float *numbers)
{
    float clamped[3] = {0};
    for (size_t i = 0; i < field->size / sizeof(float); i++)
        clamped[i] = CLAMPED(numbers[i], field->min, field->max);
    return field->kind == FIELD_POINT ? json_floats(clamped, 3) : json_float(clamped[0]);
}

static cJSON *write_field(const Writer *writer, const Field *field, const void *value, const void *initial)
{
    switch (field->kind) {
    case FIELD_FLAG:
        return cJSON_CreateBool(*(const bool *)value);
    case FIELD_NUMBER:
    case FIELD_POINT:
        return write_numbers(field, value);
    case FIELD_WHOLE:
        return cJSON_CreateNumber(CLAMPED(*(const int *)value, (int)field->min, (int)field->max));
    case FIELD_CHOICE:
        return cJSON_CreateString(field->choices[*(const int *)value]);
    case FIELD_TEXT:
        return cJSON_CreateString(value);
    case FIELD_FILE:
        return write_file(writer, value);
    case FIELD_GROUP:
        return write_members(writer, field->members, value, initial);
    case FIELD_LESSON:
        return writer->scene && !lesson_scene(writer->lesson) ? NULL : cJSON_CreateString(writer->lesson->name);
    case FIELD_SCENE:
        return write_scene(writer->scene, scene_text);
    case FIELD_OUTLINE:
        return scene_fault(writer->scene) ? write_scene(writer->scene, scene_outline) : NULL;
    case FIELD_SHADERS:
        return write_shaders(*(const ShaderEdits *const *)value);
    case FIELD_VALUES:
        return write_values(writer, value, initial);
    case FIELD_ORDER:
        return write_order(writer->lesson, value);
    case FIELD_OFF:
        return write_off(writer->lesson, value);
    case FIELD_CONTROLS:
        return write_controls(writer->lesson, *(const FocusSet *)value);
    case FIELD_PARTS:
        return write_parts(*(const FocusSet *)value);
    case FIELD_SWITCHES:
        return write_switches(*(const Convention *)value);
    case FIELD_MISTAKES:
        return write_mistakes(*(const MistakeSet *)value);
    case FIELD_TARGET:
        return write_target(writer, value);
    }
    return NULL;
}

static cJSON *write_members(const Writer *writer, const Field *fields, const void *group, const void *initial)
{
    cJSON *object = memory_require(cJSON_CreateObject());
    for (const Field *field = fields; field->key; field++) {
        const char *value = (const char *)group + field->offset, *opening = (const char *)initial + field->offset;
        if ((field->always_saved && writer->deck_filename) || !field_equal(field, value, opening))
            cJSON_AddItemToObjectCS(object, field->key, write_field(writer, field, value, opening));
    }
    return object;
}

cJSON *slide_to_json(const Slide *slide, const char *deck_filename)
{
    Slide initial = slide_opening(slide);
    initial.code.scene = lesson_scene(slide->lesson); /* so that any other is written */
    return write_members(&(Writer){slide->lesson, slide->code.scene, deck_filename}, slide_fields, slide, &initial);
}
