/* usage.c: help, lists, and what the program says to a command line that it cannot obey. */
#include <string.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "support/shell.h"

TEST(help_and_version_need_nothing_else)
{
    static const char *const words[] = {"render", "compare",   "trace",        "why",     "explain",  "convert",
                                        "quiz",   "--mistake", "--handedness", "--slide", "--shaders"};
    const char *help = shell_expect(0, "southpaw --help");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_contains(help, words[i]);
    help = shell_expect(0, "southpaw render -h");
    assert_contains(help, "-o, --output FILE.png");
    assert_null(strstr(help, "--seed"));
    assert_contains(shell_expect(0, "southpaw help quiz"), "--seed N");
    assert_string_equal(shell_expect(0, "southpaw --version"), "southpaw " SOUTHPAW_VERSION "\n");
}

static void check_parameters_are_accepted_as_listed(const cJSON *lesson)
{
    Text settings = {0};
    for (const cJSON *parameter = json_member(lesson, "parameters")->child; parameter; parameter = parameter->next) {
        static const char *const keys[] = {"least", "most", "min", "max", "initial"};
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            text_printf(&settings, " --set %s=%.15g", json_member(parameter, "name")->valuestring,
                        json_member(parameter, keys[i])->valuedouble);
    }
    assert_non_null(settings.bytes);
    const char *link = shell_expect(0, "southpaw link %s%s", json_member(lesson, "name")->valuestring, settings.bytes);
    assert_null(strchr(link, '/')); /* the initial values came last, so nothing differs from the lesson */
    text_free(&settings);
}

TEST(list_gives_lessons_with_their_parameters_and_mistakes_with_their_lessons)
{
    const cJSON *list = shell_json(0, "southpaw list --json");
    assert_int_equal(cJSON_GetArraySize(json_member(list, "lessons")), 33);
    assert_int_equal(cJSON_GetArraySize(json_member(list, "mistakes")), 18);
    Text names = {0};
    for (const cJSON *lesson = json_member(list, "lessons")->child; lesson; lesson = lesson->next) {
        text_printf(&names, "%s ", json_member(lesson, "name")->valuestring);
        check_parameters_are_accepted_as_listed(lesson);
    }
    for (const cJSON *mistake = json_member(list, "mistakes")->child; mistake; mistake = mistake->next)
        assert_contains(names.bytes, json_member(mistake, "lesson")->valuestring);
    text_free(&names);
    assert_contains(shell_expect(0, "southpaw list"), "half-pixel-left-out");
    assert_contains(shell_expect(0, "southpaw list culling"), "none, clockwise, counter-clockwise");
}

