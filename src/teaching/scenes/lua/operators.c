/* operators.c: arithmetic and indexing on vectors and matrices, as GLM and D3DX have them. */
#include <string.h>

#include "scenes/lua/run.h"
#include "scenes/notation.h"

const char value_metatable_key;

static _Noreturn void refuse_operands(lua_State *L, char sign, const char *remedy)
{
    sandbox_fail(L, "scene-operands", "%s %c %s has no meaning%s", value_kind_name(L, 1), sign, value_kind_name(L, 2),
                 remedy);
}

/* ---- Component by component. A number stands for that number in every place. ---- */

static float operand_at(lua_State *L, int index, int i, int j)
{
    const Value *value = value_at(L, index);
    return !value ? (float)lua_tonumber(L, index) : value_is_matrix(value) ? value->m.m[i][j] : value->v[j];
}

static float apply(char sign, float a, float b)
{
    return sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
}

static int by_components(lua_State *L, char sign)
{
    const Value *a = value_at(L, 1), *b = value_at(L, 2);
    if (a && b ? a->size != b->size || value_is_matrix(a) != value_is_matrix(b) : lua_type(L, a ? 2 : 1) != LUA_TNUMBER)
        refuse_operands(L, sign, "");
    Value result = *(Value *)lua_touserdata(L, a ? 1 : 2);
    if (!value_is_matrix(&result)) {
        for (int j = 0; j < result.size; j++)
            result.v[j] = apply(sign, operand_at(L, 1, 0, j), operand_at(L, 2, 0, j));
        return value_push(L, &result);
    }
    if (sign == '/' && b)
        refuse_operands(L, sign, "; multiply by the inverse");
    for (int i = 0; i < result.size; i++)
        for (int j = 0; j < result.size; j++)
            result.m.m[i][j] = apply(sign, operand_at(L, 1, i, j), operand_at(L, 2, i, j));
    value_become_factor(L, &result, "worked out");
    return value_push(L, &result);
}

static int add(lua_State *L)
{
    return by_components(L, '+');
}

static int subtract(lua_State *L)
{
    return by_components(L, '-');
}

static int divide(lua_State *L)
{
    return by_components(L, '/');
}

static int negate(lua_State *L)
{
    lua_settop(L, 1);
    lua_pushnumber(L, 0);
    lua_insert(L, 1);
    return by_components(L, '-');
}

/* ---- Products, as on paper ---- */

/* A vector on the notation's own side of a matrix meets its inputs. On the other side it meets the transpose. */
static int transform(lua_State *L, const Value *vector, const Value *matrix, bool on_own_side)
{
    if (vector->size != matrix->size)
        refuse_operands(L, '*',
                        vector->size > matrix->size ? ""
                        : matrix->size == 4         ? "; write vec4(v, 1) for a point, or vec4(v, 0) for a direction"
                                                    : "; write vec3(v, 1) for a point, or vec3(v, 0) for a direction");
    float result[4] = {0};
    for (int i = 0; i < vector->size; i++)
        for (int j = 0; j < vector->size; j++)
            result[j] += vector->v[i] * (on_own_side ? matrix->m.m[i][j] : matrix->m.m[j][i]);
    return value_push_vector(L, result, vector->size);
}

static int multiply(lua_State *L)
{
    const Value *left = value_at(L, 1), *right = value_at(L, 2);
    const bool left_acts_first = run_of(L)->notation == NOTATION_DIRECT3D;
    if (left && right && left->type == TYPE_QUATERNION && right->type == TYPE_QUATERNION) {
        Value product = *left;
        D3DXQuaternionMultiply((D3DXQUATERNION *)product.v, (const D3DXQUATERNION *)left->v,
                               (const D3DXQUATERNION *)right->v);
        return value_push(L, &product);
    }
    if (!left || !right || (!value_is_matrix(left) && !value_is_matrix(right)))
        return by_components(L, '*');
    if (!value_is_matrix(left))
        return transform(L, left, right, left_acts_first);
    if (!value_is_matrix(right))
        return transform(L, right, left, !left_acts_first);
    const Value product = left_acts_first ? value_product(L, left, right) : value_product(L, right, left);
    return value_push(L, &product);
}

static int equal(lua_State *L)
{
    const Value *a = value_at(L, 1), *b = value_at(L, 2);
    bool same = a->size == b->size && value_is_matrix(a) == value_is_matrix(b);
    for (int i = 0; i < 16; i++)
        same = same && operand_at(L, 1, i / 4, i % 4) == operand_at(L, 2, i / 4, i % 4);
    lua_pushboolean(L, same);
    return 1;
}

/* ---- v.x, v.xyz, v[0], m[3], m._41 ---- */

static _Noreturn void refuse_key(lua_State *L, const Value *value)
{
    const char *kind = value_kind_name(L, 1);
    sandbox_fail(L, "scene-index", "%s has no '%.40s'; use [0] to [%d]%s%.*s", kind, luaL_tolstring(L, 2, NULL),
                 value->size - 1, value_is_matrix(value) ? "" : ", or ",
                 value_is_matrix(value) ? 0 : 3 * value->size - 1, ".x .y .z .w");
}

static int index_of(lua_State *L, const Value *value)
{
    int is_whole = 0;
    const lua_Integer index = lua_type(L, 2) == LUA_TNUMBER ? lua_tointegerx(L, 2, &is_whole) : 0;
    if (!is_whole || index < 0 || index >= value->size)
        refuse_key(L, value);
    return (int)index;
}

