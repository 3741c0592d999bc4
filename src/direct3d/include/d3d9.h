/* d3d9.h: Direct3D 9's fixed-function interfaces. docs/api.md says what each does here and what is left out.
 *
 *     C:    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
 *     C++:  device->SetTransform(D3DTS_WORLD, &world);
 *     COM:  device->lpVtbl->SetTransform(device, D3DTS_WORLD, &world);
 *
 * southpaw_interface.h explains how one list of methods gives all three. The lists are whole and in Microsoft's order,
 * because a program that was built with Microsoft's headers knows a method only by its place in the table. */
#pragma once
#include "d3d9caps.h"
#include "d3d9types.h"
#include "southpaw_interface.h"

#ifdef SOUTHPAW_WIN32 /* Set by the southpaw-win32 package, whose programs expect Windows to come with Direct3D. */
#include <windows.h>
#endif

#define DIRECT3D_VERSION   0x0900
#define D3D_SDK_VERSION    32
#define D3DADAPTER_DEFAULT 0

/* Accepted and remembered. None of them changes what is drawn. */
#define D3DCREATE_FPU_PRESERVE              0x02u
#define D3DCREATE_MULTITHREADED             0x04u
#define D3DCREATE_PUREDEVICE                0x10u
#define D3DCREATE_SOFTWARE_VERTEXPROCESSING 0x20u
#define D3DCREATE_HARDWARE_VERTEXPROCESSING 0x40u
#define D3DCREATE_MIXED_VERTEXPROCESSING    0x80u
#define D3DCREATE_DISABLE_DRIVER_MANAGEMENT 0x100u
#define D3DCREATE_NOWINDOWCHANGES           0x800u

#define D3DSPD_IUNKNOWN            0x1u /* SetPrivateData's `data` is an object, of which the resource keeps a reference */
#define D3DENUM_WHQL_LEVEL         0x2u
#define D3DPRESENT_DONOTWAIT       0x1u
#define D3DSGR_NO_CALIBRATION      0x0u
#define D3DSGR_CALIBRATE           0x1u
#define D3DCURSOR_IMMEDIATE_UPDATE 0x1u

#define D3D_OK                           S_OK
#define D3DOK_NOAUTOGEN                  ((HRESULT)0x0876086F)
#define D3DERR_WRONGTEXTUREFORMAT        ((HRESULT)0x88760818)
#define D3DERR_UNSUPPORTEDCOLOROPERATION ((HRESULT)0x88760819)
#define D3DERR_UNSUPPORTEDCOLORARG       ((HRESULT)0x8876081A)
#define D3DERR_UNSUPPORTEDALPHAOPERATION ((HRESULT)0x8876081B)
#define D3DERR_UNSUPPORTEDALPHAARG       ((HRESULT)0x8876081C)
#define D3DERR_TOOMANYOPERATIONS         ((HRESULT)0x8876081D)
#define D3DERR_CONFLICTINGTEXTUREFILTER  ((HRESULT)0x8876081E)
#define D3DERR_UNSUPPORTEDFACTORVALUE    ((HRESULT)0x8876081F)
#define D3DERR_CONFLICTINGRENDERSTATE    ((HRESULT)0x88760821)
#define D3DERR_UNSUPPORTEDTEXTUREFILTER  ((HRESULT)0x88760822)
#define D3DERR_CONFLICTINGTEXTUREPALETTE ((HRESULT)0x88760826)
#define D3DERR_DRIVERINTERNALERROR       ((HRESULT)0x88760827)
#define D3DERR_NOTFOUND                  ((HRESULT)0x88760866)
#define D3DERR_MOREDATA                  ((HRESULT)0x88760867)
#define D3DERR_DEVICELOST                ((HRESULT)0x88760868)
#define D3DERR_DEVICENOTRESET            ((HRESULT)0x88760869)
#define D3DERR_NOTAVAILABLE              ((HRESULT)0x8876086A)
#define D3DERR_INVALIDDEVICE             ((HRESULT)0x8876086B)
#define D3DERR_INVALIDCALL               ((HRESULT)0x8876086C)
#define D3DERR_DRIVERINVALIDCALL         ((HRESULT)0x8876086D)
#define D3DERR_WASSTILLDRAWING           ((HRESULT)0x8876021C)
#define D3DERR_OUTOFVIDEOMEMORY          ((HRESULT)0x8876017C)

