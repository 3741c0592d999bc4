/* messages.c: the message queue. Posted messages and input come first, in order; then WM_QUIT; then WM_PAINT. */
#include "win32/layer.h"

enum { MOST_MESSAGES = 256 };

static MSG queue[MOST_MESSAGES];
static int queue_length;
static bool quitting;
static int quit_status;
static bool has_focus = true;

BOOL PostMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (queue_length == MOST_MESSAGES)
        return FALSE;
    queue[queue_length] = (MSG){window, message, wparam, lparam, timeGetTime(), {0, 0}};
    GetCursorPos(&queue[queue_length++].pt);
    return TRUE;
}

void PostQuitMessage(int status)
{
    quitting = true;
    quit_status = status;
}

static void post_focus(HWND window, bool focused)
{
    if (focused == has_focus)
        return;
    has_focus = focused;
    PostMessage(window, WM_ACTIVATEAPP, focused, 0);
    PostMessage(window, WM_ACTIVATE, focused ? WA_ACTIVE : WA_INACTIVE, 0);
    PostMessage(window, focused ? WM_SETFOCUS : WM_KILLFOCUS, 0, 0);
}

static void post_event(HWND window, const SouthpawEvent *event)
{
    MSG input = southpaw_win32_input_message(event);
    if (input.message != WM_NULL)
        PostMessage(window, input.message, input.wParam, input.lParam);
    else if (event->kind == SOUTHPAW_EVENT_RESIZE)
        PostMessage(window, WM_SIZE, SIZE_RESTORED, MAKELPARAM(event->x, event->y));
    else if (event->kind == SOUTHPAW_EVENT_REDRAW)
        InvalidateRect(window, NULL, FALSE);
    else if (event->kind == SOUTHPAW_EVENT_CLOSE)
        PostMessage(window, WM_CLOSE, 0, 0);
    else
        post_focus(window, event->kind == SOUTHPAW_EVENT_FOCUS);
}

static bool take_event(double seconds)
{
    SouthpawEvent event;
    if (!southpaw_win32.handle || !southpaw_window_next_event(southpaw_win32.handle, &event, seconds))
        return false;
    post_event(southpaw_win32.handle, &event);
    return true;
}

static bool is_between(UINT message, UINT first, UINT last)
{
    return (first == 0 && last == 0) || (message >= first && message <= last);
}

static bool take_queued(MSG *message, UINT first, UINT last, bool removes)
{
    for (int i = 0; i < queue_length; i++) {
        if (!is_between(queue[i].message, first, last))
            continue;
        *message = queue[i];
        if (removes)
            memmove(&queue[i], &queue[i + 1], (size_t)(--queue_length - i) * sizeof *queue);
        return true;
    }
    return false;
}

/* There is one window, so every message is for it. */
BOOL PeekMessage(MSG *message, HWND window, UINT first, UINT last, UINT flags)
{
    (void)window;
    if (!message)
        return FALSE;
    do {
        if (take_queued(message, first, last, flags & PM_REMOVE))
            return TRUE;
    } while (!quitting && take_event(0));

    if (quitting) {
        *message = (MSG){.message = WM_QUIT, .wParam = (WPARAM)quit_status};
        quitting = !(flags & PM_REMOVE);
        return TRUE;
    }
    if (!southpaw_win32.needs_paint || !southpaw_win32.shown || !is_between(WM_PAINT, first, last))
        return FALSE;
    *message = (MSG){.hwnd = southpaw_win32.handle, .message = WM_PAINT};
    return TRUE;
}

BOOL WaitMessage(void)
{
    if (queue_length == 0 && !quitting && !(southpaw_win32.needs_paint && southpaw_win32.shown))
        take_event(INFINITY);
    return TRUE;
}

BOOL GetMessage(MSG *message, HWND window, UINT first, UINT last)
{
    if (!message)
        return -1;
    while (!PeekMessage(message, window, first, last, PM_REMOVE)) {
        if (!southpaw_win32.handle) /* Nothing can ever come; on Windows the program would linger unseen. */
            PostQuitMessage(0);
        take_event(INFINITY);
    }
    return message->message != WM_QUIT;
}

/* Keys that print bring their own WM_CHAR. These four have a character only on Windows. */
BOOL TranslateMessage(const MSG *message)
{
    WPARAM key = message && message->message == WM_KEYDOWN ? message->wParam : 0;
    if (key == VK_BACK || key == VK_TAB || key == VK_RETURN || key == VK_ESCAPE)
        PostMessage(message->hwnd, WM_CHAR, key, message->lParam);
    return key != 0;
}

LRESULT SendMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    return is_open(window) ? southpaw_win32.procedure(window, message, wparam, lparam) : 0;
}

LRESULT DispatchMessage(const MSG *message)
{
    return message ? SendMessage(message->hwnd, message->message, message->wParam, message->lParam) : 0;
}

LRESULT DefWindowProc(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    (void)wparam, (void)lparam;
    if (message == WM_CLOSE)
        DestroyWindow(window);
    if (message == WM_PAINT)
        ValidateRect(window, NULL);
    return message == WM_NCCREATE;
}

BOOL UpdateWindow(HWND window)
{
    if (southpaw_win32.needs_paint && southpaw_win32.shown)
        SendMessage(window, WM_PAINT, 0, 0);
    return is_open(window);
}

/* The window is painted whole or not at all. NULL means every window. */
static BOOL set_needs_paint(HWND window, bool needs_paint)
{
    if (window && !is_open(window))
        return FALSE;
    southpaw_win32.needs_paint = needs_paint;
    return TRUE;
}

BOOL InvalidateRect(HWND window, const RECT *area, BOOL erase)
{
    (void)area, (void)erase;
    return set_needs_paint(window, true);
}

BOOL ValidateRect(HWND window, const RECT *area)
{
    (void)area;
    return set_needs_paint(window, false);
}

HDC BeginPaint(HWND window, PAINTSTRUCT *paint)
{
    if (!paint || !ValidateRect(window, NULL))
        return NULL;
    *paint = (PAINTSTRUCT){.hdc = GetDC(window)};
    GetClientRect(window, &paint->rcPaint);
    return paint->hdc;
}

BOOL EndPaint(HWND window, const PAINTSTRUCT *paint)
{
    return is_open(window) && paint;
}
