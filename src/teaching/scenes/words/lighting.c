/* lighting.c: lights, the material and fog. */
#include <southpaw.h>

#include "frame/vertex_state.h"
#include "scenes/words/budget.h"

enum { LOOK_PER_PIXEL = (1 << 16) - 2, LOOK_HIGHLIGHT, LOOK_LIGHT };

static const Color WHITE_LIGHT = {1, 1, 1, 1}, NO_LIGHT = {0, 0, 0, 1};

void lighting_begin(Run *run)
{
    IDirect3DDevice9_LightEnable(run->device, 1, FALSE); /* a studio starts with two */
    run->material = (D3DMATERIAL9){.Diffuse = color_value(WHITE), .Ambient = color_value(WHITE)};
}

/* The scene's own lights replace the first one and its ambient glow, so that every term is the author's. */
static void put_out_lights(Run *run)
{
    for (int i = 0; i < MOST_LIGHTS; i++) {
        D3DLIGHT9 light;
        if (i < run->light_count && SUCCEEDED(IDirect3DDevice9_GetLight(run->device, (DWORD)i, &light)))
            budget_change_look(run, LOOK_LIGHT + (unsigned)i, light.Type, 0);
        if (i == 0 || i < run->light_count)
            IDirect3DDevice9_LightEnable(run->device, (DWORD)i, FALSE);
    }
    state_suggest(run, D3DRS_AMBIENT, 0);
    run->light_count = 0;
    run->has_own_lights = true;
}

static float field_between(lua_State *L, const char *name, float low, float high, float otherwise)
{
    const int field = field_push(L, name);
    return field ? argument_between(L, field, low, high) : otherwise;
}

static void read_reach(lua_State *L, D3DLIGHT9 *light)
{
    const int field = field_push(L, "attenuation");
    const float *a = field ? argument_vector(L, field, 3)->v : (const float[]){1, 0, 0};
    if (!(a[0] >= 0 && a[1] >= 0 && a[2] >= 0 && a[0] + a[1] + a[2] > 0))
        sandbox_fail(L, "scene-argument", "a light's attenuation is three numbers, none negative and not all zero");
    light->Attenuation0 = a[0];
    light->Attenuation1 = a[1];
    light->Attenuation2 = a[2];
    light->Range = field_between(L, "range", 0, 1e18f, 1e18f);
    light->Phi = field_between(L, "outer", 0, D3DX_PI, D3DX_PI / 3);
    light->Theta = field_between(L, "inner", 0, light->Phi, light->Phi / 2);
    light->Falloff = field_between(L, "falloff", 0, 1000, 1);
}

static D3DLIGHT9 read_light(lua_State *L)
{
    fields_allow(L, NAMES("direction", "position", "color", "specular", "ambient", "attenuation", "range", "inner",
                          "outer", "falloff"));
    const int direction = field_push(L, "direction"), position = field_push(L, "position");
    D3DLIGHT9 light = {.Type = !position ? D3DLIGHT_DIRECTIONAL : direction ? D3DLIGHT_SPOT : D3DLIGHT_POINT};
    if (direction)
        light.Direction = argument_place_in(L, direction, 0);
    if (position)
        light.Position = argument_place_in(L, position, 1);
    if (light.Type != D3DLIGHT_POINT && !(xyz_length(light.Direction) > 0))
        sandbox_fail(L, "scene-argument", "a light needs a position, or a direction that is not zero, or both");
    const Color color = field_color(L, "color", WHITE_LIGHT);
    light.Diffuse = color_for_device(color);
    light.Specular = color_for_device(field_color(L, "specular", color));
    light.Ambient = color_for_device(field_color(L, "ambient", NO_LIGHT));
    read_reach(L, &light);
    return light;
}

static int add_light(lua_State *L)
{
    Run *run = run_of(L);
    if (!run->has_own_lights || lua_gettop(L) == 0)
        put_out_lights(run);
    if (lua_gettop(L) == 0)
        return 0;
    if (run->light_count == MOST_LIGHTS)
        sandbox_fail(L, "scene-too-many-lights", "%d lights are on; put them out with light() before adding another",
                     MOST_LIGHTS);
    const D3DLIGHT9 light = read_light(L);
    const DWORD index = (DWORD)run->light_count++;
    IDirect3DDevice9_SetLight(run->device, index, &light);
    IDirect3DDevice9_LightEnable(run->device, index, TRUE);
    budget_change_look(run, LOOK_LIGHT + index, 0, light.Type);
    return 0;
}

