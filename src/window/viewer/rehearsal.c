#include "viewer/rehearsal.h"

#include "gl/backend.h"

static const double SECONDS_OF_REST = 1;
enum { MOST_COMPILED = 64 }; /* for one frame: half of what the back end keeps, so that those in use stay */

/* The inset shows the switch forgotten, and has a back end of its own. */
typedef enum Use { USE_PICTURE, USE_SURVEY, USE_INSET, USE_COUNT } Use;

void rehearsal_put_off(Rehearsal *rehearsal, const Showing *showing, double now)
{
    if (rehearsal->version != showing->version)
        *rehearsal = (Rehearsal){.version = showing->version};
    else if (rehearsal->due_at == 0)
        return;
    rehearsal->due_at = gl_context_is_llvmpipe() ? now + SECONDS_OF_REST : 0;
}

static bool rehearse(Showing *showing, Switch which, Use use, const Draw *draw)
{
    Convention switched = showing->slide.convention;
    switch_set(&switched, which, !switch_get(switched, which));
    const MistakeSet forgotten = use == USE_INSET ? mistakes_forgetting(which) : 0;
    const Conversion conversion = conversion_create(switched, mistakes_add(showing->take->mistakes, forgotten));
    Renderer *renderer =
        use == USE_INSET ? showing_inset_renderer(showing) : showing->pictures.paths[RENDERER_GL].renderer;
    return renderer &&
           gl_rehearse(renderer_gl(renderer), showing->take->frame->target, draw, &conversion, use == USE_SURVEY);
}

void rehearsal_step(Rehearsal *rehearsal, Showing *showing, double now)
{
    if (rehearsal_sleep_limit(rehearsal, now) > 0)
        return;
    const Frame *frame = showing->stale ? NULL : showing->take->frame;
    const size_t draws = frame ? frame_draw_count(frame) : 0;
    while (rehearsal->next < draws * USE_COUNT * SWITCH_COUNT && rehearsal->compiled < MOST_COMPILED) {
        const size_t draw = rehearsal->next % draws, round = rehearsal->next / draws;
        rehearsal->next++;
        if (rehearse(showing, (Switch)(round / USE_COUNT), (Use)(round % USE_COUNT), &frame->draws[draw])) {
            rehearsal->compiled++;
            return;
        }
    }
    rehearsal->due_at = 0;
}

double rehearsal_sleep_limit(const Rehearsal *rehearsal, double now)
{
    return rehearsal->due_at > 0 ? fmax(rehearsal->due_at - now, 0) : INFINITY;
}
