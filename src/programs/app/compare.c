/* compare.c: `southpaw compare`, the GL path against the CPU path. mark.c does the marking. */
#include "app/mark.h"
#include "app/scene.h"
#include "app/verdicts.h"

static bool compare_paths(Scene *scene, Verdict **verdicts, Problem *problem)
{
    Shot gl, cpu;
    if (!scene_draw_both(scene, &gl, &cpu, problem))
        return false;
    const Difference difference = compare_shots(gl, cpu);
    const Verdict verdict = {.slide = deck_count(&scene->deck) > 1 ? scene->index + 1 : 0,
                             .lesson = scene->slide.lesson->name,
                             .difference = difference,
                             .note = difference.agree ? NULL : scene->take->output.disagreement};
    arrput(*verdicts, verdict);
    return true;
}

static bool compare_subject(Scene *scene, const Options *options, Verdict **verdicts, Problem *problem)
{
    bool good = scene_open(scene, options->arguments[0], options, problem) && compare_paths(scene, verdicts, problem);
    for (int i = 1; good && !options_have(options, OPTION_SLIDE) && i < deck_count(&scene->deck); i++)
        good = scene_select(scene, i, problem) && compare_paths(scene, verdicts, problem);
    return good;
}

/* This is a check of the machine. A lesson that makes mistakes on purpose is drawn without them, and one whose picture
 * is up to the hardware is reported but not counted. */
static bool check_lesson(Scene *scene, const Lesson *lesson, Verdict **verdicts, Problem *problem)
{
    scene->deck.slides[0] = slide_for_lesson(lesson);
    if (!scene_select(scene, 0, problem))
        return false;
    Take repaired = *scene->take;
    repaired.mistakes = scene->slide.mistakes;
    if (repaired.output.mistake_count || repaired.mistakes)
        repaired.output.disagreement = NULL;
    scene->take = &repaired;
    const bool compared = compare_paths(scene, verdicts, problem);
    scene->take = NULL;
    if (compared)
        arrlast(*verdicts).excused = arrlast(*verdicts).note != NULL;
    return compared;
}

static bool check_every_lesson(Scene *scene, const Options *options, Verdict **verdicts, Problem *problem)
{
    if (options_have(options, OPTION_SET) || options_have(options, OPTION_SLIDE))
        return problem_set(problem, "--set and --slide need a subject; name a lesson or a deck");
    bool good = scene_open(scene, lesson_at(0)->name, options, problem);
    for (int i = 0; good && i < lesson_count(); i++)
        good = check_lesson(scene, lesson_at(i), verdicts, problem);
    return good;
}

static bool compare(const Options *options, Verdict **verdicts, Problem *problem)
{
    Scene scene = {0};
    const bool good = arrlen(options->arguments) ? compare_subject(&scene, options, verdicts, problem)
                                                 : check_every_lesson(&scene, options, verdicts, problem);
    scene_close(&scene);
    return good;
}

Status command_compare(const Options *options, Problem *problem)
{
    if (mark_is_asked_for(options))
        return command_mark(options, problem);
    Verdict *verdicts = NULL;
    Status status = STATUS_REFUSED;
    if (compare(options, &verdicts, problem))
        status = verdicts_print(verdicts, "GL and CPU", options_have(options, OPTION_JSON));
    arrfree(verdicts);
    return status;
}
