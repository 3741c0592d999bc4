/* window.c: making, sizing and showing the window. window_events.c has its input. */
#include <math.h>

#include "base/memory.h"
#include "base/number.h"
#include "platform/gl_context.h"
#include "platform/window_state.h"

static bool refuse(Problem *problem, Refusal refusal, const char *what, const char *remedy)
{
    const char *reason = NULL;
    glfwGetError(&reason);
    return problem_refuse(problem, refusal, "%s (%s). %s", what, reason ? reason : "no reason given", remedy);
}

static void set_hints(const WindowOptions *options)
{
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); /* a Mac has no other kind */
    glfwWindowHint(GLFW_ALPHA_BITS, 0);                    /* pictures are drawn elsewhere and only copied here */
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_RESIZABLE, !options->fixed_size);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options->scale_to_monitor);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); /* stay on the projector while the lecturer uses the other screen */
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "southpaw");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "southpaw");
}

static void fit_on_desktop(PlatformWindow *window)
{
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int width, height, room_width = 0, room_height = 0;
    glfwGetWindowSize(window->handle, &width, &height);
    if (monitor)
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &room_width, &room_height);
    if (room_width > 0 && room_height > 0 && (width > room_width || height > room_height))
        glfwSetWindowSize(window->handle, LESSER(width, room_width), LESSER(height, room_height));
}

/* Left to itself, GLFW 3.4 tries Wayland's default socket first, and libwayland prints a line of its own on failing. */
static void choose_platform(void)
{
#ifdef GLFW_PLATFORM_X11
    if (glfwPlatformSupported(GLFW_PLATFORM_X11) && !getenv("WAYLAND_DISPLAY"))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
}

static bool open_window(PlatformWindow *window, const WindowOptions *options, Problem *problem)
{
    if (!options->beside_others && !gl_context_may_change(problem))
        return false;
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    choose_platform();
    if (!glfwInit())
        return refuse(problem, "no-display", "There is no display to open a window on",
                      "Run this on a desktop; 'southpaw render' needs none.");
    set_hints(options);
    window->handle = glfwCreateWindow(options->width, options->height, options->title, NULL, NULL);
    if (!window->handle)
        return refuse(problem, "no-opengl", "A window with OpenGL 3.3 could not be opened",
                      "Update the graphics driver; 'southpaw render --path cpu' needs none.");
    glfwMakeContextCurrent(window->handle);
    return gl_context_adopt(glfwGetProcAddress, problem);
}

/* GLFW itself stays until the program ends. Terminating it unloads the driver, and Mesa's tables would then count as
 * leaks in every program that is checked for them. */
static void close_window(PlatformWindow *window)
{
    for (int i = 0; i < CURSOR_COUNT; i++)
        if (window->cursors[i])
            glfwDestroyCursor(window->cursors[i]);
    if (window->handle)
        glfwDestroyWindow(window->handle);
    window_forget_events(window);
    free(window);
}

PlatformWindow *window_create(const WindowOptions *options, Problem *problem)
{
    PlatformWindow *window = memory_allocate(1, sizeof *window);
    if (!open_window(window, options, problem)) {
        close_window(window);
        return NULL;
    }
    glfwSwapInterval(1);
    if (options->scale_to_monitor)
        fit_on_desktop(window);
    window_measure(window);
    window_listen(window);
    if (!options->hidden)
        window_show(window, true);
    return window;
}

void window_destroy(PlatformWindow *window)
{
    if (!window)
        return;
    gl_context_abandon();
    close_window(window);
}

void window_use_context(PlatformWindow *window)
{
    glfwMakeContextCurrent(window ? window->handle : NULL);
}

void window_swap(PlatformWindow *window)
{
    glfwSwapBuffers(window->handle);
    if (window->windowed.awaits_size && !glfwGetWindowAttrib(window->handle, GLFW_MAXIMIZED)) {
        window->windowed.awaits_size = false;
        glfwSetWindowSize(window->handle, window->windowed.width, window->windowed.height);
    }
}

void window_measure(PlatformWindow *window)
{
    int units = 0;
    glfwGetFramebufferSize(window->handle, &window->size.width, &window->size.height);
    glfwGetWindowSize(window->handle, &units, NULL);
    window->pixel_ratio = units > 0 ? (float)window->size.width / (float)units : 1;
    if (glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED))
        window->size = (WindowSize){0, 0};
}

WindowSize window_size(const PlatformWindow *window)
{
    return window->size;
}

/* Wayland tells no program where its window is, and so which monitor shows it. */
static bool knows_its_place(void)
{
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;
#else
    return true; /* before 3.4, GLFW is built for X11 */
#endif
}

