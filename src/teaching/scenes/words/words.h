/* words.h: what the topics of the vocabulary share. */
#pragma once
#include "base/array.h"
#include "scenes/lua/arguments.h"
#include "scenes/notation.h"

/* clang-format off */
#define FUNCTION(name_, parameters_, call_, help_) \
    {.name = (name_), .parameters = (parameters_), .call = (call_), .help = (help_)}
#define VALUE(name, call, help) FUNCTION(name, NULL, call, help)
/* clang-format on */

/* ---- transforms.c ---- */

void transforms_begin(Run *run);
void transforms_end(lua_State *L);
void transforms_set(lua_State *L, MatrixRole role, const Value *matrix);
void transforms_fit_lens(Run *run); /* to the viewport, unless the scene has a projection of its own */

/* The world matrix in Direct3D's conventions. */
D3dMatrix transforms_world(const Run *run);

/* ---- values.c and numbers.c: what GLM and D3DX both have, under their own names ---- */

int values_vec2(lua_State *L);
int values_vec3(lua_State *L);
int values_vec4(lua_State *L);
int values_rows(lua_State *L);
int values_inverse(lua_State *L);
int values_transpose(lua_State *L);
int values_determinant(lua_State *L);
int numbers_radians(lua_State *L);
int numbers_degrees(lua_State *L);

/* ---- states.c ---- */

/* Sets a state for the scene, which then owns it. */
void state_set(Run *run, D3DRENDERSTATETYPE state, DWORD value);
/* Sets it, unless the scene owns it. */
void state_suggest(Run *run, D3DRENDERSTATETYPE state, DWORD value);
DWORD state_get(const Run *run, D3DRENDERSTATETYPE state);
void state_set_stage(Run *run, DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value);
void state_set_sampler(Run *run, DWORD stage, D3DSAMPLERSTATETYPE state, DWORD value);

/* ---- controls.c ---- */

void controls_end(Run *run);

/* ---- lighting.c ---- */

void lighting_begin(Run *run);

static inline D3DCOLORVALUE color_for_device(Color color)
{
    return (D3DCOLORVALUE){color.r, color.g, color.b, color.a};
}

/* ---- readouts.c ---- */

/* What every word that takes a name or a caption accepts: UTF-8 on one line, of at most so many bytes. */
const char *argument_caption(lua_State *L, int index, size_t most_bytes);
