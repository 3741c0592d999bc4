/* recorder.c: a device with no host. */
#include "d3d9/recorder.h"

#include "d3d9/device.h"

static D3DPRESENT_PARAMETERS parameters_for(int width, int height, D3DFORMAT depth_format)
{
    return (D3DPRESENT_PARAMETERS){.BackBufferWidth = (UINT)width,
                                   .BackBufferHeight = (UINT)height,
                                   .Windowed = TRUE,
                                   .EnableAutoDepthStencil = depth_format != D3DFMT_UNKNOWN,
                                   .AutoDepthStencilFormat = depth_format};
}

IDirect3DDevice9 *recorder_create(int width, int height, D3DFORMAT depth_format)
{
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DPRESENT_PARAMETERS parameters = parameters_for(width, height, depth_format);
    D3DDEVICE_CREATION_PARAMETERS creation = {.DeviceType = D3DDEVTYPE_NULLREF};
    IDirect3DDevice9 *device;
    device_create(direct3d, creation, &parameters, NULL, &device);
    IDirect3D9_Release(direct3d);
    return device;
}

bool recorder_restart(IDirect3DDevice9 *device, int width, int height, D3DFORMAT depth_format)
{
    D3DPRESENT_PARAMETERS parameters = parameters_for(width, height, depth_format);
    return SUCCEEDED(device_configure(device, &parameters));
}

const Frame *recorder_frame(IDirect3DDevice9 *device)
{
    return &device->frame;
}

void recorder_take_frame(IDirect3DDevice9 *device, Frame *frame)
{
    Frame recorded = device->frame;
    device->frame = *frame;
    device->frame.target = recorded.target;
    device_empty_frame(device);
    *frame = recorded;
}
