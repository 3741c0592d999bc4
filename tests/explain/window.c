/* Pasting and converting in the real window, with the real clipboard. */
#include <string.h>

#include "support/desktop.h"

/* At 1280 x 720, with the paste panel open. */
static const Region panel = {890, 50, 370, 470}, picture = {435, 80, 440, 590};

static void put_on_clipboard(const char *text)
{
    shell_write("clipboard.txt", text);
    shell_expect(0, "xclip -selection clipboard clipboard.txt >/dev/null 2>&1");
    desktop_wait_until("xclip -selection clipboard -o | cmp -s - clipboard.txt");
}

static void paste(const char *text)
{
    put_on_clipboard(text);
    Image before = desktop_shot(panel);
    desktop_do("key ctrl+v");
    desktop_wait_for_change(panel, &before);
    desktop_settle();
    image_destroy(&before);
}

/* Of the letter's gold. */
static size_t count_letter_pixels(void)
{
    Image shot = desktop_shot(picture);
    size_t count = 0;
    for (size_t i = 0; i < image_pixel_count(&shot); i++) {
        Color color = color_unpack(shot.pixels[i]);
        count += color.r > 0.6f && color.g > 0.4f && color.b < 0.35f;
    }
    image_destroy(&shot);
    return count;
}

/* Scrolls the panel at x down, pressing each Copy button, until one has put these words on the clipboard. */
static void copy(const char *words, int x)
{
    for (int page = 0; page < 20; page++) {
        for (char name[] = "Copy#1"; desktop_find_control(shell("cat controls.txt").output, name).width; name[5]++)
            desktop_click(name);
        if (strstr(shell("xclip -selection clipboard -o").output, words))
            return;
        desktop_do("mousemove %d 400 click --repeat 5 --delay 5 5", x);
        desktop_settle();
    }
    fail_msg("no button copied \"%s\"", words);
}

TEST(pasted_matrices_are_explained_and_drawn_and_a_wrong_pair_draws_nothing)
{
    desktop_start("southpaw axes");
    paste("1 0 0 0\n0 1 0 0\n0 0 -1.0202 -1\n0 0 -2.0202 0");
    assert_true(count_letter_pixels() > 1000);
    desktop_click("Projection");

    paste("1 0 0 0  0 1 0 0  0 0 1 0  0 0 6 1"); /* a left-handed view */
    desktop_click("View");
    assert_int_equal(count_letter_pixels(), 0);

    paste("1 0 0 0  0 1 0 0  0 0 1 0  0 0 -6 1");
    desktop_click("View");
    size_t shown = count_letter_pixels();
    assert_true(shown > 1000);
    paste("1 2 3"); /* is refused, and loses nothing */
    assert_int_equal(count_letter_pixels(), shown);

    paste("1 0 0 0\n0 1 0 0\n0 0 -1.0202 -1\n0 0 -2.0202 0");
    copy("glm::perspectiveRH_NO(glm::radians(90.0f), 1.0f, 1.0f, 100.0f)", 1100);
}

TEST(the_axes_lesson_copies_its_matrix_for_the_system_on_show)
{
    desktop_start("southpaw axes --set system=Unreal");
    copy("FPlane(0.0, -", 200); /* the letter stands to the left, which is Unreal's -y */
}

TEST(the_converter_waits_for_an_order_that_the_numbers_do_not_show)
{
    desktop_start("southpaw axes --size 1280x900");
    desktop_do("mousemove 200 400 click --repeat 40 --delay 5 5");
    desktop_settle();
    desktop_click("from");
    desktop_click("Unity");
    put_on_clipboard("0 0 1 0\n0 1 0 0\n-1 0 0 0\n0 0 0 1");
    desktop_click("source/Paste mine");
    desktop_click("order/Written");
    copy("glm::mat4(\n    0.0f, 0.0f, 1.0f, 0.0f,", 200);
    desktop_click("order/Memory");
    copy("glm::mat4(\n    0.0f, 0.0f, -1.0f, 0.0f,", 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_matrices_are_explained_and_drawn_and_a_wrong_pair_draws_nothing),
        cmocka_unit_test(the_axes_lesson_copies_its_matrix_for_the_system_on_show),
        cmocka_unit_test(the_converter_waits_for_an_order_that_the_numbers_do_not_show),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
