/* window_events.c: GLFW's callbacks, turned into a queue. Polling would miss a key tapped between two frames. */
#include <ctype.h>
#include <math.h>

#include "base/array.h"
#include "platform/window_state.h"

static PlatformWindow *owner(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

void window_post_event(PlatformWindow *window, Event event)
{
    if (event.filename)
        event.filename = memory_copy_string(event.filename);
    arrput(window->queue, event);
}

static void post(GLFWwindow *handle, Event event)
{
    window_post_event(owner(handle), event);
}

/* From the keys themselves: on X11, GLFW's own flags lag one event behind. */
static unsigned modifiers_down(const PlatformWindow *window)
{
    const bool *down = window->keys_down;
    const bool control =
        down[KEY_LEFT_CONTROL] || down[KEY_RIGHT_CONTROL] || down[KEY_LEFT_SUPER] || down[KEY_RIGHT_SUPER];
    return (down[KEY_LEFT_SHIFT] || down[KEY_RIGHT_SHIFT] ? MODIFIER_SHIFT : 0u) | (control ? MODIFIER_CONTROL : 0u) |
           (down[KEY_LEFT_ALT] || down[KEY_RIGHT_ALT] ? MODIFIER_ALT : 0u);
}

/* GLFW names a key by its place on an American keyboard. That name stands wherever the layout's own is not ASCII, and
 * for the digits, which some layouts shift; but with Ctrl, the French "-" under the 6 is a minus. */
static Key key_in_layout(int key, unsigned modifiers)
{
    const char *name = key > GLFW_KEY_SPACE && key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, 0) : NULL;
    if (!name || name[0] <= ' ' || name[0] > '~' || name[1])
        return (Key)key;
    const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    const bool sizes_text = (modifiers & MODIFIER_CONTROL) && (name[0] == '-' || name[0] == '+');
    return (Key)(is_digit && !sizes_text ? key : toupper(name[0]));
}

static void on_key(GLFWwindow *handle, int glfw_key, int scancode, int action, int modifiers)
{
    (void)scancode, (void)modifiers;
    if (glfw_key == GLFW_KEY_UNKNOWN)
        return;
    PlatformWindow *window = owner(handle);
    if (action == GLFW_PRESS)
        window->key_on[glfw_key] = key_in_layout(glfw_key, modifiers_down(window));
    const Key key = window->key_on[glfw_key];
    window->keys_down[key] = action != GLFW_RELEASE;
    post(handle, (Event){.kind = action == GLFW_RELEASE ? EVENT_KEY_UP : EVENT_KEY_DOWN,
                         .key = key,
                         .modifiers = modifiers_down(window),
                         .repeat = action == GLFW_REPEAT});
}

/* It comes straight after the key that typed it. */
static void on_character(GLFWwindow *handle, unsigned character)
{
    PlatformWindow *window = owner(handle);
    if (window->taken < arrlenu(window->queue) && arrlast(window->queue).kind == EVENT_KEY_DOWN)
        arrlast(window->queue).character = character;
    post(handle, (Event){.kind = EVENT_CHARACTER, .character = character});
}

static void on_move(GLFWwindow *handle, double x, double y)
{
    PlatformWindow *window = owner(handle);
    window->mouse_x = (float)x * window->pixel_ratio;
    window->mouse_y = (float)y * window->pixel_ratio;
    post(handle, (Event){.kind = EVENT_MOUSE_MOVE, .x = window->mouse_x, .y = window->mouse_y});
}

static void on_enter(GLFWwindow *handle, int entered)
{
    if (!entered)
        post(handle, (Event){.kind = EVENT_MOUSE_LEAVE});
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    (void)modifiers;
    const PlatformWindow *window = owner(handle);
    if (button < MOUSE_BUTTON_COUNT)
        post(handle, (Event){.kind = action == GLFW_PRESS ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP,
                             .button = (MouseButton)button,
                             .modifiers = modifiers_down(window),
                             .x = window->mouse_x,
                             .y = window->mouse_y});
}

static void on_scroll(GLFWwindow *handle, double x, double y)
{
    post(handle, (Event){.kind = EVENT_SCROLL, .x = (float)x, .y = (float)y});
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    for (int i = 0; i < count; i++)
        post(handle, (Event){.kind = EVENT_DROP, .filename = paths[i]});
}

static void post_size(GLFWwindow *handle)
{
    window_measure(owner(handle));
    const WindowSize size = window_size(owner(handle));
    post(handle, (Event){.kind = EVENT_RESIZE, .width = size.width, .height = size.height});
}

static void on_resize(GLFWwindow *handle, int width, int height)
{
    (void)width, (void)height;
    post_size(handle);
}

static void on_rescale(GLFWwindow *handle, float x, float y)
{
    (void)x, (void)y;
    post_size(handle);
}

static void on_iconify(GLFWwindow *handle, int iconified)
{
    (void)iconified;
    post_size(handle);
}

static void on_refresh(GLFWwindow *handle)
{
    post(handle, (Event){.kind = EVENT_EXPOSE});
}

static void on_focus(GLFWwindow *handle, int focused)
{
    post(handle, (Event){.kind = focused ? EVENT_FOCUS : EVENT_BLUR});
}

static void on_close(GLFWwindow *handle)
{
    post(handle, (Event){.kind = EVENT_CLOSE});
}

void window_listen(PlatformWindow *window)
{
    GLFWwindow *handle = window->handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_move);
    glfwSetCursorEnterCallback(handle, on_enter);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetWindowContentScaleCallback(handle, on_rescale);
    glfwSetWindowIconifyCallback(handle, on_iconify);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowCloseCallback(handle, on_close);

    double x, y; /* the mouse may be over the window already, and a click may come before it moves */
    glfwGetCursorPos(handle, &x, &y);
    window->mouse_x = (float)x * window->pixel_ratio;
    window->mouse_y = (float)y * window->pixel_ratio;
}

void window_wait(PlatformWindow *window, double seconds)
{
    if (window->taken < arrlenu(window->queue) || !(seconds > 0))
        glfwPollEvents();
    else if (isinf(seconds))
        glfwWaitEvents();
    else
        glfwWaitEventsTimeout(seconds);
}

const Event *window_peek_event(const PlatformWindow *window)
{
    return window->taken < arrlenu(window->queue) ? &window->queue[window->taken] : NULL;
}

bool window_next_event(PlatformWindow *window, Event *event)
{
    if (!window_peek_event(window))
        return false;
    *event = window->queue[window->taken++];
    if (!window_peek_event(window)) {
        array_clear(window->queue);
        window->taken = 0;
    }
    free(window->taken_filename);
    window->taken_filename = (char *)event->filename;
    return true;
}

void window_forget_events(PlatformWindow *window)
{
    for (Event event; window_next_event(window, &event);)
        ;
    free(window->taken_filename);
    arrfree(window->queue);
}
