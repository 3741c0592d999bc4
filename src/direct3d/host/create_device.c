/* create_device.c: CreateDevice, which joins a recording device (d3d9/) to a Renderer and perhaps a window. */
#include <southpaw.h>

#include <ctype.h>
#include <strings.h>

#include "d3d9/adapter.h"
#include "d3d9/device.h"
#include "host/capture.h"
#include "host/screen.h"

typedef struct Host {
    DeviceHost host;
    Renderer *renderer;
    Convention convention;
    HWND window;         /* NULL off screen */
    HWND context_window; /* held: the window that was open, whose context even an off-screen device draws in */
} Host;

static bool prepare(const Host *own)
{
    return !own->window || !own->window->prepare || own->window->prepare(own->window);
}

static bool run(DeviceHost *host, const Frame *frame, CommandRange range, Image *picture)
{
    if (!prepare((Host *)host))
        return false;
    Problem problem;
    bool drawn = renderer_run(((Host *)host)->renderer, frame, range, picture, &problem);
    if (!drawn)
        misuse_report_problem(&problem);
    return drawn;
}

static void read_colors(DeviceHost *host, const Pass *pass, Image *picture)
{
    if (prepare((Host *)host))
        renderer_read_color(((Host *)host)->renderer, pass, picture);
}

static void read_depths(DeviceHost *host, const Pass *pass, float *depths)
{
    if (prepare((Host *)host))
        renderer_read_depth(((Host *)host)->renderer, pass, depths);
}

static uint64_t fragments_passed(DeviceHost *host, uint32_t draw)
{
    return prepare((Host *)host) ? renderer_fragments_passed(((Host *)host)->renderer, draw) : 0;
}

static bool trace(DeviceHost *host, const Draw *draw, uint32_t first, uint32_t count, TracedVertex *vertices)
{
    if (!prepare((Host *)host))
        return false;
    renderer_trace_vertices(((Host *)host)->renderer, draw, first, count, vertices);
    return true;
}

static bool will_inspect(DeviceHost *host)
{
    HWND window = ((Host *)host)->window;
    return !window->will_inspect || window->will_inspect(window);
}

static bool present(DeviceHost *host, const Frame *frame, CommandRange range)
{
    Host *own = (Host *)host;
    if (!run(host, frame, range, NULL))
        return false;
    if (own->window)
        own->window->show(own->window, &(DrawnFrame){frame, own->renderer, own->convention});
    capture_present(own->renderer);
    return true;
}

static void fit_window(DeviceHost *host, D3DPRESENT_PARAMETERS *parameters)
{
    HWND window = ((Host *)host)->window;
    if (window)
        window->fit(window, parameters);
}

static void destroy(DeviceHost *host)
{
    Host *own = (Host *)host;
    if (prepare(own))
        renderer_destroy(own->renderer);
    com_drop((IUnknown *)own->context_window);
    free(own);
}

static HRESULT read_device_override(D3DDEVTYPE *type)
{
    const char *name = getenv("SOUTHPAW_DEVICE");
    if (!name || !*name)
        return D3D_OK;
    if (strcasecmp(name, "gl") != 0 && strcasecmp(name, "cpu") != 0)
        return REFUSE("environment-value", "SOUTHPAW_DEVICE is '%s'; set it to gl or cpu.", name);
    *type = strcasecmp(name, "gl") == 0 ? D3DDEVTYPE_HAL : D3DDEVTYPE_REF;
    return D3D_OK;
}

static HRESULT read_switches(Convention *convention)
{
    const char *letters = getenv("SOUTHPAW_SWITCHES");
    for (const char *letter = letters; letter && *letter; letter++) {
        Switch which = 0;
        while (which < SWITCH_COUNT && switch_info(which)->key != toupper((unsigned char)*letter))
            which++;
        if (which == SWITCH_COUNT)
            return REFUSE("environment-value", "SOUTHPAW_SWITCHES is '%s'; set it to any of the letters H, M, V and Z.",
                          letters);
        switch_set(convention, which, true);
    }
    return D3D_OK;
}

static HRESULT create_host(D3DDEVTYPE type, HWND window, DeviceHost **host)
{
    Convention convention = {0};
    if (FAILED(read_switches(&convention)))
        return D3DERR_INVALIDCALL;
    window = screen_adopt(window, type == D3DDEVTYPE_HAL);
    if (window && window != screen_window())
        return REFUSE("window-not-open",
                      "CreateDevice was given a window that is not open; pass the one from CreateWindow or "
                      "southpaw_window_create, or NULL to draw off screen.");
    com_hold((IUnknown *)screen_window());
    Problem problem;
    Renderer *renderer = renderer_create(type == D3DDEVTYPE_HAL ? RENDERER_GL : RENDERER_CPU, &problem);
    if (!renderer) {
        com_drop((IUnknown *)screen_window());
        problem_reword(&problem, "No HAL device, though SOUTHPAW_DEVICE=cpu would draw without one: %s", problem.text);
        misuse_report_problem(&problem);
        return D3DERR_NOTAVAILABLE;
    }
    renderer_set_conversion(renderer, convention, 0);

    Host *own = memory_allocate(1, sizeof *own);
    *own = (Host){{run, read_colors, read_depths, fragments_passed, trace, present, fit_window, destroy,
                   window ? will_inspect : NULL},
                  renderer,
                  convention,
                  window,
                  screen_window()};
    *host = &own->host;
    return D3D_OK;
}

HRESULT IDirect3D9_CreateDevice(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, HWND window, DWORD behavior,
                                D3DPRESENT_PARAMETERS *parameters, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    *device = NULL;
    REQUIRE_POINTERS(self, parameters);
    if (parameters->hDeviceWindow)
        window = parameters->hDeviceWindow;

    DeviceHost *host = NULL;
    HRESULT result = read_device_override(&type);
    if (SUCCEEDED(result))
        result = adapter_check(adapter, type);
    if (SUCCEEDED(result))
        result = create_host(type, window, &host);
    if (FAILED(result))
        return result;
    return device_create(self, (D3DDEVICE_CREATION_PARAMETERS){adapter, type, window, behavior}, parameters, host,
                         device);
}

HRESULT southpaw_set_switches(IDirect3DDevice9 *device, SouthpawSwitches switches)
{
    REQUIRE_POINTERS(device);
    HRESULT result = device_flush(device, NULL); /* Earlier draws keep the switches that they were made under. */
    if (FAILED(result))
        return result;
    Host *own = (Host *)device->host;
    own->convention =
        (Convention){switches.left_handed, switches.row_major, switches.row_vectors, switches.depth_zero_to_one};
    renderer_set_conversion(own->renderer, own->convention, 0);
    return D3D_OK;
}

HRESULT southpaw_get_switches(IDirect3DDevice9 *device, SouthpawSwitches *switches)
{
    REQUIRE_POINTERS(device, switches);
    Convention convention = device->host ? ((Host *)device->host)->convention : (Convention){0};
    *switches = (SouthpawSwitches){convention.left_handed, convention.row_major, convention.row_vectors,
                                   convention.depth_zero_to_one};
    return D3D_OK;
}
