/* renderer.c: each function asks whichever back end it has. */
#include "renderer/renderer.h"

#include "base/system.h"
#include "cpu/probe.h"
#include "gl/backend.h"
#include "platform/gl_context.h"
#include "platform/gl_pixels.h"

struct Renderer {
    GlBackend *gl; /* exactly one of these two */
    CpuRenderer *cpu;
    Frame blank; /* has the target of the last run, and at most a clear */
    Pass shown_pass;
    const Pass *shown; /* that, or NULL */
    double seconds;

    Image picture;
    float *depths;
    GLuint upload; /* the picture as a texture, unless it is the GL kind's back buffer */
    bool has_picture, has_depths, has_upload;
};

Renderer *renderer_create(RendererKind kind, Problem *problem)
{
    GlBackend *gl = kind == RENDERER_GL ? gl_create(problem) : NULL;
    if (kind == RENDERER_GL && !gl)
        return NULL;
    Renderer *renderer = memory_allocate(1, sizeof *renderer);
    renderer->gl = gl;
    renderer->cpu = gl ? NULL : cpu_create(0);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    if (renderer->upload)
        glDeleteTextures(1, &renderer->upload);
    gl_destroy(renderer->gl);
    cpu_destroy(renderer->cpu);
    frame_free(&renderer->blank);
    image_destroy(&renderer->picture);
    arrfree(renderer->depths);
    free(renderer);
}

RendererKind renderer_kind(const Renderer *renderer)
{
    return renderer->gl ? RENDERER_GL : RENDERER_CPU;
}

void renderer_set_conversion(Renderer *renderer, Convention convention, MistakeSet mistakes)
{
    if (renderer->gl)
        gl_set_conversion(renderer->gl, convention, mistakes);
}

bool renderer_run(Renderer *renderer, const Frame *frame, CommandRange range, Image *picture, Problem *problem)
{
    renderer->blank.target = frame->target;
    renderer->shown = NULL;
    renderer->has_picture = renderer->has_depths = renderer->has_upload = false;
    if (renderer->cpu) {
        cpu_run(renderer->cpu, frame, range, picture);
        return true;
    }
    bool drawn = gl_run(renderer->gl, frame, range, problem);
    if (picture)
        gl_read_color(renderer->gl, NULL, picture);
    return drawn;
}

void renderer_read_color(Renderer *renderer, const Pass *pass, Image *picture)
{
    if (renderer->gl)
        gl_read_color(renderer->gl, pass, picture);
    else
        cpu_read_color(renderer->cpu, pass, picture);
}

void renderer_read_depth(Renderer *renderer, const Pass *pass, float *depths)
{
    if (renderer->gl)
        gl_read_depth(renderer->gl, pass, depths);
    else
        cpu_read_depth(renderer->cpu, pass, depths);
}

uint64_t renderer_fragments_passed(Renderer *renderer, uint32_t draw)
{
    return renderer->gl ? gl_fragments_passed(renderer->gl, draw) : cpu_fragments_passed(renderer->cpu, draw);
}

/* Whether the first command leaves nothing of an earlier picture, as in nearly every frame. */
static bool begins_afresh(const Frame *frame)
{
    if (arrlenu(frame->commands) == 0 || frame->commands[0].kind != COMMAND_CLEAR || frame->clears[0].pass)
        return false;
    const Clear *clear = &frame->clears[0];
    Target target = frame->target;
    bool uses_stencil = false;
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        uses_stencil |= frame->draws[i].output->stencil.enabled;
    return clear->box.right - clear->box.left == target.width && clear->box.bottom - clear->box.top == target.height &&
           clear->clears_color && (clear->clears_depth || target.depth_format == DEPTH_NONE) &&
           (clear->clears_stencil || !uses_stencil);
}

