#include "rig.h"

#include "base/log.h"
#include "inspect/agreement.h"

#include <stdio.h>
#include <string.h>

static Player *player;
static Renderer *renderers[RENDERER_KIND_COUNT];

int rig_close(void **state)
{
    (void)state;
    for (int kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        renderer_destroy(renderers[kind]);
    player_destroy(player);
    return 0;
}

Slide rig_slide(const char *lesson, const char *settings)
{
    assert_non_null(lesson_find(lesson));
    Slide slide = slide_for_lesson(lesson_find(lesson));
    char name[64], value[64];
    for (int length; sscanf(settings, " %63[^=]=%63s%n", name, value, &length) == 2; settings += length) {
        for (char *gap = strchr(value, '_'); gap; gap = strchr(gap, '_'))
            *gap = ' ';
        Problem problem;
        if (!slide_set_value(slide.code.values, slide.lesson, name, value, &problem))
            fail_msg("%s", problem.text);
    }
    return slide;
}

static void remember_line(void *context, const char *line)
{
    problem_refuse(context, "logged", "%s", line);
}

const Take *rig_record_at(const Slide *slide, int width, int height)
{
    if (!player)
        player = player_create();
    Problem problem = {0};
    log_listen(remember_line, &problem);
    const Take *take = player_record(player, slide, (PlayerView){.width = width, .height = height}, &problem);
    log_listen(NULL, NULL);
    if (!take || problem.text[0])
        fail_msg("%s: %s", slide->lesson->name, problem.text);
    return take;
}

const Take *rig_record(const Slide *slide)
{
    return rig_record_at(slide, RIG_WIDTH, RIG_HEIGHT);
}

Renderer *rig_renderer(RendererKind kind)
{
    Problem problem;
    if (!renderers[kind])
        renderers[kind] = renderer_create(kind, &problem);
    if (!renderers[kind])
        fail_msg("%s", problem.text);
    return renderers[kind];
}

Shot rig_draw(RendererKind kind, const Take *take, Convention convention)
{
    Renderer *renderer = rig_renderer(kind);
    Problem problem;
    renderer_set_conversion(renderer, convention, take->mistakes);
    if (!renderer_draw(renderer, take->frame, &problem))
        fail_msg("%s", problem.text);
    return (Shot){renderer_picture(renderer), renderer_depths(renderer)};
}

Difference rig_compare(const Take *take, Convention convention)
{
    return compare_stored(rig_draw(RENDERER_GL, take, convention), rig_draw(RENDERER_CPU, take, convention),
                          take->frame->target.depth_format);
}

static bool reads_mipmaps(const Frame *frame)
{
    for (const Draw *draw = frame->draws; draw < frame->draws + frame_draw_count(frame); draw++)
        for (int i = 0; i < draw->texturing->stage_count; i++)
            if (draw->texturing->stages[i].sampler.mip != FILTER_NONE)
                return true;
    return false;
}

/* OpenGL lets a driver estimate the mip level (3.3 core, section 3.8.11), and the referee knows by how much. */
Difference rig_judge(const Take *take, Convention convention)
{
    Difference difference = rig_compare(take, convention);
    if (!difference.agree && reads_mipmaps(take->frame)) {
        Referee *referee = referee_create();
        const Shot gl = rig_draw(RENDERER_GL, take, convention), cpu = rig_draw(RENDERER_CPU, take, convention);
        difference = referee_judge(referee, take->frame, gl, cpu, false).difference;
        referee_destroy(referee);
    }
    return difference;
}

Image rig_picture(const Slide *slide, int width, int height)
{
    const Image *drawn = rig_draw(RENDERER_CPU, rig_record_at(slide, width, height), slide->convention).color;
    const Image copy = image_create(width, height);
    memcpy(copy.pixels, drawn->pixels, image_pixel_count(drawn) * sizeof *drawn->pixels);
    return copy;
}

bool rig_same_picture(const Image *a, const Image *b)
{
    return compare_shots((Shot){.color = a}, (Shot){.color = b}).agree;
}

void rig_each_variation(void (*visit)(const Slide *slide, const char *description))
{
    for (int i = 0; i < lesson_count(); i++) {
        const Lesson *lesson = lesson_at(i);
        Slide slide = slide_for_lesson(lesson);
        visit(&slide, lesson->name);
        for (int index = 0; index < lesson->parameter_count; index++) {
            const Parameter *parameter = &lesson->parameters[index];
            if (parameter->kind != PARAMETER_CHOICE && parameter->kind != PARAMETER_TOGGLE)
                continue;
            for (int value = (int)parameter->min; value <= (int)parameter->max; value++) {
                char description[96];
                snprintf(description, sizeof description, "%s --set %s=%d", lesson->name, parameter->name, value);
                slide.code.values[index] = (float)value;
                if (value != (int)parameter->initial)
                    visit(&slide, description);
            }
            slide.code.values[index] = parameter->initial;
        }
    }
}

const char *rig_readout(const Take *take, const char *name)
{
    for (int i = 0; i < take->output.readout_count; i++)
        if (strcmp(take->output.readouts[i].name, name) == 0)
            return take->output.readouts[i].text;
    fail_msg("there is no readout called %s", name);
    return "";
}
