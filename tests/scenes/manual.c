/* manual.c: docs/scenes.md has every word, and its examples and the shipped scenes draw alike on both paths. */
#include <string.h>

#include "base/file.h"
#include "classroom/shipped_scenes.h"
#include "scenes/rig.h"
#include "scenes/vocabulary.h"

static Text read_manual(void)
{
    Text text = {0};
    Problem problem;
    assert_true(file_read(PROJECT_FOLDER "/docs/scenes.md", MEGABYTE, "pages", &text, &problem));
    return text;
}

static void expect_a_picture(const Slide *slide)
{
    const Slide empty = rig_slide("%s", "");
    Image blank = rig_picture(&empty, RENDERER_CPU), cpu = rig_picture(slide, RENDERER_CPU),
          gl = rig_picture(slide, RENDERER_GL);
    const int drawn = rig_differing(&cpu, &blank), differing = rig_differing(&cpu, &gl);
    if (drawn < 100 || differing > drawn / 25)
        fail_msg("%s draws %d pixels, and the paths differ in %d", slide_title(slide), drawn, differing);
    assert_string_equal(rig_record(slide)->output.notice, "");
    image_destroy(&blank);
    image_destroy(&cpu);
    image_destroy(&gl);
}

TEST(every_example_draws)
{
    Text manual = read_manual();
    int count = 0;
    for (const char *start = manual.bytes; (start = strstr(start, "```lua\n")); count++) {
        start += strlen("```lua\n");
        const Slide slide = rig_slide("%.*s", (int)(strstr(start, "```") - start), start);
        expect_a_picture(&slide);
    }
    assert_true(count >= 5);
    text_free(&manual);
}

TEST(every_shipped_scene_draws)
{
    for (int i = 0; i < scene_start_count(); i++) {
        const Slide slide = slide_for_scene(scene_start(i));
        expect_a_picture(&slide);
    }
    assert_int_equal(assignment_count(), 6);
    for (int i = 0; i < assignment_count(); i++) {
        const Slide slide = assignment_slide(i), solved = slide_solved(&slide);
        expect_a_picture(&slide);
        expect_a_picture(&solved);
    }
}

TEST(the_manual_has_every_word_as_the_editor_gives_it)
{
    Text manual = read_manual(), row = {0};
    for (size_t i = 0; i < vocabulary_count(); i++) {
        const Word *word = vocabulary_at(i).word;
        text_clear(&row);
        text_printf(&row, word->parameters ? "| `%s(%s)` |" : "| `%s` |", word->name, word->parameters);
        text_printf(&row, " %s |\n", word->help ? word->help : "");
        if (word->help && !strstr(manual.bytes, row.bytes))
            fail_msg("docs/scenes.md lacks %s", row.bytes);
    }
    text_free(&manual);
    text_free(&row);
}

int test_manual(void)
{
    return RIG_RUN(cmocka_unit_test(every_example_draws), cmocka_unit_test(every_shipped_scene_draws),
                   cmocka_unit_test(the_manual_has_every_word_as_the_editor_gives_it));
}
