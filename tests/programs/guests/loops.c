/* A guest whose command line chooses how its loop behaves. It draws the clock's reading in green and blue. */
#include "device.h"

static IDirect3DDevice9 *device;

static void CALLBACK draw_clock(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    present(device, 0xFF0000 | time, TRUE);
}

/* The command line may ask for black in several ways. */
static void draw_black(const char *how)
{
    const struct {
        float x, y, z;
        D3DCOLOR color;
    } corners[] = {{-0.5f, 0.5f, 0, 0}, {0.5f, 0.5f, 0, 0}, {0, -0.5f, 0, 0}};
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, strstr(how, "night") ? 0 : 0xFFFFFF, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, !strstr(how, "unlit"));
    IDirect3DDevice9_SetRenderState(device, D3DRS_FILLMODE, strstr(how, "wire") ? D3DFILL_WIREFRAME : D3DFILL_SOLID);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_DIFFUSE);
    IDirect3DDevice9_DrawPrimitiveUP(device, strstr(how, "line") ? D3DPT_LINELIST : D3DPT_TRIANGLELIST, 1, corners,
                                     sizeof *corners);
    IDirect3DDevice9_EndScene(device);
    IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL);
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command_line, int show)
{
    if (strcmp(command_line, "quits") == 0)
        return EXIT_SUCCESS;
    WNDCLASS description = {.lpfnWndProc = DefWindowProc, .lpszClassName = "Guest"};
    RegisterClass(&description);
    HWND window = CreateWindow("Guest", "", WS_VISIBLE, 0, 0, 40, 30, NULL, NULL, instance, NULL);
    device = create_device(window);
    if (strstr(command_line, "black"))
        draw_black(command_line);
    if (strcmp(command_line, "timer") == 0 && SetTimer(window, 1, 10, draw_clock) &&
        SetTimer(window, 1, 95, draw_clock))
        for (MSG message; GetMessage(&message, NULL, 0, 0);)
            DispatchMessage(&message);

    for (MSG message;;) {
        while (PeekMessage(&message, NULL, 0, 0, PM_REMOVE))
            DispatchMessage(&message);
        DWORD start = timeGetTime();
        Sleep(10);
        if (strcmp(command_line, "idles") != 0)
            present(device, 0xFF0000 | start, strcmp(command_line, "culled") != 0);
        while (strcmp(command_line, "spins") == 0 && GetTickCount() - start < 25)
            ;
    }
}
