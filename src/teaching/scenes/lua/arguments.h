/* arguments.h: reads what a word was given. Each function fails with a sentence if something else is there. */
#pragma once
#include "base/color.h"
#include "scenes/lua/run.h"

/* "argument 2 of glm.rotate(...) must be WANTED, not ...". Past the word's own arguments, `index` is that of a field
 * that field_push has pushed, or of an item of a list. */
_Noreturn void argument_refuse(lua_State *L, int index, const char *wanted);

double argument_double(lua_State *L, int index);
float argument_number(lua_State *L, int index);
float argument_between(lua_State *L, int index, float low, float high);
int argument_whole(lua_State *L, int index, int low, int high);
bool argument_flag(lua_State *L, int index);
const char *argument_text(lua_State *L, int index);
int argument_choice(lua_State *L, int index, const char *const *names); /* `names` ends with NULL */
void argument_table(lua_State *L, int index);

/* With a size of 0, of any size. */
const Value *argument_vector(lua_State *L, int index, int size);
const Value *argument_matrix(lua_State *L, int index);
D3dMatrix argument_4x4(lua_State *L, int index);

/* In the author's numbers: a vec3, a vec2 in the plane z = 0, or a vec4 whose w is as given. */
Vec4 argument_place(lua_State *L, int index, float w);
/* The same in Direct3D's. */
D3DXVECTOR3 argument_place_in(lua_State *L, int index, float w);

/* A vec3, a vec4 with alpha, or a number such as 0xFF8000. */
Color argument_color(lua_State *L, int index);

/* ---- The named fields of a word's one argument, as in light{direction = ...} ---- */

/* Refuses any other. `names` ends with NULL. */
void fields_allow(lua_State *L, const char *const *names);

/* Pushes the field and returns its index, or 0 if it was left out. */
int field_push(lua_State *L, const char *name);

float field_number(lua_State *L, const char *name, float otherwise);
int field_choice(lua_State *L, const char *name, const char *const *names, int otherwise);
Color field_color(lua_State *L, const char *name, Color otherwise);

/* The length of the list at `index`, which is counted against the run's steps. */
int list_length(lua_State *L, int index);

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
