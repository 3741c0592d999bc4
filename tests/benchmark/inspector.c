/* inspector.c: how long each of the inspector's answers takes on a lit sphere, against the time to draw it. */
#include <stdio.h>

#include "base/system.h"
#include "gl/paths.h"
#include "inspect/observer.h"
#include "inspect/pixel_history.h"
#include "inspect/trace.h"
#include "inspect/why.h"

enum { WIDTH = 640, HEIGHT = 480, ROUNDS = 5, SIZE_COUNT = 3 };

typedef struct Subject {
    Frame frame;
    Renderer *renderer;
    FramePath path;
    Survey survey;
    CpuRenderer *probe;
    PixelHistory history;
    Why why;
    Observer observer;
    Renderer *observer_renderer;
} Subject;

/* A grid of side x side squares, wrapped round the unit sphere. */
static Frame record_sphere(uint32_t side)
{
    Vec3 *vertices = NULL;
    uint32_t *indices = NULL;
    for (uint32_t row = 0; row <= side; row++) {
        for (uint32_t column = 0; column <= side; column++) {
            const float down = D3DX_PI * (float)row / (float)side, round = 2 * D3DX_PI * (float)column / (float)side;
            const Vec3 point = {sinf(down) * cosf(round), cosf(down), sinf(down) * sinf(round)};
            const uint32_t here = row * (side + 1) + column, below = here + side + 1;
            arrput(vertices, point);
            arrput(vertices, point); /* its normal */
            for (int i = 0; i < 6 && row < side && column < side; i++)
                arrput(indices, ((uint32_t[]){here, here + 1, below, here + 1, below + 1, below})[i]);
        }
    }
    D3DXMATRIX matrix;
    IDirect3DDevice9 *device = scene_begin(WIDTH, HEIGHT);
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, D3DXMatrixTranslation(&matrix, 0, 0, 3));
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&matrix, 0.8f, 4.0f / 3, 1, 6));
    IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Diffuse = {1, 1, 1, 1}});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL);
    IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, (side + 1) * (side + 1), 2 * side * side,
                                            indices, D3DFMT_INDEX32, vertices, 2 * sizeof *vertices);
    arrfree(vertices);
    arrfree(indices);
    return scene_end(device);
}

static void draw(Subject *s)
{
    paths_draw(s->renderer, &s->frame);
}

static void survey(Subject *s)
{
    survey_take(&s->survey, s->path);
}

static void trace(Subject *s)
{
    trace_vertex(s->path, 0, s->frame.draws[0].vertices.count / 2);
}

static void pick(Subject *s)
{
    pick_vertex(&s->survey, (PickView){.width = WIDTH, .height = HEIGHT, .depths = renderer_depths(s->renderer)}, 300,
                200);
}

static void history(Subject *s)
{
    pixel_history_find(&s->history, &s->survey, s->probe, 300, 200);
}

static void why(Subject *s)
{
    why_find(&s->why, &s->survey, (Shot){0}, s->probe);
}

static void turn_observer(Subject *s)
{
    s->observer.choices.yaw += 5;
    observer_aim(&s->observer);
    paths_draw(s->observer_renderer, &s->observer.frame);
}

static void morph_observer(Subject *s)
{
    s->observer.survey = &s->survey;
    s->observer.width = WIDTH;
    s->observer.height = HEIGHT;
    s->observer.choices.space = SPACE_CLIP + 0.5f;
    s->observer.frustum = frustum_of(s->path, &s->frame.draws[0]);
    s->observer.framings = framing_fit(&s->survey, 0, &s->observer.frustum);
    observer_record(&s->observer);
    turn_observer(s);
}

static const struct {
    const char *name;
    void (*run)(Subject *s);
} steps[] = {{"draw and read back", draw},
             {"survey", survey},
             {"trace a vertex", trace},
             {"pick a vertex", pick},
             {"pixel history", history},
             {"why", why},
             {"morph the observer", morph_observer},
             {"turn the observer", turn_observer}};

static double best_milliseconds(void (*run)(Subject *s), Subject *subject)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = system_seconds();
        run(subject);
        best = fmin(best, system_seconds() - start);
    }
    return 1000 * best;
}

static void free_subject(Subject *s)
{
    observer_free(&s->observer);
    renderer_destroy(s->observer_renderer);
    why_free(&s->why);
    pixel_history_free(&s->history);
    survey_free(&s->survey);
    cpu_destroy(s->probe);
    frame_free(&s->frame);
}

static void time_path(Renderer *renderer)
{
    static const uint32_t sides[SIZE_COUNT] = {71, 224, 708};
    double times[COUNT_OF(steps)][SIZE_COUNT];
    for (int size = 0; size < SIZE_COUNT; size++) {
        Subject subject = {.frame = record_sphere(sides[size]),
                           .renderer = renderer,
                           .probe = cpu_create(0),
                           .observer_renderer = renderer_create(RENDERER_CPU, &(Problem){0})};
        subject.path = (FramePath){&subject.frame, .gl = renderer_gl(renderer)};
        for (size_t step = 0; step < COUNT_OF(steps); step++)
            times[step][size] = best_milliseconds(steps[step].run, &subject);
        free_subject(&subject);
    }
    printf("%-20s%10s%10s%10s\n", renderer == gl_path ? "GL path, ms" : "CPU path, ms", "10,000", "100,000",
           "1,000,000");
    for (size_t step = 0; step < COUNT_OF(steps); step++)
        printf("%-20s%10.2f%10.2f%10.2f\n", steps[step].name, times[step][0], times[step][1], times[step][2]);
}

int main(void)
{
    if (paths_open(NULL) != 0)
        return 2;
    time_path(gl_path);
    time_path(cpu_path);
    return paths_close(NULL);
}
