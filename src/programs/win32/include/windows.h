/* windows.h: the names of Windows that classroom Direct3D 9 programs use: one window, its messages, the keys, the mouse
 * and the clock. It is no emulation of Windows. What is not here is a compile error, and what cannot be done fails.
 * docs/your-program.md says where each differs from the original. */
#pragma once
#include "southpaw_win32_constants.h"
#include "southpaw_win32_files.h"
#include "southpaw_win32_strings.h"
#include "southpaw_win32_types.h"

/* Programs count on Microsoft's headers for these. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LOWORD(value)                  ((WORD)(0xFFFF & (DWORD_PTR)(value)))
#define HIWORD(value)                  LOWORD((DWORD_PTR)(value) >> 16)
#define LOBYTE(value)                  ((BYTE)(value))
#define HIBYTE(value)                  ((BYTE)(LOWORD(value) >> 8))
#define MAKELONG(low, high)            ((LONG)(LOWORD(low) | (DWORD)LOWORD(high) << 16))
#define MAKELPARAM(low, high)          ((LPARAM)(DWORD)MAKELONG(low, high))
#define MAKEWPARAM(low, high)          ((WPARAM)MAKELPARAM(low, high))
#define MAKELRESULT                    MAKELPARAM
#define MAKEPOINTS(lparam)             (*(POINTS *)&(lparam))
#define GET_X_LPARAM(lparam)           ((int)(SHORT)LOWORD(lparam))
#define GET_Y_LPARAM(lparam)           ((int)(SHORT)HIWORD(lparam))
#define GET_WHEEL_DELTA_WPARAM(wparam) ((SHORT)HIWORD(wparam))
#define MAKEINTRESOURCE(number)        ((LPTSTR)(ULONG_PTR)LOWORD(number)) /* NOLINT(performance-no-int-to-ptr) */
#define RGB(r, g, b)                   ((COLORREF)((BYTE)(r) | (BYTE)(g) << 8 | (BYTE)(b) << 16))
#define GetRValue(color)               LOBYTE(color)
#define GetGValue(color)               HIBYTE(color)
#define GetBValue(color)               LOBYTE(HIWORD(color))
#define HRESULT_FROM_WIN32(error)      ((HRESULT)((error) ? 0x80070000u | LOWORD(error) : 0))

#define ZeroMemory(memory, size)       memset((void *)(memory), 0, size)
#define SecureZeroMemory(memory, size) ZeroMemory(memory, size)
#define CopyMemory(to, from, size)     memcpy((void *)(to), from, size)
#define MoveMemory(to, from, size)     memmove((void *)(to), from, size)
#define FillMemory(memory, size, byte) memset((void *)(memory), byte, size)
#define UNREFERENCED_PARAMETER(name)   ((void)(name))
#define _countof(array)                (sizeof(array) / sizeof((array)[0]))
#define ARRAYSIZE(array)               _countof(array)

#ifdef __cplusplus
extern "C" {
#endif

/* The program defines one of these, or its own main. */
int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show);
int wWinMain(HINSTANCE instance, HINSTANCE previous, LPWSTR command_line, int show);

/* The window. It has no frame to allow for, so its client area is its whole area. The desktop places it, but screen
 * coordinates count as if it lay where the program put it: by default, in the middle. */
ATOM southpaw_register_class(SouthpawString name, WNDPROC procedure);
BOOL UnregisterClass(SouthpawString name, HINSTANCE instance);
HWND CreateWindowEx(DWORD extended_style, SouthpawString class_name, SouthpawString title, DWORD style, int x, int y,
                    int width, int height, HWND parent, HMENU menu, HINSTANCE instance, LPVOID parameter);
BOOL DestroyWindow(HWND window);
BOOL ShowWindow(HWND window, int how);
BOOL SetWindowText(HWND window, SouthpawString title);
BOOL SetWindowPos(HWND window, HWND above, int x, int y, int width, int height, UINT flags);
BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaint);
BOOL GetClientRect(HWND window, RECT *area);
BOOL GetWindowRect(HWND window, RECT *area);
BOOL AdjustWindowRect(RECT *area, DWORD style, BOOL has_menu);
BOOL ScreenToClient(HWND window, POINT *point);
BOOL ClientToScreen(HWND window, POINT *point);
LONG_PTR GetWindowLongPtr(HWND window, int index);
LONG_PTR SetWindowLongPtr(HWND window, int index, LONG_PTR value);
BOOL IsWindow(HWND window);
BOOL IsWindowVisible(HWND window);
BOOL IsIconic(HWND window); /* never: a minimised window keeps its size */
HWND GetActiveWindow(void);
HWND GetDesktopWindow(void);
HWND SetFocus(HWND window);
#define GetWindowLong                                             GetWindowLongPtr
#define SetWindowLong                                             SetWindowLongPtr
#define IsZoomed                                                  IsIconic
#define GetFocus                                                  GetActiveWindow
#define GetForegroundWindow                                       GetActiveWindow
#define SetActiveWindow                                           SetFocus
#define SetForegroundWindow                                       IsWindow
#define BringWindowToTop                                          IsWindow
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
LRESULT CallWindowProc(WNDPROC procedure, HWND window, UINT message, WPARAM wparam, LPARAM lparam);
UINT_PTR SetTimer(HWND window, UINT_PTR number, UINT milliseconds, TIMERPROC procedure);
BOOL KillTimer(HWND window, UINT_PTR number);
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
HCURSOR SetCursor(HCURSOR cursor); /* NULL hides it until it moves */
BOOL ClipCursor(const RECT *area); /* fails, unless it is asked to set the cursor free */
HWND SetCapture(HWND window);
BOOL ReleaseCapture(void);

