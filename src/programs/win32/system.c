/* system.c: the clock, the last error, message boxes, and the screen's measures. */
#include "win32/layer.h"

enum { COUNTS_A_SECOND = 1000000, DOTS_PER_INCH = 96, BITS_PER_PIXEL = 32 };

static _Thread_local DWORD last_error;

DWORD GetLastError(void)
{
    return last_error;
}

void SetLastError(DWORD error)
{
    last_error = error;
}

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
    const UINT kind = buttons & 0xF;
    const bool asks = kind == MB_YESNO || kind == MB_YESNOCANCEL;
    fprintf(stderr, "%s: %s%s\n", *heading ? heading : "MessageBox", body, asks ? " [Yes]" : "");
    free(heading);
    free(body);
    return asks ? IDYES : kind == MB_RETRYCANCEL ? IDCANCEL : kind == MB_ABORTRETRYIGNORE ? IDABORT : IDOK;
}

void(OutputDebugString)(SouthpawString text)
{
    char *line = southpaw_win32_utf8(text);
    fputs(line, stderr);
    free(line);
}

int GetSystemMetrics(int what)
{
    static D3DDISPLAYMODE mode;
    if (!mode.Width) {
        IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
        IDirect3D9_GetAdapterDisplayMode(direct3d, D3DADAPTER_DEFAULT, &mode);
        IDirect3D9_Release(direct3d);
    }
    return what == SM_CXSCREEN || what == SM_CXFULLSCREEN   ? (int)mode.Width
           : what == SM_CYSCREEN || what == SM_CYFULLSCREEN ? (int)mode.Height
                                                            : 0;
}

int GetDeviceCaps(HDC context, int what)
{
    (void)context;
    return what == LOGPIXELSX || what == LOGPIXELSY ? DOTS_PER_INCH
           : what == BITSPIXEL                      ? BITS_PER_PIXEL
           : what == HORZRES || what == VERTRES     ? GetSystemMetrics(what == HORZRES ? SM_CXSCREEN : SM_CYSCREEN)
                                                    : 0;
}

BOOL SystemParametersInfo(UINT what, UINT number, PVOID answer, UINT flags)
{
    (void)number, (void)flags;
    return what == SPI_GETWORKAREA ? GetWindowRect(HWND_DESKTOP, answer) : fail(ERROR_NOT_SUPPORTED);
}

/* NULL asks for the desktop's own mode. */
LONG ChangeDisplaySettings(DEVMODE *mode, DWORD flags)
{
    (void)flags;
    return mode ? DISP_CHANGE_FAILED : DISP_CHANGE_SUCCESSFUL;
}
