/* marker.c: chooses the rule that applies, and sets the conditions under which both sides are recorded. */
#include <unistd.h>

#include "base/file.h"
#include "marking/exercises.h"
#include "marking/glsl.h"
#include "marking/scene_controls.h"
#include "marking/takes.h"
#include "scenes/checks.h"

struct Marker {
    bool hurried;
    Player *student, *answer;
    Duel duel;
    GlslMarker glsl;
    Renderer *cpu; /* NULL until a picture is needed */
    Image file;
    char filename[SLIDE_FILENAME_SIZE];
};

Marker *marker_create(bool hurried)
{
    Marker *marker = memory_allocate(1, sizeof *marker);
    marker->hurried = hurried;
    marker->student = player_create();
    marker->answer = player_create();
    return marker;
}

void marker_destroy(Marker *marker)
{
    if (!marker)
        return;
    glsl_marker_free(&marker->glsl);
    renderer_destroy(marker->cpu);
    duel_free(&marker->duel);
    player_destroy(marker->student);
    player_destroy(marker->answer);
    image_destroy(&marker->file);
    free(marker);
}

const Image *marker_read_picture(Marker *marker, const char *filename, Problem *problem)
{
    if (strcmp(marker->filename, filename) != 0) {
        image_destroy(&marker->file);
        marker->filename[0] = '\0';
        if (!image_read(filename, &marker->file, problem))
            return NULL;
        text_copy_if_fits(marker->filename, sizeof marker->filename, filename);
    }
    return &marker->file;
}

/* ---- A slide against a slide */

typedef struct Conditions {
    float seconds;
    float yaw, pitch; /* added to the camera that the answer opens with */
    PlayerView view;
} Conditions;

/* No two moments are a simple ratio apart, so no wrong rate can agree at them all; and the last is late enough to show
 * a rate that is one part in a thousand out. The other cameras see the highlights that the first does not. */
static const Conditions conditions[] = {
    {0, 0, 0, {.width = 1280, .height = 720}},
    {0.7390851f, 0, 0, {.width = 1280, .height = 720}},
    {2.2360680f, 130, 15, {.width = 900, .height = 800}},
    {9.8696044f, -110, -10, {.width = 1280, .height = 720}},
    {97.409091f, 0, 0, {.width = 1280, .height = 720}},
};

static const Take *record(Player *player, const Slide *slide, const Slide *answer, const Conditions *under,
                          Problem *problem)
{
    Slide posed = *slide;
    posed.seconds = under->seconds;
    posed.convention = (Convention){0};
    posed.camera = (answer->lesson->camera.distance > 0 ? answer : slide)->lesson->camera;
    posed.camera.yaw += under->yaw;
    posed.camera.pitch += under->pitch;
    return player_record(player, &posed, under->view, problem);
}

/* A number that is the answer's own, cut to the two or three decimals that the window prints, counts as the answer's.
 * Otherwise a rate of 1.57 would in time fall behind one of 1.5708. */
static void restore_digits(Slide *given, const Slide *answer)
{
    for (int i = 0; i < given->lesson->parameter_count; i++) {
        const int other = lesson_find_parameter(answer->lesson, given->lesson->parameters[i].name);
        if (other < 0)
            continue;
        const double exact = answer->code.values[other], typed = given->code.values[i];
        const bool rounded = typed == (float)(round(exact * 100) / 100) || typed == (float)(round(exact * 1000) / 1000);
        if (rounded && fabs(typed - exact) <= 0.01 * fabs(exact))
            given->code.values[i] = answer->code.values[other];
    }
}

static MarkOutcome blame_reference(Problem *problem)
{
    problem_reword(problem, "the reference: %s", problem->text);
    return MARK_IMPOSSIBLE;
}

static MarkOutcome mark_under(Marker *marker, const Slide *given, const Slide *answer, const Conditions *under,
                              Mark *mark, Problem *problem)
{
    const Take *wanted = record(marker->answer, answer, answer, under, problem);
    if (!wanted)
        return answer->code.scene ? blame_reference(problem) : MARK_IMPOSSIBLE;
    const Take *made = record(marker->student, given, answer, under, problem);
    if (!made)
        return MARK_UNREADABLE;
    Finding *finding = &mark->finding;
    mark->score = takes_agree(made, wanted, &marker->duel, finding);
    if (!mark_is_right(mark) && under->seconds > 0 && (answer->lesson->period > 0 || given->lesson->period > 0))
        finding_report(finding, finding->off, "after %.2f s, %s", under->seconds, finding->reason);
    return MARK_GIVEN;
}

