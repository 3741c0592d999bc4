/* webgl.c: the canvas's context, which also stands for headless.h's. It lasts as long as the page. */
#include "platform/web/webgl.h"

#include <emscripten/html5_webgl.h>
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

GlFunctionFinder *headless_create(GlDialect dialect, Problem *problem)
{
    (void)dialect;
    return webgl_create(problem);
}

void headless_destroy(void)
{
}
