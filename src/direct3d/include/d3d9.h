/* d3d9.h: Direct3D 9's fixed-function interfaces. docs/api.md says what each does here and what is left out.
 *
 *     C:    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
 *     C++:  device->SetTransform(D3DTS_WORLD, &world);
 *
 * southpaw_interface.h explains how one list of methods gives both. */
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

#define D3D_OK                     S_OK
#define D3DERR_DRIVERINTERNALERROR ((HRESULT)0x88760827)
#define D3DERR_NOTFOUND            ((HRESULT)0x88760866)
#define D3DERR_DEVICELOST          ((HRESULT)0x88760868)
#define D3DERR_DEVICENOTRESET      ((HRESULT)0x88760869)
#define D3DERR_NOTAVAILABLE        ((HRESULT)0x8876086A)
#define D3DERR_INVALIDDEVICE       ((HRESULT)0x8876086B)
#define D3DERR_INVALIDCALL         ((HRESULT)0x8876086C)
#define D3DERR_OUTOFVIDEOMEMORY    ((HRESULT)0x8876017C)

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

/* Where every program starts. Pass D3D_SDK_VERSION. */
SOUTHPAW_C_FUNCTION IDirect3D9 *Direct3DCreate9(UINT sdk_version);

/* clang-format off */

/* The one adapter: what it can do, and CreateDevice. With no window, a device draws off-screen. */
#define IDirect3D9_METHODS(METHOD, METHOD0, I)                                                                      \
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
    METHOD(I, HRESULT, GetDeviceCaps, (UINT adapter, D3DDEVTYPE type, D3DCAPS9 *caps), (adapter, type, caps))       \
    METHOD(I, HRESULT, CreateDevice, (UINT adapter, D3DDEVTYPE type, HWND window, DWORD behavior,                   \
           D3DPRESENT_PARAMETERS *parameters, IDirect3DDevice9 **device),                                           \
           (adapter, type, window, behavior, parameters, device))
SOUTHPAW_INTERFACE(IDirect3D9, IUnknown)