typedef struct IDirect3D9 IDirect3D9, *LPDIRECT3D9, *PDIRECT3D9;
typedef struct IDirect3DDevice9 IDirect3DDevice9, *LPDIRECT3DDEVICE9, *PDIRECT3DDEVICE9;
typedef struct IDirect3DResource9 IDirect3DResource9, *LPDIRECT3DRESOURCE9, *PDIRECT3DRESOURCE9;
typedef struct IDirect3DVertexBuffer9 IDirect3DVertexBuffer9, *LPDIRECT3DVERTEXBUFFER9, *PDIRECT3DVERTEXBUFFER9;
typedef struct IDirect3DIndexBuffer9 IDirect3DIndexBuffer9, *LPDIRECT3DINDEXBUFFER9, *PDIRECT3DINDEXBUFFER9;
typedef struct IDirect3DSurface9 IDirect3DSurface9, *LPDIRECT3DSURFACE9, *PDIRECT3DSURFACE9;
typedef struct IDirect3DBaseTexture9 IDirect3DBaseTexture9, *LPDIRECT3DBASETEXTURE9, *PDIRECT3DBASETEXTURE9;
typedef struct IDirect3DTexture9 IDirect3DTexture9, *LPDIRECT3DTEXTURE9, *PDIRECT3DTEXTURE9;
typedef struct IDirect3DCubeTexture9 IDirect3DCubeTexture9, *LPDIRECT3DCUBETEXTURE9, *PDIRECT3DCUBETEXTURE9;
typedef struct IDirect3DStateBlock9 IDirect3DStateBlock9, *LPDIRECT3DSTATEBLOCK9, *PDIRECT3DSTATEBLOCK9;
typedef struct IDirect3DSwapChain9 IDirect3DSwapChain9, *LPDIRECT3DSWAPCHAIN9, *PDIRECT3DSWAPCHAIN9;
typedef struct IDirect3DVertexDeclaration9 IDirect3DVertexDeclaration9, *LPDIRECT3DVERTEXDECLARATION9,
    *PDIRECT3DVERTEXDECLARATION9;
typedef struct IDirect3DQuery9 IDirect3DQuery9, *LPDIRECT3DQUERY9, *PDIRECT3DQUERY9;
typedef struct IDirect3DVolumeTexture9 IDirect3DVolumeTexture9, *LPDIRECT3DVOLUMETEXTURE9, *PDIRECT3DVOLUMETEXTURE9;
typedef struct IDirect3DVolume9 IDirect3DVolume9, *LPDIRECT3DVOLUME9, *PDIRECT3DVOLUME9;
typedef struct IDirect3DVertexShader9 IDirect3DVertexShader9, *LPDIRECT3DVERTEXSHADER9, *PDIRECT3DVERTEXSHADER9;
typedef struct IDirect3DPixelShader9 IDirect3DPixelShader9, *LPDIRECT3DPIXELSHADER9, *PDIRECT3DPIXELSHADER9;

/* Where every program starts. Pass D3D_SDK_VERSION. */
SOUTHPAW_C_FUNCTION IDirect3D9 *Direct3DCreate9(UINT sdk_version);

/* clang-format off */

/* The one adapter: what it can do, and CreateDevice. With no window, a device draws off-screen. */
#define IDirect3D9_BASE IUnknown
#define IDirect3D9_METHODS(METHOD, METHOD0, I)                                                                      \
    METHOD(I, HRESULT, RegisterSoftwareDevice, (void *initialize), (initialize))                                    \
    METHOD0(I, UINT, GetAdapterCount)                                                                               \
    METHOD(I, HRESULT, GetAdapterIdentifier, (UINT adapter, DWORD flags, D3DADAPTER_IDENTIFIER9 *identifier),       \
           (adapter, flags, identifier))                                                                            \
    METHOD(I, UINT, GetAdapterModeCount, (UINT adapter, D3DFORMAT format), (adapter, format))                       \
    METHOD(I, HRESULT, EnumAdapterModes, (UINT adapter, D3DFORMAT format, UINT number, D3DDISPLAYMODE *mode),       \
           (adapter, format, number, mode))                                                                         \
    METHOD(I, HRESULT, GetAdapterDisplayMode, (UINT adapter, D3DDISPLAYMODE *mode), (adapter, mode))                \
    METHOD(I, HRESULT, CheckDeviceType, (UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,                   \
           D3DFORMAT back_buffer_format, BOOL windowed),                                                            \
           (adapter, type, display_format, back_buffer_format, windowed))                                           \
    METHOD(I, HRESULT, CheckDeviceFormat, (UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format, DWORD usage,    \
           D3DRESOURCETYPE resource, D3DFORMAT format), (adapter, type, display_format, usage, resource, format))   \
    METHOD(I, HRESULT, CheckDeviceMultiSampleType, (UINT adapter, D3DDEVTYPE type, D3DFORMAT format, BOOL windowed, \
           D3DMULTISAMPLE_TYPE samples, DWORD *quality_levels),                                                     \
           (adapter, type, format, windowed, samples, quality_levels))                                              \
    METHOD(I, HRESULT, CheckDepthStencilMatch, (UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,            \
           D3DFORMAT target_format, D3DFORMAT depth_format),                                                        \
           (adapter, type, display_format, target_format, depth_format))                                            \
    METHOD(I, HRESULT, CheckDeviceFormatConversion, (UINT adapter, D3DDEVTYPE type, D3DFORMAT source_format,        \
           D3DFORMAT target_format), (adapter, type, source_format, target_format))                                 \
    METHOD(I, HRESULT, GetDeviceCaps, (UINT adapter, D3DDEVTYPE type, D3DCAPS9 *caps), (adapter, type, caps))       \
    METHOD(I, HMONITOR, GetAdapterMonitor, (UINT adapter), (adapter))                                               \
    METHOD(I, HRESULT, CreateDevice, (UINT adapter, D3DDEVTYPE type, HWND window, DWORD behavior,                   \
           D3DPRESENT_PARAMETERS *parameters, IDirect3DDevice9 **device),                                           \
           (adapter, type, window, behavior, parameters, device))
