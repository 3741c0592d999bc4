/* window.c: window classes, and the one window. */
#include "win32/layer.h"

enum { MOST_CLASSES = 16, DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600 };

typedef struct WindowClass {
    char *name; /* NULL for a free place */
    WNDPROC procedure;
} WindowClass;

Win32Window southpaw_win32;
static WindowClass classes[MOST_CLASSES];

static WindowClass *find_class(SouthpawString name)
{
    char *wanted = southpaw_win32_utf8(name);
    WindowClass *found = NULL;
    for (int i = 0; i < MOST_CLASSES; i++)
        if (classes[i].name &&
            (strcasecmp(classes[i].name, wanted) == 0 || (uintptr_t)name.characters == (uintptr_t)i + 1))
            found = &classes[i];
    free(wanted);
    return found;
}

/* A class's atom is its place, counted from 1. */
ATOM southpaw_register_class(SouthpawString name, WNDPROC procedure)
{
    for (int i = 0; i < MOST_CLASSES && procedure && name.characters && !find_class(name); i++)
        if (!classes[i].name) {
            classes[i] = (WindowClass){southpaw_win32_utf8(name), procedure};
            return (ATOM)(i + 1);
        }
    fprintf(stderr,
            "southpaw: RegisterClass failed; give the class an lpfnWndProc and a new lpszClassName, and register at "
            "most %d.\n",
            MOST_CLASSES);
    return (ATOM)fail(find_class(name) ? ERROR_CLASS_ALREADY_EXISTS : ERROR_INVALID_PARAMETER);
}

BOOL(UnregisterClass)(SouthpawString name, HINSTANCE instance)
{
    (void)instance;
    WindowClass *found = find_class(name);
    if (!found)
        return FALSE;
    free(found->name);
    found->name = NULL;
    return TRUE;
}

/* As on Windows, the procedure can refuse its window. */
static bool announce(HWND window, CREATESTRUCT creation)
{
    return SendMessage(window, WM_NCCREATE, 0, (LPARAM)&creation) &&
           SendMessage(window, WM_CREATE, 0, (LPARAM)&creation) != -1;
}

HWND(CreateWindowEx)
(DWORD extended_style, SouthpawString class_name, SouthpawString title, DWORD style, int x, int y, int width,
 int height, HWND parent, HMENU menu, HINSTANCE instance, LPVOID parameter)
{
    const WindowClass *found = find_class(class_name);
    if (!found) {
        fputs("southpaw: CreateWindow names a class that is not registered; pass the lpszClassName that RegisterClass "
              "was given.\n",
              stderr);
        fail(ERROR_CANNOT_FIND_WND_CLASS);
        return NULL;
    }
    bool has_size = width > 0 && height > 0; /* CW_USEDEFAULT is negative */
    width = has_size ? width : DEFAULT_WIDTH;
    height = has_size ? height : DEFAULT_HEIGHT;
    char *text = southpaw_win32_utf8(title);
    HWND window = southpaw_window_create(text, width, height);
    free(text);
    if (!window)
        return NULL;

    if (x == CW_USEDEFAULT || y == CW_USEDEFAULT) {
        x = GetSystemMetrics(SM_CXSCREEN) / 2 - width / 2;
        y = GetSystemMetrics(SM_CYSCREEN) / 2 - height / 2;
    }
    southpaw_win32 = (Win32Window){.handle = window,
                                   .place = {x, y},
                                   .procedure = (LONG_PTR)found->procedure,
                                   .instance = (LONG_PTR)instance,
                                   .style = style,
                                   .extended_style = extended_style,
                                   .needs_paint = true};
    if (!announce(window,
                  (CREATESTRUCT){parameter, instance, menu, parent, height, width, y, x, (LONG)style, extended_style}))
        DestroyWindow(window);
    else if (style & WS_VISIBLE)
        ShowWindow(window, SW_SHOW);
    return southpaw_win32.handle;
}

BOOL DestroyWindow(HWND window)
{
    if (!is_open(window) || southpaw_win32.closing)
        return FALSE;
    southpaw_win32.closing = true;
    SendMessage(window, WM_DESTROY, 0, 0);
    SendMessage(window, WM_NCDESTROY, 0, 0);
    southpaw_win32_kill_timers(window);
    southpaw_win32 = (Win32Window){0};
    southpaw_window_destroy(window);
    return TRUE;
}

