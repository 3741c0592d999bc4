#include "marking/target.h"

#include "base/system.h"
#include "marking/scene_controls.h"
#include "renderer/renderer.h"

/* A scene that takes longer than the first to mark is marked once it has been left alone for the second. */
#define UNFELT_SECONDS 0.01
#define PAUSE_SECONDS  0.4

struct TargetWatch {
    Marker *marker;
    Player *player;
    Renderer *cpu;
    TargetState state;

    Slide marked, drawn; /* as they were when last marked and drawn; with no lesson, never */
    GlShaders shaders;
    PlayerView view;
    double cost, changed_at; /* in seconds: of the last marking, and of the last change */
    MarkOutcome outcome;
    Problem problem;
};

TargetWatch *target_watch_create(void)
{
    TargetWatch *watch = memory_allocate(1, sizeof *watch);
    watch->marker = marker_create(true);
    watch->player = player_create();
    watch->cpu = renderer_create(RENDERER_CPU, &watch->problem);
    return watch;
}

void target_watch_destroy(TargetWatch *watch)
{
    if (!watch)
        return;
    marker_destroy(watch->marker);
    renderer_destroy(watch->cpu);
    player_destroy(watch->player);
    gl_shaders_free(&watch->shaders);
    free(watch);
}

/* Whether the slide is as it was, panels apart. It is then remembered. */
static bool is_unchanged(Slide *before, const Slide *now)
{
    before->layout = now->layout;
    before->inspector = now->inspector;
    const bool unchanged = before->lesson && slide_equal(before, now);
    *before = *now;
    return unchanged;
}

static void keep_marked(TargetWatch *watch, const Slide *live, const Slide *as_set, const GlShaders *shaders)
{
    Slide slide = *live;
    slide.camera = as_set->camera;
    slide.seconds = as_set->seconds;
    const bool same_scene_task = slide.target.code.scene && slide.target.code.scene == watch->marked.target.code.scene;
    const double now = system_seconds();
    if (!is_unchanged(&watch->marked, &slide) || !gl_shaders_equal(&watch->shaders, shaders)) {
        gl_shaders_copy(&watch->shaders, shaders);
        watch->state.is_due = true;
        watch->changed_at = now;
    }
    if (!watch->state.is_due ||
        (same_scene_task && watch->cost > UNFELT_SECONDS && now < watch->changed_at + PAUSE_SECONDS))
        return;
    const Work reference = {.slide = slide.code.scene && as_set->code.scene ? as_set : &slide};
    watch->outcome = marker_mark(watch->marker, (Work){.slide = &slide, .shaders = shaders}, reference,
                                 &watch->state.mark, &watch->problem);
    watch->cost = system_seconds() - now;
    watch->state.is_due = false;
}

/* Where the task is a text, the target follows the student's controls as it does the camera. */
static Slide target_as_seen(const Slide *live, const Slide *as_set)
{
    Slide solved = slide_solved(live);
    if (solved.code.scene && !scene_controls_are_the_task(as_set))
        scene_controls_copy(&solved, live);
    return solved;
}

static const Image *find_picture(TargetWatch *watch, const Slide *seen, PlayerView view, Problem *problem)
{
    if (seen->target.kind == TARGET_PICTURE)
        return marker_read_picture(watch->marker, seen->target.picture, problem);
    const Take *take = player_record(watch->player, seen, view, problem);
    return take && renderer_draw(watch->cpu, take->frame, problem) ? renderer_picture(watch->cpu) : NULL;
}

const TargetState *target_watch(TargetWatch *watch, const Slide *live, const Slide *as_set, const GlShaders *shaders,
                                PlayerView view, Problem *problem)
{
    keep_marked(watch, live, as_set, shaders);
    if (watch->outcome == MARK_IMPOSSIBLE) {
        *problem = watch->problem;
        return NULL;
    }
    Slide seen = live->target.kind == TARGET_CODE ? target_as_seen(live, as_set) : watch->marked;
    if (!is_unchanged(&watch->drawn, &seen) || !watch->state.picture || view.width != watch->view.width ||
        view.height != watch->view.height) {
        watch->view = view;
        watch->state.picture = find_picture(watch, &seen, view, problem);
        watch->state.version++;
    }
    return watch->state.picture ? &watch->state : NULL;
}
