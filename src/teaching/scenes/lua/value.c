#include "scenes/lua/value.h"

#include "scenes/lua/run.h"
#include "scenes/notation.h"

D3dMatrix value_as_4x4(const Value *matrix)
{
    if (matrix->type != TYPE_PLANE_MATRIX)
        return matrix->m;
    static const int place[3] = {0, 1, 3}; /* z passes through */
    D3dMatrix wide = matrix_identity();
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            wide.m[place[i]][place[j]] = matrix->m.m[i][j];
    return wide;
}

const char *value_kind_name(lua_State *L, int index)
{
    static const char *const lua_kinds[] = {
        [LUA_TNIL] = "nil",       [LUA_TBOOLEAN] = "true or false", [LUA_TNUMBER] = "a number",
        [LUA_TSTRING] = "a text", [LUA_TTABLE] = "a table",         [LUA_TFUNCTION] = "a function"};
    const Value *value = value_at(L, index);
    if (!value)
        return lua_isnone(L, index) ? "nothing" : lua_kinds[lua_type(L, index)];
    if (value_is_matrix(value))
        return value->size == 3 ? "a 3 x 3 matrix" : "a 4 x 4 matrix";
    return value->type == TYPE_QUATERNION ? "a quaternion"
                                          : (const char *[]){"a vec2", "a vec3", "a vec4"}[value->size - 2];
}

/* Rounding leaves the likes of 4e-8 where a zero was meant. */
static void print_numbers(const float *numbers, int count, const char *separator, Text *text)
{
    for (int i = 0; i < count; i++)
        text_printf(text, "%s%.5g", i ? separator : "", fabsf(numbers[i]) < 5e-7f ? 0.0 : (double)numbers[i]);
}

void value_print(const Value *value, Notation notation, Text *text)
{
    text_append(text, "(");
    if (value_is_matrix(value)) {
        const D3dMatrix paper = notation_paper(notation, &value->m);
        for (int row = 0; row < value->size; row++) {
            text_append(text, row ? " / " : "");
            print_numbers(paper.m[row], value->size, " ", text);
        }
    } else {
        print_numbers(value->v, value->size, ", ", text);
    }
    text_append(text, ")");
}

int value_push(lua_State *L, const Value *value)
{
    *(Value *)lua_newuserdatauv(L, sizeof *value, 1) = *value;
    lua_rawgetp(L, LUA_REGISTRYINDEX, &value_metatable_key);
    lua_setmetatable(L, -2);
    return 1;
}

int value_push_vector(lua_State *L, const float *numbers, int size)
{
    Value vector = {.type = TYPE_VECTOR, .size = size};
    memcpy(vector.v, numbers, (size_t)size * sizeof *numbers);
    return value_push(L, &vector);
}

int value_push_number(lua_State *L, float number)
{
    lua_pushnumber(L, (lua_Number)number);
    return 1;
}

void value_become_factor(lua_State *L, Value *matrix, const char *name)
{
    matrix->factors =
        factors_add(&run_of(L)->runner->factors, (SceneFactor){name, sandbox_line(L), value_as_4x4(matrix)});
}

int value_push_factor(lua_State *L, Value matrix)
{
    value_become_factor(L, &matrix, run_of(L)->word->name);
    return value_push(L, &matrix);
}

int value_push_matrix(lua_State *L, const void *sixteen_floats)
{
    Value matrix = {.type = TYPE_MATRIX, .size = 4};
    memcpy(&matrix.m, sixteen_floats, sizeof matrix.m);
    return value_push_factor(L, matrix);
}

Value value_identity(int size)
{
    return (Value){.type = TYPE_MATRIX, .size = size, .m = matrix_identity(), .factors = FACTOR_NONE};
}

/* An identity is of either kind, so mat3(1) can begin a product of 2D matrices. */
static bool is_in_plane(const Value *matrix)
{
    return matrix->type == TYPE_PLANE_MATRIX || (matrix->size == 3 && matrix->factors == FACTOR_NONE);
}

Value value_product(lua_State *L, const Value *first, const Value *then)
{
    Value product = {.type = TYPE_MATRIX, .size = first->size == 3 && then->size == 3 ? 3 : 4};
    if (product.size == 3) {
        product.type =
            first->type == TYPE_PLANE_MATRIX || then->type == TYPE_PLANE_MATRIX ? TYPE_PLANE_MATRIX : TYPE_MATRIX;
        product.m = matrix_multiply(&first->m, &then->m);
    } else {
        const D3dMatrix a = value_as_4x4(first), b = value_as_4x4(then);
        product.m = matrix_multiply(&a, &b);
    }
    const bool changes_kind = product.type == TYPE_PLANE_MATRIX && is_in_plane(first) != is_in_plane(then);
    if (changes_kind || !factors_multiply(&run_of(L)->runner->factors, first->factors, then->factors, &product.factors))
        value_become_factor(L, &product, "a product");
    return product;
}
