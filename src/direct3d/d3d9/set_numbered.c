/* set_numbered.c: the render, texture stage and sampler states, and their Get twins. state_rules.c has the tables. */
#include "d3d9/device.h"
#include "d3d9/state_rules.h"

/* One of the three families of states, on one stage. */
typedef struct Family {
    const char *prefix;
    const StateRule *rules;
    DWORD count;
    DWORD *values; /* NULL on a stage that does not exist */
} Family;

static Family render_family(IDirect3DDevice9 *device)
{
    return (Family){"D3DRS_", render_state_rules, RENDER_STATE_COUNT, device->state.render};
}

static Family stage_family(IDirect3DDevice9 *device, DWORD stage)
{
    return (Family){"D3DTSS_", stage_state_rules, STAGE_STATE_COUNT,
                    state_has_stage(stage) ? device->state.stages[stage] : NULL};
}

static Family sampler_family(IDirect3DDevice9 *device, DWORD stage)
{
    return (Family){"D3DSAMP_", sampler_state_rules, SAMPLER_STATE_COUNT,
                    state_has_stage(stage) ? device->state.samplers[stage] : NULL};
}

static bool is_member(Family family, DWORD state)
{
    if (state < family.count && family.rules[state].name)
        return true;
    misuse_report(family.prefix, "no-such-state",
                  "%u is not a state that Southpaw supports here; pass one of the %s constants.", state, family.prefix);
    return false;
}

static HRESULT set(IDirect3DDevice9 *device, Family family, DWORD state, DWORD value)
{
    if (!is_member(family, state))
        return D3DERR_INVALIDCALL;
    if (!family.values)
        return D3D_OK;
    unsigned groups = family.values[state] != value ? family.rules[state].groups : 0;
    *(DWORD *)device_change(device, &family.values[state], sizeof value, groups) = value;
    return rule_judge(&family.rules[state], value);
}

static HRESULT get(Family family, DWORD state, DWORD *value)
{
    if (!is_member(family, state))
        return D3DERR_INVALIDCALL;
    *value = family.values ? family.values[state] : 0;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetRenderState(IDirect3DDevice9 *self, D3DRENDERSTATETYPE state, DWORD value)
{
    REQUIRE_POINTERS(self);
    return set(self, render_family(self), state, value);
}

HRESULT IDirect3DDevice9_GetRenderState(IDirect3DDevice9 *self, D3DRENDERSTATETYPE state, DWORD *value)
{
    REQUIRE_POINTERS(self, value);
    return get(render_family(self), state, value);
}

HRESULT IDirect3DDevice9_SetTextureStageState(IDirect3DDevice9 *self, DWORD stage, D3DTEXTURESTAGESTATETYPE state,
                                              DWORD value)
{
    REQUIRE_POINTERS(self);
    return set(self, stage_family(self, stage), state, value);
}

HRESULT IDirect3DDevice9_GetTextureStageState(IDirect3DDevice9 *self, DWORD stage, D3DTEXTURESTAGESTATETYPE state,
                                              DWORD *value)
{
    REQUIRE_POINTERS(self, value);
    return get(stage_family(self, stage), state, value);
}

HRESULT IDirect3DDevice9_SetSamplerState(IDirect3DDevice9 *self, DWORD stage, D3DSAMPLERSTATETYPE state, DWORD value)
{
    REQUIRE_POINTERS(self);
    return set(self, sampler_family(self, stage), state, value);
}

HRESULT IDirect3DDevice9_GetSamplerState(IDirect3DDevice9 *self, DWORD stage, D3DSAMPLERSTATETYPE state, DWORD *value)
{
    REQUIRE_POINTERS(self, value);
    return get(sampler_family(self, stage), state, value);
}

/* Any mix of stages is drawn in one pass. */
HRESULT IDirect3DDevice9_ValidateDevice(IDirect3DDevice9 *self, DWORD *passes)
{
    REQUIRE_POINTERS(self, passes);
    *passes = 1;
    return D3D_OK;
}
