/* state_block.c: IDirect3DStateBlock9. Its parts are chosen by a type, or by the Set calls between BeginStateBlock and
 * EndStateBlock, which change the block and not the device. */
#include "d3d9/state_block.h"

#include "d3d9/device.h"
#include "d3d9/state_rules.h"

struct IDirect3DStateBlock9 {
    IUnknown unknown;
    IDirect3DDevice9 *device;
    SavedState *saved;
};

void *saved_state_include(SavedState *saved, const DeviceState *state, const void *field, size_t size)
{
    StatePart part = {(size_t)((const char *)field - (const char *)state), size};
    size_t i = 0;
    while (i < arrlenu(saved->parts) && saved->parts[i].offset != part.offset)
        i++;
    if (i == arrlenu(saved->parts))
        arrput(saved->parts, part);
    return (char *)&saved->state + part.offset;
}

void saved_state_destroy(SavedState *saved)
{
    if (!saved)
        return;
    state_free(&saved->state);
    arrfree(saved->parts);
    free(saved);
}

static void destroy(IUnknown *object)
{
    saved_state_destroy(((IDirect3DStateBlock9 *)object)->saved);
    free(object);
}

static IDirect3DStateBlock9 *create(IDirect3DDevice9 *device, SavedState *saved)
{
    IDirect3DStateBlock9 *block = memory_allocate(1, sizeof *block);
    com_init(&block->unknown, &IDirect3DStateBlock9_kind, &device->unknown, destroy);
    block->device = device;
    block->saved = saved;
    return block;
}

static HRESULT check_not_recording(const IDirect3DDevice9 *device, const char *call)
{
    if (!device->recording)
        return D3D_OK;
    misuse_report(call, "state-block-open",
                  "%s was called while a state block is being recorded; call EndStateBlock first.", call);
    return D3DERR_INVALIDCALL;
}

#define INCLUDE(field) saved_state_include(saved, &saved->state, &saved->state.field, sizeof saved->state.field)

static bool is_among(const D3DRENDERSTATETYPE *states, DWORD state)
{
    while (*states && *states != state)
        states++;
    return *states;
}

/* A render state is a vertex's or a pixel's by what it affects, but for those that Direct3D puts elsewhere. */
static bool type_has_render_state(D3DSTATEBLOCKTYPE type, DWORD state)
{
    static const D3DRENDERSTATETYPE in_both[] = {D3DRS_SHADEMODE, D3DRS_FOGSTART, D3DRS_FOGEND, D3DRS_FOGDENSITY, 0};
    static const D3DRENDERSTATETYPE of_pixels[] = {D3DRS_ZENABLE,
                                                   D3DRS_FILLMODE,
                                                   D3DRS_SCISSORTESTENABLE,
                                                   D3DRS_DEPTHBIAS,
                                                   D3DRS_SLOPESCALEDEPTHBIAS,
                                                   D3DRS_LASTPIXEL,
                                                   D3DRS_DITHERENABLE,
                                                   D3DRS_ANTIALIASEDLINEENABLE,
                                                   D3DRS_SRGBWRITEENABLE,
                                                   0};
    const StateRule *rule = &render_state_rules[state];
    bool of_pixel = rule->groups & (GROUP_OUTPUT | GROUP_TEXTURING) || is_among(of_pixels, state);
    return rule->name && state != D3DRS_DEBUGMONITORTOKEN &&
           (is_among(in_both, state) || of_pixel == (type == D3DSBT_PIXELSTATE));
}

/* Neither type has matrices, the material, textures, buffers, the viewport or clip planes. */
static void include_type(SavedState *saved, const DeviceState *state, D3DSTATEBLOCKTYPE type)
{
    for (DWORD i = 0; i < RENDER_STATE_COUNT; i++)
        if (type_has_render_state(type, i))
            INCLUDE(render[i]);
    if (type == D3DSBT_PIXELSTATE) {
        INCLUDE(stages);
        INCLUDE(samplers);
        return;
    }
    INCLUDE(format);
    INCLUDE(patch_segments);
    INCLUDE(lights_per_pixel);
    INCLUDE(highlight);
    for (int stage = 0; stage < MOST_STAGES; stage++) {
        INCLUDE(stages[stage][D3DTSS_TEXCOORDINDEX]);
        INCLUDE(stages[stage][D3DTSS_TEXTURETRANSFORMFLAGS]);
    }
    for (size_t i = 0; i < arrlenu(state->lights); i++) {
        LightSlot *slot = state_make_light(&saved->state, state->lights[i].index);
        slot->keeps_light = slot->keeps_enabled = true;
    }
}

