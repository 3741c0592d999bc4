/* mark.c: goes through the submissions and their exercises. marking/mark.h gives each mark. */
#include "app/mark.h"

#include <string.h>

#include "app/mark_hand_in.h"
#include "app/mark_sheet.h"
#include "base/log.h"
#include "base/system.h"
#include "marking/exercises.h"
#include "marking/glsl.h"

#define SECONDS_BETWEEN_REPORTS 2.0

/* A scene's steps take about a tenth of a second, so on the busiest machine it is they that stop it, not the clock. */
#define SECONDS_FOR_A_SCENE 30.0

typedef struct Marking {
    const Options *options;
    const char *reference_name;
    HandIn reference;
    int *asked; /* the reference's slides that count; for a picture, one that means nothing */
    GlShaders shaders;
    char **names; /* of the submissions */
    bool alone;   /* one was named, so if it cannot be read, the command is refused */
    Marker *marker;
    MarkRow *rows;
} Marking;

/* `compare fog --shaders FOLDER` marks the folder's fog.glsl. */
static bool marks_only_shaders(const Options *options)
{
    const Lesson *lesson = arrlen(options->arguments) == 1 ? lesson_find(options->arguments[0]) : NULL;
    return lesson && glsl_find_exercise(lesson, &(ShaderExercise){0}) && options_have(options, OPTION_SHADERS) &&
           !options_have(options, OPTION_AGAINST) && !options_have(options, OPTION_MISTAKE);
}

bool mark_is_asked_for(const Options *options)
{
    const OptionSet marking = OPTION_BIT(OPTION_AGAINST) | OPTION_BIT(OPTION_AGAINST_SLIDE) | OPTION_BIT(OPTION_CSV) |
                              OPTION_BIT(OPTION_PATH);
    return options->given & marking || arrlen(options->arguments) > 1 || marks_only_shaders(options);
}

static bool check_usage(const Options *options, Problem *problem)
{
    if (!options_have(options, OPTION_AGAINST) && !marks_only_shaders(options))
        return problem_refuse(problem, "option-needs-against",
                              "several subjects, --path, --csv and --against-slide are for marking; add --against "
                              "REFERENCE, or leave them out");
    if (!arrlen(options->arguments))
        return problem_refuse(problem, "nothing-to-mark",
                              "there is nothing to mark; write southpaw compare SUBMISSION --against REFERENCE");
    if (options->path != PATH_GL && options->path != PATH_CPU)
        return problem_refuse(problem, "path-not-for-marking", "marking has no use for that --path; leave it out");
    return !options_have(options, OPTION_CSV) || sheet_can_write_csv(options->text[OPTION_CSV], problem);
}

static bool check_has_slide(const char *name, const Deck *deck, int number, Problem *problem)
{
    return (number >= 1 && number <= deck_count(deck)) ||
           problem_refuse(problem, "no-such-slide", "%.400s has no slide %d; give a number from 1 to %d", name, number,
                          deck_count(deck));
}

static bool check_size(const Options *options, const char *name, const Image *picture, Problem *problem)
{
    return !options_have(options, OPTION_SIZE) ||
           (picture->width == options->width && picture->height == options->height) ||
           problem_refuse(problem, "picture-sizes-differ", "%s is %dx%d, but --size is %dx%d; leave that out", name,
                          picture->width, picture->height, options->width, options->height);
}

/* ---- The reference */

static bool choose_exercises(Marking *marking, Problem *problem)
{
    const Options *options = marking->options;
    const Deck *deck = &marking->reference.deck;
    if (!options_have(options, OPTION_AGAINST_SLIDE) && !options_have(options, OPTION_SLIDE)) {
        marking->asked = exercises_of(deck);
        return true;
    }
    const int number = options_have(options, OPTION_AGAINST_SLIDE) ? options->against_slide
                       : deck_count(deck) > 1                      ? options->slide
                                                                   : 1;
    arrput(marking->asked, number - 1);
    return check_has_slide(marking->reference_name, deck, number, problem);
}

