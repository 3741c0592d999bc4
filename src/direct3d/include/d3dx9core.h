/* d3dx9core.h: D3DX's error codes, buffers, matrix stacks, sprites and drawing on a surface. */
#pragma once
#include "d3dx9math.h"

#define D3DXERR_INVALIDMESH ((HRESULT)0x88760B55)
#define D3DXERR_INVALIDDATA ((HRESULT)0x88760B59) /* a file is missing or cannot be read */

/* A function that takes a string has two forms, NameA for UTF-8 and NameW for wide characters. Its parameters are
 * listed once, in a macro of the character type. In C++ the bare name takes either kind of string, and in C the kind
 * that UNICODE selects. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#ifdef __cplusplus
#define SOUTHPAW_STRING_OVERLOADS(Name, arguments)                            \
    inline HRESULT Name(Name##_PARAMETERS(CHAR)) { return Name##A arguments; } \
    inline HRESULT Name(Name##_PARAMETERS(WCHAR)) { return Name##W arguments; }
#else
#define SOUTHPAW_STRING_OVERLOADS(Name, arguments) \
    static inline HRESULT Name(Name##_PARAMETERS(SOUTHPAW_CHARACTER)) { return SOUTHPAW_A_OR_W(Name) arguments; }
#endif
#define SOUTHPAW_STRING_FUNCTION(Name, arguments)                  \
    SOUTHPAW_C_FUNCTION HRESULT Name##A(Name##_PARAMETERS(CHAR));  \
    SOUTHPAW_C_FUNCTION HRESULT Name##W(Name##_PARAMETERS(WCHAR)); \
    SOUTHPAW_STRING_OVERLOADS(Name, arguments)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A block of bytes, in which D3DX returns arrays. */
typedef struct ID3DXBuffer ID3DXBuffer, *LPD3DXBUFFER;
#define ID3DXBuffer_BASE IUnknown
#define ID3DXBuffer_METHODS(METHOD, METHOD0, I) \
    METHOD0(I, void *, GetBufferPointer)        \
    METHOD0(I, DWORD, GetBufferSize)
SOUTHPAW_INTERFACE(ID3DXBuffer, 0x8BA5FB08, 0x5195, 0x40E2, 0xAC580D989C3A0102)
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateBuffer(DWORD size, ID3DXBuffer **buffer);

