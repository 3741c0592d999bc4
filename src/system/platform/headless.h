/* headless.h: a context with no display, for gl_context.c. Each system makes one in its own way. */
#pragma once
#include "platform/gl_context.h"

/* Makes a context current, and returns the way to its functions. NULL if that cannot be done. */
GlFunctionFinder *headless_create(GlDialect dialect, Problem *problem);
void headless_destroy(void);
