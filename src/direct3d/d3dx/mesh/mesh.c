/* mesh.c: ID3DXMesh is a vertex buffer, an index buffer and a subset number for each face. */
#include "d3dx/mesh/mesh.h"

#include "base/array.h"
#include "base/number.h"
#include "common/misuse.h"
#include "model/model.h"

static void destroy(IUnknown *object)
{
    ID3DXMesh *mesh = (ID3DXMesh *)object;
    object_release(mesh->vertices);
    object_release(mesh->indices);
    free(mesh->attributes);
    arrfree(mesh->table);
    free(mesh);
}

static D3DPOOL choose_pool(DWORD options, DWORD system_memory, DWORD managed)
{
    return options & managed ? D3DPOOL_MANAGED : options & system_memory ? D3DPOOL_SYSTEMMEM : D3DPOOL_DEFAULT;
}

static HRESULT create_buffers(ID3DXMesh *mesh, IDirect3DDevice9 *device)
{
    const DWORD options = mesh->options;
    const bool wide = options & D3DXMESH_32BIT;
    const HRESULT result = IDirect3DDevice9_CreateVertexBuffer(
        device, mesh->vertex_count * mesh->stride, options & D3DXMESH_VB_DYNAMIC ? D3DUSAGE_DYNAMIC : 0, mesh->fvf,
        choose_pool(options, D3DXMESH_VB_SYSTEMMEM, D3DXMESH_VB_MANAGED), &mesh->vertices, NULL);
    if (FAILED(result))
        return result;
    return IDirect3DDevice9_CreateIndexBuffer(
        device, mesh->face_count * 3 * (wide ? 4 : 2), options & D3DXMESH_IB_DYNAMIC ? D3DUSAGE_DYNAMIC : 0,
        wide ? D3DFMT_INDEX32 : D3DFMT_INDEX16, choose_pool(options, D3DXMESH_IB_SYSTEMMEM, D3DXMESH_IB_MANAGED),
        &mesh->indices, NULL);
}

HRESULT D3DXCreateMeshFVF(DWORD face_count, DWORD vertex_count, DWORD options, DWORD fvf, IDirect3DDevice9 *device,
                          ID3DXMesh **mesh)
{
    REQUIRE_POINTERS(device, mesh);
    const DWORD stride = D3DXGetFVFVertexSize(fvf);
    if (stride == 0)
        return REFUSE("fvf-invalid",
                      "A mesh cannot have the vertex format 0x%X. It needs one position, such as D3DFVF_XYZ.", fvf);
    if (face_count == 0 || vertex_count == 0 || face_count > MODEL_MAX_TRIANGLES || vertex_count > INT32_MAX / stride)
        return REFUSE("mesh-size",
                      "A mesh cannot have %u faces and %u vertices. It needs at least one of each, and at most %d "
                      "faces and 2 GB of vertices.",
                      face_count, vertex_count, MODEL_MAX_TRIANGLES);
    if (vertex_count > MESH_SHORT_INDEX_VERTICES && !(options & D3DXMESH_32BIT))
        return REFUSE("mesh-needs-32-bits",
                      "A mesh of %u vertices is too big for 16-bit indices. Add D3DXMESH_32BIT to its options.",
                      vertex_count);

    ID3DXMesh *created = memory_allocate(1, sizeof *created);
    *created = (ID3DXMesh){.options = options,
                           .fvf = fvf,
                           .stride = stride,
                           .face_count = face_count,
                           .vertex_count = vertex_count,
                           .attributes = memory_allocate(face_count, sizeof(DWORD))};
    com_init(&created->unknown, &ID3DXMesh_kind, (IUnknown *)device, destroy);
    const HRESULT result = create_buffers(created, device);
    if (FAILED(result))
        object_release(created);
    *mesh = FAILED(result) ? NULL : created;
    return result;
}

static HRESULT draw_range(ID3DXMesh *mesh, D3DXATTRIBUTERANGE range)
{
    IDirect3DDevice9 *device = (IDirect3DDevice9 *)mesh->unknown.parent;
    IDirect3DDevice9_SetFVF(device, mesh->fvf);
    IDirect3DDevice9_SetStreamSource(device, 0, mesh->vertices, 0, mesh->stride);
    IDirect3DDevice9_SetIndices(device, mesh->indices);
    return IDirect3DDevice9_DrawIndexedPrimitive(device, D3DPT_TRIANGLELIST, 0, range.VertexStart, range.VertexCount,
                                                 3 * range.FaceStart, range.FaceCount);
}

/* The run of faces that starts at `first` and shares its attribute. */
static D3DXATTRIBUTERANGE find_run(const ID3DXMesh *mesh, DWORD first)
{
    DWORD end = first;
    while (end < mesh->face_count && mesh->attributes[end] == mesh->attributes[first])
        end++;
    return (D3DXATTRIBUTERANGE){mesh->attributes[first], first, end - first, 0, mesh->vertex_count};
}

/* With a table a subset is one draw. Without, it is a draw for each run of its faces, which is why meshes are sorted.
 */
