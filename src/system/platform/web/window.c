/* window.c: window.h in a browser, as far as the viewer needs it. The window is a canvas that fills the page, and
 * input.js queues its events. Emscripten's stand-in for GLFW knows nothing of dense screens or the clipboard. */
#include "platform/window.h"

#include "base/memory.h"
#include "platform/web/bridge.h"
#include "platform/web/touch.h"
#include "platform/web/webgl.h"

struct PlatformWindow {
    Event next;
    bool has_next;
    char *taken_filename, *clipboard;
    Cursor cursor;
};

PlatformWindow *window_create(const WindowOptions *options, Problem *problem)
{
    GlFunctionFinder *find = webgl_create(problem);
    if (!find || !gl_context_adopt(find, problem))
        return NULL;
    PlatformWindow *window = memory_allocate(1, sizeof *window);
    window_set_title(window, options->title);
    window_wait(window, 0);
    return window;
}

void window_destroy(PlatformWindow *window)
{
    if (!window)
        return;
    gl_context_abandon();
    free((char *)window->next.filename);
    free(window->taken_filename);
    free(window->clipboard);
    free(window);
}

/* The browser shows the canvas by itself, once the step has returned. */
void window_swap(PlatformWindow *window)
{
    (void)window;
    PAGE_DO(shown());
}

static void fetch_event(PlatformWindow *window)
{
    window->next = (Event){0};
    window->has_next = PAGE_INT(nextEvent());
    if (!window->has_next)
        return;
    window->next = (Event){.kind = (EventKind)PAGE_INT(event.kind),
                           .key = (Key)PAGE_INT(event.key),
                           .modifiers = (unsigned)PAGE_INT(event.modifiers),
                           .repeat = PAGE_INT(event.repeat),
                           .character = (uint32_t)PAGE_INT(event.character),
                           .button = (MouseButton)PAGE_INT(event.button),
                           .finger = PAGE_INT(event.finger),
                           .seconds = EM_ASM_DOUBLE(return Module.page.event.seconds),
                           .x = PAGE_FLOAT(event.x),
                           .y = PAGE_FLOAT(event.y),
                           .width = window_size(window).width,
                           .height = window_size(window).height,
                           .filename = PAGE_STRING(event.filename)};
}

void window_wait(PlatformWindow *window, double seconds)
{
    (void)seconds;
    PAGE_DO(fitCanvas());
    if (!window->has_next)
        fetch_event(window);
}

const Event *window_peek_event(const PlatformWindow *window)
{
    return window->has_next ? &window->next : NULL;
}

bool window_next_event(PlatformWindow *window, Event *event)
{
    if (!window->has_next)
        return false;
    *event = window->next;
    free(window->taken_filename);
    window->taken_filename = (char *)event->filename;
    fetch_event(window);
    return true;
}

WindowSize window_size(const PlatformWindow *window)
{
    (void)window;
    return (WindowSize){PAGE_INT(canvas.width), PAGE_INT(canvas.height)};
}

float window_content_scale(const PlatformWindow *window)
{
    (void)window;
    return PAGE_FLOAT(scale);
}

void window_set_title(PlatformWindow *window, const char *title)
{
    (void)window;
    emscripten_set_window_title(title);
}

bool window_is_full_screen(const PlatformWindow *window)
{
    (void)window;
    return PAGE_INT(isFullScreen());
}

void window_set_full_screen(PlatformWindow *window, bool full_screen)
{
    (void)window;
    PAGE_DO(setFullScreen($0), full_screen);
}

void window_set_cursor(PlatformWindow *window, Cursor cursor)
{
    static const char *const names[CURSOR_COUNT] = {"default", "text", "pointer", "ew-resize", "ns-resize"};
    if (cursor != window->cursor)
        PAGE_DO(canvas.style.cursor = UTF8ToString($0), names[cursor]);
    window->cursor = cursor;
}

const char *window_clipboard(PlatformWindow *window)
{
    free(window->clipboard);
    return window->clipboard = PAGE_INT(readClipboard()) ? PAGE_STRING(clipboard) : NULL;
}

void window_set_clipboard(PlatformWindow *window, const char *text)
{
    (void)window;
    PAGE_DO(writeClipboard(UTF8ToString($0)), text);
}

static bool (*running_step)(void *context);

static void take_step(void *context)
{
    if (!running_step(context))
        emscripten_cancel_main_loop();
}

void window_run(bool (*step)(void *context), void *context)
{
    running_step = step;
    webgl_watch(take_step, context); /* a hidden page takes no other steps */
    touch_take_steps(take_step, context);
    emscripten_set_main_loop_arg(take_step, context, 0, true);
}
