/* set_unused.c: calls that ordinary programs make, and that change nothing in the picture here. Each succeeds, its Get
 * twin gives back what was set, and one that would have shown on screen says that it does not. */
#include "d3d9/surface.h"

/* No shader can be created, so NULL is the only one that there is: the fixed-function pipeline. */
static HRESULT set_shader(const void *shader)
{
    return shader ? REFUSE("shader-unsupported", "Programmable shaders are not supported; pass NULL for the shader.")
                  : D3D_OK;
}

HRESULT IDirect3DDevice9_SetVertexShader(IDirect3DDevice9 *self, IDirect3DVertexShader9 *shader)
{
    REQUIRE_POINTERS(self);
    return set_shader(shader);
}

HRESULT IDirect3DDevice9_SetPixelShader(IDirect3DDevice9 *self, IDirect3DPixelShader9 *shader)
{
    REQUIRE_POINTERS(self);
    return set_shader(shader);
}

HRESULT IDirect3DDevice9_GetVertexShader(IDirect3DDevice9 *self, IDirect3DVertexShader9 **shader)
{
    REQUIRE_POINTERS(self, shader);
    *shader = NULL;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetPixelShader(IDirect3DDevice9 *self, IDirect3DPixelShader9 **shader)
{
    REQUIRE_POINTERS(self, shader);
    *shader = NULL;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetNPatchMode(IDirect3DDevice9 *self, float segments)
{
    REQUIRE_POINTERS(self);
    if (segments > 1)
        ADVISE("patches-unsupported",
               "N-patches are not supported, so triangles stay flat; divide the mesh more finely.");
    CHANGE(self, patch_segments, 0) = segments;
    return D3D_OK;
}

float IDirect3DDevice9_GetNPatchMode(IDirect3DDevice9 *self)
{
    return IS_PRESENT(self) ? self->state.patch_segments : 0;
}

HRESULT IDirect3DDevice9_SetSoftwareVertexProcessing(IDirect3DDevice9 *self, BOOL software)
{
    REQUIRE_POINTERS(self);
    if (!(self->creation.BehaviorFlags & D3DCREATE_MIXED_VERTEXPROCESSING) && self->processes_in_software != !!software)
        return REFUSE("vertex-processing-fixed", "This device cannot switch between software and hardware vertex "
                                                 "processing; create it with D3DCREATE_MIXED_VERTEXPROCESSING.");
    self->processes_in_software = software;
    return D3D_OK;
}

BOOL IDirect3DDevice9_GetSoftwareVertexProcessing(IDirect3DDevice9 *self)
{
    return IS_PRESENT(self) && self->processes_in_software;
}

/* There is one copy of each resource, so there is none to evict. */
HRESULT IDirect3DDevice9_EvictManagedResources(IDirect3DDevice9 *self)
{
    REQUIRE_POINTERS(self);
    return D3D_OK;
}

/* Full screen is a window, so dialog boxes show over it anyway. */
HRESULT IDirect3DDevice9_SetDialogBoxMode(IDirect3DDevice9 *self, BOOL enable)
{
    REQUIRE_POINTERS(self);
    (void)enable;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetClipStatus(IDirect3DDevice9 *self, const D3DCLIPSTATUS9 *status)
{
    REQUIRE_POINTERS(self, status);
    self->clip_status = *status;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetClipStatus(IDirect3DDevice9 *self, D3DCLIPSTATUS9 *status)
{
    REQUIRE_POINTERS(self, status);
    ADVISE("clip-status-unchanged", "Draws do not change the clip status, as with hardware vertex processing; test a "
                                    "bounding box against the view's planes instead.");
    *status = self->clip_status;
    return D3D_OK;
}

static D3DGAMMARAMP straight_ramp(void)
{
    D3DGAMMARAMP ramp;
    for (int i = 0; i < 256; i++)
        ramp.red[i] = ramp.green[i] = ramp.blue[i] = (WORD)(257 * i);
    return ramp;
}

void IDirect3DDevice9_SetGammaRamp(IDirect3DDevice9 *self, UINT swap_chain, DWORD flags, const D3DGAMMARAMP *ramp)
{
    (void)flags;
    if (!IS_PRESENT(self) || swap_chain != 0 || !ramp)
        return;
    D3DGAMMARAMP straight = straight_ramp();
    if (memcmp(ramp, &straight, sizeof straight) != 0)
        ADVISE("gamma-ramp-ignored",
               "A gamma ramp changes nothing, as in a window under Direct3D; to fade, blend a quad over the picture.");
    self->gamma_ramp = memory_resize(self->gamma_ramp, sizeof *ramp);
    *self->gamma_ramp = *ramp;
}

void IDirect3DDevice9_GetGammaRamp(IDirect3DDevice9 *self, UINT swap_chain, D3DGAMMARAMP *ramp)
{
    if (IS_PRESENT(self) && swap_chain == 0 && ramp)
        *ramp = self->gamma_ramp ? *self->gamma_ramp : straight_ramp();
}

HRESULT IDirect3DDevice9_SetCursorProperties(IDirect3DDevice9 *self, UINT hot_x, UINT hot_y, IDirect3DSurface9 *picture)
{
    REQUIRE_POINTERS(self, picture);
    (void)hot_x, (void)hot_y;
    UINT width = picture->description.Width, height = picture->description.Height;
    if (picture->description.Format != D3DFMT_A8R8G8B8 || width & (width - 1) || height & (height - 1))
        return REFUSE(
            "cursor-unsuitable",
            "A cursor's surface must be D3DFMT_A8R8G8B8, with sides that are powers of two; make it 32 x 32.");
    ADVISE("cursor-ignored", "The window keeps the system's cursor; to show your own, draw it as a sprite.");
    self->has_cursor = true;
    return D3D_OK;
}

void IDirect3DDevice9_SetCursorPosition(IDirect3DDevice9 *self, int x, int y, DWORD flags)
{
    (void)IS_PRESENT(self), (void)x, (void)y, (void)flags;
}

/* Returns whether it was shown. Only a cursor that has been given a picture can be. */
BOOL IDirect3DDevice9_ShowCursor(IDirect3DDevice9 *self, BOOL show)
{
    if (!IS_PRESENT(self))
        return FALSE;
    BOOL before = self->shows_cursor;
    self->shows_cursor = show && self->has_cursor;
    return before;
}
