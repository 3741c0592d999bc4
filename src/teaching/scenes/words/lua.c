/* lua.c: what a scene needs of Lua's base and table libraries. Theirs are not opened, since several of their functions
 * can run for ever without taking a step. */
#include "scenes/words/words.h"

static int next_item(lua_State *L)
{
    if (!lua_istable(L, 1))
        return 0;
    const lua_Integer index = (lua_Integer)((lua_Unsigned)lua_tointeger(L, 2) + 1);
    lua_pushinteger(L, index);
    return lua_rawgeti(L, 1, index) == LUA_TNIL ? 1 : 2;
}

static int each_item(lua_State *L)
{
    argument_table(L, 1);
    lua_pushcfunction(L, next_item);
    lua_pushvalue(L, 1);
    lua_pushinteger(L, 0);
    return 3;
}

static int append(lua_State *L)
{
    argument_table(L, 1);
    lua_rawseti(L, 1, (lua_Integer)(lua_rawlen(L, 1) + 1));
    return 0;
}

static int unpack(lua_State *L)
{
    const int count = list_length(L, 1);
    luaL_checkstack(L, count, "too many items to unpack");
    for (int i = 1; i <= count; i++)
        lua_rawgeti(L, 1, i);
    return count;
}

static int type_of(lua_State *L)
{
    const Value *value = value_at(L, 1);
    lua_pushstring(L, !value ? luaL_typename(L, 1) : value_is_matrix(value) ? "matrix" : "vector");
    return 1;
}

/* Lua would print an address, which differs from run to run. */
static int to_string(lua_State *L)
{
    if (lua_istable(L, 1) || lua_isfunction(L, 1))
        return type_of(L);
    luaL_tolstring(L, 1, NULL);
    return 1;
}

static int raise_error(lua_State *L)
{
    sandbox_fail(L, "scene-own-error", "%.200s", argument_text(L, 1));
}

static const Word words[] = {
    FUNCTION("ipairs", "list", each_item, "For a loop: for i, item in ipairs(list) do ... end. Lists count from 1."),
    FUNCTION("table.insert", "list, item", append, "Adds the item at the end."),
    FUNCTION("table.unpack", "list", unpack, "Gives all the items."),
    FUNCTION("type", "value", type_of, "Lua's name for its kind, or \"vector\" or \"matrix\"."),
    FUNCTION("tostring", "value", to_string, "As text. Texts and numbers are joined with two dots."),
    FUNCTION("error", "text", raise_error, "Stops the scene with this message."),
    {0},
};

const Topic topic_lua = {.title = "Lua", .words = words, .prefix = "table"};
