#include "app/mark_hand_in.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/system.h"
#include "base/unicode.h"
#include "classroom/lectures.h"
#include "classroom/link.h"
#include "classroom/shipped_scenes.h"
#include "classroom/subject.h"
#include "marking/glsl.h"
#include "model/model.h"

static bool is_built_in(const char *name)
{
    return lesson_find(name) || lecture_find(name) >= 0 || assignment_find(name) >= 0;
}

static bool is_folder(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && S_ISDIR(status.st_mode);
}

bool hand_in_is_folder(const char *name)
{
    return is_folder(name) && !is_built_in(name);
}

bool hand_in_hides_folder(const char *name)
{
    return is_folder(name) && is_built_in(name);
}

static bool is_file(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && S_ISREG(status.st_mode);
}

ShaderFile hand_in_shader_file(const char *name)
{
    ShaderFile file = 0;
    while (file < SHADER_FILE_COUNT && !text_ends_with(name, gl_shader_file_name(file)))
        file++;
    return file;
}

/* ---- One hand-in */

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '-' || text[length] == '_')
        length++;
    return length;
}

/* Appends the link that starts at this "#", if one does: a lesson's name, a lecture's and a slide's number, or a name
 * and "/ey", which is `{"`. */
static void cut_link(const char *mark, Text *link)
{
    const char *end = mark + 1 + word_length(mark + 1);
    text_append_bytes(link, mark, (size_t)(end - mark));
    const bool is_numbered = end[0] == '/' && isdigit((unsigned char)end[1]);
    if (strncmp(end, "/ey", 3) == 0 || (is_numbered && lecture_of_address(link->bytes + 1) >= 0))
        text_append_bytes(link, end, 1 + word_length(end + 1));
    else if (!lesson_find(link->bytes + 1) && assignment_find(link->bytes + 1) < 0)
        text_clear(link);
}

/* A slide for each link, whatever lies between them. A web page spells each twice, which counts once. */
static bool read_links(const char *text, const char *name, Deck *deck, Problem *problem)
{
    Text link = {0};
    bool good = true;
    for (const char *mark = text; good && (mark = strchr(mark, '#')); mark++) {
        Slide slide;
        text_clear(&link);
        cut_link(mark, &link);
        if (!link.length)
            continue;
        good = link_read(link.bytes, &slide, problem);
        if (good && !(deck_count(deck) && slide_equal(&arrlast(deck->slides), &slide)))
            good = deck_insert(deck, deck_count(deck), &slide, problem);
    }
    text_free(&link);
    return good && (deck_count(deck) ||
                    problem_refuse(problem, "file-of-unknown-kind",
                                   "%s is of no known kind; hand in a deck (.json), a scene (.lua), a .glsl file, "
                                   "a PNG, or a text file with a link in it",
                                   name));
}

/* A deck may have any name. Rich text opens with a brace too, and then a backslash. */
static bool open_text(const char *name, Deck *deck, Problem *problem)
{
    Text saved = {0}, converted = {0};
    bool good = file_read(name, DECK_MAX_BYTES, "submissions", &saved, problem);
    const Text *text = text_append_utf16(&converted, text_string(&saved), saved.length) ? &converted : &saved;
    const char *start = text_after_byte_order_mark(text_string(text));
    start += strspn(start, " \t\r\n");
    if (good && start[0] == '{' && start[1] != '\\')
        good = deck_parse(text->bytes, text->length, name, deck, problem);
    else if (good)
        good = read_links(start, name, deck, problem);
    text_free(&saved);
    text_free(&converted);
    return good;
}