HRESULT IDirect3DDevice9_CreateStateBlock(IDirect3DDevice9 *self, D3DSTATEBLOCKTYPE type, IDirect3DStateBlock9 **block)
{
    REQUIRE_POINTERS(self, block);
    *block = NULL;
    if (type < D3DSBT_ALL || type > D3DSBT_VERTEXSTATE)
        return REFUSE("state-block-type", "%u is not a type of state block; pass D3DSBT_ALL or another D3DSBT_ name.",
                      type);
    if (FAILED(check_not_recording(self, "CreateStateBlock")))
        return D3DERR_INVALIDCALL;
    SavedState *saved = memory_allocate(1, sizeof *saved);
    saved->is_whole = type == D3DSBT_ALL;
    if (!saved->is_whole)
        include_type(saved, &self->state, type);
    *block = create(self, saved);
    return IDirect3DStateBlock9_Capture(*block);
}

HRESULT IDirect3DDevice9_BeginStateBlock(IDirect3DDevice9 *self)
{
    REQUIRE_POINTERS(self);
    if (FAILED(check_not_recording(self, "BeginStateBlock")))
        return D3DERR_INVALIDCALL;
    self->recording = memory_allocate(1, sizeof *self->recording);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_EndStateBlock(IDirect3DDevice9 *self, IDirect3DStateBlock9 **block)
{
    REQUIRE_POINTERS(self, block);
    if (!self->recording)
        return REFUSE("state-block-not-open",
                      "EndStateBlock was called with no state block being recorded; call BeginStateBlock first.");
    self->recording->state.worlds_set = self->state.worlds_set; /* which SetTransform has raised to cover the block's */
    *block = create(self, self->recording);
    self->recording = NULL;
    return D3D_OK;
}

/* `kept` says which of the two to copy. */
static void copy_light(LightSlot *to, const LightSlot *from, const LightSlot *kept)
{
    if (kept->keeps_light)
        to->light = from->light;
    if (kept->keeps_enabled)
        to->enabled = from->enabled;
}

HRESULT IDirect3DStateBlock9_Capture(IDirect3DStateBlock9 *self)
{
    REQUIRE_POINTERS(self);
    if (FAILED(check_not_recording(self->device, "Capture")))
        return D3DERR_INVALIDCALL;
    SavedState *saved = self->saved;
    const DeviceState *state = &self->device->state;
    if (saved->is_whole) {
        array_clear(saved->state.lights);
        state_copy(&saved->state, state);
        return D3D_OK;
    }
    state_copy_parts(&saved->state, state, saved->parts, arrlenu(saved->parts));
    for (size_t i = 0; i < arrlenu(saved->state.lights); i++) {
        LightSlot *kept = &saved->state.lights[i], unset = state_unset_light(kept->index);
        const LightSlot *present = state_find_light(state, kept->index);
        copy_light(kept, present ? present : &unset, kept);
    }
    return D3D_OK;
}

HRESULT IDirect3DStateBlock9_Apply(IDirect3DStateBlock9 *self)
{
    REQUIRE_POINTERS(self);
    if (FAILED(check_not_recording(self->device, "Apply")))
        return D3DERR_INVALIDCALL;
    const SavedState *saved = self->saved;
    DeviceState *state = &self->device->state;
    self->device->stale = ALL_GROUPS;
    if (saved->is_whole) {
        state_copy(state, &saved->state);
        return D3D_OK;
    }
    state_copy_parts(state, &saved->state, saved->parts, arrlenu(saved->parts));
    state->worlds_set = GREATER(state->worlds_set, saved->state.worlds_set);
    for (size_t i = 0; i < arrlenu(saved->state.lights); i++) {
        const LightSlot *kept = &saved->state.lights[i];
        copy_light(state_make_light(state, kept->index), kept, kept);
    }
    return D3D_OK;
}

HRESULT IDirect3DStateBlock9_GetDevice(IDirect3DStateBlock9 *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    *device = with_reference(self->device);
    return D3D_OK;
}