SOUTHPAW_INTERFACE(IDirect3D9, 0x81BDCBCA, 0x64D4, 0x426D, 0xAE8DAD0147F4275C)

/* The pipeline. Every Get that returns an interface adds a reference, which the caller releases. */
#define IDirect3DDevice9_BASE IUnknown
#define IDirect3DDevice9_METHODS(METHOD, METHOD0, I)                                                                   \
    /* The device and its window */                                                                                    \
    METHOD0(I, HRESULT, TestCooperativeLevel)                                                                          \
    METHOD0(I, UINT, GetAvailableTextureMem)                                                                           \
    METHOD0(I, HRESULT, EvictManagedResources)                                                                         \
    METHOD(I, HRESULT, GetDirect3D, (IDirect3D9 **direct3d), (direct3d))                                               \
    METHOD(I, HRESULT, GetDeviceCaps, (D3DCAPS9 *caps), (caps))                                                        \
    METHOD(I, HRESULT, GetDisplayMode, (UINT swap_chain, D3DDISPLAYMODE *mode), (swap_chain, mode))                    \
    METHOD(I, HRESULT, GetCreationParameters, (D3DDEVICE_CREATION_PARAMETERS *parameters), (parameters))               \
    METHOD(I, HRESULT, SetCursorProperties, (UINT hot_x, UINT hot_y, IDirect3DSurface9 *picture),                      \
           (hot_x, hot_y, picture))                                                                                    \
    METHOD(I, void, SetCursorPosition, (int x, int y, DWORD flags), (x, y, flags))                                     \
    METHOD(I, BOOL, ShowCursor, (BOOL show), (show))                                                                   \
    METHOD(I, HRESULT, CreateAdditionalSwapChain, (D3DPRESENT_PARAMETERS *parameters,                                  \
           IDirect3DSwapChain9 **swap_chain), (parameters, swap_chain))                                                \
    METHOD(I, HRESULT, GetSwapChain, (UINT number, IDirect3DSwapChain9 **swap_chain), (number, swap_chain))            \
    METHOD0(I, UINT, GetNumberOfSwapChains)                                                                            \
    METHOD(I, HRESULT, Reset, (D3DPRESENT_PARAMETERS *parameters), (parameters))                                       \
    METHOD(I, HRESULT, Present, (const RECT *source, const RECT *destination, HWND window, const RGNDATA *dirty),      \
           (source, destination, window, dirty))                                                                       \
    METHOD(I, HRESULT, GetBackBuffer, (UINT swap_chain, UINT number, D3DBACKBUFFER_TYPE type,                          \
           IDirect3DSurface9 **surface), (swap_chain, number, type, surface))                                          \
    METHOD(I, HRESULT, GetRasterStatus, (UINT swap_chain, D3DRASTER_STATUS *status), (swap_chain, status))             \
    METHOD(I, HRESULT, SetDialogBoxMode, (BOOL enable), (enable))                                                      \
    METHOD(I, void, SetGammaRamp, (UINT swap_chain, DWORD flags, const D3DGAMMARAMP *ramp), (swap_chain, flags, ramp)) \
    METHOD(I, void, GetGammaRamp, (UINT swap_chain, D3DGAMMARAMP *ramp), (swap_chain, ramp))                           \
    /* Resources. `shared` must be NULL. */                                                                            \
    METHOD(I, HRESULT, CreateTexture, (UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format,            \
           D3DPOOL pool, IDirect3DTexture9 **texture, HANDLE *shared),                                                 \
           (width, height, levels, usage, format, pool, texture, shared))                                              \
    METHOD(I, HRESULT, CreateVolumeTexture, (UINT width, UINT height, UINT depth, UINT levels, DWORD usage,            \
           D3DFORMAT format, D3DPOOL pool, IDirect3DVolumeTexture9 **texture, HANDLE *shared),                         \
           (width, height, depth, levels, usage, format, pool, texture, shared))                                       \
    METHOD(I, HRESULT, CreateCubeTexture, (UINT edge, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool,        \
           IDirect3DCubeTexture9 **texture, HANDLE *shared), (edge, levels, usage, format, pool, texture, shared))     \
    METHOD(I, HRESULT, CreateVertexBuffer, (UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,                           \
           IDirect3DVertexBuffer9 **buffer, HANDLE *shared), (size, usage, fvf, pool, buffer, shared))                 \
    METHOD(I, HRESULT, CreateIndexBuffer, (UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool,                     \
           IDirect3DIndexBuffer9 **buffer, HANDLE *shared), (size, usage, format, pool, buffer, shared))               \
    METHOD(I, HRESULT, CreateRenderTarget, (UINT width, UINT height, D3DFORMAT format, D3DMULTISAMPLE_TYPE samples,    \
           DWORD quality, BOOL lockable, IDirect3DSurface9 **surface, HANDLE *shared),                                 \
           (width, height, format, samples, quality, lockable, surface, shared))                                       \
    METHOD(I, HRESULT, CreateDepthStencilSurface, (UINT width, UINT height, D3DFORMAT format,                          \
           D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL discard, IDirect3DSurface9 **surface, HANDLE *shared),     \
           (width, height, format, samples, quality, discard, surface, shared))                                        \
    METHOD(I, HRESULT, UpdateSurface, (IDirect3DSurface9 *source, const RECT *area, IDirect3DSurface9 *destination,    \
           const POINT *corner), (source, area, destination, corner))                                                  \
    METHOD(I, HRESULT, UpdateTexture, (IDirect3DBaseTexture9 *source, IDirect3DBaseTexture9 *destination),             \
           (source, destination))                                                                                      \
    METHOD(I, HRESULT, GetRenderTargetData, (IDirect3DSurface9 *target, IDirect3DSurface9 *destination),               \
           (target, destination))                                                                                      \
    METHOD(I, HRESULT, GetFrontBufferData, (UINT swap_chain, IDirect3DSurface9 *destination),                          \
           (swap_chain, destination))                                                                                  \
    METHOD(I, HRESULT, StretchRect, (IDirect3DSurface9 *source, const RECT *source_area,                               \
           IDirect3DSurface9 *destination, const RECT *destination_area, D3DTEXTUREFILTERTYPE filter),                 \
           (source, source_area, destination, destination_area, filter))                                               \
    METHOD(I, HRESULT, ColorFill, (IDirect3DSurface9 *surface, const RECT *area, D3DCOLOR color),                      \
           (surface, area, color))                                                                                     \
    METHOD(I, HRESULT, CreateOffscreenPlainSurface, (UINT width, UINT height, D3DFORMAT format, D3DPOOL pool,          \
           IDirect3DSurface9 **surface, HANDLE *shared), (width, height, format, pool, surface, shared))               \
    /* Where the picture goes */                                                                                       \
    METHOD(I, HRESULT, SetRenderTarget, (DWORD number, IDirect3DSurface9 *surface), (number, surface))                 \
    METHOD(I, HRESULT, GetRenderTarget, (DWORD number, IDirect3DSurface9 **surface), (number, surface))                \
    METHOD(I, HRESULT, SetDepthStencilSurface, (IDirect3DSurface9 *surface), (surface))                                \
    METHOD(I, HRESULT, GetDepthStencilSurface, (IDirect3DSurface9 **surface), (surface))                               \
    METHOD0(I, HRESULT, BeginScene)                                                                                    \
    METHOD0(I, HRESULT, EndScene)                                                                                      \
    METHOD(I, HRESULT, Clear, (DWORD count, const D3DRECT *rectangles, DWORD flags, D3DCOLOR color, float depth,       \
           DWORD stencil), (count, rectangles, flags, color, depth, stencil))                                          \
    /* State */                                                                                                        \
    METHOD(I, HRESULT, SetTransform, (D3DTRANSFORMSTATETYPE which, const D3DMATRIX *matrix), (which, matrix))          \
    METHOD(I, HRESULT, GetTransform, (D3DTRANSFORMSTATETYPE which, D3DMATRIX *matrix), (which, matrix))                \
    METHOD(I, HRESULT, MultiplyTransform, (D3DTRANSFORMSTATETYPE which, const D3DMATRIX *matrix), (which, matrix))     \
    METHOD(I, HRESULT, SetViewport, (const D3DVIEWPORT9 *viewport), (viewport))                                        \
    METHOD(I, HRESULT, GetViewport, (D3DVIEWPORT9 *viewport), (viewport))                                              \
    METHOD(I, HRESULT, SetMaterial, (const D3DMATERIAL9 *material), (material))                                        \
    METHOD(I, HRESULT, GetMaterial, (D3DMATERIAL9 *material), (material))                                              \
    METHOD(I, HRESULT, SetLight, (DWORD index, const D3DLIGHT9 *light), (index, light))                                \
    METHOD(I, HRESULT, GetLight, (DWORD index, D3DLIGHT9 *light), (index, light))                                      \
    METHOD(I, HRESULT, LightEnable, (DWORD index, BOOL enable), (index, enable))                                       \
    METHOD(I, HRESULT, GetLightEnable, (DWORD index, BOOL *enabled), (index, enabled))                                 \
    METHOD(I, HRESULT, SetClipPlane, (DWORD index, const float *plane), (index, plane))                                \
    METHOD(I, HRESULT, GetClipPlane, (DWORD index, float *plane), (index, plane))                                      \
    METHOD(I, HRESULT, SetRenderState, (D3DRENDERSTATETYPE state, DWORD value), (state, value))                        \
    METHOD(I, HRESULT, GetRenderState, (D3DRENDERSTATETYPE state, DWORD *value), (state, value))                       \
    METHOD(I, HRESULT, CreateStateBlock, (D3DSTATEBLOCKTYPE type, IDirect3DStateBlock9 **block), (type, block))        \
    METHOD0(I, HRESULT, BeginStateBlock)                                                                               \
    METHOD(I, HRESULT, EndStateBlock, (IDirect3DStateBlock9 **block), (block))                                         \
    METHOD(I, HRESULT, SetClipStatus, (const D3DCLIPSTATUS9 *status), (status))                                        \
    METHOD(I, HRESULT, GetClipStatus, (D3DCLIPSTATUS9 *status), (status))                                              \
    METHOD(I, HRESULT, GetTexture, (DWORD stage, IDirect3DBaseTexture9 **texture), (stage, texture))                   \
    METHOD(I, HRESULT, SetTexture, (DWORD stage, IDirect3DBaseTexture9 *texture), (stage, texture))                    \
    METHOD(I, HRESULT, GetTextureStageState, (DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD *value),              \
           (stage, state, value))                                                                                      \
    METHOD(I, HRESULT, SetTextureStageState, (DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value),               \
           (stage, state, value))                                                                                      \
    METHOD(I, HRESULT, GetSamplerState, (DWORD stage, D3DSAMPLERSTATETYPE state, DWORD *value), (stage, state, value)) \
    METHOD(I, HRESULT, SetSamplerState, (DWORD stage, D3DSAMPLERSTATETYPE state, DWORD value), (stage, state, value))  \
    METHOD(I, HRESULT, ValidateDevice, (DWORD *passes), (passes))                                                      \
    METHOD(I, HRESULT, SetPaletteEntries, (UINT palette, const PALETTEENTRY *entries), (palette, entries))             \
    METHOD(I, HRESULT, GetPaletteEntries, (UINT palette, PALETTEENTRY *entries), (palette, entries))                   \
    METHOD(I, HRESULT, SetCurrentTexturePalette, (UINT palette), (palette))                                            \
    METHOD(I, HRESULT, GetCurrentTexturePalette, (UINT *palette), (palette))                                           \
    METHOD(I, HRESULT, SetScissorRect, (const RECT *scissor), (scissor))                                               \
    METHOD(I, HRESULT, GetScissorRect, (RECT *scissor), (scissor))                                                     \
    METHOD(I, HRESULT, SetSoftwareVertexProcessing, (BOOL software), (software))                                       \
    METHOD0(I, BOOL, GetSoftwareVertexProcessing)                                                                      \
    METHOD(I, HRESULT, SetNPatchMode, (float segments), (segments))                                                    \
    METHOD0(I, float, GetNPatchMode)                                                                                   \
    /* Drawing. `primitives` counts points, lines or triangles, not vertices. */                                       \
    METHOD(I, HRESULT, DrawPrimitive, (D3DPRIMITIVETYPE type, UINT first_vertex, UINT primitives),                     \
           (type, first_vertex, primitives))                                                                           \
    METHOD(I, HRESULT, DrawIndexedPrimitive, (D3DPRIMITIVETYPE type, INT base_vertex, UINT min_index,                  \
           UINT vertex_count, UINT first_index, UINT primitives),                                                      \
           (type, base_vertex, min_index, vertex_count, first_index, primitives))                                      \
    METHOD(I, HRESULT, DrawPrimitiveUP, (D3DPRIMITIVETYPE type, UINT primitives, const void *vertices, UINT stride),   \
           (type, primitives, vertices, stride))                                                                       \
    METHOD(I, HRESULT, DrawIndexedPrimitiveUP, (D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,              \
           UINT primitives, const void *indices, D3DFORMAT index_format, const void *vertices, UINT stride),           \
           (type, min_index, vertex_count, primitives, indices, index_format, vertices, stride))                       \
    METHOD(I, HRESULT, ProcessVertices, (UINT first_source, UINT first_destination, UINT count,                        \
           IDirect3DVertexBuffer9 *destination, IDirect3DVertexDeclaration9 *declaration, DWORD flags),                \
           (first_source, first_destination, count, destination, declaration, flags))                                  \
    /* Vertices and shaders */                                                                                         \
    METHOD(I, HRESULT, CreateVertexDeclaration, (const D3DVERTEXELEMENT9 *elements,                                    \
           IDirect3DVertexDeclaration9 **declaration), (elements, declaration))                                        \
    METHOD(I, HRESULT, SetVertexDeclaration, (IDirect3DVertexDeclaration9 *declaration), (declaration))                \
    METHOD(I, HRESULT, GetVertexDeclaration, (IDirect3DVertexDeclaration9 **declaration), (declaration))               \
    METHOD(I, HRESULT, SetFVF, (DWORD fvf), (fvf))                                                                     \
    METHOD(I, HRESULT, GetFVF, (DWORD *fvf), (fvf))                                                                    \
    METHOD(I, HRESULT, CreateVertexShader, (const DWORD *code, IDirect3DVertexShader9 **shader), (code, shader))       \
    METHOD(I, HRESULT, SetVertexShader, (IDirect3DVertexShader9 *shader), (shader))                                    \
    METHOD(I, HRESULT, GetVertexShader, (IDirect3DVertexShader9 **shader), (shader))                                   \
    METHOD(I, HRESULT, SetVertexShaderConstantF, (UINT first, const float *values, UINT count),                        \
           (first, values, count))                                                                                     \
    METHOD(I, HRESULT, GetVertexShaderConstantF, (UINT first, float *values, UINT count), (first, values, count))      \
    METHOD(I, HRESULT, SetVertexShaderConstantI, (UINT first, const int *values, UINT count), (first, values, count))  \
    METHOD(I, HRESULT, GetVertexShaderConstantI, (UINT first, int *values, UINT count), (first, values, count))        \
    METHOD(I, HRESULT, SetVertexShaderConstantB, (UINT first, const BOOL *values, UINT count), (first, values, count)) \
    METHOD(I, HRESULT, GetVertexShaderConstantB, (UINT first, BOOL *values, UINT count), (first, values, count))       \
    METHOD(I, HRESULT, SetStreamSource, (UINT stream, IDirect3DVertexBuffer9 *buffer, UINT offset, UINT stride),       \
           (stream, buffer, offset, stride))                                                                           \
    METHOD(I, HRESULT, GetStreamSource, (UINT stream, IDirect3DVertexBuffer9 **buffer, UINT *offset, UINT *stride),    \
           (stream, buffer, offset, stride))                                                                           \
    METHOD(I, HRESULT, SetStreamSourceFreq, (UINT stream, UINT setting), (stream, setting))                            \
    METHOD(I, HRESULT, GetStreamSourceFreq, (UINT stream, UINT *setting), (stream, setting))                           \
    METHOD(I, HRESULT, SetIndices, (IDirect3DIndexBuffer9 *buffer), (buffer))                                          \
    METHOD(I, HRESULT, GetIndices, (IDirect3DIndexBuffer9 **buffer), (buffer))                                         \
    METHOD(I, HRESULT, CreatePixelShader, (const DWORD *code, IDirect3DPixelShader9 **shader), (code, shader))         \
    METHOD(I, HRESULT, SetPixelShader, (IDirect3DPixelShader9 *shader), (shader))                                      \
    METHOD(I, HRESULT, GetPixelShader, (IDirect3DPixelShader9 **shader), (shader))                                     \
    METHOD(I, HRESULT, SetPixelShaderConstantF, (UINT first, const float *values, UINT count), (first, values, count)) \
    METHOD(I, HRESULT, GetPixelShaderConstantF, (UINT first, float *values, UINT count), (first, values, count))       \
    METHOD(I, HRESULT, SetPixelShaderConstantI, (UINT first, const int *values, UINT count), (first, values, count))   \
    METHOD(I, HRESULT, GetPixelShaderConstantI, (UINT first, int *values, UINT count), (first, values, count))         \
    METHOD(I, HRESULT, SetPixelShaderConstantB, (UINT first, const BOOL *values, UINT count), (first, values, count))  \
    METHOD(I, HRESULT, GetPixelShaderConstantB, (UINT first, BOOL *values, UINT count), (first, values, count))        \
    METHOD(I, HRESULT, DrawRectPatch, (UINT handle, const float *segments, const D3DRECTPATCH_INFO *patch),            \
           (handle, segments, patch))                                                                                  \
    METHOD(I, HRESULT, DrawTriPatch, (UINT handle, const float *segments, const D3DTRIPATCH_INFO *patch),              \
           (handle, segments, patch))                                                                                  \
    METHOD(I, HRESULT, DeletePatch, (UINT handle), (handle))                                                           \
    METHOD(I, HRESULT, CreateQuery, (D3DQUERYTYPE type, IDirect3DQuery9 **query), (type, query))