/* --time is for both sides. The other options change the submission alone. */
static bool open_reference(Marking *marking, Problem *problem)
{
    const Options *options = marking->options;
    const char *name = marking->reference_name;
    HandIn *reference = &marking->reference;
    if (hand_in_is_folder(name) || text_ends_with(name, ".glsl"))
        return problem_refuse(problem, "reference-of-wrong-kind",
                              "%s cannot be the reference; name a deck, a scene, a link, a PNG, or for GLSL a lesson",
                              name);
    if (!hand_in_open(name, reference, problem))
        return false;
    if (reference->kind == HAND_IN_PICTURE) {
        arrput(marking->asked, 0);
        return check_size(options, name, &reference->picture, problem);
    }
    const Options time_alone = {.given = options->given & OPTION_BIT(OPTION_TIME), .seconds = options->seconds};
    for (int i = 0; i < deck_count(&reference->deck); i++)
        if (!options_apply(marks_only_shaders(options) ? options : &time_alone, &reference->deck.slides[i], problem))
            return false;
    return choose_exercises(marking, problem);
}

static Work reference_for(const Marking *marking, int exercise)
{
    const HandIn *reference = &marking->reference;
    return reference->kind == HAND_IN_PICTURE ? (Work){.picture = &reference->picture}
                                              : (Work){.slide = &reference->deck.slides[marking->asked[exercise]]};
}

/* ---- One submission, one exercise */

/* The shader is put into the exercise as it was set. */
static MarkOutcome mark_shader(Marking *marking, ShaderFile file, const char *text, Work reference, Mark *mark,
                               Problem *problem)
{
    GlShaders shaders = {0};
    gl_shaders_built_in(&shaders);
    text_clear(&shaders.files[file]);
    text_append(&shaders.files[file], text);
    const Work work = {.slide = reference.slide, .shaders = &shaders};
    const MarkOutcome outcome = marker_mark(marking->marker, work, reference, mark, problem);
    gl_shaders_free(&shaders);
    return outcome;
}

static MarkOutcome mark_glsl(Marking *marking, const HandIn *hand_in, Work reference, MarkRow *row, Problem *problem)
{
    const ShaderFile named = hand_in_shader_file(row->submission);
    ShaderExercise exercise;
    if (!reference.slide || !glsl_find_exercise(reference.slide->lesson, &exercise)) {
        finding_report(&row->mark.finding, 1, "this exercise asks for no GLSL");
        return MARK_GIVEN;
    }
    const ShaderFile file = gl_exercise_file(exercise);
    if (named != SHADER_FILE_COUNT && named != file) {
        finding_report(&row->mark.finding, 1, "this exercise asks for %s", gl_shader_file_name(file));
        return MARK_GIVEN;
    }
    return mark_shader(marking, file, text_string(&hand_in->glsl), reference, &row->mark, problem);
}

static bool has_starter(const Slide *slide, ShaderExercise exercise)
{
    const ShaderFile file = gl_exercise_file(exercise);
    const char *own = shader_edits_text(slide->shaders, file);
    if (!own)
        return false;
    GlShaders starter = {0};
    gl_shaders_starter(&starter, exercise);
    const bool same = strcmp(own, text_string(&starter.files[file])) == 0;
    gl_shaders_free(&starter);
    return same;
}

/* Whether a deck or a link is only the envelope of one shader file. It is so against the bare name of a lesson that has
 * a starter, and against a slide that holds the starter and no target. */
static bool is_envelope(const Marking *marking, const char *submission, const Slide *asked, ShaderExercise *exercise)
{
    if (!asked || !glsl_find_exercise(asked->lesson, exercise) || options_have(marking->options, OPTION_SHADERS))
        return false;
    return lesson_find(marking->reference_name) ? !lesson_find(submission)
                                                : asked->target.kind == TARGET_NONE && has_starter(asked, *exercise);
}

