/* states.c: the device's own states, by Direct3D's names. */
#include <assert.h>

#include "d3d9/state_rules.h"
#include "scenes/words/budget.h"

static_assert((int)RENDER_STATE_COUNT <= (int)RENDER_STATE_LIMIT, "a run has a flag for each render state");

enum { LOOK_STAGE = 1 << 12, LOOK_SAMPLER = 1 << 13, STATES_OF_A_STAGE = 64 };

static bool takes_color(const StateRule *rule)
{
    return rule == &render_state_rules[D3DRS_AMBIENT] || rule == &render_state_rules[D3DRS_FOGCOLOR] ||
           rule == &render_state_rules[D3DRS_TEXTUREFACTOR] || rule == &render_state_rules[D3DRS_BLENDFACTOR] ||
           rule == &stage_state_rules[D3DTSS_CONSTANT] || rule == &sampler_state_rules[D3DSAMP_BORDERCOLOR];
}

/* Numbers and colours reach a shader as uniforms, and OpenGL itself tests depth and stencil and blends. */
static bool changes_look(const StateRule *rule)
{
    return rule->kind != VALUE_FLOAT && !takes_color(rule) &&
           (!(rule->groups & GROUP_OUTPUT) || rule == &render_state_rules[D3DRS_ALPHAFUNC]) &&
           rule != &render_state_rules[D3DRS_CULLMODE];
}

DWORD state_get(const Run *run, D3DRENDERSTATETYPE state)
{
    DWORD value = 0;
    IDirect3DDevice9_GetRenderState(run->device, state, &value);
    return value;
}

static void change(Run *run, D3DRENDERSTATETYPE state, DWORD value)
{
    const DWORD before = state_get(run, state);
    if (value == before)
        return;
    IDirect3DDevice9_SetRenderState(run->device, state, value);
    if (changes_look(&render_state_rules[state]))
        budget_change_look(run, state, before, value);
}

void state_set(Run *run, D3DRENDERSTATETYPE state, DWORD value)
{
    run->is_own_state[state] = true;
    change(run, state, value);
}

void state_suggest(Run *run, D3DRENDERSTATETYPE state, DWORD value)
{
    if (!run->is_own_state[state])
        change(run, state, value);
}

void state_set_stage(Run *run, DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value)
{
    DWORD before = 0;
    IDirect3DDevice9_GetTextureStageState(run->device, stage, state, &before);
    IDirect3DDevice9_SetTextureStageState(run->device, stage, state, value);
    if (changes_look(&stage_state_rules[state]))
        budget_change_look(run, LOOK_STAGE + stage * STATES_OF_A_STAGE + state, before, value);
}

void state_set_sampler(Run *run, DWORD stage, D3DSAMPLERSTATETYPE state, DWORD value)
{
    DWORD before = 0;
    IDirect3DDevice9_GetSamplerState(run->device, stage, state, &before);
    IDirect3DDevice9_SetSamplerState(run->device, stage, state, value);
    if (changes_look(&sampler_state_rules[state]))
        budget_change_look(run, LOOK_SAMPLER + stage * STATES_OF_A_STAGE + state, before, value);
}

/* The state at `index`, and its value after it: a float is written as a number, and a colour as a colour. */
static int read_state(lua_State *L, int index, const StateRule *rules, int count, const char *kind, DWORD *value)
{
    const lua_Integer state = lua_isinteger(L, index) ? lua_tointeger(L, index) : -1;
    if (state < 0 || state >= count || !rules[state].name)
        argument_refuse(L, index, kind);
    const StateRule *rule = &rules[state];
    if (rule->kind == VALUE_FLOAT)
        *value = float_bits(argument_number(L, index + 1));
    else if (lua_isboolean(L, index + 1))
        *value = (DWORD)lua_toboolean(L, index + 1);
    else if (lua_isinteger(L, index + 1))
        *value = (DWORD)lua_tointeger(L, index + 1);
    else
        *value = takes_color(rule) ? color_pack(argument_color(L, index + 1))
                                   : (DWORD)argument_whole(L, index + 1, 0, INT32_MAX);
    const char *caveat = rule->caveat ? rule->caveat(*value) : NULL;
    if (caveat)
        sandbox_fail(L, "scene-state", "%s = %u %s", rule->name, (unsigned)*value, caveat);
    if (!rule_obeys(rule, *value))
        sandbox_fail(L, "scene-state", "%s cannot be %u in Southpaw; give it one of the D3D names that belong to it",
                     rule->name, (unsigned)*value);
    return (int)state;
}

