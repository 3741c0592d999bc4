/* slide_read.c: a Slide from JSON that a person may have edited. Nothing is guessed at or passed over. */
#include "classroom/slide_json.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/filename.h"
#include "base/output.h"
#include "classroom/names.h"
#include "classroom/slide_fields.h"

static bool read_members(SlideReader *reader, const Field *fields, const cJSON *object, void *group, Slide *slide);

static bool blame(SlideReader *reader, const cJSON *item)
{
    reader->culprit = item;
    return false;
}

static bool expect(SlideReader *reader, const cJSON *item, bool found, Refusal refusal, const char *wanted)
{
    if (found)
        return true;
    if (item->string)
        problem_refuse(reader->problem, refusal, "\"%.200s\" must be %s", item->string, wanted);
    else
        problem_refuse(reader->problem, refusal, "this must be %s", wanted);
    return blame(reader, item);
}

static bool expect_text(SlideReader *reader, const cJSON *item)
{
    return expect(reader, item, cJSON_IsString(item), "wrong-type", "text in quotes");
}

static bool expect_list(SlideReader *reader, const cJSON *item)
{
    return expect(reader, item, cJSON_IsArray(item), "wrong-type", "a list in [ ]");
}

static bool expect_object(SlideReader *reader, const cJSON *item)
{
    return expect(reader, item, cJSON_IsObject(item), "wrong-type", "an object in { }");
}

static bool expect_once(SlideReader *reader, const cJSON *object, const cJSON *item)
{
    return expect(reader, item, cJSON_GetObjectItemCaseSensitive(object, item->string) == item, "key-repeated",
                  "given only once");
}

/* `names` holds `count` of a `kind` of thing. */
static bool find_name(const char *kind, const char *const *names, int count, const char *name, int *index,
                      Problem *problem)
{
    for (*index = 0; *index < count; ++*index)
        if (strcmp(names[*index], name) == 0)
            return true;
    NearestName nearest = {.typed = name};
    for (int i = 0; i < count; i++)
        nearest_name_offer(&nearest, names[i]);
    return names_refuse(kind, nearest, problem);
}

bool slide_reader_check_keys(SlideReader *reader, const cJSON *object, const char *const *keys)
{
    if (!expect_object(reader, object))
        return false;
    int count = 0, index;
    while (keys[count])
        count++;
    for (const cJSON *item = object->child; item; item = item->next)
        if (!find_name("key", keys, count, item->string, &index, reader->problem) || !expect_once(reader, object, item))
            return blame(reader, item);
    return true;
}

bool slide_reader_text(SlideReader *reader, const cJSON *item, char *text, size_t size)
{
    if (!expect_text(reader, item))
        return false;
    if (text_copy_if_fits(text, size, item->valuestring))
        return true;
    problem_refuse(reader->problem, "text-too-long", "\"%s\" is over the limit of %zu bytes; shorten it", item->string,
                   size - 1);
    return blame(reader, item);
}

static bool read_file(SlideReader *reader, const cJSON *item, char *filename)
{
    if (!expect(reader, item, reader->deck_filename != NULL, "link-cannot-carry-file",
                "left out, since a link cannot name a file") ||
        !expect(reader, item, cJSON_IsString(item) && item->valuestring[0], "wrong-type", "a file's name in quotes"))
        return false;
    Text found = {0};
    filename_beside(reader->deck_filename, item->valuestring, &found);
    const bool fits = text_copy_if_fits(filename, SLIDE_FILENAME_SIZE, text_string(&found));
    text_free(&found);
    return expect(reader, item, fits, "filename-too-long", "a shorter path");
}

static bool read_number(SlideReader *reader, const Field *field, const cJSON *item, void *value)
{
    const double number = item->valuedouble;
    const bool whole = field->kind == FIELD_WHOLE;
    if (!cJSON_IsNumber(item) || number < field->min || number > field->max || (whole && number != floor(number))) {
        const Refusal refusal = cJSON_IsNumber(item) ? "value-out-of-range" : "wrong-type";
        problem_refuse(reader->problem, refusal, "\"%s\" takes %snumbers from %.0f to %.0f, without quotes", field->key,
                       whole ? "whole " : "", (double)field->min, (double)field->max);
        return blame(reader, item);
    }
    if (whole)
        *(int *)value = (int)number;
    else
        *(float *)value = (float)number + 0.0f; /* -0 + 0 is 0, which is what would be saved */
    return true;
}