/* The pipeline. Every Get that returns an interface adds a reference, which the caller releases. */
#define IDirect3DDevice9_METHODS(METHOD, METHOD0, I)                                                                   \
    /* The device and its back buffer */                                                                               \
    METHOD0(I, HRESULT, TestCooperativeLevel)                                                                          \
    METHOD0(I, UINT, GetAvailableTextureMem)                                                                           \
    METHOD(I, HRESULT, GetDirect3D, (IDirect3D9 **direct3d), (direct3d))                                               \
    METHOD(I, HRESULT, GetDeviceCaps, (D3DCAPS9 *caps), (caps))                                                        \
    METHOD(I, HRESULT, GetDisplayMode, (UINT swap_chain, D3DDISPLAYMODE *mode), (swap_chain, mode))                    \
    METHOD(I, HRESULT, GetCreationParameters, (D3DDEVICE_CREATION_PARAMETERS *parameters), (parameters))               \
    METHOD(I, HRESULT, Reset, (D3DPRESENT_PARAMETERS *parameters), (parameters))                                       \
    METHOD(I, HRESULT, Present, (const RECT *source, const RECT *destination, HWND window, const RGNDATA *dirty),      \
           (source, destination, window, dirty))                                                                       \
    METHOD(I, HRESULT, GetBackBuffer, (UINT swap_chain, UINT number, D3DBACKBUFFER_TYPE type,                          \
           IDirect3DSurface9 **surface), (swap_chain, number, type, surface))                                          \
    METHOD(I, HRESULT, GetRenderTarget, (DWORD number, IDirect3DSurface9 **surface), (number, surface))                \
    METHOD(I, HRESULT, GetDepthStencilSurface, (IDirect3DSurface9 **surface), (surface))                               \
    METHOD(I, HRESULT, GetRenderTargetData, (IDirect3DSurface9 *target, IDirect3DSurface9 *destination),               \
           (target, destination))                                                                                      \
    /* Resources. `shared` must be NULL. */                                                                            \
    METHOD(I, HRESULT, CreateVertexBuffer, (UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,                           \
           IDirect3DVertexBuffer9 **buffer, HANDLE *shared), (size, usage, fvf, pool, buffer, shared))                 \
    METHOD(I, HRESULT, CreateIndexBuffer, (UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool,                     \
           IDirect3DIndexBuffer9 **buffer, HANDLE *shared), (size, usage, format, pool, buffer, shared))               \
    METHOD(I, HRESULT, CreateTexture, (UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format,            \
           D3DPOOL pool, IDirect3DTexture9 **texture, HANDLE *shared),                                                 \
           (width, height, levels, usage, format, pool, texture, shared))                                              \
    METHOD(I, HRESULT, CreateCubeTexture, (UINT edge, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool,        \
           IDirect3DCubeTexture9 **texture, HANDLE *shared), (edge, levels, usage, format, pool, texture, shared))     \
    METHOD(I, HRESULT, CreateOffscreenPlainSurface, (UINT width, UINT height, D3DFORMAT format, D3DPOOL pool,          \
           IDirect3DSurface9 **surface, HANDLE *shared), (width, height, format, pool, surface, shared))               \
    METHOD(I, HRESULT, UpdateSurface, (IDirect3DSurface9 *source, const RECT *area, IDirect3DSurface9 *destination,    \
           const POINT *corner), (source, area, destination, corner))                                                  \
    METHOD(I, HRESULT, UpdateTexture, (IDirect3DBaseTexture9 *source, IDirect3DBaseTexture9 *destination),             \
           (source, destination))                                                                                      \
    METHOD(I, HRESULT, CreateStateBlock, (D3DSTATEBLOCKTYPE type, IDirect3DStateBlock9 **block), (type, block))        \
    /* State */                                                                                                        \
    METHOD(I, HRESULT, SetTransform, (D3DTRANSFORMSTATETYPE which, const D3DMATRIX *matrix), (which, matrix))          \
    METHOD(I, HRESULT, GetTransform, (D3DTRANSFORMSTATETYPE which, D3DMATRIX *matrix), (which, matrix))                \
    METHOD(I, HRESULT, MultiplyTransform, (D3DTRANSFORMSTATETYPE which, const D3DMATRIX *matrix), (which, matrix))     \
    METHOD(I, HRESULT, SetViewport, (const D3DVIEWPORT9 *viewport), (viewport))                                        \
    METHOD(I, HRESULT, GetViewport, (D3DVIEWPORT9 *viewport), (viewport))                                              \
    METHOD(I, HRESULT, SetScissorRect, (const RECT *scissor), (scissor))                                               \
    METHOD(I, HRESULT, GetScissorRect, (RECT *scissor), (scissor))                                                     \
    METHOD(I, HRESULT, SetClipPlane, (DWORD index, const float *plane), (index, plane))                                \
    METHOD(I, HRESULT, GetClipPlane, (DWORD index, float *plane), (index, plane))                                      \
    METHOD(I, HRESULT, SetMaterial, (const D3DMATERIAL9 *material), (material))                                        \
    METHOD(I, HRESULT, GetMaterial, (D3DMATERIAL9 *material), (material))                                              \
    METHOD(I, HRESULT, SetLight, (DWORD index, const D3DLIGHT9 *light), (index, light))                                \
    METHOD(I, HRESULT, GetLight, (DWORD index, D3DLIGHT9 *light), (index, light))                                      \
    METHOD(I, HRESULT, LightEnable, (DWORD index, BOOL enable), (index, enable))                                       \
    METHOD(I, HRESULT, GetLightEnable, (DWORD index, BOOL *enabled), (index, enabled))                                 \
    METHOD(I, HRESULT, SetRenderState, (D3DRENDERSTATETYPE state, DWORD value), (state, value))                        \
    METHOD(I, HRESULT, GetRenderState, (D3DRENDERSTATETYPE state, DWORD *value), (state, value))                       \
    METHOD(I, HRESULT, SetTexture, (DWORD stage, IDirect3DBaseTexture9 *texture), (stage, texture))                    \
    METHOD(I, HRESULT, GetTexture, (DWORD stage, IDirect3DBaseTexture9 **texture), (stage, texture))                   \
    METHOD(I, HRESULT, SetTextureStageState, (DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value),               \
           (stage, state, value))                                                                                      \
    METHOD(I, HRESULT, GetTextureStageState, (DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD *value),              \
           (stage, state, value))                                                                                      \
    METHOD(I, HRESULT, SetSamplerState, (DWORD stage, D3DSAMPLERSTATETYPE state, DWORD value), (stage, state, value))  \
    METHOD(I, HRESULT, GetSamplerState, (DWORD stage, D3DSAMPLERSTATETYPE state, DWORD *value), (stage, state, value)) \
    METHOD(I, HRESULT, SetFVF, (DWORD fvf), (fvf))                                                                     \
    METHOD(I, HRESULT, GetFVF, (DWORD *fvf), (fvf))                                                                    \
    METHOD(I, HRESULT, SetStreamSource, (UINT stream, IDirect3DVertexBuffer9 *buffer, UINT offset, UINT stride),       \
           (stream, buffer, offset, stride))                                                                           \
    METHOD(I, HRESULT, GetStreamSource, (UINT stream, IDirect3DVertexBuffer9 **buffer, UINT *offset, UINT *stride),    \
           (stream, buffer, offset, stride))                                                                           \
    METHOD(I, HRESULT, SetIndices, (IDirect3DIndexBuffer9 *buffer), (buffer))                                          \
    METHOD(I, HRESULT, GetIndices, (IDirect3DIndexBuffer9 **buffer), (buffer))                                         \
    METHOD(I, HRESULT, ValidateDevice, (DWORD *passes), (passes))                                                      \
    /* Drawing. `primitives` counts points, lines or triangles, not vertices. */                                       \
    METHOD0(I, HRESULT, BeginScene)                                                                                    \
    METHOD0(I, HRESULT, EndScene)                                                                                      \
    METHOD(I, HRESULT, Clear, (DWORD count, const D3DRECT *rectangles, DWORD flags, D3DCOLOR color, float depth,       \
           DWORD stencil), (count, rectangles, flags, color, depth, stencil))                                          \
    METHOD(I, HRESULT, DrawPrimitive, (D3DPRIMITIVETYPE type, UINT first_vertex, UINT primitives),                     \
           (type, first_vertex, primitives))                                                                           \
    METHOD(I, HRESULT, DrawIndexedPrimitive, (D3DPRIMITIVETYPE type, INT base_vertex, UINT min_index,                  \
           UINT vertex_count, UINT first_index, UINT primitives),                                                      \
           (type, base_vertex, min_index, vertex_count, first_index, primitives))                                      \
    METHOD(I, HRESULT, DrawPrimitiveUP, (D3DPRIMITIVETYPE type, UINT primitives, const void *vertices, UINT stride),   \
           (type, primitives, vertices, stride))                                                                       \
    METHOD(I, HRESULT, DrawIndexedPrimitiveUP, (D3DPRIMITIVETYPE type, UINT min_index, UINT vertex_count,              \
           UINT primitives, const void *indices, D3DFORMAT index_format, const void *vertices, UINT stride),           \
           (type, min_index, vertex_count, primitives, indices, index_format, vertices, stride))
