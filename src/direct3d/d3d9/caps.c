/* caps.c: what a device says that it can do. Both types do the same, and it claims nothing that it does not draw. */
#include "base/file.h"
#include "d3d9/adapter.h"
#include "d3d9/device.h"
#include "d3d9/state_rules.h"

enum {
    FILTERS = D3DPTFILTERCAPS_MINFPOINT | D3DPTFILTERCAPS_MINFLINEAR | D3DPTFILTERCAPS_MIPFPOINT |
              D3DPTFILTERCAPS_MIPFLINEAR | D3DPTFILTERCAPS_MAGFPOINT | D3DPTFILTERCAPS_MAGFLINEAR,
};

static const D3DCAPS9 fixed_caps = {
    .Caps2 = D3DCAPS2_DYNAMICTEXTURES | D3DCAPS2_CANAUTOGENMIPMAP,
    .PresentationIntervals = D3DPRESENT_INTERVAL_ONE,
    .DevCaps = D3DDEVCAPS_DRAWPRIMTLVERTEX | D3DDEVCAPS_HWTRANSFORMANDLIGHT | D3DDEVCAPS_HWRASTERIZATION |
               D3DDEVCAPS_PUREDEVICE,
    .DevCaps2 = D3DDEVCAPS2_STREAMOFFSET | D3DDEVCAPS2_VERTEXELEMENTSCANSHARESTREAMOFFSET |
                D3DDEVCAPS2_CAN_STRETCHRECT_FROM_TEXTURES,
    .PrimitiveMiscCaps = D3DPMISCCAPS_MASKZ | D3DPMISCCAPS_CULLNONE | D3DPMISCCAPS_CULLCW | D3DPMISCCAPS_CULLCCW |
                         D3DPMISCCAPS_COLORWRITEENABLE | D3DPMISCCAPS_CLIPTLVERTS | D3DPMISCCAPS_TSSARGTEMP |
                         D3DPMISCCAPS_BLENDOP | D3DPMISCCAPS_PERSTAGECONSTANT | D3DPMISCCAPS_FOGANDSPECULARALPHA |
                         D3DPMISCCAPS_SEPARATEALPHABLEND,
    .RasterCaps = D3DPRASTERCAPS_ZTEST | D3DPRASTERCAPS_FOGVERTEX | D3DPRASTERCAPS_FOGTABLE |
                  D3DPRASTERCAPS_MIPMAPLODBIAS | D3DPRASTERCAPS_FOGRANGE | D3DPRASTERCAPS_WFOG | D3DPRASTERCAPS_ZFOG |
                  D3DPRASTERCAPS_COLORPERSPECTIVE | D3DPRASTERCAPS_SCISSORTEST | D3DPRASTERCAPS_SLOPESCALEDEPTHBIAS |
                  D3DPRASTERCAPS_DEPTHBIAS,
    .ShadeCaps = D3DPSHADECAPS_COLORGOURAUDRGB | D3DPSHADECAPS_SPECULARGOURAUDRGB | D3DPSHADECAPS_ALPHAGOURAUDBLEND |
                 D3DPSHADECAPS_FOGGOURAUD,
    .TextureCaps = D3DPTEXTURECAPS_PERSPECTIVE | D3DPTEXTURECAPS_ALPHA | D3DPTEXTURECAPS_PROJECTED |
                   D3DPTEXTURECAPS_CUBEMAP | D3DPTEXTURECAPS_MIPMAP | D3DPTEXTURECAPS_MIPCUBEMAP,
    .TextureFilterCaps = FILTERS,
    .CubeTextureFilterCaps = FILTERS,
    .TextureAddressCaps = D3DPTADDRESSCAPS_WRAP | D3DPTADDRESSCAPS_MIRROR | D3DPTADDRESSCAPS_CLAMP |
                          D3DPTADDRESSCAPS_BORDER | D3DPTADDRESSCAPS_INDEPENDENTUV | D3DPTADDRESSCAPS_MIRRORONCE,
    .LineCaps = D3DLINECAPS_TEXTURE | D3DLINECAPS_ZTEST | D3DLINECAPS_BLEND | D3DLINECAPS_ALPHACMP | D3DLINECAPS_FOG,
    .MaxTextureWidth = IMAGE_SIZE_LIMIT,
    .MaxTextureHeight = IMAGE_SIZE_LIMIT,
    .MaxTextureRepeat = IMAGE_SIZE_LIMIT,
    .MaxTextureAspectRatio = IMAGE_SIZE_LIMIT,
    .MaxAnisotropy = 1,
    .MaxVertexW = 1e10f,
    .FVFCaps = MOST_TEXTURE_SETS | D3DFVFCAPS_PSIZE,
    .MaxTextureBlendStages = MOST_STAGES,
    .MaxSimultaneousTextures = MOST_STAGES,
    .VertexProcessingCaps = D3DVTXPCAPS_TEXGEN | D3DVTXPCAPS_MATERIALSOURCE7 | D3DVTXPCAPS_DIRECTIONALLIGHTS |
                            D3DVTXPCAPS_POSITIONALLIGHTS | D3DVTXPCAPS_LOCALVIEWER | D3DVTXPCAPS_TEXGEN_SPHEREMAP,
    .MaxActiveLights = MOST_LIGHTS,
    .MaxUserClipPlanes = MOST_CLIP_PLANES,
    .MaxVertexBlendMatrices = MOST_BLEND_MATRICES,
    .MaxVertexBlendMatrixIndex = WORLD_MATRIX_COUNT - 1,
    .MaxPointSize = LARGEST_POINT_SIZE,
    .MaxPrimitiveCount = MOST_PRIMITIVES,
    .MaxVertexIndex = 0xFFFFFF,
    .MaxStreams = MOST_STREAMS,
    .MaxStreamStride = 255,
    .VertexShaderVersion = D3DVS_VERSION(0, 0),
    .PixelShaderVersion = D3DPS_VERSION(0, 0),
    .NumberOfAdaptersInGroup = 1,
    .DeclTypes = 2 * D3DDTCAPS_FLOAT16_4 - 1, /* all of them */
    .NumSimultaneousRTs = 1,
    .StretchRectFilterCaps = FILTERS & ~(D3DPTFILTERCAPS_MIPFPOINT | D3DPTFILTERCAPS_MIPFLINEAR),
};