/* The clock, which is southpaw.h's. */
DWORD timeGetTime(void);
UINT timeBeginPeriod(UINT milliseconds);
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *counts_a_second);
void Sleep(DWORD milliseconds);
#define GetTickCount64() ((ULONGLONG)timeGetTime())
#define GetTickCount     timeGetTime
#define timeEndPeriod    timeBeginPeriod

/* Both write to standard error. MessageBox answers OK, Yes, or what gives up. */
int MessageBox(HWND window, SouthpawString text, SouthpawString caption, UINT buttons);
void OutputDebugString(SouthpawString text);

/* The process. */
DWORD GetLastError(void);
void SetLastError(DWORD error);
HMODULE GetModuleHandle(SouthpawString name);
#define ExitProcess(status) exit((int)(status))

/* Icons, cursors and brushes are handles that programs only pass on. */
HICON LoadIcon(HINSTANCE instance, SouthpawString name);
HANDLE LoadImage(HINSTANCE instance, SouthpawString name, UINT kind, int width, int height, UINT flags);
HGDIOBJ GetStockObject(int which);
HBRUSH CreateSolidBrush(COLORREF color);
BOOL DestroyIcon(HICON icon);
#define LoadCursor    LoadIcon
#define DestroyCursor DestroyIcon

/* There are no resources, and no sound. These fail as they do on Windows for a program or a computer without them. */
HMENU LoadMenu(HINSTANCE instance, SouthpawString name);
INT_PTR DialogBox(HINSTANCE instance, SouthpawString name, HWND parent, DLGPROC procedure);
int LoadStringA(HINSTANCE instance, UINT number, LPSTR text, int room);
int LoadStringW(HINSTANCE instance, UINT number, LPWSTR text, int room);
int TranslateAccelerator(HWND window, HACCEL table, MSG *message);
BOOL SetMenu(HWND window, HMENU menu);
HMENU GetMenu(HWND window);
BOOL EndDialog(HWND dialog, INT_PTR result);
BOOL PlaySound(SouthpawString sound, HMODULE module, DWORD flags);
#define LoadAccelerators(instance, name) ((HACCEL)LoadMenu(instance, name))
#define sndPlaySound(sound, flags)       PlaySound(sound, NULL, flags)

/* The screen, which is the adapter's. Its mode stays as it is: a device that is not Windowed fills it. */
HDC GetDC(HWND window);
int ReleaseDC(HWND window, HDC context);
int GetDeviceCaps(HDC context, int what);
int GetSystemMetrics(int what);
BOOL SystemParametersInfo(UINT what, UINT number, PVOID answer, UINT flags);
LONG ChangeDisplaySettings(DEVMODE *mode, DWORD flags);

/* Fonts, for D3DXCreateText, which takes no notice of their size. LOGFONT is in d3dx9font.h. */
HFONT CreateFont(int height, int width, int escapement, int orientation, int weight, DWORD italic, DWORD underline,
                 DWORD strike_out, DWORD charset, DWORD precision, DWORD clip_precision, DWORD quality,
                 DWORD pitch_and_family, SouthpawString face);
HDC CreateCompatibleDC(HDC context);
HGDIOBJ SelectObject(HDC context, HGDIOBJ object);
BOOL DeleteObject(HGDIOBJ object);
BOOL DeleteDC(HDC context);
#define CreateFontIndirect(font)                                                                                       \
    CreateFont(0, 0, 0, 0, (font)->lfWeight, (font)->lfItalic, 0, 0, 0, 0, 0, 0, (font)->lfPitchAndFamily,             \
               (font)->lfFaceName)

