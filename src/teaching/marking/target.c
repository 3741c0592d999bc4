#include "marking/target.h"

#include "renderer/renderer.h"

struct TargetWatch {
    Marker *marker;
    Player *player;
    Renderer *cpu;
    TargetState state;

    Slide marked, drawn; /* as they were when last marked and drawn; with no lesson, never */
    GlShaders shaders;
    PlayerView view;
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
    if (is_unchanged(&watch->marked, &slide) && gl_shaders_equal(&watch->shaders, shaders))
        return;
    gl_shaders_copy(&watch->shaders, shaders);
    watch->outcome = marker_mark(watch->marker, (Work){.slide = &slide, .shaders = shaders}, (Work){.slide = &slide},
                                 &watch->state.mark, &watch->problem);
}

static const Image *find_picture(TargetWatch *watch, const Slide *live, PlayerView view, Problem *problem)
{
    if (live->target.kind == TARGET_PICTURE)
        return marker_read_picture(watch->marker, live->target.picture, problem);
    const Slide solved = slide_solved(live);
    const Take *take = player_record(watch->player, &solved, view, problem);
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
    Slide seen = live->target.kind == TARGET_CODE ? slide_solved(live) : watch->marked;
    if (!is_unchanged(&watch->drawn, &seen) || !watch->state.picture || view.width != watch->view.width ||
        view.height != watch->view.height) {
        watch->view = view;
        watch->state.picture = find_picture(watch, live, view, problem);
        watch->state.version++;
    }
    return watch->state.picture ? &watch->state : NULL;
}
