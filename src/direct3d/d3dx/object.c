/* object.c: ID3DXBuffer, and the few lines that every D3DX object would otherwise repeat. */
#include "d3dx/object.h"

#include "base/memory.h"
#include "common/misuse.h"

struct ID3DXBuffer {
    IUnknown unknown;
    DWORD size;
    max_align_t bytes[];
};

HRESULT object_get_device(IUnknown *object, IDirect3DDevice9 **device)
{
    IUnknown_AddRef(object->parent);
    *device = (IDirect3DDevice9 *)object->parent;
    return D3D_OK;
}

void object_release(void *object)
{
    if (object)
        IUnknown_Release(object);
}

static void destroy_buffer(IUnknown *buffer)
{
    free(buffer);
}

ID3DXBuffer *object_create_buffer(const void *bytes, size_t size)
{
    ID3DXBuffer *buffer = memory_allocate(1, sizeof *buffer + size);
    com_init(&buffer->unknown, &ID3DXBuffer_kind, NULL, destroy_buffer);
    buffer->size = (DWORD)size;
    if (bytes)
        memcpy(buffer->bytes, bytes, size);
    return buffer;
}

HRESULT D3DXCreateBuffer(DWORD size, ID3DXBuffer **buffer)
{
    REQUIRE_POINTERS(buffer);
    if (size > INT32_MAX)
        return REFUSE("buffer-too-large",
                      "D3DXCreateBuffer was asked for %u bytes; the limit is 2 GB. Is the size negative?", size);
    *buffer = object_create_buffer(NULL, size);
    return D3D_OK;
}

void *ID3DXBuffer_GetBufferPointer(ID3DXBuffer *self)
{
    return IS_PRESENT(self) ? self->bytes : NULL;
}

DWORD ID3DXBuffer_GetBufferSize(ID3DXBuffer *self)
{
    return IS_PRESENT(self) ? self->size : 0;
}
