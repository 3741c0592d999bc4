#include "dll/windows/program_window.h"

#include <windows.h>

#include <dwmapi.h>

#include "base/memory.h"
#include "dll/windows/notes.h"

struct ProgramWindow {
    HWND handle;
    bool is_full_screen;
    LONG windowed_style;
    RECT windowed_area, full_area;
};

static const LONG frame_styles = WS_CAPTION | WS_THICKFRAME;

ProgramWindow *program_window_create(void *handle)
{
    if (!IsWindow(handle))
        return NULL;
    ProgramWindow *window = memory_allocate(1, sizeof *window);
    window->handle = handle;
    return window;
}

void *program_window_handle(const ProgramWindow *window)
{
    return window->handle;
}

WindowSize program_window_size(const ProgramWindow *window)
{
    RECT area = {0};
    GetClientRect(window->handle, &area);
    return (WindowSize){area.right, area.bottom};
}

void program_window_title(const ProgramWindow *window, char *utf8, int size)
{
    WCHAR title[80] = {0};
    InternalGetWindowText(GetAncestor(window->handle, GA_ROOT), title, COUNT_OF(title));
    if (!title[0] || !WideCharToMultiByte(CP_UTF8, 0, title, -1, utf8, size, NULL, NULL))
        lstrcpynA(utf8, "Your program", size);
}

static void place(HWND handle, RECT area, UINT flags)
{
    SetWindowPos(handle, HWND_TOP, area.left, area.top, area.right - area.left, area.bottom - area.top,
                 SWP_FRAMECHANGED | flags);
}

static void enter_full_screen(ProgramWindow *window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window->handle, MONITOR_DEFAULTTOPRIMARY), &monitor);
    window->full_area = monitor.rcMonitor;
    GetWindowRect(window->handle, &window->windowed_area);
    window->windowed_style = GetWindowLongW(window->handle, GWL_STYLE);
    SetWindowLongW(window->handle, GWL_STYLE, window->windowed_style & ~frame_styles);
    place(window->handle, window->full_area, SWP_SHOWWINDOW);
}

/* Many programs put their window back themselves, and what they have chosen stays. */
static void leave_full_screen(const ProgramWindow *window)
{
    RECT area;
    if (!GetWindowRect(window->handle, &area))
        return;
    LONG style = GetWindowLongW(window->handle, GWL_STYLE);
    if (!(style & frame_styles))
        SetWindowLongW(window->handle, GWL_STYLE, style | (window->windowed_style & frame_styles));
    place(window->handle, EqualRect(&area, &window->full_area) ? window->windowed_area : area,
          SWP_NOZORDER | SWP_NOACTIVATE);
}

void program_window_set_full_screen(ProgramWindow *window, bool full_screen)
{
    if (full_screen == window->is_full_screen)
        return;
    window->is_full_screen = full_screen; /* first, because the program may answer WM_SIZE with Reset */
    if (full_screen)
        enter_full_screen(window);
    else
        leave_full_screen(window);
}

/* An Argb is what Windows calls a 32-bit DIB, and a negative height puts row 0 at the top. */
void program_window_paint(const ProgramWindow *window, const Image *picture)
{
    HDC context = GetDC(window->handle);
    if (!context)
        return;
    WindowSize size = program_window_size(window);
    BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                       .biWidth = picture->width,
                                       .biHeight = -picture->height,
                                       .biPlanes = 1,
                                       .biBitCount = 32}};
    SaveDC(context); /* With CS_OWNDC it is the program's own. */
    notes_paint(context, size.width, size.height);
    SetStretchBltMode(context, COLORONCOLOR);
    StretchDIBits(context, 0, 0, size.width, size.height, 0, 0, picture->width, picture->height, picture->pixels,
                  &format, DIB_RGB_COLORS, SRCCOPY);
    RestoreDC(context, -1);
    ReleaseDC(window->handle, context);
}

void program_window_ask_for_frame(const ProgramWindow *window)
{
    InvalidateRect(window->handle, NULL, FALSE);
}

void program_wait_for_monitor(void)
{
    DwmFlush();
}

void *program_primary_monitor(void)
{
    return MonitorFromPoint((POINT){0, 0}, MONITOR_DEFAULTTOPRIMARY);
}

/* A process can declare it only once. */
void program_keep_scaling(void)
{
    SetProcessDpiAwarenessContext(GetThreadDpiAwarenessContext());
}