static int set_material(lua_State *L)
{
    Run *run = run_of(L);
    run->has_material = lua_gettop(L) > 0;
    if (!run->has_material)
        lua_newtable(L);
    fields_allow(L, NAMES("diffuse", "ambient", "specular", "emissive", "power", "highlight"));
    const Color diffuse = field_color(L, "diffuse", WHITE_LIGHT);
    run->material.Diffuse = color_for_device(diffuse);
    run->material.Ambient = color_for_device(field_color(L, "ambient", diffuse));
    run->material.Specular = color_for_device(field_color(L, "specular", NO_LIGHT));
    run->material.Emissive = color_for_device(field_color(L, "emissive", NO_LIGHT));
    run->material.Power = field_between(L, "power", 0, 1e6f, 32);
    state_suggest(run, D3DRS_SPECULARENABLE, field_push(L, "specular") != 0);

    const bool phong = field_choice(L, "highlight", NAMES("blinn", "phong"), 0);
    southpaw_set_highlight(run->device, phong ? SOUTHPAW_HIGHLIGHT_PHONG : SOUTHPAW_HIGHLIGHT_BLINN);
    budget_change_look(run, LOOK_HIGHLIGHT, run->has_phong_highlight, phong);
    run->has_phong_highlight = phong;
    return 0;
}

static int set_fog(lua_State *L)
{
    static const D3DFOGMODE modes[] = {D3DFOG_LINEAR, D3DFOG_EXP, D3DFOG_EXP2};
    Run *run = run_of(L);
    state_set(run, D3DRS_FOGENABLE, lua_gettop(L) > 0);
    if (lua_gettop(L) == 0)
        return 0;
    fields_allow(L, NAMES("mode", "near", "far", "density", "color", "per"));
    const int mode = field_choice(L, "mode", NAMES("linear", "exp", "exp2"), field_push(L, "density") ? 1 : 0);
    const bool per_pixel = field_choice(L, "per", NAMES("vertex", "pixel"), 0);
    state_set(run, D3DRS_FOGVERTEXMODE, per_pixel ? D3DFOG_NONE : modes[mode]);
    state_set(run, D3DRS_FOGTABLEMODE, per_pixel ? modes[mode] : D3DFOG_NONE);
    state_set(run, D3DRS_FOGSTART, float_bits(field_number(L, "near", 0)));
    state_set(run, D3DRS_FOGEND, float_bits(field_number(L, "far", 20)));
    state_set(run, D3DRS_FOGDENSITY, float_bits(field_number(L, "density", 0.1f)));
    state_set(run, D3DRS_FOGCOLOR, color_pack(field_color(L, "color", color_unpack(BACKDROP))));
    return 0;
}

static int set_shading(lua_State *L)
{
    enum { FLAT, VERTEX, PIXEL };
    Run *run = run_of(L);
    const int shading = argument_choice(L, 1, NAMES("flat", "vertex", "pixel"));
    state_set(run, D3DRS_SHADEMODE, shading == FLAT ? D3DSHADE_FLAT : D3DSHADE_GOURAUD);
    southpaw_set_lighting(run->device, shading == PIXEL ? SOUTHPAW_LIGHTING_PER_PIXEL : SOUTHPAW_LIGHTING_PER_VERTEX);
    budget_change_look(run, LOOK_PER_PIXEL, run->lights_per_pixel, shading == PIXEL);
    run->lights_per_pixel = shading == PIXEL;
    return 0;
}

static const Word words[] = {
    FUNCTION("light", "[fields]", add_light,
             "Adds a light, in world space: the direction that it shines in, a position, or both for a spot. Also "
             "color, specular, ambient, attenuation, range, and a spot's inner, outer and falloff. The first replaces "
             "the one that a scene starts with; light() puts all out."),
    FUNCTION("material", "[fields]", set_material,
             "diffuse, ambient, specular, emissive and power, for what is lit; highlight \"blinn\" or \"phong\". A "
             "prop's colour replaces the first two."),
    FUNCTION("fog", "[fields]", set_fog,
             "near and far, or density; mode \"linear\", \"exp\" or \"exp2\"; color; per \"vertex\" or \"pixel\". "
             "fog() ends it."),
    FUNCTION("shading", "name", set_shading,
             "\"flat\"; \"vertex\" (Gouraud) as at first; or \"pixel\" (Phong), which lights each pixel."),
    {0},
};

const Topic topic_lighting = {.title = "Lighting and fog", .words = words};
