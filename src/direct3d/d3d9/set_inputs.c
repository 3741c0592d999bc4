/* set_inputs.c: what a draw reads: the vertex format, the buffers and the textures, and their Get twins.
 * Binding does not change an object's visible count, yet a bound object survives its last Release. */
#include "d3d9/buffer.h"
#include "d3d9/texture.h"

HRESULT IDirect3DDevice9_SetFVF(IDirect3DDevice9 *self, DWORD fvf)
{
    REQUIRE_POINTERS(self);
    if (fvf == 0) {
        ADVISE("fvf-zero", "SetFVF(0) changes nothing; pass the D3DFVF_ flags that describe your vertex.");
    } else if (fvf != self->state.fvf) {
        self->state.fvf = fvf;
        self->stale |= GROUP_LAYOUT | GROUP_SKIN | GROUP_LIGHTING | GROUP_FOG | GROUP_RASTER | GROUP_TEXTURING;
    }
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetFVF(IDirect3DDevice9 *self, DWORD *fvf)
{
    REQUIRE_POINTERS(self, fvf);
    *fvf = self->state.fvf;
    return D3D_OK;
}

/* Moves the state's hold from the object that was bound to the one that will be. `resource` may be NULL. */
static HRESULT rebind(const IDirect3DDevice9 *device, void *bound, IDirect3DResource9 *resource, bool right_type)
{
    if (resource && !right_type)
        return REFUSE("resource-type",
                      "A resource of the wrong type cannot be bound; check the cast in the call of SetTexture, "
                      "SetStreamSource or SetIndices.");
    if (resource && resource->device != device)
        return REFUSE("resource-of-another-device",
                      "A resource can be bound only on the device that created it; create it again on this one.");
    com_hold((IUnknown *)resource);
    com_drop(bound);
    return D3D_OK;
}

static bool has_type(const void *resource, D3DRESOURCETYPE type)
{
    return resource && ((const IDirect3DResource9 *)resource)->type == type;
}

static HRESULT refuse_stream(UINT stream)
{
    return REFUSE("no-such-stream", "An FVF's vertices all come from stream 0; pass 0 in place of %u.", stream);
}

HRESULT IDirect3DDevice9_SetStreamSource(IDirect3DDevice9 *self, UINT stream, IDirect3DVertexBuffer9 *buffer,
                                         UINT offset, UINT stride)
{
    REQUIRE_POINTERS(self);
    if (stream != 0)
        return buffer ? refuse_stream(stream) : D3D_OK;
    DeviceState *state = &self->state;
    HRESULT result =
        rebind(self, state->vertices, (IDirect3DResource9 *)buffer, has_type(buffer, D3DRTYPE_VERTEXBUFFER));
    if (SUCCEEDED(result)) {
        state->vertices = (Buffer *)buffer;
        state->stream_offset = offset;
        state->stream_stride = stride;
    }
    return result;
}

HRESULT IDirect3DDevice9_GetStreamSource(IDirect3DDevice9 *self, UINT stream, IDirect3DVertexBuffer9 **buffer,
                                         UINT *offset, UINT *stride)
{
    REQUIRE_POINTERS(self, buffer, offset, stride);
    if (stream != 0)
        return refuse_stream(stream);
    *buffer = with_reference(self->state.vertices);
    *offset = self->state.stream_offset;
    *stride = self->state.stream_stride;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetIndices(IDirect3DDevice9 *self, IDirect3DIndexBuffer9 *buffer)
{
    REQUIRE_POINTERS(self);
    HRESULT result =
        rebind(self, self->state.indices, (IDirect3DResource9 *)buffer, has_type(buffer, D3DRTYPE_INDEXBUFFER));
    if (SUCCEEDED(result))
        self->state.indices = (Buffer *)buffer;
    return result;
}

HRESULT IDirect3DDevice9_GetIndices(IDirect3DDevice9 *self, IDirect3DIndexBuffer9 **buffer)
{
    REQUIRE_POINTERS(self, buffer);
    *buffer = with_reference(self->state.indices);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetTexture(IDirect3DDevice9 *self, DWORD stage, IDirect3DBaseTexture9 *texture)
{
    REQUIRE_POINTERS(self);
    if (!state_has_stage(stage) || self->state.textures[stage] == texture)
        return D3D_OK;
    bool is_texture = has_type(texture, D3DRTYPE_TEXTURE) || has_type(texture, D3DRTYPE_CUBETEXTURE);
    HRESULT result = rebind(self, self->state.textures[stage], (IDirect3DResource9 *)texture, is_texture);
    if (SUCCEEDED(result)) {
        self->state.textures[stage] = texture;
        self->stale |= GROUP_TEXTURING;
    }
    return result;
}

HRESULT IDirect3DDevice9_GetTexture(IDirect3DDevice9 *self, DWORD stage, IDirect3DBaseTexture9 **texture)
{
    REQUIRE_POINTERS(self, texture);
    *texture = state_has_stage(stage) ? with_reference(self->state.textures[stage]) : NULL;
    return D3D_OK;
}
