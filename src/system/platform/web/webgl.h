/* webgl.h: the WebGL2 context of the page's canvas. */
#pragma once
#include "platform/gl_context.h"

/* Makes it current, and returns the way to its functions. NULL if the browser has none to give. */
GlFunctionFinder *webgl_create(Problem *problem);

/* A browser may take the context away, and later give back an empty one. `on_loss` is called in between. */
void webgl_watch(void (*on_loss)(void *argument), void *argument);
bool webgl_is_usable(void);
