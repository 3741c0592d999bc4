/* torus.c [SECONDS]: an ordinary Windows program, which knows nothing of Southpaw and uses the system's D3DX. It shows
 * that moment, or else follows its clock. S resizes it, F switches full screen, N asks for a shader with no standard
 * error, and Escape ends it. What it prints is for tests/ports/dll. */
#include <d3dx9.h>
#include <mmsystem.h>
#include <stdio.h>

static IDirect3DDevice9 *device;
static D3DPRESENT_PARAMETERS parameters = {.Windowed = TRUE,
                                           .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                           .EnableAutoDepthStencil = TRUE,
                                           .AutoDepthStencilFormat = D3DFMT_D24S8};
static ID3DXMesh *torus;
static ID3DXFont *font;
static ID3DXSprite *sprite;
static IDirect3DTexture9 *texture;
static const char *moment;
static BOOL is_presenting, saw_escape;

static void require(HRESULT result)
{
    if (FAILED(result))
        exit(printf("a call failed with 0x%08lX\n", result));
}

static void WINAPI chequer(D3DXVECTOR4 *color, const D3DXVECTOR2 *place, const D3DXVECTOR2 *texel, void *context)
{
    (void)texel, (void)context;
    *color = (D3DXVECTOR4){place->x, place->y, (place->x < 0.5f) == (place->y < 0.5f), 1};
}

static void create(HWND window)
{
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    require(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING,
                                    &parameters, &device));
    IDirect3D9_Release(direct3d);
    require(D3DXCreateTorus(device, 0.6f, 1.5f, 16, 32, &torus, NULL));
    require(D3DXCreateFontA(device, 28, 0, FW_BOLD, 1, FALSE, DEFAULT_CHARSET, 0, 0, 0, "Tahoma", &font));
    require(D3DXCreateSprite(device, &sprite));
    require(D3DXCreateTexture(device, 64, 64, 0, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture));
    require(D3DXFillTexture(texture, chequer, NULL));
}

static void reset(UINT width, UINT height)
{
    parameters.BackBufferWidth = width;
    parameters.BackBufferHeight = height;
    font->lpVtbl->OnLostDevice(font);
    sprite->lpVtbl->OnLostDevice(sprite);
    require(IDirect3DDevice9_Reset(device, &parameters));
    font->lpVtbl->OnResetDevice(font);
    sprite->lpVtbl->OnResetDevice(sprite);
}

static void draw_torus(float seconds)
{
    D3DXMATRIX m;
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixRotationY(&m, seconds / 2));
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, D3DXMatrixTranslation(&m, 0, 0, 6));
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&m, 0.9f, 4.0f / 3, 1, 10));
    device->lpVtbl->SetLight(device, 0, &(D3DLIGHT9){D3DLIGHT_DIRECTIONAL, {1, 1, 1, 1}, .Direction = {1, -1, 2}});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    device->lpVtbl->SetMaterial(device, &(D3DMATERIAL9){.Diffuse = {1, 0.6f, 0.2f, 1}});
    require(torus->lpVtbl->DrawSubset(torus, 0));
}

static void draw(void)
{
    if (is_presenting)
        exit(printf("it was made to draw inside Present\n"));
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0xFF204060, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    draw_torus(moment ? strtof(moment, NULL) : (float)timeGetTime() / 1000);
    require(sprite->lpVtbl->Begin(sprite, D3DXSPRITE_ALPHABLEND));
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MINFILTER, D3DTEXF_POINT); /* Begin's own depend on the caps. */
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAGFILTER, D3DTEXF_POINT);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MIPFILTER, D3DTEXF_NONE);
    require(sprite->lpVtbl->Draw(sprite, texture, NULL, NULL, &(D3DXVECTOR3){16, 64, 0}, 0xFFFFFFFF));
    font->lpVtbl->DrawTextA(font, sprite, "Press F1", -1, &(RECT){16, 16, 400, 60}, DT_LEFT, 0xFFFFFFFF);
    require(sprite->lpVtbl->End(sprite));
    IDirect3DDevice9_EndScene(device);
    is_presenting = TRUE;
    require(IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL));
    is_presenting = FALSE;
}

static void press(HWND window, WPARAM key)
{
    IDirect3DPixelShader9 *shader;
    saw_escape |= key == VK_ESCAPE;
    if (key == VK_F1)
        puts("it got F1");
    if (key == 'S')
        MoveWindow(window, 100, 100, 400, 300, TRUE);
    if (key == 'F') {
        parameters.Windowed = !parameters.Windowed;
        reset(parameters.Windowed ? 0 : 640, parameters.Windowed ? 0 : 480);
    }
    if (key == 'N' && SetStdHandle(STD_ERROR_HANDLE, NULL))
        device->lpVtbl->CreatePixelShader(device, (DWORD[]){0xFFFF0101, 0xFFFF}, &shader);
}

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (device && (message == WM_PAINT || message == WM_TIMER))
        draw();
    if (device && message == WM_SIZE && parameters.Windowed)
        reset(0, 0);
    if (message == WM_KEYDOWN)
        press(window, wparam);
    return DefWindowProcA(window, message, wparam, lparam);
}

typedef struct Clocks {
    LONGLONG time, ticks, counter, calendar; /* in milliseconds; Southpaw leaves the last alone */
} Clocks;

static Clocks read_clocks(void)
{
    LARGE_INTEGER count, frequency;
    FILETIME now;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    GetSystemTimeAsFileTime(&now);
    return (Clocks){timeGetTime(), GetTickCount(), count.QuadPart * 1000 / frequency.QuadPart,
                    ((LONGLONG)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000};
}

/* It waits for the key to come up, or Wine would tell the next program that it is still down. */
static BOOL has_escaped(void)
{
    SHORT state = GetAsyncKeyState(VK_ESCAPE);
    saw_escape |= state != 0;
    return saw_escape && state >= 0;
}

int main(int count, char **arguments)
{
    moment = count > 1 ? arguments[1] : NULL;
    setvbuf(stdout, NULL, _IONBF, 0);
    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = procedure, .lpszClassName = "Torus"});
    HWND window = CreateWindowA("Torus", "Torus", WS_POPUP | WS_VISIBLE, 100, 100, 640, 480, NULL, NULL, NULL, NULL);
    create(window);
    SetTimer(window, 1, 100, NULL);

    Clocks start = read_clocks(), now = start;
    for (MSG message; !has_escaped(); Sleep(30)) {
        for (int i = 0; moment && i < 8 && PeekMessageA(&message, NULL, 0, 0, PM_REMOVE); i++)
            DispatchMessageA(&message);
        now = read_clocks();
        if (!moment)
            printf("%lld %lld %lld\n", now.time, now.ticks, now.counter);
        draw();
    }
    now = read_clocks();
    LONGLONG passed = now.calendar - start.calendar;
    printf("unseen %lld %lld %lld\n", passed - (now.time - start.time), passed - (now.ticks - start.ticks),
           passed - (now.counter - start.counter));
    return 0;
}
