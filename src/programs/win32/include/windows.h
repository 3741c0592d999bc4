/* windows.h: the few dozen names of Windows that classroom Direct3D 9 programs use: one window, its messages, the keys,
 * the mouse and the clock. It is no emulation of Windows; what is not here is a compile error.
 * docs/your-program.md says where each differs from the original. */
#pragma once
#include "southpaw_win32_constants.h"
#include "southpaw_win32_strings.h"
#include "southpaw_win32_types.h"

/* Programs count on Microsoft's headers for these. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LOWORD(value)                  ((WORD)(0xFFFF & (DWORD_PTR)(value)))
#define HIWORD(value)                  LOWORD((DWORD_PTR)(value) >> 16)
#define MAKELONG(low, high)            ((LONG)(LOWORD(low) | (DWORD)LOWORD(high) << 16))
#define MAKELPARAM(low, high)          ((LPARAM)(DWORD)MAKELONG(low, high))
#define GET_X_LPARAM(lparam)           ((int)(SHORT)LOWORD(lparam))
#define GET_Y_LPARAM(lparam)           ((int)(SHORT)HIWORD(lparam))
#define GET_WHEEL_DELTA_WPARAM(wparam) ((SHORT)HIWORD(wparam))
#define MAKEINTRESOURCE(number)        ((LPTSTR)(ULONG_PTR)(WORD)(number)) /* NOLINT(performance-no-int-to-ptr) */
#define RGB(r, g, b)                   ((COLORREF)((BYTE)(r) | (BYTE)(g) << 8 | (BYTE)(b) << 16))

#define ZeroMemory(memory, size)       memset((void *)(memory), 0, size)
#define SecureZeroMemory(memory, size) ZeroMemory(memory, size)
#define CopyMemory(to, from, size)     memcpy((void *)(to), from, size)
#define UNREFERENCED_PARAMETER(name)   ((void)(name))
#define _countof(array)                (sizeof(array) / sizeof((array)[0]))
#define ARRAYSIZE(array)               _countof(array)

#ifdef __cplusplus
extern "C" {
#endif

/* The program defines one of these, or its own main. */
int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show);
int wWinMain(HINSTANCE instance, HINSTANCE previous, LPWSTR command_line, int show);

/* The window. It has no frame to allow for, so its client area, its whole area and the screen's coordinates agree. */
ATOM southpaw_register_class(SouthpawString name, WNDPROC procedure);
BOOL UnregisterClass(SouthpawString name, HINSTANCE instance);
HWND CreateWindowEx(DWORD extended_style, SouthpawString class_name, SouthpawString title, DWORD style, int x, int y,
                    int width, int height, HWND parent, HMENU menu, HINSTANCE instance, LPVOID parameter);
BOOL DestroyWindow(HWND window);
BOOL ShowWindow(HWND window, int how);
BOOL SetWindowText(HWND window, SouthpawString title);
BOOL SetWindowPos(HWND window, HWND above, int x, int y, int width, int height, UINT flags);
BOOL GetClientRect(HWND window, RECT *area);
BOOL AdjustWindowRect(RECT *area, DWORD style, BOOL has_menu);
BOOL ScreenToClient(HWND window, POINT *point);
LONG_PTR GetWindowLongPtr(HWND window, int index);
LONG_PTR SetWindowLongPtr(HWND window, int index, LONG_PTR value);
HWND GetActiveWindow(void);
HWND GetDesktopWindow(void);
HWND SetFocus(HWND window);
#define GetWindowRect                                             GetClientRect
#define ClientToScreen                                            ScreenToClient
#define GetForegroundWindow                                       GetActiveWindow
#define SetForegroundWindow                                       SetFocus
#define AdjustWindowRectEx(area, style, has_menu, extended_style) AdjustWindowRect(area, style, has_menu)

/* Messages. WM_PAINT keeps coming until the window is validated. */
BOOL PeekMessage(MSG *message, HWND window, UINT first, UINT last, UINT flags);
BOOL GetMessage(MSG *message, HWND window, UINT first, UINT last);
BOOL WaitMessage(void);
BOOL TranslateMessage(const MSG *message);
LRESULT DispatchMessage(const MSG *message);
LRESULT SendMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
BOOL PostMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
void PostQuitMessage(int status);
LRESULT DefWindowProc(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
BOOL UpdateWindow(HWND window);
BOOL InvalidateRect(HWND window, const RECT *area, BOOL erase);
BOOL ValidateRect(HWND window, const RECT *area);
HDC BeginPaint(HWND window, PAINTSTRUCT *paint);
BOOL EndPaint(HWND window, const PAINTSTRUCT *paint);

/* Keys and the mouse. A key that is down has its top bit set. The window always has the mouse during a drag. */
SHORT GetAsyncKeyState(int key);
SHORT GetKeyState(int key);
BOOL GetKeyboardState(BYTE *states);
BOOL GetCursorPos(POINT *point);
BOOL SetCursorPos(int x, int y);
int ShowCursor(BOOL show);
HWND SetCapture(HWND window);
BOOL ReleaseCapture(void);

/* The clock, which is southpaw.h's. */
DWORD timeGetTime(void);
UINT timeBeginPeriod(UINT milliseconds);
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *counts_a_second);
void Sleep(DWORD milliseconds);
#define GetTickCount  timeGetTime
#define timeEndPeriod timeBeginPeriod