static bool read_point(SlideReader *reader, const Field *field, const cJSON *array, float *point)
{
    if (!expect(reader, array, cJSON_IsArray(array) && cJSON_GetArraySize(array) == 3, "wrong-type",
                "three numbers: [x, y, z]"))
        return false;
    for (const cJSON *item = array->child; item; item = item->next)
        if (!read_number(reader, field, item, point++))
            return false;
    return true;
}

/* Each value is spelled as it would be after --set, so that both follow the same rules. */
static bool read_values(SlideReader *reader, const Lesson *lesson, const cJSON *object, float *values)
{
    if (!expect_object(reader, object))
        return false;
    for (const cJSON *item = object->child; item; item = item->next) {
        char number[32];
        snprintf(number, sizeof number, "%.15g", cJSON_IsTrue(item) ? 1 : item->valuedouble);
        const bool plain = cJSON_IsNumber(item) || cJSON_IsBool(item) || cJSON_IsString(item);
        const char *spelled = cJSON_IsString(item) ? item->valuestring : number;
        if (!expect(reader, item, plain, "wrong-type", "a number, true, false or the name of a choice") ||
            !slide_set_value(values, lesson, item->string, spelled, reader->problem) ||
            !expect_once(reader, object, item))
            return blame(reader, item);
    }
    return true;
}

/* Marks in `named` the rows that the list names, and gives them in its order. */
static bool read_rows(SlideReader *reader, const Lesson *lesson, const cJSON *array, bool *named, int *order)
{
    if (!expect_list(reader, array))
        return false;
    memset(named, 0, LESSON_MAX_ROWS * sizeof *named);
    for (const cJSON *item = array->child; item; item = item->next) {
        int row;
        if (!expect_text(reader, item) ||
            !find_name("row", lesson->rows, lesson->row_count, item->valuestring, &row, reader->problem) ||
            !expect(reader, item, !named[row], "row-repeated", "a row that the list has not named already"))
            return blame(reader, item);
        named[row] = true;
        *order++ = row;
    }
    return true;
}

static bool read_order(SlideReader *reader, const Lesson *lesson, const cJSON *array, int *order)
{
    bool named[LESSON_MAX_ROWS];
    if (!read_rows(reader, lesson, array, named, order))
        return false;
    for (int row = 0; row < lesson->row_count; row++) {
        if (!named[row]) {
            problem_refuse(reader->problem, "row-missing",
                           "\"order\" lacks the row \"%s\"; list it, and in \"off\" too to switch it off",
                           lesson->rows[row]);
            return blame(reader, array);
        }
    }
    return true;
}

/* `names` holds `count` of a `kind` of thing, and `set` gets a bit for each that the list names. */
static bool read_focus(SlideReader *reader, const cJSON *array, const char *kind, const char *const *names, int count,
                       FocusSet *set)
{
    if (!expect_list(reader, array))
        return false;
    *set = FOCUS_NAMED;
    for (const cJSON *item = array->child; item; item = item->next) {
        int index;
        if (!expect_text(reader, item) || !find_name(kind, names, count, item->valuestring, &index, reader->problem))
            return blame(reader, item);
        *set |= FOCUS_BIT(index);
    }
    return true;
}

static bool read_controls(SlideReader *reader, const Lesson *lesson, const cJSON *array, FocusSet *controls)
{
    const char *names[LESSON_MAX_PARAMETERS] = {0};
    for (int i = 0; i < lesson->parameter_count; i++)
        names[i] = lesson->parameters[i].name;
    return read_focus(reader, array, "parameter", names, lesson->parameter_count, controls);
}

static bool read_switches(SlideReader *reader, const cJSON *object, Convention *convention)
{
    const char *keys[SWITCH_COUNT + 1] = {0};
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        keys[which] = switch_info(which)->option;
    if (!slide_reader_check_keys(reader, object, keys))
        return false;
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, keys[which]);
        if (item &&
            !(expect_text(reader, item) && names_set_switch(convention, which, item->valuestring, reader->problem)))
            return blame(reader, item);
    }
    return true;
}

