/* SOUTHPAW_CAPTURE: marking a program with no display. */
#include <stdio.h>
#include <string.h>

#include "programs/picture.h"

#define NAMES   "SOUTHPAW_NAME_REFUSALS=1 "
#define CAPTURE "SOUTHPAW_DEVICE=cpu SOUTHPAW_CAPTURE=shot.png "

static Argb clock_when_saved(const char *seconds)
{
    ShellResult result = shell(CAPTURE "SOUTHPAW_TIME=%s guest_loops", seconds);
    assert_int_equal(result.status, 0);
    assert_string_equal(result.errors, "");
    return saved_pixel("shot.png", 40, 2, 2) & 0xFFFF;
}

TEST(the_first_frame_at_or_after_the_time_is_saved)
{
    assert_int_equal(clock_when_saved(""), 0);
    assert_int_equal(clock_when_saved("0.016"), 16);
    assert_int_equal(clock_when_saved("0.0165"), 33);
    assert_int_equal(clock_when_saved("1.1"), 1100);
    assert_int_equal(clock_when_saved("1.101"), 1116);
}

TEST(a_program_that_only_paints_or_that_spins_reaches_the_time)
{
    shell_expect(0, "SOUTHPAW_CAPTURE='a b.png' SOUTHPAW_TIME=0.2 guest_messages");
    assert_int_equal(saved_pixel("a b.png", 300, 10, 10), 0x0000FF);
    assert_int_equal(saved_pixel("a b.png", 300, 290, 190), 0x008000);

    ShellResult result = shell(NAMES CAPTURE "SOUTHPAW_TIME=0.05 guest_loops spins");
    assert_int_equal(result.status, 0);
    assert_contains(result.errors, "[capture-skipped-frames]");
    assert_int_equal(saved_pixel("shot.png", 40, 2, 2) & 0xFFFF, 66);

    shell_expect(0, CAPTURE "SOUTHPAW_TIME=0.15 guest_loops timer"); /* due at 95 and 190 ms */
    assert_int_equal(saved_pixel("shot.png", 40, 2, 2) & 0xFFFF, 200);
}

TEST(no_picture_is_a_failure)
{
    remove("shot.png");
    shell_refuses("capture-without-present", CAPTURE "guest_loops quits");
    shell_refuses("capture-loop-idle", CAPTURE "guest_loops idles");
    shell_refuses("environment-value", CAPTURE "SOUTHPAW_TIME=1,5 guest_loops");
    shell_refuses("file-unwritable", "SOUTHPAW_DEVICE=cpu SOUTHPAW_CAPTURE=nowhere/shot.png guest_loops");
    assert_contains(shell(NAMES CAPTURE "SOUTHPAW_DEVICE=gpu guest_loops").errors, "[environment-value]");
    shell_expect(1, "test -e shot.png");
}

TEST(with_no_display_the_remedy_is_named)
{
    ShellResult result = shell(NAMES "guest_messages");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "[no-display]");
    assert_contains(result.errors, "SOUTHPAW_CAPTURE=FILE.png");
}

TEST(a_blank_start_is_explained_once)
{
    for (int late = 0; late < 2; late++) {
        ShellResult result = shell(NAMES "SOUTHPAW_CAPTURE=shot.png SOUTHPAW_TIME=%d guest_loops culled", late);
        assert_int_equal(result.status, 0);
        assert_contains(result.errors, "[blank-start]");
        assert_contains(result.errors, "cull");
        assert_string_equal(strchr(result.errors, '\n'), "\n");
    }
}

TEST(black_lines_on_white_are_a_picture)
{
    assert_string_equal(shell(CAPTURE "guest_loops black wire").errors, "");
    assert_string_equal(shell(CAPTURE "guest_loops black line").errors, "");
    assert_string_equal(shell(CAPTURE "guest_loops black unlit").errors, "");
    assert_contains(shell(NAMES CAPTURE "guest_loops black").errors, "[blank-start]");
    assert_contains(shell(NAMES CAPTURE "guest_loops black wire night").errors, "[blank-start]");
}

TEST(textbook_habits_work)
{
    shell_expect(0, "mkdir -p Media/Levels && printf 'a b\\r\\nc\\r\\n' >Media/Levels/One.TXT");
    ShellResult result = shell(CAPTURE "guest_habits one 't w\xC3\xB6'");
    assert_contains(result.errors, "MessageBox: 100%s\nQuit: Sure? [Yes]\nsouthpaw: ");
    assert_contains(result.errors, "Lost.x");
    assert_int_equal(result.status, 0);
    assert_int_equal(saved_pixel("shot.png", 800, 5, 5), 0xFFFFFF);
    assert_string_equal(shell("cat Media/Saved.txt").output, "saved");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_at_or_after_the_time_is_saved),
        cmocka_unit_test(a_program_that_only_paints_or_that_spins_reaches_the_time),
        cmocka_unit_test(no_picture_is_a_failure),
        cmocka_unit_test(with_no_display_the_remedy_is_named),
        cmocka_unit_test(a_blank_start_is_explained_once),
        cmocka_unit_test(black_lines_on_white_are_a_picture),
        cmocka_unit_test(textbook_habits_work),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