static bool clear_target(Renderer *renderer, Target target, Problem *problem)
{
    frame_reset(&renderer->blank);
    renderer->blank.target = target;
    frame_add_clear(&renderer->blank, &(Clear){.box = target_box(target),
                                               .clears_color = true,
                                               .clears_depth = target.depth_format != DEPTH_NONE,
                                               .clears_stencil = target.has_stencil,
                                               .depth = 1});
    return renderer_run(renderer, &renderer->blank, frame_all_commands(&renderer->blank), NULL, problem);
}

static Image *sized_picture(Renderer *renderer, Target target)
{
    image_resize(&renderer->picture, target.width, target.height);
    return &renderer->picture;
}

static bool start(Renderer *renderer, const Frame *frame, size_t end, Problem *problem)
{
    if (renderer->cpu)
        cpu_start(renderer->cpu, frame);
    else if (!gl_start(renderer->gl, frame, problem))
        return false;
    return (end > 0 && begins_afresh(frame)) || clear_target(renderer, frame->target, problem);
}

bool renderer_draw_part(Renderer *renderer, const Frame *frame, size_t end, const Pass *shown, Problem *problem)
{
    Image *picture = renderer->cpu && !pass_is_off_screen(shown) ? sized_picture(renderer, frame->target) : NULL;
    double began = system_seconds();
    bool drawn =
        start(renderer, frame, end, problem) && renderer_run(renderer, frame, (CommandRange){0, end}, picture, problem);
    if (renderer->gl)
        gl_finish(renderer->gl);
    renderer->seconds = system_seconds() - began;
    renderer->has_picture = picture;
    if (shown) {
        renderer->shown_pass = *shown;
        renderer->shown = &renderer->shown_pass;
    }
    return drawn;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, Problem *problem)
{
    return renderer_draw_part(renderer, frame, arrlenu(frame->commands), NULL, problem);
}

const Image *renderer_picture(Renderer *renderer)
{
    if (!renderer->has_picture)
        renderer_read_color(renderer, renderer->shown,
                            sized_picture(renderer, pass_target(&renderer->blank, renderer->shown)));
    renderer->has_picture = true;
    return &renderer->picture;
}

const float *renderer_depths(Renderer *renderer)
{
    if (renderer->has_depths)
        return renderer->depths;
    const Target target = pass_target(&renderer->blank, renderer->shown);
    arrsetlen(renderer->depths, (size_t)target.width * (size_t)target.height);
    renderer_read_depth(renderer, renderer->shown, renderer->depths);
    renderer->has_depths = true;
    return renderer->depths;
}

static void upload_picture(Renderer *renderer)
{
    const Image *picture = renderer_picture(renderer);
    if (!renderer->upload)
        glGenTextures(1, &renderer->upload);
    glBindTexture(GL_TEXTURE_2D, renderer->upload);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl_pixels_upload(GL_TEXTURE_2D, 0, picture->width, picture->height, picture->pixels);
    glBindTexture(GL_TEXTURE_2D, 0);
    renderer->has_upload = true;
}

unsigned renderer_texture(Renderer *renderer)
{
    if (renderer->gl && !pass_is_off_screen(renderer->shown))
        return gl_color_texture(renderer->gl);
    if (!renderer->has_upload)
        upload_picture(renderer);
    return renderer->upload;
}

double renderer_seconds(const Renderer *renderer)
{
    return renderer->seconds;
}

GlBackend *renderer_gl(Renderer *renderer)
{
    return renderer->gl;
}

CpuRenderer *renderer_cpu(Renderer *renderer)
{
    return renderer->cpu;
}

void renderer_trace_vertices(Renderer *renderer, const Draw *draw, uint32_t first, uint32_t count,
                             TracedVertex *vertices)
{
    VertexSource source = renderer_gl(renderer) ? gl_vertex_source(renderer_gl(renderer)) : cpu_vertex_source;
    Draw only = *draw;
    source.trace(source.context, &(Frame){.draws = &only}, 0, first, count, vertices);
}
