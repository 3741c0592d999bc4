/* modal.c: the inspector's loop takes every message of the thread, the program's too. A hook sees each one first, and
 * can turn it into WM_NULL. */
#include "dll/windows/modal.h"

#include <windows.h>

#include "base/system.h"

enum { MOST_THREADS = 16, MOST_WINDOWS = 64, MOST_WAITING = 1024, KEY_WAS_DOWN = 1 << 30 };

static _Atomic(HWND) asked_in; /* the top window in which F1 was pressed */

static struct {
    const ProgramWindow *window; /* NULL unless it has begun */
    const Image *picture;
    HHOOK hook;
    DPI_AWARENESS_CONTEXT program_scaling;
    HWND disabled[MOST_WINDOWS], lowered;
    MSG waiting[MOST_WAITING];
    int disabled_count, waiting_count, cursor_shows;
} modal;

static HWND top_of(HWND window)
{
    return GetAncestor(window, GA_ROOTOWNER);
}

static LRESULT CALLBACK watch_for_key(int code, WPARAM removal, LPARAM address)
{
    MSG *message = (MSG *)address; /* NOLINT(performance-no-int-to-ptr) */
    if (code == HC_ACTION && message->message == WM_KEYDOWN && message->wParam == VK_F1 && !modal.window &&
        GetKeyState(VK_SHIFT) >= 0) {
        if (removal & PM_REMOVE && !(message->lParam & KEY_WAS_DOWN)) {
            asked_in = top_of(message->hwnd);
            RedrawWindow(asked_in, NULL, NULL, RDW_INVALIDATE | RDW_ALLCHILDREN); /* It may draw only on WM_PAINT. */
        }
        message->message = WM_NULL;
    }
    return CallNextHookEx(NULL, code, removal, address);
}

/* A hook ends with its thread. */
void modal_watch_for_key(const ProgramWindow *window)
{
    static DWORD watched[MOST_THREADS];
    DWORD thread = GetWindowThreadProcessId(program_window_handle(window), NULL);
    for (int i = 0; i < MOST_THREADS && watched[i] != thread; i++)
        if (!watched[i] && SetWindowsHookExW(WH_GETMESSAGE, watch_for_key, NULL, thread)) {
            watched[i] = thread;
            return;
        }
}

bool modal_was_asked_for(const ProgramWindow *window)
{
    return asked_in && asked_in == top_of(program_window_handle(window));
}

static void repaint(HWND window)
{
    DefWindowProcW(window, WM_PAINT, 0, 0);
    DPI_AWARENESS_CONTEXT own_scaling = SetThreadDpiAwarenessContext(modal.program_scaling);
    program_window_paint(modal.window, modal.picture);
    SetThreadDpiAwarenessContext(own_scaling);
}

/* Input and timers that come meanwhile mean nothing afterwards. */
static bool can_wait(UINT kind)
{
    return kind != WM_TIMER && kind != WM_INPUT && !(kind >= WM_KEYFIRST && kind <= WM_KEYLAST) &&
           !(kind >= WM_MOUSEFIRST && kind <= WM_MOUSELAST) && !(kind >= WM_NCMOUSEMOVE && kind <= WM_NCXBUTTONDBLCLK);
}

static LRESULT CALLBACK hold_back(int code, WPARAM removal, LPARAM address)
{
    MSG *message = (MSG *)address; /* NOLINT(performance-no-int-to-ptr) */
    if (code == HC_ACTION && removal & PM_REMOVE &&
        (!message->hwnd || !IsWindowEnabled(GetAncestor(message->hwnd, GA_ROOT)))) {
        if (message->message == WM_PAINT)
            repaint(message->hwnd);
        else if (can_wait(message->message) && modal.waiting_count < MOST_WAITING)
            modal.waiting[modal.waiting_count++] = *message;
        message->message = WM_NULL;
    }
    return CallNextHookEx(NULL, code, removal, address);
}

static void disable(HWND window)
{
    if (modal.disabled_count < MOST_WINDOWS && !EnableWindow(window, FALSE))
        modal.disabled[modal.disabled_count++] = window;
}

static BOOL CALLBACK disable_if_visible(HWND window, LPARAM unused)
{
    (void)unused;
    if (IsWindowVisible(window))
        disable(window);
    return TRUE;
}

static void set_layer(HWND window, HWND layer)
{
    SetWindowPos(window, layer, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
}

void modal_begin(const ProgramWindow *window, const Image *picture)
{
    HWND top = GetAncestor(program_window_handle(window), GA_ROOT);
    asked_in = NULL;
    modal.window = window;
    modal.picture = picture;
    modal.disabled_count = modal.waiting_count = 0;
    modal.lowered = GetWindowLongW(top, GWL_EXSTYLE) & WS_EX_TOPMOST ? top : NULL;
    if (modal.lowered)
        set_layer(top, HWND_NOTOPMOST);
    ReleaseCapture();
    ClipCursor(NULL);
    for (modal.cursor_shows = 1; ShowCursor(TRUE) < 0 && GetSystemMetrics(SM_MOUSEPRESENT);)
        modal.cursor_shows++;
    disable(top);
    EnumThreadWindows(GetCurrentThreadId(), disable_if_visible, 0);
    modal.hook = SetWindowsHookExW(WH_GETMESSAGE, hold_back, NULL, GetCurrentThreadId());
    modal.program_scaling = SetThreadDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
}

/* Escape leaves the inspector, and would end a program that asks which keys are down. Asking also forgets earlier
 * presses. */
static void wait_until_keys_are_up(void)
{
    for (double until = system_seconds() + 1; system_seconds() < until; Sleep(5)) {
        for (MSG key; PeekMessageW(&key, NULL, WM_KEYFIRST, WM_KEYLAST, PM_REMOVE);)
            ;
        bool any = false;
        for (int key = VK_BACK; key < 256; key++)
            any |= GetAsyncKeyState(key) < 0;
        if (!any)
            return;
    }
}

void modal_end(void)
{
    if (!modal.window)
        return;
    wait_until_keys_are_up();
    SetThreadDpiAwarenessContext(modal.program_scaling);
    UnhookWindowsHookEx(modal.hook);
    while (modal.cursor_shows--)
        ShowCursor(FALSE);
    for (int i = 0; i < modal.disabled_count; i++)
        EnableWindow(modal.disabled[i], TRUE);
    if (modal.lowered)
        set_layer(modal.lowered, HWND_TOPMOST);
    SetForegroundWindow(GetAncestor(program_window_handle(modal.window), GA_ROOT));
    for (const MSG *message = modal.waiting; message < modal.waiting + modal.waiting_count; message++)
        if (message->message == WM_QUIT)
            PostQuitMessage((int)message->wParam);
        else
            PostMessageW(message->hwnd, message->message, message->wParam, message->lParam);
    modal.window = NULL;
}
