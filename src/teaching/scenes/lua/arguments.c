#include "scenes/lua/arguments.h"

#include "scenes/notation.h"

/* field_push leaves a field's name under it, as the only light userdata that is ever on a word's stack. */
static void describe_place(lua_State *L, int index, Problem *problem)
{
    const Word *word = run_of(L)->word;
    for (int below = lua_absindex(L, index) - 1; below > 0; below--) {
        if (lua_islightuserdata(L, below)) {
            const bool is_item = below + 1 < lua_absindex(L, index);
            problem_reword(problem, "%s'%s' in %s{...}", is_item ? "each of " : "",
                           (const char *)lua_touserdata(L, below), word->name);
            return;
        }
    }
    if (index < 0)
        problem_reword(problem, "each item given to %s", word->name);
    else
        problem_reword(problem, "argument %d of %s(%s)", index, word->name, word->parameters);
}

static _Noreturn void refuse_as(lua_State *L, int index, const char *wanted, const char *given)
{
    Problem problem = {.refusal = "scene-argument"};
    describe_place(L, index, &problem);
    problem_reword(&problem, "%s must be %s, not %.60s", problem.text, wanted, given);
    sandbox_raise(L, &problem);
}

void argument_refuse(lua_State *L, int index, const char *wanted)
{
    refuse_as(L, index, wanted, value_kind_name(L, index));
}

double argument_double(lua_State *L, int index)
{
    if (lua_type(L, index) != LUA_TNUMBER)
        argument_refuse(L, index, "a number");
    return lua_tonumber(L, index);
}

float argument_number(lua_State *L, int index)
{
    return (float)argument_double(L, index);
}

static double number_within(lua_State *L, int index, double low, double high, bool whole)
{
    const double number = argument_double(L, index);
    if (number >= low && number <= high && (!whole || number == floor(number)))
        return number;
    char wanted[80], given[32];
    snprintf(wanted, sizeof wanted, "a %snumber from %g to %g", whole ? "whole " : "", low, high);
    snprintf(given, sizeof given, "%g", number);
    refuse_as(L, index, wanted, given);
}

float argument_between(lua_State *L, int index, float low, float high)
{
    return (float)number_within(L, index, (double)low, (double)high, false);
}

int argument_whole(lua_State *L, int index, int low, int high)
{
    return (int)number_within(L, index, low, high, true);
}

bool argument_flag(lua_State *L, int index)
{
    if (!lua_isboolean(L, index))
        argument_refuse(L, index, "true or false");
    return lua_toboolean(L, index);
}

const char *argument_text(lua_State *L, int index)
{
    if (lua_type(L, index) != LUA_TSTRING)
        argument_refuse(L, index, "a text in quotes");
    return lua_tostring(L, index);
}

static int find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

static Problem list_names(const char *const *names, char quote)
{
    Problem list = {0};
    for (int i = 0; names[i]; i++)
        problem_reword(&list, "%s%s%c%s%c", list.text,
                       i == 0         ? ""
                       : names[i + 1] ? ", "
                                      : " or ",
                       quote, names[i], quote);
    return list;
}

int argument_choice(lua_State *L, int index, const char *const *names)
{
    const bool is_text = lua_type(L, index) == LUA_TSTRING;
    const int found = is_text ? find_name(names, lua_tostring(L, index)) : -1;
    if (found >= 0)
        return found;
    char given[64];
    snprintf(given, sizeof given, is_text ? "\"%.50s\"" : "%s",
             is_text ? lua_tostring(L, index) : value_kind_name(L, index));
    const Problem wanted = list_names(names, '"');
    refuse_as(L, index, wanted.text, given);
}

void argument_table(lua_State *L, int index)
{
    if (!lua_istable(L, index))
        argument_refuse(L, index, "a table in { }");
}

const Value *argument_vector(lua_State *L, int index, int size)
{
    const Value *value = value_at(L, index);
    if (!value || value_is_matrix(value) || (size && value->size != size))
        argument_refuse(L, index, (const char *[]){"a vector", "", "a vec2", "a vec3", "a vec4"}[size]);
    return value;
}

const Value *argument_matrix(lua_State *L, int index)
{
    const Value *value = value_at(L, index);
    if (!value || !value_is_matrix(value))
        argument_refuse(L, index, "a matrix");
    return value;
}

D3dMatrix argument_4x4(lua_State *L, int index)
{
    return value_as_4x4(argument_matrix(L, index));
}

Vec4 argument_place(lua_State *L, int index, float w)
{
    const Value *value = argument_vector(L, index, 0);
    if (value->size == 4 && !(fabsf(value->v[3] - w) < 1e-5f))
        refuse_as(L, index, "a vec3",
                  w == 1 ? "a vec4 whose w is not 1; write v.xyz / v.w" : "a vec4 whose w is not 0");
    return (Vec4){value->v[0], value->v[1], value->v[2], w};
}

D3DXVECTOR3 argument_place_in(lua_State *L, int index, float w)
{
    const Vec4 place = notation_vector_in(run_of(L)->notation, argument_place(L, index, w));
    return xyz(place.x, place.y, place.z);
}

Color argument_color(lua_State *L, int index)
{
    const Value *value = value_at(L, index);
    if (lua_isinteger(L, index)) {
        const Argb argb = (Argb)lua_tointeger(L, index);
        return color_unpack(argb >> 24 ? argb : argb | 0xFF000000u);
    }
    if (!value || value_is_matrix(value) || value->size < 3)
        argument_refuse(L, index, "a colour, such as GOLD or vec3(1, 0.5, 0)");
    return (Color){value->v[0], value->v[1], value->v[2], value->size == 4 ? value->v[3] : 1};
}

void fields_allow(lua_State *L, const char *const *names)
{
    argument_table(L, 1);
    const char *stranger = NULL; /* the first in the alphabet, since Lua's order differs from run to run */
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : NULL;
        if (key && find_name(names, key) < 0 && (!stranger || strcmp(key, stranger) < 0))
            stranger = key;
    }
    sandbox_spend(L, (lua_Integer)lua_rawlen(L, 1));
    if (!stranger)
        return;
    const Problem known = list_names(names, '\'');
    sandbox_fail(L, "scene-unknown-field", "%s{...} has no '%.60s'; it takes %s", run_of(L)->word->name, stranger,
                 known.text);
}

int field_push(lua_State *L, const char *name)
{
    luaL_checkstack(L, 8, NULL);
    lua_pushlightuserdata(L, (void *)name);
    lua_pushstring(L, name);
    if (lua_rawget(L, 1) != LUA_TNIL)
        return lua_gettop(L);
    lua_pop(L, 2);
    return 0;
}

float field_number(lua_State *L, const char *name, float otherwise)
{
    const int index = field_push(L, name);
    return index ? argument_number(L, index) : otherwise;
}

int field_choice(lua_State *L, const char *name, const char *const *names, int otherwise)
{
    const int index = field_push(L, name);
    return index ? argument_choice(L, index, names) : otherwise;
}

Color field_color(lua_State *L, const char *name, Color otherwise)
{
    const int index = field_push(L, name);
    return index ? argument_color(L, index) : otherwise;
}

int list_length(lua_State *L, int index)
{
    argument_table(L, index);
    const lua_Integer length = (lua_Integer)lua_rawlen(L, index);
    sandbox_spend(L, length);
    return (int)length;
}
