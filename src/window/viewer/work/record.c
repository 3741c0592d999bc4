/* record.c: most of the work's decks are nearly another, so each is written as the slides in which it differs from a
 * base: the edited from the original, and that from the saved deck or from a fresh start. */
#include "viewer/work/record.h"

#include <string.h>

#include "base/filename.h"
#include "base/number.h"
#include "classroom/slide_json.h"

enum { RECORD_VERSION = 1 };

/* A frozen frame goes with its program, so its track is left out. */
static const char *const track_names[] = {[TRACK_LESSONS] = "lessons", [TRACK_DECK] = "deck", [TRACK_QUIZ] = "quiz"};

/* ---- Writing ---- */

static cJSON *write_deck(const Deck *deck, const Deck *base, const char *filename)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "title", deck->title);
    cJSON *slides = cJSON_AddArrayToObject(object, "slides");
    cJSON *origins = cJSON_AddArrayToObject(object, "origins"); /* since an edited scene has lost its lesson's name */
    for (int i = 0; i < deck_count(deck); i++) {
        const bool same = i < deck_count(base) && slide_equal(&deck->slides[i], &base->slides[i]);
        cJSON_AddItemToArray(slides, same ? cJSON_CreateNull() : slide_to_json(&deck->slides[i], filename));
        cJSON_AddItemToArray(origins, cJSON_CreateString(i < deck_count(base) ? base->slides[i].lesson->name : ""));
    }
    return object;
}

static void write_file(cJSON *object, const DeckFile *file, const char *filename)
{
    Text absolute = file->filename[0] ? filename_absolute(file->filename) : (Text){0};
    cJSON_AddStringToObject(object, "filename", text_string(&absolute));
    cJSON_AddStringToObject(object, "lecture", file->lecture.text);
    cJSON_AddNumberToObject(object, "checksum", file->checksum);
    cJSON_AddItemToObject(object, "saved", write_deck(&file->saved, &(Deck){0}, filename));
    text_free(&absolute);
}

static void write_quiz(cJSON *object, const Quiz *quiz)
{
    cJSON_AddNumberToObject(object, "seed", quiz->seed);
    cJSON *chosen = cJSON_AddArrayToObject(object, "chosen");
    for (int i = 0; i < QUIZ_LENGTH; i++)
        cJSON_AddItemToArray(chosen, cJSON_CreateNumber(quiz->questions[i].chosen));
}

void record_write(const UserWork *work, const char *filename, Text *text)
{
    UserWork fresh = work_create();
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "record", RECORD_VERSION);
    cJSON_AddNumberToObject(root, "track", work->place.track);
    write_file(cJSON_AddObjectToObject(root, "file"), &work->file, filename);
    if (deck_count(&work->tracks[TRACK_QUIZ].now)) {
        write_quiz(cJSON_AddObjectToObject(root, "answers"), &work->quiz);
        work_set_quiz(&fresh, work->quiz.seed);
    }
    for (TrackKind kind = 0; kind < COUNT_OF(track_names); kind++) {
        const Track *track = &work->tracks[kind];
        const Deck *base = kind == TRACK_DECK ? &work->file.saved : &fresh.tracks[kind].original;
        cJSON *object = cJSON_AddObjectToObject(root, track_names[kind]);
        cJSON_AddNumberToObject(object, "index", work->place.indices[kind]);
        cJSON_AddItemToObject(object, "original", write_deck(&track->original, base, filename));
        cJSON_AddItemToObject(object, "now", write_deck(&track->now, &track->original, filename));
    }
    cJSON *shaders = cJSON_AddObjectToObject(root, "shaders");
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++)
        if (strcmp(text_string(&work->shaders.files[file]), text_string(&fresh.shaders.files[file])) != 0)
            cJSON_AddStringToObject(shaders, gl_shader_file_name(file), text_string(&work->shaders.files[file]));

    char *printed = memory_require(cJSON_PrintUnformatted(root));
    text_append(text, printed);
    cJSON_free(printed);
    cJSON_Delete(root);
    work_free(&fresh);
}

/* ---- Reading ---- */

#define MEMBER cJSON_GetObjectItemCaseSensitive

static double number_within(const cJSON *item, double least, double most)
{
    return cJSON_IsNumber(item) ? fmax(least, fmin(item->valuedouble, most)) : least;
}

static const char *string_of(const cJSON *item)
{
    return cJSON_IsString(item) ? item->valuestring : "";
}

static bool refuse_damage(Problem *problem)
{
    return problem_refuse(problem, "record-damaged", "it is damaged, or of another version of Southpaw");
}