static MarkOutcome mark_subject(Marker *marker, const Slide *given, const Slide *answer, Mark *mark, Problem *problem)
{
    for (const Conditions *under = conditions; under < conditions + COUNT_OF(conditions); under++) {
        const MarkOutcome outcome = mark_under(marker, given, answer, under, mark, problem);
        if (outcome != MARK_GIVEN || !mark_is_right(mark))
            return outcome;
    }
    return MARK_GIVEN;
}

/* ---- A scene against a scene */

/* The reason is that of the first check that fails. */
static MarkOutcome mark_checks(const Scene *given, const Scene *answer, Mark *mark, Problem *problem)
{
    for (int i = 0; i < checks_count(answer); i++) {
        const CheckResult result = checks_try(given, answer, i, problem);
        if (result == CHECK_UNMARKABLE)
            return blame_reference(problem);
        if (result == CHECK_NOT_RUN)
            return MARK_UNREADABLE;
        if (result == CHECK_WRONG && mark->checks_passed == i)
            finding_report(&mark->finding, 1, "%s", problem->text);
        mark->checks_passed += result == CHECK_RIGHT;
    }
    mark->checks = checks_count(answer);
    mark->score = (float)mark->checks_passed / (float)mark->checks;
    mark->finding.off = 1 - mark->score;
    return MARK_GIVEN;
}

/* The text must be right with the controls as the answer has them, and wherever else they are put. */
static MarkOutcome mark_text(Marker *marker, Slide *given, const Slide *answer, Mark *mark, Problem *problem)
{
    given->code = slide_opening(given).code;
    scene_controls_copy(given, answer);
    MarkOutcome outcome = mark_subject(marker, given, answer, mark, problem);
    const char *missing = scene_controls_missing(given, answer);
    Text moved = {0};
    for (int trial = 0; outcome == MARK_GIVEN && mark_is_right(mark); trial++) {
        Slide varied = *answer;
        text_clear(&moved);
        if (!scene_controls_vary(&varied, trial, &moved))
            break;
        scene_controls_copy(given, &varied);
        outcome = mark_under(marker, given, &varied, &conditions[1], mark, problem);
        Finding *finding = &mark->finding;
        if (outcome != MARK_GIVEN)
            problem_reword(problem, "%s (with %s)", problem->text, moved.bytes);
        else if (!mark_is_right(mark))
            finding_report(finding, finding->off, "with %s, %s%s%s", moved.bytes, finding->reason,
                           missing ? "; the scene has no control called " : "", missing ? missing : "");
    }
    text_free(&moved);
    return outcome;
}

static MarkOutcome mark_scenes(Marker *marker, Slide given, const Slide *answer, bool controls_are_the_task, Mark *mark,
                               Problem *problem)
{
    const Scene *scene = answer->code.scene;
    if (checks_count(scene))
        return mark_checks(given.code.scene, scene, mark, problem);
    if (!scene_fault(given.code.scene) && slide_notation(&given) != scene_notation(scene)) {
        finding_report(&mark->finding, 1, "the scene must begin with notation \"%s\"",
                       notation_names[scene_notation(scene)]);
        return MARK_GIVEN;
    }
    given.target = (SlideTarget){.kind = TARGET_CODE, .code = answer->code}; /* for its `withhold` */
    if (!controls_are_the_task)
        return mark_text(marker, &given, answer, mark, problem);
    restore_digits(&given, answer);
    return mark_subject(marker, &given, answer, mark, problem);
}

/* ---- A lesson against a lesson */

static MarkOutcome mark_slides(Marker *marker, Work submission, const Slide *answer, Mark *mark, Problem *problem)
{
    Slide given = *submission.slide;
    if (given.lesson != answer->lesson) {
        finding_report(&mark->finding, 1, "the lesson is %s instead of %s", given.lesson->name, answer->lesson->name);
        return MARK_GIVEN;
    }
    restore_digits(&given, answer);
    MarkOutcome outcome = mark_subject(marker, &given, answer, mark, problem);

    GlShaders shaders = {0};
    if (mark_is_right(mark) && glsl_choose(answer->lesson, submission.shaders, &shaders)) {
        const Take *take = record(marker->answer, answer, answer, &conditions[1], problem);
        outcome =
            take ? glsl_mark(&marker->glsl, &shaders, take->frame, marker->hurried, mark, problem) : MARK_IMPOSSIBLE;
    }
    gl_shaders_free(&shaders);
    return outcome;
}

/* ---- With a picture on either side */

