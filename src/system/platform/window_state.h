/* window_state.h: what window.c and window_events.c share. */
#pragma once
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "platform/window.h"

struct PlatformWindow {
    GLFWwindow *handle;
    GLFWcursor *cursors[CURSOR_COUNT];
    Cursor cursor;
    WindowSize size;
    float pixel_ratio; /* framebuffer pixels for each of the desktop's own units, which on a Mac are larger */
    struct {
        int x, y, width, height;
        bool maximized;
        bool awaits_size; /* Wayland takes none until it has agreed that the window is not maximized */
    } windowed;           /* to go back to from full screen */

    Event *queue; /* an array of base/array.h; a drop owns its filename */
    size_t taken;
    char *taken_filename;
    float mouse_x, mouse_y;
    bool keys_down[KEY_COUNT];
    Key key_on[GLFW_KEY_LAST + 1]; /* what each of GLFW's keys meant when it went down */
};

void window_listen(PlatformWindow *window);
void window_forget_events(PlatformWindow *window);
/* Renews `size` and `pixel_ratio`. They are kept because on X11 each question is a trip to the server. */
void window_measure(PlatformWindow *window);
