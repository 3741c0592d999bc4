/* The built program in a real window, judged by what is on the screen. */
#include "classroom/catalogue.h"
#include "inspect/compare.h"
#include "support/desktop.h"

/* At 1280 x 720. The scene leaves out the top and the foot, which hold the legends and captions. */
static const Region scene = {380, 250, 560, 310}, matrices = {965, 80, 310, 400}, whole = {0, 0, 1280, 720};

static void start_orbit_paused(void)
{
    desktop_start("southpaw orbit");
    desktop_do("key space key bracketright key bracketright key bracketright");
    desktop_settle();
}

/* By the rule of `southpaw compare`: a switch may reorder additions, and so tip a pixel on an edge. */
static bool still_shows(Region region, const Image *before)
{
    Image now = desktop_shot(region);
    const bool same = compare_shots((Shot){.color = before}, (Shot){.color = &now}).agree;
    image_destroy(&now);
    return same;
}

static void press(const char *keys)
{
    desktop_do("key %s", keys);
    desktop_settle();
}

TEST(a_switch_changes_the_panel_and_only_forgetting_it_changes_the_scene)
{
    start_orbit_paused();
    Image picture = desktop_shot(scene);
    for (const char *key = "hmvz"; *key; key++) {
        Image numbers = desktop_shot(matrices);
        press((char[]){*key, 0});
        assert_true(desktop_count_changes(matrices, &numbers) > 200);
        assert_true(still_shows(scene, &picture));
        press((char[]){*key, 0});
        image_destroy(&numbers);
    }

    press("shift+h");
    assert_true(desktop_count_changes(scene, &picture) > image_pixel_count(&picture) / 20);
    press("shift+h");
    assert_int_equal(desktop_count_changes(scene, &picture), 0);
    image_destroy(&picture);
}

TEST(a_screenshot_is_what_the_screen_shows_and_quitting_is_clean)
{
    start_orbit_paused();
    Image screen = desktop_shot(whole), saved;
    press("F12");
    Problem problem;
    assert_true(image_read("southpaw-001.png", &saved, &problem));
    assert_int_equal(saved.width, whole.width);
    assert_memory_equal(saved.pixels, screen.pixels, image_pixel_count(&screen) * sizeof(Argb));
    image_destroy(&screen);
    image_destroy(&saved);

    desktop_do("key Next");
    desktop_wait_for_title(lesson_find("pivot")->title);
    desktop_do("key ctrl+q");
    assert_int_equal(desktop_wait_for_exit(), 0);
    assert_string_equal(shell("cat program.log").output, "");
}

TEST(a_paused_window_sleeps_whatever_is_open_and_full_screen_fills_the_screen)
{
    start_orbit_paused();
    press("3 4 question"); /* each press waits for the program to fall asleep */
    const Region beyond = {1300, 740, 100, 100};
    Image desktop = desktop_shot(beyond);
    press("Escape F11");
    assert_int_equal(desktop_count_changes(beyond, &desktop), image_pixel_count(&desktop));
    image_destroy(&desktop);
}

TEST(without_a_display_the_window_is_refused_in_one_line)
{
    shell_refuses("no-display", "env -u DISPLAY southpaw orbit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_changes_the_panel_and_only_forgetting_it_changes_the_scene),
        cmocka_unit_test(a_screenshot_is_what_the_screen_shows_and_quitting_is_clean),
        cmocka_unit_test(a_paused_window_sleeps_whatever_is_open_and_full_screen_fills_the_screen),
        cmocka_unit_test(without_a_display_the_window_is_refused_in_one_line),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
