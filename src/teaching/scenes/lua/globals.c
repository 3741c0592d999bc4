/* globals.c: a name is looked up when it is first read, so a run pays only for those that it uses. */
#include "scenes/lua/globals.h"

#include <limits.h>
#include <string.h>

#include "base/array.h"
#include "scenes/hints.h"
#include "scenes/lua/run.h"

/* The one upvalue of a bound function. */
typedef struct Binding {
    const Word *word;
    int fewest, most; /* arguments */
} Binding;

static int call_word(lua_State *L)
{
    const Binding *binding = lua_touserdata(L, lua_upvalueindex(1));
    const Word *word = run_of(L)->word = binding->word;
    if (lua_istable(L, 1) && lua_getmetatable(L, 1)) { /* device:Method(...) passes the prefix's own table first */
        lua_pop(L, 1);
        lua_remove(L, 1);
    }
    const int count = lua_gettop(L);
    const bool too_many = count > binding->most;
    if (too_many || count < binding->fewest)
        sandbox_fail(L, "scene-argument-count", "%s was given %d argument%s; write %s(%s)%s", word->name, count,
                     count == 1 ? "" : "s", word->name, word->parameters,
                     too_many && lua_isinteger(L, -1) ? ", with a point in any decimal" : "");
    return word->call(L);
}

static void push_function(lua_State *L, const Word *word)
{
    int fewest = 0, most = 0, brackets = 0;
    for (const char *c = word->parameters; *c; c++) {
        brackets += (*c == '[') - (*c == ']');
        const bool opens_name = !strchr("[], .", *c) && (c == word->parameters || strchr("[ ", c[-1]));
        most += opens_name;
        fewest += opens_name && !brackets;
    }
    Binding *binding = lua_newuserdatauv(L, sizeof *binding, 0);
    *binding = (Binding){word, fewest, strstr(word->parameters, "...") ? INT_MAX : most};
    lua_pushcclosure(L, call_word, 1);
}

static void check_allowed(lua_State *L, Entry entry)
{
    const Run *run = run_of(L);
    const char *name = entry.word->name;
    if (!topic_is_in(entry.topic, run->notation))
        sandbox_fail(L, "scene-other-notation",
                     "%s belongs to the other notation; begin the scene with notation \"%s\"", name,
                     notation_names[entry.topic->notation]);
    const char **withheld = run->request->reference ? scene_declaration(run->request->reference)->withheld : NULL;
    for (ptrdiff_t i = 0; i < arrlen(withheld); i++)
        if (strcmp(withheld[i], name) == 0)
            sandbox_fail(L, "scene-withheld", "%s is withheld in this exercise; work it out yourself", name);
}

static bool is_prefix(const char *name)
{
    for (const Topic *const *topic = vocabulary_topics; *topic; topic++)
        if ((*topic)->prefix && strcmp((*topic)->prefix, name) == 0)
            return true;
    return false;
}

static void give_lookup(lua_State *L, const char *prefix);

/* __index(table, key), of the globals or of a prefix such as glm. */
static int look_up(lua_State *L)
{
    Run *run = run_of(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushstring(L, lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : luaL_typename(L, 2));
    lua_concat(L, 2);
    const char *name = lua_tostring(L, -1);
    const Entry entry = vocabulary_find(name);
    run->has_begun = run->has_begun || strcmp(name, "notation") != 0;
    if (entry.word) {
        check_allowed(L, entry);
        if (!entry.word->parameters) {
            const Word *calling = run->word;
            run->word = entry.word;
            entry.word->call(L);
            run->word = calling;
            return 1;
        }
        push_function(L, entry.word);
    } else if (is_prefix(name)) {
        lua_newtable(L);
        give_lookup(L, name);
    } else {
        Problem problem;
        hint_at_name(text_string(&run->text), name, run->notation, &problem);
        sandbox_raise(L, &problem);
    }
    lua_pushvalue(L, 2);
    lua_pushvalue(L, -2);
    lua_rawset(L, 1);
    return 1;
}

/* To the table on top of the stack. */
static void give_lookup(lua_State *L, const char *prefix)
{
    lua_createtable(L, 0, 1);
    lua_pushfstring(L, *prefix ? "%s." : "%s", prefix);
    lua_pushcclosure(L, look_up, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

void globals_open(lua_State *L)
{
    lua_pushglobaltable(L);
    give_lookup(L, "");
    lua_pop(L, 1);
}