SOUTHPAW_INTERFACE(IDirect3DDevice9, 0xD0223B96, 0xBF7A, 0x43FD, 0x92BDA43B0D82B9EB)

/* A copy of the device's state, taken by CreateStateBlock or Capture and put back by Apply. */
#define IDirect3DStateBlock9_BASE IUnknown
#define IDirect3DStateBlock9_METHODS(METHOD, METHOD0, I)                 \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device)) \
    METHOD0(I, HRESULT, Capture)                                         \
    METHOD0(I, HRESULT, Apply)
SOUTHPAW_INTERFACE(IDirect3DStateBlock9, 0xB07C4FE5, 0x310D, 0x4BA8, 0xA23C4F0F206F218B)

/* The back buffer, and the way from it to the window. */
#define IDirect3DSwapChain9_BASE IUnknown
#define IDirect3DSwapChain9_METHODS(METHOD, METHOD0, I)                                                          \
    METHOD(I, HRESULT, Present, (const RECT *source, const RECT *destination, HWND window, const RGNDATA *dirty, \
           DWORD flags), (source, destination, window, dirty, flags))                                            \
    METHOD(I, HRESULT, GetFrontBufferData, (IDirect3DSurface9 *destination), (destination))                      \
    METHOD(I, HRESULT, GetBackBuffer, (UINT number, D3DBACKBUFFER_TYPE type, IDirect3DSurface9 **surface),       \
           (number, type, surface))                                                                              \
    METHOD(I, HRESULT, GetRasterStatus, (D3DRASTER_STATUS *status), (status))                                    \
    METHOD(I, HRESULT, GetDisplayMode, (D3DDISPLAYMODE *mode), (mode))                                           \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                                         \
    METHOD(I, HRESULT, GetPresentParameters, (D3DPRESENT_PARAMETERS *parameters), (parameters))
