/* clear.c: Clear. It respects the viewport and the scissor, and, unlike glClear, no write mask. */
#include "d3d9/formats.h"
#include "d3d9/resolve.h"
#include "d3d9/surface.h"

void device_record_clear(IDirect3DDevice9 *device, IDirect3DSurface9 *target, Clear clear)
{
    if (box_is_empty(clear.box))
        return;
    device_prepare_to_record(device);
    clear.pass = target_record_pass(device, target);
    device->frame_bytes += sizeof clear + sizeof(Command);
    frame_add_clear(&device->frame, &clear);
    if (clear.clears_color)
        past_note_write(target, clear.box, NULL);
    past_note_depth_clear(device, &clear);
}

static void record(IDirect3DDevice9 *device, Clear clear, PixelBox box)
{
    clear.box = box;
    device_record_clear(device, device->binding.colors, clear);
}

HRESULT IDirect3DDevice9_Clear(IDirect3DDevice9 *self, DWORD count, const D3DRECT *rectangles, DWORD flags,
                               D3DCOLOR color, float depth, DWORD stencil)
{
    REQUIRE_POINTERS(self);
    const Target target = self->binding.target;
    const IDirect3DSurface9 *depths = self->binding.depths;
    if (flags & D3DCLEAR_ZBUFFER && !depths)
        return REFUSE("no-depth-buffer",
                      "Clear cleared nothing, because it has D3DCLEAR_ZBUFFER and there is no depth buffer; set "
                      "EnableAutoDepthStencil or call SetDepthStencilSurface, or leave the flag out.");
    if (flags & D3DCLEAR_STENCIL && !(depths && format_has_stencil(depths->description.Format)))
        return REFUSE("no-stencil-buffer",
                      "Clear cleared nothing, because it has D3DCLEAR_STENCIL and there is no stencil buffer; ask for "
                      "D3DFMT_D24S8, or leave the flag out.");
    target_advise_on_depth(self, flags & (D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL));
    if (target.depth_format == DEPTH_NONE)
        flags &= D3DCLEAR_TARGET;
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