static int set_render_state(lua_State *L)
{
    DWORD value;
    const int state = read_state(L, 1, render_state_rules, RENDER_STATE_COUNT, "a D3DRS_ name", &value);
    if (render_state_rules[state].groups & GROUP_SKIN && value)
        sandbox_fail(L, "scene-state", "a scene's vertices have no weights; leave %s alone",
                     render_state_rules[state].name);
    state_set(run_of(L), (D3DRENDERSTATETYPE)state, value);
    return 0;
}

static int set_stage_state(lua_State *L)
{
    DWORD value;
    const int stage = argument_whole(L, 1, 0, MOST_STAGES - 1);
    const int state = read_state(L, 2, stage_state_rules, STAGE_STATE_COUNT, "a D3DTSS_ name", &value);
    state_set_stage(run_of(L), (DWORD)stage, (D3DTEXTURESTAGESTATETYPE)state, value);
    return 0;
}

static int set_sampler_state(lua_State *L)
{
    DWORD value;
    const int stage = argument_whole(L, 1, 0, MOST_STAGES - 1);
    const int state = read_state(L, 2, sampler_state_rules, SAMPLER_STATE_COUNT, "a D3DSAMP_ name", &value);
    state_set_sampler(run_of(L), (DWORD)stage, (D3DSAMPLERSTATETYPE)state, value);
    return 0;
}

static int set_transform(lua_State *L)
{
    const lua_Integer which = lua_isinteger(L, 1) ? lua_tointeger(L, 1) : 0;
    const Value *matrix = argument_matrix(L, 2);
    const D3dMatrix wide = value_as_4x4(matrix);
    if (which >= D3DTS_TEXTURE0 && which <= D3DTS_TEXTURE7) /* a 2D matrix meets (u, v, 1), as Direct3D has it */
        IDirect3DDevice9_SetTransform(run_of(L)->device, (D3DTRANSFORMSTATETYPE)which,
                                      (const D3DMATRIX *)(matrix->size == 3 ? &matrix->m : &wide));
    else if (which == D3DTS_WORLD || which == D3DTS_VIEW || which == D3DTS_PROJECTION)
        transforms_set(L,
                       which == D3DTS_WORLD  ? MATRIX_WORLD
                       : which == D3DTS_VIEW ? MATRIX_VIEW
                                             : MATRIX_PROJECTION,
                       matrix);
    else
        argument_refuse(L, 1, "D3DTS_WORLD, D3DTS_VIEW, D3DTS_PROJECTION or D3DTS_TEXTURE0 to 7");
    return 0;
}

static int set_clip_plane(lua_State *L)
{
    const int index = argument_whole(L, 1, 0, MOST_CLIP_PLANES - 1);
    const float *given = argument_vector(L, 2, 4)->v;
    const Vec4 plane = notation_vector_in(run_of(L)->notation, (Vec4){given[0], given[1], given[2], given[3]});
    IDirect3DDevice9_SetClipPlane(run_of(L)->device, (DWORD)index, (const float[]){plane.x, plane.y, plane.z, plane.w});
    return 0;
}

static const Word words[] = {
    FUNCTION("SetRenderState", "state, value", set_render_state,
             "As in SetRenderState(D3DRS_FILLMODE, D3DFILL_WIREFRAME). Each of these may also follow device:."),
    FUNCTION("SetSamplerState", "stage, state, value", set_sampler_state, "The same for a D3DSAMP_ state."),
    FUNCTION("SetTextureStageState", "stage, state, value", set_stage_state, "The same for a D3DTSS_ state."),
    FUNCTION("SetTransform", "which, m", set_transform, "D3DTS_WORLD, D3DTS_VIEW, D3DTS_PROJECTION, or a texture's."),
    FUNCTION("SetClipPlane", "index, plane", set_clip_plane,
             "A vec4 in world space; D3DRS_CLIPPLANEENABLE turns it on."),
    {0},
};

const Topic topic_states = {.title = "The device's states", .words = words, .prefix = "device"};

static int give_constant(lua_State *L)
{
    lua_pushinteger(L, run_of(L)->word->constant);
    return 1;
}

#define CONSTANT(constant_) {.name = #constant_, .call = give_constant, .constant = (uint32_t)(constant_)},

/* The build lists the names in d3d9states.h. */
static const Word constants[] = {
#include "state_constants.h"
    CONSTANT(TRUE) CONSTANT(FALSE){0},
};

const Topic topic_constants = {.title = "Direct3D's constants", .words = constants};
