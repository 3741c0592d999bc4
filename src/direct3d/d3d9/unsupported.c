/* unsupported.c: the methods that Southpaw leaves out. Each fails, and says so. */
#include "d3d9/unsupported.h"

#include <string.h>

HRESULT unsupported_method(const char *function, void *result, const char *remedy)
{
    if (result)
        *(void **)result = NULL;
    misuse_report(function, "method-unsupported", "%s is not supported; %s.", strchr(function, '_') + 1, remedy);
    return D3DERR_NOTAVAILABLE;
}

HRESULT IDirect3D9_RegisterSoftwareDevice(IDirect3D9 *self, void *initialize)
{
    return LACKING(NULL, "pass D3DDEVTYPE_REF to CreateDevice to draw on the CPU");
}

HRESULT IDirect3DDevice9_CreateVolumeTexture(IDirect3DDevice9 *self, UINT width, UINT height, UINT depth, UINT levels,
                                             DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                             IDirect3DVolumeTexture9 **texture, HANDLE *shared)
{
    return LACKING(texture, "use 2D or cube textures");
}

HRESULT IDirect3DDevice9_CreateVertexShader(IDirect3DDevice9 *self, const DWORD *code, IDirect3DVertexShader9 **shader)
{
    return LACKING(shader, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_CreatePixelShader(IDirect3DDevice9 *self, const DWORD *code, IDirect3DPixelShader9 **shader)
{
    return LACKING(shader, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_SetPaletteEntries(IDirect3DDevice9 *self, UINT palette, const PALETTEENTRY *entries)
{
    return LACKING(NULL, "use a format with its own colours, such as D3DFMT_A8R8G8B8");
}

HRESULT IDirect3DDevice9_GetPaletteEntries(IDirect3DDevice9 *self, UINT palette, PALETTEENTRY *entries)
{
    return LACKING(NULL, "use a format with its own colours, such as D3DFMT_A8R8G8B8");
}

HRESULT IDirect3DDevice9_SetCurrentTexturePalette(IDirect3DDevice9 *self, UINT palette)
{
    return LACKING(NULL, "use a format with its own colours, such as D3DFMT_A8R8G8B8");
}

HRESULT IDirect3DDevice9_GetCurrentTexturePalette(IDirect3DDevice9 *self, UINT *palette)
{
    return LACKING(NULL, "use a format with its own colours, such as D3DFMT_A8R8G8B8");
}

HRESULT IDirect3DDevice9_SetVertexShaderConstantF(IDirect3DDevice9 *self, UINT first, const float *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_GetVertexShaderConstantF(IDirect3DDevice9 *self, UINT first, float *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_SetVertexShaderConstantI(IDirect3DDevice9 *self, UINT first, const int *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_GetVertexShaderConstantI(IDirect3DDevice9 *self, UINT first, int *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_SetVertexShaderConstantB(IDirect3DDevice9 *self, UINT first, const BOOL *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_GetVertexShaderConstantB(IDirect3DDevice9 *self, UINT first, BOOL *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_SetPixelShaderConstantF(IDirect3DDevice9 *self, UINT first, const float *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_GetPixelShaderConstantF(IDirect3DDevice9 *self, UINT first, float *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_SetPixelShaderConstantI(IDirect3DDevice9 *self, UINT first, const int *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_GetPixelShaderConstantI(IDirect3DDevice9 *self, UINT first, int *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_SetPixelShaderConstantB(IDirect3DDevice9 *self, UINT first, const BOOL *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_GetPixelShaderConstantB(IDirect3DDevice9 *self, UINT first, BOOL *values, UINT count)
{
    return LACKING(NULL, "use the fixed-function pipeline");
}

HRESULT IDirect3DDevice9_DrawRectPatch(IDirect3DDevice9 *self, UINT handle, const float *segments,
                                       const D3DRECTPATCH_INFO *patch)
{
    return LACKING(NULL, "draw triangles");
}

HRESULT IDirect3DDevice9_DrawTriPatch(IDirect3DDevice9 *self, UINT handle, const float *segments,
                                      const D3DTRIPATCH_INFO *patch)
{
    return LACKING(NULL, "draw triangles");
}

HRESULT IDirect3DDevice9_DeletePatch(IDirect3DDevice9 *self, UINT handle)
{
    return LACKING(NULL, "draw triangles");
}

HRESULT IDirect3DSurface9_GetDC(IDirect3DSurface9 *self, HDC *context)
{
    return LACKING(context, "use LockRect, or ID3DXFont for text");
}

HRESULT IDirect3DSurface9_ReleaseDC(IDirect3DSurface9 *self, HDC context)
{
    return LACKING(NULL, "use LockRect, or ID3DXFont for text");
}

/* No object has these interfaces, so their methods can only have been called on NULL. */
static HRESULT refuse_null(const char *function)
{
    misuse_report_null(function, "", 0);
    return D3DERR_INVALIDCALL;
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): I is a type. */
#define NO_OBJECT(I, Result, Name, parameters, arguments) \
    Result I##_##Name(I *self, SOUTHPAW_UNPACK parameters) { return refuse_null(__func__); }
#define NO_OBJECT0(I, Result, Name) Result I##_##Name(I *self) { return refuse_null(__func__); }
/* NOLINTEND(bugprone-macro-parentheses) */
IDirect3DVolumeTexture9_METHODS(NO_OBJECT, NO_OBJECT0, IDirect3DVolumeTexture9)
IDirect3DVolume9_METHODS(NO_OBJECT, NO_OBJECT0, IDirect3DVolume9)
IDirect3DVertexShader9_METHODS(NO_OBJECT, NO_OBJECT0, IDirect3DVertexShader9)
IDirect3DPixelShader9_METHODS(NO_OBJECT, NO_OBJECT0, IDirect3DPixelShader9)
