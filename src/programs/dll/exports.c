/* exports.c: d3d9.dll from outside. A program that has it beside its .exe draws with Southpaw, unchanged.
 *
 * Windows' headers and Southpaw's define the same names, so no file can have both. Those in windows/ have the first,
 * and their headers neither. Read on in call.h, which is round every method, and adopt.c, which has the window and F1.
 */
#include "common/misuse.h"
#include "dll/adopt.h"
#include "dll/call.h"

IDirect3D9 *STDMETHODCALLTYPE dll_create(UINT sdk_version)
{
    screen_set_adopter(adopt_window);
    CALL_GUARDED(IDirect3D9 *, Direct3DCreate9(sdk_version))
}

/* As on Windows XP, so a program that can do without it will. */
HRESULT STDMETHODCALLTYPE dll_create_ex(UINT sdk_version, void **direct3d)
{
    (void)sdk_version;
    if (direct3d)
        *direct3d = NULL;
    return UNSUPPORTED("method-unsupported", "Direct3DCreate9Ex is not supported; call Direct3DCreate9.");
}

/* The D3DPERF_ functions speak to Microsoft's profiler. These are their answers when it is not there. */
static _Atomic int open_events;

int STDMETHODCALLTYPE dll_begin_event(D3DCOLOR color, const WCHAR *name)
{
    (void)color, (void)name;
    return open_events++;
}

int STDMETHODCALLTYPE dll_end_event(void)
{
    return --open_events;
}

DWORD STDMETHODCALLTYPE dll_get_status(void)
{
    return 0;
}

BOOL STDMETHODCALLTYPE dll_query_repeat_frame(void)
{
    return FALSE;
}

void STDMETHODCALLTYPE dll_set_marker(D3DCOLOR color, const WCHAR *name)
{
    (void)color, (void)name;
}

void STDMETHODCALLTYPE dll_set_options(DWORD options)
{
    (void)options;
}
