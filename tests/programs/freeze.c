/* A guest in a real window: its input, and F1. */
#include "support/desktop.h"

/* The guest's window is 300 x 200, and the inspector's 1280 x 720. */
static const Region guest = {0, 0, 300, 200}, beside = {400, 0, 880, 720};

static void press(const char *keys)
{
    desktop_do("key %s", keys);
    desktop_settle();
}

static void check_picture(Argb corner)
{
    Image shot = desktop_shot(guest);
    assert_int_equal(*image_at(&shot, 10, 10), corner);
    assert_int_equal(*image_at(&shot, 20, 150), corner);
    assert_int_equal(*image_at(&shot, 290, 190), 0xFF008000);
    image_destroy(&shot);
}

TEST(the_program_gets_its_keys_and_clicks)
{
    desktop_start("SOUTHPAW_DEVICE=cpu guest_messages");
    desktop_wait_for_title("Caf");
    desktop_do("mousemove 40 30 click 1 key alt+Return key F2 key shift+F1 key shift+r");
    desktop_settle();
    check_picture(0xFFFF0000);
    desktop_do("key Escape");
    assert_int_equal(desktop_wait_for_exit(), 7);
    assert_string_equal(
        shell("cat program.log").output,
        "size 300 200\nclick 40 30 1\nkey 12 plain\nalt 0D 1\nkey 71 plain\nkey 10 shifted\nkey 70 shifted\n"
        "key 10 shifted\nkey 52 shifted\nchar 52 shifted\nkey 1B plain\nchar 1B plain\n");
}

TEST(direct_input_has_scan_codes_and_movement)
{
    desktop_start("SOUTHPAW_DEVICE=cpu guest_messages");
    desktop_wait_for_title("Caf");
    desktop_do("mousemove 40 30 click 3 mousemove 45 22 click 4 keydown m keydown Down click 3 keyup m keyup Down");
    desktop_do("key Escape");
    assert_int_equal(desktop_wait_for_exit(), 7);
    assert_contains(shell("cat program.log").output, "\nscan 32 scan D0 moved 5 -8 120 80\n");
}

TEST(f1_opens_the_inspector_on_the_frame_and_f1_goes_on)
{
    desktop_start("guest_messages");
    desktop_settle();
    check_picture(0xFF0000FF);
    Image bare = desktop_shot(beside);

    press("F1");
    Image inspector = desktop_shot(beside);
    size_t blue = 0;
    for (size_t i = 0; i < image_pixel_count(&inspector); i++)
        blue += inspector.pixels[i] == 0xFF0000FF;
    assert_true(blue > 5000 && desktop_count_changes(beside, &bare) > image_pixel_count(&bare) / 2);
    press("h");
    assert_true(desktop_count_changes(beside, &inspector) > 200);
    press("r");

    press("F1");
    assert_int_equal(desktop_count_changes(beside, &bare), 0);
    check_picture(0xFF0000FF);
    assert_string_equal(shell("cat program.log").output, "size 300 200\n");
    press("r");
    check_picture(0xFFFF0000);
    desktop_do("key Escape");
    assert_int_equal(desktop_wait_for_exit(), 7);
    image_destroy(&inspector);
    image_destroy(&bare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_gets_its_keys_and_clicks),
        cmocka_unit_test(direct_input_has_scan_codes_and_movement),
        cmocka_unit_test(f1_opens_the_inspector_on_the_frame_and_f1_goes_on),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
