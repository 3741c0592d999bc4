/* print.c: makes the calls and prints their rows. `regenerate` builds it for Windows and runs it on Wine. */
#include <stdio.h>

#include "calls.h"

void report_row(const char *name, const float *numbers, size_t count)
{
    printf("%s\t", name);
    for (size_t i = 0; i < count; i++)
        printf("%s%.6g", i ? " " : "", numbers[i] + 0.0);
    printf("\n");
}

int main(void)
{
    D3DPRESENT_PARAMETERS parameters = {64, 64, .SwapEffect = D3DSWAPEFFECT_DISCARD, .Windowed = TRUE};
    IDirect3DDevice9 *device;
    if (FAILED(IDirect3D9_CreateDevice(Direct3DCreate9(D3D_SDK_VERSION), 0, D3DDEVTYPE_HAL, GetDesktopWindow(),
                                       D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, &device)))
        return 1;
    call_maths();
    call_meshes(device);
    call_textures(device);
    call_states(device);
    return 0;
}
