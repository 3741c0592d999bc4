/* A guest in C that draws only on WM_PAINT, from a blocking loop, and prints what it is told. R turns it red. */
#include <dinput.h>

#include "device.h"

static IDirect3DDevice9 *device;
static D3DCOLOR color = 0xFF0000FF;

static IDirectInputDevice8 *keyboard, *mouse;

static IDirectInputDevice8 *acquire(const GUID *which, const DIDATAFORMAT *format)
{
    IDirectInput8 *input;
    IDirectInputDevice8 *created;
    DirectInput8Create(NULL, DIRECTINPUT_VERSION, &IID_IDirectInput8, (void **)&input, NULL);
    IDirectInput8_CreateDevice(input, which, &created, NULL);
    IDirectInput8_Release(input);
    IDirectInputDevice8_SetDataFormat(created, format);
    IDirectInputDevice8_Acquire(created);
    return created;
}

/* The scan codes of the keys that are down, and the mouse's movement since the last time. */
static void print_direct_input(void)
{
    BYTE keys[256];
    DIMOUSESTATE moved;
    IDirectInputDevice8_GetDeviceState(keyboard, sizeof keys, keys);
    IDirectInputDevice8_GetDeviceState(mouse, sizeof moved, &moved);
    for (int code = 0; code < 256; code++)
        if (keys[code] & 0x80)
            printf("scan %02X ", code);
    printf("moved %d %d %d %X\n", moved.lX, moved.lY, moved.lZ, moved.rgbButtons[1]);
}

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_KEYDOWN || message == WM_CHAR)
        printf("%s %02X %s\n", message == WM_CHAR ? "char" : "key", (unsigned)wparam,
               GetKeyState(VK_SHIFT) < 0 ? "shifted" : "plain");
    if (message == WM_SYSKEYDOWN)
        printf("alt %02X %d\n", (unsigned)wparam, (int)(lparam >> 29));
    if (message == WM_LBUTTONDOWN)
        printf("click %d %d %d\n", GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam), (int)wparam);
    if (message == WM_RBUTTONDOWN)
        print_direct_input();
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
    keyboard = acquire(&GUID_SysKeyboard, &c_dfDIKeyboard);
    mouse = acquire(&GUID_SysMouse, &c_dfDIMouse);
    ShowWindow(window, show);

    MSG message;
    while (GetMessage(&message, NULL, 0, 0)) {
        TranslateMessage(&message);
        DispatchMessage(&message);
    }
    IDirectInputDevice8_Release(keyboard);
    IDirectInputDevice8_Release(mouse);
    IDirect3DDevice9_Release(device); /* after its window has gone, as most programs do */
    return (int)message.wParam;
}
