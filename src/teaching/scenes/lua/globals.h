/* globals.h: makes the vocabulary a scene's global names, and any other name an error. */
#pragma once
#include <lua.h>

void globals_open(lua_State *L);
