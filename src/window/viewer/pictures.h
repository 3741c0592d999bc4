/* pictures.h: the two paths' pictures of the frame on show, and whether they agree. Each is drawn only when it is
 * needed and out of date. */
#pragma once
#include "classroom/slide.h"
#include "inspect/agreement.h"
#include "inspect/views.h"
#include "renderer/supersampler.h"
#include "ui/canvas.h"

typedef struct PathPicture {
    Renderer *renderer;
    uint64_t drawn; /* the version of the frame that the renderer holds */
    UiImage shown;  /* the renderer's own texture, `painted` or `smoothed` */
    UiImage painted;
    double seconds; /* that a draw took, as of the last comparison */

    Supersampler supersampler;
    uint64_t sampled; /* the version that it is about */
    UiImage smoothed; /* its average; until that is done, a copy of the plain picture */
} PathPicture;

typedef struct Pictures {
    PathPicture paths[RENDERER_KIND_COUNT];
    UiImage difference;
    DepthRange depth_range; /* of the depth view */
    bool failed;            /* the GL path could not draw all of the frame, because ... */
    Problem failure;

    Agreement verdict;
    bool undecided; /* second opinions are being drawn, and no earlier verdict can stand in meanwhile */
    Referee *referee;
    double comparing_seconds; /* spent on the latest comparison so far */
    uint64_t compared;        /* the version that it is about */
    bool times_are_cold;      /* they may include compiling shaders and uploading a model */
    double next_comparison;   /* on the wall clock */

    uint64_t shown_version;
    SlidePath shown_path;
    View shown_view;
    SampleCount shown_samples;
    Frame view_frame;
    Image canvas;
} Pictures;

typedef struct PictureOrder {
    const Frame *frame;
    const Pass *pass; /* onto the target to show */
    uint64_t version; /* above 0; it differs whenever the frame, the target, the conversion or the shaders do */
    SlidePath path;
    View view;
    double now;
    bool is_timed;       /* the paths' times will be shown; and someone is waiting, so opinions come one to a call */
    bool z_fights;       /* as for referee_begin */
    SampleCount samples; /* for the colour view; with is_timed, they come one to a call once the frame is at rest */
} PictureOrder;

bool pictures_create(Pictures *pictures, Problem *problem);
void pictures_destroy(Pictures *pictures);

/* Afterwards, the renderer of each path on show holds the frame itself, whatever the view, except for the few calls
 * in which it takes samples.
 *
 * A comparison draws both paths and reads both back, so a moving scene gets one only now and then. One that has come to
 * rest gets it at the next call, and so does any after pictures_compare_soon. Second opinions (inspect/agreement.h)
 * follow in later calls, for which it asks. */
void pictures_update(Pictures *pictures, const PictureOrder *order);
void pictures_compare_soon(Pictures *pictures);

/* True if the pictures look alike, although their depths may differ. */
static inline bool pictures_look_alike(const Pictures *pictures)
{
    const Difference *difference = &pictures->verdict.difference;
    return compare_are_few(difference->color_pixels, difference->pixel_count);
}

/* What a renderer has just drawn on `target`, to be shown in a panel. */
static inline UiImage pictures_image_of(Renderer *renderer, Target target, uint64_t version)
{
    return (UiImage){renderer_texture(renderer), target.width, target.height, version, false};
}

static inline bool path_shows(SlidePath path, RendererKind kind)
{
    return path != (kind == RENDERER_GL ? PATH_CPU : PATH_GL);
}
