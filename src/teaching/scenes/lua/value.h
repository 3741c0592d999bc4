/* value.h: a scene's vectors and matrices, in the author's own numbers. operators.c gives them + - * and [ ]. */
#pragma once
#include <lua.h>

#include "scenes/factors.h"

typedef enum ValueType {
    TYPE_VECTOR,
    TYPE_QUATERNION,
    TYPE_MATRIX,
    TYPE_PLANE_MATRIX, /* 3 x 3, for (x, y, w); any other 3 x 3 is for (x, y, z) */
} ValueType;

typedef struct Value {
    ValueType type;
    int size; /* 2 to 4 components, or 3 to 4 rows */
    union {
        float v[4];  /* zero past the size */
        D3dMatrix m; /* [input][output], as notation.h explains; the identity past the size */
    };
    FactorId factors; /* of a matrix */
    int index;        /* of m[index] in the matrix that is its user value, which a change to it changes too */
} Value;

static inline bool value_is_matrix(const Value *value)
{
    return value->type >= TYPE_MATRIX;
}

/* The same transform of (x, y, z, w). */
D3dMatrix value_as_4x4(const Value *matrix);

/* "a vec3", "a number", "nil": of whatever is at that place on the stack. */
const char *value_kind_name(lua_State *L, int index);

/* Appends a vector as "(1, 2, 3)", and a matrix as it is written on paper: "(1 0 0 / 0 1 0 / 0 0 1)". */
void value_print(const Value *value, Notation notation, Text *text);

/* NULL if something else is there. */
static inline Value *value_at(lua_State *L, int index)
{
    return lua_type(L, index) == LUA_TUSERDATA ? lua_touserdata(L, index) : NULL;
}

/* Each returns 1, the number of results. */
int value_push(lua_State *L, const Value *value);
int value_push_vector(lua_State *L, const float *numbers, int size);
int value_push_number(lua_State *L, float number);

/* The matrix is a factor of its own, named after the word being called. */
int value_push_matrix(lua_State *L, const void *sixteen_floats);
int value_push_factor(lua_State *L, Value matrix);
void value_become_factor(lua_State *L, Value *matrix, const char *name);

Value value_identity(int size);

/* The product in which `first` acts first, with the factors of both. */
Value value_product(lua_State *L, const Value *first, const Value *then);

/* Leaves the metatable that all values share in the registry, under the address of this key. */
void values_open(lua_State *L);
extern const char value_metatable_key;