SOUTHPAW_INTERFACE(IDirect3DSwapChain9, 0x794950F2, 0xADFC, 0x458A, 0x905E10A10B0B503B)

/* Where each part of a vertex lies, and in which stream. */
#define IDirect3DVertexDeclaration9_BASE IUnknown
#define IDirect3DVertexDeclaration9_METHODS(METHOD, METHOD0, I)          \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device)) \
    METHOD(I, HRESULT, GetDeclaration, (D3DVERTEXELEMENT9 *elements, UINT *count), (elements, count))
SOUTHPAW_INTERFACE(IDirect3DVertexDeclaration9, 0xDD13C59C, 0x36FA, 0x4098, 0xA8FBC7ED39DC8546)

/* A question about the draws between two calls of Issue. */
#define IDirect3DQuery9_BASE IUnknown
#define IDirect3DQuery9_METHODS(METHOD, METHOD0, I)                      \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device)) \
    METHOD0(I, D3DQUERYTYPE, GetType)                                    \
    METHOD0(I, DWORD, GetDataSize)                                       \
    METHOD(I, HRESULT, Issue, (DWORD flags), (flags))                    \
    METHOD(I, HRESULT, GetData, (void *data, DWORD size, DWORD flags), (data, size, flags))
SOUTHPAW_INTERFACE(IDirect3DQuery9, 0xD9771460, 0xA695, 0x4F26, 0xBBD327B840B541CC)