bool hand_in_open(const char *name, HandIn *hand_in, Problem *problem)
{
    *hand_in = (HandIn){.kind = text_ends_with(name, ".png")    ? HAND_IN_PICTURE
                                : text_ends_with(name, ".glsl") ? HAND_IN_GLSL
                                                                : HAND_IN_SLIDES};
    if (hand_in_is_folder(name))
        return problem_refuse(problem, "nothing-to-mark", "the folder %s holds nothing to mark", name);
    if (hand_in->kind == HAND_IN_PICTURE)
        return image_read(name, &hand_in->picture, problem);
    if (hand_in->kind == HAND_IN_GLSL)
        return gl_shader_read(name, &hand_in->glsl, problem);
    if (!is_built_in(name) && is_file(name) && !text_ends_with(name, ".json") && !text_ends_with(name, ".lua") &&
        !model_has_known_extension(name))
        return open_text(name, &hand_in->deck, problem);
    return subject_open(name, &hand_in->deck, &(SubjectKind){0}, problem);
}

void hand_in_close(HandIn *hand_in)
{
    deck_free(&hand_in->deck);
    image_destroy(&hand_in->picture);
    text_free(&hand_in->glsl);
}

/* ---- A folder of them */

typedef struct Walk {
    const char *reference_name;
    const Deck *reference;
    char ***names;
    const char **open; /* the folders that are being listed, so that a link back to one is not followed */
} Walk;

/* What systems, editors and archivers leave about. */
static bool is_litter(const char *entry)
{
    static const char *const endings[] = {"__MACOSX", "Thumbs.db", "desktop.ini", "~", ".bak", ".csv", ".mtl", ".bin"};
    bool litter = entry[0] == '.' || entry[0] == '~';
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        litter |= text_ends_with(entry, endings[i]);
    return litter;
}

static bool is_submission(const Walk *walk, const char *name)
{
    const ShaderFile file = hand_in_shader_file(name);
    bool shader_is_asked = file == SHADER_FILE_COUNT;
    for (const Slide *slide = walk->reference->slides; slide < walk->reference->slides + deck_count(walk->reference);
         slide++) {
        ShaderExercise exercise;
        if (slide->target.kind == TARGET_PICTURE && system_same_file(name, slide->target.picture))
            return false;
        shader_is_asked |= glsl_find_exercise(slide->lesson, &exercise) && gl_exercise_file(exercise) == file;
    }
    return shader_is_asked && is_file(name) && !system_same_file(name, walk->reference_name) &&
           (!model_has_known_extension(name) || model_has_known_extension(walk->reference_name));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char **entries_of(const char *folder)
{
    char **entries = NULL;
    DIR *listing = opendir(folder);
    if (!listing)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (is_litter(entry->d_name))
            continue;
        Text name = {0};
        text_printf(&name, "%s%s%s", folder, filename_without_folder(folder)[0] ? "/" : "", entry->d_name);
        arrput(entries, name.bytes);
    }
    closedir(listing);
    if (entries)
        qsort(entries, arrlenu(entries), sizeof *entries, by_name);
    return entries;
}

static void walk_folder(Walk *walk, const char *folder)
{
    for (size_t i = 0; i < arrlenu(walk->open); i++)
        if (system_same_file(walk->open[i], folder))
            return;
    const size_t before = arrlenu(*walk->names);
    char **entries = entries_of(folder);
    arrput(walk->open, folder);
    for (size_t i = 0; i < arrlenu(entries); i++) {
        if (hand_in_is_folder(entries[i]))
            walk_folder(walk, entries[i]);
        else if (is_submission(walk, entries[i]))
            arrput(*walk->names, memory_copy_string(entries[i]));
        free(entries[i]);
    }
    (void)arrpop(walk->open);
    arrfree(entries);
    if (arrlenu(*walk->names) == before && arrlen(walk->open) <= 1) /* deeper ones are a student's own */
        arrput(*walk->names, memory_copy_string(folder));
}

void hand_in_list(const char *folder, const char *reference_name, const Deck *reference, char ***names)
{
    Walk walk = {reference_name, reference, names, NULL};
    walk_folder(&walk, folder);
    arrfree(walk.open);
}
