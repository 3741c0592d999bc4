#include "classroom/link.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "classroom/lectures.h"
#include "classroom/names.h"
#include "classroom/shipped_scenes.h"
#include "classroom/slide_json.h"

/* RFC 4648, section 5, without padding. */
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void encode(const char *string, Text *encoded)
{
    unsigned bits = 0, count = 0;
    for (const char *c = string; *c; c++) {
        bits = (bits & 63) << 8 | (unsigned char)*c;
        for (count += 8; count >= 6; count -= 6)
            text_append_bytes(encoded, &alphabet[bits >> (count - 6) & 63], 1);
    }
    if (count)
        text_append_bytes(encoded, &alphabet[bits << (6 - count) & 63], 1);
}

/* Stops at the first character that is not of the alphabet, such as a full stop that came along from a sentence. */
static void decode(const char *encoded, Text *bytes)
{
    unsigned bits = 0, count = 0;
    for (const char *digit; *encoded && (digit = strchr(alphabet, *encoded)); encoded++) {
        bits = (bits & 255) << 6 | (unsigned)(digit - alphabet);
        count += 6;
        if (count >= 8) {
            count -= 8;
            text_append_bytes(bytes, &(unsigned char){bits >> count & 255}, 1);
        }
    }
}

void link_write(const Slide *slide, Text *fragment)
{
    text_append(fragment, slide->lesson->name);
    cJSON *changes = slide_to_json(slide, NULL);
    if (changes->child) {
        char *printed = memory_require(cJSON_PrintUnformatted(changes));
        text_append(fragment, "/");
        encode(printed, fragment);
        cJSON_free(printed);
    }
    cJSON_Delete(changes);
}

/* A scene has no `lesson`, and all of it is in the changes. */
static bool read_changes(const char *encoded, const Lesson *lesson, Slide *slide, Problem *problem)
{
    Text text = {0};
    decode(encoded, &text);
    int line;
    cJSON *changes = json_parse(text_string(&text), text.length, &line, problem);
    text_free(&text);

    bool good = cJSON_IsObject(changes) ||
                problem_refuse(problem, "link-damaged", "it is cut off or damaged; copy the whole address");
    if (good) {
        if (lesson)
            cJSON_AddStringToObject(changes, "lesson", lesson->name);
        good = slide_from_json(&(SlideReader){.problem = problem}, changes, slide);
    }
    cJSON_Delete(changes);
    return good;
}

/* `changes` is NULL if there are none. */
static bool read_parts(const char *name, const char *changes, Slide *slide, Problem *problem)
{
    const bool is_scene = names_match(name, SCENE_LESSON_NAME);
    if (!changes && (is_scene || assignment_find(name) >= 0)) {
        *slide = is_scene ? slide_for_scene(scene_start(0)) : assignment_slide(assignment_find(name));
        return true;
    }
    const Lesson *lesson = NULL;
    if (!is_scene && !names_find_lesson(name, &lesson, problem))
        return false;
    if (changes)
        return read_changes(changes, lesson, slide, problem);
    *slide = slide_for_lesson(lesson);
    return true;
}

static bool read_lecture_slide(const char *fragment, Slide *slide, Problem *problem)
{
    Deck deck;
    int index;
    if (!lecture_open_address(fragment, &deck, &index, problem))
        return false;
    *slide = deck.slides[index];
    deck_free(&deck);
    return true;
}

static bool read_fragment(const char *fragment, Slide *slide, Problem *problem)
{
    if (lecture_of_address(fragment) >= 0)
        return read_lecture_slide(fragment, slide, problem);
    const size_t name_length = strcspn(fragment, "/");
    Text name = {0};
    text_append_bytes(&name, fragment, name_length);
    const bool good = read_parts(name.bytes, fragment[name_length] ? fragment + name_length + 1 : NULL, slide, problem);
    text_free(&name);
    return good;
}

bool link_read(const char *link, Slide *slide, Problem *problem)
{
    if (strlen(link) > LINK_MAX_BYTES)
        return problem_refuse(problem, "link-too-long", "the link is over the limit of %d MB; copy the address alone",
                              LINK_MAX_BYTES / MEGABYTE);
    const char *mark = strchr(link, '#');
    Slide read;
    if (!read_fragment(mark ? mark + 1 : link, &read, problem))
        return problem_reword(problem, "cannot open the link: %s", problem->text);
    *slide = read;
    return true;
}

bool link_can_carry(const Slide *slide, Problem *problem)
{
    const char *file = slide->target.kind == TARGET_PICTURE ? slide->target.picture : slide->model;
    return !file[0] ||
           problem_refuse(problem, "link-cannot-carry-file", "a link cannot carry the file %s; hand it out with a deck",
                          filename_without_folder(file));
}
