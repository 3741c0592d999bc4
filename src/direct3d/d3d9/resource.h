/* resource.h: what buffers, textures and surfaces have in common. */
#pragma once
#include "base/file.h"
#include "d3d9/device.h"

/* The first member of each. */
struct IDirect3DResource9 {
    IUnknown unknown;
    IDirect3DDevice9 *device;
    D3DRESOURCETYPE type;
    DWORD usage;
    D3DPOOL pool;
    size_t pool_slot; /* its place in the device's default_pool, if it is there */
    Block *block;     /* the bytes that draws read, or the name of what is drawn; NULL for a plain surface */
    DWORD priority;
    struct PrivateData *private_data; /* private_data.c */
    Block **spares;                   /* earlier blocks, to use again once no Frame holds them */
};

/* The checks that every Create call shares. */
HRESULT resource_check(DWORD usage, D3DPOOL pool, const HANDLE *shared);

/* The caller has filled in the device, type, usage, pool and block. The resource starts with one reference. */
void resource_begin(IDirect3DResource9 *resource, void (*destroy)(IUnknown *object));
void resource_end(IDirect3DResource9 *resource);

/* Part of resource_end, and all that the level of a texture needs. */
void resource_free_private_data(IDirect3DResource9 *resource);

/* Call before writing. A recorded draw keeps the bytes that it was given, so if a Frame holds the block, the resource
 * moves on to another, which starts as a copy if `keep_bytes`. */
HRESULT resource_make_writable(IDirect3DResource9 *resource, bool keep_bytes);

static inline HRESULT refuse_memory(size_t size)
{
    ADVISE("out-of-memory", "There is no memory for %.0f MB more; release something, or use less.",
           (double)size / MEGABYTE);
    return E_OUTOFMEMORY;
}
