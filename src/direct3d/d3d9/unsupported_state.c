/* unsupported_state.c: the methods for vertex declarations and other state that Southpaw lacks. */
#include "d3d9/unsupported.h"

HRESULT IDirect3DDevice9_EvictManagedResources(IDirect3DDevice9 *self)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetCursorProperties(IDirect3DDevice9 *self, UINT hot_x, UINT hot_y, IDirect3DSurface9 *picture)
{
    return LACKING(NULL, "do without it");
}

void IDirect3DDevice9_SetCursorPosition(IDirect3DDevice9 *self, int x, int y, DWORD flags)
{
    LACKING(NULL, "do without it");
}

BOOL IDirect3DDevice9_ShowCursor(IDirect3DDevice9 *self, BOOL show)
{
    LACKING(NULL, "do without it");
    return 0;
}

HRESULT IDirect3DDevice9_SetDialogBoxMode(IDirect3DDevice9 *self, BOOL enable)
{
    return LACKING(NULL, "do without it");
}

void IDirect3DDevice9_SetGammaRamp(IDirect3DDevice9 *self, UINT swap_chain, DWORD flags, const D3DGAMMARAMP *ramp)
{
    LACKING(NULL, "do without it");
}

void IDirect3DDevice9_GetGammaRamp(IDirect3DDevice9 *self, UINT swap_chain, D3DGAMMARAMP *ramp)
{
    LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_BeginStateBlock(IDirect3DDevice9 *self)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_EndStateBlock(IDirect3DDevice9 *self, IDirect3DStateBlock9 **block)
{
    return LACKING(block, "do without it");
}

HRESULT IDirect3DDevice9_SetClipStatus(IDirect3DDevice9 *self, const D3DCLIPSTATUS9 *status)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetClipStatus(IDirect3DDevice9 *self, D3DCLIPSTATUS9 *status)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetPaletteEntries(IDirect3DDevice9 *self, UINT palette, const PALETTEENTRY *entries)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetPaletteEntries(IDirect3DDevice9 *self, UINT palette, PALETTEENTRY *entries)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetCurrentTexturePalette(IDirect3DDevice9 *self, UINT palette)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetCurrentTexturePalette(IDirect3DDevice9 *self, UINT *palette)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetSoftwareVertexProcessing(IDirect3DDevice9 *self, BOOL software)
{
    return LACKING(NULL, "do without it");
}

BOOL IDirect3DDevice9_GetSoftwareVertexProcessing(IDirect3DDevice9 *self)
{
    LACKING(NULL, "do without it");
    return 0;
}

HRESULT IDirect3DDevice9_SetNPatchMode(IDirect3DDevice9 *self, float segments)
{
    return LACKING(NULL, "do without it");
}

float IDirect3DDevice9_GetNPatchMode(IDirect3DDevice9 *self)
{
    LACKING(NULL, "do without it");
    return 0;
}

HRESULT IDirect3DDevice9_ProcessVertices(IDirect3DDevice9 *self, UINT first_source, UINT first_destination, UINT count,
                                         IDirect3DVertexBuffer9 *destination, IDirect3DVertexDeclaration9 *declaration,
                                         DWORD flags)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_CreateVertexDeclaration(IDirect3DDevice9 *self, const D3DVERTEXELEMENT9 *elements,
                                                 IDirect3DVertexDeclaration9 **declaration)
{
    return LACKING(declaration, "do without it");
}

HRESULT IDirect3DDevice9_SetVertexDeclaration(IDirect3DDevice9 *self, IDirect3DVertexDeclaration9 *declaration)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetVertexDeclaration(IDirect3DDevice9 *self, IDirect3DVertexDeclaration9 **declaration)
{
    return LACKING(declaration, "do without it");
}

HRESULT IDirect3DDevice9_SetVertexShader(IDirect3DDevice9 *self, IDirect3DVertexShader9 *shader)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetVertexShader(IDirect3DDevice9 *self, IDirect3DVertexShader9 **shader)
{
    return LACKING(shader, "do without it");
}

HRESULT IDirect3DDevice9_SetVertexShaderConstantF(IDirect3DDevice9 *self, UINT first, const float *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetVertexShaderConstantF(IDirect3DDevice9 *self, UINT first, float *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetVertexShaderConstantI(IDirect3DDevice9 *self, UINT first, const int *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetVertexShaderConstantI(IDirect3DDevice9 *self, UINT first, int *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetVertexShaderConstantB(IDirect3DDevice9 *self, UINT first, const BOOL *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetVertexShaderConstantB(IDirect3DDevice9 *self, UINT first, BOOL *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetStreamSourceFreq(IDirect3DDevice9 *self, UINT stream, UINT setting)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetStreamSourceFreq(IDirect3DDevice9 *self, UINT stream, UINT *setting)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetPixelShader(IDirect3DDevice9 *self, IDirect3DPixelShader9 *shader)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetPixelShader(IDirect3DDevice9 *self, IDirect3DPixelShader9 **shader)
{
    return LACKING(shader, "do without it");
}

HRESULT IDirect3DDevice9_SetPixelShaderConstantF(IDirect3DDevice9 *self, UINT first, const float *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetPixelShaderConstantF(IDirect3DDevice9 *self, UINT first, float *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetPixelShaderConstantI(IDirect3DDevice9 *self, UINT first, const int *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetPixelShaderConstantI(IDirect3DDevice9 *self, UINT first, int *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetPixelShaderConstantB(IDirect3DDevice9 *self, UINT first, const BOOL *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_GetPixelShaderConstantB(IDirect3DDevice9 *self, UINT first, BOOL *values, UINT count)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DStateBlock9_GetDevice(IDirect3DStateBlock9 *self, IDirect3DDevice9 **device)
{
    return LACKING(device, "do without it");
}

HRESULT IDirect3DVertexDeclaration9_GetDevice(IDirect3DVertexDeclaration9 *self, IDirect3DDevice9 **device)
{
    return LACKING(device, "do without it");
}

HRESULT IDirect3DVertexDeclaration9_GetDeclaration(IDirect3DVertexDeclaration9 *self, D3DVERTEXELEMENT9 *elements,
                                                   UINT *count)
{
    return LACKING(NULL, "do without it");
}
