/* blank.c: one blank frame may be the start of a fade, so the watch waits for a few. */
#include "guest/blank.h"

#include "base/log.h"
#include "host/capture.h"

enum { FIRST_FRAMES = 10 };

static bool find_reason(const DrawnFrame *drawn, WhyFinding *reason)
{
    if (!survey_is_possible(drawn->frame, &(Problem){0}))
        return false;
    Survey survey = {0};
    Why why = {0};
    CpuRenderer *cpu = cpu_create(0); /* not the device's, whose picture must stay */
    survey_take(&survey, (FramePath){drawn->frame, .gl = renderer_gl(drawn->renderer)});
    why_find(&why, &survey, (Shot){renderer_picture(drawn->renderer), renderer_depths(drawn->renderer)}, cpu);
    const WhyFinding *finding = why_blank(&why);
    bool blank = finding;
    if (blank)
        *reason = *finding;
    cpu_destroy(cpu);
    why_free(&why);
    survey_free(&survey);
    return blank;
}

static bool has_two_colors(const Image *picture)
{
    for (size_t i = 0; i < image_pixel_count(picture); i++)
        if ((picture->pixels[i] ^ picture->pixels[0]) & 0xFFFFFF)
            return true;
    return false;
}

static bool fills_triangles(const Frame *frame)
{
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        if (topology_corner_count(frame->draws[i].topology) == 3 && frame->draws[i].raster->fill == FILL_SOLID)
            return true;
    return false;
}

void blank_watch_frame(BlankWatch *watch, const DrawnFrame *drawn)
{
    watch->finished = watch->finished || !find_reason(drawn, &watch->reason);
    if (watch->finished)
        return;
    watch->has_silhouette = watch->reason.draw != NO_DRAW && has_two_colors(renderer_picture(drawn->renderer));
    /* Black lines, and shapes that were given black, are a picture. */
    watch->finished = watch->has_silhouette && (!watch->reason.is_fault || !fills_triangles(drawn->frame));
    if (++watch->blank_frames == FIRST_FRAMES || capture_wants_frame())
        blank_watch_conclude(watch);
}

void blank_watch_conclude(BlankWatch *watch)
{
    if (watch->finished || watch->blank_frames == 0)
        return;
    watch->finished = true;
    const char *shown = watch->has_silhouette ? "nothing but black shapes" : "nothing";
    Problem problem;
    if (watch->reason.draw == NO_DRAW)
        problem_refuse(&problem, "blank-start", "The first frames show %s. %s", shown, watch->reason.message);
    else
        problem_refuse(&problem, "blank-start", "The first frames show %s. Draw %d: %s", shown, watch->reason.draw,
                       watch->reason.message);
    log_problem(&problem);
}
