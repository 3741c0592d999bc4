/* state.c: a whole state at a time: the defaults, copies, and IDirect3DStateBlock9, which is such a copy. */
#include "d3d9/state.h"

#include "d3d9/device.h"
#include "d3d9/state_rules.h"

static void for_each_bound(const DeviceState *state, void (*visit)(IUnknown *object))
{
    for (int stage = 0; stage < MOST_STAGES; stage++)
        visit((IUnknown *)state->textures[stage]);
    visit((IUnknown *)state->vertices);
    visit((IUnknown *)state->indices);
}

static void fill_initial(DWORD *values, const StateRule *rules, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = rules[i].initial;
}

void state_set_defaults(DeviceState *state, Target target)
{
    for_each_bound(state, com_drop);
    LightSlot *lights = state->lights;
    array_clear(lights);
    const D3dMatrix identity = matrix_identity();
    *state = (DeviceState){
        .camera = {identity, identity},
        .viewport = {.Width = (DWORD)target.width, .Height = (DWORD)target.height, .MaxZ = 1},
        .scissor = {.right = target.width, .bottom = target.height},
        .lights = lights,
    };
    for (int i = 0; i < WORLD_MATRIX_COUNT; i++)
        state->worlds[i] = identity;

    fill_initial(state->render, render_state_rules, RENDER_STATE_COUNT);
    state->render[D3DRS_ZENABLE] = target.depth_format != DEPTH_NONE;
    for (int stage = 0; stage < MOST_STAGES; stage++) {
        fill_initial(state->stages[stage], stage_state_rules, STAGE_STATE_COUNT);
        fill_initial(state->samplers[stage], sampler_state_rules, SAMPLER_STATE_COUNT);
        state->stages[stage][D3DTSS_TEXCOORDINDEX] = (DWORD)stage;
        state->texture_matrices[stage] = identity;
    }
    state->stages[0][D3DTSS_COLOROP] = D3DTOP_MODULATE;
    state->stages[0][D3DTSS_ALPHAOP] = D3DTOP_SELECTARG1;
}

void state_copy(DeviceState *state, const DeviceState *original)
{
    for_each_bound(original, com_hold);
    for_each_bound(state, com_drop);
    LightSlot *lights = state->lights;
    array_clear(lights);
    for (size_t i = 0; i < arrlenu(original->lights); i++)
        arrput(lights, original->lights[i]);
    *state = *original;
    state->lights = lights;
}

void state_free(DeviceState *state)
{
    for_each_bound(state, com_drop);
    arrfree(state->lights);
}

static DWORD obeyed(const StateRule *rule, DWORD value)
{
    return rule_obeys(rule, value) ? value : rule->initial;
}

DWORD state_render(const DeviceState *state, D3DRENDERSTATETYPE which)
{
    return obeyed(&render_state_rules[which], state->render[which]);
}

DWORD state_stage(const DeviceState *state, int stage, D3DTEXTURESTAGESTATETYPE which)
{
    return obeyed(&stage_state_rules[which], state->stages[stage][which]);
}

DWORD state_sampler(const DeviceState *state, int stage, D3DSAMPLERSTATETYPE which)
{
    return obeyed(&sampler_state_rules[which], state->samplers[stage][which]);
}

bool state_has_stage(DWORD stage)
{
    if (stage >= MOST_STAGES)
        ADVISE("no-such-stage", "There is no texture stage %u, so the call does nothing; use stages 0 to %d.", stage,
               MOST_STAGES - 1);
    return stage < MOST_STAGES;
}

struct IDirect3DStateBlock9 {
    IUnknown unknown;
    IDirect3DDevice9 *device;
    DeviceState state;
};

static void destroy_block(IUnknown *object)
{
    state_free(&((IDirect3DStateBlock9 *)object)->state);
    free(object);
}

HRESULT IDirect3DDevice9_CreateStateBlock(IDirect3DDevice9 *self, D3DSTATEBLOCKTYPE type, IDirect3DStateBlock9 **block)
{
    REQUIRE_POINTERS(self, block);
    *block = NULL;
    if (type != D3DSBT_ALL)
        return UNSUPPORTED("state-block-type", "CreateStateBlock supports only whole states; pass D3DSBT_ALL.");
    *block = memory_allocate(1, sizeof **block);
    com_init(&(*block)->unknown, &IDirect3DStateBlock9_kind, &self->unknown, destroy_block);
    (*block)->device = self;
    return IDirect3DStateBlock9_Capture(*block);
}

HRESULT IDirect3DStateBlock9_Capture(IDirect3DStateBlock9 *self)
{
    REQUIRE_POINTERS(self);
    state_copy(&self->state, &self->device->state);
    return D3D_OK;
}

HRESULT IDirect3DStateBlock9_Apply(IDirect3DStateBlock9 *self)
{
    REQUIRE_POINTERS(self);
    state_copy(&self->device->state, &self->state);
    self->device->stale = ALL_GROUPS;
    return D3D_OK;
}
