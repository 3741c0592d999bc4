/* set_lighting.c: the material and the lights, and their Get twins. A light may have any index. */
#include <southpaw.h>

#include "d3d9/device.h"

HRESULT IDirect3DDevice9_SetMaterial(IDirect3DDevice9 *self, const D3DMATERIAL9 *material)
{
    REQUIRE_POINTERS(self, material);
    CHANGE(self, material, GROUP_MATERIAL) = *material;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetMaterial(IDirect3DDevice9 *self, D3DMATERIAL9 *material)
{
    REQUIRE_POINTERS(self, material);
    *material = self->state.material;
    return D3D_OK;
}

static LightSlot *light_to_change(IDirect3DDevice9 *device, DWORD index)
{
    if (device->recording)
        return state_make_light(&device->recording->state, index);
    device->stale |= GROUP_LIGHTING;
    return state_make_light(&device->state, index);
}

HRESULT IDirect3DDevice9_SetLight(IDirect3DDevice9 *self, DWORD index, const D3DLIGHT9 *light)
{
    REQUIRE_POINTERS(self, light);
    LightSlot *slot = light_to_change(self, index);
    slot->light = *light;
    slot->keeps_light = true;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_LightEnable(IDirect3DDevice9 *self, DWORD index, BOOL enable)
{
    REQUIRE_POINTERS(self);
    LightSlot *slot = light_to_change(self, index);
    slot->enabled = enable;
    slot->keeps_enabled = true;
    return D3D_OK;
}

static HRESULT refuse_unset(DWORD index)
{
    return REFUSE("no-such-light", "Light %u does not exist yet; call SetLight or LightEnable before asking about it.",
                  index);
}

HRESULT IDirect3DDevice9_GetLight(IDirect3DDevice9 *self, DWORD index, D3DLIGHT9 *light)
{
    REQUIRE_POINTERS(self, light);
    const LightSlot *slot = state_find_light(&self->state, index);
    if (!slot)
        return refuse_unset(index);
    *light = slot->light;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetLightEnable(IDirect3DDevice9 *self, DWORD index, BOOL *enabled)
{
    enum { DIRECT3D_SAYS_ON = 128 };
    REQUIRE_POINTERS(self, enabled);
    const LightSlot *slot = state_find_light(&self->state, index);
    if (!slot)
        return refuse_unset(index);
    *enabled = slot->enabled ? DIRECT3D_SAYS_ON : FALSE;
    return D3D_OK;
}

HRESULT southpaw_set_lighting(IDirect3DDevice9 *device, SouthpawLighting lighting)
{
    REQUIRE_POINTERS(device);
    if (lighting != SOUTHPAW_LIGHTING_PER_VERTEX && lighting != SOUTHPAW_LIGHTING_PER_PIXEL)
        return REFUSE("unknown-lighting",
                      "southpaw_set_lighting takes SOUTHPAW_LIGHTING_PER_VERTEX or SOUTHPAW_LIGHTING_PER_PIXEL.");
    CHANGE(device, lights_per_pixel, GROUP_LIGHTING) = lighting == SOUTHPAW_LIGHTING_PER_PIXEL;
    return D3D_OK;
}

HRESULT southpaw_set_highlight(IDirect3DDevice9 *device, SouthpawHighlight highlight)
{
    REQUIRE_POINTERS(device);
    if (highlight != SOUTHPAW_HIGHLIGHT_BLINN && highlight != SOUTHPAW_HIGHLIGHT_PHONG)
        return REFUSE("unknown-highlight",
                      "southpaw_set_highlight takes SOUTHPAW_HIGHLIGHT_BLINN or SOUTHPAW_HIGHLIGHT_PHONG.");
    CHANGE(device, highlight, GROUP_LIGHTING) =
        highlight == SOUTHPAW_HIGHLIGHT_PHONG ? HIGHLIGHT_PHONG : HIGHLIGHT_BLINN;
    return D3D_OK;
}
