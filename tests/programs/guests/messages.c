/* A guest in C that draws only on WM_PAINT, from a blocking loop, and prints what it is told. R turns it red. */
#include "device.h"

static IDirect3DDevice9 *device;
static D3DCOLOR color = 0xFF0000FF;

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_KEYDOWN || message == WM_CHAR)
        printf("%s %02X %s\n", message == WM_CHAR ? "char" : "key", (unsigned)wparam,
               GetKeyState(VK_SHIFT) < 0 ? "shifted" : "plain");
    if (message == WM_SYSKEYDOWN)
        printf("alt %02X %d\n", (unsigned)wparam, (int)(lparam >> 29));
    if (message == WM_LBUTTONDOWN)
        printf("click %d %d %d\n", GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam), (int)wparam);
    if (message == WM_SIZE)
        printf("size %d %d\n", LOWORD(lparam), HIWORD(lparam));
    fflush(stdout);

    if (message == WM_KEYDOWN && wparam == 'R') {
        color = 0xFFFF0000;
        InvalidateRect(window, NULL, FALSE);
    }
    if (message == WM_CHAR && wparam == VK_ESCAPE)
        PostMessage(window, WM_CLOSE, 0, 0);
    if (message == WM_PAINT)
        present(device, color, TRUE);
    if (message == WM_DESTROY)
        PostQuitMessage(7);
    return DefWindowProc(window, message, wparam, lparam);
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show)
{
    WNDCLASSW description = {.lpfnWndProc = procedure, .lpszClassName = L"Guest"};
    RegisterClassW(&description);
    HWND window = CreateWindow("guest", L"Caf\u00e9", 0, 0, 0, 300, 200, NULL, NULL, instance, NULL);
    if (!window)
        return EXIT_FAILURE;
    device = create_device(window);
    ShowWindow(window, show);

    MSG message;
    while (GetMessage(&message, NULL, 0, 0)) {
        TranslateMessage(&message);
        DispatchMessage(&message);
    }
    IDirect3DDevice9_Release(device); /* after its window has gone, as most programs do */
    return (int)message.wParam;
}
