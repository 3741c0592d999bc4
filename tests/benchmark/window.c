/* window.c: times the real window at 1280 x 720, with its frames not held to sixty a second.
 * With `large-model` or `first-switches`, it times that instead of the lessons. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/file.h"
#include "base/system.h"
#include "ring_files.h"
#include "ui/context.h"
#include "viewer/seat.h"

enum { WARMING_FRAMES = 20, FRAMES = 200, TURNS = 20 };

typedef struct Cost {
    double wall, processor; /* in milliseconds; the processor's is the sum over all threads */
} Cost;

static Cost cost_since(Cost start)
{
    return (Cost){1000 * system_seconds() - start.wall, 1000.0 * (double)clock() / CLOCKS_PER_SEC - start.processor};
}

static Cost now(void)
{
    return cost_since((Cost){0});
}

static void report(const char *what, Cost cost, int count)
{
    printf("%-52s %6.1f ms %6.1f ms of processor\n", what, cost.wall / count, cost.processor / count);
}

static void step(void)
{
    seat.viewer->drawn_at = 0;
    viewer_step(seat.viewer);
}

static void time_frames(const char *what, const char *keys)
{
    Slide *slide = seat_start("orbit");
    seat_type(keys);
    slide->playing = true;
    ObserverChoices *observer = &slide->inspector.observer;
    observer->normals = observer->lights = observer->culled = observer->clipped = true;
    for (int frame = 0; frame < WARMING_FRAMES; frame++)
        step();
    const Cost start = now();
    for (int frame = 0; frame < FRAMES; frame++)
        step();
    report(what, cost_since(start), FRAMES);
}

static void time_turning(const char *what, const char *filename, const char *keys)
{
    Slide *slide = seat_start_on(filename);
    seat_type(keys);
    const Cost start = now();
    for (int turn = 0; turn < TURNS; turn++) {
        slide->camera.yaw += 1;
        ui_request_frame();
        step();
    }
    report(what, cost_since(start), TURNS);
}

/* It writes the model in the current folder. */
static void time_large_model(void)
{
    static const char filename[] = "million.glb";
    Text file = {0};
    Problem problem;
    ring_as_glb(1000000, true, &file);
    if (!file_write(filename, file.bytes, file.length, &problem))
        fail_msg("%s", problem.text);
    text_free(&file);
    time_turning("turning a million triangles", filename, "");
    time_turning("with the observer", filename, "3");
    time_turning("with pixel history", filename, "5");
    time_turning("with the observer, on the CPU path", filename, "c3");
    time_turning("with pixel history, on the CPU path", filename, "c5");
    remove(filename);
}

static void time_step(Cost *worst)
{
    const Cost start = now();
    step();
    const Cost cost = cost_since(start);
    *worst = (Cost){fmax(worst->wall, cost.wall), fmax(worst->processor, cost.processor)};
}

/* From the key to the first frame that shows what it did. */
static void time_key(int key, Cost *worst)
{
    seat_post_key(key, 0);
    time_step(worst);
    seat_settle();
}

/* The first time round may have to fill the driver's shader cache. */
static void time_changes(bool reports)
{
    Cost lesson = {0}, switched = {0};
    seat_start(lesson_at(0)->name);
    for (int i = 1; i < lesson_count(); i++) {
        time_key(KEY_PAGE_DOWN, &lesson);
        time_key(switch_info((Switch)(i % SWITCH_COUNT))->key, &switched);
    }
    if (!reports)
        return;
    report("the slowest change of lesson", lesson, 1);
    report("the slowest switch", switched, 1);
}

/* Of interest when the driver's shader cache is empty. */
static void time_first_switch(const char *lesson, Switch which)
{
    Cost resting = {0}, switching = {0};
    seat_start(lesson);
    const Cost start = now();
    for (Rehearsal *rehearsal = &seat.viewer->rehearsal; rehearsal->due_at > 0;) {
        rehearsal->due_at = system_seconds(); /* with no wait */
        time_step(&resting);
    }
    const Cost rest = cost_since(start);
    seat_post_key(switch_info(which)->key, 0);
    while (window_peek_event(seat.window) || ui_wants_frame())
        time_step(&switching);
    printf("%s, then %c:\n", lesson, switch_info(which)->key);
    report("  compiling ahead, in all", rest, 1);
    report("  its slowest step", resting, 1);
    report("  the slowest frame after the key", switching, 1);
}

static void time_start(void)
{
    window_show(seat.window, false);
    window_wait(seat.window, 0);
    double best = INFINITY;
    for (int trial = 0; trial < 5; trial++)
        best = fmin(best, 1000 * desktop_start("southpaw orbit"));
    printf("%-52s %6.1f ms\n", "from starting the program to its first picture", best);
}

static void time_lessons(void)
{
    time_frames("a frame of orbit as it opens", "");
    time_frames("the picture alone, filling the window", "f");
    time_frames("with the observer and the vertex trace", "34");
    time_frames("with those, and both paths side by side", "34cc");
    time_frames("with the observer, pixel history and the difference", "35cccc");
    time_frames("with the observer and why", "36");
    time_frames("with the observer, the shader and the wipe", "37ccc");
    time_changes(false);
    time_changes(true);
    time_start();
}

int main(int count, char **arguments)
{
    const char *part = count > 1 ? arguments[1] : "";
    if (seat_open(NULL) != 0)
        return 1;
    if (strcmp(part, "first-switches") == 0) {
        time_first_switch("world", SWITCH_HANDEDNESS);
        time_first_switch("lighting", SWITCH_VECTORS);
        time_first_switch("textures", SWITCH_MAJORNESS);
    } else if (strcmp(part, "large-model") == 0) {
        time_large_model();
    } else {
        time_lessons();
    }
    return seat_close(NULL);
}
