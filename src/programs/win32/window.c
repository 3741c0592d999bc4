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
    return 0;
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
    (void)extended_style, (void)parent, (void)menu;
    const WindowClass *found = find_class(class_name);
    if (!found) {
        fputs("southpaw: CreateWindow names a class that is not registered; pass the lpszClassName that RegisterClass "
              "was given.\n",
              stderr);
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

    southpaw_win32 = (Win32Window){.handle = window, .procedure = found->procedure, .needs_paint = true};
    if (!announce(window, (CREATESTRUCT){parameter, instance, height, width, y, x}))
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
    southpaw_win32 = (Win32Window){0};
    southpaw_window_destroy(window);
    return TRUE;
}

/* The window is on the screen from the start. This sends the messages that its first showing brings on Windows. */
BOOL ShowWindow(HWND window, int how)
{
    (void)how;
    if (!is_open(window) || southpaw_win32.shown)
        return is_open(window);
    southpaw_win32.shown = true;
    RECT area = southpaw_window_area(window);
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
    (void)above, (void)x, (void)y;
    if (is_open(window) && !(flags & SWP_NOSIZE))
        southpaw_window_resize(window, width, height);
    return is_open(window);
}

BOOL GetClientRect(HWND window, RECT *area)
{
    if (!area || (window && !is_open(window)))
        return FALSE;
    *area = window ? southpaw_window_area(window)
                   : (RECT){0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    return TRUE;
}

BOOL AdjustWindowRect(RECT *area, DWORD style, BOOL has_menu)
{
    (void)style, (void)has_menu;
    return area != NULL;
}

BOOL ScreenToClient(HWND window, POINT *point)
{
    return is_open(window) && point;
}

LONG_PTR GetWindowLongPtr(HWND window, int index)
{
    return is_open(window) && index == GWLP_USERDATA ? southpaw_win32.user_data : 0;
}

LONG_PTR SetWindowLongPtr(HWND window, int index, LONG_PTR value)
{
    LONG_PTR before = GetWindowLongPtr(window, index);
    if (is_open(window) && index == GWLP_USERDATA)
        southpaw_win32.user_data = value;
    else
        fputs("southpaw: SetWindowLongPtr keeps only GWLP_USERDATA, and only for the window that is open.\n", stderr);
    return before;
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
