/* headless_window.c: Windows and macOS have no EGL, so there the context is that of a window which is never shown. */
#include "platform/headless.h"
#include "platform/window_state.h"

static PlatformWindow *hidden;

GlFunctionFinder *headless_create(GlDialect dialect, Problem *problem)
{
    if (dialect == DIALECT_ES) {
        problem_refuse(problem, "no-opengl", "SOUTHPAW_GL=es needs EGL, which this system lacks. Unset it.");
        return NULL;
    }
    hidden = window_create(&(WindowOptions){.title = "Southpaw", .width = 64, .height = 64, .hidden = true}, problem);
    return hidden ? glfwGetProcAddress : NULL;
}

void headless_destroy(void)
{
    window_destroy(hidden);
    hidden = NULL;
}