SOUTHPAW_INTERFACE(IDirect3DDevice9, IUnknown)

/* A copy of the device's state, taken by CreateStateBlock or Capture and put back by Apply. */
#define IDirect3DStateBlock9_METHODS(METHOD, METHOD0, I) \
    METHOD0(I, HRESULT, Capture)                         \
    METHOD0(I, HRESULT, Apply)
SOUTHPAW_INTERFACE(IDirect3DStateBlock9, IUnknown)

#define IDirect3DResource9_METHODS(METHOD, METHOD0, I)                   \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device)) \
    METHOD0(I, D3DRESOURCETYPE, GetType)
SOUTHPAW_INTERFACE(IDirect3DResource9, IUnknown)

/* Lock(0, 0, ...) locks all of a buffer. A draw keeps the data that it was given, whatever is written later. */
#define IDirect3DVertexBuffer9_METHODS(METHOD, METHOD0, I)                                                    \
    METHOD(I, HRESULT, Lock, (UINT offset, UINT size, void **data, DWORD flags), (offset, size, data, flags)) \
    METHOD0(I, HRESULT, Unlock)                                                                               \
    METHOD(I, HRESULT, GetDesc, (D3DVERTEXBUFFER_DESC *description), (description))
SOUTHPAW_INTERFACE(IDirect3DVertexBuffer9, IDirect3DResource9)
SOUTHPAW_INHERIT(IDirect3DVertexBuffer9, IDirect3DResource9)