static bool read_mistakes(SlideReader *reader, const cJSON *array, Slide *slide)
{
    if (!expect_list(reader, array))
        return false;
    for (const cJSON *item = array->child; item; item = item->next)
        if (!expect_text(reader, item) || !slide_add_mistake(slide, item->valuestring, reader->problem))
            return blame(reader, item);
    return true;
}

/* Leaves `scene` alone if there is no item. */
static bool open_scene(SlideReader *reader, const cJSON *item, const Scene *before, const Scene **scene)
{
    if (!item || !expect_text(reader, item))
        return !item;
    *scene = scene_open(item->valuestring, strlen(item->valuestring), before, reader->problem);
    return *scene || blame(reader, item);
}

/* A broken text is opened as an edit of its outline, and so has the controls that it was saved with. */
static bool read_scene(SlideReader *reader, const cJSON *object, const Scene **scene)
{
    const cJSON *text = cJSON_GetObjectItemCaseSensitive(object, "scene");
    const Scene *outline = NULL;
    if (!open_scene(reader, text, NULL, scene) ||
        !open_scene(reader, cJSON_GetObjectItemCaseSensitive(object, "outline"), NULL, &outline))
        return false;
    const bool broken = *scene && scene_fault(*scene), outlined = text && outline && !scene_fault(outline);
    reader->lacks_controls = broken && !outlined;
    return !(broken && outlined) || open_scene(reader, text, outline, scene);
}

static bool read_shaders(SlideReader *reader, const cJSON *object, const ShaderEdits **edits)
{
    const char *keys[SHADER_FILE_COUNT + 1] = {0};
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        keys[file] = gl_shader_file_name(file);
    GlShaders shaders = {0};
    gl_shaders_built_in(&shaders);
    bool good = slide_reader_check_keys(reader, object, keys);
    for (ShaderFile file = 0; good && file < SHADER_FILE_COUNT; file++) {
        const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, keys[file]);
        if (item && (good = expect_text(reader, item))) {
            text_clear(&shaders.files[file]);
            text_append(&shaders.files[file], item->valuestring);
        }
    }
    *edits = good ? shader_edits_of(&shaders) : NULL;
    gl_shaders_free(&shaders);
    return good;
}

static bool read_target(SlideReader *reader, const cJSON *item, Slide *slide)
{
    SlideTarget *target = &slide->target;
    if (cJSON_IsString(item)) {
        target->kind = TARGET_PICTURE;
        const bool named = read_file(reader, item, target->picture);
        output_protect(target->picture); /* a part of the deck, whether or not this run opens it */
        return named;
    }
    target->kind = TARGET_CODE;
    const Scene *scene = slide->code.scene;
    if (!read_scene(reader, item, &scene) || !expect(reader, item, !scene || slide->code.scene, "target-of-other-kind",
                                                     "without a \"scene\", as its slide is"))
        return false;
    Slide answer = scene ? slide_for_scene(scene) : slide_for_lesson(slide->lesson);
    const bool good = read_members(reader, code_fields, item, &answer.code, &answer);
    target->code = answer.code;
    return good;
}

static bool read_field(SlideReader *reader, const Field *field, const cJSON *item, void *value, Slide *slide)
{
    switch (field->kind) {
    case FIELD_FLAG:
        *(bool *)value = cJSON_IsTrue(item);
        return expect(reader, item, cJSON_IsBool(item), "wrong-type", "true or false, without quotes");
    case FIELD_NUMBER:
    case FIELD_WHOLE:
        return read_number(reader, field, item, value);
    case FIELD_POINT:
        return read_point(reader, field, item, value);
    case FIELD_CHOICE:
        return expect_text(reader, item) &&
               (names_choose(field->choices, item->valuestring, value, reader->problem) || blame(reader, item));
    case FIELD_TEXT:
        return slide_reader_text(reader, item, value, field->size);
    case FIELD_FILE:
        return expect(reader, item, slide->lesson->shows_model, "lesson-shows-no-model",
                      "left out, since this lesson shows no model") &&
               read_file(reader, item, value);
    case FIELD_GROUP:
        return read_members(reader, field->members, item, value, slide);
    case FIELD_LESSON: /* these were read first */
    case FIELD_SCENE:
    case FIELD_OUTLINE:
        return true;
    case FIELD_SHADERS:
        return read_shaders(reader, item, value);
    case FIELD_VALUES:
        return reader->lacks_controls || read_values(reader, slide->lesson, item, value);
    case FIELD_CONTROLS:
        return reader->lacks_controls || read_controls(reader, slide->lesson, item, value);
    case FIELD_PARTS:
        return read_focus(reader, item, "part", focus_part_names, FOCUS_PART_COUNT, value);
    case FIELD_ORDER:
        return read_order(reader, slide->lesson, item, value);
    case FIELD_OFF:
        return read_rows(reader, slide->lesson, item, value, (int[LESSON_MAX_ROWS]){0});
    case FIELD_SWITCHES:
        return read_switches(reader, item, value);
    case FIELD_MISTAKES:
        return read_mistakes(reader, item, slide);
    case FIELD_TARGET:
        return read_target(reader, item, slide);
    }
    return false;
}

