#include "classroom/marker.h"

#include <string.h>

#include "gl/backend.h"
#include "renderer/renderer.h"

/* The size at which a drawn target is judged; a picture file has its own. */
static const PlayerView MARKING_VIEW = {.width = 480, .height = 360};

struct Marker {
    Player *player;
    Renderer *gl, *cpu;
    Image file;
    char filename[SLIDE_FILENAME_SIZE];

    Slide marked; /* the last slide asked about, and how that went */
    PlayerView view;
    bool succeeded;
    Mark mark;
    Problem problem;
};

Marker *marker_create(void)
{
    Marker *marker = memory_allocate(1, sizeof *marker);
    marker->player = player_create();
    marker->cpu = renderer_create(RENDERER_CPU, &marker->problem);
    return marker;
}

void marker_destroy(Marker *marker)
{
    if (!marker)
        return;
    renderer_destroy(marker->gl);
    renderer_destroy(marker->cpu);
    player_destroy(marker->player);
    image_destroy(&marker->file);
    free(marker);
}

static const Image *draw(Marker *marker, Renderer *renderer, const Slide *slide, PlayerView view)
{
    const Take *take = player_record(marker->player, slide, view, &marker->problem);
    if (!take)
        return NULL;
    renderer_set_conversion(renderer, slide->convention, take->mistakes);
    return renderer_draw(renderer, take->frame, &marker->problem) ? renderer_picture(renderer) : NULL;
}

static const Image *find_target(Marker *marker, const Slide *slide, PlayerView view)
{
    if (slide->target.kind == TARGET_CODE) {
        const Slide solved = slide_solved(slide);
        marker->mark.target_version++;
        marker->filename[0] = '\0';
        return draw(marker, marker->cpu, &solved, view);
    }
    if (strcmp(marker->filename, slide->target.picture) != 0) {
        image_destroy(&marker->file);
        marker->filename[0] = '\0';
        if (!image_read(slide->target.picture, &marker->file, &marker->problem))
            return NULL;
        memcpy(marker->filename, slide->target.picture, sizeof marker->filename);
        marker->mark.target_version++;
    }
    return &marker->file;
}

static bool mark_afresh(Marker *marker, const Slide *slide)
{
    const Image *target = find_target(marker, slide, MARKING_VIEW);
    if (!target)
        return false;
    const Image *given =
        draw(marker, marker->gl, slide, (PlayerView){.width = target->width, .height = target->height});
    if (!given)
        return false;
    marker->mark.difference = compare_shots((Shot){given, NULL}, (Shot){target, NULL});
    marker->mark.target = find_target(marker, slide, marker->view);
    return marker->mark.target != NULL;
}

static bool is_marked(Marker *marker, const Slide *slide, const GlShaders *shaders, PlayerView view)
{
    marker->marked.layout = slide->layout; /* neither changes the picture */
    marker->marked.inspector = slide->inspector;
    return slide_equal(&marker->marked, slide) && view.width == marker->view.width &&
           view.height == marker->view.height && gl_shaders_equal(gl_shaders(renderer_gl(marker->gl)), shaders);
}

static bool use_shaders(Marker *marker, const GlShaders *shaders)
{
    GlBackend *gl = renderer_gl(marker->gl);
    ShaderFault fault;
    return gl_shaders_equal(gl_shaders(gl), shaders) || gl_set_shaders(gl, shaders, &fault) ||
           problem_set(&marker->problem, "%s", fault.problem.text);
}

const Mark *marker_mark(Marker *marker, const Slide *slide, const GlShaders *shaders, PlayerView view, Problem *problem)
{
    if (!marker->gl)
        marker->gl = renderer_create(RENDERER_GL, problem);
    if (!marker->gl)
        return NULL;
    if (!is_marked(marker, slide, shaders, view)) {
        marker->marked = *slide;
        marker->view = view;
        marker->succeeded = use_shaders(marker, shaders) && mark_afresh(marker, slide);
    }
    if (marker->succeeded)
        return &marker->mark;
    *problem = marker->problem;
    return NULL;
}