TEST(bad_usage_gets_one_line_with_the_remedy_and_writes_nothing)
{
    static const char *const cases[][3] = {
        /* the arguments, the refusal, and a fact that the line gives */
        {"rendr orbit -o out.png", "unknown-name", "\"render\""},
        {"lst", "unknown-name", "\"list\""},
        {"orbt", "unknown-name", "\"orbit\""},
        {"orbit -o out.png", "option-misplaced", "it is for render"},
        {"list --seed 1", "option-misplaced", "it is for quiz"},
        {"list --json=yes", "value-unwanted", ""},
        {"render orbit", "option-missing", "--output is missing"},
        {"render -o out.png", "argument-missing", "write southpaw render SUBJECT"},
        {"render orbit fog -o out.png", "argument-extra", "\"fog\" is one argument too many"},
        {"render orbit -o", "value-missing", ""},
        {"render orbit -o ''", "value-missing", ""},
        {"render transform -o out.png", "unknown-name", "\"transforms\""},
        {"render orbit -o out.png --mistkae x", "unknown-option", "--mistake"},
        {"render orbit -o out.png -size 9x9", "unknown-option", "--size"},
        {"render orbit -o out.png --mistake remap-twise", "unknown-name", "\"remap-twice\""},
        {"render orbit -o out.png --mistake remap-twice --mistake remap-left-out", "mistakes-exclusive", ""},
        {"render orbit -o out.png --set sise=1", "unknown-name", "\"size\""},
        {"render orbit -o out.png --set size", "value-malformed", "NAME=VALUE"},
        {"render projection -o out.png --set fov=180", "value-out-of-range", "from 0.01 to 179.99"},
        {"render orbit -o out.png --set size=nan", "not-a-number", ""},
        {"render culling -o out.png --set triangle=1.5", "value-out-of-range", ""},
        {"render culling -o out.png --set mode=cw", "unknown-choice", "none, clockwise or counter-clockwise"},
        {"render orbit -o out.png --time 1,5", "not-a-number", "a point rather than a comma"},
        {"render orbit -o out.png --time 1e30", "value-out-of-range", ""},
        {"render orbit -o out.png --size 100", "value-malformed", ""},
        {"render orbit -o out.png --size 0x10x10", "value-malformed", ""},
        {"render orbit -o out.png --size 10x0", "picture-size", ""},
        {"render orbit -o out.png --depth 01", "unknown-choice", "-1..1 or 0..1"},
        {"render orbit -o out.png --path wipe", "needs-window", ""},
        {"render gone.json -o out.png", "file-unreadable", "cannot read gone.json"},
        {"render gone.obj -o out.png", "file-unreadable", "gone.obj"},
        {"render 'two\nlines %s%n.json' -o out.png", "file-unreadable", "two lines %s%n.json"},
        {"render notes.txt -o out.png", "file-of-unknown-kind", ""},
        {"render . -o out.png", "file-is-folder", ""},
        {"render orbit --path cpu -o nowhere/out.png", "file-unwritable", "cannot write nowhere/out.png"},
        {"render transforms -o out.png --slide 0", "no-such-slide", ""},
        {"render orbit -o out.png --slide 2", "no-such-slide", "from 1 to 1"},
        {"compare --set size=1", "argument-missing", ""},
        {"compare --against orbit", "nothing-to-mark", ""},
        {"quiz --seed -1", "value-out-of-range", "from 0 to 4294967295"},
        {"quiz", "no-display", ""},
        {"orbit", "no-display", ""},
        {"gone.obj", "file-unreadable", "gone.obj"},
    };
    shell_write("notes.txt", "Not a model\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(shell_refuses(cases[i][1], "southpaw %s", cases[i][0]), cases[i][2]);
    shell_expect(1, "test -e out.png");
}

TEST(an_answer_that_cannot_be_delivered_is_reported)
{
    shell_refuses("output-unwritable", "southpaw list >&-");
    shell_refuses("output-unwritable", "southpaw compare orbit --size 8x8 --json >&-");
    shell_refuses("disk-full", "mkdir full; ulimit -f 1; southpaw render orbit --path cpu -o full/out.png");
    assert_string_equal(shell_expect(0, "ls -A full"), "");
}

static double seconds_used_by_commands(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

TEST(each_limit_is_refused_at_once_in_two_gigabytes)
{
    static const char *const cases[][3] = {
        /* the arguments, the refusal, and a fact that the line gives */
        {"render orbit --size 8193x1 -o out.png", "picture-size", "8192x8192"},
        {"render orbit --window --size 1x99999999999 -o out.png", "picture-size", "8192x8192"},
        {"compare orbit --against wide.png", "image-too-large", "8192"},
        {"render large.obj -o out.png", "file-too-large", "256 MB"},
        {"large.obj", "file-too-large", "256 MB"},
        {"render large.json -o out.png", "file-too-large", "16 MB"},
        {"render many.json -o out.png", "too-many-slides", "10000 slides"},
        {"explain large.txt", "file-too-large", "1 MB"},
        {"explain <large.txt", "file-too-large", "1 MB"},
    };
    shell_expect(0, "dd if=/dev/null of=large.obj bs=1 seek=268435457 && dd if=/dev/null of=large.json bs=1 "
                    "seek=16777217 && dd if=/dev/null of=large.txt bs=1 seek=1048577");
    shell_expect(0, "{ echo '{\"version\": 1, \"slides\": ['; yes '{\"lesson\": \"fog\"},' | head -n 10000; "
                    "echo '{\"lesson\": \"fog\"}]}'; } >many.json");
    shell_expect(0, "printf '\\211PNG\\r\\n\\32\\n\\0\\0\\0\\rIHDR\\0\\0\\40\\1\\0\\0\\0\\1\\10\\2\\0\\0\\0crc!"
                    "\\0\\0\\0\\0IDAT' >wide.png");

    /* AddressSanitizer reserves terabytes, and cannot start under the cap. */
    const char *cap = shell("ulimit -v 2097152 && southpaw --version").status == 0 ? "ulimit -v 2097152 &&" : "";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const double before = seconds_used_by_commands();
        assert_contains(shell_refuses(cases[i][1], "%s southpaw %s", cap, cases[i][0]), cases[i][2]);
        assert_true(seconds_used_by_commands() - before < 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_need_nothing_else),
        cmocka_unit_test(list_gives_lessons_with_their_parameters_and_mistakes_with_their_lessons),
        cmocka_unit_test(bad_usage_gets_one_line_with_the_remedy_and_writes_nothing),
        cmocka_unit_test(an_answer_that_cannot_be_delivered_is_reported),
        cmocka_unit_test(each_limit_is_refused_at_once_in_two_gigabytes),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
