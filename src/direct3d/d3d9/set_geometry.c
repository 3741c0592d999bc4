/* set_geometry.c: matrices, the viewport, the scissor and clip planes, and their Get twins. */
#include <southpaw.h>

#include "d3d9/device.h"

/* Where a matrix is kept, and what depends on it. */
typedef struct MatrixSlot {
    D3dMatrix *matrix; /* NULL if there is no such transform */
    unsigned groups;
} MatrixSlot;

static MatrixSlot find_matrix(DeviceState *state, DWORD which)
{
    DWORD world = which - D3DTS_WORLD, stage = which - D3DTS_TEXTURE0;
    if (world < WORLD_MATRIX_COUNT) {
        state->worlds_set = GREATER(state->worlds_set, (int)world + 1);
        return (MatrixSlot){&state->worlds[world], GROUP_SKIN};
    }
    if (stage < MOST_STAGES)
        return (MatrixSlot){&state->texture_matrices[stage], GROUP_TEXTURING};
    if (which == D3DTS_VIEW)
        return (MatrixSlot){&state->camera.view, GROUP_CAMERA};
    if (which == D3DTS_PROJECTION) /* It chooses between z and w for table fog. */
        return (MatrixSlot){&state->camera.projection, GROUP_CAMERA | GROUP_FOG};
    ADVISE("no-such-transform",
           "There is no transform number %u; pass D3DTS_WORLD, D3DTS_VIEW, D3DTS_PROJECTION or another D3DTS_ name.",
           which);
    return (MatrixSlot){0};
}

HRESULT IDirect3DDevice9_SetTransform(IDirect3DDevice9 *self, D3DTRANSFORMSTATETYPE which, const D3DMATRIX *matrix)
{
    REQUIRE_POINTERS(self, matrix);
    MatrixSlot slot = find_matrix(&self->state, which);
    if (!slot.matrix)
        return D3DERR_INVALIDCALL;
    memcpy(device_change(self, slot.matrix, sizeof *matrix, slot.groups), matrix, sizeof *matrix);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetTransform(IDirect3DDevice9 *self, D3DTRANSFORMSTATETYPE which, D3DMATRIX *matrix)
{
    REQUIRE_POINTERS(self, matrix);
    MatrixSlot slot = find_matrix(&self->state, which);
    if (!slot.matrix)
        return D3DERR_INVALIDCALL;
    memcpy(matrix, slot.matrix, sizeof *matrix);
    return D3D_OK;
}

/* The new matrix goes on the left, so it acts first: it works in the old one's local frame. As in Direct3D, a state
 * block does not record this call. */
HRESULT IDirect3DDevice9_MultiplyTransform(IDirect3DDevice9 *self, D3DTRANSFORMSTATETYPE which, const D3DMATRIX *matrix)
{
    REQUIRE_POINTERS(self, matrix);
    MatrixSlot slot = find_matrix(&self->state, which);
    if (!slot.matrix)
        return D3DERR_INVALIDCALL;
    D3dMatrix local;
    memcpy(&local, matrix, sizeof local);
    *slot.matrix = matrix_multiply(&local, slot.matrix);
    self->stale |= slot.groups;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetViewport(IDirect3DDevice9 *self, const D3DVIEWPORT9 *viewport)
{
    REQUIRE_POINTERS(self, viewport);
    if (viewport->X > LARGEST_VIEWPORT || viewport->Y > LARGEST_VIEWPORT || viewport->Width > LARGEST_VIEWPORT ||
        viewport->Height > LARGEST_VIEWPORT)
        ADVISE("viewport-too-large", "A viewport's corner and size are cut to %d pixels; keep them between 0 and that.",
               LARGEST_VIEWPORT);
    CHANGE(self, viewport, GROUP_RASTER) = *viewport;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetViewport(IDirect3DDevice9 *self, D3DVIEWPORT9 *viewport)
{
    REQUIRE_POINTERS(self, viewport);
    *viewport = self->state.viewport;
    return D3D_OK;
}

HRESULT southpaw_set_pixel_centers(IDirect3DDevice9 *device, SouthpawPixelCenters centers)
{
    REQUIRE_POINTERS(device);
    if (centers != SOUTHPAW_CENTERS_AT_INTEGERS && centers != SOUTHPAW_CENTERS_AT_HALVES)
        return REFUSE("unknown-pixel-centers",
                      "southpaw_set_pixel_centers takes SOUTHPAW_CENTERS_AT_INTEGERS or SOUTHPAW_CENTERS_AT_HALVES.");
    CHANGE(device, pixel_center, GROUP_RASTER) = centers == SOUTHPAW_CENTERS_AT_HALVES ? 0.5f : 0;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetScissorRect(IDirect3DDevice9 *self, const RECT *scissor)
{
    REQUIRE_POINTERS(self, scissor);
    CHANGE(self, scissor, GROUP_RASTER) = *scissor;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetScissorRect(IDirect3DDevice9 *self, RECT *scissor)
{
    REQUIRE_POINTERS(self, scissor);
    *scissor = self->state.scissor;
    return D3D_OK;
}

static Vec4 *find_plane(DeviceState *state, DWORD index)
{
    if (index >= MOST_CLIP_PLANES)
        ADVISE("no-such-clip-plane", "There is no clip plane %u, so the last one is used; number them from 0 to %d.",
               index, MOST_CLIP_PLANES - 1);
    return &state->clip_planes[LESSER(index, MOST_CLIP_PLANES - 1)];
}

HRESULT IDirect3DDevice9_SetClipPlane(IDirect3DDevice9 *self, DWORD index, const float *plane)
{
    REQUIRE_POINTERS(self, plane);
    memcpy(device_change(self, find_plane(&self->state, index), sizeof(Vec4), GROUP_RASTER), plane, sizeof(Vec4));
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetClipPlane(IDirect3DDevice9 *self, DWORD index, float *plane)
{
    REQUIRE_POINTERS(self, plane);
    memcpy(plane, find_plane(&self->state, index), sizeof(Vec4));
    return D3D_OK;
}
