/* paths.c: times one Frame after another on both paths: every lesson, the states that the yardstick leaves out, render
 * targets, antialiasing, and one scene at many sizes. With arguments, only the rows whose names they are.
 * docs/performance.md has the method. */
#include <stdio.h>

#include "base/log.h"
#include "base/system.h"
#include "classroom/player.h"
#include "d3d9/recorder.h"
#include "renderer/supersampler.h"
#include "states.h"
#include "targets.h"

enum { WIDTH = 1280, HEIGHT = 720, TRIANGLES = 24000, ROUNDS = 5, FRAMES = 5 };

static Renderer *renderers[RENDERER_KIND_COUNT];
static char **chosen_names;

_Noreturn static void give_up(const Problem *problem)
{
    log_line("%s", problem->text);
    exit(2);
}

static int compare_doubles(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void make_picture(Renderer *renderer, const Frame *frame, SampleCount samples)
{
    static Supersampler supersampler;
    Problem problem;
    if (!(samples == SAMPLES_ONE ? renderer_draw(renderer, frame, &problem)
                                 : supersampler_draw(&supersampler, samples, renderer, frame, &problem)))
        give_up(&problem);
    renderer_picture(renderer);
}

static double median_milliseconds(Renderer *renderer, const Frame *frame, SampleCount samples)
{
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = system_seconds();
        make_picture(renderer, frame, samples);
        times[i] = (system_seconds() - start) * 1000;
    }
    qsort(times, FRAMES, sizeof *times, compare_doubles);
    return times[FRAMES / 2];
}

static bool is_chosen(const char *name)
{
    for (char **chosen = chosen_names; *chosen; chosen++)
        if (strcmp(*chosen, name) == 0)
            return true;
    return !*chosen_names;
}

static void time_frame(const char *name, const Frame *frame, SampleCount samples)
{
    double best[RENDERER_KIND_COUNT] = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++)
        for (int kind = 0; kind < RENDERER_KIND_COUNT; kind++)
            best[kind] = fmin(best[kind], median_milliseconds(renderers[kind], frame, samples));
    printf("%s\t%.2f\t%.2f\t%.2f\n", name, best[RENDERER_GL], best[RENDERER_CPU],
           best[RENDERER_GL] / best[RENDERER_CPU]);
    fflush(stdout);
}

static void time_lesson(const char *name, const Lesson *lesson, SampleCount samples)
{
    if (!is_chosen(name))
        return;
    Player *player = player_create();
    Slide slide = slide_for_lesson(lesson);
    Problem problem;
    const Take *take = player_record(player, &slide, (PlayerView){.width = WIDTH, .height = HEIGHT}, &problem);
    if (!take)
        give_up(&problem);
    time_frame(name, take->frame, samples);
    player_destroy(player);
}

static void time_lessons(void)
{
    static const char *const figures[] = {"orbit", "lighting", "fog"}; /* from a bare backdrop to none */
    for (int i = 0; i < lesson_count(); i++)
        time_lesson(lesson_at(i)->name, lesson_at(i), SAMPLES_ONE);
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        char name[32];
        snprintf(name, sizeof name, "antialiased-%s", figures[i]);
        time_lesson(name, lesson_find(figures[i]), SAMPLES_MANY);
    }
}

static void time_rings(const char *name, const State *state, int triangle_count, int width, int height)
{
    if (!is_chosen(name))
        return;
    IDirect3DDevice9 *device = recorder_create(width, height, D3DFMT_D24S8);
    record_rings(device, state, triangle_count, (float)width / (float)height);
    time_frame(name, recorder_frame(device), SAMPLES_ONE);
    IDirect3DDevice9_Release(device);
}

static void time_targets(void)
{
    for (const TargetScene *scene = target_scenes; scene->name; scene++) {
        if (!is_chosen(scene->name))
            continue;
        IDirect3DDevice9 *device = recorder_create(WIDTH, HEIGHT, D3DFMT_D24S8);
        scene->record(device, TRIANGLES);
        time_frame(scene->name, recorder_frame(device), SAMPLES_ONE);
        IDirect3DDevice9_Release(device);
    }
}

static void time_sizes(void)
{
    static const int triangle_counts[] = {6000, 24000, 96000, 600000}, heights[] = {216, 720, 1080, 2160};
    char name[32];
    for (size_t i = 0; i < COUNT_OF(triangle_counts); i++) {
        snprintf(name, sizeof name, "%d-triangles", triangle_counts[i]);
        time_rings(name, states, triangle_counts[i], WIDTH, HEIGHT);
    }
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        snprintf(name, sizeof name, "%dx%d", heights[i] * 16 / 9, heights[i]);
        time_rings(name, states, TRIANGLES, heights[i] * 16 / 9, heights[i]);
    }
}

int main(int argc, char **argv)
{
    chosen_names = argv + (argc > 0);
    for (int kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        Problem problem;
        renderers[kind] = renderer_create((RendererKind)kind, &problem);
        if (!renderers[kind])
            give_up(&problem);
    }
    puts("frame\tgl_ms\tcpu_ms\tcpu_speedup");
    time_lessons();
    for (const State *state = states; state->name; state++)
        time_rings(state->name, state, TRIANGLES, WIDTH, HEIGHT);
    time_targets();
    time_sizes();
    for (int kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        renderer_destroy(renderers[kind]);
    return 0;
}
