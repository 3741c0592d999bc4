/* window.c: opening the window, and showing a device's picture in it. */
#include "base/log.h"
#include "common/misuse.h"
#include "guest/guest.h"
#include "host/capture.h"
#include "platform/gl_context.h"

Guest *guest_of(HWND window, const char *function)
{
    if (window && window == screen_window())
        return (Guest *)window;
    misuse_report(function, "window-not-open",
                  "%s was given a window that is not open; pass the one from southpaw_window_create.", function);
    return NULL;
}

static void fit(HWND window, D3DPRESENT_PARAMETERS *parameters)
{
    Guest *guest = (Guest *)window;
    if (parameters->BackBufferWidth == 0)
        parameters->BackBufferWidth = (UINT)CLAMPED(guest->size.width, 1, IMAGE_SIZE_LIMIT);
    if (parameters->BackBufferHeight == 0)
        parameters->BackBufferHeight = (UINT)CLAMPED(guest->size.height, 1, IMAGE_SIZE_LIMIT);
    if (guest->platform)
        window_set_full_screen(guest->platform, !parameters->Windowed);
}

/* Like Direct3D, it stretches the picture over the window. Row 0 of the texture is the top, and of the window the
 * bottom, so this is also where the picture is turned over. */
static void copy_to_window(PlatformWindow *window, Renderer *renderer, Target target)
{
    WindowSize size = window_size(window);
    bool stretches = size.width != target.width || size.height != target.height;
    GLuint texture = renderer_texture(renderer), framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(0, 0, target.width, target.height, 0, size.height, size.width, 0, GL_COLOR_BUFFER_BIT,
                      stretches ? GL_LINEAR : GL_NEAREST);
    glDeleteFramebuffers(1, &framebuffer);
    window_swap(window);
}

static void show(HWND window, const DrawnFrame *drawn)
{
    Guest *guest = (Guest *)window;
    if (window != screen_window())
        return;
    guest->empty_polls = 0;
    memset(guest->tapped, 0, sizeof guest->tapped);
    blank_watch_frame(&guest->blank_watch, drawn);
    if (guest->wants_freeze)
        guest_freeze(guest, drawn);
    if (guest->platform)
        copy_to_window(guest->platform, drawn->renderer, drawn->frame->target);
}

static bool will_inspect(HWND window)
{
    const Guest *guest = (Guest *)window;
    return guest->wants_freeze || !guest->blank_watch.finished;
}

static void destroy(IUnknown *object)
{
    Guest *guest = (Guest *)object;
    window_destroy(guest->platform);
    arrfree(guest->events);
    free(guest->title);
    free(guest);
}

static bool check_size(int width, int height, Problem *problem)
{
    return (width > 0 && height > 0 && width <= IMAGE_SIZE_LIMIT && height <= IMAGE_SIZE_LIMIT) ||
           problem_refuse(problem, "window-size", "A window cannot be %d x %d; keep each side between 1 and %d.", width,
                          height, IMAGE_SIZE_LIMIT);
}

static bool open_platform(const WindowOptions *options, PlatformWindow **platform, Problem *problem)
{
    if (screen_window())
        return problem_refuse(problem, "second-window",
                              "A program can have one window at a time; destroy the first before creating another.");
    if (!check_size(options->width, options->height, problem))
        return false;
    if (capture_is_on())
        return true;
    *platform = window_create(options, problem);
    return *platform ||
           problem_reword(problem, "%s Nor does this program, under SOUTHPAW_CAPTURE=FILE.png.", problem->text);
}

HWND southpaw_window_create(const char *title, int width, int height)
{
    WindowOptions options = {.title = title ? title : "", .width = width, .height = height};
    PlatformWindow *platform = NULL;
    Problem problem;
    if (!open_platform(&options, &platform, &problem)) {
        log_problem(&problem);
        return NULL;
    }
    Guest *guest = memory_allocate(1, sizeof *guest);
    *guest = (Guest){.screen = {.fit = fit, .show = show, .will_inspect = will_inspect},
                     .platform = platform,
                     .title = memory_copy_string(options.title),
                     .size = platform ? window_size(platform) : (WindowSize){width, height}};
    guest->cursor = (POINT){guest->size.width / 2, guest->size.height / 2}; /* until it is seen to move */
    com_init(&guest->screen.unknown, &IUnknown_kind, NULL, destroy);
    screen_set_window(&guest->screen);
    return &guest->screen;
}

void southpaw_window_destroy(HWND window)
{
    Guest *guest = window ? guest_of(window, __func__) : NULL;
    if (!guest)
        return;
    blank_watch_conclude(&guest->blank_watch);
    if (guest->platform) { /* A device may keep it for its context. */
        window_set_full_screen(guest->platform, false);
        window_show(guest->platform, false);
    }
    screen_set_window(NULL);
    IUnknown_Release(&window->unknown);
}

RECT southpaw_window_area(HWND window)
{
    const Guest *guest = guest_of(window, __func__);
    return guest ? (RECT){0, 0, guest->size.width, guest->size.height} : (RECT){0};
}

void southpaw_window_resize(HWND window, int width, int height)
{
    Guest *guest = guest_of(window, __func__);
    Problem problem;
    if (!guest)
        return;
    if (!check_size(width, height, &problem)) {
        misuse_report(__func__, problem.refusal, "%s", problem.text); /* only its numbers vary */
        return;
    }
    guest->size = (WindowSize){width, height};
    if (guest->platform)
        window_resize(guest->platform, guest->size);
    guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_RESIZE, .x = width, .y = height});
}

void southpaw_window_set_title(HWND window, const char *title)
{
    Guest *guest = guest_of(window, __func__);
    if (!guest)
        return;
    free(guest->title);
    guest->title = memory_copy_string(title ? title : "");
    if (guest->platform)
        window_set_title(guest->platform, guest->title);
}
