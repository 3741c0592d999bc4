/* private_data.c: what a program keeps with a resource, under keys of its own. */
#include "d3d9/resource.h"

typedef struct PrivateData {
    GUID key;
    DWORD size;
    Block *bytes;
    IUnknown *object; /* under D3DSPD_IUNKNOWN; the bytes are then this pointer's */
} PrivateData;

/* The object may be the program's own, of which only the table is known. */
static const IUnknownVtbl *table_of(const IUnknown *object)
{
    return *(const IUnknownVtbl *const *)object;
}

static PrivateData *find(IDirect3DResource9 *resource, REFGUID key)
{
    for (size_t i = 0; i < arrlenu(resource->private_data); i++)
        if (memcmp(&resource->private_data[i].key, key, sizeof *key) == 0)
            return &resource->private_data[i];
    return NULL;
}

static void discard(IDirect3DResource9 *resource, const PrivateData *entry)
{
    PrivateData gone = *entry;
    arrdelswap(resource->private_data, entry - resource->private_data);
    block_release(gone.bytes);
    if (gone.object)
        table_of(gone.object)->Release(gone.object);
}

void resource_free_private_data(IDirect3DResource9 *resource)
{
    while (arrlenu(resource->private_data))
        discard(resource, resource->private_data);
    arrfree(resource->private_data);
}

HRESULT IDirect3DResource9_SetPrivateData(IDirect3DResource9 *self, REFGUID key, const void *data, DWORD size,
                                          DWORD flags)
{
    REQUIRE_POINTERS(self, key, data);
    bool is_object = flags & D3DSPD_IUNKNOWN;
    if (is_object && size != sizeof data)
        return REFUSE("private-data-size",
                      "SetPrivateData was given D3DSPD_IUNKNOWN with a size of %u; pass "
                      "sizeof(IUnknown *).",
                      size);
    PrivateData entry = {*key, size, block_create(size), is_object ? (IUnknown *)data : NULL};
    if (!entry.bytes)
        return refuse_memory(size);
    memcpy(entry.bytes->bytes, is_object ? (const void *)&data : data, size);
    if (is_object)
        table_of(entry.object)->AddRef(entry.object);
    IDirect3DResource9_FreePrivateData(self, key);
    arrput(self->private_data, entry);
    return D3D_OK;
}

/* With NULL for `data`, it gives only the size. */
HRESULT IDirect3DResource9_GetPrivateData(IDirect3DResource9 *self, REFGUID key, void *data, DWORD *size)
{
    REQUIRE_POINTERS(self, key, size);
    const PrivateData *entry = find(self, key);
    if (!entry)
        return D3DERR_NOTFOUND;
    DWORD room = *size;
    *size = entry->size;
    if (!data)
        return D3D_OK;
    if (room < entry->size)
        return D3DERR_MOREDATA;
    memcpy(data, entry->bytes->bytes, entry->size);
    if (entry->object)
        table_of(entry->object)->AddRef(entry->object);
    return D3D_OK;
}

HRESULT IDirect3DResource9_FreePrivateData(IDirect3DResource9 *self, REFGUID key)
{
    REQUIRE_POINTERS(self, key);
    const PrivateData *entry = find(self, key);
    if (entry)
        discard(self, entry);
    return entry ? D3D_OK : D3DERR_NOTFOUND;
}