/* Both write to standard error. MessageBox answers with its first button. */
int MessageBox(HWND window, SouthpawString text, SouthpawString caption, UINT buttons);
void OutputDebugString(SouthpawString text);

/* Handles that programs only pass on, and the screen's measures. */
HMODULE GetModuleHandle(SouthpawString name);
HICON LoadIcon(HINSTANCE instance, SouthpawString name);
HGDIOBJ GetStockObject(int which);
HDC GetDC(HWND window);
int ReleaseDC(HWND window, HDC context);
int GetDeviceCaps(HDC context, int what);
int GetSystemMetrics(int what);
#define LoadCursor LoadIcon

BOOL SetRect(RECT *rectangle, int left, int top, int right, int bottom);
BOOL OffsetRect(RECT *rectangle, int dx, int dy);
BOOL PtInRect(const RECT *rectangle, POINT point);
int MulDiv(int number, int numerator, int denominator);

#ifdef __cplusplus
}

template <class Class> ATOM RegisterClass(const Class *description)
{
    return southpaw_register_class(description->lpszClassName, description->lpfnWndProc);
}

inline HWND CreateWindow(SouthpawString class_name, SouthpawString title, DWORD style, int x, int y, int width,
                         int height, HWND parent, HMENU menu, HINSTANCE instance, LPVOID parameter)
{
    return CreateWindowEx(0, class_name, title, style, x, y, width, height, parent, menu, instance, parameter);
}
#include "southpaw_win32_dialect.h"
#else
#define RegisterClass(description)                                                                                     \
    southpaw_register_class(SOUTHPAW_STRING((description)->lpszClassName), (description)->lpfnWndProc)
#define UnregisterClass(name, instance) UnregisterClass(SOUTHPAW_STRING(name), instance)
#define CreateWindowEx(extended_style, class_name, title, ...)                                                         \
    CreateWindowEx(extended_style, SOUTHPAW_STRING(class_name), SOUTHPAW_STRING(title), __VA_ARGS__)
#define CreateWindow(...)            CreateWindowEx(0, __VA_ARGS__)
#define SetWindowText(window, title) SetWindowText(window, SOUTHPAW_STRING(title))
#define MessageBox(window, text, caption, buttons)                                                                     \
    MessageBox(window, SOUTHPAW_STRING(text), SOUTHPAW_STRING(caption), buttons)
#define OutputDebugString(text)  OutputDebugString(SOUTHPAW_STRING(text))
#define GetModuleHandle(name)    GetModuleHandle(SOUTHPAW_STRING(name))
#define LoadIcon(instance, name) LoadIcon(instance, SOUTHPAW_STRING(name))
#endif

/* One function serves as its A form and as its W form. */
#define RegisterClassEx    RegisterClass
#define RegisterClassA     RegisterClass
#define RegisterClassW     RegisterClass
#define RegisterClassExA   RegisterClassEx
#define RegisterClassExW   RegisterClassEx
#define UnregisterClassA   UnregisterClass
#define UnregisterClassW   UnregisterClass
#define CreateWindowA      CreateWindow
#define CreateWindowW      CreateWindow
#define CreateWindowExA    CreateWindowEx
#define CreateWindowExW    CreateWindowEx
#define SetWindowTextA     SetWindowText
#define SetWindowTextW     SetWindowText
#define PeekMessageA       PeekMessage
#define PeekMessageW       PeekMessage
#define GetMessageA        GetMessage
#define GetMessageW        GetMessage
#define DispatchMessageA   DispatchMessage
#define DispatchMessageW   DispatchMessage
#define SendMessageA       SendMessage
#define SendMessageW       SendMessage
#define PostMessageA       PostMessage
#define PostMessageW       PostMessage
#define DefWindowProcA     DefWindowProc
#define DefWindowProcW     DefWindowProc
#define MessageBoxA        MessageBox
#define MessageBoxW        MessageBox
#define OutputDebugStringA OutputDebugString
#define OutputDebugStringW OutputDebugString
#define GetModuleHandleA   GetModuleHandle
#define GetModuleHandleW   GetModuleHandle
#define LoadIconA          LoadIcon
#define LoadIconW          LoadIcon
#define LoadCursorA        LoadCursor
#define LoadCursorW        LoadCursor
