/* compare.c: `southpaw compare`, the GL path against the CPU path. mark.c does the marking. */
#include "app/exhibit.h"
#include "app/mark.h"
#include "app/verdicts.h"
#include "classroom/excuse.h"
#include "platform/gl_context.h"

static bool compare_paths(Exhibit *exhibit, Verdict **verdicts, Problem *problem)
{
    Agreement agreement;
    if (!exhibit_judge(exhibit, &agreement, problem))
        return false;
    const Verdict verdict = {.slide = deck_count(&exhibit->deck) > 1 ? exhibit->index + 1 : 0,
                             .lesson = exhibit->slide.lesson->name,
                             .agreement = agreement,
                             .note = excuse_for(&exhibit->take->output, &agreement)};
    arrput(*verdicts, verdict);
    return true;
}

static bool compare_subject(Exhibit *exhibit, const Options *options, Verdict **verdicts, Problem *problem)
{
    bool good =
        exhibit_open(exhibit, options->arguments[0], options, problem) && compare_paths(exhibit, verdicts, problem);
    for (int i = 1; good && !options_have(options, OPTION_SLIDE) && i < deck_count(&exhibit->deck); i++)
        good = exhibit_select(exhibit, i, problem) && compare_paths(exhibit, verdicts, problem);
    return good;
}

/* This is a check of the machine, so a lesson that makes mistakes on purpose is drawn without them. */
static bool check_lesson(Exhibit *exhibit, const Lesson *lesson, Verdict **verdicts, Problem *problem)
{
    exhibit->deck.slides[0] = slide_for_lesson(lesson);
    if (!exhibit_select(exhibit, 0, problem))
        return false;
    Take repaired = *exhibit->take;
    repaired.mistakes = exhibit->slide.mistakes;
    if (repaired.output.mistake_count)
        repaired.output.disagreement = NULL;
    exhibit->take = &repaired;
    const bool compared = compare_paths(exhibit, verdicts, problem);
    exhibit->take = NULL;
    return compared;
}

static bool check_every_lesson(Exhibit *exhibit, const Options *options, Verdict **verdicts, Problem *problem)
{
    if (options_have(options, OPTION_SET) || options_have(options, OPTION_SLIDE))
        return problem_refuse(problem, "argument-missing", "--set and --slide need a subject; name a lesson or a deck");
    bool good = exhibit_open(exhibit, lesson_at(0)->name, options, problem);
    for (int i = 0; good && i < lesson_count(); i++)
        good = check_lesson(exhibit, lesson_at(i), verdicts, problem);
    return good;
}

Status command_compare(const Options *options, Problem *problem)
{
    if (mark_is_asked_for(options))
        return command_mark(options, problem);
    Exhibit exhibit = {0};
    Verdict *verdicts = NULL;
    Status status = STATUS_REFUSED;
    if (arrlen(options->arguments) ? compare_subject(&exhibit, options, &verdicts, problem)
                                   : check_every_lesson(&exhibit, options, &verdicts, problem))
        status = verdicts_print(verdicts, gl_context_renderer(), options_have(options, OPTION_JSON));
    exhibit_close(&exhibit);
    arrfree(verdicts);
    return status;
}
