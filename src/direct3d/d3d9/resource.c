/* resource.c: pools, and copying a block when it is written while a Frame holds it. */
#include "d3d9/resource.h"

enum { MOST_SPARES = 1024, MOST_SPARE_BYTES = 64 * MEGABYTE };

HRESULT resource_check(DWORD usage, D3DPOOL pool, const HANDLE *shared)
{
    if (shared)
        return REFUSE("sharing-unsupported",
                      "Resources cannot be shared; pass NULL as the last argument of the Create call.");
    if (pool > D3DPOOL_SCRATCH)
        return REFUSE("no-such-pool", "%u is not a pool; pass D3DPOOL_MANAGED or another D3DPOOL_ name.", pool);
    if (usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL))
        return REFUSE("usage-unsuitable", "Only a texture can have D3DUSAGE_RENDERTARGET, and none can have "
                                          "D3DUSAGE_DEPTHSTENCIL; for depth call CreateDepthStencilSurface.");
    if (usage & D3DUSAGE_DYNAMIC && pool == D3DPOOL_MANAGED)
        return REFUSE("pool-unsuitable",
                      "A resource in D3DPOOL_MANAGED cannot have D3DUSAGE_DYNAMIC; use D3DPOOL_DEFAULT.");
    return D3D_OK;
}

static const ComKind *const kinds[] = {
    [D3DRTYPE_SURFACE] = &IDirect3DSurface9_kind,         [D3DRTYPE_TEXTURE] = &IDirect3DTexture9_kind,
    [D3DRTYPE_CUBETEXTURE] = &IDirect3DCubeTexture9_kind, [D3DRTYPE_VERTEXBUFFER] = &IDirect3DVertexBuffer9_kind,
    [D3DRTYPE_INDEXBUFFER] = &IDirect3DIndexBuffer9_kind,
};

void resource_begin(IDirect3DResource9 *resource, void (*destroy)(IUnknown *object))
{
    IDirect3DDevice9 *device = resource->device;
    com_init(&resource->unknown, kinds[resource->type], &device->unknown, destroy);
    if (resource->pool == D3DPOOL_DEFAULT) {
        resource->pool_slot = arrlenu(device->default_pool);
        arrput(device->default_pool, &resource->unknown);
    }
}

void resource_end(IDirect3DResource9 *resource)
{
    IDirect3DDevice9 *device = resource->device;
    if (resource->pool == D3DPOOL_DEFAULT) {
        ((IDirect3DResource9 *)arrlast(device->default_pool))->pool_slot = resource->pool_slot;
        arrdelswap(device->default_pool, resource->pool_slot);
    }
    if (resource->block && resource->block->references > 1)
        device->frame_bytes += resource->block->size;
    resource_free_private_data(resource);
    block_release(resource->block);
    for (size_t i = 0; i < arrlenu(resource->spares); i++)
        block_release(resource->spares[i]);
    arrfree(resource->spares);
}

static Block *take_free_spare(IDirect3DResource9 *resource)
{
    for (size_t i = 0; i < arrlenu(resource->spares); i++) {
        Block *spare = resource->spares[i];
        if (spare->references == 1) {
            arrdelswap(resource->spares, i);
            return spare;
        }
    }
    return NULL;
}

HRESULT resource_make_writable(IDirect3DResource9 *resource, bool keep_bytes)
{
    Block *old = resource->block;
    if (old->references == 1)
        return D3D_OK;
    Block *next = take_free_spare(resource);
    if (!next)
        next = block_create(old->size);
    if (!next)
        return refuse_memory(old->size);
    if (keep_bytes)
        memcpy(next->bytes, old->bytes, old->size);
    next->version++;
    resource->block = next;
    resource->device->frame_bytes += old->size;

    size_t spare_count = arrlenu(resource->spares);
    if (spare_count < MOST_SPARES && spare_count * old->size < MOST_SPARE_BYTES)
        arrput(resource->spares, old);
    else
        block_release(old);
    return D3D_OK;
}

HRESULT IDirect3DResource9_GetDevice(IDirect3DResource9 *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    *device = with_reference(self->device);
    return D3D_OK;
}

D3DRESOURCETYPE IDirect3DResource9_GetType(IDirect3DResource9 *self)
{
    return IS_PRESENT(self) ? self->type : D3DRTYPE_SURFACE;
}

/* Nothing is ever evicted, so a priority is only remembered, and as in Direct3D only in the managed pool. */
DWORD IDirect3DResource9_SetPriority(IDirect3DResource9 *self, DWORD priority)
{
    if (!IS_PRESENT(self) || self->pool != D3DPOOL_MANAGED)
        return 0;
    DWORD before = self->priority;
    self->priority = priority;
    return before;
}

DWORD IDirect3DResource9_GetPriority(IDirect3DResource9 *self)
{
    return IS_PRESENT(self) ? self->priority : 0;
}

void IDirect3DResource9_PreLoad(IDirect3DResource9 *self)
{
    (void)IS_PRESENT(self); /* only ever a hint */
}
