/* set_inputs.c: what a draw reads: the buffers and the textures, and their Get twins. declaration.c has the format.
 * Binding does not change an object's visible count, yet a bound object survives its last Release. */
#include "d3d9/buffer.h"
#include "d3d9/texture.h"

/* `resource` may be NULL. */
static HRESULT check_binding(const IDirect3DDevice9 *device, const IDirect3DResource9 *resource, bool right_type)
{
    if (resource && !right_type)
        return REFUSE("resource-type",
                      "A resource of the wrong type cannot be bound; check the cast in the call of SetTexture, "
                      "SetStreamSource or SetIndices.");
    if (resource && resource->device != device)
        return REFUSE("resource-of-another-device",
                      "A resource can be bound only on the device that created it; create it again on this one.");
    return D3D_OK;
}

/* Moves the state's hold from the object that was bound to the one that will be, and returns that. */
static void *rebind(void *bound, void *object)
{
    if (object != bound) {
        com_hold(object);
        com_drop(bound);
    }
    return object;
}

static bool has_type(const void *resource, D3DRESOURCETYPE type)
{
    return resource && ((const IDirect3DResource9 *)resource)->type == type;
}

static HRESULT refuse_stream(UINT stream)
{
    return REFUSE("no-such-stream", "There is no stream %u; number them from 0 to %d.", stream, MOST_STREAMS - 1);
}

HRESULT IDirect3DDevice9_SetStreamSource(IDirect3DDevice9 *self, UINT stream, IDirect3DVertexBuffer9 *buffer,
                                         UINT offset, UINT stride)
{
    REQUIRE_POINTERS(self);
    if (stream >= MOST_STREAMS)
        return buffer ? refuse_stream(stream) : D3D_OK;
    HRESULT result = check_binding(self, (IDirect3DResource9 *)buffer, has_type(buffer, D3DRTYPE_VERTEXBUFFER));
    if (SUCCEEDED(result)) {
        Stream *slot = &CHANGE(self, streams[stream], 0);
        *slot = (Stream){rebind(slot->buffer, buffer), offset, stride};
    }
    return result;
}

HRESULT IDirect3DDevice9_GetStreamSource(IDirect3DDevice9 *self, UINT stream, IDirect3DVertexBuffer9 **buffer,
                                         UINT *offset, UINT *stride)
{
    REQUIRE_POINTERS(self, buffer, offset, stride);
    if (stream >= MOST_STREAMS)
        return refuse_stream(stream);
    *buffer = with_reference(self->state.streams[stream].buffer);
    *offset = self->state.streams[stream].offset;
    *stride = self->state.streams[stream].stride;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetStreamSourceFreq(IDirect3DDevice9 *self, UINT stream, UINT setting)
{
    REQUIRE_POINTERS(self);
    if (stream >= MOST_STREAMS)
        return refuse_stream(stream);
    return setting == 1 ? D3D_OK
                        : UNSUPPORTED("instancing-unsupported",
                                      "Instancing needs a vertex shader, so every stream's frequency stays 1; draw the "
                                      "mesh once for each world matrix.");
}

HRESULT IDirect3DDevice9_GetStreamSourceFreq(IDirect3DDevice9 *self, UINT stream, UINT *setting)
{
    REQUIRE_POINTERS(self, setting);
    *setting = 1;
    return stream < MOST_STREAMS ? D3D_OK : refuse_stream(stream);
}

HRESULT IDirect3DDevice9_SetIndices(IDirect3DDevice9 *self, IDirect3DIndexBuffer9 *buffer)
{
    REQUIRE_POINTERS(self);
    HRESULT result = check_binding(self, (IDirect3DResource9 *)buffer, has_type(buffer, D3DRTYPE_INDEXBUFFER));
    if (SUCCEEDED(result)) {
        Buffer **slot = &CHANGE(self, indices, 0);
        *slot = rebind(*slot, buffer);
    }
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
    if (!state_has_stage(stage) || (self->state.textures[stage] == texture && !self->recording))
        return D3D_OK;
    bool is_texture = has_type(texture, D3DRTYPE_TEXTURE) || has_type(texture, D3DRTYPE_CUBETEXTURE);
    HRESULT result = check_binding(self, (IDirect3DResource9 *)texture, is_texture);
    if (SUCCEEDED(result)) {
        IDirect3DBaseTexture9 **slot = &CHANGE(self, textures[stage], GROUP_TEXTURING);
        *slot = rebind(*slot, texture);
    }
    return result;
}

HRESULT IDirect3DDevice9_GetTexture(IDirect3DDevice9 *self, DWORD stage, IDirect3DBaseTexture9 **texture)
{
    REQUIRE_POINTERS(self, texture);
    *texture = state_has_stage(stage) ? with_reference(self->state.textures[stage]) : NULL;
    return D3D_OK;
}
