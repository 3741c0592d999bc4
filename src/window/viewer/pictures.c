#include "viewer/pictures.h"

#include "base/system.h"
#include "inspect/render_targets.h"
#include "ui/context.h"

/* In a moving scene comparisons come this far apart, or further if they would take more than this share of the time. */
#define SECONDS_BETWEEN_COMPARISONS 0.5
#define SHARE_FOR_COMPARISONS       0.05

bool pictures_create(Pictures *pictures, Problem *problem)
{
    pictures->referee = referee_create();
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        pictures->paths[kind].renderer = renderer_create(kind, problem);
        if (!pictures->paths[kind].renderer)
            return false;
    }
    return true;
}

void pictures_destroy(Pictures *pictures)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        renderer_destroy(pictures->paths[kind].renderer);
        ui_image_release(&pictures->paths[kind].painted);
        ui_image_release(&pictures->paths[kind].smoothed);
        supersampler_free(&pictures->paths[kind].supersampler);
    }
    ui_image_release(&pictures->difference);
    referee_destroy(pictures->referee);
    frame_free(&pictures->view_frame);
    image_destroy(&pictures->canvas);
}

void pictures_compare_soon(Pictures *pictures)
{
    pictures->next_comparison = 0;
    pictures->times_are_cold = pictures->undecided = true;
}

static Target target_of(const PictureOrder *order)
{
    return pass_target(order->frame, order->pass);
}

static bool draw_target(Renderer *renderer, const Frame *frame, const Pass *pass, Problem *problem)
{
    return renderer_draw_part(renderer, frame, render_target_end(frame, pass), pass, problem);
}

static Renderer *draw_path(Pictures *pictures, RendererKind kind, const PictureOrder *order)
{
    PathPicture *path = &pictures->paths[kind];
    if (path->drawn != order->version) {
        const bool drawn = draw_target(path->renderer, order->frame, order->pass, &pictures->failure);
        if (kind == RENDERER_GL)
            pictures->failed = !drawn;
        path->drawn = order->version;
    }
    return path->renderer;
}

static Shot shoot(Pictures *pictures, RendererKind kind, const PictureOrder *order)
{
    Renderer *renderer = draw_path(pictures, kind, order);
    return (Shot){renderer_picture(renderer), renderer_depths(renderer)};
}

/* After each part of a comparison. */
static void take_stock(Pictures *pictures, const PictureOrder *order, double start)
{
    const bool hearing = referee_is_hearing(pictures->referee);
    if (!hearing || pictures->undecided)
        pictures->verdict = referee_agreement(pictures->referee);
    pictures->undecided &= hearing;
    pictures->comparing_seconds += system_seconds() - start;
    const double pause = CLAMPED(pictures->comparing_seconds / SHARE_FOR_COMPARISONS, SECONDS_BETWEEN_COMPARISONS, 3);
    pictures->next_comparison = hearing ? INFINITY : order->now + pause;
    if (hearing)
        ui_request_frame();
}

static void compare(Pictures *pictures, const PictureOrder *order)
{
    const double start = system_seconds();
    const Shot gl = shoot(pictures, RENDERER_GL, order), cpu = shoot(pictures, RENDERER_CPU, order);
    referee_begin(pictures->referee, order->frame, order->pass, gl, cpu, order->z_fights);
    while (!order->is_timed && referee_is_hearing(pictures->referee))
        referee_step(pictures->referee);
    pictures->compared = order->version;
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        pictures->paths[kind].seconds = renderer_seconds(pictures->paths[kind].renderer);
    pictures->comparing_seconds = 0;
    take_stock(pictures, order, start);
}

static void hear_opinion(Pictures *pictures, const PictureOrder *order)
{
    const double start = system_seconds();
    referee_step(pictures->referee);
    take_stock(pictures, order, start);
}

static void upload(UiImage *image, const Image *picture)
{
    ui_image_upload(image, picture->pixels, picture->width, picture->height);
}

/* Both paths go on one scale, so that a missed remap shows. */
static void measure_depths(Pictures *pictures, const PictureOrder *order)
{
    const size_t count = (size_t)target_of(order).width * (size_t)target_of(order).height;
    pictures->depth_range = DEPTH_RANGE_EMPTY;
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        if (path_shows(order->path, kind))
            pictures->depth_range =
                view_widen_depth_range(pictures->depth_range, renderer_depths(draw_path(pictures, kind, order)), count);
}