/* What buffers, surfaces and textures share. Private data is whatever the program wants kept with one. */
#define IDirect3DResource9_BASE IUnknown
#define IDirect3DResource9_METHODS(METHOD, METHOD0, I)                                            \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                          \
    METHOD(I, HRESULT, SetPrivateData, (REFGUID key, const void *data, DWORD size, DWORD flags),  \
           (key, data, size, flags))                                                              \
    METHOD(I, HRESULT, GetPrivateData, (REFGUID key, void *data, DWORD *size), (key, data, size)) \
    METHOD(I, HRESULT, FreePrivateData, (REFGUID key), (key))                                     \
    METHOD(I, DWORD, SetPriority, (DWORD priority), (priority))                                   \
    METHOD0(I, DWORD, GetPriority)                                                                \
    METHOD0(I, void, PreLoad)                                                                     \
    METHOD0(I, D3DRESOURCETYPE, GetType)
SOUTHPAW_INTERFACE(IDirect3DResource9, 0x05EEC05D, 0x8F7D, 0x4362, 0xB999D1BAF357C704)

/* Lock(0, 0, ...) locks all of a buffer. A draw keeps the data that it was given, whatever is written later. */
#define IDirect3DVertexBuffer9_BASE IDirect3DResource9
#define IDirect3DVertexBuffer9_METHODS(METHOD, METHOD0, I)                                                    \
    METHOD(I, HRESULT, Lock, (UINT offset, UINT size, void **data, DWORD flags), (offset, size, data, flags)) \
    METHOD0(I, HRESULT, Unlock)                                                                               \
    METHOD(I, HRESULT, GetDesc, (D3DVERTEXBUFFER_DESC *description), (description))
