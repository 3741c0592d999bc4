#include "app/exhibit.h"

#include "base/log.h"
#include "classroom/excuse.h"
#include "gl/backend.h"
#include "inspect/render_targets.h"

/* `problem` begins with a scene's line. */
static bool blame_scene(const Exhibit *exhibit, Problem *problem)
{
    if (subject_is_deck(exhibit->kind))
        return problem_reword(problem, "%s, slide %d, %s", exhibit->name, exhibit->index + 1, problem->text);
    return problem_reword(problem, "%s, %s", exhibit->kind == SUBJECT_SCENE ? exhibit->name : "the scene",
                          problem->text);
}

bool exhibit_check_scene(const Exhibit *exhibit, Problem *problem)
{
    const SceneFault *fault = exhibit->slide.code.scene ? scene_fault(exhibit->slide.code.scene) : NULL;
    return !fault || scene_refuse(fault, problem) || blame_scene(exhibit, problem);
}

/* A broken scene lacks its controls, and that is then the cause. */
static bool choose_slide(Exhibit *exhibit, int index, Problem *problem)
{
    exhibit->index = index;
    exhibit->slide = exhibit->deck.slides[index];
    if (options_apply(exhibit->options, &exhibit->slide, problem))
        return true;
    exhibit_check_scene(exhibit, problem);
    return false;
}

bool exhibit_choose(Exhibit *exhibit, const char *subject, const Options *options, Problem *problem)
{
    *exhibit =
        (Exhibit){.options = options, .name = subject, .view = {.width = options->width, .height = options->height}};
    if (!subject_open(subject, &exhibit->deck, &exhibit->kind, problem))
        return false;
    const int count = deck_count(&exhibit->deck), number = options_have(options, OPTION_SLIDE) ? options->slide : 1;
    if (number < 1 || number > count)
        return problem_refuse(problem, "no-such-slide", "%.400s has no slide %d; give a number from 1 to %d", subject,
                              number, count);
    return choose_slide(exhibit, number - 1, problem);
}

static bool use_shaders(Renderer *gl, const char *folder, Problem *problem)
{
    GlShaders shaders = {0};
    ShaderFault fault;
    const bool good = gl_shaders_load(&shaders, folder, problem) &&
                      (gl_set_shaders(renderer_gl(gl), &shaders, &fault) ||
                       problem_refuse(problem, fault.problem.refusal, "the shaders in %s do not compile; mend %s",
                                      folder, fault.problem.text));
    gl_shaders_free(&shaders);
    return good;
}

/* A folder's shaders go before a slide's. */
static bool use_slides_shaders(const Exhibit *exhibit, Problem *problem)
{
    GlShaders shaders = {0};
    ShaderFault fault;
    GlBackend *gl = renderer_gl(exhibit->gl);
    shader_edits_spell(exhibit->slide.shaders, &shaders);
    const bool good = options_have(exhibit->options, OPTION_SHADERS) || gl_shaders_equal(gl_shaders(gl), &shaders) ||
                      gl_set_shaders(gl, &shaders, &fault) ||
                      problem_refuse(problem, fault.problem.refusal, "the shaders of slide %d do not compile; mend %s",
                                     exhibit->index + 1, fault.problem.text);
    gl_shaders_free(&shaders);
    return good;
}

static bool make_gl(Exhibit *exhibit, Problem *problem)
{
    if (exhibit->gl)
        return true;
    const char *folder = exhibit->options->text[OPTION_SHADERS];
    exhibit->gl = renderer_create(RENDERER_GL, problem);
    return exhibit->gl && (!folder || use_shaders(exhibit->gl, folder, problem));
}

bool exhibit_record(Exhibit *exhibit, Problem *problem)
{
    if (!exhibit->player)
        exhibit->player = player_create();
    exhibit->pass = NULL;
    exhibit->take = player_record(exhibit->player, &exhibit->slide, exhibit->view, problem);
    return exhibit->take || (player_scene_fault(exhibit->player) && blame_scene(exhibit, problem));
}

bool exhibit_open(Exhibit *exhibit, const char *subject, const Options *options, Problem *problem)
{
    if (!exhibit_choose(exhibit, subject, options, problem) ||
        (options_have(options, OPTION_SHADERS) && !make_gl(exhibit, problem)) || !exhibit_record(exhibit, problem))
        return false;
    for (int i = 0; player_model_warning(exhibit->player, i); i++)
        log_line("%s", player_model_warning(exhibit->player, i));
    return true;
}

void exhibit_close(Exhibit *exhibit)
{
    renderer_destroy(exhibit->gl);
    renderer_destroy(exhibit->cpu);
    referee_destroy(exhibit->referee);
    player_destroy(exhibit->player);
    deck_free(&exhibit->deck);
    *exhibit = (Exhibit){0};
}

bool exhibit_select(Exhibit *exhibit, int index, Problem *problem)
{
    return choose_slide(exhibit, index, problem) && exhibit_record(exhibit, problem);
}

bool exhibit_choose_target(Exhibit *exhibit, Problem *problem)
{
    const Frame *frame = exhibit->take->frame;
    const int count = render_target_count(frame), asked = exhibit->options->render_target;
    exhibit->pass = render_target_at(frame, exhibit->slide.inspector.render_target);
    if (asked < count)
        return true;
    if (count == 1)
        return problem_refuse(
            problem, "no-such-target",
            "there is no render target %d, since this frame has only its back buffer; leave --render-target out",
            asked);
    return problem_refuse(problem, "no-such-target",
                          "there is no render target %d; give --render-target a number from 0 to %d", asked, count - 1);
}

static Renderer *draw_with(Renderer *renderer, const Exhibit *exhibit, Problem *problem)
{
    const Frame *frame = exhibit->take->frame;
    return renderer_draw_part(renderer, frame, render_target_end(frame, exhibit->pass), exhibit->pass, problem)
               ? renderer
               : NULL;
}

static Renderer *draw_gl(Exhibit *exhibit, Problem *problem)
{
    if (!make_gl(exhibit, problem) || !use_slides_shaders(exhibit, problem))
        return NULL;
    renderer_set_conversion(exhibit->gl, exhibit->slide.convention, exhibit->take->mistakes);
    return draw_with(exhibit->gl, exhibit, problem);
}

static Renderer *draw_cpu(Exhibit *exhibit, Problem *problem)
{
    if (!exhibit->cpu)
        exhibit->cpu = renderer_create(RENDERER_CPU, problem);
    return draw_with(exhibit->cpu, exhibit, problem);
}

Renderer *exhibit_draw(Exhibit *exhibit, SlidePath path, Problem *problem)
{
    return path == PATH_CPU ? draw_cpu(exhibit, problem) : draw_gl(exhibit, problem);
}

bool exhibit_draw_both(Exhibit *exhibit, Shot *gl, Shot *cpu, Problem *problem)
{
    if (!draw_gl(exhibit, problem) || !draw_cpu(exhibit, problem))
        return false;
    *gl = (Shot){renderer_picture(exhibit->gl), renderer_depths(exhibit->gl)};
    *cpu = (Shot){renderer_picture(exhibit->cpu), renderer_depths(exhibit->cpu)};
    return true;
}

bool exhibit_judge(Exhibit *exhibit, Agreement *agreement, Problem *problem)
{
    Shot gl, cpu;
    if (!exhibit_draw_both(exhibit, &gl, &cpu, problem))
        return false;
    if (!exhibit->referee)
        exhibit->referee = referee_create();
    *agreement =
        referee_judge(exhibit->referee, exhibit->take->frame, gl, cpu, excuse_is_z_fight(&exhibit->take->output));
    return true;
}
