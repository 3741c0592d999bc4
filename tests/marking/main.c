#include <string.h>

#include "base/memory.h"
#include "marking.h"

static Marker *marker;

Slide slide_with(const char *lesson, const char *settings)
{
    Slide slide = slide_for_lesson(lesson_find(lesson));
    char *copy = memory_copy_string(settings);
    for (char *name = strtok(copy, " "); name; name = strtok(NULL, " ")) {
        char *equals = strchr(name, '=');
        *equals = '\0';
        Problem problem;
        if (!slide_set_value(slide.code.values, slide.lesson, name, equals + 1, &problem))
            fail_msg("%s", problem.text);
    }
    free(copy);
    return slide;
}

Mark mark_work(Work submission, Work reference)
{
    Mark mark;
    Problem problem;
    if (marker_mark(marker, submission, reference, &mark, &problem) != MARK_GIVEN)
        fail_msg("%s", problem.text);
    assert_int_equal(mark_is_right(&mark), mark.finding.reason[0] == '\0');
    return mark;
}

Mark mark_slide(const Slide *submission, const Slide *reference)
{
    return mark_work((Work){.slide = submission}, (Work){.slide = reference});
}

int main(int argc, char **argv)
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    if (shell_enter(NULL) != 0)
        return 1;
    marker = marker_create(false);
    const int failures = test_rules() + test_takes() + test_sweep() + test_pictures() + test_glsl() + test_command();
    marker_destroy(marker);
    return shell_leave(NULL) || failures;
}
