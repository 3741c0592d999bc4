#include "d3dx/sprite/sprite_state.h"

#include "base/memory.h"

void sprite_set_render_states(IDirect3DDevice9 *device, bool blend)
{
    const DWORD render_states[][2] = {
        {D3DRS_ALPHABLENDENABLE, blend},
        {D3DRS_SRCBLEND, D3DBLEND_SRCALPHA},
        {D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA},
        {D3DRS_BLENDOP, D3DBLENDOP_ADD},
        {D3DRS_SEPARATEALPHABLENDENABLE, FALSE},
        {D3DRS_ALPHATESTENABLE, blend}, /* so that a clear texel leaves the depth buffer alone too */
        {D3DRS_ALPHAFUNC, D3DCMP_GREATER},
        {D3DRS_ALPHAREF, 0},
        {D3DRS_COLORWRITEENABLE, 0xF},
        {D3DRS_CULLMODE, D3DCULL_NONE},
        {D3DRS_FILLMODE, D3DFILL_SOLID},
        {D3DRS_SHADEMODE, D3DSHADE_GOURAUD},
        {D3DRS_LIGHTING, FALSE},
        {D3DRS_SPECULARENABLE, FALSE},
        {D3DRS_FOGENABLE, FALSE},
        {D3DRS_STENCILENABLE, FALSE},
        {D3DRS_CLIPPLANEENABLE, 0},
        {D3DRS_VERTEXBLEND, D3DVBF_DISABLE},
        {D3DRS_INDEXEDVERTEXBLENDENABLE, FALSE},
        {D3DRS_WRAP0, 0},
    };
    static const DWORD stage_states[][2] = {
        {D3DTSS_COLOROP, D3DTOP_MODULATE}, {D3DTSS_COLORARG1, D3DTA_TEXTURE},
        {D3DTSS_COLORARG2, D3DTA_DIFFUSE}, {D3DTSS_ALPHAOP, D3DTOP_MODULATE},
        {D3DTSS_ALPHAARG1, D3DTA_TEXTURE}, {D3DTSS_ALPHAARG2, D3DTA_DIFFUSE},
        {D3DTSS_TEXCOORDINDEX, 0},         {D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE},
    };
    static const DWORD sampler_states[][2] = {
        {D3DSAMP_ADDRESSU, D3DTADDRESS_CLAMP},
        {D3DSAMP_ADDRESSV, D3DTADDRESS_CLAMP},
        {D3DSAMP_MAGFILTER, D3DTEXF_LINEAR},
        {D3DSAMP_MINFILTER, D3DTEXF_LINEAR},
        {D3DSAMP_MIPFILTER, D3DTEXF_LINEAR},
        {D3DSAMP_MAXMIPLEVEL, 0},
        {D3DSAMP_MIPMAPLODBIAS, 0},
    };
    for (size_t i = 0; i < COUNT_OF(render_states); i++)
        IDirect3DDevice9_SetRenderState(device, render_states[i][0], render_states[i][1]);
    for (size_t i = 0; i < COUNT_OF(stage_states); i++)
        IDirect3DDevice9_SetTextureStageState(device, 0, stage_states[i][0], stage_states[i][1]);
    for (size_t i = 0; i < COUNT_OF(sampler_states); i++)
        IDirect3DDevice9_SetSamplerState(device, 0, sampler_states[i][0], sampler_states[i][1]);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLOROP, D3DTOP_DISABLE);
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_ALPHAOP, D3DTOP_DISABLE);
}

/* Direct3D 9 samples a pixel at whole coordinates, and a texel's centre is at a half. Moving everything half a pixel up
 * and left lands each texel on one pixel. */
void sprite_set_pixel_matrices(IDirect3DDevice9 *device)
{
    D3DVIEWPORT9 viewport;
    IDirect3DDevice9_GetViewport(device, &viewport);
    const float left = (float)viewport.X + 0.5f, top = (float)viewport.Y + 0.5f;
    const float depth_span = viewport.MaxZ != viewport.MinZ ? viewport.MaxZ - viewport.MinZ : 1;
    D3DXMATRIX identity, projection;
    D3DXMatrixOrthoOffCenterLH(&projection, left, left + (float)viewport.Width, top + (float)viewport.Height, top,
                               viewport.MinZ, viewport.MinZ + depth_span);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixIdentity(&identity));
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &identity);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &projection);
}
