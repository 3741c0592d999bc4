/* state.c: a whole state at a time: the defaults and copies. state_block.c lets a program make them. */
#include "d3d9/state.h"

#include "d3d9/device.h"
#include "d3d9/state_rules.h"

typedef struct BoundObjects {
    IUnknown *objects[MOST_STAGES + MOST_STREAMS + 2];
} BoundObjects;

static BoundObjects list_bound(const DeviceState *state)
{
    BoundObjects bound = {{(IUnknown *)state->indices, (IUnknown *)state->format.declaration}};
    IUnknown **next = bound.objects + 2;
    for (int stage = 0; stage < MOST_STAGES; stage++)
        *next++ = (IUnknown *)state->textures[stage];
    for (int stream = 0; stream < MOST_STREAMS; stream++)
        *next++ = (IUnknown *)state->streams[stream].buffer;
    return bound;
}

static void for_each(BoundObjects bound, void (*visit)(IUnknown *object))
{
    for (size_t i = 0; i < COUNT_OF(bound.objects); i++)
        if (bound.objects[i])
            visit(bound.objects[i]);
}

static void fill_initial(DWORD *values, const StateRule *rules, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = rules[i].initial;
}

void state_set_defaults(DeviceState *state, Target target)
{
    for_each(list_bound(state), com_drop);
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
    for_each(list_bound(original), com_hold);
    for_each(list_bound(state), com_drop);
    LightSlot *lights = state->lights;
    *state = *original;
    state->lights = lights;
    for (size_t i = 0; i < arrlenu(original->lights); i++)
        *state_make_light(state, original->lights[i].index) = original->lights[i];
}

void state_free(DeviceState *state)
{
    for_each(list_bound(state), com_drop);
    arrfree(state->lights);
}

void state_copy_parts(DeviceState *state, const DeviceState *original, const StatePart *parts, size_t count)
{
    BoundObjects before = list_bound(state);
    for (size_t i = 0; i < count; i++)
        memcpy((char *)state + parts[i].offset, (const char *)original + parts[i].offset, parts[i].size);
    for_each(list_bound(state), com_hold);
    for_each(before, com_drop);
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

LightSlot *state_find_light(const DeviceState *state, DWORD index)
{
    size_t place = place_of(state->lights, index);
    return place < arrlenu(state->lights) && state->lights[place].index == index ? &state->lights[place] : NULL;
}

/* It is white, and shines along +z. */
LightSlot state_unset_light(DWORD index)
{
    return (LightSlot){.index = index,
                       .light = {.Type = D3DLIGHT_DIRECTIONAL, .Diffuse = {1, 1, 1, 0}, .Direction = {0, 0, 1}}};
}

LightSlot *state_make_light(DeviceState *state, DWORD index)
{
    if (!state_find_light(state, index)) {
        size_t place = place_of(state->lights, index);
        LightSlot slot = state_unset_light(index);
        arrput(state->lights, slot);
        memmove(&state->lights[place + 1], &state->lights[place], (arrlenu(state->lights) - 1 - place) * sizeof slot);
        state->lights[place] = slot;
    }
    return state_find_light(state, index);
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
