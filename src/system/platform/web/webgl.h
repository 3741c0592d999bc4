/* webgl.h: the WebGL2 context of the page's canvas. */
#pragma once
#include "platform/gl_context.h"

/* Makes it current, and returns the way to its functions. NULL if the browser has none to give. */
GlFunctionFinder *webgl_create(Problem *problem);