static void paint_view(Pictures *pictures, PathPicture *path, const PictureOrder *order)
{
    const Image *picture = &pictures->canvas;
    if (order->view == VIEW_DEPTH) {
        image_resize(&pictures->canvas, target_of(order).width, target_of(order).height);
        view_paint_depth(renderer_depths(path->renderer), pictures->depth_range, &pictures->canvas);
    } else {
        Problem told_by_the_frame_itself;
        draw_target(path->renderer, view_frame(order->view, order->frame, order->pass, &pictures->view_frame),
                    order->pass, &told_by_the_frame_itself);
        path->drawn = 0;
        if (order->view == VIEW_OVERDRAW)
            view_paint_overdraw(renderer_picture(path->renderer), &pictures->canvas);
        else
            picture = renderer_picture(path->renderer);
    }
    upload(&path->painted, picture);
}

static void show_path(Pictures *pictures, RendererKind kind, const PictureOrder *order)
{
    PathPicture *path = &pictures->paths[kind];
    if (order->view != VIEW_COLOR)
        paint_view(pictures, path, order);
    Renderer *renderer = draw_path(pictures, kind, order);
    path->shown =
        order->view == VIEW_COLOR ? pictures_image_of(renderer, target_of(order), order->version) : path->painted;
}

static void show(Pictures *pictures, const PictureOrder *order)
{
    if (order->path == PATH_DIFFERENCE) {
        compare_paint(shoot(pictures, RENDERER_GL, order), shoot(pictures, RENDERER_CPU, order),
                      target_of(order).depth_format, &pictures->canvas);
        upload(&pictures->difference, &pictures->canvas);
        return;
    }
    if (order->view == VIEW_DEPTH)
        measure_depths(pictures, order);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        if (path_shows(order->path, kind))
            show_path(pictures, kind, order);
}

/* A still picture would otherwise keep the time of its first draw for ever. */
static void time_again(Pictures *pictures, const PictureOrder *order)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        pictures->paths[kind].drawn = 0;
        pictures->paths[kind].seconds = renderer_seconds(draw_path(pictures, kind, order));
    }
    pictures->times_are_cold = false;
}

/* The renderer's texture is about to hold samples, so a copy stands in for it. */
static void take_sample(Pictures *pictures, RendererKind kind, const PictureOrder *order)
{
    PathPicture *path = &pictures->paths[kind];
    if (path->supersampler.taken == 0 && order->is_timed)
        upload(&path->smoothed, renderer_picture(draw_path(pictures, kind, order)));
    Problem told_by_the_frame_itself;
    supersampler_step(&path->supersampler, path->renderer, order->frame, &told_by_the_frame_itself);
    path->drawn = 0;
    if (supersampler_is_done(&path->supersampler)) {
        upload(&path->smoothed, &path->supersampler.picture);
        draw_path(pictures, kind, order);
    }
}

static void smooth_path(Pictures *pictures, RendererKind kind, const PictureOrder *order, bool at_rest, bool has_time)
{
    PathPicture *path = &pictures->paths[kind];
    Supersampler *supersampler = &path->supersampler;
    if (path->sampled != order->version || supersampler->wanted != order->samples)
        supersampler_begin(supersampler, order->samples);
    path->sampled = order->version;

    while (!order->is_timed && !supersampler_is_done(supersampler))
        take_sample(pictures, kind, order);
    if (at_rest && !supersampler_is_done(supersampler) && !ui_is_dragging()) {
        if (has_time)
            take_sample(pictures, kind, order);
        ui_request_frame();
    }
    if (supersampler->taken > 0)
        path->shown = path->smoothed;
}

/* One job at most, so that the window answers promptly. False if there was none. */
static bool judge(Pictures *pictures, const PictureOrder *order, bool at_rest)
{
    if (pictures->compared != order->version && (at_rest || order->now >= pictures->next_comparison))
        compare(pictures, order);
    else if (referee_is_hearing(pictures->referee))
        hear_opinion(pictures, order);
    else if (at_rest && pictures->times_are_cold && order->is_timed)
        time_again(pictures, order);
    else
        return false;
    return true;
}

void pictures_update(Pictures *pictures, const PictureOrder *order)
{
    const bool at_rest = pictures->shown_version == order->version;
    const bool is_awaited = pictures->shown_version == 0 && order->is_timed; /* the very first waits for no verdict */
    if (!at_rest || pictures->shown_path != order->path || pictures->shown_view != order->view ||
        pictures->shown_samples != order->samples)
        show(pictures, order);
    pictures->shown_version = order->version;
    pictures->shown_path = order->path;
    pictures->shown_view = order->view;
    pictures->shown_samples = order->samples;
    if (is_awaited) {
        pictures->undecided = true;
        ui_request_frame();
        return;
    }
    const bool is_idle = !judge(pictures, order, at_rest);

    const bool smooths = order->samples > SAMPLES_ONE && order->view == VIEW_COLOR && order->path != PATH_DIFFERENCE;
    for (RendererKind kind = 0; smooths && kind < RENDERER_KIND_COUNT; kind++)
        if (path_shows(order->path, kind))
            smooth_path(pictures, kind, order, at_rest, is_idle);
}