/* The window is on the screen from the start. This sends the messages that its first showing brings on Windows. */
BOOL ShowWindow(HWND window, int how)
{
    if (!is_open(window) || southpaw_win32.shown || how == SW_HIDE)
        return IsWindowVisible(window);
    southpaw_win32.shown = true;
    RECT area = southpaw_window_area(window);
    SendMessage(window, WM_SHOWWINDOW, TRUE, 0);
    SendMessage(window, WM_ACTIVATEAPP, TRUE, 0);
    SendMessage(window, WM_ACTIVATE, WA_ACTIVE, 0);
    SendMessage(window, WM_SETFOCUS, 0, 0);
    SendMessage(window, WM_SIZE, SIZE_RESTORED, MAKELPARAM(area.right, area.bottom));
    return FALSE;
}

BOOL(SetWindowText)(HWND window, SouthpawString title)
{
    if (!is_open(window))
        return FALSE;
    char *text = southpaw_win32_utf8(title);
    southpaw_window_set_title(window, text);
    free(text);
    return TRUE;
}

BOOL SetWindowPos(HWND window, HWND above, int x, int y, int width, int height, UINT flags)
{
    (void)above;
    if (!is_open(window))
        return FALSE;
    const RECT area = southpaw_window_area(window);
    if (!(flags & SWP_NOMOVE))
        southpaw_win32.place = (POINT){x, y};
    if (!(flags & SWP_NOSIZE) && (width != area.right || height != area.bottom))
        southpaw_window_resize(window, width, height);
    if (flags & SWP_SHOWWINDOW)
        ShowWindow(window, SW_SHOW);
    return TRUE;
}

BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaint)
{
    (void)repaint;
    return SetWindowPos(window, HWND_TOP, x, y, width, height, 0);
}

BOOL GetClientRect(HWND window, RECT *area)
{
    if (!area || (window && !is_open(window)))
        return FALSE;
    *area = window ? southpaw_window_area(window)
                   : (RECT){0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    return TRUE;
}

BOOL GetWindowRect(HWND window, RECT *area)
{
    return GetClientRect(window, area) && (!window || OffsetRect(area, southpaw_win32.place.x, southpaw_win32.place.y));
}

BOOL AdjustWindowRect(RECT *area, DWORD style, BOOL has_menu)
{
    (void)style, (void)has_menu;
    return area != NULL;
}

static BOOL add_place(HWND window, POINT *point, int times)
{
    if (!is_open(window) || !point)
        return FALSE;
    point->x += times * southpaw_win32.place.x;
    point->y += times * southpaw_win32.place.y;
    return TRUE;
}

BOOL ScreenToClient(HWND window, POINT *point)
{
    return add_place(window, point, -1);
}

BOOL ClientToScreen(HWND window, POINT *point)
{
    return add_place(window, point, +1);
}

static LONG_PTR *find_long(HWND window, int index)
{
    Win32Window *kept = &southpaw_win32;
    LONG_PTR *found = index == GWLP_WNDPROC                                   ? &kept->procedure
                      : index == GWLP_HINSTANCE                               ? &kept->instance
                      : index == GWL_STYLE                                    ? &kept->style
                      : index == GWL_EXSTYLE                                  ? &kept->extended_style
                      : index == GWLP_USERDATA                                ? &kept->user_data
                      : index >= 0 && index / 4 < (int)ARRAYSIZE(kept->extra) ? &kept->extra[index / 4]
                                                                              : NULL;
    return (is_open(window) && found) || fail(ERROR_INVALID_INDEX) ? found : NULL;
}

LONG_PTR GetWindowLongPtr(HWND window, int index)
{
    const LONG_PTR *found = find_long(window, index);
    return found ? *found : 0;
}

LONG_PTR SetWindowLongPtr(HWND window, int index, LONG_PTR value)
{
    LONG_PTR *found = find_long(window, index), before = found ? *found : 0;
    if (found)
        *found = value;
    return before;
}

BOOL IsWindow(HWND window)
{
    return is_open(window);
}

BOOL IsWindowVisible(HWND window)
{
    return is_open(window) && southpaw_win32.shown;
}

BOOL IsIconic(HWND window)
{
    (void)window;
    return FALSE;
}

HWND GetActiveWindow(void)
{
    return southpaw_win32.handle;
}

HWND GetDesktopWindow(void)
{
    return HWND_DESKTOP;
}

/* The one window has whatever focus the program has. */
HWND SetFocus(HWND window)
{
    return is_open(window) ? window : NULL;
}