/* Matrices for a hierarchy. Each method makes the top  top * M,  and its Local twin  M * top. */
typedef struct ID3DXMatrixStack ID3DXMatrixStack, *LPD3DXMATRIXSTACK;
#define SOUTHPAW_STACK_PAIR(METHOD, I, Name, parameters, arguments) \
    METHOD(I, HRESULT, Name, parameters, arguments)                 \
    METHOD(I, HRESULT, Name##Local, parameters, arguments)
#define ID3DXMatrixStack_BASE IUnknown
#define ID3DXMatrixStack_METHODS(METHOD, METHOD0, I)                                                             \
    METHOD0(I, HRESULT, Push)                                                                                    \
    METHOD0(I, HRESULT, Pop)                                                                                     \
    METHOD0(I, D3DXMATRIX *, GetTop)                                                                             \
    METHOD0(I, HRESULT, LoadIdentity)                                                                            \
    METHOD(I, HRESULT, LoadMatrix, (const D3DXMATRIX *m), (m))                                                   \
    SOUTHPAW_STACK_PAIR(METHOD, I, MultMatrix, (const D3DXMATRIX *m), (m))                                       \
    SOUTHPAW_STACK_PAIR(METHOD, I, RotateAxis, (const D3DXVECTOR3 *axis, FLOAT angle), (axis, angle))            \
    SOUTHPAW_STACK_PAIR(METHOD, I, RotateYawPitchRoll, (FLOAT yaw, FLOAT pitch, FLOAT roll), (yaw, pitch, roll)) \
    SOUTHPAW_STACK_PAIR(METHOD, I, Scale, (FLOAT x, FLOAT y, FLOAT z), (x, y, z))                                \
    SOUTHPAW_STACK_PAIR(METHOD, I, Translate, (FLOAT x, FLOAT y, FLOAT z), (x, y, z))
SOUTHPAW_INTERFACE(ID3DXMatrixStack, 0xC7885BA7, 0xF990, 0x4FE7, 0x922D8515E477DD85)
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateMatrixStack(DWORD flags, ID3DXMatrixStack **stack);

#define D3DXSPRITE_DONOTSAVESTATE          0x001u
#define D3DXSPRITE_DONOTMODIFY_RENDERSTATE 0x002u
#define D3DXSPRITE_OBJECTSPACE             0x004u /* use the device's matrices, in place of pixel coordinates */
#define D3DXSPRITE_BILLBOARD               0x008u /* turn each sprite to face the view given to SetWorldViewLH or RH */
#define D3DXSPRITE_ALPHABLEND              0x010u
#define D3DXSPRITE_SORT_TEXTURE            0x020u
#define D3DXSPRITE_SORT_DEPTH_FRONTTOBACK  0x040u
#define D3DXSPRITE_SORT_DEPTH_BACKTOFRONT  0x080u
#define D3DXSPRITE_DO_NOT_ADDREF_TEXTURE   0x100u

/* Textured rectangles, queued between Begin and End and drawn in batches. A sprite covers as many pixels as `source`
 * has texels (NULL: all of them), with `centre` at `position`; the transform then acts on all of that. */
typedef struct ID3DXSprite ID3DXSprite, *LPD3DXSPRITE;
#define ID3DXSprite_BASE IUnknown
#define ID3DXSprite_METHODS(METHOD, METHOD0, I)                                                           \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                                  \
    METHOD(I, HRESULT, GetTransform, (D3DXMATRIX *transform), (transform))                                \
    METHOD(I, HRESULT, SetTransform, (const D3DXMATRIX *transform), (transform))                          \
    METHOD(I, HRESULT, SetWorldViewLH, (const D3DXMATRIX *world, const D3DXMATRIX *view), (world, view))  \
    METHOD(I, HRESULT, SetWorldViewRH, (const D3DXMATRIX *world, const D3DXMATRIX *view), (world, view))  \
    METHOD(I, HRESULT, Begin, (DWORD flags), (flags))                                                     \
    METHOD(I, HRESULT, Draw, (IDirect3DTexture9 *texture, const RECT *source, const D3DXVECTOR3 *centre,  \
           const D3DXVECTOR3 *position, D3DCOLOR color), (texture, source, centre, position, color))    \
    METHOD0(I, HRESULT, Flush)                                                                            \
    METHOD0(I, HRESULT, End)                                                                              \
    METHOD0(I, HRESULT, OnLostDevice)                                                                     \
    METHOD0(I, HRESULT, OnResetDevice)
SOUTHPAW_INTERFACE(ID3DXSprite, 0xBA0B762D, 0x7D28, 0x43EC, 0xB9DC2F84443B0614)
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateSprite(IDirect3DDevice9 *device, ID3DXSprite **sprite);

typedef struct _D3DXRTS_DESC {
    UINT Width, Height;
    D3DFORMAT Format;
    BOOL DepthStencil;
    D3DFORMAT DepthStencilFormat;
} D3DXRTS_DESC, *LPD3DXRTS_DESC;

/* A scene on a surface of that size and format. BeginScene and EndScene stand in for the device's, and put back its
 * target, depth surface and viewport. A surface that is no render target gets the picture by a copy. */
typedef struct ID3DXRenderToSurface ID3DXRenderToSurface, *LPD3DXRENDERTOSURFACE;
#define ID3DXRenderToSurface_BASE IUnknown
#define ID3DXRenderToSurface_METHODS(METHOD, METHOD0, I)                                                            \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                                            \
    METHOD(I, HRESULT, GetDesc, (D3DXRTS_DESC *description), (description))                                         \
    METHOD(I, HRESULT, BeginScene, (IDirect3DSurface9 *surface, const D3DVIEWPORT9 *viewport), (surface, viewport)) \
    METHOD(I, HRESULT, EndScene, (DWORD mip_filter), (mip_filter))                                                  \
    METHOD0(I, HRESULT, OnLostDevice)                                                                               \
    METHOD0(I, HRESULT, OnResetDevice)
SOUTHPAW_INTERFACE(ID3DXRenderToSurface, 0x6985F346, 0x2C3D, 0x43B3, 0xBE8BDAAE8A03D894)
SOUTHPAW_C_FUNCTION HRESULT D3DXCreateRenderToSurface(IDirect3DDevice9 *device, UINT width, UINT height,
                                                      D3DFORMAT format, BOOL has_depth, D3DFORMAT depth_format,
                                                      ID3DXRenderToSurface **render);
/* clang-format on */
