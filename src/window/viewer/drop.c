#include "viewer/drop.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "classroom/deck.h"
#include "model/model.h"

/* In rising order of their claim to be opened. One that is of no known kind is opened so as to be refused. */
typedef enum Claim { SHADER, COMPANION, UNKNOWN, SCENE, MODEL, DECK } Claim;

/* A downloaded model often comes with some other JSON. A deck that is damaged is still meant as a deck. */
static bool is_meant_as_deck(const char *filename)
{
    Text text = {0};
    const bool meant =
        file_read(filename, DECK_MAX_BYTES, "decks", &text, &(Problem){0}) && strstr(text_string(&text), "\"slides\"");
    text_free(&text);
    return meant;
}

static Claim claim_of(const char *filename)
{
    static const char *const companions[] = {".mtl", ".bin", ".png", ".jpg", ".jpeg", ".bmp", ".tga", ".dds"};
    for (size_t i = 0; i < COUNT_OF(companions); i++)
        if (text_ends_with(filename, companions[i]))
            return COMPANION;
    if (text_ends_with(filename, ".json"))
        return is_meant_as_deck(filename) ? DECK : UNKNOWN;
    return model_has_known_extension(filename) ? MODEL
           : text_ends_with(filename, ".lua")  ? SCENE
           : text_ends_with(filename, ".glsl") ? SHADER
                                               : UNKNOWN;
}

const char *drop_choose(char *const *filenames, size_t count, const char *last_model)
{
    const char *chosen = NULL;
    Claim best = SHADER;
    for (size_t i = 0; i < count; i++) {
        const Claim claim = claim_of(filenames[i]);
        if (claim > best) {
            best = claim;
            chosen = filenames[i];
        }
    }
    return best == COMPANION && last_model[0] ? last_model : chosen;
}