SOUTHPAW_INTERFACE(IDirect3DVertexBuffer9, 0xB64BB1B5, 0xFD70, 0x4DF6, 0xBF9119D0A12455E3)

#define IDirect3DIndexBuffer9_BASE IDirect3DResource9
#define IDirect3DIndexBuffer9_METHODS(METHOD, METHOD0, I)                                                     \
    METHOD(I, HRESULT, Lock, (UINT offset, UINT size, void **data, DWORD flags), (offset, size, data, flags)) \
    METHOD0(I, HRESULT, Unlock)                                                                               \
    METHOD(I, HRESULT, GetDesc, (D3DINDEXBUFFER_DESC *description), (description))
SOUTHPAW_INTERFACE(IDirect3DIndexBuffer9, 0x7C9DD65E, 0xD3F7, 0x4529, 0xACEE785830ACDE35)

/* A NULL area is the whole surface. */
#define IDirect3DSurface9_BASE IDirect3DResource9
#define IDirect3DSurface9_METHODS(METHOD, METHOD0, I)                                                            \
    METHOD(I, HRESULT, GetContainer, (REFIID id, void **container), (id, container))                             \
    METHOD(I, HRESULT, GetDesc, (D3DSURFACE_DESC *description), (description))                                   \
    METHOD(I, HRESULT, LockRect, (D3DLOCKED_RECT *locked, const RECT *area, DWORD flags), (locked, area, flags)) \
    METHOD0(I, HRESULT, UnlockRect)                                                                              \
    METHOD(I, HRESULT, GetDC, (HDC *context), (context))                                                         \
    METHOD(I, HRESULT, ReleaseDC, (HDC context), (context))
SOUTHPAW_INTERFACE(IDirect3DSurface9, 0x0CFBAF3A, 0x9FF6, 0x429A, 0x99B3A2796AF8B89B)

#define IDirect3DBaseTexture9_BASE IDirect3DResource9
#define IDirect3DBaseTexture9_METHODS(METHOD, METHOD0, I)                             \
    METHOD(I, DWORD, SetLOD, (DWORD level), (level))                                  \
    METHOD0(I, DWORD, GetLOD)                                                         \
    METHOD0(I, DWORD, GetLevelCount)                                                  \
    METHOD(I, HRESULT, SetAutoGenFilterType, (D3DTEXTUREFILTERTYPE filter), (filter)) \
    METHOD0(I, D3DTEXTUREFILTERTYPE, GetAutoGenFilterType)                            \
    METHOD0(I, void, GenerateMipSubLevels)
SOUTHPAW_INTERFACE(IDirect3DBaseTexture9, 0x580CA87E, 0x1D3C, 0x4D54, 0x991DB7D3E3C298CE)