/* A bare name asks for no slide in particular, so the first that has the file will do. */
static MarkOutcome mark_envelope(Marking *marking, const Deck *deck, ShaderFile file, Work reference, MarkRow *row,
                                 Problem *problem)
{
    const bool any_slide = lesson_find(marking->reference_name) && !options_have(marking->options, OPTION_SLIDE);
    for (int i = 0; i < deck_count(deck); i++) {
        const char *text = shader_edits_text(deck->slides[i].shaders, file);
        if (text && (any_slide || i + 1 == row->slide)) {
            row->slide = i + 1;
            row->lesson = deck->slides[i].lesson->name;
            return mark_shader(marking, file, text, reference, &row->mark, problem);
        }
    }
    finding_report(&row->mark.finding, 1, "it has no %s of its own, so nothing was written", gl_shader_file_name(file));
    return MARK_GIVEN;
}

static MarkOutcome mark_slide(Marking *marking, const HandIn *hand_in, Work reference, MarkRow *row, Problem *problem)
{
    if (!row->slide) {
        finding_report(&row->mark.finding, 1, "the submission has no such slide");
        return MARK_GIVEN;
    }
    Slide slide = hand_in->deck.slides[row->slide - 1];
    row->lesson = slide.lesson->name;
    if (!options_apply(marking->options, &slide, problem))
        return MARK_UNREADABLE;
    const Work work = {&slide, .shaders = options_have(marking->options, OPTION_SHADERS) ? &marking->shaders : NULL};
    const MarkOutcome outcome = marker_mark(marking->marker, work, reference, &row->mark, problem);
    if (outcome == MARK_UNREADABLE && slide.code.scene && marking->alone)
        problem_reword(problem, "%.200s, %s", row->submission, problem->text);
    if (outcome == MARK_IMPOSSIBLE && reference.slide && reference.slide->code.scene)
        problem_reword(problem, "%.200s: %s", marking->reference_name, problem->text);
    return outcome;
}

static MarkOutcome mark_exercise(Marking *marking, const HandIn *hand_in, MarkRow *row, Problem *problem)
{
    const Work reference = reference_for(marking, row->exercise - 1);
    if (hand_in->kind == HAND_IN_PICTURE)
        return marker_mark(marking->marker, (Work){.picture = &hand_in->picture}, reference, &row->mark, problem);
    ShaderExercise exercise;
    if (hand_in->kind == HAND_IN_SLIDES && is_envelope(marking, row->submission, reference.slide, &exercise))
        return mark_envelope(marking, &hand_in->deck, gl_exercise_file(exercise), reference, row, problem);
    return (hand_in->kind == HAND_IN_GLSL ? mark_glsl : mark_slide)(marking, hand_in, reference, row, problem);
}

/* ---- One submission */

static bool open_submission(const Marking *marking, const char *name, HandIn *hand_in, Problem *problem)
{
    const Options *options = marking->options;
    const OptionSet shared = OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_SLIDE);
    if (!hand_in_open(name, hand_in, problem))
        return false;
    if (hand_in->kind == HAND_IN_SLIDES)
        return !options_have(options, OPTION_SLIDE) || check_has_slide(name, &hand_in->deck, options->slide, problem);
    if (options->given & SUBJECT_OPTIONS & ~shared)
        return problem_refuse(problem, "options-cannot-change-file",
                              "%s is already %s, so options cannot change it; leave them out", name,
                              hand_in->kind == HAND_IN_PICTURE ? "drawn" : "written");
    return hand_in->kind != HAND_IN_PICTURE || check_size(options, name, &hand_in->picture, problem);
}

/* The submission's slides, counted from 0, in step with those that are asked for. */
static int *choose_answers(const Marking *marking, const Deck *deck)
{
    const Options *options = marking->options;
    if (!options_have(options, OPTION_SLIDE) && !options_have(options, OPTION_AGAINST_SLIDE))
        return exercises_answering(deck, &marking->reference.deck);
    int *answers = NULL;
    arrput(answers, options_have(options, OPTION_SLIDE)
                        ? options->slide - 1
                        : exercises_answer_to(deck, &marking->reference.deck, marking->asked[0]));
    return answers;
}

