/* messages.c: the message queue. Posted messages and input come first, in order; then WM_QUIT, WM_PAINT
 * and WM_TIMER. */
#include "win32/layer.h"

enum { MOST_MESSAGES = 256 };

static MSG queue[MOST_MESSAGES];
static int queue_length;
static bool quitting;
static int quit_status;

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
    if (focused != southpaw_win32.blurred)
        return;
    southpaw_win32.blurred = !focused;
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
        return is_between(WM_TIMER, first, last) && southpaw_win32_take_timer(message, flags & PM_REMOVE);
    *message = (MSG){.hwnd = southpaw_win32.handle, .message = WM_PAINT};
    return TRUE;
}

static void wait_for_event(void)
{
    const double seconds = southpaw_win32_seconds_to_timer();
    if (southpaw_win32.handle)
        take_event(seconds);
    else if (isfinite(seconds))
        southpaw_sleep(seconds);
    else /* Nothing can ever come; on Windows the program would linger unseen. */
        PostQuitMessage(0);
}

BOOL WaitMessage(void)
{
    if (queue_length == 0 && !quitting && !(southpaw_win32.needs_paint && southpaw_win32.shown))
        wait_for_event();
    return TRUE;
}

BOOL GetMessage(MSG *message, HWND window, UINT first, UINT last)
{
    if (!message)
        return -1;
    while (!PeekMessage(message, window, first, last, PM_REMOVE))
        wait_for_event();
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

LRESULT CallWindowProc(WNDPROC procedure, HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    return procedure ? procedure(window, message, wparam, lparam) : 0;
}

/* NOLINTBEGIN(performance-no-int-to-ptr): Windows keeps procedures as numbers. */
LRESULT SendMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    return is_open(window) ? CallWindowProc((WNDPROC)southpaw_win32.procedure, window, message, wparam, lparam) : 0;
}

LRESULT DispatchMessage(const MSG *message)
{
    if (message && message->message == WM_TIMER && message->lParam)
        ((TIMERPROC)message->lParam)(message->hwnd, WM_TIMER, message->wParam, message->time);
    else if (message)
        return SendMessage(message->hwnd, message->message, message->wParam, message->lParam);
    return 0;
}
/* NOLINTEND(performance-no-int-to-ptr) */

LRESULT DefWindowProc(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    (void)lparam;
    if (message == WM_SYSCOMMAND && (wparam & 0xFFF0) == SC_CLOSE)
        SendMessage(window, WM_CLOSE, 0, 0);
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
