/* deck.c: any bytes are refused in one line, or are a deck that can be staged and that saves and loads unchanged. */
#include "classroom/deck.h"
#include "classroom/player.h"
#include "fuzz/fuzz.h"

static void stage_first_slide(const Deck *deck)
{
    static Player *player;
    if (!player)
        player = player_create();
    Slide slide = deck->slides[0];
    slide.model[0] = '\0'; /* no file is opened because an input names it */
    Problem problem = {0};
    if (!player_record(player, &slide, (PlayerView){.width = 16, .height = 9}, &problem)) /* a scene may be broken */
        FUZZ_REQUIRE(slide.code.scene && player_scene_fault(player) && fuzz_is_one_line(&problem));
}

static void save_and_load(Deck *deck)
{
    for (Slide *slide = deck->slides; slide < deck->slides + deck_count(deck); slide++) {
        slide->model[0] = '\0'; /* paths are respelled on saving, according to what is on the disk */
        if (slide->target.kind == TARGET_PICTURE)
            slide->target.kind = TARGET_NONE;
    }
    Text saved = {0};
    Deck again;
    deck_print(deck, "deck.json", &saved);
    FUZZ_REQUIRE(deck_parse(saved.bytes, saved.length, "deck.json", &again, &(Problem){0}));
    FUZZ_REQUIRE(deck_equal(deck, &again));
    deck_free(&again);
    text_free(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size);
    Deck deck = {0};
    Problem problem = {0};
    if (deck_parse(text.bytes, text.length, "deck.json", &deck, &problem)) {
        stage_first_slide(&deck);
        save_and_load(&deck);
    } else {
        FUZZ_REQUIRE(fuzz_is_one_line(&problem) && !deck.slides);
    }
    deck_free(&deck);
    text_free(&text);
    return 0;
}
