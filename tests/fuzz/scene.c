/* scene.c: any text is refused in one line, or is a scene that keeps it and that draws or blames a line. Most bytes
 * above 127 stand for a word or a value, so that a few changed bytes reach the bindings and not just Lua's parser. */
#include "base/memory.h"
#include "classroom/player.h"
#include "fuzz/fuzz.h"
#include "renderer/renderer.h"
#include "scenes/checks.h"
#include "scenes/vocabulary.h"

static const char *const values[] = {"0",
                                     "1",
                                     "-1",
                                     "0.5",
                                     "300",
                                     "1e38",
                                     "0/0",
                                     "t",
                                     "true",
                                     "nil",
                                     "'x'",
                                     "'flat'",
                                     "RED",
                                     "vec2(1,0)",
                                     "vec3(0)",
                                     "vec3(1,2,3)",
                                     "vec4(1,0,0,1)",
                                     "vec3(1e38)",
                                     "vec3(0/0)",
                                     "mat4(1)",
                                     "mat4(0)",
                                     "mat3(2)",
                                     "mat4(0/0)",
                                     "rows(1,0,0,0,1,0,2,3,1)",
                                     "{}",
                                     "{0,1}",
                                     "{{RED}}",
                                     "{vec2(0),vec2(1),vec2(0,1)}",
                                     "_ENV",
                                     "glm",
                                     "{position=vec3(1)}",
                                     "function() return RED end"};

enum { FIRST_VALUE = 0x80, FIRST_WORD = FIRST_VALUE + COUNT_OF(values), PAST_WORDS = FIRST_WORD + 4 };

/* A word takes two bytes, and is called with the values that follow it. */
static void expand(const uint8_t *data, size_t size, Text *text)
{
    for (size_t i = 0; i < size; i++) {
        if (data[i] >= FIRST_WORD && data[i] < PAST_WORDS && i + 1 < size) {
            const size_t number = (size_t)(data[i] - FIRST_WORD) << 8 | data[i + 1];
            const Word *word = vocabulary_at(number % vocabulary_count()).word;
            text_printf(text, " %s%s", word->name, word->parameters ? "(" : " ");
            const size_t first = ++i + 1;
            while (word->parameters && i + 1 < size && data[i + 1] >= FIRST_VALUE && data[i + 1] < FIRST_WORD) {
                text_append(text, ++i > first ? "," : "");
                text_append(text, values[data[i] - FIRST_VALUE]);
            }
            text_append(text, word->parameters ? ")" : "");
        } else if (data[i] >= FIRST_VALUE && data[i] < FIRST_WORD) {
            text_printf(text, " %s ", values[data[i] - FIRST_VALUE]);
        } else {
            text_append_bytes(text, &data[i], 1);
        }
    }
}

static void play(const Scene *scene)
{
    static Player *player;
    static Renderer *cpu;
    Problem problem = {0};
    if (!player) {
        player = player_create();
        cpu = renderer_create(RENDERER_CPU, &problem);
    }
    Slide slide = slide_for_scene(scene);
    slide.seconds = 2;
    const Take *take =
        player_record(player, &slide, (PlayerView){.width = 8, .height = 8, .factors_left_out = 1}, &problem);
    if (!take) {
        FUZZ_REQUIRE(fuzz_is_one_line(&problem) && problem.refusal && player_scene_fault(player)->line >= 1);
        return;
    }
    const int draws = (int)frame_draw_count(take->frame);
    FUZZ_REQUIRE(scene_draw_line(take->runner, draws) == 0 &&
                 (draws == 0 || scene_draw_line(take->runner, draws - 1) > 0));
    renderer_draw(cpu, take->frame, &problem);
    if (checks_count(scene))
        checks_try(scene, scene, 0, &problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = {0}, kept = {0};
    Problem problem = {0};
    expand(data, size, &text);
    const Scene *scene = scene_open(text_string(&text), text.length, NULL, &problem);
    if (scene) {
        scene_text(scene, &kept);
        FUZZ_REQUIRE(strlen(text_string(&kept)) == kept.length && kept.length <= SCENE_MAX_BYTES);
        play(scene);
    } else {
        FUZZ_REQUIRE(fuzz_is_one_line(&problem));
    }
    text_free(&text);
    text_free(&kept);
    return 0;
}
