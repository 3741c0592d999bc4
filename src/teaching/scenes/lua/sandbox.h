/* sandbox.h: a Lua state that is safe for a stranger's text. It opens none of Lua's libraries, and stops a run that is
 * past its limits of steps, time or memory. words/budget.c limits what is drawn. */
#pragma once
#include <lua.h>

#include "scenes/scene.h"

typedef struct Sandbox {
    lua_State *L;
    SceneFault *fault;
    bool has_loaded; /* so a fault is not one of syntax */
    size_t bytes, collect_above;
    bool has_long_string;
    long steps;
    double deadline;
} Sandbox;

lua_State *sandbox_open(Sandbox *sandbox, SceneFault *fault);
void sandbox_close(Sandbox *sandbox); /* accepts one that is all zero */

/* Calls `function` with `context` as its one argument. False, with the fault filled in, if it raises an error. */
bool sandbox_call(Sandbox *sandbox, lua_CFunction function, void *context);

/* ---- Within such a call ---- */

/* Pushes the text as a function. */
void sandbox_load(lua_State *L, const char *text, size_t length);

/* The line that is running. */
int sandbox_line(lua_State *L);

/* Counts work that C does for the scene. */
void sandbox_spend(lua_State *L, lua_Integer steps);

/* Each ends the run, at that line. */
_Noreturn void sandbox_raise(lua_State *L, const Problem *problem);
_Noreturn void sandbox_fail(lua_State *L, Refusal refusal, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
