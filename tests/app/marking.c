/* marking.c: `compare SUBMISSION --against REFERENCE`. */
#include "base/image.h"
#include "support/shell.h"

#define COMPARE "southpaw compare --size 160x120 "
#define RIGHT   "{\"lesson\": \"world\", \"values\": {\"x\": -2}}"
#define WRONG   "{\"lesson\": \"world\"}"

static void write_deck(const char *path, const char *slides)
{
    Text text = {0};
    text_printf(&text, "{\"version\": 1, \"slides\": [%s]}", slides);
    shell_write(path, text.bytes);
    text_free(&text);
}

TEST(a_deck_or_a_png_is_marked_against_either)
{
    write_deck("right.json", RIGHT);
    write_deck("wrong.json", WRONG);
    shell_expect(0, "southpaw render right.json --path cpu --size 200x100 -o right.PNG");
    shell_expect(0, "southpaw compare right.json --against right.PNG");
    shell_expect(1, "southpaw compare wrong.json --against right.PNG");
    shell_expect(0, "southpaw compare right.PNG --against right.json");
    shell_expect(1, "southpaw compare right.PNG --against wrong.json");
    shell_refuses("picture-sizes-differ", COMPARE "right.json --against right.PNG");
    shell_refuses("file-unreadable", COMPARE "right.json --against gone.png");
    shell_refuses("options-cannot-change-file", "southpaw compare right.PNG --set x=1 --against right.json");
}

TEST(options_change_the_submission_but_time_is_shared)
{
    shell_expect(1, COMPARE "world --set x=-2 --against world");
    shell_expect(1, COMPARE "world --mistake world-transposed --against world");
    shell_expect(0, COMPARE "orbit --time 1 --against orbit");
}

TEST(saving_a_slide_on_the_cpu_path_does_not_hide_its_mistake)
{
    write_deck("sly.json",
               "{\"lesson\": \"world\", \"mistakes\": [\"world-transposed\"], \"layout\": {\"path\": \"cpu\"}}");
    shell_expect(1, COMPARE "sly.json --against world");
}

TEST(two_decks_are_marked_slide_by_slide)
{
    write_deck("reference.json", WRONG "," RIGHT);
    write_deck("second_wrong.json", WRONG "," WRONG);
    write_deck("short.json", WRONG);
    shell_expect(0, COMPARE "reference.json --against reference.json");
    const cJSON *results =
        json_member(shell_json(1, COMPARE "second_wrong.json --against reference.json --json"), "results");
    assert_true(cJSON_IsTrue(json_member(cJSON_GetArrayItem(results, 0), "agree")));
    assert_true(cJSON_IsFalse(json_member(cJSON_GetArrayItem(results, 1), "agree")));
    assert_contains(shell_expect(1, COMPARE "short.json --against reference.json"), "no such slide");

    shell_expect(1, COMPARE "second_wrong.json --slide 2 --against reference.json");
    shell_expect(0, COMPARE "second_wrong.json --slide 2 --against reference.json --against-slide 1");
    shell_expect(0, COMPARE "second_wrong.json --slide 2 --against short.json");
}

/* 1,000 pixels, of which the first few are this much greener than black. */
static void write_png(const char *path, int count, Argb green)
{
    Image image = image_create(50, 20);
    for (int i = 0; i < count; i++)
        image.pixels[i] = green << 8;
    assert_true(image_write_png(path, &image, &(Problem){0}));
    image_destroy(&image);
}

TEST(pictures_are_judged_by_what_is_drawn_however_little_that_is)
{
    write_png("black.png", 0, 0);
    write_png("faint.png", 1000, 3);
    write_png("two.png", 2, 200);
    write_png("three.png", 3, 4);
    shell_expect(0, "southpaw compare faint.png --against black.png");
    const cJSON *answer = shell_json(1, "southpaw compare two.png --against black.png --json");
    assert_int_equal(json_member(answer, "differing_pixels")->valueint, 2);
    assert_int_equal(json_member(answer, "max_difference")->valueint, 200);
    shell_expect(1, "southpaw compare three.png --against black.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_or_a_png_is_marked_against_either),
        cmocka_unit_test(options_change_the_submission_but_time_is_shared),
        cmocka_unit_test(saving_a_slide_on_the_cpu_path_does_not_hide_its_mistake),
        cmocka_unit_test(two_decks_are_marked_slide_by_slide),
        cmocka_unit_test(pictures_are_judged_by_what_is_drawn_however_little_that_is),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
