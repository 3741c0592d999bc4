/* marker.c: chooses the rule that applies, and sets the conditions under which both sides are recorded. */
#include <unistd.h>

#include "base/file.h"
#include "marking/exercises.h"
#include "marking/glsl.h"
#include "marking/takes.h"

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
    float yaw, pitch; /* added to the camera that the lesson opens with */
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

static const Take *record(Player *player, const Slide *slide, const Conditions *under, Problem *problem)
{
    Slide posed = *slide;
    posed.seconds = under->seconds;
    posed.convention = (Convention){0};
    posed.camera = slide->lesson->camera;
    posed.camera.yaw += under->yaw;
    posed.camera.pitch += under->pitch;
    return player_record(player, &posed, under->view, problem);
}

/* A number that is the answer's own, cut to the two or three decimals that the window prints, counts as the answer's.
 * Otherwise a rate of 1.57 would in time fall behind one of 1.5708. */
static void restore_digits(SlideCode *given, const SlideCode *wanted)
{
    for (int i = 0; i < LESSON_MAX_PARAMETERS; i++) {
        const double exact = wanted->values[i], typed = given->values[i];
        const bool rounded = typed == (float)(round(exact * 100) / 100) || typed == (float)(round(exact * 1000) / 1000);
        if (rounded && fabs(typed - exact) <= 0.01 * fabs(exact))
            given->values[i] = wanted->values[i];
    }
}

static MarkOutcome mark_subject(Marker *marker, const Slide *given, const Slide *answer, Mark *mark, Problem *problem)
{
    for (const Conditions *under = conditions; under < conditions + COUNT_OF(conditions); under++) {
        const Take *wanted = record(marker->answer, answer, under, problem);
        const Take *made = wanted ? record(marker->student, given, under, problem) : NULL;
        if (!made)
            return wanted ? MARK_UNREADABLE : MARK_IMPOSSIBLE;
        Finding *finding = &mark->finding;
        if (takes_agree(made, wanted, &marker->duel, finding))
            continue;
        if (under->seconds > 0 && answer->lesson->period > 0)
            finding_report(finding, finding->off, "after %.2f s, %s", under->seconds, finding->reason);
        return MARK_GIVEN;
    }
    mark->score = 1;
    return MARK_GIVEN;
}

static MarkOutcome mark_slides(Marker *marker, Work submission, const Slide *answer, Mark *mark, Problem *problem)
{
    Slide given = *submission.slide;
    if (given.lesson != answer->lesson) {
        finding_report(&mark->finding, 1, "the lesson is %s instead of %s", given.lesson->name, answer->lesson->name);
        return MARK_GIVEN;
    }
    restore_digits(&given.code, &answer->code);
    MarkOutcome outcome = mark_subject(marker, &given, answer, mark, problem);

    GlShaders shaders = {0};
    if (mark_is_right(mark) && glsl_choose(answer->lesson, submission.shaders, &shaders)) {
        const Take *take = record(marker->answer, answer, &conditions[1], problem);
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
    const Take *take = player_record(marker->student, work.slide, view, problem);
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
    const MarkOutcome outcome = reference.picture
                                    ? mark_pictures(marker, submission, reference, mark, problem)
                                    : mark_against_slide(marker, submission, reference.slide, mark, problem);
    if (outcome != MARK_GIVEN) {
        mark->score = 0;
        finding_report(&mark->finding, 1, "%s", problem->text);
    }
    return outcome;
}