BOOL SetRect(RECT *rectangle, int left, int top, int right, int bottom);
BOOL SetRectEmpty(RECT *rectangle);
BOOL CopyRect(RECT *rectangle, const RECT *source);
BOOL OffsetRect(RECT *rectangle, int dx, int dy);
BOOL InflateRect(RECT *rectangle, int dx, int dy);
BOOL IntersectRect(RECT *shared, const RECT *a, const RECT *b);
BOOL IsRectEmpty(const RECT *rectangle);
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

inline int LoadString(HINSTANCE instance, UINT number, LPSTR text, int room)
{
    return LoadStringA(instance, number, text, room);
}

inline int LoadString(HINSTANCE instance, UINT number, LPWSTR text, int room)
{
    return LoadStringW(instance, number, text, room);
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
#define OutputDebugString(text)         OutputDebugString(SOUTHPAW_STRING(text))
#define GetModuleHandle(name)           GetModuleHandle(SOUTHPAW_STRING(name))
#define LoadIcon(instance, name)        LoadIcon(instance, SOUTHPAW_STRING(name))
#define LoadImage(instance, name, ...)  LoadImage(instance, SOUTHPAW_STRING(name), __VA_ARGS__)
#define PlaySound(sound, module, flags) PlaySound(SOUTHPAW_STRING(sound), module, flags)
#define LoadMenu(instance, name)        LoadMenu(instance, SOUTHPAW_STRING(name))
#define DialogBox(instance, name, ...)  DialogBox(instance, SOUTHPAW_STRING(name), __VA_ARGS__)
#define CreateFont(a, b, c, d, e, f, g, h, i, j, k, l, m, face)                                                        \
    CreateFont(a, b, c, d, e, f, g, h, i, j, k, l, m, SOUTHPAW_STRING(face))
#define LoadString SOUTHPAW_A_OR_W(LoadString)
#endif

/* One function serves as its A form and as its W form. */
#define RegisterClassEx       RegisterClass
#define RegisterClassA        RegisterClass
#define RegisterClassW        RegisterClass
#define RegisterClassExA      RegisterClassEx
#define RegisterClassExW      RegisterClassEx
#define UnregisterClassA      UnregisterClass
#define UnregisterClassW      UnregisterClass
#define CreateWindowA         CreateWindow
#define CreateWindowW         CreateWindow
#define CreateWindowExA       CreateWindowEx
#define CreateWindowExW       CreateWindowEx
#define SetWindowTextA        SetWindowText
#define SetWindowTextW        SetWindowText
#define PeekMessageA          PeekMessage
#define PeekMessageW          PeekMessage
#define GetMessageA           GetMessage
#define GetMessageW           GetMessage
#define DispatchMessageA      DispatchMessage
#define DispatchMessageW      DispatchMessage
#define SendMessageA          SendMessage
#define SendMessageW          SendMessage
#define PostMessageA          PostMessage
#define PostMessageW          PostMessage
#define DefWindowProcA        DefWindowProc
#define DefWindowProcW        DefWindowProc
#define MessageBoxA           MessageBox
#define MessageBoxW           MessageBox
#define OutputDebugStringA    OutputDebugString
#define OutputDebugStringW    OutputDebugString
#define GetModuleHandleA      GetModuleHandle
#define GetModuleHandleW      GetModuleHandle
#define LoadIconA             LoadIcon
#define LoadIconW             LoadIcon
#define LoadCursorA           LoadCursor
#define LoadCursorW           LoadCursor
#define LoadImageA            LoadImage
#define LoadImageW            LoadImage
#define LoadMenuA             LoadMenu
#define LoadMenuW             LoadMenu
#define LoadAcceleratorsA     LoadAccelerators
#define LoadAcceleratorsW     LoadAccelerators
#define TranslateAcceleratorA TranslateAccelerator
#define TranslateAcceleratorW TranslateAccelerator
#define DialogBoxA            DialogBox
#define DialogBoxW            DialogBox
#define PlaySoundA            PlaySound
#define PlaySoundW            PlaySound
#define MAKEINTRESOURCEA      MAKEINTRESOURCE
#define MAKEINTRESOURCEW      MAKEINTRESOURCE
#define GetWindowLongA        GetWindowLong
#define GetWindowLongW        GetWindowLong
#define SetWindowLongA        SetWindowLong
#define SetWindowLongW        SetWindowLong
#define GetWindowLongPtrA     GetWindowLongPtr
#define GetWindowLongPtrW     GetWindowLongPtr
#define SetWindowLongPtrA     SetWindowLongPtr
#define SetWindowLongPtrW     SetWindowLongPtr
#define CallWindowProcA       CallWindowProc
#define CallWindowProcW       CallWindowProc
#define CreateFontA           CreateFont
#define CreateFontW           CreateFont
#define CreateFontIndirectA   CreateFontIndirect
#define CreateFontIndirectW   CreateFontIndirect
