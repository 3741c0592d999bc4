/* habits.c: what programs do that d3d9.dll has to put up with. It checks itself, and prints what fails. */
#include <d3d9.h>
#include <stdio.h>
#include <xmmintrin.h>

#define EXPECT(condition) ((condition) ? (void)0 : exit(printf("line %d: %s\n", __LINE__, #condition)))

enum { SIDE = 256, MANY = 10000, ORANGE = 0xFF8000 };

static HWND window;
static IDirect3D9 *direct3d;
static IDirect3DDevice9 *device;
static D3DPRESENT_PARAMETERS parameters = {SIDE, SIDE, .Windowed = TRUE, .SwapEffect = D3DSWAPEFFECT_COPY,
                                           .Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER};

static void create_device(D3DDEVTYPE type)
{
    EXPECT(IDirect3D9_CreateDevice(direct3d, 0, type, window, D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters,
                                   &device) == D3D_OK);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
}

static HRESULT draw_triangles(int count)
{
    static const struct {
        float x, y, z, rhw;
        D3DCOLOR color;
    } corners[] = {{-1, -1, 0, 1, ORANGE}, {3 * SIDE, -1, 0, 1, ORANGE}, {-1, 3 * SIDE, 0, 1, ORANGE}};
    HRESULT result = IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    for (int i = 0; i < count && SUCCEEDED(result); i++)
        result = IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, corners, sizeof *corners);
    IDirect3DDevice9_EndScene(device);
    return result;
}

static DWORD WINAPI draw_and_look(void *unused)
{
    (void)unused;
    IDirect3DSurface9 *target;
    D3DLOCKED_RECT locked;
    EXPECT(draw_triangles(1) == D3D_OK && IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL) == D3D_OK);
    EXPECT(IDirect3DDevice9_GetRenderTarget(device, 0, &target) == D3D_OK);
    EXPECT(IDirect3DSurface9_LockRect(target, &locked, NULL, D3DLOCK_READONLY) == D3D_OK);
    EXPECT((*(D3DCOLOR *)locked.pBits & 0xFFFFFF) == ORANGE);
    IDirect3DSurface9_UnlockRect(target);
    IDirect3DSurface9_Release(target);
    return IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0) != D3D_OK;
}

static void draws_from_another_thread(void)
{
    DWORD status = 1;
    HANDLE thread = CreateThread(NULL, 0, draw_and_look, NULL, 0, NULL);
    for (MSG message; MsgWaitForMultipleObjects(1, &thread, FALSE, INFINITE, QS_SENDMESSAGE) != WAIT_OBJECT_0;)
        PeekMessageA(&message, NULL, 0, 0, PM_NOREMOVE);
    EXPECT(GetExitCodeThread(thread, &status) && status == 0);
}

/* Single precision, rounding towards zero, and every exception a trap: even that of an inexact result. */
static void keeps_its_float_modes(void)
{
    const WORD x87 = 0x0C40;
    const unsigned sse = 0x6000, sse_before = _mm_getcsr();
    WORD x87_before, x87_after;
    __asm__ volatile("fnstcw %0; fnclex; fldcw %1" : "=m"(x87_before) : "m"(x87));
    _mm_setcsr(sse);
    draw_and_look(NULL);
    unsigned sse_after = _mm_getcsr();
    __asm__ volatile("fnstcw %0; fldcw %1" : "=m"(x87_after) : "m"(x87_before));
    _mm_setcsr(sse_before);
    EXPECT(x87_after == x87 && sse_after == sse);
}

static void draws_on_any_stack(void)
{
#ifdef __i386__
    for (int shift = 4; shift < 16; shift += 4)
        __asm__ volatile("sub %0, %%esp; push $0; call *%1; add %0, %%esp"
                         :
                         : "S"(shift), "D"(draw_and_look)
                         : "eax", "ecx", "edx", "memory");
#endif
}

/* A 32-bit program can take all that there is. Each block holds the address of the one before. After a frame that was
 * recorded but never drawn, the Frame has room and it is the Renderer's threads that run out. */
static void outlives_a_lack_of_memory(BOOL has_recorded)
{
    create_device(D3DDEVTYPE_REF);
    draw_and_look(NULL);
    if (has_recorded) {
        EXPECT(draw_triangles(MANY) == D3D_OK && IDirect3DDevice9_Reset(device, &parameters) == D3D_OK);
        IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
    }
    void **taken = NULL;
    for (size_t size = 1 << 28; size >= sizeof *taken; size /= 2)
        for (void **block; (block = malloc(size)); taken = block)
            *block = taken;
    HRESULT result = draw_triangles(MANY);
    if (SUCCEEDED(result))
        result = IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL);
    while (taken) {
        void **block = taken;
        taken = *block;
        free(block);
    }
    EXPECT(result == E_OUTOFMEMORY);
    EXPECT(FAILED(IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL)) == has_recorded);
    EXPECT(IDirect3DDevice9_Release(device) == 0);
    create_device(D3DDEVTYPE_REF);
    draw_and_look(NULL);
    IDirect3DDevice9_Release(device);
}

static void finds_the_other_exports(void)
{
    IDirect3D9Ex *extended = (IDirect3D9Ex *)direct3d;
    EXPECT(Direct3DCreate9Ex(D3D_SDK_VERSION, &extended) == D3DERR_NOTAVAILABLE && !extended);
    EXPECT(D3DPERF_BeginEvent(0, L"outer") == 0 && D3DPERF_BeginEvent(0, L"inner") == 1);
    D3DPERF_SetMarker(0, L"marker");
    D3DPERF_SetRegion(0, L"region");
    D3DPERF_SetOptions(1);
    EXPECT(D3DPERF_EndEvent() == 1 && D3DPERF_EndEvent() == 0);
    EXPECT(!D3DPERF_GetStatus() && !D3DPERF_QueryRepeatFrame());
    EXPECT(IDirect3D9_GetAdapterMonitor(direct3d, 0) == MonitorFromWindow(NULL, MONITOR_DEFAULTTOPRIMARY));
}

int main(void)
{
    window = CreateWindowA("static", "", WS_POPUP, 0, 0, SIDE, SIDE, NULL, NULL, NULL, NULL);
    direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DADAPTER_IDENTIFIER9 adapter;
    EXPECT(IDirect3D9_GetAdapterIdentifier(direct3d, 0, 0, &adapter) == D3D_OK && !strcmp(adapter.Driver, "southpaw"));
    finds_the_other_exports();
    if (sizeof(void *) == 4) {
        outlives_a_lack_of_memory(FALSE);
        outlives_a_lack_of_memory(TRUE);
    }
    DPI_AWARENESS scaling = GetAwarenessFromDpiAwarenessContext(GetThreadDpiAwarenessContext());
    for (D3DDEVTYPE type = D3DDEVTYPE_HAL; type <= D3DDEVTYPE_REF; type++) {
        create_device(type);
        keeps_its_float_modes();
        draws_from_another_thread();
        draws_on_any_stack();
        EXPECT(IDirect3DDevice9_Release(device) == 0);
    }
    EXPECT(scaling == GetAwarenessFromDpiAwarenessContext(GetThreadDpiAwarenessContext()));
    EXPECT(IDirect3D9_Release(direct3d) == 0);
    puts("done");
    return 0;
}
