/* headless_egl.c: a context with no display, from EGL. */
#include "platform/headless.h"

#include <stdlib.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

enum { MOST_DEVICES = 8 };

static EGLDisplay display = EGL_NO_DISPLAY;
static EGLContext context = EGL_NO_CONTEXT;
static EGLenum api;

static bool make_current(EGLContext wanted)
{
    return eglBindAPI(api) && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, wanted);
}

static bool create_on(EGLenum platform, void *device)
{
    static const EGLint core[] = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    static const EGLint es[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};

    display = eglGetPlatformDisplay(platform, device, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(api))
        return false;
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, api == EGL_OPENGL_API ? core : es);
    if (context != EGL_NO_CONTEXT && make_current(context))
        return true;
    headless_destroy();
    return false;
}

/* NVIDIA's older drivers have no surfaceless platform, but list their cards. */
static bool create_on_any_device(void)
{
    PFNEGLQUERYDEVICESEXTPROC list_devices = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (!list_devices || !list_devices(MOST_DEVICES, devices, &count))
        return false;
    for (EGLint i = 0; i < count; i++)
        if (create_on(EGL_PLATFORM_DEVICE_EXT, devices[i]))
            return true;
    return false;
}

GlFunctionFinder *headless_create(GlDialect dialect, Problem *problem)
{
    setenv("EGL_LOG_LEVEL", "fatal", 0); /* or Mesa warns of every driver that it tries in vain */
    api = dialect == DIALECT_ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API;
    if (create_on(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY) || create_on_any_device())
        return eglGetProcAddress;
    problem_refuse(problem, "no-opengl",
                   "EGL offers no %s on this machine. Update the graphics driver or install Mesa's (libegl-mesa0 and "
                   "libgl1-mesa-dri), or use the CPU path (--path cpu), which needs neither.",
                   dialect == DIALECT_ES ? "OpenGL ES 3.0" : "OpenGL 3.3");
    return NULL;
}

/* The display stays initialised: it belongs to the whole process, and a window's context may be on it too. */
void headless_destroy(void)
{
    if (eglGetCurrentContext() == context)
        make_current(EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    context = EGL_NO_CONTEXT;
}
