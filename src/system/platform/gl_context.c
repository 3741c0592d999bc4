/* gl_context.c: which context is in use, and the loading of its functions. */
#include "platform/gl_context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/headless.h"

static struct {
    int windows, users;
    bool headless, llvmpipe;
    GlDialect dialect;
} contexts;

static GlDialect current_dialect(GlFunctionFinder *find)
{
    PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)find("glGetString");
    const char *version = get_string ? (const char *)get_string(GL_VERSION) : NULL;
    return version && strstr(version, "OpenGL ES") ? DIALECT_ES : DIALECT_CORE;
}

static bool load_functions(GlFunctionFinder *find, Problem *problem)
{
    contexts.dialect = current_dialect(find);
    if (contexts.dialect == DIALECT_ES ? gladLoadGLES2(find) < GLAD_MAKE_VERSION(3, 0)
                                       : gladLoadGL(find) < GLAD_MAKE_VERSION(3, 3))
        return problem_refuse(problem, "no-opengl",
                              "The graphics driver lacks OpenGL 3.3. Update it, or use the CPU path.");
    contexts.llvmpipe = strncmp(gl_context_renderer(), "llvmpipe", strlen("llvmpipe")) == 0;
    return true;
}

bool gl_context_may_change(Problem *problem)
{
    return contexts.users == 0 ||
           problem_refuse(problem, "window-after-device",
                          "A window cannot be opened while an earlier HAL device is alive. Release that device, "
                          "or open the window before creating it.");
}

bool gl_context_adopt(GlFunctionFinder *find, Problem *problem)
{
    if (!load_functions(find, problem))
        return false;
    contexts.windows++;
    return true;
}

void gl_context_abandon(void)
{
    contexts.windows--;
}

static bool open_headless(Problem *problem)
{
    const char *wanted = getenv("SOUTHPAW_GL");
    GlDialect dialect = wanted && strcmp(wanted, "es") == 0 ? DIALECT_ES : DIALECT_CORE;
    GlFunctionFinder *find = headless_create(dialect, problem);
    if (!find)
        return false;
    contexts.headless = load_functions(find, problem);
    if (!contexts.headless)
        headless_destroy();
    return contexts.headless;
}

bool gl_context_acquire(Problem *problem)
{
    if (contexts.windows == 0 && !contexts.headless && !open_headless(problem))
        return false;
    contexts.users++;
    return true;
}

void gl_context_release(void)
{
    if (--contexts.users == 0 && contexts.headless) {
        headless_destroy();
        contexts.headless = false;
    }
}

GlDialect gl_context_dialect(void)
{
    return contexts.dialect;
}

const char *gl_context_renderer(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name ? name : "an unnamed renderer";
}

bool gl_context_is_llvmpipe(void)
{
    return contexts.llvmpipe;
}

float gl_context_largest_point(void)
{
    float range[2] = {1, 1};
    glGetFloatv(contexts.dialect == DIALECT_ES ? GL_ALIASED_POINT_SIZE_RANGE : GL_POINT_SIZE_RANGE, range);
    return range[1];
}

/* Browsers draw through ANGLE, whose names are "ANGLE (vendor, renderer, driver)", with more around the renderer. */
void gl_context_shorten_renderer(const char *renderer, char *name, size_t size)
{
    static const char *const wrappers[][2] = {{"ANGLE (", ", "}, {"Vulkan ", "("}, {"ANGLE Metal", ": "}};
    static const char *const endings[] = {" (", "/", ",", " Direct3D", " Device"};
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        const char *end = strstr(renderer, wrappers[i][1]);
        if (end && strncmp(renderer, wrappers[i][0], strlen(wrappers[i][0])) == 0)
            renderer = end + strlen(wrappers[i][1]);
    }
    snprintf(name, size, "%s", renderer);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char *end = strstr(name, endings[i]);
        if (end)
            *end = '\0';
    }
}

const char *gl_context_shader_header(void)
{
    if (contexts.dialect == DIALECT_CORE)
        return "#version 330 core\n";
    return "#version 300 es\n"
           "precision highp float;\n"
           "precision highp int;\n"
           "precision highp sampler2D;\n"
           "precision highp samplerCube;\n";
}

/* There is a flag for each kind of error. A lost context may report itself for ever. */
void gl_context_forget_errors(void)
{
    for (int kinds_left = 8; kinds_left > 0 && glGetError() != GL_NO_ERROR; kinds_left--) {
    }
}

void gl_context_depth_range(float min_z, float max_z)
{
    if (contexts.dialect == DIALECT_ES)
        glDepthRangef(min_z, max_z);
    else
        glDepthRange(min_z, max_z);
}

void gl_context_clear_depth(float depth)
{
    if (contexts.dialect == DIALECT_ES)
        glClearDepthf(depth);
    else
        glClearDepth(depth);
}

/* Mapping is the way that OpenGL and OpenGL ES share. */
void gl_context_read_buffer(GLenum target, size_t size, void *bytes)
{
    const void *mapped = glMapBufferRange(target, 0, (GLsizeiptr)size, GL_MAP_READ_BIT);
    if (!mapped) {
        memset(bytes, 0, size);
        return;
    }
    memcpy(bytes, mapped, size);
    glUnmapBuffer(target);
}