/* The lessons' slides go by their lesson, since a later release may have more. */
static bool read_deck(SlideReader *reader, const cJSON *object, const Deck *base, bool by_lesson, Deck *deck)
{
    Deck read = by_lesson ? deck_copy(base) : (Deck){0};
    text_copy_if_fits(read.title, sizeof read.title, string_of(MEMBER(object, "title")));
    const cJSON *slides = MEMBER(object, "slides");
    bool good = cJSON_IsArray(slides) || refuse_damage(reader->problem);
    int place = 0;
    for (const cJSON *item = good ? slides->child : NULL; good && item; item = item->next, place++) {
        const int index = deck_count(&read);
        const Lesson *origin = lesson_find(string_of(cJSON_GetArrayItem(MEMBER(object, "origins"), place)));
        Slide slide;
        if (cJSON_IsNull(item))
            good = by_lesson ||
                   (index < deck_count(base) ? deck_insert(&read, index, &base->slides[index], reader->problem)
                                             : refuse_damage(reader->problem));
        else if (!slide_from_json(reader, item, &slide))
            good = false;
        else if (!by_lesson)
            good = deck_insert(&read, index, &slide, reader->problem);
        else if (work_lesson_index(slide.lesson) >= 0)
            read.slides[work_lesson_index(slide.lesson)] = slide;
        else if (origin)
            read.slides[work_lesson_index(origin)] = slide;
        else
            good = refuse_damage(reader->problem);
    }
    deck_free(deck); /* only now, since it may be the base */
    *deck = read;
    return good;
}

static bool read_track(SlideReader *reader, const cJSON *object, TrackKind kind, UserWork *work)
{
    Track *track = &work->tracks[kind];
    const Deck *base = kind == TRACK_DECK ? &work->file.saved : &track->original;
    const int quiz_length = deck_count(&work->tracks[TRACK_QUIZ].now);
    if (!read_deck(reader, MEMBER(object, "original"), base, kind == TRACK_LESSONS, &track->original) ||
        !read_deck(reader, MEMBER(object, "now"), &track->original, kind == TRACK_LESSONS, &track->now))
        return false;
    const int count = deck_count(&track->now);
    work->place.indices[kind] = (int)number_within(MEMBER(object, "index"), 0, count - 1);
    return (count == deck_count(&track->original) && (kind != TRACK_QUIZ || count == quiz_length)) ||
           refuse_damage(reader->problem);
}

static bool read_file(SlideReader *reader, const cJSON *object, DeckFile *file)
{
    text_copy_if_fits(file->filename, sizeof file->filename, string_of(MEMBER(object, "filename")));
    text_copy_if_fits(file->lecture.text, sizeof file->lecture.text, string_of(MEMBER(object, "lecture")));
    file->checksum = (uint32_t)number_within(MEMBER(object, "checksum"), 0, UINT32_MAX);
    return read_deck(reader, MEMBER(object, "saved"), &(Deck){0}, false, &file->saved);
}

static void read_quiz(const cJSON *object, UserWork *work)
{
    work_set_quiz(work, (uint32_t)number_within(MEMBER(object, "seed"), 0, UINT32_MAX));
    for (int i = 0; i < QUIZ_LENGTH; i++)
        work->quiz.questions[i].chosen =
            (int)number_within(cJSON_GetArrayItem(MEMBER(object, "chosen"), i), NOT_ANSWERED, QUIZ_CHOICES - 1);
}

static bool read_work(SlideReader *reader, const cJSON *root, UserWork *work)
{
    if (number_within(MEMBER(root, "record"), 0, INFINITY) != RECORD_VERSION)
        return refuse_damage(reader->problem);
    if (MEMBER(root, "answers"))
        read_quiz(MEMBER(root, "answers"), work);
    bool good = read_file(reader, MEMBER(root, "file"), &work->file);
    for (TrackKind kind = 0; good && kind < COUNT_OF(track_names); kind++)
        good = read_track(reader, MEMBER(root, track_names[kind]), kind, work);

    const TrackKind kind = (TrackKind)number_within(MEMBER(root, "track"), 0, TRACK_COUNT - 1);
    work->place.track = deck_count(&work->tracks[kind].now) ? kind : TRACK_LESSONS;
    for (ShaderFile file = 0; file < SHADER_FILE_COUNT; file++) {
        const cJSON *item = MEMBER(MEMBER(root, "shaders"), gl_shader_file_name(file));
        if (item) {
            text_clear(&work->shaders.files[file]);
            text_append(&work->shaders.files[file], string_of(item));
        }
    }
    return good;
}

/* Parsed as it was printed, with none of the checks for files that people write: a shader may be in any encoding. */
bool record_read(const Text *text, const char *filename, UserWork *work, Problem *problem)
{
    cJSON *root = cJSON_Parse(text_string(text));
    *work = work_create();
    const bool good = read_work(&(SlideReader){.deck_filename = filename, .problem = problem}, root, work);
    if (!good)
        work_free(work);
    cJSON_Delete(root);
    return good;
}