/* On the CPU path, unless there are mistakes or shaders for the GL path to show. */
static MarkOutcome draw(Marker *marker, Work work, const Image *like, const Image **picture, Problem *problem)
{
    const PlayerView view = {.width = like->width, .height = like->height};
    Slide slide = *work.slide;
    slide.target.kind = TARGET_NONE; /* which withholds nothing here */
    const Take *take = player_record(marker->student, &slide, view, problem);
    if (!take)
        return MARK_UNREADABLE;
    GlShaders shaders = {0};
    const bool needs_gl = glsl_choose(work.slide->lesson, work.shaders, &shaders) || take->mistakes;
    const MarkOutcome outcome = needs_gl ? glsl_compile(&marker->glsl, &shaders, problem) : MARK_GIVEN;
    gl_shaders_free(&shaders);
    if (outcome != MARK_GIVEN)
        return outcome;

    if (!needs_gl && !marker->cpu)
        marker->cpu = renderer_create(RENDERER_CPU, problem);
    Renderer *renderer = needs_gl ? marker->glsl.student : marker->cpu;
    renderer_set_conversion(renderer, work.slide->convention, take->mistakes);
    if (!renderer_draw(renderer, take->frame, problem))
        return MARK_UNREADABLE;
    *picture = renderer_picture(renderer);
    return MARK_GIVEN;
}

static MarkOutcome mark_pictures(Marker *marker, Work submission, Work answer, Mark *mark, Problem *problem)
{
    const Image *given = submission.picture, *wanted = answer.picture;
    if (!wanted && draw(marker, answer, given, &wanted, problem) != MARK_GIVEN)
        return MARK_IMPOSSIBLE;
    const MarkOutcome outcome = given ? MARK_GIVEN : draw(marker, submission, wanted, &given, problem);
    if (outcome != MARK_GIVEN)
        return outcome;
    if (given->width != wanted->width || given->height != wanted->height) {
        problem_refuse(problem, "picture-sizes-differ",
                       "the picture is %dx%d, but the reference is %dx%d; render both "
                       "with the same --size",
                       given->width, given->height, wanted->width, wanted->height);
        return MARK_UNREADABLE;
    }
    mark->score = pictures_agree(given, wanted, &mark->pixels, &mark->finding);
    return MARK_GIVEN;
}

/* ---- The choice */

/* A deck that is handed in has left its model behind. */
static void lend_model(Slide *given, const Slide *reference)
{
    if (given->model[0] && access(given->model, F_OK) != 0 &&
        strcmp(filename_without_folder(given->model), filename_without_folder(reference->model)) == 0)
        memcpy(given->model, reference->model, sizeof given->model);
}

static MarkOutcome mark_against_slide(Marker *marker, Work submission, const Slide *reference, Mark *mark,
                                      Problem *problem)
{
    if (submission.picture && exercises_is_one(reference)) {
        finding_report(&mark->finding, 1, "a picture is no answer to an exercise; hand in the deck or its link");
        return MARK_GIVEN;
    }
    if (submission.picture)
        return mark_pictures(marker, submission, (Work){.slide = reference}, mark, problem);

    Slide given = *submission.slide;
    lend_model(&given, reference);
    submission.slide = &given;
    if (reference->target.kind != TARGET_PICTURE) {
        Slide answer = reference->target.kind == TARGET_CODE ? slide_solved(reference) : *reference;
        if (answer.exercise) /* its mistakes are there to be found */
            answer.mistakes = 0;
        if (answer.code.scene && scene_fault(answer.code.scene) &&
            !scene_refuse(scene_fault(answer.code.scene), problem))
            return blame_reference(problem);
        const bool is_other_lesson =
            given.lesson != reference->lesson && lesson_scene(given.lesson) && lesson_scene(reference->lesson);
        if (answer.code.scene && given.code.scene && !is_other_lesson)
            return mark_scenes(marker, given, &answer, scene_controls_are_the_task(reference), mark, problem);
        return mark_slides(marker, submission, &answer, mark, problem);
    }
    given.camera = reference->camera;
    given.seconds = reference->seconds;
    const Image *target = marker_read_picture(marker, reference->target.picture, problem);
    return target ? mark_pictures(marker, submission, (Work){.picture = target}, mark, problem) : MARK_IMPOSSIBLE;
}

MarkOutcome marker_mark(Marker *marker, Work submission, Work reference, Mark *mark, Problem *problem)
{
    *mark = (Mark){0};
    GlShaders own = {0};
    if (!submission.shaders && submission.slide && submission.slide->shaders) {
        shader_edits_spell(submission.slide->shaders, &own);
        submission.shaders = &own;
    }
    const MarkOutcome outcome = reference.picture
                                    ? mark_pictures(marker, submission, reference, mark, problem)
                                    : mark_against_slide(marker, submission, reference.slide, mark, problem);
    gl_shaders_free(&own);
    if (outcome != MARK_GIVEN) {
        mark->score = 0;
        finding_report(&mark->finding, 1, "%s", problem->text);
    }
    return outcome;
}