/* The one that holds most of the window. NULL if the desktop has none. */
static GLFWmonitor *nearest_monitor(const PlatformWindow *window)
{
    int x, y, width, height, count = 0;
    glfwGetWindowPos(window->handle, &x, &y);
    glfwGetWindowSize(window->handle, &width, &height);
    GLFWmonitor **monitors = glfwGetMonitors(&count), *nearest = NULL;
    double most = -1;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (!mode)
            continue;
        int left, top;
        glfwGetMonitorPos(monitors[i], &left, &top);
        const double area = fmax(LESSER(x + width, left + mode->width) - GREATER(x, left), 0) *
                            fmax(LESSER(y + height, top + mode->height) - GREATER(y, top), 0);
        if (area > most) {
            most = area;
            nearest = monitors[i];
        }
    }
    return nearest;
}

WindowSize window_monitor_size(const PlatformWindow *window)
{
    GLFWmonitor *monitor = nearest_monitor(window);
    if (!monitor)
        return window->size;
    const GLFWvidmode *mode = glfwGetVideoMode(monitor);
    return (WindowSize){(int)((float)mode->width * window->pixel_ratio),
                        (int)((float)mode->height * window->pixel_ratio)};
}

float window_content_scale(const PlatformWindow *window)
{
    float scale = 1;
    glfwGetWindowContentScale(window->handle, &scale, NULL);
    return scale > 0 ? scale : 1;
}

void window_show(PlatformWindow *window, bool shown)
{
    (shown ? glfwShowWindow : glfwHideWindow)(window->handle);
}

void window_resize(PlatformWindow *window, WindowSize size)
{
    glfwSetWindowSize(window->handle, (int)ceilf((float)size.width / window->pixel_ratio),
                      (int)ceilf((float)size.height / window->pixel_ratio));
    window_measure(window);
}

void window_set_title(PlatformWindow *window, const char *title)
{
    glfwSetWindowTitle(window->handle, title);
}

bool window_is_full_screen(const PlatformWindow *window)
{
    return glfwGetWindowMonitor(window->handle) || !glfwGetWindowAttrib(window->handle, GLFW_DECORATED);
}

/* GLFW's full screen must name a monitor. A maximized window stays on the one where it is. */
static void fill_present_monitor(PlatformWindow *window, bool full_screen)
{
    if (full_screen) {
        window->windowed.maximized = glfwGetWindowAttrib(window->handle, GLFW_MAXIMIZED);
        glfwGetWindowSize(window->handle, &window->windowed.width, &window->windowed.height);
    }
    window->windowed.awaits_size = !full_screen && !window->windowed.maximized;
    glfwSetWindowAttrib(window->handle, GLFW_DECORATED, !full_screen);
    (full_screen || window->windowed.maximized ? glfwMaximizeWindow : glfwRestoreWindow)(window->handle);
}

void window_set_full_screen(PlatformWindow *window, bool full_screen)
{
    GLFWmonitor *monitor = nearest_monitor(window);
    if (!monitor || full_screen == window_is_full_screen(window))
        return;
    int monitor_count = 0;
    glfwGetMonitors(&monitor_count);
    if (!knows_its_place() && !glfwGetWindowMonitor(window->handle) && (monitor_count > 1 || !full_screen)) {
        fill_present_monitor(window, full_screen);
    } else if (full_screen) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitor);
        glfwGetWindowPos(window->handle, &window->windowed.x, &window->windowed.y);
        glfwGetWindowSize(window->handle, &window->windowed.width, &window->windowed.height);
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window->handle, NULL, window->windowed.x, window->windowed.y, window->windowed.width,
                             window->windowed.height, GLFW_DONT_CARE);
    }
    glfwSwapInterval(1); /* on Windows, GLFW waits for the display in one way in a window and in another out of it */
}

void window_set_cursor(PlatformWindow *window, Cursor cursor)
{
    static const int shapes[CURSOR_COUNT] = {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR,
                                             GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
    if (cursor == window->cursor)
        return;
    if (!window->cursors[cursor])
        window->cursors[cursor] = glfwCreateStandardCursor(shapes[cursor]);
    glfwSetCursor(window->handle, window->cursors[cursor]);
    window->cursor = cursor;
}

void window_show_cursor(PlatformWindow *window, bool shown)
{
    glfwSetInputMode(window->handle, GLFW_CURSOR, shown ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
}

void window_move_cursor(PlatformWindow *window, float x, float y)
{
    glfwSetCursorPos(window->handle, x / window->pixel_ratio, y / window->pixel_ratio);
}

const char *window_clipboard(PlatformWindow *window)
{
    const char *text = glfwGetClipboardString(window->handle);
    return text ? text : "";
}

void window_set_clipboard(PlatformWindow *window, const char *text)
{
    glfwSetClipboardString(window->handle, text);
}

void window_run(bool (*step)(void *context), void *context)
{
    while (step(context))
        ;
}
