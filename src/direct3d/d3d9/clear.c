/* clear.c: Clear. It respects the viewport and the scissor, and, unlike glClear, no write mask. */
#include "d3d9/device.h"
#include "d3d9/resolve.h"

static void record(IDirect3DDevice9 *device, Clear clear, PixelBox box)
{
    clear.box = box;
    if (box_is_empty(box))
        return;
    device_prepare_to_record(device);
    device->frame_bytes += sizeof clear + sizeof(Command);
    frame_add_clear(&device->frame, &clear);
}

HRESULT IDirect3DDevice9_Clear(IDirect3DDevice9 *self, DWORD count, const D3DRECT *rectangles, DWORD flags,
                               D3DCOLOR color, float depth, DWORD stencil)
{
    REQUIRE_POINTERS(self);
    Target target = self->frame.target;
    if (flags & D3DCLEAR_ZBUFFER && target.depth_format == DEPTH_NONE)
        return REFUSE("no-depth-buffer",
                      "Clear cleared nothing, because it has D3DCLEAR_ZBUFFER and there is no depth buffer; set "
                      "EnableAutoDepthStencil, or leave the flag out.");
    if (flags & D3DCLEAR_STENCIL && !target.has_stencil)
        return REFUSE("no-stencil-buffer",
                      "Clear cleared nothing, because it has D3DCLEAR_STENCIL and there is no stencil buffer; ask for "
                      "D3DFMT_D24S8, or leave the flag out.");
    if (!(flags & (D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL)))
        return D3D_OK;

    Clear clear = {.clears_color = flags & D3DCLEAR_TARGET,
                   .clears_depth = flags & D3DCLEAR_ZBUFFER,
                   .clears_stencil = flags & D3DCLEAR_STENCIL,
                   .color = color,
                   .depth = CLAMPED(depth, 0.0f, 1.0f),
                   .stencil = (uint8_t)stencil};
    PixelBox bounds =
        box_intersect(viewport_box(resolve_viewport(&self->state)), resolve_scissor(&self->state, target));
    if (!rectangles)
        record(self, clear, bounds);
    else if (count == 0)
        ADVISE("clear-of-no-rectangles",
               "Clear was given rectangles and a count of 0, so it cleared nothing; pass NULL to clear the viewport.");
    for (DWORD i = 0; rectangles && i < count; i++) {
        D3DRECT given = rectangles[i];
        record(self, clear, box_intersect(bounds, (PixelBox){given.x1, given.y1, given.x2, given.y2}));
    }
    return D3D_OK;
}
