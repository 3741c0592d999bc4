/* webgl.c: the canvas's context, which also stands for headless.h's. It is never destroyed. */
#include "platform/web/webgl.h"

#include <emscripten/html5.h>
#include <string.h>

#include "base/memory.h"
#include "platform/headless.h"

#undef glGetBufferSubData /* Emscripten's own, not glad's pointer */
void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void *bytes);
const GLubyte *emscripten_glGetString(GLenum name);

/* WebGL2 has a copy where OpenGL ES has a mapping. Southpaw maps only to read, and one buffer at a time. */
static void *mapped;

static void *map_buffer(GLenum target, GLintptr offset, GLsizeiptr size, GLbitfield access)
{
    (void)access;
    mapped = memory_allocate((size_t)size, 1);
    glGetBufferSubData(target, offset, size, mapped);
    return mapped;
}

static GLboolean unmap_buffer(GLenum target)
{
    (void)target;
    free(mapped);
    return GL_TRUE;
}

/* Chromium and Safari call every renderer "WebKit WebGL", and give its true name through an extension. */
static const GLubyte *get_string(GLenum name)
{
    enum { UNMASKED_RENDERER = 0x9246 };
    const GLubyte *string = emscripten_glGetString(name);
    const bool masked = name == GL_RENDERER && string && strcmp((const char *)string, "WebKit WebGL") == 0;
    return masked && emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                       "WEBGL_debug_renderer_info")
               ? emscripten_glGetString(UNMASKED_RENDERER)
               : string;
}

static GlFunction find_function(const char *name)
{
    if (strcmp(name, "glGetString") == 0)
        return (GlFunction)get_string;
    if (strcmp(name, "glMapBufferRange") == 0)
        return (GlFunction)map_buffer;
    if (strcmp(name, "glUnmapBuffer") == 0)
        return (GlFunction)unmap_buffer;
    return (GlFunction)emscripten_webgl_get_proc_address(name);
}

GlFunctionFinder *webgl_create(Problem *problem)
{
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false; /* pictures are only copied here */
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
    if (context > 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS)
        return find_function;
    problem_refuse(problem, "no-opengl",
                   "Southpaw needs WebGL2, which this browser does not offer. Switch on graphics acceleration in "
                   "its settings, or open this page in a recent Chrome, Edge, Firefox or Safari.");
    return NULL;
}

static void (*tell_of_loss)(void *argument);
static bool is_lost;

static EM_BOOL on_lost(int type, const void *reserved, void *argument)
{
    (void)type, (void)reserved;
    is_lost = true;
    tell_of_loss(argument);
    return true; /* which asks to have it back */
}

/* It is the same object, but Emscripten must take it for a new one, to forget its state and enable its extensions. */
static EM_BOOL on_restored(int type, const void *reserved, void *argument)
{
    (void)type, (void)reserved, (void)argument;
    is_lost = !webgl_create(&(Problem){0});
    return true;
}

void webgl_watch(void (*on_loss)(void *argument), void *argument)
{
    tell_of_loss = on_loss;
    emscripten_set_webglcontextlost_callback("#canvas", argument, false, on_lost);
    emscripten_set_webglcontextrestored_callback("#canvas", NULL, false, on_restored);
}

/* The browser knows of a loss before it tells of it. */
bool webgl_is_usable(void)
{
    return !is_lost && !emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

GlFunctionFinder *headless_create(GlDialect dialect, Problem *problem)
{
    (void)dialect;
    return webgl_create(problem);
}

void headless_destroy(void)
{
}