/* Bit n - 1 of these caps stands for the value n, so they can be read off the values that the state takes. */
static DWORD caps_of(const StateRule *rule)
{
    return rule->choices >> 1;
}

static D3DCAPS9 caps_for(D3DDEVTYPE type)
{
    D3DCAPS9 caps = fixed_caps;
    caps.DeviceType = type;
    caps.ZCmpCaps = caps_of(&render_state_rules[D3DRS_ZFUNC]);
    caps.AlphaCmpCaps = caps_of(&render_state_rules[D3DRS_ALPHAFUNC]);
    caps.SrcBlendCaps = caps_of(&render_state_rules[D3DRS_SRCBLEND]) & (2 * D3DPBLENDCAPS_BLENDFACTOR - 1);
    caps.DestBlendCaps = caps_of(&render_state_rules[D3DRS_DESTBLEND]) & (2 * D3DPBLENDCAPS_BLENDFACTOR - 1);
    caps.StencilCaps = caps_of(&render_state_rules[D3DRS_STENCILPASS]) | D3DSTENCILCAPS_TWOSIDED;
    caps.TextureOpCaps = caps_of(&stage_state_rules[D3DTSS_COLOROP]);
    return caps;
}

HRESULT IDirect3D9_GetDeviceCaps(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, D3DCAPS9 *caps)
{
    REQUIRE_POINTERS(self, caps);
    HRESULT result = adapter_check(adapter, type);
    if (SUCCEEDED(result))
        *caps = caps_for(type);
    return result;
}

HRESULT IDirect3DDevice9_GetDeviceCaps(IDirect3DDevice9 *self, D3DCAPS9 *caps)
{
    REQUIRE_POINTERS(self, caps);
    *caps = caps_for(self->creation.DeviceType);
    return D3D_OK;
}

/* Textures live in ordinary memory. Direct3D too promises only a rough figure. */
UINT IDirect3DDevice9_GetAvailableTextureMem(IDirect3DDevice9 *self)
{
    return IS_PRESENT(self) ? 1024 * MEGABYTE : 0;
}
