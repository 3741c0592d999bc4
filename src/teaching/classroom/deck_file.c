/* deck_file.c: a deck as a file. */
#include "classroom/deck.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/unicode.h"
#include "classroom/slide_json.h"

/* Before anything else, since a newer deck may have keys that this release would call misspelled. */
static bool check_version(SlideReader *reader, const cJSON *root)
{
    const cJSON *version = cJSON_GetObjectItemCaseSensitive(root, "version");
    reader->culprit = version ? version : root;
    if (!version)
        return problem_refuse(reader->problem, "not-a-deck",
                              "this is not a deck; one begins {\"version\": %d, \"slides\": [", DECK_VERSION);
    const double number = version->valuedouble;
    if (!cJSON_IsNumber(version) || number < 1 || number != floor(number))
        return problem_refuse(reader->problem, "deck-version-malformed", "\"version\" must be a whole number; write %d",
                              DECK_VERSION);
    return number <= DECK_VERSION ||
           problem_refuse(reader->problem, "deck-too-new",
                          "this deck is of version %g, newer than the %d that this Southpaw reads; "
                          "open it with a newer Southpaw",
                          number, DECK_VERSION);
}

static bool read_slides(SlideReader *reader, const cJSON *root, Deck *deck)
{
    const cJSON *slides = cJSON_GetObjectItemCaseSensitive(root, "slides");
    reader->culprit = slides ? slides : root;
    if (!slides || !cJSON_IsArray(slides) || !slides->child)
        return problem_refuse(reader->problem, "deck-has-no-slides",
                              "the deck has no slides; write \"slides\": [{\"lesson\": \"%s\"}]", lesson_at(0)->name);
    for (const cJSON *item = slides->child; item; item = item->next) {
        Slide slide;
        reader->culprit = item;
        if (!slide_from_json(reader, item, &slide) || !deck_insert(deck, deck_count(deck), &slide, reader->problem))
            return problem_reword(reader->problem, "slide %d: %s", deck_count(deck) + 1, reader->problem->text);
    }
    return true;
}

static bool read_deck(SlideReader *reader, const cJSON *root, Deck *deck)
{
    if (!check_version(reader, root) ||
        !slide_reader_check_keys(reader, root, (const char *const[]){"version", "title", "slides", NULL}))
        return false;
    const cJSON *title = cJSON_GetObjectItemCaseSensitive(root, "title");
    return (!title || slide_reader_text(reader, title, deck->title, sizeof deck->title)) &&
           read_slides(reader, root, deck);
}

static bool parse_utf8(const char *text, size_t size, const char *filename, Deck *deck, Problem *problem)
{
    if (size == 0)
        return problem_refuse(problem, "deck-empty", "%s is empty; name a deck that has been saved", filename);
    int line = 0;
    cJSON *root = json_parse(text, size, &line, problem);
    SlideReader reader = {.deck_filename = filename, .problem = problem};
    Deck read = {0};
    const bool good = root && read_deck(&reader, root, &read);
    if (good) {
        *deck = read;
    } else {
        problem_reword(problem, "%s, line %d: %s", filename, root ? json_line_of(text, root, reader.culprit) : line,
                       problem->text);
        deck_free(&read);
    }
    cJSON_Delete(root);
    return good;
}

bool deck_parse(const char *text, size_t size, const char *filename, Deck *deck, Problem *problem)
{
    Text recoded = {0};
    const bool good = text_append_utf16(&recoded, text, size)
                          ? parse_utf8(text_string(&recoded), recoded.length, filename, deck, problem)
                          : parse_utf8(text, size, filename, deck, problem);
    text_free(&recoded);
    return good;
}

bool deck_read(const char *filename, Deck *deck, Problem *problem)
{
    Text text = {0};
    const bool good = file_read(filename, DECK_MAX_BYTES, "decks", &text, problem) &&
                      deck_parse(text_string(&text), text.length, filename, deck, problem);
    text_free(&text);
    return good;
}

void deck_print(const Deck *deck, const char *filename, Text *text)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", DECK_VERSION);
    if (deck->title[0])
        cJSON_AddStringToObject(root, "title", deck->title);
    cJSON *slides = cJSON_AddArrayToObject(root, "slides");
    for (int i = 0; i < deck_count(deck); i++)
        cJSON_AddItemToArray(slides, slide_to_json(&deck->slides[i], filename));
    json_format(root, text);
    cJSON_Delete(root);
}

bool deck_can_replace(const char *filename, Problem *problem)
{
    struct stat status;
    if (stat(filename, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    Deck old = {0};
    const bool readable = deck_read(filename, &old, problem);
    deck_free(&old);
    return readable || problem_refuse(problem, "output-of-another-kind",
                                      "%s is not a deck that can be read, so it is left alone; save under "
                                      "another name (%s)",
                                      filename_without_folder(filename), problem->text);
}

static bool check_readable(const Text *text, const char *filename, Problem *problem)
{
    if (text->length > DECK_MAX_BYTES)
        return problem_refuse(problem, "deck-too-large", "the deck is over the limit of %d MB; split it in two",
                              DECK_MAX_BYTES / MEGABYTE);
    Deck again = {0};
    const bool readable = deck_parse(text->bytes, text->length, filename, &again, problem);
    deck_free(&again);
    return readable || problem_reword(problem, "not saved, since it could not be opened again: %s", problem->text);
}

bool deck_write(const Deck *deck, const char *filename, Problem *problem)
{
    Text text = {0};
    deck_print(deck, filename, &text);
    const bool written = check_readable(&text, filename, problem) && deck_can_replace(filename, problem) &&
                         file_write(filename, text.bytes, text.length, problem);
    text_free(&text);
    return written;
}
