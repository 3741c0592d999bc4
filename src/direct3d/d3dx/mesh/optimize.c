/* optimize.c: sorts a mesh's faces by subset and its vertices by first use, so that each subset is one short draw.
 * Faces keep their order within a subset: there is no search for the order that best suits a vertex cache. */
#include "base/memory.h"
#include "common/misuse.h"
#include "d3dx/mesh/mesh.h"

enum { SORTS = D3DXMESHOPT_ATTRSORT | D3DXMESHOPT_VERTEXCACHE | D3DXMESHOPT_STRIPREORDER };

typedef struct SortedFace {
    DWORD attribute, old_number;
} SortedFace;

static int by_attribute_then_number(const void *a, const void *b)
{
    const SortedFace *left = a, *right = b;
    if (left->attribute != right->attribute)
        return left->attribute < right->attribute ? -1 : 1;
    return (left->old_number > right->old_number) - (left->old_number < right->old_number);
}

static SortedFace *reorder_faces(ID3DXMesh *mesh, DWORD flags, MeshArrays *arrays)
{
    SortedFace *faces = memory_allocate(mesh->face_count, sizeof *faces);
    for (DWORD i = 0; i < mesh->face_count; i++)
        faces[i] = (SortedFace){mesh->attributes[i], i};
    if (flags & SORTS)
        qsort(faces, mesh->face_count, sizeof *faces, by_attribute_then_number);

    uint32_t *indices = memory_allocate(mesh->face_count, 3 * sizeof *indices);
    for (size_t i = 0; i < mesh->face_count; i++) {
        memcpy(indices + 3 * i, arrays->indices + 3 * (size_t)faces[i].old_number, 3 * sizeof *indices);
        mesh->attributes[i] = faces[i].attribute;
    }
    free(arrays->indices);
    arrays->indices = indices;
    return faces;
}

/* Fills in `old_numbers` for the vertices that stay, and returns their count. */
static DWORD choose_vertex_order(const ID3DXMesh *mesh, DWORD flags, const uint32_t *indices, DWORD *old_numbers)
{
    const bool keep_all = (flags & D3DXMESHOPT_IGNOREVERTS) || !(flags & (SORTS | D3DXMESHOPT_COMPACT));
    bool *used = memory_allocate(mesh->vertex_count, sizeof *used);
    DWORD count = 0;
    for (size_t corner = 0; corner < 3 * (size_t)mesh->face_count; corner++) {
        if (!used[indices[corner]])
            old_numbers[count++] = indices[corner];
        used[indices[corner]] = true;
    }
    if (keep_all || !(flags & SORTS)) {
        count = 0;
        for (DWORD i = 0; i < mesh->vertex_count; i++)
            if (keep_all || used[i])
                old_numbers[count++] = i;
    }
    free(used);
    return count;
}

/* Returns the vertex remap, in which MESH_NONE fills the places of the vertices that were dropped. */
static ID3DXBuffer *reorder_vertices(ID3DXMesh *mesh, DWORD flags, MeshArrays *arrays)
{
    ID3DXBuffer *remap = object_create_buffer(NULL, mesh->vertex_count * sizeof(DWORD));
    DWORD *old_numbers = memset(ID3DXBuffer_GetBufferPointer(remap), 0xFF, ID3DXBuffer_GetBufferSize(remap));
    const DWORD count = choose_vertex_order(mesh, flags, arrays->indices, old_numbers);

    char *vertices = memory_allocate(count, mesh->stride);
    uint32_t *new_numbers = memory_allocate(mesh->vertex_count, sizeof *new_numbers);
    for (DWORD i = 0; i < count; i++) {
        memcpy(vertices + (size_t)i * mesh->stride, arrays->vertices + (size_t)old_numbers[i] * mesh->stride,
               mesh->stride);
        new_numbers[old_numbers[i]] = i;
    }
    for (size_t corner = 0; corner < 3 * (size_t)mesh->face_count; corner++)
        arrays->indices[corner] = new_numbers[arrays->indices[corner]];
    free(new_numbers);
    free(arrays->vertices);
    arrays->vertices = vertices;
    mesh->vertex_count = count;
    return remap;
}

/* Programs often pass one array as both, so the old is copied first. */
static void reorder_adjacency(DWORD face_count, const SortedFace *faces, const DWORD *adjacency, DWORD *new_adjacency)
{
    const size_t size = 3 * sizeof(DWORD) * face_count;
    DWORD *old = memcpy(memory_allocate(1, size), adjacency, size);
    DWORD *new_numbers = memory_allocate(face_count, sizeof *new_numbers);
    for (DWORD i = 0; i < face_count; i++)
        new_numbers[faces[i].old_number] = i;
    for (size_t corner = 0; corner < 3 * (size_t)face_count; corner++) {
        const DWORD neighbour = old[3 * (size_t)faces[corner / 3].old_number + corner % 3];
        new_adjacency[corner] = neighbour == MESH_NONE ? MESH_NONE : new_numbers[neighbour];
    }
    free(new_numbers);
    free(old);
}

HRESULT ID3DXMesh_OptimizeInplace(ID3DXMesh *self, DWORD flags, const DWORD *adjacency, DWORD *new_adjacency,
                                  DWORD *face_remap, ID3DXBuffer **vertex_remap)
{
    REQUIRE_POINTERS(self);
    MeshArrays arrays;
    HRESULT result = mesh_check_adjacency(self, adjacency);
    if (FAILED(result) || FAILED(result = mesh_read(self, &arrays)))
        return result;

    SortedFace *faces = reorder_faces(self, flags, &arrays);
    ID3DXBuffer *remap = reorder_vertices(self, flags, &arrays);
    result = mesh_write(self, arrays.vertices, arrays.indices);
    if ((flags & SORTS) || self->table)
        mesh_make_table(self, arrays.indices);

    for (DWORD i = 0; face_remap && i < self->face_count; i++)
        face_remap[i] = faces[i].old_number;
    if (new_adjacency && adjacency)
        reorder_adjacency(self->face_count, faces, adjacency, new_adjacency);
    else if (new_adjacency)
        ID3DXMesh_GenerateAdjacency(self, 0, new_adjacency);
    if (vertex_remap)
        *vertex_remap = remap;
    else
        object_release(remap);
    free(faces);
    mesh_arrays_free(&arrays);
    return result;
}

/* The flags may also hold new options for the copy. */
HRESULT ID3DXMesh_Optimize(ID3DXMesh *self, DWORD flags, const DWORD *adjacency, DWORD *new_adjacency,
                           DWORD *face_remap, ID3DXBuffer **vertex_remap, ID3DXMesh **optimized)
{
    REQUIRE_POINTERS(self);
    const DWORD options = flags & (D3DXMESHOPT_DEVICEINDEPENDENT - 1);
    HRESULT result = ID3DXMesh_CloneMeshFVF(self, options ? options : self->options, self->fvf,
                                            (IDirect3DDevice9 *)self->unknown.parent, optimized);
    if (FAILED(result))
        return result;
    result = ID3DXMesh_OptimizeInplace(*optimized, flags, adjacency, new_adjacency, face_remap, vertex_remap);
    if (FAILED(result)) {
        object_release(*optimized);
        *optimized = NULL;
    }
    return result;
}
