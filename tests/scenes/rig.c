#include "scenes/rig.h"

#include <string.h>

static Player *player;
static Renderer *renderers[RENDERER_KIND_COUNT];

int rig_open(void **state)
{
    Problem problem;
    player = player_create();
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        if (!(renderers[kind] = renderer_create(kind, &problem)))
            return -1;
    return shell_enter(state);
}

int rig_close(void **state)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++)
        renderer_destroy(renderers[kind]);
    player_destroy(player);
    return shell_leave(state);
}

const Scene *rig_scene(const char *text)
{
    Problem problem;
    const Scene *scene = scene_open(text, strlen(text), NULL, &problem);
    if (!scene)
        fail_msg("%s", problem.text);
    return scene;
}

Slide rig_slide(const char *format, ...)
{
    static char text[SCENE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return slide_for_scene(rig_scene(text));
}

static const Take *record(const Slide *slide, Problem *problem)
{
    return player_record(player, slide, (PlayerView){.width = RIG_WIDTH, .height = RIG_HEIGHT}, problem);
}

static void print_text(const Slide *slide)
{
    Text text = {0};
    scene_text(slide->code.scene, &text);
    print_error("%.2000s\n", text_string(&text));
    text_free(&text);
}

const Take *rig_record(const Slide *slide)
{
    Problem problem;
    const Take *take = record(slide, &problem);
    if (!take) {
        print_text(slide);
        fail_msg("%s", problem.text);
    }
    return take;
}

SceneFault rig_fault(const Slide *slide)
{
    Problem problem;
    if (record(slide, &problem)) {
        print_text(slide);
        fail_msg("this should have failed");
    }
    return *player_scene_fault(player);
}

Image rig_picture(const Slide *slide, RendererKind kind)
{
    Problem problem;
    const Take *take = rig_record(slide);
    renderer_set_conversion(renderers[kind], slide->convention, take->mistakes);
    assert_true(renderer_draw(renderers[kind], take->frame, &problem));
    Image copy = image_create(RIG_WIDTH, RIG_HEIGHT);
    memcpy(copy.pixels, renderer_picture(renderers[kind])->pixels, sizeof *copy.pixels * RIG_WIDTH * RIG_HEIGHT);
    return copy;
}

int rig_differing(const Image *a, const Image *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        bool differs = false;
        for (int shift = 0; shift < 24; shift += 8)
            differs |= abs((int)(a->pixels[i] >> shift & 255) - (int)(b->pixels[i] >> shift & 255)) > 3;
        count += differs;
    }
    return count;
}

int rig_shown(const Take *take, double *numbers, int room)
{
    int count = 0;
    for (int i = 0; i < take->output.readout_count; i++) {
        char *end;
        for (const char *c = take->output.readouts[i].text; count < room; c = end, count++) {
            const double number = strtod(c, &end);
            if (end == c)
                break;
            numbers[count] = number;
        }
    }
    return count;
}