#define IDirect3DIndexBuffer9_METHODS(METHOD, METHOD0, I)                                                     \
    METHOD(I, HRESULT, Lock, (UINT offset, UINT size, void **data, DWORD flags), (offset, size, data, flags)) \
    METHOD0(I, HRESULT, Unlock)                                                                               \
    METHOD(I, HRESULT, GetDesc, (D3DINDEXBUFFER_DESC *description), (description))
SOUTHPAW_INTERFACE(IDirect3DIndexBuffer9, IDirect3DResource9)
SOUTHPAW_INHERIT(IDirect3DIndexBuffer9, IDirect3DResource9)

/* A NULL area is the whole surface. */
#define IDirect3DSurface9_METHODS(METHOD, METHOD0, I)                                                            \
    METHOD(I, HRESULT, GetDesc, (D3DSURFACE_DESC *description), (description))                                   \
    METHOD(I, HRESULT, LockRect, (D3DLOCKED_RECT *locked, const RECT *area, DWORD flags), (locked, area, flags)) \
    METHOD0(I, HRESULT, UnlockRect)
SOUTHPAW_INTERFACE(IDirect3DSurface9, IDirect3DResource9)
SOUTHPAW_INHERIT(IDirect3DSurface9, IDirect3DResource9)

#define IDirect3DBaseTexture9_METHODS(METHOD, METHOD0, I) \
    METHOD(I, DWORD, SetLOD, (DWORD level), (level))      \
    METHOD0(I, DWORD, GetLOD)                             \
    METHOD0(I, DWORD, GetLevelCount)
SOUTHPAW_INTERFACE(IDirect3DBaseTexture9, IDirect3DResource9)
SOUTHPAW_INHERIT(IDirect3DBaseTexture9, IDirect3DResource9)

#define IDirect3DTexture9_METHODS(METHOD, METHOD0, I)                                                  \
    METHOD(I, HRESULT, GetLevelDesc, (UINT level, D3DSURFACE_DESC *description), (level, description)) \
    METHOD(I, HRESULT, GetSurfaceLevel, (UINT level, IDirect3DSurface9 **surface), (level, surface))   \
    METHOD(I, HRESULT, LockRect, (UINT level, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags),  \
           (level, locked, area, flags))                                                               \
    METHOD(I, HRESULT, UnlockRect, (UINT level), (level))
SOUTHPAW_INTERFACE(IDirect3DTexture9, IDirect3DBaseTexture9)
SOUTHPAW_INHERIT(IDirect3DTexture9, IDirect3DResource9)
SOUTHPAW_INHERIT(IDirect3DTexture9, IDirect3DBaseTexture9)

#define IDirect3DCubeTexture9_METHODS(METHOD, METHOD0, I)                                                      \
    METHOD(I, HRESULT, GetLevelDesc, (UINT level, D3DSURFACE_DESC *description), (level, description))         \
    METHOD(I, HRESULT, GetCubeMapSurface, (D3DCUBEMAP_FACES face, UINT level, IDirect3DSurface9 **surface),    \
           (face, level, surface))                                                                             \
    METHOD(I, HRESULT, LockRect, (D3DCUBEMAP_FACES face, UINT level, D3DLOCKED_RECT *locked, const RECT *area, \
           DWORD flags), (face, level, locked, area, flags))                                                   \
    METHOD(I, HRESULT, UnlockRect, (D3DCUBEMAP_FACES face, UINT level), (face, level))
SOUTHPAW_INTERFACE(IDirect3DCubeTexture9, IDirect3DBaseTexture9)
SOUTHPAW_INHERIT(IDirect3DCubeTexture9, IDirect3DResource9)
SOUTHPAW_INHERIT(IDirect3DCubeTexture9, IDirect3DBaseTexture9)

/* clang-format on */