/* Which components a key names; returns how many. */
static int components_of(lua_State *L, const Value *vector, int components[4])
{
    if (lua_type(L, 2) != LUA_TSTRING) {
        components[0] = index_of(L, vector);
        return 1;
    }
    static const char letters[] = "xyzwrgba";
    const char *key = lua_tostring(L, 2);
    const size_t count = strlen(key);
    if (count < 1 || count > 4 || strspn(key, letters) != count)
        refuse_key(L, vector);
    for (size_t i = 0; i < count; i++) {
        components[i] = (int)(strchr(letters, key[i]) - letters) % 4;
        if (components[i] >= vector->size)
            refuse_key(L, vector);
    }
    return (int)count;
}

/* D3DX's _11 to _44; NULL for any other key. */
static float *named_element(lua_State *L, Value *matrix)
{
    const char *key = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    if (run_of(L)->notation != NOTATION_DIRECT3D || strlen(key) != 3 || key[0] != '_')
        return NULL;
    const int row = key[1] - '1', column = key[2] - '1';
    return row >= 0 && row < matrix->size && column >= 0 && column < matrix->size ? &matrix->m.m[row][column] : NULL;
}

static int get_line(lua_State *L, const Value *matrix)
{
    const int index = index_of(L, matrix);
    value_push_vector(L, matrix->m.m[index], matrix->size);
    value_at(L, -1)->index = index;
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    return 1;
}

static int get(lua_State *L)
{
    Value *value = value_at(L, 1);
    if (value_is_matrix(value))
        return named_element(L, value) ? value_push_number(L, *named_element(L, value)) : get_line(L, value);
    int components[4];
    float picked[4] = {0};
    const int count = components_of(L, value, components);
    for (int i = 0; i < count; i++)
        picked[i] = value->v[components[i]];
    return count == 1 ? value_push_number(L, picked[0]) : value_push_vector(L, picked, count);
}

/* The number, or vector of `count`, that is being assigned. */
static float assigned(lua_State *L, int count, int i)
{
    const Value *vector = value_at(L, 3);
    if (count == 1 ? lua_type(L, 3) != LUA_TNUMBER : !vector || value_is_matrix(vector) || vector->size != count)
        sandbox_fail(L, "scene-operands", "%s cannot be put there; it takes %s", value_kind_name(L, 3),
                     (const char *[]){"a number", "a vec2", "a vec3", "a vec4"}[count - 1]);
    return operand_at(L, 3, 0, i);
}

static int set_in_matrix(lua_State *L, Value *matrix)
{
    float *element = named_element(L, matrix);
    if (element)
        *element = assigned(L, 1, 0);
    for (int j = 0; !element && j < matrix->size; j++)
        matrix->m.m[index_of(L, matrix)][j] = assigned(L, matrix->size, j);
    value_become_factor(L, matrix, "filled in");
    return 0;
}

static int set(lua_State *L)
{
    Value *value = value_at(L, 1);
    if (value_is_matrix(value))
        return set_in_matrix(L, value);
    int components[4];
    const int count = components_of(L, value, components);
    float numbers[4];
    for (int i = 0; i < count; i++)
        numbers[i] = assigned(L, count, i);
    lua_getiuservalue(L, 1, 1);
    Value *matrix = value_at(L, -1);
    for (int i = 0; i < count; i++) {
        value->v[components[i]] = numbers[i];
        if (matrix)
            matrix->m.m[value->index][components[i]] = numbers[i];
    }
    if (matrix)
        value_become_factor(L, matrix, "filled in");
    return 0;
}

/* ---- What they cannot do ---- */

static int call(lua_State *L)
{
    sandbox_fail(L, "scene-called-value",
                 "%s is called as if it were a function; if a variable has a name such as view or model, rename it",
                 value_kind_name(L, 1));
}

static int to_string(lua_State *L)
{
    Text text = {0};
    char printed[512];
    value_print(value_at(L, 1), run_of(L)->notation, &text);
    snprintf(printed, sizeof printed, "%s", text.bytes);
    text_free(&text); /* before Lua can raise an error */
    lua_pushstring(L, printed);
    return 1;
}

static int join(lua_State *L)
{
    for (int i = 1; i <= 2; i++) {
        if (!value_at(L, i) && !lua_isstring(L, i))
            sandbox_fail(L, "scene-operands", "%s cannot be joined to a text", value_kind_name(L, i));
        luaL_tolstring(L, i, NULL);
    }
    lua_concat(L, 2);
    return 1;
}

void values_open(lua_State *L)
{
    static const luaL_Reg operators[] = {
        {"__add", add},    {"__sub", subtract},       {"__mul", multiply}, {"__div", divide},
        {"__unm", negate}, {"__eq", equal},           {"__index", get},    {"__newindex", set},
        {"__call", call},  {"__tostring", to_string}, {"__concat", join},  {0}};
    luaL_newlibtable(L, operators);
    luaL_setfuncs(L, operators, 0);
    lua_pushliteral(L, "vector or matrix");
    lua_setfield(L, -2, "__name"); /* for Lua's own messages */
    lua_rawsetp(L, LUA_REGISTRYINDEX, &value_metatable_key);
}
