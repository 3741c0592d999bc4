/* window.h: a desktop window with an OpenGL 3.3 context and a queue of events, on GLFW. Main thread only. */
#pragma once
#include "base/problem.h"
#include "platform/input.h"

typedef struct PlatformWindow PlatformWindow;

typedef struct WindowOptions {
    const char *title;     /* UTF-8 */
    int width, height;     /* in pixels */
    bool scale_to_monitor; /* multiply the size by the monitor's content scale, as far as the desktop has room */
    bool fixed_size;
    bool hidden;        /* until window_show */
    bool beside_others; /* another window's context may be in use; the caller sees to which is current */
} WindowOptions;

typedef struct WindowSize {
    int width, height;
} WindowSize;

/* Makes the window's context current and loads OpenGL's functions. NULL without a display or without OpenGL 3.3. */
PlatformWindow *window_create(const WindowOptions *options, Problem *problem);
void window_destroy(PlatformWindow *window);

/* Makes its context the calling thread's. With NULL the thread has none, and leaves them to others. Not in a browser.
 */
void window_use_context(PlatformWindow *window);

/* Shows framebuffer 0, in step with the monitor where the driver can. */
void window_swap(PlatformWindow *window);

/* Gathers the desktop's events. If the queue is empty, first sleeps until one comes, for at most `seconds`
 * (0: not at all; INFINITY: without limit). A browser never sleeps here. */
void window_wait(PlatformWindow *window, double seconds);
/* Takes the oldest gathered event; false if there is none. No press is lost, however short. */
bool window_next_event(PlatformWindow *window, Event *event);
/* That event without taking it, or NULL. */
const Event *window_peek_event(const PlatformWindow *window);

/* Adds an event as if the desktop had sent it. A drop's filename is copied. */
void window_post_event(PlatformWindow *window, Event event);

/* The framebuffer's size, which is 0 x 0 while the window is minimised. */
WindowSize window_size(const PlatformWindow *window);
WindowSize window_monitor_size(const PlatformWindow *window);
/* Pixels for each pixel of an ordinary screen: 2 on a Retina display. */
float window_content_scale(const PlatformWindow *window);

void window_show(PlatformWindow *window, bool shown);
void window_resize(PlatformWindow *window, WindowSize size);
void window_set_title(PlatformWindow *window, const char *title);
bool window_is_full_screen(const PlatformWindow *window);
/* Fills the monitor that holds most of the window, such as a projector, without changing its mode. */
void window_set_full_screen(PlatformWindow *window, bool full_screen);

typedef enum Cursor { CURSOR_ARROW, CURSOR_TEXT, CURSOR_HAND, CURSOR_SIDEWAYS, CURSOR_UP_DOWN, CURSOR_COUNT } Cursor;
void window_set_cursor(PlatformWindow *window, Cursor cursor);
void window_show_cursor(PlatformWindow *window, bool shown);
void window_move_cursor(PlatformWindow *window, float x, float y);

/* UTF-8, valid until the clipboard is used again. NULL only if the user is asked for it, on a page, and cancels. */
const char *window_clipboard(PlatformWindow *window);
void window_set_clipboard(PlatformWindow *window, const char *text);

/* Calls `step` until it returns false. In a browser each animation frame calls it and this function never returns, so
 * `context` must not be on the stack. */
void window_run(bool (*step)(void *context), void *context);
