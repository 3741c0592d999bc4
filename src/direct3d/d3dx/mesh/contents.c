/* contents.c: a mesh's vertices and indices copied out, copied in, and cloned into another format. */
#include "base/array.h"
#include "base/number.h"
#include "common/fvf.h"
#include "common/misuse.h"
#include "d3dx/mesh/mesh.h"

static HRESULT lock_both(ID3DXMesh *mesh, DWORD flags, void **vertices, void **indices)
{
    HRESULT result = ID3DXMesh_LockVertexBuffer(mesh, flags, vertices);
    if (FAILED(result))
        return result;
    result = ID3DXMesh_LockIndexBuffer(mesh, flags, indices);
    if (FAILED(result))
        ID3DXMesh_UnlockVertexBuffer(mesh);
    return result;
}

static void unlock_both(ID3DXMesh *mesh)
{
    ID3DXMesh_UnlockVertexBuffer(mesh);
    ID3DXMesh_UnlockIndexBuffer(mesh);
}

HRESULT mesh_read(ID3DXMesh *mesh, MeshArrays *arrays)
{
    void *vertices, *indices;
    const HRESULT result = lock_both(mesh, D3DLOCK_READONLY, &vertices, &indices);
    if (FAILED(result))
        return result;
    const size_t corner_count = 3 * (size_t)mesh->face_count, size = (size_t)mesh->vertex_count * mesh->stride;
    arrays->vertices = memcpy(memory_allocate(1, size), vertices, size);
    arrays->indices = memory_allocate(corner_count, sizeof(uint32_t));
    uint32_t greatest = 0;
    for (size_t i = 0; i < corner_count; i++) {
        arrays->indices[i] = mesh->options & D3DXMESH_32BIT ? ((const DWORD *)indices)[i] : ((const WORD *)indices)[i];
        greatest = GREATER(greatest, arrays->indices[i]);
    }
    unlock_both(mesh);
    if (greatest < mesh->vertex_count)
        return D3D_OK;
    mesh_arrays_free(arrays);
    ADVISE("index-past-vertices",
           "A mesh of %u vertices has the index %u. Indices count from 0, and are WORDs unless the mesh is "
           "D3DXMESH_32BIT.",
           mesh->vertex_count, greatest);
    return D3DXERR_INVALIDMESH;
}

void mesh_arrays_free(MeshArrays *arrays)
{
    free(arrays->vertices);
    free(arrays->indices);
    *arrays = (MeshArrays){0};
}

HRESULT mesh_write(ID3DXMesh *mesh, const void *vertices, const uint32_t *indices)
{
    void *vertex_bytes, *index_bytes;
    const HRESULT result = lock_both(mesh, 0, &vertex_bytes, &index_bytes);
    if (FAILED(result))
        return result;
    memcpy(vertex_bytes, vertices, (size_t)mesh->vertex_count * mesh->stride);
    for (size_t i = 0; i < 3 * (size_t)mesh->face_count; i++) {
        if (mesh->options & D3DXMESH_32BIT)
            ((DWORD *)index_bytes)[i] = indices[i];
        else
            ((WORD *)index_bytes)[i] = (WORD)indices[i];
    }
    unlock_both(mesh);
    return D3D_OK;
}

HRESULT mesh_finish(ID3DXMesh **mesh, const void *vertices, const uint32_t *indices, ID3DXBuffer **adjacency)
{
    const HRESULT result = mesh_write(*mesh, vertices, indices);
    if (FAILED(result)) {
        object_release(*mesh);
        *mesh = NULL;
        return result;
    }
    mesh_make_table(*mesh, indices);
    if (!adjacency)
        return D3D_OK;
    *adjacency = object_create_buffer(NULL, 3 * sizeof(DWORD) * (*mesh)->face_count);
    return ID3DXMesh_GenerateAdjacency(*mesh, 0, ID3DXBuffer_GetBufferPointer(*adjacency));
}

UINT D3DXGetFVFVertexSize(DWORD fvf)
{
    unsigned size;
    fvf_layout(fvf, &size);
    return size;
}

enum { FIELD_COUNT = 7 + MOST_TEXTURE_SETS };

/* Returns the size of a vertex. */
static size_t list_fields(DWORD fvf, VertexField fields[FIELD_COUNT])
{
    unsigned size;
    const VertexLayout layout = fvf_layout(fvf, &size);
    const VertexField position = {0, layout.pretransformed ? 4 : 3};
    const VertexField first[] = {position,          layout.weights, layout.blend_indices, layout.normal,
                                 layout.point_size, layout.diffuse, layout.specular};
    memcpy(fields, first, sizeof first);
    memcpy(fields + COUNT_OF(first), layout.texture_sets, sizeof layout.texture_sets);
    return size;
}

void mesh_convert_vertices(const void *from, DWORD from_fvf, void *to, DWORD to_fvf, size_t count)
{
    VertexField source[FIELD_COUNT], target[FIELD_COUNT];
    const size_t source_size = list_fields(from_fvf, source), target_size = list_fields(to_fvf, target);
    for (int field = 0; field < FIELD_COUNT; field++) {
        const size_t size = sizeof(float) * LESSER(source[field].count, target[field].count);
        for (size_t i = 0; size > 0 && i < count; i++)
            memcpy((char *)to + i * target_size + target[field].offset,
                   (const char *)from + i * source_size + source[field].offset, size);
    }
}

HRESULT ID3DXMesh_CloneMeshFVF(ID3DXMesh *self, DWORD options, DWORD fvf, IDirect3DDevice9 *device, ID3DXMesh **clone)
{
    REQUIRE_POINTERS(self, clone);
    MeshArrays arrays;
    HRESULT result = mesh_read(self, &arrays);
    if (FAILED(result))
        return result;

    /* Programs load a mesh and clone it without knowing its size, so indices that need 32 bits keep them. */
    if (self->vertex_count > MESH_SHORT_INDEX_VERTICES)
        options |= D3DXMESH_32BIT;
    result = D3DXCreateMeshFVF(self->face_count, self->vertex_count, options, fvf, device, clone);
    if (SUCCEEDED(result)) {
        void *vertices = memory_allocate(self->vertex_count, (*clone)->stride);
        mesh_convert_vertices(arrays.vertices, self->fvf, vertices, fvf, self->vertex_count);
        memcpy((*clone)->attributes, self->attributes, self->face_count * sizeof(DWORD));
        result = mesh_finish(clone, vertices, arrays.indices, NULL);
        free(vertices);
    }
    mesh_arrays_free(&arrays);
    return FAILED(result) ? result : ID3DXMesh_SetAttributeTable(*clone, self->table, (DWORD)arrlenu(self->table));
}