HRESULT ID3DXMesh_DrawSubset(ID3DXMesh *self, DWORD attribute)
{
    REQUIRE_POINTERS(self);
    HRESULT result = D3D_OK;
    for (size_t i = 0; i < arrlenu(self->table) && SUCCEEDED(result); i++)
        if (self->table[i].AttribId == attribute)
            result = draw_range(self, self->table[i]);
    for (DWORD face = 0; !self->table && face < self->face_count && SUCCEEDED(result);) {
        const D3DXATTRIBUTERANGE run = find_run(self, face);
        if (run.AttribId == attribute)
            result = draw_range(self, run);
        face += run.FaceCount;
    }
    return result;
}

void mesh_make_table(ID3DXMesh *mesh, const uint32_t *indices)
{
    arrfree(mesh->table);
    for (DWORD face = 0; face < mesh->face_count;) {
        D3DXATTRIBUTERANGE run = find_run(mesh, face);
        face += run.FaceCount;
        uint32_t least = MESH_NONE, greatest = 0;
        for (size_t corner = 3 * (size_t)run.FaceStart; corner < 3 * (size_t)face; corner++) {
            least = LESSER(least, indices[corner]);
            greatest = GREATER(greatest, indices[corner]);
        }
        run.VertexStart = least;
        run.VertexCount = greatest - least + 1;
        arrput(mesh->table, run);
    }
}

DWORD ID3DXMesh_GetNumFaces(ID3DXMesh *self)
{
    return IS_PRESENT(self) ? self->face_count : 0;
}

DWORD ID3DXMesh_GetNumVertices(ID3DXMesh *self)
{
    return IS_PRESENT(self) ? self->vertex_count : 0;
}

DWORD ID3DXMesh_GetFVF(ID3DXMesh *self)
{
    return IS_PRESENT(self) ? self->fvf : 0;
}

DWORD ID3DXMesh_GetNumBytesPerVertex(ID3DXMesh *self)
{
    return IS_PRESENT(self) ? self->stride : 0;
}

DWORD ID3DXMesh_GetOptions(ID3DXMesh *self)
{
    return IS_PRESENT(self) ? self->options : 0;
}

HRESULT ID3DXMesh_GetDevice(ID3DXMesh *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    return object_get_device((IUnknown *)self, device);
}

HRESULT ID3DXMesh_GetVertexBuffer(ID3DXMesh *self, IDirect3DVertexBuffer9 **buffer)
{
    REQUIRE_POINTERS(self, buffer);
    IDirect3DVertexBuffer9_AddRef(self->vertices);
    *buffer = self->vertices;
    return D3D_OK;
}

HRESULT ID3DXMesh_LockVertexBuffer(ID3DXMesh *self, DWORD flags, void **data)
{
    REQUIRE_POINTERS(self);
    return IDirect3DVertexBuffer9_Lock(self->vertices, 0, 0, data, flags);
}

HRESULT ID3DXMesh_UnlockVertexBuffer(ID3DXMesh *self)
{
    REQUIRE_POINTERS(self);
    return IDirect3DVertexBuffer9_Unlock(self->vertices);
}

HRESULT ID3DXMesh_GetIndexBuffer(ID3DXMesh *self, IDirect3DIndexBuffer9 **buffer)
{
    REQUIRE_POINTERS(self, buffer);
    IDirect3DIndexBuffer9_AddRef(self->indices);
    *buffer = self->indices;
    return D3D_OK;
}

HRESULT ID3DXMesh_LockIndexBuffer(ID3DXMesh *self, DWORD flags, void **data)
{
    REQUIRE_POINTERS(self);
    return IDirect3DIndexBuffer9_Lock(self->indices, 0, 0, data, flags);
}

HRESULT ID3DXMesh_UnlockIndexBuffer(ID3DXMesh *self)
{
    REQUIRE_POINTERS(self);
    return IDirect3DIndexBuffer9_Unlock(self->indices);
}

HRESULT ID3DXMesh_LockAttributeBuffer(ID3DXMesh *self, DWORD flags, DWORD **data)
{
    REQUIRE_POINTERS(self, data);
    if (!(flags & D3DLOCK_READONLY))
        arrfree(self->table);
    *data = self->attributes;
    return D3D_OK;
}

/* The attributes are ordinary memory, so there is nothing to send anywhere. */
HRESULT ID3DXMesh_UnlockAttributeBuffer(ID3DXMesh *self)
{
    REQUIRE_POINTERS(self);
    return D3D_OK;
}

HRESULT ID3DXMesh_GetAttributeTable(ID3DXMesh *self, D3DXATTRIBUTERANGE *table, DWORD *count)
{
    REQUIRE_POINTERS(self);
    for (size_t i = 0; table && i < arrlenu(self->table); i++)
        table[i] = self->table[i];
    if (count)
        *count = (DWORD)arrlenu(self->table);
    return D3D_OK;
}

HRESULT ID3DXMesh_SetAttributeTable(ID3DXMesh *self, const D3DXATTRIBUTERANGE *table, DWORD count)
{
    REQUIRE_POINTERS(self);
    if (count > 0)
        REQUIRE_POINTERS(self, table);
    arrfree(self->table);
    for (DWORD i = 0; i < count; i++)
        arrput(self->table, table[i]);
    return D3D_OK;
}
