/* system.c: the clock, message boxes, the screen's measures, and arithmetic on rectangles. */
#include "win32/layer.h"

enum { COUNTS_A_SECOND = 1000000, DOTS_PER_INCH = 96 };

DWORD timeGetTime(void)
{
    return southpaw_milliseconds();
}

/* The clock is as fine as a program can ask for already. */
UINT timeBeginPeriod(UINT milliseconds)
{
    (void)milliseconds;
    return 0;
}

BOOL QueryPerformanceCounter(LARGE_INTEGER *count)
{
    if (count)
        count->QuadPart = llround(southpaw_seconds() * COUNTS_A_SECOND);
    return count != NULL;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER *counts_a_second)
{
    if (counts_a_second)
        counts_a_second->QuadPart = COUNTS_A_SECOND;
    return counts_a_second != NULL;
}

void Sleep(DWORD milliseconds)
{
    southpaw_sleep(milliseconds / 1000.0);
}

int(MessageBox)(HWND window, SouthpawString text, SouthpawString caption, UINT buttons)
{
    (void)window;
    char *heading = southpaw_win32_utf8(caption), *body = southpaw_win32_utf8(text);
    bool asks = (buttons & 0xF) == MB_YESNO || (buttons & 0xF) == MB_YESNOCANCEL;
    fprintf(stderr, "%s: %s%s\n", *heading ? heading : "MessageBox", body, asks ? " [Yes]" : "");
    free(heading);
    free(body);
    return asks ? IDYES : IDOK;
}

void(OutputDebugString)(SouthpawString text)
{
    char *line = southpaw_win32_utf8(text);
    fputs(line, stderr);
    free(line);
}

/* Not NULL, since programs check; and never looked into. */
static void *token(void)
{
    static max_align_t nothing;
    return &nothing;
}

HMODULE(GetModuleHandle)(SouthpawString name)
{
    return name.characters ? NULL : token();
}

HICON(LoadIcon)(HINSTANCE instance, SouthpawString name)
{
    (void)instance, (void)name;
    return token();
}

HGDIOBJ GetStockObject(int which)
{
    (void)which;
    return token();
}

HDC GetDC(HWND window)
{
    (void)window;
    return token();
}

int ReleaseDC(HWND window, HDC context)
{
    (void)window;
    return context == token();
}

int GetDeviceCaps(HDC context, int what)
{
    (void)context;
    return what == LOGPIXELSX || what == LOGPIXELSY ? DOTS_PER_INCH : 0;
}

int GetSystemMetrics(int what)
{
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DDISPLAYMODE mode;
    IDirect3D9_GetAdapterDisplayMode(direct3d, D3DADAPTER_DEFAULT, &mode);
    IDirect3D9_Release(direct3d);
    return (int)(what == SM_CXSCREEN ? mode.Width : what == SM_CYSCREEN ? mode.Height : 0);
}

BOOL SetRect(RECT *rectangle, int left, int top, int right, int bottom)
{
    if (rectangle)
        *rectangle = (RECT){left, top, right, bottom};
    return rectangle != NULL;
}

BOOL OffsetRect(RECT *rectangle, int dx, int dy)
{
    return rectangle &&
           SetRect(rectangle, rectangle->left + dx, rectangle->top + dy, rectangle->right + dx, rectangle->bottom + dy);
}

BOOL PtInRect(const RECT *rectangle, POINT point)
{
    return rectangle && point.x >= rectangle->left && point.x < rectangle->right && point.y >= rectangle->top &&
           point.y < rectangle->bottom;
}

/* Rounds halves away from zero. -1 if there is no answer that an int can hold. */
int MulDiv(int number, int numerator, int denominator)
{
    if (denominator == 0)
        return -1;
    int64_t product = (int64_t)number * numerator, half = llabs(denominator) / 2;
    int64_t quotient = (product + (product < 0 ? -half : half)) / denominator;
    return llabs(quotient) <= INT32_MAX ? (int)quotient : -1;
}
