/* set_lighting.c: the material and the lights, and their Get twins. A light may have any index. */
#include <southpaw.h>

#include "d3d9/device.h"

HRESULT IDirect3DDevice9_SetMaterial(IDirect3DDevice9 *self, const D3DMATERIAL9 *material)
{
    REQUIRE_POINTERS(self, material);
    self->state.material = *material;
    self->stale |= GROUP_MATERIAL;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetMaterial(IDirect3DDevice9 *self, D3DMATERIAL9 *material)
{
    REQUIRE_POINTERS(self, material);
    *material = self->state.material;
    return D3D_OK;
}

/* Where the light with this index is, or would go. */
static size_t place_of(const LightSlot *lights, DWORD index)
{
    size_t low = 0, high = arrlenu(lights);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (lights[middle].index < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static LightSlot *find_light(const DeviceState *state, DWORD index)
{
    size_t place = place_of(state->lights, index);
    return place < arrlenu(state->lights) && state->lights[place].index == index ? &state->lights[place] : NULL;
}

/* A light that is enabled before it is set is white, and shines along +z. */
static LightSlot *light_to_change(IDirect3DDevice9 *device, DWORD index)
{
    DeviceState *state = &device->state;
    device->stale |= GROUP_LIGHTING;
    if (!find_light(state, index)) {
        size_t place = place_of(state->lights, index);
        LightSlot slot = {.index = index,
                          .light = {.Type = D3DLIGHT_DIRECTIONAL, .Diffuse = {1, 1, 1, 0}, .Direction = {0, 0, 1}}};
        arrput(state->lights, slot);
        memmove(&state->lights[place + 1], &state->lights[place], (arrlenu(state->lights) - 1 - place) * sizeof slot);
        state->lights[place] = slot;
    }
    return find_light(state, index);
}

HRESULT IDirect3DDevice9_SetLight(IDirect3DDevice9 *self, DWORD index, const D3DLIGHT9 *light)
{
    REQUIRE_POINTERS(self, light);
    light_to_change(self, index)->light = *light;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_LightEnable(IDirect3DDevice9 *self, DWORD index, BOOL enable)
{
    REQUIRE_POINTERS(self);
    light_to_change(self, index)->enabled = enable;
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
    const LightSlot *slot = find_light(&self->state, index);
    if (!slot)
        return refuse_unset(index);
    *light = slot->light;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetLightEnable(IDirect3DDevice9 *self, DWORD index, BOOL *enabled)
{
    enum { DIRECT3D_SAYS_ON = 128 };
    REQUIRE_POINTERS(self, enabled);
    const LightSlot *slot = find_light(&self->state, index);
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
    device->state.lights_per_pixel = lighting == SOUTHPAW_LIGHTING_PER_PIXEL;
    device->stale |= GROUP_LIGHTING;
    return D3D_OK;
}

HRESULT southpaw_set_highlight(IDirect3DDevice9 *device, SouthpawHighlight highlight)
{
    REQUIRE_POINTERS(device);
    if (highlight != SOUTHPAW_HIGHLIGHT_BLINN && highlight != SOUTHPAW_HIGHLIGHT_PHONG)
        return REFUSE("unknown-highlight",
                      "southpaw_set_highlight takes SOUTHPAW_HIGHLIGHT_BLINN or SOUTHPAW_HIGHLIGHT_PHONG.");
    device->state.highlight = highlight == SOUTHPAW_HIGHLIGHT_PHONG ? HIGHLIGHT_PHONG : HIGHLIGHT_BLINN;
    device->stale |= GROUP_LIGHTING;
    return D3D_OK;
}