/* False if marking cannot go on. */
static bool mark_submission(Marking *marking, const char *name, Problem *problem)
{
    HandIn hand_in;
    const bool opened = open_submission(marking, name, &hand_in, problem);
    int *answers = opened && hand_in.kind == HAND_IN_SLIDES ? choose_answers(marking, &hand_in.deck) : NULL;
    bool goes_on = true;
    for (int i = 0; goes_on && i < arrlen(marking->asked); i++) {
        MarkRow row = {name, .exercise = i + 1, .slide = i < arrlen(answers) ? answers[i] + 1 : 0};
        const MarkOutcome outcome = opened ? mark_exercise(marking, &hand_in, &row, problem) : MARK_UNREADABLE;
        if (outcome != MARK_GIVEN)
            finding_report(&row.mark.finding, 1, "%s", problem->text);
        arrput(marking->rows, row);
        goes_on = outcome == MARK_GIVEN || (outcome == MARK_UNREADABLE && !marking->alone);
    }
    arrfree(answers);
    hand_in_close(&hand_in);
    return goes_on;
}

/* ---- The class */

static bool list_submissions(Marking *marking, Problem *problem)
{
    const Options *options = marking->options;
    const char *csv = options->text[OPTION_CSV];
    for (const char **name = options->arguments; name < options->arguments + arrlen(options->arguments); name++) {
        if (hand_in_hides_folder(*name) && !options_have(options, OPTION_SHADERS))
            return problem_refuse(problem, "name-of-two-things",
                                  "%s is both a folder and a subject that comes with Southpaw; write ./%s for the "
                                  "folder, or run this elsewhere for the subject",
                                  *name, *name);
        if (hand_in_is_folder(*name))
            hand_in_list(*name, marking->reference_name, &marking->reference.deck, &marking->names);
        else if (!csv || !system_same_file(*name, csv)) /* `class/` and a star bring in the last run's marks */
            arrput(marking->names, memory_copy_string(*name));
    }
    marking->alone = arrlen(options->arguments) == 1 && arrlen(marking->names) == 1 &&
                     strcmp(marking->names[0], options->arguments[0]) == 0;
    return marking->names ||
           problem_refuse(problem, "nothing-to-mark", "there is nothing to mark but the table itself");
}

static bool mark_class(Marking *marking, Problem *problem)
{
    const int count = (int)arrlen(marking->names);
    double reported = system_seconds();
    for (int i = 0; i < count; i++) {
        if (i > 0 && system_seconds() - reported >= SECONDS_BETWEEN_REPORTS) {
            log_line("marked %d of %d", i, count);
            reported = system_seconds();
        }
        if (!mark_submission(marking, marking->names[i], problem))
            return false;
    }
    return true;
}

static void marking_free(Marking *marking)
{
    for (size_t i = 0; i < arrlenu(marking->names); i++)
        free(marking->names[i]);
    arrfree(marking->names);
    arrfree(marking->asked);
    arrfree(marking->rows);
    marker_destroy(marking->marker);
    gl_shaders_free(&marking->shaders);
    hand_in_close(&marking->reference);
}

Status command_mark(const Options *options, Problem *problem)
{
    if (!check_usage(options, problem))
        return STATUS_REFUSED;
    scene_set_time_limit(SECONDS_FOR_A_SCENE);
    const char *against = options->text[OPTION_AGAINST], *folder = options->text[OPTION_SHADERS];
    const char *csv = options->text[OPTION_CSV];
    Marking marking = {options, against ? against : options->arguments[0], .marker = marker_create(false)};
    Status status = STATUS_REFUSED;
    if (open_reference(&marking, problem) && (!folder || gl_shaders_load(&marking.shaders, folder, problem)) &&
        list_submissions(&marking, problem) && mark_class(&marking, problem) &&
        (!csv || sheet_write_csv(marking.rows, csv, problem))) {
        (options_have(options, OPTION_JSON) ? sheet_print_json : sheet_print_lines)(marking.rows);
        status = sheet_is_all_right(marking.rows) ? STATUS_DONE : STATUS_DIFFERENT;
    }
    marking_free(&marking);
    return status;
}