static bool check_fields(SlideReader *reader, const Field *fields, const cJSON *object)
{
    const char **keys = NULL;
    for (const Field *field = fields; field->key; field++)
        arrput(keys, field->key);
    arrput(keys, NULL);
    const bool known = slide_reader_check_keys(reader, object, keys);
    arrfree(keys);
    return known;
}

static bool read_members(SlideReader *reader, const Field *fields, const cJSON *object, void *group, Slide *slide)
{
    if (!check_fields(reader, fields, object))
        return false;
    for (const Field *field = fields; field->key; field++) {
        const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, field->key);
        if (item && !read_field(reader, field, item, (char *)group + field->offset, slide))
            return false;
    }
    return true;
}

static bool read_lesson(SlideReader *reader, const cJSON *object, const Lesson **lesson)
{
    const cJSON *name = cJSON_GetObjectItemCaseSensitive(object, "lesson");
    if (name)
        return expect_text(reader, name) &&
               (names_find_lesson(name->valuestring, lesson, reader->problem) || blame(reader, name));
    *lesson = slide_model_lesson();
    return check_fields(reader, slide_fields, object) &&
           expect(reader, object, cJSON_HasObjectItem(object, "model"), "slide-has-no-subject",
                  "a slide with a \"lesson\", a \"scene\" or a \"model\"");
}

/* An eye that a float cannot tell from its target looks in no direction. A lesson that places its own camera has no use
 * for the slide's, and is saved with a distance of 0. */
static bool check_camera(SlideReader *reader, const cJSON *object, Slide *slide)
{
    if (slide->code.scene && slide->camera.distance == 0) /* its text had a view of its own when it was saved */
        slide->camera = slide->lesson->camera;
    const float *target = slide->camera.target;
    const float least = 1e-6f * fmaxf(fmaxf(1, fabsf(target[0])), fmaxf(fabsf(target[1]), fabsf(target[2])));
    if (slide->lesson->camera.distance == 0 || slide->camera.distance >= least)
        return true;
    problem_refuse(
        reader->problem, "camera-at-target",
        "at a \"distance\" of %g the camera stands on its target, and looks nowhere; this lesson opens at %g",
        (double)slide->camera.distance, (double)slide->lesson->camera.distance);
    const cJSON *camera = cJSON_GetObjectItemCaseSensitive(object, "camera");
    const cJSON *distance = cJSON_GetObjectItemCaseSensitive(camera, "distance");
    return blame(reader, distance ? distance : camera);
}

bool slide_from_json(SlideReader *reader, const cJSON *object, Slide *slide)
{
    const Lesson *lesson;
    const Scene *scene = NULL;
    if (!read_scene(reader, object, &scene) || (!scene && !read_lesson(reader, object, &lesson)) ||
        !expect(reader, object, !scene || !cJSON_GetObjectItemCaseSensitive(object, "lesson"), "slide-has-two-subjects",
                "a slide with a \"lesson\" or a \"scene\", and not both"))
        return false;
    *slide = scene ? slide_for_scene(scene) : slide_for_lesson(lesson);
    return read_members(reader, slide_fields, object, slide, slide) && check_camera(reader, object, slide);
}
