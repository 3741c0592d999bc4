#include "scenes/lua/sandbox.h"

#include <lauxlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/system.h"
#include "base/unicode.h"

#if defined(__EMSCRIPTEN__) && LUA_VERSION_RELEASE_NUM < 50407
#error "Before Lua 5.4.7, an error in a long chain of fields overflows the browser's stack."
#endif

/* Steps are the same on every machine, so they are what stops a loop. They do not bound time, since a table whose keys
 * collide is slow at each step, and so a clock stands behind them. */
enum { MOST_STEPS = 4000000, STEPS_BETWEEN_LOOKS = 200 };
static double most_seconds = 0.7;

void scene_set_time_limit(double seconds)
{
    most_seconds = seconds;
}

/* An allocation that is refused has no line, so below the hard limit it is granted, and the next step looks at it. */
enum {
    FIRST_COLLECTION = 4 * MEGABYTE,
    MOST_LIVE_BYTES = 32 * MEGABYTE,
    HARD_LIMIT = 128 * MEGABYTE,
    MOST_STRING_BYTES = 4096,
};

#define CHUNK_NAME "scene"

static Sandbox *sandbox_of(lua_State *L)
{
    void *sandbox;
    lua_getallocf(L, &sandbox);
    return sandbox;
}

static bool refuse_memory(Problem *problem)
{
    return problem_refuse(problem, "scene-out-of-memory",
                          "the scene is over its limit of %d MB; look for a table that grows, or a function that calls "
                          "itself, without end",
                          MOST_LIVE_BYTES / MEGABYTE);
}

static void check_memory(lua_State *L, Sandbox *sandbox)
{
    if (sandbox->has_long_string)
        sandbox_fail(L, "scene-long-string", "a text in quotes is over the limit of %d bytes; shorten it",
                     MOST_STRING_BYTES);
    if (sandbox->bytes <= sandbox->collect_above)
        return;
    lua_gc(L, LUA_GCCOLLECT);
    sandbox->collect_above = sandbox->bytes + GREATER(sandbox->bytes / 2, (size_t)FIRST_COLLECTION);
    Problem problem;
    if (sandbox->bytes > MOST_LIVE_BYTES && !refuse_memory(&problem))
        sandbox_raise(L, &problem);
}

void sandbox_spend(lua_State *L, lua_Integer steps)
{
    Sandbox *sandbox = sandbox_of(L);
    sandbox->steps += (long)CLAMPED(steps, 0, MOST_STEPS + 1);
    if (sandbox->steps > MOST_STEPS)
        sandbox_fail(L, "scene-out-of-steps",
                     "the scene was stopped after %d million steps; look for a loop that does not end",
                     MOST_STEPS / 1000000);
    if (system_seconds() > sandbox->deadline)
        sandbox_fail(L, SCENE_OUT_OF_TIME, "the scene was stopped after %g seconds; make it do less", most_seconds);
}

static void look(lua_State *L, lua_Debug *where)
{
    (void)where;
    check_memory(L, sandbox_of(L));
    sandbox_spend(L, lua_gethookcount(L));
    lua_sethook(L, look, LUA_MASKCOUNT, STEPS_BETWEEN_LOOKS);
}

/* For a new block, Lua passes the kind of object in place of the old size. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = context;
    const size_t bytes_besides = sandbox->bytes - (block ? old_size : 0);
    sandbox->has_long_string |= !block && old_size == LUA_TSTRING && size > MOST_STRING_BYTES + 64;
    if (size == 0) {
        free(block);
        block = NULL;
    } else if (size > HARD_LIMIT - bytes_besides || !(block = realloc(block, size))) {
        return NULL;
    }
    sandbox->bytes = bytes_besides + size;
    if (size && sandbox->L && (sandbox->has_long_string || sandbox->bytes > sandbox->collect_above))
        lua_sethook(sandbox->L, look, LUA_MASKCOUNT, 1);
    return block;
}

lua_State *sandbox_open(Sandbox *sandbox, SceneFault *fault)
{
    *sandbox = (Sandbox){.fault = fault, .collect_above = FIRST_COLLECTION};
    sandbox->L = memory_require(lua_newstate(allocate, sandbox));
    lua_gc(sandbox->L, LUA_GCSTOP); /* nearly every run ends before it has made enough garbage to matter */
    lua_sethook(sandbox->L, look, LUA_MASKCOUNT, STEPS_BETWEEN_LOOKS);
    sandbox->deadline = system_seconds() + most_seconds;
    return sandbox->L;
}

void sandbox_close(Sandbox *sandbox)
{
    lua_State *L = sandbox->L;
    sandbox->L = NULL;
    if (L)
        lua_close(L);
}

int sandbox_line(lua_State *L)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++)
        if (lua_getinfo(L, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    return 1;
}

void sandbox_raise(lua_State *L, const Problem *problem)
{
    *sandbox_of(L)->fault = (SceneFault){*problem, sandbox_line(L)};
    lua_pushnil(L);
    lua_error(L);
    abort(); /* lua_error does not return */
}

void sandbox_fail(lua_State *L, Refusal refusal, const char *format, ...)
{
    Problem problem;
    va_list arguments;
    va_start(arguments, format);
    problem_set_list(&problem, format, arguments);
    va_end(arguments);
    problem.refusal = refusal;
    sandbox_raise(L, &problem);
}

/* Lua's own messages begin "scene:LINE: ", when they have a line. */
static void take_message(lua_State *L, Refusal refusal, SceneFault *fault)
{
    const char *message = lua_tostring(L, -1);
    fault->line = sandbox_line(L);
    if (strncmp(message, CHUNK_NAME ":", sizeof CHUNK_NAME) == 0) {
        char *rest;
        const long line = strtol(message + sizeof CHUNK_NAME, &rest, 10);
        fault->line = (int)CLAMPED(line, 1, SCENE_MAX_BYTES);
        message = rest + strspn(rest, ": ");
    }
    problem_refuse(&fault->problem, refusal, "%s", message);
}

static int note_error(lua_State *L)
{
    if (lua_type(L, -1) == LUA_TSTRING)
        take_message(L, "scene-error", sandbox_of(L)->fault);
    return 1;
}

void sandbox_load(lua_State *L, const char *text, size_t length)
{
    Sandbox *sandbox = sandbox_of(L);
    if (luaL_loadbufferx(L, text, length, "=" CHUNK_NAME, "t") != LUA_OK) {
        take_message(L, "scene-syntax", sandbox->fault);
        lua_pushnil(L);
        lua_error(L);
    }
    sandbox->has_loaded = true;
}

bool sandbox_call(Sandbox *sandbox, lua_CFunction function, void *context)
{
    lua_State *L = sandbox->L;
    lua_pushcfunction(L, note_error);
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, context);
    const int status = lua_pcall(L, 1, 0, -3);
    lua_settop(L, 0);
    SceneFault *fault = sandbox->fault;
    if (status == LUA_ERRMEM || status == LUA_ERRERR) {
        fault->line = 1;
        refuse_memory(&fault->problem);
    }
    if (status != LUA_OK) /* it may quote the scene's own bytes */
        fault->problem.text[text_valid_length(fault->problem.text)] = '\0';
    return status == LUA_OK;
}
