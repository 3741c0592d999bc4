#include "app/scene.h"

#include "base/log.h"
#include "gl/backend.h"

static bool choose_slide(Scene *scene, int index, Problem *problem)
{
    scene->index = index;
    scene->slide = scene->deck.slides[index];
    return options_apply(scene->options, &scene->slide, problem);
}

bool scene_choose(Scene *scene, const char *subject, const Options *options, Problem *problem)
{
    *scene = (Scene){.options = options, .view = {.width = options->width, .height = options->height}};
    if (!subject_open(subject, &scene->deck, &scene->kind, problem))
        return false;
    const int count = deck_count(&scene->deck), number = options_have(options, OPTION_SLIDE) ? options->slide : 1;
    if (number < 1 || number > count)
        return problem_set(problem, "%.400s has no slide %d; give a number from 1 to %d", subject, number, count);
    return choose_slide(scene, number - 1, problem);
}

static bool use_shaders(Renderer *gl, const char *folder, Problem *problem)
{
    GlShaders shaders = {0};
    ShaderFault fault;
    const bool good = gl_shaders_load(&shaders, folder, problem) &&
                      (gl_set_shaders(renderer_gl(gl), &shaders, &fault) ||
                       problem_set(problem, "the shaders in %s do not compile; mend %s", folder, fault.problem.text));
    gl_shaders_free(&shaders);
    return good;
}

static bool make_gl(Scene *scene, Problem *problem)
{
    if (scene->gl)
        return true;
    const char *folder = scene->options->text[OPTION_SHADERS];
    scene->gl = renderer_create(RENDERER_GL, problem);
    return scene->gl && (!folder || use_shaders(scene->gl, folder, problem));
}

static bool record(Scene *scene, Problem *problem)
{
    if (!scene->player)
        scene->player = player_create();
    scene->take = player_record(scene->player, &scene->slide, scene->view, problem);
    return scene->take != NULL;
}

bool scene_open(Scene *scene, const char *subject, const Options *options, Problem *problem)
{
    if (!scene_choose(scene, subject, options, problem) ||
        (options_have(options, OPTION_SHADERS) && !make_gl(scene, problem)) || !record(scene, problem))
        return false;
    for (int i = 0; player_model_warning(scene->player, i); i++)
        log_line("%s", player_model_warning(scene->player, i));
    return true;
}

void scene_close(Scene *scene)
{
    renderer_destroy(scene->gl);
    renderer_destroy(scene->cpu);
    player_destroy(scene->player);
    deck_free(&scene->deck);
    *scene = (Scene){0};
}

bool scene_select(Scene *scene, int index, Problem *problem)
{
    return choose_slide(scene, index, problem) && record(scene, problem);
}

static Renderer *draw_gl(Scene *scene, Problem *problem)
{
    if (!make_gl(scene, problem))
        return NULL;
    renderer_set_conversion(scene->gl, scene->slide.convention, scene->take->mistakes);
    return renderer_draw(scene->gl, scene->take->frame, problem) ? scene->gl : NULL;
}

static Renderer *draw_cpu(Scene *scene, Problem *problem)
{
    if (!scene->cpu)
        scene->cpu = renderer_create(RENDERER_CPU, problem);
    return renderer_draw(scene->cpu, scene->take->frame, problem) ? scene->cpu : NULL;
}

Renderer *scene_draw(Scene *scene, SlidePath path, Problem *problem)
{
    return path == PATH_CPU ? draw_cpu(scene, problem) : draw_gl(scene, problem);
}

bool scene_draw_both(Scene *scene, Shot *gl, Shot *cpu, Problem *problem)
{
    if (!draw_gl(scene, problem) || !draw_cpu(scene, problem))
        return false;
    *gl = (Shot){renderer_picture(scene->gl), renderer_depths(scene->gl)};
    *cpu = (Shot){renderer_picture(scene->cpu), renderer_depths(scene->cpu)};
    return true;
}
