/* link.c: a slide as the end of a web address. The encoded parts below were made with coreutils' basenc. */
#include <string.h>

#include "classroom/link.h"
#include "classroom/random_slide.h"
#include "support/shell.h"

static void check_link(const Slide *slide, const char *expected)
{
    Text link = {0};
    link_write(slide, &link);
    assert_string_equal(link.bytes, expected);
    text_free(&link);
}

TEST(a_link_spells_only_what_differs_from_the_lesson)
{
    Slide slide = slide_for_lesson(lesson_find("orbit"));
    check_link(&slide, "orbit");
    slide.seconds = 2;
    check_link(&slide, "orbit/eyJ0aW1lIjoyfQ");
}

TEST(any_slide_comes_back_from_its_link)
{
    Random random = {2};
    for (int i = 0; i < 300; i++) {
        const Slide slide = random_slide(&random);
        Text link = {0};
        text_append(&link, "https://example.edu/graphics/southpaw.html?week=3#");
        const size_t start = link.length;
        link_write(&slide, &link);
        assert_null(strpbrk(link.bytes + start, " \"%#+=<>\n"));
        Slide again;
        assert_true(link_read(link.bytes, &again, &(Problem){0}));
        assert_true(slide_equal(&slide, &again));
        text_free(&link);
    }
}

static void check_refused(const char *link, Refusal refusal)
{
    Slide slide = {.seconds = 7};
    Problem problem;
    assert_false(link_read(link, &slide, &problem));
    assert_refusal(problem, refusal);
    assert_true(slide.seconds == 7);
}

TEST(a_damaged_link_is_refused)
{
    check_refused("#orbt", "unknown-name");
    check_refused("#orbit/", "link-damaged");
    check_refused("#orbit/eyJ0aW1lIjoy", "link-damaged");
    check_refused("#orbit/eyJsZXNzb24iOiJmb2cifQ", "key-repeated"); /* {"lesson":"fog"} */
}

TEST(a_link_cannot_make_the_program_open_a_file)
{
    check_refused("#model/eyJtb2RlbCI6ImEub2JqIn0", "link-cannot-carry-file");  /* {"model":"a.obj"} */
    check_refused("#orbit/eyJ0YXJnZXQiOiJhLnBuZyJ9", "link-cannot-carry-file"); /* {"target":"a.png"} */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_spells_only_what_differs_from_the_lesson),
        cmocka_unit_test(any_slide_comes_back_from_its_link),
        cmocka_unit_test(a_damaged_link_is_refused),
        cmocka_unit_test(a_link_cannot_make_the_program_open_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