#define IDirect3DTexture9_BASE IDirect3DBaseTexture9
#define IDirect3DTexture9_METHODS(METHOD, METHOD0, I)                                                  \
    METHOD(I, HRESULT, GetLevelDesc, (UINT level, D3DSURFACE_DESC *description), (level, description)) \
    METHOD(I, HRESULT, GetSurfaceLevel, (UINT level, IDirect3DSurface9 **surface), (level, surface))   \
    METHOD(I, HRESULT, LockRect, (UINT level, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags),  \
           (level, locked, area, flags))                                                               \
    METHOD(I, HRESULT, UnlockRect, (UINT level), (level))                                              \
    METHOD(I, HRESULT, AddDirtyRect, (const RECT *area), (area))
SOUTHPAW_INTERFACE(IDirect3DTexture9, 0x85C31227, 0x3DE5, 0x4F00, 0x9B3AF11AC38C18B5)

#define IDirect3DCubeTexture9_BASE IDirect3DBaseTexture9
#define IDirect3DCubeTexture9_METHODS(METHOD, METHOD0, I)                                                      \
    METHOD(I, HRESULT, GetLevelDesc, (UINT level, D3DSURFACE_DESC *description), (level, description))         \
    METHOD(I, HRESULT, GetCubeMapSurface, (D3DCUBEMAP_FACES face, UINT level, IDirect3DSurface9 **surface),    \
           (face, level, surface))                                                                             \
    METHOD(I, HRESULT, LockRect, (D3DCUBEMAP_FACES face, UINT level, D3DLOCKED_RECT *locked, const RECT *area, \
           DWORD flags), (face, level, locked, area, flags))                                                   \
    METHOD(I, HRESULT, UnlockRect, (D3DCUBEMAP_FACES face, UINT level), (face, level))                         \
    METHOD(I, HRESULT, AddDirtyRect, (D3DCUBEMAP_FACES face, const RECT *area), (face, area))
SOUTHPAW_INTERFACE(IDirect3DCubeTexture9, 0xFFF32F81, 0xD953, 0x473A, 0x922393D652ABA93F)

/* Southpaw creates none of the last four. They are here so that a program which names them compiles. */
#define IDirect3DVolumeTexture9_BASE IDirect3DBaseTexture9
#define IDirect3DVolumeTexture9_METHODS(METHOD, METHOD0, I)                                           \
    METHOD(I, HRESULT, GetLevelDesc, (UINT level, D3DVOLUME_DESC *description), (level, description)) \
    METHOD(I, HRESULT, GetVolumeLevel, (UINT level, IDirect3DVolume9 **volume), (level, volume))      \
    METHOD(I, HRESULT, LockBox, (UINT level, D3DLOCKED_BOX *locked, const D3DBOX *box, DWORD flags),  \
           (level, locked, box, flags))                                                               \
    METHOD(I, HRESULT, UnlockBox, (UINT level), (level))                                              \
    METHOD(I, HRESULT, AddDirtyBox, (const D3DBOX *box), (box))
SOUTHPAW_INTERFACE(IDirect3DVolumeTexture9, 0x2518526C, 0xE789, 0x4111, 0xA7B947EF328D13E6)

#define IDirect3DVolume9_BASE IUnknown
#define IDirect3DVolume9_METHODS(METHOD, METHOD0, I)                                                           \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                                       \
    METHOD(I, HRESULT, SetPrivateData, (REFGUID key, const void *data, DWORD size, DWORD flags),               \
           (key, data, size, flags))                                                                           \
    METHOD(I, HRESULT, GetPrivateData, (REFGUID key, void *data, DWORD *size), (key, data, size))              \
    METHOD(I, HRESULT, FreePrivateData, (REFGUID key), (key))                                                  \
    METHOD(I, HRESULT, GetContainer, (REFIID id, void **container), (id, container))                           \
    METHOD(I, HRESULT, GetDesc, (D3DVOLUME_DESC *description), (description))                                  \
    METHOD(I, HRESULT, LockBox, (D3DLOCKED_BOX *locked, const D3DBOX *box, DWORD flags), (locked, box, flags)) \
    METHOD0(I, HRESULT, UnlockBox)
SOUTHPAW_INTERFACE(IDirect3DVolume9, 0x24F416E6, 0x1F67, 0x4AA7, 0xB88ED33F6F3128A1)

#define IDirect3DVertexShader9_BASE IUnknown
#define IDirect3DVertexShader9_METHODS(METHOD, METHOD0, I)               \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device)) \
    METHOD(I, HRESULT, GetFunction, (void *code, UINT *size), (code, size))
SOUTHPAW_INTERFACE(IDirect3DVertexShader9, 0xEFC5557E, 0x6265, 0x4613, 0x8A9443857889EB36)

#define IDirect3DPixelShader9_BASE IUnknown
#define IDirect3DPixelShader9_METHODS(METHOD, METHOD0, I)                \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device)) \
    METHOD(I, HRESULT, GetFunction, (void *code, UINT *size), (code, size))
SOUTHPAW_INTERFACE(IDirect3DPixelShader9, 0x6D3BDBDC, 0x5B02, 0x4415, 0xB852CE5E8BCCB289)

/* clang-format on */
